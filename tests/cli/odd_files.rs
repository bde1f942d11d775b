//! Files that other programs and older releases leave in a server's folder.

use crate::packs::LFS_POINTER;
use crate::support::*;

const SETTINGS: (&str, &str) = ("ItemSettings.yml", "");

#[test]
fn a_macos_attribute_file_is_named_as_such_and_never_converted() {
    let folder = Folder::with(&[SETTINGS]);
    let attributes =
        b"\0\x05\x16\x07\0\x02\0\0Mac OS X        \0\x02\0\0\0\x09\0\0\x002\0\0\x0e\xb0";
    folder.write("customitems/._a.yml", attributes);
    let output = run(&folder, "lint").expect(1, "data that macOS keeps").expect(1, "Delete it");
    assert!(!output.text().contains("UTF-"), "{}", output.text());
    let before = folder.contents();
    run(&folder, "lint --fix --encoding utf-16");
    assert_eq!(folder.changed_since(&before), [""; 0]);
}

#[test]
fn an_unfetched_lfs_pointer_is_named_as_such() {
    let folder = Folder::with(&[SETTINGS, ("custombosses/rat.yml", LFS_POINTER)]);
    assert_eq!(folder.lint(""), ["rat.yml:1 error file-unreadable"]);
    run(&folder, "lint").expect(1, "Git LFS pointer that was not fetched");
}

#[test]
fn the_database_settings_are_the_plugins_in_a_folder_of_any_name() {
    for name in ["copy", "plugins/EliteMobs"] {
        let folder = Folder::with(&[]);
        folder.write(format!("{name}/ItemSettings.yml"), "");
        folder.write(format!("{name}/Database.yml"), "useMySQL: [\n");
        let output = run(&folder, &format!("lint {name}")).expect(1, "Checked 2 files");
        assert!(!output.text().contains("em-items knows"), "{}", output.text());
    }
}

#[test]
fn a_package_that_lies_only_in_the_former_folder_fails_a_strict_run() {
    let package = "isEnabled: true\nname: Mill\n";
    let folder = Folder::with(&[SETTINGS, ("dungeonpackages/mill.yml", package)]);
    run(&folder, "lint --elitemobs 10.9 --strict").expect(1, "Move it to `content_packages`");
    let superseded = || {
        let mut found = folder.lint("dungeonpackages --elitemobs 10.9");
        found.retain(|finding| finding.ends_with("file-superseded"));
        found
    };
    folder.write("dungeonpackages/mill.yml", "isEnabled: false\n");
    assert_eq!(superseded(), ["mill.yml:1 note file-superseded"]);
    folder.write("dungeonpackages/mill.yml", package);
    folder.write("content_packages/mill.yml", package);
    assert_eq!(superseded(), ["mill.yml:1 note file-superseded"]);
}
