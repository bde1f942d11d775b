//! What else is installed: other plugins, and the worlds for challenges.

use std::path::{Path, PathBuf};

use super::read_file;
use crate::server::Presence;
use crate::yaml;

pub(super) fn entries(folder: &Path) -> impl Iterator<Item = (String, std::fs::DirEntry)> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry))
}

/// Only a `plugins` folder with its jars can show that FreeMinecraftModels is absent.
pub(super) fn models_plugin(plugin_folder: &Path) -> Presence {
    let beside = plugin_folder.parent().into_iter().flat_map(entries);
    let names: Vec<String> = beside.map(|(name, _)| name.to_lowercase()).collect();
    if names.iter().any(|name| name.starts_with("freeminecraftmodels")) {
        Presence::Installed
    } else if names.iter().any(|name| name.starts_with("elitemobs") && name.ends_with(".jar")) {
        Presence::Absent
    } else {
        Presence::Unknown
    }
}

/// How many enchantment challenges are enabled and have their world.
/// `None` for a copy without `world_blueprints/`, which cannot tell.
pub(in crate::server) fn installed_challenges(plugin_folder: &Path) -> Option<usize> {
    let blueprints =
        Some(plugin_folder.join("world_blueprints")).filter(|folder| folder.is_dir())?;
    let is_installed = |path: PathBuf| {
        let root = yaml::parse(&read_file(&path).ok()?).ok()?.root;
        let is_on = |key: &str| root.get(key).and_then(|entry| entry.node.as_bool()) == Some(true);
        let world = root.get("dungeonConfigFolderName")?.node.as_str()?;
        (is_on("enchantmentChallenge") && is_on("isEnabled") && blueprints.join(world).is_dir())
            .then_some(())
    };
    let packages =
        walkdir::WalkDir::new(plugin_folder.join("content_packages")).into_iter().flatten();
    Some(packages.filter_map(|entry| is_installed(entry.into_path())).count())
}
