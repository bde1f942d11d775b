//! One thing that is different in the game.

use serde_json::Value;

use super::Asset;
use crate::engine::Roll;
use crate::server::loot::DropKey;
use crate::server::{Kind, Place};

/// What an effect is about, from the largest kind to the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    Server,
    Availability,
    Drops,
    Enchantments,
    Odds,
    Values,
    Files,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The EliteMobs folder is there.
    Folder,
    Starts,
    Release,
    /// Of an item, by its name in JSON.
    Status,
    Obtainable,
    /// The values are chances.
    Drop(Box<DropChange>),
    /// So many drops differ, in a list that is shown for another file. The values are the files
    /// that hold the list.
    SharedDrops(usize),
    /// The values are levels.
    Enchantment(String),
    Weight,
    Odds(Measure, Purchase),
    /// By its path through the sections of a file.
    Key(String),
    /// The values are `loads` and `unparseable`.
    File,
    /// The values are digests of the content.
    Asset(Asset),
}

#[derive(Clone, Debug, PartialEq)]
pub struct DropChange {
    pub prize: DropKey,
    /// The least and the most, before and after.
    pub amounts: [Option<(u64, u64)>; 2],
    /// A further roll follows, whose chance is not known.
    pub is_class_loot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// These two are of a whole upgrade from weight 0, and the others of one attempt.
    Survival,
    CoinsPerFinishedItem,
    Price,
    Success,
    Critical,
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Purchase {
    pub weight: u32,
    pub ticket: bool,
    /// Set where the server's range of releases holds both rolls.
    pub roll: Option<Roll>,
}

/// A file that an effect is about. It need not exist.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// As reached from the user's argument.
    pub shown: String,
    /// From the EliteMobs folder.
    pub inner: String,
    pub kind: Kind,
}

impl Site {
    pub(super) fn of(place: &Place) -> Site {
        Site { shown: place.display_path(), inner: place.inner.clone(), kind: place.kind }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub site: Site,
    pub subject: Subject,
    /// Null for what appears, or goes.
    pub before: Value,
    pub after: Value,
    /// Orders the effects of one topic, largest first.
    pub size: f64,
    /// A key or file comes or goes whose default we do not know, so its value may be that default.
    pub may_be_default: bool,
}

impl Effect {
    /// `None` if nothing differs.
    pub(super) fn between(
        site: impl FnOnce() -> Site,
        subject: impl FnOnce() -> Subject,
        [before, after]: [Value; 2],
    ) -> Option<Effect> {
        (before != after).then(|| Effect::new(site(), subject(), [before, after]))
    }

    pub(super) fn new(site: Site, subject: Subject, [before, after]: [Value; 2]) -> Effect {
        let size = match (before.as_f64(), after.as_f64()) {
            (Some(old), Some(new)) if old != new => (new - old).abs() / old.abs().max(new.abs()),
            _ => 0.0,
        };
        Effect { site, subject, before, after, size, may_be_default: false }
    }

    pub(super) fn of_size(self, size: f64) -> Effect {
        Effect { size, ..self }
    }

    pub fn topic(&self) -> Topic {
        match self.subject {
            Subject::Folder | Subject::Starts | Subject::Release => Topic::Server,
            Subject::Status | Subject::Obtainable => Topic::Availability,
            Subject::Drop(_) | Subject::SharedDrops(_) => Topic::Drops,
            Subject::Enchantment(_) | Subject::Weight => Topic::Enchantments,
            Subject::Odds(..) => Topic::Odds,
            Subject::Key(_) => Topic::Values,
            Subject::File | Subject::Asset(_) => Topic::Files,
        }
    }
}

/// Whether two figures differ by more than the order of a sum can explain.
pub(super) fn differ(first: f64, second: f64) -> bool {
    (first - second).abs() > 1e-12 * first.abs().max(second.abs())
}
