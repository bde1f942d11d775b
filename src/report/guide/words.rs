//! Texts, numbers and links in the guide's language.

use maud::{Markup, html};
use rustc_hash::FxHashMap;

use crate::game::enchantments::display_name;
use crate::game::language::Language;
use crate::project::guide::{EntryId, EntryKind, Guide, GuideEntry, ItemDetails};
use crate::report::html::game_text;
use crate::report::numbers;
use crate::server::item::Role;

/// The part of an address that comes from a name.
const LONGEST_ANCHOR: usize = 32;

pub(super) struct Words<'a> {
    pub guide: &'a Guide,
    pub language: &'a Language,
    /// By entry, without colours.
    names: Vec<String>,
    /// By entry. They come from names, so a link that a player shares outlasts the next guide.
    anchors: Vec<String>,
}

impl EntryKind {
    pub(super) fn key(self) -> &'static str {
        match self {
            EntryKind::Dungeon => "dungeon",
            EntryKind::Boss => "boss",
            EntryKind::Chest => "chest",
            EntryKind::Arena => "arena",
            EntryKind::Quest => "quest",
            EntryKind::Item => "item",
        }
    }
}

impl<'a> Words<'a> {
    pub fn new(guide: &'a Guide, language: &'a Language) -> Words<'a> {
        let mut words = Words { guide, language, names: Vec::new(), anchors: Vec::new() };
        let mut times: FxHashMap<String, usize> = FxHashMap::default();
        for entry in &guide.entries {
            let name = words.plain(entry.name.as_deref()).unwrap_or_else(|| words.stand_in(entry));
            let letters = name.to_lowercase();
            let parts =
                letters.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
            let slug: String =
                Vec::from_iter(parts).join("-").chars().take(LONGEST_ANCHOR).collect();
            let anchor = format!("{}-{slug}", entry.kind.key());
            let count = times.entry(anchor.clone()).or_default();
            *count += 1;
            words.anchors.push(if *count == 1 { anchor } else { format!("{anchor}.{count}") });
            words.names.push(name);
        }
        words
    }

    /// Text from the server's files without its colours, unless nothing is left of it.
    pub fn plain(&self, text: Option<&str>) -> Option<String> {
        Some(game_text::plain(text?, self.guide.has_colour_tags)).filter(|text| !text.is_empty())
    }

    /// What to call something whose name we do not have.
    fn stand_in(&self, entry: &GuideEntry) -> String {
        match &entry.item {
            Some(ItemDetails { role: Some(Role::Ticket), .. }) => self.text("item.ticket").into(),
            Some(ItemDetails { role: Some(Role::Unbind), .. }) => self.text("item.scroll").into(),
            Some(ItemDetails { role: Some(Role::Scrap(tier)), .. }) => {
                self.fill("item.scrap", &[&tier.to_string()])
            }
            Some(ItemDetails { is_book: true, enchantments, .. }) => {
                let names = enchantments.keys().map(|id| self.enchantment(id));
                let parts = std::iter::once(self.text("item.book").to_owned()).chain(names);
                Vec::from_iter(parts).join(" · ")
            }
            Some(item) if !item.material.is_empty() => display_name(&item.material.to_lowercase()),
            _ => self.kind(entry.kind).to_owned(),
        }
    }

    pub fn text(&self, key: &str) -> &'static str {
        self.language.text(key)
    }

    pub fn fill(&self, key: &str, values: &[&str]) -> String {
        self.language.fill(key, values)
    }

    pub fn kind(&self, kind: EntryKind) -> &'static str {
        self.text(&format!("kind.{}", kind.key()))
    }

    /// A custom enchantment has the server's name for it, and Minecraft's own the language's.
    pub fn enchantment(&self, id: &str) -> String {
        let custom = self.guide.custom_enchantments.get(id).map(String::as_str);
        self.plain(custom).unwrap_or_else(|| self.language.enchantment(id))
    }

    pub fn name(&self, id: EntryId) -> &str {
        &self.names[id]
    }

    pub fn anchor(&self, id: EntryId) -> &str {
        &self.anchors[id]
    }

    pub fn link(&self, id: EntryId) -> Markup {
        html! { a href={ "#" (self.anchor(id)) } { (self.name(id)) } }
    }

    /// The first few, with a count of the rest.
    pub fn links(&self, ids: &[EntryId], most: usize) -> Markup {
        html! {
            @for (index, &id) in ids.iter().take(most).enumerate() {
                @if index > 0 { ", " }
                (self.link(id))
            }
            @if ids.len() > most { " " (self.more(ids.len() - most)) }
        }
    }

    pub fn more(&self, count: usize) -> String {
        self.fill("more", &[&self.whole(count as f64)])
    }

    /// Swaps in the language's separators.
    fn localised(&self, english: &str) -> String {
        let mut text = String::new();
        for letter in english.chars() {
            match letter {
                ',' => text += self.text("number.group"),
                '.' => text += self.text("number.decimal"),
                _ => text.push(letter),
            }
        }
        text
    }

    pub fn whole(&self, value: impl Into<f64>) -> String {
        self.decimal(value.into(), 0)
    }

    pub fn decimal(&self, value: f64, decimals: usize) -> String {
        self.localised(&numbers::grouped(value, decimals))
    }

    /// With a decimal only where it is small.
    pub fn mean(&self, value: f64) -> String {
        self.decimal(value, usize::from(value < 100.0 && value.fract() != 0.0))
    }

    pub fn percent(&self, fraction: f64) -> String {
        let number = self.localised(numbers::percent(fraction).trim_end_matches('%'));
        self.fill("number.percent", &[&number])
    }

    pub fn range(&self, low: u64, high: u64) -> String {
        let [from, to] = [low, high].map(|end| self.whole(end as f64));
        if low == high { from } else { self.fill("number.range", &[&from, &to]) }
    }
}
