//! What it takes to earn a plan's coins, books and tickets.

use serde::Serialize;

use crate::lint::count_of;
use crate::project::calculator::farming::{Effort, Farming, Need};
use crate::report::Page;
use crate::report::loot::income::{self, how_often, try_noun};
use crate::report::numbers::significant;
use crate::report::table::{Cell, Table};
use crate::server::loot::income::Prize;

const ANY_BOOK: &str = "Any book counts here. For particular ones, name their files with --book.";
const STATED_BOOKS: &str = "Books that are given by their enchantments are left out, since loot \
    lists name files. Give a book's file to see what it takes";

fn source_name(effort: &Effort) -> String {
    let name = effort.file_name.strip_suffix(".yml").unwrap_or(&effort.file_name);
    effort.difficulty.as_ref().map_or(name.to_owned(), |level| format!("{name} ({level})"))
}

/// `coins`, or the name of a particular book.
fn noun(need: &Need) -> &str {
    need.book.as_deref().map_or(need.prize.name(), |book| book.trim_end_matches(".yml"))
}

/// Nobody can do a part of a run.
fn tries(effort: &Effort) -> String {
    crate::report::loot::counted(effort.tries.ceil(), try_noun(effort.per))
}

fn add_rows(table: &mut Table, need: &Need) {
    let (amount, noun) = (significant(need.amount), noun(need));
    let mut wanted = match need.book {
        Some(_) => format!("{amount} x {noun}"),
        None if amount == "1" => format!("1 {}", noun.trim_end_matches('s')),
        None => format!("{amount} {noun}"),
    };
    for effort in &need.sources {
        table.row([
            Cell::text(std::mem::take(&mut wanted)),
            Cell::text(source_name(effort)),
            effort.player_level.map(Cell::whole).unwrap_or_default(),
            Cell::number(effort.tries.ceil(), tries(effort)),
            Cell::text(how_often(effort.repeat)),
        ]);
    }
}

/// What holds a player back, with the rows of the table that show it.
fn bottleneck(farming: &Farming) -> Option<String> {
    let hardest = farming.needs.get(farming.hardest?)?;
    let start = match hardest.unknown_sources {
        0 => "The",
        _ => "By the sources that are known, the",
    };
    let mut text = format!("{start} {} hold a player back.", hardest.prize.name());
    if let Some(best) = hardest.sources.first() {
        let part =
            |need: &Need| Some(format!("{} for the {}", tries(need.beside(best)?), noun(need)));
        let parts = Vec::from_iter(farming.needs.iter().filter_map(part)).join(", ");
        text += &format!(" At {}, it takes {parts}.", source_name(best));
    }
    Some(text)
}

fn verdict(farming: &Farming) -> Vec<String> {
    let mut sentences = Vec::from_iter(bottleneck(farming));
    for need in &farming.needs {
        let (noun, sources) = (noun(need), count_of(need.unknown_sources, "source"));
        match need.unknown_sources {
            0 if need.sources.is_empty() => {
                sentences.push(format!("Nothing that can be farmed here gives {noun}."));
            }
            0 => {}
            _ if need.prize == Prize::Coins && farming.player.level.is_none() => sentences
                .push(format!("The coins of {sources} that can be farmed are not known without --player-level.")),
            _ if need.book.is_some() => {
                sentences.push(format!("The chance of {noun} at {sources} is not known."));
            }
            _ => sentences.push(format!("The {noun} of {sources} are not known.")),
        }
    }
    if farming.has_stated_books {
        sentences.push(match &farming.like_stated_book {
            Some(book) => format!("{STATED_BOOKS}, such as --book {book}."),
            None => format!("{STATED_BOOKS}; `em-items items --role book` lists them."),
        });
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
    for doubt in &farming.doubts {
        page.text(income::doubt_in_words(doubt));
    }
    let player = income::assumed_player(farming.player, farming.release);
    let is_any_book = |need: &Need| need.prize == Prize::Books && need.book.is_none();
    let any_book = farming.needs.iter().any(is_any_book).then_some(ANY_BOOK);
    page.aside([Some(player.as_str()), any_book, Some(income::LEFT_OUT)].into_iter().flatten());
}
