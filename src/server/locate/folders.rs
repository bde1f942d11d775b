//! Recognises EliteMobs folders, above a path and below it.

use std::path::{Component, Path, PathBuf};

use super::place::SECTIONS;
use crate::game::keys::SettingsFile;

/// Any one of these makes a folder the plugin's.
const SURE_SIGNS: [&str; 9] = [
    "customitems",
    "custombosses",
    "customquests",
    "customarenas",
    "customtreasurechests",
    "content_packages",
    "SpecialItemSystems.yml",
    "ItemSettings.yml",
    "menus/scrapper_menu.yml",
];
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

/// The path with `/`, and without a leading `./`.
pub fn shown(path: &Path) -> String {
    let text = path.strip_prefix(".").unwrap_or(path).to_string_lossy();
    match text.as_ref() {
        "" => ".".to_owned(),
        _ if cfg!(windows) => text.replace('\\', "/"),
        _ => text.into_owned(),
    }
}

/// The absolute path with `..` resolved and links left alone.
pub fn absolute(path: &Path) -> PathBuf {
    let path = std::path::absolute(or_here(path)).unwrap_or_else(|_| path.to_owned());
    let mut result = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => drop(result.pop()),
            other => result.push(other),
        }
    }
    result
}

/// The empty path, which is the parent of a bare file name, as `.`.
pub(super) fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

pub(super) fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

/// Hidden folders, worlds and bulk data.
pub(super) fn is_never_searched(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || NEVER_SEARCHED.contains(&name.as_ref())
        || folder.join("level.dat").exists()
}

fn has_any(folder: &Path, signs: &[&str]) -> bool {
    signs.iter().any(|sign| folder.join(sign).exists())
}

fn is_plugin_folder(absolute: &Path) -> bool {
    has_any(absolute, &SURE_SIGNS)
        || (is_named(absolute, "EliteMobs") && has_any(absolute, &WEAK_SIGNS))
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
    pub(super) fn at(path: &Path) -> PluginFolder {
        PluginFolder { path: path.to_owned(), absolute: absolute(path), settings_file: None }
    }

    /// The folder that `--server` names, directly or by its settings file.
    pub fn named(path: &Path) -> Result<PluginFolder, String> {
        let metadata = std::fs::metadata(path)
            .map_err(|error| format!("cannot read {}: {error}", shown(path)))?;
        if metadata.is_file() {
            let parent = PluginFolder::at(path.parent().unwrap_or(Path::new("")));
            return Ok(PluginFolder { settings_file: Some(path.to_owned()), ..parent });
        }
        if let Some(folder) = PluginFolder::around(path) {
            return Ok(folder);
        }
        let is_empty = || path.read_dir().is_ok_and(|mut entries| entries.next().is_none());
        match &PluginFolder::below(path)[..] {
            [only] => Ok(only.clone()),
            [] if has_any(path, &WEAK_SIGNS) || is_empty() => Ok(PluginFolder::at(path)),
            [] => Err(format!(
                "{} is not an EliteMobs folder: it has no {} and no customitems",
                shown(path),
                SettingsFile::SpecialItems.path()
            )),
            [first, ..] => Err(format!(
                "{} holds several EliteMobs folders; name one, such as {}",
                shown(path),
                shown(&first.path)
            )),
        }
    }

    /// The folder that the working directory lies in, or the one at `plugins/EliteMobs` below it.
    pub fn here() -> Option<PluginFolder> {
        let below = ["plugins/EliteMobs", "EliteMobs"]
            .map(Path::new)
            .into_iter()
            .find(|path| is_plugin_folder(path));
        PluginFolder::around(Path::new("")).or_else(|| below.map(PluginFolder::at))
    }

    /// The plugin folder that this folder is, or holds.
    pub fn within(folder: &Path) -> Option<PluginFolder> {
        PluginFolder::below(folder).into_iter().next()
    }

    /// The plugin folder that this folder is, or lies in.
    pub fn around(folder: &Path) -> Option<PluginFolder> {
        let own = absolute(folder);
        // A stray `customitems` further up must not claim unrelated folders beside it.
        let claims = |root: &&Path| {
            let first = own.strip_prefix(root).ok().and_then(|rest| rest.iter().next());
            let is_section = first.is_none_or(|first| {
                SECTIONS
                    .iter()
                    .map(|(name, _)| name)
                    .chain(&OTHER_SECTIONS)
                    .any(|name| first == *name)
            });
            (is_section || is_named(root, "EliteMobs")) && is_plugin_folder(root)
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
    pub(super) fn below(folder: &Path) -> Vec<PluginFolder> {
        if is_plugin_folder(&absolute(folder)) {
            let inner = folder.join("plugins/EliteMobs");
            let inner = is_plugin_folder(&inner).then(|| PluginFolder::at(&inner));
            return std::iter::once(PluginFolder::at(folder)).chain(inner).collect();
        }
        let entries: Vec<_> = or_here(folder).read_dir().into_iter().flatten().flatten().collect();
        let holds_plugins = is_named(&absolute(folder), "plugins")
            || (folder.join("EliteMobs").is_dir()
                && entries.iter().any(|e| e.path().extension().is_some_and(|x| x == "jar")));
        let mut children: Vec<PathBuf> = (entries.iter())
            .map(|entry| (folder.join(entry.file_name()), entry.file_type()))
            .filter(|(path, file_type)| match file_type {
                // Following any other link could loop, or leave the repository.
                Ok(own) if own.is_symlink() => {
                    is_named(path, "EliteMobs") && is_plugin_folder(path)
                        || (is_named(path, "plugins")
                            && !holds_plugins
                            && is_plugin_folder(&path.join("EliteMobs")))
                }
                Ok(own) => own.is_dir() && !is_never_searched(path),
                Err(_) => false,
            })
            .map(|(path, _)| path)
            .filter(|path| !holds_plugins || is_named(path, "EliteMobs"))
            .collect();
        children.sort();
        children.iter().flat_map(|child| PluginFolder::below(child)).collect()
    }
}
