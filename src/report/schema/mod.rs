//! JSON Schemas for editors, from the key tables that the linter uses.
//!
//! They serve completion and hover text, so they never reject what the server accepts. What rests on
//! other keys or files is left to the linter.

mod config;
mod items;
mod shapes;

use serde_json::{Map, Value, json};

pub use config::configuration;
use shapes::*;

use crate::game::behaviour::CONSUMABLES;
use crate::game::kinds::boss::ANY_CREATURE;
use crate::game::kinds::choices::{BOSS_CREATURES, FIREWORK_COLOURS, TARGETS};
use crate::game::kinds::{Key, Kind, Syntax, Type, script};
use crate::game::vocabulary::Vocabulary;
use crate::game::{Minecraft, PluginVersion, materials};
use crate::server::loot::ENTRY_KEYS;

/// What the user said about the server. Without a release, a schema serves all.
#[derive(Clone, Copy)]
pub struct Audience<'a> {
    pub release: Option<PluginVersion>,
    pub minecraft: Option<Minecraft>,
    pub extra_materials: &'a [String],
    pub extra_enchantments: &'a [String],
}

impl Audience<'_> {
    pub fn schema(self, kind: Kind) -> Value {
        let table = kind.table();
        let mut builder = SchemaBuilder { audience: self, definitions: Map::new() };
        // An item in the newer format loses its purpose on an older server.
        let is_too_new = |key: &&Key| {
            kind == Kind::Item
                && key.read == CONSUMABLES
                && self.release.is_some_and(|release| !CONSUMABLES.holds_in(release))
        };
        let top =
            section(builder.properties(kind.nested_keys().iter().filter(|key| !is_too_new(key))));
        let rest = json!({"additionalProperties": !table.has_all_keys, "definitions": builder.definitions});
        let name = if kind.is_settings() { table.path } else { table.noun };
        document(&format!("EliteMobs {name}"), merge(top, rest))
    }
}

struct SchemaBuilder<'a> {
    audience: Audience<'a>,
    /// The sections that hold each other, and the long lists of names.
    definitions: Map<String, Value>,
}

fn number(key: &Key) -> Value {
    let mut schema =
        text_matching(&["number"], OLD_NUMBERS, "Expected a number, without quotes or a unit.");
    for (name, limit) in [("minimum", *key.range.start()), ("maximum", *key.range.end())] {
        if limit.abs() < f64::MAX {
            schema[name] = limit.into();
        }
    }
    schema
}

/// A number in a script, which may be quoted or a range.
fn script_number(pattern: &str, noun: &str) -> Value {
    let message = format!("Expected {noun}, or a range such as 10~30.");
    text_matching(&["number"], &format!("{pattern}(?:~{pattern})?"), &message)
}

impl SchemaBuilder<'_> {
    fn minecraft(&self) -> Minecraft {
        self.audience.minecraft.unwrap_or(Minecraft::NEWEST)
    }

    /// A reference to a definition, which `build` gives the first time.
    fn define(&mut self, name: String, build: impl FnOnce(&mut Self) -> Value) -> Value {
        let reference = json!({"$ref": format!("#/definitions/{name}")});
        if !self.definitions.contains_key(&name) {
            // Entered first, since a target holds a vector, which holds targets.
            self.definitions.insert(name.clone(), Value::Null);
            let schema = build(self);
            self.definitions.insert(name, schema);
        }
        reference
    }

    fn property(&mut self, key: &Key) -> Value {
        let release = self.audience.release;
        let is_read = release.map_or(!key.is_retired(), |release| key.read.holds_in(release));
        // The plugin leaves such keys in its own files, so they are no fault.
        let schema =
            if is_read { self.value(key, key.value) } else { json!({"doNotSuggest": true}) };
        described(
            schema,
            format!("{} {}", key.description(), if is_read { "" } else { key.instead }).trim_end(),
        )
    }

    fn properties<'k>(&mut self, keys: impl IntoIterator<Item = &'k Key>) -> Map<String, Value> {
        keys.into_iter().map(|key| (key.name.to_owned(), self.property(key))).collect()
    }

    /// The mapping form of a type.
    fn mapping(&mut self, wanted: Type) -> Value {
        let mut properties = self.properties(wanted.keys());
        if let Type::Special(Syntax::Action) = wanted {
            // An action without a `Target` takes a target's keys itself.
            let taken = self.properties(script::TARGET_KEYS).into_iter();
            properties
                .extend(taken.map(|(name, key)| (name, merge(key, json!({"doNotSuggest": true})))));
        }
        let mut schema = section(properties.clone());
        if wanted.ignores_case() {
            for (name, key) in properties {
                schema["patternProperties"][format!("^{}$", any_case([name]))] = key;
            }
        }
        schema
    }

    /// Completes the names of a type, where a value is more than one name, or may be an old one.
    fn names(&mut self, wanted: Type, syntax: Syntax) -> Value {
        let words = wanted.words(self.minecraft());
        match syntax.vocabulary() {
            Some(names) => self.define(format!("{names:?}Names"), |_| completions(words)),
            None if words.is_empty() => anything(),
            None => completions(words),
        }
    }

    /// A loot entry as text or as a mapping. The server reads its fields as text, in any case.
    fn loot_entry(&mut self) -> Value {
        let mut field = |key: &Key| {
            let names = match key.value {
                Type::Special(syntax) => self.names(key.value, syntax),
                _ => anything(),
            };
            (key.name.to_owned(), described(names, &key.description()))
        };
        json!({"type": ["string", "object"], "properties": Map::from_iter(ENTRY_KEYS.iter().map(&mut field))})
    }

    fn boss_creature(&self) -> Value {
        let takes_any = self.audience.release.is_none_or(|release| ANY_CREATURE.holds_in(release));
        let others = Vocabulary::Creature.all(self.minecraft());
        let names = BOSS_CREATURES.iter().chain(others.iter().filter(|_| takes_any));
        let message = "Expected a mob that can be a boss, such as ZOMBIE.";
        merge(text_matching(&[], &any_case(names), message), completions(BOSS_CREATURES))
    }

    fn special(&mut self, key: &Key, syntax: Syntax) -> Value {
        use Syntax::*;
        let (wanted, audience, name) =
            (Type::Special(syntax), self.audience, format!("{syntax:?}"));
        if let Some(each) = wanted.named() {
            // Objectives also have an older form, as a list.
            let types: &[&str] = if syntax == Objectives {
                &["object", "array", "null"]
            } else {
                &["object", "null"]
            };
            return json!({"type": types, "additionalProperties": self.value(key, each)});
        }
        match syntax {
            Material => audience.materials(materials::Material::can_be_an_item, "Expected a Minecraft item, such as IRON_SWORD."),
            AnyMaterial | Block => self.define("Material".to_owned(), |_| {
                audience.materials(|_| true, "Expected a Minecraft material, such as STONE.")
            }),
            EnchantmentEntry => audience.enchantment_entry(),
            PotionEffectEntry => items::effect_entry(),
            LootWeight => items::loot_weight(),
            Consumable => items::consumable(self.mapping(wanted)),
            SpecialLootWeights => items::special_loot_weights(),
            BossCreature => self.boss_creature(),
            Level => {
                let pattern = format!("{}|{QUOTED_INTEGER}", any_case(["dynamic"]));
                merge(text_matching(&["number"], &pattern, "Expected a whole number, or dynamic."), completions(["dynamic"]))
            }
            WholeText => text_matching(&["number"], QUOTED_INTEGER, "Expected a whole number."),
            ScriptInteger => script_number(QUOTED_INTEGER, "a whole number"),
            ScriptNumber => script_number(QUOTED_NUMBER, "a number"),
            ScriptSwitch => {
                let pattern = format!("{OLD_SWITCHES}|{}", any_case(["true", "false"]));
                text_matching(&["boolean"], &pattern, "Expected true or false.")
            }
            FireworkColours => list_of(exact_choice(FIREWORK_COLOURS)),
            PowerEntry => self.define(name, |builder| {
                merge(builder.mapping(wanted), json!({"type": ["string", "object"]}))
            }),
            Target => self.define(name, |builder| {
                let or_its_type = json!({
                    "type": ["object", "string", "null"],
                    "pattern": format!("^(?:{})$", TARGETS.join("|")),
                    "patternErrorMessage": "Expected a section with a targetType, or a type such as SELF.",
                });
                merge(builder.mapping(wanted), or_its_type)
            }),
            Script | Action | Conditions | Cooldowns | ParticleEntry | RelativeVector | Zone
            | Objective => self.define(name, |builder| builder.mapping(wanted)),
            _ => self.names(wanted, syntax),
        }
    }

    /// The schema of a value of the type `wanted`, which is the key's type or a part of it.
    fn value(&mut self, key: &Key, wanted: Type) -> Value {
        match wanted {
            Type::Switch => switch(),
            Type::Integer | Type::Number | Type::Chance => number(key),
            Type::Text | Type::Prose | Type::Name(_) => anything(),
            Type::Choice(words) => choice(words),
            Type::ExactChoice(words) => exact_choice(words),
            Type::Loot => self.loot_entry(),
            Type::List(Type::Text | Type::Prose) => list_of(json!({
                "type": ["string", "number", "boolean", "null"],
                "errorMessage": "Expected one line of text. Put it in quotes if it holds a colon or brackets.",
            })),
            Type::List(&element) => list_of(self.value(key, element)),
            Type::Section(_) => self.mapping(wanted),
            Type::Special(syntax) => self.special(key, syntax),
        }
    }
}
