//! What any file can lose although it parses.

use super::fact::Fact;
use super::reader::Reader;
use crate::yaml::{Document, Node, Source, Span, Style, Value, is_text_after_hash, starts_entry};

/// The server wraps text once a line is this long, and a wrapped line may start with a dash.
const WRAPPED_FROM: usize = 78;

pub(super) fn note_encoding(reader: &mut Reader<'_>) {
    if let Some(first) = reader.source.first_invalid().filter(|_| !reader.source.is_full_of_zeros())
    {
        reader.note(Fact::InvalidUtf8(first));
    }
}

pub(super) fn note_losses(reader: &mut Reader<'_>, document: &Document) {
    for overridden in &document.overridden {
        if overridden.is_duplicate || overridden.loses_value {
            reader.note(Fact::Overridden(overridden.clone()));
        }
    }
    for &anchor in &document.unused_anchors {
        reader.note(Fact::UnusedAnchor(anchor));
    }
    let mut furthest = 0;
    for entry in &document.root.entries {
        entry.node.walk(&mut |node| {
            // A copy made by an alias lies behind us, and was looked at there.
            if node.as_str().is_some() && node.span.start() >= furthest {
                furthest = node.span.end();
                if let Some(line) = swallowed_line(reader.source, node) {
                    reader.note(Fact::SwallowedLines { value: node.scalar(), line });
                }
            }
        });
    }
}

/// The first line of a text that was meant as an entry of its own.
fn swallowed_line(source: &Source, node: &Node) -> Option<Span> {
    memchr::memchr2(b'\n', b'\r', source.slice(node.span).as_bytes())?;
    let indentation = |line: Span| source.trimmed(line).start() - line.start();
    let first = source.line_number(node.span.start());
    let is_swallowed = |&number: &usize| {
        let (line, previous) = (source.line(number), source.line(number - 1));
        match node.style {
            Style::Plain => {
                source.slice(line).trim_start().starts_with("- ") && previous.len() < WRAPPED_FROM
            }
            Style::SingleQuoted | Style::DoubleQuoted => {
                starts_entry(source.slice(line))
                    && indentation(line) <= indentation(source.line(first))
            }
            _ => false,
        }
    };
    let number = (first + 1..=source.line_number(node.span.end())).find(is_swallowed)?;
    Some(source.trimmed(source.line(number)))
}

impl Reader<'_> {
    /// Notes how text that players see differs from what was typed.
    pub fn check_text(&mut self, node: &Node) {
        super::colours::check(self, node);
        if node.style == Style::Plain {
            self.check_for_comment(node.span);
        }
        match &node.value {
            Value::Null => {}
            Value::Text(text) => {
                let is_curly = text.starts_with(['‘', '“', '„']) && text.ends_with(['’', '”', '“']);
                if is_curly && node.style == Style::Plain && text.chars().count() > 1 {
                    self.note(Fact::CurlyQuotes(node.scalar()));
                }
            }
            _ if node.to_text() != self.source.slice(node.span) => {
                self.note(Fact::TextConverted(node.scalar()));
            }
            _ => {}
        }
    }

    /// Notes a comment that was meant as text: it stands for the whole value, or starts like the
    /// number in `Bow #2` or like a colour. People leave a space after the `#` of a real comment,
    /// or else begin it with a word.
    pub fn check_for_comment(&mut self, value: Span) {
        let rest = self.source.text().get(value.end()..).unwrap_or("");
        let Some(comment) = rest.trim_start_matches(' ').strip_prefix('#') else { return };
        let is_text = match value.is_empty() {
            true => comment.starts_with(|c: char| !c.is_whitespace() && c != '#'),
            false => is_text_after_hash(comment),
        };
        if is_text {
            let start = self.source.text().len() - comment.len() - 1;
            let comment = self.source.trimmed(Span::new(start, self.source.line_at(start).end()));
            self.note(Fact::CutByComment { value, comment });
        }
    }
}
