//! Rules about the commands that bosses, quests, NPCs, events, loot lists and settings run.

use super::prelude::*;
use crate::game::Behaviour;
use crate::game::commands::{
    CommandKey, Holder, KEYS, PLACEHOLDER_SYNONYMS, SUBCOMMANDS, Subcommand, UNEXAMINED_SUBCOMMANDS,
};
use crate::lint::meaning::{as_fraction, meant_chance};
use crate::lint::wording::one_of;
use crate::server::Part;
use crate::server::commands::{CommandFault, MarkerFault, SubcommandFault};
use crate::server::content::Fault;
use crate::server::loot::Parser;

pub(super) const RULES: &[&Rule] = &[&COMMAND_FAILS, &COMMAND_PLACEHOLDER, &COMMAND_CHANCE];

fn fault(fact: &Fact) -> Option<&CommandFault> {
    if let Fact::Content(Fault::Command(fault)) = fact { Some(fault) } else { None }
}

fn at(cx: &Context<'_>, part: &Part, message: impl Into<String>) -> Draft {
    Draft::new(part.span(cx.source), message).about(part.text())
}

static COMMAND_FAILS: Rule = Rule {
    name: "command-fails",
    level: Error,
    summary: "The server cannot run a command as it is written.",
    explanation: "The em subcommands were renamed in 9.0.0, and loot give swapped its two words in 9.3.0. \
        Many need a player, and do nothing when the console runs them. Only those that name a file are \
        known. A leading slash, and a subcommand that the release does not have, give a warning. What \
        some release of your server's range can run is not reported.",
    example: Example::boss(
        "onDeathCommands:\n- em loot give blade.yml $players",
        "onDeathCommands:\n- em loot give $players blade.yml",
    ),
    check: Check::Fact(|cx, fact| match fault(fact)? {
        CommandFault::Slash(word) => Some(slash(cx, word)),
        CommandFault::CutAtEquals(rest) => cut_at_equals(cx, rest),
        CommandFault::Subcommand { words, fault } => Some(subcommand(cx, words, *fault)),
        _ => None,
    }),
};

fn slash(cx: &Context<'_>, word: &Part) -> Draft {
    let name = word.text().trim_start_matches('/');
    at(cx, word, "a command is written without its `/`")
        .level(Warning)
        .effect(format!(
            "The server looks for a command called {}, and finds none.",
            code(word.text())
        ))
        .help(format!("Write {}.", code(name)))
        .guess([word.rewritten(name)])
}

fn cut_at_equals(cx: &Context<'_>, rest: &Part) -> Option<Draft> {
    let parsers = Parser::all_of(cx.release);
    parsers.contains(&Parser::Lenient).then(|| {
        at(cx, rest, "an equals sign ends the command")
            .label("no part of the command")
            .level_if(parsers.contains(&Parser::Strict), Warning)
            .effect("Up to early 10.9, the command is cut there.")
            .help("Write the command without `=`. The entry's own `chance` goes after a colon.")
    })
}

/// `from EliteMobs 9.3.0 on`.
fn in_words(releases: Behaviour) -> String {
    // The plugin calls its releases 9.3.0, and not 9.3.
    let in_full = |text: String| if text.matches('.').count() == 1 { text + ".0" } else { text };
    match releases.since.map(|since| in_full(since.to_string())) {
        Some(since) if releases.until.is_none() => format!("from EliteMobs {since} on"),
        Some(since) => format!("in older releases, from EliteMobs {since}"),
        None => "before EliteMobs 9".to_owned(),
    }
}

/// The forms of this release that name the same kind of file, and that pass the test.
fn instead_of(
    cx: &Context<'_>,
    form: &Subcommand,
    passes: fn(&Subcommand) -> bool,
) -> Option<String> {
    const MOST_OFFERED: usize = 3;
    let offered = SUBCOMMANDS.iter().filter(|other| {
        other.link.to == form.link.to
            && other.releases.holds_in(cx.release.version)
            && passes(other)
    });
    let usages = Vec::from_iter(offered.take(MOST_OFFERED).map(|other| code(&other.usage())));
    (!usages.is_empty()).then(|| one_of(&usages))
}

fn subcommand(cx: &Context<'_>, words: &Part, fault: SubcommandFault) -> Draft {
    const UNKNOWN: &str = "The server does not know the command, so nothing happens.";
    let write = |form: &Subcommand| format!("Write it as {}.", code(&form.usage()));
    let draft = match fault {
        SubcommandFault::OtherRelease(form) => at(
            cx,
            words,
            format!("{} exists only {}", code(&form.usage()), in_words(form.releases)),
        )
        .level(Warning)
        .effect(UNKNOWN)
        .help(match instead_of(cx, form, |_| true) {
            Some(others) => format!("This release has {others}."),
            None => "`/em help` lists those of your server.".to_owned(),
        }),
        SubcommandFault::WordOrder { form, other } => {
            let elsewhere = other.filter(|other| other.releases != form.releases);
            let remark =
                elsewhere.map(|other| format!(" This order works {}.", in_words(other.releases)));
            at(cx, words, "the file is in the wrong place in this command")
                .effect(format!(
                    "The server takes another word for the {}, so nothing happens.",
                    form.link.to.noun()
                ))
                .help(write(form) + &remark.unwrap_or_default())
        }
        SubcommandFault::WordCount(form) => {
            at(cx, words, "this command has too many or too few words")
                .level(Warning)
                .effect(UNKNOWN)
                .help(write(form))
        }
        SubcommandFault::LetterCase(form) => {
            at(cx, words, "upper and lower case matter in a subcommand")
                .level(Warning)
                .effect(UNKNOWN)
                .help(write(form))
        }
        SubcommandFault::NeedsPlayer(form) => {
            at(cx, words, format!("only a player can run {}", code(&form.usage())))
                .effect("The console runs this command, so nothing happens.")
                .help(match instead_of(cx, form, |other| !other.needs_player) {
                    Some(others) => format!("The console can run {others}."),
                    None => {
                        "An NPC's `command` and the action RUN_COMMAND_AS_PLAYER run as the player."
                            .to_owned()
                    }
                })
        }
    };
    // A rename changes the file's name, and must not make this a new finding.
    let subject = Vec::from_iter(words.text().split_whitespace().take(1)).concat();
    draft.about(format!("em {subject}")).level_if(cx.release.does(UNEXAMINED_SUBCOMMANDS), Warning)
}

static COMMAND_PLACEHOLDER: Rule = Rule {
    name: "command-placeholder",
    level: Warning,
    summary: "A command holds a placeholder that its key does not fill in.",
    explanation: "Each key has placeholders of its own: $players in a death command, $player in a quest, \
        %player% in a loot entry and $playerName in a script. The commands for spawns, combat, events and \
        NPCs have none. Case matters.",
    example: Example::boss(
        "onDeathCommands:\n- give $player diamond",
        "onDeathCommands:\n- give $players diamond",
    ),
    check: Check::Fact(|cx, fact| match fault(fact)? {
        CommandFault::Placeholder { written, key } => Some(placeholder(cx, written, key)),
        _ => None,
    }),
};

fn placeholder(cx: &Context<'_>, written: &Part, key: &CommandKey) -> Draft {
    let text = written.text();
    let place = match key.holder {
        Holder::List(name) | Holder::Value(name) => code(name),
        Holder::Loot => "a loot entry".to_owned(),
        Holder::Action(name) => name.to_owned(),
    };
    let draft = at(cx, written, format!("{} is not filled in for {place}", code(text)));
    let has_it = |row: &&CommandKey| row.holder == key.holder && row.placeholders.contains(&text);
    if let Some(since) = KEYS.iter().rfind(has_it).and_then(|row| row.releases.since) {
        let effect = match key.holder {
            Holder::Action(_) if text == "$playerName" => {
                "On this release it always becomes `Unknown`."
            }
            Holder::Action(_) if text.starts_with("$player") => {
                "On this release it always becomes 0.0."
            }
            _ => "On this release it stays in the command as it is.",
        };
        return draft.effect(effect).help(format!("It works from EliteMobs {since} on."));
    }
    let is_it = |known: &&str| known.eq_ignore_ascii_case(text);
    let synonyms =
        PLACEHOLDER_SYNONYMS.into_iter().find(|group| group.iter().any(is_it)).unwrap_or(&[]);
    let same = key.placeholders.iter().copied().find(is_it);
    let meant =
        same.or_else(|| synonyms.iter().copied().find(|known| key.placeholders.contains(known)));
    let draft = match key.placeholders.iter().find(|known| text.starts_with(**known)) {
        Some(start) => {
            draft.effect(format!("Only {} is replaced, and the rest stays behind it.", code(start)))
        }
        None => draft.effect("It stays in the command as it is."),
    };
    match meant {
        Some(meant) => draft.did_you_mean(meant).guess([written.rewritten(meant)]),
        None if key.placeholders.is_empty() => draft.help("These commands have no placeholders."),
        None => draft.help(format!("Use {}.", one_of(&key.placeholders))),
    }
}

static COMMAND_CHANCE: Rule = Rule {
    name: "command-chance",
    level: Error,
    summary: "A command's $chance marker does not work as it is written.",
    explanation: "$chance=0.25$ lets a command of a boss or an event run one time in four. It holds a \
        fraction, and needs its closing $. A chance above 1 gives a warning, and so does a marker in a \
        quest, an NPC or a script, which read none.",
    example: Example::boss(
        "onDeathCommands:\n- $chance=25%$give $players diamond",
        "onDeathCommands:\n- $chance=0.25$give $players diamond",
    ),
    check: Check::Fact(|cx, fact| match fault(fact)? {
        CommandFault::Marker(fault) => Some(marker(cx, fault)),
        _ => None,
    }),
};

fn marker(cx: &Context<'_>, fault: &MarkerFault) -> Draft {
    const STAYS: &str =
        "The marker stays in the text, so the command that is sent is not the one meant.";
    const FORM: &str = "Write it like `$chance=0.25$`, which means 25%.";
    match fault {
        MarkerFault::Unreadable(chance) => {
            let draft = at(cx, chance, format!("{} is not a chance", code(chance.text())));
            let draft = draft.effect(STAYS).help(FORM);
            match meant_chance(chance.text()) {
                Some(meant) => draft.fix(meant.is_certain, [chance.rewritten(&meant.value.to_string())]),
                None => draft,
            }
        }
        MarkerFault::Unclosed(marker) => at(cx, marker, "this `$chance` has no closing `$`")
            .effect("The marker is not cut out cleanly, so the command that is sent is not the one meant.")
            .help(FORM),
        MarkerFault::AboveOne(chance) => {
            let percent = chance.text().parse().ok().filter(|percent| *percent <= 100.0);
            at(cx, chance, "a `$chance` is a fraction from 0 to 1")
                .level(Warning)
                .effect("The command runs every time.")
                .help(FORM)
                .guess(percent.map(|percent| chance.rewritten(&as_fraction(percent).to_string())))
        }
        MarkerFault::Second(start) => {
            at(cx, start, "only the first `$chance` of a command is read").effect(STAYS).help("Keep one.")
        }
        MarkerFault::Misspelt(start) => at(cx, start, "`$chance` is written in lower case")
            .effect(STAYS)
            .help(FORM)
            .safe_fix([start.rewritten(&start.text().to_lowercase())]),
        MarkerFault::NotRead(start) => at(cx, start, "this key reads no `$chance`")
            .level(Warning)
            .effect(STAYS)
            .help("Only the command lists of bosses and events, and `commandsOnEliteMobDeath`, read one."),
    }
}
