//! Quick fixes, and the fix for a whole file.

use lsp_types::{CodeAction, CodeActionKind, CodeActionParams};

use super::diagnostics;
use super::workspace::Workspace;
use crate::project::editing::{self, ActionKind, EditorAction};
use crate::report::hover::action_title;

pub const FIX_ALL: CodeActionKind = CodeActionKind::new("source.fixAll.em-items");

/// Whether the editor asks for this kind of action. Asking for `source` also asks for
/// `source.fixAll`.
fn is_wanted(kind: &CodeActionKind, params: &CodeActionParams) -> bool {
    let includes = |wider: &CodeActionKind| {
        kind.as_str()
            .strip_prefix(wider.as_str())
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    params.context.only.as_ref().is_none_or(|only| only.iter().any(includes))
}

pub fn list(workspace: &Workspace<'_>, params: &CodeActionParams) -> Option<Vec<CodeAction>> {
    let (checked, index) = workspace.file(&params.text_document.uri)?;
    let (file, documents) = (&checked.server.files[index], &workspace.documents);
    if editing::is_misread(&workspace.disk, file) {
        return Some(Vec::new());
    }
    let text = documents.text_of(file);
    let mut actions = Vec::new();
    if is_wanted(&CodeActionKind::QUICKFIX, params) {
        actions = checked.actions_at(file, text.span(params.range));
    }
    if is_wanted(&FIX_ALL, params) {
        actions.extend(checked.fix_all(file));
    }
    let convert = |action: &EditorAction| {
        let edits = action.edits.iter().map(|edit| text.edit(edit)).collect();
        CodeAction {
            title: action_title(action, &file.source),
            kind: Some(if action.kind == ActionKind::FixAll {
                FIX_ALL
            } else {
                CodeActionKind::QUICKFIX
            }),
            diagnostics: action
                .finding
                .as_ref()
                .map(|finding| vec![diagnostics::of_finding(finding, documents)]),
            edit: Some(workspace.client.edit(
                documents,
                [(file.place.path.as_path(), edits)],
                None,
            )),
            is_preferred: Some(action.kind == ActionKind::CertainFix),
            ..CodeAction::default()
        }
    };
    Some(actions.iter().map(convert).collect())
}
