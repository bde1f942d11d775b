//! One thing that is different in the game, and its form in JSON.

use serde::{Serialize, Serializer};

use super::Asset;
use crate::engine::Roll;
use crate::server::loot::income::{Prize, Try};
use crate::server::loot::{Difficulty, DropKey, Reward};
use crate::server::{Effective, Kind, Place};

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub site: Site,
    pub subject: Subject,
    /// `Empty` for what appears, or goes.
    pub before: Effective,
    pub after: Effective,
    /// Orders the changes of one topic, largest first.
    pub size: f64,
    /// A key or file comes or goes whose default we do not know, so its value may be that default.
    pub may_be_default: bool,
    /// What players call the file's item, boss or quest, where that stands in a translation.
    pub translated_name: Option<String>,
}

/// The file that a change is about. It need not exist.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// As reached from the user's argument.
    pub display_path: String,
    /// From the EliteMobs folder.
    pub inner: String,
    pub kind: Kind,
}

/// The sections of a report, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    Server,
    Availability,
    Income,
    Drops,
    Enchantments,
    Odds,
    Values,
    Files,
}

/// What changed, and so what the values before and after mean.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// Whether the EliteMobs folder is there.
    Folder,
    /// Whether the plugin starts.
    Starts,
    Release,
    /// An item's status, by its name in JSON.
    Status,
    /// Whether a player can get an item.
    Obtainable,
    /// The mean that one try pays. It follows from other changes.
    Income(IncomeChange),
    /// The chance of a drop.
    Drop(Box<DropChange>),
    /// The file that holds a shared loot list, of which so many drops differ.
    SharedDrops(usize),
    /// The level of the enchantment with this id.
    Enchantment(String),
    /// The least and the most that an item weighs at the enchanter.
    Weight,
    Odds(Measure, Purchase),
    /// The value of a key, by its path through the sections of a file.
    Key(String),
    /// What players see for this key, where a translation gives it before or after.
    Translated(&'static str),
    /// `loads`, `unparseable` or `unreadable`.
    File,
    /// A digest of the content.
    Asset(Asset),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct IncomeChange {
    #[serde(skip)]
    pub prize: Prize,
    pub per: Try,
    /// By its name. `None` stands for all.
    pub difficulty: Option<String>,
    /// Set where the coins follow the player's level, so that one had to be picked.
    pub example_level: Option<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DropChange {
    pub key: DropKey,
    /// Before and after.
    pub amounts: [Option<Amount>; 2],
    /// A further roll follows, whose chance is not known.
    pub is_class_loot: bool,
    /// What players call its difficulty, by the newer side that has it.
    pub difficulty_name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Amount {
    pub min: u64,
    pub max: u64,
}

/// The first two are of a whole upgrade from weight 0, and the others of one attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Survival,
    CoinsPerFinishedItem,
    Price,
    Success,
    Critical,
    Challenge,
}

/// What a player asks of the enchanter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Purchase {
    pub weight: u32,
    pub ticket: bool,
    /// Set where the server's range of releases holds both rolls.
    pub roll: Option<Roll>,
}

impl Site {
    pub(super) fn of(place: &Place) -> Site {
        Site { display_path: place.display_path(), inner: place.inner.clone(), kind: place.kind }
    }
}

impl DropChange {
    /// The name of what is given.
    pub fn name(&self) -> &str {
        if self.key.loot.reward == Reward::Coins { "coins" } else { &self.key.loot.name }
    }
}

impl Change {
    /// The size of a change between two numbers is its share of the larger one.
    pub(super) fn new(site: &Site, subject: Subject, values: [impl Into<Effective>; 2]) -> Change {
        let [before, after] = values.map(Into::into);
        let size = match (before.as_number(), after.as_number()) {
            (Some(old), Some(new)) if old != new => (new - old).abs() / old.abs().max(new.abs()),
            _ => 0.0,
        };
        Change {
            site: site.clone(),
            subject,
            before,
            after,
            size,
            may_be_default: false,
            translated_name: None,
        }
    }

    /// The change between two values, if they differ.
    pub(super) fn between(
        site: &Site,
        subject: Subject,
        values: [impl Into<Effective>; 2],
    ) -> Option<Change> {
        let [before, after] = values.map(Into::into);
        (before != after).then(|| Change::new(site, subject, [before, after]))
    }

    pub fn topic(&self) -> Topic {
        match self.subject {
            Subject::Folder | Subject::Starts | Subject::Release => Topic::Server,
            Subject::Status | Subject::Obtainable => Topic::Availability,
            Subject::Income(_) => Topic::Income,
            Subject::Drop(_) | Subject::SharedDrops(_) => Topic::Drops,
            Subject::Enchantment(_) | Subject::Weight => Topic::Enchantments,
            Subject::Odds(..) => Topic::Odds,
            Subject::Key(_) | Subject::Translated(_) => Topic::Values,
            Subject::File | Subject::Asset(_) => Topic::Files,
        }
    }

    /// The fields `kind` and `subject` of JSON and CSV, whose words are promised to users.
    pub fn kind_and_subject(&self) -> (&'static str, &str) {
        match &self.subject {
            Subject::Folder => ("file", "folder"),
            Subject::Starts => ("file", "plugin_starts"),
            Subject::File => ("file", "status"),
            Subject::Asset(Asset::Script) => ("file", "script"),
            Subject::Asset(Asset::Translation) => ("file", "translation"),
            Subject::Asset(Asset::Bulk) => ("file", "content"),
            Subject::Release => ("setting", "elitemobs"),
            Subject::Status => ("item", "status"),
            Subject::Obtainable => ("item", "obtainable"),
            Subject::Enchantment(id) => ("item", id),
            Subject::Weight => ("item", "weight"),
            Subject::Key(path) if self.site.kind == Kind::Item => ("item", path),
            Subject::Key(path) => ("setting", path),
            Subject::Translated(key) => ("translation", key),
            Subject::Income(income) => ("income", income.prize.name()),
            Subject::Drop(drop) => ("loot", drop.name()),
            Subject::SharedDrops(_) => ("shared_loot", "list"),
            Subject::Odds(Measure::Survival, _) => ("odds", "survival"),
            Subject::Odds(Measure::CoinsPerFinishedItem, _) => ("odds", "coins_per_finished_item"),
            Subject::Odds(Measure::Price, _) => ("odds", "price"),
            Subject::Odds(Measure::Success, _) => ("odds", "success"),
            Subject::Odds(Measure::Critical, _) => ("odds", "critical"),
            Subject::Odds(Measure::Challenge, _) => ("odds", "challenge"),
        }
    }
}

/// Whether two figures differ by more than the order of a sum can explain.
pub(super) fn differ(first: f64, second: f64) -> bool {
    (first - second).abs() > 1e-12 * first.abs().max(second.abs())
}

#[derive(Serialize)]
struct ChangeJson<'a> {
    kind: &'a str,
    file: &'a str,
    subject: &'a str,
    before: &'a Effective,
    after: &'a Effective,
    #[serde(flatten)]
    details: Option<Details<'a>>,
}

/// The further fields that tell the changes of one file and subject apart.
#[derive(Serialize)]
#[serde(untagged)]
enum Details<'a> {
    Drop {
        amount: Amounts,
        wave: Option<i32>,
        difficulty: Option<&'a str>,
        permission: Option<&'a str>,
        class_loot: bool,
    },
    Income(&'a IncomeChange),
    SharedDrops {
        count: usize,
    },
    Odds {
        weight: u32,
        ticket: bool,
        roll: Option<&'a str>,
    },
}

#[derive(Serialize)]
struct Amounts {
    before: Option<Amount>,
    after: Option<Amount>,
}

impl Serialize for Change {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let details = match &self.subject {
            Subject::Drop(drop) => Some(Details::Drop {
                amount: Amounts { before: drop.amounts[0], after: drop.amounts[1] },
                wave: drop.key.wave,
                difficulty: match &drop.key.difficulty {
                    Difficulty::Any => None,
                    Difficulty::OutsideDungeons => Some("outside_dungeons"),
                    Difficulty::Others => Some("others"),
                    Difficulty::Id(id) => Some(id),
                },
                permission: drop.key.permission.as_deref(),
                class_loot: drop.is_class_loot,
            }),
            Subject::Income(income) => Some(Details::Income(income)),
            &Subject::SharedDrops(count) => Some(Details::SharedDrops { count }),
            &Subject::Odds(_, Purchase { weight, ticket, roll }) => {
                let roll = roll.map(|roll| if roll == Roll::Old { "old" } else { "menu" });
                Some(Details::Odds { weight, ticket, roll })
            }
            _ => None,
        };
        let (kind, subject) = self.kind_and_subject();
        let (file, before, after) = (&self.site.display_path, &self.before, &self.after);
        ChangeJson { kind, file, subject, before, after, details }.serialize(serializer)
    }
}
