//! Whether a path, which need not exist, is one that the plugin reads.

use std::path::Path;

use super::signs::{sections, settings_files};
use super::{PluginFolder, is_yaml_like};
use crate::files::{Files, display_path, folder_of};
use crate::server::Kind;

impl PluginFolder {
    /// Whether the plugin reads a file at this absolute path, or keeps one of its own there.
    pub fn owns(&self, files: &dyn Files, path: &Path) -> bool {
        let Ok(inside) = path.strip_prefix(&self.absolute) else { return false };
        let (inner, name) = (display_path(inside), path.file_name().unwrap_or_default());
        if settings_files().any(|settings| settings.eq_ignore_ascii_case(&inner)) {
            return true;
        }
        // In the folder of a kind of file we know what it reads. In its other folders, anything.
        if Kind::of(&inner) != Kind::Other {
            let name = name.to_string_lossy();
            return is_yaml_like(&name) || name.ends_with(".lua");
        }
        self.has_in_section(files, path) || self.has_in_store(files, path)
    }

    /// The plugin folder that [owns](Self::owns) an absolute path.
    pub fn owning(files: &dyn Files, path: &Path) -> Option<PluginFolder> {
        let mut around =
            folder_of(path).ancestors().filter_map(|folder| PluginFolder::around(files, folder));
        around.find(|folder| folder.owns(files, path))
    }

    /// The absolute paths of the settings and content files that it has, also those behind links.
    pub fn owned_files(&self, files: &dyn Files) -> Vec<std::path::PathBuf> {
        let mut paths = Vec::from_iter(settings_files().map(|name| self.absolute.join(name)));
        for section in sections() {
            paths.extend(files.files_below(&self.absolute.join(section)));
        }
        paths.retain(|path| self.owns(files, path));
        paths
    }
}
