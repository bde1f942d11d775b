//! `undo`, and the journal behind it.

use std::process::{Child, Stdio};

use crate::support::*;

const BOW: &str = "customitems/bow.yml";
const OAR: &str = "customitems/oar.yml";
const UNQUOTED: &str = "\u{FEFF}material: BOW\r\nname: &cReed Bow\r\nenchantments:\r\n- HUNTER,1";

fn two_items() -> Folder {
    Folder::with(&[(BOW, UNQUOTED), (OAR, UNQUOTED)])
}

#[test]
fn each_write_is_taken_back_byte_for_byte_in_turn() {
    let folder = two_items();
    folder.write("customitems/mug.yml", b"material: BOWL\nname: Caf\xE9\n");
    let mut states = Vec::new();
    for arguments in [
        "lint --fix",
        "lint --fix --encoding windows-1252",
        "lint --write-baseline known.yml",
        "migrate --write",
        "new scrap customitems/new/rusty.yml",
        "rename bow longbow --write",
    ] {
        states.push(folder.contents());
        assert!(run(&folder, arguments).code < 2, "{arguments}");
        assert_ne!(states.last(), Some(&folder.contents()), "{arguments}");
    }
    let listed = run(&folder, "undo --list").expect(0, "rename bow longbow --write").stdout;
    assert!(listed.find("rename") < listed.find("migrate"), "{listed}");
    while let Some(earlier) = states.pop() {
        assert_eq!(run(&folder, "undo").code, 0);
        assert_eq!(folder.contents(), earlier);
    }
    assert!(!folder.path("customitems/new").exists());
    run(&folder, "undo").expect(2, "nothing to undo");
}

#[test]
fn a_file_that_was_edited_since_is_left_and_can_be_tried_again() {
    let folder = two_items();
    run(&folder, "lint --fix").expect(0, "`em-items undo` takes this back");
    let fixed = folder.read(BOW);
    folder.write(BOW, "material: STICK\n");
    run(&folder, "undo").expect(1, "bow.yml was left as it is: it was edited since");
    assert_eq!([folder.read(BOW), folder.read(OAR)], ["material: STICK\n", UNQUOTED]);
    folder.write(BOW, fixed);
    run(&folder, "undo").expect(0, "bow.yml");
    assert_eq!(folder.read(BOW), UNQUOTED);
}

#[test]
fn a_write_is_found_from_where_it_was_made_or_where_it_landed_and_nowhere_else() {
    let folder = Folder::with(&[(&format!("a/{BOW}"), UNQUOTED), (&format!("b/{BOW}"), UNQUOTED)]);
    run(&folder, "lint --fix a").expect(0, "Wrote 1 file");
    run(folder.path("b"), "undo").expect(2, "nothing to undo");
    run(folder.path("a"), "undo").expect(0, "bow.yml");
    assert_eq!(folder.read(&format!("a/{BOW}")), UNQUOTED);
}

#[test]
fn without_a_journal_nothing_is_changed_unless_it_is_waived() {
    let (folder, blocked) = (two_items(), Folder::with(&[("file", "")]));
    let fix = |more: &[&str]| {
        finish(
            command(&folder)
                .env("EM_ITEMS_STATE_DIR", blocked.path("file"))
                .args(["lint", "--fix"])
                .args(more),
        )
    };
    fix(&[]).expect(2, "nothing was changed").expect(2, "--no-undo");
    assert_eq!(folder.read(BOW), UNQUOTED);
    assert!(!fix(&["--no-undo"]).expect(0, "Wrote 2 files").text().contains("takes this back"));
}

#[cfg(unix)]
#[test]
fn the_journal_is_private_and_outside_the_folder() {
    use std::os::unix::fs::MetadataExt;
    let folder = two_items();
    run(&folder, "lint --fix").expect(0, "Wrote 2 files");
    assert_eq!(Vec::from_iter(folder.contents().into_keys()), [BOW, OAR]);
    let entries = Vec::from_iter(walkdir::WalkDir::new(state_folder()).into_iter().flatten());
    assert!(
        entries.len() > 2
            && entries.iter().all(|own| own.path().metadata().unwrap().mode() & 0o77 == 0)
    );
}

fn store(name: &str, content: &str) {
    let journal = state_folder().join("journal");
    std::fs::create_dir_all(&journal).unwrap();
    std::fs::write(journal.join(name), content).unwrap();
}

#[test]
fn a_journal_of_format_version_1_still_opens() {
    let folder = Folder::with(&[(BOW, "after"), ("new/made.yml", "made"), ("moved.yml", "moved")]);
    let root = serde_json::to_string(&std::fs::canonicalize(&folder).unwrap()).unwrap();
    let stored = std::fs::read_to_string("testdata/stored/journal-v1.jsonl").unwrap();
    let stored = stored.replace('/', if cfg!(windows) { r"\\" } else { "/" });
    store("00000001.jsonl", &stored.replace("ROOT", root.trim_matches('"')));
    run(&folder, "undo").expect(0, "lint --fix");
    let wanted = [(BOW, &b"Caf\xE9"[..]), ("deleted.yml", b"deleted"), ("unmoved.yml", b"moved")];
    assert_eq!(
        folder.contents(),
        wanted.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).into()
    );
    assert!(!folder.path("new").exists());
}

#[test]
fn a_damaged_or_later_journal_is_refused_and_kept() {
    let folder = two_items();
    for (content, cause) in
        [("{\"version\": 2}\n", "format version 2"), ("{\"vers", "it is damaged")]
    {
        store("00000001.jsonl", content);
        run(&folder, "undo").expect(2, cause);
        assert!(state_folder().join("journal/00000001.jsonl").exists());
    }
    run(&folder, "undo --skip").expect(0, "No file was changed");
    run(&folder, "undo").expect(2, "nothing to undo");
}

#[test]
fn a_damaged_record_blocks_only_its_own_folder() {
    let (ours, theirs) = (two_items(), two_items());
    run(&ours, "lint --fix").expect(0, "Wrote");
    run(&theirs, "lint --fix").expect(0, "Wrote");
    let record = std::fs::read_to_string(state_folder().join("journal/00000002.jsonl")).unwrap();
    store("00000002.jsonl", &record[5..]);
    run(&theirs, "undo").expect(2, "it is damaged");
    store("00000003.jsonl", "");
    let undone = run(&ours, "undo").expect(0, "Took back").expect(0, "00000003.jsonl");
    assert!(!undone.text().contains("00000002"));
    assert_eq!(ours.read(BOW), UNQUOTED);
}

const MANY: usize = 1500;

fn numbered(number: usize) -> String {
    format!("customitems/bow_{number:04}.yml")
}

/// Starts a large migration, and returns once it has changed its first file.
fn start_migration(folder: &Folder) -> Child {
    let old = "material: BOW\nenchantments:\n- HUNTER,1\n";
    let mut migrate = command(folder);
    migrate.args(["migrate", "--write"]).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = migrate.spawn().unwrap();
    while std::fs::read(folder.path(numbered(0))).is_ok_and(|now| now == old.as_bytes()) {
        assert!(child.try_wait().unwrap().is_none(), "it ended without a write");
        std::thread::yield_now();
    }
    child
}

/// `stop` races the run, so a run that ends first is undone and tried again.
fn stop_part_way(stop: impl Fn(&mut Child)) -> (Folder, String) {
    let folder = Folder::with(&[]);
    (0..MANY)
        .for_each(|at| folder.write(numbered(at), "material: BOW\nenchantments:\n- HUNTER,1\n"));
    let before = folder.contents();
    for _ in 0..10 {
        let mut child = start_migration(&folder);
        stop(&mut child);
        let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        let changed = folder.changed_since(&before).len();
        assert_eq!(run(&folder, "undo").code, 0);
        assert_eq!(folder.changed_since(&before), [""; 0]);
        if (1..MANY).contains(&changed) {
            return (folder, said);
        }
    }
    panic!("no run was stopped part way");
}

#[test]
fn a_killed_migration_is_taken_back_to_the_last_byte() {
    let (folder, _) = stop_part_way(|child| child.kill().unwrap());
    assert_eq!(folder.contents().len(), MANY);
}

#[cfg(unix)]
#[test]
fn an_interrupted_migration_says_how_far_it_came() {
    let (_, said) = stop_part_way(|child| {
        let signal = ["-c", "kill -TERM $0", &child.id().to_string()];
        std::process::Command::new("sh").args(signal).status().unwrap();
    });
    assert!(said.contains("interrupted after") && said.contains("of 1500 files"), "{said}");
}
