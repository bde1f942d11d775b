//! Gives an item or content file another name, together with every reference to it.

mod back;
mod edits;
mod leftovers;
mod lua;
mod names;
mod request;
mod sharing;
mod translations;
mod verify;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use edits::stem_span;
pub use leftovers::Leftover;
pub use names::stem_of;
pub use request::RenameRequest;

use super::Project;
use crate::files::{Change, Changes, Files, Overlay};
use crate::server::{File, FileId, Kind, Server};
use crate::sort;
use crate::yaml::{Edit, Limit, Source};
use translations::KeyChange;

/// Whether a file takes a new name, or gets its old one again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Forward,
    Back,
}

/// The references or translation keys of one file that change.
pub struct EditedFile {
    pub file: Arc<File>,
    /// In order, without overlaps.
    pub edits: Vec<Edit>,
    pub after: Source,
    pub is_translation: bool,
}

/// A planned rename. Nothing is written yet.
pub struct Rename {
    pub file: Arc<File>,
    pub new_name: String,
    pub new_path: PathBuf,
    /// The `.yml` beside a Lua power, which moves with it, and its new path.
    pub companion: Option<(Arc<File>, PathBuf)>,
    /// In the order of paths. A file that names itself is among them.
    pub edited: Vec<EditedFile>,
    /// Where the old name still stands as text afterwards.
    pub leftovers: Vec<Leftover>,
    /// Files that may name it, but cannot be read or do not parse.
    pub unsearched: Vec<Arc<File>>,
    /// The packs in `imports` that may name it once they are mended.
    pub unsearched_packs: BTreeSet<PathBuf>,
}

/// Whether other files know a file of this kind by its name.
pub fn is_known_by_name(kind: Kind) -> bool {
    kind == Kind::Item || kind.is_content()
}

/// Refuses a file that em-items may not or cannot rename.
fn check_movable(server: &Server, file: &File) -> Result<(), String> {
    let (place, path) = (&file.place, file.place.display_path());
    if place.is_folder || !(is_known_by_name(place.kind) || lua::is_power(file)) {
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
    /// The edited files other than translations.
    pub fn referrers(&self) -> impl Iterator<Item = &EditedFile> {
        self.edited.iter().filter(|edited| !edited.is_translation)
    }

    /// The edited language files.
    pub fn translations(&self) -> impl Iterator<Item = &EditedFile> {
        self.edited.iter().filter(|edited| edited.is_translation)
    }

    /// Where a file lies afterwards.
    fn path_after<'a>(&'a self, file: &'a Arc<File>) -> &'a Path {
        let moved = self.moves().find(|(moved, _)| moved.place.inner == file.place.inner);
        moved.map_or(&file.place.path, |(_, path)| path)
    }

    /// Each file that gets another name, with its new path.
    pub fn moves(&self) -> impl Iterator<Item = (&Arc<File>, &Path)> {
        let companion = self.companion.iter().map(|(file, path)| (file, path.as_path()));
        std::iter::once((&self.file, self.new_path.as_path())).chain(companion)
    }

    /// What a file holds afterwards.
    fn source_after<'a>(&'a self, file: &'a Arc<File>) -> &'a Source {
        let found =
            self.edited.binary_search_by(|edited| edited.file.place.inner.cmp(&file.place.inner));
        found.map_or(&file.source, |at| &self.edited[at].after)
    }

    /// All that the rename writes.
    pub fn changes(&self) -> Changes {
        let mut changes = self.edits();
        let moved = |before, after| Change { before, after, reasons: vec!["moved"] };
        for (file, new_path) in self.moves() {
            changes.insert(file.place.path.clone(), moved(Some(file.source.bytes()), None));
            changes.insert(new_path.to_owned(), moved(None, Some(self.source_after(file).bytes())));
        }
        changes
    }

    /// The edits alone, as if the file stayed where it is.
    pub fn edits(&self) -> Changes {
        let change = |EditedFile { file, edits, after, is_translation }: &EditedFile| {
            let reasons =
                vec![if *is_translation { "translation key" } else { "reference" }; edits.len()];
            (file.place.path.clone(), Change::edit(file.source.bytes(), after.bytes(), reasons))
        };
        self.edited.iter().map(change).collect()
    }
}

impl Project<'_> {
    /// Plans the rename of the server's file with this index, or says why it is refused.
    /// `work_folder` is searched for servers that share its files; empty is the working directory.
    pub fn rename(
        &self,
        server: &Server,
        index: FileId,
        wanted: &str,
        work_folder: &Path,
    ) -> Result<Rename, String> {
        let index = lua::script_beside(server, index).unwrap_or(index);
        let file = &server.files[index];
        check_movable(server, file)?;
        let new_name = names::new_name(self.files, file, wanted)?;
        names::check_unambiguous(server, file)?;
        names::check_not_taken(self.files, server, file, &new_name)?;
        match lua::is_power(file) {
            true => lua::check_name(self.files, server, file, &new_name)?,
            false => names::check_unclaimed(server, file.place.kind, &new_name)?,
        }
        let mut rename = self.plan_edits(server, index, &new_name, Direction::Forward)?;
        let changes = rename.changes();
        let overlay = Overlay::with_changes(self.files, &changes);
        let renamed = self.renamed(&overlay, &rename);
        let after = renamed.load();
        verify::nothing_else_changes(server, &after, &rename)?;
        verify::only_references_change(&rename)?;
        sharing::check(self, file, &changes, work_folder)?;
        rename.leftovers = leftovers::find(&renamed, &after, stem_of(file.place.file_name()));
        Ok(rename)
    }

    /// The rename with its edits, unverified and without leftovers.
    fn plan_edits(
        &self,
        server: &Server,
        index: FileId,
        name: &str,
        direction: Direction,
    ) -> Result<Rename, String> {
        let file = &server.files[index];
        let mut edited = edits::for_references(server, index, stem_of(name))?;
        edited.extend(KeyChange::new(server, file, name, direction).edited_files(self, server)?);
        sort::by(&mut edited, |first, second| first.file.place.inner.cmp(&second.file.place.inner));
        let is_unsearched = |file: &&Arc<File>| {
            (file.place.kind.is_content() || file.place.is_script())
                && (file.unreadable().is_some()
                    || file.syntax_error().is_some()
                    || file.is_broken_script())
        };
        let remarks = server.pack_parts.iter().filter_map(|part| part.place.import.as_ref());
        let unread_packs = remarks.filter(|remark| remark.is_about_unread_pack());
        Ok(Rename {
            file: file.clone(),
            new_name: name.to_owned(),
            new_path: file.place.path.with_file_name(name),
            companion: lua::companion(server, file).map(|beside| {
                (beside.clone(), beside.place.path.with_file_name(names::yaml_name(name)))
            }),
            edited,
            leftovers: Vec::new(),
            unsearched: server.files.iter().filter(is_unsearched).cloned().collect(),
            unsearched_packs: unread_packs.map(|remark| remark.pack.clone()).collect(),
        })
    }

    /// The same project on other files.
    fn with_files<'f>(&self, files: &'f dyn Files) -> Project<'f> {
        Project {
            files,
            request: self.request.clone(),
            listing: self.listing.clone(),
            config: self.config.clone(),
            options: self.options.clone(),
        }
    }

    /// The project on files in which the rename is done.
    fn renamed<'f>(&self, files: &'f dyn Files, rename: &Rename) -> Project<'f> {
        let mut project = self.with_files(files);
        for (file, new_path) in rename.moves() {
            let old = &file.place;
            for place in project.listing.places.iter_mut().filter(|place| place.path == old.path) {
                place.inner.truncate(old.inner.len() - old.file_name().len());
                place.inner.push_str(&new_path.file_name().unwrap_or_default().to_string_lossy());
                new_path.clone_into(&mut place.path);
            }
        }
        project
    }
}
