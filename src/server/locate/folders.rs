//! Recognises EliteMobs folders, above a path and below it.

use std::path::{Component, Path, PathBuf};

use crate::files::{Files, Form, folder_of, shown};
use crate::server::{Kind, pack};

/// Other plugins use these names too.
const WEAK_SIGNS: [&str; 6] = [
    "config.yml",
    "enchantments",
    "potionEffects",
    "menus",
    "enchantment_recovery",
    "EconomySettings.yml",
];
/// The plugin's other folders of configuration.
const OTHER_SECTIONS: [&str; 10] = [
    "menus",
    "content_packages",
    "customevents",
    "customspawns",
    "wormholes",
    "translations",
    "mobproperties",
    "events",
    "schematics",
    "enchantment_recovery",
];
/// Large, and never the place of an EliteMobs folder or of its configuration.
const NEVER_SEARCHED: [&str; 14] = [
    "node_modules",
    "target",
    "libraries",
    "cache",
    "logs",
    "versions",
    "outdated files",
    "world_blueprints",
    "enchantment_recovery",
    "playerdata",
    "region",
    "crash-reports",
    "imports",
    "exports",
];

pub(super) fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

/// Hidden folders, worlds and bulk data.
pub(super) fn is_never_searched(files: &dyn Files, folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || NEVER_SEARCHED.contains(&name.as_ref())
        || files.exists(&folder.join("level.dat"))
}

fn has_any(files: &dyn Files, folder: &Path, signs: &[&str]) -> bool {
    signs.iter().any(|sign| files.exists(&folder.join(sign)))
}

fn is_plugin_folder(files: &dyn Files, absolute: &Path) -> bool {
    let signs = Kind::ALL.iter().filter(|kind| kind.table().is_sign).map(|kind| kind.path());
    signs.chain(["content_packages"]).any(|sign| files.exists(&absolute.join(sign)))
        || (is_named(absolute, "EliteMobs") && has_any(files, absolute, &WEAK_SIGNS))
        || pack::has_waiting_folder(files, absolute)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PluginFolder {
    /// As reached from the user's argument.
    pub path: PathBuf,
    pub absolute: PathBuf,
    /// Takes the place of its `SpecialItemSystems.yml`.
    pub(super) settings_file: Option<PathBuf>,
}

impl PluginFolder {
    pub fn at(files: &dyn Files, path: &Path) -> PluginFolder {
        PluginFolder { path: path.to_owned(), absolute: files.absolute(path), settings_file: None }
    }

    /// The folder that `--server` names, directly or by its settings file.
    pub fn named(files: &dyn Files, path: &Path) -> Result<PluginFolder, String> {
        let entry =
            files.entry(path).map_err(|error| format!("cannot read {}: {error}", shown(path)))?;
        if entry.form == Form::File {
            let parent = PluginFolder::at(files, folder_of(path));
            return Ok(PluginFolder { settings_file: Some(path.to_owned()), ..parent });
        }
        if let Some(folder) = PluginFolder::around(files, path) {
            return Ok(folder);
        }
        let is_empty = || files.list(path).is_ok_and(|entries| entries.is_empty());
        match &PluginFolder::below(files, path)[..] {
            [only] => Ok(only.clone()),
            [] if has_any(files, path, &WEAK_SIGNS) || is_empty() => {
                Ok(PluginFolder::at(files, path))
            }
            [] => Err(format!(
                "{} is not an EliteMobs folder: it has no {} and no customitems",
                shown(path),
                Kind::SpecialItems.path()
            )),
            [first, ..] => Err(format!(
                "{} holds several EliteMobs folders; name one, such as {}",
                shown(path),
                shown(&first.path)
            )),
        }
    }

    /// The folder that the working directory lies in, or the one at `plugins/EliteMobs` below it.
    pub fn here(files: &dyn Files) -> Option<PluginFolder> {
        let below = ["plugins/EliteMobs", "EliteMobs"]
            .map(Path::new)
            .into_iter()
            .find(|path| is_plugin_folder(files, path));
        PluginFolder::around(files, Path::new(""))
            .or_else(|| below.map(|path| PluginFolder::at(files, path)))
    }

    /// The plugin folder that this folder is, or holds.
    pub fn within(files: &dyn Files, folder: &Path) -> Option<PluginFolder> {
        PluginFolder::below(files, folder).into_iter().next()
    }

    /// The plugin folder that this folder is, or lies in.
    pub fn around(files: &dyn Files, folder: &Path) -> Option<PluginFolder> {
        let own = files.absolute(folder);
        // A stray `customitems` further up must not claim unrelated folders beside it.
        let claims = |root: &&Path| {
            let first = own.strip_prefix(root).ok().and_then(|rest| rest.iter().next());
            let is_section = first.is_none_or(|first| {
                Kind::folders().map(Kind::path).chain(OTHER_SECTIONS).any(|name| first == name)
            });
            (is_section || is_named(root, "EliteMobs")) && is_plugin_folder(files, root)
        };
        let candidates: Vec<&Path> = own.ancestors().filter(claims).collect();
        let root =
            candidates.iter().find(|root| is_named(root, "EliteMobs")).or(candidates.first())?;
        let mut path = folder.to_owned();
        for _ in root.components().count()..own.components().count() {
            if matches!(path.components().next_back(), Some(Component::Normal(_))) {
                path.pop();
            } else {
                path.push("..");
            }
        }
        Some(PluginFolder { path, absolute: root.to_path_buf(), settings_file: None })
    }

    /// Every plugin folder at or below this one, without entering worlds or other plugins' data.
    pub fn below(files: &dyn Files, folder: &Path) -> Vec<PluginFolder> {
        if is_plugin_folder(files, &files.absolute(folder)) {
            let inner = folder.join("plugins/EliteMobs");
            let inner = is_plugin_folder(files, &inner).then(|| PluginFolder::at(files, &inner));
            return std::iter::once(PluginFolder::at(files, folder)).chain(inner).collect();
        }
        let entries: Vec<_> = files.list(folder).unwrap_or_default();
        let holds_plugins = is_named(&files.absolute(folder), "plugins")
            || (files.is_folder(&folder.join("EliteMobs"))
                && entries
                    .iter()
                    .any(|(name, _)| Path::new(name).extension().is_some_and(|x| x == "jar")));
        let mut children: Vec<PathBuf> = (entries.iter())
            .map(|(name, entry)| (folder.join(name), entry))
            .filter(|(path, entry)| match entry.is_link {
                // Following any other link could loop, or leave the repository.
                true => {
                    is_named(path, "EliteMobs") && is_plugin_folder(files, path)
                        || (is_named(path, "plugins")
                            && !holds_plugins
                            && is_plugin_folder(files, &path.join("EliteMobs")))
                }
                false => entry.form == Form::Folder && !is_never_searched(files, path),
            })
            .map(|(path, _)| path)
            .filter(|path| !holds_plugins || is_named(path, "EliteMobs"))
            .collect();
        children.sort();
        children.iter().flat_map(|child| PluginFolder::below(files, child)).collect()
    }
}
