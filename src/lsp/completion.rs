//! Completion, from the text as it is now and the names of the last load.

use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionList, CompletionParams, CompletionTextEdit,
    Documentation, TextEdit,
};

use super::documents::Documents;
use super::uri;
use super::worker::Shared;
use crate::host::Disk;
use crate::project::editing::{self, Candidate, CandidateKind};

pub fn complete(
    shared: &Shared,
    documents: &Documents,
    params: &CompletionParams,
) -> Option<CompletionList> {
    let at = &params.text_document_position;
    let path = uri::to_path(at.text_document.uri.as_str())?;
    let (document, checked) = (documents.get(&path)?, shared.around(&path));
    let folder = checked.as_ref().map(|checked| checked.folder.clone());
    let folder = folder.or_else(|| editing::folder_of_file(&documents.over(&Disk::new()), &path));
    // Only a load knows where a file of a waiting pack will lie.
    let loaded =
        checked.as_ref().and_then(|checked| Some(&checked.server.files[checked.index_of(&path)?]));
    let place = loaded
        .map(|file| file.place.clone())
        .or_else(|| editing::place_of(&path, folder.as_deref()))?;
    let server = checked.as_ref().map(|checked| &checked.server);
    let (span, candidates) =
        editing::complete(&place, server, &document.source, document.text().offset(at.position))?;
    let range = document.text().range(span);
    let item = |candidate: Candidate| CompletionItem {
        kind: Some(match candidate.kind {
            CandidateKind::Key => CompletionItemKind::PROPERTY,
            CandidateKind::Word => CompletionItemKind::ENUM_MEMBER,
            CandidateKind::File => CompletionItemKind::FILE,
        }),
        text_edit: Some(CompletionTextEdit::Edit(TextEdit::new(range, candidate.text))),
        documentation: candidate.meaning.map(Documentation::String),
        label: candidate.label,
        ..CompletionItem::default()
    };
    // Before the first load the names of files are missing, so the editor must ask again.
    let is_incomplete = folder.is_some() && checked.is_none();
    Some(CompletionList { is_incomplete, items: candidates.into_iter().map(item).collect() })
}
