//! `odds`, `plan`, `simulate`, the other systems and `recovery`.

mod charts;
mod questions;
mod releases;

use serde_json::{Value, json};

use crate::support::*;

fn answer(folder: impl AsRef<std::path::Path>, arguments: &str) -> Value {
    run(folder, &format!("{arguments} --format json")).json()
}

fn nowhere() -> Folder {
    Folder::with(&[])
}

#[test]
fn odds_have_the_promised_rows_and_refusals() {
    let output = run(nowhere(), "odds --weight 214..215 --ticket --format json");
    let rows = &output.json()["rows"];
    let first = ["weight", "ticket", "price", "success", "critical", "challenge", "failure"]
        .map(|key| rows[0][key].clone());
    assert_eq!(json!(first), json!([214, true, 2_136_750_625, 0.04, 0.0, 0.29, 0.67]));
    assert!(output.code == 1 && rows[1]["refused"].is_string());
    assert_eq!(list(&answer(nowhere(), "odds")["rows"]).len(), 21);
    run(nowhere(), "odds --weight 10").expect(0, "55% upgraded").expect(0, "2.9% destroyed");
    run(nowhere(), "odds --weight 3 --ticket").expect(0, "ticket is wasted");
    let csv = run(nowhere(), "odds --weight 10 --format csv").stdout;
    assert_eq!(
        csv,
        "weight,ticket,price,success,critical,challenge,failure,refused\n10,false,14641,0.36,0.01,0.19,0.44,\n"
    );
}

#[test]
fn every_recorded_setting_value() {
    let rows = table("economy/setting-values.tsv");
    assert_eq!(rows.len(), 45);
    for row in rows {
        let server = Folder::with(&[(
            "SpecialItemSystems.yml",
            &format!("{}: {}\n", row["key"], row["yaml_text"]),
        )]);
        let expected = &row["effective_value"];
        if row["key"] == "dropSpecialLoot" {
            assert_eq!(
                (answer(&server, "drops")["chances"]["strong_boss"] != 0.0).to_string(),
                *expected,
                "{row:?}"
            );
            continue;
        }
        // The older version shows what it makes of any number.
        let odds = |folder: &Folder, set: &str| {
            answer(folder, &format!("odds --weight 399 --elitemobs 10.7.2 {set}"))
        };
        let actual = odds(&server, "");
        assert_eq!(
            actual["rows"],
            odds(&nowhere(), &format!("--set challengeChance={expected}"))["rows"],
            "{row:?}"
        );
        if expected == "0.3" && !["", "~"].contains(&&*row["yaml_text"]) {
            assert!(text(&actual["warnings"][0]).contains("uses 0.3"), "{row:?}");
        }
    }
}

#[test]
fn a_chance_can_be_typed_in_three_ways() {
    for chance in ["0.5", "0,5", "50%"] {
        assert_eq!(
            answer(nowhere(), &format!("odds --weight 10 --set challengeChance={chance}"))["rows"]
                [0]["challenge"],
            0.32
        );
        assert_eq!(
            answer(nowhere(), &format!("plan --to 9 --challenge-win-rate {chance}"))["challenge_win_rate"],
            0.5
        );
    }
}

#[test]
fn impossible_input_gets_a_sentence_and_the_right_exit_code() {
    for (arguments, code, words) in [
        ("plan --from 9 --to 5", 2, "below the start"),
        ("plan --to 216", 1, "2,147,483,647"),
        ("plan --to 2000000000 --elitemobs 10.7.2", 2, "limit"),
        (
            "plan --to 5 --ticket --set luckyTicketMultiplier=1e-9 --challenge-win-rate 0",
            2,
            "never finish",
        ),
        ("plan --to 5 --challenge-win-rate 30", 2, "30%"),
        ("plan --books 1,0", 2, "whole number from 1"),
        ("plan --to 5 --tickets -1", 2, "whole number"),
        ("scrap --level 5 --count -3", 2, "whole number"),
        ("scrap --level 5 --elitemobs next", 1, "retired"),
        ("repair --damage 5 --elitemobs next", 2, "--level"),
        ("odds --weight 9..5", 2, "backwards"),
        ("odds --set challengeChanse=1", 2, "did you mean challengeChance"),
        ("odds --set challengeChance=30", 1, "write 30%"),
        ("simulate attempts --runs 0", 2, "whole number"),
        ("simulate campaign --to 200 --runs 1e12", 2, "fewer --runs"),
    ] {
        run(nowhere(), arguments).expect(code, words);
    }
}

#[test]
fn an_item_and_a_book_are_checked_before_payment() {
    let item = |material: &str, entries: &str| {
        format!("material: {material}\nscalability: FIXED\nenchantments: [{entries}]\n")
    };
    let server = Folder::with(&[
        ("customitems/boots.yml", &item("IRON_BOOTS", "'PROTECTION,8', 'elitemobs:earthquake,2'")),
        ("customitems/wand.yml", &(item("STICK", "") + "weaponType: WANDS\n")),
        ("customitems/bow.yml", "material: BOW\nenchantments: ['POWER,5', 'MENDING,1']\n"),
        ("customitems/two.yml", &item("ENCHANTED_BOOK", "'PROTECTION,2'")),
        ("customitems/big.yml", &item("ENCHANTED_BOOK", "'PROTECTION,95'")),
        (".em-items.yml", "free-minecraft-models: true\n"),
    ]);
    let odds = answer(&server, "odds --item customitems/boots.yml --book customitems/two.yml");
    assert_eq!(
        (&odds["rows"][0]["weight"], &odds["announced"]),
        (&json!(10), &json!({"success": true, "challenge": false}))
    );
    assert_eq!(
        odds["book"]["result"],
        json!({"elitemobs:earthquake": 2, "minecraft:protection": 10})
    );
    assert_eq!(answer(&server, "odds --item bow")["item"]["weight"], json!({"min": 2, "max": 3}));
    for (pair, words) in [
        ("boots --book big", "cap of 100"),
        ("boots --book enchanted_book_plasma_boots", "conflicts"),
        ("boots --book enchanted_book_drilling", "MAINHAND"),
        ("boots --book enchanted_book_mending", "no enchantment"),
        ("boots --book bow", "not a book"),
        ("wand --book two", "wand or staff"),
    ] {
        run(&server, &format!("odds --item {pair}")).expect(1, words);
    }
    let plan = answer(&server, "plan --item boots --books two,enchanted_book_lure");
    assert_eq!(plan["coins"], answer(&server, "plan --from 10 --books 2,1")["coins"]);
    run(&server, "plan --item boots --books two,big").expect(1, "cap of 100");
}

#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    for arguments in [
        "attempts --weight 10 --runs 700000",
        "campaign --to 12 --runs 9000 --budget 9e4",
        "scrap --level 1 --count 5 --runs 9000",
        "drops --runs 140000",
    ] {
        let with = |rest: &str| answer(nowhere(), &format!("simulate {arguments} {rest}"));
        let first = with("--threads 1");
        assert_eq!(first, with(&format!("--threads 3 --seed {}", first["seed"])), "{arguments}");
    }
    // Promised: a seed keeps its result from release to release.
    let counts = &answer(nowhere(), "simulate attempts --weight 10 --seed 1")["counts"];
    assert_eq!(
        counts,
        &json!({"success": 35810, "critical": 1028, "challenge": 19003, "failure": 44159})
    );
}

#[test]
fn scrap_repair_and_drops() {
    let scrap = answer(nowhere(), "scrap --level 199.5 --count 2 --set scrapChance=0.5");
    assert_eq!(json!([scrap["tier"], scrap["expected"], scrap["nothing"]]), json!([5, 1.0, 0.25]));
    let tier = &answer(nowhere(), "repair --damage 450")["tiers"][1];
    assert_eq!(json!([tier["scraps"], tier["wasted"]]), json!([3, 150]));
    assert_eq!(
        answer(nowhere(), "repair --damage 35 --level 100 --material iron_sword --elitemobs next")
            ["price"],
        15
    );
    let kills = |folder| {
        answer(folder, "drops --health-multiplier 1")["kills_per_ticket"].as_f64().unwrap().round()
    };
    assert_eq!(kills(nowhere()), 2202.0);
    assert_eq!(
        kills(Folder::with(&[("customitems/enchanted_book_damage_all.yml", "isEnabled: false\n")])),
        2002.0
    );
}

#[test]
fn every_recorded_recovery_record() {
    let folder = Folder::copy_of(
        "testdata/cases/economy/recovery",
        "plugins/EliteMobs/enchantment_recovery",
    );
    folder.write("plugins/EliteMobs/enchantment_recovery/broken.yml", "player: [");
    let output = run(&folder, "recovery --format json").expect(1, "broken.yml");
    let (report, rows) = (output.json(), table("economy/recovery-expected.tsv"));
    let records = list(&report["records"]);
    assert_eq!((records.len(), &report["owed_coins"]), (rows.len(), &json!(14641)));
    for row in rows {
        let record = records.iter().find(|record| file_name(record) == row["file"]).unwrap();
        let actual = json!({
            "snapshot_form": record["snapshot_form"], "payment": record["payment"], "price": record["price"], "owed_amount": record["owed"],
            "manual_check": record["manual_check"], "not_delivered": list(&record["not_delivered"]).len(),
            "delivery_unknown": list(&record["delivery_unknown"]).len(), "ticket": !record["ticket"].is_null(),
            "source_material": record["source"]["material"], "source_weight": record["source"]["weight"],
        });
        for (column, value) in actual.as_object().unwrap() {
            assert_eq!(
                value.to_string().trim_matches('"'),
                row[column],
                "{column} of {}",
                row["file"]
            );
        }
    }
}

#[test]
fn a_record_that_contradicts_itself_is_never_safe_to_pay() {
    let folder =
        Folder::with(&[("a.yml", "player: p\nprice: 81\npayment: charged\nowed-amount: 81\n")]);
    let record = &answer(&folder, "recovery a.yml")["records"][0];
    assert_eq!(json!([record["owed"], record["manual_check"]]), json!([0, true]));
}
