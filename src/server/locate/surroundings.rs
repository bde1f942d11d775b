//! Which other plugins are installed.

use std::path::Path;

use super::signs::{PLUGIN_NAME, is_named};
use crate::files::{Files, folder_of};
use crate::server::Presence;

/// Whether FreeMinecraftModels is installed. Only a `plugins` folder with its jars can show that
/// it is absent.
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
