//! What a rename does, and what it cannot follow.

use serde::Serialize;

use super::Page;
use crate::files::{archive, display_path};
use crate::lint::wording::{at_most, count_of, listed};
use crate::project::rename::{EditedFile, Leftover, Rename};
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

fn place(leftover: &Leftover) -> String {
    format!("{}:{}", leftover.file, leftover.line)
}

fn unsearched(rename: &Rename) -> impl Iterator<Item = String> {
    rename.unsearched.iter().map(|file| file.place.display_path())
}

fn unsearched_packs(rename: &Rename) -> Option<String> {
    let packs = rename.unsearched_packs.iter().map(|path| display_path(path));
    let packs = listed(MOST_IN_MESSAGE, packs);
    let text = "Packs that the server does not import were not searched, and may use the old name";
    (!rename.unsearched_packs.is_empty()).then(|| format!("{text}: {packs}."))
}

/// What the rename cannot follow, as one text for an editor.
pub fn caveats(rename: &Rename) -> String {
    let mut text = beyond_the_files(rename.file.place.kind).to_owned();
    if !rename.leftovers.is_empty() {
        let places = listed(MOST_IN_MESSAGE, rename.leftovers.iter().map(place));
        text += &format!(" The old name still stands as text in {places}.");
    }
    if !rename.unsearched.is_empty() {
        let files = listed(MOST_IN_MESSAGE, unsearched(rename));
        text += &format!(" References in files that do not parse were not changed: {files}.");
    }
    if let Some(packs) = unsearched_packs(rename) {
        text += &format!(" {packs}");
    }
    text
}

#[derive(Serialize)]
struct RenameJson<'a> {
    written: bool,
    kind: &'static str,
    from: String,
    to: String,
    /// The new path of the `.yml` beside a Lua power.
    #[serde(skip_serializing_if = "Option::is_none")]
    also_to: Option<String>,
    references: Vec<EditJson>,
    translation_keys: Vec<EditJson>,
    leftovers: &'a [Leftover],
    unsearched: Vec<String>,
}

#[derive(Serialize)]
struct EditJson {
    file: String,
    line: usize,
    column: usize,
}

fn edits_in<'a>(files: impl Iterator<Item = &'a EditedFile>) -> Vec<EditJson> {
    let mut found = Vec::new();
    for EditedFile { file, edits, .. } in files {
        for edit in edits {
            let at = file.source.position(edit.span.start());
            found.push(EditJson {
                file: file.place.display_path(),
                line: at.line,
                column: at.column,
            });
        }
    }
    found
}

/// Lists the lines on which a name remains.
pub fn add_leftovers(page: &mut Page, heading: &str, leftovers: &[Leftover]) {
    if !leftovers.is_empty() {
        page.heading(heading);
        let lines = leftovers.iter().map(|found| format!("{}: {}", place(found), found.text));
        page.bullets(at_most(MOST_LISTED, lines));
    }
}

pub fn page(rename: &Rename, is_written: bool) -> Page {
    let mut page = Page::default();
    let (from, to) = (rename.file.place.display_path(), &rename.new_name);
    let data = RenameJson {
        written: is_written,
        kind: if rename.file.place.is_script() { Kind::Power } else { rename.file.place.kind }
            .table()
            .id,
        from: from.clone(),
        to: display_path(&rename.new_path),
        also_to: rename.companion.as_ref().map(|(_, path)| display_path(path)),
        references: edits_in(rename.referrers()),
        translation_keys: edits_in(rename.translations()),
        leftovers: &rename.leftovers,
        unsearched: unsearched(rename)
            .chain(rename.unsearched_packs.iter().map(|path| display_path(path)))
            .collect(),
    };
    let references = count_of(data.references.len(), "reference");
    let files = count_of(rename.referrers().count(), "file");
    page.heading(match (is_written, data.references.is_empty()) {
        (true, true) => format!("Renamed {from} to {to}. No reference to it was found."),
        (true, false) => format!("Renamed {from} to {to}, with {references} in {files}."),
        (false, true) => format!("Would rename {from} to {to}. No reference to it was found."),
        (false, false) => format!("Would rename {from} to {to}, with {references} in {files}."),
    });
    if let Some(path) = &data.also_to {
        page.text(format!("The `.yml` beside it follows, to {path}."));
    }
    if !data.translation_keys.is_empty() {
        let files = count_of(rename.translations().count(), "translation file");
        page.text(format!("Its texts in {files} follow it to the new name."));
    }
    page.text(beyond_the_files(rename.file.place.kind));
    add_leftovers(
        &mut page,
        "The old name also stands here, and is left as it is:",
        &rename.leftovers,
    );
    if !rename.unsearched.is_empty() {
        page.heading("These files cannot be read or do not parse, so any reference in them is left as it is:");
        page.bullets(at_most(MOST_LISTED, unsearched(rename)));
    }
    if let Some(packs) = unsearched_packs(rename) {
        page.text(packs);
    }
    if let Some(archive) = archive::around(&rename.file.place.path).filter(|_| !is_written) {
        page.text(format!("Nothing was written: {}.", archive::unpack_first(archive)));
    } else if !is_written {
        page.text("Nothing was written. With the server stopped, run this again with `--write`.");
    }
    page.json(data);
    page
}
