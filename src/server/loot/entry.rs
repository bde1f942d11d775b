//! One entry of a loot list, as each of the plugin's two parsers reads it.
//!
//! The lenient parser (up to early 10.9) keeps what it can; the strict one drops the entry.

use crate::game::Era;
use crate::server::{Kind, Part};
use crate::yaml::{Map, Node, Scalar, Span, Value, java};

/// The fields of an item entry. Case is ignored.
pub const FIELDS: [&str; 7] =
    ["filename", "chance", "amount", "permission", "wave", "itemlevel", "difficultyID"];
/// No real entry comes near, and each part that we keep holds a copy of the entry.
const MOST_FIELDS: usize = 32;

/// What an item entry gives when its turn comes.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    /// As written, before `.yml` is appended.
    pub file: String,
    pub chance: f64,
    pub amount: i32,
    pub permission: Option<String>,
    pub wave: Option<i32>,
    pub item_level: Option<i32>,
    pub has_difficulty: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reading {
    Item(Roll),
    /// Coins, a vanilla item or a command.
    Other(Roll),
    /// Kept, and fails when it is rolled.
    WithoutFileName,
    /// Only this entry is lost.
    Dropped,
    /// The whole boss, chest or arena fails to load.
    FailsFile,
}

#[derive(Clone, Debug)]
pub enum Flaw {
    /// Neither text nor a mapping.
    NotAnEntry,
    MappingInQuest,
    NoFileName,
    /// `a.yml: 0.25` and `a.yml:` are mappings. Holds the text that was meant.
    AccidentalMapping(String),
    /// A reward type that the plugin no longer has.
    RetiredType,
    /// `Filename=`, which the lenient parser takes for part of a name.
    CapitalisedFileName(Part),
    /// `a.yml:chance=0.5`. Holds the text that was meant, where that is plain.
    MixedForms(Option<String>),
    /// `filename=a.yml:0.5`.
    UnnamedChance(Part),
    /// `type`, or `command` in a mapping, which only the strict parser knows.
    NewerKind(Part),
    BadChance(Part),
    NoChance,
    BadAmount(Part),
    /// `amount: 1~3`, which only the lenient parser knows.
    AmountRange(Span),
    BadNumber(Part),
    UnknownField(Part),
    RepeatedField(Part),
    /// More than three parts, or an empty one.
    SurplusParts,
    /// `wave` or `itemlevel` in a mapping, which only the strict parser reads.
    ArenaFieldInMapping(Span),
}

#[derive(Clone, Debug)]
pub struct LootEntry {
    /// The whole entry.
    pub written: Scalar,
    pub is_mapping: bool,
    pub name: Option<Part>,
    pub chance: Option<Part>,
    pub lenient: Reading,
    pub strict: Reading,
    /// The first, or the one that loses most.
    pub flaw: Option<Flaw>,
}

/// A field name with its value, which a part without `=` lacks.
type Field = (Part, Option<Part>);

/// The first field with one of these names.
fn named<'a>(fields: &'a [Field], names: &[&str]) -> Option<&'a Part> {
    let mut keys = fields.iter().filter(|(_, value)| value.is_some()).map(|(key, _)| key);
    keys.find(|key| names.iter().any(|name| name.eq_ignore_ascii_case(key.text())))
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

impl Roll {
    fn of(file: &str) -> Roll {
        Roll {
            file: file.to_owned(),
            chance: 1.0,
            amount: 1,
            permission: None,
            wave: None,
            item_level: None,
            has_difficulty: false,
        }
    }
}

impl Reading {
    pub fn roll(&self) -> Option<&Roll> {
        if let Reading::Item(roll) | Reading::Other(roll) = self { Some(roll) } else { None }
    }
}

impl LootEntry {
    pub fn parse(node: &Node, kind: Kind) -> LootEntry {
        let mut entry = LootEntry {
            written: node.scalar(),
            is_mapping: node.as_map().is_some(),
            name: None,
            chance: None,
            lenient: Reading::Dropped,
            strict: Reading::Dropped,
            flaw: None,
        };
        match &node.value {
            Value::Map(_) if kind == Kind::Quest => entry.flaw = Some(Flaw::MappingInQuest),
            Value::Map(map) => entry.read_mapping(map),
            Value::Text(text) => entry.read_text(text),
            _ => entry.flaw = Some(Flaw::NotAnEntry),
        }
        entry
    }

    /// The readings that a server of this era may have. Builds of 10.9 differ.
    pub fn readings(&self, era: Era) -> impl Iterator<Item = &Reading> {
        let lenient = (era != Era::ScrapRetired).then_some(&self.lenient);
        lenient.into_iter().chain((!era.uses_markers()).then_some(&self.strict))
    }

    /// What the entry gives, if any build of this era keeps it as an item entry.
    pub fn item_roll(&self, era: Era) -> Option<&Roll> {
        let name = self.name.as_ref()?.text();
        self.readings(era).find_map(|reading| match reading {
            Reading::Item(roll) if roll.file == name => Some(roll),
            _ => None,
        })
    }

    fn note(&mut self, flaw: Flaw) {
        let loses_chance =
            |flaw: &Flaw| matches!(flaw, Flaw::BadChance(_) | Flaw::UnnamedChance(_));
        if self.flaw.as_ref().is_none_or(|first| loses_chance(&flaw) && !loses_chance(first)) {
            self.flaw = Some(flaw);
        }
    }

    fn read_text(&mut self, text: &str) {
        let whole = self.written.clone();
        let part = |part: &str| Part::within(&whole, text, part);
        let parts: Vec<&str> = text.split(':').take(MOST_FIELDS).collect();
        let fields = || -> Vec<Field> {
            let field = |own: &&str| {
                own.split_once('=').map_or((part(own), None), |(k, v)| (part(k), Some(part(v))))
            };
            parts.iter().map(field).collect()
        };
        let lower = text.to_lowercase();
        if parts[0] == "minecraft"
            || ["currencyamount=", "material=", "command="].iter().any(|k| lower.contains(k))
        {
            return self.read_fields(&fields(), true);
        }
        if text.contains("filename=") {
            return self.read_fields(&fields(), false);
        }
        if !text.contains('=') {
            return self.read_positional(&parts, part);
        }
        if self.read_newer_kind(&fields()) {
            return;
        }
        if let Some(key) = named(&fields(), &["filename"]).cloned() {
            self.read_fields(&fields(), false);
            let chance = parts.get(1).and_then(|chance| java::parse_double(chance)).unwrap_or(1.0);
            self.lenient = Reading::Item(Roll { chance, ..Roll::of(parts[0]) });
            self.flaw = Some(Flaw::CapitalisedFileName(key));
            return;
        }
        self.read_positional(&parts, part);
    }

    /// Returns whether this is a reward that only the strict parser knows.
    fn read_newer_kind(&mut self, fields: &[Field]) -> bool {
        let key = named(fields, &["type", "command"]);
        let Some(key) = key.filter(|_| named(fields, &["filename"]).is_none()) else {
            return false;
        };
        self.read_fields(fields, true);
        self.lenient = Reading::WithoutFileName;
        self.note(Flaw::NewerKind(key.clone()));
        true
    }

    fn read_positional(&mut self, parts: &[&str], part: impl Fn(&str) -> Part) {
        let chance = parts.get(1).and_then(|text| java::parse_double(text));
        let permission = parts
            .get(2)
            .filter(|text| chance.is_some() && !text.is_empty())
            .map(|text| (*text).to_owned());
        let roll = Roll { chance: chance.unwrap_or(1.0), permission, ..Roll::of(parts[0]) };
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
            self.strict = Reading::Item(roll.clone());
        }
        self.lenient = Reading::Item(roll);
    }

    fn read_mapping(&mut self, map: &Map) {
        let field = |entry: &crate::yaml::Entry| {
            let key = Scalar {
                text: entry.key.clone(),
                span: entry.key_span,
                style: crate::yaml::Style::Plain,
            };
            (Part::whole(key), Some(Part::whole(entry.node.scalar())))
        };
        let fields: Vec<Field> = map.entries.iter().take(MOST_FIELDS).map(field).collect();
        let is_other = named(&fields, &["currencyamount", "material"]).is_some();
        if is_other || !self.read_newer_kind(&fields) {
            self.read_fields(&fields, is_other);
        }
        if let ([only], None) = (&map.entries[..], &self.name) {
            let value = if only.node.is_null() {
                String::new()
            } else {
                format!(":{}", only.node.to_text())
            };
            if only.key.contains(".yml") {
                self.flaw = Some(Flaw::AccidentalMapping(format!("{}{value}", only.key)));
            }
        }
    }

    /// Coins, vanilla items and commands have fields that we do not know, so only their chance is judged.
    fn read_fields(&mut self, fields: &[Field], is_other: bool) {
        let mut roll = Roll::of("");
        let (mut seen, mut strict_accepts, mut fails_file) = (Vec::new(), true, false);
        let has_chance = named(fields, &["chance"]).is_some();
        for (key, value) in fields {
            let name = key.text().to_lowercase();
            let flaw = match value {
                Some(value) => self.read_field(&name, key, value, &mut roll),
                None if name.is_empty() => Some(Flaw::SurplusParts),
                None if !has_chance
                    && name.starts_with(|c: char| c == '.' || c.is_ascii_digit()) =>
                {
                    Some(Flaw::UnnamedChance(key.clone()))
                }
                None => Some(Flaw::UnknownField(key.clone())),
            };
            let repeated = seen.contains(&name).then(|| Flaw::RepeatedField(key.clone()));
            seen.push(name);
            let Some(flaw) =
                flaw.or(repeated).filter(|flaw| !is_other || matches!(flaw, Flaw::BadChance(_)))
            else {
                continue;
            };
            strict_accepts &= matches!(flaw, Flaw::ArenaFieldInMapping(_));
            fails_file |= self.is_mapping
                && match &flaw {
                    Flaw::BadChance(chance) => java::parse_double(chance.text()).is_none(),
                    flaw => matches!(flaw, Flaw::BadAmount(_)),
                };
            self.note(flaw);
        }
        let has_name = is_other || !roll.file.is_empty();
        let reading = if is_other { Reading::Other } else { Reading::Item };
        if strict_accepts && has_name {
            self.strict = reading(roll.clone());
        }
        if !has_name {
            self.name = None;
            self.note(Flaw::NoFileName);
        }
        self.lenient = match (has_name, self.is_mapping) {
            _ if fails_file => Reading::FailsFile,
            (true, true) => reading(Roll { wave: None, item_level: None, ..roll }),
            (true, false) => reading(roll),
            (false, true) => Reading::WithoutFileName,
            (false, false) => Reading::Dropped,
        };
    }

    fn read_field(
        &mut self,
        name: &str,
        key: &Part,
        value: &Part,
        roll: &mut Roll,
    ) -> Option<Flaw> {
        let text = value.text();
        match name {
            "filename" => {
                text.clone_into(&mut roll.file);
                self.name = Some(value.clone());
            }
            "chance" => {
                self.chance = Some(value.clone());
                let chance = java::parse_double(text);
                roll.chance = chance.unwrap_or(roll.chance);
                return (!chance.is_some_and(f64::is_finite))
                    .then(|| Flaw::BadChance(value.clone()));
            }
            "amount" => {
                let range = text.split_once('~').filter(|_| self.is_mapping);
                let lowest =
                    range.and_then(|(low, high)| java::parse_int(high).and(java::parse_int(low)));
                let Some(amount) = lowest.or(java::parse_int(text)) else {
                    return Some(Flaw::BadAmount(value.clone()));
                };
                roll.amount = amount;
                return lowest.map(|_| Flaw::AmountRange(value.value.span));
            }
            "permission" => roll.permission = Some(text.to_owned()),
            "wave" | "itemlevel" => {
                let Some(number) = java::parse_int(text) else {
                    return Some(Flaw::BadNumber(value.clone()));
                };
                *(if name == "wave" { &mut roll.wave } else { &mut roll.item_level }) =
                    Some(number);
                return self.is_mapping.then_some(Flaw::ArenaFieldInMapping(key.value.span));
            }
            "difficultyid" => roll.has_difficulty = true,
            _ => return Some(Flaw::UnknownField(key.clone())),
        }
        None
    }
}
