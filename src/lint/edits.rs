//! Edits to the layout of a file, which keep its comments and line ends.

use crate::yaml::{Edit, Source, Span, value_length, value_start};

/// The spaces at the start of the line at the offset.
pub fn indentation(source: &Source, offset: usize) -> &str {
    let line = source.slice(source.line_at(offset));
    &line[..line.len() - line.trim_start_matches(' ').len()]
}

/// Removes a pair or a list entry, with its line or its comma. A comment beside it stays.
pub fn remove(source: &Source, span: Span) -> Edit {
    let (before, after) = (source.before(span.start()), source.after(span.end()));
    let rest = after.trim_start();
    if let Some(following) = rest.strip_prefix(',') {
        return Edit::delete(Span::new(
            span.start(),
            span.end() + after.len() - following.trim_start().len(),
        ));
    }
    if !matches!(before.trim(), "" | "-") || rest.starts_with([']', '}']) {
        let kept = before.trim_end().strip_suffix(',').unwrap_or(before);
        return Edit::delete(Span::new(span.start() - (before.len() - kept.len()), span.end()));
    }
    let line = source.trimmed(source.line_at(span.start()));
    if !rest.is_empty() {
        return Edit::delete(Span::new(line.start(), span.end() + after.len() - rest.len()));
    }
    let full_line = |offset| source.full_line(source.line_number(offset));
    Edit::delete(full_line(span.start()).to(full_line(span.end())))
}

/// Adds lines below the line at the offset.
pub fn add_lines_below(source: &Source, offset: usize, indent: &str, lines: &[String]) -> Edit {
    let text: String =
        lines.iter().map(|line| format!("{}{indent}{line}", source.newline())).collect();
    Edit::insert(source.line_at(offset).end(), text)
}

/// Puts a value that stands beside its key on lines of its own, each with a prefix.
pub fn move_below_key(source: &Source, key: Span, value: Span, lines: &[String]) -> Vec<Edit> {
    let colon_end = value.start()
        - (source.before(value.start()).len() - source.before(value.start()).trim_end().len());
    let beside = Span::new(colon_end, value.end());
    // A dash before the key counts as indentation.
    let column = " ".repeat(source.before(key.start()).chars().count());
    let below = add_lines_below(source, value.end(), &column, lines);
    if colon_end <= key.end() || source.before(value.start()).trim().is_empty() {
        return Vec::new();
    }
    vec![Edit::delete(beside), below]
}

/// Whether the offset lies inside brackets that open on its line.
pub fn is_in_brackets(source: &Source, offset: usize) -> bool {
    let start = value_start(source, offset);
    start < offset && source.after(start).starts_with(['[', '{'])
}

/// What the author meant as one text that starts at the offset and has no quotes.
pub fn unquoted_text(source: &Source, start: usize) -> Span {
    let mut rest = source.after(start);
    if is_in_brackets(source, start) {
        rest = rest.split([',', ']', '}']).next().unwrap_or(rest);
    }
    Span::new(start, start + value_length(rest))
}
