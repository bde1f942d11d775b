//! A name that one file gives another.

use std::borrow::Cow;
use std::ops::Range;

use crate::game::kinds::{Link, Lookup, Relation};
use crate::yaml::{Edit, Scalar, Source, Span};

/// A stretch of some value's text.
#[derive(Clone, Debug)]
pub struct Part {
    pub value: Scalar,
    pub range: Range<usize>,
}

impl Part {
    pub fn whole(value: Scalar) -> Part {
        Part { range: 0..value.text.len(), value }
    }

    /// `part` must be a slice of `text`, which is the value's text.
    pub fn within(value: &Scalar, text: &str, part: &str) -> Part {
        let start = part.as_ptr() as usize - text.as_ptr() as usize;
        Part { value: value.clone(), range: start..start + part.len() }
    }

    pub fn text(&self) -> &str {
        &self.value.text[self.range.clone()]
    }

    /// That of the whole value where escapes or folding shift the part.
    pub fn span(&self, source: &Source) -> Span {
        self.value.part(self.range.clone(), source.text())
    }

    /// The whole value with this part replaced.
    pub fn replaced(&self, part: &str) -> String {
        [&self.value.text[..self.range.start], part, &self.value.text[self.range.end..]].concat()
    }

    /// Writes the whole value again, with this part replaced.
    pub fn rewritten(&self, part: &str) -> Edit {
        self.value.rewritten(&self.replaced(part))
    }
}

#[derive(Clone, Debug)]
pub struct Reference {
    pub name: Part,
    pub link: &'static Link,
    /// False where the plugin never follows it, such as in a loot entry that it drops.
    pub is_followed: bool,
}

/// The file name that the plugin makes of a written name.
pub fn file_name_for(written: &str, lookup: Lookup) -> Cow<'_, str> {
    let name = if lookup == Lookup::Lenient { written.trim() } else { written };
    let lacks_extension = match lookup {
        Lookup::AddsExtension => !name.contains(".yml"),
        Lookup::Stem => true,
        Lookup::Lenient => !name.to_ascii_lowercase().ends_with(".yml"),
        _ => false,
    };
    if lacks_extension { format!("{name}.yml").into() } else { name.into() }
}

impl Reference {
    pub fn is(&self, relation: Relation) -> bool {
        self.link.relation == relation
    }

    pub fn file_name(&self) -> Cow<'_, str> {
        file_name_for(self.name.text(), self.link.lookup)
    }
}
