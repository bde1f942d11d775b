//! Small EliteMobs folders with the mistakes that admins make, on 10.7.2.

use crate::support::*;

/// Each folder's findings, with words that the finding must contain.
#[rustfmt::skip]
const EXPECTED: [(&str, &[(&str, &str)]); 20] = [
    ("ansi-encoding", &[("cafe_mug.yml:2 error file-encoding", "U+FFFD")]),
    ("apostrophe", &[("ferry_oar.yml:2 error unescaped-quote", "Ferryman''s")]),
    ("clean-but-odd", &[]),
    ("enchantment-names", &[("reed_pick.yml:10 error unknown-enchantment", "SILK_TOUCH")]),
    ("enchantment-separator", &[
        ("reed_knife.yml:7 error enchantment-malformed", "drops"),
        ("reed_knife.yml:8 error enchantment-malformed", "level 1"),
        ("reed_knife.yml:9 error enchantment-malformed", "level 1"),
    ]),
    ("file-name-with-space", &[("reed knife.yml:1 error invalid-file-name", "never registered")]),
    ("level-over-cap", &[("ember_blade.yml:7 warning cannot-be-enchanted", "cap of 2")]),
    ("loot-name-mismatch", &[
        ("ferry_warden.yml:6 error item-missing", "`Reed_Knife.yml`"),
        ("ferry_warden.yml:8 error item-missing", "`reed_bow_.yml`"),
    ]),
    ("lore-not-a-list", &[
        ("reed_bow.yml:4 error list-entry-dropped", "Range: far"),
        ("reed_knife.yml:3 error not-a-list", "no lore"),
    ]),
    ("lore-structure-blank-entry", &[("ItemSettings.yml:3 warning lore-structure-blank-entry", "- ''")]),
    ("lost-quote-resets-file", &[("SpecialItemSystems.yml:3 error unclosed-quote", "\"column\":18")]),
    ("newer-format-on-10-7", &[
        ("river_book.yml:7 error other-format", "--elitemobs"),
        ("river_ticket.yml:6 error other-format", "ignores `consumable`"),
    ]),
    ("not-in-shop", &[("reed_knife.yml.txt:1 warning file-not-read", "never read")]),
    ("old-format-keys", &[("reed_knife.yml:1 error not-an-item", "Default name")]),
    ("percent-not-fraction", &[
        ("SpecialItemSystems.yml:1 error setting-out-of-range", "3000%"),
        ("SpecialItemSystems.yml:2 error not-a-number", "uses 0.01"),
        ("ferry_warden.yml:6 warning loot-always-drops", "every time"),
        ("ferry_warden.yml:7 error loot-always-drops", "every time"),
    ]),
    ("same-name-twice", &[
        ("reed_knife.yml:1 error duplicate-file-name", "order of the directory"),
        ("unbind_scroll.yml:1 warning built-in-name-clash", "built-in"),
    ]),
    ("silent-no-ops", &[
        ("reed_vest.yml:7 note enchantment-switched-off", "Mending"),
        ("reed_vest.yml:8 note enchantment-has-no-effect", "does nothing"),
        ("reed_vest.yml:10 note potion-effect-not-applied", "Absorption"),
    ]),
    ("tab", &[
        ("blank_line.yml:3 error tab-character", "overwrites"),
        ("indent.yml:4 error tab-character", "overwrites"),
    ]),
    ("unique-with-drop-weight", &[("warden_crown.yml:7 warning drop-weight-overrides", "random drops")]),
    ("unquoted-colour", &[
        ("gone.yml:2 error unquoted-colour", "Default name"),
        ("loud.yml:2 error unquoted-colour", "overwrites"),
        ("quiet.yml:2 error unquoted-colour", "`Axe`"),
    ]),
];

fn folder(name: &str) -> String {
    format!("testdata/cases/mistakes/{name}")
}

#[test]
fn each_mistake_gives_exactly_its_findings() {
    assert_eq!(std::fs::read_dir(folder("")).unwrap().count(), EXPECTED.len());
    for (name, expected) in EXPECTED {
        let mut found = findings(folder(name), "--elitemobs 10.7.2");
        found.retain(|own| own["rule"] != "item-unobtainable");
        assert_eq!(brief(&found), expected.iter().map(|own| own.0).collect::<Vec<_>>(), "{name}");
        for (finding, (_, words)) in found.iter().zip(expected) {
            assert!(finding.to_string().contains(words), "{finding}");
        }
    }
}

#[test]
fn the_results_that_go_beyond_findings() {
    assert!(findings(folder("clean-but-odd"), "--elitemobs 10.7.2").is_empty());
    run(folder("newer-format-on-10-7"), "lint --strict --elitemobs 10.9").expect(0, "0 errors");
    run(folder("not-in-shop"), "lint --notes --elitemobs 10.7.2")
        .expect(0, "nothing drops this unique item");
    run(folder("tab"), "lint --elitemobs 10.7.2").expect(1, "→- Light and dry.");
    let blade = run(
        folder("level-over-cap"),
        "items customitems/keen_blade.yml --elitemobs 10.7.2 --format json",
    );
    assert_eq!(blade.json()["items"][0]["weight"], serde_json::json!({"min": 10, "max": 10}));
    let odds =
        run(folder("lost-quote-resets-file"), "odds --elitemobs 10.7.2").expect(2, "never closed");
    assert_eq!(odds.stdout, "");
}
