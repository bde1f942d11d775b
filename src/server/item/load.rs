//! Reads an item file key by key, in the plugin's way.

use std::borrow::Cow;

use super::{Item, Role, Status};
use crate::engine::Target;
use crate::game::behaviour::CONSUMABLES;
use crate::game::built_in::{self, BuiltIn};
use crate::game::enchantments::is_key_character;
use crate::game::kinds::Key;
use crate::game::kinds::item::{
    CONSUMABLE_FIELDS, CONSUMABLE_TYPES, ITEM_TYPES, KEYS, SCALABILITIES, STRICT_DROP_WEIGHTS,
};
use crate::game::{Era, Minecraft, materials};
use crate::server::fact::{Fact, NewerPart};
use crate::server::reader::Reader;
use crate::server::{Presence, Setup, Values};
use crate::yaml::{Document, Entry, Map, Span, Value, java};

const DEFAULT_NAME: &str = "Default name";

/// The state of reading one item file.
pub(super) struct Loader<'a, 'r> {
    pub root: &'a Map,
    pub values: Values<'a>,
    pub reader: &'a mut Reader<'r>,
    pub setup: &'a Setup,
    pub era: Era,
    pub item: Item,
    /// What only 10.9 reads, in a file for an older server.
    pub newer_format: Vec<NewerPart>,
    /// An entry crashes the reading of the whole file.
    pub crashes: bool,
    pub has_unknown_material: bool,
    pub lacks_item_form: bool,
    lacks_models_plugin: Option<Span>,
}

pub(in crate::server) fn load(
    file_name: &str,
    document: &Document,
    reader: &mut Reader<'_>,
    setup: &Setup,
) -> Item {
    let item = Item { built_in: built_in::find_in(file_name, reader.release), ..Item::default() };
    let mut loader = Loader {
        root: &document.root,
        values: Values::new(reader.kind, &document.root, reader.release),
        reader,
        setup,
        era: setup.era(),
        item,
        newer_format: Vec::new(),
        crashes: false,
        has_unknown_material: false,
        lacks_item_form: false,
        lacks_models_plugin: None,
    };
    // The lower-cased name becomes a tag on the item.
    if !file_name.chars().all(|c| is_key_character(c) || c.to_lowercase().all(is_key_character)) {
        loader.reject(Span::START, Fact::IllegalFileName);
    }
    loader.check_keys(&document.used_anchors);
    loader.read_texts();
    loader.read_material();
    loader.read_distribution();
    loader.read_models();
    loader.read_enchantments();
    loader.read_effects();
    loader.read_consumable();
    loader.check_class_loot();
    loader.finish()
}

impl Loader<'_, '_> {
    /// Notes a fact that keeps the item from loading.
    pub fn reject(&mut self, at: Span, fact: Fact) {
        self.item.at.failure.get_or_insert(at);
        self.reader.note(fact);
    }

    pub fn needs_models_plugin(&mut self, at: Span) {
        if self.setup.models_plugin != Presence::Installed {
            self.lacks_models_plugin.get_or_insert(at);
        }
    }

    /// Runs the key reader, without the keys whose mistakes other steps report.
    fn check_keys(&mut self, used_anchors: &[Span]) {
        let root = self.root;
        let is_meant =
            |entry: &Entry| KEYS.iter().any(|key| key.name.eq_ignore_ascii_case(&entry.key));
        if !root.entries.iter().any(is_meant) {
            let first = root.entries.first().map(Into::into);
            if first.is_some() || self.item.built_in.is_none() {
                self.reader.note(Fact::NoKnownKey(first));
            }
            return;
        }
        let is_newer = |entry: &&Entry| {
            self.era.uses_markers()
                && Key::find(KEYS, &entry.key).is_some_and(|key| key.read == CONSUMABLES)
        };
        let newer: Vec<Span> =
            root.present().filter(is_newer).map(|entry| entry.key_span).collect();
        self.newer_format.extend(newer.iter().map(|&span| NewerPart { span, is_key: true }));
        let is_class_loot = self.values.choice("itemType") == Some("CLASS_LOOT");
        let is_handled = |entry: &&Entry| {
            self.is_stray_consumable_field(entry) || (is_class_loot && entry.key == "scalability")
        };
        let handled: Vec<Span> = root
            .entries
            .iter()
            .filter(is_handled)
            .map(|entry| entry.key_span)
            .chain(newer)
            .collect();
        self.reader.read_keys(self.values, used_anchors, |entry| handled.contains(&entry.key_span));
    }

    /// A `type` or `tier` at the top level that belongs in the `consumable` section.
    pub fn is_stray_consumable_field(&self, entry: &Entry) -> bool {
        if self.era.uses_markers() || !CONSUMABLE_FIELDS.contains(&entry.key.as_str()) {
            return false;
        }
        let field =
            |map: &Map, key: &str| map.get(key).map(|entry| entry.node.to_text().to_lowercase());
        match self.root.written("consumable").map(|section| &section.node.value) {
            Some(Value::Null) => true,
            Some(Value::Map(section)) => {
                entry.key == "tier"
                    && section.get("tier").is_none()
                    && self.item.built_in.is_none()
                    && field(section, "type").is_some_and(|kind| kind == "repair_scrap")
            }
            Some(_) => false,
            None => field(self.root, "type")
                .is_some_and(|kind| CONSUMABLE_TYPES.contains(&kind.as_str())),
        }
    }

    fn read_texts(&mut self) {
        let is_custom = self.item.built_in.is_none();
        let name = self.root.get("name");
        self.item.at.name = name.map(|entry| entry.node.span);
        self.item.name = match name.map(|entry| &entry.node) {
            Some(node) if node.as_map().is_some() => {
                Some("MemorySection[path='name', root='YamlConfiguration']".to_owned())
            }
            Some(node) => Some(node.to_text().into_owned()),
            None => is_custom.then(|| DEFAULT_NAME.to_owned()),
        };
        self.item.lore = match self.root.get("lore") {
            Some(_) => {
                Some(self.values.texts("lore").map(|line| line.to_text().into_owned()).collect())
            }
            None => is_custom.then(Vec::new),
        };
    }

    fn read_material(&mut self) {
        let Some(entry) = self.root.get("material") else {
            let default =
                self.item.built_in.map_or(materials::FALLBACK, |item| item.material(self.era));
            self.item.material = (!default.is_empty()).then_some(default.into());
            return;
        };
        let (name, minecraft) = (entry.node.to_text().to_uppercase(), self.setup.minecraft);
        let known = match name.as_str() {
            "CHAIN" => materials::renamed(&name, minecraft),
            _ => materials::find(&name, minecraft),
        };
        self.item.at.material = Some(entry.node.scalar());
        self.item.material = Some(match known {
            Some(material) => {
                if !material.can_be_an_item() {
                    self.lacks_item_form = true;
                    self.reject(entry.span(), Fact::NotAnItemMaterial(entry.into()));
                }
                Cow::Borrowed(material.name)
            }
            None if self.setup.options.extra_materials.contains(&name) => name.into(),
            None if name.starts_with("LEGACY_") => {
                self.reader.note(Fact::LegacyMaterial(entry.into()));
                name.into()
            }
            None => {
                self.has_unknown_material = true;
                let disables = name.ends_with("_SPEAR") && minecraft < Minecraft::FIRST_WITH_SPEARS;
                self.note(
                    entry.span(),
                    disables,
                    Fact::UnknownMaterial { pair: entry.into(), disables },
                );
                materials::FALLBACK.into()
            }
        });
    }

    /// Notes a fact, which keeps the item from loading if `disables` is set.
    pub fn note(&mut self, at: Span, disables: bool, fact: Fact) {
        if disables { self.reject(at, fact) } else { self.reader.note(fact) }
    }

    /// An invalid value gives the first choice, even in a built-in file.
    fn choice(
        &self,
        key: &str,
        first: &'static str,
        inherited: Option<&'static str>,
    ) -> &'static str {
        let is_absent = self.root.get(key).is_none();
        self.values.choice(key).or(inherited.filter(|_| is_absent)).unwrap_or(first)
    }

    /// Reads the keys that say how the item is handed out.
    fn read_distribution(&mut self) {
        let built_in = self.item.built_in;
        let is_fixed = built_in.is_some_and(BuiltIn::is_fixed);
        self.item.item_type =
            self.choice("itemType", ITEM_TYPES[0], built_in.map(|item| item.item_type));
        self.item.scalability = match self.item.is_class_loot() {
            true => SCALABILITIES[0],
            false => self.choice("scalability", SCALABILITIES[0], is_fixed.then_some("FIXED")),
        };
        self.item.at.item_type = self.root.get("itemType").map(Entry::span);
        self.item.at.scalability = self.root.get("scalability").map(|entry| entry.node.scalar());
        if let Some(entry) = self.root.get("dropWeight").filter(|_| !self.item.is_class_loot()) {
            self.read_drop_weight(entry);
        }
        self.item.level = self.values.integer("level");
        self.item.soulbound = self.values.written_switch("soulbound").unwrap_or(!is_fixed);
        self.item.permission = self.values.text("permission").unwrap_or_default().into_owned();
        self.item.has_random_extras = self.values.switch("proceduralEnchantments");
    }

    fn read_drop_weight(&mut self, entry: &Entry) {
        let text = entry.node.to_text();
        if text.eq_ignore_ascii_case("dynamic") {
            return;
        }
        let weight = java::parse_double(&text);
        let is_usable = weight.is_some_and(|weight| weight.is_finite() && weight >= 0.0);
        if !is_usable {
            let fact = Fact::BadDropWeight { pair: entry.into(), is_number: weight.is_some() };
            self.note(entry.span(), self.era.does(STRICT_DROP_WEIGHTS), fact);
        }
        if is_usable || (weight.is_some() && !self.era.does(STRICT_DROP_WEIGHTS)) {
            self.item.loot_weight = weight;
            self.item.at.loot_weight = Some(entry.span());
            self.item.scalability = "FIXED";
        }
    }

    fn read_models(&mut self) {
        let values = self.values;
        for entry in
            ["customModelV2", "equipmentModelID"].into_iter().filter_map(|key| values.entry(key))
        {
            let text = entry.node.to_text();
            let (namespace, path) = text.split_once(':').unwrap_or(("", &text));
            let is_key = namespace.chars().all(is_key_character)
                && !path.is_empty()
                && path.chars().all(|c| c == '/' || is_key_character(c));
            if !text.is_empty() && (!is_key || entry.node.as_number().is_some()) {
                self.reader.note(Fact::BadModelKey(entry.into()));
            }
        }
        let Some(entry) = self.values.entry("weaponType") else { return };
        if let Some(kind) = self.values.choice("weaponType") {
            self.item.magic_weapon =
                Some(if kind == "WANDS" { Target::WAND } else { Target::STAFF });
            self.needs_models_plugin(entry.span());
            if let Some(scripted) =
                self.root.get("scriptedItem").filter(|e| !e.node.to_text().is_empty())
            {
                self.reject(scripted.span(), Fact::ScriptedMagicWeapon(scripted.into()));
            }
        }
    }

    fn finish(mut self) -> Item {
        if !self.newer_format.is_empty() {
            self.newer_format.sort_unstable();
            self.reader.note(Fact::NewerFormat(std::mem::take(&mut self.newer_format)));
        }
        if self.era.uses_markers() {
            let role_of = |e: &super::Enchantment| Some((Role::of_marker(&e.id, e.level)?, e.span));
            (self.item.role, self.item.at.role) =
                self.item.entries().iter().find_map(role_of).unzip();
        }
        let switch = self.root.get("isEnabled");
        if !self.values.switch("isEnabled") {
            self.item.at.failure = switch.map(Entry::span);
        }
        if let Some(at) = self.lacks_models_plugin {
            self.item.needs_models_plugin = self.item.at.failure.is_none();
            self.reject(at, Fact::NeedsModelsPlugin(at));
        }
        let mut item = self.item;
        item.status = match switch.and_then(|entry| entry.node.as_bool()) {
            Some(false) => Status::Disabled,
            _ if item.at.failure.is_some() => Status::Rejected,
            _ => Status::Loads,
        };
        item.exists = item.loads();
        if self.crashes {
            (item.material, item.role) = (None, None);
        }
        item
    }
}
