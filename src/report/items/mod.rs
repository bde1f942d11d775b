//! The inventory, and the card for one item.

mod card;
mod sources;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::numbers::range;
use super::table::{Cell, Table};
use super::{Format, Page};
use crate::game::formatting;
use crate::lint::{Finding, count_of};
use crate::project::items::{Entry, Inventory};
use crate::server::item::Status;

pub use card::card;

/// Sources named in the inventory's table; the card and JSON have more.
const SOURCES_IN_TABLE: usize = 3;
const CSV_COLUMNS: [&str; 7] = ["file", "status", "name", "material", "role", "weight", "sources"];
const LONGEST_NAME: usize = 60;

fn status(entry: &Entry<'_>) -> String {
    entry.status().name().replace('_', " ")
}

fn role(entry: &Entry<'_>) -> Option<String> {
    entry.item.role.map(|role| role.to_string()).or(entry.is_book().then(|| "book".to_owned()))
}

fn weight(entry: &Entry<'_>) -> String {
    entry.weight().map_or("varies".to_owned(), |weight| range(weight.min, weight.max))
}

/// Only an item that exists has them.
fn role_and_weight(entry: &Entry<'_>) -> [Cell; 2] {
    match entry.exists() {
        true => [role(entry).unwrap_or_default(), weight(entry)].map(Cell::text),
        false => Default::default(),
    }
}

fn to_json(entry: &Entry<'_>, is_brief: bool) -> Value {
    let item = entry.item;
    let was_read = item.material.is_some();
    let levels = (item.enchantments.as_ref())
        .map(|_| item.real_entries().map(|own| (own.id.to_string(), json!(own.level))));
    let mut fields = json!({
        "file": entry.path(),
        "status": entry.status().name(),
        "item_exists": entry.exists(),
        "name": item.name,
        "material": item.material,
        "consumable": item.role.map(|role| json!({"type": role.type_name(), "tier": role.tier()})),
        "enchantments": levels.map(Iterator::collect::<serde_json::Map<_, _>>),
        "weight": entry.weight().map(|own| json!({"min": own.min, "max": own.max})),
        "lore": item.lore,
        "is_book": was_read.then(|| entry.is_book()),
        "potion_effects": item.effects.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "item_type": was_read.then_some(item.item_type),
        "scalability": was_read.then_some(item.scalability),
        "level": was_read.then_some(item.level),
        "soulbound": was_read.then_some(item.soulbound),
    });
    fields["sources"] = sources::to_json(entry, is_brief);
    fields
}

fn to_csv(entries: &[Entry<'_>]) -> Table {
    let mut table = Table::named(CSV_COLUMNS.map(|name| (name, name)));
    for entry in entries {
        let name = entry.item.name.as_deref().unwrap_or("");
        let texts = [&entry.path(), entry.status().name(), name, entry.item.material()];
        let sources = Cell::lines(sources::lines(entry, usize::MAX));
        table.row(texts.map(Cell::text).into_iter().chain(role_and_weight(entry)).chain([sources]));
    }
    table
}

/// The file name, and for an item that exists its name and its first sources.
fn description(entry: &Entry<'_>) -> Cell {
    let mut lines = vec![entry.file_name.to_owned()];
    if entry.exists() {
        let short = |name| String::from_iter(formatting::strip(name).chars().take(LONGEST_NAME));
        lines.extend(entry.item.name.as_deref().map(|name| format!("\"{}\"", short(name))));
        let sources = sources::or_nowhere(sources::lines(entry, SOURCES_IN_TABLE));
        lines.extend(sources.iter().map(|source| format!("from {source}")));
    }
    Cell::lines(lines)
}

fn overview(inventory: &Inventory<'_>, page: &mut Page) {
    let mut table = Table::named([
        ("item", "Item"),
        ("status", "Status"),
        ("role", "Role"),
        ("weight", "Weight"),
    ]);
    let mut counts: BTreeMap<Status, usize> = BTreeMap::new();
    for entry in &inventory.entries {
        let cells = [description(entry), Cell::text(status(entry))];
        table.row(cells.into_iter().chain(role_and_weight(entry)));
        *counts.entry(entry.status()).or_default() += 1;
    }
    page.table(table);
    let part = |(status, count): (&Status, &usize)| match status {
        Status::Loads if *count > 1 => format!("{count} load"),
        _ => format!("{count} {}", status.name().replace('_', " ")),
    };
    let parts = Vec::from_iter(counts.iter().map(part)).join(", ");
    let is_sound = counts.keys().all(|status| matches!(status, Status::Loads | Status::Disabled));
    let hint = if is_sound { "Name one to see its card." } else { "`em-items lint` says why." };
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
            page.json_field("items", items.collect());
        }
        (Format::Csv, _) => page.table(to_csv(&inventory.entries)),
        (_, Some(only)) => card::write(only, found, &mut page),
        (_, None) => overview(inventory, &mut page),
    }
    page.setups(inventory.servers);
    page
}
