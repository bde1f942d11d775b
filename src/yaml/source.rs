//! A file's bytes as the server decodes them, with line and column look-ups.

use std::sync::OnceLock;

use super::{Edit, Span};

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

/// How the bytes on disk relate to the text.
#[derive(Clone, Debug)]
pub enum Encoding {
    Utf8,
    /// The server puts U+FFFD for each invalid sequence; `first` is the first of them.
    Invalid {
        bytes: Box<[u8]>,
        first: Span,
    },
    /// The server refuses these files. The text is decoded all the same, to show and to convert.
    Utf16 {
        bytes: Box<[u8]>,
        lossless: bool,
    },
}

/// A line and a column in characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// The text of one file, without its byte order mark.
#[derive(Clone, Debug)]
pub struct Source {
    text: String,
    has_bom: bool,
    encoding: Encoding,
    /// Built on demand, since most files have no finding.
    line_starts: OnceLock<Vec<u32>>,
}

impl Source {
    pub fn new(mut bytes: Vec<u8>) -> Source {
        let has_bom = bytes.starts_with(UTF8_BOM);
        if has_bom {
            bytes.drain(..UTF8_BOM.len());
        }
        let (text, encoding) = match utf16_flavour(&bytes).filter(|_| !has_bom) {
            Some(flavour) => {
                let (text, lossy) = flavour.decode_with_bom_removal(&bytes);
                (text.into_owned(), Encoding::Utf16 { bytes: bytes.into(), lossless: !lossy })
            }
            None => match String::from_utf8(bytes) {
                Ok(text) => (text, Encoding::Utf8),
                Err(error) => {
                    let at = error.utf8_error().valid_up_to();
                    let first = Span::new(at, at + char::REPLACEMENT_CHARACTER.len_utf8());
                    let bytes = error.into_bytes();
                    let text = String::from_utf8_lossy(&bytes).into_owned();
                    (text, Encoding::Invalid { bytes: bytes.into(), first })
                }
            },
        };
        Source { text, has_bom, encoding, line_starts: OnceLock::new() }
    }

    pub fn from_text(text: &str) -> Source {
        Source::new(text.as_bytes().to_vec())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn encoding(&self) -> &Encoding {
        &self.encoding
    }

    pub fn slice(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or("")
    }

    /// The bytes as they were read.
    pub fn bytes(&self) -> Vec<u8> {
        self.edited(&[])
    }

    /// The file's bytes after the edits, which must be sorted and must not overlap.
    /// Every other byte is kept, invalid ones included. A UTF-16 file takes no edits.
    pub fn edited(&self, edits: &[Edit]) -> Vec<u8> {
        let original: &[u8] = match &self.encoding {
            Encoding::Utf8 => self.text.as_bytes(),
            Encoding::Invalid { bytes, .. } => bytes,
            Encoding::Utf16 { bytes, .. } => return bytes.to_vec(),
        };
        // After each invalid sequence: the offset in the text, and the same place on disk.
        let mut anchors = vec![(0, 0)];
        let (mut in_text, mut on_disk) = (0, 0);
        for chunk in original.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()) {
            in_text += chunk.valid().len() + char::REPLACEMENT_CHARACTER.len_utf8();
            on_disk += chunk.valid().len() + chunk.invalid().len();
            anchors.push((in_text, on_disk));
        }
        let to_disk = |offset: usize| {
            let (in_text, on_disk) = anchors[anchors.partition_point(|&(at, _)| at <= offset) - 1];
            (on_disk + offset - in_text).min(original.len())
        };
        let mut result = if self.has_bom { UTF8_BOM.to_vec() } else { Vec::new() };
        let mut copied = 0;
        for edit in edits {
            let start = to_disk(edit.span.start()).max(copied);
            result.extend_from_slice(&original[copied..start]);
            result.extend_from_slice(edit.text.as_bytes());
            copied = to_disk(edit.span.end()).max(start);
        }
        result.extend_from_slice(&original[copied..]);
        result
    }

    /// The line end that this file uses, for new lines.
    pub fn newline(&self) -> &'static str {
        let bytes = self.text.as_bytes();
        match memchr::memchr2(b'\r', b'\n', bytes).map(|at| &bytes[at..]) {
            Some([b'\r', b'\n', ..]) => "\r\n",
            Some([b'\r', ..]) => "\r",
            _ => "\n",
        }
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends = memchr::memchr2_iter(b'\r', b'\n', bytes)
                .filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n'));
            std::iter::once(0).chain(ends.map(|at| at as u32 + 1)).collect()
        })
    }

    pub fn line_count(&self) -> usize {
        self.line_starts().len()
    }

    /// The number, from 1, of the line that holds the offset.
    pub fn line_number(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start as usize <= offset)
    }

    /// A line by its number, with its line end.
    pub fn full_line(&self, number: usize) -> Span {
        let start_of = |index: usize| {
            self.line_starts().get(index).map_or(self.text.len(), |&start| start as usize)
        };
        Span::new(start_of(number.saturating_sub(1)), start_of(number))
    }

    /// A line by its number, without its line end.
    pub fn line(&self, number: usize) -> Span {
        let full = self.full_line(number);
        let length = self.slice(full).trim_end_matches(['\r', '\n']).len();
        Span::new(full.start(), full.start() + length)
    }

    pub fn line_at(&self, offset: usize) -> Span {
        self.line(self.line_number(offset))
    }

    /// The text between the start of the line and the offset.
    pub fn before(&self, offset: usize) -> &str {
        self.slice(Span::new(self.line_at(offset).start(), offset))
    }

    /// The text between the offset and the end of its line.
    pub fn after(&self, offset: usize) -> &str {
        self.slice(Span::new(offset, self.line_at(offset).end()))
    }

    pub fn position(&self, offset: usize) -> Position {
        Position { line: self.line_number(offset), column: self.before(offset).chars().count() + 1 }
    }

    /// The span of the character at the offset; empty at the end of a line.
    pub fn character_at(&self, offset: usize) -> Span {
        let offset = self.text.floor_char_boundary(offset);
        let next = self.text[offset..].chars().next().filter(|c| !matches!(c, '\r' | '\n'));
        Span::new(offset, offset + next.map_or(0, char::len_utf8))
    }

    /// The span without the spaces and tabs at its ends.
    pub fn trimmed(&self, span: Span) -> Span {
        let text = self.slice(span);
        let start = span.end() - text.trim_start_matches([' ', '\t']).len();
        Span::new(start, span.start() + text.trim_end_matches([' ', '\t']).len())
    }
}

/// UTF-16 shows by its byte order mark, or by the zero half of its first ASCII characters.
fn utf16_flavour(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(encoding_rs::UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(encoding_rs::UTF_16BE),
        _ => None,
    }
}
