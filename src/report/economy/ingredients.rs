//! The item and the book that a result is about.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::{Enchantments, WeightRange};
use crate::game::enchantments::{display_name, is_marker};
use crate::game::formatting;
use crate::project::calculator::{Ingredients, ItemStack, LevelSource, Pairing, Unchecked};
use crate::report::Page;
use crate::report::numbers::range;

#[derive(Serialize)]
#[serde(untagged)]
enum Level {
    Certain(u32),
    Drawn { min: u32, max: u32 },
}

type LevelsById<'a> = BTreeMap<&'a str, Level>;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum IngredientJson<'a> {
    Item {
        file: Option<&'a str>,
        weight: WeightRange,
        #[serde(skip_serializing_if = "Option::is_none")]
        enchantments: Option<&'a Enchantments>,
    },
    #[serde(rename = "book")]
    RefusedBook { file: Option<&'a str>, refused: String },
    #[serde(rename = "book")]
    BookOnItem {
        file: Option<&'a str>,
        result: LevelsById<'a>,
        weight: WeightRange,
        some_drops_refused: Option<String>,
    },
    #[serde(rename = "book")]
    BookAlone {
        file: Option<&'a str>,
        adds: LevelsById<'a>,
        adds_weight: WeightRange,
        some_drops_refused: Option<String>,
    },
}

fn levels<'a>(lowest: &Enchantments, highest: &'a Enchantments) -> LevelsById<'a> {
    let mut levels = LevelsById::new();
    for (id, &max) in highest.iter().filter(|(id, _)| !is_marker(id)) {
        let min = lowest.get(id).copied().unwrap_or(0);
        levels.insert(id, if min == max { Level::Certain(max) } else { Level::Drawn { min, max } });
    }
    levels
}

fn levels_in_words(levels: &LevelsById<'_>) -> String {
    let all = Vec::from_iter(levels.iter().map(|(id, level)| match *level {
        Level::Certain(level) => format!("{} {level}", display_name(id)),
        Level::Drawn { min, max } => format!("{} {}", display_name(id), range(min, max)),
    }));
    if all.is_empty() { "no enchantment".to_owned() } else { all.join(", ") }
}

/// A file's name, or what a stated item or book carries.
pub(super) fn name(stack: &ItemStack) -> String {
    let carried = || levels_in_words(&levels(&stack.listed, &stack.listed));
    stack.file().map_or_else(carried, str::to_owned)
}

fn describe_item(page: &mut Page, item: &ItemStack) {
    let weight = range(item.weight.min, item.weight.max);
    let name = match item.name_in_game.as_deref().map(formatting::strip) {
        Some(in_game) => format!("{} ({in_game})", name(item)),
        None => name(item),
    };
    page.text(match item.levels {
        LevelSource::Stated => format!("An item with {name} weighs {weight}."),
        LevelSource::Scalable => format!("A drop of {name} weighs {weight}. It is scalable, so a drop has half of the Minecraft levels in its file."),
        LevelSource::Fixed => format!("A drop of {name} weighs {weight}."),
    });
    let enchantments = (item.levels == LevelSource::Stated).then_some(&item.listed);
    page.json(IngredientJson::Item { file: item.file(), weight: item.weight, enchantments });
}

fn describe_book(page: &mut Page, ingredients: &Ingredients, book: &ItemStack, pairing: &Pairing) {
    let file = book.file();
    if let Some(refusal) = ingredients.refusal() {
        return page.json(IngredientJson::RefusedBook { file, refused: refusal.to_string() });
    }
    let (levels, weight) = (levels(&pairing.lowest, &pairing.highest), pairing.weight);
    let (gives, weighs) = (levels_in_words(&levels), range(weight.min, weight.max));
    let some_drops_refused = ingredients.partial_refusal().map(|refusal| refusal.to_string());
    if ingredients.item.is_some() {
        let book = file.unwrap_or("the book");
        page.text(format!("With {book} it gets {gives}, and then weighs {weighs}."));
        page.json(IngredientJson::BookOnItem { file, result: levels, weight, some_drops_refused });
    } else {
        page.text(format!("The book gives {gives}, which adds {weighs} to the weight. It does not change the price or the odds of this attempt."));
        page.json(IngredientJson::BookAlone {
            file,
            adds: levels,
            adds_weight: weight,
            some_drops_refused,
        });
    }
}

pub(super) fn describe(page: &mut Page, ingredients: &Ingredients) {
    if let Some(item) = &ingredients.item {
        describe_item(page, item);
    }
    if let Some((book, pairing)) = &ingredients.book {
        describe_book(page, ingredients, book, pairing);
    }
    if let Some(refusal) = ingredients.partial_refusal() {
        page.text(format!("Some drops are refused before payment: {refusal}."));
    }
    match ingredients.unchecked.filter(|_| ingredients.refusal().is_none()) {
        Some(Unchecked::Item) => page.text("Not checked: whether the enchanter takes your item with these levels added. Name the item with --enchant or --item."),
        Some(Unchecked::Material) => page.text("Not checked: whether the custom enchantments fit this kind of item. Name it with --material."),
        None => {}
    }
}
