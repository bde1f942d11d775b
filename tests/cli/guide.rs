//! The players' guide, and reports as web pages. `web/tests` tries them in a browser.

use crate::support::*;

fn example() -> Folder {
    Folder::copy_of("testdata/guide", "plugins/EliteMobs")
}

/// What the command says, and the page without its style and script.
fn guide(folder: &Folder, flags: &str) -> (String, String) {
    let said =
        run(folder, &format!("guide --output guide.html {flags}")).expect(0, "The guide has");
    let page = folder.read("guide.html");
    let body = page.split("<body>").nth(1).unwrap().split("<script type=\"module\">").next();
    (said.text(), body.unwrap().to_owned())
}

#[test]
fn it_has_the_servers_figures_under_the_names_that_players_see() {
    let (_, page) = guide(&example(), "");
    for wanted in [
        "At weight 10, success goes from 36% to 65%.",
        "<summary>Crypt Warden <small>Level 40 · The Sunken Crypt</small>",
        "Tide Blade</a><small>on hard</small></td><td class=\"number\">25%",
        "Helm of the Warden</a><small>for some players only",
        "<span style=\"color:#55ffff\">Tide Blade",
        "<dd>Old Ferryman</dd>",
        "every 30 min",
        "Where to earn coins",
    ] {
        assert!(page.contains(wanted), "{wanted}");
    }
    assert!(!page.contains("does not show what is really rolled"));
    let (_, older) = guide(&example(), "--elitemobs 9.6.3");
    assert!(older.contains("it shows 36% success, and the true chance is 53%"));
}

#[test]
fn it_names_the_coins_and_each_phase_and_puts_an_unplaced_boss_last() {
    let folder = example();
    for (path, content) in [
        ("EconomySettings.yml", "currencyName: '&6<Taler>'\n"),
        ("custombosses/man.yml", "name: Miller\nphases:\n- wolf.yml:0.9\n- last.yml:0.5\n"),
        ("custombosses/wolf.yml", "name: '&cWolf'\n"),
        ("custombosses/last.yml", "name: Miller\nuniqueLootList:\n- tide_blade.yml:1\n"),
    ] {
        folder.write(format!("plugins/EliteMobs/{path}"), content);
    }
    let (_, page) = guide(&folder, "");
    assert!(page.contains("Coins are called &lt;Taler&gt; in the game."));
    assert!(page.contains("<summary>Miller <small>later called Wolf</small>"));
    let blade = page.split("id=\"item-tide-blade\"").nth(1).unwrap();
    let [placed, unplaced] = ["Crypt Warden</a>", "Miller</a><small>where it appears is not known"]
        .map(|row| blade.find(row).unwrap());
    assert!(placed < unplaced);
}

#[test]
fn every_link_leads_somewhere() {
    let (_, page) = guide(&example(), "");
    let targets =
        Vec::from_iter(page.split("href=\"").skip(1).filter_map(|to| to.split('"').next()));
    assert!(targets.len() > 20);
    for target in targets {
        let id = format!(" id=\"{}\"", target.strip_prefix('#').unwrap());
        assert_eq!(page.matches(&id).count(), 1, "{target}");
    }
}

#[test]
fn it_holds_nothing_that_players_must_not_see() {
    let folder = example();
    for (path, content) in [
        ("Database.yml", "mysqlPassword: hunter2\n"),
        ("customitems/off.yml", "isEnabled: false\nmaterial: BOW\nname: Sleeping Bow\n"),
        ("customitems/admin.yml", "material: BOW\nname: Admin Bow\n"),
        ("customitems/torn.yml", "material: BOW\nname: 'Torn Bow\n"),
        ("custombosses/off.yml", "isEnabled: false\nname: Sleeping Boss\n"),
        ("custombosses/hidden.yml", "name: Hidden Boss\nuniqueLootList:\n- tide_blade.yml:1\n"),
        ("custombosses/nameless.yml", "uniqueLootList:\n- admin.yml:1\n- torn.yml:1\n"),
        (
            "customtreasurechests/op.yml",
            "location: world,1,2,3\nlootList:\n- command=op me:chance=0.5\n",
        ),
    ] {
        folder.write(format!("plugins/EliteMobs/{path}"), content);
    }
    folder.write(".em-items.yml", "exclude:\n- '**/admin.yml'\n- '**/hidden.yml'\n");
    let (said, page) = guide(&folder, "--elitemobs 10.7.2");
    let private = "hunter2|Sleeping|Admin Bow|Torn|Hidden Boss|nameless|op me|.yml|plugins|$|1240|4821|\
                   em_sunken|crypt.veteran|falls silent|tide_blade";
    for text in private.split('|') {
        assert!(!page.contains(text), "{text}");
    }
    assert!(page.contains("A special reward"));
    assert!(said.contains("left out 1 file") && said.contains("customitems/torn.yml"), "{said}");
}

#[test]
fn a_dungeon_that_is_switched_off_takes_its_bosses_with_it() {
    let (folder, package) = (example(), "plugins/EliteMobs/content_packages/sunken_crypt.yml");
    folder.write(package, folder.read(package) + "isEnabled: false\n");
    let (_, page) = guide(&folder, "");
    assert!(
        !page.contains("Sunken") && !page.contains("Crypt Warden") && page.contains("Marsh Giant")
    );
}

#[test]
fn german_has_its_own_numbers_and_enchantments() {
    let (_, page) = guide(&example(), "--language DE");
    for wanted in ["Schärfe V", "Spielerhandbuch", "14.641", "36\u{a0}%"] {
        assert!(page.contains(wanted), "{wanted}");
    }
    run(example(), "guide --language fr --output a.html").expect(2, "en, de");
    let rows =
        |name| run(".", &format!("odds --enchant {name},7 --format json")).json()["rows"].clone();
    assert_eq!(rows("Schärfe"), rows("sharpness"));
}

#[test]
fn figures_that_would_be_a_guess_are_not_published() {
    let folder = example();
    run(&folder, "guide").expect(2, "--output guide.html");
    folder.write("plugins/EliteMobs/config.yml", "language: 'english\n");
    assert!(guide(&folder, "").0.contains("config.yml"));
    let before = folder.read("guide.html");
    folder.write("plugins/EliteMobs/SpecialItemSystems.yml", "challengeChance: '0.5\n");
    run(&folder, "guide --output guide.html").expect(2, "cannot be read, so there is no guide");
    assert_eq!(folder.read("guide.html"), before);
}

#[test]
fn users_text_stays_text_on_every_page() {
    let markup = "<img src=x onerror=a()>";
    let item = format!("material: {markup}\nname: {markup}\nlore:\n- </script>{markup}\n");
    let folder = Folder::with(&[
        ("old/customitems/a.yml", "material: BOW\n"),
        ("new/customitems/a.yml", &item),
        ("new/custombosses/b.yml", &format!("name: {markup}\nuniqueLootList:\n- a.yml:1\n")),
    ]);
    for command in ["guide new", "lint new --format html", "diff old new --format html"] {
        run(&folder, &format!("{command} --output page.html"));
        let page = folder.read("page.html");
        assert!(page.contains("&lt;img src=x") && !page.contains("<img"), "{command}");
        assert_eq!(page.matches("<script").count(), page.matches("</script>").count());
    }
}

fn example_with(files: &[(&str, &str)]) -> String {
    let folder = example();
    for (path, content) in files {
        folder.write(format!("plugins/EliteMobs/{path}"), content);
    }
    guide(&folder, "--elitemobs 10.7.2").1
}

#[test]
fn it_warns_of_what_the_enchanter_refuses_or_wastes() {
    let item = |scalability: &str, levels: &str| {
        format!("material: IRON_SWORD\nscalability: {scalability}\nenchantments:\n{levels}")
    };
    let page = example_with(&[
        ("customitems/a.yml", &item("SCALABLE", "- LOOTING,5\n- SMITE,4\n")),
        ("customitems/b.yml", &item("FIXED", "- FIRE_ASPECT,9\n")),
        ("customitems/c.yml", &item("FIXED", "- MENDING,1\n- ENCHANTED_SOURCE,1\n")),
    ]);
    for wanted in [
        "does not take a drop that has Looting above level 3.",
        "does not take it, because it has Fire Aspect above level 2.",
        "This book adds nothing",
    ] {
        assert!(page.contains(wanted), "{wanted}");
    }
}

#[test]
fn it_offers_nothing_that_stands_nowhere() {
    let chest =
        "mimicChance: 0.5\nmimicCustomBossesList:\n- lurker.yml:1\nlootList:\n- command=a\n";
    let npc = "interactionType: CUSTOM_QUEST_GIVER\nquestFileName:\n- errand.yml\n";
    let page = |chest_place: &str, npc_place: &str| {
        example_with(&[
            ("customtreasurechests/box.yml", &format!("{chest}{chest_place}")),
            ("custombosses/lurker.yml", "name: Lurker\n"),
            ("npcs/absent.yml", &format!("name: Absent Clerk\n{npc}")),
            ("npcs/clerk.yml", &format!("name: Town Clerk\n{npc}{npc_place}")),
            ("customquests/errand.yml", "name: The Errand\n"),
        ])
    };
    let placed = page("location: world,1,2,3\n", "spawnLocation: world,1,2,3,0,0\n");
    let unplaced = page("locations: []\n", "spawnLocation: 'null'\nspawnLocations: []\n");
    for text in ["The Errand", "Town Clerk", "out of a treasure chest", "a monster in disguise"] {
        assert!(placed.contains(text) && !unplaced.contains(text), "{text}");
    }
    assert!(unplaced.contains("Lurker") && unplaced.contains("it has no place of its own"));
}

#[test]
fn the_risk_starts_with_the_first_challenge() {
    let page = example_with(&[]);
    assert!(page.contains("From weight 4 on") && page.contains("that happens only if you lose"));
    let page = example_with(&[("world_blueprints/other/level.dat", "")]);
    assert!(page.contains("From weight 7 on") && !page.contains("that happens only if you lose"));
}

#[test]
fn a_dungeon_lists_its_items_and_scrambled_names_come_last() {
    let page = example_with(&[("custombosses/noise.yml", "name: '&kabc'\n")]);
    let items = page.split("<dt>Items</dt>").nth(1).unwrap().split("</dd>").next().unwrap();
    assert!(items.contains("Tide Blade") && items.contains("Helm of the Warden"), "{items}");
    assert!(page.find("<summary>▒▒▒").unwrap() > page.find("<summary>Marsh Giant").unwrap());
}
