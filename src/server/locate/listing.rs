//! Lists the files of one request, with the context that they need.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::folders::{PluginFolder, is_named, is_never_searched};
use super::place::{ITEMS_FOLDER, Place};
use super::request::Request;
use super::surroundings;
use crate::files::{Files, Form, WalkTrouble, Walked, shown};
use crate::game::kinds::{Group, Kind};
use crate::server::Presence;
use crate::server::fact::Unreadable;
use crate::server::map_files;

const NPC_SCRIPTS: &str = "npc_scripts";

/// How much context to read. Each includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// `SpecialItemSystems.yml` alone, which keeps `odds` instant.
    Enchanter,
    /// All settings, enchantments and items.
    Items,
    Everything,
}

impl Scope {
    fn includes(self, kind: Kind) -> bool {
        match kind.table().group {
            _ if kind == Kind::SpecialItems => true,
            Group::Content | Group::Other => self == Scope::Everything,
            _ => self >= Scope::Items,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub places: Vec<Place>,
    /// The names of the `.lua` files under `enchantments/`.
    pub scripts: Vec<String>,
    /// The names of the `.lua` files under `powers/`, and under `npc_scripts/`.
    pub lua_powers: Vec<String>,
    pub npc_scripts: Vec<String>,
    /// The kinds whose folder exists, even if it is empty.
    pub folders_seen: Vec<Kind>,
    /// As the user would reach it.
    pub settings_from: Option<PathBuf>,
    /// The folder that tells the plugin's version, and where its items are.
    pub plugin_folder: Option<PathBuf>,
    pub items_folder: Option<PathBuf>,
    pub models_plugin: Presence,
}

fn is_yaml_like(name: &str) -> bool {
    name.ends_with(".yml")
        || name.to_ascii_lowercase().split('.').skip(1).any(|part| part == "yml" || part == "yaml")
}

impl Listing {
    /// `server` supplies the settings, and any files that the request's own folder lacks.
    pub fn new(
        files: &dyn Files,
        request: Option<&Request>,
        server: Option<&PluginFolder>,
        scope: Scope,
    ) -> Listing {
        let own_folder = request.filter(|request| !request.is_loose).map(|request| &request.folder);
        let source = server.or(own_folder);
        let mut listing = Listing {
            settings_from: source
                .map(|folder| folder.settings_file.clone().unwrap_or(folder.path.clone())),
            plugin_folder: source.map(|folder| folder.absolute.clone()),
            items_folder: (source.map(|folder| folder.absolute.join(ITEMS_FOLDER)))
                .or(request.map(|request| request.folder.absolute.clone())),
            ..Listing::default()
        };
        if let Some(request) = request {
            listing.add_request(files, request, scope);
        }
        if let Some(server) = server.filter(|server| Some(*server) != own_folder) {
            listing.borrow_from(files, server, scope);
        }
        if let Some(folder) = source.filter(|_| scope > Scope::Enchanter) {
            listing.models_plugin = surroundings::models_plugin(files, &folder.absolute);
        }
        listing
    }

    fn add_request(&mut self, files: &dyn Files, request: &Request, scope: Scope) {
        let folder = &request.folder;
        let mut walked: Vec<PathBuf> = Vec::new();
        if !request.is_loose {
            let kinds = Kind::ALL.iter().filter(|kind| scope.includes(**kind));
            walked.extend(kinds.map(|kind| PathBuf::from(kind.path())));
            walked.retain(|inside| files.entry(&folder.path.join(inside)).is_ok());
            let exists = |kind: &Kind| files.is_folder(&folder.path.join(kind.path()));
            self.folders_seen.extend(Kind::folders().filter(exists));
            if scope == Scope::Everything {
                self.npc_scripts.extend(lua_names(files, &folder.path.join(NPC_SCRIPTS)));
            }
        }
        walked.extend(request.targets.keys().cloned());
        let all: FxHashSet<&Path> = walked.iter().map(PathBuf::as_path).collect();
        let mut outermost: Vec<&Path> = all.iter().copied().collect();
        outermost.retain(|inside| !inside.ancestors().skip(1).any(|above| all.contains(above)));
        outermost.sort();
        outermost.into_iter().for_each(|inside| self.walk(files, request, inside, scope));
        let linked = folder
            .absolute
            .ancestors()
            .take(2)
            .take_while(|_| is_named(&folder.absolute, "EliteMobs"));
        if !request.is_loose
            && linked
                .filter(|p| is_named(p, "EliteMobs") || is_named(p, "plugins"))
                .any(|path| files.is_link(path))
        {
            let place = Place::new(folder.path.clone(), String::new());
            self.places.push(Place {
                is_link: true,
                is_folder: true,
                selected: request.covers(&folder.absolute),
                ..place
            });
        }
    }

    fn borrow_from(&mut self, files: &dyn Files, server: &PluginFolder, scope: Scope) {
        let mut borrowed = Listing::default();
        borrowed.add_request(files, &Request::context_only(server.clone()), scope);
        if let Some(path) = &server.settings_file {
            let inner = Kind::SpecialItems.path();
            borrowed.places.retain(|place| place.inner != inner);
            borrowed
                .places
                .push(Place { selected: false, ..Place::new(path.clone(), inner.to_owned()) });
        }
        let is_setting = |place: &Place| place.kind.is_settings();
        // Items displace each other by name, and other files by path.
        let identity = |place: &Place| match place.kind {
            Kind::Item => format!("{ITEMS_FOLDER}/{}", place.file_name()),
            _ => place.inner.clone(),
        };
        let own: FxHashSet<String> =
            self.places.iter().filter(|place| !is_setting(place)).map(identity).collect();
        borrowed.places.retain(|place| !own.contains(&identity(place)));
        self.places
            .iter_mut()
            .filter(|place| is_setting(place))
            .for_each(|place| place.is_in_effect = false);
        self.places.append(&mut borrowed.places);
        self.scripts.append(&mut borrowed.scripts);
        self.lua_powers.append(&mut borrowed.lua_powers);
        self.npc_scripts.append(&mut borrowed.npc_scripts);
        self.folders_seen.append(&mut borrowed.folders_seen);
        self.folders_seen.sort();
        self.folders_seen.dedup();
    }

    fn walk(&mut self, files: &dyn Files, request: &Request, inside: &Path, scope: Scope) {
        let start = request.folder.path.join(inside);
        let start = start.components().as_path();
        let within = |path: &Path| {
            inside.join(path.strip_prefix(start).unwrap_or(path)).components().as_path().to_owned()
        };
        // The plugin reads every subfolder of a section, whatever its name.
        let enters = |folder: &Path| {
            let is_in_section = request.is_loose
                || Kind::folders().any(|kind| within(folder).starts_with(kind.path()));
            (is_in_section && !folder.ends_with(".git") && !folder.ends_with(".github"))
                || !(is_never_searched(files, folder)
                    || is_named(folder, "plugins")
                    || is_named(folder, "data"))
        };
        let places = map_files(files.walk(start, enters), |walked| {
            // A link that the user names is how they reach the folder, not part of the server.
            let is_argument =
                walked.path == start && (request.is_loose || inside.as_os_str().is_empty());
            let found = Found::from(&walked);
            let found = Found { is_link: found.is_link && !is_argument, ..found };
            place_of(request, &within(&walked.path), found, scope)
        });
        self.places.reserve(places.len());
        for place in places.into_iter().flatten() {
            match place.kind {
                _ if !is_script(&place) => self.places.push(place),
                Kind::Power => self.lua_powers.push(place.file_name().to_owned()),
                _ => self.scripts.push(place.file_name().to_owned()),
            }
        }
    }
}

fn is_script(place: &Place) -> bool {
    matches!(place.kind, Kind::Enchantment | Kind::Power) && place.inner.ends_with(".lua")
}

fn lua_names(files: &dyn Files, folder: &Path) -> impl Iterator<Item = String> + use<> {
    let name = |path: PathBuf| Some(path.file_name()?.to_string_lossy().into_owned());
    files.files_below(folder).filter_map(name).filter(|name| name.ends_with(".lua"))
}

/// `None` for an entry that is none of our business.
fn place_of(request: &Request, inside: &Path, found: Found, scope: Scope) -> Option<Place> {
    if found.is_folder && !found.is_link && found.trouble.is_none() {
        return None;
    }
    let target = inside.ancestors().find_map(|part| Some((part, request.targets.get(part)?)));
    let path = match target {
        Some((part, named)) if part == inside => named.clone(),
        Some((part, named)) => named.join(inside.strip_prefix(part).unwrap_or(inside)),
        None => request.folder.path.join(inside),
    };
    let inner = match shown(inside) {
        inner if request.is_loose => format!("{ITEMS_FOLDER}/{inner}"),
        inner => inner,
    };
    let mut place = Place {
        selected: target.is_some(),
        is_loose: request.is_loose,
        is_link: found.is_link,
        is_folder: found.is_folder,
        trouble: found.trouble.map(Box::new),
        ..Place::new(path, inner)
    };
    if is_script(&place) {
        return Some(place);
    }
    let name = place.file_name();
    let was_named = || target.is_some_and(|(part, _)| part == inside);
    let is_listed = match place.kind {
        _ if place.is_folder || (place.is_link && place.is_among_items()) => true,
        Kind::Other => name.ends_with(".yml") && !name.starts_with('.'),
        // Beside loose files, a hidden one is ours or some other tool's.
        _ if place.is_loose && name.starts_with('.') => false,
        _ => is_yaml_like(name) || (place.kind == Kind::Item && was_named()),
    };
    if place.is_folder {
        place.kind = Kind::Other;
    }
    (is_listed && (scope.includes(place.kind) || place.is_folder)).then_some(place)
}

/// What the walk knows about one entry.
struct Found {
    is_folder: bool,
    is_link: bool,
    trouble: Option<Unreadable>,
}

impl From<&Walked> for Found {
    fn from(walked: &Walked) -> Found {
        let trouble = match (&walked.trouble, walked.entry.form) {
            (Some(WalkTrouble::Loop), _) => {
                Some(Unreadable::NotAFile("a link that leads back to a folder above it"))
            }
            (Some(WalkTrouble::Failed(why)), _) => Some(Unreadable::Failed(why.clone())),
            (None, Form::Special) => Some(Unreadable::NotAFile("a pipe or device")),
            (None, Form::Nothing) => Some(Unreadable::NotAFile("a link that leads nowhere")),
            (None, Form::File | Form::Folder) => None,
        };
        Found {
            is_folder: walked.entry.form == Form::Folder,
            is_link: walked.entry.is_link,
            trouble,
        }
    }
}
