//! Packs as the plugin imports them.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

use crate::support::*;

const BLADE: &str = "material: IRON_SWORD\n";
const RAT: &str = "entityType: SILVERFISH\nuniqueLootList:\n- blade.yml:0.5\n";
pub const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a214614ab2935c943f9e0ff69d22e\nsize 12345\n";
const SETTINGS: (&str, &str) = ("live/SpecialItemSystems.yml", "challengeChance: 0.3\n");

pub fn zip_with<N: ToString, C: AsRef<[u8]>>(
    options: SimpleFileOptions,
    files: impl IntoIterator<Item = (N, C)>,
) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name.to_string(), options).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    zip_with(SimpleFileOptions::default(), files.iter().copied())
}

fn beside(others: &[(&str, &str)], path: &str, pack: &[(&str, &str)]) -> Folder {
    let folder = Folder::with(others);
    folder.write(path, zipped(pack));
    folder
}

fn alone(pack: &[(&str, &str)]) -> Folder {
    beside(&[], "pack.zip", pack)
}

#[test]
fn a_zip_is_checked_as_the_files_that_it_brings() {
    let folder = alone(&[
        ("CustomItems\\blade.yml", "material: IRON_SWROD\n"),
        ("custombosses/mill/rat.yml", RAT),
        ("pack.meta", "EliteMobs"),
        ("README.txt", "Enjoy"),
    ]);
    assert_eq!(
        folder.lint("pack.zip --elitemobs 10.7.2"),
        ["blade.yml:1 error unknown-material", "README.txt:1 note pack-part-discarded"]
    );
    let report =
        run(&folder, "lint *.zip --format json").expect(1, "pack.zip/CustomItems/blade.yml").json();
    assert_eq!(report["files"], 2);
}

#[test]
fn what_the_importer_throws_away_is_an_error() {
    let item = ("customitems/blade.yml", BLADE);
    for (pack, finding) in [
        (&[("Mill/customitems/blade.yml", BLADE)][..], "Mill:1 error pack-part-discarded"),
        (&[item, ("rat.yml", RAT)], "rat.yml:1 error pack-part-discarded"),
        (&[item, ("npc_scripts/a.lua", "")], "npc_scripts:1 error pack-part-discarded"),
        (&[item, ("__MACOSX/customitems/._blade.yml", "")], "__MACOSX:1 note pack-part-discarded"),
        (&[], "pack.zip:1 error pack-part-discarded"),
        (&[item, ("pack.meta", "elitemobs\r\n")], "pack.meta:1 error pack-meta-unknown"),
        (&[item, ("pack.meta", "\u{FEFF}elitemobs")], "pack.meta:1 error pack-meta-unknown"),
        (
            &[item, ("pack.meta", "betterstructures"), ("npcs/a.yml", "")],
            "npcs:1 error pack-part-discarded",
        ),
    ] {
        assert_eq!(alone(pack).lint("pack.zip --elitemobs 10.7.2"), [finding]);
    }
}

#[test]
fn the_importer_of_10_9_takes_more_names_and_rejects_a_pack_for_any_other() {
    let item = ("customitems/blade.yml", BLADE);
    for (other, finding) in [
        (("pack.meta", "\u{FEFF}EliteMobs \r\n"), None),
        (("npc_scripts/a.lua", "return { api_version = 1 }"), None),
        (("FreeMinecraftModels/models/a.bbmodel", ""), None),
        (("EliteMobs/custombosses/rat.yml", RAT), None),
        (("EliteMobs/customitems/a.yml", "material: NO\n"), Some("a.yml:1 error unknown-material")),
        (("README.md", ""), Some("README.md:1 error pack-part-discarded")),
        (("__MACOSX/._a", ""), Some("__MACOSX:1 error pack-part-discarded")),
        (("pack.meta", "elite"), Some("pack.meta:1 error pack-meta-unknown")),
        (("CustomItems/blade.yml", BLADE), Some("pack.zip:1 error pack-not-imported")),
    ] {
        let folder = alone(&[item, other]);
        assert_eq!(folder.lint("pack.zip --elitemobs 10.9"), Vec::from_iter(finding), "{other:?}");
        if finding.is_some_and(|finding| finding.contains("pack-")) {
            run(&folder, "lint pack.zip").expect(1, "rejects the whole pack");
        }
    }
}

#[test]
fn a_file_stays_where_the_release_does_not_import_its_replacement() {
    let live = [SETTINGS, ("live/customitems/blade.yml", "material: NOTHING\n")];
    let pack = [("pack.meta", "elitemobs\n"), ("customitems/blade.yml", BLADE)];
    let folder = beside(&live, "live/imports/mill.zip", &pack);
    assert_eq!(
        folder.lint("live --elitemobs 10.7.2"),
        ["blade.yml:1 error unknown-material", "pack.meta:1 error pack-meta-unknown"]
    );
    assert_eq!(folder.lint("live --elitemobs 10.9"), ["blade.yml:1 warning pack-overwrites"]);
}

#[test]
fn a_pack_that_is_rejected_changes_nothing_on_a_server() {
    let live = [
        SETTINGS,
        ("live/customitems/blade.yml", "material: NOTHING\n"),
        ("live/custombosses/rat.yml", "uniqueLootList:\n- oar.yml:1\n"),
    ];
    let content = [("customitems/blade.yml", BLADE), ("customitems/oar.yml", "material: STIK\n")];
    for (cause, finding) in [
        ("README.md", "README.md:1 error pack-part-discarded"),
        ("CustomItems/oar.yml", "mill.zip:1 error pack-not-imported"),
    ] {
        let pack = [content[0], content[1], (cause, content[1].1)];
        let folder = beside(&live, "mill.zip", &pack);
        let diff = run(&folder, "diff live mill.zip --elitemobs 10.9 --format json");
        let diff = diff.expect(1, "rejects the whole pack").json();
        assert_eq!((list(&diff["changes"]), list(&diff["fixed_findings"])), (vec![], vec![]));
        assert_eq!(brief(&list(&diff["new_findings"])), [finding]);
        run(&folder, "diff live mill.zip --elitemobs 10.7.2").expect(1, "2 mended findings");
        for format in ["human", "json", "csv"] {
            let diff = run(&folder, &format!("diff mill.zip mill.zip --format {format}"));
            diff.expect(0, "rejects the whole pack");
        }

        folder.write("live/imports/mill.zip", zipped(&pack));
        let today = ["rat.yml:2 error item-missing", "blade.yml:1 error unknown-material", finding];
        assert_eq!(folder.lint("live --elitemobs 10.9"), today);
        run(&folder, "lint live --elitemobs 10.9").expect(1, "Its files were not checked");
        let items = run(&folder, "items live --elitemobs 10.9 --format json").json();
        assert_eq!(list(&items["items"]).len(), 1);
        for named in ["live/imports/mill.zip", "mill.zip --server live"] {
            let found = folder.lint(&format!("{named} --elitemobs 10.9"));
            assert!(found.contains(&"oar.yml:1 error unknown-material".to_owned()), "{found:?}");
        }
    }
}

#[test]
fn the_folders_of_a_rejected_pack_prove_nothing() {
    let live = Folder::with(&[SETTINGS, ("live/custombosses/rat.yml", RAT)]);
    let mut expected = live.lint("live --elitemobs 10.9");
    assert_eq!(expected, ["rat.yml:3 warning item-missing"]);
    live.write("live/imports/mill.zip", zipped(&[("customitems/oar.yml", BLADE), ("a.md", "")]));
    expected.push("a.md:1 error pack-part-discarded".to_owned());
    assert_eq!(live.lint("live --elitemobs 10.9"), expected);
    assert_eq!(live.lint("live --elitemobs 10.7.2")[0], "rat.yml:3 error item-missing");
}

#[test]
fn a_rename_names_the_packs_that_it_did_not_search() {
    let live = [SETTINGS, ("live/customitems/blade.yml", BLADE)];
    let pack = [("custombosses/rat.yml", RAT), ("a.md", "")];
    let folder = beside(&live, "live/imports/mill.zip", &pack);
    folder.write("live/imports/torn.zip", "PK");
    let rename = "rename blade sword --server live --elitemobs 10.9";
    run(&folder, rename).expect(0, "were not searched");
    let unsearched = &run(&folder, &format!("{rename} --format json")).json()["unsearched"];
    assert_eq!(list(unsearched), ["live/imports/mill.zip", "live/imports/torn.zip"]);
}

#[test]
fn against_a_server_it_tells_what_is_overwritten_collides_and_dangles() {
    let live = [
        SETTINGS,
        ("live/customitems/blade.yml", BLADE),
        ("live/customitems/axe.yml", "material: IRON_AXE\n"),
        ("live/customitems/broken.yml", "material: NOTHING\n"),
        ("live/custombosses/old/rat.yml", "entityType: ZOMBIE\n"),
    ];
    let pack = [
        ("customitems/axe.yml", "material: GOLDEN_AXE\n"),
        ("custombosses/mill/rat.yml", RAT),
        ("custombosses/miller.yml", "uniqueLootList:\n- flour.yml:1\n"),
    ];
    let found = beside(&live, "pack.zip", &pack).lint("pack.zip --server live");
    assert_eq!(
        found,
        [
            "rat.yml:1 warning pack-name-collision",
            "miller.yml:2 error item-missing",
            "axe.yml:1 warning pack-overwrites"
        ]
    );
}

#[test]
fn a_world_that_the_import_deletes_is_named() {
    let live = [("plugins/EliteMobs/customitems/blade.yml", BLADE), ("mill/level.dat", "")];
    let folder = beside(&live, "pack.zip", &[("worldcontainer/mill/level.dat", "")]);
    run(&folder, "lint pack.zip --server plugins/EliteMobs").expect(0, "deletes the world mill");
}

#[test]
fn a_packs_lua_powers_can_be_named() {
    let pack = [
        ("custombosses/rat.yml", "powers:\n- gnaw.lua\n"),
        ("powers/gnaw.lua", "return { api_version = 1 }"),
    ];
    let folder = beside(&[SETTINGS, ("live/powers/other.lua", "")], "pack.zip", &pack);
    let second_start = ["pack.zip:1 note pack-needs-second-start"];
    assert_eq!(folder.lint("pack.zip --server live --elitemobs 10.7.2"), second_start);
    assert_eq!(folder.lint("pack.zip --server live --elitemobs 10.9"), [""; 0]);
}

#[test]
fn what_waits_in_imports_is_checked_or_named() {
    let live = [
        SETTINGS,
        ("live/custombosses/rat.yml", RAT),
        ("live/imports/broken.zip", "<html>"),
        ("live/imports/mill.rar", ""),
        ("live/imports/unpacked/customitems/axe.yml", BLADE),
    ];
    let pack = [("customitems/blade.yml", BLADE), ("customitems/bad.yml", "material: NOTHING\n")];
    let folder = beside(&live, "live/imports/mill.zip", &pack);
    let bad = "bad.yml:1 error unknown-material";
    let expected = [
        bad,
        "broken.zip:1 error pack-not-imported",
        "mill.rar:1 warning pack-not-imported",
        "unpacked:1 warning pack-not-imported",
    ];
    assert_eq!(folder.lint("live"), expected);
    assert_eq!(folder.lint("live live/imports/mill.zip"), expected);
    assert_eq!(folder.lint("live/imports/mill.zip"), [bad]);
}

#[test]
fn a_named_file_is_checked_although_a_waiting_pack_replaces_it() {
    let live = [SETTINGS, ("live/customitems/blade.yml", "material: NOTHING\n")];
    let folder = beside(&live, "live/imports/mill.zip", &[("customitems/blade.yml", BLADE)]);
    assert_eq!(folder.lint("live/customitems/blade.yml"), ["blade.yml:1 error unknown-material"]);
}

#[test]
fn a_folder_with_pack_meta_is_a_pack_unless_it_is_a_server() {
    let case = "testdata/cases/content/import-pack-meta-newline";
    let unknown = ["pack.meta:1 error pack-meta-unknown"];
    assert_eq!(brief(&findings(case, "--elitemobs 10.7.2")), unknown);
    let folder = Folder::with(&[("pack.meta", "elitemobs\n"), ("customitems/blade.yml", BLADE)]);
    assert_eq!(folder.lint("--elitemobs 10.7.2"), unknown);
    folder.write("pack.meta", "elitemobs");
    folder.write("build.sh", "");
    assert_eq!(folder.lint(". --elitemobs 10.7.2"), ["build.sh:1 warning pack-part-discarded"]);
    assert_eq!(folder.lint("."), ["build.sh:1 error pack-part-discarded"]);
    folder.write("SpecialItemSystems.yml", SETTINGS.1);
    assert_eq!(folder.lint("."), [""; 0]);
}

#[test]
fn no_command_changes_a_zip() {
    let fixable = "material: IRON_SWORD\nname: &cBlade\nenchantments:\n- LIGHTNING,1\n";
    let live = [SETTINGS, ("live/customitems/own.yml", fixable)];
    let folder = beside(&live, "live/imports/mill.zip", &[("customitems/blade.yml", fixable)]);
    let bytes = || std::fs::read(folder.path("live/imports/mill.zip")).unwrap();
    let before = bytes();
    for arguments in [
        "lint live/imports/mill.zip --fix",
        "lint live --fix --unsafe-fixes",
        "migrate live --write",
    ] {
        let output = run(&folder, arguments);
        assert!(
            output.code < 2 && output.text().contains("never changes a zip"),
            "{}",
            output.text()
        );
        assert_eq!(bytes(), before);
    }
    assert_ne!(folder.read("live/customitems/own.yml"), fixable);
}

#[test]
fn a_damaged_or_oversized_zip_is_refused_with_the_cause() {
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let sound = zip_with(stored, [("customitems/blade.yml", BLADE)]);
    let fast = SimpleFileOptions::default().compression_level(Some(1));
    let many = |count| (0..count).map(|number| (format!("customitems/{number}.yml"), ""));
    for (bytes, cause) in [
        (Vec::new(), "damaged, or not a zip"),
        (sound[..sound.len() / 2].to_vec(), "damaged, or not a zip"),
        (LFS_POINTER.into(), "a Git LFS pointer that was not fetched. Run `git lfs pull`"),
        (zipped(&[("customitems/../../evil.yml", BLADE)]), "points outside it"),
        (zipped(&[("C:\\evil.txt", "")]), "points outside the pack"),
        (zip_with(fast, [("customitems/a.yml", vec![b'#'; (8 << 20) + 1])]), "size limit of 8 MiB"),
        (zip_with(stored, many(20_001)), "limit of 20000 YAML files"),
    ] {
        let folder = Folder::with(&[("other/customitems/bad.yml", "material: NOTHING\n")]);
        folder.write("pack.zip", bytes);
        run(&folder, "lint pack.zip other").expect(2, cause).expect(2, "unknown-material");
    }
}

#[test]
fn a_pack_that_switches_off_what_the_server_names_is_an_error() {
    let folder = Folder::with(&[
        ("live/custombosses/rat.yml", "entityType: SILVERFISH\n"),
        ("live/custombosses/rider.yml", "mountedEntity: rat.yml\n"),
    ]);
    folder.write("pack.zip", zipped(&[("custombosses/rat.yml", "isEnabled: false\n")]));
    run(&folder, "lint pack.zip --server live")
        .expect(1, "switches off a file that live/custombosses/rider.yml")
        .expect(1, "The boss has no mount");
}

/// The zip with each `from` in its bytes replaced.
fn patched(mut zip: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    for at in 0..zip.len() {
        if zip[at..].starts_with(from) {
            zip[at..at + to.len()].copy_from_slice(to);
        }
    }
    zip
}

fn stored_blade() -> Vec<u8> {
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip_with(stored, [("customitems/blade.yml", BLADE)])
}

#[test]
fn a_zip_that_java_refuses_is_not_imported() {
    let item = ("customitems/blade.yml", BLADE);
    let folder = fault("zip-java-refuses");
    folder.write(SETTINGS.0, SETTINGS.1);
    folder.write("dot.zip", zipped(&[("./", ""), ("./customitems/blade.yml", BLADE)]));
    folder.write("both.zip", zipped(&[("customitems", ""), item]));
    let mut commented = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::FullFileOptions::default().with_file_comment("caf?");
    commented.start_file(item.0, options).unwrap();
    let commented = commented.finish().unwrap().into_inner();
    folder.write("comment.zip", patched(commented, b"caf?", b"caf\x82"));
    for (name, cause) in [
        ("cp.zip", "is not stored as UTF-8"),
        ("cpreadme.zip", "`Léeme.txt` is not stored as UTF-8"),
        ("gbk.zip", "is not stored as UTF-8"),
        ("comment.zip", "the comment on its entry"),
        ("dot.zip", "its entry `./`"),
        ("both.zip", "both a file and a folder"),
    ] {
        assert_eq!(folder.lint(name), [format!("{name}:1 error pack-not-imported")]);
        run(&folder, &format!("lint {name} --format json"))
            .expect(1, cause)
            .expect(1, "cannot import it");
        let diff = run(&folder, &format!("diff live {name} --format json"));
        assert_eq!((diff.code, list(&diff.json()["changes"]).len()), (1, 0), "{name}");
    }
}

#[test]
fn a_zip_that_java_takes_is_checked() {
    let folder = alone(&[("/customitems/blade.yml", "material: NOTHING\n"), ("Léeme.txt", "")]);
    assert_eq!(
        folder.lint("pack.zip --elitemobs 10.7.2"),
        ["blade.yml:1 error unknown-material", "Léeme.txt:1 note pack-part-discarded"]
    );
    folder.write("pack.zip", patched(stored_blade(), b"IRON", b"XRON"));
    assert_eq!(folder.lint("pack.zip --elitemobs 10.7.2"), ["blade.yml:1 error unknown-material"]);
    run(&folder, "lint pack.zip --elitemobs 9.6.3").expect(1, "has a wrong checksum");
}

#[test]
fn only_older_importers_refuse_a_stored_entry_with_a_data_descriptor() {
    let folder = fault("zip-java-refuses");
    for name in ["bsdstore.zip", "stream0.zip"] {
        run(&folder, &format!("lint --strict {name} --elitemobs 10.7.2")).expect(0, "1 file");
        let refused = [format!("{name}:1 warning pack-not-imported")];
        assert_eq!(folder.lint(&format!("{name} --elitemobs 9.6.3")), refused);
    }
}

#[test]
fn other_commands_name_the_folder_that_wraps_a_pack() {
    let folder = fault("migrate-wrapped-zip");
    run(&folder, "migrate pack.zip").expect(2, "wrapped in the folder");
    assert!(run(&folder, "items pack.zip").text().contains("wrapped in the folder"));
}
