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

/// A file that is open in the editor, with its unsaved text.
pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub source: Source,
    /// Whether it starts with a byte order mark. A `Source` leaves that out, but the editor counts
    /// it.
    has_bom: bool,
}

/// A text, with the editor's way of counting in it.
#[derive(Clone, Copy)]
pub struct EditorText<'a> {
    source: &'a Source,
    has_bom: bool,
}

impl Document {
    pub fn new(uri: Uri, version: i32, text: String) -> Document {
        Document {
            uri,
            version,
            has_bom: text.starts_with(BYTE_ORDER_MARK),
            source: Source::new(text.into_bytes()),
        }
    }

    pub fn text(&self) -> EditorText<'_> {
        EditorText { source: &self.source, has_bom: self.has_bom }
    }

    /// The document after one change. We ask for whole texts, but some editors send ranges all the
    /// same.
    pub fn changed(&self, version: i32, change: TextDocumentContentChangeEvent) -> Document {
        let Some(range) = change.range else {
            return Document::new(self.uri.clone(), version, change.text);
        };
        let mut text = self.source.revealed().text().to_owned();
        text.replace_range(self.text().span(range).range(), &change.text);
        Document { has_bom: self.has_bom, ..Document::new(self.uri.clone(), version, text) }
    }
}

impl EditorText<'_> {
    pub fn position(self, offset: usize) -> Position {
        let offset = self.source.text().floor_char_boundary(offset);
        let line = self.source.line_number(offset) - 1;
        let units = self.source.before(offset).encode_utf16().count();
        Position::new(line as u32, (units + usize::from(self.has_bom && line == 0)) as u32)
    }

    /// The byte offset of a position. One past the end of its line or of the text means that end.
    pub fn offset(self, position: Position) -> usize {
        let line = self.source.line((position.line as usize).saturating_add(1));
        let mut units = usize::from(self.has_bom && position.line == 0);
        for (at, character) in self.source.slice(line).char_indices() {
            units += character.len_utf16();
            if units > position.character as usize {
                return line.start() + at;
            }
        }
        line.end()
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

/// The open documents by absolute path. A copy is cheap, so each change hands one to the loading
/// thread.
#[derive(Clone, Default)]
pub struct Documents(pub BTreeMap<PathBuf, Arc<Document>>);

impl Documents {
    pub fn get(&self, path: &Path) -> Option<&Document> {
        self.0.get(path).map(Arc::as_ref)
    }

    /// The files below, with the open documents in place of their saved texts.
    pub fn over<'a>(&self, below: &'a dyn Files) -> Overlay<'a> {
        let mut overlay = Overlay::new(below);
        for (path, document) in &self.0 {
            overlay.add(path, document.source.bytes());
        }
        overlay
    }

    /// A file's address, as the editor spells it if it has the file open.
    pub fn uri(&self, path: &Path) -> Option<Uri> {
        self.get(path).map(|document| document.uri.clone()).or_else(|| uri::from_path(path))
    }

    pub fn text<'a>(&self, path: &Path, source: &'a Source) -> EditorText<'a> {
        EditorText { source, has_bom: self.get(path).is_some_and(|document| document.has_bom) }
    }

    pub fn text_of<'a>(&self, file: &'a File) -> EditorText<'a> {
        self.text(&file.place.path, &file.source)
    }

    pub fn location(&self, file: &File, span: Span) -> Option<Location> {
        Some(Location::new(self.uri(&file.place.path)?, self.text_of(file).range(span)))
    }
}
