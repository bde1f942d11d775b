//! What becomes of a file that does not parse.

use super::finding::Text;
use super::rule::{Context, STOPS_PLUGIN};
use crate::game::behaviour::{READS_BROKEN_FILES_AS_EMPTY, REWRITES_OWN_FILES, SCRAP};
use crate::game::built_in;
use crate::game::kinds::item::SKIPS_BROKEN_BUILT_INS;
use crate::server::Kind;
use crate::yaml::{Stage, SyntaxError};

/// What the plugin does with a file that it cannot parse.
enum BrokenFileFate {
    Skipped,
    /// Early builds of 10.9 still do as 10.8 does.
    SkippedOrOverwritten,
    /// It stays on disk as it is.
    ReadAsEmpty,
    Overwritten,
    /// Overwritten with what the plugin ships.
    Restored,
}

impl Context<'_> {
    fn fate(&self, error: &SyntaxError) -> BrokenFileFate {
        let (release, kind) = (self.release, self.kind());
        let is_admins = self.is_item() || kind.is_content();
        if error.stage != Stage::Parsing || (self.is_item() && !release.does(SCRAP)) {
            BrokenFileFate::Skipped
        } else if release.does(SKIPS_BROKEN_BUILT_INS) {
            BrokenFileFate::SkippedOrOverwritten
        } else if !is_admins || self.is_built_in() {
            BrokenFileFate::Restored
        } else if kind == Kind::Quest || !release.does(READS_BROKEN_FILES_AS_EMPTY) {
            BrokenFileFate::Skipped
        } else if release.does(REWRITES_OWN_FILES) {
            BrokenFileFate::Overwritten
        } else {
            BrokenFileFate::ReadAsEmpty
        }
    }

    fn is_built_in(&self) -> bool {
        match self.kind() {
            Kind::Item => built_in::is_written(self.file_name(), self.release),
            kind => kind.writes(self.file_name(), self.release),
        }
    }

    /// What the server does with a file that it cannot parse.
    pub fn effect_of(&self, error: &SyntaxError) -> Text {
        if self.file.stops_plugin {
            return STOPS_PLUGIN.text;
        }
        match self.kind() {
            Kind::Item => effect_on_item(self.fate(error)).into(),
            kind if kind.is_content() => effect_on_content(self.fate(error), kind),
            _ => effect_on_settings(self.fate(error)).into(),
        }
    }
}

fn effect_on_item(fate: BrokenFileFate) -> &'static str {
    match fate {
        BrokenFileFate::Skipped => "The server skips this file, so the item does not exist.",
        BrokenFileFate::SkippedOrOverwritten => {
            "The server skips this file, so the item does not exist. Early builds of 10.9 overwrite the file."
        }
        BrokenFileFate::ReadAsEmpty => {
            "The server reads this file as empty, so the item becomes a wooden sword called \
             \"Default name\". Your text stays on disk."
        }
        BrokenFileFate::Overwritten => {
            "The server overwrites this file with defaults: your text is lost, and the item \
             becomes a wooden sword called \"Default name\"."
        }
        BrokenFileFate::Restored => {
            "The server overwrites this file with the built-in item, and your edits are lost."
        }
    }
}

fn effect_on_content(fate: BrokenFileFate, kind: Kind) -> Text {
    let noun = kind.noun();
    Text::from(match (fate, kind) {
        (BrokenFileFate::Skipped, _) => {
            format!(
                "The server skips this file, so the {noun} does not exist. Your text stays on disk."
            )
        }
        (BrokenFileFate::SkippedOrOverwritten, _) => {
            "The server cannot load this file. Some builds overwrite it with defaults.".to_owned()
        }
        (BrokenFileFate::ReadAsEmpty, Kind::Boss) => {
            "The server reads this file as empty, so the boss \
            becomes a zombie called \"Default Name\". Your text stays on disk."
                .to_owned()
        }
        (BrokenFileFate::ReadAsEmpty, _) => format!(
            "The server reads this file as empty, so the {noun} has none of your settings. Your text stays on disk."
        ),
        (BrokenFileFate::Overwritten, Kind::Boss) => {
            "The server overwrites this file with defaults: your \
            text is lost, and the boss becomes a zombie called \"Default Name\"."
                .to_owned()
        }
        (BrokenFileFate::Overwritten, _) => {
            "The server overwrites this file with defaults, and your text is lost.".to_owned()
        }
        (BrokenFileFate::Restored, _) => {
            format!(
                "The server overwrites this file with the built-in {noun}, and your edits are lost."
            )
        }
    })
}

fn effect_on_settings(fate: BrokenFileFate) -> &'static str {
    match fate {
        BrokenFileFate::Skipped | BrokenFileFate::ReadAsEmpty => {
            "The server cannot load this file."
        }
        BrokenFileFate::SkippedOrOverwritten => {
            "The server cannot load this file. Some builds overwrite it, so every setting in it is reset."
        }
        BrokenFileFate::Overwritten | BrokenFileFate::Restored => {
            "The server overwrites this file with defaults, so every setting in it is reset."
        }
    }
}
