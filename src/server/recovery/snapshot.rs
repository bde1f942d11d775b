//! An item as Bukkit serialises it, in the meta form or the component form.

use serde_json::Value;

use super::snbt;
use crate::engine::narrow;
use crate::engine::{Enchantments, live_level};
use crate::game::enchantments::{self, NATIVE_PREFIX};
use crate::game::formatting;

#[derive(Clone, Debug)]
pub struct Snapshot {
    /// `meta` or `component`.
    pub form: &'static str,
    pub material: String,
    pub amount: u64,
    pub name: Option<String>,
    /// The item file that it was made from.
    pub item_file: Option<String>,
    pub level: Option<u64>,
    pub enchantments: Enchantments,
    /// False if some part could not be read, so that enchantments may be missing.
    pub is_complete: bool,
}

/// A value that may be embedded as SNBT or JSON text.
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

fn native_id(key: &str) -> String {
    let name = enchantments::alias(key).map_or(key, |alias| alias.native).to_lowercase();
    if name.contains(':') { name } else { format!("{NATIVE_PREFIX}{name}") }
}

impl Snapshot {
    pub(super) fn read(item: &serde_yaml::Value) -> Snapshot {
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
        let mut levels = Enchantments::new();
        for list in natives.map(|list| decoder.decode(list)) {
            for (key, level) in
                list.get("levels").unwrap_or(&list).as_object().into_iter().flatten()
            {
                levels.extend(level.as_u64().map(|level| (native_id(key), narrow(level))));
            }
        }
        for own in enchantments::all().iter().filter(|own| own.overflows) {
            let (native, tag) =
                (levels.get(own.id).copied(), decoder.number(&tags[own.id]).map(narrow));
            levels.insert(own.id.to_owned(), live_level(native.unwrap_or(0), tag, own.vanilla_max));
        }
        for entry in
            tags["magmacore:enchantments"]["magmacore:entries"].as_array().into_iter().flatten()
        {
            let level = decoder.number(&entry["magmacore:level"]).map(narrow);
            levels.extend(entry["magmacore:id"].as_str().map(str::to_owned).zip(level));
        }
        levels.retain(|_, level| *level > 0);
        let name = name.as_str().map(|text| {
            let component = snbt::parse(text).filter(|_| text.starts_with(['{', '[', '"', '\'']));
            formatting::strip(
                &component.map_or(text.to_owned(), |component| plain_text(&component)),
            )
        });
        Snapshot {
            form: if has_components { "component" } else { "meta" },
            material: enchantments::bare_name(material.as_str().unwrap_or("unknown"))
                .to_uppercase(),
            amount: amount.as_u64().unwrap_or(1),
            name,
            item_file: tags["elitemobs:custom_item_id"].as_str().map(str::to_owned),
            level: decoder.number(&tags["elitemobs:elitelevel"]),
            enchantments: levels,
            is_complete: decoder.is_complete && material.is_string(),
        }
    }

    /// `None` where a part could not be read.
    pub fn weight(&self) -> Option<u32> {
        self.is_complete.then(|| {
            self.enchantments.values().fold(0, |sum: u32, level| sum.saturating_add(*level))
        })
    }
}
