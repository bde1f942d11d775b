//! The texts of a file that players never see, since the translation has another in their place.

use super::texts::TranslatedText;
use super::{Wording, key_prefix};
use crate::game::kinds::SettingForm;
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::{Behaviour, Release, formatting};
use crate::server::values::at_path;
use crate::server::{File, Kind, Server};
use crate::yaml::{self, Span};

/// The name and lore of a menu's button go through the translation.
const TRANSLATES_BUTTONS: Behaviour = Behaviour::since(10, 0, 3);

/// The top-level keys that go through the translation, for the kinds that are no settings.
#[rustfmt::skip]
const TRANSLATED_KEYS: [(Kind, &[&str]); 9] = [
    (Kind::Item, &["name", "lore"]),
    (Kind::Boss, &["name", "spawnMessage", "deathMessage", "deathMessages", "escapeMessage",
        "locationMessage", "onDamageMessages", "onDamagedMessages"]),
    (Kind::Quest, &["name", "questLore", "questAcceptDialog", "questCompleteMessage"]),
    (Kind::Npc, &["name", "role", "greetings", "dialog", "farewell", "noPreviousLocationMessage"]),
    (Kind::Arena, &["arenaName", "arenaMessages"]),
    (Kind::Package, &["name", "customInfo", "playerInfo", "regionEnterMessage", "regionLeaveMessage"]),
    (Kind::Event, &["startMessage", "endMessage"]),
    (Kind::Wormhole, &["location1Text", "location2Text"]),
    (Kind::Enchantment, &["name"]),
];

/// A text that differs both from its translation and from what that was made for.
pub struct HiddenText {
    pub key: String,
    /// Of the key, in its own file.
    pub span: Span,
    pub translated: TranslatedText,
}

fn translated_keys(file: &File, release: &Release) -> Vec<String> {
    let (kind, mut keys) = (file.place.kind, Vec::new());
    if let Some((_, listed)) = TRANSLATED_KEYS.iter().find(|(other, _)| *other == kind) {
        if kind != Kind::Enchantment || !release.does(ENCHANTMENT_DEFINITIONS) {
            keys.extend(listed.iter().map(|&key| key.to_owned()));
        }
    } else if let Some(table) = kind.settings_in(file.place.file_name()) {
        for setting in &table.settings {
            let key = setting.key;
            match setting.form {
                SettingForm::Message if release.does(key.read) => keys.push(key.name.to_owned()),
                SettingForm::Button
                    if release.does(key.read) && release.does(TRANSLATES_BUTTONS) =>
                {
                    keys.extend(["name", "lore"].map(|part| format!("{}.{part}", key.name)));
                }
                _ => {}
            }
        }
    }
    let objectives = file.values(release).and_then(|values| values.map.get("customObjectives"));
    for objective in
        objectives.and_then(|entry| entry.node.as_map()).iter().flat_map(|map| &map.entries)
    {
        keys.push(format!("customObjectives.{}.dialog", objective.key));
    }
    keys
}

/// Whether two texts look the same. Some releases store a gradient as one code for each letter,
/// so with tags only the letters count.
fn look_alike(first: &Wording, second: &Wording) -> bool {
    let is_alike = |first: &str, second: &str| match first.contains('<') || second.contains('<') {
        true => formatting::strip(first) == formatting::strip(second),
        false => formatting::paint(first) == formatting::paint(second),
    };
    // The plugin pads the shorter of two lists with empty lines.
    let (first, second) = (first.lines(), second.lines());
    (0..first.len().max(second.len())).all(|index| {
        let [first, second] =
            [first, second].map(|lines| lines.get(index).map_or("", String::as_str));
        first == second || is_alike(first, second)
    })
}

/// The plugin's own texts are English, apart from a few toasts that its barkeep drinks to.
fn is_not_the_plugins(file: &File, text: &Wording) -> bool {
    let letters = text.lines().iter().flat_map(|line| line.chars()).filter(|c| c.is_alphabetic());
    let (all, foreign) =
        letters.fold((0, 0), |(all, foreign), c| (all + 1, foreign + usize::from(!c.is_ascii())));
    if file.place.kind == Kind::Npc { 2 * foreign > all } else { foreign > 0 }
}

impl Server {
    /// The hidden texts of a file, in the order of its lines.
    ///
    /// A YAML translation does not say which text it was made for. There only a text with letters
    /// that English lacks is known to be the admin's.
    pub fn hidden_texts(&self, file: &File, release: &Release) -> Vec<HiddenText> {
        let Some((_, translation)) = self.translation(release) else { return Vec::new() };
        let prefix = key_prefix(file.place.file_name());
        let mut candidates = Vec::new();
        for key in translated_keys(file, release) {
            candidates.extend(translation.text(&prefix, &key).map(|text| (key, text)));
        }
        if candidates.is_empty() {
            return Vec::new();
        }
        let parsed;
        let root = match file.values(release) {
            Some(values) => values.map,
            None => {
                parsed = yaml::parse(&file.source).unwrap_or_default();
                &parsed.root
            }
        };
        let mut hidden = Vec::new();
        for (key, translated) in candidates {
            let Some(entry) = at_path(root, &key) else { continue };
            // `successAnnouncement: false` is a switch.
            let written = Wording::of(&entry.node).filter(|_| entry.node.as_bool().is_none());
            let Some(written) = written else { continue };
            let is_edited = match &translated.english {
                Some(english) => !look_alike(&written, english),
                None => is_not_the_plugins(file, &written),
            };
            if is_edited
                && written.is_list() == translated.shown.is_list()
                && !look_alike(&written, &translated.shown)
            {
                hidden.push(HiddenText { key, span: entry.key_span, translated });
            }
        }
        hidden.sort_by_key(|text| text.span);
        hidden
    }
}
