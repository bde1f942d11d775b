//! The ways to ask: lists of weights, stated items and books, and typed numbers.

use serde_json::{Value, json};

use super::{answer, nowhere};
use crate::support::*;

fn column(rows: &Value, field: &str) -> Value {
    list(rows).iter().map(|row| row[field].clone()).collect()
}

#[test]
fn one_table_has_listed_weights_without_and_with_a_ticket() {
    let rows = &answer(nowhere(), "odds --weight 10,5 --compare-ticket")["rows"];
    assert_eq!(column(rows, "weight"), json!([5, 5, 10, 10]));
    assert_eq!(column(rows, "ticket"), json!([false, true, false, true]));
    assert_eq!(column(rows, "success"), json!([0.67, 1.0, 0.36, 0.73]));
    run(nowhere(), "odds --weight 10 --compare-ticket --format markdown")
        .expect(0, "| without | 36% |")
        .expect(0, "| with | 73% |");
    run(nowhere(), "odds --weight 5,215,216,300")
        .expect(1, "At weight 215 to 216, 300 the server refuses");
    let simulated = answer(nowhere(), "simulate attempts --weight 5 --compare-ticket --runs 100");
    assert_eq!(simulated["rows"][1]["counts"]["success"], 100);
}

#[test]
fn a_book_beside_a_weight_is_checked_and_counted() {
    let odds = answer("testdata/example", "odds --weight 9 --book keen_book.yml");
    assert_eq!(odds["book"]["adds_weight"], json!({"min": 2, "max": 2}));
    assert_eq!(odds["announced"], json!({"success": true, "challenge": false}));
    run(nowhere(), "odds --weight 9 --book sharpness,1")
        .expect(0, "is not announced")
        .expect(0, "Not checked");
    run(nowhere(), "odds --weight 9 --book efficiency,6").expect(1, "cap of 5");
    run(nowhere(), "odds --weight 9 --book missing.yml").expect(2, "missing.yml");
}

#[test]
fn a_player_states_an_item_and_its_books() {
    let item = "--enchant sharpness,5 --enchant unbreaking,3";
    let odds = answer(nowhere(), &format!("odds {item} --book sharpness,2+looting"));
    assert_eq!(odds["rows"], answer(nowhere(), "odds --weight 8")["rows"]);
    assert_eq!(
        odds["book"]["result"],
        json!({"minecraft:looting": 1, "minecraft:sharpness": 7, "minecraft:unbreaking": 3})
    );
    let by_numbers = answer(nowhere(), "plan --from 8 --books 3,1");
    let books = "--book sharpness,3 --book looting";
    assert_eq!(answer(nowhere(), &format!("plan {item} {books}"))["coins"], by_numbers["coins"]);
    let simulated = answer(nowhere(), &format!("simulate campaign {item} {books} --runs 1"));
    assert_eq!(simulated["coins"]["exact"], by_numbers["coins"]);
    assert_eq!(
        answer(nowhere(), &format!("simulate attempts {item} --runs 1"))["rows"][0]["weight"],
        8
    );
    assert_eq!(list(&answer(nowhere(), &format!("plan {item} --to 10"))["steps"]).len(), 2);
}

#[test]
fn a_stated_item_carries_what_a_file_would_leave_off() {
    let weights = |flags: &str| {
        let odds = answer(
            nowhere(),
            &format!("odds --enchant mending+sharpness,10 --elitemobs 10.7.2 {flags}"),
        );
        json!([odds["item"]["weight"]["max"], odds["book"]["weight"]["max"]])
    };
    assert_eq!(weights("--book lure,2"), json!([11, 13]));
    // The shipped Mending book comes out empty.
    assert_eq!(weights("--book enchanted_book_mending"), json!([11, 11]));
    assert_eq!(weights("--book sharpness,2 --set useEliteEnchantments=false"), json!([16, 20]));
}

#[test]
fn a_stated_item_gets_every_cause_and_is_told_what_was_not_checked() {
    for (arguments, code, words) in [
        ("odds --enchant lure,4+mending", 1, "cap of 3; Mending is switched off"),
        ("odds --enchant lure,3 --book lure,1+efficiency,6", 1, "cap of 5; Lure 4 is over"),
        ("plan --enchant lure,1 --book lure,2 --book lure,1", 1, "with all these books, Lure 4"),
        ("odds --enchant lure,1 --book drilling,1", 0, "Name it with --material"),
        ("odds --enchant lure,1 --book drilling,1 --material iron_boots", 1, "MAINHAND"),
        ("odds --enchant lure,1 --material swrod", 2, "not a material"),
        ("odds --enchant sharpnes,5", 2, "did you mean sharpness"),
        ("odds --book sharpnes,5", 2, "did you mean sharpness"),
        ("odds --enchant lure,1 --weight 3", 2, "cannot be used with"),
        ("plan --books sharpness,2", 2, "--book sharpness,2"),
        ("plan --books 2,lure", 2, "--book sharpness,2"),
    ] {
        run(nowhere(), arguments).expect(code, words);
    }
}

#[test]
fn a_plans_running_totals_are_those_of_the_shorter_plans() {
    let plan = |to: u32| {
        answer(
            nowhere(),
            &format!("plan --from 7 --to {to} --ticket --book-price 100 --challenge-win-rate 0.5"),
        )
    };
    let steps = list(&plan(10)["steps"]);
    assert_eq!(steps.len(), 3);
    for (step, shorter) in steps.iter().zip([8, 9, 10].map(plan)) {
        assert_eq!(
            json!([
                step["total_attempts"],
                step["total_coins"],
                step["total_tickets"],
                step["coins_per_finished_item"]
            ]),
            json!([
                shorter["attempts"],
                shorter["coins"],
                shorter["tickets"],
                shorter["coins_per_finished_item"]
            ])
        );
    }
    run(nowhere(), "plan --to 3 --format markdown")
        .expect(0, "| 2 | 81 | 1.00 | 81 | 3.00 | 98 | 100% |");
}

#[test]
fn a_plans_csv_has_the_fields_of_its_json() {
    let plan = "plan --from 7 --to 8 --tickets 2";
    let step = answer(nowhere(), plan)["steps"][0].clone();
    let csv = run(nowhere(), &format!("{plan} --format csv")).stdout;
    let lines = Vec::from_iter(csv.lines().map(|line| Vec::from_iter(line.split(','))));
    assert_eq!(lines[0], Vec::from_iter(step.as_object().unwrap().keys()));
    assert_eq!(lines[1][..9], ["7", "1", "", "4096", "1", "4096", "1", "1", "1 to 2"]);
}

#[test]
fn every_command_takes_the_same_name_for_an_item() {
    let output = |arguments: &[&str]| {
        finish(command("testdata/example").args(arguments).args(["--format", "json"])).json()
    };
    let rows = output(&["odds", "--item", "harbor_blade.yml"])["rows"].clone();
    for name in ["Harbor_Blade", "HARBOR_BLADE.YML", "harbor blade"] {
        assert_eq!(file_name(&output(&["items", name])["items"][0]), "harbor_blade.yml");
        assert_eq!(output(&["odds", "--item", name])["rows"], rows, "{name}");
    }
    assert_eq!(output(&["odds", "--book", "Keen_Book"])["book"]["adds_weight"]["max"], 2);
    run("testdata/example", "odds --item harbour_blade").expect(2, "harbor_blade.yml");
}

#[test]
fn every_command_takes_the_same_spelling_of_an_enchantment() {
    for typed in [
        "sharpness:3",
        "Sharpness III",
        "minecraft:sharpness=3",
        "DAMAGE_ALL, iii",
        "sharpness,3+lure",
    ] {
        let folder = nowhere();
        let with = |arguments: &str| {
            finish(command(&folder).args(arguments.split(' ')).args(["--enchant", typed]))
        };
        with("new book book.yml").expect(0, "Wrote");
        let levels = &with("odds --format json").json()["item"]["enchantments"];
        assert_eq!(levels["minecraft:sharpness"], 3, "{typed}");
        assert_eq!(
            &with("items book.yml --format json").json()["items"][0]["enchantments"],
            levels,
            "{typed}"
        );
    }
}

#[test]
fn release_means_the_same_in_every_commands_json() {
    let older = Folder::with(&[
        ("enchantments/lunge.yml", "maxLevelV2: 3\n"),
        ("customitems/a.yml", "material: BOW\n"),
    ]);
    let unmarked = Folder::with(&[("customitems/a.yml", "material: BOW\n")]);
    assert_eq!(answer(&unmarked, "odds")["release"], json!({"from": null, "to": null}));
    for (folder, flags) in [(&unmarked, ""), (&older, ""), (&unmarked, "--elitemobs 9.6.3")] {
        let versions = |command: &str| {
            let json = answer(folder, &format!("{command} {flags}"));
            ["elitemobs", "release", "minecraft"].map(|field| json[field].clone())
        };
        for command in ["items", "odds", "plan --to 1", "drops", "simulate attempts --runs 1"] {
            assert_eq!(versions(command), versions("lint"), "{command} {flags}");
        }
    }
}

#[test]
fn a_typed_price_is_read_right_or_refused() {
    let folder = nowhere();
    for typed in ["1500.5", "1.500,50", "1,500.50", "1'500.5", "1\u{A0}500,5"] {
        let arguments = ["plan", "--to", "1", "--format", "json", "--book-price", typed];
        assert_eq!(
            finish(command(&folder).args(arguments)).json()["coins_per_finished_item"],
            1501.5
        );
    }
    run(nowhere(), "plan --to 1 --book-price 1.500").expect(2, "write 1500 or 1.5");
    run(nowhere(), "simulate campaign --to 1 --budget 200.000").expect(2, "write 200000 or 200");
    let simulated = answer(nowhere(), "simulate attempts --weight 1 --runs 1.500 --seed 1'000");
    assert_eq!(json!([simulated["runs"], simulated["seed"]]), json!([1500, 1000]));
}

#[test]
fn a_book_whose_enchantment_is_switched_off_is_said_to_add_nothing() {
    let book =
        "material: BOOK\nscalability: FIXED\nenchantments:\n- MENDING,1\n- ENCHANTED_SOURCE,1\n";
    let folder = Folder::with(&[("customitems/mend.yml", book)]);
    let ask = |question: &str| run(&folder, &format!("{question} --elitemobs 10.7.2"));
    for question in ["odds --weight 9 --book mend", "plan --from 9 --book mending"] {
        ask(question).expect(0, "has Mending switched off").expect(0, "adds nothing");
    }
    ask("odds --weight 9 --book mending+smite")
        .expect(0, "adds only its other enchantments")
        .expect(0, "The book gives Smite 1, which adds 1");
    // The plugin's own book of Mending is the second.
    ask("services").expect(0, "besides 2 whose");
    folder.write("enchantments/mending.yml", "isEnabled: true\n");
    assert!(!ask("odds --weight 9 --book mend").expect(0, "Mending 1").text().contains("warning"));
}
