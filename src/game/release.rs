//! The releases that a server may be running, and the one that is being modelled.

use std::cell::RefCell;
use std::fmt;

use super::{Behaviour, PluginVersion};

/// Both ends are included, and an end that is not known is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Releases {
    pub from: Option<PluginVersion>,
    pub to: Option<PluginVersion>,
}

impl Releases {
    /// Those that read the item format from before 10.9.
    pub const WITH_MARKERS: Releases =
        Releases { from: None, to: Some(PluginVersion::CURRENT.previous()) };
    pub const WITH_CONSUMABLES: Releases =
        Releases { from: Some(PluginVersion::CURRENT), to: None };

    pub fn exactly(version: PluginVersion) -> Releases {
        Releases { from: Some(version), to: Some(version) }
    }

    /// The one that stands for the range: the newest that we know well.
    pub fn modelled(self) -> PluginVersion {
        let newest = match self.to {
            to if to == Releases::WITH_MARKERS.to => PluginVersion::LAST_WITH_MARKERS,
            to => to.unwrap_or(PluginVersion::CURRENT),
        };
        self.from.map_or(newest, |from| from.max(newest))
    }

    /// Whether it holds more than one release that we can tell apart.
    pub fn has_several(self) -> bool {
        self.is_split_by(self.modelled())
    }

    pub fn contains(self, version: PluginVersion) -> bool {
        self.overlaps(Releases::exactly(version))
    }

    /// The stretches between these turning points, which are in order, oldest first.
    pub fn split_at(self, points: &[PluginVersion]) -> Vec<Releases> {
        let starts = std::iter::once(self.from).chain(points.iter().copied().map(Some));
        let ends = points.iter().map(|point| Some(point.previous())).chain([self.to]);
        // A release that we have not heard of may lie past the last one that we know.
        let stretch = |(from, to): (Option<PluginVersion>, Option<PluginVersion>)| Releases {
            from,
            to: to.map(|to| from.map_or(to, |from| from.max(to))),
        };
        starts.zip(ends).map(stretch).collect()
    }

    pub fn overlaps(self, other: Releases) -> bool {
        let ends_before = |first: Releases, second: Releases| {
            first.to.zip(second.from).is_some_and(|(to, from)| to < from)
        };
        !ends_before(self, other) && !ends_before(other, self)
    }

    /// Whether the range has releases before this one, and also this one or later ones.
    fn is_split_by(self, first: PluginVersion) -> bool {
        self.from.is_none_or(|from| from < first)
            && first <= self.to.unwrap_or(PluginVersion::CURRENT)
    }

    fn turning_points(self, behaviour: Behaviour) -> impl Iterator<Item = PluginVersion> {
        [behaviour.since, behaviour.until]
            .into_iter()
            .flatten()
            .filter(move |&at| self.is_split_by(at))
    }

    /// Whether some release in the range has it.
    pub fn any(self, behaviour: Behaviour) -> bool {
        self.turning_points(behaviour).next().is_some() || self.all(behaviour)
    }

    /// Whether every release in the range has it.
    pub fn all(self, behaviour: Behaviour) -> bool {
        let one = self.to.or(self.from).unwrap_or(PluginVersion::CURRENT);
        self.turning_points(behaviour).next().is_none() && behaviour.holds_in(one)
    }
}

impl fmt::Display for Releases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_range(f, self.from, self.to, "of any release")
    }
}

/// Words a range of versions. `unbounded` stands for one with neither end.
pub(super) fn write_range<V: fmt::Display + PartialEq>(
    f: &mut fmt::Formatter<'_>,
    from: Option<V>,
    to: Option<V>,
    unbounded: &str,
) -> fmt::Result {
    match (from, to) {
        (Some(from), Some(to)) if from == to => from.fmt(f),
        (Some(from), Some(to)) => write!(f, "{from} to {to}"),
        (Some(from), None) => write!(f, "{from} or later"),
        (None, Some(to)) => write!(f, "{to} or older"),
        (None, None) => f.write_str(unbounded),
    }
}

/// One release of a range. It remembers the questions that others in the range answer differently.
#[derive(Clone, Debug)]
pub struct Release {
    pub version: PluginVersion,
    range: Releases,
    turning_points: RefCell<Vec<PluginVersion>>,
}

impl Release {
    pub fn new(version: PluginVersion, range: Releases) -> Release {
        Release { version, range, turning_points: RefCell::default() }
    }

    /// Whether this release has a behaviour. It remembers where others in the range differ.
    pub fn does(&self, behaviour: Behaviour) -> bool {
        // Most keys are read by every release.
        if behaviour.since.is_none() && behaviour.until.is_none() {
            return true;
        }
        self.depend_on(behaviour);
        behaviour.holds_in(self.version)
    }

    /// Whether some release of the range has a behaviour. The answer is the same for all of them.
    pub fn may(&self, behaviour: Behaviour) -> bool {
        self.range.any(behaviour)
    }

    /// Remembers that the result changes with the [`Era`](super::Era), if the range has two.
    pub fn depend_on_era(&self) {
        self.depend_on(Behaviour { since: Some(PluginVersion::CURRENT), until: None });
    }

    fn depend_on(&self, behaviour: Behaviour) {
        for point in self.range.turning_points(behaviour) {
            let mut points = self.turning_points.borrow_mut();
            if !points.contains(&point) {
                points.push(point);
            }
        }
    }

    /// The releases of the range with which an answer so far changes.
    pub fn into_turning_points(self) -> Vec<PluginVersion> {
        self.turning_points.into_inner()
    }
}
