//! JSON Schemas for editors, from the tables that the linter uses.
//!
//! They serve completion and hover text, so they never reject what the server accepts.

use serde_json::{Map, Value, json};

use crate::engine::ScrapTier;
use crate::game::keys::{
    CONSUMABLE_TYPES, ITEM_KEYS, ItemValue, SETTING_KEYS, SettingValue, SettingsFile,
};
use crate::game::{Era, Minecraft, built_in, effects, enchantments, materials};
use crate::lint::rules;
use crate::project::config;

/// JSON Schema has no flag for it.
fn any_case(word: &str) -> String {
    let letter = |c: char| {
        if c.is_ascii_alphabetic() {
            format!("[{}{}]", c.to_ascii_uppercase(), c.to_ascii_lowercase())
        } else {
            c.to_string()
        }
    };
    word.chars().map(letter).collect()
}

fn any_of<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    format!(
        "(?:{})",
        words.into_iter().map(|word| any_case(word.as_ref())).collect::<Vec<_>>().join("|")
    )
}

/// The list is what an editor offers; the pattern lets other cases pass.
fn choice(words: &[&str]) -> Value {
    json!({"anyOf": [{"enum": words}, {"type": "string", "pattern": format!("^{}$", any_of(words))}, {"type": "null"}]})
}

/// Editors read YAML 1.2, in which `yes` and `off` are text.
fn switch() -> Value {
    json!({"anyOf": [{"type": ["boolean", "null"]}, {"type": "string", "pattern": "^(?:[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$"}]})
}

fn list_of(entry: Value) -> Value {
    json!({"type": ["array", "null"], "items": entry})
}

fn described(mut schema: Value, meaning: &str) -> Value {
    schema["description"] = meaning.into();
    schema
}

fn document(title: &str, properties: Map<String, Value>) -> Value {
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": title,
        "type": ["object", "null"],
        "properties": properties,
        "additionalProperties": false,
    })
}

fn enchantment_entries(eras: &[Era]) -> Value {
    let (older, newer) = (eras.contains(&Era::Markers), eras.iter().any(|era| !era.uses_markers()));
    let of_kind = |kind| enchantments::all().iter().filter(move |own| own.kind == kind);
    let natives = || of_kind(enchantments::Kind::Native).map(|own| own.name().to_uppercase());
    let bare = || {
        enchantments::bare_names()
            .iter()
            .filter(|own| older && own.worked_with_markers)
            .map(|own| own.name.to_owned())
    };
    let names = bare().chain(enchantments::aliases().iter().map(|alias| alias.name.to_owned()));
    let custom = if newer { "|[a-z0-9._-]+:[a-z0-9._-]+" } else { "" };
    let pattern = format!(
        "^(?:{}?{}|{}{custom}),[+-]?[0-9]+(?:,.*)?$",
        any_of([enchantments::NATIVE_PREFIX]),
        any_of(natives()),
        any_of(names)
    );
    let ids = of_kind(enchantments::Kind::Custom)
        .filter(|own| eras.iter().any(|&era| !era.uses_markers() && own.exists_in(era)));
    let offered =
        natives().chain(ids.map(|own| own.id.to_owned())).chain(bare().filter(|_| !newer));
    list_of(
        json!({"type": "string", "pattern": pattern, "examples": offered.map(|name| format!("{name},1")).collect::<Vec<_>>()}),
    )
}

fn effect_entries() -> Value {
    let field = |words: [&str; 2]| format!(", *{} *", any_of(words));
    let (target, method) = (field(["self", "target"]), field(["continuous", "onHit"]));
    let pattern = format!(
        "^ *{} *, *[+-]?[0-9]+ *(?:{target}(?:{method})?)?,*$",
        any_of(effects::usable_names())
    );
    let offered = effects::all()
        .iter()
        .filter(|own| own.usable)
        .map(|own| format!("{},0,self,continuous", own.name.to_uppercase()));
    list_of(json!({"type": "string", "pattern": pattern, "examples": offered.collect::<Vec<_>>()}))
}

fn consumable() -> Value {
    let tiers: Vec<Value> =
        ScrapTier::ALL.iter().map(|tier| tier.number().into()).chain([Value::Null]).collect();
    let is_scrap = json!({"type": "string", "pattern": format!("^{}$", any_case("repair_scrap"))});
    json!({
        "type": ["object", "null"],
        "properties": {
            "type": described(choice(&CONSUMABLE_TYPES), "What the item is used for."),
            "tier": {"enum": tiers, "description": "Only for repair_scrap. One scrap restores 100 durability for each tier."},
        },
        "additionalProperties": false,
        "if": {"properties": {"type": is_scrap}},
        "else": {"properties": {"tier": {"type": "null"}}},
    })
}

/// Without an era, for both item formats.
pub fn item(era: Option<Era>, minecraft: Option<Minecraft>) -> Value {
    let eras = era.map_or(Era::ALL.to_vec(), |era| vec![era]);
    let is_usable = |own: &&materials::Material| {
        own.can_be_an_item()
            && minecraft.is_none_or(|version| own.exists_in(version) || own.name == "CHAIN")
    };
    let mut material_names: Vec<&str> =
        materials::all().iter().filter(is_usable).map(|own| own.name).collect();
    material_names.dedup();
    let text = json!({"type": ["string", "number", "boolean", "null"]});
    let keys = ITEM_KEYS.iter().filter(|key| eras.iter().any(|era| key.since <= *era)).map(|key| {
        let schema = match key.value {
            ItemValue::Boolean => switch(),
            ItemValue::Integer => json!({"type": ["number", "null"]}),
            ItemValue::Text => text.clone(),
            ItemValue::Choice(words) => choice(words),
            ItemValue::Material => choice(&material_names),
            ItemValue::Lore => list_of(json!({"type": ["string", "number", "boolean"]})),
            ItemValue::Enchantments => enchantment_entries(&eras),
            ItemValue::PotionEffects => effect_entries(),
            ItemValue::DropWeight => json!({"anyOf": [
                choice(&["dynamic"]),
                {"type": "number", "minimum": 0},
                {"type": "string", "pattern": "^ *\\+?[0-9.]+(?:[eE][+-]?[0-9]+)?[dDfF]? *$"},
            ]}),
            ItemValue::Consumable => consumable(),
            ItemValue::Retired => json!({"deprecationMessage": key.meaning, "doNotSuggest": true}),
        };
        (key.name.to_owned(), described(schema, key.meaning))
    });
    let mut schema = document("EliteMobs custom item", keys.collect());
    schema["patternProperties"] = json!({"^(?:<<|consumable\\.(?:type|tier))$": {}});
    schema
}

pub fn settings() -> Value {
    let weight = |(key, default): (&str, f64)| {
        (key.to_owned(), json!({"type": ["number", "null"], "minimum": 0, "default": default}))
    };
    let keys = SETTING_KEYS.iter().filter(|key| key.file == SettingsFile::SpecialItems).map(|key| {
        let schema = match key.value {
            SettingValue::Switch(_) => switch(),
            SettingValue::Chance(default) => json!({"type": ["number", "null"], "minimum": 0, "maximum": 1, "default": default}),
            SettingValue::Number(default) => json!({"type": ["number", "null"], "exclusiveMinimum": 0, "default": default}),
            SettingValue::Message => json!({"type": ["string", "boolean", "null"]}),
            SettingValue::Weights => {
                let weights: Map<String, Value> = built_in::special_loot(Era::Consumables).map(weight).collect();
                json!({"type": ["object", "null"], "properties": weights, "additionalProperties": false})
            }
        };
        (key.name.to_owned(), described(schema, key.meaning))
    });
    document("EliteMobs SpecialItemSystems.yml", keys.collect())
}

pub fn configuration() -> Value {
    let one_or_more = |entry: Value| json!({"anyOf": [list_of(entry.clone()), entry]});
    let level = json!({"anyOf": [{"enum": config::LEVELS}, {"const": false}]});
    let keys = config::KEYS.into_iter().map(|(key, meaning)| {
        let schema = match key {
            "elitemobs" | "minecraft" => json!({"type": ["string", "number"]}),
            "baseline" => json!({"type": "string"}),
            "free-minecraft-models" => switch(),
            "rules" => {
                let levels: Map<String, Value> = rules::all().map(|rule| (rule.name.to_owned(), described(level.clone(), rule.summary))).collect();
                json!({"type": ["object", "null"], "properties": levels, "additionalProperties": false})
            }
            "ignore" => {
                let names = json!({"enum": rules::all().map(|rule| rule.name).collect::<Vec<_>>()});
                json!({"type": ["object", "null"], "additionalProperties": one_or_more(names)})
            }
            _ => one_or_more(json!({"type": "string"})),
        };
        (key.to_owned(), described(schema, meaning))
    });
    document("em-items configuration", keys.collect())
}
