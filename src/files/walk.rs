//! Everything below a path. One walk serves the disk, memory and overlays alike.

use std::path::{Path, PathBuf};

use super::{Entry, Files, Form};

#[derive(Debug)]
pub enum WalkTrouble {
    /// A link back to a folder above it.
    Loop,
    /// In the operating system's words.
    Failed(String),
}

#[derive(Debug)]
pub struct Walked {
    pub path: PathBuf,
    pub entry: Entry,
    /// Why a folder was not entered although it was wanted.
    pub trouble: Option<WalkTrouble>,
}

impl dyn Files + '_ {
    /// The root and all below it, through links. A folder that `enters` refuses is left out.
    pub fn walk(&self, root: &Path, mut enters: impl FnMut(&Path) -> bool) -> Vec<Walked> {
        let mut found = Vec::new();
        let mut waiting = Vec::from_iter(self.entry(root).map(|entry| (root.to_owned(), entry)));
        while let Some((path, entry)) = waiting.pop() {
            let trouble = match entry.form {
                Form::Folder if path != root && !enters(&path) => continue,
                Form::Folder if entry.is_link && path != root && self.leads_back(&path) => {
                    Some(WalkTrouble::Loop)
                }
                Form::Folder => match self.list(&path) {
                    Ok(entries) => {
                        let below =
                            entries.into_iter().map(|(name, entry)| (path.join(name), entry));
                        waiting.extend(below);
                        None
                    }
                    Err(error) => Some(WalkTrouble::Failed(error.to_string())),
                },
                _ => None,
            };
            found.push(Walked { path, entry, trouble });
        }
        found
    }

    /// The regular files at any depth.
    pub fn files_below(&self, root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
        let walked = self.walk(root, |_| true).into_iter();
        walked.filter(|found| found.entry.form == Form::File).map(|found| found.path)
    }

    fn leads_back(&self, link: &Path) -> bool {
        let target = self.real_path(link);
        link.ancestors().skip(1).any(|above| self.real_path(above).starts_with(&target))
    }
}
