//! The settings whose values need more than a check of their type.

use super::SettingsMistake;
use super::walk::SettingsWalk;
use crate::game::behaviour::COLOUR_TAGS;
use crate::game::formatting;
use crate::game::kinds::settings::{DEFAULT_DEATH_MESSAGES, POOLED_POWER, RECIPE_FAILS};
use crate::game::kinds::{Key, Loss, Setting, SettingFlag, SettingForm, setting};
use crate::game::vocabulary::Vocabulary;
use crate::server::Part;
use crate::server::content::{At, Fault};
use crate::server::fact::{Fact, SettingFault};
use crate::yaml::{Entry, Node, Style};

const LONGEST_RECIPE_SIDE: usize = 3;

impl SettingsWalk<'_, '_> {
    /// Checks the value of a key that the server reads.
    pub fn value(&mut self, setting: &'static Setting, at: At<'_>) {
        match &setting.each {
            Some(each) => self.free_names(setting, each, at),
            None => self.single_value(setting, at),
        }
    }

    fn single_value(&mut self, setting: &'static Setting, at: At<'_>) {
        let entries = at.node.as_list().unwrap_or(&[]);
        match setting.form {
            SettingForm::Button | SettingForm::Icon => return self.button(setting, at),
            SettingForm::Message
                if at.key.name == setting::LORE_STRUCTURE && !entries.is_empty() =>
            {
                for line in entries.iter().filter(|line| line.is_null()) {
                    self.reader.note(Fact::Setting(SettingFault::BlankLoreLine(line.span)));
                }
            }
            _ => self.reader.value(at.key.value, at),
        }
        self.placeholders(setting, at.node);
        match setting.form {
            SettingForm::Material => {
                let name = match setting.has(SettingFlag::AnyCase) {
                    true => at.node.to_text().to_uppercase(),
                    false => at.node.to_text().into_owned(),
                };
                if name != at.key.default {
                    self.name_among(Vocabulary::Item, &name, at, Loss::Other(setting.effect));
                }
            }
            SettingForm::Powers => {
                for node in entries {
                    if let Some(text) = node.as_str().filter(|text| !text.trim().is_empty()) {
                        let name = Part::within(&node.scalar(), text, text.trim());
                        self.reader.refer(&POOLED_POWER, name);
                    }
                }
            }
            SettingForm::Login => self.login(at),
            SettingForm::OwnType if at.node.to_text() != at.key.default => {
                self.note(SettingsMistake::OtherEntityType {
                    pair: at.pair(),
                    own: at.key.default,
                });
            }
            SettingForm::Message
                if at.key.name == "deathMessages"
                    && at.node.as_list().is_some_and(<[Node]>::is_empty)
                    && !self.reader.release.does(DEFAULT_DEATH_MESSAGES) =>
            {
                self.note(SettingsMistake::NoDeathMessage(at.pair()));
            }
            _ => {}
        }
    }

    /// Notes a value that is not one of Minecraft's names.
    pub fn name_among(&mut self, among: Vocabulary, name: &str, at: At<'_>, loss: Loss) {
        if !among.has(name, self.reader.minecraft) {
            let lost = at.key_loss().with_loss(loss);
            self.reader.note(Fact::Content(Fault::UnknownName { name: at.whole(), lost, among }));
        }
    }

    /// Checks a section whose names are the admin's to choose.
    fn free_names(&mut self, setting: &'static Setting, each: &'static Key, at: At<'_>) {
        let is_by_world = setting.has(SettingFlag::ByWorld);
        let Some(names) = at.node.as_map() else {
            return match is_by_world {
                true => self.note(SettingsMistake::WorldsNotASection(at.pair())),
                false => self.note_no_section(at, Loss::Ignored),
            };
        };
        for entry in names.present() {
            let at = At { key: each, entry, node: &entry.node };
            if is_by_world && entry.node.as_map().is_some() {
                self.note(SettingsMistake::WorldWithDot(at.pair()));
                continue;
            }
            self.single_value(setting, at);
            if setting.has(SettingFlag::ByMaterial) {
                self.free_name(Vocabulary::Material, each, entry);
            } else if setting.has(SettingFlag::ByCreature) {
                self.free_name(Vocabulary::Entity, each, entry);
            }
        }
    }

    /// Notes a name that is right but for its case. Others may be those of an older Minecraft, which
    /// the plugin wrote itself.
    fn free_name(&mut self, among: Vocabulary, each: &'static Key, entry: &Entry) {
        let has = |name: &str| among.has(name, self.reader.minecraft);
        if has(&entry.key) || !has(&entry.key.to_uppercase()) {
            return;
        }
        let at = At { key: each, entry, node: &entry.node };
        let mut name = entry.node.scalar();
        (name.text, name.span, name.style) = (entry.key.clone(), entry.key_span, Style::Plain);
        let lost = at.key_loss().with_loss(Loss::Ignored);
        let fault = Fault::UnknownName { name: Part::whole(name), lost, among };
        self.reader.note(Fact::Content(fault));
    }

    /// Notes each `$word` in a text, or in the texts of a list, that is not listed.
    pub fn placeholders(&mut self, setting: &'static Setting, node: &Node) {
        if setting.placeholders().next().is_none() {
            return;
        }
        for node in node.as_list().unwrap_or(std::slice::from_ref(node)) {
            let text = node.as_str().unwrap_or("");
            for (start, _) in text.match_indices('$') {
                let rest = &text[start..];
                if setting.placeholders().any(|listed| rest.starts_with(listed)) {
                    continue;
                }
                let is_in_word = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'_';
                let length = 1 + rest.bytes().skip(1).take_while(is_in_word).count();
                let (value, at) = (node.scalar(), start..start + length);
                self.note(SettingsMistake::Placeholder { value, at, setting });
                // A text that is full of these must not be copied for each.
                break;
            }
        }
    }

    /// The plugin reads the login as a text for players, with colours.
    fn login(&mut self, at: At<'_>) {
        let uses_login = self.root.get("useMySQL").and_then(|entry| entry.node.as_bool());
        let text = at.node.to_text();
        let painted = formatting::paint_with(&text, self.reader.release.does(COLOUR_TAGS));
        let is_coloured = !painted.iter().map(|(letter, _)| *letter).eq(text.chars());
        let is_converted =
            at.node.as_str().is_none() && text != self.reader.source.slice(at.node.span);
        if uses_login == Some(true) && (is_coloured || is_converted) {
            self.note(SettingsMistake::LoginAltered(at.pair()));
        }
    }

    /// Checks the recipe of the peace banner, which is read only if it can be crafted.
    pub fn recipe(&mut self) {
        let root = self.root;
        if root.get("craftable").and_then(|entry| entry.node.as_bool()) == Some(false) {
            return;
        }
        let shape = root.get("recipeShape").filter(|entry| entry.node.as_list().is_some());
        let rows = shape.and_then(|entry| entry.node.as_list());
        if let Some((entry, rows)) = shape.zip(rows) {
            let width = |row: &Node| row.as_str().map_or(0, |row| row.chars().count());
            let fits = |side: usize| (1..=LONGEST_RECIPE_SIDE).contains(&side);
            let is_even = |row: &Node| fits(width(row)) && width(row) == width(&rows[0]);
            if !fits(rows.len()) || !rows.iter().all(is_even) {
                return self.note(SettingsMistake::RecipeShape(entry.into()));
            }
        }
        let letters: String = match rows {
            Some(rows) => rows.iter().filter_map(Node::as_str).collect(),
            None => "BW".to_owned(),
        };
        let each = self.table.find("recipeIngredients").and_then(|row| row.each.as_ref());
        let ingredients = root.get("recipeIngredients").and_then(|entry| entry.node.as_map());
        let Some((key, ingredients)) = each.zip(ingredients) else { return };
        for entry in ingredients.present() {
            let (at, name) = (At { key, entry, node: &entry.node }, entry.node.to_text());
            if !entry.key.starts_with(|letter| letters.contains(letter)) {
                self.note(SettingsMistake::LetterNotInShape(entry.into()));
            } else if name != "ANY_BANNER" {
                self.name_among(Vocabulary::Item, &name, at, RECIPE_FAILS);
            }
        }
    }
}
