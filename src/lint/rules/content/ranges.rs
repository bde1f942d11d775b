//! The rule about values that the plugin can read, and cannot use.

use super::*;
use crate::game::kinds::Type;
use crate::game::kinds::chest::ROUNDS_LOCATIONS;
use crate::game::kinds::package::SCHEMATIC_DUNGEONS;
use crate::game::vocabulary::Vocabulary;
use crate::lint::meaning::Meant;
use crate::lint::rules::values::advise_on_chance;
use crate::server::any_case;
use crate::server::content::least_number;
use crate::server::fact::Pair;
use crate::yaml::{Edit, Node, Span};

const MOST_DIFFICULTIES: usize = 9;
const NO_HARM: &str = "Such a hit does next to no damage.";
const COLOUR: &str = "particleColor";

pub(super) static VALUE_OUT_OF_RANGE: Rule = Rule {
    name: "value-out-of-range",
    level: Error,
    summary: "A value has the right form, and the plugin cannot use it.",
    explanation: "A chest must face north, east, south or west, and before 10.9 stand on whole \
        coordinates. The speed of a route or a patrol must be above 0. A \
        wormhole's colour must fit in six hex digits, or the plugin does not start. A chance above 1 \
        means always, and a script's range of decimals reaches 1 further than it says. Both give a warning, \
        and so does a factor on damage, size or speed that is below 0.",
    example: Example::file(
        "customtreasurechests/cellar.yml",
        "location: town,12.5,70,-40",
        "location: town,12,70,-40",
    )
    .older(),
    check: Check::All(&[
        Check::Fact(number),
        Check::Fact(widened_range),
        Check::Fact(negative_modifier),
        Check::File(low_factors),
        Check::File(|cx, report| {
            let Some(values) = cx.values() else { return };
            match cx.kind() {
                Kind::Chest => report_each(
                    report,
                    between_blocks(cx, values).chain(no_block(cx, values)).chain(facing(values)),
                ),
                Kind::Boss => report_each(report, no_health(cx, values)),
                Kind::Arena => {
                    report_each(
                        report,
                        nobody_joins(values).or_else(|| never_enough_players(values)),
                    );
                    report_each(
                        report,
                        start_outside(values).or_else(|| arenas::in_another_world(cx, values)),
                    );
                }
                Kind::Npc => report_each(report, npcs::too_many_routes(cx, values)),
                Kind::Package => report_each(report, in_package(cx, values)),
                Kind::Wormhole => report_each(report, colour_as_comment(cx, values)),
                _ => {}
            }
        }),
    ]),
};

/// A number outside its key's range.
fn number(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let &Fact::OutOfRange { ref pair, value } = fact else { return None };
    let key = pair.row.filter(|_| cx.kind().is_content())?;
    let written = code(cx.source.slice(pair.value.span));
    let draft =
        |what| Draft::new(pair.value.span, format!("{written} is not {what}")).about(key.name);
    if let Some(loss) = key.if_lost.filter(|_| key.range.end().is_infinite()) {
        let allowed = if key.range.contains(&0.0) { "0 or more" } else { "above 0" };
        let help = format!("Write a number that is {allowed}, or remove the key.");
        return Some(draft(allowed).effect(loss).help(help));
    }
    if matches!(key.value, Type::Integer) {
        let help = "Write six hex digits after `0x`, such as `0x00FF00`.";
        return Some(draft("a colour").effect(STOPS_PLUGIN).help(help));
    }
    let draft = advise_on_chance(draft("a fraction from 0 to 1"), key, pair, value);
    // Any other type with a range is that of a script's test.
    let is_test = !matches!(key.value, Type::Chance);
    Some(if is_test && value > 1.0 { draft.effect("The test always passes.") } else { draft })
}

fn widened_range(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fault::RangeWidened { range, top } = fault(fact)? else { return None };
    // The plugin's numbers have single precision, which also hides the error of the sum.
    let message = format!("{} reaches up to {}", code(range.text()), *top as f32);
    Some(
        Draft::new(range.span(cx.source), message)
            .about(range.text())
            .level(Warning)
            .effect("The plugin adds 1 to the upper end of such a range.")
            .help("Write one number, or lower the upper end by 1."),
    )
}

/// The factors that the plugin passes on unchecked: where, whether 0 is of use, and what a lower one does.
#[rustfmt::skip]
const FACTORS: [(Kind, &str, bool, &str); 4] = [
    (Kind::Boss, "damageMultiplier", true, "The boss's hits do next to no damage."),
    (Kind::Boss, "movementSpeedAttribute", true, "The boss very probably cannot walk."),
    (Kind::Boss, "scale", false, "The boss is very probably as tiny as Minecraft allows."),
    (Kind::Wormhole, "sizeMultiplier", false, "The wormhole is not drawn properly, and at 0 nobody can enter it."),
];

/// A warning, since it is Minecraft that decides what becomes of such a number.
fn too_low(span: Span, name: &str, allows_zero: bool) -> Draft {
    let allowed = if allows_zero { "0 or more" } else { "above 0" };
    Draft::new(span, format!("{} must be {allowed}", code(name)))
        .about(name)
        .level(Warning)
        .help(format!("Write a number that is {allowed}. For less than usual, write one below 1, such as `0.1`."))
}

fn low_factors(cx: &Context<'_>, report: Report<'_>) {
    let Some(values) = cx.values() else { return };
    for (kind, key, allows_zero, effect) in FACTORS {
        if kind == cx.kind()
            && let Some((entry, factor)) = values.entry(key).zip(values.valid_number(key))
            && (factor < 0.0 || (factor == 0.0 && !allows_zero))
        {
            report(too_low(entry.node.span, key, allows_zero).effect(effect));
        }
    }
    for script in values.scripts() {
        for action in script.known_actions() {
            if matches!(action.kind.name, "DAMAGE" | "MODIFY_DAMAGE")
                && let Some(entry) = any_case(action.map, "multiplier")
                && least_number(entry).is_some_and(|factor| factor < 0.0)
            {
                let draft = too_low(entry.node.span, &entry.key, true).effect(NO_HARM);
                if !report(draft.about(format!("{} multiplier", script.name()))) {
                    return;
                }
            }
        }
    }
}

fn negative_modifier(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let Fault::NegativeModifier(factor) = fault(fact)? else { return None };
    let draft = too_low(factor.span(cx.source), "multiplier", true).effect(NO_HARM);
    Some(draft.about(format!("damageModifiers {}", factor.text())))
}

fn no_health(cx: &Context<'_>, boss: Values<'_>) -> Option<Draft> {
    const REPLACES_BAD_HEALTH: Behaviour = Behaviour::since(10, 4, 0);
    boss.valid_number("healthMultiplier").filter(|factor| *factor <= 0.0)?;
    let draft = Draft::new(boss.entry("healthMultiplier")?.node.span, "health must be above 0")
        .about("healthMultiplier")
        .help("For a very weak boss, write a small number such as `0.01`.");
    Some(match cx.release.does(REPLACES_BAD_HEALTH) {
        true => draft.effect("The server logs it when the boss spawns, and uses 1."),
        false => draft.level(Warning).effect("The boss has no health to live on."),
    })
}

/// Offers the number for six hex digits that were written in another way.
fn colour(span: Span, written: &str, message: &str) -> Option<Draft> {
    let digits = written.strip_prefix('#').or(written.strip_prefix("0x")).unwrap_or(written);
    u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6)?;
    let draft = Draft::new(span, message).about(COLOUR).effect("The particles are black.");
    Some(
        draft
            .help(format!("Write `0x{digits}`, without quotes."))
            .safe_fix([Edit::replace(span, format!("0x{digits}"))]),
    )
}

/// A wormhole's colour in quotes, or without `0x`.
pub(in crate::lint::rules) fn colour_as_text(cx: &Context<'_>, pair: &Pair) -> Option<Draft> {
    let is_colour = cx.kind() == Kind::Wormhole && pair.key == COLOUR;
    colour(pair.value.span, &pair.value.text, "this colour is text, not a number")
        .filter(|_| is_colour)
}

/// A wormhole's colour that starts with `#`.
fn colour_as_comment(cx: &Context<'_>, wormhole: Values<'_>) -> Option<Draft> {
    let key = wormhole.map.written(COLOUR).filter(|entry| entry.node.is_null())?.key_span;
    let rest = cx
        .source
        .trimmed(Span::new(key.end() + 1, cx.source.line_at(key.start()).end().max(key.end() + 1)));
    let written = Some(cx.source.slice(rest)).filter(|written| written.starts_with('#'))?;
    colour(rest, written, "`#` starts a comment, so this colour is lost")
}

/// The chest's places that are not whole blocks.
fn between_blocks(cx: &Context<'_>, chest: Values<'_>) -> impl Iterator<Item = Draft> {
    let has_single = chest.entry("location").is_some_and(|entry| !is_blank(entry));
    let places = chest.locations(if has_single { "location" } else { "locations" });
    let misplaced =
        places.filter(|(_, place)| !place.is_block() && !cx.release.does(ROUNDS_LOCATIONS));
    misplaced.filter_map(|(node, place)| {
        let text = node.as_str()?;
        let [x, y, z] = [0, 1, 2].map(|axis| place.numbers[axis].floor());
        let time = text.find(':').map_or("", |colon| &text[colon..]);
        let block =
            Meant { value: format!("{},{x},{y},{z}{time}", place.world?), is_certain: false };
        Some(
            Draft::new(node.span, "a chest needs whole coordinates, and no yaw or pitch")
                .about(text)
                .effect("It is placed, but opens as an ordinary empty chest, without a message.")
                .offer_text(&node.scalar(), Some(block)),
        )
    })
}

/// A `chestType` that exists only as an item.
fn no_block(cx: &Context<'_>, chest: Values<'_>) -> Option<Draft> {
    let node = &chest.entry("chestType")?.node;
    let (name, minecraft) = (node.to_text().to_uppercase(), cx.setup.minecraft);
    let is_item_only =
        Vocabulary::Material.has(&name, minecraft) && !Vocabulary::Block.has(&name, minecraft);
    is_item_only.then(|| {
        Draft::new(node.span, format!("{} is an item, and no block", code(&name)))
            .about("chestType")
            .effect("No chest is placed, and the log blames its location.")
            .help("Use a block that faces a side, such as CHEST or BARREL.")
    })
}

fn never_enough_players(arena: Values<'_>) -> Option<Draft> {
    let fewest = arena.valid_number("minimumPlayerCount")?;
    let most = arena.valid_number("maximumPlayerCount").filter(|most| *most < fewest)?;
    let message = format!("this arena needs {fewest} players, and has room for {most}");
    Some(
        Draft::new(arena.entry("minimumPlayerCount")?.span(), message)
            .about("minimumPlayerCount")
            .also(arena.entry("maximumPlayerCount")?.span(), "")
            .effect("The match never starts.")
            .help("Lower `minimumPlayerCount`, or raise `maximumPlayerCount`."),
    )
}

fn start_outside(arena: Values<'_>) -> Option<Draft> {
    let place = |key| arena.locations(key).next().filter(|_| !arena.has_container());
    let ((_, first), (_, second)) = place("corner1").zip(place("corner2"))?;
    let (node, start) = place("startLocation")?;
    // The plugin cuts the decimals off the corners. Its cylinder may reach past the box's sides.
    let is_between = |axis: usize| {
        let (one, other) = (first.numbers[axis].trunc(), second.numbers[axis].trunc());
        (one.min(other)..=one.max(other)).contains(&start.numbers[axis])
    };
    let is_inside = start.world? == first.world?
        && (arena.switch("cylindricalArena") || (0..3).all(is_between));
    (!is_inside).then(|| {
        Draft::new(node.span, "the start lies outside the arena's corners")
            .about("startLocation")
            .effect("Players count as having left, and are sent back to it again and again.")
            .help("Move it between `corner1` and `corner2`, in their world.")
    })
}

fn facing(chest: Values<'_>) -> Option<Draft> {
    let side = chest.choice("facing")?;
    let block = chest.text("chestType").unwrap_or("CHEST".into()).to_uppercase();
    let can_face = match side {
        "NORTH" | "EAST" | "SOUTH" | "WEST" => true,
        "UP" | "DOWN" => !block.ends_with("CHEST"),
        _ => false,
    };
    let span = chest.entry("facing")?.node.span;
    (!can_face).then(|| {
        Draft::new(span, format!("this block cannot face {side}"))
            .about("facing")
            .effect("Placing the chest fails.")
            .help("Use NORTH, EAST, SOUTH or WEST.")
    })
}

fn nobody_joins(arena: Values<'_>) -> Option<Draft> {
    let most = arena.entry("maximumPlayerCount")?;
    (arena.valid_number("maximumPlayerCount")? < 1.0).then(|| {
        Draft::new(most.span(), "this arena has room for no player")
            .about("maximumPlayerCount")
            .effect("Nobody can join.")
            .help("Write the most players who may join; there is no value for unlimited.")
    })
}

fn in_package(cx: &Context<'_>, package: Values<'_>) -> Vec<Draft> {
    let difficulties = package.list("difficulties");
    let mut drafts: Vec<Draft> =
        difficulties.iter().filter_map(|difficulty| lost_sign(cx, difficulty)).collect();
    if let Some(surplus) = difficulties.get(MOST_DIFFICULTIES) {
        drafts.push(
            Draft::new(surplus.span, "a dungeon can have at most nine difficulties")
                .about("difficulties")
                .effect("The dungeon cannot be entered."),
        );
    }
    if let Some((node, place)) = package.locations("teleportLocation").next()
        && place.world.is_none()
        && matches!(package.choice("contentType"), Some("OPEN_DUNGEON" | "HUB"))
    {
        drafts.push(
            Draft::new(node.span, "only an instanced dungeon's location may lack a world")
                .about("teleportLocation")
                .effect("Players cannot be sent there.")
                .help("Put the world's name in front."),
        );
    }
    if let Some(kind) = package.entry("contentType")
        && package.choice("contentType") == Some("SCHEMATIC_DUNGEON")
        && !cx.release.does(SCHEMATIC_DUNGEONS)
    {
        drafts.push(
            Draft::new(kind.node.span, "schematic dungeons ended with EliteMobs 9.0")
                .about("contentType")
                .level_if(cx.has_built_in_name(), Note)
                .effect("The package is lost.")
                .help("Get the dungeon's edition that comes with a world, or delete this file."),
        );
    }
    drafts
}

/// A `levelSync: +5` without quotes.
fn lost_sign(cx: &Context<'_>, difficulty: &Node) -> Option<Draft> {
    let node = &difficulty.as_map()?.get("levelSync")?.node;
    let (level, written) = (node.as_exact_int()?, cx.source.slice(node.span));
    written.starts_with('+').then(|| {
        Draft::new(node.span, format!("{} is read as {level}", code(written)))
            .about(format!("levelSync {written}"))
            .label("YAML drops the sign")
            .level(Warning)
            .effect(format!("Gear is capped at level {level}, not {level} above the dungeon's."))
            .help(format!("Write `'{written}'`, in quotes."))
            .safe_fix([Edit::replace(node.span, format!("'{written}'"))])
    })
}
