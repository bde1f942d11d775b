//! Scrapping, repairs for coins, and special loot.

use super::{Answer, Refused};
use crate::engine::{MAGIC_WEAPON_DURABILITY, ScrapTier, Scrapper, SpecialLoot};
use crate::game::built_in::LUCKY_TICKET;
use crate::game::materials;
use crate::server::item::Item;
use crate::server::{Server, Setup};

/// The scrapper, if it takes items of this tier.
pub fn scrapper(server: &Server, tier: ScrapTier) -> Answer<Scrapper> {
    let settings = &server.setup.settings;
    if !server.era().has_scrap() {
        let coins = settings.retired_scrap_coins(tier, 1);
        return Err(Refused::ScrapRetired { tier, coins }.into());
    }
    match server.scrapper_trouble(tier) {
        Some(trouble) => Err(Refused::NotScrapped { tier, trouble }.into()),
        None => Ok(settings.scrapper()),
    }
}

/// A material by any spelling of its name, as the plugin writes it and with its durability.
pub fn material(typed: &str, setup: &Setup) -> Answer<(String, u32)> {
    let name = typed.trim().to_uppercase().replace(' ', "_");
    let name = name.trim_start_matches("MINECRAFT:");
    let known = materials::find(name, setup.minecraft)
        .ok_or_else(|| format!("`{typed}` is not a material; use a name such as IRON_SWORD"))?;
    Ok((name.to_owned(), known.durability))
}

pub fn durability(item: &Item, setup: &Setup) -> Answer<u32> {
    match item.magic_weapon {
        Some(_) => Ok(MAGIC_WEAPON_DURABILITY),
        None => Ok(material(item.material(), setup)?.1),
    }
}

/// One entry of the special-loot table.
pub struct LootEntry<'a> {
    /// Its place in the table.
    pub index: usize,
    pub item: &'a str,
    pub weight: f64,
    pub share: f64,
    pub per_kill: f64,
}

/// What a kind of boss drops, likeliest first.
pub struct Drops<'a> {
    pub loot: &'a SpecialLoot,
    pub strong_boss: bool,
    pub entries: Vec<LootEntry<'a>>,
}

impl<'a> Drops<'a> {
    pub const BOOK_PREFIX: &'static str = "enchanted_book_";

    pub fn new(loot: &'a SpecialLoot, strong_boss: bool) -> Drops<'a> {
        let entry = |(index, ((item, weight), share)): (usize, (&'a (String, f64), f64))| {
            let per_kill = loot.chance_of_share(share, strong_boss);
            LootEntry { index, item, weight: *weight, share, per_kill }
        };
        let mut entries: Vec<_> =
            loot.weights.iter().zip(loot.shares()).enumerate().map(entry).collect();
        entries.sort_by(|a, b| b.share.total_cmp(&a.share));
        Drops { loot, strong_boss, entries }
    }

    /// How many kills give one drop from this share of the table. `None` is never.
    pub fn kills_for(&self, share: f64) -> Option<f64> {
        Some(self.loot.chance_of_share(share, self.strong_boss).recip())
            .filter(|kills| kills.is_finite())
    }

    fn kills_for_any(&self, is_wanted: impl Fn(&str) -> bool) -> Option<f64> {
        let wanted = self.entries.iter().filter(|entry| is_wanted(entry.item));
        self.kills_for(wanted.map(|entry| entry.share).sum())
    }

    pub fn kills_per_book(&self) -> Option<f64> {
        self.kills_for_any(|item| item.starts_with(Drops::BOOK_PREFIX))
    }

    pub fn kills_per_ticket(&self) -> Option<f64> {
        self.kills_for_any(|item| LUCKY_TICKET.strip_suffix(".yml") == Some(item))
    }
}
