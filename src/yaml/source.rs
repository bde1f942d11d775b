//! A file's bytes as the server decodes them, with line and column look-ups.

use std::fmt;
use std::sync::OnceLock;

use super::{Edit, Span, secrets};

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

/// The bytes of a file that is not UTF-8. The server puts U+FFFD for each invalid sequence.
#[derive(Clone)]
struct Undecodable {
    bytes: Vec<u8>,
    first_invalid: Span,
}

/// A line and a column in characters, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone)]
struct Secrets {
    /// In order.
    spans: Vec<Span>,
    revealed: Source,
}

/// The text of one file, without its byte order mark and with its secrets masked.
/// Only [`revealed`](Self::revealed) and [`bytes`](Self::bytes) give those away.
#[derive(Clone)]
pub struct Source {
    text: String,
    has_bom: bool,
    undecodable: Option<Box<Undecodable>>,
    secrets: Option<Box<Secrets>>,
    /// Built on demand, since most files have no finding.
    line_starts: OnceLock<Vec<u32>>,
}

impl fmt::Debug for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(out)
    }
}

impl Source {
    pub fn new(bytes: Vec<u8>) -> Source {
        let revealed = Source::decode(bytes);
        let spans = secrets::find(&revealed);
        if spans.is_empty() {
            return revealed;
        }
        Source {
            text: secrets::masked(&revealed, &spans),
            has_bom: revealed.has_bom,
            undecodable: revealed.undecodable.clone(),
            secrets: Some(Box::new(Secrets { spans, revealed })),
            line_starts: OnceLock::new(),
        }
    }

    fn decode(mut bytes: Vec<u8>) -> Source {
        let has_bom = bytes.starts_with(UTF8_BOM);
        if has_bom {
            bytes.drain(..UTF8_BOM.len());
        }
        let (text, undecodable) = match String::from_utf8(bytes) {
            Ok(text) => (text, None),
            Err(error) => {
                let at = error.utf8_error().valid_up_to();
                let first_invalid = Span::new(at, at + char::REPLACEMENT_CHARACTER.len_utf8());
                let bytes = error.into_bytes();
                let text = String::from_utf8_lossy(&bytes).into_owned();
                (text, Some(Box::new(Undecodable { bytes, first_invalid })))
            }
        };
        Source { text, has_bom, undecodable, secrets: None, line_starts: OnceLock::new() }
    }

    pub fn from_text(text: &str) -> Source {
        Source::new(text.as_bytes().to_vec())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The same file with its secrets. It is for verdicts and comparisons, and never for output.
    pub fn revealed(&self) -> &Source {
        self.secrets.as_ref().map_or(self, |secrets| &secrets.revealed)
    }

    pub fn has_secrets(&self) -> bool {
        self.secrets.is_some()
    }

    /// The masked parts of the text, in order.
    pub fn hidden(&self) -> &[Span] {
        self.secrets.as_ref().map_or(&[], |secrets| &secrets.spans)
    }

    /// Whether some of the span is masked.
    pub fn hides(&self, span: Span) -> bool {
        let passed = self.hidden().partition_point(|hidden| hidden.end() <= span.start());
        self.hidden().get(passed).is_some_and(|hidden| hidden.start() < span.end())
    }

    fn secret_texts(&self) -> impl Iterator<Item = &str> {
        self.hidden().iter().map(|&span| self.revealed().slice(span))
    }

    /// The whole file to show: masked, and with its byte order mark.
    pub fn masked_file(&self) -> String {
        format!("{}{}", if self.has_bom { "\u{FEFF}" } else { "" }, self.text)
    }

    pub fn has_byte_order_mark(&self) -> bool {
        self.has_bom
    }

    /// Where the first byte that is not UTF-8 stands.
    pub fn first_invalid(&self) -> Option<Span> {
        self.undecodable.as_ref().map(|undecodable| undecodable.first_invalid)
    }

    /// A zero byte or two is damage. More make the file something other than text to the server.
    pub fn is_full_of_zeros(&self) -> bool {
        memchr::memchr_iter(0, self.revealed().text.as_bytes()).nth(2).is_some()
    }

    /// Only such a file may be edited: in any other, we do not know what the author wrote.
    pub fn is_utf8_text(&self) -> bool {
        self.undecodable.is_none() && !self.is_full_of_zeros()
    }

    pub fn slice(&self, span: Span) -> &str {
        self.text.get(span.range()).unwrap_or("")
    }

    /// The bytes as they were read.
    pub fn bytes(&self) -> Vec<u8> {
        let text = self.revealed().text.as_bytes();
        let body = self.undecodable.as_ref().map_or(text, |raw| &raw.bytes);
        [self.byte_order_mark(), body].concat()
    }

    fn byte_order_mark(&self) -> &'static [u8] {
        if self.has_bom { UTF8_BOM } else { &[] }
    }

    /// The file after the edits, which must be sorted and must not overlap.
    /// `None` for a file that is not UTF-8 text, and for edits that would alter or expose a secret.
    pub fn edited(&self, edits: &[Edit]) -> Option<Source> {
        let text = &self.revealed().text;
        let mut result = self.is_utf8_text().then(|| self.byte_order_mark().to_vec())?;
        let mut copied = 0;
        for edit in edits {
            let start = edit.span.start().max(copied);
            result.extend_from_slice(text.get(copied..start)?.as_bytes());
            result.extend_from_slice(edit.text.as_bytes());
            copied = edit.span.end().max(start);
        }
        result.extend_from_slice(text.get(copied..)?.as_bytes());
        let edited = Source::new(result);
        edited.secret_texts().eq(self.secret_texts()).then_some(edited)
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
