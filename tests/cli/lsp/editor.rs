//! A client for the tests, which talks to the real program.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};

use crate::support::*;

/// Only so that a server that hangs fails its test.
const PATIENCE: Duration = Duration::from_secs(60);
/// Marks the cursor in a text.
pub const CURSOR: char = '‸';

pub struct Editor {
    root: PathBuf,
    server: Child,
    messages: Receiver<Value>,
    counter: i64,
    /// By path from the root, for the files that have any.
    shown: BTreeMap<String, Vec<Value>>,
    /// The addresses that have diagnostics, for an editor that compares them as text.
    pub addresses: BTreeSet<String>,
    /// Everything else that the server has sent unasked.
    pub others: Vec<Value>,
}

/// Panics at anything but the protocol, which closes the channel and so fails the test.
fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let mut head = String::new();
    for _ in 0..2 {
        output.read_line(&mut head).ok().filter(|&read| read > 0)?;
    }
    let length =
        head.strip_prefix("Content-Length: ").and_then(|rest| rest.strip_suffix("\r\n\r\n"));
    let mut body = Vec::new();
    output.take(length.unwrap().parse().unwrap()).read_to_end(&mut body).ok()?;
    serde_json::from_slice(&body).ok()
}

/// The protocol's place of the end of a text.
pub fn end_of(text: &str) -> Value {
    let last = text.rsplit('\n').next().unwrap();
    json!({"line": text.matches('\n').count(), "character": last.encode_utf16().count()})
}

fn offset(text: &str, position: &Value) -> usize {
    let mut offsets = text.char_indices().map(|(at, _)| at).chain([text.len()]);
    offsets.find(|&at| end_of(&text[..at]) == *position).expect("a place in the text")
}

pub fn slice<'a>(text: &'a str, range: &Value) -> &'a str {
    &text[offset(text, &range["start"])..offset(text, &range["end"])]
}

pub fn edited(before: &str, edits: &[Value]) -> String {
    let mut after = before.to_owned();
    for edit in edits.iter().rev() {
        let [start, end] = ["start", "end"].map(|end| offset(before, &edit["range"][end]));
        after.replace_range(start..end, text(&edit["newText"]));
    }
    after
}

impl Editor {
    /// Before `initialize`.
    pub fn spawn(root: impl AsRef<Path>) -> Editor {
        // Away from the root, and with no other test's server below it for a rename to search.
        let mut command = command(state_folder().parent().unwrap());
        let mut server =
            command.arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_message(&mut output))
                .try_for_each(|message| sender.send(message))
        });
        let root = std::path::absolute(root).unwrap();
        Editor {
            root,
            server,
            messages,
            counter: 0,
            shown: BTreeMap::new(),
            addresses: BTreeSet::new(),
            others: Vec::new(),
        }
    }

    pub fn start_with(root: impl AsRef<Path>, capabilities: Value) -> Editor {
        let mut editor = Editor::spawn(root);
        let params =
            json!({"rootUri": editor.uri(""), "capabilities": capabilities, "trace": "messages"});
        assert_eq!(editor.request("initialize", params)["serverInfo"]["name"], "em-items");
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn start(root: impl AsRef<Path>) -> Editor {
        let edits = json!({"documentChanges": true, "resourceOperations": ["rename"]});
        Editor::start_with(root, json!({"workspace": {"workspaceEdit": edits}}))
    }

    /// With more escapes than the server uses, as VS Code has.
    pub fn uri(&self, inside: &str) -> String {
        let path = self.root.join(inside).to_str().unwrap().replace('\\', "/");
        let parts = path.trim_matches('/').split('/');
        let parts = parts.map(|part| utf8_percent_encode(part, NON_ALPHANUMERIC).to_string());
        format!("file:///{}", Vec::from_iter(parts).join("/"))
    }

    pub fn path(&self, uri: &Value) -> String {
        let decoded = |uri: &str| percent_decode_str(uri).decode_utf8().unwrap().into_owned();
        decoded(text(uri)).strip_prefix(&(decoded(&self.uri("")) + "/")).unwrap().to_owned()
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.server.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        let body = message.to_string();
        self.write(format!("Content-Length: {}\r\n\r\n{body}", body.len()));
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({"method": method, "params": params}));
    }

    /// Takes one message, and returns it if it is a response.
    fn receive(&mut self) -> Option<Value> {
        let message = self.messages.recv_timeout(PATIENCE).expect("a message from the server");
        match message["method"].as_str() {
            None => return Some(message),
            Some("textDocument/publishDiagnostics") => {
                let params = &message["params"];
                let address = text(&params["uri"]).to_owned();
                if list(&params["diagnostics"]).is_empty() {
                    self.addresses.remove(&address);
                } else {
                    self.addresses.insert(address);
                }
                self.shown.insert(self.path(&params["uri"]), list(&params["diagnostics"]));
                self.shown.retain(|_, diagnostics| !diagnostics.is_empty());
            }
            Some(_) => self.others.push(message),
        }
        None
    }

    pub fn response(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive()).flatten().next().unwrap()
    }

    /// The whole response.
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.counter += 1;
        self.send(json!({"id": self.counter, "method": method, "params": params}));
        let response = self.response();
        assert_eq!(response["id"], self.counter, "{response}");
        response
    }

    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let response = self.ask(method, params);
        assert!(response["error"].is_null(), "{response}");
        response["result"].clone()
    }

    pub fn open(&mut self, path: &str, text: &str) {
        let document =
            json!({"uri": self.uri(path), "languageId": "yaml", "version": 0, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
    }

    pub fn change(&mut self, path: &str, change: Value) {
        self.counter += 1;
        let document = json!({"uri": self.uri(path), "version": self.counter});
        self.notify(
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": [change]}),
        );
    }

    pub fn close(&mut self, path: &str) {
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri(path)}}));
    }

    /// Opens a text that has a [`CURSOR`], and returns that place as the parameters of a request.
    pub fn point(&mut self, path: &str, marked: &str) -> Value {
        let (before, after) = marked.split_once(CURSOR).unwrap();
        self.open(path, &format!("{before}{after}"));
        json!({"textDocument": {"uri": self.uri(path)}, "position": end_of(before)})
    }

    /// Once the server has worked through everything so far, which it does before any hover.
    pub fn diagnostics(&mut self) -> BTreeMap<String, Vec<Value>> {
        let nowhere = json!({"textDocument": {"uri": "untitled:1"}, "position": end_of("")});
        self.request("textDocument/hover", nowhere);
        self.shown.clone()
    }

    /// The errors and warnings, each as `path:line rule`.
    fn brief(&self) -> Vec<String> {
        let lines = self.shown.iter().flat_map(|(path, diagnostics)| {
            diagnostics.iter().filter(|own| own["severity"].as_u64() <= Some(2)).map(move |own| {
                let line = own["range"]["start"]["line"].as_u64().unwrap() + 1;
                format!("{path}:{line} {}", text(&own["code"]))
            })
        });
        lines.collect()
    }

    pub fn problems(&mut self) -> Vec<String> {
        self.diagnostics();
        self.brief()
    }

    /// Sends nothing, so the server must notice a change by itself.
    pub fn wait_for_problems(&mut self, wanted: &[&str]) {
        let start = Instant::now();
        while self.brief() != wanted {
            assert!(start.elapsed() < PATIENCE, "{:?}", self.brief());
            self.receive();
        }
    }

    /// The texts of the notifications of one kind.
    pub fn told(&self, method: &str) -> Vec<&str> {
        let matching = self.others.iter().filter(|other| other["method"] == method);
        matching.map(|other| text(&other["params"]["message"])).collect()
    }

    pub fn exit(mut self) -> i32 {
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code().unwrap()
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}
