//! Renames, asked for in a text or made in the editor's list of files.

use std::path::Path;

use lsp_server::ErrorCode;
use lsp_types::{
    DocumentChangeOperation, FileRename, MessageType, PrepareRenameResponse, RenameFile,
    RenameFilesParams, RenameParams, ResourceOp, TextDocumentPositionParams, WorkspaceEdit,
};

use super::workspace::Workspace;
use super::{Reply, error, uri};
use crate::project::editing::{self, Spot};
use crate::project::rename::{Rename, stem_of};
use crate::report::rename::caveats;
use crate::server::FileId;

fn refused<T>(why: impl Into<String>) -> Reply<T> {
    Err(error(ErrorCode::RequestFailed, why))
}

/// The index of the file to rename.
fn subject(spot: &Spot) -> Reply<FileId> {
    match (spot.subject(), spot.named()) {
        (Some(index), _) => Ok(index),
        (None, Some(named)) if named.target.is_some() => {
            refused("this file is built into the plugin, so it cannot be renamed")
        }
        (None, Some(_)) => refused("no file has this name"),
        (None, None) if spot.file().syntax_error().is_some() => {
            refused("mend this file's syntax error first")
        }
        (None, None) => refused("only item and content files can be renamed"),
    }
}

pub fn prepare(
    workspace: &Workspace<'_>,
    params: &TextDocumentPositionParams,
) -> Reply<Option<PrepareRenameResponse>> {
    let parses = |spot: &Spot| spot.file().syntax_error().is_none();
    let Some(spot) = workspace.spot(params).filter(parses) else { return Ok(None) };
    let name = spot.checked.server.files[subject(&spot)?].place.file_name();
    let span =
        spot.named().map_or(spot.file().source.character_at(spot.offset), |named| named.span);
    let range = workspace.documents.text_of(spot.file()).range(span);
    Ok(Some(PrepareRenameResponse::RangeWithPlaceholder {
        range,
        placeholder: format!(
            "{}.{}",
            stem_of(name),
            if name.ends_with(".lua") { "lua" } else { "yml" }
        ),
    }))
}

/// Plans a rename from the disk as it is now, since closed files are edited too.
fn plan(
    workspace: &Workspace<'_>,
    folder: &Path,
    file: &Path,
    name: &str,
) -> Result<Rename, String> {
    let files = workspace.documents.over(&workspace.disk);
    let root = workspace.root_around(folder).unwrap_or(folder);
    let rename = editing::rename(&files, root, folder, workspace.choices, file, name)?;
    if rename.companion.is_some() {
        return Err(
            "a Lua power and its `.yml` must move together; run `em-items rename`".to_owned()
        );
    }
    match rename.edited.iter().find(|edited| editing::is_misread(&workspace.disk, &edited.file)) {
        Some(edited) => Err(format!(
            "{} is not saved as UTF-8, and an edit would lose its letters. Use \"Reopen with Encoding\" on it first, then save it as UTF-8",
            edited.file.place.inner
        )),
        None => Ok(rename),
    }
}

fn to_edit(
    workspace: &Workspace<'_>,
    rename: &Rename,
    then: Option<DocumentChangeOperation>,
) -> WorkspaceEdit {
    let by_file = rename.edited.iter().map(|edited| {
        let text = workspace.documents.text_of(&edited.file);
        (
            edited.file.place.path.as_path(),
            edited.edits.iter().map(|edit| text.edit(edit)).collect(),
        )
    });
    workspace.outbox.show(MessageType::INFO, caveats(rename));
    workspace.client.edit(&workspace.documents, by_file, then)
}

pub fn rename(
    workspace: &mut Workspace<'_>,
    params: &RenameParams,
) -> Reply<Option<WorkspaceEdit>> {
    let Some(spot) = workspace.spot(&params.text_document_position) else { return Ok(None) };
    let path = &spot.checked.server.files[subject(&spot)?].place.path;
    if !workspace.client.renames_files {
        return refused(
            "this editor cannot rename a file for em-items; run `em-items rename` instead",
        );
    }
    let rename = plan(workspace, &spot.checked.folder, path, &params.new_name).or_else(refused)?;
    let Some((old_uri, new_uri)) =
        workspace.documents.uri(path).zip(uri::from_path(&rename.new_path))
    else {
        return refused("the file's path has no address that an editor can open");
    };
    let moved =
        ResourceOp::Rename(RenameFile { old_uri, new_uri, options: None, annotation_id: None });
    workspace.last_moved = Some((path.clone(), rename.new_path.clone()));
    Ok(Some(to_edit(workspace, &rename, Some(DocumentChangeOperation::Op(moved)))))
}

/// Plans the edits for a file that the editor moves. `None` if its name stays, or nothing names it.
fn plan_for(workspace: &Workspace<'_>, moved: &FileRename) -> Option<Result<Rename, String>> {
    let (old, new) = (uri::to_path(&moved.old_uri)?, uri::to_path(&moved.new_uri)?);
    let checked = workspace.shared.around(&old).filter(|_| old.file_name() != new.file_name())?;
    checked.server.uses_of(checked.index_of(&old)?).first()?;
    let name = new.file_name()?.to_string_lossy();
    if old.parent() != new.parent() || !name.ends_with(".yml") {
        return Some(Err("only a new `.yml` name in the same folder can be followed".to_owned()));
    }
    Some(plan(workspace, &checked.folder, &old, &name))
}

/// Updates the references to a file that the editor is about to move, which it does whatever we
/// answer.
pub fn follow(workspace: &mut Workspace<'_>, params: &RenameFilesParams) -> Option<WorkspaceEdit> {
    let ours = workspace.last_moved.take();
    let by_user = params
        .files
        .iter()
        .filter(|moved| uri::to_path(&moved.old_uri).zip(uri::to_path(&moved.new_uri)) != ours);
    let mut plans = by_user.filter_map(|moved| plan_for(workspace, moved));
    let why = match (plans.next()?, plans.next()) {
        (Ok(rename), None) => return Some(to_edit(workspace, &rename, None)),
        (Err(why), None) => why,
        (_, Some(_)) => "several files change their names at once".to_owned(),
    };
    workspace
        .outbox
        .show(MessageType::WARNING, format!("em-items left the references as they are: {why}."));
    None
}
