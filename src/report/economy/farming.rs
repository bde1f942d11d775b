//! What it takes to earn a plan's coins, books and tickets.

use serde::Serialize;

use crate::lint::count_of;
use crate::project::calculator::farming::{Effort, Farming, Need};
use crate::report::Page;
use crate::report::loot::income::{self, how_often, try_noun};
use crate::report::numbers::{significant, whole};
use crate::report::table::{Cell, Table};
use crate::server::loot::income::Prize;

fn source_name(effort: &Effort) -> String {
    let name = effort.file_name.strip_suffix(".yml").unwrap_or(&effort.file_name);
    effort.difficulty.as_ref().map_or(name.to_owned(), |level| format!("{name} ({level})"))
}

fn add_rows(table: &mut Table, need: &Need) {
    let mut wanted = format!("{} {}", significant(need.amount), need.prize.name());
    for effort in &need.sources {
        // Nobody can do a part of a run.
        let tries = effort.tries.ceil();
        table.row([
            Cell::text(std::mem::take(&mut wanted)),
            Cell::text(source_name(effort)),
            effort.player_level.map(Cell::whole).unwrap_or_default(),
            Cell::number(tries, crate::report::loot::counted(tries, try_noun(effort.per))),
            Cell::text(how_often(effort.repeat)),
        ]);
    }
}

fn verdict(farming: &Farming) -> Vec<String> {
    let mut sentences = Vec::new();
    let known = farming.needs.iter().filter(|need| !need.sources.is_empty());
    let kills =
        |need: &Need| format!("{} for the {}", whole(need.least_kills().ceil()), need.prize.name());
    if let Some(prize) = farming.bottleneck {
        let kills = Vec::from_iter(known.map(kills)).join(", ");
        let noun = prize.name();
        let is_open = farming.needs.iter().any(|it| it.prize == prize && it.unknown_sources > 0);
        let start = if is_open { "By the sources that are known, the" } else { "The" };
        sentences.push(format!(
            "{start} {noun} hold a player back. Counted in kills, it takes {kills}."
        ));
    }
    for need in &farming.needs {
        let (noun, sources) = (need.prize.name(), count_of(need.unknown_sources, "source"));
        match need.unknown_sources {
            0 if need.sources.is_empty() => {
                sentences.push(format!("Nothing that can be farmed here gives {noun}."));
            }
            0 => {}
            _ if need.prize == Prize::Coins && farming.player.level.is_none() => sentences
                .push(format!("The coins of {sources} are not known without --player-level.")),
            _ => sentences.push(format!("The {noun} of {sources} are not known.")),
        }
    }
    sentences
}

pub(super) fn describe(page: &mut Page, farming: &Farming) {
    #[derive(Serialize)]
    struct FarmingJson<'a> {
        farming: &'a Farming,
    }
    page.json(FarmingJson { farming });
    page.heading("What it takes on this server");
    let mut table = Table::new(["To earn", "Best sources", "Level", "It takes", "How often"]);
    for need in &farming.needs {
        add_rows(&mut table, need);
    }
    page.table(table);
    page.text(verdict(farming).join(" "));
    let any_book =
        "Any book counts here; `em-items loot BOOK` has the chances of a particular one.";
    for doubt in &farming.doubts {
        page.text(income::doubt_in_words(doubt));
    }
    page.aside([
        income::assumed_player(farming.player, farming.release).as_str(),
        any_book,
        income::LEFT_OUT,
    ]);
}
