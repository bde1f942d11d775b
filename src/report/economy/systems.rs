//! Scrapping, repairing and special loot.

use serde_json::{Value, json};

use super::csv_table;
use crate::engine::{ScrapTier, Scrapper};
use crate::lint::count_of;
use crate::project::calculator::systems::{Drops, LootEntry};
use crate::report::Page;
use crate::report::numbers::{grouped, percent, whole};
use crate::report::table::{Cell, Table};

pub fn scrap(scrapper: &Scrapper, level: f64, count: u32) -> Page {
    let tier = ScrapTier::for_level(level);
    let (expected, nothing) = (scrapper.expected_scrap(count), scrapper.chance_of_nothing(count));
    let mut page = Page::default();
    page.heading(format!("Scrapping {} of level {level}", count_of(count as usize, "item")));
    page.fields(vec![
        (
            "Gives",
            format!(
                "tier {} scrap, {} (levels {})",
                tier.number(),
                tier.file_name(),
                tier.levels()
            ),
        ),
        ("Chance", format!("{} for each item", percent(scrapper.chance()))),
        (
            "Yield",
            format!(
                "{} scrap on average, each restoring {} durability",
                grouped(expected, 2),
                tier.restores()
            ),
        ),
        ("Nothing at all", percent(nothing)),
    ]);
    page.text("Every item is used up, whatever the rolls.");
    let mut table = csv_table(["level", "count", "tier", "file", "chance", "expected", "nothing"]);
    let numbers = [scrapper.chance(), expected, nothing].map(Cell::whole);
    table.row(
        [
            Cell::whole(level),
            Cell::whole(count),
            Cell::whole(tier.number()),
            Cell::text(tier.file_name()),
        ]
        .into_iter()
        .chain(numbers),
    );
    page.csv(table);
    page.json(json!({
        "level": level, "count": count, "tier": tier.number(), "file": tier.file_name(),
        "chance": scrapper.chance(), "expected": expected, "nothing": nothing, "restores": tier.restores(),
    }));
    page
}

pub fn repair_with_scrap(damage: u32) -> Page {
    let mut page = Page::default();
    let mut table = Table::named([
        ("tier", "Tier"),
        ("file", "File"),
        ("restores", "Restores"),
        ("scraps", "Scraps"),
        ("wasted", "Wasted"),
    ]);
    let mut tiers = Vec::new();
    for tier in ScrapTier::ALL {
        let repair = tier.repair(damage);
        let numbers = [tier.restores(), repair.scraps, repair.wasted].map(Cell::whole);
        table.row(
            [Cell::whole(tier.number()), Cell::text(tier.file_name())].into_iter().chain(numbers),
        );
        tiers.push(json!({"tier": tier.number(), "file": tier.file_name(), "restores": tier.restores(), "scraps": repair.scraps, "wasted": repair.wasted}));
    }
    page.heading(format!("Repairing {} damage", whole(damage)));
    page.table(table);
    page.text("It costs no coins. Each click uses one scrap, even on an undamaged item, and what the item does not need is lost.");
    page.json(json!({"damage": damage, "tiers": tiers}));
    page
}

/// `price` is `None` where there is nothing to repair.
pub fn repair_with_coins(damage: u32, level: u32, durability: u32, price: Option<u32>) -> Page {
    let mut page = Page::default();
    page.heading(format!(
        "Repairing {} damage of {} on an item of level {level}",
        whole(damage),
        whole(durability)
    ));
    page.text(match price {
        None => "There is nothing to repair, and nothing is charged.".to_owned(),
        Some(0) => "The repair is free and complete.".to_owned(),
        Some(price) => {
            format!("A complete repair costs {} coins. Scrap is no longer used.", whole(price))
        }
    });
    let mut table = csv_table(["damage", "level", "max_durability", "price"]);
    table.row([damage, level, durability].into_iter().chain(price).map(Cell::whole));
    page.csv(table);
    page.json(
        json!({"damage": damage, "level": level, "max_durability": durability, "price": price}),
    );
    page
}

pub(super) fn boss_kind(strong_boss: bool) -> &'static str {
    if strong_boss {
        "a boss with a healthMultiplier above 1"
    } else {
        "a boss with a healthMultiplier of 1 or less"
    }
}

pub fn drops(drops: &Drops<'_>) -> Page {
    let Drops { loot, strong_boss, .. } = *drops;
    let per_kill = loot.chance_per_kill(strong_boss);
    let (per_book, per_ticket) = (drops.kills_per_book(), drops.kills_per_ticket());
    let in_words = |kills: Option<f64>| {
        kills.map_or("never".to_owned(), |kills| format!("one in {} kills", grouped(kills, 1)))
    };

    let mut page = Page::default();
    page.heading(format!("Special loot from {}", boss_kind(strong_boss)));
    let mut table = Table::named([
        ("item", "Item"),
        ("weight", "Weight"),
        ("share", "Share"),
        ("kills_for_one", "Kills for one"),
    ]);
    for &LootEntry { item, weight, share, .. } in &drops.entries {
        let kills = drops.kills_for(share).map_or(Cell::text("never"), Cell::whole);
        table.row([
            Cell::text(item),
            Cell::number(weight, format!("{weight:?}").trim_end_matches(".0").to_owned()),
            Cell::percent(share),
            kills,
        ]);
    }
    page.table(table);
    page.fields(vec![
        (
            "Any special loot",
            format!(
                "{} of kills ({} for {})",
                percent(per_kill),
                percent(loot.chance_per_kill(!strong_boss)),
                boss_kind(!strong_boss)
            ),
        ),
        ("A book", in_words(per_book)),
        ("A lucky ticket", in_words(per_ticket)),
    ]);
    page.text(match loot.enabled {
        true => "The roll is made for each player who dealt 10% of a custom boss's health; natural elites never make it. An item that does not load has weight 0 here.",
        false => "Special loot is switched off on this server (dropSpecialLoot).",
    });
    let item = |&LootEntry { item, weight, share, per_kill, .. }| json!({"item": item, "weight": weight, "share": share, "per_kill": per_kill, "kills": drops.kills_for(share)});
    page.json(json!({
        "strong_boss": strong_boss,
        "chance_per_kill": per_kill,
        "chances": {"strong_boss": loot.chance_per_kill(true), "weak_boss": loot.chance_per_kill(false)},
        "kills_per_book": per_book,
        "kills_per_ticket": per_ticket,
        "items": drops.entries.iter().map(item).collect::<Vec<Value>>(),
    }));
    page
}
