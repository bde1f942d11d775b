//! `transport_routes/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::{FileKind, Key, Kind, Link, Lookup, Relation};
use crate::game::Behaviour;

pub const ROUTES: Behaviour = Behaviour::since(10, 9, 0);
/// The format that early builds read. A key of it now disables the route.
const EARLY_FORMAT: Behaviour = Behaviour::before(10, 9, 0);

pub static KIND: FileKind = FileKind {
    read: ROUTES,
    telling_keys: &["transportEntity"],
    synonyms: &[("points", "waypoints"), ("mount", "transportEntity")],
    ..FileKind::content("route", "transport_routes", KEYS)
};

static PARENT: Link = Link::new(Relation::Parent, Kind::Route, "The server disables this route.")
    .lookup(Lookup::Lenient)
    .even_if_off();
static CARRIER: Link = Link::new(Relation::Carrier, Kind::Boss, "Nobody can take this route.");

/// What [`is_id`] allows, in words.
pub const ID_FORM: &str = "1 to 64 of a to z, digits, `_` and `-`";

/// Whether a route's file may have this name before `.yml`.
pub fn is_id(stem: &str) -> bool {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-');
    (1..=64).contains(&stem.len()) && stem.bytes().all(is_allowed)
}

#[rustfmt::skip]
static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "False hides the route.").default("true").keeps_default(),
    Key::new("extends", Name(&PARENT), "File whose values this route inherits."),
    Key::new("name", Prose, "Shown in the menu; without it, the file's name is."),
    Key::new("world", Text, "World of the ride, or a dungeon's worldName.").if_absent(RouteDisabled),
    Key::new("transportEntity", Name(&CARRIER), "The boss that carries the player, with its .yml.").if_absent(RouteDisabled),
    Key::new("waypoints", List(&Special(Waypoint)), "Two or more points x,y,z that the flight passes, no two neighbours equal.")
        .if_lost(RouteDisabled).if_entry_lost(RouteDisabled).if_absent(RouteDisabled),
    Key::new("speed", Number, "Speed of the flight.").default("12").keeps_default().above_zero().if_lost(RouteDisabled),
    Key::new("acceleration", Number, "How quickly the speed changes.").default("8").keeps_default().above_zero().if_lost(RouteDisabled),
    Key::new("countdownTicks", Integer, "Ticks of standing still before departure.").default("60").keeps_default().at_least(0.0).if_lost(RouteDisabled),
    Key::new("arrivalYaw", Number, "Direction that the player faces at the end.").default("0"),
    Key::new("carrier", Special(Unchecked), "Now the entityType of the boss in transportEntity.").read(EARLY_FORMAT).if_lost(RouteDisabled)
        .instead("Remove it. Make a boss of that type, and name its file in `transportEntity`."),
    Key::new("customModel", Special(Unchecked), "Now a key of the boss in transportEntity.").read(EARLY_FORMAT).if_lost(RouteDisabled)
        .instead("Move it to the boss that `transportEntity` names."),
    Key::new("flightAnimation", Special(Unchecked), "Now up to the boss in transportEntity.").read(EARLY_FORMAT).if_lost(RouteDisabled)
        .instead("Remove it. The look of the ride is that of the boss in `transportEntity`."),
];
