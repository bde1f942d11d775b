//! What a user asks about, within one folder.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::folders::PluginFolder;
use crate::files::{Files, folder_of};

#[derive(Clone, Debug)]
pub struct Request {
    /// For loose files, the folder that they lie in, which stands for a `customitems`.
    pub folder: PluginFolder,
    /// The files lie outside any EliteMobs folder.
    pub is_loose: bool,
    /// Each named file or folder, by its path inside `folder`.
    pub targets: IndexMap<PathBuf, PathBuf>,
}

impl Request {
    /// The whole folder as context, with nothing selected.
    pub fn context_only(folder: PluginFolder) -> Request {
        Request { folder, is_loose: false, targets: IndexMap::new() }
    }

    /// The whole folder, with everything selected.
    pub fn whole(folder: PluginFolder) -> Request {
        let targets = IndexMap::from([(PathBuf::new(), folder.path.clone())]);
        Request { targets, ..Request::context_only(folder) }
    }

    /// The folder around a file, which need not exist yet, as context only.
    pub fn around_file(files: &dyn Files, path: &Path) -> Request {
        let parent = folder_of(path);
        let around = PluginFolder::around(files, parent);
        Request {
            is_loose: around.is_none(),
            ..Request::context_only(around.unwrap_or(PluginFolder::at(files, parent)))
        }
    }

    /// Where the search for a configuration file starts.
    pub fn start(&self) -> PathBuf {
        self.folder
            .absolute
            .join(self.targets.keys().next().map_or(Path::new(""), PathBuf::as_path))
    }

    /// Whether a path, which need not exist, lies within what was asked for.
    pub fn covers(&self, absolute: &Path) -> bool {
        let inside = absolute.strip_prefix(&self.folder.absolute);
        inside.is_ok_and(|inside| inside.ancestors().any(|part| self.targets.contains_key(part)))
    }
}
