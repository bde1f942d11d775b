//! The settings that decide income, and the reasons to doubt the figures.

use super::PlayerChoice;
use crate::engine::IncomeRules;
use crate::game::behaviour::ENCHANTER;
use crate::game::income::{COINS_ARE_ITEMS, GUILD_RANKS, KNOWN_COIN_RULES, UNREAD_RELEASES};
use crate::game::{Minecraft, Release};
use crate::server::{Kind, Server};

const SETTINGS_FILES: [Kind; 5] =
    [Kind::SpecialItems, Kind::ItemSettings, Kind::Economy, Kind::Guild, Kind::EventSettings];

/// From here on, the coins on the ground need not be real items.
const FIRST_WITH_FAKE_COINS: Minecraft = Minecraft::new(1, 21, 4);

/// Something that a reader of the figures must know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IncomeDoubt {
    /// The figures are 10.7.2's.
    ReleaseNotRead,
    /// The coins of kills are not known.
    OlderCoinRules,
    /// Whether kills pay coins depends on the version of Minecraft.
    SoulbindOff,
    /// A rank or a prestige was given.
    ReleaseHasNoRanks,
    /// The path of a file whose defaults were used.
    UnreadableSettings(String),
}

impl Server {
    /// Those for random gear stay at their defaults, since we show no gear.
    pub fn income_rules(&self, release: &Release) -> IncomeRules {
        let number = |kind, key| self.setup.settings.number_in(kind, key);
        let of_items = |key| number(Kind::ItemSettings, key);
        let mut rules = IncomeRules::for_release(release.version);
        rules.drops_loot = of_items("doEliteMobsLoot") != 0.0;
        rules.drops_coins = number(Kind::Economy, "enableCurrencyShower") != 0.0
            && self.can_drop_coins() != Some(false);
        rules.coin_multiplier = number(Kind::Economy, "currencyShowerTierMultiplier");
        rules.maximum_item_level = of_items("maximumItemLevel") as i32;
        rules.level_lockout = of_items("lootLevelDifferenceLockout") as i32;
        rules.straight_to_inventory = of_items("putLootDirectlyIntoPlayerInventory") != 0.0;
        rules.limits_by_rank = number(Kind::Guild, "limitLootBasedOnGuildTier") != 0.0;
        rules.special_loot = self.special_loot();
        rules.special_loot.enabled &= release.does(ENCHANTER);
        rules
    }

    /// Coins that are real items need soulbind. `None` where it depends on the server's Minecraft.
    fn can_drop_coins(&self) -> Option<bool> {
        let setup = &self.setup;
        if self.checks_soulbind() {
            Some(true)
        } else if COINS_ARE_ITEMS.holds_in(setup.version) || setup.minecraft < FIRST_WITH_FAKE_COINS
        {
            Some(false)
        } else {
            setup.minecrafts.from.is_some_and(|from| from >= FIRST_WITH_FAKE_COINS).then_some(true)
        }
    }

    pub(super) fn knows_coins_of_kills(&self) -> bool {
        KNOWN_COIN_RULES.holds_in(self.setup.version) && self.can_drop_coins().is_some()
    }

    pub fn income_doubts(&self, player: PlayerChoice) -> Vec<IncomeDoubt> {
        let version = self.setup.version;
        let names_rank = player.guild_rank.is_some() || player.prestige > 0;
        let general = [
            (UNREAD_RELEASES.holds_in(version), IncomeDoubt::ReleaseNotRead),
            (!KNOWN_COIN_RULES.holds_in(version), IncomeDoubt::OlderCoinRules),
            (self.can_drop_coins().is_none(), IncomeDoubt::SoulbindOff),
            (names_rank && !GUILD_RANKS.holds_in(version), IncomeDoubt::ReleaseHasNoRanks),
        ];
        let mut doubts = Vec::from_iter(general.into_iter().filter(|it| it.0).map(|it| it.1));
        for file in &self.files {
            if file.place.is_in_effect
                && SETTINGS_FILES.contains(&file.place.kind)
                && (file.syntax_error().is_some() || file.unreadable().is_some())
            {
                doubts.push(IncomeDoubt::UnreadableSettings(file.place.display_path()));
            }
        }
        doubts
    }
}
