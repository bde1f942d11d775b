//! The entries of a boss's `powers`: names, and summons in each of their three forms.

use super::fault::{Expected, Fault};
use super::special::{At, is_integer, is_number};
use crate::game::kinds::boss::{
    POWER, POWER_ENTRY_KEYS, SKIPS_BAD_SUMMONS, SUMMON_SPAWN, SUMMONED,
};
use crate::game::kinds::choices::SUMMON_TYPES;
use crate::game::kinds::{Key, Loss, Syntax, Type};
use crate::server::fact::{Fact, Pair};
use crate::server::fields::Fields;
use crate::server::reader::Reader;
use crate::server::{Part, any_case};
use crate::yaml::{Map, Scalar, Span, Style, Value, java};

const CRYSTAL: &str = "ON_COMBAT_ENTER_PLACE_CRYSTAL";

const FAILS_ONCE: Loss =
    Loss::Other("Creating the boss fails once, and afterwards it summons at every hit.");

/// What a summon says, in whichever form.
struct Summon {
    span: Span,
    kind: Option<Part>,
    file: Option<Part>,
    chance: Option<Part>,
    spawn: Option<Part>,
    has_location: bool,
}

/// The fields of a `summon:` string as those of a mapping, if its form is known.
fn old_summon_fields<'a>(parts: &[&'a str]) -> Option<Vec<(&'static str, &'a str)>> {
    let kind = |name| ("summonType", name);
    Some(match (parts.get(1)?.to_ascii_lowercase().as_str(), &parts[2..]) {
        ("once", &[file]) => vec![kind("ONCE"), ("filename", file)],
        ("onhit", &[chance, file]) => vec![kind("ON_HIT"), ("chance", chance), ("filename", file)],
        ("oncombatenter", &[offset, file]) => {
            vec![kind("ON_COMBAT_ENTER"), ("location", offset), ("filename", file)]
        }
        ("oncombatenterplacecrystal", &[offset, rod]) => {
            vec![kind(CRYSTAL), ("location", offset), ("lightningRod", rod)]
        }
        _ => return None,
    })
}

impl Reader<'_> {
    pub(super) fn power_entry(&mut self, at: At<'_>) {
        match &at.node.value {
            Value::Map(map) => self.power_mapping(at, map),
            Value::Text(text) if text.starts_with("summon:") => self.old_summon(at, text),
            Value::Text(text) if text.starts_with("summonable:") => self.summon_string(at, text),
            Value::Text(text) => {
                let mut parts = text.split(':');
                let name = parts.next().unwrap_or(text);
                self.refer(&POWER, at.part(text, name));
                if let Some(factor) = parts.next().filter(|factor| !factor.is_empty())
                    && name == "bonus_coins.yml"
                    && !is_number(factor)
                {
                    self.fault(Fault::BadCoinMultiplier(at.part(text, factor)));
                }
            }
            Value::Null => self.note_dropped_entry(at.key, at.node),
            _ => self.expect(false, at, Expected::PowerEntry),
        }
    }

    fn power_mapping(&mut self, at: At<'_>, map: &Map) {
        let field = |name: &str| any_case(map, name).map(|entry| Part::whole(entry.node.scalar()));
        let is_summon = field("summonType").is_some();
        if let ([only], false) = (&map.entries[..], is_summon) {
            // `- bonus_coins.yml: 3` and its like.
            if only.key.contains('.') || only.key.starts_with("summon") {
                return self.expect(false, at, Expected::PowerEntry);
            }
        }
        let facts_before = self.facts.len();
        self.section(Type::Special(Syntax::PowerEntry), map, is_summon, |_| false);
        if is_summon {
            let has_location = field("location").is_some();
            let (kind, file, chance, spawn) =
                (field("summonType"), field("filename"), field("chance"), field("customSpawn"));
            return self.summon(
                at,
                Summon { span: at.node.span, kind, file, chance, spawn, has_location },
            );
        }
        match map.get("filename").map(|entry| &entry.node) {
            Some(node) => {
                let (at, text) = (At { node, ..at }, node.to_text());
                self.refer(&POWER, at.part(&text, text.split(':').next().unwrap_or(&text)));
            }
            // An unknown key is most likely the missing one, misspelt.
            None if self.facts.len() > facts_before => {}
            None => self.fault(Fault::Absent {
                at: at.node.span,
                key: "filename",
                loss: Loss::EntrySkippedLogged,
            }),
        }
    }

    /// `summonable:summonType=ON_HIT:filename=a.yml`.
    fn summon_string(&mut self, at: At<'_>, text: &str) {
        let fields = Fields::split(at, text, &text["summonable:".len()..]);
        if let Some(name) = fields.first_unknown(POWER_ENTRY_KEYS) {
            let lost =
                at.key_loss().with_loss(Loss::Other("The server logs it, and ignores that part."));
            self.fault(Fault::UnknownField { name, lost, among: POWER_ENTRY_KEYS });
        }
        let kind = fields.get("summonType");
        if let Some(unknown) = kind.as_ref().filter(|kind| !SUMMON_TYPES.contains(&kind.text())) {
            let span = unknown.span(self.source);
            let value = Scalar { text: unknown.text().to_owned(), span, style: Style::Plain };
            let row = Key::find(POWER_ENTRY_KEYS, "summonType");
            let pair = Pair { key: "summonType".to_owned(), value, row, ..at.pair() };
            self.note(Fact::UnknownChoice { pair, choices: SUMMON_TYPES.to_vec() });
        }
        let chance = fields.get("chance");
        if chance.is_none()
            && kind.as_ref().is_some_and(|kind| kind.text() == "ON_HIT")
            && !self.release.does(SKIPS_BAD_SUMMONS)
        {
            self.fault(Fault::Absent { at: at.node.span, key: "chance", loss: FAILS_ONCE });
        }
        if let Some(part) = fields.get("amount").filter(|amount| !is_integer(amount.text())) {
            self.fault(Fault::Malformed {
                part,
                lost: at.key_loss().with_loss(Loss::EntrySkippedLogged),
                expected: Expected::WholeNumber,
            });
        }
        let (file, spawn) = (fields.get("filename"), fields.get("customSpawn"));
        let has_location = fields.get("location").is_some();
        self.summon(at, Summon { span: at.node.span, kind, file, chance, spawn, has_location });
    }

    /// Checks what a summon needs for its type, and notes the files that it names.
    fn summon(&mut self, at: At<'_>, summon: Summon) {
        let kind = summon.kind.as_ref().map(Part::text);
        let absent = |key, loss| Fault::Absent { at: summon.span, key, loss };
        match kind {
            None => self.fault(absent("summonType", Loss::EntrySkippedLogged)),
            Some(CRYSTAL) if !summon.has_location => {
                self.fault(absent("location", Loss::Other("No crystal is placed.")))
            }
            Some(CRYSTAL) => {}
            Some(_) if summon.file.is_none() => {
                self.fault(absent("filename", Loss::EntrySkippedLogged))
            }
            Some("GLOBAL") if summon.spawn.is_none() => {
                self.fault(absent("customSpawn", Loss::Other(SUMMON_SPAWN.if_missing)))
            }
            Some(_) => {}
        }
        if let Some(part) = summon
            .chance
            .filter(|chance| java::parse_double(chance.text()).is_none_or(|chance| chance > 1.0))
        {
            let loss = match kind {
                Some("ON_HIT") if !is_number(part.text()) => match at.node.as_map() {
                    _ if self.release.does(SKIPS_BAD_SUMMONS) => Loss::EntrySkippedLogged,
                    Some(_) => Loss::BossFails,
                    None => FAILS_ONCE,
                },
                _ => Loss::Other("The reinforcement comes every time."),
            };
            self.fault(Fault::Malformed {
                part,
                lost: at.key_loss().with_loss(loss),
                expected: Expected::Fraction,
            });
        }
        if let Some(name) = summon.file {
            self.refer_if(kind != Some(CRYSTAL), &SUMMONED, name);
        }
        if let Some(name) = summon.spawn {
            self.refer_if(kind == Some("GLOBAL"), &SUMMON_SPAWN, name);
        }
    }

    /// `summon:onHit:0.2:a.yml`.
    fn old_summon(&mut self, at: At<'_>, text: &str) {
        let fields = old_summon_fields(&java::split(text, ':'));
        if let Some((_, file)) = fields.iter().flatten().find(|(key, _)| *key == "filename") {
            self.refer(&SUMMONED, at.part(text, file));
        }
        if self.release.does(super::LOSES_OLD_SUMMONS) {
            let fields = fields.map(|fields| {
                fields.into_iter().map(|(key, value)| (key, value.to_owned())).collect()
            });
            self.fault(Fault::OldSummon { entry: at.node.scalar(), fields });
        } else {
            self.expect(fields.is_some(), at, Expected::PowerEntry);
        }
    }
}
