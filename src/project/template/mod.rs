//! The text of a new item file.

mod request;

use std::sync::Arc;

use super::typed::{self, TypedEnchantment};
use crate::engine::is_native;
use crate::game::behaviour::{ENCHANTER, MODERN_NAMES};
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::{Era, effects, enchantments, materials};
use crate::lint::rules::LOOKS_LIKE_CONSUMABLE;
use crate::lint::{Finding, Linter, Severity, suppress};
use crate::server::item::Role;
use crate::server::{File, Place, Setup};
use crate::yaml::{Source, quote};
pub use request::NewRequest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Plain,
    Book,
    Consumable(Role),
}

/// What the user asked for. Whatever is `None` gets a value that suits the kind.
pub struct Template {
    pub kind: ItemKind,
    pub name: Option<String>,
    pub lore: Vec<String>,
    pub material: Option<String>,
    pub enchantments: Vec<TypedEnchantment>,
    pub effects: Vec<String>,
    pub item_type: Option<String>,
    /// Only a plain item may scale.
    pub is_fixed: bool,
    pub soulbound: Option<bool>,
}

/// The entry that this release needs. A name that the server lacks is kept, for the linter to explain.
fn enchantment_entry(TypedEnchantment { name, level }: &TypedEnchantment, setup: &Setup) -> String {
    let has_ids = setup.era().does(ENCHANTMENT_DEFINITIONS);
    let name = match typed::enchantment_id(name, &setup.enchantments) {
        Ok(id) if has_ids && !is_native(&id) => id,
        _ => typed::game_name(name),
    };
    let bare = name.trim_start_matches(enchantments::OWN_PREFIX);
    let name = match enchantments::retired_bare_name(bare) {
        Some(custom) if has_ids => custom.id.to_owned(),
        None if name.contains(':') => name,
        _ => native_name(bare, setup),
    };
    format!("{name},{level}")
}

/// The old name works in every release, so it is the one to write where another may not.
fn native_name(typed: &str, setup: &Setup) -> String {
    let alias = enchantments::alias(typed);
    let is_safe = setup.releases.all(MODERN_NAMES)
        && alias.is_none_or(|alias| setup.releases.all(alias.known));
    match is_safe {
        true => typed.to_uppercase(),
        false => enchantments::old_name(alias.map_or(typed, |alias| alias.native)),
    }
}

fn effect_entry(typed: &str, setup: &Setup) -> String {
    let entry = typed.replace(' ', "");
    let name = entry.split(',').next().unwrap_or("");
    let old_name = effects::old_name(name).filter(|_| !setup.releases.all(MODERN_NAMES));
    entry.replacen(name, old_name.unwrap_or(name), 1)
}

fn list(key: &str, entries: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = entries.into_iter().map(|entry| format!("- {entry}")).collect();
    lines.insert(0, if lines.is_empty() { format!("{key}: []") } else { format!("{key}:") });
    lines
}

impl Template {
    fn default_material(&self, era: Era) -> &'static str {
        match self.kind {
            ItemKind::Plain => "IRON_SWORD",
            ItemKind::Book if era.uses_markers() => materials::BOOK,
            ItemKind::Book => materials::ENCHANTED_BOOK,
            ItemKind::Consumable(Role::Scrap(_)) => "IRON_NUGGET",
            ItemKind::Consumable(_) => "PAPER",
        }
    }

    /// It has every key that the server would add, so the server leaves it as it is.
    fn text(&self, setup: &Setup, name: &str, above_name: Option<String>) -> String {
        let era = setup.era();
        let is_plain = self.kind == ItemKind::Plain;
        let choice = |key: &str, chosen: &Option<String>, default: &str| {
            format!(
                "{key}: {}",
                quote::plain_or_quoted(&chosen.as_deref().unwrap_or(default).to_uppercase())
            )
        };
        let marker = match self.kind {
            ItemKind::Book if era.uses_markers() => Some("ENCHANTED_SOURCE,1".to_owned()),
            ItemKind::Consumable(role) if era.uses_markers() => Some(role.marker_entry()),
            _ => None,
        };
        let entries =
            self.enchantments.iter().map(|typed| enchantment_entry(typed, setup)).chain(marker);
        let mut lines = vec![
            "isEnabled: true".to_owned(),
            choice("material", &self.material, self.default_material(era)),
        ];
        lines.extend(above_name);
        lines.push(format!("name: {}", quote::quoted(name)));
        lines.extend(list("lore", self.lore.iter().map(|line| quote::quoted(line))));
        lines.extend(list("enchantments", entries.map(|entry| quote::plain_or_quoted(&entry))));
        lines.extend(list(
            "potionEffects",
            self.effects.iter().map(|entry| quote::plain_or_quoted(&effect_entry(entry, setup))),
        ));
        if let (ItemKind::Consumable(role), false) = (self.kind, era.uses_markers()) {
            lines.extend(role.lines(era));
        }
        lines.push(choice("itemType", &self.item_type, if is_plain { "CUSTOM" } else { "UNIQUE" }));
        lines.push(format!(
            "scalability: {}",
            if is_plain && !self.is_fixed { "SCALABLE" } else { "FIXED" }
        ));
        // A choice that the release would ignore is written all the same, so that the check says so.
        if self.soulbound.is_some() || setup.release().does(ENCHANTER) {
            lines.push(format!("soulbound: {}", self.soulbound.unwrap_or(is_plain)));
        }
        lines.join("\n") + "\n"
    }

    /// The file, as the linter's server would load it.
    pub fn load(&self, linter: &Linter<'_>, place: &Place) -> Arc<File> {
        let setup = &linter.server.setup;
        let stem = place.file_name().trim_end_matches(".yml").replace('-', "_");
        let name = self.name.clone().unwrap_or_else(|| enchantments::display_name(&stem));
        let load = |comment| {
            File::load(
                place.clone(),
                Ok(Source::from_text(&self.text(setup, &name, comment))),
                setup,
            )
        };
        let file = load(None);
        // Any name is the user's to choose, so a plain item that is called a ticket says so.
        let is_misleading = |finding: &Finding| {
            finding.rule.name == LOOKS_LIKE_CONSUMABLE.name && finding.severity > Severity::Note
        };
        if linter.check(&file).iter().any(is_misleading) {
            load(Some(suppress::comment(&LOOKS_LIKE_CONSUMABLE)))
        } else {
            file
        }
    }
}
