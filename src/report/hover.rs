//! The texts that an editor shows.

use super::table::markdown_text;
use super::{Format, Terminal, items, loot, printable};
use crate::files::display_path;
use crate::lint::Draft;
use crate::lint::wording::code;
use crate::project::editing::{ActionKind, Checked, EditorAction, Topic};
use crate::server::Target;
use crate::yaml::Source;

/// What is wrong, what the server does, and what to write, each on a line.
pub fn explanation(message: &str, draft: &Draft) -> String {
    let parts = [message, &draft.effect, draft.help.as_deref().unwrap_or("")];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()).map(printable)).join("\n")
}

/// What a fix writes, where that fits a menu.
fn fix_summary(action: &EditorAction, source: &Source) -> Option<String> {
    let [edit] = &action.edits[..] else { return None };
    let (old, new) = (source.slice(edit.span).trim(), edit.text.trim());
    match (old, new) {
        _ if old.contains(['\n', '\r']) || new.contains(['\n', '\r']) => None,
        ("", "") => None,
        (_, "") => Some(format!("Remove {}", code(old))),
        ("", _) => Some(format!("Add {}", code(new))),
        _ => Some(format!("Change to {}", code(new))),
    }
}

pub fn action_title(action: &EditorAction, source: &Source) -> String {
    let Some(finding) = &action.finding else { return "Apply all certain fixes".to_owned() };
    let rule = finding.rule.name;
    let fix =
        || fix_summary(action, source).unwrap_or_else(|| format!("Fix: {}", finding.draft.message));
    let title = match action.kind {
        ActionKind::CertainFix | ActionKind::FixAll => fix(),
        ActionKind::Guess => format!("{} (a guess)", fix()),
        ActionKind::IgnoreHere => format!("Ignore {rule} under this key"),
        ActionKind::IgnoreInFile => format!("Ignore {rule} in this file"),
    };
    printable(&title).into_owned()
}

/// The card of an item, or the loot of other content.
fn about_file(Checked { server, folder, .. }: &Checked, target: Target) -> String {
    const UNUSED_IN_MARKDOWN: Terminal = Terminal { width: 80, unicode: true, colour: false };
    let Target::File(index) = target else {
        return "The plugin writes this built-in file at its next start.\n".to_owned();
    };
    let file = &server.files[index];
    match items::card(server, index).or_else(|| loot::card(server, index)) {
        // Editors drop HTML, and paths here are absolute. A `<` of the user's is escaped by now.
        Some(card) => card
            .render(Format::Markdown, UNUSED_IN_MARKDOWN)
            .replace("<br>\n", "  \n")
            .replace("<br>", "; ")
            .replace(&markdown_text(&format!("{}/", display_path(folder))), ""),
        None => markdown_text(&file.place.inner) + "\n",
    }
}

/// The hover text, or `None` if there is nothing to say.
pub fn markdown(checked: &Checked, topic: &Topic) -> Option<String> {
    let key = topic.key.map(|key| {
        let description = format!("{} {}", key.description(), key.instead);
        format!("**{}**\n\n{}\n", markdown_text(key.name), markdown_text(description.trim_end()))
    });
    let parts =
        Vec::from_iter(key.into_iter().chain(topic.file.map(|file| about_file(checked, file))));
    (!parts.is_empty()).then(|| parts.join("\n"))
}
