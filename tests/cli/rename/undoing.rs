//! `undo` takes a rename back whole, or not at all.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const BLADE: &str = "plugins/EliteMobs/customitems/blade.yml";
const SABRE: &str = "plugins/EliteMobs/customitems/sabre.yml";
const RAT: &str = "plugins/EliteMobs/custombosses/rat.yml";
const ADDED: &str = "isEnabled: true\n";

fn renamed(case: &str) -> Folder {
    let folder = fault(case);
    run(&folder, "rename blade sabre --write").expect(0, "2 references");
    folder
}

fn append(folder: &Folder, path: &str, line: &str) {
    folder.write(path, folder.read(path) + line);
}

#[track_caller]
fn assert_refused(folder: &Folder, code: i32, cause: &str) {
    let before = folder.contents();
    run(folder, "undo").expect(code, cause);
    assert_eq!(folder.contents(), before);
    run(folder, "undo --list").expect(0, "rename");
}

fn drop_last_line_of_journal() {
    let record = state_folder().join("journal/00000001.jsonl");
    let text = std::fs::read_to_string(&record).unwrap();
    std::fs::write(record, format!("{}\n", text.trim_end().rsplit_once('\n').unwrap().0)).unwrap();
}

#[test]
fn edits_made_since_stay_while_the_name_goes_back() {
    for (case, edited, then) in
        [("undo-half-rename", SABRE, BLADE), ("undo-half-rename-referrer", RAT, RAT)]
    {
        let wanted = fault(case);
        append(&wanted, then, ADDED);
        let folder = renamed(case);
        append(&folder, edited, ADDED);
        run(&folder, "undo").expect(0, "sabre.yml: renamed back");
        assert_eq!(folder.contents(), wanted.contents());
        run(&folder, "undo").expect(2, "nothing to undo");
    }
}

#[test]
fn a_reference_that_was_added_since_follows_too() {
    let folder = renamed("undo-rename-new-referrer");
    let cat = RAT.replace("rat", "cat");
    folder.write(&cat, folder.read(RAT) + "# sabre.yml is rare\n");
    run(&folder, "undo").expect(0, "cat.yml:3: # sabre.yml is rare");
    assert!(folder.read(&cat).contains("- blade.yml:0.5"));
    run(&folder, "lint --strict").expect(0, "no problems");
}

#[test]
fn the_file_is_followed_into_a_subfolder_unless_its_old_name_is_taken() {
    let folder = renamed("undo-rename-other-item");
    let moved = SABRE.replace("sabre", "weapons/sabre");
    folder.write(&moved, folder.read(SABRE));
    std::fs::remove_file(folder.path(SABRE)).unwrap();
    folder.write(BLADE, "material: DIRT\n");
    assert_refused(&folder, 1, "the name `blade.yml` is taken");
    std::fs::rename(folder.path(&moved), folder.path("away")).unwrap();
    assert_refused(&folder, 1, "sabre.yml was renamed or deleted since");
    std::fs::rename(folder.path("away"), folder.path(&moved)).unwrap();
    std::fs::remove_file(folder.path(BLADE)).unwrap();
    run(&folder, "undo").expect(0, "renamed back to customitems/weapons/blade.yml");
    run(&folder, "lint --strict").expect(0, "no problems");
}

#[test]
fn a_referrer_that_no_longer_parses_stops_it() {
    let folder = renamed("undo-half-rename");
    append(&folder, RAT, "name: 'open\n");
    assert_refused(&folder, 1, "rat.yml has the name, but does not parse");
}

#[test]
fn a_journal_that_lacks_a_line_is_damaged() {
    let folder = renamed("undo-short-journal");
    drop_last_line_of_journal();
    assert_refused(&folder, 2, "it is damaged, and has 2 of its 3 files");
}

/// The file's edit and its move are two lines for one file, so the count of files still agrees.
#[test]
fn a_journal_that_lacks_only_the_move_kills_no_reference() {
    let boss = "entityType: HUSK\npowers:\n- summonType: ON_DEATH\n  filename: a.yml\n";
    let folder = Folder::with(&[("custombosses/a.yml", boss)]);
    run(&folder, "rename a b --write").expect(0, "1 reference");
    drop_last_line_of_journal();
    assert_refused(&folder, 1, "no file was changed");
}

#[test]
fn a_rename_that_was_killed_before_the_move_is_taken_back() {
    let folder = renamed("undo-half-rename");
    std::fs::rename(folder.path(SABRE), folder.path(BLADE)).unwrap();
    run(&folder, "undo").expect(0, "Took back");
    assert_eq!(folder.contents(), fault("undo-half-rename").contents());
}

#[test]
fn it_assumes_the_release_that_the_rename_was_given() {
    let folder = Folder::with(&[
        (".em-items.yml", "elitemobs: 10.7.2\n"),
        ("custombosses/base.yml", "entityType: HUSK\n"),
        ("custombosses/child.yml", "extends: base.yml\n"),
    ]);
    run(&folder, "rename base root --write --elitemobs=10.9").expect(0, "1 reference");
    append(&folder, "custombosses/child.yml", ADDED);
    run(&folder, "undo").expect(0, "Took back");
    assert_eq!(folder.read("custombosses/child.yml"), format!("extends: base.yml\n{ADDED}"));
}

/// The first release left the texts under the old name, and the server then adds its defaults.
#[test]
fn a_text_that_stayed_under_the_old_name_counts_again() {
    let (folder, csv) = (renamed("undo-half-rename"), "plugins/EliteMobs/translations/es.csv");
    folder.write(csv, "key,en\nblade.name,Hoja\nsabre.lore[0],New\nsabre.name,Default name\n");
    run(&folder, "undo").expect(0, "es.csv:4: sabre.name");
    assert_eq!(
        folder.read(csv),
        "key,en\nblade.name,Hoja\nblade.lore[0],New\nsabre.name,Default name\n"
    );
}

/// A limit on the size of files stands for a full disk.
#[cfg(unix)]
#[test]
fn an_undo_that_fails_half_way_is_rolled_back() {
    let folder = renamed("undo-half-rename");
    append(&folder, &RAT.replace("rat", "warden"), &"# long\n".repeat(999));
    let before = folder.contents();
    let script = "trap '' XFSZ; ulimit -f 2; exec \"$0\" undo";
    let mut shell = std::process::Command::new("sh");
    shell.current_dir(&folder).env("EM_ITEMS_STATE_DIR", state_folder());
    shell.args(["-c", script, env!("CARGO_BIN_EXE_em-items")]);
    finish(&mut shell).expect(2, "warden.yml").expect(2, "Nothing was changed");
    assert_eq!(folder.contents(), before);
    run(&folder, "undo").expect(0, "Took back");
}

const NAMES: [&str; 4] = ["axe", "bow", "cap", "dart"];

#[derive(Clone, Debug)]
enum Event {
    Rename(usize, &'static str),
    Undo,
    Skip,
    /// As the server does at its start.
    Rewrite(usize),
    NewBoss(usize),
    NewItem(&'static str),
    IntoSubfolder(usize),
}

fn event() -> impl Strategy<Value = Event> {
    let (index, name) = (|| 0..12_usize, || prop::sample::select(&NAMES[..]));
    prop_oneof![
        6 => (index(), name()).prop_map(|(item, name)| Event::Rename(item, name)),
        6 => Just(Event::Undo),
        1 => Just(Event::Skip),
        4 => index().prop_map(Event::Rewrite),
        2 => index().prop_map(Event::NewBoss),
        1 => name().prop_map(Event::NewItem),
        1 => index().prop_map(Event::IntoSubfolder),
    ]
}

fn paths_in(folder: &Folder, section: &str) -> Vec<String> {
    folder.contents().into_keys().filter(|path| path.starts_with(section)).collect()
}

fn stem(path: &str) -> &str {
    path.rsplit('/').next().unwrap().trim_end_matches(".yml")
}

/// An item's first line is its identity. Its translation, and each boss that drops it, repeat that.
fn add_item(folder: &Folder, name: &str, number: usize) {
    folder.write(format!("customitems/{name}.yml"), format!("# {number}\nmaterial: BOW\n"));
    append(folder, "translations/es.csv", &format!("{name}.name,# {number}\n"));
}

fn identity(folder: &Folder, path: &str) -> String {
    folder.read(path).lines().next().unwrap().to_owned()
}

fn add_boss(folder: &Folder, item: &str, number: usize) {
    let boss = format!("{}\nuniqueLootList:\n- {}.yml:0.5\n", identity(folder, item), stem(item));
    folder.write(format!("custombosses/boss_{number}.yml"), boss);
}

fn apply(folder: &Folder, event: &Event, number: usize) {
    let items = paths_in(folder, "customitems");
    let item = |index: &usize| &items[index % items.len()];
    match event {
        Event::Rename(index, name) => {
            let is_free = items.iter().all(|path| stem(path) != *name);
            let output = run(folder, &format!("rename {} {name} --write", item(index)));
            assert_eq!(output.code == 0, is_free, "{}", output.text());
        }
        Event::Undo => {
            let before = folder.contents();
            assert!(run(folder, "undo").code == 0 || folder.contents() == before);
        }
        Event::Skip => drop(run(folder, "undo --skip")),
        Event::Rewrite(index) => {
            let paths = paths_in(folder, "");
            append(folder, &paths[index % paths.len()], "# saved\n");
        }
        Event::NewBoss(index) => add_boss(folder, item(index), number),
        Event::NewItem(name) if items.iter().all(|path| stem(path) != *name) => {
            add_item(folder, name, number)
        }
        Event::NewItem(_) => {}
        Event::IntoSubfolder(index) => {
            let path = item(index);
            folder.write(format!("customitems/{number}/{}.yml", stem(path)), folder.read(path));
            std::fs::remove_file(folder.path(path)).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 32,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_any_mix_of_rename_edit_and_undo_no_reference_is_dead(
        events in prop::collection::vec(event(), 6..14),
    ) {
        let folder = Folder::with(&[("translations/es.csv", "key,es\n")]);
        for (number, name) in [(100, "axe"), (101, "bow")] {
            add_item(&folder, name, number);
            add_boss(&folder, &format!("customitems/{name}.yml"), number);
        }
        for (number, event) in events.iter().enumerate() {
            apply(&folder, event, number);
            for item in paths_in(&folder, "customitems") {
                let (name, id) = (stem(&item), identity(&folder, &item));
                let row = format!("\n{name}.name,{id}\n");
                prop_assert!(folder.read("translations/es.csv").contains(&row), "{}", item);
                for boss in paths_in(&folder, "custombosses") {
                    let drops_it = folder.read(&boss).contains(&format!("- {name}.yml"));
                    prop_assert_eq!(drops_it, identity(&folder, &boss) == id, "{}", boss);
                }
            }
        }
    }
}
