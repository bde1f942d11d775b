//! Rules about bosses, quests and the other content files. Most serve every kind of them.

mod arenas;
mod behaviors;
mod dead_ends;
mod dungeons;
mod idle;
mod links;
mod malformed;
mod minecraft;
mod npcs;
mod ranges;
mod required;
mod routes;
mod scripts;
mod trials;
mod unsuitable;
mod unused;

pub(super) use idle::KEEP_BIOMES;
pub(super) use links::{followed_names, no_such_file};
pub(super) use minecraft::noun;
pub(super) use ranges::colour_as_text;

use super::prelude::*;
use crate::game::behaviour::SURVIVES_BROKEN_BUILT_INS;
use crate::game::kinds::arena::STRICT_ARENAS;
use crate::game::kinds::boss::{BOSS_FAULTS_SPARE_PLUGIN, SKIPS_BAD_SUMMONS, STRICT_PHASES};
use crate::game::kinds::package::STRICT_DUNGEONS;
use crate::game::kinds::quest::STRICT_OBJECTIVES;
use crate::game::kinds::{Key, Loss};
use crate::game::{Behaviour, Release};
use crate::lint::finding::{Effect, Text};
use crate::lint::meaning::cleaned;
use crate::lint::rule::STOPS_PLUGIN;
use crate::lint::suggest::Suggestion;
use crate::server::content::Fault;
use crate::server::{Kind, Part, Values};
use crate::yaml::{Entry, Map, Span};

pub(super) const ANY_KIND: &[&Rule] = &[
    &malformed::MALFORMED_VALUE,
    &malformed::MALFORMED_LOCATION,
    &minecraft::UNKNOWN_NAME,
    &ranges::VALUE_OUT_OF_RANGE,
    &required::MISSING_KEY,
    &idle::KEY_WITHOUT_EFFECT,
    &links::FILE_MISSING,
    &links::FILE_UNAVAILABLE,
    &unsuitable::FILE_UNSUITABLE,
    &unused::FILE_SUPERSEDED,
    &dungeons::DIFFICULTY_UNREACHABLE,
];

pub(super) const BOSSES_AND_POWERS: &[&Rule] = &[
    &malformed::OLD_SUMMON,
    &links::BOSS_LOOP,
    &trials::CLASS_TRIAL_UNAVAILABLE,
    &minecraft::PARTICLE_NEEDS_DATA,
    &scripts::SCRIPT_MISSING,
    &scripts::SCRIPT_UNUSED,
    &scripts::SCRIPT_TARGET_EMPTY,
    &scripts::targets::SCRIPT_TARGET_UNSUITABLE,
    &scripts::SCRIPT_LOOP,
];

pub(super) const QUESTS_AND_PLACES: &[&Rule] = &[
    &dead_ends::NEVER_HAPPENS,
    &arenas::ARENA_WAVE_BROKEN,
    &routes::ROUTE_ID_INVALID,
    &dungeons::QUEST_NOT_OFFERED,
    &dungeons::INSTANCED_MISMATCH,
];

/// The creatures and built-in powers of these releases are not known.
const UNEXAMINED: Behaviour = Behaviour::before(8, 3, 4);

/// Takes a finding, and returns false once the file has as many as are shown.
type Report<'a> = &'a mut dyn FnMut(Draft) -> bool;

/// Reports each draft. Those past the file's limit are never worked out.
pub(super) fn report_each(report: Report<'_>, drafts: impl IntoIterator<Item = Draft>) {
    for draft in drafts {
        if !report(draft) {
            break;
        }
    }
}

fn fault(fact: &Fact) -> Option<&Fault> {
    if let Fact::Content(fault) = fact { Some(fault) } else { None }
}

fn is_unexamined(release: &Release) -> bool {
    release.does(UNEXAMINED)
}

/// Whether a value holds nothing, as opposed to something that cannot be read.
pub(super) fn is_blank(entry: &Entry) -> bool {
    entry.node.as_list().is_some_and(<[_]>::is_empty)
        || entry.node.as_map().is_some_and(|map| map.entries.is_empty())
        || matches!(entry.node.as_str(), Some(""))
}

impl<'a> Context<'a> {
    /// What a content file says, if the plugin reads its folder.
    fn values(&self) -> Option<Values<'a>> {
        self.file.as_content().filter(|content| !content.is_in_unread_folder)?;
        self.file.values(self.release)
    }

    fn values_of(&self, kind: Kind) -> Option<Values<'a>> {
        self.values().filter(|_| self.kind() == kind)
    }

    /// Whether the plugin writes a file of this name. A key that is missing here then has that
    /// file's value, which we do not know.
    fn has_built_in_name(&self) -> bool {
        self.file.as_content().is_some_and(|content| content.is_built_in)
    }

    /// Whether a section holds a key that was meant as this one. That is reported as unknown.
    fn is_misspelt_in(&self, map: &Map, keys: &'static [Key], name: &str) -> bool {
        let mut unknown = map.entries.iter().filter(|entry| Key::find(keys, &entry.key).is_none());
        unknown.any(|entry| self.nearest_key(&entry.key, keys).is_some_and(|key| key.name == name))
    }

    /// The values that give this file a top-level key: its own, or an ancestor's.
    fn supplier_of(&self, key: &str) -> Option<Values<'a>> {
        self.server.inherited(self.file, key, self.release)
    }

    /// The entry that this file has or inherits.
    fn merged_entry(&self, key: &str) -> Option<&'a Entry> {
        self.supplier_of(key)?.entry(key)
    }

    /// Where to point for a span in the value of a key. For an inherited one, that is `extends`.
    fn span_here(&self, key: &str, span: Span) -> Span {
        match self.server.inherits_from(self.file, key, self.release) {
            Some(_) => self.merged_entry("extends").map_or(Span::START, |entry| entry.node.span),
            None => span,
        }
    }

    /// Whether the author certainly gave a top-level key no value, here or in an ancestor.
    fn lacks(&self, values: Values<'_>, key: &str) -> bool {
        let is_unindented =
            |fault: &Fault| matches!(fault, Fault::NotASection { pair, .. } if pair.key == key);
        match self.merged_entry(key) {
            Some(entry) => is_blank(entry),
            None => {
                !self.has_built_in_name()
                    && self.server.knows_ancestors(self.file)
                    && !self.server.is_template(self.file)
                    && !self.is_misspelt_in(values.map, values.table.keys, key)
                    && !self.file.facts.iter().filter_map(fault).any(is_unindented)
            }
        }
    }

    /// Whether a switch or number holds what its author meant: it has the right type, or is left out.
    fn is_as_meant(&self, values: Values<'_>, key: &str) -> bool {
        match self.merged_entry(key).and(self.supplier_of(key)) {
            Some(supplier) => supplier.valid_number(key).is_some(),
            None => self.lacks(values, key),
        }
    }

    /// Whether this is a package that a bad objective or start location loses.
    fn is_strict_dungeon(&self) -> bool {
        let kind = self.values().and_then(|package| package.choice("contentType"));
        kind.is_some_and(|kind| required::INSTANCED.contains(&kind))
            && self.release.does(STRICT_DUNGEONS)
    }

    /// The effect of losing a value of this key. Some releases lose more or less than its table says.
    pub(super) fn effect_of_lost_value(&self, key: &Key, loss: Loss) -> Effect {
        self.effect_of_loss(match (self.kind(), key.name) {
            (Kind::Boss, "amount")
                if loss == Loss::BossFails && self.release.does(SKIPS_BAD_SUMMONS) =>
            {
                Loss::EntrySkippedLogged
            }
            (Kind::Package, "dungeonObjectives" | "startLocation")
                if loss != Loss::EmptyList && self.is_strict_dungeon() =>
            {
                Loss::FileLost
            }
            (Kind::Boss, "phases")
                if loss != Loss::EmptyList && self.release.does(STRICT_PHASES) =>
            {
                Loss::BossFails
            }
            (Kind::Boss, "phaseSpawnLocation") if self.release.does(STRICT_PHASES) => {
                Loss::Other("The server logs it, and the boss stays in its earlier phase.")
            }
            (Kind::Arena, "bossList" | "spawnPoints") if self.release.does(STRICT_ARENAS) => {
                Loss::NoArena
            }
            _ => loss,
        })
    }

    /// A loss in words, with what follows from it for the quest or the whole plugin.
    pub(super) fn effect_of_loss(&self, loss: Loss) -> Effect {
        let stops_plugin = || {
            self.kind() == Kind::Boss
                && self.server.is_placed(self.file, self.release)
                && !self.server.inherited_switch(self.file, "instanced", self.release)
                && !self.release.does(BOSS_FAULTS_SPARE_PLUGIN)
        };
        let sentence = Text::from(loss);
        match loss {
            Loss::BossFails if stops_plugin() => {
                Effect { text: format!("{sentence} {}", STOPS_PLUGIN.text).into(), ..STOPS_PLUGIN }
            }
            Loss::ObjectiveDropped | Loss::AsksForOne if self.release.does(STRICT_OBJECTIVES) => {
                "The server disables this quest.".into()
            }
            Loss::FileLost
                if self.has_built_in_name() && !self.release.does(SURVIVES_BROKEN_BUILT_INS) =>
            {
                format!("{sentence} With a built-in file, the plugin then seldom starts.").into()
            }
            _ => sentence.into(),
        }
    }
}

impl Draft {
    /// Offers the nearest name. The fix is certain where that is the written name itself, but for
    /// its case or its extension.
    pub(super) fn respell(self, written: &Part, near: Option<Suggestion>) -> Draft {
        let text = cleaned(written.text());
        let is_the_same = near.as_ref().is_some_and(|near| {
            let stem = near.name.strip_suffix(".yml").unwrap_or(&near.name);
            [&near.name, stem].iter().any(|name| name.eq_ignore_ascii_case(text))
        });
        let mut draft = self.suggest(written.text(), near, |name| written.rewritten(name));
        if let Some(fix) = &mut draft.fix {
            fix.is_certain |= is_the_same;
        }
        draft
    }
}
