//! Output that stays short on a large server, and counts that agree.

use crate::support::*;

const OVER_CAP: &str = "material: BOW\nscalability: FIXED\nenchantments:\n- FIRE_ASPECT,4\n";
const OVER_ANOTHER: &str = "material: BOW\nscalability: FIXED\nenchantments:\n- LOOTING,7\n";
const LONG_NAME: &str = "the_drowned_lighthouse_keeper_drop_chestplate_tank_mythic.yml";

fn two_packs() -> Folder {
    Folder::with(&[
        ("customitems/mill/hard/a.yml", OVER_CAP),
        ("customitems/mill/normal/b.yml", OVER_ANOTHER),
        ("customitems/mill/c.yml", OVER_ANOTHER),
        ("customitems/mine.yml", OVER_CAP),
        ("customitems/mine_too.yml", OVER_CAP),
        ("customitems/reef/d.yml", OVER_CAP),
    ])
}

#[test]
fn items_that_cannot_be_enchanted_are_listed_once_for_a_pack() {
    let folder = two_packs();
    let counts = Vec::from_iter(findings(&folder, "").iter().map(|found| found["count"].as_u64()));
    assert_eq!(counts, [Some(3), None, None, None]);
    run(&folder, "lint")
        .expect(0, "(similar in 2")
        .expect(0, "6 findings are listed as 4.")
        .expect(0, "0 errors, 6 warnings");
    run(&folder, "lint customitems/mill/hard/a.yml").expect(0, "Fire Aspect 4 is over");
}

#[test]
fn a_baseline_and_a_comment_still_hide_one_item_of_a_pack() {
    let folder = two_packs();
    folder.write(
        "known.yml",
        "version: 1\nfindings:\n- file: customitems/mill/c.yml\n  rule: cannot-be-enchanted\n  subject: minecraft:looting\n",
    );
    let comment = "# em-items: ignore-file[cannot-be-enchanted]\n";
    folder.write("customitems/mill/hard/a.yml", format!("{comment}{OVER_CAP}"));
    let left = folder.lint("customitems/mill --baseline known.yml");
    assert_eq!(left, ["b.yml:4 warning cannot-be-enchanted"]);
}

#[test]
fn the_summary_the_baseline_and_the_fixes_count_alike() {
    let folder = Folder::with(&[]);
    for name in ["a", "b", "c", "d", "e"] {
        folder.write(format!("custombosses/{name}.yml"), "trails: FLAME\n");
    }
    assert_eq!(findings(&folder, "").len(), 1);
    run(&folder, "lint").expect(1, "5 fixable with --fix.").expect(1, "5 errors, 0 warnings");
    run(&folder, "lint --write-baseline known.json").expect(0, "Wrote 5 findings");
    run(&folder, "lint --baseline known.json").expect(0, "leaves out 5 known findings");
    run(&folder, "lint --fix").expect(0, "Fixed 5 problems in 5 files");
}

#[test]
fn a_web_page_counts_as_the_summary_does() {
    let folder = two_packs();
    let found = findings(&folder, "");
    let all: u64 = found.iter().map(|one| one["count"].as_u64().unwrap_or(1)).sum();
    assert!(all > found.len() as u64);
    let page = run(&folder, "lint --format html").stdout;
    assert!(page.contains(&format!("cannot-be-enchanted ({all})")), "{page}");
    assert!(page.contains(&format!(">{all} warnings</label>")), "{page}");
}

#[test]
fn the_headings_of_diff_count_as_its_summary_does() {
    let folder = Folder::with(&[("old/customitems/a.yml", "material: BOW\n")]);
    for number in 0..35 {
        folder.write(format!("new/customitems/{number}.yml"), format!("material: NO{number}\n"));
    }
    for number in 0..5 {
        folder.write(format!("new/custombosses/{number}.yml"), "level: 1\nmadeUp: 1\n");
    }
    run(&folder, "diff old new")
        .expect(1, "35 new errors, 5 new warnings")
        .expect(1, "And 10 more");
    run(&folder, "diff old new --format markdown").expect(1, "<b>New findings</b> (40)");
}

#[test]
fn an_upgrade_counts_as_the_summary_does() {
    let folder = Folder::with(&[("enchantments/fire_aspect.yml", "maxLevelV2: 2\n")]);
    for (name, marker) in [("unbind_scroll", "UNBIND"), ("elite_lucky_ticket", "LUCKY_SOURCE")] {
        let text = format!("material: PAPER\nenchantments:\n- {marker},1\n");
        folder.write(format!("customitems/{name}.yml"), text);
    }
    run(&folder, "lint --elitemobs 10.9")
        .expect(0, "2 warnings in 2 files: file-archived")
        .expect(0, "0 errors, 2 warnings");
}

#[test]
fn an_item_takes_one_line_and_no_table_breaks_a_file_name() {
    let item = "material: BOW\nname: A name that is far too long to fit on the rest of the line\n";
    let folder = Folder::with(&[
        (&format!("customitems/{LONG_NAME}"), item),
        ("customitems/oar.yml", item),
        ("custombosses/keeper.yml", &format!("uniqueLootList:\n- {LONG_NAME}:0.01\n")),
    ]);
    let listed = run(&folder, "items customitems").stdout;
    let rows = Vec::from_iter(listed.lines().skip(1).take_while(|line| !line.is_empty()));
    assert!(rows.iter().all(|row| row.contains(".yml  ") && row.contains(" loads ")), "{listed}");
    assert!(rows.iter().all(|row| row.len() <= 80), "{listed}");
    assert!(listed.contains(LONG_NAME) && listed.contains("\"A name"), "{listed}");
    run(&folder, "loot keeper").expect(0, LONG_NAME);
}

#[test]
fn a_list_stays_in_line_while_its_widest_cells_fit() {
    let folder = Folder::with(&[]);
    for name in ["a", "b", "c", "d", "e", "enchanted_book_of_protection_environmental"] {
        folder.write(format!("customitems/{name}.yml"), "material: BOW\nname: A Bow\n");
    }
    let listed = run(&folder, "items customitems").stdout;
    let starts = Vec::from_iter(listed.lines().filter_map(|line| line.find(" loads ")));
    assert_eq!(starts, [starts[0]; 6], "{listed}");
}

#[test]
fn a_tight_table_gives_up_its_padding_and_keeps_its_words() {
    let name = "sewer_spelunkers_chestplate_mythic.yml";
    let folder = Folder::with(&[
        (&format!("customitems/{name}"), "material: BOW\n"),
        ("customtreasurechests/box.yml", &format!("lootList:\n- {name}:0.05\n")),
    ]);
    let shown = run(&folder, "loot box").expect(0, name).expect(0, "59 openings").stdout;
    assert!(shown.lines().all(|line| line.chars().count() <= 80), "{shown}");
}

#[test]
fn a_destroyed_item_is_called_so_except_in_data() {
    let folder = Folder::with(&[]);
    for command in ["odds --weight 10", "simulate attempts --weight 10 --runs 9"] {
        let shown = run(&folder, &format!("{command} --elitemobs 9.6.3")).stdout.to_lowercase();
        assert!(shown.contains(" destroyed ") && !shown.contains("critical"), "{shown}");
        run(&folder, &format!("{command} --format csv")).expect(0, ",critical,");
    }
}

#[test]
fn a_card_says_why_the_weight_is_not_the_sum_of_the_levels() {
    for (levels, weight) in [
        ("'SHARPNESS,1', 'ENCHANTED_SOURCE,1'", "Weight 2 (the marker ENCHANTED_SOURCE adds 1)"),
        ("'SHARPNESS,1', 'MENDING,1'", "Weight 1 (what is switched off counts 0)"),
        ("'SHARPNESS,7'", "Weight 9 (each level above Minecraft's maximum adds 1 more)"),
        ("'SHARPNESS,2'", "Weight 2 Comes from"),
    ] {
        let book =
            format!("material: ENCHANTED_BOOK\nscalability: FIXED\nenchantments: [{levels}]\n");
        let folder = Folder::with(&[
            ("customitems/book.yml", &book),
            ("ItemSettings.yml", "useEliteEnchantments: false\n"),
        ]);
        run(&folder, "items book --elitemobs 10.7.2").expect(0, weight);
    }
}

#[test]
fn the_help_has_every_command_in_one_group() {
    let help = run(".", "--help").expect(0, "Start here: lint Check files").stdout;
    let mut listed = commands_in(&help);
    let manual = run(".", "man").stdout;
    let titles = manual.lines().filter_map(|line| line.strip_prefix(".SH \"EM-ITEMS "));
    let names = titles.map(|title| title.trim_end_matches('"').to_lowercase());
    let mut all = Vec::from_iter(names.filter(|name| !name.contains(' ')));
    listed.sort();
    all.sort();
    assert_eq!(listed, all);
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
}

/// The commands that the program's `--help` lists.
pub fn commands_in(help: &str) -> Vec<String> {
    let groups = help.lines().take_while(|line| *line != "Options:");
    let rows = groups.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    rows.map(str::to_owned).collect()
}
