//! Whether a near name is clearly the one meant, or only a neighbour of it.

use super::{distance, stem};

/// The words of a name in lower case. A number is a word, and a capital starts one.
fn words(name: &str) -> Vec<String> {
    let (mut words, mut previous) = (Vec::<String>::new(), ' ');
    for c in stem(name).chars().take(super::LONGEST_COMPARED) {
        let goes_on = previous.is_alphanumeric()
            && previous.is_numeric() == c.is_numeric()
            && !(previous.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        previous = c;
    }
    words
}

/// Both names without the whole words of the real one that they share at the start and the end.
fn differing_words(written: &str, name: &str) -> (String, String) {
    let (written, words) = (words(written).concat(), words(name));
    let (mut rest, mut words) = (written.as_str(), &words[..]);
    // The last word stays, so that a surplus letter is measured against the word that it is in.
    while let [first, others @ ..] = words
        && let Some(after) = rest.strip_prefix(first.as_str()).filter(|_| !others.is_empty())
    {
        (rest, words) = (after, others);
    }
    while let [others @ .., last] = words
        && let Some(before) = rest.strip_suffix(last.as_str()).filter(|_| !others.is_empty())
    {
        (rest, words) = (before, others);
    }
    (rest.to_owned(), words.concat())
}

/// Whether `name`, which is near what was written, is clearly the one meant. Names of files come in
/// series that differ by a letter or a number, so for a file only a slip of the finger counts.
pub(super) fn is_meant(written: &str, name: &str, is_file: bool) -> bool {
    let numbers = |text| words(text).into_iter().filter(|word| word.starts_with(char::is_numeric));
    let (typed, meant) = differing_words(written, name);
    let is_numeral = |word: &str| word.chars().all(|c| "ivx".contains(c));
    match is_file {
        _ if !numbers(written).eq(numbers(name)) => false,
        _ if typed == meant => true,
        _ if is_numeral(&meant) => false,
        true => is_slip(&typed, &meant) && !has_another_word(written, name),
        false => distance(&typed, &meant) * 3 <= meant.chars().count().max(typed.chars().count()),
    }
}

/// Whether one name has a one-letter word more, as `sword_b` has beside `sword`.
fn has_another_word(written: &str, name: &str) -> bool {
    let short_words = |name| words(name).iter().filter(|word| word.chars().count() == 1).count();
    short_words(written) != short_words(name)
}

/// Whether one letter is swapped, missing or surplus inside a word, or wrong inside a long word.
fn is_slip(typed: &str, meant: &str) -> bool {
    if distance(typed, meant) != 1 {
        return false;
    }
    let (typed, meant): (Vec<char>, Vec<char>) = (typed.chars().collect(), meant.chars().collect());
    let at = typed.iter().zip(&meant).take_while(|(a, b)| a == b).count();
    let longest = typed.len().max(meant.len());
    let is_inside = at > 0 && at + 1 < longest;
    match typed.len() == meant.len() {
        true if typed.get(at + 1) != meant.get(at + 1) => longest >= 3,
        true => is_inside && longest >= 6,
        false => (is_inside && longest >= 4) || (at > 0 && longest >= 5),
    }
}
