//! A server that has every syntax of reference, as a template for any names.

use std::collections::BTreeMap;

use crate::support::Folder;

/// Each kind's placeholder, and the name that its file starts with.
pub const SUBJECTS: [(&str, &str); 9] = [
    ("<item>", "blade"),
    ("<boss>", "warden"),
    ("<power>", "gust"),
    ("<npc>", "mara"),
    ("<quest>", "toll"),
    ("<arena>", "pit"),
    ("<spawn>", "shore"),
    ("<event>", "flood"),
    ("<package>", "harbor"),
];

const TEMPLATE: &[(&str, &str)] = &[
    ("customitems/<item>.yml", "material: IRON_SWORD\nname: '§6Клинок blade'\nitemType: UNIQUE\n"),
    ("customitems/old_blade.yml", "material: IRON_SWROD\nitemType: UNIQUE\n"),
    ("customitems/warden.yml", "material: PAPER\nitemType: UNIQUE\n"),
    (
        "custombosses/<boss>.yml",
        "# Drops blade.yml
entityType: HUSK
uniqueLootList:
- <item>.yml:0.25
- '<item>:0.125'
- \"chance=0.5:filename=<item>.yml\"   # the usual one
- filename: <item>.yml
  chance: 0.75
- {filename: '<item>', amount: 2}
- old_blade.yml:0.1
- warden.yml:0.2
- missing.yml:0.3
onDeathCommands:
- em loot give $players <item>.yml
- \"em loot reward\\t$players <item>\"
powers:
- <power>.yml
- filename: <power>.yml
- summonType: ON_DEATH
  filename: <boss>.yml
",
    ),
    (
        "custombosses/rider.yml",
        "entityType: ZOMBIE
mountedEntity: <boss>.yml
phases:
- <boss>.yml:0.5
uniqueLootList: [&drop '<item>.yml:0.01', *drop]
powers:
- summonable:summonType=ONCE:filename=<boss>.yml
- summon:once:<boss>.yml
- summonType: GLOBAL
  filename: <boss>.yml
  customSpawn: <spawn>.yml
",
    ),
    (
        "powers/<power>.yml",
        "eliteScript:
  Call:
    Events: [EliteMobDamagedByPlayerEvent]
    Actions:
    - action: SUMMON_REINFORCEMENT
      sValue: <boss>.yml
",
    ),
    (
        "customtreasurechests/crate.yml",
        "lootList:\n- <item>.yml:0.4\nmimicChance: 0.1\nmimicCustomBossesList:\n- <boss>.yml:2\n",
    ),
    (
        "customarenas/<arena>.yml",
        "waveCount: 1
bossList:
- wave=1:spawnPoint=gate:boss=<boss>.yml
rawArenaReward:
- filename=<item>.yml:wave=1
",
    ),
    (
        "customquests/<quest>.yml",
        "turnInNPC: <npc>.yml
customObjectives:
  Fetch: {objectiveType: FETCH_ITEM, filename: <item>.yml}
  Kill: {objectiveType: KILL_CUSTOM, filename: <boss>.yml}
  Talk: {objectiveType: DIALOG, filename: <npc>.yml}
  Fight: {objectiveType: ARENA, filename: <arena>.yml}
customRewards:
- filename=<item>.yml:amount=3
",
    ),
    (
        "customquests/lines.yml",
        "customObjectives:\n- FETCH_ITEM:filename=<item>.yml:amount=3\n- KILL_CUSTOM:filename=<boss>.yml",
    ),
    ("npcs/<npc>.yml", "interactionType: CUSTOM_QUEST_GIVER\nquestFileName:\n- <quest>.yml\n"),
    ("npcs/master.yml", "interactionType: ARENA_MASTER\narena: <arena>.yml\n"),
    ("npcs/ferry.yml", "interactionType: COMMAND\ncommand: em dungeontp <package>.yml\n"),
    ("customspawns/<spawn>.yml", "isEnabled: true\n"),
    (
        "customevents/<event>.yml",
        "eventType: TIMED\nspawnType: <spawn>.yml\nbossFilenames:\n- <boss>.yml\n",
    ),
    (
        "content_packages/<package>.yml",
        "contentType: INSTANCED_DUNGEON\ndungeonObjectives:\n- filename=<boss>.yml:amount=2\n",
    ),
    (
        "content_packages/all.yml",
        "customItemFilenames:\n- <item>.yml\ncustomEventFilenames:\n- <event>.yml\ncontainedPackages:\n- <package>.yml\n",
    ),
    ("wormholes/gate.yml", "location1: <package>.yml\nlocation2: world,0,64,0,0,0\n"),
];

/// How an editor has saved the files.
#[derive(Clone, Copy, Debug, Default)]
pub struct Saved {
    pub has_crlf: bool,
    pub has_mark: bool,
    pub is_in_subfolder: bool,
}

pub type Tree = BTreeMap<String, String>;

/// The server's files, where one subject may have another name.
pub fn files(saved: Saved, renamed: Option<(&str, &str)>) -> Tree {
    let filled = |text: &str| {
        let names = renamed.into_iter().chain(SUBJECTS);
        names.fold(text.to_owned(), |text, (placeholder, name)| text.replace(placeholder, name))
    };
    let file = |&(path, text): &(&str, &str)| {
        let path = filled(path).replace('/', if saved.is_in_subfolder { "/my pack/" } else { "/" });
        let text = filled(text).replace('\n', if saved.has_crlf { "\r\n" } else { "\n" });
        (path, if saved.has_mark { format!("\u{FEFF}{text}") } else { text })
    };
    TEMPLATE.iter().map(file).collect()
}

/// The path of a subject's file.
pub fn path_of(placeholder: &str, name: &str, saved: Saved) -> String {
    let marked = files(saved, Some((placeholder, "<here>")));
    marked.into_keys().find(|path| path.contains("<here>")).unwrap().replace("<here>", name)
}

pub fn folder(saved: Saved) -> Folder {
    let folder = Folder::with(&[]);
    files(saved, None).iter().for_each(|(path, text)| folder.write(path, text));
    folder
}

pub fn tree_of(folder: &Folder) -> Tree {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let file = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (path, String::from_utf8_lossy(&std::fs::read(entry.path()).unwrap()).into_owned())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(file).collect()
}
