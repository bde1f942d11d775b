use serde_json::{Value, json};

use super::editor::{CURSOR, Editor, edited};
use super::*;

/// Each action at the cursor, with the text that it leaves.
fn actions(editor: &mut Editor, path: &str, marked: &str, only: &str) -> Vec<(Value, String)> {
    let mut params = editor.point(path, marked);
    params["range"] = json!({"start": params["position"], "end": params["position"]});
    params["context"] = json!({"diagnostics": [], "only": [only]});
    let tried = |action: Value| {
        let edits = list(&action["edit"]["documentChanges"][0]["edits"]);
        (action, edited(&marked.replace(CURSOR, ""), &edits))
    };
    list(&editor.request("textDocument/codeAction", params)).into_iter().map(tried).collect()
}

#[test]
fn a_certain_fix_is_preferred_and_a_guess_says_that_it_is_one() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    let found = actions(&mut editor, BLADE, "material: PAPER\r\nname: &c‸Меч 🗡\r\n", "quickfix");
    assert_eq!(found[0].1, "material: PAPER\r\nname: '&cМеч 🗡'\r\n");
    assert_eq!(found[0].0["isPreferred"], true);
    assert!(found[1..].iter().all(|(action, _)| action["isPreferred"] == false));

    let found = actions(&mut editor, WARDEN, "uniqueLootList:\n- bl‸aed.yml:0.5\n", "quickfix");
    assert_eq!(found[0].1, "uniqueLootList:\n- blade.yml:0.5\n");
    assert_eq!(found[0].0["isPreferred"], false);
    assert!(text(&found[0].0["title"]).ends_with("(a guess)"));
}

#[test]
fn a_fix_that_harms_the_server_is_a_guess_and_no_part_of_fix_all() {
    let folder = small_server();
    folder.write(WARDEN.replace("warden", "steed"), "mountedEntity: warden.yml\n");
    let mut editor = Editor::start(&folder);
    let found = actions(&mut editor, WARDEN, "mountedEntity: st‸eed\n", "quickfix");
    assert_eq!(found[0].1, "mountedEntity: steed.yml\n");
    assert!(text(&found[0].0["title"]).ends_with("(a guess)"));
    assert!(actions(&mut editor, WARDEN, "mountedEntity: st‸eed\n", "source.fixAll").is_empty());
}

#[test]
fn fix_all_does_what_lint_fix_does() {
    let broken = "material: IRON_SWROD\nname: &cBlade\nlore:\n- &7Old\n- fine\n";
    let folder = Folder::with(&[(BLADE, broken)]);
    let mut editor = Editor::start(&folder);
    let found = actions(&mut editor, BLADE, &format!("‸{broken}"), "source.fixAll");
    run(&folder, "lint --fix");
    assert_ne!(folder.read(BLADE), broken);
    assert_eq!(Vec::from_iter(found.into_iter().map(|(_, after)| after)), [folder.read(BLADE)]);
    assert!(actions(&mut editor, BLADE, &format!("‸{ITEM}"), "source").is_empty());
}

#[test]
fn a_finding_is_ignored_above_its_list_or_in_the_whole_file() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    let found = actions(
        &mut editor,
        WARDEN,
        "level: 2\r\nuniqueLootList:\r\n- ‸nothing_alike.yml:0.5\r\n",
        "quickfix",
    );
    let ignoring = found.iter().filter(|(action, _)| text(&action["title"]).starts_with("Ignore"));
    let texts = Vec::from_iter(ignoring.map(|(_, after)| after));
    let list = "uniqueLootList:\r\n- nothing_alike.yml:0.5\r\n";
    assert_eq!(
        texts,
        [
            &format!("level: 2\r\n# em-items: ignore[item-missing]\r\n{list}"),
            &format!("# em-items: ignore-file[item-missing]\r\nlevel: 2\r\n{list}"),
        ]
    );
    for after in texts {
        editor.open(WARDEN, after);
        assert!(editor.problems().is_empty());
    }
}

#[test]
fn a_file_that_the_editor_misread_gets_no_action() {
    let folder = small_server();
    folder.write(BLADE, b"material: PAPER\nname: &cGr\xfcn\n");
    let mut editor = Editor::start(&folder);
    for kind in ["quickfix", "source.fixAll"] {
        assert_eq!(
            actions(&mut editor, BLADE, "material: PAPER\nname: &c‸Gr\u{FFFD}n\n", kind),
            []
        );
        assert_ne!(actions(&mut editor, BLADE, "material: PAPER\nname: &c‸Grün\n", kind), []);
    }
}

#[test]
fn a_script_gets_a_comment_of_its_own_language_and_no_fix() {
    let folder = small_server();
    folder.write("powers/a.lua", "");
    let mut editor = Editor::start(&folder);
    let script = "local a = 1\no‸s.time()\nreturn { api_version = 1 }\n";
    let found = actions(&mut editor, "powers/a.lua", script, "quickfix");
    assert_eq!(found.len(), 2);
    assert!(found[0].1.contains("\n-- em-items: ignore[lua-unknown-global]\nos.time()"));
}
