//! Arguments and formats of `loot`.

use super::*;

fn two_bosses() -> Folder {
    server(&[
        (
            "custombosses/deep/Ferry_Warden.yml",
            "uniqueLootList:\n- blade.yml:0.25\n- charm.yml:0.5\n",
        ),
        (
            "custombosses/rat.yml",
            "uniqueLootList:\n- charm.yml:0.1\n- =gone*.yml:1\n- +1|x.yml:1\n",
        ),
        ("custombosses/poor.yml", "level: 1\n"),
    ])
}

#[test]
fn a_source_is_named_by_path_or_by_bare_name() {
    let folder = two_bosses();
    for name in [
        "Ferry_Warden.yml",
        "ferry_warden",
        "custombosses/deep",
        ". FERRY_WARDEN.YML",
        "custombosses\\deep\\*.yml",
        "ferry_warden Ferry_Warden",
    ] {
        assert_eq!(gives(&folder, name), ["blade.yml 0.25", "charm.yml 0.5"], "{name}");
    }
    let from_elsewhere = run(folder.path("customitems"), "loot rat --format json").json();
    assert_eq!(file_name(&from_elsewhere["sources"][0]), "rat.yml");
    run(&folder, "loot poor").expect(0, "Its own list is empty.");
    run(&folder, "loot custombosses/poor.yml").expect(0, "Its own list is empty.");
    folder.write("custombosses/poor.yml", "dropsEliteMobsLoot: false\n");
    run(&folder, "loot --all").expect(0, "1 other file gives nothing.");
}

#[test]
fn an_item_stands_for_all_that_give_it() {
    let folder = two_bosses();
    assert_eq!(gives(&folder, "blade"), ["blade.yml 0.25"]);
    assert_eq!(gives(&folder, "customitems/blade.yml"), ["blade.yml 0.25"]);
    assert_eq!(list(&run(&folder, "loot charm --format json").json()["sources"]).len(), 2);
    run(&folder, "loot unbind_scroll").expect(0, "No loot list names unbind_scroll.yml.");
}

#[test]
fn a_name_that_leads_nowhere_fails_and_hides_no_other() {
    let folder = two_bosses();
    assert!(
        run(&folder, "loot fery_warden")
            .expect(2, "Did you mean `Ferry_Warden.yml`?")
            .stdout
            .is_empty()
    );
    run(&folder, "loot nonesuch rat").expect(2, "`nonesuch` is no file").expect(2, "charm.yml");
    run(&folder, "loot customitems").expect(2, "there is no boss, chest, arena or quest");
    run(Folder::with(&[]), "loot rat").expect(2, "no EliteMobs folder to look for it in");
}

#[test]
fn csv_has_raw_numbers_and_names_stay_text() {
    let folder = two_bosses();
    let csv = run(&folder, "loot rat --format csv").stdout;
    let rows: Vec<&str> = csv.lines().collect();
    assert!(
        rows[0]
            .starts_with("file,kind,reward,name,wave,difficulty,difficulties,permission,chance,")
    );
    assert_eq!(
        rows[1].trim_end_matches(','),
        "custombosses/rat.yml,boss,item,charm.yml,,,,,0.1,1,1,0.1,7,29"
    );
    assert!(csv.contains(",'=gone*.yml:1,") && csv.contains(",'+1|x.yml,"), "{csv}");
    run(&folder, "loot rat --format markdown")
        .expect(0, "| charm.yml<br>\"Default name\" | 1 | 10% | 7 kills | 29 kills |")
        .expect(0, "- Never given: +1\\|x.yml. No item has this name.");
}

#[test]
fn a_list_that_older_releases_of_the_range_read_otherwise_is_named() {
    let folder = Folder::with(&[
        ("customitems/blade.yml", "material: BOW\n"),
        // It proves no more than a release before 10.9.
        ("customitems/unbind_scroll.yml", "enchantments:\n- UNBIND,1\n"),
        ("customtreasurechests/lines.yml", "lootList:\n- blade.yml:0.5\n"),
        ("customtreasurechests/maps.yml", "lootList:\n- filename: blade.yml\n"),
    ]);
    run(&folder, "loot").expect(0, "otherwise in 1 file: customtreasurechests/maps.yml.");
    assert!(!run(&folder, "loot --elitemobs 9.6.3").stdout.contains("otherwise"));
}

#[test]
fn a_huge_family_gets_its_list_once() {
    const SIZE: usize = 230;
    let entries = String::from_iter((0..SIZE).map(|at| format!("- blade.yml:0.5:rank{at}\n")));
    let folder = server(&[("custombosses/base.yml", &format!("uniqueLootList:\n{entries}"))]);
    folder.write("custombosses/heir0.yml", "extends: base\n");
    assert_eq!(list(&run(&folder, "loot --format json").json()["sources"][1]["drops"]).len(), SIZE);

    (1..SIZE).for_each(|at| folder.write(format!("custombosses/heir{at}.yml"), "extends: base\n"));
    let sources = list(&run(&folder, "loot --format json").json()["sources"]);
    assert_eq!(list(&sources[0]["drops"]).len(), SIZE);
    assert_eq!(sources[SIZE]["same_as"], "custombosses/base.yml");
    // The header, the list, a row for each heir, and each boss's income.
    assert_eq!(run(&folder, "loot --format csv").stdout.lines().count(), 1 + 2 * SIZE + (SIZE + 1));
    let origins = list(&run(&folder, "items blade --format json").json()["items"][0]["sources"]);
    assert_eq!((origins.len(), &origins[0]["shared_by"]), (SIZE, &(SIZE + 1).into()));
}
