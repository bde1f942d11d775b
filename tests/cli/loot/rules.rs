//! Findings on loot entries.

use super::*;

/// Each finding of a loot rule, notes included, as `file:line severity rule`.
fn loot_findings(folder: impl AsRef<std::path::Path>, arguments: &str) -> Vec<String> {
    let mut found = brief(&findings(folder, arguments));
    found.retain(|line| line.contains(" loot-") || line.contains(" item-missing"));
    found
}

#[test]
fn the_reported_mistakes_in_rewards_are_found() {
    for (case, release, expected, hint) in [
        ("boss-coins", "10.7.2", "ferry_warden.yml:5 error loot-never-paid", "late builds of 10.9"),
        (
            "quest-command",
            "10.7.2",
            "pay_the_toll.yml:8 error loot-never-paid",
            "questCompleteCommands",
        ),
        (
            "unknown-material",
            "10.7.2",
            "ferry_warden.yml:5 error loot-material-unknown",
            "`REDSTONE`",
        ),
        (
            "command-colon",
            "10.9",
            "mill_barrel.yml:7 error loot-entry-malformed",
            "cut at the colon",
        ),
        (
            "difficulty-list",
            "10.7.2",
            "ferry_warden.yml:8 error loot-entry-malformed",
            "matches no difficulty",
        ),
        (
            "material-permission",
            "10.9",
            "ferry_warden.yml:7 error loot-entry-malformed",
            "every player",
        ),
        ("class-loot-off", "10.9", "ferry_warden.yml:6 warning loot-never-paid", "classLoot: true"),
    ] {
        let (folder, arguments) =
            ("testdata/cases/faults/loot-rewards", format!("{case} --elitemobs {release}"));
        assert_eq!(loot_findings(folder, &arguments), [expected], "{case}");
        run(folder, &format!("lint --strict {arguments}")).expect(1, hint);
    }
    let sound = "arena-material-wave --elitemobs 10.7.2";
    assert_eq!(loot_findings("testdata/cases/faults/loot-rewards", sound), [""; 0]);
}

#[test]
fn an_entry_is_judged_by_the_release() {
    for (entry, last_wrong, first_right) in [
        ("upgrade_item:wave=1:chance=0.5", "8.4.0", "8.3.4"),
        ("scrap:wave=1:level=5:amount=2", "8.4.0", "8.3.4"),
        ("command=say hi:wave=1:chance=0.5", "8.6.0", "8.7.0"),
        ("material: BREAD\n  wave: 1", "9.3.2", "9.4.0"),
    ] {
        let folder = server(&[(
            "customarenas/pit.yml",
            &format!("waveCount: 1\nrawArenaReward:\n- {entry}\n"),
        )]);
        let errors = |release: &str| {
            let found = loot_findings(&folder, &format!("--elitemobs {release}"));
            found.iter().filter(|line| line.contains(" error ")).count()
        };
        assert_eq!([errors(last_wrong), errors(first_right)], [1, 0], "{entry}");
    }
}

#[test]
fn a_list_in_an_early_phase_is_a_warning_unless_it_is_repeated() {
    let folder = server(&[
        ("custombosses/first.yml", "phases:\n- last.yml:0.5\nuniqueLootList:\n- charm.yml:1\n"),
        ("custombosses/last.yml", "uniqueLootList:\n- blade.yml:1\n"),
    ]);
    assert_eq!(loot_findings(&folder, ""), ["first.yml:3 warning loot-in-early-phase"]);
    folder.write("custombosses/last.yml", "uniqueLootList:\n- blade.yml:1\n- charm.yml:0.5\n");
    assert_eq!(loot_findings(&folder, ""), ["first.yml:3 note loot-in-early-phase"]);
}

#[test]
fn a_reward_after_the_last_wave_is_never_paid() {
    let arena = "waveCount: 2\nrawArenaReward:\n- currencyAmount=5:wave=2\n- currencyAmount=5:wave=3\n- material=BREAD:wave=0\n";
    assert_eq!(
        loot_findings(server(&[("customarenas/pit.yml", arena)]), "--elitemobs 10.7.2"),
        ["pit.yml:4 error loot-never-paid", "pit.yml:5 error loot-never-paid"]
    );
}

#[test]
fn a_difficulty_that_is_not_read_is_said_once() {
    let chest =
        "lootList:\n- filename=blade.yml:difficultyID=0\n- filename=charm.yml:difficultyID=1\n";
    let folder =
        server(&[("customtreasurechests/a.yml", chest), ("customtreasurechests/b.yml", chest)]);
    assert_eq!(
        loot_findings(&folder, "--elitemobs 10.7.2"),
        ["a.yml:2 warning loot-entry-malformed"]
    );
    assert_eq!(loot_findings(&folder, "--elitemobs 10.9"), [""; 0]);
}

#[test]
fn a_former_built_in_item_drops_where_some_release_may_write_it() {
    let pack = server(&[("custombosses/b.yml", "uniqueLootList:\n- goblin_poker.yml:0.2\n")]);
    for arguments in ["", "--elitemobs 9.6.3"] {
        assert_eq!(loot_findings(&pack, arguments), [""; 0], "{arguments}");
        assert_eq!(gives(&pack, arguments), ["goblin_poker.yml 0.2"], "{arguments}");
    }
    assert_eq!(loot_findings(&pack, "--elitemobs 10.0.0"), ["b.yml:2 error item-missing"]);
    assert_eq!(gives(&pack, "--elitemobs 10.0.0"), ["goblin_poker.yml reason=item_missing"]);
}

#[test]
fn lint_and_loot_agree_on_whether_a_phase_is_placed() {
    let middle =
        "isRegionalBoss: true\nspawnLocations:\n- world,1,2,3\nuniqueLootList:\n- blade.yml:0.5\n";
    let folder = server(&[
        ("custombosses/first.yml", "phases:\n- middle.yml:0.6\n- last.yml:0.3\n"),
        ("custombosses/middle.yml", middle),
        ("custombosses/last.yml", "entityType: HUSK\n"),
    ]);
    assert_eq!(gives(&folder, "middle"), ["blade.yml 0.5"]);
    folder.write("custombosses/middle.yml", format!("{middle}reinforcement: true\n"));
    run(&folder, "lint").expect(0, "The boss never appears there.");
    assert_eq!(gives(&folder, "middle"), ["blade.yml reason=earlier_phase"]);
}

#[test]
fn a_bosss_coins_are_never_paid_in_either_form() {
    for entry in ["currencyAmount=5:chance=1", "{currencyAmount: 5, chance: 1}"] {
        let folder = server(&[("custombosses/b.yml", &format!("uniqueLootList:\n- {entry}\n"))]);
        assert_eq!(loot_findings(&folder, "--elitemobs 10.7.2"), ["b.yml:2 error loot-never-paid"]);
        assert_eq!(gives(&folder, "b --elitemobs 10.7.2"), ["coins reason=not_given_by_bosses"]);
    }
}
