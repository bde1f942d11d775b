//! Only files that the plugin reads, in the folder that the user meant, are changed.

mod reports;

use crate::support::*;

const UNQUOTED: &str = "material: BOW\nname: &cReed Bow\n";
const QUOTED: &str = "material: BOW\nname: '&cReed Bow'\n";
const LIVE_BOW: &str = "plugins/EliteMobs/customitems/bow.yml";

#[test]
fn each_recorded_write_changes_only_what_was_meant() {
    for (case, inside, arguments, code, said, changed) in [
        ("write-into-backups", "", "migrate --write", 0, "backup/EliteMobs", &[LIVE_BOW][..]),
        (
            "write-into-backups",
            "",
            "lint --fix",
            0,
            "Wrote 1 file in plugins/EliteMobs",
            &[LIVE_BOW],
        ),
        ("write-into-foreign-files", "", "lint --fix", 0, "compose.yml, deploy/site.yml", &[]),
        (
            "write-into-other-plugin",
            "",
            "lint --fix plugins/EliteMobs plugins/Shop",
            0,
            "another plugin's",
            &[],
        ),
        (
            "write-follows-server-flag",
            "pack",
            "lint --fix --server ../live",
            0,
            "bow.yml",
            &["pack/customitems/bow.yml"],
        ),
        (
            "write-follows-server-flag",
            "pack",
            "migrate --write --server ../live",
            0,
            "in 1 item file",
            &[],
        ),
        (
            "write-despite-bad-path",
            "",
            "lint --fix customitems/my pack",
            2,
            "nothing was written",
            &[],
        ),
        (
            "baseline-over-foreign-file",
            "",
            "lint --write-baseline compose.yml",
            2,
            "not a baseline",
            &[],
        ),
        ("plot-over-foreign-file", "", "odds --plot logo.svg", 2, "not overwritten", &[]),
        (
            "new-makes-stray-folder",
            "",
            "new scrap customitems/rusty.yml",
            0,
            "Wrote",
            &["plugins/EliteMobs/customitems/rusty.yml"],
        ),
    ] {
        let folder = fault(case);
        let before = folder.contents();
        run(folder.path(inside), arguments).expect(code, said);
        assert_eq!(folder.changed_since(&before), changed, "{case}: {arguments}");
    }
}

#[test]
fn several_servers_are_named_and_none_is_written_until_one_is_meant() {
    let [lobby, survival] = ["lobby", "survival"].map(|name| format!("{name}/{LIVE_BOW}"));
    let folder = Folder::with(&[(&lobby, UNQUOTED), (&survival, UNQUOTED)]);
    let before = folder.contents();
    for arguments in ["lint --fix", "migrate --write"] {
        run(&folder, arguments).expect(2, "lobby/plugins/EliteMobs, survival/plugins/EliteMobs");
    }
    assert_eq!(folder.contents(), before);
    folder.write("survival/server.properties", "");
    run(&folder, "lint --fix").expect(0, "another server: lobby/plugins/EliteMobs");
    assert_eq!([folder.read(&lobby), folder.read(&survival)], [UNQUOTED, QUOTED]);
}

#[test]
fn a_backup_is_not_written_in_place_of_a_hidden_server_or_by_a_star() {
    let [hidden, backup] = [".minecraft", "backup"].map(|name| format!("{name}/{LIVE_BOW}"));
    let folder = Folder::with(&[(&hidden, UNQUOTED), (&backup, UNQUOTED)]);
    run(&folder, "lint --fix").expect(2, ".minecraft/plugins/EliteMobs");
    folder.write(LIVE_BOW, UNQUOTED);
    folder.write("EliteMobs-backup/customitems/bow.yml", UNQUOTED);
    let before = folder.contents();
    run(&folder, "lint --fix backup EliteMobs-backup plugins").expect(0, "as a copy");
    assert_eq!(folder.changed_since(&before), [LIVE_BOW]);
}

#[test]
fn our_own_files_take_no_name_or_place_of_another() {
    let folder = Folder::with(&[(LIVE_BOW, UNQUOTED)]);
    let before = folder.contents();
    for name in [".em-items.yml", "plugins/EliteMobs/config.yml"] {
        run(&folder, &format!("lint --write-baseline {name}")).expect(2, "choose another");
    }
    let state = folder.path("plugins/EliteMobs/state");
    finish(command(&folder).env("EM_ITEMS_STATE_DIR", state).args(["lint", "--fix"]))
        .expect(2, "lies in an EliteMobs folder");
    assert_eq!(folder.contents(), before);
}

#[test]
fn only_a_baseline_is_replaced_by_a_baseline() {
    let folder = Folder::with(&[(LIVE_BOW, UNQUOTED)]);
    for content in ["", "version: 1\n", "{\"version\": 1, \"name\": \"x\"}"] {
        folder.write("other.yml", content);
        run(&folder, "lint --write-baseline other.yml").expect(2, "not overwritten");
        assert_eq!(folder.read("other.yml"), content);
    }
}

#[test]
fn a_report_replaces_no_file_of_a_server() {
    let folder = Folder::with(&[(LIVE_BOW, UNQUOTED)]);
    run(&folder, &format!("lint --output {LIVE_BOW}")).expect(2, "EliteMobs reads");
    assert_eq!(folder.read(LIVE_BOW), UNQUOTED);
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::{MetadataExt, symlink};

    use super::*;

    #[test]
    fn a_hard_link_and_extended_attributes_stay() {
        let folder = Folder::with(&[
            (LIVE_BOW, UNQUOTED),
            ("plugins/EliteMobs/customitems/oar.yml", UNQUOTED),
        ]);
        let oar = folder.path("plugins/EliteMobs/customitems/oar.yml");
        std::fs::hard_link(folder.path(LIVE_BOW), folder.path("twin")).unwrap();
        // Not every file system has attributes.
        let has_attribute = xattr::set(&oar, "user.note", b"mine").is_ok();
        run(&folder, "lint --fix").expect(0, "Fixed 2 problems");
        assert_eq!([folder.read("twin"), folder.read(LIVE_BOW)], [QUOTED; 2]);
        assert_eq!(folder.path("twin").metadata().unwrap().nlink(), 2);
        assert_eq!(xattr::get(&oar, "user.note").ok().flatten().is_some(), has_attribute);
    }

    #[test]
    fn a_folder_that_two_servers_link_to_is_written_once() {
        let folder = Folder::with(&[("shared/bow.yml", UNQUOTED)]);
        for server in ["a", "b"] {
            let plugin = folder.path(server).join("plugins/EliteMobs");
            std::fs::create_dir_all(&plugin).unwrap();
            symlink(folder.path("shared"), plugin.join("customitems")).unwrap();
        }
        run(&folder, "lint a b --fix --elitemobs 10.8").expect(0, "Wrote 1 file");
        assert_eq!(folder.read("shared/bow.yml"), QUOTED);
    }
}
