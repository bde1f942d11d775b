//! Narrows the releases by the files and keys that each of them added.

use std::path::Path;

use crate::files::Files;
use crate::game::behaviour::DELETES_TRANSLATED_KEYS;
use crate::game::{PluginVersion, Releases};
use crate::server::Kind;
use crate::server::locate::{has_top_level, read_file};
use crate::server::translations;
use crate::yaml::Source;
use Sign::*;

const CONFIG: &str = "config.yml";
const ITEMS: &str = "ItemSettings.yml";
const COMBAT: &str = "MobCombatSettings.yml";
const SETTINGS: [&str; 3] = [CONFIG, ITEMS, COMBAT];
const ENCHANTMENTS: &str = "enchantments";

#[derive(Clone, Copy)]
enum Sign {
    /// A file or folder at the top.
    Entry(&'static str),
    Enchantment(&'static str),
    KeyInAnyEnchantment(&'static str),
    /// A key in one of `SETTINGS`.
    Key(&'static str, &'static str),
    /// A key that holds a text for players.
    Text(&'static str, &'static str),
}

/// Each release with the signs that it was the first to write, newest first.
#[rustfmt::skip]
const MARKS: [([u32; 3], &[Sign]); 16] = [
    ([10, 6, 0], &[Entry("EliteMobPowers.yml"), Text(ITEMS, "scrapNotConfiguredMessage:")]),
    ([10, 3, 1], &[Key(COMBAT, "damageIndicatorParticleCap:")]),
    ([10, 3, 0], &[Text(ITEMS, "brokenItemSubtitleWarning:")]),
    ([10, 2, 0], &[Key(CONFIG, "notificationThrottleSeconds:")]),
    ([10, 1, 0], &[Entry("PeaceBanner.yml")]),
    ([10, 0, 0], &[Enchantment("lunge.yml"), Entry("skills.yml")]),
    ([9, 6, 0], &[Key(COMBAT, "displayVisualHealthBars:")]),
    ([9, 4, 3], &[Key(CONFIG, "useRandomizedScalingForElites:")]),
    ([9, 4, 0], &[Enchantment("swift_sneak.yml")]),
    ([9, 2, 0], &[Text(CONFIG, "enchantmentChallengeStartMessage:")]),
    ([9, 1, 9], &[Entry("content_packages")]),
    ([9, 0, 5], &[Key(CONFIG, "resetPlayerScale:")]),
    ([9, 0, 0], &[Enchantment("sharpness.yml")]),
    ([8, 7, 6], &[Entry("dungeons.yml")]),
    ([8, 6, 0], &[KeyInAnyEnchantment("isEnabledForProcedurallyGeneratedItems:")]),
    ([8, 4, 0], &[Enchantment("enchanted_source.yml"), Entry("SpecialItemSystems.yml"), Entry("customitems/elite_lucky_ticket.yml")]),
];

/// We have seen no folder of 10.8, so the absence of these proves nothing.
#[rustfmt::skip]
const LATER_MARKS: [([u32; 3], &[Sign]); 2] = [
    ([10, 8, 0], &[Entry("Party.yml")]),
    ([10, 7, 3], &[Entry("Changelogs.yml"), Key(CONFIG, "bedrockNPCRoleYOffset:"), Key(COMBAT, "maximumCriticalStrikeChance:")]),
];

/// What only 10.9 and later releases write.
const OF_10_9: [&str; 4] = [
    "AdvancedCombatSystem.yml",
    "ClassLootSettings.yml",
    "behaviors/basic_melee.lua",
    "mobproperties/elite_pig.yml",
];

/// Whether 10.9 or a later release has written to the folder. A pack may bring `transport_routes`
/// to a server of any release, so that counts only beside the plugin's settings.
pub(super) fn has_marks_of_10_9(files: &dyn Files, plugin_folder: &Path) -> bool {
    let has = |inside: &str| files.exists(&plugin_folder.join(inside));
    OF_10_9.into_iter().any(has) || (has(CONFIG) && has(Kind::Route.path()))
}

struct Folder<'a> {
    files: &'a dyn Files,
    path: &'a Path,
    /// Those of `SETTINGS` that can be read. Most marks look into them.
    settings: Vec<(&'static str, Source)>,
}

/// By lines, since the file may not parse.
fn has_key(source: &Source, key: &str) -> Option<bool> {
    let text = source.text().trim_start_matches('\u{feff}');
    (!text.trim().is_empty()).then(|| has_top_level(text, key))
}

impl Folder<'_> {
    fn has(&self, inside: impl AsRef<Path>) -> bool {
        self.files.exists(&self.path.join(inside))
    }

    fn settings(&self, file: &str) -> Option<&Source> {
        self.settings.iter().find(|(name, _)| *name == file).map(|(_, source)| source)
    }

    fn is_english(&self) -> bool {
        self.settings(CONFIG).is_some_and(|config| {
            let language = config.text().lines().find_map(|line| line.strip_prefix("language:"));
            let name = language.and_then(|rest| rest.split_whitespace().next());
            name.is_none_or(|name| translations::language(name.trim_matches(['"', '\''])).is_none())
        })
    }

    /// `None` where the place for the sign is missing, or the plugin may have deleted it.
    fn shows(&self, sign: Sign, newest: PluginVersion) -> Option<bool> {
        let enchantments = Path::new(ENCHANTMENTS);
        match sign {
            Entry(name) if self.has(name) => Some(true),
            // A repository often holds only some of the files.
            Entry(_) => SETTINGS.iter().all(|file| self.has(file)).then_some(false),
            Enchantment(name) => self.has(enchantments).then(|| self.has(enchantments.join(name))),
            KeyInAnyEnchantment(key) => self.has(enchantments).then(|| {
                (self.files.files_below(&self.path.join(enchantments)))
                    .filter_map(|file| read_file(self.files, &file).ok())
                    .any(|source| has_key(&source, key) == Some(true))
            }),
            Key(file, key) => has_key(self.settings(file)?, key),
            Text(file, key) => has_key(self.settings(file)?, key).filter(|&is_there| {
                is_there || !DELETES_TRANSLATED_KEYS.holds_in(newest) || self.is_english()
            }),
        }
    }
}

/// The newest mark that is there gives the start, and the next one that is missing the end.
pub(super) fn releases(files: &dyn Files, plugin_folder: &Path) -> Releases {
    let read = |name| Some((name, read_file(files, &plugin_folder.join(name)).ok()?));
    let settings = SETTINGS.into_iter().filter_map(read).collect();
    let folder = Folder { files, path: plugin_folder, settings };
    let mut releases = Releases::WITH_MARKERS;
    for ([major, minor, patch], signs) in LATER_MARKS {
        if signs.iter().any(|sign| folder.shows(*sign, releases.modelled()) == Some(true)) {
            return Releases { from: Some(PluginVersion::new(major, minor, patch)), ..releases };
        }
    }
    for ([major, minor, patch], signs) in MARKS {
        let first = PluginVersion::new(major, minor, patch);
        let newest = releases.modelled();
        match signs.iter().filter_map(|sign| folder.shows(*sign, newest)).max() {
            Some(true) => return Releases { from: Some(first), ..releases },
            Some(false) => releases.to = Some(first.previous()),
            None => {}
        }
    }
    releases
}
