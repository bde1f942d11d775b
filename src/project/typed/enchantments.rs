//! Enchantments as people type them: `sharpness,5`, `Fire Aspect II`, `smite,2+looting,1`.

use super::game_name;
use crate::engine::{EnchantmentRules, Enchantments};
use crate::game::enchantments::{self as known, bare_name, display_name, is_marker};
use crate::game::language;
use crate::lint::meaning::meant_whole_number;
use crate::lint::nearest;

/// A name as it was typed, with its level.
#[derive(Clone, Debug)]
pub struct TypedEnchantment {
    pub name: String,
    pub level: u32,
}

/// What may stand between the names and levels of one text.
pub const SEPARATORS: [char; 4] = [',', '+', ';', '='];

fn is_level(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        || meant_whole_number(&text.to_uppercase()).is_some()
}

fn level(typed: &str) -> Result<u32, String> {
    // `1.000` would be read as 1.
    let meant = meant_whole_number(&typed.to_uppercase()).filter(|_| !typed.contains('.'));
    let level = meant.and_then(|meant| u32::try_from(meant.value).ok()).filter(|level| *level > 0);
    level.ok_or_else(|| {
        format!("`{typed}` is not a level; write a whole number from 1 up, as in sharpness,5")
    })
}

/// Finds one of the server's enchantments by its id, its name in game, in any language of the guide, or an older name.
pub fn enchantment_id(typed: &str, rules: &EnchantmentRules) -> Result<String, String> {
    let name = &game_name(typed);
    let ids = || rules.ids().filter(|id| !is_marker(id));
    let named = |name: &str| ids().find(|id| *id == name || bare_name(id) == name);
    let found = named(name).or_else(|| named(known::alias(name)?.native));
    let found = found.or_else(|| named(language::enchantment_named(typed)?));
    found.map(str::to_owned).ok_or_else(|| match nearest(name, ids().map(bare_name)) {
        Some(near) => {
            format!("this server has no enchantment `{typed}`; did you mean {}?", near.name)
        }
        None => format!(
            "this server has no enchantment `{typed}`; use its English or German name, as in sharpness,5"
        ),
    })
}

/// The names in the text, each with the level that follows it.
fn entries(typed: &str) -> Result<Vec<(&str, Option<&str>)>, String> {
    let mut entries: Vec<(&str, Option<&str>)> = Vec::new();
    for part in typed.split(SEPARATORS).map(str::trim).filter(|part| !part.is_empty()) {
        let with_level = part.rsplit_once([' ', ':']).filter(|(_, level)| is_level(level));
        match (with_level, entries.last_mut()) {
            (Some((name, level)), _) if !is_level(name) => {
                entries.push((name.trim_end_matches([' ', ':']), Some(level)))
            }
            _ if !is_level(part) => entries.push((part, None)),
            (_, Some((_, level @ None))) => *level = Some(part),
            _ => {
                return Err(format!(
                    "in `{typed}`, the level {part} follows no name; write it as in sharpness,5"
                ));
            }
        }
    }
    if entries.is_empty() {
        return Err("name an enchantment and its level, as in sharpness,5".to_owned());
    }
    Ok(entries)
}

/// Every enchantment in these texts. A name without a level has level 1.
pub fn enchantments(texts: &[impl AsRef<str>]) -> Result<Vec<TypedEnchantment>, String> {
    let mut all = Vec::new();
    for text in texts {
        for (name, typed_level) in entries(text.as_ref())? {
            let level = typed_level.map_or(Ok(1), level)?;
            all.push(TypedEnchantment { name: name.to_owned(), level });
        }
    }
    Ok(all)
}

/// The same by their ids, where each must be one of the server's.
pub fn levels(texts: &[impl AsRef<str>], rules: &EnchantmentRules) -> Result<Enchantments, String> {
    let mut levels = Enchantments::new();
    for TypedEnchantment { name, level } in enchantments(texts)? {
        let id = enchantment_id(&name, rules)?;
        if levels.contains_key(&id) {
            return Err(format!("{} is named twice; give its level once", display_name(&id)));
        }
        levels.insert(id, level);
    }
    Ok(levels)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Era;

    fn read(typed: &str) -> Result<Enchantments, String> {
        levels(&[typed], &EnchantmentRules::new(Era::Consumables))
    }

    #[test]
    fn each_way_of_writing_gives_the_same_levels() {
        let expected =
            [("minecraft:fire_aspect", 2), ("minecraft:sharpness", 5), ("elitemobs:hunter", 1)];
        for typed in [
            "fire_aspect,2,sharpness,5,hunter",
            "Fire Aspect II, Sharpness V, Hunter I",
            "elitemobs:hunter+minecraft:fire_aspect:2+DAMAGE_ALL=5",
            "Verbrennung II, SCHAERFE 5, hunter",
            " hunter; fire aspect: 2; sharpness, v ",
        ] {
            assert_eq!(
                read(typed),
                Ok(expected.map(|(id, level)| (id.to_owned(), level)).into()),
                "{typed}"
            );
        }
    }

    #[test]
    fn a_mistake_is_named() {
        for (typed, words) in [
            ("sharpnes,5", "did you mean sharpness"),
            ("Tranchant,5", "English or German name"),
            ("enchanted_source,1", "no enchantment"),
            ("sharpness,0", "not a level"),
            ("sharpness,-1", "not a level"),
            ("sharpness,1.000", "not a level"),
            ("sharpness,1,000", "follows no name"),
            ("5", "follows no name"),
            ("sharpness,1,damage_all,2", "twice"),
            (",", "name an enchantment"),
        ] {
            let cause = read(typed).unwrap_err();
            assert!(cause.contains(words), "{typed}: {cause}");
        }
    }
}
