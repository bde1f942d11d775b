//! Reads the keys of a configuration.
//!
//! It works on our own YAML tree rather than with serde, so that a mistake gets a span.

use std::str::FromStr;

use glob::Pattern;

use super::Config;
use crate::game::kinds::{Key, Syntax, Type};
use crate::lint::wording::{code, did_you_mean, one_of};
use crate::lint::{Draft, Severity, nearest, rules};
use crate::server::Presence;
use crate::server::release::VersionSource;
use crate::yaml::{Document, Entry, Node, Source, Span};

pub const LEVELS: [&str; 4] = ["error", "warning", "note", "off"];

#[rustfmt::skip]
pub static KEYS: &[Key] = &[
    Key::new("elitemobs", Type::Text, "The plugin's version, such as 10.7.2 or 10.9, or next."),
    Key::new("minecraft", Type::Text, "The game's version, such as 1.21.4."),
    Key::new("exclude", Type::List(&Type::Text), "Files and folders that are read as context but never reported or changed."),
    Key::new("rules", Type::Special(Syntax::Unchecked), "A level for each rule that you name: error, warning, note or off."),
    Key::new("ignore", Type::Special(Syntax::Unchecked), "For each path pattern, the rules that do not apply there."),
    Key::new("extra-materials", Type::List(&Type::Text), "Material names that em-items does not know, but your server does."),
    Key::new("extra-enchantments", Type::List(&Type::Text), "Enchantment ids that other plugins provide, such as myplugin:glow."),
    Key::new("free-minecraft-models", Type::Switch, "Whether the FreeMinecraftModels plugin is installed."),
    Key::new("baseline", Type::Text, "The baseline file that lint uses without --baseline."),
];

/// Sets what the document says, and returns its mistakes.
pub(super) fn read_into(config: &mut Config, document: &Document, source: &Source) -> Vec<Draft> {
    let mut reader = ConfigReader { source, config, mistakes: Vec::new() };
    for pair in &document.overridden {
        let draft = Draft::new(pair.later, format!("{} is set twice", code(&pair.key)));
        reader.mistakes.push(draft.also(pair.earlier, "first set here").help("Keep one of them."));
    }
    for entry in &document.root.entries {
        reader.read_key(entry);
    }
    reader.mistakes
}

/// A method that cannot read its value notes a mistake, and returns nothing.
struct ConfigReader<'a> {
    source: &'a Source,
    config: &'a mut Config,
    mistakes: Vec<Draft>,
}

impl ConfigReader<'_> {
    fn read_key(&mut self, entry: &Entry) {
        let node = &entry.node;
        match entry.key.as_str() {
            key if Key::find(KEYS, key).is_none() => self.note_unknown_key(entry),
            _ if node.is_null() => {}
            "elitemobs" => {
                self.config.options.version =
                    self.version(node).map(|version| (version, VersionSource::Configuration));
            }
            "minecraft" => self.config.options.minecraft = self.version(node),
            "exclude" => self.read_exclusions(node),
            "rules" => self.read_levels(entry),
            "ignore" => self.read_ignores(entry),
            "extra-materials" => {
                self.config.options.extra_materials =
                    self.list(node).iter().map(|(name, _)| name.to_uppercase()).collect();
            }
            "extra-enchantments" => {
                self.config.options.extra_enchantments =
                    self.list(node).iter().map(|(id, _)| id.to_lowercase()).collect();
            }
            "free-minecraft-models" => match node.as_bool() {
                Some(true) => self.config.options.models_plugin = Some(Presence::Installed),
                Some(false) => self.config.options.models_plugin = Some(Presence::Absent),
                None => self.note(node.span, "this must be true or false", "Leave the quotes out."),
            },
            "baseline" => {
                let path = self.text(node).replace('\\', "/");
                self.config.baseline = Some(self.config.levels.base.folder.join(path));
            }
            _ => self.note_unknown_key(entry),
        }
    }

    fn read_exclusions(&mut self, node: &Node) {
        for (text, span) in self.list(node) {
            if let Some(pattern) = self.pattern(&text, span) {
                self.config.exclude.push(pattern);
            }
        }
    }

    fn read_levels(&mut self, section: &Entry) {
        for entry in self.section(section) {
            let (rule, level) = (self.rule(&entry.key, entry.key_span), self.level(&entry.node));
            self.config.levels.by_rule.extend(rule.zip(level));
        }
    }

    fn read_ignores(&mut self, section: &Entry) {
        for entry in self.section(section) {
            let names = self.list(&entry.node);
            let rules = names.iter().filter_map(|(name, span)| self.rule(name, *span)).collect();
            if let Some(pattern) = self.pattern(&entry.key, entry.key_span) {
                self.config.levels.ignores.push((pattern, rules));
            }
        }
    }

    fn note(&mut self, span: Span, message: impl Into<String>, help: impl Into<String>) {
        self.mistakes.push(Draft::new(span, message.into()).label("here").help(help.into()));
    }

    fn note_unknown_key(&mut self, entry: &Entry) {
        let names = Vec::from_iter(KEYS.iter().map(|key| key.name));
        let help = match nearest(&entry.key, names.clone()) {
            Some(near) => did_you_mean(&near.name),
            None => format!("Use {}.", one_of(&names)),
        };
        self.note(entry.key_span, format!("unknown key {}", code(&entry.key)), help);
    }

    /// The text as written, because YAML would make 10.10 the number 10.1 and `off` false.
    fn text(&self, node: &Node) -> String {
        node.as_str().unwrap_or(self.source.slice(node.span)).to_owned()
    }

    fn version<T: FromStr<Err = &'static str>>(&mut self, node: &Node) -> Option<T> {
        let text = self.text(node);
        let parsed = text.parse();
        if let Err(why) = parsed {
            let message = format!("{} is not a version that em-items knows", code(&text));
            self.note(node.span, message, why);
        }
        parsed.ok()
    }

    /// The texts of a list, or of a single value in its place.
    fn list(&mut self, list: &Node) -> Vec<(String, Span)> {
        let mut texts = Vec::new();
        for node in list.as_list().unwrap_or(std::slice::from_ref(list)) {
            if node.survives_in_string_list() {
                texts.push((self.text(node), node.span));
            } else {
                let help = "Write each after a dash, in quotes.";
                self.note(node.span, "this must be a list of names", help);
            }
        }
        texts
    }

    fn section<'n>(&mut self, entry: &'n Entry) -> &'n [Entry] {
        let Some(map) = entry.node.as_map() else {
            let message = format!("{} must be a section", code(&entry.key));
            self.note(entry.span(), message, "Write indented `name: value` lines below it.");
            return &[];
        };
        &map.entries
    }

    fn pattern(&mut self, text: &str, span: Span) -> Option<Pattern> {
        let unified = text.replace('\\', "/");
        let pattern = Pattern::new(unified.trim_start_matches("./").trim_matches('/'));
        if let Err(error) = &pattern {
            self.note(span, format!("{} is not a valid pattern", code(text)), error.msg);
        }
        pattern.ok()
    }

    fn rule(&mut self, name: &str, span: Span) -> Option<&'static str> {
        let Some(rule) = rules::find(name) else {
            let (message, help) = rules::explain_unknown(name);
            self.note(span, message, help);
            return None;
        };
        Some(rule.name)
    }

    /// The inner `None` stands for `off`.
    fn level(&mut self, node: &Node) -> Option<Option<Severity>> {
        let text = self.text(node);
        let level = Severity::ALL.into_iter().find(|level| level.name() == text);
        if level.is_none() && node.as_bool() != Some(false) && text != "off" {
            let help = format!("Use {}.", one_of(&LEVELS));
            self.note(node.span, format!("{} is not a level", code(&text)), help);
            return None;
        }
        Some(level)
    }
}
