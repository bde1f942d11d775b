//! The edits that carry a file's translated texts over to its new name.

use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Direction, EditedFile};
use crate::files::display_path;
use crate::lint::wording::code;
use crate::project::Project;
use crate::server::translations::{
    self, FOLDER, MOST_BYTES, TranslationFormat, TranslationRow, key_prefix,
};
use crate::server::{File, Place, Server};
use crate::yaml::{Edit, Source, Span};

/// The texts of one file, on their way from one key prefix to another.
pub(super) struct KeyChange<'a> {
    file: &'a File,
    old: String,
    new: String,
    /// The other files that may read texts under the old prefix.
    namesakes: Vec<&'a File>,
    direction: Direction,
}

impl<'a> KeyChange<'a> {
    pub fn new(server: &'a Server, file: &'a File, new_name: &str, direction: Direction) -> Self {
        let old = key_prefix(file.place.file_name());
        let is_namesake = |other: &&File| {
            other.place.inner != file.place.inner
                && other.place.is_read_in(server.era())
                && !other.place.inner.starts_with(FOLDER)
                && first_word(other.place.file_name()) == first_word(file.place.file_name())
        };
        let namesakes = server.files.iter().map(AsRef::as_ref).filter(is_namesake).collect();
        KeyChange { file, old, new: key_prefix(new_name), namesakes, direction }
    }

    /// Each language file of the project that changes, or why the texts cannot follow.
    pub fn edited_files(
        &self,
        project: &Project<'_>,
        server: &Server,
    ) -> Result<Vec<EditedFile>, String> {
        let Some(request) = &project.request else { return Ok(Vec::new()) };
        let mut edited = Vec::new();
        for (name, format) in translations::language_files(project.files, &request.folder.path) {
            let path = request.folder.path.join(FOLDER).join(&name);
            let in_file = |why: String| format!("{} {why}", display_path(&path));
            let source = read(project, &path).map_err(in_file)?;
            let Some((edits, after)) = self.edit(&source, format).map_err(in_file)? else {
                continue;
            };
            let place = Place::new(path.clone(), format!("{FOLDER}/{name}"));
            if project.config.excludes(&place) {
                return Err(in_file("has texts of this file, but the configuration excludes it from changes. `--no-config` lifts that".into()));
            }
            let file = File::load(place, Ok(source), &server.setup);
            edited.push(EditedFile { file, edits, after, is_translation: true });
        }
        Ok(edited)
    }

    /// The edits to one language file, and the result. An error continues the file's name.
    fn edit(
        &self,
        source: &Source,
        format: TranslationFormat,
    ) -> Result<Option<(Vec<Edit>, Source)>, String> {
        let is_mentioned = |prefix: &str| source.text().contains(first_word(prefix));
        if !is_mentioned(&self.old) && !is_mentioned(&self.new) {
            return Ok(None);
        }
        let rows = translations::rows(source, format)
            .ok_or("may have texts of this file, but does not parse or is YAML of over 8 MiB. Mend it, or move it out of the folder")?;
        let kind = self.file.place.kind;
        let is_ours = |row: &&TranslationRow| match row.key_after(&self.old) {
            Some(_) => row.is_read_by(kind, &self.old) || !self.is_shared(row),
            None => row.is_read_by(kind, &self.old),
        };
        let ours: Vec<&TranslationRow> = rows.iter().filter(is_ours).collect();
        let mut present: FxHashMap<&str, &TranslationRow> = FxHashMap::default();
        present.extend(rows.iter().map(|row| (row.key.as_str(), row)));

        let (mut edits, mut wanted_keys) = (Vec::new(), Vec::new());
        let mut equal_keys = FxHashSet::default();
        for row in ours {
            let text = source.slice(row.span);
            let Some((rest, at)) = row.key_after(&self.old).zip(text.find(&self.old)) else {
                return Err(format!(
                    "has the texts of this file under {}, where they cannot be told from others. Rename the file and its texts by hand",
                    code(&row.key)
                ));
            };
            let key = format!("{}{rest}", self.new);
            let renamed = text.replacen(&self.old, &self.new, 1);
            match present.get(key.as_str()) {
                Some(other) if source.slice(other.span) == renamed => {
                    equal_keys.insert(other.key.as_str());
                    if !self.is_shared(row) {
                        edits.push(Edit::delete(with_line_above(source, row.span)));
                    }
                }
                Some(other) if self.direction == Direction::Forward => {
                    return Err(taken(source, other));
                }
                // The text that the file had before the rename is still there, and counts again.
                Some(_) => {}
                None if self.is_shared(row) => {
                    let end = source.line_at(row.span.end()).end();
                    edits.push(Edit::insert(end, format!("{}{renamed}", source.newline())));
                }
                None => {
                    let start = row.span.start() + at;
                    edits.push(Edit::replace(Span::new(start, start + self.old.len()), &self.new));
                }
            }
            wanted_keys.push(key);
        }
        let would_start_to_count = |row: &&TranslationRow| {
            row.is_read_by(kind, &self.new) && !equal_keys.contains(row.key.as_str())
        };
        if self.direction == Direction::Forward
            && let Some(row) = rows.iter().find(would_start_to_count)
        {
            return Err(taken(source, row));
        }
        if edits.is_empty() {
            return Ok(None);
        }
        let after = source.edited(&edits).ok_or("has texts of this file, but is not UTF-8, so em-items does not edit it. Save it as UTF-8")?;
        let rows_after = translations::rows(&after, format).unwrap_or_default();
        let keys_after: FxHashSet<&String> = rows_after.iter().map(|row| &row.key).collect();
        if !wanted_keys.iter().all(|key| keys_after.contains(key)) {
            return Err("would not hold this file's texts under that name. Choose another".into());
        }
        Ok(Some((edits, after)))
    }

    /// Whether another file needs the row to stay.
    fn is_shared(&self, row: &TranslationRow) -> bool {
        self.namesakes.iter().any(|file| row.belongs_to(file))
    }
}

/// Reads a language file whole. An error continues the file's name.
pub(super) fn read(project: &Project<'_>, path: &Path) -> Result<Source, String> {
    match project
        .files
        .read_regular(path, MOST_BYTES + 1)
        .map(|bytes| (bytes.len(), Source::new(bytes)))
    {
        Ok((size, source)) if size <= MOST_BYTES && !translations::is_too_large(&source) => {
            Ok(source)
        }
        Ok(_) => {
            Err("may have texts of this file, but is over the limit of 64 MiB or a million cells"
                .to_owned())
        }
        Err(error) => Err(format!("may have texts of this file, but cannot be read: {error}")),
    }
}

/// A name up to its first dot, where the keys of two files may start to differ.
fn first_word(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}

fn taken(source: &Source, row: &TranslationRow) -> String {
    format!(
        "already has {} on line {}, which would become this file's text. Choose another name, or remove it if no file uses it",
        code(&row.key),
        source.line_number(row.span.start())
    )
}

/// The span with the line end before it, so that deleting it leaves no empty line.
fn with_line_above(source: &Source, span: Span) -> Span {
    let above = &source.text()[..span.start()];
    Span::new(above.strip_suffix(source.newline()).unwrap_or(above).len(), span.end())
}
