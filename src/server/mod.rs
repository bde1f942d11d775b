//! What the plugin makes of a folder.
//!
//! This is the one model of the plugin's loader. Loading gives the effective values together with
//! [`Fact`]s about what was ignored, replaced or refused; nothing above parses a value again.

mod bosses;
mod catalogue;
mod colours;
pub mod commands;
pub mod content;
pub mod dungeons;
pub mod fact;
mod fields;
mod file;
mod file_id;
mod index;
mod inheritance;
pub mod item;
mod keys;
pub mod locate;
pub mod loot;
pub mod lua;
pub mod pack;
mod quests;
mod reader;
pub mod recovery;
mod reference;
pub mod release;
mod selection;
pub mod services;
pub mod settings;
mod setup;
mod text;
pub mod translations;
mod values;

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use crate::game::kinds::Kind;
pub use catalogue::EnchantmentFile;
pub use fact::Fact;
pub use file::{Content, File};
pub use file_id::FileId;
pub use index::{Index, Resolved, Target, Use};
pub use locate::Place;
pub use reference::{Part, Reference};
pub use setup::{Options, Presence, Setup};
pub use values::{Effective, Values, any_case};

use crate::files::Files;
use crate::game::Era;
use crate::game::kinds::Group;
use locate::{Listing, PluginFolder, Request, Scope};

/// One EliteMobs folder, loaded.
pub struct Server {
    pub setup: Setup,
    /// In the order of their paths.
    pub files: Vec<Arc<File>>,
    /// For each of [`Listing::pack_parts`], what its findings point at.
    pub pack_parts: Vec<Arc<File>>,
    pub index: Index,
    origins: loot::Origins,
    /// False when the plugin stops before it loads anything.
    pub starts: bool,
}

/// Below this many files, starting threads costs more than it saves.
const WORTH_THREADS: usize = 128;
/// Large files lie together, so a few long jobs would leave one core working alone at the end.
const FILES_PER_JOB: usize = 16;

/// Maps in order, on all cores where that pays.
pub fn map_files<T: Send, U: Send>(files: Vec<T>, map: impl Fn(T) -> U + Sync + Send) -> Vec<U> {
    map_on(files.len() >= WORTH_THREADS, files, map)
}

/// Maps in order, on all cores or on this one.
pub fn map_on<T: Send, U: Send>(
    all_cores: bool,
    files: Vec<T>,
    map: impl Fn(T) -> U + Sync + Send,
) -> Vec<U> {
    if all_cores && files.len() > 1 {
        files.into_par_iter().with_max_len(FILES_PER_JOB).map(map).collect()
    } else {
        files.into_iter().map(map).collect()
    }
}

fn decides_how_items_load(group: Group) -> bool {
    matches!(group, Group::Settings | Group::Catalogue)
}

impl Server {
    /// The current folder, whole, as an EliteMobs folder.
    pub fn load_here(tree: &dyn Files, options: &Options) -> Server {
        let request = Request::whole(PluginFolder::at(tree, Path::new("")));
        let mut listing = Listing::new(tree, Some(&request), None, Scope::Everything);
        listing.import_waiting(tree, &request, None);
        Server::load(tree, &listing, options)
    }

    pub fn load(tree: &dyn Files, listing: &Listing, options: &Options) -> Server {
        let load = |options: &Options| Server::load_as_told(tree, listing, options);
        let server = load(options);
        release::for_older_items(&server, load).unwrap_or(server)
    }

    fn load_as_told(tree: &dyn Files, listing: &Listing, options: &Options) -> Server {
        let at_start = Setup::new(tree, listing, options);
        let load = |setup: &Setup, is_due: fn(Group) -> bool| {
            let places = listing.places_on(setup.version);
            let places = places.filter(|place| is_due(place.kind.table().group));
            map_files(places.collect(), |place| File::load(place.clone(), place.read(tree), setup))
        };
        // Settings and enchantments decide how an item loads. The other files wait for neither.
        let for_items = || {
            let mut files = load(&at_start, decides_how_items_load);
            let mut setup = at_start.clone();
            setup.apply(&files);
            files.extend(load(&setup, |group| group == Group::Items));
            (setup, files)
        };
        let others = || load(&at_start, |group| matches!(group, Group::Content | Group::Other));
        let ((setup, mut files), others) = match listing.places.len() < WORTH_THREADS {
            true => (for_items(), others()),
            false => rayon::join(for_items, others),
        };
        files.extend(others);
        files.sort_by(|first, second| first.place.inner.cmp(&second.place.inner));
        selection::choose_among_namesakes(&mut files, setup.era());
        let parts = listing.pack_parts.iter().filter_map(|part| part.after_import(setup.version));
        let pack_parts = parts.cloned().map(File::for_pack_part).collect();
        Server::of_files(setup, files, pack_parts)
    }

    /// This server with these files, loaded with its setup, in place of those at the same paths.
    ///
    /// The release stays the one that was detected, and files that cannot change are shared.
    pub fn with_edited<'f>(&self, edited: impl IntoIterator<Item = &'f Arc<File>>) -> Server {
        let edited: FxHashMap<&Path, &Arc<File>> =
            edited.into_iter().map(|file| (&*file.place.path, file)).collect();
        let newest =
            |file: &Arc<File>| edited.get(&*file.place.path).map_or(file, |new| new).clone();
        let files: Vec<Arc<File>> = self.files.iter().map(newest).collect();
        let setup = self.setup.on(self.setup.version, &files);
        let affects_items = !setup.loads_items_like(&self.setup);
        let mut files = map_files(files, |file| {
            let is_item = file.place.kind.table().group == Group::Items;
            // Whether a shadowed file is a mere copy depends on the file that shadows it.
            let is_stale =
                (affects_items && is_item && file.can_load_alone()) || file.is_shadowed();
            if is_stale { file.with_source(file.source.clone(), &setup) } else { file }
        });
        selection::choose_among_namesakes(&mut files, setup.era());
        Server::of_files(setup, files, self.pack_parts.clone())
    }

    fn of_files(setup: Setup, files: Vec<Arc<File>>, pack_parts: Vec<Arc<File>>) -> Server {
        let index = Index::new(&files, &setup);
        let starts = !files.iter().any(|file| file.stops_plugin);
        Server { setup, files, pack_parts, index, origins: loot::Origins::new(), starts }
    }

    /// Whether loading it started the threads, so that even a few long jobs should use them.
    pub fn is_worth_threads(&self) -> bool {
        self.files.len() >= WORTH_THREADS
    }

    pub fn era(&self) -> Era {
        self.setup.era()
    }

    /// Whether the folder is between `migrate` and the first start of 10.9.
    pub fn looks_migrated(&self) -> bool {
        const ENOUGH_TO_BE_NO_ACCIDENT: usize = 3;
        let is_converted = |file: &&Arc<File>| {
            file.item().is_some_and(|item| item.built_in.is_some())
                && file.facts.iter().any(|fact| matches!(fact, Fact::NewerFormat(_)))
        };
        self.setup.options.version.is_none()
            && self.files.iter().filter(is_converted).count() >= ENOUGH_TO_BE_NO_ACCIDENT
    }

    /// The files that were asked for, as opposed to their context.
    pub fn selected(&self) -> impl Iterator<Item = &Arc<File>> {
        self.files.iter().filter(|file| file.place.selected)
    }

    /// All that can get a finding, in the order of paths: the selected files and parts of packs.
    pub fn reported(&self) -> Vec<&Arc<File>> {
        let mut reported = Vec::from_iter(self.selected());
        if !self.pack_parts.is_empty() {
            reported.extend(self.pack_parts.iter().filter(|part| part.place.selected));
            reported.sort_by_key(|file| &file.place.inner);
        }
        reported
    }

    /// The status of an item file, given that the plugin may not start at all.
    pub fn status(&self, item: &item::Item) -> item::Status {
        if self.starts { item.status } else { item::Status::StartupAborted }
    }
}
