//! Covers the places where SnakeYAML scans differently from libyaml.
//!
//! One pass follows the token boundaries without building any value. It notes what only SnakeYAML
//! refuses, and patches what only libyaml refuses (or panics on). Patching and scanning again
//! after each libyaml error would be simpler, but quadratic in a file full of colour codes.

mod scalars;

use rustc_hash::FxHashMap;

use super::shadow::BOM_STAND_IN;
use super::{Cause, Edit, Limit, Span, SyntaxError};

/// What the pass found.
#[derive(Default)]
pub(super) struct Survey {
    /// The first reason to refuse the file. libyaml may still find an earlier one.
    pub fault: Option<SyntaxError>,
    /// In order. Anchor names are replaced by numbers.
    pub patches: Vec<Edit>,
    /// Every anchor and tag in order, each with the offset of the token after it.
    pub properties: Vec<(Span, usize)>,
}

pub(super) fn is_forbidden(c: char) -> bool {
    (c.is_control() && !matches!(c, '\t' | '\n' | '\r' | '\u{85}'))
        || matches!(c, '\u{FFFE}' | '\u{FFFF}')
}

/// Whether a byte is neither a tab nor one that a line break can start with.
const fn is_within_line(byte: u8) -> bool {
    byte >= b' ' && byte != 0xC2 && byte != 0xE2
}

pub(super) fn first_forbidden_character(text: &str) -> Option<Span> {
    // Without a short cut the loop is vectorised, and nearly every file passes here.
    let suspect = |b: u8| (b < b' ' && b != b'\n' && b != b'\r') | matches!(b, 0x7F | 0xC2 | 0xEF);
    if !text.bytes().fold(false, |found, b| found | suspect(b)) {
        return None;
    }
    let (at, c) = text.char_indices().find(|&(_, c)| is_forbidden(c))?;
    Some(Span::new(at, at + c.len_utf8()))
}

/// Scans a file for what SnakeYAML refuses, and for what libyaml needs patched.
pub(super) fn prescan(text: &str) -> Survey {
    let mut scanner = Scanner::new(text);
    let fault = scanner.walk().err();
    let Scanner { tabs, mut prescan, .. } = scanner;
    prescan.fault = match (tabs.first().copied(), fault) {
        (Some(tab), fault) if fault.as_ref().is_none_or(|f| tab.start() <= f.stopped_at) => {
            Some(SyntaxError::new(Cause::Tabs(tabs), tab))
        }
        (_, fault) => fault,
    };
    prescan
}

/// The kinds of token after which SnakeYAML mishandles a comment.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    /// `---`, `[` or `{`.
    Opener,
    FirstDash,
    QuestionMark,
    Colon,
    Property {
        after_colon: bool,
    },
    Other,
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line_start: usize,
    /// The columns of the open block collections.
    indents: Vec<usize>,
    open_brackets: usize,
    /// Where a key would start if a colon followed on this line.
    key_column: Option<usize>,
    key_allowed: bool,
    previous: Token,
    tabs: Vec<Span>,
    anchor_numbers: FxHashMap<&'a str, usize>,
    prescan: Survey,
}

type ScanResult<T = ()> = Result<T, SyntaxError>;

impl Scanner<'_> {
    fn new(text: &str) -> Scanner<'_> {
        Scanner {
            text,
            at: 0,
            line_start: 0,
            indents: Vec::new(),
            open_brackets: 0,
            key_column: None,
            key_allowed: true,
            previous: Token::Other,
            tabs: Vec::new(),
            anchor_numbers: FxHashMap::default(),
            prescan: Survey::default(),
        }
    }

    fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    /// The length of the line break at the offset, or 0.
    fn break_length(&self, at: usize) -> usize {
        match self.text.as_bytes().get(at..).unwrap_or(&[]) {
            [b'\r', b'\n', ..] | [0xC2, 0x85, ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            [0xE2, 0x80, 0xA8 | 0xA9, ..] => 3,
            _ => 0,
        }
    }

    fn ends_line(&self, at: usize) -> bool {
        at >= self.text.len() || self.break_length(at) > 0
    }

    fn ends_word(&self, at: usize) -> bool {
        matches!(self.byte(at), b' ' | b'\t') || self.ends_line(at)
    }

    fn line_end(&self, mut at: usize) -> usize {
        while !self.ends_line(at) {
            at = self.skip_all(at + 1, is_within_line);
        }
        at
    }

    fn skip_all(&self, at: usize, wanted: impl Fn(u8) -> bool) -> usize {
        let rest = self.text.as_bytes().get(at..).unwrap_or(&[]);
        at + rest.iter().position(|&byte| !wanted(byte)).unwrap_or(rest.len())
    }

    fn skip_blanks(&self, at: usize) -> usize {
        self.skip_all(at, |b| b == b' ' || b == b'\t')
    }

    fn is_document_marker(&self, at: usize) -> bool {
        matches!(self.text.as_bytes().get(at..at + 3), Some(b"---" | b"..."))
            && self.ends_word(at + 3)
    }

    fn column(&self) -> usize {
        self.at - self.line_start
    }

    /// The column that text must reach to belong to the innermost block collection.
    fn content_column(&self) -> usize {
        self.indents.last().map_or(0, |indent| indent + 1)
    }

    fn patch(&mut self, start: usize, end: usize, text: impl Into<String>) {
        self.prescan.patches.push(Edit::replace(Span::new(start, end), text));
    }

    /// A fault in a value that wants quotes. The composer widens the span to the whole value.
    fn unquoted(&self, start: usize) -> SyntaxError {
        let cause = match self.byte(start) {
            b'&' => Cause::UnquotedAmpersand,
            first => Cause::ReservedStart(first.into()),
        };
        let end = self.line_end(start);
        let line = self.text.get(start..end).unwrap_or("");
        SyntaxError::new(cause, Span::new(start, start + super::diagnose::value_length(line)))
    }

    fn walk(&mut self) -> ScanResult {
        loop {
            let comment = self.skip_gap();
            if let (Token::Property { .. }, Some(last)) =
                (self.previous, self.prescan.properties.last_mut())
            {
                last.1 = self.at;
            }
            if let Some((span, inline)) = comment.filter(|&(_, inline)| self.comment_fails(inline))
            {
                let error = SyntaxError::new(Cause::MisplacedComment, span);
                return Err(if inline { error } else { error.stopped_at(span.start() - 1) });
            }
            if self.at >= self.text.len() {
                return Ok(());
            }
            if self.open_brackets == 0 {
                let column = self.column();
                while self.indents.pop_if(|indent| *indent > column).is_some() {}
            }
            self.previous = self.token()?;
            if self.open_brackets + self.indents.len() > Limit::SERVER_NESTING + 2 {
                return Err(SyntaxError::new(Cause::TooDeep, Span::at(self.at)));
            }
        }
    }

    /// Moves to the next token. Returns the first comment or blank line on the way,
    /// and whether it shares a line with the previous token.
    fn skip_gap(&mut self) -> Option<(Span, bool)> {
        let mut comment = None;
        let mut same_line = self.at > 0;
        loop {
            self.at = self.skip_all(self.at, |b| b == b' ');
            while self.byte(self.at) == b'\t' {
                self.tabs.push(Span::new(self.at, self.at + 1));
                self.at = self.skip_all(self.at + 1, |b| b == b' ');
            }
            if self.byte(self.at) == b'#' {
                let end = self.line_end(self.at);
                comment.get_or_insert((Span::new(self.at, end), same_line));
                self.at = end;
            } else if !same_line && self.at > 0 && self.break_length(self.at) > 0 {
                comment.get_or_insert((Span::at(self.at), false));
            }
            match self.break_length(self.at) {
                0 => return comment,
                length => self.at += length,
            }
            self.line_start = self.at;
            self.key_column = None;
            self.key_allowed |= self.open_brackets == 0;
            same_line = false;
        }
    }

    /// Whether a comment between the previous token and the next one fails the load.
    fn comment_fails(&self, inline: bool) -> bool {
        let next = self.byte(self.at);
        match self.previous {
            Token::Opener => inline,
            Token::QuestionMark => true,
            Token::Colon => self.open_brackets > 0,
            Token::Property { .. } if self.open_brackets > 0 => !b",]}".contains(&next),
            Token::Property { after_colon } => {
                let is_dash = next == b'-' && self.ends_word(self.at + 1);
                let reach = self.column() + usize::from(after_colon && is_dash);
                self.at < self.text.len() && reach >= self.content_column()
            }
            Token::FirstDash | Token::Other => false,
        }
    }

    fn open_block(&mut self, column: usize) -> bool {
        let opens = self.open_brackets == 0 && column >= self.content_column();
        if opens {
            self.indents.push(column);
        }
        opens
    }

    fn may_start_key(&mut self) {
        if self.key_allowed && self.open_brackets == 0 {
            self.key_column = Some(self.column());
        }
        self.key_allowed = false;
    }

    fn token(&mut self) -> ScanResult<Token> {
        let first = self.byte(self.at);
        let stands_alone = self.ends_word(self.at + 1);
        let in_brackets = self.open_brackets > 0;
        if self.column() == 0 && self.is_document_marker(self.at) {
            self.indents.clear();
            self.key_allowed = false;
            self.at += 3;
            return Ok(if first == b'-' { Token::Opener } else { Token::Other });
        }
        let token = match first {
            b'%' if self.column() == 0 => {
                self.at = self.line_end(self.at);
                return Ok(Token::Other);
            }
            b'[' | b'{' => {
                self.may_start_key();
                self.open_brackets += 1;
                Token::Opener
            }
            b']' | b'}' => {
                self.open_brackets = self.open_brackets.saturating_sub(1);
                Token::Other
            }
            b',' => Token::Other,
            b'-' if stands_alone => {
                // A list may stand at the column of its key, and then opens no block.
                let is_first = self.open_block(self.column()) || self.previous == Token::Colon;
                self.key_allowed = !in_brackets;
                if is_first { Token::FirstDash } else { Token::Other }
            }
            b'?' if stands_alone || in_brackets => {
                self.open_block(self.column());
                self.key_allowed = !in_brackets;
                Token::QuestionMark
            }
            b':' if stands_alone || in_brackets => {
                if !in_brackets {
                    let key_column = self.key_column.take();
                    self.open_block(key_column.unwrap_or(self.column()));
                    self.key_allowed = key_column.is_none();
                }
                Token::Colon
            }
            _ => return self.value(first),
        };
        self.at += 1;
        Ok(token)
    }

    fn value(&mut self, first: u8) -> ScanResult<Token> {
        self.may_start_key();
        let start = self.at;
        match first {
            b'*' => self.anchor_name()?,
            b'&' | b'!' => {
                if first == b'&' {
                    self.anchor_name()?
                } else {
                    self.tag()?
                }
                self.prescan.properties.push((Span::new(start, self.at), self.at));
                let after_colon =
                    matches!(self.previous, Token::Colon | Token::Property { after_colon: true });
                return Ok(Token::Property { after_colon });
            }
            b'`' if self.column() == 0 && self.text[start..].starts_with("```") => {
                let line = Span::new(start, self.line_end(start));
                return Err(SyntaxError::new(Cause::CodeFence, line));
            }
            b'|' | b'>' if self.open_brackets == 0 => self.block_scalar()?,
            b'|' | b'>' | b'%' | b'@' | b'`' => return Err(self.unquoted(start)),
            b'\'' | b'"' => self.quoted_scalar(first)?,
            _ => {
                if self.column() == 0 && self.text[start..].starts_with('\u{FEFF}') {
                    self.patch(start, start + '\u{FEFF}'.len_utf8(), BOM_STAND_IN);
                }
                self.plain_scalar()?;
            }
        }
        Ok(Token::Other)
    }

    /// Scans an anchor's or alias's name and patches it to a number: SnakeYAML allows nearly any
    /// character there, libyaml only letters and digits.
    fn anchor_name(&mut self) -> ScanResult {
        let start = self.at;
        let mut end = start + 1;
        while !self.ends_word(end) && !b":,[]{}/.*&".contains(&self.byte(end)) {
            end += 1;
        }
        if end == start + 1 || b"[{/.*&".contains(&self.byte(end)) {
            return Err(self.unquoted(start));
        }
        let unused_number = self.anchor_numbers.len();
        let number =
            *self.anchor_numbers.entry(&self.text[start + 1..end]).or_insert(unused_number);
        self.patch(start + 1, end, number.to_string());
        self.at = end;
        Ok(())
    }

    /// Scans a tag, and patches `,`, `[` and `]`: SnakeYAML allows them, and libyaml panics on the
    /// first.
    fn tag(&mut self) -> ScanResult {
        let start = self.at;
        let is_verbatim = self.byte(start + 1) == b'<';
        let in_uri = |b: u8| b.is_ascii_alphanumeric() || b"-_;/?:@&=+$,.!~*'()[]%".contains(&b);
        let mut end = self.skip_all(start + 1 + usize::from(is_verbatim), in_uri);
        end += usize::from(is_verbatim && self.byte(end) == b'>');
        if !self.ends_word(end) {
            return Err(self.unquoted(start));
        }
        let written = &self.text[start..end];
        if !is_verbatim && written.contains([',', '[', ']']) {
            self.patch(start, end, written.replace([',', '[', ']'], "_"));
        }
        self.at = end;
        Ok(())
    }
}
