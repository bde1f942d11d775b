//! Minecraft's materials, and the release in which each other name appeared.

use std::sync::LazyLock;

use super::Minecraft;
use super::table::rows;

/// What the plugin uses for a missing or unknown material.
pub const FALLBACK: &str = "WOODEN_SWORD";
pub const BOOK: &str = "BOOK";
pub const ENCHANTED_BOOK: &str = "ENCHANTED_BOOK";

/// Old names with today's.
const RENAMED: [(&str, &str); 3] =
    [("GRASS", "SHORT_GRASS"), ("SCUTE", "TURTLE_SCUTE"), ("CHAIN", "IRON_CHAIN")];

#[derive(Debug)]
pub struct Material {
    pub name: &'static str,
    pub since: Option<Minecraft>,
    until: Option<Minecraft>,
    has_item_form: bool,
    /// 0 for a material that does not wear.
    pub durability: u32,
}

impl Material {
    pub fn exists_in(&self, minecraft: Minecraft) -> bool {
        self.since.is_none_or(|since| since <= minecraft)
            && self.until.is_none_or(|until| minecraft < until)
    }

    /// Air counts as an item in the game's registry, but cannot carry a name or any data.
    pub fn can_be_an_item(&self) -> bool {
        self.has_item_form && self.name != "AIR"
    }
}

/// Sorted by name. A name whose values changed has a row for each stretch of releases.
static MATERIALS: LazyLock<Vec<Material>> = LazyLock::new(|| {
    rows(include_str!("tables/minecraft-materials.tsv"))
        .map(|[name, since, until, form, durability]| Material {
            name,
            since: Minecraft::from_cell(since),
            until: Minecraft::from_cell(until),
            has_item_form: form == "item",
            durability: durability.parse().unwrap_or(0),
        })
        .collect()
});

pub fn all() -> &'static [Material] {
    &MATERIALS
}

/// Every row for an upper-case name, oldest first.
pub fn history(name: &str) -> impl Iterator<Item = &'static Material> {
    let first = MATERIALS.partition_point(|material| material.name < name);
    MATERIALS[first..].iter().take_while(move |material| material.name == name)
}

pub fn find(name: &str, minecraft: Minecraft) -> Option<&'static Material> {
    history(name).find(|material| material.exists_in(minecraft))
}

/// The name that a renamed material has in the given release.
pub fn renamed(name: &str, minecraft: Minecraft) -> Option<&'static Material> {
    let (old, new) = RENAMED.iter().find(|(old, new)| *old == name || *new == name)?;
    find(new, minecraft).or_else(|| find(old, minecraft))
}

/// What the given release calls a material that is written with another release's name.
pub fn translated(name: &str, minecraft: Minecraft) -> Option<&'static Material> {
    // The patterns of the names from before Minecraft 1.13.
    let modern = || {
        name.replace("GOLD_", "GOLDEN_").replace("WOOD_", "WOODEN_").replace("_SPADE", "_SHOVEL")
    };
    let found = renamed(name, minecraft).or_else(|| find(&modern(), minecraft));
    found.filter(|material| material.name != name)
}

/// The release that added an enchantment or effect, if that is later than the given one.
pub fn added_after(name: &str, minecraft: Minecraft) -> Option<Minecraft> {
    static LATE: LazyLock<Vec<(&str, Minecraft)>> = LazyLock::new(|| {
        rows(include_str!("tables/minecraft-enchantments-effects.tsv"))
            .filter_map(|[name, since]| Some((name, Minecraft::from_cell(since)?)))
            .collect()
    });
    LATE.iter().find(|&&(late, since)| minecraft < since && late == name).map(|&(_, since)| since)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_release(version: &str) -> Vec<&'static Material> {
        all().iter().filter(|material| material.exists_in(version.parse().unwrap())).collect()
    }

    #[test]
    fn counts_match_paper() {
        for (version, materials, items) in [
            ("1.20.1", 1402, 1255),
            ("1.20.4", 1459, 1312),
            ("1.20.6", 1477, 1330),
            ("1.21.1", 1480, 1333),
            ("1.21.3", 1525, 1375),
            ("1.21.4", 1537, 1385),
            ("1.21.5", 1548, 1396),
            ("1.21.6", 1567, 1415),
            ("1.21.8", 1568, 1416),
            ("1.21.10", 1641, 1488),
            ("1.21.11", 1658, 1505),
            ("26.1", 1660, 1506),
        ] {
            let known = in_release(version);
            let item_count = known.iter().filter(|material| material.has_item_form).count();
            assert_eq!((known.len(), item_count), (materials, items), "{version}");
        }
    }

    #[test]
    fn names_and_durability_match_the_recorded_tables() {
        let ours: Vec<_> = in_release("26.2").iter().map(|m| (m.name, m.has_item_form)).collect();
        let mut recorded: Vec<_> = rows(include_str!("../../testdata/cases/materials-26.2.tsv"))
            .map(|[name, is_item]| (name, is_item == "true"))
            .collect();
        recorded.sort_unstable();
        assert_eq!(ours, recorded);
        for [name, durability] in rows(include_str!("../../testdata/cases/durability-26.1.tsv")) {
            assert_eq!(find(name, Minecraft::NEWEST).unwrap().durability.to_string(), durability);
        }
    }
}
