//! The versions of Minecraft that a server may be running.

use std::fmt;

use super::release::write_range;
use super::{Minecraft, PluginVersion, Releases};

/// The first release of the plugin that needs each Minecraft. Earlier ones state no minimum.
const OLDEST_NEEDED: [(PluginVersion, Minecraft); 2] = [
    (PluginVersion::new(9, 0, 0), Minecraft::new(1, 21, 0)),
    (PluginVersion::new(10, 3, 1), Minecraft::new(1, 21, 4)),
];

/// The newest Minecraft of each release's time. The first row stands for all of 8.3 to 8.7.11,
/// since a range that is too wide can only turn an error into a warning.
const NEWEST_OF_ITS_TIME: [(PluginVersion, Minecraft); 13] = [
    (PluginVersion::new(0, 0, 0), Minecraft::new(1, 20, 4)),
    (PluginVersion::new(8, 7, 12), Minecraft::new(1, 20, 6)),
    (PluginVersion::new(9, 0, 0), Minecraft::new(1, 21, 1)),
    (PluginVersion::new(9, 1, 11), Minecraft::new(1, 21, 3)),
    (PluginVersion::new(9, 2, 0), Minecraft::new(1, 21, 4)),
    (PluginVersion::new(9, 4, 0), Minecraft::new(1, 21, 5)),
    (PluginVersion::new(9, 5, 0), Minecraft::new(1, 21, 7)),
    (PluginVersion::new(9, 5, 2), Minecraft::new(1, 21, 8)),
    (PluginVersion::new(9, 5, 5), Minecraft::new(1, 21, 10)),
    (PluginVersion::new(9, 6, 0), Minecraft::new(1, 21, 11)),
    (PluginVersion::new(10, 1, 0), Minecraft::new(26, 1, 0)),
    (PluginVersion::new(10, 6, 0), Minecraft::new(26, 2, 0)),
    (PluginVersion::new(10, 9, 0), Minecraft::NEWEST),
];

/// The versions with which a name came or went.
const NAMES_CHANGED: [Minecraft; 13] = [
    Minecraft::OLDEST,
    Minecraft::new(1, 20, 3),
    Minecraft::new(1, 20, 5),
    Minecraft::new(1, 21, 0),
    Minecraft::new(1, 21, 2),
    Minecraft::new(1, 21, 4),
    Minecraft::new(1, 21, 5),
    Minecraft::new(1, 21, 6),
    Minecraft::new(1, 21, 7),
    Minecraft::new(1, 21, 9),
    Minecraft::new(1, 21, 11),
    Minecraft::new(26, 1, 0),
    Minecraft::new(26, 2, 0),
];

/// A range of Minecraft versions, with both ends included. An end that is not known is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Minecrafts {
    pub from: Option<Minecraft>,
    pub to: Option<Minecraft>,
}

fn row_for(table: &[(PluginVersion, Minecraft)], release: PluginVersion) -> Option<Minecraft> {
    table.iter().rfind(|(since, _)| *since <= release).map(|(_, minecraft)| *minecraft)
}

impl Minecrafts {
    pub fn exactly(version: Minecraft) -> Minecrafts {
        Minecrafts { from: Some(version), to: Some(version) }
    }

    /// The versions that any of these releases of the plugin ran on.
    pub fn of(releases: Releases) -> Minecrafts {
        let newest = releases.modelled();
        Minecrafts {
            from: releases.from.and_then(|oldest| row_for(&OLDEST_NEEDED, oldest)),
            to: row_for(&NEWEST_OF_ITS_TIME, newest).filter(|_| !newest.is_newer_than_known()),
        }
    }

    /// The one that files are loaded for: the newest.
    pub fn modelled(self) -> Minecraft {
        self.to.unwrap_or(Minecraft::NEWEST)
    }

    /// Whether the range may have names that our tables lack.
    pub fn is_newer_than_tables(self) -> bool {
        self.to.is_none_or(Minecraft::is_newer_than_tables)
    }

    /// The version from which on `fails` holds, if an older one of the range is spared.
    pub fn failing_only_from(self, fails: impl Fn(Minecraft) -> bool) -> Option<Minecraft> {
        let oldest = self.from.unwrap_or(Minecraft::OLDEST);
        let mut failing_from = None;
        let later = NAMES_CHANGED.into_iter().filter(|&at| oldest < at && at <= self.modelled());
        for version in later.rev().chain([oldest]) {
            if !fails(version) {
                return failing_from;
            }
            failing_from = Some(version);
        }
        None
    }
}

impl fmt::Display for Minecrafts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_range(f, self.from, self.to, "of any version")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_change_in_the_tables_is_listed() {
        for table in [
            include_str!("tables/minecraft-materials.tsv"),
            include_str!("tables/minecraft-blocks.tsv"),
            include_str!("tables/minecraft-entities.tsv"),
            include_str!("tables/minecraft-particles.tsv"),
        ] {
            let cells = table.lines().skip(1).flat_map(|row| row.split('\t').skip(1).take(2));
            for version in cells.filter_map(Minecraft::from_cell) {
                assert!(NAMES_CHANGED.contains(&version), "{version}");
            }
        }
    }
}
