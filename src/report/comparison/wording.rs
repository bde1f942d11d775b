//! An effect in words.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::lint::count_of;
use crate::project::compare::{Asset, DropChange, Effect, Measure, Purchase, Reason, Subject};
use crate::report::economy::roll;
use crate::report::numbers;
use crate::server::loot::{Difficulty, DropKey, Reward};
use crate::yaml::Limit;

const LONGEST: usize = 120;
const ENTRIES_SHOWN: usize = 4;

/// Rows with the same heading stand together under it.
pub(super) struct Row {
    pub heading: String,
    pub what: String,
    pub before: String,
    pub after: String,
}

pub(super) fn row(effect: &Effect) -> Row {
    let values = [&effect.before, &effect.after];
    let either =
        |yes: &str, no: &str| values.map(|value| if *value == true { yes } else { no }.to_owned());
    let (what, [before, after]) = match &effect.subject {
        Subject::Folder => ("folder".to_owned(), either("present", "absent")),
        Subject::Starts => ("the plugin".to_owned(), either("starts", "does not start")),
        Subject::Release => ("EliteMobs".to_owned(), values.map(|value| plain(value, ""))),
        Subject::Status => ("item".to_owned(), values.map(state)),
        Subject::File => {
            let is_built_in = effect
                .site
                .kind
                .ever_writes(effect.site.inner.rsplit('/').next().unwrap_or_default());
            let rewritten = |value: &Value| {
                (is_built_in && value.is_null()).then(|| "left to the server to write".to_owned())
            };
            (
                "file".to_owned(),
                values.map(|value| rewritten(value).unwrap_or_else(|| state(value))),
            )
        }
        Subject::Asset(asset) => edited(*asset, values),
        Subject::SharedDrops(count) => {
            let list = |file: &Value| match file.as_str() {
                Some(file) => format!("as in {file}"),
                None => "none".to_owned(),
            };
            (count_of(*count, "changed drop"), values.map(list))
        }
        Subject::Obtainable => ("item".to_owned(), either("obtainable", "not obtainable")),
        Subject::Drop(drop) => (prize(drop), payouts(drop, values)),
        Subject::Enchantment(id) => (
            id.trim_start_matches("minecraft:").to_owned(),
            values.map(|level| plain(level, "none")),
        ),
        Subject::Weight => ("weight".to_owned(), values.map(weight)),
        Subject::Odds(measure, _) => {
            (measure_name(*measure).to_owned(), values.map(|value| figure(*measure, value)))
        }
        Subject::Key(path) => (shortened(path, 0), changed_values(values)),
    };
    let heading = match &effect.subject {
        Subject::Odds(measure, purchase) => purchase_name(*measure, *purchase),
        _ if effect.site.inner.is_empty() => effect.site.shown.clone(),
        _ => effect.site.inner.clone(),
    };
    Row { heading, what, before, after }
}

fn state(value: &Value) -> String {
    match value.as_str() {
        None => "absent",
        Some("disabled") => "switched off",
        Some("unparseable") => "does not parse",
        Some("startup_aborted") => "not loaded",
        Some(other) => other,
    }
    .to_owned()
}

fn edited(asset: Asset, values: [&Value; 2]) -> (String, [String; 2]) {
    let (what, edited) = match asset {
        Asset::Script => ("script", "edited (scripts are not examined)"),
        Asset::Translation => ("translation", "edited (its texts are not examined)"),
        Asset::Bulk => ("content", "edited"),
    };
    let states = match values.map(Value::is_null) {
        [true, _] => ["absent", "present"],
        [_, true] => ["present", "absent"],
        _ => ["present", edited],
    };
    (what.to_owned(), states.map(str::to_owned))
}

pub(super) fn why_not_compared(reason: &Reason) -> String {
    match reason {
        Reason::Ignored => "git ignores it, so there is no earlier version. Commit it, or list it under `exclude`",
        Reason::OutsideRepository => "a link leads out of the repository, so there is no earlier version",
        Reason::Submodule => "this submodule is not checked out, or lacks the earlier commit. Run `git submodule update --init`, and `git fetch` in it",
        Reason::LfsPointer => "there is only a Git LFS pointer in place of its content. Install Git LFS, and run `git lfs pull`",
        Reason::Limit(Limit::FileSize) => "it is over the size limit of 8 MiB",
        Reason::Limit(Limit::Values) => "it is over the limit of 500,000 values",
        Reason::Limit(Limit::AliasExpansion) => "its aliases expand past the limit of 500,000 values or 16 MiB",
        Reason::Limit(Limit::LootEntries) => "its loot list is over the limit of 100,000 entries",
        Reason::Limit(Limit::Nesting) => "it is nested past the limit of 200 levels",
        Reason::RefusedPack => "this pack cannot be opened; `em-items lint` says why",
        Reason::NotUnpacked => "worlds and resource packs in a zip are not unpacked",
        Reason::Unreadable(why) => return format!("it cannot be read: {why}"),
    }
    .to_owned()
}

fn weight(range: &Value) -> String {
    let [least, most] = ["min", "max"].map(|end| range[end].as_u64().unwrap_or(0) as u32);
    numbers::range(least, most)
}

/// What is given, for `subject` in JSON too.
pub(super) fn gift_name(prize: &DropKey) -> &str {
    if prize.gift.reward == Reward::Coins { "coins" } else { &prize.gift.name }
}

fn prize(DropChange { prize, is_class_loot, .. }: &DropChange) -> String {
    let terms = [
        (prize.gift.reward == Reward::Command).then(|| "command".to_owned()),
        prize.wave.map(|wave| format!("wave {wave}")),
        match &prize.difficulty {
            Difficulty::Any => None,
            Difficulty::OutsideDungeons => Some("outside dungeons".to_owned()),
            Difficulty::Id(id) => Some(format!("difficulty {id}")),
            Difficulty::Others => Some("other difficulties".to_owned()),
        },
        prize.permission.as_ref().map(|permission| format!("with {permission}")),
        is_class_loot.then(|| "before the class loot roll".to_owned()),
    ];
    let name = shortened(gift_name(prize), 0);
    match Vec::from_iter(terms.into_iter().flatten()).join(", ") {
        terms if terms.is_empty() => name,
        terms => format!("{name} ({})", shortened(&terms, 0)),
    }
}

fn payouts(drop: &DropChange, chances: [&Value; 2]) -> [String; 2] {
    let is_single = drop.amounts.iter().flatten().all(|amount| *amount == (1, 1));
    [0, 1].map(|side| match (chances[side].as_f64().map(numbers::percent), drop.amounts[side]) {
        (Some(chance), _) if is_single => chance,
        (Some(chance), Some((least, most))) if least == most => format!("{chance} for {most}"),
        (Some(chance), Some((least, most))) => format!("{chance} for {least} to {most}"),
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
    roll.iter().fold(name, |name, roll| format!("{}: {name}", roll::releases(*roll)))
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

fn figure(measure: Measure, value: &Value) -> String {
    match (value.as_f64(), measure) {
        (None, _) => "not possible".to_owned(),
        (Some(coins), Measure::Price | Measure::CoinsPerFinishedItem) => numbers::whole(coins),
        (Some(chance), _) => numbers::percent(chance),
    }
}

/// From the character at `start`, with dots for what is left out.
fn shortened(text: &str, start: usize) -> String {
    let part: String = text.chars().skip(start).take(LONGEST).collect();
    let dots = |applies: bool| if applies { "..." } else { "" };
    format!("{}{part}{}", dots(start > 0), dots(text.chars().nth(start + LONGEST).is_some()))
}

fn plain(value: &Value, if_null: &str) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::Null => if_null.to_owned(),
        Value::String(text) if text.trim() == text && !text.is_empty() => text.clone(),
        Value::Array(list) => {
            format!("[{}]", joined(list.iter().map(|entry| plain(entry, "''")).collect()))
        }
        Value::Object(map) => {
            let set = map.iter().filter(|(_, value)| !value.is_null());
            format!(
                "{{{}}}",
                joined(set.map(|(key, value)| format!("{key}: {}", plain(value, ""))).collect())
            )
        }
        other => other.to_string(),
    }
}

fn changed_values(values: [&Value; 2]) -> [String; 2] {
    if let [Value::Array(old), Value::Array(new)] = values
        && old.len().max(new.len()) > ENTRIES_SHOWN
    {
        return changed_entries([old, new]);
    }
    // Long texts are shown from just before the place where they part.
    let texts = values.map(|value| plain(value, "not set"));
    let shared = texts[0].chars().zip(texts[1].chars()).take_while(|(old, new)| old == new).count();
    texts.map(|text| shortened(&text, if shared > LONGEST / 2 { shared - 20 } else { 0 }))
}

/// Of two long lists, the entries that only one has.
fn changed_entries(lists: [&Vec<Value>; 2]) -> [String; 2] {
    let texts = lists.map(|list| list.iter().map(|entry| plain(entry, "''")).collect::<Vec<_>>());
    let only = [0, 1].map(|side| {
        let mut others: BTreeMap<&str, usize> = BTreeMap::new();
        texts[1 - side].iter().for_each(|text| *others.entry(text).or_default() += 1);
        let is_unmatched = |text: &&str| {
            others.get_mut(*text).filter(|left| **left > 0).map(|left| *left -= 1).is_none()
        };
        texts[side].iter().map(String::as_str).filter(is_unmatched).collect::<Vec<_>>()
    });
    let lines = |side: usize| count_of(lists[side].len(), "line");
    if only.iter().all(Vec::is_empty) {
        return [lines(0), "the same in another order".to_owned()];
    }
    [0, 1].map(|side| match &only[side][..] {
        [] => lines(side),
        entries => format!("{}, with [{}]", lines(side), shortened(&entries.join(", "), 0)),
    })
}
