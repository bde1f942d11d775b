//! Files that are checked and never changed, because the plugin may not read them.

use std::fmt;
use std::path::PathBuf;

use super::Project;
use crate::files::Changes;
use crate::game::kinds::item::STARTUP_SCAN;
use crate::lint::{Finding, Severity};
use crate::server::locate::Recognition;
use crate::server::{Kind, Place, Server};

#[derive(Clone, Copy)]
pub enum Protection {
    Unknown,
    BehindLink,
}

impl fmt::Display for Protection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Protection::Unknown => "it is not a file that EliteMobs is known to read",
            Protection::BehindLink => {
                "it lies behind a link that leads out of the folder, and this release of EliteMobs follows none"
            }
        })
    }
}

impl Project<'_> {
    fn is_behind_link(&self, place: &Place) -> bool {
        let Some(request) = &self.request else { return false };
        let was_named =
            request.is_loose && request.targets.values().any(|path| *path == place.path);
        let root = self.files.real_path(&request.folder.path);
        !was_named && place.import.is_none() && !self.files.real_path(&place.path).starts_with(root)
    }

    fn protection(&self, server: &Server, place: &Place, has_links: bool) -> Option<Protection> {
        if matches!(place.standing, Recognition::Unknown) {
            return Some(Protection::Unknown);
        }
        let is_unread = has_links && place.kind == Kind::Item && server.era().does(STARTUP_SCAN);
        (is_unread && self.is_behind_link(place)).then_some(Protection::BehindLink)
    }

    pub(super) fn has_links(&self) -> bool {
        self.listing.places.iter().any(|place| place.is_link)
    }

    /// Takes the edits to such files out of the changes, and returns each with the reason.
    pub fn spare_protected(&self, changes: &mut Changes) -> Vec<(PathBuf, Protection)> {
        let may_be = |place: &Place| {
            place.is_link || place.is_loose || matches!(place.standing, Recognition::Unknown)
        };
        if changes.is_empty() || !self.listing.places.iter().any(may_be) {
            return Vec::new();
        }
        let (server, has_links) = (self.load(), self.has_links());
        let places = server.selected().map(|file| &file.place);
        let changed = places.filter(|place| changes.contains_key(&place.path));
        let spared: Vec<(PathBuf, Protection)> = changed
            .filter_map(|place| {
                Some((place.path.clone(), self.protection(&server, place, has_links)?))
            })
            .collect();
        for (path, _) in &spared {
            changes.remove(path);
        }
        spared
    }

    /// Offers no fix for such a file, and claims no more about it than is known.
    pub(super) fn soften_protected(
        &self,
        server: &Server,
        has_links: bool,
        findings: &mut [Finding],
    ) {
        for finding in findings {
            let Some(why) = self.protection(server, &finding.file.place, has_links) else {
                continue;
            };
            finding.draft.fix = None;
            if matches!(why, Protection::Unknown) && finding.file.syntax_error().is_some() {
                finding.severity = finding.severity.min(Severity::Warning);
                finding.draft.effect =
                    "This is not a file that em-items knows. If EliteMobs reads it, it cannot load it.".into();
            }
        }
    }
}
