//! The inventory, and the card for one item.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::numbers::{percent, range};
use super::table::{Cell, Table};
use super::{Format, Page, findings, setup_lines};
use crate::game::enchantments::display_name;
use crate::game::formatting;
use crate::lint::{Finding, Severity, count_of};
use crate::server::item::{Item, Status};
use crate::server::loot::{GeneralSource, Origin};
use crate::server::{File, Server};

/// Origins named in the inventory's table; the card and JSON have all.
const ORIGINS_IN_TABLE: usize = 3;
const NAME_COLOUR: formatting::Rgb = [0xFF, 0xFF, 0xFF];
const LORE_COLOUR: formatting::Rgb = [0xAA, 0x00, 0xAA];

struct Row<'a> {
    server: &'a Server,
    file: &'a File,
    item: &'a Item,
}

fn in_words(source: GeneralSource) -> &'static str {
    match source {
        GeneralSource::Shop => "shop",
        GeneralSource::RandomDrops => "random drops",
        GeneralSource::ClassLoot => "class loot",
        GeneralSource::SpecialLoot => "special loot",
        GeneralSource::Scrapper => "scrapper",
    }
}

impl Row<'_> {
    fn status(&self) -> Status {
        self.server.status(self.item)
    }

    fn exists(&self) -> bool {
        self.item.exists && self.server.starts
    }

    fn id(&self) -> &str {
        self.item.built_in.map_or(self.file.place.file_name(), |own| own.file)
    }

    fn role(&self) -> String {
        let book = self.item.is_book(self.server.era()).then(|| "book".to_owned());
        self.item.role.map(|role| role.to_string()).or(book).unwrap_or_default()
    }

    fn weight(&self) -> String {
        self.item
            .drop_weight_range(&self.server.setup)
            .map_or("varies".to_owned(), |own| range(own.min, own.max))
    }

    fn general_sources(&self) -> Vec<GeneralSource> {
        self.server.general_sources(self.id(), self.item)
    }

    fn origins(&self) -> &[Origin] {
        if self.exists() { self.server.origins(self.id()) } else { &[] }
    }

    /// Equal entries of one file are said once.
    fn sources(&self) -> Vec<String> {
        let ways: Vec<&str> = self.general_sources().into_iter().map(in_words).collect();
        let general = Some(ways.join(", ")).filter(|ways| !ways.is_empty());
        let describe = |origin: &Origin| {
            let giver = &self.server.files[origin.givers[0]].place;
            let Some(drop) = &origin.drop else {
                return format!("a command in {}", giver.file_name());
            };
            let chance = drop.chance().map_or("as class loot".to_owned(), percent);
            let mut text = format!("{} {} {chance}", giver.kind.noun(), giver.file_name());
            text.extend(super::loot::condition(&drop.prize).map(|limits| format!(" {limits}")));
            text
        };
        general.into_iter().chain(self.origins().iter().map(describe)).collect()
    }

    fn to_json(&self) -> Value {
        let (item, setup) = (self.item, &self.server.setup);
        let was_read = item.material.is_some();
        let levels = item
            .enchantments
            .as_ref()
            .map(|_| item.real_entries().map(|own| (own.id.to_string(), json!(own.level))));
        let general = self.general_sources().into_iter().map(|way| json!({"kind": way}));
        let origins = self.origins().iter().flat_map(|origin| origin.givers.iter().map(move |&giver| {
            let (giver, drop) = (&self.server.files[giver].place, origin.drop.as_ref());
            let kind = if drop.is_none() { "command" } else { giver.kind.table().id };
            let (chance, amount) = drop.map_or((Some(1.0), 1), |drop| (drop.chance(), drop.payout.least));
            json!({"kind": kind, "file": giver.shown(), "chance": chance, "amount": amount, "wave": drop.and_then(|drop| drop.prize.wave)})
        }));
        json!({
            "file": self.file.place.shown(),
            "status": self.status().name(),
            "item_exists": self.exists(),
            "name": item.name,
            "material": item.material,
            "consumable": item.role.map(|role| json!({"type": role.type_name(), "tier": role.tier()})),
            "enchantments": levels.map(Iterator::collect::<serde_json::Map<_, _>>),
            "weight": item.drop_weight_range(setup).map(|own| json!({"min": own.min, "max": own.max})),
            "lore": item.lore,
            "is_book": was_read.then(|| item.is_book(setup.era())),
            "potion_effects": item.effects.iter().map(ToString::to_string).collect::<Vec<_>>(),
            "item_type": was_read.then_some(item.item_type),
            "scalability": was_read.then_some(item.scalability),
            "level": was_read.then_some(item.level),
            "soulbound": was_read.then_some(item.soulbound),
            "sources": general.chain(origins).collect::<Vec<_>>(),
        })
    }

    /// The role and the weight, which only an item that exists has.
    fn cells(&self) -> [Cell; 2] {
        if self.exists() {
            [self.role(), self.weight()].map(Cell::text)
        } else {
            Default::default()
        }
    }

    /// The file name, and for an item that exists its name and its first sources.
    fn description(&self) -> Cell {
        let mut lines = vec![self.file.place.file_name().to_owned()];
        if self.exists() {
            let name = self
                .item
                .name
                .as_deref()
                .map(|name| formatting::strip(name).chars().take(60).collect::<String>());
            let mut sources = self.sources();
            if sources.len() > ORIGINS_IN_TABLE + 1 {
                let more = sources.split_off(ORIGINS_IN_TABLE).len();
                sources.push(format!("{more} more places"));
            }
            sources.extend(sources.is_empty().then(|| "nowhere".to_owned()));
            lines.extend(name.map(|name| format!("\"{name}\"")));
            lines.extend(sources.iter().map(|source| format!("from {source}")));
        }
        Cell::lines(lines)
    }

    fn card(&self, page: &mut Page, found: &[Finding]) {
        let (item, setup) = (self.item, &self.server.setup);
        page.heading(self.file.place.shown());
        let mut fields = vec![("Status", self.status().name().replace('_', " "))];
        let mut add = |name: &'static str, values: Vec<String>| {
            fields.extend(
                values
                    .into_iter()
                    .enumerate()
                    .map(|(at, value)| (if at == 0 { name } else { "" }, value)),
            );
        };
        if self.exists() {
            let name = item.name.clone().unwrap_or_else(|| "(the built-in item's name)".to_owned());
            let lore = item.lore.iter().flatten().map(|line| (line.clone(), LORE_COLOUR));
            page.in_game(std::iter::once((name, NAME_COLOUR)).chain(lore).collect());
            let enchantment = |own: &crate::server::item::Enchantment| {
                let is_off = setup.enchantments.leaves_off(&own.id);
                format!(
                    "{} {}{}",
                    display_name(&own.id),
                    own.level,
                    if is_off { " (switched off)" } else { "" }
                )
            };
            let halves = item.is_scalable()
                && item.entries().iter().any(|own| crate::engine::is_native(&own.id));
            add("Material", vec![item.material().to_owned()]);
            add("Role", Vec::from_iter(Some(self.role()).filter(|role| !role.is_empty())));
            add("Enchantments", item.real_entries().map(enchantment).collect());
            add("Effects", item.effects.iter().map(ToString::to_string).collect());
            add(
                "Type",
                vec![format!(
                    "{}, {}, {}",
                    item.item_type,
                    item.scalability,
                    if item.soulbound { "soulbound" } else { "tradable" }
                )],
            );
            add("Level", Vec::from_iter((item.level != 0).then(|| item.level.to_string())));
            add(
                "Permission",
                Vec::from_iter(Some(item.permission.clone()).filter(|own| !own.is_empty())),
            );
            add(
                "Weight",
                vec![
                    self.weight()
                        + if halves { " (a drop has half of the Minecraft levels)" } else { "" },
                ],
            );
            add(
                "Comes from",
                Some(self.sources())
                    .filter(|own| !own.is_empty())
                    .unwrap_or(vec!["nowhere".to_owned()]),
            );
        }
        page.fields(fields);
        let serious = found.iter().filter(|own| own.severity > Severity::Note);
        page.bullets(
            serious
                .take(10)
                .map(|own| format!("{}: {}", own.severity.name(), findings::one_line(own))),
        );
    }
}

/// `None` if no item file was selected. Only the parts that the format shows are built.
/// A single item gets a card, with the findings on it.
pub fn page(servers: &[Server], found: &[Finding], format: Format) -> Option<Page> {
    let rows: Vec<Row<'_>> = (servers.iter())
        .flat_map(|server| {
            server.selected().filter_map(move |file| Some(Row { server, file, item: file.item()? }))
        })
        .collect();
    let mut page = Page::default();
    let version = rows.first()?.server.setup.version.to_string();
    match (format, &rows[..]) {
        (Format::Json, _) => page.json(json!({"elitemobs": version, "items": rows.iter().map(Row::to_json).collect::<Vec<_>>()})),
        (Format::Csv, _) => {
            let mut table = Table::new(["File", "Status", "Name", "Material", "Role", "Weight", "Sources"]);
            for row in &rows {
                let name = row.item.name.as_deref().unwrap_or("");
                let texts = [&row.file.place.shown(), row.status().name(), name, row.item.material()];
                table.row(texts.map(Cell::text).into_iter().chain(row.cells()).chain([Cell::lines(row.sources())]));
            }
            page.table(table);
        }
        (_, [only]) => only.card(&mut page, found),
        _ => overview(&rows, &mut page),
    }
    let mut lines: Vec<[String; 2]> =
        servers.iter().map(|server| setup_lines(&server.setup)).collect();
    lines.dedup();
    page.aside(lines.concat());
    Some(page)
}

fn overview(rows: &[Row<'_>], page: &mut Page) {
    let mut table = Table::new(["Item", "Status", "Role", "Weight"]);
    let mut counts: BTreeMap<Status, usize> = BTreeMap::new();
    for row in rows {
        table.row(
            [row.description(), Cell::text(row.status().name().replace('_', " "))]
                .into_iter()
                .chain(row.cells()),
        );
        *counts.entry(row.status()).or_default() += 1;
    }
    page.table(table);
    let part = |(status, count): (&Status, &usize)| match status {
        Status::Loads if *count > 1 => format!("{count} load"),
        _ => format!("{count} {}", status.name().replace('_', " ")),
    };
    let parts: Vec<String> = counts.iter().map(part).collect();
    let is_sound = counts.keys().all(|status| matches!(status, Status::Loads | Status::Disabled));
    let hint = if is_sound {
        "Give one file's path to see its card."
    } else {
        "`em-items lint` says why."
    };
    page.text(format!("{}: {}. {hint}", count_of(rows.len(), "item file"), parts.join(", ")));
}
