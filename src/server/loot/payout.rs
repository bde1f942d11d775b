//! What one entry really gives, where it stands and under one parser.

use super::behaviour::Parser;
use super::entry::{Reward, Roll};
use crate::engine::ScrapTier;
use crate::game::behaviour::SCRAP;
use crate::game::kinds::Lookup;
use crate::game::kinds::item::ITEMS_WITHOUT_FILES;
use crate::game::{Release, built_in, materials};
use crate::server::dungeons::{ReachId, Runs};
use crate::server::item::{Item, Status};
use crate::server::reference::file_name_for;
use crate::server::{Kind, Server, Setup};

const STRAIGHT_TO_INVENTORY: &str = "putLootDirectlyIntoPlayerInventory";

/// Why something that a list names is never given. The names in JSON are promised to users.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NeverGiven {
    PluginDoesNotStart,
    /// The boss, chest or arena.
    SwitchedOff,
    /// Another file of that name is used.
    NamesakeIsUsed,
    FileFailsToLoad,
    /// A phase's file is missing or off, so the boss never dies.
    BossVanishes,
    /// A mistake in its phases keeps the boss from being created.
    BossFails,
    /// The boss dies in a later phase.
    EarlierPhase,
    AlwaysAMimic,
    EntryUnreadable,
    ItemMissing,
    ItemDoesNotLoad,
    UnknownMaterial,
    ClassLootOff,
    /// Coins or a command.
    NotGivenByBosses,
    /// A boss's vanilla item, while loot goes straight into the inventory.
    NotGivenToInventory,
    /// A command with a chance of 1.
    CommandNeverRuns,
    NoWave,
    PastLastWave,
    NoDifficultyMatches,
    /// A scalable item with a permission, as group loot.
    GroupLootFails,
    NoAmount,
    NoChance,
}

/// What the file around a list decides for its entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LootContext {
    pub kind: Kind,
    /// Holds for the whole list.
    pub obstacle: Option<NeverGiven>,
    /// An arena's, where it says so.
    pub last_wave: Option<i32>,
    pub takes_class_loot: bool,
    /// It exists only in the copies of a dungeon, and so always has a difficulty.
    pub is_instanced: bool,
    pub reach: ReachId,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loot {
    pub reward: Reward,
    /// The item's file name, the material or the command. Empty for coins.
    pub name: String,
}

impl Loot {
    /// The file name of a custom item.
    pub fn item(&self) -> Option<&str> {
        (self.reward == Reward::Item).then_some(&self.name)
    }
}

/// The outcome of one or more independent rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Payout {
    /// Of getting anything.
    pub chance: f64,
    /// The copies or coins, when there are any.
    pub least: u64,
    pub most: u64,
    /// Over all tries, the empty ones too.
    pub average: f64,
    pub rolls: usize,
}

impl Payout {
    fn once(chance: f64, amount: u64) -> Payout {
        Payout { chance, least: amount, most: amount, average: chance * amount as f64, rolls: 1 }
    }

    /// For an amount that is picked evenly from a range, in which less than 1 gives nothing.
    fn ranged(chance: f64, low: i32, high: i32) -> Payout {
        let (least, most) = (f64::from(low.max(1)), f64::from(high));
        let chance = chance * (most - least + 1.0) / (most - f64::from(low) + 1.0);
        let average = chance * (least + most) / 2.0;
        Payout { chance, least: least as u64, most: most as u64, average, rolls: 1 }
    }

    /// One roll, and another before each copy; the first miss ends it.
    fn rolled_for_each_copy(chance: f64, amount: u64) -> Payout {
        if chance >= 1.0 {
            return Payout::once(chance, amount);
        }
        let first = chance * chance;
        let average = first * (1.0 - chance.powf(amount as f64)) / (1.0 - chance);
        Payout { chance: first, least: 1, most: amount, average, rolls: 1 }
    }

    pub(super) fn and(self, other: Payout) -> Payout {
        let (is_certain, other_is_certain) = (self.chance >= 1.0, other.chance >= 1.0);
        let (chance, least) = match (is_certain, other_is_certain) {
            _ if self.rolls == 0 => return other,
            _ if other.rolls == 0 => return self,
            (true, true) => (1.0, self.least + other.least),
            (true, false) => (1.0, self.least),
            (false, true) => (1.0, other.least),
            (false, false) => {
                (self.chance + other.chance * (1.0 - self.chance), self.least.min(other.least))
            }
        };
        let (most, average) = (self.most + other.most, self.average + other.average);
        Payout { chance, least, most, average, rolls: self.rolls + other.rolls }
    }

    /// Where the rolls are made only in this share of the tries.
    pub(super) fn in_share(self, share: f64) -> Payout {
        Payout { chance: self.chance * share, average: self.average * share, ..self }
    }
}

impl Setup {
    /// Whether a vanilla item of this upper-case name can be given.
    pub fn has_loot_material(&self, name: &str) -> bool {
        materials::find(name, self.minecraft).is_some_and(materials::Material::can_be_an_item)
            || self.options.extra_materials.iter().any(|extra| extra == name)
    }
}

/// Judges the entries of one list.
#[derive(Clone, Copy)]
pub struct PayoutRules<'a> {
    pub server: &'a Server,
    pub release: &'a Release,
    pub context: LootContext,
}

impl<'a> PayoutRules<'a> {
    pub(super) fn runs(self) -> Runs<'a> {
        self.server.runs(self.context.reach)
    }

    fn item(self, roll: &Roll) -> Option<&'a Item> {
        let name = (roll.reward == Reward::Item)
            .then(|| file_name_for(&roll.name, Lookup::AddsExtension))?;
        Some(self.server.item(&name)?.item)
    }

    /// Whether, in a run, the roll goes to a pool that the party shares.
    pub(super) fn is_group_loot(self, roll: &Roll) -> bool {
        self.context.kind == Kind::Boss && roll.difficulties.is_some() && !self.is_class_loot(roll)
    }

    /// Group loot is made for no player, and a scalable item then fails to test its permission.
    pub(super) fn fails_as_group_loot(self, roll: &Roll) -> bool {
        let fails = |item: &Item| item.scalability == "SCALABLE" && !item.permission.is_empty();
        self.is_group_loot(roll) && self.item(roll).is_some_and(fails)
    }

    /// What the player needs: the entry's permission, and mostly the item's too.
    pub(super) fn permission(self, roll: &Roll, as_group_loot: bool) -> Option<String> {
        let is_tested = |item: &&Item| {
            !as_group_loot && (item.scalability != "LIMITED" || !self.goes_to_inventory())
        };
        let of_item = self.item(roll).filter(is_tested).map(|item| item.permission.as_str());
        let both = [roll.permission.as_deref(), of_item].into_iter().flatten();
        let mut needed: Vec<&str> = both.filter(|name| !name.is_empty()).collect();
        needed.dedup();
        (!needed.is_empty()).then(|| needed.join(", "))
    }

    /// The roll as the server holds it: with the item's full name, and coins for retired scrap.
    pub(super) fn settled(self, roll: &Roll) -> Roll {
        let mut roll = roll.clone();
        if roll.reward != Reward::Item {
            return roll;
        }
        let tier = built_in::scrap_tier(&roll.name).filter(|_| !self.release.does(SCRAP));
        if let Some(tier) = tier.and_then(|tier| ScrapTier::new(tier.into())) {
            let coins = self.server.setup.settings.retired_scrap_coins(tier, roll.amount);
            let amount = i32::try_from(coins).unwrap_or(i32::MAX);
            let name = String::new();
            return Roll {
                reward: Reward::Coins,
                name,
                amount,
                most: None,
                difficulties: None,
                ..roll
            };
        }
        roll.name = file_name_for(&roll.name, Lookup::AddsExtension).into_owned();
        roll
    }

    /// Whether the roll only enters the item in a further roll, whose chance we do not know.
    pub fn is_class_loot(self, roll: &Roll) -> bool {
        self.context.kind == Kind::Boss && self.item(roll).is_some_and(Item::is_class_loot)
    }

    /// What an entry's own fields and its file make of it, whether or not its item exists.
    pub fn payout(self, roll: &Roll, parser: Parser) -> Result<Payout, NeverGiven> {
        self.obstacle(roll, parser).map_or(Ok(()), Err)?;
        let (chance, amount) = (roll.chance.min(1.0), u64::from(roll.amount.unsigned_abs()));
        if let Some(most) = roll.most {
            return Ok(Payout::ranged(chance, roll.amount, most));
        }
        Ok(match (roll.reward, parser) {
            (Reward::Command, Parser::Lenient) => Payout::once(chance * (1.0 - chance), amount),
            (Reward::Material, Parser::Lenient) if self.goes_to_inventory() => {
                Payout::rolled_for_each_copy(chance, amount)
            }
            _ => Payout::once(chance, amount),
        })
    }

    fn goes_to_inventory(self) -> bool {
        matches!(self.context.kind, Kind::Quest | Kind::Arena)
            || self.server.setup.settings.is_on(STRAIGHT_TO_INVENTORY)
    }

    fn obstacle(self, roll: &Roll, parser: Parser) -> Option<NeverGiven> {
        let LootContext { kind, last_wave, takes_class_loot, is_instanced, .. } = self.context;
        let (is_lenient, is_boss) = (parser == Parser::Lenient, kind == Kind::Boss);
        let wave = roll.wave.filter(|&wave| wave >= 1);
        let never_roll = |ids: &Vec<String>| ids.iter().all(|id| self.runs().never_rolls(id));
        Some(match roll.reward {
            _ if kind == Kind::Arena && wave.is_none() => NeverGiven::NoWave,
            _ if roll.most.unwrap_or(roll.amount) < 1 => NeverGiven::NoAmount,
            _ if roll.chance <= 0.0 || roll.chance.is_nan() => NeverGiven::NoChance,
            _ if last_wave.is_some() && wave > last_wave => NeverGiven::PastLastWave,
            Reward::Coins | Reward::Command if is_lenient && is_boss => {
                NeverGiven::NotGivenByBosses
            }
            Reward::Command if is_lenient && roll.chance >= 1.0 => NeverGiven::CommandNeverRuns,
            Reward::Material if is_lenient && is_boss && self.goes_to_inventory() => {
                NeverGiven::NotGivenToInventory
            }
            _ if is_instanced && roll.difficulties.as_ref().is_some_and(never_roll) => {
                NeverGiven::NoDifficultyMatches
            }
            _ if is_instanced && self.fails_as_group_loot(roll) => NeverGiven::GroupLootFails,
            _ if !takes_class_loot && self.is_class_loot(roll) => NeverGiven::ClassLootOff,
            _ => return None,
        })
    }

    /// Why the item or material of a settled roll does not exist, where the files prove that.
    pub(super) fn absence(self, roll: &Roll) -> Option<NeverGiven> {
        let setup = &self.server.setup;
        let may_need_no_file = || {
            built_in::WITHOUT_FILE.contains(&&*roll.name) && self.release.does(ITEMS_WITHOUT_FILES)
        };
        match roll.reward {
            Reward::Material if !setup.has_loot_material(&roll.name) => {
                (!setup.minecrafts.is_newer_than_tables()).then_some(NeverGiven::UnknownMaterial)
            }
            Reward::Item => match self.server.item(&roll.name) {
                Some(found) if found.item.exists || found.item.status == Status::Unreadable => None,
                Some(_) => Some(NeverGiven::ItemDoesNotLoad),
                None if !setup.saw_plugin_folder || may_need_no_file() => None,
                None => Some(NeverGiven::ItemMissing),
            },
            _ => None,
        }
    }
}
