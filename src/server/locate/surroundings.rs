//! What else is installed: other plugins, and the worlds for challenges.

use std::path::{Path, PathBuf};

use super::read_file;
use super::signs::{PLUGIN_NAME, is_named};
use crate::files::{Files, folder_of};
use crate::server::Presence;
use crate::yaml;

/// Only a `plugins` folder with its jars can show that FreeMinecraftModels is absent.
pub(super) fn models_plugin(files: &dyn Files, plugin_folder: &Path) -> Presence {
    if !is_named(plugin_folder, PLUGIN_NAME) {
        return Presence::Unknown;
    }
    let beside = files.names_in(folder_of(plugin_folder));
    let names: Vec<String> = beside.iter().map(|name| name.to_lowercase()).collect();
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
pub fn installed_challenges(files: &dyn Files, plugin_folder: &Path) -> Option<usize> {
    let blueprints =
        Some(plugin_folder.join("world_blueprints")).filter(|folder| files.is_folder(folder))?;
    let is_installed = |path: PathBuf| {
        let root = yaml::parse(&read_file(files, &path).ok()?).ok()?.root;
        let is_on = |key: &str| root.get(key).and_then(|entry| entry.node.as_bool()) == Some(true);
        let world = root.get("dungeonConfigFolderName")?.node.as_str()?;
        (is_on("enchantmentChallenge")
            && is_on("isEnabled")
            && files.is_folder(&blueprints.join(world)))
        .then_some(())
    };
    Some(
        files.files_below(&plugin_folder.join("content_packages")).filter_map(is_installed).count(),
    )
}
