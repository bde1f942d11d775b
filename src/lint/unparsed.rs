//! What becomes of a file that does not parse.

use super::finding::Text;
use super::rule::{Context, STOPS_PLUGIN};
use crate::game::Era;
use crate::yaml::{Stage, SyntaxError};

impl Context<'_> {
    /// What the server does with a file that it cannot parse.
    pub fn effect_of(&self, error: &SyntaxError) -> Text {
        let overwrites = self.era.uses_markers() && error.stage == Stage::Parsing;
        let is_built_in = self.file.item().is_some_and(|item| item.built_in.is_some());
        Text::from(match (self.is_item(), overwrites) {
            _ if self.file.stops_plugin => STOPS_PLUGIN,
            (true, true) if is_built_in => {
                "The server overwrites this file with the built-in item, and your edits are lost."
            }
            (true, true) => {
                "The server overwrites this file with defaults: your text is lost, and the item \
                 becomes a wooden sword called \"Default name\"."
            }
            (true, false) if self.era == Era::Consumables && error.stage == Stage::Parsing => {
                "The server skips this file, so the item does not exist. Early builds of 10.9 overwrite the file."
            }
            (true, false) => "The server skips this file, so the item does not exist.",
            (false, true) => {
                "The server overwrites this file with defaults, so every setting in it is reset."
            }
            (false, false) if self.era.uses_markers() => "The server cannot load this file.",
            (false, false) => {
                "The server cannot load this file. Some builds overwrite it, so every setting in it is reset."
            }
        })
    }
}
