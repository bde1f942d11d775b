//! Colour codes and tags in names and lore.

mod unread;

pub use unread::{Unread, unread_codes};

pub type Rgb = [u8; 3];

/// In the order of their codes, `0` to `f`.
const COLOURS: [(&str, u32); 16] = [
    ("black", 0x000000),
    ("dark_blue", 0x0000AA),
    ("dark_green", 0x00AA00),
    ("dark_aqua", 0x00AAAA),
    ("dark_red", 0xAA0000),
    ("dark_purple", 0xAA00AA),
    ("gold", 0xFFAA00),
    ("gray", 0xAAAAAA),
    ("dark_gray", 0x555555),
    ("blue", 0x5555FF),
    ("green", 0x55FF55),
    ("aqua", 0x55FFFF),
    ("red", 0xFF5555),
    ("light_purple", 0xFF55FF),
    ("yellow", 0xFFFF55),
    ("white", 0xFFFFFF),
];
const RAINBOW: [u32; 6] = [0xFF0000, 0xFFFF00, 0x00FF00, 0x00FFFF, 0x0000FF, 0xFF00FF];

/// Recognised, but with nothing to show on an item.
const INVISIBLE_TAGS: &str = "hover click insert insertion font shadow key lang tr translate \
    lang_or tr_or translate_or nbt data score selector sel sprite head";
/// Bounds the search for a tag's end, and the open tags, so that cost stays linear.
const LONGEST_TAG: usize = 512;
const MOST_OPEN_TAGS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    Obfuscated,
    Bold,
    Strikethrough,
    Underlined,
    Italic,
}

/// With its code and its tag names.
const DECORATIONS: [(Decoration, char, &[&str]); 5] = [
    (Decoration::Obfuscated, 'k', &["obfuscated", "obf"]),
    (Decoration::Bold, 'l', &["bold", "b"]),
    (Decoration::Strikethrough, 'm', &["strikethrough", "st"]),
    (Decoration::Underlined, 'n', &["underlined", "u"]),
    (Decoration::Italic, 'o', &["italic", "i", "em"]),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub colour: Option<Rgb>,
    decorations: [bool; 5],
}

impl Look {
    pub fn has(self, decoration: Decoration) -> bool {
        self.decorations[decoration as usize]
    }
}

#[derive(Clone)]
enum CodeEffect {
    /// One stop is a plain colour.
    Colour(Vec<Rgb>),
    Decorate(Decoration, bool),
    Reset,
    LineBreak,
    Nothing,
}

fn rgb(value: u32) -> Rgb {
    let [_, red, green, blue] = value.to_be_bytes();
    [red, green, blue]
}

fn hex(digits: &str) -> Option<Rgb> {
    let is_hex = digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(rgb)
}

fn colour(name: &str) -> Option<Rgb> {
    let named = || COLOURS.iter().find(|(known, _)| *known == name).map(|&(_, value)| rgb(value));
    name.strip_prefix('#').map_or_else(named, hex)
}

/// Whether the text starts with an `&` or `§` code.
pub fn starts_with_code(text: &str) -> bool {
    code(text).is_some()
}

/// An `&` or `§` code at the start of the text, and the text after it.
fn code(text: &str) -> Option<(CodeEffect, &str)> {
    let mut chars = text.strip_prefix(['&', '§'])?.chars();
    let effect = match chars.next()?.to_ascii_lowercase() {
        'r' => CodeEffect::Reset,
        '#' => CodeEffect::Colour(vec![hex(&chars.by_ref().take(6).collect::<String>())?]),
        'x' => {
            let mut digit = || chars.next().filter(|c| "&§".contains(*c)).and(chars.next());
            CodeEffect::Colour(vec![hex(&(0..6).map(|_| digit()).collect::<Option<String>>()?)?])
        }
        letter => match letter.to_digit(16) {
            Some(index) => CodeEffect::Colour(vec![rgb(COLOURS[index as usize].1)]),
            None => CodeEffect::Decorate(DECORATIONS.iter().find(|row| row.1 == letter)?.0, true),
        },
    };
    Some((effect, chars.as_str()))
}

fn tag_effect(name: &str, arguments: &str) -> Option<CodeEffect> {
    let stops: Vec<Rgb> = arguments.split(':').filter_map(colour).collect();
    let plain = name.trim_start_matches('!');
    Some(match name {
        "color" | "colour" | "c" | "transition" => {
            CodeEffect::Colour(stops.into_iter().take(1).collect())
        }
        "gradient" | "g" if stops.len() >= 2 => CodeEffect::Colour(stops),
        "gradient" | "g" => CodeEffect::Nothing,
        "rainbow" | "r" | "pride" => CodeEffect::Colour(RAINBOW.map(rgb).to_vec()),
        "reset" => CodeEffect::Reset,
        "newline" | "br" => CodeEffect::LineBreak,
        _ if INVISIBLE_TAGS.split(' ').any(|tag| tag == name) => CodeEffect::Nothing,
        _ => match DECORATIONS.iter().find(|row| row.2.contains(&plain)) {
            Some(row) => CodeEffect::Decorate(row.0, plain == name && arguments != "false"),
            None => CodeEffect::Colour(vec![colour(name)?]),
        },
    })
}

/// A known tag at the start of the text: its name, its effect and the text after it.
fn tag(text: &str) -> Option<(String, CodeEffect, &str)> {
    let text = text.strip_prefix('<')?;
    let end = text.bytes().take(LONGEST_TAG).position(|b| b == b'>')?;
    let inside = text[..end].to_lowercase();
    let (name, arguments) = inside.split_once(':').unwrap_or((&inside, ""));
    let effect = tag_effect(name.trim_start_matches('/'), arguments)?;
    Some((name.to_owned(), effect, &text[end + 1..]))
}

fn is_hex_code(text: &str) -> bool {
    text.starts_with("&#") || text.starts_with("§#")
}

#[derive(Default)]
struct Painter {
    letters: Vec<(char, Look)>,
    /// Each open tag with its name, its effect and the first letter that it covers.
    open: Vec<(String, CodeEffect, usize)>,
}

impl Painter {
    fn open(&mut self, name: &str, effect: CodeEffect) {
        match effect {
            CodeEffect::Reset => self.close_from(0),
            CodeEffect::LineBreak => self.letters.push(('\n', Look::default())),
            _ if self.open.len() < MOST_OPEN_TAGS => {
                self.open.push((name.to_owned(), effect, self.letters.len()));
            }
            _ => {}
        }
    }

    /// Inner tags close first, so a colour goes only on letters that have none yet.
    fn close_from(&mut self, depth: usize) {
        for (_, effect, first) in self.open.drain(depth..).rev() {
            let CodeEffect::Colour(stops) = effect else { continue };
            let letters = &mut self.letters[first..];
            let last = letters.len().saturating_sub(1).max(1) as f64;
            for (index, (_, look)) in letters.iter_mut().enumerate() {
                look.colour = look.colour.or_else(|| blend(&stops, index as f64 / last));
            }
        }
    }

    fn letter(&mut self, letter: char) {
        let mut look = Look::default();
        for (_, effect, _) in &self.open {
            if let CodeEffect::Decorate(decoration, on) = effect {
                look.decorations[*decoration as usize] = *on;
            }
        }
        self.letters.push((letter, look));
    }

    /// Applies a tag at the start of the text and returns the text after it.
    fn tag<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (name, effect, rest) = tag(text)?;
        match name.strip_prefix('/') {
            Some(closed) => {
                let depth = self.open.iter().rposition(|(open, ..)| open == closed);
                self.close_from(depth.unwrap_or(self.open.len()));
            }
            None => self.open(&name, effect),
        }
        Some(rest)
    }
}

fn blend(stops: &[Rgb], progress: f64) -> Option<Rgb> {
    let position = progress * stops.len().checked_sub(1)? as f64;
    let (from, to) = (stops.get(position as usize)?, stops.get(position.ceil() as usize)?);
    Some(std::array::from_fn(|channel| {
        let (from, to) = (f64::from(from[channel]), f64::from(to[channel]));
        (from + (to - from) * position.fract()).round() as u8
    }))
}

/// The letters that players see, each with its look.
pub fn paint(text: &str) -> Vec<(char, Look)> {
    paint_with(text, true)
}

/// Like [`paint`], for a release that may lack [`COLOUR_TAGS`](super::behaviour::COLOUR_TAGS).
pub fn paint_with(mut text: &str, has_tags: bool) -> Vec<(char, Look)> {
    let mut painter = Painter::default();
    while let Some(first) = text.chars().next() {
        text = if let Some((effect, rest)) = code(text).filter(|_| has_tags || !is_hex_code(text)) {
            if matches!(effect, CodeEffect::Colour(_)) {
                painter.close_from(0);
            }
            painter.open("", effect);
            rest
        } else if let Some(rest) = has_tags.then(|| painter.tag(text)).flatten() {
            rest
        } else {
            painter.letter(first);
            &text[first.len_utf8()..]
        };
    }
    painter.close_from(0);
    painter.letters
}

/// The text that players see.
pub fn strip(text: &str) -> String {
    paint(text).into_iter().map(|(letter, _)| letter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn colours(text: &str) -> Vec<Option<Rgb>> {
        paint(text).iter().map(|(_, look)| look.colour).collect()
    }

    #[test]
    fn known_codes_vanish_and_unknown_ones_stay() {
        assert_eq!(strip("&6&lA §rB &#FF00AAC &x&1&2&3&4&5&6D"), "A B C D");
        assert_eq!(
            strip("<RED>a</red> <grey>b #FF0000 &z <hover:x>c</b>"),
            "a <grey>b #FF0000 &z c"
        );
    }

    #[test]
    fn gradients_blend_until_closed_by_their_own_name_or_a_code() {
        let (black, grey, white) = (Some([0; 3]), Some([128; 3]), Some([255; 3]));
        assert_eq!(colours("<g:black:#FFFFFF>abc</g>d"), [black, grey, white, None]);
        assert_eq!(colours("<gradient:black:white>ab</g>c"), [black, grey, white]);
        assert_eq!(colours("<g:black:white>ab&0c"), [black, white, black]);
    }

    #[test]
    fn a_colour_code_ends_bold() {
        let bold: Vec<_> = paint("&la&cb").iter().map(|l| l.1.has(Decoration::Bold)).collect();
        assert_eq!(bold, [true, false]);
    }
}
