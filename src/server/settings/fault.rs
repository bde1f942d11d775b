//! What goes wrong in a settings file, beyond a value of the wrong type.

use std::ops::Range;
use std::sync::Arc;

use crate::game::kinds::Setting;
use crate::server::File;
use crate::server::fact::{Fact, Pair, SettingFault};
use crate::yaml::{Edit, Scalar, Span};

#[derive(Clone, Debug)]
pub enum SettingsMistake {
    Unlisted(Unlisted),
    /// A key that the table lacks, where the server may be older than the table.
    UnlistedEarly(Pair),
    Superseded(Superseded),
    /// The plugin has no file of this name in this folder.
    UnlistedFile,
    /// It differs from the default, and the game does not change with it.
    NoEffect(Pair, &'static Setting),
    OtherEntityType {
        pair: Pair,
        own: &'static str,
    },
    WorldsNotASection(Pair),
    /// A name that YAML split at its dot.
    WorldWithDot(Pair),
    /// The plugin logs in with another text than the one that is written.
    LoginAltered(Pair),
    RecipeShape(Pair),
    LetterNotInShape(Pair),
    /// A material that cannot be shown in a menu.
    UnfitMaterial(Pair),
    NoLore(Pair),
    NoDeathMessage(Pair),
    SharedSlot {
        span: Span,
        slot: i32,
        button: &'static str,
        other: &'static Setting,
    },
    /// A `$word` that starts with none of the setting's placeholders.
    Placeholder {
        value: Scalar,
        at: Range<usize>,
        setting: &'static Setting,
    },
}

/// Whether a fact about a settings file certainly keeps the plugin from starting.
pub(in crate::server) fn stops_plugin(fact: &Fact) -> bool {
    use SettingsMistake::{OtherEntityType, WorldsNotASection};
    matches!(
        fact,
        Fact::Setting(SettingFault::Mistake(OtherEntityType { .. } | WorldsNotASection(_)))
    )
}

/// The key that a fact is about, if the table lacks it and the server may read it all the same.
pub fn doubtful_key(fact: &Fact) -> Option<&Pair> {
    match fact {
        Fact::Setting(SettingFault::Mistake(
            SettingsMistake::Unlisted(Unlisted { pair, is_proved: false, .. })
            | SettingsMistake::UnlistedEarly(pair),
        )) => Some(pair),
        _ => None,
    }
}

/// A key that the table does not have.
#[derive(Clone, Debug)]
pub struct Unlisted {
    pub pair: Pair,
    /// The path of its section, with a final dot; empty at the top level.
    pub section: String,
    /// The names that the section can have, each with whether it is written there.
    pub siblings: Arc<[(&'static str, bool)]>,
    /// The table has every key of every release that the server may run.
    pub is_proved: bool,
}

/// A key that only older releases read.
#[derive(Clone, Debug)]
pub struct Superseded {
    pub pair: Pair,
    pub setting: &'static Setting,
    /// Whether it differs from its default. `None` for a text, whose default we do not hold.
    pub is_edited: Option<bool>,
    /// The key that takes the same value, if that is not in the file yet.
    pub free_successor: Option<&'static str>,
}

impl Superseded {
    /// The edit that keeps the value in force.
    pub fn carried_over(&self) -> Option<Edit> {
        let newer = self.free_successor.filter(|_| self.is_edited != Some(false))?;
        Some(Edit::replace(self.pair.key_span, newer))
    }
}

impl File {
    /// Its settings that only older releases read.
    pub fn superseded(&self) -> impl Iterator<Item = &Superseded> {
        self.facts.iter().filter_map(|fact| match fact {
            Fact::Setting(SettingFault::Mistake(SettingsMistake::Superseded(old))) => Some(old),
            _ => None,
        })
    }
}
