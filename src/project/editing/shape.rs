//! What the key tables expect at a place in a file.

use super::outline::PathPart;
use crate::game::kinds::{Key, Kind, Syntax, Type};
use crate::server::loot::ENTRY_KEYS;

/// A value, and the key that it stands under.
#[derive(Clone, Copy)]
pub struct Shape {
    pub key: Option<&'static Key>,
    pub value: Type,
}

/// Finds a key in any letter case: the plugin ignores case in many places, and elsewhere `lint`
/// reports it.
pub fn find_key(keys: &'static [Key], name: &str) -> Option<&'static Key> {
    Key::find(keys, name).or_else(|| Key::find_any_case(keys, name))
}

impl Shape {
    pub fn of(key: &'static Key) -> Shape {
        Shape { key: Some(key), value: key.value }
    }

    /// Follows a path through the tables. `None` where it leaves what they know.
    pub fn at(keys: &'static [Key], path: &[PathPart<'_>]) -> Option<Shape> {
        path.iter().try_fold(Shape { key: None, value: Type::Section(keys) }, |shape, &step| {
            shape.inner(step)
        })
    }

    /// The shape one key or list entry further in.
    pub fn inner(self, step: PathPart<'_>) -> Option<Shape> {
        let within = |value| Shape { value, ..self };
        match (self.value, step) {
            (Type::Special(Syntax::FireworkColours), PathPart::Entry) => Some(self),
            // The old form, with a line for each objective.
            (Type::Special(Syntax::Objectives), PathPart::Entry) => self.value.named().map(within),
            (value, PathPart::Entry) => value.element().map(within),
            (value, PathPart::Key(name)) => {
                value.named().map(within).or_else(|| find_key(self.keys(), name).map(Shape::of))
            }
        }
    }

    fn is_only_a_line(self) -> bool {
        use Syntax::{ArenaBoss, ArenaMessage, ArenaPoint, DungeonObjective};
        matches!(
            self.value,
            Type::Special(ArenaBoss | ArenaMessage | ArenaPoint | DungeonObjective)
        )
    }

    /// Its keys, where it can be written as a mapping.
    pub fn keys(self) -> &'static [Key] {
        match self.value {
            Type::Loot => ENTRY_KEYS,
            _ if self.is_only_a_line() => &[],
            value => value.keys(),
        }
    }

    /// Its fields, where a text that starts like this goes on as `field=value:field=value`.
    pub fn fields(self, start: &str) -> &'static [Key] {
        match self.value {
            Type::Loot if start.contains('=') || !start.contains(':') => ENTRY_KEYS,
            Type::Special(Syntax::PowerEntry) if start.starts_with("summonable:") => self.keys(),
            Type::Special(Syntax::Objective) if start.contains(':') => self.keys(),
            value if self.is_only_a_line() => value.keys(),
            _ => &[],
        }
    }

    /// The kind of file that it names, where no other key has a say in that.
    pub fn named_kind(self) -> Option<Kind> {
        match self.value {
            Type::Name(link) => Some(link.to),
            Type::Loot => Some(Kind::Item),
            _ => None,
        }
    }
}
