//! Versions of the plugin and of the game.

use std::fmt;
use std::str::FromStr;

use super::Behaviour;

/// A line of EliteMobs releases that read item files alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Era {
    /// Up to 10.8: marker enchantments make an item a book, ticket, scroll or scrap.
    Markers,
    /// 10.9: a `consumable` section, and namespaced custom enchantments.
    #[default]
    Consumables,
    /// The unreleased line in which scrap is retired and repairs cost coins.
    ScrapRetired,
}

impl Era {
    pub(crate) const ALL: [Era; 3] = [Era::Markers, Era::Consumables, Era::ScrapRetired];

    /// Whether the releases of this era have a behaviour, which must begin and end with an era.
    pub(crate) fn does(self, behaviour: Behaviour) -> bool {
        let starts_era = |at| at == PluginVersion::CURRENT || at == PluginVersion::NEXT;
        debug_assert!([behaviour.since, behaviour.until].into_iter().flatten().all(starts_era));
        behaviour.holds_in(match self {
            Era::Markers => PluginVersion::LAST_WITH_MARKERS,
            Era::Consumables => PluginVersion::CURRENT,
            Era::ScrapRetired => PluginVersion::NEXT,
        })
    }

    /// Whether marker enchantments give items their roles. Other differences are behaviours.
    pub(crate) fn uses_markers(self) -> bool {
        self == Era::Markers
    }

    pub(crate) fn has_scrap(self) -> bool {
        self != Era::ScrapRetired
    }

    /// Whether a table's `eras` cell lists this era.
    pub(super) fn is_listed_in(self, cell: &str) -> bool {
        cell.contains(match self {
            Era::Markers => 'A',
            Era::Consumables => 'B',
            Era::ScrapRetired => 'C',
        })
    }
}

/// The last release of a line, where its number is not known.
const LAST: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Number([u32; 3]);

impl Number {
    fn parse(text: &str) -> Option<Number> {
        let text = text.trim().trim_start_matches(['v', 'V']);
        let parts: Vec<&str> = text.split('-').next()?.trim_end_matches(".x").split('.').collect();
        let mut numbers = [0; 3];
        for (number, part) in numbers.iter_mut().zip(&parts) {
            *number = part.parse().ok()?;
        }
        (2..=3).contains(&parts.len()).then_some(Number(numbers))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [major, minor, LAST] => write!(f, "{major}.{minor}.x"),
            [major, minor, 0] => write!(f, "{major}.{minor}"),
            [major, minor, patch] => write!(f, "{major}.{minor}.{patch}"),
        }
    }
}

/// A release of EliteMobs. Parse it from `10.7.2`, or from `next` for the unreleased line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PluginVersion(Number);

impl PluginVersion {
    /// The oldest release that we know.
    pub(crate) const OLDEST: PluginVersion = PluginVersion(Number([8, 3, 0]));
    /// Stands for every older release where only the format is known.
    pub(crate) const LAST_WITH_MARKERS: PluginVersion = PluginVersion(Number([10, 8, 0]));
    /// Stands for the server of a pack whose items are in the older format.
    pub(crate) const FOR_OLDER_PACKS: PluginVersion = PluginVersion(Number([10, 7, 2]));
    pub(crate) const CURRENT: PluginVersion = PluginVersion(Number([10, 9, 0]));
    pub(crate) const NEXT: PluginVersion = PluginVersion(Number([u32::MAX; 3]));

    pub(crate) const fn new(major: u32, minor: u32, patch: u32) -> PluginVersion {
        PluginVersion(Number([major, minor, patch]))
    }

    /// Whether it came after the last line of releases that we model.
    pub(crate) fn is_newer_than_known(self) -> bool {
        self != PluginVersion::NEXT && self.0.0[..2] > PluginVersion::CURRENT.0.0[..2]
    }

    /// The release that we model in its place, if it lies outside those that we know.
    pub(crate) fn nearest_known(self) -> Option<PluginVersion> {
        if self.is_newer_than_known() {
            Some(PluginVersion::CURRENT)
        } else {
            (self < PluginVersion::OLDEST).then_some(PluginVersion::OLDEST)
        }
    }

    /// For scripts that compare numbers: the unknown last release of a line is number 99.
    pub(crate) fn in_digits(self) -> String {
        match self.0.0 {
            [major, minor, LAST] if self != PluginVersion::NEXT => format!("{major}.{minor}.99"),
            _ => self.to_string(),
        }
    }

    /// The last release before this one.
    pub(crate) const fn previous(self) -> PluginVersion {
        PluginVersion(Number(match self.0.0 {
            [9, 0, 0] => [8, 7, LAST],
            [10, 0, 0] => [9, 6, 3],
            [10, 6, 0] => [10, 5, 0],
            [10, 9, 0] => [10, 8, 1],
            [LAST, ..] => [10, 9, LAST],
            [major, 0, 0] => [major.saturating_sub(1), LAST, LAST],
            [major, minor, 0] => [major, minor - 1, LAST],
            [major, minor, patch] => [major, minor, patch - 1],
        }))
    }

    /// The line of releases that it belongs to.
    pub fn era(self) -> Era {
        match self {
            PluginVersion::NEXT => Era::ScrapRetired,
            _ if self < PluginVersion::CURRENT => Era::Markers,
            _ => Era::Consumables,
        }
    }
}

impl FromStr for PluginVersion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("next") {
            return Ok(PluginVersion::NEXT);
        }
        let release = Number::parse(text);
        if release.is_some_and(|Number([major, ..])| major == 1) {
            return Err("that is a version of Minecraft; the plugin's looks like 10.7.2 or 10.9");
        }
        release.map(PluginVersion).ok_or("expected a release such as 10.7.2 or 10.9, or `next`")
    }
}

impl fmt::Display for PluginVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == PluginVersion::NEXT { f.write_str("next") } else { self.0.fmt(f) }
    }
}

/// A release of Minecraft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Minecraft(Number);

impl Minecraft {
    pub const OLDEST: Minecraft = Minecraft(Number([1, 20, 0]));
    pub const NEWEST: Minecraft = Minecraft(Number([26, 2, 0]));
    pub const FIRST_WITH_MODERN_NAMES: Minecraft = Minecraft(Number([1, 20, 3]));
    pub const FIRST_WITH_SPEARS: Minecraft = Minecraft(Number([1, 21, 11]));

    pub const fn new(major: u32, minor: u32, patch: u32) -> Minecraft {
        Minecraft(Number([major, minor, patch]))
    }

    /// As a server names itself, which may be older than what a user can choose.
    pub fn reported(text: &str) -> Option<Minecraft> {
        Number::parse(text).map(Minecraft)
    }

    /// Whether this release may have names that our tables lack.
    pub fn is_newer_than_tables(self) -> bool {
        self.0.0[..2] > Minecraft::NEWEST.0.0[..2]
    }

    /// A table's `since` or `until` cell.
    pub(super) fn from_cell(cell: &str) -> Option<Minecraft> {
        if cell.is_empty() { None } else { Number::parse(cell).map(Minecraft) }
    }
}

impl FromStr for Minecraft {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match Number::parse(text).map(Minecraft) {
            Some(version) if version >= Minecraft::OLDEST => Ok(version),
            Some(_) => Err("em-items knows the names of Minecraft 1.20 and later"),
            None => Err("expected a release such as 1.21.4 or 26.1"),
        }
    }
}

impl fmt::Display for Minecraft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
