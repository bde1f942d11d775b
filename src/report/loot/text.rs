//! Loot for people to read.

use std::collections::BTreeMap;

use super::words::{amount, condition, counted, game_name, loot_name, quoted_name, why_never};
use super::{CERTAINTIES, doubts, income, rankings};
use crate::lint::count_of;
use crate::lint::wording::listed;
use crate::project::loot::{LootResult, Source};
use crate::report::Page;
use crate::report::numbers::percent;
use crate::report::table::{Cell, Table};
use crate::server::loot::income::Repeat;
use crate::server::loot::{Drop, Lost, Mimic, NeverGiven};
use crate::server::{FileId, Kind, Server};

const CLASS_LOOT: &str =
    "Class loot takes a further roll by the boss's rank, whose chance is not known.";
const GROUP_LOOT: &str = "An entry for a difficulty is group loot: it is rolled once for each player in \
    the fight, and each copy goes to one of them. The figures are for a player alone.";
const PLAYER_LEVELS: &str = "A wave pays only the players whose gear level is within \
    lootLevelDifferenceLockout of its highest boss.";
const UNKNOWN: &str = "Its loot is not known: a parent or a later phase has no readable file here.";
const EARLY_BUILDS: &str =
    "Builds of 10.9 differ. The figures in brackets are those of the early ones.";

/// What one file gives, by its index. `None` if it is no boss, chest, arena or quest that parses.
pub fn card(server: &Server, file: FileId) -> Option<Page> {
    let (source, mut page) = (Source::of(server, file)?, Page::default());
    introduce(&source, &mut page);
    income::describe(source.server, &source.earning, &mut page);
    figures(&source, &mut page);
    explain(&Vec::from_iter(source.drops()), &mut page);
    Some(page)
}

pub(super) fn write(report: &LootResult<'_>, page: &mut Page) {
    let is_brief = report.is_overview && !report.shows_all;
    for earnings in &report.earnings {
        if is_brief {
            rankings::overview(report, earnings, page);
        }
        for &prize in &report.prizes {
            rankings::best_for(earnings, prize, report.shows_all, page);
        }
    }
    for dungeon in &report.dungeons {
        if dungeon.was_named || (report.is_overview && report.shows_all) {
            rankings::dungeon(dungeon, report.shows_all, page);
        }
    }
    if is_brief {
        point_to_details(report, page);
    } else {
        list_sources(report, page);
    }
    for sentence in doubts(report) {
        page.text(sentence);
    }
    let asks_for_items = report.dungeons.is_empty()
        && report.prizes.is_empty()
        && !report.sources.iter().any(Source::is_whole);
    if let Some(server) = report.servers.first().filter(|_| !asks_for_items) {
        page.aside([
            income::assumed_player(report.player, server.setup.version).as_str(),
            income::LEFT_OUT,
        ]);
    }
}

fn point_to_details(report: &LootResult<'_>, page: &mut Page) {
    const MOST_NAMED: usize = 3;
    let mut text = format!(
        "Name a dungeon, boss, item, `coins` or `books` for more. --all lists {}",
        count_of(report.sources.len(), "source")
    );
    let in_vain = report.sources.iter().filter(|source| {
        source.earning.repeat != Repeat::Never && !source.giver.table.lost.is_empty()
    });
    let name = |source: &Source<'_>| rankings::short_name(source.server, source.giver.file).into();
    if let names @ [_, ..] = &Vec::from_iter(in_vain.map(name))[..] {
        let names = listed(MOST_NAMED, names.iter().cloned());
        text += &format!(". Some loot is never given by {names}; name one to see why");
    }
    page.text(text + ".");
}

fn list_sources(report: &LootResult<'_>, page: &mut Page) {
    let mut shown: Vec<&Drop> = Vec::new();
    for source in report.sources.iter().filter(|source| !source.is_only_a_row) {
        introduce(source, page);
        if source.is_whole() {
            income::describe(source.server, &source.earning, page);
        }
        if let Some(first) = source.same_as {
            page.text(format!(
                "Its list is the same as that of {}, above.",
                first.place.file_name()
            ));
            page.bullets(never_given(source.lost_besides()));
        } else {
            figures(source, page);
            shown.extend(source.drops());
        }
    }
    explain(&shown, page);
    for item in &report.special_items {
        rankings::special_loot(report, item, page);
    }
    for name in &report.unlisted {
        page.text(format!(
            "No loot list names {name}. `em-items items {name}` shows its other sources."
        ));
    }
    if report.blank > 0 {
        let verb = if report.blank == 1 { "gives" } else { "give" };
        let noun = if report.sources.is_empty() { "file" } else { "other file" };
        page.text(format!("{} {verb} nothing.", count_of(report.blank, noun)));
    }
}

/// Adds the heading, and says where the list comes from.
fn introduce(source: &Source<'_>, page: &mut Page) {
    let (giver, place) = (source.giver, &source.file().place);
    let name = |file: FileId| source.server.files[file].place.file_name();
    page.heading(rankings::title(source.server, giver.file, place.kind.noun()));
    let inherits = giver.list_file != giver.last_phase.unwrap_or(giver.file);
    let dungeon = source.server.dungeon_of(giver.file);
    let remarks = [
        dungeon.map(|dungeon| format!("It belongs to {}.", name(dungeon.package))),
        giver.phase_of.map(|first| format!("It is a phase of {}.", name(first))),
        giver
            .last_phase
            .map(|last| format!("It dies as {}, and drops that phase's loot.", name(last))),
        inherits.then(|| format!("The list is inherited from {}.", name(giver.list_file))),
        (!giver.is_known).then(|| UNKNOWN.to_owned()),
        mimics(source),
    ];
    let remarks = Vec::from_iter(remarks.into_iter().flatten());
    if !remarks.is_empty() {
        page.text(remarks.join(" "));
    }
}

fn mimics(source: &Source<'_>) -> Option<String> {
    let share = percent(Some(source.giver.mimic_chance).filter(|&chance| chance > 0.0)?);
    let boss = |mimic: &Mimic| {
        let remark = if mimic.is_missing { " (no such boss, so nothing comes)" } else { "" };
        format!("{} {}{remark}", mimic.boss, percent(mimic.chance))
    };
    Some(match Vec::from_iter(source.giver.mimics.iter().map(boss)).join(", ") {
        bosses if bosses.is_empty() => {
            format!("{share} of openings give nothing, since no mimic is named.")
        }
        bosses => format!("{share} of openings give a mimic in place of loot: {bosses}."),
    })
}

fn figures(source: &Source<'_>, page: &mut Page) {
    let (drops, lost) = (Vec::from_iter(source.drops()), never_given(source.lost()));
    if drops.is_empty() && lost.is_empty() && source.giver.is_known {
        page.text("Its own list is empty.");
    }
    page.table(table(source.server, &drops, source.giver.context.kind));
    page.bullets(lost);
}

/// A sentence for each cause.
fn never_given<'a>(lost: impl Iterator<Item = &'a Lost>) -> Vec<String> {
    let mut by_cause: BTreeMap<NeverGiven, Vec<String>> = BTreeMap::new();
    for lost in lost {
        by_cause.entry(lost.obstacle).or_default().push(loot_name(&lost.loot));
    }
    let never = |(obstacle, names): (NeverGiven, Vec<String>)| {
        format!("Never given: {}. {}", names.join(", "), why_never(obstacle))
    };
    by_cause.into_iter().map(never).collect()
}

fn table(server: &Server, drops: &[&Drop], kind: Kind) -> Table {
    let one_try = match kind {
        Kind::Boss => "kill",
        Kind::Chest => "opening",
        _ => "run",
    };
    let wave = (kind == Kind::Arena).then_some(("wave", "Wave"));
    let columns = [
        ("name", "Gives"),
        ("amount", "Amount"),
        ("chance", "Chance"),
        ("tries_50", "50% after"),
        ("tries_95", "95% after"),
    ];
    let mut table = Table::named(wave.into_iter().chain(columns));
    for drop in drops {
        let mut loot = loot_name(&drop.key.loot);
        let limits = condition(drop, false);
        if let Some(limits) = limits {
            loot += &format!(" {limits}");
        }
        let in_game = game_name(server, &drop.key.loot).map(|name| quoted_name(&name));
        let loot = Cell::lines([loot].into_iter().chain(in_game));
        let amount = Cell::number(drop.amounts().0 as f64, amount(drop));
        let tries = |certainty| {
            let cell = |tries| Cell::number(tries, counted(tries, one_try));
            drop.tries_for(certainty).map(cell).unwrap_or_default()
        };
        let cells = drop.key.wave.map(Cell::whole).into_iter();
        table.row(cells.chain([loot, amount, chance(drop)]).chain(CERTAINTIES.map(tries)));
    }
    table
}

fn chance(drop: &Drop) -> Cell {
    match (drop.chance(), drop.early_chance()) {
        (None, _) => Cell::text("class loot"),
        (Some(chance), None) => Cell::percent(chance),
        (Some(chance), Some(early)) => {
            Cell::number(chance, format!("{} ({})", percent(chance), percent(early)))
        }
    }
}

/// Adds the notes that these drops need.
fn explain(drops: &[&Drop], page: &mut Page) {
    if drops.iter().any(|drop| drop.is_class_loot) {
        page.text(CLASS_LOOT);
    }
    if drops.iter().any(|drop| drop.is_group_loot) {
        page.text(GROUP_LOOT);
    }
    if drops.iter().any(|drop| drop.player_levels.is_some()) {
        page.text(PLAYER_LEVELS);
    }
    if drops.iter().any(|drop| drop.early_chance().is_some()) {
        page.text(EARLY_BUILDS);
    }
}
