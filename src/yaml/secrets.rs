//! Finds the secrets in a text, and masks them.
//!
//! The search does not parse, because a damaged file must keep its secrets too. Hiding starts
//! after a secret's key, however that is spelt and wherever it stands, and lasts until a line that
//! is certainly something else. In a copy of `Database.yml`, only that file's other keys are.

use super::{Map, Node, Source, Span, Value, fence_length, is_false_space, starts_entry};

/// What a parsed document holds in place of a secret.
pub const HIDDEN: &str = "(hidden)";

/// The keys of `Database.yml`, in lower case.
const SECRET_KEYS: [&str; 2] = ["mysqlpassword", "mysqlusername"];
const PUBLIC_KEYS: [&str; 5] =
    ["usemysql", "mysqlhost", "mysqlport", "mysqldatabasename", "usessl"];
/// A text without any of these is not searched.
const CLUES: [&str; 5] = ["sql", "ssword", "sername", "token", "\0"];
const QUOTES: [char; 2] = ['\'', '"'];

/// The runs of letters and digits, each with its offset.
fn words(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let parts = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    parts.map(|word| (word.as_ptr().addr() - line.as_ptr().addr(), word))
}

/// Allows one slip for every six letters.
fn is_one_of(keys: &[&str], word: &str) -> bool {
    keys.iter().any(|key| {
        let slips = key.len() / 6;
        word.len().abs_diff(key.len()) <= slips
            && strsim::osa_distance(key, &word.to_ascii_lowercase()) <= slips
    })
}

/// Where the first secret's key on the line ends.
fn secret_key_end(line: &str) -> Option<usize> {
    for (at, word) in words(line) {
        let start = |key: &&str| word.get(..key.len()).filter(|it| it.eq_ignore_ascii_case(key));
        if let Some(key) = SECRET_KEYS.iter().find_map(start) {
            return Some(at + key.len());
        }
        if is_one_of(&SECRET_KEYS, word) {
            return Some(at + word.len());
        }
    }
    let (key, value) = line.split_once(':')?;
    (is_other_secret_key(key) && !value.trim().is_empty()).then_some(key.len())
}

/// Other plugins use ordinary words, which must not match within a text.
fn is_other_secret_key(key: &str) -> bool {
    let key = key.trim().to_ascii_lowercase();
    let is_one_word = key.starts_with("mysql") || !key.contains([' ', '\'', '"']);
    key == "token" || (key.ends_with("password") && is_one_word)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_false_space(c)
}

/// Where the value starts after a key that ends at this offset. The colon may be missing.
fn value_start(line: &str, key_end: usize) -> usize {
    let rest = line[key_end..].trim_start_matches(QUOTES).trim_start_matches(is_blank);
    line.len() - rest.strip_prefix([':', '=']).unwrap_or(rest).trim_start_matches(is_blank).len()
}

/// Where the value of one of the database's other keys ends. None of them holds a space.
fn public_value_end(line: &str) -> Option<usize> {
    let (at, key) = words(line).next().filter(|(_, word)| is_one_of(&PUBLIC_KEYS, word))?;
    let start = value_start(line, at + key.len());
    let value = line[start..].split(is_blank).next().unwrap_or_default();
    // The plugin pastes these values into a URL, which can carry the login too.
    Some(if value.contains(['@', '?']) { start } else { start + value.len() })
}

/// Whether at least half of the entries are the database's, whatever the file is called.
fn is_database_file(source: &Source) -> bool {
    let (mut known, mut others) = (0, 0);
    for number in 1..=source.line_count() {
        let line = source.slice(source.line(number));
        let is_known = |(_, word)| is_one_of(&SECRET_KEYS, word) || is_one_of(&PUBLIC_KEYS, word);
        if words(line).next().is_some_and(is_known) {
            known += 1;
        } else if starts_entry(line) && !line.trim_start().starts_with('#') {
            others += 1;
        }
    }
    known > 0 && known >= others
}

/// A line that holds no data: it is for YAML, for Markdown or for em-items.
fn is_markup(line: &str) -> bool {
    line == "---" || fence_length(line) == line.len() || line.starts_with("# em-items:")
}

/// The parts to hide, in order. None is empty or longer than its line.
pub(super) fn find(source: &Source) -> Vec<Span> {
    let lower = source.text().to_ascii_lowercase();
    if !CLUES.iter().any(|clue| lower.contains(clue)) {
        return Vec::new();
    }
    if source.is_full_of_zeros() {
        // In UTF-16 a zero byte stands beside each letter, and no line is certainly harmless.
        let has_secrets = Source::from_text(&lower.replace('\0', "")).has_secrets();
        let lines = (1..=source.line_count()).map(|number| source.line(number));
        return lines.filter(|line| has_secrets && !line.is_empty()).collect();
    }
    let is_database = is_database_file(source);
    let mut hidden = Vec::new();
    // The indentation of the key whose value may still go on.
    let mut open_key: Option<usize> = None;
    for number in 1..=source.line_count() {
        let span = source.line(number);
        let line = source.slice(span);
        let indentation = line.len() - line.trim_start().len();
        if starts_entry(line) && open_key.is_some_and(|key| indentation <= key) {
            open_key = None;
        }
        let mut hide = |start: usize, end: usize| {
            let part = without_frame(source, Span::new(span.start() + start, span.start() + end));
            hidden.extend((!part.is_empty()).then_some(part));
        };
        let is_suspect = (is_database || open_key.is_some()) && !is_markup(line);
        let public_end = public_value_end(line).unwrap_or(0);
        match secret_key_end(line) {
            Some(key_end) => {
                let key_start = words(&line[..key_end]).last().map_or(0, |(at, _)| at);
                if is_suspect {
                    hide(public_end, key_start);
                }
                hide(value_start(line, key_end), line.len());
                open_key = open_key.or(Some(indentation));
            }
            None if is_suspect => hide(public_end, line.len()),
            None => {}
        }
    }
    hidden
}

/// Spaces and quotes around a secret stay in view, since findings are often about them.
fn without_frame(source: &Source, span: Span) -> Span {
    let rest = source.slice(span).trim_start_matches(is_blank);
    let rest = rest.strip_prefix(QUOTES).unwrap_or(rest);
    let start = span.end() - rest.len();
    let rest = rest.trim_end_matches(is_blank);
    Span::new(start, start + rest.strip_suffix(QUOTES).unwrap_or(rest).len())
}

/// Each mask has the size of its character in UTF-8 and in UTF-16, so that no position moves.
pub(super) fn masked(source: &Source, hidden: &[Span]) -> String {
    // Findings name stray invisible characters. In UTF-16, such a byte is half of a letter.
    let (text, is_text) = (source.text(), !source.is_full_of_zeros());
    let is_stray = |c: char| is_text && (c.is_control() || is_false_space(c));
    let mut result = String::with_capacity(text.len());
    for span in hidden {
        result += &text[result.len()..span.start()];
        result.extend(text[span.range()].chars().map(|c| match c.len_utf8() {
            _ if is_stray(c) => c,
            1 => '*',
            2 => '·',
            3 => '•',
            _ => '🔒',
        }));
    }
    let rest = &text[result.len()..];
    result + rest
}

/// Replaces each key and value that was read from a hidden part of the source.
pub(super) fn mask_map(map: &mut Map, source: &Source) {
    for entry in &mut map.entries {
        if source.hides(entry.key_span) {
            entry.key = HIDDEN.to_owned();
        }
        mask_node(&mut entry.node, source);
    }
}

fn mask_node(node: &mut Node, source: &Source) {
    match &mut node.value {
        Value::Map(map) => mask_map(map, source),
        Value::List(list) => {
            for element in list {
                mask_node(element, source);
            }
        }
        Value::Null => {}
        value if source.hides(node.span) => *value = Value::Text(HIDDEN.to_owned()),
        _ => {}
    }
}

/// The top-level keys whose values differ only in what is hidden. Both files must parse.
pub fn changed_secrets(old: &Source, new: &Source) -> Vec<String> {
    // Each key as it is shown, with its value as it is shown and as it is.
    let values = |source: &Source| {
        let shown = super::parse(source).ok()?.root.entries;
        let real = super::parse(source.revealed()).ok()?.root.entries;
        let pairs = shown.into_iter().zip(real).map(|(shown, real)| {
            let texts = [&shown, &real].map(|entry| entry.node.to_text().into_owned());
            (shown.key, texts)
        });
        Some(indexmap::IndexMap::<_, _>::from_iter(pairs))
    };
    if !old.has_secrets() || !new.has_secrets() {
        return Vec::new();
    }
    let (Some(old), Some(new)) = (values(old), values(new)) else { return Vec::new() };
    let mut changed = Vec::new();
    for (key, [shown, real]) in new {
        if old.get(&key).is_some_and(|[was_shown, was]| *was_shown == shown && *was != real) {
            changed.push(key);
        }
    }
    changed
}
