//! What differs by release: the old roll, and systems that do not exist yet.

use serde_json::{Value, json};

use super::{answer, nowhere};
use crate::support::*;

fn chances(row: &Value) -> Value {
    json!([row["success"], row["critical"], row["challenge"], row["failure"]])
}

#[test]
fn odds_give_every_recorded_row_of_the_old_roll() {
    let recorded = std::fs::read_to_string("testdata/cases/economy/old-roll.csv").unwrap();
    let mut printed =
        vec!["weight,ticket,challengeChance,success,critical,challenge,failure".to_owned()];
    for (chance, ticket) in [("0.3", ""), ("0.3", "--ticket"), ("0.7", ""), ("0.7", "--ticket")] {
        let flags = format!("--elitemobs 9.6.3 --set challengeChance={chance} {ticket}");
        let odds =
            answer(nowhere(), &format!("odds --weight 0,3..5,7,8,10,16,20,30,50,100 {flags}"));
        for row in list(&odds["rows"]) {
            let chances = chances(&row).to_string().replace(['[', ']'], "");
            printed.push(format!("{},{},{chance},{chances}", row["weight"], row["ticket"]));
        }
    }
    assert_eq!(printed, recorded.lines().collect::<Vec<_>>());
}

#[test]
fn the_menus_figures_stand_beside_the_rolled_ones_where_they_differ() {
    for release in ["8.4.0", "10.5.0"] {
        let odds = answer(nowhere(), &format!("odds --weight 3,10 --elitemobs {release}"));
        assert_eq!((&odds["roll"], &odds["rows"][0]["menu"]), (&json!("old"), &Value::Null));
        assert_eq!(chances(&odds["rows"][1]["menu"]), json!([0.36, 0.01, 0.19, 0.44]));
    }
    let repaired = answer(nowhere(), "odds --weight 10 --elitemobs 10.6.0");
    assert_eq!(
        json!([repaired["roll"], repaired["rows"][0]["success"], repaired["rows"][0]["menu"]]),
        json!(["menu", 0.36, null])
    );
    for (arguments, words) in [
        ("odds --weight 10", "56% (36%)"),
        ("odds --weight 10 --format markdown", "25% (44%)"),
        ("plan --from 10 --to 20", "915,617.37 on average"),
        ("plan --from 10 --to 20", "81.41%, with 18.59 attempts and 1,305,261 coins"),
        ("simulate attempts --weight 10 --runs 10 --format markdown", "| 56% | 36% |"),
        ("simulate campaign --from 10 --to 20 --runs 10", "86.76%"),
        ("services --format markdown", "56% (menu: 36%) at weight 10"),
    ] {
        run(nowhere(), &format!("{arguments} --elitemobs 9.6.3"))
            .expect(0, words)
            .expect(0, "does not roll what its menu shows");
        assert!(!run(nowhere(), arguments).text().contains("does not roll"), "{arguments}");
    }
    let csv = run(nowhere(), "odds --weight 10 --elitemobs 9.6.3 --format csv").stdout;
    assert!(
        csv.ends_with("menu_failure\n10,false,14641,0.56,0.01,0.18,0.25,,0.36,0.01,0.19,0.44\n"),
        "{csv}"
    );
}

#[test]
fn plans_and_simulations_follow_the_old_roll() {
    let old = |arguments: &str| answer(nowhere(), &format!("{arguments} --elitemobs 9.6.3"));
    let number = |value: &Value| value.as_f64().unwrap();
    let plan = old("plan --from 10 --to 20");
    assert_eq!(
        [&plan["coins"], &plan["menu"]["coins"]].map(|coins| number(coins).round()),
        [915_617.0, 1_305_261.0]
    );
    assert!(old("plan --to 4")["menu"].is_null());
    let survival = &old("simulate campaign --from 10 --to 20 --runs 20000 --seed 1")["survival"];
    assert_eq!(survival["exact"], plan["survival"]);
    assert!((number(&survival["estimate"]) - 0.8676).abs() < 0.01, "{survival}");
    let successes = number(&old("simulate attempts --weight 10 --seed 1")["counts"]["success"]);
    assert!((successes - 56_000.0).abs() < 600.0, "{successes}");
}

#[test]
fn a_range_that_holds_both_rolls_gets_both() {
    // This file came with 10.0, and its format went with 10.9.
    let server = Folder::with(&[
        ("enchantments/lunge.yml", "maxLevelV2: 3\n"),
        ("customitems/a.yml", "material: BOW\n"),
    ]);
    for question in [
        "odds --weight 10",
        "plan --from 10 --to 12",
        "simulate attempts --weight 10 --runs 99 --seed 1",
        "simulate campaign --to 9 --runs 99 --seed 1",
    ] {
        run(&server, question).expect(0, "both are shown").expect(0, "Before EliteMobs 10.6.0");
        let both = answer(&server, question);
        let [new, old] = ["10.6.0", "10.5.0"]
            .map(|release| answer(&server, &format!("{question} --elitemobs {release}")));
        let fields = both["old_roll"].as_object().unwrap();
        assert!(fields.iter().any(|(name, value)| *value != both[name]), "{question}");
        for (name, value) in fields {
            assert_eq!((value, &both[name]), (&old[name], &new[name]), "{question}: {name}");
        }
    }
    let csv = run(&server, "odds --weight 10 --format csv").stdout;
    let last_cells: Vec<&str> = csv.lines().filter_map(|row| row.rsplit(',').next()).collect();
    assert_eq!(last_cells, ["roll", "menu", "old"]);
}

#[test]
fn before_8_4_no_system_exists() {
    for command in [
        "odds",
        "plan --to 5",
        "simulate attempts",
        "simulate campaign --to 5",
        "simulate scrap --level 5",
        "simulate drops",
        "scrap --level 5",
        "repair --damage 5",
        "drops",
        "services",
    ] {
        let output = run(nowhere(), &format!("{command} --elitemobs 8.3.4 --format json"));
        assert_eq!(output.code, 1, "{command}");
        assert!(
            text(&output.json()["refused"]).contains("does not exist before EliteMobs 8.4.0"),
            "{command}"
        );
    }
}

#[test]
fn announcements_came_with_8_4_1() {
    let announced = |release| {
        answer(nowhere(), &format!("odds --enchant sharpness,20 --elitemobs {release}"))["announced"].clone()
    };
    assert_eq!(announced("8.4.0"), json!({"success": false, "challenge": false}));
    assert_eq!(announced("8.4.1"), json!({"success": true, "challenge": true}));
}

#[test]
fn installed_challenges_are_counted_as_the_release_counts_them() {
    let package = |is_on: bool, world: &str| {
        format!(
            "isEnabled: {is_on}\nenchantmentChallenge: true\ndungeonConfigFolderName: {world}\n"
        )
    };
    let folder = Folder::with(&[
        ("enchantments/swift_sneak.yml", "maxLevelV2: 3\n"),
        ("customitems/plain.yml", "material: BOW\n"),
        ("content_packages/with_world.yml", &package(true, "here")),
        ("content_packages/without_world.yml", &package(true, "gone")),
        ("content_packages/switched_off.yml", &package(false, "here")),
        ("content_packages/dungeon.yml", "isEnabled: true\ndungeonConfigFolderName: here\n"),
        ("dungeonpackages/switched_off.yml", &package(false, "here")),
    ]);
    let odds = |flags: &str| run(&folder, &format!("odds --weight 10 --format markdown {flags}"));
    // A copy without the worlds cannot tell.
    assert!(!odds("").expect(0, "challenge").text().contains("This server has"));

    folder.write("world_blueprints/here/level.dat", "");
    odds("").expect(0, "This server has 1 challenge installed.");
    odds("--elitemobs 9.3.2").expect(0, "This server has 1 challenge installed.");
    odds("--elitemobs 9.3.1").expect(0, "This server has 2 challenges installed.");
    odds("--elitemobs 9.1.8").expect(0, "This server has no challenge installed.");
}
