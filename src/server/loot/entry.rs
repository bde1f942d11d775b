//! One entry of a loot list, as each of the plugin's two parsers reads it.

use super::behaviour::Parser;
use crate::game::Release;
use crate::server::Part;
use crate::yaml::{Scalar, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reward {
    Item,
    Coins,
    /// An item of the plain game.
    Material,
    Command,
    /// `upgrade_item:` or `scrap:`, from before the enchanter.
    Upgrade,
}

impl Reward {
    /// The fields that an entry of this kind may have. Case is ignored.
    pub fn fields(self) -> impl Iterator<Item = &'static str> {
        let particular: &[&str] = match self {
            Reward::Item => &["filename", "difficultyID"],
            Reward::Coins => &["currencyAmount"],
            Reward::Material => &["material", "type"],
            Reward::Command => &["command"],
            Reward::Upgrade => &[],
        };
        particular.iter().copied().chain(["chance", "amount", "permission", "wave", "itemlevel"])
    }
}

/// What an entry gives when its turn comes.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub reward: Reward,
    /// The file name before `.yml` is appended, the material or the command. Empty for coins.
    pub name: String,
    pub chance: f64,
    /// The copies, or the coins.
    pub amount: i32,
    /// The upper end of a range such as `1~3`, from which the plugin picks once at each start.
    pub most: Option<i32>,
    pub permission: Option<String>,
    pub wave: Option<i32>,
    pub item_level: Option<i32>,
    /// In an instanced dungeon, it is rolled only on these.
    pub difficulties: Option<Vec<String>>,
}

impl Roll {
    pub(super) fn of(reward: Reward, name: &str) -> Roll {
        Roll {
            reward,
            name: name.to_owned(),
            chance: 1.0,
            amount: 1,
            most: None,
            permission: None,
            wave: None,
            item_level: None,
            difficulties: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Kept(Roll),
    /// Kept, and fails when it is rolled.
    WithoutFileName,
    /// Only this entry is lost.
    Dropped,
    /// The whole boss, chest or arena fails to load.
    FailsFile,
}

impl Reading {
    pub fn roll(&self) -> Option<&Roll> {
        if let Reading::Kept(roll) = self { Some(roll) } else { None }
    }
}

#[derive(Clone, Debug)]
pub enum Flaw {
    /// Neither text nor a mapping.
    NotAnEntry,
    /// A mapping in a list that takes only text. Holds the entry on one line.
    MappingNotRead(String),
    NoFileName,
    NoMaterial,
    /// `a.yml: 0.25` and `a.yml:` are mappings. Holds the text that was meant.
    AccidentalMapping(String),
    /// A reward type that the plugin no longer has.
    RetiredType,
    /// `Filename=`, by which the lenient parser does not know the entry. Holds the right spelling.
    CapitalisedField(Part, &'static str),
    /// `a.yml:chance=0.5`. Holds the text that was meant, where that is plain.
    MixedForms(Option<String>),
    /// `filename=a.yml:0.5`.
    UnnamedChance(Part),
    /// `type`, or `command` in a mapping, which only the strict parser knows.
    NewerKind(Part),
    /// A field that makes this kind of entry only from the given release on.
    NotYetKnown(Part, crate::game::Behaviour),
    BadChance(Part),
    NoChance,
    BadAmount(Part),
    BadCoins(Part),
    /// `amount: 1~3`, which only the lenient parser knows.
    AmountRange(Span),
    BadNumber(Part),
    UnknownField(Part),
    RepeatedField(Part),
    /// More than three parts, or an empty one.
    SurplusParts,
    /// `wave` or `itemlevel` in a mapping, which only the strict parser reads.
    ArenaFieldInMapping(Span),
    /// Holds what follows the colon.
    ColonInCommand(Part),
    /// `material=diamond`, which the lenient parser reads only in a mapping.
    LowerCaseMaterial,
    PermissionOnMaterial(Part),
    /// `difficultyID` on something other than a custom item.
    DifficultyWithoutItem(Part),
    /// `difficultyID` outside a boss's mapping, on a release that reads it nowhere else.
    DifficultyNotRead(Part),
    /// A list of difficulties, on a release that takes one.
    DifficultyList(Part),
}

#[derive(Clone, Debug)]
pub struct LootEntry {
    /// The whole entry.
    pub written: Scalar,
    pub is_mapping: bool,
    /// What its author meant it to give.
    pub reward: Reward,
    /// The item's.
    pub name: Option<Part>,
    // The rare parts are boxed, since a pack may have 300,000 entries.
    pub material: Option<Box<Part>>,
    pub command: Option<Box<Part>>,
    pub chance: Option<Part>,
    pub wave: Option<Box<Part>>,
    pub difficulty: Option<Box<Part>>,
    pub lenient: Reading,
    pub strict: Reading,
    /// The first, or the one that loses most.
    pub flaw: Option<Flaw>,
}

impl LootEntry {
    pub fn reading(&self, parser: Parser) -> &Reading {
        match parser {
            Parser::Lenient => &self.lenient,
            Parser::Strict => &self.strict,
        }
    }

    /// The name of its item, or else all of it.
    pub fn subject(&self) -> &str {
        self.name.as_ref().map_or(&self.written.text, Part::text)
    }

    /// What the builds of this release keep of it, oldest first.
    pub fn rolls(&self, release: &Release) -> impl Iterator<Item = &Roll> + use<'_> {
        Parser::all_of(release).iter().rev().filter_map(|&parser| self.reading(parser).roll())
    }

    /// Whether some build of this release rolls for the item that it names.
    pub(super) fn rolls_its_item(&self, release: &Release) -> bool {
        let name = self.name.as_ref().map(Part::text);
        let is_for_it = |roll: &&Roll| roll.reward == Reward::Item && Some(&*roll.name) == name;
        self.rolls(release).find(is_for_it).is_some_and(|roll| roll.chance != 0.0)
    }

    pub(super) fn note(&mut self, flaw: Flaw) {
        let loss = |flaw: &Flaw| match flaw {
            Flaw::ColonInCommand(_) | Flaw::BadCoins(_) | Flaw::LowerCaseMaterial => 2,
            Flaw::BadChance(_) | Flaw::UnnamedChance(_) => 1,
            _ => 0,
        };
        if self.flaw.as_ref().is_none_or(|first| loss(&flaw) > loss(first)) {
            self.flaw = Some(flaw);
        }
    }
}
