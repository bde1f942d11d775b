//! The content files that the plugin writes itself. Their names are valid without a file.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Kind;
use crate::game::table::rows;
use crate::game::{Behaviour, Release, built_in};

/// By folder and name. A power has its `.yml` name, which its `.lua` file answers to.
static WRITTEN: LazyLock<FxHashMap<(&str, &str), Behaviour>> = LazyLock::new(|| {
    let row = |[folder, name, since, until]: [&'static str; 4]| {
        ((folder, name), Behaviour { since: since.parse().ok(), until: until.parse().ok() })
    };
    rows(include_str!("../tables/built-in-content.tsv")).map(row).collect()
});

impl Kind {
    /// The releases that write a content file of this name.
    pub fn written_by(self, file_name: &str) -> Option<Behaviour> {
        WRITTEN.get(&(self.path(), file_name)).copied()
    }

    /// Whether a release writes a content file of this name when it is absent.
    pub fn writes(self, file_name: &str, release: &Release) -> bool {
        self.written_by(file_name).is_some_and(|written| release.does(written))
    }

    /// Whether any release writes a file of this name, in any case.
    pub fn ever_writes(self, file_name: &str) -> bool {
        match self {
            Kind::Item => built_in::named_like(file_name).is_some(),
            _ => self.written_by(&file_name.to_ascii_lowercase()).is_some(),
        }
    }
}

/// Each name with its kind and the releases that write it.
pub fn all_written() -> impl Iterator<Item = (Kind, &'static str, Behaviour)> {
    WRITTEN.iter().filter_map(|(&(folder, name), &written)| {
        Some((Kind::folders().find(|kind| kind.path() == folder)?, name, written))
    })
}
