//! Commands: their placeholders, their chance marker, and the files that they name.

use crate::support::*;

const BOSS: &str = "custombosses/warden.yml";

fn server(path: &str, text: &str) -> Folder {
    Folder::with(&[
        (path, text),
        ("customitems/blade.yml", "material: IRON_SWORD\n"),
        ("custombosses/imp.yml", "level: 1\n"),
        ("customevents/catch.yml", "eventType: FISH\nchance: 0.1\nbossFilenames:\n- imp.yml\n"),
    ])
}

/// Each finding as `severity rule`.
fn verdicts(folder: &Folder, arguments: &str) -> Vec<String> {
    let without_place = |line: &String| line.split_once(' ').unwrap().1.to_owned();
    folder.lint(arguments).iter().map(without_place).collect()
}

#[test]
fn death_commands_on_each_release() {
    for (release, command, wanted) in [
        ("10.7.2", "$chance=0.5$ em loot give $players blade", ""),
        ("10.7.2", "em loot give $damager1name $chance=0.5$ blade.yml", ""),
        ("10.7.2", "$chance=0.$level$say hi", ""),
        ("10.7.2", "say $5 for 50% of $names", ""),
        ("10.7.2", "crate give %player% key", ""),
        ("10.7.2", "/set stone", ""),
        ("10.7.2", "em money add $players 5", ""),
        ("10.7.2", "execute as $players run em spawn boss imp.yml", ""),
        ("10.7.2", "say try /em spawn boss gone.yml", ""),
        ("10.7.2", "em loot give $players tier_$level.yml", ""),
        ("8.6.2", "em GIVE blade.yml $players", ""),
        ("8.6.2", "em event catch.yml", "error file-unsuitable"),
        ("8.6.2", "em give gone.yml $players", "error item-missing"),
        ("8.6.2", "em loot give $players blade.yml", "warning command-fails"),
        ("9.6.3", "em loot reward $players blade.yml", "warning command-fails"),
        ("10.7.2", "elitemobs:em loot give $players gone", "error item-missing"),
        ("10.7.2", "em loot give blade.yml Marlin", "error command-fails"),
        ("10.9", "em loot give blade.yml Marlin", "warning command-fails"),
        ("10.7.2", "em loot give $players blade.yml 3", "warning command-fails"),
        ("10.7.2", "em spawn bossat imp.yml town 1 2 3", "warning command-fails"),
        ("10.7.2", "em spawn bossAt imp town 1 2 3", "error file-missing"),
        ("10.7.2", "give %player% dirt", "warning command-placeholder"),
        ("10.7.2", "em loot give $Players blade.yml", "warning command-placeholder"),
        ("10.7.2", "say hi $chance=0.5", "error command-chance"),
        ("10.7.2", "give $chance=0.5 $players dirt", "error command-chance"),
        ("10.7.2", "$chance=0.5$$chance=0.1$say hi", "error command-chance"),
        ("10.7.2", "$Chance=0.5$say hi", "error command-chance"),
    ] {
        let folder = server(BOSS, &format!("onDeathCommands:\n- '{command}'\n"));
        let found = verdicts(&folder, &format!("--elitemobs {release}"));
        assert_eq!(found.join(", "), wanted, "{command} on {release}");
    }
}

#[test]
fn each_key_has_placeholders_of_its_own() {
    let quest = |command: &str| {
        format!(
            "customObjectives:\n  A:\n    objectiveType: KILL_CUSTOM\n    filename: imp.yml\n\
            questCompleteCommands:\n- {command}\n"
        )
    };
    let chest = |command: &str| format!("lootList:\n- command={command}:chance=0.5\n");
    let npc = |command: &str| format!("interactionType: COMMAND\ncommand: {command}\n");
    let (in_quest, in_chest) = ("customquests/q.yml", "customtreasurechests/c.yml");
    for (release, path, text, wanted) in [
        ("10.7.2", in_quest, quest("tp $player $getWorld"), None),
        ("10.6.0", in_quest, quest("tp $player $getWorld"), Some("from EliteMobs 10.7.1")),
        ("10.7.2", in_quest, quest("say $players"), Some("Only `$player` is replaced")),
        ("10.7.2", in_quest, quest("$chance=0.5$say hi"), Some("reads no `$chance`")),
        ("10.7.2", in_chest, chest("say %player%"), None),
        ("10.7.2", in_chest, chest("say $player"), Some("`%player%`?")),
        ("10.7.2", in_chest, chest("kill @e[tag=a]"), Some("equals sign")),
        ("10.7.2", "npcs/n.yml", npc("em spawn boss imp.yml"), None),
        ("10.7.2", "npcs/n.yml", npc("warp $player"), Some("have no placeholders")),
    ] {
        let mut found = findings(server(path, &text), &format!("--elitemobs {release}"));
        found.retain(|one| one["rule"].as_str().unwrap().starts_with("command-"));
        assert_eq!(found.len(), wanted.iter().len(), "{text}: {found:?}");
        assert!(wanted.is_none_or(|words| found[0].to_string().contains(words)), "{found:?}");
    }
}

#[test]
fn what_some_release_of_the_range_runs_is_not_reported() {
    let commands = "onDeathCommands:\n- em loot give $players blade.yml\n- em loot give blade.yml $players\n\
        - em loot give blade Marlin\n- em loot give $players gone.yml\n";
    let folder = server(BOSS, commands);
    // These prove 9.2.0 to 9.3.x, within which `loot give` changed its order.
    folder.write("config.yml", "enchantmentChallengeStartMessage: hi\nresetPlayerScale: true\n");
    folder.write("ItemSettings.yml", "");
    folder.write("MobCombatSettings.yml", "");
    folder.write(
        "enchantments/sharpness.yml",
        "maxLevelV2: 5\nisEnabledForProcedurallyGeneratedItems: true\n",
    );
    let mut found = folder.lint("");
    found.retain(|line| line.starts_with("warden"));
    assert_eq!(found, ["warden.yml:5 error item-missing"]);
}

#[test]
fn rename_follows_the_forms_of_every_release() {
    let text = "onDeathCommands:\n- em give <item> $players\n- em loot give <item>.yml Marlin\n\
        - em loot give blade <item>.yml\n- $chance=0.1$em loot reward $players <item>\n\
        - em spawnlocationcustom <boss>.yml town 1 2 3\n- em spawn bossAt <boss>.yml town 1 2 3 9\n\
        - sudo $players em place boss <boss>.yml\n- crate give blade\n\
        deathMessage: Type /em spawn boss <boss>.yml to fight again\n";
    let with = |item, boss| text.replace("<item>", item).replace("<boss>", boss);
    let folder = server(BOSS, &with("blade", "imp"));
    run(&folder, "rename blade sabre --write --elitemobs 10.7.2").expect(0, "4 references");
    run(&folder, "rename imp elf --write --elitemobs 10.7.2").expect(0, "5 references");
    assert_eq!(folder.read(BOSS), with("sabre", "elf"));
}
