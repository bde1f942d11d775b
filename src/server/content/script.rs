//! The sections of EliteScript. The checks that compare its parts are rules.

use super::fault::{Expected, Fault};
use super::script_parts::{Conditions, ScriptAction};
use super::special::At;
use crate::game::kinds::boss::SUMMONED;
use crate::game::kinds::choices::{FIREWORK_COLOURS, TARGETS};
use crate::game::kinds::script::types::Gives;
use crate::game::kinds::script::{
    ACTION_KEYS, ANY_CASE_CONDITIONS, CONVERTS_BARE_TARGETS, TARGET_KEYS,
};
use crate::game::kinds::{Key, Loss, Syntax, Type};
use crate::game::vocabulary::{OldNames, Vocabulary};
use crate::server::Part;
use crate::server::any_case;
use crate::server::fact::Pair;
use crate::server::reader::Reader;
use crate::yaml::{Entry, Map, Scalar, Style};

/// The row for a target's key. An action without `Target` may hold such keys itself.
fn target_key(entry: &Entry) -> Option<&'static Key> {
    Key::find_any_case(TARGET_KEYS, &entry.key)
}

impl Reader<'_> {
    pub(super) fn script_section(&mut self, syntax: Syntax, at: At<'_>) {
        let Some(map) = at.node.as_map() else { return self.not_a_script_section(syntax, at) };
        let section = Type::Special(syntax);
        match syntax {
            Syntax::Scripts => {
                for entry in map.present() {
                    self.script_section(Syntax::Script, At { entry, node: &entry.node, ..at });
                }
            }
            Syntax::Action => self.action(at, map),
            Syntax::RelativeVector => self.relative_vector(at, map),
            Syntax::ParticleEntry => self.particle_entry(map),
            _ => self.section(section, map, section.ignores_case(), |_| false),
        }
    }

    /// Notes a single value or a list in place of a section, unless it is a target's bare type.
    fn not_a_script_section(&mut self, syntax: Syntax, at: At<'_>) {
        if at.node.as_str().is_some()
            && at.key.bare_target.is_some_and(|releases| self.release.does(releases))
            && let Some(key) = Key::find(TARGET_KEYS, "targetType")
        {
            return self.value(Type::ExactChoice(TARGETS), At { key, ..at });
        }
        let lost = match syntax {
            Syntax::Script => {
                at.key_loss().with_loss(Loss::Other("The server logs it, and this script is lost."))
            }
            Syntax::Action => at.key_loss().with_loss(Loss::EntrySkippedLogged),
            _ => at.key_loss(),
        };
        self.fault(Fault::NotASection { pair: at.pair(), lost });
    }

    fn relative_vector(&mut self, at: At<'_>, map: &Map) {
        let facts_before = self.facts.len();
        self.section(Type::Special(Syntax::RelativeVector), map, true, |_| false);
        // An unknown key is most likely the missing one, misspelt.
        let absent = ["SourceTarget", "DestinationTarget"]
            .into_iter()
            .find(|key| any_case(map, key).is_none());
        if let Some(key) = absent.filter(|_| self.facts.len() == facts_before) {
            self.fault(Fault::Absent { at: at.entry.key_span, key, loss: Loss::ActionFails });
        }
    }

    fn action(&mut self, at: At<'_>, map: &Map) {
        let target = map.entries.iter().find(|entry| entry.key.eq_ignore_ascii_case("Target"));
        // The keys that were meant for an empty section stand beside it, and are the same mistake.
        let empty = map.entries.iter().find(|entry| entry.node.is_null() && needs_content(entry));
        if let Some(entry) = empty {
            let lost = at.key_loss().with_loss(Loss::ScriptsLost);
            return self.fault(Fault::NotASection { pair: Pair::from(entry), lost });
        }
        let loses_conditions = |entry: &Entry| {
            entry.key != "Conditions" && entry.key.eq_ignore_ascii_case("Conditions")
        };
        let mut spellings =
            map.present().filter(|entry| entry.key.eq_ignore_ascii_case("Conditions"));
        if let Some(second) = spellings.nth(1).filter(|_| self.release.does(ANY_CASE_CONDITIONS)) {
            let key =
                Scalar { text: second.key.clone(), span: second.key_span, style: Style::Plain };
            let lost = at.key_loss().with_loss(Loss::ScriptsLost);
            self.fault(Fault::RepeatedField { name: Part::whole(key), lost });
        }
        let misspelt = map
            .present()
            .find(|entry| loses_conditions(entry) && !self.release.does(ANY_CASE_CONDITIONS));
        if let Some(entry) = misspelt {
            let tests = entry.node.as_map().map(|map| Conditions { map });
            let if_aimed_at_each = ScriptAction::of(map).zip(tests).and_then(|(action, tests)| {
                action.test_of_boss_block(tests, self.release)?;
                let idle = action.idle_tests(tests, Gives::EachTarget, self.release);
                Some(idle.iter().map(|test| test.key.clone()).collect())
            });
            self.fault(Fault::ConditionsMisspelt { pair: entry.into(), if_aimed_at_each });
        }
        let is_skipped = |entry: &Entry| {
            target_key(entry).is_some() || (misspelt.is_some() && loses_conditions(entry))
        };
        self.section(Type::Special(Syntax::Action), map, true, is_skipped);
        self.empty_numbers(Type::Special(Syntax::Action), map);
        for (key, entry) in map.present().filter_map(|entry| Some((target_key(entry)?, entry))) {
            let is_converted = || {
                target.is_some_and(|bare| bare.node.as_str().is_some())
                    && self.release.does(CONVERTS_BARE_TARGETS)
            };
            match target {
                Some(_) if !is_converted() => self.fault(Fault::BesideTarget(entry.into())),
                _ => self.known(key, entry),
            }
        }
        self.action_subject(map);
    }

    /// Checks `sValue` for the actions in which it names a boss or an entity, or is shown to players.
    fn action_subject(&mut self, map: &Map) {
        let Some((entry, key)) = any_case(map, "sValue").zip(Key::find(ACTION_KEYS, "sValue"))
        else {
            return;
        };
        let at = At { key, entry, node: &entry.node };
        match any_case(map, "action").and_then(|action| action.node.as_str()) {
            Some("SUMMON_REINFORCEMENT") => self.refer(&SUMMONED, at.whole()),
            Some("MESSAGE" | "ACTION_BAR_MESSAGE" | "BOSS_BAR_MESSAGE") => self.check_text(at.node),
            Some("SUMMON_ENTITY") => {
                let name = entry.node.to_text().to_uppercase();
                if !Vocabulary::Entity.has(&name, self.minecraft)
                    && OldNames::Entities.translate(&name).is_none()
                {
                    let lost = at.key_loss().with_loss(Loss::ActionFails);
                    self.fault(Fault::UnknownName {
                        name: at.whole(),
                        lost,
                        among: Vocabulary::Entity,
                    });
                }
            }
            _ => {}
        }
    }

    pub(super) fn firework_colours(&mut self, at: At<'_>) {
        self.expect(at.node.as_list().is_some(), at, Expected::ColourList);
        for node in at.node.as_list().unwrap_or(&[]) {
            self.value(Type::ExactChoice(FIREWORK_COLOURS), At { node, ..at });
        }
    }
}

/// Whether an action's key fails the file when nothing is indented below it.
fn needs_content(entry: &Entry) -> bool {
    ["Target", "FinalTarget", "RelativeVector", "particles"]
        .iter()
        .any(|key| key.eq_ignore_ascii_case(&entry.key))
}
