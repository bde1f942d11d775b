//! The content files that the plugin writes itself. Their names are valid without a file.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Kind;
use crate::game::table::rows;
use crate::game::{Behaviour, Release, built_in};

/// By kind and name. A power has its `.yml` name, which its `.lua` file answers to.
static WRITTEN: LazyLock<Vec<FxHashMap<&str, Behaviour>>> = LazyLock::new(|| {
    let mut by_kind = vec![FxHashMap::default(); Kind::ALL.len() + 1];
    for [folder, name, since, until] in rows(include_str!("../tables/built-in-content.tsv")) {
        let release = |text: &str| Some(text).filter(|text| text.contains('.'))?.parse().ok();
        let written = Behaviour { since: release(since), until: release(until) };
        if let Some(kind) = Kind::folders().find(|kind| kind.path() == folder) {
            by_kind[kind as usize].insert(name, written);
        }
    }
    by_kind
});

impl Kind {
    /// The name of each content file that some release writes, with those releases.
    pub fn written(self) -> &'static FxHashMap<&'static str, Behaviour> {
        &WRITTEN[self as usize]
    }

    /// The releases that write a content file of this name.
    pub fn written_by(self, file_name: &str) -> Option<Behaviour> {
        self.written().get(file_name).copied()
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
