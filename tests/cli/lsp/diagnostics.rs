use serde_json::{Value, json};

use super::editor::{Editor, slice};
use super::*;

const NONE: [&str; 0] = [];
const MISSPELT: &str = "material: IRON_SWROD\n";

/// With the column in UTF-16 units from 0, as the protocol has it.
fn as_diagnostic(folder: &str, finding: &Value) -> String {
    let (file, line) = (text(&finding["file"]), finding["line"].as_u64().unwrap() as usize - 1);
    let bytes = std::fs::read(format!("{folder}/{file}")).unwrap_or_default();
    let content = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    let written =
        content.trim_start_matches('\u{FEFF}').split(['\n', '\r']).nth(line).unwrap_or("");
    let before = written.chars().take(finding["column"].as_u64().unwrap() as usize - 1);
    let column: usize = before.map(char::len_utf16).sum();
    let [severity, rule, message] =
        ["severity", "rule", "message"].map(|name| text(&finding[name]));
    let message = message.split(char::is_control).next().unwrap();
    format!("{file}:{line}:{column} {severity} {rule} {message}")
}

#[test]
fn diagnostics_and_lint_agree_on_the_test_data() {
    let groups =
        ["bosses", "content", "lua", "mistakes"].map(|group| format!("testdata/cases/{group}"));
    // An editor checks only what lies in an EliteMobs folder.
    let items = Folder::copy_of("testdata/cases/items", "customitems");
    let namesakes = Folder::copy_of("testdata/cases/item-folders", "customitems");
    let [items, namesakes] = [&items, &namesakes].map(|copy| copy.as_ref().to_str().unwrap());
    let others = ["testdata/example", "testdata/example-changed", items, namesakes];
    let mut count = 0;
    for folder in groups.iter().map(String::as_str).chain(others) {
        // One run of `lint` would also merge what several servers have in common.
        let servers =
            folder.strip_prefix("testdata/cases/").map_or(vec![String::new()], case_folders);
        let found = servers.iter().flat_map(|server| findings(folder, server));
        let mut wanted = Vec::from_iter(found.map(|own| as_diagnostic(folder, &own)));
        let root = std::path::absolute(folder).unwrap().to_string_lossy().replace('\\', "/") + "/";
        let mut shown = Vec::new();
        for (file, diagnostics) in Editor::start(folder).diagnostics() {
            shown.extend(diagnostics.iter().map(|own| {
                let severity = ["", "error", "warning", "", "note"]
                    [own["severity"].as_u64().unwrap() as usize];
                let (start, rule) = (&own["range"]["start"], text(&own["code"]));
                // An editor's paths are absolute.
                let message = text(&own["message"]).lines().next().unwrap().replace(&root, "");
                format!(
                    "{file}:{}:{} {severity} {rule} {message}",
                    start["line"], start["character"]
                )
            }));
        }
        wanted.sort();
        shown.sort();
        assert_eq!(shown.len(), wanted.len(), "{folder}");
        for (shown, wanted) in shown.iter().zip(&wanted) {
            assert!(shown.starts_with(wanted), "{shown}\n{wanted}");
        }
        count += wanted.len();
    }
    assert!(count > 200, "{count}");
}

#[test]
fn unsaved_text_is_checked_and_can_break_a_closed_file() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    editor.open(BLADE, ITEM);
    assert_eq!(editor.problems(), NONE);
    editor.change(BLADE, json!({"text": format!("isEnabled: false\n{ITEM}")}));
    assert_eq!(editor.problems(), ["custombosses/warden.yml:4 item-unavailable"]);
    editor.close(BLADE);
    assert_eq!(editor.problems(), NONE);
    editor.open("customitems/never_saved.yml", MISSPELT);
    assert_eq!(editor.problems(), ["customitems/never_saved.yml:1 unknown-material"]);
}

#[test]
fn a_diagnostic_says_what_the_server_does_and_what_to_write() {
    let folder = Folder::with(&[(BLADE, MISSPELT)]);
    let finding = &findings(&folder, "")[0];
    let parts = ["message", "effect", "help"].map(|name| text(&finding[name]));
    assert_eq!(Editor::start(&folder).diagnostics()[BLADE][0]["message"], parts.join("\n"));
}

#[test]
fn places_are_right_in_any_script_and_with_any_line_end() {
    let path = "Мой сервер [1.21] #2/customitems/blade.yml";
    let folder = Folder::with(&[(path, ITEM)]);
    let mut editor = Editor::start(&folder);
    for start in ["", "\u{FEFF}", "# 🗡\r\n", "# §\n\n"] {
        let content = format!("{start}{{name: '§6Меч 🗡', material: IRON_SWROD}}\r\n");
        editor.open(path, &content);
        let range = editor.diagnostics()[path][0]["range"].clone();
        assert_eq!(slice(&content, &range), "IRON_SWROD");
        editor.change(path, json!({"range": range, "text": "IRON_SWORD"}));
        assert_eq!(editor.problems(), NONE);
    }
}

#[test]
fn the_configuration_its_release_and_its_baseline_apply() {
    let folder = Folder::with(&[(BLADE, MISSPELT), (WARDEN, "uniqueLootList:\n- gone.yml:0.5\n")]);
    assert_eq!(run(&folder, "lint customitems --write-baseline known.json").code, 0);
    let mut editor = Editor::start(&folder);
    assert_eq!(editor.problems().len(), 2);
    editor.open(".em-items.yml", "elitemobs: 10.7.2\nbaseline: known.json\n");
    assert_eq!(editor.problems(), ["custombosses/warden.yml:2 item-missing"]);
    assert!(editor.told("window/logMessage").last().unwrap().contains("10.7.2"));
    editor.change(".em-items.yml", json!({"text": "rules:\n  item-missing: 'off'\n"}));
    assert_eq!(editor.problems(), ["customitems/blade.yml:1 unknown-material"]);
    editor.change(".em-items.yml", json!({"text": "\nrulez: {}\n"}));
    assert_eq!(editor.problems(), [".em-items.yml:2 "]);
    assert!(editor.told("window/showMessage")[0].contains("does not check"));
}

#[test]
fn changes_outside_the_editor_are_noticed_without_its_help() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    assert_eq!(editor.problems(), NONE);
    std::fs::remove_file(folder.path(BLADE)).unwrap();
    editor.wait_for_problems(&["custombosses/warden.yml:4 item-missing"]);
    folder.write("customitems/pack/blade.yml", ITEM);
    editor.wait_for_problems(&[]);
    folder.write(WARDEN, "uniqueLootList:\n- gone.yml:0.5\n");
    editor.wait_for_problems(&["custombosses/warden.yml:2 item-missing"]);
}

#[test]
fn an_editor_that_watches_files_is_asked_to() {
    let folder = small_server();
    let watching = json!({"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": true}}});
    let mut editor = Editor::start_with(&folder, watching);
    assert_eq!(editor.problems(), NONE);
    assert_eq!(editor.told("client/registerCapability").len(), 1);
    folder.write("customitems/new.yml", MISSPELT);
    let event = json!({"uri": editor.uri("customitems/new.yml"), "type": 1});
    editor.notify("workspace/didChangeWatchedFiles", json!({"changes": [event]}));
    assert_eq!(editor.problems(), ["customitems/new.yml:1 unknown-material"]);
}

#[test]
fn opening_a_file_does_not_hide_its_encoding() {
    let folder = small_server();
    folder.write(BLADE, b"material: PAPER\nname: Gr\xfcn\n");
    let mut editor = Editor::start(&folder);
    editor.open(BLADE, "material: PAPER\nname: Grün\n");
    assert_eq!(editor.problems(), ["customitems/blade.yml:2 file-encoding"]);
}

#[test]
fn servers_stay_apart_and_other_plugins_get_nothing() {
    let other = "live/plugins/Essentials/config.yml";
    let folder = Folder::with(&[
        ("live/plugins/EliteMobs/customitems/blade.yml", ITEM),
        ("live/plugins/EliteMobs/custombosses/warden.yml", BOSS),
        ("test/plugins/EliteMobs/custombosses/warden.yml", BOSS),
        ("test/plugins/EliteMobs/customitems/axe.yml", ITEM),
        (other, "a: [\n"),
    ]);
    let mut editor = Editor::start(&folder);
    let place = editor.point(other, "material: IRON_SWROD\n\tb: '\n‸");
    assert_eq!(
        editor.problems(),
        ["test/plugins/EliteMobs/custombosses/warden.yml:4 item-missing"]
    );
    for method in ["textDocument/completion", "textDocument/hover", "textDocument/prepareRename"] {
        assert_eq!(editor.request(method, place.clone()), Value::Null);
    }
    let [added, removed] =
        ["live", ""].map(|root| json!([{"uri": editor.uri(root), "name": root}]));
    editor.notify(
        "workspace/didChangeWorkspaceFolders",
        json!({"event": {"added": added, "removed": removed}}),
    );
    assert_eq!(editor.problems(), NONE);
}

#[test]
fn an_open_file_shows_a_mistake_that_is_said_once_for_a_pack() {
    let folder = small_server();
    let boss = "entityType: HUSK\ntrails: FLAME\n";
    (1..=5).for_each(|number| folder.write(format!("custombosses/b{number}.yml"), boss));
    let mut editor = Editor::start(&folder);
    assert_eq!(editor.problems(), ["custombosses/b1.yml:2 not-a-list"]);
    editor.open("custombosses/b4.yml", boss);
    assert_eq!(
        editor.problems(),
        ["custombosses/b1.yml:2 not-a-list", "custombosses/b4.yml:2 not-a-list"]
    );
}

#[test]
fn another_plugins_saves_load_nothing() {
    let player = "srv/plugins/Essentials/userdata/p.yml";
    let folder =
        Folder::with(&[("srv/plugins/EliteMobs/customitems/a.yml", ITEM), (player, "a: 1")]);
    let mut editor = Editor::start(&folder);
    let loads = |editor: &mut Editor| {
        editor.problems();
        editor.told("$/logTrace").len()
    };
    let elsewhere = Folder::with(&[("p.yml", "a: 22")]);
    let before = loads(&mut editor);
    std::fs::rename(elsewhere.path("p.yml"), folder.path(player)).unwrap();
    let event = json!({"uri": editor.uri(player), "type": 2});
    editor.notify("workspace/didChangeWatchedFiles", json!({"changes": [event]}));
    assert_eq!(loads(&mut editor), before);
}

#[test]
fn no_spelling_of_an_address_keeps_stale_findings() {
    let path = "customitems/pack (1)/a.yml";
    let folder = Folder::with(&[(path, MISSPELT)]);
    let mut editor = Editor::start(&folder);
    assert_eq!(editor.problems().len(), 1);
    editor.open(path, MISSPELT);
    assert_eq!((editor.problems().len(), editor.addresses.len()), (1, 1));
    editor.close(path);
    folder.write(path, ITEM);
    editor.wait_for_problems(&[]);
    assert_eq!(editor.addresses.len(), 0);
}
