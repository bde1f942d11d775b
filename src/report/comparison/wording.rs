//! A change in words.

use std::collections::BTreeMap;

use crate::lint::count_of;
use crate::project::compare::{
    Amount, Asset, Change, DropChange, IncomeChange, Measure, Purchase, Subject,
};
use crate::report::economy::roll;
use crate::report::loot::difficulty_label;
use crate::report::loot::income::rate;
use crate::report::numbers;
use crate::report::page::ChangeRow;
use crate::server::Effective;
use crate::server::loot::{Difficulty, Reward};

/// A value with more characters is cut.
const LONGEST: usize = 120;
/// Of longer lists, only the entries that differ are shown.
const MOST_ENTRIES: usize = 4;

pub(super) fn row(change: &Change) -> ChangeRow {
    let values = [&change.before, &change.after];
    let either = |yes: &str, no: &str| {
        values.map(|value| if *value == Effective::Switch(true) { yes } else { no }.to_owned())
    };
    let (what, [before, after]): (&str, _) = match &change.subject {
        Subject::Folder => ("folder", either("present", "absent")),
        Subject::Starts => ("the plugin", either("starts", "does not start")),
        Subject::Release => ("EliteMobs", values.map(|value| plain(value, ""))),
        Subject::Status => ("item", values.map(|value| state(value, "absent"))),
        Subject::File => {
            let name = change.site.inner.rsplit('/').next().unwrap_or_default();
            let is_built_in = change.site.kind.ever_writes(name);
            let if_absent = if is_built_in { "left to the server to write" } else { "absent" };
            ("file", values.map(|value| state(value, if_absent)))
        }
        Subject::Asset(asset) => edited(*asset, values),
        Subject::Obtainable => ("item", either("obtainable", "not obtainable")),
        Subject::Income(income) => {
            let amount = |value: &Effective| value.as_number().unwrap_or(0.0);
            (&income_name(income), values.map(|it| rate(amount(it), income.prize, income.per)))
        }
        Subject::Drop(drop) => (&drop_name(drop), payouts(drop, values)),
        Subject::SharedDrops(count) => {
            let list = |file: &Effective| {
                file.as_text().map_or("none".to_owned(), |file| format!("as in {file}"))
            };
            (&count_of(*count, "changed drop"), values.map(list))
        }
        Subject::Enchantment(id) => {
            (id.trim_start_matches("minecraft:"), values.map(|level| plain(level, "none")))
        }
        Subject::Weight => ("weight", values.map(weight)),
        Subject::Odds(measure, _) => {
            (measure_name(*measure), values.map(|value| figure(*measure, value)))
        }
        Subject::Key(path) => (&shortened(path, 0), changed_values(values)),
        Subject::Translated(key) => (&format!("translated {key}"), changed_values(values)),
    };
    let group = match &change.subject {
        Subject::Odds(measure, purchase) => purchase_name(*measure, *purchase),
        _ if change.site.inner.is_empty() => change.site.display_path.clone(),
        _ => match &change.translated_name {
            Some(name) => format!("{} \"{}\"", change.site.inner, shortened(name, 0)),
            None => change.site.inner.clone(),
        },
    };
    ChangeRow { group, what: what.to_owned(), before, after }
}

/// Words the state of an item or a file, from its name in JSON.
fn state(value: &Effective, if_absent: &str) -> String {
    match value.as_text() {
        None => if_absent,
        Some("disabled") => "switched off",
        Some("unparseable") => "does not parse",
        Some("startup_aborted") => "not loaded",
        Some(other) => other,
    }
    .to_owned()
}

fn edited(asset: Asset, digests: [&Effective; 2]) -> (&'static str, [String; 2]) {
    let (what, edited) = match asset {
        Asset::Script => ("script", "edited (scripts are not examined)"),
        Asset::Translation => ("translation", "edited (only names and lore are examined)"),
        Asset::Bulk => ("content", "edited"),
    };
    let states = match digests {
        [Effective::Empty, _] => ["absent", "present"],
        [_, Effective::Empty] => ["present", "absent"],
        _ => ["present", edited],
    };
    (what, states.map(str::to_owned))
}

fn weight(range: &Effective) -> String {
    let Effective::Section(ends) = range else { return String::new() };
    let end = |end: Option<&(String, Effective)>| {
        end.and_then(|(_, weight)| weight.as_number()).unwrap_or(0.0) as u32
    };
    numbers::range(end(ends.first()), end(ends.last()))
}

fn income_name(income: &IncomeChange) -> String {
    let mut name = income.prize.name().to_owned();
    name.extend(income.difficulty.as_ref().map(|name| format!(" on {}", shortened(name, 0))));
    name.extend(income.example_level.map(|level| format!(" at level {level}")));
    name
}

/// What is given, and on which conditions.
fn drop_name(drop: &DropChange) -> String {
    let key = &drop.key;
    let conditions = [
        (key.loot.reward == Reward::Command).then(|| "command".to_owned()),
        key.wave.map(|wave| format!("wave {wave}")),
        match &key.difficulty {
            Difficulty::Any => None,
            Difficulty::OutsideDungeons => Some("outside dungeons".to_owned()),
            Difficulty::Id(id) => Some(difficulty_label(id, drop.difficulty_name.as_deref())),
            Difficulty::Others => Some("other difficulties".to_owned()),
        },
        key.permission.as_ref().map(|permission| format!("with {permission}")),
        drop.is_class_loot.then(|| "before the class loot roll".to_owned()),
    ];
    let name = shortened(drop.name(), 0);
    let conditions = Vec::from_iter(conditions.into_iter().flatten()).join(", ");
    if conditions.is_empty() { name } else { format!("{name} ({})", shortened(&conditions, 0)) }
}

fn payouts(drop: &DropChange, chances: [&Effective; 2]) -> [String; 2] {
    let is_single = drop.amounts.iter().flatten().all(|amount| (amount.min, amount.max) == (1, 1));
    [0, 1].map(|side| match (chances[side].as_number().map(numbers::percent), drop.amounts[side]) {
        (Some(chance), _) if is_single => chance,
        (Some(chance), Some(Amount { min, max })) if min == max => format!("{chance} for {max}"),
        (Some(chance), Some(Amount { min, max })) => format!("{chance} for {min} to {max}"),
        _ => "never".to_owned(),
    })
}

fn purchase_name(measure: Measure, Purchase { weight, ticket, roll }: Purchase) -> String {
    let name = match (matches!(measure, Measure::Survival | Measure::CoinsPerFinishedItem), ticket)
    {
        (true, false) => format!("Upgrade from weight 0 to {weight}"),
        (true, true) => format!("Upgrade from weight 0 to {weight}, with tickets"),
        (false, false) => format!("One attempt at weight {weight}"),
        (false, true) => format!("One attempt at weight {weight}, with a ticket"),
    };
    match roll {
        Some(roll) => format!("{}: {name}", roll::releases(roll)),
        None => name,
    }
}

fn measure_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Survival => "chance to finish",
        Measure::CoinsPerFinishedItem => "coins for each finished item",
        Measure::Price => "price",
        Measure::Success => "success",
        Measure::Critical => "item destroyed",
        Measure::Challenge => "challenge",
    }
}

fn figure(measure: Measure, value: &Effective) -> String {
    match (value.as_number(), measure) {
        (None, _) => "not possible".to_owned(),
        (Some(coins), Measure::Price | Measure::CoinsPerFinishedItem) => numbers::whole(coins),
        (Some(chance), _) => numbers::percent(chance),
    }
}

/// Cuts a text from the character at `start`, with dots for what is left out.
fn shortened(text: &str, start: usize) -> String {
    let part: String = text.chars().skip(start).take(LONGEST).collect();
    let dots = |applies: bool| if applies { "..." } else { "" };
    format!("{}{part}{}", dots(start > 0), dots(text.chars().nth(start + LONGEST).is_some()))
}

/// A value much as YAML would have it on one line.
fn plain(value: &Effective, if_empty: &str) -> String {
    match value {
        Effective::Empty => if_empty.to_owned(),
        Effective::AsDefault(value) => plain(value, if_empty),
        Effective::Text(text) if text.trim() == text && !text.is_empty() => text.clone(),
        Effective::List(entries) => format!("[{}]", entry_texts(entries).join(", ")),
        Effective::Section(fields) => {
            let set = fields.iter().filter(|(_, value)| *value != Effective::Empty);
            let fields = set.map(|(key, value)| format!("{key}: {}", plain(value, "")));
            format!("{{{}}}", Vec::from_iter(fields).join(", "))
        }
        _ => serde_json::to_string(value).unwrap_or_default(),
    }
}

fn entry_texts(entries: &[Effective]) -> Vec<String> {
    entries.iter().map(|entry| plain(entry, "''")).collect()
}

fn changed_values(values: [&Effective; 2]) -> [String; 2] {
    if let [Effective::List(old), Effective::List(new)] = values
        && old.len().max(new.len()) > MOST_ENTRIES
    {
        return changed_entries([old, new]);
    }
    let mut texts = values.map(|value| plain(value, "not set"));
    if texts[0] == texts[1] {
        // They differ only in type, as 5 and "5" do.
        texts = values.map(|value| serde_json::to_string(value).unwrap_or_default());
    }
    // Long texts are shown from just before the place where they part.
    let shared = texts[0].chars().zip(texts[1].chars()).take_while(|(old, new)| old == new).count();
    texts.map(|text| shortened(&text, if shared > LONGEST / 2 { shared - 20 } else { 0 }))
}

/// Words two long lists by their lengths and the entries that only one has.
fn changed_entries(lists: [&[Effective]; 2]) -> [String; 2] {
    let [old, new] = lists.map(entry_texts);
    let unmatched = [missing_from(&old, &new), missing_from(&new, &old)];
    let lines = |side: usize| count_of(lists[side].len(), "line");
    if unmatched.iter().all(Vec::is_empty) {
        return [lines(0), "the same in another order".to_owned()];
    }
    [0, 1].map(|side| match &unmatched[side][..] {
        [] => lines(side),
        entries => format!("{}, with [{}]", lines(side), shortened(&entries.join(", "), 0)),
    })
}

/// The entries that the others lack, or have less often.
fn missing_from<'a>(entries: &'a [String], others: &[String]) -> Vec<&'a str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for other in others {
        *counts.entry(other).or_default() += 1;
    }
    let mut missing = Vec::new();
    for entry in entries {
        match counts.get_mut(&**entry) {
            Some(count) if *count > 0 => *count -= 1,
            _ => missing.push(&**entry),
        }
    }
    missing
}
