//! Lists the files of one request, with the context that they need.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::folders::PluginFolder;
use super::place::{ITEMS_FOLDER, Place};
use super::request::Request;
use super::signs::is_named;
use super::surroundings;
use super::walk::Walk;
use crate::files::Files;
use crate::game::PluginVersion;
use crate::game::kinds::{Group, Kind};
use crate::server::Presence;

/// How much context to read. Each includes the ones before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// `SpecialItemSystems.yml` alone, which keeps `odds` instant.
    Enchanter,
    /// Enchantments, items, and all settings but the menus that no figure rests on.
    Items,
    Everything,
}

impl Scope {
    pub(super) fn includes(self, kind: Kind) -> bool {
        match kind.table().group {
            _ if kind == Kind::SpecialItems => true,
            _ if kind.is_menu() && kind != Kind::Scrapper => self == Scope::Everything,
            Group::Content | Group::Other => self == Scope::Everything,
            _ => self >= Scope::Items,
        }
    }
}

/// Everything that was found for one request, before any of it is loaded.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub places: Vec<Place>,
    /// The packs and parts of packs that have a remark and are not loaded, such as a folder that the
    /// importer throws away.
    pub pack_parts: Vec<Place>,
    /// The packs that were asked for as a whole. One with only a world has no place to tell of it.
    pub whole_packs: Vec<Place>,
    /// The kinds whose folder exists, even if it is empty.
    pub folders_seen: Vec<Kind>,
    /// The folder or file that the settings come from, as the user would reach it.
    pub settings_from: Option<PathBuf>,
    /// The folder that tells the plugin's version, and where its items are.
    pub plugin_folder: Option<PathBuf>,
    pub items_folder: Option<PathBuf>,
    pub models_plugin: Presence,
    /// The `.yml` files that were asked for, and that are some other program's.
    pub foreign: Vec<PathBuf>,
}

impl Listing {
    /// `server` supplies the settings, and any files that the request's own folder lacks.
    pub fn new(
        files: &dyn Files,
        request: Option<&Request>,
        server: Option<&PluginFolder>,
        scope: Scope,
    ) -> Listing {
        let request_folder =
            request.filter(|request| !request.is_loose).map(|request| &request.folder);
        let source = server.or(request_folder);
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
        if let Some(server) = server.filter(|server| Some(*server) != request_folder) {
            listing.borrow_from(files, server, scope);
        }
        if let Some(folder) = source.filter(|_| scope > Scope::Enchanter) {
            listing.models_plugin = surroundings::models_plugin(files, &folder.absolute);
        }
        listing
    }

    /// The files that a release has once it has imported the packs.
    pub(in crate::server) fn places_on(
        &self,
        version: PluginVersion,
    ) -> impl Iterator<Item = &Place> {
        self.places.iter().filter_map(move |place| place.after_import(version))
    }

    /// All that can get a finding: the selected files and parts of packs.
    pub fn reported(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().chain(&self.pack_parts).filter(|place| place.selected)
    }

    fn add_request(&mut self, files: &dyn Files, request: &Request, scope: Scope) {
        let folder = &request.folder;
        if !request.is_loose {
            let exists =
                |kind: &Kind| kind.paths().any(|path| files.is_folder(&folder.path.join(path)));
            self.folders_seen.extend(Kind::folders().filter(exists));
        }
        let walk = Walk::new(files, request, scope);
        for place in walk.places() {
            match walk.is_foreign(&place) {
                true => self.foreign.push(place.path),
                false => self.places.push(place),
            }
        }
        if !request.is_loose && is_reached_by_link(files, &folder.absolute) {
            let place = Place::new(folder.path.clone(), String::new());
            self.places.push(Place {
                is_link: true,
                is_folder: true,
                selected: request.covers(&folder.absolute),
                ..place
            });
        }
    }

    /// Adds another folder's settings in place of those listed, and its other files as context.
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
        let listed: FxHashSet<String> =
            self.places.iter().filter(|place| !is_setting(place)).map(identity).collect();
        borrowed.places.retain(|place| !listed.contains(&identity(place)));
        for place in self.places.iter_mut().filter(|place| is_setting(place)) {
            place.is_in_effect = false;
        }
        self.places.append(&mut borrowed.places);
        self.folders_seen.append(&mut borrowed.folders_seen);
        self.folders_seen.sort();
        self.folders_seen.dedup();
    }
}

/// Whether an `EliteMobs` folder is a link, or the `plugins` that it lies in.
fn is_reached_by_link(files: &dyn Files, folder: &Path) -> bool {
    let is_linked = |path: &Path| {
        (is_named(path, "EliteMobs") || is_named(path, "plugins")) && files.is_link(path)
    };
    is_named(folder, "EliteMobs") && folder.ancestors().take(2).any(is_linked)
}
