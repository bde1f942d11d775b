use serde_json::json;

use super::editor::{CURSOR, Editor, edited};
use super::*;

const COPY: &str = "customitems/Database.yml";

#[test]
fn the_editor_gets_no_secret_and_its_edits_keep_them() {
    let folder = small_server();
    folder.write(COPY, "");
    let mut editor = Editor::start(&folder);
    for marked in [
        "useMySQL: true\nmysqlPassword: @FA‸KE\n",
        "useMySQL: true\nmysqlPassword: &aFA‸KE\n",
        "useMySQL:‸\ttrue\nmysqlPassword: FAKE\nuseSSL:\ttrue\n",
        "name: &cRed Bow\n# mysqlPassword: FA‸KE\nlore:\n- &cRed text\nmaterial: BOW\n",
    ] {
        let mut params = editor.point(COPY, marked);
        let diagnostics = editor.diagnostics();
        assert!(diagnostics.contains_key(COPY), "{marked}");
        let hover = editor.request("textDocument/hover", params.clone());
        params["range"] = json!({"start": params["position"], "end": params["position"]});
        params["context"] = json!({"diagnostics": []});
        let actions = editor.request("textDocument/codeAction", params);
        assert!(!format!("{diagnostics:?}{hover}{actions}").contains("FAKE"), "{marked}");
        assert!(!marked.contains("Red") || actions.to_string().contains("source.fixAll"));
        for action in list(&actions) {
            let edits = list(&action["edit"]["documentChanges"][0]["edits"]);
            let after = edited(&marked.replace(CURSOR, ""), &edits);
            assert!(after.contains("FAKE") && !after.contains('*'), "{after}");
        }
        editor.close(COPY);
    }
}
