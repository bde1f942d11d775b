//! A certain fix keeps all that the author wrote, and a guess stays near.

mod server;

use crate::support::*;

const ITEM: &str = "customitems/a.yml";
const BOSS: &str = "custombosses/a.yml";

fn case(name: &str) -> Folder {
    Folder::copy_of(&format!("testdata/cases/faults/{name}"), "")
}

fn bytes(folder: impl AsRef<std::path::Path>, file: &str) -> Vec<u8> {
    std::fs::read(folder.as_ref().join(file)).unwrap()
}

/// The file after `--fix`, which must be what `lint` promised.
#[track_caller]
fn fixed(path: &str, before: &str, flags: &str) -> String {
    let folder = Folder::with(&[(path, before), ("customitems/plain.yml", "material: BOW\n")]);
    let allowed = if flags.is_empty() { &["safe"][..] } else { &["safe", "unsafe"] };
    let is_promised =
        findings(&folder, "").iter().any(|finding| allowed.contains(&text(&finding["fix"])));
    let output = run(&folder, &format!("lint --fix --notes {flags}"));
    assert!(output.code < 2, "{}", output.text());
    let after = folder.read(path);
    assert_eq!(is_promised, after != before, "{before:?} became {after:?}");
    after
}

#[test]
fn recorded_faults_are_left_alone_and_still_reported() {
    for (name, files) in [
        ("fix-erases-letters", &["customitems/bow.yml", "customitems/luk.yml"][..]),
        ("fix-wrong-code-page", &["customitems/bow.yml", "customitems/luk.yml"]),
        ("fix-converts-non-text", &["customitems/bow.yml", "customitems/locked.yml"]),
        (
            "fix-quotes-joined-lines",
            &["customitems/bow.yml", "customitems/vip.yml", "custombosses/warden.yml"],
        ),
        ("fix-quotes-broken-values", &["custombosses/warden.yml"]),
        ("fix-leaves-file-broken", &["customitems/oar.yml"]),
        (
            "fix-changes-lore",
            &["customitems/bow.yml", "customitems/keel.yml", "customitems/mast.yml"],
        ),
    ] {
        let folder = case(name);
        let found = findings(&folder, "--fix");
        for file in files {
            assert_eq!(bytes(&folder, file), bytes(format!("testdata/cases/faults/{name}"), file));
            let is_reported = |finding: &serde_json::Value| {
                finding["file"] == *file
                    && finding["severity"] == "error"
                    && finding["fix"] != "safe"
            };
            assert!(found.iter().any(is_reported), "{name}: {file}");
        }
    }
    let found = findings(case("fix-erases-letters"), "");
    assert_eq!(found.iter().filter(|finding| finding["rule"] == "file-encoding").count(), 2);
}

#[test]
fn recorded_faults_with_one_reading_are_mended() {
    for (name, file, after) in [
        ("fix-fence-deletes-key", "customitems/bow.yml", "material: BOW\nname: Reed Bow\n"),
        (
            "fix-changes-lore",
            "customitems/oar.yml",
            "material: BOW\nlore:\n- 'Motto: \"Row on\"'\n",
        ),
        (
            "fix-leaves-file-broken",
            "customitems/bow.yml",
            "material: BOW\nconsumable:\n    type: repair_scrap\n    tier: 2\n",
        ),
    ] {
        let folder = case(name);
        run(&folder, "lint --fix");
        assert_eq!(folder.read(file), after);
    }
}

#[test]
fn tabs_get_the_depth_that_was_meant_or_stay() {
    let folder = case("fix-tabs-wrong-depth");
    for (file, spaces) in [("custombosses/warden.yml", 4), ("custombosses/wide.yml", 8)] {
        let before = folder.read(file);
        let meant = before.replace("\t\t", &" ".repeat(spaces));
        assert!([&before, &meant].contains(&&fixed(file, &before, "")), "{file}");
    }
    let ambiguous = "a:\n  b:\n    c: 1\n\td: 2\n";
    assert_eq!(fixed("config.yml", ambiguous, ""), ambiguous);
    assert_eq!(fixed(ITEM, "name: a\n\tlevel: 2\n", ""), "name: a\nlevel: 2\n");
}

#[test]
fn text_with_one_reading_is_mended_in_every_kind_of_file() {
    for (path, before, after) in [
        (BOSS, "name: &c&lWarden\n", "name: '&c&lWarden'\n"),
        (BOSS, "name: &cThe Warden\n", "name: '&cThe Warden'\n"),
        (ITEM, "lore:\n- &7- Sharp\n- &7Hi, you\n", "lore:\n- '&7- Sharp'\n- '&7Hi, you'\n"),
        (ITEM, "name: Sword: The Return\n", "name: 'Sword: The Return'\n"),
        (ITEM, "name: \"He said \"go\" twice\"\n", "name: \"He said \\\"go\\\" twice\"\n"),
        (ITEM, "```yaml\nname: Axe```\n", "name: Axe\n"),
        (ITEM, "lore:\n- a\n-Heavy\nname:Axe\n", "lore:\n- a\n- Heavy\nname: Axe\n"),
        (ITEM, "level: '3'\n", "level: 3\n"),
        (BOSS, "healthMultiplier: 25,0\n", "healthMultiplier: 25.0\n"),
        (ITEM, "lore:\n- a\n-'&6By: Jo'\n", "lore:\n- a\n- '&6By: Jo'\n"),
        (
            BOSS,
            "powers:\n- filename: attack_fire.yml\n\u{A0}\u{A0}chance: 1\n- attack_web.yml\n",
            "powers:\n- filename: attack_fire.yml\n  chance: 1\n- attack_web.yml\n",
        ),
        (
            ITEM,
            "lore:\n\u{A0}\u{A0}- 'a\n\u{A0}\u{A0}\u{A0}b'\n\u{A0}\u{A0}- c\n",
            "lore:\n  - 'a\n   b'\n  - c\n",
        ),
        ("SpecialItemSystems.yml", "challengeChance: 0,05\n", "challengeChance: 0.05\n"),
        ("SpecialItemSystems.yml", "challengeChance: 25%\n", "challengeChance: 0.25\n"),
        ("menus/a.yml", "a:\n\tb: &a&lGo\n\tc:\n\t\td: 1\n", "a:\n  b: '&a&lGo'\n  c:\n    d: 1\n"),
    ] {
        assert_eq!(fixed(path, before, ""), after);
    }
}

#[test]
fn text_with_a_second_reading_is_a_guess() {
    for (before, guessed) in [
        ("name: &cReed itemType: UNIQUE\n", "name: '&cReed'\nitemType: UNIQUE\n"),
        ("name: 'Reed' permission: 'vip'\n", "name: 'Reed'\npermission: 'vip'\n"),
        ("level: 5 name: Reed\n", "level: 5\nname: Reed\n"),
        ("lore:\n- &7One - &7Two\n", "lore:\n- '&7One - &7Two'\n"),
        ("name: &cKing''s\n", "name: '&cKing''''s'\n"),
        ("name: &cAxe'\n", "name: '&cAxe'\n"),
        ("lore: none\n", "lore: []\n"),
        ("enchantments:\n  level: 3\n", "enchantments:\n  - level,3\n"),
    ] {
        assert_eq!(fixed(ITEM, before, ""), before);
        assert_eq!(fixed(ITEM, before, "--unsafe-fixes"), guessed);
    }
}

#[test]
fn no_certain_fix_swallows_a_line_a_key_a_comment_or_a_quote() {
    for before in [
        "name: Bow\n\tpermission vip.bow\n",
        "lore:\n- First\n\tSecond\n",
        "name: ‘&cReed: Bow’\n",
        "name: &cReed Bow’\n",
        "name: &cReed Bow',\n",
        "name: &cReed Bow permission:vip.bow\n",
        "name: &cReed Bow Permission: vip.bow\n",
        "name: &cReed Bow permision: vip.bow\n",
        "name: 'Jo's Bow' #was 'Oar'\n",
        "lore:\n- '&7One ' '&7Two'\n",
        "name: \"Helmet\"material = \"IRON_HELMET\"\n",
    ] {
        assert_eq!(fixed(ITEM, before, ""), before);
    }
    assert_eq!(fixed("config.yml", "a: &6&lЦель: $name\n", ""), "a: '&6&lЦель: $name'\n");
    assert_eq!(fixed(ITEM, "lore:\n- &7Level: 5\n", ""), "lore:\n- '&7Level: 5'\n");
}

#[test]
fn a_mark_that_may_part_thousands_is_never_dropped_for_certain() {
    for before in
        ["lootList:\n- currencyAmount=200.000:chance=1\n", "lootList:\n- currencyAmount: 200.000\n"]
    {
        let chest = "customtreasurechests/a.yml";
        assert_eq!(fixed(chest, before, ""), before);
        assert_eq!(fixed(chest, before, "--unsafe-fixes"), before.replace('.', ""));
    }
    assert_eq!(fixed("custombosses/a.yml", "level: 1.000\n", ""), "level: 1.000\n");
}

#[test]
fn a_guess_never_crosses_a_numbered_series() {
    let list = "uniqueLootList:\n- tier_1_2.yml:0.5\n";
    let folder = Folder::with(&[
        ("custombosses/a.yml", list),
        ("customitems/tier_12.yml", "material: BOW\n"),
    ]);
    run(&folder, "lint --fix --unsafe-fixes").expect(1, "Fixed 0 problems");
}

#[test]
fn a_file_is_mended_until_it_parses_or_not_at_all() {
    for before in ["name: &6&lAxe\nlore: [a\n", "level: %5\n", "lore: [a, b]]\n"] {
        assert_eq!(fixed(ITEM, before, "--unsafe-fixes"), before);
    }
}

#[test]
fn many_syntax_errors_are_mended_in_one_run_up_to_a_limit_that_is_named() {
    let lines = |entries: &str, times| format!("lore:\n{}", entries.repeat(times));
    let (before, after) =
        ("- &6&lx\n- 'Jo's'\n- fine\n-Dry\n", "- '&6&lx'\n- 'Jo''s'\n- fine\n- Dry\n");
    assert_eq!(fixed(ITEM, &lines(before, 100), ""), lines(after, 100));
    let too_many = format!("{}#{}\n", lines(before, 100), "-".repeat(100_000));
    let folder = Folder::with(&[(ITEM, &too_many)]);
    run(&folder, "lint --fix").expect(1, "a.yml: fixing stopped at the limit");
    assert_eq!(folder.read(ITEM), too_many);
}

#[test]
fn text_on_several_lines_is_not_taken_for_more_errors() {
    let lines = |entry: &str| format!("lore:\n{}- \"a\n  'Jo's'\n  b\"\n", entry.repeat(5));
    assert_eq!(fixed(ITEM, &lines("- 'Al's'\n"), ""), lines("- 'Al''s'\n"));
}

#[test]
fn one_entry_where_a_list_belongs_becomes_that_list() {
    let script = |actions: &str| format!("eliteScript:\n  Roar:\n    Actions:\n{actions}");
    for (path, before, after) in [
        (BOSS, "trails: CLOUD\n", "trails:\n- CLOUD\n"),
        (BOSS, "powers: attack_fire.yml # hot\n", "powers: # hot\n- attack_fire.yml\n"),
        (BOSS, "onDeathCommands: say it is over\n", "onDeathCommands:\n- say it is over\n"),
        (
            BOSS,
            "isRegionalBoss: true\nspawnLocations: world,1,2,3,0,0\n",
            "isRegionalBoss: true\nspawnLocations:\n- world,1,2,3,0,0\n",
        ),
        ("npcs/a.yml", "greetings: Well met, friend\n", "greetings:\n- Well met, friend\n"),
        (
            BOSS,
            &script("      action: PLAY_ANIMATION\n      sValue: Go\n"),
            &script("      - action: PLAY_ANIMATION\n        sValue: Go\n"),
        ),
    ] {
        assert_eq!(fixed(path, before, ""), after);
    }
    for before in [
        "trails: CLOUD, FLAME\n",
        "powers: none\n",
        "phases: b.yml\n",
        &script("      action: PLAY_ANIMATION\n      action: PUSH\n"),
    ] {
        assert_eq!(fixed(BOSS, before, ""), before);
    }
}

#[test]
fn a_missing_list_is_said_once_for_a_pack_and_mended_in_each_file() {
    let pack =
        Folder::with(&[(BOSS, "trails: CLOUD\n"), ("custombosses/b.yml", "trails: FLAME\n")]);
    assert_eq!(brief(&findings(&pack, "")), ["a.yml:1 error not-a-list"]);
    run(&pack, "lint").expect(1, "The boss leaves no trail");
    assert_eq!(brief(&findings(&pack, "--fix")), [""; 0]);
    assert_eq!(pack.read("custombosses/b.yml"), "trails:\n- FLAME\n");
}

#[test]
fn a_diff_keeps_the_byte_order_mark() {
    let diff = run(case("diff-drops-bom"), "lint --diff").stdout;
    assert!(diff.contains("\n-\u{FEFF}name: &cReed Bow\n+\u{FEFF}name: '&cReed Bow'\n"), "{diff}");
}

#[test]
fn a_guess_never_points_at_another_item() {
    let boss = |name: &str| format!("uniqueLootList:\n- filename={name}:chance=0.5\n");
    for (written, existing, after) in [
        ("a_sword.yml", "b_sword.yml", "a_sword.yml"),
        ("sword_2.yml", "sword_3.yml", "sword_2.yml"),
        ("reed_swrod.yml", "reed_sword.yml", "reed_sword.yml"),
    ] {
        let item = format!("customitems/{existing}");
        let server = Folder::with(&[(BOSS, &boss(written)), (&item, "material: BOW\n")]);
        run(&server, "lint").expect(1, &format!("`{existing}`?"));
        run(&server, "lint --fix --unsafe-fixes");
        assert_eq!(server.read(BOSS), boss(after));
    }
}
