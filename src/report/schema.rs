//! JSON Schemas for editors, from the tables that the linter uses.
//!
//! They serve completion and hover text, so they never reject what the server accepts.

use serde_json::{Map, Value, json};

use crate::engine::ScrapTier;
use crate::game::kinds::item::CONSUMABLE_TYPES;
use crate::game::kinds::{Key, Kind, Syntax, Type};
use crate::game::{Era, Minecraft, PluginVersion, built_in, effects, enchantments, materials};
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

fn enchantment_entry(eras: &[Era]) -> Value {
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
    json!({"type": "string", "pattern": pattern, "examples": offered.map(|name| format!("{name},1")).collect::<Vec<_>>()})
}

fn effect_entry() -> Value {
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
    json!({"type": "string", "pattern": pattern, "examples": offered.collect::<Vec<_>>()})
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

/// What the user said about the server. Without a release, a schema serves all.
#[derive(Clone, Copy)]
pub struct Audience {
    pub release: Option<PluginVersion>,
    pub minecraft: Option<Minecraft>,
}

impl Audience {
    fn materials(self) -> Value {
        let is_usable = |material: &&materials::Material| {
            material.can_be_an_item()
                && self
                    .minecraft
                    .is_none_or(|version| material.exists_in(version) || material.name == "CHAIN")
        };
        let mut names: Vec<&str> =
            materials::all().iter().filter(is_usable).map(|material| material.name).collect();
        names.dedup();
        choice(&names)
    }

    fn special(self, syntax: Syntax) -> Value {
        let weight = |(key, default): (&str, f64)| {
            (key.to_owned(), json!({"type": ["number", "null"], "minimum": 0, "default": default}))
        };
        match syntax {
            Syntax::Material => self.materials(),
            Syntax::EnchantmentEntry => enchantment_entry(
                &self.release.map_or(Era::ALL.to_vec(), |release| vec![release.era()]),
            ),
            Syntax::PotionEffectEntry => effect_entry(),
            Syntax::LootWeight => json!({"anyOf": [
                choice(&["dynamic"]),
                {"type": "number", "minimum": 0},
                {"type": "string", "pattern": "^ *\\+?[0-9.]+(?:[eE][+-]?[0-9]+)?[dDfF]? *$"},
            ]}),
            Syntax::Consumable => consumable(),
            Syntax::Announcement => json!({"type": ["string", "boolean", "null"]}),
            Syntax::SpecialLootWeights => {
                let weights: Map<String, Value> =
                    built_in::special_loot(Era::Consumables).map(weight).collect();
                json!({"type": ["object", "null"], "properties": weights, "additionalProperties": false})
            }
            _ => json!({}),
        }
    }

    fn value(self, wanted: Type) -> Value {
        match wanted {
            Type::Switch => switch(),
            Type::Integer | Type::Number => json!({"type": ["number", "null"]}),
            Type::Chance => json!({"type": ["number", "null"], "minimum": 0, "maximum": 1}),
            Type::Text | Type::Prose | Type::Name(_) => {
                json!({"type": ["string", "number", "boolean", "null"]})
            }
            Type::Choice(words) | Type::ExactChoice(words) => choice(words),
            Type::Loot => json!({"type": ["string", "object"]}),
            Type::List(Type::Text | Type::Prose) => {
                list_of(json!({"type": ["string", "number", "boolean"]}))
            }
            Type::List(&element) => list_of(self.value(element)),
            Type::Section(keys) => {
                json!({"type": ["object", "null"], "properties": self.properties(keys), "additionalProperties": false})
            }
            Type::Special(syntax) => self.special(syntax),
        }
    }

    fn properties(self, keys: &[Key]) -> Map<String, Value> {
        let is_due = |key: &&Key| {
            self.release.zip(key.read.since).is_none_or(|(release, since)| since <= release)
        };
        let property = |key: &Key| {
            let is_over = key.read.is_over_in(self.release.unwrap_or(PluginVersion::CURRENT));
            let schema = match is_over {
                true => {
                    json!({"deprecationMessage": format!("No longer read. {}", key.instead).trim_end(), "doNotSuggest": true})
                }
                false => self.value(key.value),
            };
            (key.name.to_owned(), described(schema, &key.description()))
        };
        keys.iter().filter(is_due).map(property).collect()
    }

    pub fn schema(self, kind: Kind) -> Value {
        let table = kind.table();
        let title =
            format!("EliteMobs {}", if kind.is_settings() { table.path } else { table.noun });
        let mut schema = document(&title, self.properties(table.keys));
        schema["additionalProperties"] = (!table.has_all_keys).into();
        // Merges, and sections that are written with a dot.
        let sections: Vec<&str> = table.keys.iter().map(|key| key.name).collect();
        schema["patternProperties"] =
            json!({format!("^(?:<<$|(?:{})\\.)", sections.join("|")): {}});
        schema
    }
}

pub fn configuration() -> Value {
    let one_or_more = |entry: Value| json!({"anyOf": [list_of(entry.clone()), entry]});
    let level = json!({"anyOf": [{"enum": config::LEVELS}, {"const": false}]});
    let keys = config::KEYS.iter().map(|&Key { name: key, meaning, .. }| {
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
