//! Text with Minecraft's colour codes, as on a tooltip in the game.

use maud::{Markup, html};

use crate::game::formatting::{Decoration, Look, Rgb, paint_with};
use crate::report::printable;

/// `--tooltip` in the style sheet.
const BACKGROUND: Rgb = [0x17, 0x0B, 0x1F];
/// The least contrast that WCAG asks of text, and a little more for rounding.
const LEAST_CONTRAST: f64 = 4.6;

fn luminance(colour: Rgb) -> f64 {
    let [red, green, blue] = colour.map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Lightens a colour that is too dark to read on a tooltip. The game draws a shadow instead.
fn readable(mut colour: Rgb) -> Rgb {
    let least = LEAST_CONTRAST * (luminance(BACKGROUND) + 0.05) - 0.05;
    while luminance(colour) < least {
        colour = colour.map(|channel| channel.saturating_add(8));
    }
    colour
}

fn style(look: Look, default: Rgb) -> String {
    let [red, green, blue] = readable(look.colour.unwrap_or(default));
    let mut style = format!("color:#{red:02x}{green:02x}{blue:02x}");
    for (decoration, rule) in [
        (Decoration::Bold, ";font-weight:700"),
        (Decoration::Italic, ";font-style:italic"),
        (Decoration::Underlined, ";text-decoration:underline"),
        (Decoration::Strikethrough, ";text-decoration:line-through"),
    ] {
        if look.has(decoration) {
            style += rule;
        }
    }
    style
}

/// `has_tags` says whether the release reads hex colours and tags.
pub fn coloured(text: &str, default: Rgb, has_tags: bool) -> Markup {
    let letters = paint_with(text, has_tags);
    html! {
        @for run in letters.chunk_by(|first, second| first.1 == second.1) {
            span style=(style(run[0].1, default)) { (printable(&visible(run))) }
        }
    }
}

/// The same letters without their colours.
pub fn plain(text: &str, has_tags: bool) -> String {
    printable(visible(&paint_with(text, has_tags)).trim()).into_owned()
}

fn visible(letters: &[(char, Look)]) -> String {
    let shown = |&(letter, look): &(char, Look)| match letter {
        '\n' => ' ',
        // The game scrambles such letters, so players never read them.
        _ if look.has(Decoration::Obfuscated) && letter != ' ' => '▒',
        _ => letter,
    };
    letters.iter().map(shown).collect()
}
