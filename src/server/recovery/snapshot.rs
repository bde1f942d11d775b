//! An item as Bukkit serialises it, in the meta form or the component form.

use serde_json::Value;

use super::snbt;
use crate::engine::narrow;
use crate::engine::{Enchantments, live_level};
use crate::game::enchantments::{self, NATIVE_PREFIX};
use crate::game::formatting;

#[derive(Clone, Debug, serde::Serialize)]
pub struct ItemSnapshot {
    /// `meta` or `component`.
    #[serde(skip)]
    pub(super) form: &'static str,
    pub material: String,
    pub amount: u64,
    pub name: Option<String>,
    pub level: Option<u64>,
    /// The item file that it was made from.
    pub item_file: Option<String>,
    pub enchantments: Enchantments,
    /// The sum of the levels. `None` if a part could not be read, so that some may be missing.
    pub weight: Option<u32>,
}

/// Reads values that may be embedded as SNBT or JSON text, and remembers any failure.
struct Decoder {
    is_complete: bool,
}

impl Decoder {
    fn decode(&mut self, value: &Value) -> Value {
        let Value::String(text) = value else { return value.clone() };
        snbt::parse(text).unwrap_or_else(|| {
            self.is_complete = false;
            Value::Null
        })
    }

    fn number(&mut self, value: &Value) -> Option<u64> {
        self.decode(value).as_u64()
    }

    /// The levels that count in the game, from Minecraft's lists and from the plugin's tags.
    fn enchantments(&mut self, natives: [&Value; 2], tags: &Value) -> Enchantments {
        let mut levels = Enchantments::new();
        for list in natives.map(|list| self.decode(list)) {
            for (key, level) in
                list.get("levels").unwrap_or(&list).as_object().into_iter().flatten()
            {
                if let Some(level) = level.as_u64() {
                    levels.insert(native_id(key), narrow(level));
                }
            }
        }
        for shipped in enchantments::all().iter().filter(|shipped| shipped.overflows) {
            let native = levels.get(shipped.id).copied().unwrap_or(0);
            let tag = self.number(&tags[shipped.id]).map(narrow);
            levels.insert(shipped.id.to_owned(), live_level(native, tag, shipped.vanilla_max));
        }
        for entry in
            tags["magmacore:enchantments"]["magmacore:entries"].as_array().into_iter().flatten()
        {
            if let Some(level) = self.number(&entry["magmacore:level"])
                && let Some(id) = entry["magmacore:id"].as_str()
            {
                levels.insert(id.to_owned(), narrow(level));
            }
        }
        levels.retain(|_, level| *level > 0);
        levels
    }
}

/// The letters of a text component.
fn plain_text(component: &Value) -> String {
    match component {
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(plain_text).collect(),
        Value::Object(_) => {
            ["text", "", "extra"].iter().map(|key| plain_text(&component[key])).collect()
        }
        _ => String::new(),
    }
}

/// The id of a Minecraft enchantment, given any of its names.
fn native_id(key: &str) -> String {
    let name = enchantments::alias(key).map_or(key, |alias| alias.native).to_lowercase();
    if name.contains(':') { name } else { format!("{NATIVE_PREFIX}{name}") }
}

impl ItemSnapshot {
    pub(super) fn read(item: &serde_yaml::Value) -> ItemSnapshot {
        let item = serde_json::to_value(item).unwrap_or_default();
        let mut decoder = Decoder { is_complete: true };
        let has_components = item.get("schema_version").is_some();
        let (material, amount, name, natives, tags) = if has_components {
            let part = |name: &str| &item["components"][format!("minecraft:{name}")];
            let data = decoder.decode(part("custom_data"));
            let natives = [part("enchantments"), part("stored_enchantments")];
            (
                &item["id"],
                &item["count"],
                part("custom_name"),
                natives,
                data["PublicBukkitValues"].clone(),
            )
        } else {
            let meta = &item["meta"];
            let natives = [&meta["enchants"], &meta["stored-enchants"]];
            (
                &item["type"],
                &item["amount"],
                &meta["display-name"],
                natives,
                decoder.decode(&meta["PublicBukkitValues"]),
            )
        };
        let enchantments = decoder.enchantments(natives, &tags);
        let level = decoder.number(&tags["elitemobs:elitelevel"]);
        let weight = enchantments.values().fold(0, |sum: u32, level| sum.saturating_add(*level));
        let name = name.as_str().map(|text| {
            let component = snbt::parse(text).filter(|_| text.starts_with(['{', '[', '"', '\'']));
            formatting::strip(
                &component.map_or(text.to_owned(), |component| plain_text(&component)),
            )
        });
        ItemSnapshot {
            form: if has_components { "component" } else { "meta" },
            material: enchantments::bare_name(material.as_str().unwrap_or("unknown"))
                .to_uppercase(),
            amount: amount.as_u64().unwrap_or(1),
            name,
            item_file: tags["elitemobs:custom_item_id"].as_str().map(str::to_owned),
            level,
            enchantments,
            weight: (decoder.is_complete && material.is_string()).then_some(weight),
        }
    }
}
