//! Tells the plugin's version from what the server generated.

use std::fmt;
use std::path::Path;

use super::locate::{Listing, has_top_level, read_file};
use crate::files::Files;
use crate::game::{PluginVersion, built_in};

/// Why we take a server to run a certain version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VersionSource {
    Flag,
    Configuration,
    Jar(String),
    Enchantments,
    BuiltInItems,
    Default,
}

impl fmt::Display for VersionSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            VersionSource::Flag => f.write_str("from --elitemobs"),
            VersionSource::Configuration => f.write_str("from the configuration file"),
            VersionSource::Jar(name) => write!(f, "from {name}"),
            VersionSource::Enchantments => f.write_str("from the files in enchantments/"),
            VersionSource::BuiltInItems => f.write_str("from the built-in item files"),
            VersionSource::Default => f.write_str("assumed; set it with --elitemobs"),
        }
    }
}

/// `EliteMobs-10.7.2.jar`, but not an add-on such as `EliteMobsExtras-1.0.jar`.
fn from_jar(files: &dyn Files, plugin_folder: &Path) -> Option<(PluginVersion, VersionSource)> {
    let version_in = |name: &str| {
        let lower = name.to_lowercase();
        let rest = lower
            .strip_prefix("elitemobs")?
            .strip_suffix(".jar")?
            .trim_start_matches(['-', '_', ' ', '.', 'v']);
        let number = rest.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
        number.trim_end_matches('.').parse::<PluginVersion>().ok()
    };
    let jars = files
        .names_in(plugin_folder.parent()?)
        .into_iter()
        .filter_map(|name| Some((version_in(&name)?, name)));
    jars.max().map(|(version, name)| (version, VersionSource::Jar(name)))
}

fn from_enchantments(files: &dyn Files, plugin_folder: &Path) -> Option<PluginVersion> {
    let mut is_older = false;
    for path in files.files_below(&plugin_folder.join("enchantments")) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        // Only a custom definition has a script, and one old file is proof enough.
        if is_older && crate::game::enchantments::native(name.trim_end_matches(".yml")).is_some() {
            continue;
        }
        is_older |= name == "damage_all.yml";
        if !name.ends_with(".yml") && !name.ends_with(".yaml") {
            continue;
        }
        let Ok(source) = read_file(files, &path) else {
            continue;
        };
        if has_top_level(source.text(), "script:") {
            return Some(PluginVersion::CURRENT);
        }
        is_older |= has_top_level(source.text(), "maxLevelV2:");
    }
    is_older.then_some(PluginVersion::LAST_WITH_MARKERS)
}

/// The built-in files that 10.9 rewrote vote, so that one stale copy does not decide.
fn from_built_in_items(files: &dyn Files, items_folder: &Path) -> Option<PluginVersion> {
    let (mut older, mut newer) = (0, 0);
    for own in built_in::all() {
        let Some(entry) = own.archived_if_entry else { continue };
        let Ok(source) = read_file(files, &items_folder.join(own.file)) else { continue };
        let lines = source.text().lines().filter(|line| !line.trim_start().starts_with('#'));
        let text = lines.collect::<Vec<_>>().join("\n").to_lowercase();
        if ["consumable:", "elitemobs:"].iter().any(|sign| text.contains(sign)) {
            newer += 1;
        } else if text.contains(&format!("{entry},")) {
            older += 1;
        } else if text.contains("material: enchanted_book") {
            newer += 1;
        }
    }
    (older + newer > 0).then_some(if older > newer {
        PluginVersion::LAST_WITH_MARKERS
    } else {
        PluginVersion::CURRENT
    })
}

impl Listing {
    /// From what the server generated, never from an admin's own items.
    pub fn detect_version(&self, files: &dyn Files) -> (PluginVersion, VersionSource) {
        let folder = self.plugin_folder.as_deref();
        (folder.and_then(|folder| from_jar(files, folder)))
            .or_else(|| Some((from_enchantments(files, folder?)?, VersionSource::Enchantments)))
            .or_else(|| {
                Some((
                    from_built_in_items(files, self.items_folder.as_ref()?)?,
                    VersionSource::BuiltInItems,
                ))
            })
            .unwrap_or((PluginVersion::CURRENT, VersionSource::Default))
    }
}
