//! The plugin's jar, which decides what the next start runs.

use std::io::{BufReader, Read};
use std::path::Path;

use super::log::HISTORIES;
use super::{Evidence, VersionSource};
use crate::files::{Files, folder_of};
use crate::game::{PluginVersion, Releases};
use crate::yaml::{self, Source};

const MOST_DESCRIPTION_BYTES: u64 = 256 << 10;
/// At the next start, the server puts a jar from this folder in place of the installed one.
const UPDATE_FOLDER: &str = "update";
/// It may name another folder for updates.
const BUKKIT_SETTINGS: &str = "bukkit.yml";
const MOST_SETTINGS_BYTES: usize = 256 << 10;
const PAPER_SIGNS: [&str; 3] = ["config/paper-global.yml", "paper.yml", "plugins/.paper-remapped"];

#[derive(Default)]
pub(super) struct Jars {
    /// From the `plugin.yml` inside.
    pub by_content: Option<Evidence>,
    pub by_name: Option<Evidence>,
}

pub(super) fn installed(files: &dyn Files, plugins: &Path) -> Jars {
    let names = jar_names(files, plugins);
    let installed = own_jars(files, plugins, &names);
    let by_name = names.iter().filter_map(|name| Some((version_in_name(name)?, name.clone())));
    let by_name = evidence(by_name.collect());
    if installed.is_empty() && !names.iter().any(|name| is_likely(name)) {
        return Jars::default();
    }
    let server = folder_of(plugins);
    let bukkit = files.read_regular(&server.join(BUKKIT_SETTINGS), MOST_SETTINGS_BYTES).ok();
    // Paper takes an update by the plugin inside it, and Bukkit only by the file's name.
    let is_paper = PAPER_SIGNS.iter().chain(&HISTORIES).any(|at| files.exists(&server.join(at)));
    let needs_same_name = bukkit.is_some() && !is_paper;
    let update = bukkit.and_then(update_folder).unwrap_or_else(|| UPDATE_FOLDER.to_owned());
    let mut waiting = Vec::new();
    // An empty name switches updates off.
    if !update.is_empty() {
        let folder = plugins.join(&update);
        for (version, name) in own_jars(files, &folder, &jar_names(files, &folder)) {
            if !needs_same_name || names.contains(&name) {
                waiting.push((version, format!("{update}/{name}")));
            }
        }
    }
    Jars { by_content: evidence(waiting).or_else(|| evidence(installed)), by_name }
}

/// The folder for updates that `bukkit.yml` names.
fn update_folder(bukkit: Vec<u8>) -> Option<String> {
    let document = yaml::parse(&Source::new(bukkit)).ok()?;
    let settings = document.root.get("settings")?.node.as_map()?;
    Some(settings.get("update-folder")?.node.to_text().into_owned())
}

fn jar_names(files: &dyn Files, folder: &Path) -> Vec<String> {
    let mut names = files.names_in(folder);
    names.retain(|name| name.ends_with(".jar"));
    names
}

fn is_likely(name: &str) -> bool {
    name.to_lowercase().contains("elitemobs")
}

/// The jars that hold EliteMobs. A server has dozens, so others are opened only if no likely one does.
fn own_jars(files: &dyn Files, folder: &Path, names: &[String]) -> Vec<(PluginVersion, String)> {
    let mut jars = Vec::new();
    for likely in [true, false] {
        for name in names.iter().filter(|name| is_likely(name) == likely) {
            if let Some(version) = version_inside(files, &folder.join(name)) {
                jars.push((version, name.clone()));
            }
        }
        if !jars.is_empty() {
            break;
        }
    }
    jars
}

/// Of several jars the server loads one, and which is up to the file system.
fn evidence(mut jars: Vec<(PluginVersion, String)>) -> Option<Evidence> {
    jars.sort();
    let releases = Releases { from: Some(jars.first()?.0), to: Some(jars.last()?.0) };
    let names: Vec<String> = jars.into_iter().map(|(_, name)| name).collect();
    Some(Evidence { releases, source: VersionSource::Jar(names.join(" and ")) })
}

fn version_inside(files: &dyn Files, jar: &Path) -> Option<PluginVersion> {
    let file = files.is_file(jar).then(|| files.open(jar))?.ok()?;
    let mut archive = zip::ZipArchive::new(BufReader::new(file)).ok()?;
    let mut description = String::new();
    let entry = archive.by_name("plugin.yml").ok()?;
    entry.take(MOST_DESCRIPTION_BYTES).read_to_string(&mut description).ok()?;
    // As YAML, an unquoted 10.10 would be the number 10.1.
    let value = |key: &str| {
        let rest = description.lines().find_map(|line| line.strip_prefix(key))?;
        Some(rest.split_whitespace().next()?.trim_matches(['"', '\'']))
    };
    if value("name:") != Some("EliteMobs") {
        return None;
    }
    value("version:")?.parse().ok()
}

/// `EliteMobs-10.7.2.jar`, but not an add-on such as `EliteMobsExtras-1.0.jar`.
fn version_in_name(name: &str) -> Option<PluginVersion> {
    let lower = name.to_lowercase();
    let rest = lower.strip_prefix("elitemobs")?.trim_start_matches(['-', '_', ' ', '.', 'v']);
    let number = rest.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    number.trim_end_matches('.').parse().ok()
}
