//! `items`: names, filters and cards.

use super::*;

fn armoury() -> Folder {
    let with = |material: &str, levels: &str| {
        format!("material: {material}\nscalability: FIXED\nenchantments:\n{levels}")
    };
    server(&[
        (
            "customitems/keen.yml",
            &with("IRON_SWORD", "- sharpness,5\n- unbreaking,3\n- looting,2\n"),
        ),
        ("customitems/book.yml", &with("ENCHANTED_BOOK", "- sharpness,1\n")),
        ("customitems/ticket.yml", "material: PAPER\nconsumable:\n  type: lucky_ticket\n"),
        ("customitems/off.yml", "isEnabled: false\nmaterial: BOW\n"),
        ("customitems/broken.yml", "name: [\n"),
    ])
}

fn names(folder: &Folder, arguments: &str) -> Vec<String> {
    let items = list(&run(folder, &format!("items --format json {arguments}")).json()["items"]);
    items.iter().map(|item| file_name(item).replace(".yml", "")).collect()
}

#[test]
fn filters_narrow_the_list() {
    let folder = armoury();
    for (arguments, expected) in [
        ("--status disabled,Unparseable", &["broken", "off"][..]),
        ("--role book --role lucky_ticket", &["book", "ticket"]),
        ("--enchant sharpness", &["book", "keen"]),
        ("--enchant DAMAGE_ALL,2", &["keen"]),
        ("--enchant minecraft:sharpness --enchant looting", &["keen"]),
        ("--enchant sharpness --role none", &["keen"]),
        ("--role scrap", &[]),
    ] {
        assert_eq!(names(&folder, arguments), expected, "{arguments}");
    }
    run(&folder, "items --role scrap").expect(0, "No match among 7 item files.");
    run(&folder, "items --enchant sharpnes").expect(2, "did you mean sharpness?");
    run(&folder, "items --status broken").expect(2, "unparseable");
}

#[test]
fn a_bare_name_gets_a_card() {
    let folder = armoury();
    for name in ["keen", "Keen.yml", ". keen"] {
        run(&folder, &format!("items {name}"))
            .expect(0, "customitems/keen.yml")
            .expect(0, "Weight 10");
    }
    assert_eq!(names(&folder, "keen customitems/off.yml"), ["off", "keen"]);
    run(&folder, "items unbind_scroll").expect(0, "built in");
    run(&folder, "items tickte").expect(2, "Did you mean `ticket.yml`?");
}

#[test]
fn a_card_shows_what_is_rolled_beside_the_menu() {
    let folder = armoury();
    folder.write(
        "customitems/keen.yml",
        "material: BOW\nscalability: FIXED\nenchantments:\n- POWER,5\n- UNBREAKING,3\n- PUNCH,2\n",
    );
    run(&folder, "items keen --elitemobs 9.6.3")
        .expect(0, "56% success (the menu shows 36%) for 14,641 coins Before EliteMobs 10.6.0");
    run(&folder, "items keen --elitemobs 10.7.2")
        .expect(0, "Enchanting 36% success for 14,641 coins Settings");
    assert!(!run(&folder, "items keen --elitemobs 8.3.4").stdout.contains("Enchanting"));
}

#[test]
fn a_card_in_markdown_nests_its_lists() {
    let folder = armoury();
    let card = run(&folder, "items keen --format markdown").stdout;
    assert!(
        card.contains(
            "- Enchantments:\n  - Sharpness 5\n  - Unbreaking 3\n  - Looting 2\n- Type: "
        ),
        "{card}"
    );
    folder.write("customitems/keen.yml", "material: BOW\nlore:\n- '- cursed'\n- '1. old'\n");
    run(&folder, "items keen --format markdown").expect(0, "> \\- cursed<br> > 1\\. old<br>");
}

#[test]
fn a_card_says_when_some_drops_are_refused() {
    let item = "material: IRON_SWORD\nenchantments:\n- LOOTING,5\n- SMITE,4\n";
    run(server(&[("customitems/slasher.yml", item)]), "items slasher --elitemobs 10.7.2")
        .expect(0, "some drops are refused: Looting 5 is over the enchanter's cap of 3");
}

#[test]
fn every_command_takes_names_in_the_game_and_suggests_near_ones() {
    let book = "material: ENCHANTED_BOOK\nname: Elite Keen Book\nenchantments:\n- sharpness,1\n";
    let folder = server(&[
        ("customitems/a1.yml", "material: IRON_SWORD\nname: \"&cHero's Sword\"\n"),
        ("customitems/b2.yml", book),
        ("customitems/c3.yml", "material: STICK\nname: Smite\n"),
        ("customitems/d4.yml", "material: STICK\nname: Smite\n"),
        ("custombosses/north_pole_yeti.yml", "name: '[lvl 5] Северный йети'\n"),
    ]);
    let ask = |arguments: &[&str]| finish(command(&folder).args(arguments));
    ask(&["items", "hero's sword"]).expect(0, "a1.yml");
    ask(&["odds", "--item", "Hero's Sword", "--book", "Elite Keen Book"])
        .expect(0, "With b2.yml it gets Sharpness 1");
    ask(&["odds", "--item", "a1", "--book", "Smite"]).expect(0, "With the book it gets Smite 1");
    ask(&["odds", "--item", "Smite"]).expect(2, "may be c3.yml or d4.yml");
    ask(&["odds", "--item", "a1", "--book", "Elite Kean Book"]).expect(2, "Did you mean `b2.yml`?");
    ask(&["loot", "[lvl 5] Северный йети"]).expect(0, "north_pole_yeti.yml");
    for part in ["pole yeti", "северный йети"] {
        ask(&["loot", part]).expect(2, "Did you mean `north_pole_yeti.yml`?");
    }
    ask(&["loot", "nothing"]).expect(2, "needs quotes");
    assert!(!ask(&["loot", "no such thing"]).expect(2, "of this server").text().contains("quotes"));
}
