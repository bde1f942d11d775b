//! Reads the plainest files line by line, which is several times as fast as libyaml.
//!
//! It knows keys with a value, a list or a section of values, each on one line. It never judges:
//! at anything else it gives up, and the full parser reads the file. Tests hold the two equal.

use std::iter::Peekable;

use super::{Document, Entry, Map, Node, Span, Style, Value, resolve};

/// Far below every limit, so that none needs checking here.
const LONGEST_FILE: usize = 64 << 10;
const MOST_KEYS: usize = 64;
const LONGEST_KEY: usize = 128;

/// A line without its indentation and line end.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    start: usize,
    indent: usize,
}

pub(super) fn read(text: &str) -> Option<Document> {
    if text.len() > LONGEST_FILE || has_odd_spacing(text) {
        return None;
    }
    let root = section(&mut lines(text).peekable(), 0)?;
    (!root.entries.is_empty()).then(|| Document { root, ..Document::default() })
}

/// Tabs, and line ends other than those of Unix and Windows.
fn has_odd_spacing(text: &str) -> bool {
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'\t', b'\r', bytes).any(|at| !bytes[at..].starts_with(b"\r\n"))
        || (!text.is_ascii() && text.contains(['\u{85}', '\u{2028}', '\u{2029}', '\u{FEFF}']))
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut next = 0;
    memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).filter_map(move |end| {
        let start = std::mem::replace(&mut next, end + 1);
        let line = text.get(start..end)?;
        let line = line.strip_suffix('\r').unwrap_or(line);
        let indent = line.bytes().take_while(|&byte| byte == b' ').count();
        let has_content = !line.is_empty() && !line.starts_with('#');
        has_content.then(|| Line { text: &line[indent..], start: start + indent, indent })
    })
}

/// The keys at this indentation. Only those of the top level may hold a list or a section.
fn section<'a>(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>, indent: usize) -> Option<Map> {
    let mut entries: Vec<Entry> = Vec::with_capacity(if indent == 0 { 16 } else { 2 });
    while let Some(line) = lines.next_if(|line| indent == 0 || line.indent > 0) {
        let length = line.text.bytes().position(|b| !b.is_ascii_alphanumeric() && b != b'_')?;
        let (key, rest) = line.text.split_at(length);
        let is_usual = line.indent == indent
            && (1..=LONGEST_KEY).contains(&length)
            && entries.len() < MOST_KEYS
            && resolve::implicit(key).ok()?.is_none()
            && entries.iter().all(|entry| entry.key != key);
        let node = match rest {
            _ if !is_usual => return None,
            ":" if indent == 0 => block(lines)?,
            _ => value(rest.strip_prefix(": ")?, line.start + length + 2)?,
        };
        let key_span = Span::new(line.start, line.start + length);
        entries.push(Entry { key: key.to_owned(), key_span, node });
    }
    Some(Map { entries })
}

/// The list or section below a key.
fn block<'a>(lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> Option<Node> {
    let first = *lines.peek()?;
    let (end, value) = if first.text.starts_with("- ") {
        let mut list = Vec::new();
        while let Some(line) =
            lines.next_if(|line| line.indent == first.indent && line.text.starts_with("- "))
        {
            list.push(value(&line.text[2..], line.start + 2)?);
        }
        (list.last()?.span.end(), Value::List(list))
    } else {
        let map = section(lines, Some(first.indent).filter(|&indent| indent > 0)?)?;
        (map.entries.last()?.node.span.end(), Value::Map(map))
    };
    Some(Node { value, span: Span::new(first.start, end), style: Style::Block })
}

/// A value that fills the rest of its line.
fn value(text: &str, start: usize) -> Option<Node> {
    let inside = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
    let (value, style) = match text.chars().next()? {
        '[' if text == "[]" => (Value::List(Vec::new()), Style::Brackets),
        '\'' => (Value::Text(without_doubled_quotes(inside('\'')?)?), Style::SingleQuoted),
        '"' => {
            let inside = inside('"').filter(|inside| !inside.contains(['"', '\\']))?;
            (Value::Text(inside.to_owned()), Style::DoubleQuoted)
        }
        first if first.is_alphanumeric() && is_all_plain_text(text) => {
            let typed = resolve::implicit(text).ok()?;
            (typed.unwrap_or_else(|| Value::Text(text.to_owned())), Style::Plain)
        }
        _ => return None,
    };
    Some(Node { value, span: Span::new(start, start + text.len()), style })
}

fn is_all_plain_text(text: &str) -> bool {
    !text.ends_with([' ', ':'])
        && !text.as_bytes().windows(2).any(|pair| matches!(pair, b": " | b" #"))
}

fn without_doubled_quotes(inside: &str) -> Option<String> {
    if !inside.contains('\'') {
        return Some(inside.to_owned());
    }
    inside.split("''").all(|part| !part.contains('\'')).then(|| inside.replace("''", "'"))
}
