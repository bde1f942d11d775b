//! What becomes of a file that does not parse.

use super::finding::Text;
use super::rule::{Context, STOPS_PLUGIN};
use crate::game::behaviour::{CONSUMABLES, READS_BROKEN_FILES_AS_EMPTY, REWRITES_OWN_FILES, SCRAP};
use crate::game::built_in;
use crate::server::Kind;
use crate::yaml::{Stage, SyntaxError};

enum Fate {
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
    fn fate(&self, error: &SyntaxError) -> Fate {
        let (release, kind) = (self.release, self.kind());
        let is_admins = self.is_item() || kind.is_content();
        if error.stage != Stage::Parsing || (self.is_item() && !release.does(SCRAP)) {
            Fate::Skipped
        } else if release.does(CONSUMABLES) {
            Fate::SkippedOrOverwritten
        } else if !is_admins || self.is_built_in() {
            Fate::Restored
        } else if kind == Kind::Quest || !release.does(READS_BROKEN_FILES_AS_EMPTY) {
            Fate::Skipped
        } else if release.does(REWRITES_OWN_FILES) {
            Fate::Overwritten
        } else {
            Fate::ReadAsEmpty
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
            return STOPS_PLUGIN.into();
        }
        match self.kind() {
            Kind::Item => effect_on_item(self.fate(error)).into(),
            kind if kind.is_content() => effect_on_content(self.fate(error), kind),
            _ => effect_on_settings(self.fate(error)).into(),
        }
    }
}

fn effect_on_item(fate: Fate) -> &'static str {
    match fate {
        Fate::Skipped => "The server skips this file, so the item does not exist.",
        Fate::SkippedOrOverwritten => {
            "The server skips this file, so the item does not exist. Early builds of 10.9 overwrite the file."
        }
        Fate::ReadAsEmpty => {
            "The server reads this file as empty, so the item becomes a wooden sword called \
             \"Default name\". Your text stays on disk."
        }
        Fate::Overwritten => {
            "The server overwrites this file with defaults: your text is lost, and the item \
             becomes a wooden sword called \"Default name\"."
        }
        Fate::Restored => {
            "The server overwrites this file with the built-in item, and your edits are lost."
        }
    }
}

fn effect_on_content(fate: Fate, kind: Kind) -> Text {
    let noun = kind.noun();
    Text::from(match (fate, kind) {
        (Fate::Skipped, _) => {
            format!(
                "The server skips this file, so the {noun} does not exist. Your text stays on disk."
            )
        }
        (Fate::SkippedOrOverwritten, _) => {
            "The server cannot load this file. Some builds overwrite it with defaults.".to_owned()
        }
        (Fate::ReadAsEmpty, Kind::Boss) => "The server reads this file as empty, so the boss \
            becomes a zombie called \"Default Name\". Your text stays on disk."
            .to_owned(),
        (Fate::ReadAsEmpty, _) => format!(
            "The server reads this file as empty, so the {noun} has none of your settings. Your text stays on disk."
        ),
        (Fate::Overwritten, Kind::Boss) => "The server overwrites this file with defaults: your \
            text is lost, and the boss becomes a zombie called \"Default Name\"."
            .to_owned(),
        (Fate::Overwritten, _) => {
            "The server overwrites this file with defaults, and your text is lost.".to_owned()
        }
        (Fate::Restored, _) => {
            format!(
                "The server overwrites this file with the built-in {noun}, and your edits are lost."
            )
        }
    })
}

fn effect_on_settings(fate: Fate) -> &'static str {
    match fate {
        Fate::Skipped | Fate::ReadAsEmpty => "The server cannot load this file.",
        Fate::SkippedOrOverwritten => {
            "The server cannot load this file. Some builds overwrite it, so every setting in it is reset."
        }
        Fate::Overwritten | Fate::Restored => {
            "The server overwrites this file with defaults, so every setting in it is reset."
        }
    }
}
