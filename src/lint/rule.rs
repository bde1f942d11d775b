//! A rule: its name, level, explanation, examples and check, in one place.

use super::example::Example;
use super::finding::{Draft, Effect, Text};
use super::{Linter, Severity};
use crate::game::{Era, Release};
use crate::server::item::Item;
use crate::server::loot::LootEntry;
use crate::server::{Fact, File, Kind, Server, Setup};
use crate::yaml::{Source, SyntaxError};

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
    /// Each thing that the loader ignored, replaced or refused.
    Fact(fn(&Context<'_>, &Fact) -> Option<Draft>),
    /// An item that exists, or whose author switched it off.
    Item(fn(&Context<'_>, &Item) -> Option<Draft>),
    /// Each entry of a loot list.
    Loot(fn(&Context<'_>, &LootEntry) -> Option<Draft>),
    /// The file as a whole. The callback takes each draft, and returns false once it has enough.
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
    pub release: &'a Release,
    pub file: &'a File,
    pub source: &'a Source,
}

pub(super) const DISABLES: &str = "The server disables this item.";
pub(super) const STOPS_PLUGIN: Effect = Effect {
    text: Text::Borrowed("EliteMobs does not start at all until this is fixed."),
    stops_plugin: true,
};

impl Context<'_> {
    pub fn file_name(&self) -> &str {
        self.file.place.file_name()
    }

    pub fn kind(&self) -> Kind {
        self.file.place.kind
    }

    pub fn is_item(&self) -> bool {
        self.file.place.kind == Kind::Item
    }
}
