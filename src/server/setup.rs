//! Everything about a server that decides how an item loads.

use std::path::PathBuf;
use std::sync::Arc;

use super::locate::Listing;
use super::lua::Scripts;
use super::release::{Detected, Evidence, VersionSource};
use super::settings::Settings;
use super::{Content, File, Kind};
use crate::engine::EnchantmentRules;
use crate::files::Files;
use crate::game::kinds::setting;
use crate::game::{Era, Minecraft, Minecrafts, PluginVersion, Release, Releases};

/// What the user told us, by flag or in the configuration file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub version: Option<(PluginVersion, VersionSource)>,
    pub minecraft: Option<Minecraft>,
    /// In upper case.
    pub extra_materials: Vec<String>,
    pub extra_enchantments: Vec<String>,
    pub models_plugin: Option<Presence>,
    /// Settings that replace the server's own.
    pub overrides: Vec<super::settings::Override>,
}

impl Options {
    pub fn for_release(version: PluginVersion) -> Options {
        Options::default().on(version)
    }

    /// The same options, for another release.
    pub fn on(&self, version: PluginVersion) -> Options {
        Options { version: Some((version, VersionSource::Flag)), ..self.clone() }
    }
}

/// Whether another plugin is installed, as far as the files show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    Installed,
    Absent,
    #[default]
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Setup {
    /// The release that is modelled, which is one of `releases`.
    pub version: PluginVersion,
    pub releases: Releases,
    pub version_source: VersionSource,
    /// What the files show, even where the user named another release.
    pub detected: Detected,
    /// The version of the game that is modelled, which is one of `minecrafts`.
    pub minecraft: Minecraft,
    pub minecrafts: Minecrafts,
    /// The folder or file that the settings come from, as the user would reach it.
    pub settings_from: Option<PathBuf>,
    pub settings: Settings,
    pub enchantments: EnchantmentRules,
    /// Without that folder, an unknown custom id may still be defined on the real server.
    pub saw_enchantments_folder: bool,
    /// Without the folder around them, loose files cannot prove that an item is missing or unused.
    pub saw_plugin_folder: bool,
    pub scripts: Arc<Scripts>,
    /// The kinds whose folder exists, even if it is empty, or comes with a pack.
    pub folders_seen: Vec<Kind>,
    pub effects_switched_off: Vec<&'static str>,
    pub models_plugin: Presence,
    pub options: Options,
}

impl Setup {
    pub(super) fn new(files: &dyn Files, listing: &Listing, options: &Options) -> Setup {
        let detected = listing.detect(files);
        let named = options.version.clone().map(|(version, by)| Evidence::exactly(version, by));
        let assumed =
            Evidence { releases: Releases::WITH_CONSUMABLES, source: VersionSource::Default };
        let Evidence { releases, source: version_source } =
            named.or(detected.release.clone()).unwrap_or(assumed);
        let version = releases.modelled();
        let minecraft = options.minecraft.or(detected.minecraft.map(|(version, _)| version));
        // Where the plugin's release is only assumed, it does not rule out an older game.
        let plugin_releases = match version_source {
            VersionSource::OlderItems => Releases { from: None, ..releases },
            _ => releases,
        };
        let minecrafts = minecraft.map_or(Minecrafts::of(plugin_releases), Minecrafts::exactly);
        let places = || listing.places_on(version);
        let mut folders_seen = listing.folders_seen.clone();
        for place in places().filter(|place| place.import.is_some()) {
            if !place.kind.is_settings() && !folders_seen.contains(&place.kind) {
                folders_seen.push(place.kind);
            }
        }
        Setup {
            version,
            releases,
            version_source,
            detected,
            minecraft: minecrafts.modelled(),
            minecrafts,
            settings_from: listing.settings_from.clone(),
            settings: Settings::new(version),
            enchantments: EnchantmentRules::for_release(version),
            saw_enchantments_folder: places().any(|place| place.kind == Kind::Enchantment),
            saw_plugin_folder: listing.settings_from.is_some(),
            scripts: Arc::new(Scripts::new(files, places())),
            folders_seen,
            effects_switched_off: Vec::new(),
            models_plugin: options.models_plugin.unwrap_or(listing.models_plugin),
            options: options.clone(),
        }
    }

    /// To ask what the release does.
    pub fn release(&self) -> Release {
        Release::new(self.version, self.releases)
    }

    /// Nothing shows which server the files are for, as with a content pack by itself.
    pub fn is_pack_alone(&self) -> bool {
        self.version_source.is_assumed()
    }

    /// The same server, with another release of its range as the one that is modelled.
    pub fn on(&self, version: PluginVersion, files: &[Arc<File>]) -> Setup {
        let mut other = Setup {
            version,
            settings: Settings::new(version),
            enchantments: EnchantmentRules::for_release(version),
            effects_switched_off: Vec::new(),
            ..self.clone()
        };
        other.apply(files);
        other
    }

    pub fn era(&self) -> Era {
        self.version.era()
    }

    /// Whether an item loads the same with both. Of all that `apply` takes over, it asks only these.
    pub(super) fn loads_items_like(&self, other: &Setup) -> bool {
        self.enchantments == other.enchantments
            && self.effects_switched_off == other.effects_switched_off
    }

    /// Takes over what the settings, enchantment and effect files say.
    pub(super) fn apply(&mut self, files: &[Arc<File>]) {
        for id in &self.options.extra_enchantments {
            self.enchantments.define(id);
        }
        for file in files.iter().filter(|file| file.place.is_in_effect) {
            match &file.content {
                Content::Settings(read) => self.settings.apply(read),
                Content::Enchantment(read) => read.apply(&mut self.enchantments),
                Content::EffectSwitchedOff(name) => self.effects_switched_off.push(name),
                _ => {}
            }
        }
        for change in &self.options.overrides {
            self.settings.set(change);
        }
        self.enchantments.use_elite_enchantments = self.settings.is_on(setting::ELITE_ENCHANTMENTS);
    }
}
