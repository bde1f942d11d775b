//! Gives an item or content file another name, together with every reference to it.

mod edits;
mod leftovers;
mod names;
mod verify;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use edits::stem_span;
pub use leftovers::Leftover;
pub use names::stem_of;

use super::Project;
use crate::files::{Change, Changes, Overlay, display_path, folder_of};
use crate::server::{File, Kind, Server};
use crate::yaml::{Edit, Limit, Source};

/// The references of one file that change.
pub struct EditedFile {
    pub file: Arc<File>,
    /// In order, without overlaps.
    pub edits: Vec<Edit>,
    pub after: Source,
}

pub struct Rename {
    pub file: Arc<File>,
    pub new_name: String,
    pub new_path: PathBuf,
    /// In the order of paths. A file that names itself is among them.
    pub edited: Vec<EditedFile>,
    /// Where the old name still stands as text afterwards.
    pub leftovers: Vec<Leftover>,
    /// Files that may name it, but cannot be read or do not parse.
    pub unsearched: Vec<Arc<File>>,
}

/// Whether other files know a file of this kind by its name.
pub fn is_known_by_name(kind: Kind) -> bool {
    kind == Kind::Item || kind.is_content()
}

fn check_movable(server: &Server, file: &File) -> Result<(), String> {
    let (place, path) = (&file.place, file.place.display_path());
    if place.is_folder || !is_known_by_name(place.kind) {
        return Err(format!("{path} is not an item or content file, so its name cannot change"));
    }
    if place.import.is_some() {
        return Err(format!(
            "{path} belongs to a pack that is not imported yet. Start the server once first"
        ));
    }
    if !place.selected {
        return Err(format!("the configuration excludes {path}, so em-items does not change it"));
    }
    if names::is_written_again(server, place) {
        return Err(format!(
            "{path} is built into the plugin, which would write it again at the next start. Copy it to the new name instead"
        ));
    }
    if !place.is_read_in(server.era()) {
        return Err(format!(
            "the server does not read {path}, so nothing leads to it. Give it a name that ends in .yml by hand"
        ));
    }
    if place.is_link {
        return Err(format!("{path} is a link; rename it by hand"));
    }
    if file.unreadable().is_some() || file.source.text().len() > Limit::FILE_BYTES {
        return Err(format!("{path} cannot be read; `em-items lint` says why"));
    }
    Ok(())
}

impl Rename {
    pub fn reference_count(&self) -> usize {
        self.edited.iter().map(|edited| edited.edits.len()).sum()
    }

    /// Where a file lies afterwards.
    fn path_after<'a>(&'a self, file: &'a Arc<File>) -> &'a Path {
        if Arc::ptr_eq(file, &self.file) { &self.new_path } else { &file.place.path }
    }

    /// What a file holds afterwards.
    fn source_after<'a>(&'a self, file: &'a Arc<File>) -> &'a Source {
        let found =
            self.edited.binary_search_by(|edited| edited.file.place.inner.cmp(&file.place.inner));
        found.map_or(&file.source, |at| &self.edited[at].after)
    }

    pub fn changes(&self) -> Changes {
        let mut changes = self.edits();
        let moved = |before, after| Change { before, after, reasons: vec!["moved"] };
        changes.insert(self.file.place.path.clone(), moved(Some(self.file.source.bytes()), None));
        changes.insert(
            self.new_path.clone(),
            moved(None, Some(self.source_after(&self.file).bytes())),
        );
        changes
    }

    /// The changes to references alone, as if the file stayed where it is.
    pub fn edits(&self) -> Changes {
        let change = |EditedFile { file, edits, after }: &EditedFile| {
            let reasons = vec!["reference"; edits.len()];
            (file.place.path.clone(), Change::edit(file.source.bytes(), after.bytes(), reasons))
        };
        self.edited.iter().map(change).collect()
    }
}

impl Project<'_> {
    /// Plans the rename of the server's file with this index, or says why it is refused.
    pub fn rename(&self, server: &Server, index: usize, wanted: &str) -> Result<Rename, String> {
        let file = &server.files[index];
        check_movable(server, file)?;
        let new_name = names::new_name(self.files, file, wanted)?;
        let new_path = file.place.path.with_file_name(&new_name);
        names::check_unambiguous(server, file)?;
        names::check_free(server, file, &new_name)?;
        // By the listing, since Windows finds the file itself under a name in another case.
        let beside = self.files.names_in(folder_of(&new_path));
        if beside
            .iter()
            .any(|name| name != file.place.file_name() && name.eq_ignore_ascii_case(&new_name))
        {
            return Err(format!("{} exists already", display_path(&new_path)));
        }
        let is_unsearched = |file: &&Arc<File>| {
            file.place.kind.is_content()
                && (file.unreadable().is_some() || file.syntax_error().is_some())
        };
        let mut rename = Rename {
            file: file.clone(),
            edited: edits::for_references(server, index, stem_of(&new_name))?,
            new_name,
            new_path,
            leftovers: Vec::new(),
            unsearched: server.files.iter().filter(is_unsearched).cloned().collect(),
        };
        verify::check(server, &self.load_renamed(&rename), &rename)?;
        rename.leftovers = leftovers::find(self, server, &rename);
        Ok(rename)
    }

    fn load_renamed(&self, rename: &Rename) -> Server {
        let (mut listing, old) = (self.listing.clone(), &rename.file.place);
        for place in listing.places.iter_mut().filter(|place| place.path == old.path) {
            place.inner.truncate(old.inner.len() - old.file_name().len());
            place.inner.push_str(&rename.new_name);
            place.path.clone_from(&rename.new_path);
        }
        Server::load(&Overlay::with_changes(self.files, &rename.changes()), &listing, &self.options)
    }
}
