//! The languages of the players' guide. Each is one table of texts in `languages/`.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::enchantments::{bare_name, display_name};
use super::table::rows;

pub struct Language {
    /// As in HTML's `lang`.
    pub code: &'static str,
    table: &'static str,
    texts: OnceLock<FxHashMap<&'static str, &'static str>>,
}

/// English comes first, and fills in for a text that another language lacks.
pub static ALL: [Language; 2] = [
    Language::new("en", include_str!("languages/en.tsv")),
    Language::new("de", include_str!("languages/de.tsv")),
];

const ENCHANTMENT: &str = "enchantment.";

impl Language {
    const fn new(code: &'static str, table: &'static str) -> Language {
        Language { code, table, texts: OnceLock::new() }
    }

    /// By its code (`de`, `de-AT`), its own name or its English one, in any case.
    pub fn named(typed: &str) -> Result<&'static Language, String> {
        let typed = typed.trim();
        let code = typed.split(['-', '_']).next().unwrap_or(typed);
        let is_meant = |language: &&Language| {
            let names = [language.text("language.name"), language.text("language.english")];
            language.code.eq_ignore_ascii_case(code)
                || names.iter().any(|name| name.eq_ignore_ascii_case(typed))
        };
        ALL.iter().find(is_meant).ok_or_else(|| {
            let codes: Vec<&str> = ALL.iter().map(|language| language.code).collect();
            format!("the guide has these languages: {}", codes.join(", "))
        })
    }

    fn texts(&self) -> &FxHashMap<&'static str, &'static str> {
        self.texts.get_or_init(|| rows(self.table).map(|[key, text]| (key, text)).collect())
    }

    fn find(&self, key: &str) -> Option<&'static str> {
        self.texts().get(key).or_else(|| ALL[0].texts().get(key)).copied()
    }

    pub fn text(&self, key: &str) -> &'static str {
        debug_assert!(self.find(key).is_some(), "no text has the key {key}");
        self.find(key).unwrap_or("")
    }

    /// The text with its `{}` replaced by the values, in their order.
    pub fn fill(&self, key: &str, values: &[&str]) -> String {
        let mut filled = String::new();
        for (index, part) in self.text(key).split("{}").enumerate() {
            filled += part;
            filled += values.get(index).unwrap_or(&"");
        }
        filled
    }

    /// Minecraft's name for an enchantment, or else the one made from its id.
    pub fn enchantment(&self, id: &str) -> String {
        let key = format!("{ENCHANTMENT}{}", bare_name(id));
        self.find(&key).map_or_else(|| display_name(id), str::to_owned)
    }

    pub fn effect(&self, name: &str) -> String {
        self.find(&format!("effect.{name}")).map_or_else(|| display_name(name), str::to_owned)
    }
}

/// The bare id of the enchantment that has this name in some language.
pub fn enchantment_named(typed: &str) -> Option<&'static str> {
    let wanted = simplified(typed);
    for language in &ALL {
        for (key, name) in language.texts() {
            if let Some(id) = key.strip_prefix(ENCHANTMENT)
                && simplified(name) == wanted
            {
                return Some(id);
            }
        }
    }
    None
}

/// A name as it is typed on a keyboard without umlauts, and without its blanks.
fn simplified(name: &str) -> String {
    let mut simple = String::new();
    for letter in name.to_lowercase().chars() {
        match letter {
            'ä' => simple += "ae",
            'ö' => simple += "oe",
            'ü' => simple += "ue",
            'ß' => simple += "ss",
            // The two dots of an umlaut, as macOS may store them.
            '\u{308}' => simple.push('e'),
            ' ' | '_' | '-' => {}
            _ => simple.push(letter),
        }
    }
    simple
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{effects, enchantments};

    #[test]
    fn each_language_has_every_text_with_its_placeholders() {
        for language in &ALL[1..] {
            for (key, english) in ALL[0].texts() {
                let text = language.texts().get(key).unwrap_or_else(|| panic!("{key} is missing"));
                assert_eq!(text.matches("{}").count(), english.matches("{}").count(), "{key}");
            }
            let native = enchantments::all().iter().filter(|one| one.id.starts_with("minecraft:"));
            for enchantment in native {
                let name = language.texts()[&*format!("{ENCHANTMENT}{}", enchantment.name())];
                assert_eq!(enchantment_named(name), Some(enchantment.name()));
            }
            for effect in effects::all() {
                assert!(language.texts().contains_key(&*format!("effect.{}", effect.name)));
            }
        }
    }
}
