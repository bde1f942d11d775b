//! A host's download of a server, which reads as its folder does.

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use tar::{EntryType, Header};
use zip::write::SimpleFileOptions;

use crate::packs::{LFS_POINTER, zip_with, zipped};
use crate::support::*;

type Entries = Vec<(String, Vec<u8>)>;

const SETTINGS: &str = "EliteMobs/SpecialItemSystems.yml";

fn header(form: EntryType, size: u64) -> Header {
    let mut header = Header::new_gnu();
    header.set_entry_type(form);
    header.set_size(size);
    header
}

fn tar_of(entries: &Entries) -> tar::Builder<Vec<u8>> {
    let mut tar = tar::Builder::new(Vec::new());
    for (path, bytes) in entries {
        let mut header = header(EntryType::Regular, bytes.len() as u64);
        tar.append_data(&mut header, path, &bytes[..]).unwrap();
    }
    tar
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

fn archived(name: &str, entries: &Entries) -> Vec<u8> {
    match name.ends_with(".zip") {
        true => zip_with(SimpleFileOptions::default(), entries.clone()),
        false => gzipped(&tar_of(entries).into_inner().unwrap()),
    }
}

fn entries(files: &[(&str, &str)]) -> Entries {
    files.iter().map(|(path, text)| (path.to_string(), text.as_bytes().to_vec())).collect()
}

fn server() -> Entries {
    let mut files = entries(&[
        ("server.properties", ""),
        ("logs/latest.log", "[12:00:00] Starting minecraft server version 1.21.4\n"),
        ("world/level.dat", ""),
        ("world/region/r.0.0.mca", "\0\0\0"),
        ("plugins/Essentials/userdata/ana.yml", "name: [\n"),
        ("plugins/customitems/misplaced.yml", "material: STICK\n"),
        ("plugins/EliteMobs/SpecialItemSystems.yml", "challengeChance: 0.9\n"),
        ("plugins/EliteMobs/customitems/blade.yml", "material: IRON_SPEAR\nname: &cBlade\n"),
        ("plugins/EliteMobs/customitems/axe.txt", "material: IRON_AXE\n"),
        ("plugins/EliteMobs/custombosses/rat.yml", "uniqueLootList:\n- blade.yml:0.5\n"),
        ("plugins/EliteMobs/custombosses/cat.yml", "uniqueLootList:\n- net.yml:1\n- gone.yml:1\n"),
    ]);
    let jar = zipped(&[("plugin.yml", "name: EliteMobs\nversion: 9.6.3\n"), ("A.class", "")]);
    files.push(("plugins/EliteMobs.jar".into(), jar));
    let pack = zipped(&[("customitems/net.yml", "material: STRNG\n")]);
    files.push(("plugins/EliteMobs/imports/net.zip".into(), pack));
    files
}

/// A folder with the server in `unpacked`, and in an archive of this name.
fn with_download(name: &str, entries: &Entries) -> Folder {
    let folder = Folder::with(&[]);
    folder.write(name, archived(name, entries));
    for (path, bytes) in entries {
        folder.write(format!("unpacked/{path}"), bytes);
    }
    folder
}

#[test]
fn every_reading_command_answers_as_for_the_unpacked_folder() {
    for (name, cut, top) in [
        ("server.zip", "", ""),
        ("server.tar.gz", "", "My Server/"),
        ("plugins.tgz", "plugins/", ""),
        ("inside.zip", "plugins/EliteMobs/", ""),
        ("folder.tar.gz", "plugins/EliteMobs/", "EliteMobs/"),
    ] {
        let moved = |(path, bytes): (String, Vec<u8>)| {
            Some((format!("{top}{}", path.strip_prefix(cut)?), bytes))
        };
        let folder = with_download(name, &server().into_iter().filter_map(moved).collect());
        for command in [
            "lint @",
            "items @",
            "loot @",
            "migrate @",
            "recovery @",
            "items blade --server @",
            "odds --weight 10 --server @",
        ] {
            let answer = |path: &str| {
                let output = run(&folder, &format!("{} --format json", command.replace('@', path)));
                (output.code, output.stdout.replace(path, "@"))
            };
            assert_eq!(answer(name), answer("unpacked"), "{command} with {name}");
        }
        run(&folder, &format!("lint {name}")).expect(1, "`gone.yml`").expect(1, "`STRNG`");
        run(&folder, &format!("diff {name} unpacked")).expect(0, "no change");
        let diff = run(&folder, &format!("diff {name} unpacked --notes --format json")).json();
        assert!(list(&diff["fixed_findings"]).is_empty() && list(&diff["new_findings"]).is_empty());
    }
}

#[test]
fn the_jar_and_the_log_in_it_tell_the_releases() {
    let folder = with_download("server.tar.gz", &server());
    let report = run(&folder, "lint *.tar.gz --format json").json();
    assert_eq!([text(&report["elitemobs"]), text(&report["minecraft"])], ["9.6.3", "1.21.4"]);
    let boss = "server.tar.gz/plugins/EliteMobs/custombosses/cat.yml";
    assert_eq!(folder.lint(boss), ["cat.yml:3 error item-missing"]);
}

#[test]
fn no_command_changes_a_download() {
    let mut files = server();
    files.push((
        "plugins/EliteMobs/customitems/old.yml".into(),
        "enchantments:\n- HUNTER,1\n".into(),
    ));
    let folder = with_download("server.zip", &files);
    let before = folder.contents();
    for command in [
        "lint server.zip --fix",
        "migrate server.zip --write",
        "rename rat mouse --server server.zip --write",
        "rename server.zip/plugins/EliteMobs/custombosses/rat.yml mouse --write",
        "new scrap server.zip/plugins/EliteMobs/customitems/rust.yml --tier 1",
        "lint server.zip --write-baseline server.zip/baseline.yml",
    ] {
        run(&folder, command).expect(2, "never changes an archive");
    }
    assert_eq!(run(&folder, "lint server.zip --output server.zip").code, 2);
    assert_eq!(folder.changed_since(&before), [""; 0]);
}

#[test]
fn links_in_a_tar_are_followed() {
    let files = entries(&[
        (SETTINGS, ""),
        ("common/rat.yml", "uniqueLootList:\n- gone.yml:1\n"),
        ("EliteMobs/customitems/a.yml", "material: NOTHING\n"),
    ]);
    let mut tar = tar_of(&files);
    for (form, path, target) in [
        (EntryType::Link, "EliteMobs/customitems/b.yml", "EliteMobs/customitems/a.yml"),
        (EntryType::Symlink, "EliteMobs/custombosses/pack", "../../common"),
        (EntryType::Symlink, "EliteMobs/custombosses/out.yml", "/srv/out.yml"),
        (EntryType::Symlink, "EliteMobs/custombosses/self.yml", "self.yml"),
    ] {
        tar.append_link(&mut header(form, 0), path, target).unwrap();
    }
    let folder = Folder::with(&[]);
    folder.write("server.tar", tar.into_inner().unwrap());
    assert_eq!(
        folder.lint("server.tar/EliteMobs --elitemobs 10.7.2"),
        [
            "out.yml:1 error file-unreadable",
            "rat.yml:2 error item-missing",
            "self.yml:1 error file-unreadable",
            "a.yml:1 error unknown-material",
            "b.yml:1 error unknown-material",
        ]
    );
}

/// A `.tar.gz` that ends in the header of an entry of this size, and a part of its content.
fn ending_in(form: EntryType, path: &str, size: u64) -> Vec<u8> {
    let mut tar = tar_of(&entries(&[(SETTINGS, "")]));
    tar.append_data(&mut header(form, size), path, &vec![b'a'; 2 << 20][..]).unwrap();
    gzipped(tar.get_ref())
}

#[test]
fn a_damaged_or_oversized_download_is_refused_with_the_cause() {
    let sound = archived("a.tgz", &server());
    let mut wrong_checksum = sound.clone();
    wrong_checksum[sound.len() - 6] ^= 1;
    let pack = archived("a.tgz", &entries(&[("customitems/a.yml", "")]));
    for (name, bytes, cause) in [
        ("a.tgz", sound[..sound.len() / 2].to_vec(), "damaged, or not a .tar.gz"),
        ("a.tgz", wrong_checksum, "damaged, or not a .tar.gz"),
        ("a.tgz", "<html>".into(), "damaged, or not a .tar.gz"),
        ("a.tgz", LFS_POINTER.into(), "Git LFS pointer"),
        ("a.tgz", pack, "A pack must be a .zip"),
        ("a.tgz", ending_in(EntryType::Regular, "world/a.mca", 65 << 30), "limit of 64 GiB"),
        ("a.tgz", ending_in(EntryType::GNULongName, "name", 8 << 30), "a header is too long"),
        ("a.zip", zipped(&[(SETTINGS, ""), ("../a.yml", "")]), "points outside it"),
        ("a.zip", "<html>".into(), "damaged, or not a zip"),
    ] {
        let folder = Folder::with(&[("other/customitems/bad.yml", "material: NOTHING\n")]);
        folder.write(name, bytes);
        run(&folder, &format!("lint {name} other")).expect(2, cause).expect(2, "unknown-material");
        run(&folder, &format!("odds --server {name}")).expect(2, cause);
    }
}

/// A zip of a server whose last entry claims to unpack to this size.
fn zip_claiming(path: &str, content: Vec<u8>, size: u32) -> Vec<u8> {
    let mut files = entries(&[("plugins/EliteMobs/SpecialItemSystems.yml", "")]);
    files.push((path.to_owned(), content));
    let mut zip = archived("a.zip", &files);
    let header = zip.windows(4).rposition(|start| start == b"PK\x01\x02").unwrap();
    zip[header + 24..header + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_download_past_the_limit_on_entries_or_text_is_refused() {
    let deep = |number| (format!("{number}/{}ItemSettings.yml", "a/".repeat(450)), Vec::new());
    let folder = Folder::with(&[]);
    folder.write("deep.tgz", archived("deep.tgz", &(0..450).map(deep).collect()));
    run(&folder, "lint deep.tgz").expect(2, "limit of 200000 entries");
    let texts = "plugins/EliteMobs/translations/spanish.csv";
    folder.write("text.zip", zip_claiming(texts, Vec::new(), 129 << 20));
    run(&folder, "lint text.zip").expect(2, "size limit of 128 MiB");
}

#[test]
fn a_pack_or_jar_past_its_limit_is_not_opened() {
    let lint = |path: &str, content: &[u8], size: u32| {
        let folder = Folder::with(&[]);
        folder.write("a.zip", zip_claiming(path, content.to_vec(), size));
        run(&folder, "lint a.zip").text()
    };
    let pack = zipped(&[("customitems/a.yml", "material: NOTHING\n")]);
    let path = "plugins/EliteMobs/imports/pack.zip";
    assert!(lint(path, &pack, pack.len() as u32).contains("unknown-material"));
    let said = lint(path, &pack, 257 << 20);
    assert!(said.contains("not unpacked") && !said.contains("no problems"), "{said}");

    let jar = zipped(&[("plugin.yml", "name: EliteMobs\nversion: 10.6.0\n")]);
    assert!(lint("plugins/EliteMobs.jar", &jar, jar.len() as u32).contains("EliteMobs 10.6"));
    let said = lint("plugins/EliteMobs.jar", &jar, 65 << 20);
    assert!(said.contains("Checked 1 file") && !said.contains("EliteMobs 10.6"), "{said}");
}

#[test]
fn advice_to_write_says_to_unpack_first() {
    let folder = with_download("server.zip", &server());
    folder.write("pack.zip", zipped(&[("customitems/a.yml", "material: BOW\nname: &cBow\n")]));
    run(&folder, "lint server.zip").expect(1, "Unpack server.zip");
    run(&folder, "lint pack.zip").expect(1, "Unpack pack.zip");
    run(&folder, "rename rat mouse --server server.zip").expect(0, "Unpack server.zip");
}

#[test]
fn a_pack_is_no_server() {
    let folder = Folder::with(&[]);
    folder.write("pack.zip", zipped(&[("customitems/a.yml", "")]));
    run(&folder, "odds --server pack.zip").expect(2, "it is no copy of a server");
}

#[test]
fn a_log_or_another_kind_of_archive_is_not_taken_for_an_item() {
    let folder = Folder::with(&[("latest.log", "[12:00:00] Done\n"), ("server.7z", "7z\0\0\0")]);
    folder.write("latest.log.gz", gzipped(b"[12:00:00] Done\n"));
    for name in ["latest.log", "latest.log.gz", "server.7z"] {
        let output = run(&folder, &format!("lint {name}")).expect(2, "no .yml file of EliteMobs");
        assert!(!output.text().contains("Rename"), "{}", output.text());
    }
}
