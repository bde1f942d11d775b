//! Rules about settings that have the right type, and still do not work.

use super::mistake;
use crate::game::PluginVersion;
use crate::game::kinds::settings::{PLACEHOLDERS_LISTED, RECIPE_FAILS};
use crate::game::kinds::{Key, Kind, Setting, SettingFlag, SettingForm, Type};
use crate::lint::nearest;
use crate::lint::rule::STOPS_PLUGIN;
use crate::lint::rules::prelude::*;
use crate::lint::rules::values::advise_on_chance;
use crate::server::fact::Pair;
use crate::server::settings::SettingsMistake as Mistake;
use crate::yaml::{Edit, Span};

/// The last release whose settings are all in the table.
const LISTED: PluginVersion = PluginVersion::new(10, 7, 2);

fn setting_of(cx: &Context<'_>, key: &Key) -> Option<&'static Setting> {
    cx.kind().table().settings()?.find(key.name.trim_end_matches(".*"))
}

/// What `setting-out-of-range` says of any number but those of the enchanter.
pub(super) fn out_of_range(cx: &Context<'_>, pair: &Pair, value: f64) -> Option<Draft> {
    let key = pair.row?;
    let setting = setting_of(cx, key)?;
    let (least, most) = (*key.range.start(), *key.range.end());
    let range = match (least, most) {
        (f64::MIN_POSITIVE, _) => "above 0".to_owned(),
        (_, f64::MAX) => format!("{least} or more"),
        _ => format!("from {least} to {most}"),
    };
    let draft = Draft::new(pair.value.span, format!("{} must be {range}", code(&pair.key)));
    let draft = match key.value {
        _ if setting.form == SettingForm::Slot => {
            let help = format!("This menu has {} slots, which count from 0.", most + 1.0);
            return Some(draft.about(&pair.key).effect(setting.effect).help(help));
        }
        Type::Chance => advise_on_chance(draft, key, pair, value),
        _ => draft.about(&pair.key).level(Warning).effect("The server uses it as it is."),
    };
    Some(if setting.effect.is_empty() { draft } else { draft.effect(setting.effect) })
}

pub(super) static STOPS_START: Rule = Rule {
    name: "setting-stops-start",
    level: Error,
    summary: "A mistake in the settings makes the start fail.",
    explanation: "The log then has a stack trace, and the server runs on without EliteMobs, or with a \
        part of it. A file in mobproperties must keep its own entityType, and validWorlds must be \
        a section. The recipe of the peace banner must be one that Minecraft takes. A menu cannot show AIR or a \
        block without an item, and some of its icons cannot be a head.",
    example: Example::file(
        "mobproperties/elite_zombie.yml",
        "entityType: HUSK",
        "entityType: ZOMBIE",
    ),
    check: Check::Fact(|_, fact| {
        Some(match mistake(fact)? {
            Mistake::OtherEntityType { pair, own } => {
                Draft::new(pair.value.span, format!("the `entityType` of this file must be {own}"))
                    .about(&pair.key)
                    .effect(STOPS_PLUGIN)
                    .help(format!("Write `{own}`. Each type of mob has a file of its own."))
                    .fix(pair.value.text.eq_ignore_ascii_case(own), [pair.value.rewritten(own)])
            }
            Mistake::WorldsNotASection(pair) => {
                Draft::new(pair.key_span, format!("{} must hold keys", code(&pair.key)))
                    .about(&pair.key)
                    .effect(STOPS_PLUGIN)
                    .help("Put each world on an indented line below it, such as `world: true`.")
            }
            Mistake::UnfitMaterial(pair) => {
                let name = &pair.value.text;
                Draft::new(pair.value.span, format!("the menu cannot show {} here", code(name)))
                    .about(name)
                    .effect("The plugin nearly always fails to start.")
                    .help("Choose another item.")
            }
            Mistake::RecipeShape(pair) => {
                Draft::new(pair.key_span, "this is not the shape of a recipe")
                    .about(&pair.key)
                    .effect(RECIPE_FAILS)
                    .help("Write 1 to 3 rows of the same length, each of 1 to 3 letters or spaces.")
            }
            Mistake::LetterNotInShape(pair) => {
                Draft::new(pair.key_span, format!("{} is not in `recipeShape`", code(&pair.key)))
                    .about(&pair.key)
                    .effect(RECIPE_FAILS)
                    .help("Use the letter in the shape, or remove this ingredient.")
            }
            _ => return None,
        })
    }),
};

pub(super) static SHARED_SLOT: Rule = Rule {
    name: "menu-slot-shared",
    level: Warning,
    summary: "A button of a menu lies in a slot that is taken.",
    explanation: "Of two things in one slot, one is hidden. A button in a slot for the player's items \
        counts as the player's, who gets it on closing the menu; that is an error.",
    example: Example::file("menus/buy_or_sell_menu.yml", "sellSlot: 11", "sellSlot: 15"),
    check: Check::Fact(|_, fact| {
        let Mistake::SharedSlot { span, slot, button, other } = mistake(fact)? else { return None };
        let message = format!("{} and {} share slot {slot}", code(button), code(other.key.name));
        let draft = Draft::new(*span, message)
            .about(format!("{button} {}", other.key.name))
            .help("Give one of them a free slot.");
        Some(match other.has(SettingFlag::HoldsItems) {
            true => draft.level(Error).effect(
                "The button counts as the player's item, so closing the menu hands it out.",
            ),
            false => draft.effect("One of them is hidden."),
        })
    }),
};

pub(super) static EMPTY_LIST: Rule = Rule {
    name: "setting-needs-entry",
    level: Error,
    summary: "A list in the settings is empty, and the plugin needs an entry.",
    explanation: "Some menus do not open if their confirm button has no lore. Before 10.9, a mob \
        without deathMessages gives an error whenever it kills a player.",
    example: Example::file(
        "menus/sell_menu.yml",
        "confirmButton:\n  lore: []",
        "confirmButton:\n  lore:\n  - ''",
    ),
    check: Check::Fact(|_, fact| {
        let (pair, effect) = match mistake(fact)? {
            Mistake::NoLore(pair) => (pair, "The menu does not open."),
            Mistake::NoDeathMessage(pair) => {
                (pair, "The server logs an error whenever this elite kills a player.")
            }
            _ => return None,
        };
        let draft = Draft::new(pair.span, format!("{} needs an entry", code(&pair.key)));
        Some(draft.about(&pair.key).effect(effect).help("Write at least one line."))
    }),
};

pub(super) static NO_EFFECT: Rule = Rule {
    name: "setting-has-no-effect",
    level: Warning,
    summary: "An edited setting, or a file of your own, does not do what it says.",
    explanation: "Up to 10.7.2, skills run on built-in numbers, and those in skillbonuses change only \
        the menu. A few other settings are never used. The plugin reads only its own files in \
        mobproperties, and a world with a dot in its name is missing from its list of worlds.",
    example: Example::file("skillbonuses/swords_riposte.yml", "baseValue: 6", "baseValue: 1.5")
        .on(LISTED),
    check: Check::Fact(|cx, fact| {
        Some(match mistake(fact)? {
            Mistake::NoEffect(pair, setting) => {
                let message = format!("editing {} does not change the game", code(&pair.key));
                let effect = match setting.has(SettingFlag::MenuOnly) {
                    true => "Up to 10.7.2 only the figure in the menu changes, and not the skill.",
                    false => "Up to 10.7.2 the plugin never uses the value.",
                };
                Draft::new(pair.value.span, message)
                    .about(&pair.key)
                    .effect(effect)
                    .help(format!("The default is {}.", setting.key.default))
            }
            Mistake::UnlistedFile => Draft::new(Span::START, "the plugin has no file of this name")
                .effect(match cx.kind() {
                    Kind::SkillBonus => "The menu gets an entry that has no skill behind it.",
                    _ => "The server never reads it.",
                })
                .help("Edit one of the files that the plugin wrote in this folder."),
            Mistake::WorldWithDot(pair) => {
                Draft::new(pair.key_span, "the name of this world is split at its dot")
                    .about(&pair.key)
                    .effect("The world is left off the list that events and custom spawns use.")
                    .help("Give the world a name without a dot.")
            }
            _ => return None,
        })
    }),
};

pub(super) static LOGIN_ALTERED: Rule = Rule {
    name: "database-login-altered",
    level: Error,
    summary: "The plugin changes mysqlPassword or mysqlUsername before it logs in.",
    explanation: "It reads both as texts for players, so &a and <red> become colours, even in quotes. \
        Without quotes, YAML also reads 0123 as 83. The login then fails, and no player data is saved.",
    example: Example::file(
        "Database.yml",
        "useMySQL: true\nmysqlPassword: 'salt&apepper'",
        "useMySQL: true\nmysqlPassword: 'salt-pepper'",
    ),
    check: Check::Fact(|_, fact| {
        let Mistake::LoginAltered(pair) = mistake(fact)? else { return None };
        let message = format!("the plugin does not use {} as it is written", code(&pair.key));
        Some(
            Draft::new(pair.key_span, message)
                .about(&pair.key)
                .effect("The login fails, and no player data is saved.")
                .help("Choose one without `&` and `<`, and put it in quotes."),
        )
    }),
};

pub(super) static PLACEHOLDER: Rule = Rule {
    name: "placeholder-misspelt",
    level: Warning,
    summary: "A placeholder in a message is nearly one that the plugin replaces.",
    explanation: "Placeholders are replaced letter for letter, and case matters. Leaving one out is fine.",
    example: Example::settings(
        "newFundsMessage: 'You paid $Price.'",
        "newFundsMessage: 'You paid $price.'",
    ),
    check: Check::Fact(|cx, fact| {
        let Mistake::Placeholder { value, at, setting } = mistake(fact)? else { return None };
        let written = value.text.get(at.clone())?;
        let absent = setting.placeholders().filter(|listed| !value.text.contains(listed));
        let meant = nearest(written, absent).filter(|near| near.is_only)?.name;
        // Older releases may have parted the words of a placeholder in another way.
        if written.contains('_') != meant.contains('_') && !cx.release.does(PLACEHOLDERS_LISTED) {
            return None;
        }
        let span = value.part(at.clone(), cx.source.text());
        let is_exact = cx.source.slice(span) == written;
        Some(
            Draft::new(span, format!("{} is not a placeholder of this text", code(written)))
                .about(format!("{} {written}", setting.key.name))
                .effect("Players see it as it is written.")
                .did_you_mean(&meant)
                .guess(is_exact.then(|| Edit::replace(span, &meant))),
        )
    }),
};
