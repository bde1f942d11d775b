//! The item files that the plugin writes itself, and its fixed special-loot list.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::behaviour::{ENCHANTER, FORMER_ITEMS};
use super::kinds::item::ANY_CASE_BUILT_INS;
use super::table::rows;
use super::{Era, Release};

pub const BOOK_PREFIX: &str = "enchanted_book_";
pub const LUCKY_TICKET: &str = "elite_lucky_ticket.yml";
pub const UNBIND_SCROLL: &str = "unbind_scroll.yml";
/// The size in each scrap file's name, from tier 1 up.
pub const SCRAP_SIZES: [&str; 5] = ["tiny", "small", "medium", "large", "huge"];
/// From tier 1 up.
pub const SCRAP_FILES: [&str; 5] = [
    "elite_scrap_tiny.yml",
    "elite_scrap_small.yml",
    "elite_scrap_medium.yml",
    "elite_scrap_large.yml",
    "elite_scrap_huge.yml",
];
/// From 10.9 these exist without a file, given FreeMinecraftModels and the advanced combat system.
pub const WITHOUT_FILE: [&str; 2] = ["advanced_arcane_staff.yml", "advanced_arcane_wand.yml"];

const NO_ERA: [bool; 3] = [false; 3];

#[derive(Debug)]
pub struct BuiltIn {
    pub file: &'static str,
    in_era: [bool; 3],
    materials: [&'static str; 2],
    pub item_type: &'static str,
    /// Empty for an item without a role.
    pub consumable_type: &'static str,
    pub consumable_tier: Option<i32>,
    /// In the format up to 10.8, separated by spaces. Unknown for items added later.
    pub marker_era_enchantments: Option<&'static str>,
    /// From 10.9, a file of this name with this entry is moved to the archive.
    pub archived_if_entry: Option<&'static str>,
}

impl BuiltIn {
    pub fn exists_in(&self, era: Era) -> bool {
        self.in_era[era as usize]
    }

    /// Whether this release writes the file.
    pub fn is_written_by(&self, release: &Release) -> bool {
        match self.in_era {
            NO_ERA => release.does(FORMER_ITEMS),
            // Books, tickets and scrap came with the enchanter.
            _ => {
                self.exists_in(release.version.era())
                    && (!self.is_fixed() || release.does(ENCHANTER))
            }
        }
    }

    /// Empty for a former item, whose values we do not hold.
    pub fn material(&self, era: Era) -> &'static str {
        self.materials[usize::from(!era.uses_markers())]
    }

    /// Books, tickets and scrap say `FIXED`. On the others it changes no level but the stinger's.
    pub fn is_fixed(&self) -> bool {
        self.file.starts_with("enchanted_book_") || self.file.starts_with("elite_")
    }
}

pub fn all() -> &'static [BuiltIn] {
    static ITEMS: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        let present = |cell: &'static str| Some(cell).filter(|cell| !cell.is_empty());
        rows(include_str!("tables/premade-items.tsv"))
            .map(|[file, a, b, c, old, new, item_type, role, tier, enchantments, watched]| {
                BuiltIn {
                    file,
                    in_era: [a, b, c].map(|cell| cell == "true"),
                    materials: [old, new],
                    item_type,
                    consumable_type: role,
                    consumable_tier: tier.parse().ok(),
                    marker_era_enchantments: present(enchantments),
                    archived_if_entry: present(watched),
                }
            })
            .collect()
    });
    &ITEMS
}

/// The items that only releases before 10.0 write. We hold their names alone.
pub fn former() -> &'static [BuiltIn] {
    static ITEMS: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        let item = |[file]: [&'static str; 1]| BuiltIn {
            file,
            in_era: NO_ERA,
            materials: [""; 2],
            item_type: "UNIQUE",
            consumable_type: "",
            consumable_tier: None,
            marker_era_enchantments: None,
            archived_if_entry: None,
        };
        rows(include_str!("tables/former-items.tsv")).map(item).collect()
    });
    &ITEMS
}

pub fn find_former(file_name: &str) -> Option<&'static BuiltIn> {
    former().binary_search_by_key(&file_name, |item| item.file).ok().map(|at| &former()[at])
}

/// The built-in item that a file name stands for in one release.
pub fn find_in(file_name: &str, release: &Release) -> Option<&'static BuiltIn> {
    let item = find(file_name, release.version.era()).or_else(|| find_former(file_name));
    item.filter(|item| item.is_written_by(release))
}

/// Whether this release writes an item file of exactly this name.
pub fn is_written(file_name: &str, release: &Release) -> bool {
    find_in(file_name, release).is_some_and(|item| item.file == file_name)
}

/// The built-in item of any era that a file name stands for, ignoring case.
pub fn named_like(file_name: &str) -> Option<&'static BuiltIn> {
    static BY_FILE: LazyLock<FxHashMap<&str, &BuiltIn>> =
        LazyLock::new(|| all().iter().map(|item| (item.file, item)).collect());
    BY_FILE.get(file_name.to_ascii_lowercase().as_str()).copied()
}

/// The built-in item that a file name stands for. Case matters only up to 10.8.
pub fn find(file_name: &str, era: Era) -> Option<&'static BuiltIn> {
    named_like(file_name).filter(|item| {
        item.exists_in(era) && (era.does(ANY_CASE_BUILT_INS) || item.file == file_name)
    })
}

/// The tier of one of the five scrap file names.
pub fn scrap_tier(file_name: &str) -> Option<u32> {
    SCRAP_FILES.iter().position(|file| *file == file_name).map(|index| index as u32 + 1)
}

/// The keys of `enchantedBookWeightedDropChance` with their default weights.
pub fn special_loot(era: Era) -> impl Iterator<Item = (&'static str, f64)> {
    rows(include_str!("tables/special-loot.tsv"))
        .filter(move |[_, _, eras]| era.is_listed_in(eras))
        .map(|[key, weight, _]| (key, weight.parse().unwrap_or(0.0)))
}
