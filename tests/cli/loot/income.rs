//! Income in `loot`, `plan`, `drops`, item cards and `diff`. The figures are worked out by hand.

use serde_json::{Value, json};

use super::{server, source};
use crate::support::*;

const BOOK: &str = "enchanted_book_thorns";
/// Of the default special loot.
const BOOK_SHARE: f64 = 2002.0 / 2202.0;
const STRONG_50: &str = "name: '$bossLevel &cOld Troll'\nlevel: 50\nhealthMultiplier: 4\n\
    isRegionalBoss: true\nspawnCooldown: 30\nspawnLocations:\n- world,1,2,3,0,0\n- world,4,5,6,0,0\n";
const CRYPT: &str = "name: The Crypt\ncontentType: INSTANCED_DUNGEON\nworldName: crypt\n\
    dungeonLockoutMinutes: 120\ndifficulties:\n\
    - {name: normal, id: 0, levelSync: 55}\n- {name: hard, id: 1, levelSync: 30}\n";
const LICH: &str = "level: 50\nisRegionalBoss: true\ninstanced: true\ndropsRandomLoot: false\n\
    spawnLocations:\n- crypt,1,2,3,0,0\n- crypt,4,5,6,0,0\n- crypt,7,8,9,0,0\n\
    uniqueLootList:\n- {filename: enchanted_book_thorns.yml, chance: 0.5, difficultyID: 1}\n";

fn with_troll(more: &str) -> Folder {
    server(&[("custombosses/troll.yml", &format!("{STRONG_50}{more}"))])
}

fn with_crypt() -> Folder {
    server(&[("content_packages/crypt.yml", CRYPT), ("custombosses/lich.yml", LICH)])
}

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    let is_near = found.as_f64().is_some_and(|it| (it - expected).abs() <= 1e-9 * expected);
    assert!(is_near, "{found} is not {expected}");
}

fn income(folder: &Folder, arguments: &str) -> Value {
    source(folder, arguments)["income"].clone()
}

#[test]
fn a_kill_pays_the_shower_special_loot_and_its_list() {
    let folder = with_troll(&format!("uniqueLootList:\n- {BOOK}.yml:0.25\n- {BOOK}.yml:1:vip\n"));
    let troll = source(&folder, "troll --elitemobs 10.7.2");
    assert_near(&troll["income"]["coins"], 24.6);
    assert_near(&troll["income"]["books"], 0.25 + 0.109 * BOOK_SHARE);
    assert_near(&troll["income"]["tickets"], 0.109 * 100.0 / 2202.0);
    assert_eq!(troll["repeat"], json!({"kind": "respawns", "minutes": 30, "locations": 2}));
    assert_eq!(troll["player_level"], 50);
}

#[test]
fn the_player_and_the_settings_count() {
    let folder = with_troll("");
    let coins =
        |flags: &str| income(&folder, &format!("troll --elitemobs {flags}"))["coins"].clone();
    assert_near(&coins("9.6.3"), 24.7);
    assert_near(&coins("9.6.3 --guild-rank 1"), 5.0);
    assert_near(&coins("9.6.3 --guild-rank 1 --prestige 2"), 55.0);
    assert_near(&coins("10.7.2 --player-level 61"), 0.0);
    assert_eq!(coins("8.5.4"), Value::Null);
    run(&folder, "loot troll --elitemobs 10.7.2 --prestige 1").expect(0, "change nothing here");
    run(&folder, "loot troll --elitemobs 10.9").expect(0, "rules of EliteMobs 10.7.2");
    run(&folder, "loot troll --player-level -1").expect(2, "expected a whole number");

    folder.write("AdventurersGuild.yml", "limitLootBasedOnGuildTier: false\n");
    assert_near(&coins("9.6.3 --guild-rank 1"), 24.7);
    folder.write("EconomySettings.yml", "currencyShowerTierMultiplier: 2.5\n");
    assert_near(&coins("10.7.2"), 61.72);
    folder.write("enchantments/soulbind.yml", "isEnabled: false\n");
    assert_near(&coins("9.6.3"), 0.0);
    assert_near(&coins("10.7.2"), 61.72);
}

#[test]
fn powers_add_passes_unless_they_are_switched_off() {
    let folder = with_troll("powers:\n- hyper_loot.yml\n- bonus_coins.yml:20\n");
    let paid = income(&folder, "troll --elitemobs 9.6.3");
    assert_near(&paid["coins"], 500.0);
    assert_near(&paid["books"], 11.0 * 0.109 * BOOK_SHARE);
    folder.write("powers/hyper_loot.yml", "isEnabled: false\n");
    folder.write("powers/bonus_coins.yml", "isEnabled: false\n");
    let paid = income(&folder, "troll --elitemobs 9.6.3");
    assert_near(&paid["coins"], 0.0);
    assert_near(&paid["books"], 0.109 * BOOK_SHARE);
    assert_near(&income(&folder, "troll --elitemobs 10.7.2")["books"], 11.0 * 0.109 * BOOK_SHARE);
}

#[test]
fn coins_are_null_where_no_file_gives_the_level() {
    let summon = "powers:\n- {summonType: ONCE, filename: imp.yml, inheritLevel: true}\n";
    let folder = with_troll(summon);
    folder.write("custombosses/imp.yml", "level: 3\n");
    folder.write("custombosses/goblin.yml", "level: dynamic\n");
    assert_eq!(income(&folder, "imp --player-level 50")["coins"], Value::Null);
    assert_eq!(income(&folder, "goblin")["coins"], Value::Null);
    assert_near(&income(&folder, "goblin --player-level 50")["coins"], 24.6);
    run(&folder, "loot goblin").expect(0, "give --player-level");
}

#[test]
fn the_last_phase_decides() {
    let folder = with_troll("phases:\n- ghost.yml:0.5\n");
    folder.write("custombosses/ghost.yml", "level: 15\ndropsRandomLoot: false\n");
    let paid = income(&folder, "troll --elitemobs 9.6.3");
    assert_eq!((&paid["coins"], &paid["books"]), (&json!(8.0), &json!(0.0)));
}

#[test]
fn a_run_adds_up_each_location_on_each_difficulty() {
    let folder = with_crypt();
    let json = run(&folder, "loot crypt --elitemobs 9.6.3 --format json").json();
    assert_eq!(json["sources"][0]["dungeon"], "crypt.yml");
    let crypt = &json["dungeons"][0];
    assert_eq!(crypt["repeat"], json!({"kind": "any_time", "lockout_minutes": 120}));
    assert_eq!(crypt["run"]["kills"], 3);
    let [normal, hard] = [0, 1].map(|at| &crypt["by_difficulty"][at]["income"]);
    assert_near(&normal["coins"], 3.0 * 24.7);
    assert_near(&normal["books"], 0.0);
    // Gear that is capped at 30 is locked out of a boss of 50.
    assert_near(&hard["coins"], 0.0);
    assert_near(&hard["books"], 1.5);

    let strong = run(&folder, "loot crypt --elitemobs 9.6.3 --player-level 200 --format json");
    assert_near(&strong.json()["dungeons"][0]["income"]["coins"], 3.0 * 24.7);
    let csv = run(&folder, "loot crypt --elitemobs 9.6.3 --format csv").text();
    assert_eq!(csv.matches("crypt.yml,dungeon,income").count(), 2, "{csv}");
}

#[test]
fn an_arena_pays_one_player_for_the_waves_near_their_level() {
    let arena = "waveCount: 2\nbossList:\n- wave=1:spawnPoint=a:boss=rat.yml\n\
        - wave=2:spawnPoint=a:boss=ogre.yml\nrawArenaReward:\n- currencyAmount=100:wave=1\n\
        - currencyAmount=600:chance=0.5:wave=2\n";
    let folder = server(&[
        ("customarenas/pit.yml", arena),
        ("custombosses/rat.yml", "level: 5\n"),
        ("custombosses/ogre.yml", "level: 60\nhealthMultiplier: 9\n"),
    ]);
    let pit = source(&folder, "pit --elitemobs 9.6.3");
    assert_eq!((&pit["player_level"], &pit["income"]["coins"]), (&json!(60), &json!(300.0)));
    assert_eq!(pit["run"]["coins_without_lockout"], 400.0);
    assert_near(&income(&folder, "pit --elitemobs 9.1.3")["coins"], 400.0);
    assert_near(
        &income(&folder, "pit --elitemobs 9.6.3 --player-level 9 --prestige 1")["coins"],
        600.0,
    );
    assert_eq!(income(&folder, "ogre"), json!({"coins": 0.0, "books": 0.0, "tickets": 0.0}));
}

#[test]
fn a_chest_with_prestige_has_no_total() {
    let chest = "location: world,1,2,3\nmimicChance: 0.25\nlootList:\n- currencyAmount=80\n";
    let folder = server(&[("customtreasurechests/box.yml", chest)]);
    assert_near(&income(&folder, "box --elitemobs 9.6.3")["coins"], 60.0);
    assert_eq!(income(&folder, "box --elitemobs 9.6.3 --prestige 1")["coins"], Value::Null);
}

#[test]
fn names_of_every_kind_lead_somewhere() {
    let folder = with_crypt();
    folder.write("custombosses/troll.yml", STRONG_50);
    let overview = run(&folder, "loot --elitemobs 10.7.2").expect(0, "lockout 2 h").text();
    assert!(overview.contains("troll") && !overview.contains("lich"), "{overview}");
    folder.write("content_packages/crypt.yml", format!("{CRYPT}enchantmentChallenge: true\n"));
    assert!(!run(&folder, "loot").expect(0, "troll").text().contains("crypt"));
    run(&folder, "loot --all").expect(0, "custombosses/lich.yml (boss)");
    run(&folder, "loot coins").expect(0, "The best sources of coins");
    finish(command(&folder).args(["loot", "old troll"])).expect(0, "troll.yml (boss)");
    finish(command(&folder).args(["loot", "The Crypt"])).expect(0, "crypt.yml (dungeon)");
}

#[test]
fn a_book_drops_and_its_card_agree() {
    let folder = with_troll("powers:\n- bonus_loot.yml\n");
    folder.write("custombosses/dull.yml", "level: 5\ndropsRandomLoot: false\n");
    let drop = &source(&folder, BOOK)["drops"][0];
    let in_one_roll: f64 = 0.109 * 10.0 / 2202.0;
    assert_eq!(drop["special_loot"], true);
    assert_near(&drop["chance"], 1.0 - (1.0 - in_one_roll).powi(2));
    run(&folder, &format!("loot {BOOK}")).expect(0, "0.099%");
    run(&folder, &format!("items {BOOK}")).expect(0, "special loot of troll.yml 0.099%");
    assert_eq!(
        run(&folder, "drops --format json").json()["bosses_by_rolls"],
        json!({"0": 1, "2": 1})
    );
}

#[test]
fn a_plan_ends_with_what_it_takes() {
    let folder = with_troll("");
    let plan = run(&folder, "plan --to 10 --elitemobs 10.7.2 --format json").json();
    let [coins, books] = [0, 1].map(|at| &plan["farming"]["needs"][at]["sources"][0]["tries"]);
    assert_near(coins, plan["coins"].as_f64().unwrap() / 24.6);
    assert_near(books, plan["attempts"].as_f64().unwrap() / (0.109 * BOOK_SHARE));
    assert_eq!(plan["farming"]["bottleneck"], "coins");
    run(&folder, "plan --to 2 --elitemobs 10.7.2").expect(0, "The books hold a player back");
    run(&folder, "plan --to 2 --player-level 5")
        .expect(0, "Nothing that can be farmed here gives coins");

    // A source whose coins are not known may be the better one.
    folder.write("custombosses/wisp.yml", STRONG_50.replace("level: 50", "level: dynamic"));
    run(&folder, "plan --to 10").expect(0, "By the sources that are known, the coins hold");
}

#[test]
fn survival_spans_the_challenges_that_are_installed() {
    let package = "isEnabled: true\ncontentType: INSTANCED_DUNGEON\nworldName: trial\n\
        enchantmentChallenge: true\n";
    let folder = server(&[("dungeonpackages/trial.yml", package)]);
    run(&folder, "plan --to 20 --elitemobs 8.7.0").expect(0, "Survival 46.5% to 83.51%");
}

#[test]
fn diff_shows_income_largest_first() {
    let [old, new] = [with_crypt(), with_crypt()];
    for folder in [&old, &new] {
        folder.write("custombosses/goblin.yml", "level: dynamic\n");
    }
    new.write("EconomySettings.yml", "currencyShowerTierMultiplier: 2.5\n");
    let diff = |format: &str| {
        let flags = ["--elitemobs", "10.7.2", "--format", format];
        finish(command(&new).arg("diff").args([old.path(""), new.path("")]).args(flags))
    };
    let changes = list(&diff("json").json()["income_changes"]);
    assert_eq!(changes.len(), 3, "{changes:?}");
    assert_eq!(file_name(&changes[0]), "crypt.yml");
    assert_near(&changes[0]["before"], 3.0 * 24.6);
    assert_near(&changes[0]["after"], 3.0 * 61.72);
    diff("human").expect(0, "coins at level 50").expect(0, "1 change in the game");
}

#[test]
fn a_plan_with_named_books_counts_only_those() {
    let folder = with_troll("uniqueLootList:\n- keen.yml:0.25\n- dull.yml:1\n");
    for name in ["keen", "dull", "lost"] {
        let book = "material: BOOK\nenchantments:\n- SHARPNESS,1\n- ENCHANTED_SOURCE,1\n";
        folder.write(format!("customitems/{name}.yml"), format!("{book}scalability: FIXED\n"));
    }
    let plan = |books: &str| format!("plan --from 5 {books} --elitemobs 10.7.2");
    let found = run(&folder, &plan("--book keen --book keen --format json")).json();
    let need = &found["farming"]["needs"][1];
    assert_eq!(need["book"], "keen.yml");
    assert_near(&need["sources"][0]["tries"], found["attempts"].as_f64().unwrap() / 0.25);
    run(&folder, &plan("--book lost")).expect(0, "Nothing that can be farmed here gives lost");

    let stated = run(&folder, &plan("--book sharpness,1")).expect(0, "are left out").text();
    assert!(!stated.contains("hold a player back") && !stated.contains("Any book"), "{stated}");
}

#[test]
fn a_plan_shows_the_source_that_takes_fewest_kills() {
    let folder = with_troll("");
    let places = String::from_iter((0..30).map(|x| format!("- WORLD,{x},2,3,0,0\n")));
    for name in ["a", "b", "c"] {
        let package = format!("isEnabled: true\ncontentType: OPEN_DUNGEON\nworldName: {name}\n");
        let rat = format!("level: 50\nisRegionalBoss: true\nspawnLocations:\n{places}");
        folder.write(format!("content_packages/{name}.yml"), package);
        folder.write(format!("custombosses/rat_{name}.yml"), rat.replace("WORLD", name));
    }
    let plan = run(&folder, "plan --to 10 --elitemobs 10.7.2 --format json").json();
    let sources = list(&plan["farming"]["needs"][1]["sources"]);
    let names = Vec::from_iter(sources.iter().map(file_name));
    assert_eq!(names, ["a.yml", "b.yml", "c.yml", "troll.yml"]);
}

#[test]
fn a_plan_does_not_deny_challenges_that_are_switched_on() {
    let package = "isEnabled: true\ncontentType: INSTANCED_DUNGEON\nworldName: trial\n\
        enchantmentChallenge: true\n";
    let folder = server(&[("content_packages/trial.yml", package)]);
    let plan = run(&folder, "plan --to 10 --elitemobs 9.6.3");
    assert!(!plan.expect(0, "This server has challenges switched on.").text().contains("none is"));
}

#[test]
fn a_quest_and_a_mimic_need_a_giver_that_stands_somewhere() {
    for (place, quest, mimic) in
        [("'null'", "not_placed", "not_placed"), ("world,1,2,3,0,0", "waits", "as_mimic")]
    {
        let npc = "interactionType: CUSTOM_QUEST_GIVER\nquestFileName:\n- errand.yml\n";
        let chest = "mimicChance: 0.5\nmimicCustomBossesList:\n- lurker.yml:1\n";
        let folder = server(&[
            ("npcs/clerk.yml", &format!("{npc}spawnLocation: {place}\n")),
            ("customquests/errand.yml", "name: Errand\n"),
            ("customtreasurechests/box.yml", &format!("{chest}location: {place}\n")),
            ("custombosses/lurker.yml", "level: 5\n"),
        ]);
        assert_eq!(source(&folder, "errand")["repeat"]["kind"], quest);
        assert_eq!(source(&folder, "lurker")["repeat"]["kind"], mimic);
    }
}

#[test]
fn a_dungeon_lists_its_items_and_the_overview_names_lost_loot() {
    let folder = with_crypt();
    let more = "- {filename: blade.yml, chance: 0.1, difficultyID: 0}\n\
        - {filename: blade.yml, chance: 0.3, difficultyID: 1}\n- gone.yml:1\n";
    folder.write("custombosses/lich.yml", format!("{LICH}{more}"));
    run(&folder, "loot crypt --elitemobs 10.7.2")
        .expect(0, "At best Item Name 50% enchanted_book_thorns.yml 30% blade.yml");
    run(&folder, "loot --elitemobs 10.7.2").expect(0, "Some loot is never given by lich;");
}

#[test]
fn an_inherited_quest_is_placed_only_if_the_heir_stands_somewhere() {
    let parent = "interactionType: CUSTOM_QUEST_GIVER\nquestFileName:\n- errand.yml\n";
    let folder = server(&[
        ("npcs/elder.yml", parent),
        ("npcs/heir.yml", "extends: elder.yml\n"),
        ("customquests/errand.yml", "name: Errand\n"),
    ]);
    run(&folder, "loot errand").expect(0, "not placed: its NPC elder.yml has no location");
    folder.write("npcs/heir.yml", "extends: elder.yml\nspawnLocation: world,1,2,3,0,0\n");
    assert_eq!(source(&folder, "errand")["repeat"]["kind"], "waits");
}

#[test]
fn each_switch_of_events_stops_the_bosses_of_its_type() {
    let event = |kind, boss| format!("eventType: {kind}\nbossFilenames:\n- {boss}.yml\n");
    let folder = server(&[
        ("customevents/night.yml", &event("TIMED", "owl")),
        ("customevents/catch.yml", &event("FISH", "pike")),
        ("custombosses/owl.yml", "level: 50\nuniqueLootList:\n- blade.yml:1\n"),
        ("custombosses/pike.yml", "level: 50\n"),
    ]);
    for (switch, on, off) in [("action", "owl", "pike"), ("timed", "pike", "owl")] {
        folder.write("events.yml", format!("{switch}EventsEnabled: false\n"));
        assert_eq!(source(&folder, on)["repeat"]["kind"], "with_event");
        assert_eq!(source(&folder, off)["repeat"]["kind"], "events_off");
        let plan = run(&folder, "plan --to 10").expect(0, on).text();
        assert!(!plan.contains(off), "{plan}");
    }
    run(&folder, "items blade").expect(0, "owl.yml 100%, but events.yml switches its event off");
}

#[test]
fn a_verdict_compares_only_rows_of_one_source() {
    let folder = with_troll("dropsRandomLoot: false\n");
    let shelf = "location: world,1,2,3,0,0\nlootList:\n- enchanted_book_thorns.yml:1\n";
    folder.write("customtreasurechests/shelf.yml", shelf);
    let plan = "plan --to 10 --elitemobs 10.7.2";
    let apart = run(&folder, plan).expect(0, "troll").expect(0, "shelf").text();
    assert!(!apart.contains("hold a player back"), "{apart}");

    folder.write("custombosses/troll.yml", STRONG_50);
    run(&folder, plan).expect(0, "At troll, it takes 1,596 kills for the coins, 128 kills for");
    // Books take longer at the troll, but he is not where a player would get them.
    let short = run(&folder, "plan --to 2 --elitemobs 10.7.2 --format json").json();
    assert_eq!(short["farming"]["bottleneck"], Value::Null);
}

#[test]
fn a_plan_needs_one_ticket_in_the_singular() {
    let folder = with_troll("");
    let plan = run(&folder, "plan --from 20 --to 30 --tickets 1 --elitemobs 10.7.2");
    let text = plan.expect(0, "What it takes").text();
    assert!(text.matches("1 ticket ").count() == 2 && !text.contains("1 tickets"), "{text}");
}

#[test]
fn each_count_of_unknown_coins_says_what_it_counts() {
    let wisp = STRONG_50.replace("level: 50", "level: dynamic");
    let folder = server(&[
        (
            "custombosses/wisp.yml",
            &format!("{wisp}mountedEntity: steed.yml\nphases:\n- ghost.yml:0.5\n"),
        ),
        ("custombosses/ghost.yml", "level: dynamic\n"),
        ("custombosses/steed.yml", "level: dynamic\n"),
    ]);
    for command in ["loot", "plan --to 10"] {
        run(&folder, command).expect(0, "The coins of 1 source that can be farmed");
    }
    run(&folder, "loot coins").expect(0, "The coins of 2 sources, 1 of which can be farmed,");
}

#[test]
fn a_built_in_book_in_capitals_is_that_book_from_10_9() {
    let folder = with_troll("");
    let book = "material: BOOK\nscalability: FIXED\nenchantments:\n- THORNS,1\n";
    let path = "customitems/Enchanted_Book_Thorns.yml";
    let plan = format!("plan --from 5 --book {path} --format json --elitemobs");
    let sources = |release| {
        list(&run(&folder, &format!("{plan} {release}")).json()["farming"]["needs"][1]["sources"])
    };
    folder.write(path, format!("{book}- ENCHANTED_SOURCE,1\n"));
    assert!(sources("10.7.2").is_empty());
    folder.write(path, book.replace("BOOK", "ENCHANTED_BOOK"));
    assert_eq!(sources("10.9.0").len(), 1);
    assert_eq!(source(&folder, path)["drops"][0]["special_loot"], true);
}

#[test]
fn an_enchantment_leads_to_the_file_of_its_book() {
    let folder = with_troll("");
    let book =
        "material: BOOK\nscalability: FIXED\nenchantments:\n- SMITE,2\n- ENCHANTED_SOURCE,1\n";
    folder.write("customitems/tome.yml", book);
    let plan = |book| run(&folder, &format!("plan --from 5 --book {book} --elitemobs 10.7.2"));
    plan("smite,2").expect(0, "such as --book tome.yml.");
    plan("smite,3").expect(0, "items --role book` lists them.");
    finish(command(&folder).args(["loot", "Smite II", "--elitemobs", "10.7.2"]))
        .expect(2, "Did you mean `tome.yml`?");
}

#[test]
fn services_say_when_nothing_gives_a_scroll() {
    let folder = with_troll("");
    folder.write("SpecialItemSystems.yml", "luckyTicketMultiplier: 2.0\n");
    let lacking = || {
        let all =
            list(&run(&folder, "services --format json --elitemobs 10.7.2").json()["services"]);
        let lacking = all.iter().filter(|it| it["lacks_supply"] == true);
        Vec::from_iter(lacking.map(|it| text(&it["service"]).to_owned()))
    };
    assert_eq!(lacking(), ["unbind"]);
    run(&folder, "services --elitemobs 10.7.2").expect(0, "Works: yes, but no loot list");
    folder.write("custombosses/imp.yml", "uniqueLootList:\n- unbind_scroll.yml:0.1\n");
    assert!(lacking().is_empty());
}

#[test]
fn a_stopped_event_takes_along_what_only_its_boss_brings() {
    let rider = |mount| format!("level: 50\nmountedEntity: {mount}.yml\n");
    let folder = server(&[
        ("events.yml", "timedEventsEnabled: false\n"),
        ("customevents/night.yml", "eventType: TIMED\nbossFilenames:\n- owl.yml\n"),
        ("custombosses/owl.yml", &rider("wolf")),
        ("custombosses/wolf.yml", &rider("mule")),
        ("custombosses/mule.yml", "level: 50\n"),
    ]);
    assert_eq!(source(&folder, "mule")["repeat"]["kind"], "events_off");
    folder.write("custombosses/troll.yml", format!("{STRONG_50}mountedEntity: wolf.yml\n"));
    assert_eq!(source(&folder, "mule")["repeat"]["kind"], "summoned");
    assert_eq!(source(&folder, "owl")["repeat"]["kind"], "events_off");
}
