//! A file's values as the plugin ends up with them, whatever their order, quoting and spelling.

use serde_json::{Value, json};

use crate::game::Release;
use crate::game::behaviour::CONSUMABLES;
use crate::game::kinds::{Key, Syntax, Type};
use crate::server::{File, Kind, Server};
use crate::yaml::{self, Entry, Node};

/// The server keeps a chest's timers in its file.
const KEPT_BY_THE_SERVER: [&str; 2] = ["restockTime", "restockTimers"];

/// By key. A value that is null counts as absent.
pub(super) type Section = serde_json::Map<String, Value>;

/// Reads one version of a file through its key table.
pub(super) struct Reading<'a> {
    pub kind: Kind,
    pub server: &'a Server,
    pub release: Release,
    /// Picks the keys that are compared in another way.
    pub is_skipped: fn(&Key) -> bool,
}

/// A whole number is one however it is written.
pub(super) fn number(value: f64) -> Value {
    match value {
        _ if value.fract() == 0.0 && value.abs() < 1e15 => json!(value as i64),
        _ if value.is_finite() => json!(value),
        _ => json!(value.to_string()),
    }
}

/// Of a value whose type we do not know, so that quotes make no difference.
pub(super) fn loose(text: &str) -> Value {
    let is_numeral = text.ends_with(|last: char| last.is_ascii_digit()) && text.len() <= 15;
    match text {
        "" | "null" | "[]" => Value::Null,
        "true" | "false" => json!(text == "true"),
        _ => text.parse().ok().filter(|_| is_numeral).map_or_else(|| json!(text), number),
    }
}

fn untyped(node: &Node) -> Value {
    match &node.value {
        yaml::Value::List(list) if list.is_empty() => Value::Null,
        yaml::Value::List(list) => list.iter().map(untyped).collect(),
        yaml::Value::Map(map) => {
            section(map.present().map(|entry| (entry.key.to_string(), untyped(&entry.node))))
        }
        yaml::Value::Float(value) => number(*value),
        _ => loose(&node.to_text()),
    }
}

fn section(pairs: impl Iterator<Item = (String, Value)>) -> Value {
    let section: Section = pairs.filter(|(_, value)| !value.is_null()).collect();
    if section.is_empty() { Value::Null } else { Value::Object(section) }
}

/// The server adds the direction and the time of the next respawn.
fn spawn_location(text: &str) -> Value {
    let is_time = |(_, time): &(&str, &str)| time.bytes().all(|digit| digit.is_ascii_digit());
    let place = text.rsplit_once(':').filter(is_time).map_or(text, |(place, _)| place);
    let plain =
        |part: &str| part.parse().map_or(part.to_owned(), |value: f64| (value + 0.0).to_string());
    let mut parts: Vec<String> = place.split(',').map(plain).collect();
    if parts.len() == 6 && parts[4..] == ["0", "0"] {
        parts.truncate(4);
    }
    json!(parts.join(","))
}

/// The server rewrites `a=b:c=d` as a mapping.
fn fields(syntax: Syntax, fields: &str) -> Value {
    let keys = Type::Special(syntax).keys();
    let field = |field: &str| {
        let (name, value) = field.split_once('=')?;
        let key = keys.iter().find(|key| key.name.eq_ignore_ascii_case(name))?;
        let value = match key.value {
            Type::List(_) => value.split('\n').map(loose).collect(),
            _ => unless_default(key, loose(value)),
        };
        Some((key.name.to_owned(), value))
    };
    section(fields.split(':').filter_map(field))
}

/// A list of lines, as the numbered sections that the server makes of it.
fn objectives(node: &Node) -> Value {
    let numbered = |(index, line): (usize, &Node)| {
        let line = format!("objectiveType={}", line.to_text());
        (format!("Objective{}", index + 1), fields(Syntax::Objective, &line))
    };
    node.as_list()
        .map_or_else(|| untyped(node), |lines| section(lines.iter().enumerate().map(numbered)))
}

fn unless_default(key: &Key, value: Value) -> Value {
    if value == loose(key.default) { Value::Null } else { value }
}

impl Reading<'_> {
    pub fn reads(&self, key: &Key) -> bool {
        self.release.does(key.read)
            && !(self.is_skipped)(key)
            && !KEPT_BY_THE_SERVER.contains(&key.name)
    }

    /// What is written or inherited, without defaults. `None` for a file that does not parse.
    pub fn values(&self, file: &File) -> Option<Section> {
        let mut values = Section::new();
        if file.as_content().is_some() {
            for key in self.kind.keys().iter().filter(|key| self.reads(key)) {
                let supplied = self.server.inherited(file, key.name, &self.release);
                let entry = supplied.and_then(|values| values.entry(key.name));
                values.extend(
                    entry.map(|entry| (key.name.into(), self.typed(key, key.value, &entry.node))),
                );
            }
        } else {
            let document =
                yaml::parse(&file.source).ok().filter(|_| file.unreadable().is_none())?;
            document.root.present().for_each(|entry| self.add(entry, "", &mut values));
        }
        Some(values)
    }

    /// Sections that are no key of the table give paths with dots.
    fn add(&self, entry: &Entry, prefix: &str, values: &mut Section) {
        let path = format!("{prefix}{}", entry.key);
        let value = match (self.kind.key(&path), entry.node.as_map()) {
            (Some(key), _) if self.reads(key) => self.typed(key, key.value, &entry.node),
            (Some(_), _) => return,
            (None, _) if self.kind.table().has_all_keys => return,
            (None, Some(map)) => {
                return map
                    .present()
                    .for_each(|inner| self.add(inner, &format!("{path}."), values));
            }
            (None, None) => untyped(&entry.node),
        };
        values.insert(path, value);
    }

    fn typed(&self, key: &Key, wanted: Type, node: &Node) -> Value {
        let fallback = if self.kind.is_settings() { key.default_number() } else { 0.0 };
        match (wanted, node.as_map()) {
            (Type::Switch, _) => json!(node.as_bool().unwrap_or(fallback != 0.0)),
            (Type::Integer, _) => number(node.as_int_value().map_or(fallback, f64::from)),
            (Type::Number | Type::Chance, _) => number(node.as_number().unwrap_or(fallback)),
            (Type::List(&element), _) => match node.as_list() {
                None | Some([]) => Value::Null,
                Some(list) => list.iter().map(|node| self.typed(key, element, node)).collect(),
            },
            (Type::Special(Syntax::Objectives), None) => objectives(node),
            (_, Some(map)) => match wanted.named() {
                Some(each) => section(
                    map.present()
                        .map(|entry| (entry.key.to_string(), self.typed(key, each, &entry.node))),
                ),
                None => section(map.present().map(|entry| self.field(wanted, entry))),
            },
            _ if node.as_str().is_some() => text(key, wanted, &node.to_text()),
            _ => untyped(node),
        }
    }

    fn field(&self, around: Type, entry: &Entry) -> (String, Value) {
        let is_its_row = |key: &&Key| match around.ignores_case() {
            true => key.name.eq_ignore_ascii_case(&entry.key),
            false => key.name == entry.key,
        };
        let is_dropped = |key: &Key| {
            key.name == "Conditions" && entry.key != key.name && !self.release.does(CONSUMABLES)
        };
        match around.keys().iter().find(is_its_row) {
            Some(key) if key.name == "summonable" || is_dropped(key) => {
                (key.name.into(), Value::Null)
            }
            Some(key) => {
                (key.name.into(), unless_default(key, self.typed(key, key.value, &entry.node)))
            }
            None => (entry.key.to_string(), untyped(&entry.node)),
        }
    }
}

fn text(key: &Key, wanted: Type, written: &str) -> Value {
    match wanted {
        Type::Choice(names) => {
            loose(names.iter().find(|name| name.eq_ignore_ascii_case(written)).unwrap_or(&written))
        }
        Type::Special(Syntax::BossCreature) => loose(&written.to_uppercase()),
        Type::Special(Syntax::Level | Syntax::Profession)
            if written.eq_ignore_ascii_case(key.default) =>
        {
            loose(key.default)
        }
        Type::Special(Syntax::SpawnLocation) => spawn_location(written),
        Type::Special(Syntax::PowerEntry) => written
            .strip_prefix("summonable:")
            .map_or_else(|| loose(written), |rest| fields(Syntax::PowerEntry, rest)),
        _ => loose(written),
    }
}
