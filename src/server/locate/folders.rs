//! Recognises EliteMobs folders, above a path and below it.

use std::path::{Component, Path, PathBuf};

use super::search::Search;
use super::signs::{self, PLUGIN_NAME, is_named, is_plugin_folder};
use crate::files::{Files, Form, display_path, folder_of, spelling};
use crate::server::Kind;
use crate::server::pack::{self, Pack};

/// An EliteMobs folder: a server's, a copy of one, or a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PluginFolder {
    /// As reached from the user's argument.
    pub path: PathBuf,
    pub absolute: PathBuf,
    /// Takes the place of its `SpecialItemSystems.yml`.
    pub(super) settings_file: Option<PathBuf>,
}

impl PluginFolder {
    /// Takes the path for a plugin folder, whatever it holds.
    pub fn at(files: &dyn Files, path: &Path) -> PluginFolder {
        PluginFolder { path: path.to_owned(), absolute: files.absolute(path), settings_file: None }
    }

    /// The folder that `--server` names, directly or by its settings file.
    pub fn named(files: &dyn Files, path: &Path) -> Result<PluginFolder, String> {
        let path = &spelling::meant(files, path);
        let cannot_read = |error| format!("cannot read {}: {error}", display_path(path));
        let entry = files.entry(path).map_err(cannot_read)?;
        if entry.form == Form::File && pack::is_zip(files, path) {
            let why = match Pack::read(files, path) {
                Ok(_) => signs::no_server_in_archive(),
                Err(refusal) => refusal.to_string(),
            };
            return Err(format!("cannot take settings from {}: {why}", display_path(path)));
        }
        if entry.form == Form::File {
            let parent = PluginFolder::at(files, folder_of(path));
            return Ok(PluginFolder { settings_file: Some(path.to_owned()), ..parent });
        }
        let is_empty = files.list(path).map_err(cannot_read)?.is_empty();
        if let Some(folder) = PluginFolder::around(files, path) {
            return Ok(folder);
        }
        match &PluginFolder::below(files, path)[..] {
            [only] => Ok(only.clone()),
            [] if signs::has_any_section(files, path) || is_empty => {
                Ok(PluginFolder::at(files, path))
            }
            [] => Err(format!(
                "{} is not an EliteMobs folder: it has no {} and no customitems",
                display_path(path),
                Kind::SpecialItems.path()
            )),
            [first, ..] => Err(format!(
                "{} holds several EliteMobs folders; name one, such as {}",
                display_path(path),
                display_path(&first.path)
            )),
        }
    }

    /// The folder that the working directory lies in, or the one at `plugins/EliteMobs` below it.
    pub fn here(files: &dyn Files) -> Option<PluginFolder> {
        let below = ["plugins/EliteMobs", "EliteMobs"]
            .map(Path::new)
            .into_iter()
            .find(|path| is_plugin_folder(files, &files.absolute(path)));
        let below = below.map(|path| PluginFolder::at(files, &spelling::meant(files, path)));
        match PluginFolder::around(files, Path::new("")) {
            // Beside `plugins`, a `customitems` is a stray one.
            Some(around) if below.as_ref().is_none_or(|below| !below.is_in_plugins()) => {
                Some(around)
            }
            _ => below,
        }
    }

    /// Whether it lies where a server looks for it.
    pub fn is_in_plugins(&self) -> bool {
        signs::is_in_plugins(&self.absolute)
    }

    /// Whether a server has used it, as opposed to a pack or a repository of packs.
    pub fn is_installed(&self, files: &dyn Files) -> bool {
        signs::is_installed(files, &self.absolute)
    }

    /// Whether an absolute path lies in one of its folders of configuration.
    pub fn has_in_section(&self, files: &dyn Files, path: &Path) -> bool {
        let inside = path.strip_prefix(&self.absolute);
        inside.is_ok_and(|inside| signs::is_in_section(files, &self.absolute, inside))
    }

    /// Whether an absolute path lies in one of its other folders, such as `imports`.
    pub fn has_in_store(&self, files: &dyn Files, path: &Path) -> bool {
        let inside = path.strip_prefix(&self.absolute);
        inside.is_ok_and(|inside| signs::is_in_store(files, &self.absolute, inside))
    }

    /// The folder called EliteMobs that this one lies in, as a pack in the wrong place does.
    pub fn enclosing(&self, files: &dyn Files) -> Option<PluginFolder> {
        let is_ours = |root: &&Path| is_named(root, PLUGIN_NAME) && is_plugin_folder(files, root);
        let root = self.absolute.ancestors().skip(1).find(is_ours)?;
        Some(PluginFolder::above(files, &self.path, root))
    }

    /// The plugin folder that this folder is, or holds.
    pub fn within(files: &dyn Files, folder: &Path) -> Option<PluginFolder> {
        PluginFolder::below(files, folder).into_iter().next()
    }

    /// The plugin folder that this folder is, or lies in.
    pub fn around(files: &dyn Files, folder: &Path) -> Option<PluginFolder> {
        let absolute = files.absolute(folder);
        // A stray `customitems` further up must not claim unrelated folders beside it.
        let reads_it = |root: &&Path| {
            let inside = absolute.strip_prefix(root).unwrap_or(&absolute);
            (**root == absolute || signs::is_in_section(files, root, inside))
                && is_plugin_folder(files, root)
        };
        let readers: Vec<&Path> = absolute.ancestors().filter(reads_it).collect();
        let named = readers.iter().rfind(|root| is_named(root, PLUGIN_NAME));
        match named.or(readers.first()) {
            Some(root) => Some(PluginFolder::above(files, folder, root)),
            None => PluginFolder::at(files, folder).enclosing(files),
        }
    }

    /// The absolute folder `root`, as it is reached from a folder in it.
    pub fn above(files: &dyn Files, folder: &Path, root: &Path) -> PluginFolder {
        let mut path = folder.to_owned();
        for _ in root.components().count()..files.absolute(folder).components().count() {
            if matches!(path.components().next_back(), Some(Component::Normal(_))) {
                path.pop();
            } else {
                path.push("..");
            }
        }
        PluginFolder { path, absolute: root.to_owned(), settings_file: None }
    }

    /// Every plugin folder at or below this one.
    pub fn below(files: &dyn Files, folder: &Path) -> Vec<PluginFolder> {
        Search::of(files, folder).found
    }
}
