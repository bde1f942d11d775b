//! Finding EliteMobs folders, their version and their context.

use crate::support::*;

const BAD: &str = "material: SWROD\n";
const BOSS: &str = "uniqueLootList:\n- blade.yml:0.5\n";

#[test]
fn a_repository_is_searched_without_its_worlds_or_other_plugins() {
    let repo = Folder::with(&[
        ("lobby/plugins/EliteMobs/customitems/a.yml", BAD),
        ("survival/plugins/EliteMobs/npcs/b.yml", "name: a: b\n"),
        ("survival/plugins/EliteMobs/config.yml", ""),
        ("survival/plugins/EliteMobs/world_blueprints/w/paper.yml", "\t"),
        ("survival/plugins/Other/customitems/c.yml", BAD),
        ("survival/world/level.dat", ""),
        ("survival/world/customitems/d.yml", BAD),
        ("docker-compose.yml", "\t"),
    ]);
    assert_eq!(repo.lint(""), ["a.yml:1 error unknown-material", "b.yml:1 error unquoted-text"]);
}

#[test]
fn one_file_takes_its_folder_as_context_and_only_it_is_reported() {
    let server = Folder::with(&[
        ("customitems/p/blade.yml", "material: BOW\n"),
        ("customitems/bad.yml", BAD),
        ("custombosses/boss.yml", BOSS),
    ]);
    assert!(server.lint("custombosses/boss.yml").is_empty());
    assert_eq!(server.lint("customitems"), ["bad.yml:1 error unknown-material"]);
    assert_eq!(findings(server.path("customitems/p"), "../bad.yml")[0]["file"], "../bad.yml");
    assert_eq!(findings(server.path("customitems"), "")[0]["file"], "bad.yml");
}

#[test]
fn a_pack_can_borrow_a_servers_items_and_settings() {
    let both = Folder::with(&[
        ("pack/custombosses/boss.yml", BOSS),
        ("server/customitems/blade.yml", BAD),
        ("server/enchantments/damage_all.yml", ""),
    ]);
    assert_eq!(both.lint("pack"), ["boss.yml:2 warning item-missing"]);
    run(&both, "lint pack --server server").expect(0, " or older");
}

#[test]
fn the_version_comes_from_what_the_server_generated() {
    let root =
        Folder::with(&[("plugins/EliteMobs/customitems/mine.yml", "enchantments:\n- HUNTER,1\n")]);
    let version = || run(&root, "lint --format json").json()["elitemobs"].clone();
    assert_eq!(version(), "10.7.2");
    for (path, content, expected) in [
        ("EliteMobs/customitems/unbind_scroll.yml", "enchantments:\n- UNBIND,1\n", "10.8"),
        ("EliteMobs/enchantments/own.yml", "script: own.lua\n", "10.9"),
        ("EliteMobs/enchantments/smite.yml", "maxLevelV2: 4\n", "10.9"),
        ("EliteMobsExtras-1.0.jar", "", "10.9"),
        ("EliteMobs-10.7.2.jar", "", "10.7.2"),
    ] {
        root.write(format!("plugins/{path}"), content);
        assert_eq!(version(), expected, "{path}");
    }
    run(&root, "odds").expect(0, "from EliteMobs-10.7.2.jar");
}

#[test]
fn a_path_that_leads_nowhere_fails_the_run_but_hides_nothing() {
    let folder = Folder::with(&[("a.yml", BAD), ("empty/notes.txt", "")]);
    run(&folder, "lint missing.yml a.yml")
        .expect(2, "cannot read missing.yml")
        .expect(2, "unknown-material");
    run(&folder, "lint *.yaml").expect(2, "no file matches");
    run(&folder, "lint empty").expect(2, "nothing to check");
    run(folder.path("empty"), "lint").expect(2, "found no EliteMobs folder");
}

#[test]
fn the_inventory_names_where_each_item_comes_from() {
    let server = Folder::with(&[
        ("customitems/blade.yml", "material: BOW\nname: '&cRed &lBow'\nitemType: DROPPABLE\n"),
        ("custombosses/boss.yml", BOSS),
        ("custombosses/heir.yml", "extends: boss.yml\n"),
        ("custombosses/off.yml", "isEnabled: false\nuniqueLootList:\n- blade.yml:1\n"),
        ("customarenas/pit.yml", "rawArenaReward:\n- filename=blade:wave=10:chance=0.2\n"),
        (
            "customquests/errand.yml",
            "customRewards:\n- filename=blade.yml\nquestCompleteCommands:\n- em loot give $player blade\n",
        ),
        ("customtreasurechests/box.yml", "lootList:\n- filename: blade.yml\n  chance: 0.1\n"),
    ]);
    let sources = list(&run(&server, "items --format json").json()["items"][0]["sources"]);
    let sources: Vec<String> =
        sources.iter().map(|own| format!("{} {}", text(&own["kind"]), own["chance"])).collect();
    assert_eq!(
        sources,
        [
            "random_drops null",
            "arena 0.2",
            "boss 0.5",
            "boss 0.5",
            "quest 1.0",
            "command 1.0",
            "chest 0.1"
        ]
    );
    run(&server, "items customitems/blade.yml")
        .expect(0, "Red Bow")
        .expect(0, "arena pit.yml 20% at wave 10");
    run(&server, "items customitems/blade.yml --color always").expect(0, "\u{1B}[38;2;255;85;85m");
}
