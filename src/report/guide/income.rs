//! What each entry of the guide pays, how often, and where to farm.

use maud::{Markup, html};

use super::entries::level;
use super::words::Words;
use crate::project::guide::{Farm, GuideEntry};
use crate::report::printable;
use crate::server::loot::income::{Income, Prize, Repeat};

fn duration(words: &Words<'_>, minutes: u32) -> String {
    const MINUTES_OF_AN_HOUR: u32 = 60;
    match minutes % MINUTES_OF_AN_HOUR {
        0 if minutes > MINUTES_OF_AN_HOUR => {
            words.fill("time.hours", &[&words.whole(minutes / MINUTES_OF_AN_HOUR)])
        }
        _ => words.fill("time.minutes", &[&words.whole(minutes)]),
    }
}

/// `None` where the files do not tell.
pub(super) fn how_often(words: &Words<'_>, entry: &GuideEntry) -> Option<String> {
    let after = |key, minutes| Some(words.fill(key, &[&duration(words, minutes)]));
    let key = match entry.earning.as_ref()?.repeat {
        Repeat::Respawns { minutes: 0, .. }
        | Repeat::Waits { minutes: 0 }
        | Repeat::Refills { most_minutes: 0, .. }
        | Repeat::AnyTime { lockout_minutes: 0 } => "again.any_time",
        Repeat::Respawns { minutes, .. }
        | Repeat::Waits { minutes }
        | Repeat::Refills { most_minutes: minutes, .. } => return after("again.every", minutes),
        Repeat::AnyTime { lockout_minutes } => return after("again.lockout", lockout_minutes),
        Repeat::EachRun { .. } => "again.each_run",
        Repeat::WithEvent => "again.event",
        Repeat::InArena => "again.arena",
        Repeat::Summoned => "again.summoned",
        Repeat::AsMimic => "again.mimic",
        Repeat::Once => "again.once",
        Repeat::NotPlaced | Repeat::EventsOff => "again.unknown",
        Repeat::AsChallenge | Repeat::DungeonOff | Repeat::Never => return None,
    };
    Some(words.text(key).to_owned())
}

/// A mean amount. A rare book or ticket reads `1 in 10`.
fn amount(words: &Words<'_>, prize: Prize, mean: Option<f64>) -> String {
    match mean {
        None => words.text("drop.unknown").to_owned(),
        Some(..=0.0) => "–".to_owned(),
        Some(rare @ ..0.5) if prize != Prize::Coins => {
            words.fill("income.one_in", &[&words.whole(rare.recip())])
        }
        Some(mean) => words.mean(mean),
    }
}

fn title(words: &Words<'_>, prize: Prize) -> &'static str {
    words.text(&format!("income.{}", prize.name()))
}

fn per_try(words: &Words<'_>, entry: &GuideEntry) -> &'static str {
    words.text(&format!("per.{}", entry.kind.key()))
}

/// What one try pays, with a row for each difficulty where they differ.
pub(super) fn table(words: &Words<'_>, entry: &GuideEntry) -> Markup {
    let Some(earning) = entry.earning.as_ref().filter(|earning| !earning.is_nothing()) else {
        return html! {};
    };
    let row = |name: &str, income: Income| {
        html! {
            tr {
                td { (printable(name)) }
                @for prize in Prize::ALL { td.number { (amount(words, prize, income.of(prize))) } }
            }
        }
    };
    html! {
        table {
            thead { tr {
                th { (per_try(words, entry)) }
                @for prize in Prize::ALL { th.number { (title(words, prize)) } }
            } }
            tbody {
                @if earning.by_difficulty.is_empty() { (row(words.text("income.mean"), earning.income)) }
                @for difficulty in &earning.by_difficulty { (row(&difficulty.name, difficulty.income)) }
            }
        }
    }
}

pub(super) fn farming(words: &Words<'_>) -> Markup {
    let guide = words.guide;
    html! {
        div.cards {
            @for (prize, farms) in [(Prize::Coins, &guide.best_for_coins), (Prize::Books, &guide.best_for_books)] {
                @if !farms.is_empty() {
                    div.card {
                        h3 { (words.text(&format!("farming.{}", prize.name()))) }
                        table {
                            thead { tr { th { (words.text("farming.where")) } th.number { (title(words, prize)) } } }
                            tbody { @for farm in farms { (farm_row(words, prize, farm)) } }
                        }
                    }
                }
            }
        }
        p.soft { (words.text("farming.method")) }
    }
}

fn farm_row(words: &Words<'_>, prize: Prize, farm: &Farm) -> Markup {
    let entry = &words.guide.entries[farm.entry];
    let mut terms = vec![words.kind(entry.kind).to_owned()];
    terms.extend(level(words, entry));
    terms.extend(
        farm.difficulty.iter().map(|name| words.fill("drop.difficulty", &[&printable(name)])),
    );
    terms.extend(how_often(words, entry));
    html! {
        tr {
            th scope="row" { (words.link(farm.entry)) small { (terms.join(" · ")) } }
            td.number { (amount(words, prize, Some(farm.amount))) small { (per_try(words, entry)) } }
        }
    }
}
