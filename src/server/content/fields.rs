//! Entries of the form `field=value:field=value`. Names ignore case, and nothing is trimmed.

use super::fault::{Fault, Slot};
use super::special::At;
use crate::game::kinds::Key;
use crate::server::Part;
use crate::server::reader::Reader;

/// No real entry comes near, and each part that we keep holds a copy of the entry.
const MOST_FIELDS: usize = 32;

pub(super) struct Fields<'a> {
    at: At<'a>,
    text: &'a str,
    /// A part without `=` has no value.
    pub parts: Vec<(&'a str, Option<&'a str>)>,
}

impl<'a> Fields<'a> {
    /// `fields` is a slice of `text`, which is the value's text.
    pub fn split(at: At<'a>, text: &'a str, fields: &'a str) -> Fields<'a> {
        let field = |part: &'a str| {
            part.split_once('=').map_or((part, None), |(name, value)| (name, Some(value)))
        };
        let parts = fields
            .split(':')
            .filter(|part| !part.is_empty())
            .take(MOST_FIELDS)
            .map(field)
            .collect();
        Fields { at, text, parts }
    }

    /// Of two with one name, the last counts.
    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.parts.iter().rev().find(|(written, _)| written.eq_ignore_ascii_case(name))?.1
    }

    pub fn get(&self, name: &str) -> Option<Part> {
        self.text(name).map(|value| self.part(value))
    }

    pub fn part(&self, slice: &str) -> Part {
        self.at.part(self.text, slice)
    }

    /// Returns whether there was any.
    pub fn note_unknown(&self, reader: &mut Reader<'_>, among: &'static [Key], slot: Slot) -> bool {
        let is_known = |name: &str| among.iter().any(|key| key.name.eq_ignore_ascii_case(name));
        let unknown = self.parts.iter().find(|(name, _)| !is_known(name));
        unknown
            .inspect(|(name, _)| {
                reader.fault(Fault::UnknownField { name: self.part(name), slot, among })
            })
            .is_some()
    }
}
