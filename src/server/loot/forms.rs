//! Tells an entry's form, and the kind of reward that each parser takes it for.

use super::behaviour::*;
use super::entry::{Flaw, LootEntry, Reading, Reward, Roll};
use super::field_reader::{Field, FieldReader, named};
use crate::game::Release;
use crate::server::fields::{MOST_FIELDS, split_fields};
use crate::server::{Kind, Part};
use crate::yaml::{Entry, Map, Node, Scalar, Source, Style, Value, java};

/// The list that an entry stands in.
#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    pub kind: Kind,
    pub release: &'a Release,
    pub source: &'a Source,
}

impl List<'_> {
    fn takes_mappings(self) -> bool {
        match self.kind {
            Kind::Boss => true,
            Kind::Quest => false,
            _ => self.release.does(MAPPINGS_IN_CHESTS_AND_ARENAS),
        }
    }
}

/// A mapping's key as a value that can be pointed into.
pub(in crate::server) fn key_of(entry: &Entry, source: &Source) -> Scalar {
    let style = match source.slice(entry.key_span).chars().next() {
        Some('\'') => Style::SingleQuoted,
        Some('"') => Style::DoubleQuoted,
        _ => Style::Plain,
    };
    Scalar { text: entry.key.clone(), span: entry.key_span, style }
}

/// `a.yml:0.5:amount=2` as `filename=a.yml:chance=0.5:amount=2`.
fn with_field_names(parts: &[&str]) -> Option<String> {
    let has_chance = parts.iter().any(|part| part.to_lowercase().starts_with("chance="));
    let with_name = |(index, part): (usize, &&str)| match index {
        0 => Some(format!("filename={part}")),
        _ if part.contains('=') => Some((*part).to_owned()),
        1 if !has_chance => Some(format!("chance={part}")),
        _ => None,
    };
    let fields: Vec<String> = parts.iter().enumerate().map(with_name).collect::<Option<_>>()?;
    (parts.len() < MOST_FIELDS).then(|| fields.join(":"))
}

/// The reward that the strict parser sees in these fields, with the field that tells it.
fn strict_reward<'a>(fields: &'a [Field<'_>]) -> Option<(Reward, &'a Part)> {
    let telling: [(Reward, &[&str]); 4] = [
        (Reward::Coins, &["currencyamount"]),
        (Reward::Material, &["material", "type"]),
        (Reward::Command, &["command"]),
        (Reward::Item, &["filename"]),
    ];
    telling.into_iter().find_map(|(reward, names)| Some((reward, named(fields, names)?)))
}

/// The reward that the lenient parser sees in a text; `None` for `file:chance`.
fn lenient_reward(text: &str, release: &Release) -> Option<Reward> {
    let lower = text.to_lowercase();
    match text.split(':').next().unwrap_or("") {
        first if first.eq_ignore_ascii_case("minecraft") => Some(Reward::Material),
        "upgrade_item" | "scrap" if release.does(UPGRADE_REWARDS) => Some(Reward::Upgrade),
        _ if lower.contains("currencyamount=") => Some(Reward::Coins),
        _ if text.contains("material=") => Some(Reward::Material),
        _ if text.contains("command=") && release.does(COMMAND_ENTRIES) => Some(Reward::Command),
        _ => text.contains("filename=").then_some(Reward::Item),
    }
}

/// Why the lenient parser does not know an entry by the field that tells the strict one.
fn why_unknown(reward: Reward, key: &Part, is_mapping: bool, release: &Release) -> Flaw {
    let since = match (reward, is_mapping) {
        _ if key.text().eq_ignore_ascii_case("type") => return Flaw::NewerKind(key.clone()),
        (Reward::Command, true) => return Flaw::NewerKind(key.clone()),
        (Reward::Command, false) => Some(COMMAND_ENTRIES),
        (Reward::Coins, true) => Some(COINS_IN_MAPPINGS),
        (Reward::Material, true) => Some(MATERIAL_IN_MAPPINGS),
        _ => None,
    };
    match since.filter(|&since| !release.does(since)) {
        Some(since) => Flaw::NotYetKnown(key.clone(), since),
        None => Flaw::CapitalisedField(key.clone(), reward.fields().next().unwrap_or("")),
    }
}

impl LootEntry {
    pub(super) fn parse(node: &Node, list: List<'_>) -> LootEntry {
        let mut entry = LootEntry {
            written: node.scalar(),
            is_mapping: node.as_map().is_some(),
            reward: Reward::Item,
            name: None,
            material: None,
            command: None,
            chance: None,
            wave: None,
            difficulty: None,
            lenient: Reading::Dropped,
            strict: Reading::Dropped,
            flaw: None,
        };
        match &node.value {
            Value::Map(map) => entry.read_mapping(map, list),
            Value::Text(text) => entry.read_text(text, list),
            _ => entry.flaw = Some(Flaw::NotAnEntry),
        }
        entry
    }

    fn read_text(&mut self, text: &str, list: List<'_>) {
        let whole = self.written.clone();
        let part = |part: &str| Part::within(&whole, text, part);
        let parts: Vec<&str> = text.split(':').take(MOST_FIELDS).collect();
        let lenient = lenient_reward(text, list.release);
        if lenient.is_none() && !text.contains('=') {
            return self.read_positional(&parts, part);
        }
        let has_prefix = parts[0].eq_ignore_ascii_case("minecraft");
        let fields: Vec<Field> = split_fields(text)
            .skip(usize::from(has_prefix))
            .map(|(key, value)| Field { key: part(key), value: value.map(part), list: None })
            .collect();
        match (lenient, strict_reward(&fields)) {
            (Some(Reward::Upgrade), _) => self.read_upgrade(&fields),
            (Some(reward), _) => FieldReader::read(self, reward, &fields, list),
            (None, Some((reward, key))) => {
                FieldReader::read(self, reward, &fields, list);
                let chance = parts.get(1).and_then(|chance| java::parse_double(chance));
                let roll =
                    Roll { chance: chance.unwrap_or(1.0), ..Roll::of(Reward::Item, parts[0]) };
                self.lenient = if reward == Reward::Item {
                    Reading::Kept(roll)
                } else {
                    Reading::WithoutFileName
                };
                self.flaw = Some(why_unknown(reward, key, false, list.release));
            }
            (None, None) => self.read_positional(&parts, part),
        }
    }

    /// Its other fields went with the old repair system, so they are not judged.
    fn read_upgrade(&mut self, fields: &[Field<'_>]) {
        let value = |name: &str| {
            let field = fields.iter().find(|field| field.key.text().eq_ignore_ascii_case(name))?;
            field.value.as_ref().map(Part::text)
        };
        let lowest = |range: &str| java::parse_int(range.split('-').next()?);
        self.reward = Reward::Upgrade;
        self.lenient = Reading::Kept(Roll {
            chance: value("chance").and_then(java::parse_double).unwrap_or(1.0),
            amount: value("amount").and_then(lowest).unwrap_or(1),
            wave: value("wave").and_then(java::parse_int),
            ..Roll::of(Reward::Upgrade, fields[0].key.text())
        });
    }

    fn read_positional(&mut self, parts: &[&str], part: impl Fn(&str) -> Part) {
        let chance = parts.get(1).and_then(|text| java::parse_double(text));
        let permission = parts
            .get(2)
            .filter(|text| chance.is_some() && !text.is_empty())
            .map(|text| (*text).to_owned());
        let roll =
            Roll { chance: chance.unwrap_or(1.0), permission, ..Roll::of(Reward::Item, parts[0]) };
        self.chance = parts.get(1).map(|text| part(text));
        self.flaw = match parts {
            ["upgrade_item" | "scrap", ..] => Some(Flaw::RetiredType),
            [first, ..] if first.is_empty() || first.contains('=') => Some(Flaw::NoFileName),
            [_, rest @ ..] if rest.iter().any(|part| part.contains('=')) => {
                Some(Flaw::MixedForms(with_field_names(parts)))
            }
            [_] => Some(Flaw::NoChance),
            [_, text, ..] if !chance.is_some_and(f64::is_finite) => {
                Some(Flaw::BadChance(part(text)))
            }
            _ => (parts.len() > 3 || parts.contains(&"")).then_some(Flaw::SurplusParts),
        };
        if !matches!(self.flaw, Some(Flaw::RetiredType | Flaw::NoFileName)) {
            self.name = Some(part(parts[0]));
        }
        if matches!(self.flaw, None | Some(Flaw::NoChance)) {
            self.strict = Reading::Kept(roll.clone());
        }
        self.lenient = Reading::Kept(roll);
    }

    fn read_mapping(&mut self, map: &Map, list: List<'_>) {
        let fields: Vec<Field> = (map.entries.iter().take(MOST_FIELDS))
            .map(|entry| Field {
                key: Part::whole(key_of(entry, list.source)),
                value: Some(Part::whole(entry.node.scalar())),
                list: entry.node.as_list(),
            })
            .collect();
        self.read_mapping_fields(map, &fields, list);
        let accident = accidental_text(map).filter(|_| self.name.is_none());
        if !list.takes_mappings() {
            (self.lenient, self.strict) = (Reading::Dropped, Reading::Dropped);
            self.flaw = Some(Flaw::MappingNotRead(on_one_line(map)));
        }
        if let Some(meant) = accident {
            self.flaw = Some(Flaw::AccidentalMapping(meant));
        }
    }

    fn read_mapping_fields(&mut self, map: &Map, fields: &[Field<'_>], list: List<'_>) {
        let has = |key: &str| map.written(key).is_some();
        let has_coins = has("currencyAmount") || has("currencyamount");
        if has_coins && list.release.does(COINS_IN_MAPPINGS) {
            return FieldReader::read(self, Reward::Coins, fields, list);
        }
        if has("material") && list.release.does(MATERIAL_IN_MAPPINGS) {
            return FieldReader::read(self, Reward::Material, fields, list);
        }
        match strict_reward(fields).filter(|_| named(fields, &["filename"]).is_none()) {
            Some((reward, key)) => {
                FieldReader::read(self, reward, fields, list);
                if self.lenient != Reading::FailsFile {
                    self.lenient = Reading::WithoutFileName;
                    self.flaw = Some(why_unknown(reward, key, true, list.release));
                }
            }
            None => FieldReader::read(self, Reward::Item, fields, list),
        }
    }
}

/// The text that was meant, where a space or line end after a colon made a mapping of it.
fn accidental_text(map: &Map) -> Option<String> {
    let [only] = &map.entries[..] else { return None };
    (only.key.contains(".yml") || only.key.contains('=')).then(|| match only.node.is_null() {
        true => only.key.clone(),
        false => format!("{}:{}", only.key, only.node.to_text()),
    })
}

fn on_one_line(map: &Map) -> String {
    let field = |entry: &Entry| format!("{}={}", entry.key, entry.node.to_text());
    map.entries.iter().take(MOST_FIELDS).map(field).collect::<Vec<_>>().join(":")
}
