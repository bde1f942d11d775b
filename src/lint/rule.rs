//! A rule: its name, level, explanation, examples and check, in one place.

use super::example::Example;
use super::finding::{Draft, Text};
use super::{Linter, Severity};
use crate::game::Era;
use crate::server::item::Item;
use crate::server::loot::{LootEntry, Owner};
use crate::server::{Fact, File, Kind, Server, Setup};
use crate::yaml::{Source, Stage, SyntaxError};

pub struct Rule {
    /// Promised to users: a released name never changes or goes away.
    pub name: &'static str,
    /// The usual level. A finding may be lower, or higher where its explanation says so.
    pub level: Severity,
    pub summary: &'static str,
    pub explanation: &'static str,
    pub example: Example,
    pub(super) check: Check,
}

/// What a rule looks at.
pub(super) enum Check {
    /// Why a file does not parse. The effect is filled in for the rule.
    Syntax(fn(&Context<'_>, &SyntaxError) -> Option<Draft>),
    Fact(fn(&Context<'_>, &Fact) -> Option<Draft>),
    /// An item that exists, or whose author switched it off.
    Item(fn(&Context<'_>, &Item) -> Option<Draft>),
    Loot(fn(&Context<'_>, &Owner, &LootEntry) -> Option<Draft>),
    File(fn(&Context<'_>, &mut dyn FnMut(Draft) -> bool)),
    /// Each of these in turn.
    All(&'static [Check]),
    /// Reported by the linter itself.
    BuiltIn,
}

/// The file being checked, and the server around it.
pub(super) struct Context<'a> {
    pub linter: &'a Linter<'a>,
    pub server: &'a Server,
    pub setup: &'a Setup,
    pub era: Era,
    pub file: &'a File,
    pub source: &'a Source,
}

pub(super) const DISABLES: &str = "The server disables this item.";
pub(super) const STOPS_PLUGIN: &str = "EliteMobs does not start at all until this is fixed.";

impl Context<'_> {
    pub fn file_name(&self) -> &str {
        self.file.place.file_name()
    }

    pub fn is_item(&self) -> bool {
        self.file.place.kind == Kind::Item
    }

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
