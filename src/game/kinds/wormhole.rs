//! `wormholes/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::choices::*;
use super::{FileKind, Key, Kind, Link, Relation};
use crate::game::Behaviour;

pub static KIND: FileKind = FileKind {
    is_sign: false,
    telling_keys: &["location1"],
    ..FileKind::content("wormhole", "wormholes", KEYS)
};

pub static DESTINATION: Link = Link::new(
    Relation::Destination,
    Kind::Package,
    "The wormhole leads nowhere, and the player sees an error.",
)
.even_if_off();

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "Whether the wormhole exists.").default("true"),
    Key::new("location1", Special(WormholeEnd), "One end: a location, or the file of an open dungeon or hub.")
        .if_lost(Other("This end leads nowhere.")).if_absent(Other("This end leads nowhere.")),
    Key::new("location2", Special(WormholeEnd), "The other end: a location, or the file of an open dungeon or hub.")
        .if_lost(Other("This end leads nowhere.")).if_absent(Other("This end leads nowhere.")),
    Key::new("location1Text", Prose, "Label above the first end."),
    Key::new("location2Text", Prose, "Label above the second end."),
    Key::new("permission", Text, "Permission needed to pass."),
    Key::new("coinCost", Number, "Coins charged for passing.").default("0"),
    Key::new("style", Choice(WORMHOLE_STYLES), "Shape drawn at each end.").default("CUBE").if_lost(DefaultUsed),
    Key::new("particleColor", Integer, "Colour as an unquoted number, such as 0x00FF00.").default("0").range(0.0..=0xFF_FFFF as f64),
    Key::new("blindPlayer", Switch, "Blind the player for two seconds on passing.").default("false"),
    Key::new("sizeMultiplier", Number, "Factor for the size and for the distance at which it triggers.").default("1"),
    Key::new("customModel1", Text, "Model shown at the first end.").read(Behaviour::since(10, 0, 0)),
    Key::new("customModel2", Text, "Model shown at the second end.").read(Behaviour::since(10, 0, 0)),
];
