//! The open documents, and places in a text as the protocol counts them: in UTF-16 units.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::{Location, Position, Range, TextDocumentContentChangeEvent, TextEdit, Uri};

use super::uri;
use crate::files::{Files, Overlay};
use crate::server::File;
use crate::yaml::{Edit, Source, Span};

const BYTE_ORDER_MARK: char = '\u{FEFF}';

pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub source: Source,
    /// A `Source` leaves it out, but an editor that sends it counts it.
    has_mark: bool,
}

/// A text, with the editor's way of counting in it.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    source: &'a Source,
    has_mark: bool,
}

impl Document {
    pub fn new(uri: Uri, version: i32, text: String) -> Document {
        Document {
            uri,
            version,
            has_mark: text.starts_with(BYTE_ORDER_MARK),
            source: Source::new(text.into_bytes()),
        }
    }

    pub fn text(&self) -> Text<'_> {
        Text { source: &self.source, has_mark: self.has_mark }
    }

    /// We ask for whole texts, but some editors send ranges all the same.
    pub fn changed(&self, version: i32, change: TextDocumentContentChangeEvent) -> Document {
        let Some(range) = change.range else {
            return Document::new(self.uri.clone(), version, change.text);
        };
        let mut text = self.source.revealed().text().to_owned();
        text.replace_range(self.text().span(range).range(), &change.text);
        Document { has_mark: self.has_mark, ..Document::new(self.uri.clone(), version, text) }
    }
}

impl Text<'_> {
    pub fn position(self, offset: usize) -> Position {
        let offset = self.source.text().floor_char_boundary(offset);
        let line = self.source.line_number(offset) - 1;
        let units = self.source.before(offset).encode_utf16().count();
        Position::new(line as u32, (units + usize::from(self.has_mark && line == 0)) as u32)
    }

    /// A place past the end of its line or of the text means that end.
    pub fn offset(self, position: Position) -> usize {
        let line = self.source.line((position.line as usize).saturating_add(1));
        let mut units = usize::from(self.has_mark && position.line == 0);
        let is_reached = |(_, character): &(usize, char)| {
            units += character.len_utf16();
            units > position.character as usize
        };
        self.source
            .slice(line)
            .char_indices()
            .find(is_reached)
            .map_or(line.end(), |(at, _)| line.start() + at)
    }

    pub fn range(self, span: Span) -> Range {
        Range::new(self.position(span.start()), self.position(span.end()))
    }

    pub fn span(self, range: Range) -> Span {
        Span::new(self.offset(range.start), self.offset(range.end))
    }

    pub fn edit(self, edit: &Edit) -> TextEdit {
        TextEdit::new(self.range(edit.span), edit.text.clone())
    }
}

/// By absolute path. A copy is cheap, so each change hands one to the loading thread.
#[derive(Clone, Default)]
pub struct Documents(pub BTreeMap<PathBuf, Arc<Document>>);

impl Documents {
    pub fn get(&self, path: &Path) -> Option<&Document> {
        self.0.get(path).map(Arc::as_ref)
    }

    pub fn over<'a>(&self, below: &'a dyn Files) -> Overlay<'a> {
        let mut overlay = Overlay::new(below);
        for (path, document) in &self.0 {
            overlay.add(path, document.source.bytes());
        }
        overlay
    }

    /// As the editor spells it, if it has the file open.
    pub fn uri(&self, path: &Path) -> Option<Uri> {
        self.get(path).map(|document| document.uri.clone()).or_else(|| uri::from_path(path))
    }

    pub fn text<'a>(&self, path: &Path, source: &'a Source) -> Text<'a> {
        Text { source, has_mark: self.get(path).is_some_and(|document| document.has_mark) }
    }

    pub fn text_of<'a>(&self, file: &'a File) -> Text<'a> {
        self.text(&file.place.path, &file.source)
    }

    pub fn location(&self, file: &File, span: Span) -> Option<Location> {
        Some(Location::new(self.uri(&file.place.path)?, self.text_of(file).range(span)))
    }
}
