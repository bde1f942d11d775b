//! A file's values as the plugin ends up with them, whatever their quoting, spelling and form.
//!
//! They are worked out on demand, so checking a file does not pay for them.

use serde::{Serialize, Serializer};

use super::{Values, choice_of, fallback, number_of};
use crate::game::Release;
use crate::game::kinds::script::ANY_CASE_CONDITIONS;
use crate::game::kinds::{Key, Syntax, Type};
use crate::server::content::Location;
use crate::server::fields::split_fields;
use crate::server::{File, Server};
use crate::yaml::{self, Entry, Map, Node, Value, java};

/// One value, of the type that its key table gives it.
#[derive(Clone, Debug, PartialEq)]
pub enum Effective {
    /// No text, or no entries.
    Empty,
    Switch(bool),
    Number(f64),
    /// A choice or a location has one spelling. What the plugin cannot use stays as it is written.
    Text(String),
    List(Vec<Effective>),
    /// In the order of the file, which means nothing to the plugin.
    Section(Vec<(String, Effective)>),
    /// A value in a section that is its key's default, so that it means the same as no key.
    AsDefault(Box<Effective>),
}

impl From<bool> for Effective {
    fn from(switch: bool) -> Effective {
        Effective::Switch(switch)
    }
}

impl From<f64> for Effective {
    fn from(number: f64) -> Effective {
        Effective::Number(number)
    }
}

impl From<i32> for Effective {
    fn from(number: i32) -> Effective {
        Effective::Number(number.into())
    }
}

impl From<&str> for Effective {
    fn from(text: &str) -> Effective {
        Effective::Text(text.to_owned())
    }
}

impl<T: Into<Effective>> From<Option<T>> for Effective {
    fn from(value: Option<T>) -> Effective {
        value.map_or(Effective::Empty, Into::into)
    }
}

impl Effective {
    pub fn as_number(&self) -> Option<f64> {
        if let Effective::Number(number) = self { Some(*number) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Effective::Text(text) = self { Some(text) } else { None }
    }

    /// The value itself, whether or not it is the default.
    pub fn unmarked(&self) -> &Effective {
        if let Effective::AsDefault(value) = self { value } else { self }
    }

    /// A text that is the same for two values that mean the same to the plugin.
    /// `is_set` says that the entries of this list count in any order.
    pub fn meaning(&self, is_set: bool) -> String {
        match self {
            Effective::Empty | Effective::AsDefault(_) => String::new(),
            Effective::List(entries) => {
                let mut entries = Vec::from_iter(entries.iter().map(|entry| entry.meaning(false)));
                if is_set {
                    entries.sort();
                }
                format!("[{}]", entries.join(","))
            }
            Effective::Section(fields) => {
                let mut set = Vec::new();
                for (key, value) in fields {
                    let value = value.meaning(false);
                    if !value.is_empty() {
                        set.push(format!("{key:?}:{value}"));
                    }
                }
                set.sort();
                if set.is_empty() { String::new() } else { format!("{{{}}}", set.join(",")) }
            }
            plain => format!("{plain:?}"),
        }
    }

    /// What a key holds if it is not written.
    pub fn default_of(key: &Key) -> Effective {
        match (key.value, key.default) {
            // A button's default names only its material.
            (_, "") | (Type::Section(_), _) => Effective::Empty,
            (Type::List(Type::Integer), numbers) => Effective::list(
                numbers.split(' ').map(|number| Effective::from(number.parse::<i32>().ok())),
            ),
            (Type::Switch | Type::Special(Syntax::Unchecked), "true" | "false") => {
                Effective::Switch(key.default == "true")
            }
            (Type::Integer | Type::Number | Type::Chance | Type::Special(Syntax::Unchecked), _) => {
                Effective::Number(key.default_number())
            }
            (wanted, text) => Effective::of_text(wanted, text),
        }
    }

    /// A value that the plugin reads as text, and may then take apart.
    fn of_text(wanted: Type, text: &str) -> Effective {
        let as_written = || Effective::Text(text.to_owned());
        let integer = || java::parse_int(text).map(|number| Effective::Number(number.into()));
        let number = || java::parse_double(text).map(Effective::Number);
        let syntax = match wanted {
            _ if text.is_empty() => return Effective::Empty,
            Type::Special(syntax) => syntax,
            _ => return as_written(),
        };
        let read = match syntax {
            Syntax::Level | Syntax::LootWeight if text.eq_ignore_ascii_case("dynamic") => {
                Some(Effective::Text("dynamic".to_owned()))
            }
            // With a sign, a dungeon's `levelSync` counts from the dungeon's level.
            Syntax::WholeText if text.starts_with(['+', '-']) => None,
            Syntax::Level | Syntax::ScriptInteger | Syntax::WholeText => integer(),
            Syntax::LootWeight | Syntax::ScriptNumber => number(),
            Syntax::ScriptSwitch => Some(Effective::Switch(text.eq_ignore_ascii_case("true"))),
            Syntax::BossCreature => Some(Effective::Text(text.to_uppercase())),
            Syntax::Profession => Some(Effective::Text(text.to_lowercase())),
            Syntax::Location | Syntax::SpawnLocation => match Location::parse(text) {
                Ok(Some(location)) => Some(Effective::Text(location.to_string())),
                Ok(None) => Some(Effective::Empty),
                Err(_) => None,
            },
            Syntax::PowerEntry => {
                text.strip_prefix("summonable:").map(|fields| Effective::of_fields(wanted, fields))
            }
            _ => None,
        };
        read.unwrap_or_else(as_written)
    }

    /// `a=b:c=d` as the mapping that the plugin rewrites it to.
    fn of_fields(section: Type, text: &str) -> Effective {
        let mut fields: Vec<(String, Effective)> = Vec::new();
        for (name, value) in split_fields(text) {
            let Some((key, value)) = Key::find_any_case(section.keys(), name).zip(value) else {
                continue;
            };
            let value = match type_in(section, key) {
                Type::List(&element) => Effective::List(
                    value.split('\n').map(|line| Effective::of_text(element, line)).collect(),
                ),
                wanted => Effective::of_text(wanted, value),
            };
            fields.retain(|(earlier, _)| earlier != key.name);
            fields.push((key.name.to_owned(), value.marked_if_default(key)));
        }
        Effective::section(fields)
    }

    /// A value that no table describes, with the type that YAML gives it.
    fn untyped(node: &Node) -> Effective {
        match &node.value {
            Value::Null => Effective::Empty,
            Value::Bool(switch) => Effective::Switch(*switch),
            Value::Int(number) if node.as_exact_int().is_some() => {
                Effective::Number(*number as f64)
            }
            Value::Float(number) => Effective::Number(*number),
            Value::List(list) => Effective::list(list.iter().map(Effective::untyped)),
            Value::Map(map) => Effective::section(
                map.present().map(|entry| (entry.key.clone(), Effective::untyped(&entry.node))),
            ),
            _ => Effective::of_text(Type::Text, &node.to_text()),
        }
    }

    fn list(entries: impl Iterator<Item = Effective>) -> Effective {
        let entries: Vec<Effective> = entries.collect();
        if entries.is_empty() { Effective::Empty } else { Effective::List(entries) }
    }

    fn section(fields: impl IntoIterator<Item = (String, Effective)>) -> Effective {
        let fields: Vec<_> =
            fields.into_iter().filter(|(_, value)| *value != Effective::Empty).collect();
        if fields.is_empty() { Effective::Empty } else { Effective::Section(fields) }
    }

    fn marked_if_default(self, key: &Key) -> Effective {
        let is_default = self != Effective::Empty && self == Effective::default_of(key);
        if is_default { Effective::AsDefault(Box::new(self)) } else { self }
    }
}

/// The type of a key in a section. The reader of summons checks `chance` itself, so its row has none.
fn type_in(section: Type, key: &Key) -> Type {
    match (section, key.name) {
        (Type::Special(Syntax::PowerEntry), "chance") => Type::Special(Syntax::ScriptNumber),
        _ => key.value,
    }
}

/// As the plain value, with null for `Empty`. A whole number has no decimal point.
impl Serialize for Effective {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Effective::Empty => serializer.serialize_none(),
            Effective::Switch(switch) => serializer.serialize_bool(*switch),
            Effective::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
                serializer.serialize_i64(*number as i64)
            }
            Effective::Number(number) if number.is_finite() => serializer.serialize_f64(*number),
            Effective::Number(number) => serializer.collect_str(number),
            Effective::Text(text) => serializer.serialize_str(text),
            Effective::List(entries) => serializer.collect_seq(entries),
            Effective::AsDefault(value) => value.serialize(serializer),
            Effective::Section(fields) => {
                serializer.collect_map(fields.iter().map(|(key, value)| (key, value)))
            }
        }
    }
}

impl Values<'_> {
    /// The value of a top-level key; `None` if it is not written, or this release does not read it.
    pub fn effective(self, name: &str) -> Option<Effective> {
        let (key, entry) = self.row_and_entry(name)?;
        Some(self.read(key, key.value, &entry.node))
    }

    /// `wanted` is the key's type, or that of an entry in its list or section.
    fn read(self, key: &Key, wanted: Type, node: &Node) -> Effective {
        let number = || number_of(wanted, node).unwrap_or_else(|| fallback(self.table, key));
        match (wanted, &node.value) {
            (Type::Switch, _) => Effective::Switch(number() != 0.0),
            (Type::Integer | Type::Number | Type::Chance, _) => Effective::Number(number()),
            (Type::List(&element), _) => {
                let is_kept =
                    |node: &&Node| !element.is_text_entry() || node.survives_in_string_list();
                let entries = node.as_list().unwrap_or(&[]).iter().filter(is_kept);
                Effective::list(entries.map(|node| self.read(key, element, node)))
            }
            (Type::Special(Syntax::Unchecked | Syntax::Announcement), _) => {
                Effective::untyped(node)
            }
            (Type::Special(Syntax::Objectives), Value::List(lines)) => objectives(lines),
            (_, Value::Map(map)) => {
                Effective::section(map.present().map(|entry| self.field(key, wanted, entry)))
            }
            (_, Value::List(_) | Value::Null) => Effective::untyped(node),
            (Type::Choice(names), _) => match choice_of(key, names, node, self.release) {
                Some(choice) => Effective::Text(choice.to_owned()),
                None => Effective::of_text(wanted, &node.to_text()),
            },
            _ => Effective::of_text(wanted, &node.to_text()),
        }
    }

    /// One entry of a mapping, which has the type `section` and stands under the key `above`.
    fn field(self, above: &Key, section: Type, entry: &Entry) -> (String, Effective) {
        if let Some(each) = section.named() {
            return (entry.key.clone(), self.read(above, each, &entry.node));
        }
        let Some(key) = section.row(&entry.key) else {
            return (entry.key.clone(), Effective::untyped(&entry.node));
        };
        let is_dropped = match key.name {
            "summonable" => true,
            "Conditions" => entry.key != key.name && !self.release.does(ANY_CASE_CONDITIONS),
            _ => false,
        };
        let value = match is_dropped {
            true => Effective::Empty,
            false => self.read(key, type_in(section, key), &entry.node).marked_if_default(key),
        };
        (key.name.to_owned(), value)
    }

    /// Whether each entry below a key is a setting of its own, which the server adds if it is absent.
    fn has_settings_below(self, key: &Key) -> bool {
        self.table.settings().is_some_and(|table| {
            matches!(key.value, Type::Section(_) | Type::Special(Syntax::Unchecked))
                || table.names_below(&format!("{}.", key.name)).next().is_some()
        })
    }

    /// Adds each value below `map` by its path. A section that is no key of the table adds a dot.
    fn collect(self, map: &Map, prefix: &str, found: &mut Vec<(String, Effective)>) {
        for entry in map.present() {
            let path = format!("{prefix}{}", entry.key);
            match (Key::find(self.table.keys(), &path), entry.node.as_map()) {
                (Some(key), Some(inner)) if self.has_settings_below(key) => {
                    if self.release.does(key.read) {
                        self.collect(inner, &format!("{path}."), found);
                    }
                }
                (Some(key), _) if self.release.does(key.read) => {
                    found.push((path, self.read(key, key.value, &entry.node)));
                }
                (Some(_), _) => {}
                (None, _) if self.table.has_all_keys => {}
                (None, Some(inner)) => self.collect(inner, &format!("{path}."), found),
                (None, None) => found.push((path, Effective::untyped(&entry.node))),
            }
        }
    }
}

/// A list of objectives in the old form, as the numbered sections that the plugin makes of it.
fn objectives(lines: &[Node]) -> Effective {
    Effective::section(lines.iter().enumerate().map(|(index, line)| {
        let fields = format!("objectiveType={}", line.to_text());
        let objective = Effective::of_fields(Type::Special(Syntax::Objective), &fields);
        (format!("Objective{}", index + 1), objective)
    }))
}

impl Server {
    /// The values that a file holds or inherits, by key. Of the keys in its
    /// table, it gives those that are wanted.
    /// `None` for a file that cannot be read or does not parse.
    pub fn effective(
        &self,
        file: &File,
        release: &Release,
        is_wanted: &dyn Fn(&Key) -> bool,
    ) -> Option<Vec<(String, Effective)>> {
        let (kind, mut found) = (file.place.kind, Vec::new());
        if file.as_content().is_some() {
            for key in kind.keys().iter().filter(|key| is_wanted(key)) {
                let values = self.inherited(file, key.name, release);
                if let Some(value) = values.and_then(|values| values.effective(key.name)) {
                    found.push((key.name.to_owned(), value));
                }
            }
        } else if file.unreadable().is_some() {
            return None;
        } else {
            let root = yaml::parse(&file.source).ok()?.root;
            Values::new(kind, &root, release).collect(&root, "", &mut found);
            found.retain(|(path, _)| kind.key(path).is_none_or(is_wanted));
        }
        Some(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::kinds::Kind;
    use crate::game::{PluginVersion, Releases};

    fn read(kind: Kind, text: &str) -> String {
        let release = Release::new(PluginVersion::CURRENT, Releases::WITH_CONSUMABLES);
        let root = yaml::parse(&yaml::Source::from_text(text)).unwrap().root;
        let mut found = Vec::new();
        Values::new(kind, &root, &release).collect(&root, "", &mut found);
        Effective::section(found).meaning(false)
    }

    #[test]
    fn values_that_differ_in_the_game_differ() {
        for (kind, old, new) in [
            (Kind::Boss, "name: '007'", "name: '7'"),
            (Kind::Boss, "deathMessages: ['1.0']", "deathMessages: ['1']"),
            (Kind::Boss, "isBaby: true", "isBaby: 'true'"),
            (Kind::Package, "difficulties: [{levelSync: '+5'}]", "difficulties: [{levelSync: 5}]"),
            (Kind::SpecialItems, "successAnnouncement: false", "successAnnouncement: 'false'"),
            (Kind::Other, "menu: {title: '007'}", "menu: {title: '7'}"),
        ] {
            assert_ne!(read(kind, old), read(kind, new), "{old}");
        }
    }

    #[test]
    fn spelling_and_form_make_no_difference() {
        for (kind, old, new) in [
            (Kind::Boss, "name: 7\nlevel: '5'", "level: 5\nname: '7'"),
            (Kind::Boss, "bossType: normal\nscale: 2", "bossType: NORMAL\nscale: 2.0"),
            (Kind::Boss, "spawnLocations: ['a,1,2,3']", "spawnLocations: ['a,1.0,2,3,0.0,0:17']"),
            (
                Kind::Boss,
                "powers: ['summonable:summonType=ON_HIT:filename=a.yml:chance=0.5:amount=1']",
                "powers: [{filename: a.yml, summontype: ON_HIT, chance: '0.50'}]",
            ),
            (
                Kind::Quest,
                "customObjectives: ['KILL_CUSTOM:filename=a.yml:amount=3']",
                "customObjectives: {Objective1: {objectiveType: KILL_CUSTOM, filename: a.yml, amount: 3}}",
            ),
            (Kind::SpecialItems, "challengeChance: high", "challengeChance: 0.3"),
        ] {
            assert_eq!(read(kind, old), read(kind, new), "{old}");
        }
    }
}
