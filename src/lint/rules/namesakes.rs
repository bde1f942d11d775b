//! Rules about files that share a name.

use super::prelude::*;
use crate::game::behaviour::CONTENT_NAMESAKES_BY_PATH;
use crate::game::kinds::item::NAMESAKES_BY_PATH;
use crate::server::pack::Remark;
use crate::server::{File, FileId};
use crate::yaml::Span;

pub static DUPLICATE_FILE_NAME: Rule = Rule {
    name: "duplicate-file-name",
    level: Error,
    summary: "Two files of one kind in different folders have the same name.",
    explanation: "Files are known by their name alone, so only one of the two exists. From 10.9 the \
        first by path wins; otherwise the order of the directory decides. Outside items it is a \
        warning, and identical copies give a note.",
    example: Example::moved("customitems/b/blade.yml", "customitems/b/iron_blade.yml")
        .beside("customitems/a/blade.yml", "material: STONE_SWORD"),
    check: Check::All(&[
        Check::File(|cx, report| {
            if let Some(other) = content_namesake(cx) {
                let is_copy =
                    cx.server.files[other].source.text().lines().eq(cx.source.text().lines());
                report(same_name(cx, other, is_copy).level_if(!is_copy, Warning).despite_switch());
            }
        }),
        Check::Fact(|cx, fact| {
            let &Fact::Shadowed { by, identical } = fact else { return None };
            Some(same_name(cx, by, identical))
        }),
    ]),
};

/// The file that the plugin may use in place of this content file.
fn content_namesake(cx: &Context<'_>) -> Option<FileId> {
    let (index, kind, place) = (&cx.server.index, cx.kind(), &cx.file.place);
    if cx.file.as_content()?.is_in_unread_folder
        || place.is_hidden_by_built_in(cx.setup, cx.release)
    {
        return None;
    }
    let name = match kind.key("extends").is_some() && cx.release.does(CONTENT_NAMESAKES_BY_PATH) {
        true => index.spelling_in_lower_case(kind, cx.file_name())?,
        false => cx.file_name(),
    };
    let id = index.find(kind, name)?.file()?;
    let other = &cx.server.files[id];
    let is_said_for_its_pack = |file: &File| {
        let mut remarks = file.place.import.iter().flat_map(|import| &import.remarks);
        file.place.selected && remarks.any(|remark| matches!(remark, Remark::Collides { .. }))
    };
    let is_itself = other.place.path == place.path || other.place.inner == place.inner;
    (!is_itself && !is_said_for_its_pack(cx.file) && !is_said_for_its_pack(other)).then_some(id)
}

fn same_name(cx: &Context<'_>, other: FileId, is_copy: bool) -> Draft {
    let path = cx.server.files[other].place.display_path();
    let effect = if is_copy {
        "The two are the same, so nothing is lost.".to_owned()
    } else if cx.is_item() && cx.era.does(NAMESAKES_BY_PATH) {
        format!("The server uses {path} and ignores this file.")
    } else if !cx.is_item() && cx.release.does(CONTENT_NAMESAKES_BY_PATH) {
        let rank = |file: &File| file.place.inner.to_lowercase();
        match rank(&cx.server.files[other]) <= rank(cx.file) {
            true => format!("The server uses {path} and ignores this file."),
            false => format!("The server uses this file and ignores {path}."),
        }
    } else {
        "Only one of the two is used, and the order of the directory picks which.".to_owned()
    };
    Draft::new(Span::START, format!("{} has the same name as {path}", code(cx.file_name())))
        .effect(effect)
        .help("Rename or delete one of them.")
        .related(Some(other), None, "the other file")
        .level_if(is_copy, Note)
}

pub static BUILT_IN_NAME_CLASH: Rule = Rule {
    name: "built-in-name-clash",
    level: Warning,
    summary: "A file in a subfolder has the name of a built-in item, boss or power.",
    explanation: "Up to 10.8, a built-in name is read only directly in its folder, and the plugin \
        writes that file if it is missing.",
    example: Example::moved("customitems/mine/owl_charm.yml", "customitems/mine/my_charm.yml")
        .older(),
    check: Check::File(|cx, report| {
        let is_hidden_item = |fact: &Fact| matches!(fact, Fact::BuiltInNameInSubfolder);
        if cx.file.facts.iter().any(is_hidden_item)
            || cx.file.place.is_hidden_by_built_in(cx.setup, cx.release)
        {
            let (name, noun, folder) = (code(cx.file_name()), cx.kind().noun(), cx.kind().path());
            let effect = format!(
                "The server does not read this copy; it uses the one directly in {folder}."
            );
            report(
                Draft::new(
                    Span::START,
                    format!("{name} clashes with the name of a built-in {noun}"),
                )
                .effect(effect)
                .help("Rename this file, or move it there."),
            );
        }
    }),
};
