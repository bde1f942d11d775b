//! Which server and which release a result rests on.

use crate::files::shown;
use crate::server::Setup;
use crate::server::release::VersionSource;

pub const LOOKS_MIGRATED: &str =
    "This folder looks migrated. Until 10.9 has started once, add `--elitemobs 10.9`.";

/// Which version of the plugin is assumed, and why.
pub fn version_line(setup: &Setup) -> String {
    let qualifier = match setup.version_source {
        _ if !setup.era().has_scrap() => ", the unreleased line without scrap",
        VersionSource::Enchantments | VersionSource::BuiltInItems if setup.era().uses_markers() => {
            " or older"
        }
        _ => "",
    };
    format!("EliteMobs {}{qualifier} ({})", setup.version, setup.version_source)
}

/// Where the settings come from, and the version.
pub(super) fn setup_lines(setup: &Setup) -> [String; 2] {
    let source = match setup.settings_from.as_deref().map(shown).as_deref() {
        None => "The plugin's default settings".to_owned(),
        Some(".") => "Settings from the current folder".to_owned(),
        Some(path) => format!("Settings from {path}"),
    };
    let changes = if setup.options.overrides.is_empty() { "" } else { ", changed by --set" };
    [format!("{source}{changes}."), format!("{}.", version_line(setup))]
}
