//! The files in `translations/`: which ones the plugin reads, and the form of their keys.
//!
//! A text is stored under the bare name of its file, a dot and its key, as in `blade.name` or
//! `blade.lore[0]`. The kind of file is no part of the key, so namesakes share their texts.

use std::path::Path;

use super::{File, Kind, Server};
use crate::files::Files;
use crate::sort;
use crate::yaml::{self, Source, Span};

pub const FOLDER: &str = "translations";
/// The largest translation file that em-items reads.
pub const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TranslationFormat {
    /// From 9.6.1: a header, then a row for each text.
    Csv,
    /// Up to 9.6.0: a section for each file.
    Yaml,
}

impl TranslationFormat {
    /// The format of the language file with this name. `None` for any other file.
    pub fn of(file_name: &str) -> Option<TranslationFormat> {
        match file_name.rsplit_once('.')? {
            // The plugin's own record of the texts that it ships.
            (language, "csv") if language.ends_with("_data") => None,
            (_, "csv") => Some(TranslationFormat::Csv),
            (_, "yml") => Some(TranslationFormat::Yaml),
            _ => None,
        }
    }
}

/// The name and format of each language file of an EliteMobs folder, in order.
pub fn language_files(files: &dyn Files, plugin_folder: &Path) -> Vec<(String, TranslationFormat)> {
    let folder = plugin_folder.join(FOLDER);
    let mut names = files.names_in(&folder);
    names.retain(|name| files.is_file(&folder.join(name)));
    names.sort();
    names
        .into_iter()
        .filter_map(|name| TranslationFormat::of(&name).map(|format| (name, format)))
        .collect()
}

/// The language that a value of `language` selects, as its file's bare name. `None` for English.
pub fn language(setting: &str) -> Option<String> {
    let name = setting.replace(".yml", "").replace(".csv", "");
    let is_english = ["english", "en"].iter().any(|english| name.eq_ignore_ascii_case(english));
    (!is_english).then_some(name)
}

/// The server's language, as its file's bare name. `None` for English.
pub fn language_of(server: &Server) -> Option<String> {
    let settings = server.files.iter().find(|file| file.place.kind == Kind::MainSettings)?;
    language(&yaml::parse(&settings.source).ok()?.root.get("language")?.node.to_text())
}

/// What the keys of a file's texts start with.
pub fn key_prefix(file_name: &str) -> String {
    file_name.replace(".yml", "")
}

/// A row of a CSV file, or a top-level entry of a YAML file.
#[derive(Debug)]
pub struct TranslationRow {
    pub key: String,
    /// From the key to the end of the last text.
    pub span: Span,
}

impl TranslationRow {
    /// What follows a file's prefix in the key, with the dot. Empty for a file's whole section.
    pub fn key_after(&self, prefix: &str) -> Option<&str> {
        self.key.strip_prefix(prefix).filter(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    /// Whether a file of this kind and prefix reads a text from this row.
    pub fn is_read_by(&self, kind: Kind, prefix: &str) -> bool {
        let Some(rest) = self.key_after(prefix) else {
            // In YAML, the texts of `blade.v2.yml` lie in the section `blade`.
            return prefix.strip_prefix(&self.key).is_some_and(|rest| rest.starts_with('.'));
        };
        let top_key = rest.split(['.', '[']).nth(1);
        let has_key_table = kind == Kind::Item || kind.is_content();
        !has_key_table || top_key.is_none_or(|key| kind.key(key).is_some())
    }

    /// Whether this file reads a text from this row.
    pub fn belongs_to(&self, file: &File) -> bool {
        self.is_read_by(file.place.kind, &key_prefix(file.place.file_name()))
    }
}

/// The rows of a language file, in order. `None` if it does not parse.
pub fn rows(source: &Source, format: TranslationFormat) -> Option<Vec<TranslationRow>> {
    match format {
        TranslationFormat::Csv => csv_rows(source),
        TranslationFormat::Yaml => {
            let entries = yaml::parse_verbatim_keys(source).ok()?.root.entries.into_iter();
            let mut rows: Vec<TranslationRow> = entries
                .map(|entry| TranslationRow { span: trimmed(source, entry.span()), key: entry.key })
                .collect();
            sort::by_key(&mut rows, |row| row.span);
            Some(rows)
        }
    }
}

fn trimmed(source: &Source, span: Span) -> Span {
    Span::new(span.start(), span.start() + source.slice(span).trim_end_matches(['\r', '\n']).len())
}

fn csv_rows(source: &Source) -> Option<Vec<TranslationRow>> {
    let text = source.text();
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).comment(Some(b'#'));
    let mut reader = builder.from_reader(text.as_bytes());
    let (mut record, mut rows, mut start) = (csv::StringRecord::new(), Vec::new(), 0);
    while reader.read_record(&mut record).ok()? {
        let end = usize::try_from(reader.position().byte()).ok()?;
        // The reader counts the empty lines and comments above a row as a part of it.
        let mut row = text.get(start..end)?.trim_start_matches(['\r', '\n']);
        while row.starts_with('#') {
            row =
                row.split_once('\n').map_or("", |(_, rest)| rest.trim_start_matches(['\r', '\n']));
        }
        // The plugin takes a quote for a quote even after a blank.
        let key = record.get(0)?.trim().trim_matches('"').trim().to_owned();
        rows.push(TranslationRow { key, span: trimmed(source, Span::new(end - row.len(), end)) });
        start = end;
    }
    // The first row is the header.
    Some(rows.into_iter().skip(1).collect())
}
