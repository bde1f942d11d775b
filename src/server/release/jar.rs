//! The plugin's jar, which decides what the next start runs.

use std::io::{BufReader, Read};
use std::path::Path;

use super::{Evidence, VersionSource};
use crate::files::Files;
use crate::game::{PluginVersion, Releases};

const MOST_DESCRIPTION_BYTES: u64 = 256 << 10;
/// At the next start, the server puts a jar from this folder in place of the installed one.
const UPDATE_FOLDER: &str = "update";

#[derive(Default)]
pub(super) struct Jars {
    /// From the `plugin.yml` inside.
    pub by_content: Option<Evidence>,
    pub by_name: Option<Evidence>,
}

pub(super) fn installed(files: &dyn Files, plugins: &Path) -> Jars {
    let by_content =
        |names: &[String]| evidence(names, |name| version_inside(files, &plugins.join(name)));
    let names = jar_names(files, plugins);
    if names.is_empty() {
        return Jars::default();
    }
    let waiting: Vec<String> = (jar_names(files, &plugins.join(UPDATE_FOLDER)).iter())
        .map(|name| format!("{UPDATE_FOLDER}/{name}"))
        .collect();
    Jars {
        by_content: by_content(&waiting).or_else(|| by_content(&names)),
        by_name: evidence(&names, version_in_name),
    }
}

fn jar_names(files: &dyn Files, folder: &Path) -> Vec<String> {
    let mut names = files.names_in(folder);
    names.retain(|name| name.ends_with(".jar") && name.to_lowercase().contains("elitemobs"));
    names
}

/// Of several jars the server loads one, and which is up to the file system.
fn evidence(
    names: &[String],
    version_of: impl Fn(&str) -> Option<PluginVersion>,
) -> Option<Evidence> {
    let mut jars: Vec<(PluginVersion, &str)> =
        names.iter().filter_map(|name| Some((version_of(name)?, name.as_str()))).collect();
    jars.sort();
    let releases = Releases { from: Some(jars.first()?.0), to: Some(jars.last()?.0) };
    let names: Vec<&str> = jars.iter().map(|(_, name)| *name).collect();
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
    if value("name:").is_some_and(|name| name != "EliteMobs") {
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
