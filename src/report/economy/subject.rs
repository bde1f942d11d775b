//! The item and the book that a result is about.

use serde_json::{Map, Value, json};

use crate::engine::{Enchantments, Pairing, WeightRange};
use crate::game::enchantments::{display_name, is_marker};
use crate::game::formatting;
use crate::project::calculator::{Piece, Subject, Unchecked};
use crate::report::Page;
use crate::report::numbers::range;

/// Each enchantment with its lowest and highest level.
type Levels<'a> = Vec<(&'a str, u32, u32)>;

fn levels<'a>(lowest: &Enchantments, highest: &'a Enchantments) -> Levels<'a> {
    let real = highest.iter().filter(|(id, _)| !is_marker(id));
    real.map(|(id, &high)| (id.as_str(), lowest.get(id).copied().unwrap_or(0), high)).collect()
}

fn levels_in_words(levels: &Levels<'_>) -> String {
    let one =
        |&(id, low, high): &(&str, u32, u32)| format!("{} {}", display_name(id), range(low, high));
    let all: Vec<String> = levels.iter().map(one).collect();
    if all.is_empty() { "no enchantment".to_owned() } else { all.join(", ") }
}

fn levels_json(levels: &Levels<'_>) -> Map<String, Value> {
    let one = |&(id, low, high): &(&str, u32, u32)| {
        (id.to_owned(), if low == high { json!(low) } else { json!({"min": low, "max": high}) })
    };
    levels.iter().map(one).collect()
}

fn weight_json(weight: WeightRange) -> Value {
    json!({"min": weight.min, "max": weight.max})
}

/// A file's name, or what a stated item or book carries.
pub(super) fn name(piece: &Piece) -> String {
    let carried = || levels_in_words(&levels(&piece.listed.levels, &piece.listed.levels));
    piece.file().map_or_else(carried, str::to_owned)
}

fn describe_item(page: &mut Page, item: &Piece) {
    let weight = range(item.weight.min, item.weight.max);
    let mut fields = json!({"file": item.file(), "weight": weight_json(item.weight)});
    let name = match item.name_in_game.as_deref().map(formatting::strip) {
        Some(in_game) => format!("{} ({in_game})", name(item)),
        None => name(item),
    };
    page.text(if item.listed.is_in_game() {
        fields["enchantments"] = json!(item.listed.levels);
        format!("An item with {name} weighs {weight}.")
    } else if item.listed.is_scalable() {
        format!("A drop of {name} weighs {weight}. It is scalable, so a drop has half of the Minecraft levels in its file.")
    } else {
        format!("A drop of {name} weighs {weight}.")
    });
    page.json(json!({"item": fields}));
}

fn describe_book(page: &mut Page, subject: &Subject, book: &Piece, pairing: &Pairing) {
    if let Some(refusal) = subject.refusal() {
        return page.json(json!({"book": {"file": book.file(), "refused": refusal.to_string()}}));
    }
    let levels = levels(&pairing.lowest, &pairing.highest);
    let (result, weight) =
        (levels_in_words(&levels), range(pairing.weight.min, pairing.weight.max));
    let has_item = subject.item.is_some();
    page.text(match (has_item, book.file()) {
        (true, Some(file)) => format!("With {file} it gets {result}, and then weighs {weight}."),
        (true, None) => format!("With the book it gets {result}, and then weighs {weight}."),
        (false, _) => format!("The book gives {result}, which adds {weight} to the weight. It does not change the price or the odds of this attempt."),
    });
    let (levels_key, weight_key) =
        if has_item { ("result", "weight") } else { ("adds", "adds_weight") };
    page.json(json!({"book": {
        "file": book.file(),
        levels_key: levels_json(&levels),
        weight_key: weight_json(pairing.weight),
        "some_drops_refused": subject.partial_refusal().map(|refusal| refusal.to_string()),
    }}));
}

pub(super) fn describe(page: &mut Page, subject: &Subject) {
    if let Some(item) = &subject.item {
        describe_item(page, item);
    }
    if let Some((book, pairing)) = &subject.book {
        describe_book(page, subject, book, pairing);
    }
    if let Some(refusal) = subject.partial_refusal() {
        page.text(format!("Some drops are refused before payment: {refusal}."));
    }
    match subject.unchecked.filter(|_| subject.refusal().is_none()) {
        Some(Unchecked::Item) => page.text("Not checked: whether the enchanter takes your item with these levels added. Name the item with --enchant or --item."),
        Some(Unchecked::Material) => page.text("Not checked: whether the custom enchantments fit this kind of item. Name it with --material."),
        None => {}
    }
}
