//! Rules about what only some releases read.

use super::prelude::*;
use crate::game::behaviour::COLOUR_TAGS;
use crate::game::{PluginVersion, formatting};

pub(super) const RULES: &[&Rule] = &[&KEY_NOT_YET_READ, &COLOUR_SHOWN];

pub static KEY_NOT_YET_READ: Rule = Rule {
    name: "key-not-yet-read",
    level: Warning,
    summary: "Only later releases of the plugin read this key.",
    explanation: "The key is spelt right, but the release that this server runs does not know it \
        and ignores it. It takes effect after an update of the plugin.",
    example: Example::item(
        "material: IRON_CHESTPLATE\nequipmentModelID: mypack:plate",
        "material: IRON_CHESTPLATE\ncustomModelV2: mypack:plate",
    )
    .on(PluginVersion::new(9, 4, 2)),
    check: Check::Fact(key_not_yet_read),
};

fn key_not_yet_read(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::KeyNotYetRead(pair) = fact else { return None };
    // A key that only unreleased code is known to use is one of the plugin's other settings.
    let since = pair.row?.read.since.filter(|&since| since != PluginVersion::NEXT)?;
    let message = format!("{} is read only from EliteMobs {since} on", code(&pair.key));
    let instead = Some(pair.row?.instead).filter(|instead| !instead.is_empty());
    let draft = Draft::new(pair.key_span, message)
        .about(format!("{} {}", cx.kind().table().id, pair.key))
        .label("not read yet")
        .effect("The server ignores it without a message.")
        .help(instead.unwrap_or("Update the plugin, or remove the key."));
    Some(draft.said_once())
}

static COLOUR_SHOWN: Rule = Rule {
    name: "colour-shown-as-text",
    level: Warning,
    summary: "Players see a colour code as text.",
    explanation: "{#33AAFF} and a bare #33AAFF are the styles of other plugins. A hex colour needs \
        exactly six digits, and an unknown tag such as <grey> stays as it is. From 10.0, EliteMobs \
        reads &#33AAFF and tags such as <gradient:red:blue>. Before, only & codes work, and a hex \
        colour is written &x&3&3&A&A&F&F.",
    example: Example::item(
        "material: PAPER\nname: '{#33AAFF}Tide Chart'",
        "material: PAPER\nname: '&#33AAFFTide Chart'",
    ),
    check: Check::Fact(colour_shown),
};

/// A hex colour as this release reads it.
fn hex_code(digits: &str, has_tags: bool) -> String {
    match has_tags {
        true => format!("&#{digits}"),
        false => digits.chars().fold("&x".to_owned(), |code, digit| format!("{code}&{digit}")),
    }
}

/// The text with every plain colour in it respelt. `None` if a code has no such spelling.
fn respelt(text: &str, has_tags: bool) -> Option<String> {
    let (mut result, mut copied) = (String::new(), 0);
    for unread in formatting::unread_codes(text).filter(|unread| !unread.is_tag || !has_tags) {
        result += text.get(copied..unread.at.start)?;
        result += &hex_code(&unread.hex?, has_tags);
        copied = unread.at.end;
    }
    Some(result + &text[copied..])
}

fn colour_shown(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fact::ColourShown { value, code: unread } = fact else { return None };
    let written = value.text.get(unread.at.clone())?;
    // The older spelling works everywhere, so it is the one for a range that has both.
    let has_tags = cx.setup.releases.all(COLOUR_TAGS);
    let help = match &unread.hex {
        Some(digits) => format!("Write {}.", code(&hex_code(digits, has_tags))),
        None if !unread.is_tag => format!(
            "Write a code such as `&7`, or six hex digits as in {}.",
            code(&hex_code("33AAFF", has_tags))
        ),
        None => "Use codes such as `&6` and `&l`, or update the plugin.".to_owned(),
    };
    let span = value.part(unread.at.clone(), cx.source.text());
    let draft = Draft::new(span, format!("players see {} as text", code(written)))
        .label("not read as a colour")
        .help(help)
        .guess(respelt(&value.text, has_tags).map(|text| value.rewritten(&text)));
    Some(match unread.is_tag {
        true => {
            draft.about("tags").effect("Before EliteMobs 10.0, only `&` codes work.").said_once()
        }
        false => draft.about(written).effect("EliteMobs does not know this way to write a colour."),
    })
}
