//! The keys that hold commands, and the `em` subcommands that name a file.

use std::sync::LazyLock;

use super::kinds::{Kind, Link, Lookup, Relation};
use super::{Behaviour, PluginVersion, table};

const TABLE: &str = include_str!("tables/commands.tsv");

/// The words of a subcommand may be written in any case.
pub const ANY_CASE_SUBCOMMANDS: Behaviour = Behaviour::before(9, 0, 0);
/// We have not read the subcommands of these releases.
pub const UNEXAMINED_SUBCOMMANDS: Behaviour = Behaviour::since(10, 8, 0);

/// Where in a file a command stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    List(&'static str),
    Value(&'static str),
    /// The `command=` of a loot entry.
    Loot,
    /// The `sValue` of a script's action of this type.
    Action(&'static str),
}

/// How some releases run the commands of one key.
#[derive(Debug)]
pub struct CommandKey {
    /// Folders or a settings file, between commas.
    paths: &'static str,
    pub holder: Holder,
    pub releases: Behaviour,
    pub is_run_by_console: bool,
    pub placeholders: Vec<&'static str>,
    /// `$chance=0.5$` is rolled and cut out.
    pub takes_chance: bool,
}

impl CommandKey {
    pub fn is_in(&self, path: &str) -> bool {
        self.paths.split(',').any(|listed| listed == path)
    }
}

/// One form of an `em` subcommand that names a file. Words count from the one after `em`.
#[derive(Debug)]
pub struct Subcommand {
    /// The fixed words that it begins with, each with its other spellings between bars.
    pub fixed_words: Vec<&'static str>,
    /// The other words, with `FILE` for the file.
    arguments: Vec<&'static str>,
    pub link: &'static Link,
    pub releases: Behaviour,
    pub needs_player: bool,
    /// Counted from 0.
    pub file_word: usize,
    pub word_count: std::ops::RangeInclusive<usize>,
}

impl Subcommand {
    /// As it would be typed: `em loot give player FILE`.
    pub fn usage(&self) -> String {
        let fixed = self.fixed_words.iter().filter_map(|word| word.split('|').next());
        Vec::from_iter(["em"].into_iter().chain(fixed).chain(self.arguments.iter().copied()))
            .join(" ")
    }

    /// Whether these words begin with its fixed ones.
    pub fn begins(&self, words: &[&str], ignores_case: bool) -> bool {
        let is_among = |(spellings, word): (&&str, &&str)| {
            let is_same = |it: &str| it == *word || (ignores_case && it.eq_ignore_ascii_case(word));
            spellings.split('|').any(is_same)
        };
        words.len() >= self.fixed_words.len() && self.fixed_words.iter().zip(words).all(is_among)
    }
}

const fn to(kind: Kind, if_missing: &'static str) -> Link {
    Link::new(Relation::Command, kind, if_missing)
}

const FAILS: &str = "The command only shows an error to whoever runs it.";

static LINKS: [Link; 10] = [
    to(Kind::Item, "The command gives nothing.").lookup(Lookup::AddsExtension),
    to(Kind::Boss, FAILS),
    to(Kind::Npc, FAILS),
    to(Kind::Chest, FAILS),
    to(Kind::Arena, FAILS),
    to(Kind::Event, FAILS),
    to(Kind::Wormhole, FAILS),
    to(Kind::Quest, FAILS).even_if_off(),
    to(Kind::Power, FAILS).even_if_off(),
    to(Kind::Package, FAILS).even_if_off(),
];

/// The numbers in a cell such as `9.1.4` or `3-4`.
fn numbers<T: std::str::FromStr>(cell: &str) -> Vec<T> {
    cell.split(['.', '-', '+']).filter_map(|number| number.parse().ok()).collect()
}

/// The table includes both ends.
fn releases(since: &str, until: &str) -> Behaviour {
    let version = |text: &str, step: u32| match numbers::<u32>(text)[..] {
        [major, minor, patch] => Some(PluginVersion::new(major, minor, patch + step)),
        _ => None,
    };
    Behaviour { since: version(since, 0), until: version(until, 1) }
}

pub static KEYS: LazyLock<Vec<CommandKey>> = LazyLock::new(|| {
    let mut keys = Vec::new();
    for [row, paths, key, sender, since, until, placeholders, chance] in table::rows(TABLE) {
        // The releases that do run a boss's `command=` run it like a chest's.
        if row != "key" || sender == "never" {
            continue;
        }
        let holder = match key.split_once(' ') {
            Some((_, "command=")) => Holder::Loot,
            Some((_, action)) => Holder::Action(action),
            None => key.strip_suffix("[]").map_or(Holder::Value(key), Holder::List),
        };
        keys.push(CommandKey {
            paths,
            holder,
            releases: releases(since, until),
            is_run_by_console: sender == "console",
            placeholders: placeholders.split_whitespace().collect(),
            takes_chance: chance == "yes",
        });
    }
    keys
});

pub static SUBCOMMANDS: LazyLock<Vec<Subcommand>> = LazyLock::new(|| {
    const HAVE_SECOND_WORD: [&str; 6] =
        ["spawn", "place", "transitiveBlocks", "loot", "quest", "setup"];
    let subcommand = |cells: [&'static str; 10]| {
        let [_, folder, words, sender, since, until, _, _, file_word, count] = cells;
        let mut fixed_words: Vec<&str> = words.split(' ').collect();
        let arguments =
            fixed_words.split_off(1 + usize::from(HAVE_SECOND_WORD.contains(fixed_words.first()?)));
        let counts: Vec<usize> = numbers(count);
        Some(Subcommand {
            fixed_words,
            arguments,
            link: LINKS.iter().find(|link| link.to.paths().any(|path| path == folder))?,
            releases: releases(since, until),
            needs_player: sender == "player",
            file_word: file_word.parse::<usize>().ok()?.checked_sub(1)?,
            word_count: *counts.first()?..=if count.ends_with('+') {
                usize::MAX
            } else {
                *counts.last()?
            },
        })
    };
    table::rows(TABLE)
        .filter(|cells: &[&str; 10]| cells[0] == "em")
        .filter_map(subcommand)
        .collect()
});

/// Placeholders that stand for a player's name.
pub const PLAYER_NAMES: &[&str] = &[
    "$players",
    "$player",
    "$playerName",
    "%player%",
    "$targetName",
    "$damager1name",
    "$damager2name",
    "$damager3name",
];

/// What different keys call the same thing.
pub const PLACEHOLDER_SYNONYMS: [&[&str]; 7] = [
    PLAYER_NAMES,
    &["$name", "$bossName"],
    &["$level", "$bossLevel"],
    &["$locationWorldName", "$getWorld", "$bossWorldName"],
    &["$locationX", "$getX", "$bossX", "$playerX"],
    &["$locationY", "$getY", "$bossY", "$playerY"],
    &["$locationZ", "$getZ", "$bossZ", "$playerZ"],
];

/// Whether the game itself has this command. Those that WorldEdit has with a slash are left out.
pub fn is_minecraft_command(name: &str) -> bool {
    const NAMES: &str = "advancement attribute ban bossbar clear clone damage data deop difficulty \
        effect enchant execute experience function gamemode gamerule give item kick kill loot me msg op \
        particle playsound ride say schedule scoreboard setblock spawnpoint spreadplayers stopsound \
        summon tag team teleport tell tellraw time title tp weather worldborder xp";
    name.starts_with("minecraft:") || NAMES.split(' ').any(|known| known == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_subcommand_is_read_and_has_its_file_where_the_table_says() {
        assert_eq!(
            SUBCOMMANDS.len(),
            TABLE.lines().filter(|line| line.starts_with("em\t")).count()
        );
        for form in &*SUBCOMMANDS {
            assert_eq!(form.usage().split(' ').nth(form.file_word + 1), Some("FILE"), "{form:?}");
        }
    }
}
