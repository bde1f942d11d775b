use serde_json::{Value, json};

use super::editor::{Editor, edited, slice};
use super::*;

const CHEST: &str = "customtreasurechests/my pack/crate.yml";
const LOOT: &str = "# 🗡\r\nlootList: ['§:1', 'filename=blade:chance=0.5']\r\n";
const AT_BLADE: &str = "entityType: HUSK\nname: Warden\nuniqueLootList:\n- bl‸ade.yml:0.25\n";

fn hover(editor: &mut Editor, path: &str, marked: &str) -> String {
    let place = editor.point(path, marked);
    text(&editor.request("textDocument/hover", place)["contents"]["value"]).replace('\\', "")
}

fn with_chest() -> Folder {
    let folder = small_server();
    folder.write(CHEST, LOOT);
    folder
}

fn renaming(editor: &mut Editor, path: &str, marked: &str, name: &str) -> Value {
    let mut params = editor.point(path, marked);
    params["newName"] = json!(name);
    editor.ask("textDocument/rename", params)
}

#[test]
fn hover_explains_a_key_an_item_and_a_boss() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    for (marked, parts) in [
        ("sil‸ent: true\n", &["Mute the mob", "Default: false", "9.5.8"][..]),
        ("uniqueLootList:\n- filename=blade.yml:cha‸nce=1\n", &["0.25 means 25%"]),
        (AT_BLADE, &["IRON_SWORD", "Weight", "warden.yml", "25%"]),
        ("unique‸LootList:\n- blade.yml:0.125\n", &["own drops", "blade.yml", "12.5%"]),
    ] {
        let shown = hover(&mut editor, WARDEN, marked);
        assert!(parts.iter().all(|part| shown.contains(part)), "{shown}");
    }
    assert_eq!(hover(&mut editor, WARDEN, "level: 2‸0\n"), "");
}

#[test]
fn a_name_leads_to_its_file_and_a_file_to_its_names() {
    let folder = with_chest();
    let mut editor = Editor::start(&folder);
    let place = editor.point(WARDEN, AT_BLADE);
    let definition = editor.request("textDocument/definition", place.clone());
    assert_eq!(editor.path(&definition["uri"]), BLADE);
    for mut params in [place, editor.point(BLADE, &format!("‸{ITEM}"))] {
        params["context"] = json!({"includeDeclaration": false});
        let found = list(&editor.request("textDocument/references", params));
        let named = found.iter().map(|location| {
            let path = editor.path(&location["uri"]);
            format!("{path} {}", slice(&folder.read(&path), &location["range"]))
        });
        assert_eq!(
            Vec::from_iter(named),
            [format!("{WARDEN} blade.yml"), format!("{CHEST} blade")]
        );
    }
    let missing = editor.point(WARDEN, "uniqueLootList:\n- go‸ne.yml\n");
    assert_eq!(editor.request("textDocument/definition", missing), Value::Null);
}

#[test]
fn a_rename_edits_unsaved_and_closed_files_and_then_moves_the_file() {
    let folder = with_chest();
    let mut editor = Editor::start(&folder);
    let place = editor.point(WARDEN, AT_BLADE);
    assert_eq!(editor.request("textDocument/prepareRename", place)["placeholder"], "blade.yml");
    let response = renaming(&mut editor, WARDEN, "\nuniqueLootList: [‸blade.yml]\n", "edge.yml");
    let [open, closed, moved] = &list(&response["result"]["documentChanges"])[..] else {
        panic!("{response}")
    };
    assert_eq!(
        edited("\nuniqueLootList: [blade.yml]\n", &list(&open["edits"])),
        "\nuniqueLootList: [edge.yml]\n"
    );
    assert_eq!(edited(LOOT, &list(&closed["edits"])), LOOT.replace("blade", "edge"));
    assert_eq!(
        [open, closed].map(|edit| edit["textDocument"]["version"].as_i64()),
        [Some(0), None]
    );
    assert_eq!(
        ["oldUri", "newUri"].map(|end| editor.path(&moved[end])),
        [BLADE, "customitems/edge.yml"]
    );
    assert!(editor.told("window/showMessage")[0].contains("players already hold"));
    assert_eq!(folder.read(CHEST), LOOT);
}

#[test]
fn a_refused_rename_says_why() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    for (marked, name, why) in [
        (AT_BLADE, "my blade", "Use only A to Z"),
        ("uniqueLootList:\n- ‸unbind_scroll.yml\n", "mine", "built into the plugin"),
        ("uniqueLootList:\n- ‸gone.yml\n", "mine", "no file has this name"),
        ("name: \"a\nuniqueLootList:\n- ‸blade.yml\n", "mine", "syntax error"),
    ] {
        let response = renaming(&mut editor, WARDEN, marked, name);
        assert!(text(&response["error"]["message"]).contains(why), "{response}");
    }
    let response = renaming(&mut Editor::start_with(&folder, json!({})), WARDEN, AT_BLADE, "edge");
    assert!(text(&response["error"]["message"]).contains("run `em-items rename`"), "{response}");
}

#[cfg(unix)]
#[test]
fn a_rename_looks_for_sharing_servers_in_the_workspace_and_not_above_it() {
    let folder = Folder::with(&[
        (&format!("repo/live/{BLADE}"), ITEM),
        (&format!("repo/live/{WARDEN}"), BOSS),
        (&format!("repo/event/{WARDEN}"), BOSS),
    ]);
    let items = |server| folder.path(format!("repo/{server}/customitems"));
    std::os::unix::fs::symlink(items("live"), items("event")).unwrap();
    let rename_in = |root: &str, boss: &str| {
        renaming(&mut Editor::start(folder.path(root)), boss, AT_BLADE, "edge")
    };
    let refused = rename_in("repo", &format!("live/{WARDEN}"));
    assert!(text(&refused["error"]["message"]).contains("shares files"), "{refused}");
    assert!(rename_in("repo/live", WARDEN)["result"].is_object());
}

#[test]
fn references_follow_a_file_that_is_renamed_in_the_editors_list() {
    let folder = small_server();
    let mut editor = Editor::start_with(&folder, json!({}));
    let mut moving = |to: &str| {
        let files = json!([{"oldUri": editor.uri(BLADE), "newUri": editor.uri(to)}]);
        editor.request("workspace/willRenameFiles", json!({"files": files}))
    };
    let changes = moving("customitems/edge.yml")["changes"].as_object().unwrap().clone();
    let texts = changes.values().map(|edits| edited(BOSS, &list(edits)));
    assert_eq!(Vec::from_iter(texts), [BOSS.replace("blade", "edge")]);
    assert_eq!(moving("customitems/pack/blade.yml"), Value::Null);
    assert_eq!(moving("customitems/my blade.yml"), Value::Null);
    assert!(editor.told("window/showMessage")[1].contains("left the references as they are"));
}

#[test]
fn hover_has_no_html_and_no_absolute_path() {
    let folder = small_server();
    folder.write(BLADE, format!("{ITEM}lore:\n- Smells of salt.\n"));
    let shown = hover(&mut Editor::start(&folder), WARDEN, AT_BLADE);
    assert!(shown.starts_with("### customitems/blade.yml\n"), "{shown}");
    assert!(shown.contains("> Blade  \n> Smells") && !shown.contains("<br>"), "{shown}");
}

#[test]
fn a_discarded_rename_does_not_silence_the_next() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    for (to, is_followed) in [("customitems/sabre.yml", true), ("customitems/edge.yml", false)] {
        renaming(&mut editor, WARDEN, AT_BLADE, "edge");
        let files = json!([{"oldUri": editor.uri(BLADE), "newUri": editor.uri(to)}]);
        let edit = editor.request("workspace/willRenameFiles", json!({"files": files}));
        assert_eq!(!edit.is_null(), is_followed, "{edit}");
    }
}

#[test]
fn no_rename_edits_a_file_that_the_editor_misread() {
    let folder = small_server();
    folder.write(WARDEN, b"name: W\xe4chter\nuniqueLootList:\n- blade.yml:0.25\n");
    let mut editor = Editor::start(&folder);
    let shown = |letter| format!("name: W{letter}chter\nuniqueLootList:\n- ‸blade.yml:0.25\n");
    let response = renaming(&mut editor, WARDEN, &shown('\u{FFFD}'), "edge");
    assert!(text(&response["error"]["message"]).contains("Reopen with Encoding"), "{response}");
    let files =
        json!([{"oldUri": editor.uri(BLADE), "newUri": editor.uri("customitems/edge.yml")}]);
    assert_eq!(editor.request("workspace/willRenameFiles", json!({"files": files})), Value::Null);
    assert!(renaming(&mut editor, WARDEN, &shown('ä'), "edge")["result"].is_object());
}

#[test]
fn a_rename_carries_the_translations_along() {
    let (folder, csv) = (small_server(), "key,en\r\n\"§🗡.name\",a\r\n\"blade.name\",b\r\n");
    folder.write("translations/spanish.csv", csv);
    let response = renaming(&mut Editor::start(&folder), WARDEN, AT_BLADE, "edge.yml");
    let edits = list(&response["result"]["documentChanges"][1]["edits"]);
    assert_eq!(edited(csv, &edits), csv.replace("blade", "edge"));
}

#[test]
fn a_name_in_a_command_of_any_release_leads_to_its_file() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    for command in ["em loot give $players bl‸ade", "em give bl‸ade.yml $players"] {
        let place = editor.point(WARDEN, &format!("onDeathCommands:\n- {command}\n"));
        let definition = editor.request("textDocument/definition", place);
        assert_eq!(editor.path(&definition["uri"]), BLADE, "{command}");
    }
}
