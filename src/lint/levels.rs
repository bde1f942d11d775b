//! The levels that a user's configuration gives to rules.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use glob::{MatchOptions, Pattern};

use super::{Rule, Severity};
use crate::files::{absolute, display_path};
use crate::server::Place;

pub const CONFIG_FILE: &str = ".em-items.yml";

/// Where the patterns of a configuration count from.
#[derive(Clone, Debug, Default)]
pub struct PatternBase {
    /// The absolute paths of the current folder, and of the configuration's.
    pub here: PathBuf,
    pub folder: PathBuf,
    /// As the system does that holds the configuration.
    pub ignores_case: bool,
}

impl PatternBase {
    /// A pattern matches a file or a folder above it, counted from the configuration file or from
    /// the EliteMobs folder. Without a slash it matches a name at any depth.
    pub fn matches(&self, pattern: &Pattern, place: &Place) -> bool {
        let options = MatchOptions {
            require_literal_separator: true,
            case_sensitive: !self.ignores_case,
            ..MatchOptions::new()
        };
        // Brackets in a real name, such as `[1.21] pack`, are no pattern.
        let fits = |name: String| name == pattern.as_str() || pattern.matches_with(&name, options);
        let full = absolute(&self.here, &place.path);
        let paths = [full.strip_prefix(&self.folder).ok(), Some(Path::new(&place.inner))];
        paths.into_iter().flatten().flat_map(Path::ancestors).any(|path| {
            let name = Path::new(path.file_name().unwrap_or_default());
            !name.as_os_str().is_empty() && [path, name].iter().any(|part| fits(display_path(part)))
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Levels {
    pub base: PatternBase,
    /// `None` is off.
    pub by_rule: Vec<(&'static str, Option<Severity>)>,
    pub ignores: Vec<(Pattern, Vec<&'static str>)>,
}

impl Levels {
    /// Each rule at its own level.
    pub fn unchanged() -> &'static Levels {
        static UNCHANGED: LazyLock<Levels> = LazyLock::new(Levels::default);
        &UNCHANGED
    }

    /// The level of a finding, or `None` if it is off. What a rule itself lowers to a note stays one.
    pub(super) fn of(&self, rule: &Rule, found: Severity, place: &Place) -> Option<Severity> {
        let is_ignored = |(pattern, names): &(Pattern, Vec<&str>)| {
            names.contains(&rule.name) && self.base.matches(pattern, place)
        };
        if self.ignores.iter().any(is_ignored) {
            return None;
        }
        let set = self.by_rule.iter().find(|(name, _)| *name == rule.name);
        let set = set.map_or(Some(found), |(_, level)| *level)?;
        Some(if found == Severity::Note && rule.level != Severity::Note { found } else { set })
    }
}
