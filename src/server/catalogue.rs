//! The files under `enchantments/` and `potionEffects/`.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::fact::{DefinitionFault, Fact};
use super::reader::Reader;
use super::{Effective, FileId, Kind, Place, Server, Setup, Values};
use crate::engine::{EnchantmentRules, is_native};
use crate::game::enchantments::{self, OWN_PREFIX, Shipped};
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::kinds::enchantment::SWITCH_AND_CAP;
use crate::game::kinds::{Key, Type};
use crate::game::lua::Role;
use crate::game::{Era, Release, effects};
use crate::yaml::{self, Entry, Map, Node};

const REQUIRED_KEYS: [&str; 3] = ["name", "maxLevel", "script"];
const LARGEST_DEFINITION: usize = 256 << 10;
const LONGEST_LIST: usize = 128;
const SOULBIND: &str = "elitemobs:soulbind";

/// What one file says about an enchantment. What it leaves out keeps its default.
#[derive(Debug, Default)]
pub struct EnchantmentFile {
    id: String,
    enabled: Option<bool>,
    cap: Option<u32>,
    /// `validSlots`, `itemTypes`, `attackKinds` and `conflicts`.
    fit: [Option<Vec<String>>; 4],
}

impl EnchantmentFile {
    pub(super) fn apply(&self, rules: &mut EnchantmentRules) {
        if self.id == SOULBIND {
            return;
        }
        if let Some(enabled) = self.enabled {
            rules.set_enabled(&self.id, enabled);
        }
        if let Some(cap) = self.cap {
            rules.set_cap(&self.id, cap);
        }
        let fit = &mut rules.define(&self.id).fit;
        let lists =
            [&mut fit.slots, &mut fit.item_types, &mut fit.attack_kinds, &mut fit.conflicts];
        for (list, written) in lists.into_iter().zip(&self.fit) {
            if let Some(written) = written {
                list.clone_from(written);
            }
        }
    }

    pub fn switches_soulbind_off(&self) -> bool {
        self.id == SOULBIND && self.enabled == Some(false)
    }

    /// The key that holds the enchanter's cap of the enchantment with this id.
    pub fn cap_key(id: &str, era: Era) -> &'static str {
        match is_native(id) || !era.does(ENCHANTMENT_DEFINITIONS) {
            true => "maxEnchantmentLevel",
            false => "maxLevel",
        }
    }

    /// What the switch or the cap is where the file of a shipped enchantment leaves it out.
    pub fn default_of(
        place: &Place,
        key: &str,
        setup: &Setup,
        release: &Release,
    ) -> Option<Effective> {
        let shipped = shipped_in(place, setup.era(), release)?;
        match key {
            "isEnabled" => Some(shipped.enabled.into()),
            _ if key == Self::cap_key(shipped.id, setup.era()) => {
                Some(f64::from(shipped.cap).into())
            }
            _ => None,
        }
    }
}

/// The files under `enchantments/` by their [`stem`], each with its top level once that is asked for.
pub(super) type EnchantmentFiles = FxHashMap<String, (FileId, OnceLock<Option<Map>>)>;

impl Server {
    fn enchantment_files(&self) -> &EnchantmentFiles {
        self.index.enchantment_files.get_or_init(|| {
            let mut by_stem = EnchantmentFiles::default();
            for (id, file) in self.each_file() {
                if file.place.kind == Kind::Enchantment && !file.place.is_script() {
                    by_stem.entry(stem(&file.place)).or_insert((id, OnceLock::new()));
                }
            }
            by_stem
        })
    }

    /// What is written in the file under `enchantments/` with this [`stem`], if it parses.
    pub fn enchantment_keys(&self, name: &str) -> Option<&Map> {
        let (id, root) = self.enchantment_files().get(name)?;
        root.get_or_init(|| Some(yaml::parse(&self.files[*id].source).ok()?.root)).as_ref()
    }
}

/// The enchantment of the game or the plugin that a file is for.
fn shipped_in(place: &Place, era: Era, release: &Release) -> Option<&'static Shipped> {
    let stem = (place.kind == Kind::Enchantment).then(|| stem(place))?;
    enchantments::native_of_file(&stem, release)
        .or_else(|| enchantments::by_id(&format!("{OWN_PREFIX}{stem}")))
        .filter(|shipped| shipped.exists_in(era))
}

/// The file's name in lower case, without its extension.
fn stem(place: &Place) -> String {
    let name = place.file_name();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_lowercase()
}

/// The name of the potion effect that this file switches off.
pub(super) fn switched_off_effect(
    place: &Place,
    root: &Map,
    reader: &mut Reader<'_>,
    setup: &Setup,
) -> Option<&'static str> {
    super::settings::check(place, root, reader, setup);
    let stem = stem(place);
    let effect = effects::all().iter().find(|effect| effect.name == stem)?;
    let values = Values::new(Kind::PotionEffect, root, reader.release);
    (!values.switch("isEnabled")).then_some(effect.name)
}

/// `None` for a file that changes no enchantment.
pub(super) fn read_enchantment(
    place: &Place,
    root: &Map,
    reader: &mut Reader<'_>,
    setup: &Setup,
) -> Option<EnchantmentFile> {
    let (stem, era) = (stem(place), setup.era());
    let id = format!("{OWN_PREFIX}{stem}");
    let native = enchantments::native_of_file(&stem, reader.release);
    let shipped = shipped_in(place, era, reader.release);
    let values = Values { table: &SWITCH_AND_CAP, map: root, release: reader.release };
    if era.does(ENCHANTMENT_DEFINITIONS) && root.written("maxLevelV2").is_some() {
        // The upgrade moves the file away and writes the default.
        note_reset(shipped?, values, reader);
        return None;
    }
    if enchantments::SETTINGS_FILES.contains(&stem.as_str()) {
        reader.read_keys(values, &[], |entry| entry.key != "isEnabled");
        let enabled = Some(values.switch("isEnabled"));
        return (id == SOULBIND).then(|| EnchantmentFile { id, enabled, ..Default::default() });
    }
    if !era.does(ENCHANTMENT_DEFINITIONS) || native.is_some() {
        let shipped = shipped?;
        reader.read_keys(values, &[], |_| false);
        return Some(switch_and_cap(shipped, values));
    }
    Definition { root, reader, setup, is_shipped: shipped.is_some() }.read(id)
}

fn switch_and_cap(shipped: &Shipped, values: Values<'_>) -> EnchantmentFile {
    EnchantmentFile {
        id: shipped.id.to_owned(),
        enabled: Some(values.written_switch("isEnabled").unwrap_or(shipped.enabled)),
        // A cap below 0 counts as 0.
        cap: values.written_number("maxEnchantmentLevel").map(|cap| cap as u32),
        ..Default::default()
    }
}

/// Notes the edits that are lost when the upgrade writes the default file.
fn note_reset(shipped: &Shipped, values: Values<'_>, reader: &mut Reader<'_>) {
    let before = switch_and_cap(shipped, values);
    let state = |enabled| if enabled { "on" } else { "off" };
    let switch = (before.enabled != Some(shipped.enabled)).then(|| {
        ("isEnabled", format!("{} to {}", state(!shipped.enabled), state(shipped.enabled)))
    });
    let cap = (before.cap.filter(|&cap| cap != shipped.cap))
        .map(|cap| ("maxEnchantmentLevel", format!("a cap of {cap} to {}", shipped.cap)));
    let (keys, changes): (Vec<&str>, Vec<String>) = switch.into_iter().chain(cap).unzip();
    if let Some(entry) = keys.first().and_then(|key| values.entry(key)) {
        reader.note(Fact::EnchantmentReset {
            span: entry.span(),
            changes: changes.join(", and from "),
        });
    }
}

/// A custom enchantment from 10.9 on. The plugin reads these strictly: any fault fails them all.
struct Definition<'a, 'r> {
    root: &'a Map,
    reader: &'a mut Reader<'r>,
    setup: &'a Setup,
    /// Its missing keys and script are restored.
    is_shipped: bool,
}

fn strings(node: &Node) -> Option<Vec<String>> {
    node.as_list()?.iter().map(|entry| entry.as_str().map(str::to_owned)).collect()
}

fn is_list_of(node: &Node, is_allowed: impl Fn(&str) -> bool) -> bool {
    strings(node).is_some_and(|list| {
        list.len() <= LONGEST_LIST
            && list
                .iter()
                .enumerate()
                .all(|(at, text)| is_allowed(text) && !list[..at].contains(text))
    })
}

fn is_parameter(entry: &Entry, levels: Option<i32>) -> bool {
    let is_scalar = |node: &Node| node.survives_in_string_list();
    let name = entry.key.as_bytes();
    let has_name = (1..=128).contains(&name.len())
        && !name[0].is_ascii_digit()
        && name.iter().all(|b| b.is_ascii_alphanumeric() || *b == b'_');
    has_name
        && entry.node.as_list().map_or(is_scalar(&entry.node), |list| {
            list.iter().all(is_scalar) && levels.is_none_or(|levels| list.len() == levels as usize)
        })
}

impl Definition<'_, '_> {
    fn fail(&mut self, fault: DefinitionFault) {
        self.reader.note(Fact::Definition(fault));
    }

    fn read(mut self, id: String) -> Option<EnchantmentFile> {
        let root = self.root;
        if let (Some(value), None) = (root.get("value"), root.get("script")) {
            self.fail(DefinitionFault::Ancient(value.span()));
            return None;
        }
        if !enchantments::is_well_formed_id(&id) {
            self.fail(DefinitionFault::BadFileName);
        }
        if self.reader.source.text().len() > LARGEST_DEFINITION {
            self.fail(DefinitionFault::TooLarge);
        }
        let enabled = root.get("isEnabled").and_then(|entry| entry.node.as_bool());
        let cap = root
            .get("maxLevel")
            .and_then(|entry| entry.node.as_exact_int())
            .filter(|&cap| cap >= 1);
        let mut has_unknown_key = false;
        for entry in root.present() {
            match Kind::Enchantment.key(&entry.key).filter(|key| self.reader.release.does(key.read))
            {
                None => {
                    has_unknown_key = true;
                    self.fail(DefinitionFault::UnknownKey(entry.into()));
                }
                Some(key) if enabled != Some(false) => self.check_value(key, entry, &id, cap),
                Some(_) => {}
            }
        }
        // An unknown key is most often the missing one, misspelt.
        if enabled != Some(false) && !self.is_shipped && !has_unknown_key {
            for key in REQUIRED_KEYS.into_iter().filter(|key| root.get(key).is_none()) {
                self.fail(DefinitionFault::MissingKey(key));
            }
        }
        let fit = ["validSlots", "itemTypes", "attackKinds", "conflicts"]
            .map(|key| strings(&root.get(key)?.node).filter(|list| list.len() <= LONGEST_LIST));
        Some(EnchantmentFile { id, enabled, cap: cap.map(i32::unsigned_abs), fit })
    }

    fn check_value(&mut self, key: &Key, entry: &Entry, id: &str, cap: Option<i32>) {
        let node = &entry.node;
        let text_with = |is_valid: &dyn Fn(&str) -> bool| node.as_str().is_some_and(is_valid);
        let (is_valid, expected) = match (key.value, key.name) {
            (Type::Switch, _) => (node.as_bool().is_some(), "true or false".into()),
            (Type::Choice(names), _) => {
                (text_with(&|name| names.contains(&name)), names.join(" or "))
            }
            (Type::List(Type::Choice(names)), _) => (
                is_list_of(node, |name| names.contains(&name)),
                format!("a list from {}", names.join(", ")),
            ),
            (_, "name") => (
                text_with(&|name| {
                    !name.trim().is_empty()
                        && name.chars().count() <= 128
                        && !name.contains(|c: char| c == '§' || c.is_control())
                }),
                "text of 1 to 128 characters without §".into(),
            ),
            (_, "maxLevel") => (cap.is_some(), "a whole number from 1 up".into()),
            (_, "script") => (
                text_with(&|file| {
                    file.strip_suffix(".lua").is_some_and(|s| enchantments::is_key(s, 128))
                }),
                "a lower-case file name that ends in .lua".into(),
            ),
            (_, "description") => (
                text_with(&|t| t.chars().count() <= 8192),
                "text of at most 8,192 characters".into(),
            ),
            (_, "conflicts") => (
                is_list_of(node, |other| other != id && enchantments::is_well_formed_id(other)),
                "a list of other enchantments' ids, such as minecraft:smite".into(),
            ),
            (_, "requires") => (is_list_of(node, |_| true), "a list of names".into()),
            (_, "parameters") => (
                node.as_map().is_some_and(|map| map.entries.iter().all(|e| is_parameter(e, cap))),
                "named values, or lists with one value for each level".into(),
            ),
            _ => (
                node.as_map().and_then(|set| set.get("pieces")?.node.as_map()).is_some(),
                "a section with pieces".into(),
            ),
        };
        if !is_valid {
            self.fail(DefinitionFault::BadValue { pair: entry.into(), expected });
        } else if entry.key == "script" && !self.has_script(&node.to_text()) {
            self.fail(DefinitionFault::ScriptMissing(entry.into()));
        }
    }

    /// The plugin restores the scripts of its own enchantments, which others may share.
    fn has_script(&self, file: &str) -> bool {
        let shipped_id = format!("{OWN_PREFIX}{}", file.trim_end_matches(".lua"));
        let is_restored = enchantments::by_id(&shipped_id).is_some_and(|shipped| {
            shipped.exists_in(self.setup.era()) && !enchantments::is_marker(shipped.id)
        });
        // We lack the names of the shipped scripts, so only a folder with scripts can disprove one.
        let is_unproved = self.is_shipped && !self.setup.scripts.has_any(Role::Enchantment);
        is_restored || is_unproved || self.setup.scripts.has(Role::Enchantment, file)
    }
}
