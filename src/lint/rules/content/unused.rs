//! Content files that the plugin passes over in favour of another.

use super::*;
use crate::server::File;
use crate::server::pack::Remark;
use crate::yaml::Span;

pub(super) static FILE_SUPERSEDED: Rule = Rule {
    name: "file-superseded",
    level: Note,
    summary: "This release of the plugin no longer reads this file.",
    explanation: "From 9.1.9, content_packages takes the place of dungeonpackages. From 10.0.4, a power's \
        .lua file takes the place of its .yml file. The old files stay behind, and edits to them do nothing. \
        A package of your own that lies only in the folder that is not read gives a warning.",
    example: Example {
        good_path: "powers/attack_fire_two.yml",
        ..Example::file("powers/attack_fire.yml", "powerCooldown: 5", "powerCooldown: 5")
    },
    check: Check::File(|cx, report| {
        let Some(content) = cx.file.as_content() else { return };
        if content.is_in_unread_folder && is_only_copy(cx) {
            report(stranded(cx));
            return;
        }
        let (subject, message) = if content.is_in_unread_folder {
            let folder = cx.file.place.inner.split('/').next().unwrap_or("");
            let read = cx.kind().paths().find(|path| *path != folder).unwrap_or("");
            ("folder", format!("this release reads {read}, and not {folder}"))
        } else if content.has_lua_twin {
            ("lua", "the Lua power of the same name is used in place of this file".to_owned())
        } else {
            return;
        };
        let draft = Draft::new(Span::START, message).about(subject);
        report(draft.effect("The server ignores this file, with any edits in it.").said_once());
    }),
};

/// Whether a file is switched on, and neither the plugin nor the folder that is read has its name.
fn is_only_copy(cx: &Context<'_>) -> bool {
    let (kind, name) = (cx.kind(), cx.file_name());
    cx.file
        .values(cx.release)
        .is_some_and(|values| values.written_switch("isEnabled") != Some(false))
        && !kind.ever_writes(name)
        && cx.server.index.find(kind, name).is_none()
}

fn stranded(cx: &Context<'_>) -> Draft {
    let folder = cx.file.place.inner.split('/').next().unwrap_or("");
    let read = cx.kind().paths().find(|path| *path != folder).unwrap_or("");
    Draft::new(Span::START, format!("this release reads {read}, and this file is only in {folder}"))
        .about("stranded")
        .level(Warning)
        .despite_switch()
        .effect("The server ignores it, so the package does not exist in the game.")
        .help(format!("Move it to {}, or delete it if you no longer use it.", code(read)))
        .said_once()
}

pub(in crate::lint::rules) fn namesake(cx: &Context<'_>, report: Report<'_>) {
    if cx.values().is_none() || cx.file.place.is_hidden_by_built_in(cx.setup, cx.release) {
        return;
    }
    let (index, name) = (&cx.server.index, cx.file_name());
    let ignores_case = cx.kind() == Kind::Boss && cx.release.does(CONSUMABLES);
    let name =
        if ignores_case { index.spelling_in_lower_case(cx.kind(), name) } else { Some(name) };
    let Some(winner) = name.and_then(|name| index.find(cx.kind(), name)?.file()) else { return };
    let other = &cx.server.files[winner];
    let is_said_for_its_pack = |file: &File| {
        let mut remarks = file.place.import.iter().flat_map(|import| &import.remarks);
        file.place.selected && remarks.any(|remark| matches!(remark, Remark::Collides { .. }))
    };
    let is_itself =
        other.place.path == cx.file.place.path || other.place.inner == cx.file.place.inner;
    if is_itself || is_said_for_its_pack(cx.file) || is_said_for_its_pack(other) {
        return;
    }
    let is_copy = other.source.text().lines().eq(cx.source.text().lines());
    let message =
        format!("{} has the same name as {}", code(cx.file_name()), other.place.display_path());
    report(
        Draft::new(Span::START, message)
            .level(if is_copy { Note } else { Warning })
            .effect(match is_copy {
                true => "The two are the same, so nothing is lost.",
                false => "Only one of the two is used, and the order of the directory picks which.",
            })
            .help("Rename or delete one of them.")
            .related(Some(winner), None, "the other file")
            .despite_switch(),
    );
}

pub(in crate::lint::rules) fn built_in_name_in_subfolder(cx: &Context<'_>, report: Report<'_>) {
    if cx.file.place.is_hidden_by_built_in(cx.setup, cx.release) {
        let (name, noun, folder) = (code(cx.file_name()), cx.kind().noun(), cx.kind().path());
        report(
            Draft::new(Span::START, format!("{name} clashes with the name of a built-in {noun}"))
                .effect(format!(
                    "The server does not read this copy; it uses the one directly in {folder}."
                ))
                .help("Rename this file, or move it there."),
        );
    }
}
