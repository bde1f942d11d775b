//! The guide's dungeons, bosses, chests, arenas, quests and items.

use std::collections::BTreeSet;

use maud::{Markup, html};
use rustc_hash::FxHashSet;

use super::income::{self, how_often};
use super::words::Words;
use crate::engine::Obstacle;
use crate::game::enchantments::{by_id, display_name};
use crate::game::formatting::Rgb;
use crate::project::guide::{
    EntryId, EntryKind, GuideDrop, GuideEntry, ItemDetails, Limit, LootList, What,
};
use crate::report::html::game_text::coloured;
use crate::report::printable;
use crate::server::item::PotionEffect;
use crate::server::loot::GeneralSource;

const WHITE: Rgb = [0xFF, 0xFF, 0xFF];
const GREY: Rgb = [0xAA, 0xAA, 0xAA];
const BLUE: Rgb = [0x55, 0x55, 0xFF];
const PURPLE: Rgb = [0xAA, 0x00, 0xAA];
const MOST_LINKS: usize = 100;
const MOST_SOURCES: usize = 12;

/// All entries of one kind, by name.
pub(super) fn list(words: &Words<'_>, kind: EntryKind) -> Markup {
    let entries = &words.guide.entries;
    let mut ids = Vec::from_iter((0..entries.len()).filter(|&id| entries[id].kind == kind));
    ids.sort_by_cached_key(|&id| {
        let letters = words.name(id).trim_start_matches(|c: char| !c.is_alphanumeric());
        // A scrambled name has no letters, and nobody looks it up.
        (letters.is_empty(), letters.to_lowercase(), entries[id].level)
    });
    html! {
        div.entries.wide[kind != EntryKind::Item] {
            @for id in ids {
                @match &entries[id].item {
                    Some(details) => (item(words, id, details)),
                    None => (source(words, id)),
                }
            }
        }
    }
}

pub(super) fn level(words: &Words<'_>, entry: &GuideEntry) -> Option<String> {
    Some(words.fill("level", &[&entry.level?.to_string()]))
}

/// What tells an entry from another of its name: its level, its dungeon and its later names.
fn subtitle(words: &Words<'_>, id: EntryId) -> String {
    let entry = &words.guide.entries[id];
    let mut parts = Vec::from_iter(level(words, entry));
    parts.extend(entry.dungeon.map(|dungeon| words.name(dungeon).to_owned()));
    let later = entry.later_names.iter().filter_map(|name| words.plain(Some(name)));
    let later = BTreeSet::from_iter(later.filter(|name| name != words.name(id)));
    if !later.is_empty() {
        parts.push(words.fill("source.later", &[&Vec::from_iter(later).join(", ")]));
    }
    parts.join(" · ")
}

/// The items in the lists of a dungeon's members, by name. One stands for all of its name.
fn items_of(words: &Words<'_>, members: &[EntryId]) -> Vec<EntryId> {
    let entries = &words.guide.entries;
    let (mut items, mut lists) = (Vec::new(), FxHashSet::default());
    for &member in members {
        let list = if let LootList::SameAs(first) = entries[member].loot { first } else { member };
        if let LootList::Own(drops) = &entries[list].loot
            && lists.insert(list)
        {
            for drop in drops {
                if let What::Item(item) = drop.what {
                    items.push(item);
                }
            }
        }
    }
    crate::sort::by(&mut items, |&first, &second| words.name(first).cmp(words.name(second)));
    items.dedup_by_key(|item| words.name(*item));
    items
}

fn source(words: &Words<'_>, id: EntryId) -> Markup {
    let entry = &words.guide.entries[id];
    let field = |key: &str, ids: &[EntryId]| {
        html! { @if !ids.is_empty() { dt { (words.text(key)) } dd { (words.links(ids, MOST_LINKS)) } } }
    };
    let description = entry.lore.iter().filter_map(|line| words.plain(Some(line)));
    let description = Vec::from_iter(description).join(" ");
    let fields = html! {
        (field("source.in", entry.dungeon.as_slice()))
        @if !entry.difficulties.is_empty() {
            dt { (words.text("dungeon.difficulties")) } dd { (printable(&entry.difficulties.join(", "))) }
        }
        @if let Some(name) = words.plain(entry.offered_by.as_deref()) {
            dt { (words.text("source.giver")) } dd { (name) }
        }
        @if let Some(often) = how_often(words, entry) {
            dt { (words.text("farming.again")) } dd { (often) }
        }
        (field("dungeon.members", &entry.members))
        (field("items", &items_of(words, &entry.members)))
        (field("source.targets", &entry.targets))
        (field("source.quests", &entry.quests))
        @if let LootList::SameAs(other) = entry.loot { (field("source.same", &[other])) }
    };
    let income = income::table(words, entry);
    html! {
        details.entry {
            summary { (words.name(id)) " " small { (subtitle(words, id)) } }
            div.body id=(words.anchor(id)) {
                @if !description.is_empty() { p { (description) } }
                @if !fields.0.is_empty() { dl { (fields) } }
                (income)
                @if entry.mimic_chance > 0.0 {
                    p { (words.fill("source.mimic", &[&words.percent(entry.mimic_chance)])) }
                }
                @match &entry.loot {
                    LootList::Own(drops) if drops.is_empty() => {
                        @if income.0.is_empty() { p.soft { (words.text("source.nothing")) } }
                    },
                    LootList::Own(drops) => (drop_table(words, "drop.what", drops.iter().map(|drop| (what(words, drop), drop)))),
                    LootList::Unknown => p.soft { (words.text("source.unknown")) },
                    LootList::SameAs(_) | LootList::None => {},
                }
            }
        }
    }
}

fn what(words: &Words<'_>, drop: &GuideDrop) -> Markup {
    let amount = words.range(drop.amounts.0, drop.amounts.1);
    html! {
        @if drop.amounts.1 > 1 && drop.what != What::Coins { (amount) " × " }
        @match &drop.what {
            What::Item(id) => (words.link(*id)),
            What::Coins => (words.fill("drop.coins", &[&amount])),
            What::Material(name) => (printable(&display_name(&name.to_lowercase()))),
            What::Surprise => (words.text("drop.surprise")),
        }
    }
}

fn limit(words: &Words<'_>, limit: &Limit) -> String {
    match limit {
        Limit::Wave(wave) => words.fill("drop.wave", &[&wave.to_string()]),
        Limit::Difficulty(name) => words.fill("drop.difficulty", &[&printable(name)]),
        Limit::SomeDifficulties => words.text("drop.some_difficulties").to_owned(),
        Limit::OtherDifficulties => words.text("drop.other_difficulties").to_owned(),
        Limit::OutsideDungeons => words.text("drop.outside").to_owned(),
        Limit::Permission => words.text("drop.permission").to_owned(),
        Limit::SpecialLoot => words.text("drop.special").to_owned(),
        Limit::NotPlaced => words.text("drop.not_placed").to_owned(),
        Limit::Levels(low, high) => words
            .fill("level", &[&words.range(low.unsigned_abs().into(), high.unsigned_abs().into())]),
    }
}

fn drop_table<'a>(
    words: &Words<'_>,
    title: &str,
    rows: impl Iterator<Item = (Markup, &'a GuideDrop)>,
) -> Markup {
    html! {
        table {
            thead { tr { th { (words.text(title)) } th.number { (words.text("drop.chance")) } } }
            tbody {
                @for (name, drop) in rows {
                    @let limits = Vec::from_iter(drop.limits.iter().map(|one| limit(words, one)));
                    tr {
                        td { (name) @if !limits.is_empty() { small { (limits.join(", ")) } } }
                        td.number {
                            @match drop.chance {
                                Some(chance) => (words.percent(chance)),
                                None => (words.text("drop.unknown")),
                            }
                        }
                    }
                }
            }
        }
    }
}

/// As the game writes a level: in Roman numerals up to ten.
fn with_level(name: &str, level: u32) -> String {
    const ROMAN: [&str; 10] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
    match ROMAN.get((level as usize).wrapping_sub(1)) {
        Some(numeral) => format!("{name} {numeral}"),
        None => format!("{name} {level}"),
    }
}

fn enchantment(words: &Words<'_>, id: &str, level: u32) -> String {
    let has_one_level = by_id(id).is_some_and(|known| known.vanilla_max == 1);
    let name = words.enchantment(id);
    if has_one_level && level == 1 { name } else { with_level(&name, level) }
}

fn effect(words: &Words<'_>, effect: &PotionEffect) -> String {
    let level = effect.amplifier.max(0).unsigned_abs().saturating_add(1);
    let mut text = with_level(&words.language.effect(effect.name), level);
    for (applies, key) in [(effect.on_target, "item.on_target"), (effect.on_hit, "item.on_hit")] {
        if applies {
            text = words.fill(key, &[&text]);
        }
    }
    text
}

fn item(words: &Words<'_>, id: EntryId, details: &ItemDetails) -> Markup {
    let (entry, has_tags) = (&words.guide.entries[id], words.guide.has_colour_tags);
    let line = |text: &str, colour| html! { p { (coloured(text, colour, has_tags)) } };
    let name = entry.name.as_deref().filter(|name| words.plain(Some(name)).is_some());
    let mut facts = Vec::from_iter(level(words, entry));
    if let Some(weight) = details.weight.filter(|weight| weight.max > 0 && details.role.is_none()) {
        facts
            .push(words.fill("item.weight", &[&words.range(weight.min.into(), weight.max.into())]));
    }
    if details.is_soulbound {
        facts.push(words.text("item.soulbound").to_owned());
    }
    html! {
        details.entry.item {
            summary { (coloured(name.unwrap_or(words.name(id)), WHITE, has_tags)) }
            div.body id=(words.anchor(id)) {
                div.tooltip {
                    @for (id, &level) in &details.enchantments {
                        (line(&enchantment(words, id, level), GREY))
                    }
                    @for one in &details.effects { (line(&effect(words, one), BLUE)) }
                    @for text in &entry.lore { (line(text, PURPLE)) }
                    @if !facts.is_empty() { (line(&facts.join(" · "), GREY)) }
                }
                div.sources {
                    @if details.is_halved { p.soft { (words.text("item.halved")) } }
                    @if let Some(warning) = enchanting_warning(words, details) { p.callout { (warning) } }
                    (sources(words, entry, details))
                }
            }
        }
    }
}

/// What a player must know before taking it to the enchanter.
fn enchanting_warning(words: &Words<'_>, details: &ItemDetails) -> Option<String> {
    if details.adds_nothing {
        return Some(words.text("item.adds_nothing").to_owned());
    }
    let cause = |obstacle: &Obstacle| match obstacle {
        Obstacle::OverCap { id, cap, .. } => {
            words.fill("item.over_cap", &[&words.enchantment(id), &cap.to_string()])
        }
        _ => obstacle.id().map_or(words.text("item.too_many").into(), |id| words.enchantment(id)),
    };
    let causes = Vec::from_iter(details.obstacles.iter().map(cause));
    let key = if details.is_always_refused { "item.refused" } else { "item.some_refused" };
    (!causes.is_empty()).then(|| words.fill(key, &[&causes.join(", ")]))
}

fn sources(words: &Words<'_>, entry: &GuideEntry, details: &ItemDetails) -> Markup {
    let general = details.general_sources.iter().map(|source| {
        words.text(match source {
            GeneralSource::Shop => "from.shop",
            GeneralSource::RandomDrops => "from.random_drops",
            GeneralSource::ClassLoot => "from.class_loot",
            GeneralSource::SpecialLoot => "from.special_loot",
            GeneralSource::Scrapper => "from.scrapper",
        })
    });
    let general = Vec::from_iter(general).join(" · ");
    let listed =
        details.sources.iter().take(MOST_SOURCES).map(|(id, drop)| (words.link(*id), drop));
    html! {
        @if !details.sources.is_empty() { (drop_table(words, "item.from", listed)) }
        @if details.sources.len() > MOST_SOURCES {
            p.soft { (words.more(details.sources.len() - MOST_SOURCES)) }
        }
        @if !general.is_empty() { p { (general) } }
        @else if details.sources.is_empty() { p.soft { (words.text("item.nowhere")) } }
        @if !entry.quests.is_empty() {
            p { (words.text("source.quests")) ": " (words.links(&entry.quests, MOST_SOURCES)) }
        }
    }
}
