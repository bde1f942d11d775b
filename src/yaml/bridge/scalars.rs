//! The bridge's walk through plain, quoted and block scalars.

use super::{ScanResult, Scanner, Token, is_within_line};
use crate::yaml::shadow::TAB_STAND_IN;
use crate::yaml::{Cause, Span, SyntaxError, diagnose};

/// By byte: it ends no unquoted word outside brackets. Most bytes of a file are tested for this.
static ORDINARY_IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], u8::MAX);
    while byte > b' ' {
        table[byte as usize] = is_within_line(byte) && byte != b':';
        byte -= 1;
    }
    table
};

impl Scanner<'_> {
    pub(super) fn plain_scalar(&mut self) -> ScanResult {
        loop {
            self.plain_word()?;
            // A tab is fine directly after unquoted text, and nowhere else between tokens.
            self.at = self.skip_blanks(self.at);
            let (mut next, mut line_start) = (self.at, self.line_start);
            while self.break_length(next) > 0 {
                line_start = next + self.break_length(next);
                next = self.skip_all(line_start, |b| b == b' ');
            }
            let on_new_line = line_start != self.line_start;
            let leaves_block = self.open_brackets == 0 && next - line_start < self.content_column();
            if self.ends_plain_word(next)
                || self.byte(next) == b'#'
                || (on_new_line && leaves_block)
                || (next == line_start && self.is_document_marker(next))
            {
                return Ok(());
            }
            if on_new_line {
                self.key_column = None;
            }
            (self.at, self.line_start) = (next, line_start);
        }
    }

    fn ends_plain_word(&self, at: usize) -> bool {
        let is_bracket = |at| self.open_brackets > 0 && b",[]{}".contains(&self.byte(at));
        self.ends_word(at)
            || is_bracket(at)
            || (self.byte(at) == b':' && (self.ends_word(at + 1) || is_bracket(at + 1)))
    }

    /// Also passes a single space between two such words.
    fn skip_ordinary_words(&self, mut at: usize) -> usize {
        let is_ordinary = |byte: u8| ORDINARY_IN_WORD[usize::from(byte)];
        loop {
            at = self.skip_all(at, is_ordinary);
            let next = self.byte(at + 1);
            if self.byte(at) != b' ' || !is_ordinary(next) || next == b'#' {
                return at;
            }
            at += 2;
        }
    }

    fn plain_word(&mut self) -> ScanResult {
        loop {
            if self.open_brackets > 0 && self.byte(self.at) == b'?' {
                let mark = Span::new(self.at, self.at + 1);
                return Err(SyntaxError::new(Cause::QuestionMarkInBrackets, mark));
            }
            self.at = match self.open_brackets {
                0 => self.skip_ordinary_words(self.at + 1),
                _ => self.skip_all(self.at + 1, |b| b.is_ascii_alphanumeric()),
            };
            if self.ends_plain_word(self.at) {
                break;
            }
        }
        if self.byte(self.at) == b':' && !self.ends_word(self.at + 1) {
            self.patch(self.at + 1, self.at + 1, " ");
        }
        Ok(())
    }

    pub(super) fn quoted_scalar(&mut self, quote: u8) -> ScanResult {
        let start = self.at;
        let opening_line = self.line_start;
        let unclosed = |scanner: &Self| {
            let line = Span::new(start, scanner.line_end(start));
            Err(SyntaxError::new(Cause::UnclosedQuote, line))
        };
        let mut swallows_structure = false;
        self.at += 1;
        loop {
            let byte = self.byte(self.at);
            if byte == quote {
                if quote == b'"' || self.byte(self.at + 1) != quote {
                    break;
                }
                self.at += 2;
            } else if byte == b'\\' && quote == b'"' {
                match self.escape() {
                    Err(_) if swallows_structure => return unclosed(self),
                    result => result?,
                }
            } else if self.ends_line(self.at) {
                self.at += self.break_length(self.at);
                if self.at >= self.text.len() || self.is_document_marker(self.at) {
                    return unclosed(self);
                }
                self.line_start = self.at;
                self.key_column = None;
                let line = &self.text[self.at..self.line_end(self.at)];
                swallows_structure |= diagnose::starts_entry(line);
            } else {
                let is_ordinary = |b: u8| is_within_line(b) && b != quote && b != b'\\';
                self.at = self.skip_all(self.at + 1, is_ordinary);
            }
        }
        let closing = Span::new(self.at, self.at + 1);
        self.at += 1;
        let next = self.skip_blanks(self.at);
        let may_follow = match self.byte(next) {
            b'#' => true,
            b':' => {
                self.open_brackets > 0 || (self.ends_word(next + 1) && self.key_column.is_some())
            }
            b',' | b']' | b'}' => self.open_brackets > 0,
            _ => self.ends_line(next),
        };
        if may_follow {
            return Ok(());
        }
        let reopens = self.text[self.line_start..closing.start()].trim().is_empty();
        if self.line_start != opening_line && (swallows_structure || reopens) {
            return unclosed(self);
        }
        let opening = Span::new(start, start + 1);
        Err(SyntaxError::new(Cause::EarlyQuote { opening }, closing).stopped_at(start))
    }

    fn hex(&self, at: usize, digits: usize) -> Option<u32> {
        let text = self.text.get(at..at + digits)?;
        u32::from_str_radix(text, 16).ok().filter(|_| !text.starts_with('+'))
    }

    /// SnakeYAML lacks two of libyaml's escapes, and joins surrogates, which libyaml refuses.
    fn escape(&mut self) -> ScanResult {
        let start = self.at;
        if self.ends_line(start + 1) {
            self.at += 1;
            return Ok(());
        }
        let digits = match self.byte(start + 1) {
            b'x' => 2,
            b'u' => 4,
            b'U' => 8,
            _ => 0,
        };
        let code = match digits {
            0 => b"0abtnvfre \"\\N_LP".contains(&self.byte(start + 1)).then_some(0),
            _ => self.hex(start + 2, digits).filter(|&code| code <= u32::from(char::MAX)),
        };
        let Some(code) = code else {
            let escape = Span::new(start, self.text.ceil_char_boundary(start + 2));
            return Err(SyntaxError::new(Cause::BadEscape, escape));
        };
        self.at += 2 + digits;
        if char::from_u32(code).is_none() {
            let low = self.text[self.at..].starts_with("\\u").then(|| self.hex(self.at + 2, 4));
            let units = [code as u16, low.flatten().unwrap_or(0) as u16];
            let joined = char::decode_utf16(units).next().and_then(Result::ok);
            self.at += if joined.is_some() { 6 } else { 0 };
            let character = u32::from(joined.unwrap_or(char::REPLACEMENT_CHARACTER));
            self.patch(start, self.at, format!("\\U{character:08X}"));
        }
        Ok(())
    }

    pub(super) fn block_scalar(&mut self) -> ScanResult {
        let start = self.at;
        let indicators_end = self.skip_all(start + 1, |b| b"+-123456789".contains(&b));
        let header_end = self.skip_blanks(indicators_end);
        let has_comment = self.byte(header_end) == b'#' && header_end > indicators_end;
        if !has_comment && !self.ends_line(header_end) {
            return Err(self.unquoted(start));
        }
        let tabs = (indicators_end..header_end).filter(|&at| self.text.as_bytes()[at] == b'\t');
        self.tabs.extend(tabs.map(|at| Span::new(at, at + 1)));
        self.at = self.line_end(header_end);
        if has_comment && matches!(self.previous, Token::FirstDash | Token::Property { .. }) {
            return Err(SyntaxError::new(Cause::MisplacedComment, Span::new(header_end, self.at)));
        }
        let least = self.content_column().max(1);
        let explicit = self.text[start..indicators_end].chars().find_map(|c| c.to_digit(10));
        let mut indent = explicit.map(|step| least - 1 + step as usize);
        let mut widest_blank = 0;
        while self.at < self.text.len() {
            let line_start = self.at + self.break_length(self.at);
            let content = self.skip_all(line_start, |b| b == b' ');
            let column = content - line_start;
            widest_blank = widest_blank.max(column);
            if !self.ends_line(content) {
                let is_first = indent.is_none();
                if column < *indent.get_or_insert(widest_blank.max(least)) {
                    break;
                }
                if is_first && self.byte(content) == b'\t' {
                    self.patch(content, content + 1, TAB_STAND_IN);
                }
            }
            self.at = self.line_end(content);
        }
        Ok(())
    }
}
