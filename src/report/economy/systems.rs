//! Scrapping, repairing and special loot.

use super::csv;
use crate::lint::count_of;
use crate::project::calculator::systems::{Drops, Repair, Scrap, SpecialDrop, TierRepair};
use crate::report::Page;
use crate::report::numbers::{grouped, percent, whole};
use crate::report::table::{Cell, Table};

pub fn scrap(scrap: &Scrap) -> Page {
    let Scrap { level, count, tier, file, chance, expected, nothing, restores, .. } = *scrap;
    let (number, expected) = (tier.number(), grouped(expected, 2));
    let mut page = Page::default();
    page.heading(format!("Scrapping {} of level {level}", count_of(count as usize, "item")));
    page.fields(vec![
        ("Gives", format!("tier {number} scrap, {file} (levels {})", tier.levels())),
        ("Chance", format!("{} for each item", percent(chance))),
        ("Yield", format!("{expected} scrap on average, each restoring {restores} durability")),
        ("Nothing at all", percent(nothing)),
    ]);
    page.text("Every item is used up, whatever the rolls.");
    page.csv(csv(&["level", "count", "tier", "file", "chance", "expected", "nothing"], &[scrap]));
    page.json(scrap);
    page
}

pub fn repair(repair: &Repair) -> Page {
    let mut page = Page::default();
    match *repair {
        Repair::WithScrap { damage, ref tiers } => {
            let mut table = Table::new(["Tier", "File", "Restores", "Scraps", "Wasted"]);
            for &TierRepair { tier, file, restores, scraps, wasted } in tiers {
                let numbers = [restores, scraps, wasted].map(Cell::whole);
                table
                    .row([Cell::whole(tier.number()), Cell::text(file)].into_iter().chain(numbers));
            }
            page.heading(format!("Repairing {} damage", whole(damage)));
            page.table(table);
            page.text("It costs no coins. Each click uses one scrap, even on an undamaged item, and what the item does not need is lost.");
            page.csv(csv(&["tier", "file", "restores", "scraps", "wasted"], tiers));
        }
        Repair::WithCoins { damage, level, max_durability, price } => {
            let (damage, durability) = (whole(damage), whole(max_durability));
            page.heading(format!(
                "Repairing {damage} damage of {durability} on an item of level {level}"
            ));
            page.text(match price {
                None => "There is nothing to repair, and nothing is charged.".to_owned(),
                Some(0) => "The repair is free and complete.".to_owned(),
                Some(price) => format!(
                    "A complete repair costs {} coins. Scrap is no longer used.",
                    whole(price)
                ),
            });
            page.csv(csv(&["damage", "level", "max_durability", "price"], &[repair]));
        }
    }
    page.json(repair);
    page
}

pub(super) fn boss_kind(strong_boss: bool) -> &'static str {
    if strong_boss {
        "a boss with a healthMultiplier above 1"
    } else {
        "a boss with a healthMultiplier of 1 or less"
    }
}

const ROLL_CONDITIONS: &str = "These figures are for one roll, which a custom boss makes for each player \
    who dealt 10% of its health. bonus_loot adds one more, and hyper_loot ten. There is none with \
    dropsEliteMobsLoot or dropsRandomLoot off, in an arena, or from a natural elite. An item that \
    does not load has weight 0 here.";

fn bosses_by_rolls(drops: &Drops) -> String {
    let group = |(&rolls, count): (&u32, &usize)| match rolls {
        0 => format!("never for {count}"),
        1 => format!("once for {count}"),
        _ => format!("{rolls} times for {count}"),
    };
    format!(
        "Among this server's bosses ({}), a kill rolls {}. `em-items loot books` ranks them.",
        drops.bosses_by_rolls.values().sum::<usize>(),
        Vec::from_iter(drops.bosses_by_rolls.iter().map(group)).join(", ")
    )
}

pub fn drops(drops: &Drops) -> Page {
    let mut page = Page::default();
    page.heading(format!("Special loot from {}", boss_kind(drops.strong_boss)));
    let mut table = Table::new(["Item", "Weight", "Share", "Kills for one"]);
    for &SpecialDrop { ref item, weight, share, kills, .. } in &drops.items {
        table.row([
            Cell::text(item),
            Cell::number(weight, format!("{weight:?}").trim_end_matches(".0").to_owned()),
            Cell::percent(share),
            kills.map_or(Cell::text("never"), Cell::whole),
        ]);
    }
    page.table(table);
    let [this_boss, other_boss] = [drops.strong_boss, !drops.strong_boss]
        .map(|is_strong| percent(drops.loot.chance_per_kill(is_strong)));
    let other_kind = boss_kind(!drops.strong_boss);
    let in_words = |kills: Option<f64>| {
        kills.map_or("never".to_owned(), |kills| format!("one in {} kills", grouped(kills, 1)))
    };
    page.fields(vec![
        ("Any special loot", format!("{this_boss} of kills ({other_boss} for {other_kind})")),
        ("A book", in_words(drops.kills_per_book)),
        ("A lucky ticket", in_words(drops.kills_per_ticket)),
    ]);
    page.text(match (drops.loot.enabled, drops.makes_usual_roll) {
        (false, _) => "Special loot is switched off on this server (dropSpecialLoot).",
        (true, false) => "These figures are for one roll. doEliteMobsLoot is off on this server, so only a boss with bonus_loot or hyper_loot makes any.",
        (true, true) => ROLL_CONDITIONS,
    });
    if drops.loot.enabled && !drops.bosses_by_rolls.is_empty() {
        page.text(bosses_by_rolls(drops));
    }
    page.csv(csv(&["item", "weight", "share", "per_kill", "kills"], &drops.items));
    page.json(drops);
    page
}
