//! Everything below a path. One walk serves the disk, memory and overlays alike.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{FileStatus, Files, Form};

/// Fewer folders of one depth are listed faster than threads start.
const WORTH_THREADS: usize = 8;

#[derive(Debug)]
pub enum WalkTrouble {
    /// A link back to a folder above it.
    Loop,
    /// In the operating system's words.
    Failed(String),
}

/// A file or folder that a walk found.
#[derive(Debug)]
pub struct Walked {
    pub path: PathBuf,
    pub entry: FileStatus,
    /// Why a folder was not entered although it was wanted.
    pub trouble: Option<WalkTrouble>,
}

impl dyn Files + '_ {
    /// The root and all below it, through links. A folder that `enters` refuses is left out.
    pub fn walk(&self, root: &Path, mut enters: impl FnMut(&Path) -> bool) -> Vec<Walked> {
        let mut found = Vec::new();
        let mut level = Vec::from_iter(self.entry(root).map(|entry| (root.to_owned(), entry)));
        while !level.is_empty() {
            let is_folder = |(_, entry): &mut (PathBuf, FileStatus)| entry.form == Form::Folder;
            let mut folders = Vec::from_iter(level.extract_if(.., is_folder));
            folders.retain(|(path, _)| path == root || enters(path));
            found.extend(level.drain(..).map(|(path, entry)| Walked {
                path,
                entry,
                trouble: None,
            }));
            let list = |(path, entry): &(PathBuf, FileStatus)| {
                self.below(path, entry.is_link && path != root)
            };
            let lists: Vec<_> = if folders.len() < WORTH_THREADS {
                folders.iter().map(list).collect()
            } else {
                folders.par_iter().map(list).collect()
            };
            for ((path, entry), list) in folders.into_iter().zip(lists) {
                let trouble = match list {
                    Ok(below) => {
                        level.extend(below);
                        None
                    }
                    Err(trouble) => Some(trouble),
                };
                found.push(Walked { path, entry, trouble });
            }
        }
        found
    }

    fn below(
        &self,
        folder: &Path,
        is_link: bool,
    ) -> Result<Vec<(PathBuf, FileStatus)>, WalkTrouble> {
        if is_link && self.leads_back(folder) {
            return Err(WalkTrouble::Loop);
        }
        let entries = self.list(folder).map_err(|error| WalkTrouble::Failed(error.to_string()))?;
        Ok(entries.into_iter().map(|(name, entry)| (folder.join(name), entry)).collect())
    }

    /// The regular files at any depth.
    pub fn files_below(&self, root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let walked = self.walk(root, |_| true).into_iter();
        walked.filter(|found| found.entry.form == Form::File).map(|found| found.path)
    }

    /// Whether a link points to a folder that it lies in.
    fn leads_back(&self, link: &Path) -> bool {
        let target = self.real_path(link);
        link.ancestors().skip(1).any(|above| self.real_path(above).starts_with(&target))
    }
}
