use std::sync::LazyLock;

use base64::Engine;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::lint::Severity;
use crate::project::template::{ItemKind, Template};
use crate::server::Place;
use crate::server::item::Role;

/// Every recorded input file, the damaged ones last.
static CASES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let files = walkdir::WalkDir::new("testdata/cases").sort_by_file_name().into_iter().flatten();
    let files =
        files.filter(|entry| entry.path().extension().is_some_and(|extension| extension == "yml"));
    let damaged = std::fs::read_to_string("testdata/cases/damaged-items.jsonl").unwrap();
    let decode = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        base64::prelude::BASE64_STANDARD.decode(case["base64"].as_str().unwrap()).unwrap()
    };
    files
        .map(|entry| std::fs::read(entry.path()).unwrap())
        .chain(damaged.lines().map(decode))
        .chain(super::damage::damaged_items())
        .collect()
});

const AS_ITEM_IN_10_9: u8 = 0;
const FILES: u8 = Kind::ALL.len() as u8 + 1;
const AS_ITEM_IN_10_8: u8 = FILES;

#[test]
fn fixes_on_every_case_settle_keep_items_loading_and_keep_comments() {
    assert!(CASES.len() > 2300);
    for (choice, with_guesses) in
        [(AS_ITEM_IN_10_9, false), (AS_ITEM_IN_10_9, true), (AS_ITEM_IN_10_8, true)]
    {
        let results = crate::server::map_files(CASES.iter().collect(), |bytes| {
            fixing(choice, with_guesses, bytes)
        });
        let fixed = results.into_iter().filter(|fixed| *fixed).count();
        assert!(fixed > 300, "only {fixed} files were fixed, so this shows little");
    }
}

#[test]
fn inputs_that_fuzzing_found() {
    for entry in std::fs::read_dir("testdata/fuzz").unwrap() {
        let bytes = std::fs::read(entry.unwrap().path()).unwrap();
        parsing(&bytes);
        migrating(&bytes);
        recovery(&bytes);
        log(&bytes);
        pack(&bytes);
        translation(&bytes);
        download(&bytes);
        typed(&String::from_utf8_lossy(&bytes));
        #[cfg(feature = "cli")]
        for read in [journal, messages] {
            read(&bytes);
        }
        for choice in 0..9 {
            lua(choice, &bytes);
            folder(choice, &bytes);
        }
        for choice in 0..3 * FILES {
            linting(choice, &bytes);
            fixing(choice, true, &bytes);
        }
    }
}

#[test]
fn the_fuzzers_reach_the_files_of_a_folder_and_of_a_download() {
    assert_eq!(folder(0, b"amaterial: BOW\x0CdentityType: HUSK\x0Ccextends: b.yml"), 3);
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_size(0);
    tar.append_data(&mut header, "plugins/EliteMobs/ItemSettings.yml", &[][..]).unwrap();
    assert_eq!(download(&tar.into_inner().unwrap()), 1);
}

/// A recorded file with pieces of YAML put in, or plain noise.
fn any_file() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: [&str; 28] = [
        "\t",
        "\n",
        "\r",
        " ",
        ": ",
        "- ",
        "&",
        "*",
        "!",
        "'",
        "\"",
        "\\",
        "[",
        "]",
        "{",
        "}",
        ",",
        "#",
        "|",
        "?",
        "<<",
        ".",
        "é",
        "\u{A0}",
        "\u{FEFF}",
        "\u{1B}[31m",
        "\u{2028}",
        "🔥",
    ];
    let edit = (any::<prop::sample::Index>(), prop::sample::select(&PIECES[..]), 0..3_usize);
    let damaged = (any::<prop::sample::Index>(), prop::collection::vec(edit, 0..5)).prop_map(
        |(case, edits)| {
            let mut bytes = case.get(&CASES[..400]).clone();
            for (at, piece, removed) in edits {
                let at = at.index(bytes.len() + 1);
                bytes.splice(at..(at + removed).min(bytes.len()), piece.bytes());
            }
            bytes
        },
    );
    prop_oneof![5 => damaged, 1 => prop::collection::vec(any::<u8>(), 0..100)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_valid_spans_and_well_formed_reports(choice in 0..3 * FILES, bytes in any_file()) {
        parsing(&bytes);
        let [json, gitlab, sarif, junit] = linting(choice, &bytes);
        for text in [json, gitlab, sarif] {
            prop_assert!(serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok());
        }
        prop_assert!(roxmltree::Document::parse(&junit).is_ok());
    }

    #[test]
    fn any_bytes_can_be_fixed_migrated_and_read_as_a_record(choice in 0..3 * FILES, with_guesses: bool, bytes in any_file()) {
        fixing(choice, with_guesses, &bytes);
        migrating(&bytes);
        recovery(&bytes);
    }

    #[test]
    fn any_language_file_is_judged(text in "(key,en,es\n)?(a\\.name|a\\.lore\\[[0-9]{1,11}\\]|\"\"|[,;\"# é\r\n\u{FEFF}]){0,16}") {
        translation(text.as_bytes());
    }

    #[test]
    fn any_entry_is_judged(choice: u8, text in "(filename=|chance=|SHARPNESS|SPEED|a\\.yml|elitemobs|[:,= %0-9.é]){0,8}") {
        entries(choice, &text);
    }

    #[test]
    fn any_value_with_a_syntax_is_judged(choices: [u8; 2], text in "(summon:|summonable:|summonType=|ON_HIT|once|filename=|wave=|world|a\\.yml|[:,=~ %0-9.é\n-]){0,9}") {
        locations(choices, &text);
        summons(choices[0], &text);
        scripts(choices[0], &format!("A:\n  Actions:\n  - action: PUSH\n    vValue: {text}"));
    }

    #[test]
    fn any_name_and_lore_come_back_from_a_new_file(
        name in prop_oneof!["(?s).{0,12}", "[&#'\":\\\\ \n\ta1-]{0,8}", Just("Lucky Ticket".to_owned())],
        lore in prop::collection::vec(prop_oneof!["(?s).{0,12}", "[&#'\":\\\\ \n\ta1-]{0,8}"], 0..4),
        kind in prop::sample::select(vec![ItemKind::Plain, ItemKind::Book, ItemKind::Consumable(Role::Scrap(2))]),
        version in prop::sample::select(&VERSIONS[..2]),
    ) {
        let server = server("config.yml", version, b"");
        let linter = Linter::new(&server, Levels::unchanged());
        let template = Template {
            kind,
            name: Some(name.clone()),
            lore: lore.clone(),
            material: (kind == ItemKind::Plain).then(|| "paper".to_owned()),
            enchantments: crate::project::typed::enchantments(&["sharpness,3".to_owned()]).unwrap(),
            effects: Vec::new(),
            item_type: None,
            is_fixed: false,
            soulbound: None,
        };
        let file = template.load(&linter, &Place::new(PATHS[0].clone().into(), PATHS[0].to_owned()));
        let item = file.item().unwrap();
        prop_assert_eq!((item.name.as_ref(), item.lore.as_ref()), (Some(&name), Some(&lore)));
        prop_assert!(item.loads());
        for finding in linter.check(&file) {
            // The text itself may hold a broken colour code, such as `&G`.
            let is_about_the_text = finding.rule.name == "colour-shown-as-text";
            prop_assert!(finding.severity == Severity::Note || is_about_the_text);
        }
    }
}
