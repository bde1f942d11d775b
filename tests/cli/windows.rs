//! What an admin on Windows does: other letter case, dropped folders, PowerShell's files.

use crate::support::*;

const BROKEN: &str = "material: SHEILD\n";
const UNQUOTED: &str = "material: BOW\nname: &cReed Bow\n";
const SHIELD: &str = "plugins/EliteMobs/customitems/shield.yml";

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_path_in_another_letter_case_is_checked_as_what_it_is() {
    let settings = ("plugins/EliteMobs/SpecialItemSystems.yml", "challengeChance: 30\n");
    let folder = Folder::with(&[(SHIELD, BROKEN), settings]);
    if !folder.path("PLUGINS").exists() {
        run(&folder, "lint plugins/EliteMobs/CustomItems/Shield.yml")
            .expect(2, &format!("Did you mean {SHIELD}?"));
        return;
    }
    for typed in
        ["plugins/EliteMobs/CustomItems/Shield.yml", "Plugins/elitemobs/customitems/S*.YML"]
    {
        let found = findings(&folder, typed);
        assert_eq!([&found[0]["file"], &found[0]["rule"]], [SHIELD, "unknown-material"], "{typed}");
    }
    let wanted = ["SpecialItemSystems.yml:1 error setting-out-of-range"];
    assert_eq!(folder.lint("plugins/elitemobs/specialitemsystems.yml"), wanted);
    run(&folder, "lint --write-baseline known.yml").expect(0, "Wrote 2 findings");
    run(&folder, "lint plugins/elitemobs --baseline known.yml").expect(0, "2 known findings");
    folder.write(".em-items.yml", "exclude:\n- plugins/elitemobs/CustomItems/*\n");
    assert_eq!(folder.lint(""), wanted);
}

#[test]
fn a_folder_as_the_only_argument_means_lint() {
    let folder = Folder::with(&[(SHIELD, BROKEN)]);
    let dropped = finish(command(std::env::temp_dir()).arg(folder.path("plugins")));
    dropped.expect(1, "`SHEILD` is not a material");
    run(&folder, "lnit").expect(2, "unrecognized subcommand");
}

#[test]
fn output_gets_the_bytes_of_standard_output() {
    let folder = Folder::with(&[(SHIELD, "material: SHEILD\nname: '§6Grün'\n")]);
    for arguments in
        ["lint --format junit", "lint", "items --format csv", "odds --format json", "schema item"]
    {
        let (printed, written) =
            (run(&folder, arguments), run(&folder, &format!("{arguments} --output out.txt")));
        assert_eq!((written.code, &*written.stdout), (printed.code, ""), "{arguments}");
        assert_eq!(folder.read("out.txt"), printed.stdout, "{arguments}");
    }
}

#[test]
fn our_own_files_open_as_powershell_and_notepad_save_them() {
    let folder = Folder::with(&[(SHIELD, BROKEN)]);
    run(&folder, "lint --write-baseline known.yml").expect(0, "Wrote 1 finding");
    let texts = [
        ("known.yml", folder.read("known.yml")),
        (".em-items.yml", "baseline: known.yml\n".into()),
    ];
    for save in [utf16, |text: &str| format!("\u{FEFF}{text}").into_bytes()] {
        texts.iter().for_each(|(path, text)| folder.write(path, save(&text.replace('\n', "\r\n"))));
        run(&folder, "lint").expect(0, "leaves out 1 known finding");
    }
}

#[test]
fn a_completed_folder_name_with_its_stray_quote_is_explained() {
    let folder = Folder::with(&[("my pack/customitems/shield.yml", BROKEN)]);
    finish(command(&folder).args(["lint", r#".\my pack""#])).expect(1, "SHEILD");
    finish(command(&folder).args(["lint", r#".\my pack" --fix"#])).expect(2, "backslash");
}

#[test]
fn brackets_in_an_existing_folders_name_are_no_pattern() {
    let folder = Folder::with(&[("[1.21] Server/customitems/shield.yml", BROKEN)]);
    for typed in ["[1.21] Server", "[1.21] Server/customitems/*.yml"] {
        finish(command(&folder).args(["lint", typed])).expect(1, "SHEILD");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_is_checked_fixed_and_undone() {
    use std::os::unix::ffi::OsStrExt;
    let folder = Folder::with(&[("customitems/shield.yml", BROKEN)]);
    let name = std::ffi::OsStr::from_bytes(b"customitems/gr\xFCn.yml");
    folder.write(name, UNQUOTED);
    run(&folder, "lint customitems/*.yml").expect(1, "invalid-file-name").expect(1, "SHEILD");
    finish(command(&folder).args(["lint", "--fix"]).arg(name)).expect(1, "Fixed 1 problem");
    assert_eq!(run(&folder, "undo").code, 0);
    assert_eq!(std::fs::read(folder.path(name)).unwrap(), UNQUOTED.as_bytes());
}

#[test]
fn a_file_that_is_held_open_is_fixed_and_undone_by_its_full_path() {
    let bow = "my server/plugins/EliteMobs/customitems/bow.yml";
    let folder = Folder::with(&[(bow, UNQUOTED)]);
    let _held = std::fs::File::open(folder.path(bow)).unwrap();
    let full = folder.path("my server").join("plugins").join("EliteMobs");
    finish(command(&folder).args(["lint", "--fix"]).arg(full)).expect(0, "Fixed 1 problem");
    assert_eq!(folder.read(bow), "material: BOW\nname: '&cReed Bow'\n");
    run(folder.path("my server"), "undo").expect(0, "bow.yml");
    assert_eq!(folder.read(bow), UNQUOTED);
}

#[cfg(windows)]
#[test]
fn a_file_that_another_program_has_locked_is_left_whole_and_named() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    let folder = Folder::with(&[("customitems/a.yml", UNQUOTED), ("customitems/b.yml", UNQUOTED)]);
    let mut options = std::fs::File::options();
    let _locked = options
        .read(true)
        .share_mode(FILE_SHARE_READ)
        .open(folder.path("customitems/a.yml"))
        .unwrap();
    run(&folder, "lint --fix").expect(2, "a.yml was left as it is").expect(2, "Fixed 1 problem");
    assert_eq!(folder.read("customitems/a.yml"), UNQUOTED);
}
