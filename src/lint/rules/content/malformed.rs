//! Rules about values that do not have the form that their key needs.

use super::*;
use crate::game::kinds::boss::BOSS_FAULTS_SPARE_PLUGIN;
use crate::game::kinds::choices::OBJECTIVE_TYPES;
use crate::lint::meaning::{
    Meant, as_fraction, meant_chance, meant_number, meant_switch, meant_whole_number, oddity,
};
use crate::lint::nearest;
use crate::lint::wording::one_of;
use crate::server::content::{Expected, KeyLoss, Location, LocationFault};
use crate::server::fact::{Pair, Shape};
use crate::yaml::{Edit, Scalar, Span, quote};

pub(super) static MALFORMED_VALUE: Rule = Rule {
    name: "malformed-value",
    level: Error,
    summary: "A value does not have the form that its key needs.",
    explanation: "Levels, phases, summons, arena entries, objectives and the parts of a script each have \
        a form of their own. Most such mistakes reach the log only when the boss spawns or the action \
        runs, and some never do.",
    example: Example::boss("level: 12.5", "level: 12"),
    check: Check::Fact(|cx, fact| match fault(fact)? {
        Fault::Malformed { part, lost, expected } => Some(malformed(cx, part, *lost, *expected)),
        Fault::NotASection { pair, lost } => Some(not_a_section(cx, pair, *lost)),
        Fault::UnknownField { name, lost, among } => Some(unknown_field(cx, name, *lost, among)),
        other => lost_entry(cx, other),
    }),
};

/// What a value is not, and how to write it.
fn wording(expected: Expected) -> (&'static str, &'static str) {
    match expected {
        Expected::WholeNumber => ("a whole number", "Write digits only, such as `20`."),
        Expected::Count => ("a whole number from 1 up", "Write 1 or more."),
        Expected::FractionBelowOne => {
            ("a fraction from 0 to below 1", "Write a fraction: 0.3 means 30%.")
        }
        Expected::Number => ("a number", "Write a plain number, such as `1.5`."),
        Expected::Filled => ("given a value", "Write a number after the colon, or remove the key."),
        Expected::RisingRange => ("a range from low to high", "Write the lower number first."),
        Expected::ColourPart => ("from 0 to 255", "Write a whole number from 0 to 255."),
        Expected::Fraction => ("a fraction from 0 to 1", "Write a fraction: 0.3 means 30%."),
        Expected::Switch => ("true or false", "Write `true` or `false`."),
        Expected::Text => ("text", "Put it in quotes, on one line."),
        Expected::Level => ("a level", "Write a whole number, or `dynamic`."),
        Expected::Vector => ("three numbers", "Write x,y,z, as in `0,1.5,0`."),
        Expected::DyeColour => {
            ("a dye colour", "Write six hex digits, as in `LEATHER_BOOTS:33aaff`.")
        }
        Expected::DamageModifier => {
            ("a damage modifier", "Write it as `material=BOW:multiplier=0.5`.")
        }
        Expected::BlockState => ("a block state", "Write it as `0,1,0/minecraft:stone`."),
        Expected::Song => ("a song", "Write it as `name=mypack:theme length=60000`."),
        Expected::Phase => {
            ("a phase", "Write a file and a share of health, as in `boss_p2.yml:0.5`.")
        }
        Expected::PowerEntry => {
            ("a power or a summon", "Write a power's file name, with no space after any colon.")
        }
        Expected::ColourList => ("a list of colours", "Write each burst as `- [RED, WHITE]`."),
        Expected::DungeonObjective => ("an objective", "Write it as `filename=boss.yml`."),
        Expected::ObjectiveType => {
            ("a type of objective", "Use KILL_CUSTOM, FETCH_ITEM, DIALOG or ARENA.")
        }
        Expected::Field(_) => ("given a value", "Write the value directly after `=`."),
    }
}

fn as_text<T: ToString>(meant: Option<Meant<T>>) -> Option<Meant<String>> {
    meant.map(|meant| Meant { value: meant.value.to_string(), is_certain: meant.is_certain })
}

fn meant(text: &str, expected: Expected) -> Option<Meant<String>> {
    let certain = |value: String| Meant { value, is_certain: true };
    match expected {
        Expected::WholeNumber | Expected::Level => as_text(meant_whole_number(text)),
        Expected::Number => as_text(meant_number(text)),
        Expected::Switch => as_text(meant_switch(text)),
        Expected::Fraction => as_text(meant_chance(text).and_then(|meant| match meant.value {
            ..=1.0 => Some(meant),
            ..=100.0 => Some(Meant { value: as_fraction(meant.value), is_certain: false }),
            _ => None,
        })),
        Expected::RisingRange => {
            let (high, low) = text.split_once('~')?;
            Some(Meant { value: format!("{low}~{high}"), is_certain: false })
        }
        Expected::FractionBelowOne => {
            meant(text, Expected::Fraction).filter(|meant| meant.value.starts_with("0."))
        }
        Expected::DyeColour => {
            let is_hex =
                |digits: &&str| digits.len() == 6 && u32::from_str_radix(digits, 16).is_ok();
            text.strip_prefix('#').filter(is_hex).map(|digits| certain(digits.to_owned()))
        }
        Expected::DungeonObjective if text.ends_with(".yml") && !text.contains(['=', ':']) => {
            Some(certain(format!("filename={text}")))
        }
        _ => None,
    }
}

fn malformed(cx: &Context<'_>, part: &Part, lost: KeyLoss, expected: Expected) -> Draft {
    let (text, span, (noun, help)) = (part.text(), part.span(cx.source), wording(expected));
    let is_whole = text.len() == part.value.text.len();
    let message = match expected {
        Expected::Field(name) => format!("{} has no value", code(name)),
        Expected::Filled => format!("{} has no value", code(text)),
        // A number or a mapping prints otherwise than it was written.
        _ if is_whole && !part.value.is_quoted() && cx.source.slice(span).lines().count() == 1 => {
            format!("{} is not {noun}", code(cx.source.slice(span)))
        }
        _ => format!("{} is not {noun}", code(text)),
    };
    let draft = Draft::new(span, message)
        .about(format!("{} {text}", lost.key.name))
        .label(oddity(text).unwrap_or(""))
        .effect(cx.effect_of_lost_value(lost.key, lost.loss))
        .help(help);
    match meant(text, expected) {
        _ if expected == Expected::ObjectiveType => {
            draft.respell(part, nearest(text, OBJECTIVE_TYPES.iter().copied()))
        }
        Some(meant) if is_whole => {
            let help = format!("Write {}.", code(&meant.value));
            draft.help(help).fix(meant.is_certain, [Edit::replace(part.value.span, meant.value)])
        }
        meant => {
            let whole = meant.map(|meant| Meant { value: part.replaced(&meant.value), ..meant });
            draft.offer_text(&part.value, whole)
        }
    }
}

fn not_a_section(cx: &Context<'_>, pair: &Pair, lost: KeyLoss) -> Draft {
    let (key, is_element) = (code(&pair.key), !pair.span.contains(pair.key_span));
    let draft = match pair.shape {
        _ if is_element => Draft::new(pair.span, format!("an entry of {key} must hold keys"))
            .help("Write `key: value` after the dash, and further keys below the first."),
        Shape::Null => Draft::new(pair.key_span, format!("{key} is empty"))
            .label("nothing is indented below this")
            .help(format!("Indent the lines that belong to {key} by two more spaces.")),
        Shape::List => Draft::new(pair.key_span, format!("{key} must hold keys, not a list"))
            .help("Remove the dashes, and keep the lines indented."),
        _ if lost.key.value.keys().iter().any(|key| key.name == "targetType") => {
            let line = code(&format!("targetType: {}", pair.value.text));
            Draft::new(pair.span, format!("{key} must hold keys here"))
                .help(format!("Put {line} on an indented line below it."))
        }
        _ => Draft::new(pair.span, format!("{key} must hold keys, not a single value"))
            .help("Put its keys on indented lines below it."),
    };
    draft.about(&pair.key).effect(cx.effect_of_lost_value(lost.key, lost.loss))
}

fn unknown_field(cx: &Context<'_>, name: &Part, lost: KeyLoss, among: &'static [Key]) -> Draft {
    let fields: Vec<&str> = among.iter().map(|key| key.name).collect();
    let message = format!("an entry of {} has no field {}", code(lost.key.name), code(name.text()));
    let near = nearest(name.text(), fields.iter().copied());
    let meant = near.as_ref().and_then(|near| Key::find(among, &near.name));
    let if_absent = meant.and_then(|key| key.if_absent);
    Draft::new(name.span(cx.source), message)
        .about(format!("{} {}", lost.key.name, name.text()))
        .effect(if_absent.filter(|_| !lost.loss.is_fatal()).unwrap_or(lost.loss))
        .level_if(near.is_none() && !lost.loss.is_fatal(), Warning)
        .help(format!("Write `field=value`, with {}.", one_of(&fields)))
        .respell(name, near)
}

/// The forms that parse, and lose something all the same.
fn lost_entry(cx: &Context<'_>, fault: &Fault) -> Option<Draft> {
    Some(match fault {
        Fault::BadCoinMultiplier(factor) => {
            Draft::new(factor.span(cx.source), format!("{} is not a number", code(factor.text())))
                .about(format!("bonus_coins {}", factor.text()))
                .level(Warning)
                .effect("The server logs it when the boss spawns, and keeps the usual multiplier.")
                .help("Write a plain number, as in `bonus_coins.yml:3`.")
        }
        Fault::ObjectivesErased(pair) => {
            let dash = Span::new(pair.value.span.start(), pair.value.span.start() + 1);
            Draft::new(dash, "`customObjectives` must not be a list of sections")
                .about(&pair.key)
                .effect(
                    "The server saves this file without its objectives. From the next start, the \
                     quest is complete as soon as it is accepted.",
                )
                .help(
                    "Put a name such as `Objective1:` in place of each dash, with its keys below.",
                )
        }
        Fault::RepeatedField { name, lost } => {
            Draft::new(name.span(cx.source), format!("this entry has {} twice", code(name.text())))
                .about(format!("{} {}", lost.key.name, name.text()))
                .effect(lost.loss)
                .help("Remove one of the two.")
        }
        Fault::OnlyPoint { span, lost } => {
            Draft::new(*span, format!("{} needs at least two points", code(lost.key.name)))
                .about(lost.key.name)
                .effect(lost.loss)
                .help("Add the point where it ends.")
        }
        Fault::RepeatedPoint { span, lost } => {
            Draft::new(*span, "this point is the same as the one before")
                .about(format!("{} {}", lost.key.name, cx.source.slice(*span)))
                .effect(lost.loss)
                .help("Remove it.")
        }
        Fault::MessageCut(rest) => Draft::new(rest.span(cx.source), "a colon ends this message")
            .about(&rest.value.text)
            .label("lost")
            .effect("Players see only the text before the colon.")
            .help("Write the message without a colon."),
        Fault::ClearPercentage(entry) => {
            Draft::new(entry.span, "nothing counts towards `clearpercentage`")
                .about("clearpercentage")
                .effect(match cx.is_strict_dungeon() {
                    true => cx.effect_of_loss(Loss::FileLost),
                    false => "The dungeon can never be completed.".into(),
                })
                .help("Name the bosses to kill, as in `filename=boss.yml`.")
        }
        Fault::TrailsCut { at, first_lost } => {
            let last = code(cx.source.slice(*at));
            Draft::new(first_lost.span, format!("the trails after {last} are lost"))
                .about(format!("trails {}", first_lost.text))
                .also(*at, "the server stops reading here")
                .effect("The boss does not show this trail, nor any later one.")
                .help(format!("Move {last} to the end of the list."))
        }
        _ => return None,
    })
}

pub(super) static MALFORMED_LOCATION: Rule = Rule {
    name: "malformed-location",
    level: Error,
    summary: "A location cannot be read.",
    explanation: "A location is world,x,y,z or world,x,y,z,yaw,pitch, with a point in decimals and no \
        colon in the world's name. The log shows the text of a bad one, but not its file. Whether the \
        world exists is not checked.",
    example: Example::file(
        "npcs/baker.yml",
        "spawnLocation: town,12,70,-40,90",
        "spawnLocation: town,12,70,-40,90,0",
    ),
    check: Check::Fact(malformed_location),
};

fn malformed_location(cx: &Context<'_>, fact: &Fact) -> Option<Draft> {
    let &Fault::Location { ref part, lost, fault } = fault(fact)? else { return None };
    let is_of_boss = cx.kind() == Kind::Boss && lost.key.name == "spawnLocations";
    if is_of_boss && !cx.server.uses_places(cx.file, cx.release) {
        return None;
    }
    let is_instanced = is_of_boss && cx.server.inherited_switch(cx.file, "instanced", cx.release);
    // An instanced boss has no respawn time, so the plugin cuts off whatever follows a colon.
    let fault = match Location::parse(part.text()) {
        _ if !is_instanced || fault != LocationFault::BadRespawnTime => fault,
        Ok(_) => return None,
        Err(fault) => fault,
    };
    // With any other fault, the entry names no dungeon's world.
    let breaks_dungeon = is_instanced
        && matches!(
            fault,
            LocationFault::YawWithoutPitch | LocationFault::PartCount | LocationFault::BadNumber
        );
    const FORM: &str = "Write `world,x,y,z` or `world,x,y,z,yaw,pitch`, with a point in decimals.";
    const NO_COLON: &str =
        "Write the name of the world's folder, such as `world`, without a colon.";
    let text = part.text();
    let (label, help) = match fault {
        LocationFault::BadRespawnTime if text.split(':').next()?.contains(',') => {
            ("only a time may follow the colon", "Remove the colon and what follows it.")
        }
        LocationFault::Colon | LocationFault::BadRespawnTime => ("a colon ends it", NO_COLON),
        LocationFault::YawWithoutPitch => ("a yaw needs a pitch", "Add the pitch: `,0`."),
        LocationFault::PartCount => ("needs four or six parts", FORM),
        LocationFault::BadNumber => ("one part is not a number", FORM),
        LocationFault::BlankBesideWorld => ("a space counts as part of the world's name", FORM),
        LocationFault::NoWorld => ("has no world", FORM),
    };
    let effect = match fault == LocationFault::BadRespawnTime
        && !cx.release.does(BOSS_FAULTS_SPARE_PLUGIN)
    {
        true => STOPS_PLUGIN,
        false if breaks_dungeon => {
            "Filling the dungeon fails here, so this boss, the bosses after \
            it, and all instanced NPCs and chests are missing."
                .into()
        }
        false
            if lost.key.name == "phaseSpawnLocation"
                && text.starts_with("same_as_boss")
                && !cx.release.does(STRICT_PHASES) =>
        {
            "The boss vanishes when this phase begins.".into()
        }
        false => cx.effect_of_lost_value(lost.key, lost.loss),
    };
    // Five parts may also be four with a decimal comma.
    let with_pitch = (fault == LocationFault::YawWithoutPitch && !text.contains(':'))
        .then(|| Meant { value: part.replaced(&format!("{text},0")), is_certain: false });
    let may_work = fault == LocationFault::NoWorld && matches!(cx.kind(), Kind::Boss | Kind::Power);
    let draft = Draft::new(part.span(cx.source), format!("{} is not a location", code(text)));
    Some(
        draft
            .about(format!("{} {text}", lost.key.name))
            .label(oddity(text).unwrap_or(label))
            .effect(effect)
            .level_if(may_work, Warning)
            .help(help)
            .offer_text(&part.value, with_pitch),
    )
}

pub(super) static OLD_SUMMON: Rule = Rule {
    name: "old-summon",
    level: Error,
    summary: "The plugin erases a summon that is written as `summon:...`.",
    explanation: "From 8.2.0 to 10.8, such an entry works for the first boss that spawns. The plugin then \
        saves the file with nothing but the summon's type. The same summon as a section works in every \
        release.",
    example: Example::boss(
        "powers:\n- summon:onHit:0.2:test_boss.yml",
        "powers:\n- summonType: ON_HIT\n  chance: 0.2\n  filename: test_boss.yml",
    )
    .older(),
    check: Check::Fact(|cx, fact| {
        let Fault::OldSummon { entry, fields } = fault(fact)? else { return None };
        let as_section = fields.as_deref().and_then(|fields| summon_section(cx, entry, fields));
        Some(
            Draft::new(entry.span, "the plugin erases a summon in this old form")
                .about("summon")
                .effect("It works once. Then the file is saved without the boss to summon.")
                .help("Write it as a section, with `summonType` and `filename`.")
                .safe_fix(as_section),
        )
    }),
};

fn summon_section(cx: &Context<'_>, entry: &Scalar, fields: &[(&str, String)]) -> Option<Edit> {
    let before =
        Some(cx.source.before(entry.span.start())).filter(|before| before.trim() == "-")?;
    let line = |(key, value): &(&str, String)| match value.parse::<f64>() {
        Ok(_) => format!("{key}: {value}"),
        _ if matches!(value.as_str(), "true" | "false") => format!("{key}: {value}"),
        _ => format!("{key}: {}", quote::plain_or_quoted(value)),
    };
    let lines: Vec<String> = fields.iter().map(line).collect();
    let between = format!("{}{}", cx.source.newline(), " ".repeat(before.len()));
    Some(Edit::replace(entry.span, lines.join(&between)))
}
