//! The inventory, and the card for one item.

mod card;
mod sources;

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value};

use super::loot::quoted_name;
use super::numbers::range;
use super::table::{Cell, Table};
use super::{Format, Page};
use crate::engine::WeightRange;
use crate::lint::{Finding, count_of};
use crate::project::items::{Inventory, ItemEntry};
use crate::server::item::Status;

pub use card::card;

const CSV_COLUMNS: [&str; 7] = ["file", "status", "name", "material", "role", "weight", "sources"];

fn status(entry: &ItemEntry<'_>) -> String {
    entry.status().name().replace('_', " ")
}

fn role(entry: &ItemEntry<'_>) -> Option<String> {
    entry.item.role.map(|role| role.to_string()).or(entry.is_book().then(|| "book".to_owned()))
}

fn weight(entry: &ItemEntry<'_>) -> String {
    entry.weight().map_or("varies".to_owned(), |weight| range(weight.min, weight.max))
}

/// The cells for the role and the weight, which are empty for an item that does not exist.
fn role_and_weight(entry: &ItemEntry<'_>) -> [Cell; 2] {
    match entry.exists() {
        true => [role(entry).unwrap_or_default(), weight(entry)].map(Cell::text),
        false => Default::default(),
    }
}

#[derive(Serialize)]
struct InventoryJson<'a> {
    items: Vec<ItemJson<'a>>,
}

/// What the server never got to read is `None`.
#[derive(Serialize)]
struct ItemJson<'a> {
    file: String,
    status: &'static str,
    item_exists: bool,
    name: Option<String>,
    material: Option<&'a str>,
    consumable: Option<ConsumableJson>,
    /// Levels by id, in the file's order.
    enchantments: Option<Map<String, Value>>,
    weight: Option<WeightRange>,
    lore: Option<Vec<String>>,
    is_book: Option<bool>,
    potion_effects: Vec<String>,
    item_type: Option<&'static str>,
    scalability: Option<&'static str>,
    level: Option<i32>,
    soulbound: Option<bool>,
    sources: Vec<sources::SourceJson<'a>>,
}

#[derive(Serialize)]
struct ConsumableJson {
    r#type: &'static str,
    tier: Option<i32>,
}

fn to_json<'a>(entry: &ItemEntry<'a>, is_brief: bool) -> ItemJson<'a> {
    let item = entry.item;
    let was_read = item.material.is_some();
    let levels = item
        .real_entries()
        .map(|enchantment| (enchantment.id.to_string(), enchantment.level.into()));
    ItemJson {
        file: entry.path(),
        status: entry.status().name(),
        item_exists: entry.exists(),
        name: entry.name(),
        material: item.material.as_deref(),
        consumable: item
            .role
            .map(|role| ConsumableJson { r#type: role.type_name(), tier: role.tier() }),
        enchantments: item.enchantments.is_some().then(|| levels.collect()),
        weight: entry.weight(),
        lore: entry.lore(),
        is_book: was_read.then(|| entry.is_book()),
        potion_effects: item.effects.iter().map(ToString::to_string).collect(),
        item_type: was_read.then_some(item.item_type),
        scalability: was_read.then_some(item.scalability),
        level: was_read.then_some(item.level),
        soulbound: was_read.then_some(item.soulbound),
        sources: sources::to_json(entry, is_brief),
    }
}

fn to_csv(entries: &[ItemEntry<'_>]) -> Table {
    let mut table = Table::named(CSV_COLUMNS.map(|name| (name, name)));
    for entry in entries {
        let name = entry.name().unwrap_or_default();
        let texts = [&entry.path(), entry.status().name(), &name, entry.item.material()];
        let sources = Cell::lines(sources::lines(entry, usize::MAX));
        table.row(texts.map(Cell::text).into_iter().chain(role_and_weight(entry)).chain([sources]));
    }
    table
}

/// The file name, the status, and for an item that exists its weight, role and name.
fn row(entry: &ItemEntry<'_>) -> [Cell; 5] {
    let name = entry.name().filter(|_| entry.exists());
    let name = name.map(|name| quoted_name(&entry.server.plain(&name)));
    let [role, weight] = role_and_weight(entry);
    [Cell::text(entry.file_name), Cell::text(status(entry)), weight, role, Cell::lines(name)]
}

fn overview(inventory: &Inventory<'_>, page: &mut Page) {
    let mut table = Table::list(["Item", "Status", "Weight", "Role", "Name"]);
    let mut counts: BTreeMap<Status, usize> = BTreeMap::new();
    for entry in &inventory.entries {
        table.row(row(entry));
        *counts.entry(entry.status()).or_default() += 1;
    }
    page.table(table);
    let part = |(status, count): (&Status, &usize)| match status {
        Status::Loads if *count > 1 => format!("{count} load"),
        _ => format!("{count} {}", status.name().replace('_', " ")),
    };
    let parts = Vec::from_iter(counts.iter().map(part)).join(", ");
    let is_sound = counts.keys().all(|status| matches!(status, Status::Loads | Status::Disabled));
    let hint = if is_sound {
        "Name one to see its card and sources."
    } else {
        "`em-items lint` says why."
    };
    let files = |count| count_of(count, "item file");
    page.text(match (inventory.entries.len(), inventory.narrowed_from) {
        (0, all) => format!("No match among {}.", files(all.unwrap_or(0))),
        (shown, Some(all)) => format!("{shown} of {}: {parts}. {hint}", files(all)),
        (shown, None) => format!("{}: {parts}. {hint}", files(shown)),
    });
}

/// Only the parts that the format shows are built. A single item gets a card, with these findings.
pub fn inventory(inventory: &Inventory<'_>, found: &[Finding], format: Format) -> Page {
    let mut page = Page::default();
    match (format, inventory.only()) {
        (Format::Json, _) => {
            page.versions(inventory.servers);
            let is_brief = inventory.has_too_many_copies();
            let items = inventory.entries.iter().map(|entry| to_json(entry, is_brief));
            page.json(InventoryJson { items: items.collect() });
        }
        (Format::Csv, _) => page.table(to_csv(&inventory.entries)),
        (_, Some(only)) => card::write(only, found, &mut page),
        (_, None) => overview(inventory, &mut page),
    }
    page.setups(inventory.servers);
    page
}
