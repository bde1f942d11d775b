//! The places where the old name stands as text that is no reference to the file.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::stem_span;
use crate::files::{Form, display_path};
use crate::project::Project;
use crate::project::config::Config;
use crate::server::translations;
use crate::server::{File, Server};
use crate::yaml::Source;

/// Of a line, in characters.
const LONGEST_EXCERPT: usize = 100;

/// A line with the old name.
#[derive(serde::Serialize)]
pub struct Leftover {
    pub file: String,
    pub line: usize,
    pub text: String,
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '-'
}

/// Where the name stands as a whole word: with its extension in any case, or exactly without it.
fn occurrences(text: &str, stem: &str) -> Vec<usize> {
    let lower = text.to_ascii_lowercase();
    let is_the_name = |&at: &usize| {
        let end = at + stem.len();
        let has_extension =
            [".yml", ".yaml", ".lua"].iter().any(|yaml| lower[end..].starts_with(yaml));
        !text[..at].ends_with(is_in_word)
            && !text[end..].starts_with(is_in_word)
            && (has_extension || &text[at..end] == stem)
    };
    let wanted = stem.to_ascii_lowercase();
    memchr::memmem::find_iter(lower.as_bytes(), &wanted).filter(is_the_name).collect()
}

/// A leftover for each line that has one of these offsets.
fn on_lines(path: &Path, source: &Source, offsets: Vec<usize>) -> Vec<Leftover> {
    let mut lines: Vec<usize> = offsets.into_iter().map(|at| source.line_number(at)).collect();
    lines.dedup();
    let excerpt =
        |line| source.slice(source.line(line)).trim().chars().take(LONGEST_EXCERPT).collect();
    lines
        .into_iter()
        .map(|line| Leftover { file: display_path(path), line, text: excerpt(line) })
        .collect()
}

/// The tables of translations, what powers include under another extension than `.inc`,
/// and our own configuration and baseline.
fn unlisted_files(project: &Project<'_>, server: &Server) -> Vec<PathBuf> {
    let Some(request) = &project.request else { return Vec::new() };
    let (files, root) = (project.files, &request.folder.path);
    let walked = files.walk(&root.join(translations::FOLDER), |_| true).into_iter();
    let is_table = |path: &PathBuf| path.extension().is_some_and(|end| end == "csv");
    let regular = walked.filter(|found| found.entry.form == Form::File).map(|found| found.path);
    let mut paths: Vec<PathBuf> = regular.filter(is_table).collect();
    paths.extend(server.setup.scripts.unlisted_includes().map(|inner| root.join(inner)));
    paths.sort();
    paths.extend(Config::find(files, &request.start()));
    let baseline = project.config.baseline.as_deref();
    paths.extend(
        baseline.map(|path| path.strip_prefix(files.current_dir()).unwrap_or(path).to_owned()),
    );
    paths
}

/// Whether a file has the name anywhere in its text.
pub(super) fn mentions(file: &File, stem: &str) -> bool {
    !occurrences(file.source.text(), stem).is_empty()
}

/// The lines that have the old name, in a project where the rename is done.
pub(super) fn find(project: &Project<'_>, server: &Server, stem: &str) -> Vec<Leftover> {
    let mut found = Vec::new();
    for file in &server.files {
        let mut offsets = occurrences(file.source.text(), stem);
        if !offsets.is_empty() {
            // A reference that still works means a file of another kind with the same name.
            let leading =
                file.references.iter().filter(|named| server.index.resolve(named).is_some());
            let spans = leading.filter_map(|named| stem_span(&named.name, &file.source));
            let starts: FxHashSet<usize> = spans.map(|span| span.start()).collect();
            offsets.retain(|at| !starts.contains(at));
            found.extend(on_lines(&file.place.path, &file.source, offsets));
        }
    }
    let listed: FxHashSet<&PathBuf> = server.files.iter().map(|file| &file.place.path).collect();
    for path in unlisted_files(project, server).into_iter().filter(|path| !listed.contains(path)) {
        if let Ok(source) = super::translations::read(project, &path) {
            found.extend(on_lines(&path, &source, occurrences(source.text(), stem)));
        }
    }
    found
}
