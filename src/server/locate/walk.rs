//! Walks the folder of one request, and gives each entry its place.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::listing::Scope;
use super::place::{ITEMS_FOLDER, Place};
use super::request::Request;
use super::search::reason_to_skip;
use super::signs::{self, PLUGIN_NAME, is_named};
use super::strays::{self, Recognition, is_yaml_like};
use crate::files::spelling::Speller;
use crate::files::{Files, Form, WalkTrouble, Walked, display_path, folder_of};
use crate::game::kinds::Kind;
use crate::game::lua::Role;
use crate::server::fact::Unreadable;
use crate::server::{map_files, translations};

/// One walk of a request's folder. A path called `inside` counts from that folder.
pub(super) struct Walk<'a> {
    files: &'a dyn Files,
    request: &'a Request,
    scope: Scope,
    /// The plugin's folders and settings files that exist: as the folder lists each, and as the
    /// plugin spells it. The two differ only on a system that ignores letter case.
    present: Vec<(PathBuf, &'static str)>,
}

fn trouble_of(walked: &Walked) -> Option<Unreadable> {
    match (&walked.trouble, walked.entry.form) {
        (Some(WalkTrouble::Loop), _) => {
            Some(Unreadable::NotAFile("a link that leads back to a folder above it"))
        }
        (Some(WalkTrouble::Failed(why)), _) => Some(Unreadable::Failed(why.clone())),
        (None, Form::Special) => Some(Unreadable::NotAFile("a pipe or device")),
        (None, Form::Nothing) => Some(Unreadable::NotAFile("a link that leads nowhere")),
        (None, Form::File | Form::Folder) => None,
    }
}

impl<'a> Walk<'a> {
    pub fn new(files: &'a dyn Files, request: &'a Request, scope: Scope) -> Walk<'a> {
        let (root, mut speller) = (&request.folder.path, Speller::new(files));
        let mut present = Vec::new();
        for path in signs::sections().chain(signs::settings_files()) {
            if !request.is_loose && files.entry(&root.join(path)).is_ok() {
                present.push((speller.spelled_within(root, Path::new(path)), path));
            }
        }
        Walk { files, request, scope, present }
    }

    /// What was asked for, and the context that it needs.
    pub fn places(&self) -> Vec<Place> {
        let is_context = |path: &str| {
            let mut kinds = Kind::ALL.iter().filter(|kind| self.scope.includes(**kind));
            let has_scripts =
                |role: &Role| role.folder() == path && self.scope.includes(role.named_by());
            kinds.any(|kind| kind.paths().any(|known| known == path))
                || Role::LOADED.iter().any(has_scripts)
                || (path == translations::FOLDER && self.scope == Scope::Everything)
        };
        let context = self.present.iter().filter(|(_, path)| is_context(path));
        let starts = context.map(|(listed, _)| listed).chain(self.request.targets.keys());
        let all: FxHashSet<&Path> = starts.map(PathBuf::as_path).collect();
        let mut outermost: Vec<&Path> = all.iter().copied().collect();
        outermost.retain(|inside| !inside.ancestors().skip(1).any(|above| all.contains(above)));
        outermost.sort();
        let mut places = Vec::new();
        for inside in outermost {
            places.extend(self.below(inside));
        }
        strays::mark_crowds(&mut places);
        places
    }

    /// The places at and below a path.
    fn below(&self, inside: &Path) -> impl Iterator<Item = Place> + use<> {
        let start = self.request.folder.path.join(inside);
        let start = start.components().as_path();
        let within = |path: &Path| {
            inside.join(path.strip_prefix(start).unwrap_or(path)).components().as_path().to_owned()
        };
        let walked = self.files.walk(start, |folder| self.enters(folder, &within(folder)));
        let places = map_files(walked, |mut walked| {
            // A link that the user names is how they reach the folder, not part of the server.
            let is_argument =
                walked.path == start && (self.request.is_loose || inside.as_os_str().is_empty());
            walked.entry.is_link &= !is_argument;
            self.place_of(&within(&walked.path), &walked)
        });
        places.into_iter().flatten()
    }

    /// Whether the walk goes into a folder.
    fn enters(&self, folder: &Path, inside: &Path) -> bool {
        let (files, root) = (self.files, &self.request.folder.absolute);
        // The plugin reads every subfolder of a section, whatever its name.
        if self.request.is_loose || signs::is_in_section(files, root, inside) {
            return !folder.ends_with(".git") && !folder.ends_with(".github");
        }
        let absolute = root.join(inside);
        let is_another_plugins =
            !is_named(folder, PLUGIN_NAME) && signs::holds_plugins(files, folder_of(&absolute));
        !signs::is_in_store(files, root, inside)
            && !is_another_plugins
            && reason_to_skip(files, folder).is_none()
            && !signs::stands_apart(files, root, &absolute)
    }

    /// The path as the plugin spells it, for [`Place::inner`].
    fn inner(&self, inside: &Path) -> String {
        if self.request.is_loose {
            return format!("{ITEMS_FOLDER}/{}", display_path(inside));
        }
        for (listed, path) in &self.present {
            if listed.as_os_str() != *path
                && let Ok(rest) = inside.strip_prefix(listed)
            {
                return display_path(Path::new(path).join(rest).components().as_path());
            }
        }
        display_path(inside)
    }

    /// The place for an entry. `None` if it does not concern the plugin.
    fn place_of(&self, inside: &Path, walked: &Walked) -> Option<Place> {
        let (request, trouble) = (self.request, trouble_of(walked));
        let (is_folder, is_link) = (walked.entry.form == Form::Folder, walked.entry.is_link);
        if is_folder && !is_link && trouble.is_none() {
            return None;
        }
        let target = inside.ancestors().find_map(|part| Some((part, request.targets.get(part)?)));
        let path = match target {
            Some((part, named)) if part == inside => named.clone(),
            Some((part, named)) => named.join(inside.strip_prefix(part).unwrap_or(inside)),
            None => request.folder.path.join(inside),
        };
        let mut place = Place {
            selected: target.is_some(),
            is_loose: request.is_loose,
            is_link,
            is_folder,
            trouble: trouble.map(Box::new),
            ..Place::new(path, self.inner(inside))
        };
        if is_folder {
            return Some(Place { kind: Kind::Other, ..place });
        }
        if let Some(role) = place.script_role() {
            return self.scope.includes(role.named_by()).then_some(place);
        }
        if signs::SCRIPT_SECTIONS.iter().any(|section| inside.starts_with(section)) {
            return None;
        }
        if place.selected
            && request.folder.is_in_plugins()
            && let Some(standing) = strays::misplaced_pack(self.files, &place)
        {
            return Some(Place { kind: Kind::Other, standing, ..place });
        }
        let name = place.file_name();
        let is_listed = match place.kind {
            kind if !self.scope.includes(kind) => false,
            _ if is_link && place.is_among_items() => true,
            _ if place.is_csv() => true,
            Kind::Other => {
                place.standing = strays::recognise(self.files, &place)?;
                true
            }
            // Beside loose files, a hidden one is ours or some other tool's.
            _ if place.is_loose && name.starts_with('.') => false,
            _ => {
                let was_named = target.is_some_and(|(part, _)| part == inside);
                is_yaml_like(name)
                    || (was_named && strays::may_be_misnamed(self.files, &place))
                    || (place.selected && strays::has_keys_of_its_kind(self.files, &place))
            }
        };
        is_listed.then_some(place)
    }

    /// Whether a file is some other program's, as any unknown one in a pack or a repository is.
    pub fn is_foreign(&self, place: &Place) -> bool {
        let root = &self.request.folder.absolute;
        matches!(place.standing, Recognition::Unknown)
            && !self.request.targets.contains_key(Path::new(&place.inner))
            && !is_named(root, PLUGIN_NAME)
            && !signs::is_installed(self.files, root)
    }
}
