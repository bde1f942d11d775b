//! Hover, go to definition and find references.

use lsp_types::{
    GotoDefinitionParams, Hover, HoverContents, HoverParams, Location, MarkupContent, MarkupKind,
    ReferenceParams,
};

use super::workspace::Workspace;
use crate::report;
use crate::yaml::Span;

pub fn hover(workspace: &Workspace<'_>, params: &HoverParams) -> Option<Hover> {
    let spot = workspace.spot(&params.text_document_position_params)?;
    let topic = spot.topic()?;
    let value = report::hover::markdown(&spot.checked, &topic)?;
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value }),
        range: Some(workspace.documents.text_of(spot.file()).range(topic.span)),
    })
}

pub fn definition(workspace: &Workspace<'_>, params: &GotoDefinitionParams) -> Option<Location> {
    let spot = workspace.spot(&params.text_document_position_params)?;
    let index = spot.named()?.target?.file()?;
    workspace.documents.location(&spot.checked.server.files[index], Span::START)
}

pub fn references(workspace: &Workspace<'_>, params: &ReferenceParams) -> Option<Vec<Location>> {
    let spot = workspace.spot(&params.text_document_position)?;
    let declaration = spot.subject().filter(|_| params.context.include_declaration);
    let declaration = declaration.map(|index| (&spot.checked.server.files[index], Span::START));
    let places = declaration.into_iter().chain(spot.uses());
    Some(places.filter_map(|(file, span)| workspace.documents.location(file, span)).collect())
}
