//! Entries of the form `field=value:field=value`. Names ignore case, and as a rule nothing is trimmed.

use super::Part;
use super::content::At;
use crate::game::kinds::Key;

/// No real entry comes near, and each part that we keep holds a copy of the entry.
pub(super) const MOST_FIELDS: usize = 32;

/// The parts between the colons, each as its name and, if it has a `=`, its value.
pub(super) fn split_fields(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split(':').take(MOST_FIELDS).map(|part| match part.split_once('=') {
        Some((name, value)) => (name, Some(value)),
        None => (part, None),
    })
}

/// The fields of one entry, without its empty parts.
pub(super) struct Fields<'a> {
    at: At<'a>,
    text: &'a str,
    pub parts: Vec<(&'a str, Option<&'a str>)>,
}

impl<'a> Fields<'a> {
    /// `fields` is a slice of `text`, which is the value's text.
    pub fn split(at: At<'a>, text: &'a str, fields: &'a str) -> Fields<'a> {
        Fields {
            at,
            text,
            parts: split_fields(fields).filter(|part| *part != ("", None)).collect(),
        }
    }

    /// The same fields, without the blanks around each name and value.
    pub fn trimmed(mut self) -> Fields<'a> {
        for (name, value) in &mut self.parts {
            (*name, *value) = (name.trim(), value.map(str::trim));
        }
        self.parts.retain(|part| *part != ("", None));
        self
    }

    /// The name of the first field that repeats an earlier one.
    pub fn first_repeated(&self) -> Option<Part> {
        for (at, (name, _)) in self.parts.iter().enumerate() {
            if self.parts[..at].iter().any(|(earlier, _)| earlier.eq_ignore_ascii_case(name)) {
                return Some(self.part(name));
            }
        }
        None
    }

    /// The value of a field. Of two with one name, the last counts.
    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.parts.iter().rev().find(|(written, _)| written.eq_ignore_ascii_case(name))?.1
    }

    /// The same, as a place in the file.
    pub fn get(&self, name: &str) -> Option<Part> {
        self.text(name).map(|value| self.part(value))
    }

    /// A slice of the entry's text as a place in the file.
    pub fn part(&self, slice: &str) -> Part {
        self.at.part(self.text, slice)
    }

    /// The name of the first field that is not in the table.
    pub fn first_unknown(&self, among: &'static [Key]) -> Option<Part> {
        let (name, _) =
            self.parts.iter().find(|(name, _)| Key::find_any_case(among, name).is_none())?;
        Some(self.part(name))
    }
}
