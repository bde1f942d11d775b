//! Content files that the plugin passes over in favour of another.

use super::*;
use crate::yaml::Span;

pub(super) static FILE_SUPERSEDED: Rule = Rule {
    name: "file-superseded",
    level: Note,
    summary: "This release of the plugin does not read this file.",
    explanation: "From 9.1.9, content_packages takes the place of dungeonpackages. From 10.0.4, a power's \
        .lua file takes the place of its .yml file. The old files stay behind, and edits to them do nothing, \
        except that from 10.9 they set the Lua power's switch, type, effect and cooldowns. \
        A package of your own that lies only in the folder that is not read gives a warning, and so does a \
        transport route before 10.9.",
    example: Example {
        good_path: "powers/attack_fire_two.yml",
        ..Example::file("powers/attack_fire.yml", "powerCooldown: 5", "powerCooldown: 5")
    },
    check: Check::File(|cx, report| {
        let Some(content) = cx.file.as_content() else { return };
        if content.is_in_unread_folder && !cx.release.does(cx.kind().table().read) {
            report_each(report, not_yet_read(cx));
            return;
        }
        if content.is_in_unread_folder && is_only_copy(cx) {
            report(stranded(cx));
            return;
        }
        if cx.server.sets_lua_power(cx.file, cx.release) {
            report_each(report, beside_lua_power(cx));
            return;
        }
        let (subject, message) = if content.is_in_unread_folder {
            let (folder, read) = folders(cx);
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

/// The unread folder that the file lies in, and the one that this release reads.
fn folders<'a>(cx: &Context<'a>) -> (&'a str, &'static str) {
    let folder = cx.file.place.inner.split('/').next().unwrap_or("");
    (folder, cx.kind().paths().find(|path| *path != folder).unwrap_or(""))
}

/// What to know of a `.yml` that was a power itself, and now gives a Lua power its settings.
fn beside_lua_power(cx: &Context<'_>) -> Option<Draft> {
    let draft = |message: &str| Draft::new(Span::START, message).said_once();
    if cx.has_built_in_name() {
        return Some(
            draft("this file overrides the settings of the built-in Lua power")
                .about("lua")
                .effect("Its type, effect and cooldowns count, and its scripts do not. Without `effect`, the power shows none.")
                .help("Delete it, unless you mean to change those."),
        );
    }
    cx.values()?.entry("eliteScript").map(|_| {
        draft("the Lua power of the same name is used in place of this file's scripts")
            .about("lua scripts")
            .effect("Only its switch, type, effect and cooldowns count.")
    })
}

/// A file of a kind that came with a later release.
fn not_yet_read(cx: &Context<'_>) -> Option<Draft> {
    let (folder, since) = (cx.kind().path(), cx.kind().table().read.since?);
    Some(
        Draft::new(Span::START, format!("{folder} is read only from EliteMobs {since} on"))
            .about("not yet read")
            .level(Warning)
            .despite_switch()
            .effect("The server ignores this file, and it was not checked.")
            .help("If you run a newer plugin, name it with `--elitemobs`.")
            .said_once(),
    )
}

fn stranded(cx: &Context<'_>) -> Draft {
    let (folder, read) = folders(cx);
    Draft::new(Span::START, format!("this release reads {read}, and this file is only in {folder}"))
        .about("stranded")
        .level(Warning)
        .despite_switch()
        .effect("The server ignores it, so the package does not exist in the game.")
        .help(format!("Move it to {}, or delete it if you no longer use it.", code(read)))
        .said_once()
}
