//! What 10.9 changes outside item files.

use super::{BOSS, PLAIN, verdicts};
use crate::support::*;

const ARENA: &str = "customarenas/pit.yml";
const NPC: &str = "npcs/n.yml";
const ROUTE: &str = "transport_routes/to_mine.yml";
const PLACE: &str = "corner1: w,0,0,0\ncorner2: w,9,9,9\nstartLocation: w,1,1,1\n\
    exitLocation: w,20,1,1\nspawnPoints: ['name=north:location=w,2,2,2']\n";
const WAVE: &str = "wave=1:spawnPoint=north:boss=test_boss.yml";
const FLIGHT: &str =
    "world: w\ntransportEntity: transport_cannon_seat.yml\nwaypoints:\n- 0,0,0\n- 9,0,0\n";
const FERRY: &str = "interactionType: TRANSPORT\ntransportRoutes:\n- to_mine\n";

/// The entry stands on the first line.
fn arena(entry: &str, place: &str) -> String {
    format!("bossList: ['{entry}']\nwaveCount: 1\nmaximumPlayerCount: 4\n{place}")
}

#[test]
fn a_folder_that_names_every_built_in_file_is_clean() {
    let folder = Folder::with(&[("customitems/plain.yml", "material: PAPER\n")]);
    let objective = |kind: &str, name: &str| {
        format!("customObjectives:\n  A:\n    objectiveType: {kind}\n    filename: {name}\n")
    };
    let table_of = |path: &str| std::fs::read_to_string(path).unwrap();
    let (ours, added) = (table_of("src/game/tables/built-in-content.tsv"), table("names-10.9.tsv"));
    let rows = ours.lines().skip(1).map(|line| Vec::from_iter(line.split('\t')));
    let mut names = Vec::from_iter(rows.filter(|row| row[3] == "-").map(|row| (row[0], row[1])));
    for row in &added {
        names.push((row["table"].trim_start_matches("builtin_"), &row["name"]));
    }
    let mut quests = Vec::new();
    for (at, (kind, name)) in names.into_iter().enumerate() {
        let (path, text) = match kind {
            "custombosses" | "boss" => ("custombosses", format!("mountedEntity: {name}\n")),
            "powers" => ("custombosses", format!("powers: [{name}]\n")),
            "customspawns" => (
                "custombosses",
                format!(
                    "powers: [{{summonType: GLOBAL, filename: test_boss.yml, customSpawn: {name}}}]\n"
                ),
            ),
            "npcs" => ("customquests", objective("DIALOG", name)),
            "quest_marker" => {
                let needs = format!("questAcceptPermission: {name}\n");
                ("customquests", needs + &objective("KILL_CUSTOM", "test_boss.yml"))
            }
            "content_packages" => (
                "content_packages",
                format!("contentType: META_PACKAGE\ncontainedPackages: [{name}]\n"),
            ),
            "customevents" => ("content_packages", format!("customEventFilenames: [{name}]\n")),
            "customquests" => {
                quests.push(name.to_owned());
                continue;
            }
            _ => continue,
        };
        if path == "customquests" {
            quests.push(format!("uses_{at}.yml"));
        }
        folder.write(format!("{path}/uses_{at}.yml"), text);
    }
    let list = quests.join(", ");
    folder.write(NPC, format!("interactionType: CUSTOM_QUEST_GIVER\nquestFileName: [{list}]\n"));
    assert!(folder.contents().len() > 200);
    assert_eq!(folder.lint("--elitemobs 10.9"), [""; 0]);
    assert!(folder.lint("--elitemobs 10.7.2").len() >= 10);
}

#[test]
fn an_npc_is_checked_with_what_it_inherits() {
    let with = |child: &str, parent: &str, wanted: &[&str]| {
        let (child, parent) =
            (format!("extends: Base\n{child}"), format!("isEnabled: false\n{parent}"));
        verdicts("10.9", &[(NPC, &child), ("npcs/base.yml", &parent)], wanted);
    };
    with("command: spawn\n", "interactionType: COMMAND\n", &[]);
    with("interactionType: COMMAND\n", "command: spawn\n", &[]);
    with("", "interactionType: COMMAND\n", &["1 error missing-key"]);
    with("command: spawn\n", "interactionType: CHAT\n", &["2 warning key-without-effect"]);
    with("questFileName: [test_quest.yml]\n", "interactionType: CUSTOM_QUEST_GIVER\n", &[]);
    let parent = [("npcs/base.yml", "isEnabled: false\nscale: big\n"), (NPC, "extends: base\n")];
    verdicts("10.9", &parent, &["2 error not-a-number"]);
    let orphan = [(NPC, "extends: gone\ninteractionType: COMMAND\n")];
    verdicts("10.9", &orphan, &["1 error file-missing"]);
    verdicts("10.9", &[(NPC, "extends: n\n")], &["1 error boss-loop"]);
}

#[test]
fn any_fault_in_the_waves_loses_the_arena() {
    verdicts("10.9", &[(ARENA, &arena(&WAVE.replace(':', " : "), PLACE))], &[]);
    for rest in [":wave=1", ":level=0", ":mythicMob=maybe", ":count=2", ":level="] {
        let text = arena(&format!("{WAVE}{rest}"), PLACE);
        verdicts("10.9", &[(ARENA, &text)], &["1 error malformed-value"]);
        run(Folder::with(&[(ARENA, &text)]), "lint").expect(1, "The arena does not exist.");
    }
    let message = arena(WAVE, PLACE) + "arenaMessages: ['message=Next: level=9:wave=1']\n";
    verdicts("10.9", &[(ARENA, &message)], &[]);
    let empty = format!("maximumPlayerCount: 4\n{PLACE}");
    verdicts("10.9", &[(ARENA, &empty)], &["1 error arena-wave-broken"]);
    let split = arena(WAVE, &PLACE.replace("location=w", "location=nether"));
    verdicts("10.9", &[(ARENA, &split)], &["8 warning value-out-of-range"]);
}

#[test]
fn an_arena_borrows_its_place_through_containers() {
    let (venue, middle) = (arena(WAVE, PLACE), arena(WAVE, "arenaContainer: venue.yml\n"));
    let with = |text: &str, wanted: &[&str]| {
        let others = [("customarenas/venue.yml", &*venue), ("customarenas/middle.yml", &middle)];
        verdicts("10.9", &[(ARENA, text), others[0], others[1]], wanted);
    };
    let lent = "arenaContainer: middle.yml\n";
    with(&arena(WAVE, lent), &[]);
    with(&arena(&WAVE.replace("north", "south"), lent), &["1 error arena-wave-broken"]);
    with(&(arena(WAVE, lent) + "corner1: w,5,5,5\n"), &["5 warning key-without-effect"]);
    with(&arena(WAVE, "arenaContainer: venue\n"), &["4 error file-missing"]);
    with(&arena(WAVE, "arenaContainer: pit.yml\n"), &["4 error boss-loop"]);
}

#[test]
fn phases_quests_and_dungeons_are_stricter() {
    let phase = |entry: &str, wanted: &[&str]| {
        let text = format!("phases: ['{entry}']\n");
        verdicts("10.9", &[(BOSS, &text), ("custombosses/b.yml", PLAIN)], wanted);
    };
    phase("b.yml : 0.5", &[]);
    for entry in ["b.yml:1", "b.yml:-0.5", "b.yml:0.5:2"] {
        phase(entry, &["1 error malformed-value"]);
    }
    let giver = (NPC, "interactionType: CUSTOM_QUEST_GIVER\nquestFileName: [q.yml]\n");
    for (fields, finding) in [
        ("KILL_CUSTOM, filename: test_boss.yml, amount: 0", "1 error malformed-value"),
        ("CLASS_UNLOCK, filename: n.yml", "1 error missing-key"),
    ] {
        let text = format!("customObjectives: {{A: {{objectiveType: {fields}}}}}\n");
        verdicts("10.9", &[("customquests/q.yml", &text), giver], &[finding]);
    }
    for objective in ["filename=a.yml:amount=0", "filename=a.yml:kills=2", "filename=a"] {
        let text = format!(
            "dungeonObjectives: ['{objective}']\ncontentType: INSTANCED_DUNGEON\nworldName: w\n\
             startLocation: w,1,2,3\ndungeonConfigFolderName: w\ndifficulties: [{{name: easy}}]\n"
        );
        let folder = Folder::with(&[("content_packages/p.yml", &text), (BOSS, PLAIN)]);
        run(&folder, "lint").expect(1, "The server cannot load this");
    }
}

#[test]
fn bosses_have_patrols_trials_and_more_types() {
    let boss = |text: &str, wanted: &[&str]| verdicts("10.9", &[(BOSS, text)], wanted);
    let action = "{action: DAMAGE, Conditions: {isAlive: true}, conditions: {isAlive: true}}";
    let script =
        format!("eliteScript: {{S: {{Events: [EliteMobSpawnEvent], Actions: [{action}]}}}}\n");
    boss(&script, &["1 error malformed-value"]);
    boss("entityType: COW\n", &[]);
    boss("entityType: ARMOR_STAND\n", &["1 error unknown-name"]);
    boss("patrol: {nodes: ['0,0,0', {x: 1, y: 0, z: 0}], mode: reverse}\n", &[]);
    boss("patrol: {nodes: ['1,0,0', {x: 1, y: 0, z: 0}]}\n", &["1 error malformed-value"]);
    boss("patrol: {nodes: ['1,0,0'], enabled: false}\n", &[]);
    boss("patrol: {speed: 2}\n", &["1 warning missing-key"]);
    verdicts(
        "10.9",
        &[("customspawns/s.yml", "validBiomesV2: [minecraft:Plains, pack:bog]\n")],
        &[],
    );
}

#[test]
fn routes_are_checked_and_followed() {
    let route = |text: &str, wanted: &[&str]| verdicts("10.9", &[(ROUTE, text)], wanted);
    route(FLIGHT, &[]);
    route(&format!("speed: 0\n{FLIGHT}"), &["1 error value-out-of-range"]);
    route(&format!("name: ''\n{FLIGHT}"), &["1 error missing-key"]);
    route(&FLIGHT.replace("- 9,0,0\n", ""), &["4 error malformed-value"]);
    route(&FLIGHT.replace("9,0,0", "w,9,0,0"), &["5 error malformed-value"]);
    route(&FLIGHT.replace("world: w\n", ""), &["1 error missing-key"]);
    let child = [(ROUTE, "extends: base\n"), ("transport_routes/base.yml", FLIGHT)];
    verdicts("10.9", &child, &[]);
    verdicts("10.7.2", &[(ROUTE, FLIGHT)], &["1 warning file-superseded"]);
    verdicts("10.9", &[("transport_networks/a.yml", "stops: [a]\n")], &[]);

    let slow = format!("speed: slow\n{FLIGHT}");
    run(Folder::with(&[(ROUTE, &slow)]), "lint").expect(1, "The server uses 12");
    let folder = Folder::with(&[(ROUTE, FLIGHT), (NPC, &FERRY.replace("to_mine", "to_mine.yml"))]);
    run(&folder, "lint").expect(1, "Did you mean `to_mine`?");
    folder.write(NPC, FERRY);
    run(&folder, "rename to_mine To_Pit").expect(2, "the name of a route must be");
    run(&folder, "rename to_mine to_pit --write").expect(0, "");
    assert_eq!(folder.read(NPC), FERRY.replace("to_mine", "to_pit"));
    assert_eq!(folder.read("transport_routes/to_pit.yml"), FLIGHT);
}

#[test]
fn later_marks_tell_the_release() {
    let old_item = ("customitems/a.yml", "material: BOW\nenchantments: ['LIGHTNING,1']\n");
    let old_server = ("enchantments/damage_all.yml", "");
    for (files, release) in [
        (&[old_item, ("AdvancedCombatSystem.yml", "")][..], "10.9"),
        (&[old_item, (BOSS, "classLoot: true\n")], "10.9"),
        (&[old_item, (NPC, "transportRoutes: []\n")], "10.9"),
        (&[old_item, (BOSS, PLAIN)], "10.7.2"),
    ] {
        let report = run(Folder::with(files), "lint --format json").json();
        assert_eq!(report["elitemobs"], release, "{files:?}");
    }
    let with_parties = Folder::with(&[old_item, old_server, ("Party.yml", "")]);
    assert_eq!(run(with_parties, "lint --format json").json()["release"]["from"], "10.8");
}

#[test]
fn a_behavior_is_found_by_its_path() {
    let program = ("behaviors/coast/step.lua", "return ai.program { id = 'elitemobs:step' }");
    let boss = |text: &str, wanted: &[&str]| verdicts("10.9", &[(BOSS, text), program], wanted);
    for name in ["coast/step.lua", "basic_melee.lua", "NATIVE", "gone.lua\nneutral: true"] {
        boss(&format!("behavior: {name}\n"), &[]);
    }
    for name in ["coast/step", "Coast/step.lua", "modules/wander.lua"] {
        boss(&format!("behavior: {name}\n"), &["1 error file-missing"]);
    }
    verdicts("10.9", &[(BOSS, "behavior: far/away.lua\n")], &["1 warning file-missing"]);
    let pig = ("mobproperties/elite_pig.yml", "behavior: step.lua\n");
    verdicts("10.9", &[pig, program], &["1 error file-missing"]);
}

#[test]
fn the_yml_beside_a_lua_power_counts() {
    let script = ("powers/hex.lua", "return { api_version = 1 }");
    verdicts("10.9", &[("powers/hex.yml", "powerCooldown: 5\n"), script], &[]);
    let late = ("powers/hex.yml", "powerCooldown: soon\n");
    verdicts("10.9", &[late, script], &["1 error not-a-number"]);
    let elsewhere = ("powers/old/hex.yml", "powerCooldown: 5\n");
    verdicts("10.9", &[elsewhere, script], &["1 note file-superseded"]);
}
