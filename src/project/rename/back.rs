//! Gives a renamed file its old name again, whatever was edited in between.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::{Direction, Leftover, leftovers, lua, names, sharing, stem_of, verify};
use crate::files::{Change, Changes, Overlay};
use crate::project::Project;
use crate::server::FileId;
use crate::server::Server;
use crate::server::translations::{self, FOLDER};

impl Project<'_> {
    /// The changes that rename the file with this index back, and where its present name remains.
    /// `restored` has the files that can have their bytes from before the rename again.
    pub(in crate::project) fn rename_back(
        &self,
        server: &Server,
        index: FileId,
        old_name: &str,
        restored: Changes,
    ) -> Result<(Changes, Vec<Leftover>), String> {
        let file = &server.files[index];
        names::check_not_taken(self.files, server, file, old_name)?;
        if let Some(beside) = lua::companion(server, file) {
            names::check_not_taken(self.files, server, beside, &names::yaml_name(old_name))?;
        }
        if file.unreadable().is_some() || file.place.is_link {
            return Err(format!("{} is a link, or cannot be read", file.place.display_path()));
        }
        // A restored file no longer has the present name, so only the others are edited.
        let overlay = Overlay::with_changes(self.files, &restored);
        let partly = self.with_files(&overlay);
        let partly_restored = partly.load();
        let rename = partly.plan_edits(&partly_restored, index, old_name, Direction::Back)?;
        let stem = stem_of(file.place.file_name());
        if let Some(broken) = rename.unsearched.iter().find(|file| leftovers::mentions(file, stem))
        {
            return Err(format!(
                "{} has the name, but does not parse. Mend it first; `em-items lint` says how",
                broken.place.display_path()
            ));
        }
        let mut changes = rename.changes();
        for (path, Change { before, after, reasons }) in restored {
            changes.entry(path).or_insert(Change { before: None, after, reasons }).before = before;
        }
        let overlay = Overlay::with_changes(self.files, &changes);
        let renamed = self.renamed(&overlay, &rename);
        let after = renamed.load();
        verify::references_survive(server, &after, Some(&rename))?;
        verify::only_references_change(&rename)?;
        sharing::check(self, file, &changes, Path::new(""))?;
        let leftovers = leftovers::find(&renamed, &after, stem);
        Ok((changes, leftovers))
    }

    /// Refuses edits after which a reference no longer leads to its file.
    pub(in crate::project) fn check_references_survive(
        &self,
        server: &Server,
        edits: &Changes,
    ) -> Result<(), String> {
        verify::references_survive(server, &self.load_edited(edits), None)
    }

    /// The path of each file that a rename can edit, by that path with its links resolved.
    pub(in crate::project) fn paths_by_real_path(
        &self,
        server: &Server,
    ) -> FxHashMap<PathBuf, PathBuf> {
        let mut paths = Vec::from_iter(server.files.iter().map(|file| file.place.path.clone()));
        if let Some(request) = &self.request {
            let names = translations::language_files(self.files, &request.folder.path).into_iter();
            paths.extend(names.map(|(name, _)| request.folder.path.join(FOLDER).join(name)));
        }
        paths.into_iter().map(|path| (self.files.real_path(&path), path)).collect()
    }
}
