//! Potion effects as item files name them.

use std::sync::LazyLock;

use super::table::rows;

/// Shown in the lore, but the plugin never applies them.
pub const NEVER_APPLIED: [&str; 2] = ["absorption", "health_boost"];

#[derive(Debug)]
pub struct EffectType {
    pub name: &'static str,
    /// False for the real effects that the plugin has no settings for.
    pub usable: bool,
}

pub fn all() -> &'static [EffectType] {
    static EFFECTS: LazyLock<Vec<EffectType>> = LazyLock::new(|| {
        rows(include_str!("tables/potion-effects.tsv"))
            .map(|[name, usable]| EffectType { name, usable: usable == "true" })
            .collect()
    });
    &EFFECTS
}

/// Old Bukkit names, each with today's.
pub fn aliases() -> &'static [[&'static str; 2]] {
    static ALIASES: LazyLock<Vec<[&str; 2]>> =
        LazyLock::new(|| rows(include_str!("tables/potion-aliases.tsv")).collect());
    &ALIASES
}

pub fn by_alias(name: &str) -> Option<&'static str> {
    aliases().iter().find(|[alias, _]| alias.eq_ignore_ascii_case(name)).map(|[_, effect]| *effect)
}

/// The Bukkit name from before Minecraft 1.20.3, if it is another.
pub fn old_name(name: &str) -> Option<&'static str> {
    aliases().iter().find(|[_, effect]| effect.eq_ignore_ascii_case(name)).map(|[alias, _]| *alias)
}

/// An effect by its name or alias, in any case.
pub fn find(name: &str) -> Option<&'static EffectType> {
    let name = by_alias(name).unwrap_or(name);
    all().iter().find(|effect| effect.name.eq_ignore_ascii_case(name))
}

/// Every spelling that works in an item file, in upper case.
pub fn usable_names() -> impl Iterator<Item = String> {
    let modern = all().iter().filter(|effect| effect.usable).map(|e| e.name.to_uppercase());
    modern.chain(aliases().iter().map(|[alias, _]| (*alias).to_owned()))
}

/// The third and fourth fields of an entry. The first word of each is the default.
pub const TARGETS: [&str; 2] = ["self", "target"];
pub const METHODS: [&str; 2] = ["continuous", "onHit"];
