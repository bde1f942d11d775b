//! Good files, damaged as people damage them, come back as they were meant or stay as they are.

use encoding_rs::{Encoding, UTF_16LE, WINDOWS_1252};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::lint::fix::{FixOptions, apply_fixes};

const GOOD_FILES: [(&str, &str); 5] = [
    (
        "customitems/oar.yml",
        r#"material: STICK
name: '&6&lFährmann''s Oar'
lore:
  - '&7Worn smooth, and dry.'
  - '&7Reach: 4 blocks'
  - '-50% speed'
  - '"Row," he said, "on"'
  - "&8Tide - Ebb"
  - 'Motto: "Row on"'
enchantments:
  - KNOCKBACK,2
consumable:
  type: repair_scrap
  tier: 2
itemType: UNIQUE
permission: 'ferry.oar'
"#,
    ),
    (
        "custombosses/warden.yml",
        r#"entityType: ZOMBIE
name: '&cWarden of the Fähre'
healthMultiplier: 5
damageMultiplier: 2
trails:
- FLAME
onDeathCommands:
- 'say Warden: down'
uniqueLootList:
- filename: elite_scrap_tiny.yml
  chance: 0.5
eliteScript:
  Roar:
    Events:
    - EliteMobSpawnEvent
    Zone:
      shape: SPHERE
      radius: 4
    Cooldowns:
      local: 60
      global: 20
    Actions:
    - action: MESSAGE
      sValue: '&4&lLeave!'
      Target:
        targetType: ZONE_FULL
"#,
    ),
    (
        "customquests/toll.yml",
        r#"name: '&2The Toll: Part 1'
questLore:
    - '&7Pay the clerk.'
    - '&7[Optional] Tip him'
customObjectives:
    Objective1:
        objectiveType: KILL_CUSTOM
        filename: test_boss.yml
        amount: 1
questLevel: 5
"#,
    ),
    (
        "SpecialItemSystems.yml",
        r#"# How often a fight starts.
challengeChance: 0.3
newFundsMessage: '&8[EM] &2You have $currentAmount: spend it'
successAnnouncement: '&2$player made $itemName &2grün!'
luckyTicketMultiplier: 2.0
"#,
    ),
    (
        "menus/ferry.yml",
        r#"title: '&0Fähre'
prefix: '&8[EM] '
button:
  name: '&a&lGo'
  slot: 4
  lore:
  - '&7Price: 5'
  - plain words
  sound:
    name: splash
  glows: true
link: 'https://example.org'
"#,
    ),
];

/// Works on the line with this index, and keeps the number of lines.
type Mistake = fn(&mut [String], usize);

/// The first ones put in tabs, by turns for two spaces and for four.
const WITH_TABS: usize = 4;
const MISTAKES: [Mistake; 13] = [
    |lines, at| tabs(&mut lines[at..=at], 2),
    |lines, at| tabs(&mut lines[at..=at], 4),
    |lines, at| tabs(&mut lines[at..], 2),
    |lines, _| tabs(lines, 4),
    |lines, at| join(lines, at, " "),
    |lines, at| join(lines, at, ""),
    |lines, _| fence(lines, "```yaml\n"),
    |lines, _| fence(lines, "```"),
    |lines, at| lose_quotes(&mut lines[at], true),
    |lines, at| lose_quotes(&mut lines[at], false),
    |lines, _| {
        for line in lines {
            lose_quotes(line, true);
        }
    },
    |lines, at| lines[at] = lines[at].replacen(": ", ":", 1),
    |lines, at| lines[at] = lines[at].replacen("- -", "-", 1),
];

fn tabs(lines: &mut [String], width: usize) {
    for line in lines {
        let depth = line.len() - line.trim_start_matches(' ').len();
        *line = "\t".repeat(depth / width) + &line[depth / width * width..];
    }
}

fn join(lines: &mut [String], at: usize, gap: &str) {
    if at + 1 < lines.len() && lines[at].ends_with('\n') {
        lines[at] = lines[at].trim_end_matches('\n').to_owned() + gap;
    }
}

fn fence(lines: &mut [String], opening: &str) {
    lines[0].insert_str(0, opening);
    lines.last_mut().unwrap().push_str("```\n");
}

fn lose_quotes(line: &mut String, both: bool) {
    if let Some(opening) = line.find(['\'', '"']) {
        let mark = line.remove(opening);
        if let Some(closing) = line.rfind(mark).filter(|_| both) {
            line.remove(closing);
        }
    }
}

/// Every key and value, with its type. `None` if it does not parse.
fn meaning(source: &Source) -> Option<Vec<String>> {
    let mut parts = Vec::new();
    for entry in &yaml::parse(source).ok()?.root.entries {
        let mut is_text = Vec::new();
        entry.node.walk(&mut |node| is_text.push(node.as_str().is_some()));
        parts.push(format!("{}: {} {is_text:?}", entry.key, entry.node.to_text()));
    }
    Some(parts)
}

const APPENDED: &str = "# Grüße\n";

/// The bytes, and the encoding that their owner would name.
fn saved(text: &str, choice: u32) -> (Vec<u8>, Option<&'static Encoding>) {
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let ansi = |text: &str| WINDOWS_1252.encode(text).0.into_owned();
    let (start, rest) = text.split_at(text.floor_char_boundary(text.len() / 2));
    match choice {
        0 => (ansi(text), Some(WINDOWS_1252)),
        1 => (ansi(text), None),
        2 => (utf16(&format!("\u{FEFF}{text}")), Some(UTF_16LE)),
        3 => ([utf16(start), rest.into()].concat(), Some(UTF_16LE)),
        4 => ([text.into(), ansi(APPENDED)].concat(), Some(WINDOWS_1252)),
        5 => (text.replace('\n', "\r\n").into(), None),
        _ => (text.into(), None),
    }
}

fn damaged(good: &str, mistakes: &[(usize, usize)]) -> String {
    let mut lines: Vec<String> = good.split_inclusive('\n').map(str::to_owned).collect();
    for &(mistake, at) in mistakes {
        MISTAKES[mistake](&mut lines, at);
    }
    lines.concat()
}

/// The good item with each mistake on each line, and with some pairs of mistakes.
pub(super) fn damaged_items() -> impl Iterator<Item = Vec<u8>> {
    let (_, good) = GOOD_FILES[0];
    let on_each_line = |mistake| (0..good.lines().count()).map(move |at| (mistake, at));
    let single = (0..MISTAKES.len()).flat_map(on_each_line).map(|mistake| vec![mistake]);
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mixed = (0..200).map(move |_| one_or_two_mistakes(&mut dice, good.lines().count()));
    single.chain(mixed).map(|mistakes| damaged(good, &mistakes).into_bytes())
}

fn one_or_two_mistakes(dice: &mut Xoshiro256PlusPlus, lines: usize) -> Vec<(usize, usize)> {
    let mut mistakes: Vec<(usize, usize)> = (0..dice.random_range(1..=2))
        .map(|_| (dice.random_range(0..MISTAKES.len()), dice.random_range(0..lines)))
        .collect();
    // Tabs of two widths would put two depths in one column, where no reader can tell them apart.
    mistakes.dedup_by(|a, b| a.0.max(b.0) < WITH_TABS && a.0 % 2 != b.0 % 2);
    mistakes
}

/// Whether each line is the damaged one, or the good one in whichever quotes.
fn is_mended_in_part(good: &str, damaged: &str, result: &str) -> bool {
    let read = |line: &str| {
        let depth = line.len() - line.trim_start().len();
        Some((depth, meaning(&Source::from_text(&format!("key:\n {line}\n")))?))
    };
    let is_known = |line: &str| {
        let is_same =
            |other: &str| other == line || (read(line).is_some() && read(line) == read(other));
        good.lines().chain(damaged.lines()).chain(APPENDED.lines()).any(is_same)
    };
    let count = |text: &str| text.lines().filter(|line| line.contains([':', '-'])).count();
    count(result) == count(damaged) && result.lines().all(is_known)
}

/// Panics if the file is changed wrongly. A mistake that leaves valid YAML may stay in it.
fn is_restored(seed: u64) -> bool {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (path, good) = GOOD_FILES[dice.random_range(0..GOOD_FILES.len())];
    let mistakes = one_or_two_mistakes(&mut dice, good.lines().count());
    let before = damaged(good, &mistakes);
    let (bytes, encoding) = saved(&before, dice.random_range(0..16));
    let server = server(path, VERSIONS[0], &bytes);
    let linter = Linter::new(&server, Levels::unchanged());
    let options = FixOptions { encoding, ..FixOptions::CERTAIN };
    let Some(fixed) = apply_fixes(&linter, options, |linter| linter.run()).files.pop() else {
        return false;
    };
    let (after, result) = (fixed.after.source.text(), meaning(&fixed.after.source));
    let means = |text: &str| result == meaning(&Source::from_text(text));
    let is_right = means(good)
        || mistakes.chunks(1).any(|left| means(&damaged(good, left)))
        || is_mended_in_part(good, &before, after);
    assert!(result.is_some() && is_right, "seed {seed}:\n{before}\nbecame\n{after}");
    means(good)
}

#[test]
fn a_damaged_file_gets_its_meaning_back_or_stays_as_it_is() {
    let restored = crate::server::map_files((0..3000).collect(), is_restored);
    let restored = restored.into_iter().filter(|&is_restored| is_restored).count();
    assert!(restored > 600, "only {restored} files were restored, so this shows little");
}
