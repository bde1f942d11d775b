//! What the author wrote where a fix is made, and whether it can be read in a second way.

use super::outline::{names_key, resembles_key};
use crate::game::formatting::strip;
use crate::game::kinds::Kind;
use crate::lint::meaning::CURLY_QUOTES;
use crate::yaml::{Edit, Source, fence_length};

const QUOTES: [char; 2] = ['\'', '"'];

/// Whether the edits together neither add nor remove a letter or a digit.
pub(super) fn keeps_letters(source: &Source, edits: &[Edit]) -> bool {
    let letters = |text| str::chars(text).filter(|c| c.is_alphanumeric());
    let written = |edit: &Edit| {
        let text = source.slice(edit.span);
        &text[fence_length(text)..]
    };
    edits
        .iter()
        .map(written)
        .flat_map(letters)
        .eq(edits.iter().flat_map(|edit| letters(&edit.text)))
}

/// Whether what was written has one reading as text, and that is this text.
pub(super) fn reads_only_as(written: &str, text: &str) -> bool {
    match QUOTES.into_iter().find(|&mark| written.starts_with(mark)) {
        Some(mark) => inside_quotes(written, mark).is_some_and(|inside| inside == text),
        None => written == text && !may_have_lost_quotes(text) && !may_be_yaml(text),
    }
}

/// The text between the outer quotes, if those can only be meant to enclose it.
fn inside_quotes(written: &str, mark: char) -> Option<String> {
    let inside = written.strip_prefix(mark)?.strip_suffix(mark)?;
    let single = mark.to_string();
    let text = inside.replace(&format!("\\{mark}"), &single);
    let text = if mark == '\'' { text.replace("''", &single) } else { text };
    let is_even = text.matches(mark).count() % 2 == 0;
    // `'a' 'b'` and `"Halt" he said, "now"` are two quoted parts.
    let first_closes = text.split_once(mark).is_some_and(|(before, after)| {
        let is_apostrophe = mark == '\'' && after.starts_with(char::is_alphanumeric);
        !before.ends_with(' ') && !is_apostrophe
    });
    let is_doubled = text.starts_with(mark) || (text.ends_with(mark) && !is_even);
    let is_followed_by = |start: &str| text.contains(&format!("{mark} {start}"));
    let is_two_parts = (is_even && first_closes) || is_followed_by(&single) || is_followed_by("#");
    (!is_doubled && !is_two_parts).then_some(text)
}

/// Whether it has what only makes sense inside quotes, or the last of two quotes.
fn may_have_lost_quotes(text: &str) -> bool {
    let ends_in_lone = |mark: char| {
        text.trim_end_matches(',').ends_with(mark) && text.matches(mark).count() % 2 == 1
    };
    // A word processor's quotes around the whole were meant as YAML's.
    let is_curly = text.starts_with(CURLY_QUOTES)
        || (text.ends_with(CURLY_QUOTES) && text.matches(CURLY_QUOTES).count() % 2 == 1);
    // `&c 'Axe'` has the colour outside the quotes.
    let is_quoted_after_code = text.split_once(' ').is_some_and(|(first, rest)| {
        strip(first).is_empty() && rest.starts_with(QUOTES) && rest.ends_with(QUOTES)
    });
    text.contains("''")
        || text.contains('\\')
        || QUOTES.into_iter().any(ends_in_lone)
        || is_quoted_after_code
        || is_curly
}

/// Whether it may be YAML gone wrong: a comment, a list, a block of text, an alias or a tag.
fn may_be_yaml(text: &str) -> bool {
    let is_alias = text.strip_prefix('*').is_some_and(|name| !name.contains(['*', ' ']));
    let is_list = text.starts_with(['[', '{']) && text.contains([',', '\'', '"']);
    text.contains(" #")
        || text.contains("# ")
        || text.starts_with(['|', '>', ':', '?', '-', '`'])
        || text.starts_with("!!")
        || is_alias
        || is_list
}

/// Whether a key of this kind of file, or a word that is spelt like a key, stands before a colon.
/// With `any_word`, every word in the letters that keys have counts.
pub(super) fn holds_key(written: &str, kind: Kind, any_word: bool) -> bool {
    let is_key = |before: &str| {
        let rest = before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
        let word = &before[rest.len()..];
        let word = if rest.ends_with(['&', '§']) { word.get(1..).unwrap_or("") } else { word };
        let has_hump = word
            .as_bytes()
            .windows(2)
            .any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
        (any_word && word.is_ascii())
            || has_hump
            || rest.ends_with("  ")
            || rest.ends_with(QUOTES)
            || names_key(kind, word)
    };
    let mut parts = written.split(':').peekable();
    std::iter::from_fn(|| Some((parts.next()?, *parts.peek()?))).any(|(before, after)| {
        (after.is_empty() || after.starts_with([' ', '\t'])) && is_key(before)
    })
}

/// The same for a key that lacks its space, or is spelt a little wrong. Lines of a list are not
/// asked, since lore is full of `Level: 5`.
pub(super) fn holds_mistyped_key(written: &str, kind: Kind) -> bool {
    written.match_indices(':').any(|(at, _)| {
        let rest = written[..at].trim_end_matches(char::is_alphanumeric);
        !strip(rest).trim_matches(QUOTES).is_empty()
            && resembles_key(kind, &written[rest.len()..at])
    })
}

/// Whether a dash in a list entry may start the next entry. One right at the start is a bullet.
pub(super) fn holds_entry(written: &str) -> bool {
    let is_bullet = |before: &str| strip(before.trim_start_matches(QUOTES)).is_empty();
    let mut dashes = written.match_indices("- ");
    dashes.next().is_some_and(|(at, _)| !is_bullet(&written[..at]) || dashes.next().is_some())
}
