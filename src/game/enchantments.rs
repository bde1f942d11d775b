//! Native and custom enchantments as the plugin ships them.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::behaviour::{ENCHANTER, LEAVES_ENCHANTMENTS_OFF, MODERN_NAMES};
use super::table::{list, rows};
use super::{Behaviour, Era, Minecraft, PluginVersion, Release};

/// The enchanter refuses an empty book, and what is switched off, does not fit or is one too many.
/// Before, it looks at the caps alone.
pub const CHECKS_BOOKS: Behaviour = Behaviour::since(10, 9, 0);
/// The enchanter refuses a setting that is out of range, and a price that overflows.
pub const REFUSES_BAD_QUOTES: Behaviour = Behaviour::since(10, 9, 0);

pub const NATIVE_PREFIX: &str = "minecraft:";
pub const OWN_PREFIX: &str = "elitemobs:";
/// The ids of the FreeMinecraftModels plugin.
pub const MODELS_PREFIX: &str = "freeminecraftmodels:";
/// How many custom enchantments one item can carry.
pub const MOST_CUSTOM: usize = 64;

pub const SLOTS: [&str; 6] = ["HEAD", "CHEST", "LEGS", "FEET", "MAINHAND", "OFFHAND"];
pub const ATTACK_KINDS: [&str; 3] = ["WAND_MISSILE", "STAFF_FIREBALL", "STAFF_MELEE"];
pub const GEAR_TYPES: [&str; 21] = [
    "SWORD",
    "AXE",
    "PICKAXE",
    "SHOVEL",
    "HOE",
    "BOW",
    "CROSSBOW",
    "TRIDENT",
    "MACE",
    "SPEAR",
    "HELMET",
    "CHESTPLATE",
    "LEGGINGS",
    "BOOTS",
    "SHIELD",
    "FISHING_ROD",
    "SHEARS",
    "ELYTRA",
    "WAND",
    "STAFF",
    "OTHER",
];

/// Files under `enchantments/` that hold settings and define no enchantment.
pub const SETTINGS_FILES: [&str; 4] = ["soulbind", "multicast", "blast_radius", "ignition"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Native,
    Custom,
    Marker,
}

#[derive(Debug)]
pub struct Shipped {
    /// With its namespace.
    pub id: &'static str,
    pub kind: Category,
    eras: &'static str,
    pub vanilla_max: u32,
    pub cap: u32,
    pub enabled: bool,
    /// One of the nine whose levels above the vanilla maximum become an elite bonus.
    pub overflows: bool,
    pub fits_magic_weapons: bool,
}

impl Shipped {
    pub fn exists_in(&self, era: Era) -> bool {
        era.is_listed_in(self.eras)
    }

    pub fn name(&self) -> &'static str {
        bare_name(self.id)
    }
}

static SHIPPED: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    rows(include_str!("tables/enchantments.tsv"))
        .filter_map(|[id, kind, _, eras, vanilla_max, cap, _, enabled, _, overflows, magic]| {
            let kind = match kind {
                "native" => Category::Native,
                "custom" => Category::Custom,
                "marker" => Category::Marker,
                _ => return None,
            };
            Some(Shipped {
                id,
                kind,
                eras,
                vanilla_max: vanilla_max.parse().unwrap_or(0),
                cap: cap.parse().unwrap_or(0),
                enabled: enabled == "true",
                overflows: overflows == "true",
                fits_magic_weapons: magic == "true",
            })
        })
        .collect()
});

static BY_NAME: LazyLock<FxHashMap<&str, &Shipped>> =
    LazyLock::new(|| SHIPPED.iter().map(|shipped| (shipped.name(), shipped)).collect());

pub fn all() -> &'static [Shipped] {
    &SHIPPED
}

pub fn bare_name(id: &str) -> &str {
    id.split_once(':').map_or(id, |(_, name)| name)
}

pub fn by_id(id: &str) -> Option<&'static Shipped> {
    BY_NAME.get(bare_name(id)).copied().filter(|shipped| shipped.id == id)
}

/// A native enchantment by its lower-case key.
pub fn native(key: &str) -> Option<&'static Shipped> {
    BY_NAME.get(key).copied().filter(|shipped| shipped.kind == Category::Native)
}

/// An old Bukkit name for a native enchantment.
#[derive(Debug)]
pub struct Alias {
    pub name: &'static str,
    pub native: &'static str,
    /// The plugin converts it itself; otherwise only the server knows it.
    pub converted_by_plugin: bool,
    /// The releases in which it works.
    pub known: Behaviour,
}

pub fn aliases() -> &'static [Alias] {
    static ALIASES: LazyLock<Vec<Alias>> = LazyLock::new(|| {
        rows(include_str!("tables/enchantment-aliases.tsv"))
            .map(|[name, native, by]| {
                let known = match name {
                    "CURSE_OF_VANISHING" => Behaviour::since(9, 4, 0),
                    "CURSE_OF_BINDING" | "WATER_AFFINITY" => Behaviour::since(9, 4, 2),
                    _ => Behaviour::ALWAYS,
                };
                Alias { name, native, converted_by_plugin: by != "server", known }
            })
            .collect()
    });
    &ALIASES
}

pub fn alias(name: &str) -> Option<&'static Alias> {
    aliases().iter().find(|alias| alias.name.eq_ignore_ascii_case(name))
}

/// The Bukkit name from before Minecraft 1.20.3, which works in every release.
pub fn old_name(id: &str) -> String {
    let is_its_old_name = |alias: &&Alias| {
        alias.native == bare_name(id)
            && alias.known == Behaviour::ALWAYS
            && alias.name != "SWEEPING"
    };
    let alias = aliases().iter().find(is_its_old_name);
    alias.map_or_else(|| bare_name(id).to_uppercase(), |alias| alias.name.to_owned())
}

/// Whether neither the plugin nor the server knows today's names.
pub fn needs_old_names(release: &Release, minecraft: Minecraft) -> bool {
    minecraft < Minecraft::FIRST_WITH_MODERN_NAMES && !release.does(MODERN_NAMES)
}

/// The name of its file in `enchantments/`, without `.yml`.
pub fn file_stem(id: &str, release: &Release) -> String {
    if release.does(MODERN_NAMES) { bare_name(id).to_owned() } else { old_name(id).to_lowercase() }
}

/// The native enchantment that a file of this name holds the settings of.
pub fn native_of_file(stem: &str, release: &Release) -> Option<&'static Shipped> {
    let shipped = native(alias(stem).map_or(stem, |alias| alias.native))?;
    let is_renamed = !old_name(shipped.id).eq_ignore_ascii_case(shipped.name());
    let is_its_file =
        if is_renamed { file_stem(shipped.id, release) == stem } else { shipped.name() == stem };
    is_its_file.then_some(shipped)
}

/// The first release that puts this enchantment on an item, if the given one does not.
pub fn added_after(id: &str, release: &Release) -> Option<PluginVersion> {
    let (added, is_native) = match id {
        "minecraft:swift_sneak" => (Behaviour::since(9, 4, 0), true),
        "minecraft:lunge" => (Behaviour::since(10, 0, 0), true),
        marker::BOOK | marker::TICKET | marker::SCRAP => (ENCHANTER, false),
        _ => return None,
    };
    let is_lost = !release.does(added) && (!is_native || release.does(LEAVES_ENCHANTMENTS_OFF));
    added.since.filter(|_| is_lost)
}

/// A name without a namespace that disables an item from 10.9 on.
#[derive(Debug)]
pub struct BareName {
    pub name: &'static str,
    pub worked_with_markers: bool,
    /// The id that replaces it; for a marker, the id under which we keep it.
    pub id: &'static str,
}

pub fn bare_names() -> &'static [BareName] {
    static NAMES: LazyLock<Vec<BareName>> = LazyLock::new(|| {
        rows(include_str!("tables/custom-enchantments.tsv"))
            .filter_map(|[name, worked, disables]| {
                let id = BY_NAME.get(name.to_lowercase().as_str())?.id;
                (disables == "true").then_some(BareName {
                    name,
                    worked_with_markers: worked == "true",
                    id,
                })
            })
            .collect()
    });
    &NAMES
}

pub fn retired_bare_name(name: &str) -> Option<&'static BareName> {
    bare_names().iter().find(|bare| bare.name.eq_ignore_ascii_case(name))
}

/// The ids of the pseudo-enchantments that gave an item its role up to 10.8.
pub mod marker {
    pub const BOOK: &str = "elitemobs:enchanted_source";
    pub const TICKET: &str = "elitemobs:lucky_source";
    pub const SCRAP: &str = "elitemobs:repair";
    pub const SCROLL: &str = "elitemobs:unbind";
}

pub fn is_marker(id: &str) -> bool {
    [marker::BOOK, marker::TICKET, marker::SCRAP, marker::SCROLL].contains(&id)
}

/// Which items a custom enchantment goes on. An empty list allows anything.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    pub slots: Vec<String>,
    pub item_types: Vec<String>,
    pub attack_kinds: Vec<String>,
    pub conflicts: Vec<String>,
}

pub fn shipped_fit(id: &str) -> Fit {
    rows(include_str!("tables/custom-enchantment-profiles.tsv"))
        .find(|[row_id, ..]: &[&str; 7]| *row_id == id)
        .map(|[_, _, _, slots, item_types, attack_kinds, conflicts]| Fit {
            slots: list(slots),
            item_types: list(item_types),
            attack_kinds: list(attack_kinds),
            conflicts: list(conflicts),
        })
        .unwrap_or_default()
}

/// The characters of a namespace, an id or a lower-cased file name.
pub fn is_key_character(c: char) -> bool {
    c.is_ascii_lowercase() || c.is_ascii_digit() || matches!(c, '.' | '_' | '-')
}

pub fn is_key(text: &str, longest: usize) -> bool {
    (1..=longest).contains(&text.len()) && text.chars().all(is_key_character)
}

pub fn is_well_formed_id(id: &str) -> bool {
    id.split_once(':').is_some_and(|(namespace, name)| is_key(namespace, 64) && is_key(name, 128))
}

/// `minecraft:fire_aspect` as `Fire Aspect`.
pub fn display_name(id: &str) -> String {
    let capitalised = |word: &str| match word {
        "of" | "the" => word.to_owned(),
        _ => {
            word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
        }
    };
    bare_name(id).split('_').map(capitalised).collect::<Vec<_>>().join(" ")
}
