//! The tables that set sources side by side: the overview, a dungeon, and the best for one thing.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::income::{self, amount_cell, how_often, needs_level};
use super::{CERTAINTIES, quoted_name};
use crate::engine::tries_for;
use crate::lint::count_of;
use crate::project::loot::{DungeonLoot, LootResult};
use crate::report::Page;
use crate::report::table::{Cell, Table};
use crate::server::loot::income::{Earning, Earnings, Prize, Try, best_first};
use crate::server::{FileId, Kind, Server};

/// What fits one screen.
const MOST_RUNS: usize = 24;
const MOST_OTHERS_FOR_EACH: usize = 3;
const MOST_RANKED: usize = 10;
const MOST_ITEMS: usize = 20;

const RUN: &str = "A run kills each boss and opens each chest once at each location, without \
    reinforcements or mimics. A range spans the difficulties.";

/// As it can be typed.
pub fn short_name(server: &Server, file: FileId) -> &str {
    let name = server.files[file].place.file_name();
    name.strip_suffix(".yml").unwrap_or(name)
}

/// The path and the kind, and where the files have one, its name in the game.
pub fn title(server: &Server, file: FileId, noun: &str) -> String {
    let file = &server.files[file];
    match server.plain_name(file) {
        Some(name) => format!("{} ({noun}) {}", file.place.display_path(), quoted_name(&name)),
        None => format!("{} ({noun})", file.place.display_path()),
    }
}

/// Cut so that a row of a run stays on one line of a terminal.
fn clipped(name: &str) -> String {
    const LONGEST: usize = 25;
    match name.chars().nth(LONGEST) {
        Some(_) => format!("{}...", String::from_iter(name.chars().take(LONGEST - 3))),
        None => name.to_owned(),
    }
}

fn table(server: &Server, what: &str, rows: &[&Earning], ranked_by: Prize) -> Table {
    let has_runs = rows.iter().any(|earning| earning.run.is_some());
    let (second_title, second) = match ranked_by {
        Prize::Tickets => ("Tickets", Prize::Tickets),
        _ => ("Books", Prize::Books),
    };
    let titles = [what, "Level"].into_iter().chain(has_runs.then_some("Kills"));
    let mut table = Table::new(titles.chain(["Coins", second_title, "How often"]));
    for earning in rows {
        let level = earning.player_level.map(Cell::whole).unwrap_or_default();
        let kills = earning.run.map_or(usize::from(earning.per == Try::Kill), |run| run.kills);
        let name = short_name(server, earning.file);
        let mut cells = vec![Cell::text(if has_runs { clipped(name) } else { name.into() }), level];
        cells.extend(has_runs.then(|| Cell::whole(kills as f64)));
        cells.extend([Prize::Coins, second].map(|prize| amount_cell(earning, prize)));
        cells.push(Cell::text(how_often(earning.repeat)));
        table.row(cells);
    }
    table
}

/// It says how many can be farmed, since the overview and a plan count only those.
fn ask_for_level<'e>(
    page: &mut Page,
    earnings: &Earnings<'_>,
    all: impl Iterator<Item = &'e Earning>,
) {
    let files = FxHashSet::from_iter(all.filter(|it| needs_level(it)).map(|it| it.file));
    if files.is_empty() {
        return;
    }
    let which = match earnings.farmable().filter(|it| files.contains(&it.file)).count() {
        0 => String::new(),
        farmable if farmable == files.len() => " that can be farmed".to_owned(),
        farmable => format!(", {farmable} of which can be farmed,"),
    };
    let sources = count_of(files.len(), "source");
    page.text(format!(
        "The coins of {sources}{which} follow the player's level: give --player-level."
    ));
}

/// The dungeons, the arenas and the best other sources among those that were asked for.
pub(super) fn overview(result: &LootResult<'_>, earnings: &Earnings<'_>, page: &mut Page) {
    let server = earnings.server;
    let asked = result.files_on(server);
    let is_asked = |earning: &&Earning| asked.contains(&earning.file);
    let (mut runs, mut others): (Vec<&Earning>, Vec<&Earning>) =
        earnings.farmable().filter(is_asked).partition(|earning| earning.per == Try::Run);
    if runs.is_empty() && others.is_empty() {
        // A pack alone, or a folder of bosses that nothing places yet.
        (runs, others) = (earnings.dungeons.iter().chain(&earnings.sources).filter(is_asked))
            .partition(|earning| earning.per == Try::Run);
    }
    let coins = |earning: &Earning| earning.best(Prize::Coins).map_or(0.0, |(coins, _)| coins);
    crate::sort::by(&mut runs, |first, second| coins(second).total_cmp(&coins(first)));
    let mut best: Vec<&Earning> = Vec::new();
    for prize in [Prize::Coins, Prize::Books] {
        let ranked = best_first(others.iter().copied(), prize).into_iter();
        let new = ranked.filter(|earning| best.iter().all(|shown| shown.file != earning.file));
        best.extend(Vec::from_iter(new.take(MOST_OTHERS_FOR_EACH)));
    }
    page.table(table(server, "One run of", &runs[..runs.len().min(MOST_RUNS)], Prize::Books));
    if let more @ 1.. = runs.len().saturating_sub(MOST_RUNS) {
        page.text(format!("And {more} more that pay less; --all shows them."));
    }
    let what = if runs.is_empty() { "Best sources" } else { "Best other sources" };
    page.table(table(server, what, &best, Prize::Books));
    if runs.is_empty() && best.is_empty() {
        page.text("Nothing here is known to pay coins or books.");
    }
    ask_for_level(page, earnings, runs.iter().chain(&others).copied());
    if !runs.is_empty() {
        page.aside([RUN]);
    }
}

/// The items in the lists of a dungeon's members, likeliest first, each with its best chance.
fn dungeon_items(place: &DungeonLoot<'_>, shows_all: bool, page: &mut Page) {
    let server = place.earnings.server;
    let (mut best, mut lists) = (BTreeMap::new(), FxHashSet::default());
    for member in &place.dungeon.members {
        let Some(source) = server.loot_source(member.file) else { continue };
        if !lists.insert(Arc::as_ptr(&source.table)) {
            continue;
        }
        for drop in &source.table.drops {
            if let Some(item) = drop.key.loot.item() {
                let chance: &mut Option<f64> = best.entry(item).or_default();
                *chance = if drop.chance() > *chance { drop.chance() } else { *chance };
            }
        }
    }
    let mut items = Vec::from_iter(best);
    crate::sort::by(&mut items, |first, second| {
        second.1.unwrap_or(0.0).total_cmp(&first.1.unwrap_or(0.0))
    });
    let most = if shows_all { usize::MAX } else { MOST_ITEMS };
    let mut table = Table::list(["At best", "Item", "Name"]);
    for &(item, chance) in items.iter().take(most) {
        let name = server.plain_name_of(Kind::Item, item).map(|name| quoted_name(&name));
        let chance = chance.map_or(Cell::text("class loot"), Cell::percent);
        table.row([chance, Cell::text(item), Cell::lines(name)]);
    }
    page.table(table);
    if let more @ 1.. = items.len().saturating_sub(most) {
        page.text(format!("And {more} more; --all shows them."));
    }
}

/// A run of one dungeon. One that was named also gets its bosses, chests, quests and items.
pub(super) fn dungeon(place: &DungeonLoot<'_>, shows_all: bool, page: &mut Page) {
    let (earnings, server) = (&place.earnings, place.earnings.server);
    page.heading(title(server, place.dungeon.package, "dungeon"));
    match earnings.of(place.dungeon.package) {
        Some(run) => income::describe(server, run, page),
        None => page.text("No boss or chest has a location in its world."),
    }
    if !place.was_named {
        return;
    }
    let members = place.dungeon.members.iter().filter(|member| {
        server.loot_source(member.file).is_some_and(|source| source.phase_of.is_none())
    });
    let mut members = Vec::from_iter(members.filter_map(|member| earnings.of(member.file)));
    let worth = |earning: &Earning| {
        [Prize::Coins, Prize::Books].map(|prize| earning.best(prize).map_or(0.0, |best| best.0))
    };
    members.retain(|earning| !earning.is_nothing());
    crate::sort::by(&mut members, |first, second| {
        worth(second).partial_cmp(&worth(first)).unwrap_or(std::cmp::Ordering::Equal)
    });
    page.table(table(server, "One kill, opening or hand-in", &members, Prize::Books));
    ask_for_level(page, earnings, members.iter().copied());
    dungeon_items(place, shows_all, page);
    page.aside([RUN, "Name an item to see who gives it, or a boss or chest to see its list."]);
}

/// Where most coins, books or tickets come from: in a run, and in one try.
pub(super) fn best_for(earnings: &Earnings<'_>, prize: Prize, shows_all: bool, page: &mut Page) {
    page.heading(format!("The best sources of {}", prize.name()));
    let all = earnings.dungeons.iter().chain(&earnings.sources);
    let is_met = |earning: &&Earning| {
        let source = earnings.server.loot_source(earning.file);
        earning.repeat.is_in_play() && source.is_none_or(|source| source.phase_of.is_none())
    };
    let (runs, singles): (Vec<&Earning>, Vec<&Earning>) =
        best_first(all.clone().filter(is_met), prize)
            .into_iter()
            .partition(|earning| earning.per == Try::Run);
    let most = if shows_all { usize::MAX } else { MOST_RANKED };
    for (what, rows) in [("One run of", &runs), ("One kill, opening or hand-in", &singles)] {
        page.table(table(earnings.server, what, &rows[..rows.len().min(most)], prize));
        if let more @ 1.. = rows.len().saturating_sub(most) {
            page.text(format!("And {more} more; --all shows them."));
        }
    }
    if runs.is_empty() && singles.is_empty() {
        page.text("Nothing that this folder places, spawns or offers is known to give any.");
    }
    if prize == Prize::Coins {
        ask_for_level(page, earnings, all.filter(is_met));
    }
    if !runs.is_empty() {
        page.aside([RUN]);
    }
}

/// The bosses that give one item as special loot, likeliest first.
pub(super) fn special_loot(result: &LootResult<'_>, item: &str, page: &mut Page) {
    let mut givers = Vec::new();
    for source in result.sources.iter().filter(|source| source.giver.phase_of.is_none()) {
        let chances = source.special.iter().filter(|(name, _)| *name == item);
        givers.extend(chances.map(|(_, special)| (source, special.chance)));
    }
    crate::sort::by(&mut givers, |(first, first_chance), (second, second_chance)| {
        let is_in_play = [first, second].map(|source| source.earning.repeat.is_in_play());
        is_in_play[1].cmp(&is_in_play[0]).then(second_chance.total_cmp(first_chance))
    });
    page.heading(format!("{item} as special loot, in kills"));
    let most = if result.shows_all { usize::MAX } else { MOST_RANKED };
    let mut table = Table::new(["Boss", "Chance", "50% after", "95% after", "How often"]);
    for &(source, chance) in givers.iter().take(most) {
        let tries = |certainty| {
            let tries = tries_for(chance, certainty);
            Cell::whole(tries)
        };
        let cells =
            [Cell::text(short_name(source.server, source.giver.file)), Cell::percent(chance)];
        let often = Cell::text(how_often(source.earning.repeat));
        table.row(cells.into_iter().chain(CERTAINTIES.map(tries)).chain([often]));
    }
    page.table(table);
    if givers.is_empty() {
        page.text("No boss here rolls for special loot.");
    } else if let more @ 1.. = givers.len().saturating_sub(most) {
        page.text(format!("And {more} more; --all shows them."));
    }
}
