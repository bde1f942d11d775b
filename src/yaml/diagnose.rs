//! Works back from the place where libyaml stopped to the mistake that made it stop.

use super::{Cause, Source, Span, SyntaxError};

/// The length of an ordinary key at the start of the text.
fn key_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() && !"_-.".contains(c)).unwrap_or(text.len())
}

/// The text after `key:` and a space, if the text starts that way.
fn after_key(text: &str) -> Option<&str> {
    let length = key_length(text);
    let rest = text[length..].strip_prefix(':').filter(|_| length > 0)?;
    (rest.is_empty() || rest.starts_with([' ', '\t'])).then_some(rest)
}

/// Whether a line looks like a key, a list entry or a comment, rather than like wrapped text.
pub fn starts_entry(line: &str) -> bool {
    let content = line.trim_start();
    content.starts_with("- ") || content.starts_with("# ") || after_key(content).is_some()
}

/// Whether what directly follows a `#` is more likely text than a comment: a number, as in
/// `Scroll #2`, or the six digits of a colour.
pub fn is_text_after_hash(rest: &str) -> bool {
    let is_colour =
        rest.as_bytes().get(..6).is_some_and(|six| six.iter().all(u8::is_ascii_hexdigit));
    is_colour || rest.starts_with(|c: char| c.is_ascii_digit())
}

/// The length of a value that runs to the end of its line, less any comment.
pub fn value_length(rest_of_line: &str) -> usize {
    // Before a closing quote, only a `#` that stands by itself is taken for a comment.
    let may_be_quoted = rest_of_line.trim_end().ends_with(['\'', '"']);
    let starts_comment = |rest: &str| {
        rest.starts_with(' ') || !(rest.is_empty() || may_be_quoted || is_text_after_hash(rest))
    };
    let mut hashes = rest_of_line.match_indices(" #").map(|(at, _)| at);
    let end = hashes.find(|at| starts_comment(&rest_of_line[at + 2..]));
    rest_of_line[..end.unwrap_or(rest_of_line.len())].trim_end_matches([' ', '\t']).len()
}

/// The length of the Markdown code fence that the text starts with, or 0.
/// A word after the backticks belongs to it only if it names the language.
pub fn fence_length(text: &str) -> usize {
    let Some(rest) = text.strip_prefix("```") else { return 0 };
    let rest = rest.trim_start_matches(['`', ' ']);
    let word = rest.split_whitespace().next().filter(|word| rest.starts_with(word)).unwrap_or("");
    let is_language =
        ["yaml", "yml", "text", "txt"].iter().any(|name| word.eq_ignore_ascii_case(name));
    text.len() - if is_language { rest[word.len()..].trim_start_matches(' ') } else { rest }.len()
}

/// The line at the offset from after its indentation and dashes.
fn after_dashes(source: &Source, offset: usize) -> &str {
    let mut rest = source.slice(source.line_at(offset)).trim_start_matches([' ', '\t']);
    while let Some(after_dash) = rest.strip_prefix("- ") {
        rest = after_dash.trim_start_matches(' ');
    }
    rest
}

/// The line at the offset without its indentation, dashes and comment.
fn content_of_line(source: &Source, offset: usize) -> Span {
    let rest = after_dashes(source, offset);
    let start = source.line_at(offset).end() - rest.len();
    Span::new(start, start + value_length(rest))
}

/// Where the value on the line at the offset starts, in time that does not grow with that value.
pub fn value_start(source: &Source, offset: usize) -> usize {
    let content = after_dashes(source, offset);
    let value = after_key(content).unwrap_or(content).trim_start_matches([' ', '\t']);
    source.line_at(offset).end() - value.len()
}

/// What the author meant as the value on the line at the offset.
pub fn value_on_line(source: &Source, offset: usize) -> Span {
    let content = content_of_line(source, offset);
    match after_key(source.slice(content)) {
        Some(rest) => source.trimmed(Span::new(content.end() - rest.len(), content.end())),
        None => content,
    }
}

/// The error for a value whose first character YAML reserves, if this line has one.
pub(super) fn reserved_start(source: &Source, offset: usize) -> Option<SyntaxError> {
    let value = value_on_line(source, offset);
    let cause = match source.slice(value).chars().next()? {
        '&' => Cause::UnquotedAmpersand,
        first if "*!|>%@`[]{},?:-".contains(first) => Cause::ReservedStart(first),
        _ => return None,
    };
    Some(SyntaxError::new(cause, value))
}

/// A character that looks like a space, or like nothing, but is text to YAML.
pub fn is_false_space(c: char) -> bool {
    (c.is_whitespace() && !c.is_ascii()) || matches!(c, '\u{200B}' | '\u{FEFF}')
}

/// The mistake in a line that was meant as a key or a list entry but is read as text.
pub(super) fn malformed_entry(source: &Source, offset: usize) -> Option<SyntaxError> {
    let line = source.trimmed(source.line_at(offset));
    let text = source.slice(line);
    let mark = match text.strip_prefix('-') {
        Some(rest) => Some(0).filter(|_| !rest.starts_with(['-', ' '])),
        None => Some(key_length(text)).filter(|&at| at > 0 && text[at..].starts_with(':')),
    };
    let after_mark = mark.map_or(0, |at| at + 1);
    let error = match text[after_mark..].chars().next()? {
        next if is_false_space(next) => {
            SyntaxError::new(Cause::FalseSpace, source.character_at(line.start() + after_mark))
        }
        ' ' | '\t' => return None,
        _ => SyntaxError::new(Cause::MissingSpace, source.character_at(line.start() + mark?)),
    };
    Some(error)
}

fn not_an_entry(source: &Source, offset: usize) -> SyntaxError {
    malformed_entry(source, offset).unwrap_or_else(|| {
        SyntaxError::new(Cause::MissingColon, source.trimmed(source.line_at(offset)))
    })
}

/// The start of the nearest earlier line that is neither blank nor a comment.
fn previous_content(source: &Source, offset: usize) -> Option<Span> {
    (1..source.line_number(offset))
        .rev()
        .map(|number| source.trimmed(source.line(number)))
        .find(|&line| !line.is_empty() && !source.slice(line).starts_with('#'))
}

/// The error for a line that is indented with a false space. Such a line ends the section that it
/// seems to be in, and libyaml stops only at the next.
fn false_indentation(source: &Source, offset: usize) -> Option<SyntaxError> {
    let line = source.line_at(offset);
    let rest = source.slice(line).trim_start_matches(' ');
    let is_false = rest.starts_with(is_false_space) && starts_entry(rest);
    is_false
        .then(|| SyntaxError::new(Cause::FalseSpace, source.character_at(line.end() - rest.len())))
}

fn misindented(source: &Source, offset: usize) -> SyntaxError {
    let previous = previous_content(source, offset);
    let line = source.trimmed(source.line_at(offset));
    if let Some(error) = malformed_entry(source, offset) {
        return error;
    }
    if let Some(error) = previous.and_then(|above| false_indentation(source, above.start())) {
        return error;
    }
    let (text, quotes) = (source.slice(line), ['\'', '"']);
    let closes_twice = |above: Span| {
        quotes.iter().any(|&mark| text.ends_with(mark) && source.slice(above).ends_with(mark))
    };
    match previous {
        Some(above) if closes_twice(above) && !starts_entry(text) && !text.starts_with(quotes) => {
            SyntaxError::new(
                Cause::StrayQuote { continuation: line },
                Span::new(above.end() - 1, above.end()),
            )
        }
        // A first key that is indented only shows when the second is not.
        Some(first) if previous_content(source, first.start()).is_none() => {
            let is_deeper = source.before(first.start()).len() > source.before(line.start()).len();
            SyntaxError::new(Cause::Indentation, if is_deeper { first } else { line })
        }
        _ => SyntaxError::new(Cause::Indentation, line),
    }
}

/// A colon that cannot start a value: it is inside text, or the lines before ran into this one.
fn stray_colon(source: &Source, colon: usize) -> SyntaxError {
    let value = value_on_line(source, colon);
    let content = content_of_line(source, colon);
    if value != content && value.start() <= colon {
        return reserved_start(source, colon)
            .unwrap_or_else(|| SyntaxError::new(Cause::ColonInText, value));
    }
    let Some(previous) = previous_content(source, colon) else {
        return SyntaxError::new(Cause::ColonInText, content);
    };
    let is_deeper = source.before(content.start()).len() > source.before(previous.start()).len();
    if !starts_entry(source.slice(previous)) && (!is_deeper || value != content) {
        not_an_entry(source, previous.start())
    } else if value == content {
        SyntaxError::new(Cause::ColonInText, content)
    } else {
        misindented(source, colon)
    }
}

/// Names the mistake behind a libyaml error. `context` is where the enclosing construct began.
pub(super) fn explain(
    source: &Source,
    problem: &'static str,
    at: usize,
    context: Option<usize>,
) -> SyntaxError {
    let starts_line = source.before(at).trim().is_empty();
    let in_libyaml_words = || SyntaxError::new(Cause::Other(problem), source.character_at(at));
    let error = match (problem, context) {
        ("could not find expected ':'", Some(key)) => not_an_entry(source, key),
        ("mapping values are not allowed in this context", _) => stray_colon(source, at),
        ("did not find expected ',' or ']'" | "did not find expected ',' or '}'", Some(open)) => {
            SyntaxError::new(Cause::UnclosedBracket, source.character_at(open))
        }
        (
            "did not find expected key"
            | "did not find expected '-' indicator"
            | "did not find expected <document start>",
            _,
        ) if starts_line && !source.after(at).is_empty() => misindented(source, at),
        _ => reserved_start(source, at).unwrap_or_else(in_libyaml_words),
    };
    error.stopped_at(at)
}
