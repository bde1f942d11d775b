use serde_json::{Value, json};

use super::editor::{Editor, end_of};
use super::*;

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
const METHOD_NOT_FOUND: i32 = -32601;
const INVALID_PARAMS: i32 = -32602;
const NOT_INITIALIZED: i32 = -32002;
const CANCELLED: i32 = -32800;

#[test]
fn a_session_starts_and_ends_as_the_protocol_says() {
    let folder = small_server();
    let mut early = Editor::spawn(&folder);
    assert_eq!(early.ask("textDocument/hover", json!({}))["error"]["code"], NOT_INITIALIZED);
    assert_eq!(early.exit(), 1);
    let mut editor = Editor::start(&folder);
    assert_eq!(editor.request("shutdown", Value::Null), Value::Null);
    assert_eq!(editor.ask("textDocument/hover", json!({}))["error"]["code"], INVALID_REQUEST);
    assert_eq!(editor.exit(), 0);
    let closed_input = run(&folder, "lsp");
    assert_eq!((closed_input.code, closed_input.stdout.as_str()), (0, ""));
}

#[test]
fn a_malformed_message_gets_an_error_and_the_server_goes_on() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    for (bytes, code) in [
        (&b"Content-Length: 5\r\n\r\n{nope"[..], PARSE_ERROR),
        (b"Content-Length: 2\r\n\r\n\xff\xfe", PARSE_ERROR),
        (b"Content-Length: 2\r\n\r\n[]", INVALID_REQUEST),
        (b"Content-Length: many\r\n\r\n{}", PARSE_ERROR),
        (b"Content-Length: 99999999999999\r\n\r\n", PARSE_ERROR),
        (b"hello\r\n\r\n", PARSE_ERROR),
    ] {
        editor.write(bytes);
        assert_eq!(editor.response()["error"]["code"], code, "{}", bytes.escape_ascii());
        assert!(editor.problems().is_empty());
    }
    assert_eq!(editor.ask("no/such", json!({}))["error"]["code"], METHOD_NOT_FOUND);
    assert_eq!(editor.ask("textDocument/hover", json!(7))["error"]["code"], INVALID_PARAMS);
    editor.notify("textDocument/didOpen", json!({"textDocument": 7}));
    editor.change("customitems/never_opened.yml", json!({"text": "a: ["}));
    assert!(editor.problems().is_empty());
}

#[test]
fn a_cancelled_request_is_answered_exactly_once() {
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    let place = editor.point(WARDEN, "le‸vel: 3\n");
    editor.send(json!({"id": "slow", "method": "textDocument/hover", "params": place}));
    for id in [json!("slow"), json!("slow"), json!(999)] {
        editor.notify("$/cancelRequest", json!({"id": id}));
    }
    let response = editor.response();
    assert_eq!(response["id"], "slow");
    assert!(response["error"]["code"] == CANCELLED || response["result"].is_object(), "{response}");
    assert!(editor.problems().is_empty());
}

#[test]
fn every_request_is_answered_at_every_place_of_an_odd_text() {
    let odd = "\u{FEFF}? 🗡: 'é\r\nuniqueLootList:\u{A0}\n-\t- \"a=§:\\\n- blade:é=, #\npowers: [\u{2003}{é, '\r\n'ü' :\n  -\n:";
    let folder = small_server();
    let mut editor = Editor::start(&folder);
    editor.open(WARDEN, odd);
    let inside = odd.char_indices().map(|(at, _)| end_of(&odd[..at]));
    let outside = [(0, 5), (0, 999), (u32::MAX, u32::MAX)]
        .map(|(line, at)| json!({"line": line, "character": at}));
    for position in inside.chain(outside) {
        let params = json!({
            "textDocument": {"uri": editor.uri(WARDEN)},
            "position": position,
            "range": {"start": position, "end": end_of("")},
            "context": {"diagnostics": [], "includeDeclaration": true, "triggerKind": 1},
        });
        for method in
            ["completion", "hover", "definition", "references", "prepareRename", "codeAction"]
        {
            editor.request(&format!("textDocument/{method}"), params.clone());
        }
    }
}
