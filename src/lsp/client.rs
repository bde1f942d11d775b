//! What the editor can do, and what we tell it that we can.

use std::path::{Path, PathBuf};

use lsp_types::{
    DocumentChangeOperation, DocumentChanges, OneOf, OptionalVersionedTextDocumentIdentifier,
    TextDocumentEdit, TextEdit, WorkspaceEdit,
};
use serde_json::{Value, json};

use super::documents::Documents;
use super::{actions, uri};

/// The editor's capabilities. They are read one by one, so that a value which `lsp-types` does not
/// know fails nothing.
#[derive(Clone, Copy, Default)]
pub struct Client {
    pub watches_files: bool,
    pub takes_document_changes: bool,
    pub renames_files: bool,
}

impl Client {
    pub fn from(initialize: &Value) -> Client {
        let workspace = &initialize["capabilities"]["workspace"];
        let operations = workspace["workspaceEdit"]["resourceOperations"].as_array();
        let renames_files = operations.is_some_and(|known| known.contains(&json!("rename")));
        Client {
            watches_files: workspace["didChangeWatchedFiles"]["dynamicRegistration"] == true,
            takes_document_changes: workspace["workspaceEdit"]["documentChanges"] == true
                || renames_files,
            renames_files,
        }
    }

    /// Builds a workspace edit, and `then` a move. It has the documents' versions where the editor
    /// takes them, so that it refuses a stale edit.
    pub fn edit<'a>(
        self,
        documents: &Documents,
        by_file: impl IntoIterator<Item = (&'a Path, Vec<TextEdit>)>,
        then: Option<DocumentChangeOperation>,
    ) -> WorkspaceEdit {
        let by_file = by_file
            .into_iter()
            .filter_map(|(path, edits)| Some((path, documents.uri(path)?, edits)));
        if !self.takes_document_changes {
            return WorkspaceEdit::new(by_file.map(|(_, uri, edits)| (uri, edits)).collect());
        }
        let operations = by_file.map(|(path, uri, edits)| {
            let version = documents.get(path).map(|document| document.version);
            DocumentChangeOperation::Edit(TextDocumentEdit {
                text_document: OptionalVersionedTextDocumentIdentifier { uri, version },
                edits: edits.into_iter().map(OneOf::Left).collect(),
            })
        });
        let document_changes = Some(DocumentChanges::Operations(operations.chain(then).collect()));
        WorkspaceEdit { document_changes, ..WorkspaceEdit::default() }
    }
}

/// The paths in a list of objects that each have a `uri`.
pub fn paths_in(list: &Value) -> Vec<PathBuf> {
    let objects = list.as_array().into_iter().flatten();
    objects.filter_map(|object| uri::to_path(object["uri"].as_str()?)).collect()
}

/// The folders that the editor has open.
pub fn roots(initialize: &Value) -> Vec<PathBuf> {
    let folders = paths_in(&initialize["workspaceFolders"]);
    let only = || initialize["rootUri"].as_str().and_then(uri::to_path);
    if folders.is_empty() { Vec::from_iter(only()) } else { folders }
}

pub fn initialize_result() -> Value {
    let yaml_files = json!({"filters": [{"scheme": "file", "pattern": {"glob": "**/*.yml", "matches": "file"}}]});
    json!({
        "serverInfo": {"name": "em-items", "version": env!("CARGO_PKG_VERSION")},
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": {"openClose": true, "change": lsp_types::TextDocumentSyncKind::FULL, "save": true},
            "completionProvider": {"triggerCharacters": ["=", ":", ","]},
            "hoverProvider": true,
            "definitionProvider": true,
            "referencesProvider": true,
            "renameProvider": {"prepareProvider": true},
            "codeActionProvider": {"codeActionKinds": [lsp_types::CodeActionKind::QUICKFIX, actions::FIX_ALL]},
            "workspace": {
                "workspaceFolders": {"supported": true, "changeNotifications": true},
                "fileOperations": {"willRename": yaml_files},
            },
        },
    })
}

/// Asks the editor to report changes to files, which is quicker than our own polling.
pub fn watch_request() -> lsp_server::Request {
    let registration = json!({
        "id": "files",
        "method": "workspace/didChangeWatchedFiles",
        "registerOptions": {"watchers": [{"globPattern": "**/*.{yml,yaml,lua}"}]},
    });
    let params = json!({"registrations": [registration]});
    lsp_server::Request::new(
        "watch".to_owned().into(),
        "client/registerCapability".to_owned(),
        params,
    )
}
