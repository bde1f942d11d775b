//! What stands at a place in a loaded file: a name, or a key.

use std::sync::Arc;

use super::Checked;
use super::outline::{CursorSlot, PathPart, outline};
use super::shape::{Shape, find_key};
use crate::game::kinds::{Key, Type};
use crate::project::rename::is_known_by_name;
use crate::server::{File, FileId, Kind, Reference, Target};
use crate::yaml::Span;

/// A cursor's place in a loaded file.
pub struct Spot {
    pub checked: Arc<Checked>,
    /// The index of its file among the server's.
    pub index: FileId,
    pub offset: usize,
}

/// A name that leads to another file.
pub struct Named<'a> {
    pub span: Span,
    pub kind: Kind,
    /// As the server knows it, where it leads somewhere.
    pub name: Option<&'a str>,
    pub target: Option<Target>,
}

/// What there is to say about a stretch of text.
pub struct Topic {
    pub span: Span,
    pub key: Option<&'static Key>,
    /// The file to describe.
    pub file: Option<Target>,
}

impl Spot {
    pub fn file(&self) -> &Arc<File> {
        &self.checked.server.files[self.index]
    }

    /// The reference under the cursor.
    pub fn named(&self) -> Option<Named<'_>> {
        let file = self.file();
        let mut spans = file.references.iter().map(|named| (named, named.name.span(&file.source)));
        let (named, span) = spans.find(|(_, span)| span.contains(Span::at(self.offset)))?;
        let (name, target) = self.checked.server.index.resolve(named).unzip();
        Some(Named { span, kind: named.link.to, name, target })
    }

    /// The index of the file that is named here; away from any name, that of this file.
    pub fn subject(&self) -> Option<FileId> {
        match self.named() {
            Some(named) => named.target?.file(),
            // In a file that does not parse, the cursor may be on a name that we do not see.
            None if self.file().syntax_error().is_some() => None,
            None => is_known_by_name(self.file().place.kind).then_some(self.index),
        }
    }

    /// Every place that names the subject, or the built-in file that is named here.
    pub fn uses(&self) -> Vec<(&Arc<File>, Span)> {
        let (server, mut places) = (&self.checked.server, Vec::new());
        if let Some(index) = self.subject() {
            places.extend(server.uses_of(index).iter().map(|&at| (at.file, server.reference(at))));
        } else if let Some(Named { kind, name: Some(name), .. }) = self.named() {
            let all = server
                .each_file()
                .flat_map(|(index, file)| file.references.iter().map(move |named| (index, named)));
            let leads_there = |named: &Reference| {
                server.index.resolve(named).is_some_and(|(other, _)| other == name)
            };
            places.extend(all.filter(|(_, named)| named.link.to == kind && leads_there(named)));
        }
        let spans = places
            .into_iter()
            .map(|(index, named)| (index, named.name.span(&server.files[index].source)));
        // The copies that a YAML alias makes share one span.
        let distinct = std::collections::BTreeSet::from_iter(spans);
        distinct.into_iter().map(|(index, span)| (&server.files[index], span)).collect()
    }

    /// The field name under the cursor, such as the `chance` of `filename=a.yml:chance=0.5`.
    fn field(&self, shape: Shape, value: Span) -> Option<Topic> {
        let source = &self.file().source;
        let before = source.slice(Span::new(value.start(), self.offset));
        let start = value.start() + before.rfind([':', '\'', '"']).map_or(0, |at| at + 1);
        let (name, _) = source.slice(Span::new(start, value.end())).split_once('=')?;
        let (span, key) = (
            Span::new(start, start + name.len()),
            find_key(shape.fields(before.trim_start_matches(['\'', '"'])), name)?,
        );
        (self.offset <= span.end()).then_some(Topic { span, key: Some(key), file: None })
    }

    /// What a hover here describes.
    pub fn topic(&self) -> Option<Topic> {
        if let Some(Named { span, target, .. }) = self.named() {
            return Some(Topic { span, key: None, file: target });
        }
        let (file, itself) = (self.file(), Some(Target::File(self.index)));
        let outline = outline(&file.source, self.offset)?;
        let shape = Shape::at(file.place.kind.nested_keys(), &outline.path)?;
        match outline.slot {
            CursorSlot::Key(span) => {
                let key = find_key(
                    shape.keys(),
                    file.source.slice(span).trim().trim_matches(['\'', '"']),
                )?;
                let holds_loot = matches!(key.value, Type::List(Type::Loot));
                Some(Topic { span, key: Some(key), file: itself.filter(|_| holds_loot) })
            }
            CursorSlot::Value(span) if outline.path == [PathPart::Key("name")] => {
                Some(Topic { span, key: None, file: itself })
            }
            CursorSlot::Value(span) | CursorSlot::Open(span) => self.field(shape, span),
        }
    }
}
