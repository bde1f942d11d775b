//! What the server noted about its last start.

use std::path::Path;

use crate::files::Files;
use crate::game::{Minecraft, PluginVersion};

pub(super) const LOG: &str = "logs/latest.log";
/// Paper has moved this file, and leaves the old one behind.
pub(super) const HISTORIES: [&str; 2] = [".paper/version_history.json", "version_history.json"];
/// Plugins are listed at the top of a log, which may grow to gigabytes.
const MOST_BYTES_READ: usize = 1 << 20;

#[derive(Default)]
pub(super) struct LastStart {
    pub plugin: Option<PluginVersion>,
    pub minecraft: Option<(Minecraft, &'static str)>,
}

pub(super) fn last_start(files: &dyn Files, server_folder: &Path) -> LastStart {
    let read = |name| files.read_regular(&server_folder.join(name), MOST_BYTES_READ).ok();
    let log = read(LOG).unwrap_or_default();
    let plugin = ["Enabling EliteMobs v", "Loading server plugin EliteMobs v", " EliteMobs ("]
        .iter()
        .find_map(|phrase| numbers_after(&log, phrase).find_map(|number| number.parse().ok()));
    let logged = numbers_after(&log, "Starting minecraft server version ")
        .find_map(Minecraft::reported)
        .map(|version| (version, LOG));
    let in_history = |name| Some((current_in_history(&read(name)?)?, name));
    let minecraft = logged.or_else(|| HISTORIES.into_iter().find_map(in_history));
    LastStart { plugin, minecraft }
}

/// The digits and dots after each place where the server, and not a player, wrote the phrase.
fn numbers_after<'a>(log: &'a [u8], phrase: &'a str) -> impl Iterator<Item = &'a str> {
    const LONGEST_LINE_START: usize = 200;
    memchr::memmem::find_iter(log, phrase).filter_map(move |at| {
        let before = &log[at.saturating_sub(LONGEST_LINE_START)..at];
        let line_start = before.rsplit(|byte| matches!(byte, b'\n' | b'\r')).next()?;
        let has = |sign: &str| memchr::memmem::find(line_start, sign.as_bytes()).is_some();
        if ["<", "Chat Thread", "issued server command"].into_iter().any(has) {
            return None;
        }
        let rest = &log[at + phrase.len()..];
        // A number that the end of the text cuts short would be another release.
        let end = rest.iter().position(|byte| !byte.is_ascii_digit() && *byte != b'.');
        let end = end.or((log.len() < MOST_BYTES_READ).then_some(rest.len()))?;
        str::from_utf8(&rest[..end]).ok()
    })
}

/// Paper writes `"currentVersion": "… (MC: 1.21.11)"`.
fn current_in_history(json: &[u8]) -> Option<Minecraft> {
    let history: serde_json::Value = serde_json::from_slice(json).ok()?;
    let (_, version) = history["currentVersion"].as_str()?.rsplit_once("(MC: ")?;
    Minecraft::reported(version.split([')', ' ']).next()?)
}
