//! `lint --fix` and `new`.

use crate::support::*;

fn fixed(before: impl AsRef<[u8]>, flags: &str) -> String {
    let folder = Folder::with(&[]);
    folder.write("a.yml", before);
    let output = run(&folder, &format!("lint a.yml --fix {flags}"));
    assert!(output.code < 2 && output.stdout.contains("Checked 1 file"), "{}", output.text());
    String::from_utf8_lossy(&std::fs::read(folder.path("a.yml")).unwrap()).into_owned()
}

#[test]
fn certain_fixes_change_nothing_but_their_target() {
    for (before, after) in [
        (
            "\u{FEFF}# top\r\nname: &cKing's Axe # mine\r\nlore: [a]",
            "\u{FEFF}# top\r\nname: '&cKing''s Axe' # mine\r\nlore: [a]",
        ),
        (
            "name: 'King's' # x\nlore:\n- &6&lA\n- &7B: 5\n- C: d\n",
            "name: 'King''s' # x\nlore:\n- '&6&lA'\n- '&7B: 5'\n- 'C: d'\n",
        ),
        ("lore:\n    - a\n\t- b\nname:\tx\n\t\n", "lore:\n    - a\n    - b\nname: x\n\n"),
        (
            "consumable:\n\ttype: repair_scrap\n\ttier: '3'\n",
            "consumable:\n  type: repair_scrap\n  tier: 3\n",
        ),
        (
            "consumable:\n  tier: 2 # why\n  type: unbind\n",
            "consumable:\n  # why\n  type: unbind\n",
        ),
        ("consumable: {type: unbind, tier: 2}\n", "consumable: {type: unbind}\n"),
        (
            "enchantments:\n- \"SHARPNESS, 5\"\n- LURE: 2\n",
            "enchantments:\n- \"SHARPNESS,5\"\n- LURE,2\n",
        ),
        (
            "enchantments:\n  SHARPNESS: 3\n  LURE: 1\n",
            "enchantments:\n  - SHARPNESS,3\n  - LURE,1\n",
        ),
        ("lore: 'One' # x\r\nname: a\r\n", "lore: # x\r\n- 'One'\r\nname: a\r\n"),
    ] {
        assert_eq!(fixed(before, ""), after);
    }
}

#[test]
fn a_file_that_is_not_utf8_is_edited_only_once_its_encoding_is_named() {
    let encoded = |encoding: &'static encoding_rs::Encoding, text| encoding.encode(text).0.to_vec();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for (before, name, after) in [
        (b"name: '\xA76Caf\xE9'\r\n".to_vec(), "windows-1252", "name: '§6Café'\r\n"),
        (
            encoded(encoding_rs::WINDOWS_1250, "name: &6Meč krále\n"),
            "cp1250",
            "name: '&6Meč krále'\n",
        ),
        (encoded(encoding_rs::WINDOWS_1251, "name: на\n"), "Windows-1251", "name: на\n"),
        (utf16("\u{FEFF}name: Меч\r\n"), "utf-16", "name: Меч\r\n"),
        (utf16("name: Axe\n"), "utf-16", "name: Axe\n"),
    ] {
        let folder = Folder::with(&[]);
        folder.write("a.yml", &before);
        run(&folder, "lint a.yml --fix --unsafe-fixes").expect(1, "file-encoding");
        assert_eq!(std::fs::read(folder.path("a.yml")).unwrap(), before);
        assert_eq!(fixed(&before, &format!("--encoding {name}")), after);
    }
    assert_eq!(fixed("name: Café\n", "--encoding windows-1251"), "name: Café\n");
}

#[test]
fn lore_without_quotes_or_dash_keeps_its_first_word() {
    assert_eq!(fixed("lore: &7Hello there\n", ""), "lore:\n- '&7Hello there'\n");
    assert_eq!(fixed("lore: &7Hello\nname: a\n", ""), "lore:\n- '&7Hello'\nname: a\n");
}

#[test]
fn a_revived_entry_does_not_replace_one_that_works() {
    let before = "enchantments:\n- SHARPNESS,5\n- SHARPNESS: 1\n";
    assert_eq!(fixed(before, ""), before);
}

#[test]
fn no_certain_fix_makes_a_drop_certain() {
    for (before, after) in [
        ("filename=owl_charm.yml:25%", Some("filename=owl_charm.yml:chance=0.25")),
        ("owl_charm.yml:0.5:amount=2", Some("filename=owl_charm.yml:chance=0.5:amount=2")),
        ("owl_charm.yml: 0.25", Some("owl_charm.yml:0.25")),
        ("filename=owl_charm.yml:chance=0.1:5", None),
        ("owl_charm.yml:chance=0.5:my.perm", None),
        ("owl_charm.yml:X", None),
        ("owl_charm.yml:1,5", None),
        ("owl_charm.yml:", None),
    ] {
        let boss = |entry| format!("uniqueLootList:\n- {entry}\n");
        let server = Folder::with(&[("custombosses/boss.yml", &boss(before))]);
        assert_eq!(server.lint("--elitemobs 10.7.2").len(), 1, "{before}");
        run(&server, "lint --fix --elitemobs 10.7.2");
        assert_eq!(server.read("custombosses/boss.yml"), boss(after.unwrap_or(before)));
    }
}

#[test]
fn guesses_need_their_flag() {
    for (before, after) in [
        ("material: IRON_SWROD\n", "material: IRON_SWORD\n"),
        ("challengeChance: 7\n", "challengeChance: 0.07\n"),
        ("challengeChance: '30'\n", "challengeChance: 0.3\n"),
    ] {
        assert_eq!(fixed(before, ""), before);
        assert_eq!(fixed(before, "--unsafe-fixes"), after);
    }
}

#[test]
fn a_fix_that_makes_things_worse_or_changes_another_value_is_dropped() {
    for before in [
        "name: a\nconsumible:\n  type: nothing\n",
        "name: a\nNmae: b\nName: c\n",
        "enchantments:\n- HUNTER: 1\n",
    ] {
        assert_eq!(fixed(before, "--unsafe-fixes"), before);
    }
}

#[test]
fn a_diff_writes_nothing() {
    let folder = Folder::with(&[("a.yml", "name: &cAxe\n")]);
    run(&folder, "lint").expect(1, "1 fixable with --fix");
    let output = run(&folder, "lint --diff").expect(1, "Would fix 1 problem");
    assert_eq!(output.stdout, "--- a.yml\n+++ a.yml\n@@ -1 +1 @@\n-name: &cAxe\n+name: '&cAxe'\n");
    assert_eq!(folder.read("a.yml"), "name: &cAxe\n");
    run(&folder, "lint --fix").expect(0, "Fixed 1 problem in 1 file");
}

#[cfg(unix)]
#[test]
fn permissions_stay_and_a_read_only_file_is_left_alone() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::with(&[("a.yml", "name: &cAxe\n"), ("b.yml", "name: &cAxe\n")]);
    for (file, mode) in [("a.yml", 0o444), ("b.yml", 0o640)] {
        std::fs::set_permissions(folder.path(file), PermissionsExt::from_mode(mode)).unwrap();
    }
    run(&folder, "lint --fix")
        .expect(2, "a.yml was left as it is: it is read-only")
        .expect(2, "1 fixable with --fix. But --fix could not write 1 file. First allow writing");
    assert_eq!([folder.read("a.yml"), folder.read("b.yml")], ["name: &cAxe\n", "name: '&cAxe'\n"]);
    assert_eq!(folder.path("b.yml").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(folder.as_ref().read_dir().unwrap().count(), 2);
}

/// A limit on file size makes writes fail as they do on a full disk.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_original_whole() {
    let folder = Folder::with(&[("a.yml", "name: &cAxe\n")]);
    let script = [
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" lint --fix --format human",
        env!("CARGO_BIN_EXE_em-items"),
    ];
    finish(std::process::Command::new("sh").args(script).current_dir(&folder))
        .expect(2, "a.yml was left as it is");
    assert_eq!(
        (folder.read("a.yml").as_str(), folder.as_ref().read_dir().unwrap().count()),
        ("name: &cAxe\n", 1)
    );
}

#[test]
fn new_files_lint_clean_in_both_formats() {
    for version in ["10.7.2", "10.9"] {
        let folder = Folder::with(&[]);
        for arguments in [
            "book a.yml --enchant sharpness,3 --enchant drilling,2",
            "item b --effect speed,1",
            "scrap c.yml --tier 4",
            "scroll d.yml",
            "ticket e.yml",
        ] {
            run(&folder, &format!("new {arguments} --elitemobs {version}")).expect(0, "Wrote");
        }
        run(&folder, &format!("lint --strict --elitemobs {version}"))
            .expect(0, "Checked 5 files: no problems");
        let items = list(
            &run(&folder, &format!("items --format json --elitemobs {version}")).json()["items"],
        );
        let roles: Vec<&str> = items.iter().map(|item| text(&item["consumable"]["type"])).collect();
        assert_eq!(roles, ["", "", "repair_scrap", "unbind", "lucky_ticket"]);
        assert!(
            items[0]["is_book"] == true
                && items[0]["scalability"] == "FIXED"
                && items[2]["consumable"]["tier"] == 4
        );
    }
}

#[test]
fn new_never_overwrites_and_never_writes_a_broken_item() {
    let folder = Folder::with(&[("customitems/pack/a.yml", "mine")]);
    run(&folder, "new item customitems/pack/a.yml").expect(2, "never overwrites");
    run(&folder, "new item customitems/a.yml").expect(2, "has that file name already");
    run(&folder, "new book customitems/b.yml --enchant sharpnes,1").expect(2, "SHARPNESS,1");
    run(&folder, "new ticket customitems/b.yml --tier 2").expect(2, "only scrap");
    assert!(
        folder.read("customitems/pack/a.yml") == "mine"
            && !folder.path("customitems/b.yml").exists()
    );
}

#[test]
fn new_takes_a_level_after_a_space_and_says_where_the_file_belongs() {
    let folder = Folder::with(&[]);
    finish(command(&folder).args(["new", "book", "keen.yml", "--enchant", "Fire Aspect II"]))
        .expect(0, "plugins/EliteMobs/customitems");
    assert!(folder.read("keen.yml").contains("- FIRE_ASPECT,2\n"));
}
