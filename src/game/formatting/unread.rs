//! What is meant as a colour, and is shown to players as text.

use std::ops::Range;
use std::sync::LazyLock;

use super::{COLOURS, CodeEffect, DECORATIONS, LONGEST_TAG, code, colour, hex, is_hex_code, tag};

/// Colours and styles that other programs know by these names, without any `_`.
const FOREIGN_TAGS: [&str; 14] = [
    "brown",
    "cyan",
    "lightblue",
    "lightgray",
    "lightgreen",
    "lightred",
    "lime",
    "magenta",
    "orange",
    "pink",
    "purple",
    "strike",
    "underline",
    "violet",
];
/// A shorter name with one letter changed is often another word, as `block` is.
const SHORTEST_MISSPELT: usize = "rainbow".len();

/// Something that is meant as a colour, and that some or all releases show as text.
#[derive(Clone, Debug)]
pub struct Unread {
    /// Its bytes in the text.
    pub at: Range<usize>,
    /// The six digits, if it is one plain colour.
    pub hex: Option<String>,
    /// Releases with tags read it.
    pub is_tag: bool,
}

/// Whether the text starts with the six digits of a colour, and not with a number or a word.
fn starts_with_hex(text: &str) -> bool {
    let Some(digits) = text.get(..6).filter(|digits| hex(digits).is_some()) else { return false };
    let is_word = digits[1..].bytes().all(|b| b.is_ascii_lowercase()) && !digits.contains("ff");
    let is_number = digits.parse::<u32>().is_ok() && !text[6..].starts_with(char::is_alphabetic);
    !is_word && !is_number
}

fn hex_digits_after<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    text.strip_prefix(opening)?.get(..6).filter(|digits| hex(digits).is_some())
}

/// The length of the letters and digits at the start of the text, up to a limit.
fn word_length(text: &str, longest: usize) -> usize {
    text.bytes().take(longest).take_while(u8::is_ascii_alphanumeric).count()
}

/// The length of an `&` code that is not read. `is_at_code`: a code would be at home here.
fn broken_code_length(text: &str, is_at_code: bool) -> Option<usize> {
    let rest = text.strip_prefix(['&', '§'])?;
    let sign = text.len() - rest.len();
    let letter = rest.chars().next()?;
    let after = &rest[letter.len_utf8()..];
    let is_broken = match letter {
        '#' => return Some(word_length(after, 6)).filter(|&n| n > 0).map(|n| sign + 1 + n),
        'x' | 'X' if after.starts_with(['&', '§']) || starts_with_hex(after) => true,
        // Elsewhere it may be an "and". The client hides whatever follows a `§`.
        _ => is_at_code && letter.is_alphabetic() && text.starts_with('&'),
    };
    is_broken.then_some(sign + letter.len_utf8())
}

/// Whether the name of an unknown tag is that of a colour or a style, misspelt.
fn is_near_tag_name(name: &str) -> bool {
    fn plain(name: &str) -> String {
        name.replace(['_', '-', ' '], "").replace("grey", "gray")
    }
    static KNOWN: LazyLock<Vec<String>> = LazyLock::new(|| {
        let colours = COLOURS.iter().map(|(name, _)| *name);
        let styles = DECORATIONS.iter().map(|(.., names)| names[0]);
        colours.chain(styles).chain(["gradient", "rainbow", "reset"]).map(plain).collect()
    });
    let name = plain(name);
    let is_misspelt = |known: &str| {
        known.len() >= SHORTEST_MISSPELT
            && known.len().abs_diff(name.chars().count()) <= 1
            && strsim::osa_distance(known, &name) == 1
    };
    FOREIGN_TAGS.contains(&name.as_str())
        || KNOWN.iter().any(|known| *known == name || is_misspelt(known))
}

/// The length of a tag that is not read. Words in brackets, such as `<Baker>`, are left alone.
fn broken_tag_length(text: &str, is_whole_text: bool) -> Option<usize> {
    let rest = text.strip_prefix('<')?;
    let end = rest.bytes().take(LONGEST_TAG).position(|byte| matches!(byte, b'<' | b'>'));
    let Some(end) = end.filter(|&end| rest[end..].starts_with('>')) else {
        // It is never closed.
        let length = rest.bytes().take(LONGEST_TAG).position(|byte| byte == b' ' || byte == b'<');
        let word = rest.get(..length.unwrap_or(rest.len().min(LONGEST_TAG)))?;
        let is_tag = hex_digits_after(word, "#").is_some()
            || word.split_once(':').is_some_and(|(name, _)| is_near_tag_name(name));
        return is_tag.then_some(1 + word.len());
    };
    let inside = rest[..end].to_lowercase();
    let mut parts = inside.trim_start_matches('/').split(':');
    let name = parts.next()?;
    let is_hex = name
        .strip_prefix('#')
        .is_some_and(|digits| digits.len() >= 3 && word_length(digits, 1) == 1)
        || (name.len() == 6 && starts_with_hex(name));
    let is_alone = is_whole_text && end + 1 == rest.len();
    let is_meant = is_hex
        || parts.any(|argument| colour(argument).or(hex(argument)).is_some())
        || (is_near_tag_name(name) && !is_alone);
    is_meant.then_some(end + 2)
}

/// The length of a colour in the style of other plugins: `{#33AAFF}`, `[#33AAFF]` or `#33AAFF`.
fn foreign_length(text: &str) -> Option<usize> {
    if let Some(digits) = text.strip_prefix("{#").or(text.strip_prefix("[#")) {
        let end = digits.bytes().take(10).position(|byte| matches!(byte, b'}' | b']'))?;
        let is_colour =
            hex_digits_after(digits, "").is_some() || (text.starts_with('{') && end >= 3);
        return is_colour.then_some(end + 3);
    }
    // At the end, there is nothing for it to colour.
    let digits = text.strip_prefix('#').filter(|digits| digits.len() > 6)?;
    starts_with_hex(digits).then_some(7)
}

/// In the order of the text.
pub fn unread_codes(text: &str) -> impl Iterator<Item = Unread> {
    // Where the last code ended, read or not.
    let mut done = 0;
    text.match_indices(['&', '§', '<', '{', '[', '#']).filter_map(move |(start, _)| {
        if start < done {
            return None;
        }
        let rest = &text[start..];
        // Nearly every code is a plain colour, which is not worth working out.
        if matches!(rest.as_bytes(), [b'&', digit, ..] if digit.is_ascii_hexdigit()) {
            done = start + 2;
            return None;
        }
        let (length, is_tag) = if let Some((_, after)) = code(rest) {
            done = text.len() - after.len();
            is_hex_code(rest).then_some((done - start, true))?
        } else if let Some((_, effect, after)) = tag(rest) {
            done = text.len() - after.len();
            // `<key>` or `<data>` is more often a placeholder in a sentence.
            (!matches!(effect, CodeEffect::Nothing)).then_some((done - start, true))?
        } else {
            let length = broken_code_length(rest, start == done)
                .or_else(|| broken_tag_length(rest, start == done))
                .or_else(|| foreign_length(rest))?;
            (length, false)
        };
        done = start + length;
        let written = &text[start..done];
        let signs = ["&#", "§#", "<#", "{#", "[#", "#", "<"];
        let digits = signs.iter().find_map(|sign| hex_digits_after(written, sign));
        // With more than its sign, its digits and a closing bracket, it is no plain colour.
        let hex = digits.filter(|_| written.chars().count() <= 9).map(str::to_owned);
        Some(Unread { at: start..done, hex, is_tag })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn broken(text: &str) -> Vec<&str> {
        unread_codes(text).filter(|code| !code.is_tag).map(|code| &text[code.at]).collect()
    }

    #[test]
    fn malformed_colours_are_found() {
        for (text, shown) in [
            ("&#33AAF Reed", "&#33AAF"),
            ("&#GGAAFFReed", "&#GGAAFF"),
            ("&x&3&3&AReed", "&x"),
            ("&x33AAFFReed", "&x"),
            ("&l&zReed", "&z"),
            ("&сМеч", "&с"),
            ("<#3AF>Reed", "<#3AF>"),
            ("<33AAFF>Reed", "<33AAFF>"),
            ("<#33AAFF Reed", "<#33AAFF"),
            ("<grey>Reed", "<grey>"),
            ("<darkred>Reed", "<darkred>"),
            ("<orange>Reed", "<orange>"),
            ("<gradiant:#33AAFF:red>Reed", "<gradiant:#33AAFF:red>"),
            ("<gradient:red:blue Reed", "<gradient:red:blue"),
            ("<SOLID:33AAFF>Reed", "<SOLID:33AAFF>"),
            ("{#3AF}Reed", "{#3AF}"),
            ("[#33AAFF]Reed", "[#33AAFF]"),
            ("Reed #33AAFFKnife", "#33AAFF"),
            ("&l#123456Reed", "#123456"),
        ] {
            assert_eq!(broken(text), [shown], "{text}");
        }
    }

    #[test]
    fn ordinary_text_and_sound_colours_are_left_alone() {
        for text in [
            "<g:#33AAFF:#33FFAA>Reed</g> &#33AAFFKnife &x&3&3&A&A&F&F",
            "Salt &pepper, Q&T & more",
            "<Baker> <block> <3 <#1>",
            "&a<Orange>",
            "Ticket #123456 of [#1], #decade",
            "<é§{#é&",
        ] {
            assert_eq!(broken(text), [""; 0], "{text}");
        }
    }
}
