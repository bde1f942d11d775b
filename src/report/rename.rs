//! What a rename does, and what it cannot follow.

use serde_json::{Value, json};

use super::Page;
use crate::files::display_path;
use crate::lint::count_of;
use crate::project::rename::{Leftover, Rename};
use crate::server::Kind;

/// JSON has them all.
const MOST_LISTED: usize = 20;
/// An editor's message has room for few.
const MOST_IN_MESSAGE: usize = 3;

/// What knows a file of this kind by its name and lies outside the folder.
fn beyond_the_files(kind: Kind) -> &'static str {
    match kind {
        Kind::Item => {
            "Copies that players already hold keep the old name as a tag, so they no longer count for a quest that asks for this item. Quests that players have already taken, and commands in other plugins, keep the old name too."
        }
        Kind::Boss | Kind::Npc | Kind::Arena | Kind::Quest => {
            "Quests that players have already taken are saved with the old name, and may no longer be completed. Commands in other plugins keep the old name too."
        }
        _ => "Commands in other plugins keep the old name.",
    }
}

fn at_most(most: usize, lines: impl ExactSizeIterator<Item = String>) -> Vec<String> {
    let more = lines.len().saturating_sub(most);
    lines.take(most).chain((more > 0).then(|| format!("and {more} more"))).collect()
}

fn place(leftover: &Leftover) -> String {
    format!("{}:{}", leftover.file, leftover.line)
}

fn unsearched(rename: &Rename) -> impl ExactSizeIterator<Item = String> {
    rename.unsearched.iter().map(|file| file.place.display_path())
}

/// What the rename cannot follow, as one text for an editor.
pub fn caveats(rename: &Rename) -> String {
    let mut text = beyond_the_files(rename.file.place.kind).to_owned();
    if !rename.leftovers.is_empty() {
        let places = at_most(MOST_IN_MESSAGE, rename.leftovers.iter().map(place));
        text += &format!(" The old name still stands as text in {}.", places.join(", "));
    }
    if !rename.unsearched.is_empty() {
        let files = at_most(MOST_IN_MESSAGE, unsearched(rename));
        text += &format!(
            " References in files that do not parse were not changed: {}.",
            files.join(", ")
        );
    }
    text
}

fn to_json(rename: &Rename, is_written: bool) -> Value {
    let references = rename.edited.iter().flat_map(|edited| {
        edited.edits.iter().map(|edit| {
            let at = edited.file.source.position(edit.span.start());
            json!({"file": edited.file.place.display_path(), "line": at.line, "column": at.column})
        })
    });
    let leftover = |Leftover { file, line, text }: &Leftover| json!({"file": file, "line": line, "text": text});
    json!({
        "written": is_written,
        "kind": rename.file.place.kind.table().id,
        "from": rename.file.place.display_path(),
        "to": display_path(&rename.new_path),
        "references": references.collect::<Vec<_>>(),
        "leftovers": rename.leftovers.iter().map(leftover).collect::<Vec<_>>(),
        "unsearched": unsearched(rename).collect::<Vec<_>>(),
    })
}

pub fn page(rename: &Rename, is_written: bool) -> Page {
    let mut page = Page::default();
    let (from, to) = (rename.file.place.display_path(), &rename.new_name);
    let references = count_of(rename.reference_count(), "reference");
    let files = count_of(rename.edited.len(), "file");
    page.heading(match (is_written, rename.edited.is_empty()) {
        (true, true) => format!("Renamed {from} to {to}. No reference to it was found."),
        (true, false) => format!("Renamed {from} to {to}, with {references} in {files}."),
        (false, true) => format!("Would rename {from} to {to}. No reference to it was found."),
        (false, false) => format!("Would rename {from} to {to}, with {references} in {files}."),
    });
    page.text(beyond_the_files(rename.file.place.kind));
    if !rename.leftovers.is_empty() {
        page.heading("The old name also stands here, and is left as it is:");
        let lines =
            rename.leftovers.iter().map(|found| format!("{}: {}", place(found), found.text));
        page.bullets(at_most(MOST_LISTED, lines));
    }
    if !rename.unsearched.is_empty() {
        page.heading("These files cannot be read or do not parse, so any reference in them is left as it is:");
        page.bullets(at_most(MOST_LISTED, unsearched(rename)));
    }
    if !is_written {
        page.text("Nothing was written. With the server stopped, run this again with `--write`.");
    }
    page.json(to_json(rename, is_written));
    page
}
