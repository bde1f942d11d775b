//! The named fields of an entry, on one line or as a mapping.

use super::behaviour::DIFFICULTY_IN_EVERY_FORM;
use super::entry::{Flaw, LootEntry, Reading, Reward, Roll};
use super::forms::List;
use crate::server::{Kind, Part};
use crate::yaml::{Node, java};

pub(super) struct Field<'a> {
    pub key: Part,
    /// A part without `=` has none.
    pub value: Option<Part>,
    /// The elements of a value that is a list.
    pub list: Option<&'a [Node]>,
}

/// The key of the first field with one of these names.
pub(super) fn named<'a>(fields: &'a [Field<'_>], names: &[&str]) -> Option<&'a Part> {
    let mut keys = fields.iter().filter(|field| field.value.is_some()).map(|field| &field.key);
    keys.find(|key| names.iter().any(|name| name.eq_ignore_ascii_case(key.text())))
}

/// A number, or the two ends of a range.
type Amount = (i32, Option<i32>);

pub(super) struct FieldReader<'a> {
    entry: &'a mut LootEntry,
    list: List<'a>,
    roll: Roll,
    coins: Option<Amount>,
    has_chance: bool,
    strict_accepts: bool,
    lenient_accepts: bool,
    fails_file: bool,
}

impl<'a> FieldReader<'a> {
    pub fn read(entry: &'a mut LootEntry, reward: Reward, fields: &[Field<'_>], list: List<'a>) {
        entry.reward = reward;
        let mut reader = FieldReader {
            entry,
            list,
            roll: Roll::of(reward, ""),
            coins: None,
            has_chance: named(fields, &["chance"]).is_some(),
            strict_accepts: true,
            lenient_accepts: true,
            fails_file: false,
        };
        let mut seen: Vec<String> = Vec::new();
        for field in fields {
            let name = field.key.text().to_lowercase();
            let follows_command = seen.last().is_some_and(|last| last == "command");
            let flaw = match &field.value {
                _ if follows_command && reader.continues_command(field) => {
                    Some(Flaw::ColonInCommand(field.key.clone()))
                }
                Some(value) => reader.field(&name, field, value),
                None => Some(reader.bare_part(&field.key)),
            };
            let repeated = seen.contains(&name).then(|| Flaw::RepeatedField(field.key.clone()));
            seen.push(name);
            for flaw in flaw.into_iter().chain(repeated) {
                reader.note(flaw);
            }
        }
        reader.finish();
    }

    /// Whether what follows a command's colon is more of the command, rather than a field.
    fn continues_command(&self, field: &Field<'_>) -> bool {
        let key = field.key.text().trim();
        let is_no_field = match field.value {
            Some(_) => !key.chars().all(char::is_alphabetic),
            None => !key.is_empty() && !java::parse_double(key).is_some_and(|chance| chance <= 1.0),
        };
        is_no_field && !self.entry.is_mapping && self.roll.reward == Reward::Command
    }

    fn bare_part(&self, part: &Part) -> Flaw {
        let is_number = part.text().starts_with(|c: char| c == '.' || c.is_ascii_digit());
        match part.text() {
            "" => Flaw::SurplusParts,
            _ if is_number && !self.has_chance => Flaw::UnnamedChance(part.clone()),
            _ => Flaw::UnknownField(part.clone()),
        }
    }

    fn note(&mut self, flaw: Flaw) {
        self.strict_accepts &= matches!(
            flaw,
            Flaw::ArenaFieldInMapping(_) | Flaw::LowerCaseMaterial | Flaw::PermissionOnMaterial(_)
        );
        self.lenient_accepts &= !matches!(flaw, Flaw::LowerCaseMaterial);
        let is_unreadable = match &flaw {
            Flaw::BadChance(chance) => java::parse_double(chance.text()).is_none(),
            flaw => matches!(flaw, Flaw::BadAmount(_) | Flaw::BadCoins(_)),
        };
        // A vanilla item's mapping is read field by field, like an entry on one line.
        self.fails_file |= is_unreadable && self.is_typed_mapping();
        self.entry.note(flaw);
    }

    fn is_typed_mapping(&self) -> bool {
        self.entry.is_mapping && self.roll.reward != Reward::Material
    }

    fn field(&mut self, name: &str, field: &Field<'_>, value: &Part) -> Option<Flaw> {
        let (key, text) = (&field.key, value.text());
        match (name, self.roll.reward) {
            ("filename", Reward::Item) => {
                text.clone_into(&mut self.roll.name);
                self.entry.name = Some(value.clone());
            }
            ("command", Reward::Command) => {
                text.clone_into(&mut self.roll.name);
                self.entry.command = Some(Box::new(value.clone()));
            }
            ("material" | "type", Reward::Material) => return self.material(value),
            ("currencyamount", Reward::Coins) => {
                let Ok((coins, flaw)) = self.number_or_range(value) else {
                    return Some(Flaw::BadCoins(value.clone()));
                };
                self.coins = Some(coins);
                return flaw;
            }
            ("amount", _) => {
                let Ok((amount, flaw)) = self.number_or_range(value) else {
                    return Some(Flaw::BadAmount(value.clone()));
                };
                (self.roll.amount, self.roll.most) = amount;
                return flaw;
            }
            ("chance", _) => return self.chance(value),
            ("permission", Reward::Material) => {
                return (!text.is_empty()).then(|| Flaw::PermissionOnMaterial(key.clone()));
            }
            ("permission", _) => self.roll.permission = Some(text.to_owned()),
            ("wave" | "itemlevel", _) => return self.arena_field(name == "wave", key, value),
            ("difficultyid", Reward::Item) => return self.difficulties(field, text),
            ("difficultyid", _) => return Some(Flaw::DifficultyWithoutItem(key.clone())),
            _ => return Some(Flaw::UnknownField(key.clone())),
        }
        None
    }

    fn material(&mut self, value: &Part) -> Option<Flaw> {
        self.roll.name = value.text().to_uppercase();
        self.entry.material = Some(Box::new(value.clone()));
        (!self.entry.is_mapping && self.roll.name != value.text())
            .then_some(Flaw::LowerCaseMaterial)
    }

    fn chance(&mut self, value: &Part) -> Option<Flaw> {
        self.entry.chance = Some(value.clone());
        let chance = java::parse_double(value.text());
        self.roll.chance = chance.unwrap_or(self.roll.chance);
        (!chance.is_some_and(f64::is_finite)).then(|| Flaw::BadChance(value.clone()))
    }

    /// A range that is the wrong way round cannot be read.
    fn number_or_range(&self, value: &Part) -> Result<(Amount, Option<Flaw>), ()> {
        let range = value.text().split_once('~').filter(|_| self.is_typed_mapping());
        match range.and_then(|(low, high)| java::parse_int(low).zip(java::parse_int(high))) {
            Some((low, high)) if low <= high => {
                Ok(((low, Some(high)), Some(Flaw::AmountRange(value.value.span))))
            }
            _ => Ok(((java::parse_int(value.text()).ok_or(())?, None), None)),
        }
    }

    fn arena_field(&mut self, is_wave: bool, key: &Part, value: &Part) -> Option<Flaw> {
        let Some(number) = java::parse_int(value.text()) else {
            return Some(Flaw::BadNumber(value.clone()));
        };
        if is_wave {
            (self.roll.wave, self.entry.wave) = (Some(number), Some(Box::new(value.clone())));
        } else {
            self.roll.item_level = Some(number);
        }
        self.is_typed_mapping().then_some(Flaw::ArenaFieldInMapping(key.value.span))
    }

    fn difficulties(&mut self, field: &Field<'_>, text: &str) -> Option<Flaw> {
        let kind = self.list.kind;
        if !matches!(kind, Kind::Boss | Kind::Chest) {
            return None;
        }
        let is_plainest_form = kind == Kind::Boss && self.entry.is_mapping;
        let is_read = (is_plainest_form && field.list.is_none())
            || self.list.release.does(DIFFICULTY_IN_EVERY_FORM);
        if is_read {
            let ids = |list: &[Node]| list.iter().map(|id| id.to_text().into_owned()).collect();
            let ids: Vec<String> = field.list.map_or_else(|| vec![text.to_owned()], ids);
            self.roll.difficulties = Some(ids).filter(|ids| !ids.is_empty());
            self.entry.difficulty = field.value.clone().map(Box::new);
            None
        } else if is_plainest_form {
            self.roll.difficulties = Some(Vec::new());
            Some(Flaw::DifficultyList(field.key.clone()))
        } else {
            Some(Flaw::DifficultyNotRead(field.key.clone()))
        }
    }

    fn finish(self) {
        let is_typed_mapping = self.is_typed_mapping();
        let FieldReader { entry, mut roll, coins, .. } = self;
        let is_whole =
            if roll.reward == Reward::Coins { coins.is_some() } else { !roll.name.is_empty() };
        // `amount` does not multiply coins.
        (roll.amount, roll.most) = coins.unwrap_or((roll.amount, roll.most));
        if self.strict_accepts && is_whole {
            entry.strict = Reading::Kept(roll.clone());
        }
        match roll.reward {
            Reward::Item if !is_whole => {
                entry.name = None;
                entry.note(Flaw::NoFileName);
            }
            Reward::Material if !is_whole => entry.flaw = Some(Flaw::NoMaterial),
            _ => {}
        }
        // The lenient parser ends a command at an equals sign.
        if roll.reward == Reward::Command
            && let Some(end) = roll.name.find('=')
        {
            roll.name.truncate(end);
        }
        entry.lenient = match (is_whole && self.lenient_accepts, is_typed_mapping) {
            _ if self.fails_file => Reading::FailsFile,
            (true, true) => Reading::Kept(Roll { wave: None, item_level: None, ..roll }),
            (true, false) => Reading::Kept(roll),
            (false, true) => Reading::WithoutFileName,
            (false, false) => Reading::Dropped,
        };
    }
}
