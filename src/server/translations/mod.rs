//! The files in `translations/`: which ones the plugin reads, and the form of their keys.
//!
//! A text is stored under the bare name of its file, a dot and its key, as in `blade.name` or
//! `blade.lore[0]`. The kind of file is no part of the key, so namesakes share their texts.

mod csv;
mod hidden;
mod names;
mod texts;

use std::path::Path;

pub use hidden::HiddenText;
pub use names::{lore_key, name_key};
pub use texts::{CsvFault, CsvRefusal, FaultyRow, Translation, Wording};

use super::reader::Reader;
use super::{Content, Fact, File, FileId, Kind, Place, Server, Setup, text};
use crate::files::Files;
use crate::game::{Behaviour, Release};
use crate::sort;
use crate::yaml::{self, Cause, Limit, Source, Span, SyntaxError};

pub const FOLDER: &str = "translations";
/// The largest translation file that em-items reads.
pub const MOST_BYTES: usize = Limit::CSV_BYTES;

/// A language is a CSV file, named with or without its ending. Before, it is a YAML file.
pub const CSV_FILES: Behaviour = Behaviour::since(9, 6, 1);
/// The name of the file is put in lower case.
const LOWER_CASE_FILES: Behaviour = CSV_FILES.until(9, 6, 3);

const ENGLISH_COLUMN: &str = "en";
/// The languages that the plugin knows, in lower case, each with its column in the header.
pub const COLUMNS: [(&str, &str); 20] = [
    ("brazilianportuguese", "pt"),
    ("chinese", "zh_cn"),
    ("chinesesimplified", "zh_cn"),
    ("chinesetraditional", "zh_tw"),
    ("czech", "cs"),
    ("dutch", "nl"),
    ("english", ENGLISH_COLUMN),
    ("french", "fr"),
    ("german", "de"),
    ("hungarian", "hu"),
    ("indonesian", "id"),
    ("italian", "it"),
    ("japanese", "ja"),
    ("korean", "ko"),
    ("polish", "pl"),
    ("romanian", "ro"),
    ("russian", "ru"),
    ("spanish", "es"),
    ("turkish", "tr"),
    ("vietnamese", "vi"),
];

/// The column of a language. Any that the plugin does not know has its own name.
fn column_of(language: &str) -> String {
    let lower = language.to_lowercase();
    COLUMNS.iter().find(|(name, _)| *name == lower).map_or(lower, |(_, code)| (*code).to_owned())
}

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

impl Place {
    /// The format of a language file. `None` for any other file.
    pub fn translation_format(&self) -> Option<TranslationFormat> {
        let name = self.inner.strip_prefix(FOLDER)?.strip_prefix('/')?;
        TranslationFormat::of(name).filter(|_| !self.is_folder && !name.contains('/'))
    }

    /// Whether it is the one kind of file that is no YAML.
    pub fn is_csv(&self) -> bool {
        self.translation_format() == Some(TranslationFormat::Csv)
    }
}

impl File {
    pub fn as_translation(&self) -> Option<&Translation> {
        if let Content::Translation(translation) = &self.content { Some(translation) } else { None }
    }
}

/// Whether it is a language file in YAML, on a server that is known to read those no longer.
pub fn is_left_over(place: &Place, setup: &Setup, release: &Release) -> bool {
    place.translation_format() == Some(TranslationFormat::Yaml)
        && !setup.is_pack_alone()
        && release.does(CSV_FILES)
}

/// Whether a language file is past a limit for CSV.
pub fn is_too_large(source: &Source) -> bool {
    source.text().len() > MOST_BYTES || csv::has_more_cells(source, Limit::CSV_CELLS)
}

/// Loads a language file. One that is [left over](is_left_over) has no mistakes, and its texts
/// are kept for the older releases of the server's range.
pub(super) fn load(place: &Place, reader: &mut Reader<'_>, setup: &Setup) -> Content {
    let source = reader.source;
    let translation = if !place.is_csv() {
        text::note_encoding(reader);
        yaml::parse(source).map(|document| {
            text::note_losses(reader, &document);
            Translation::from_yaml(document.root)
        })
    } else if is_too_large(source) {
        Err(SyntaxError::new(Cause::Limit(Limit::CsvSize), Span::START))
    } else {
        Ok(Translation::from_csv(place.file_name(), source))
    };
    let content = match translation {
        Ok(translation) => Content::Translation(Box::new(translation)),
        Err(error) => {
            reader.note(Fact::Syntax(error));
            Content::Nothing
        }
    };
    if is_left_over(place, setup, reader.release) {
        reader.facts.clear();
    }
    content
}

/// The name of the file that a release looks for, given a value of `language`. `None` for English.
pub fn file_for(setting: &str, release: &Release) -> Option<String> {
    let name = language(setting)?;
    Some(match release.does(CSV_FILES) {
        true if name != name.to_lowercase() && release.does(LOWER_CASE_FILES) => {
            format!("{}.csv", name.to_lowercase())
        }
        true => format!("{name}.csv"),
        false => setting.to_owned(),
    })
}

impl Server {
    /// The language file that a release takes its texts from.
    pub fn translation_file(&self, release: &Release) -> Option<FileId> {
        self.files_in(FOLDER).next()?;
        let name = file_for(&language_setting(self)?, release)?;
        let id = self.id_at(&format!("{FOLDER}/{name}"))?;
        (self.files[id].place.is_csv() == release.does(CSV_FILES)).then_some(id)
    }

    /// The same with its texts, unless it does not parse.
    pub fn translation(&self, release: &Release) -> Option<(FileId, &Translation)> {
        let id = self.translation_file(release)?;
        Some((id, self.files[id].as_translation()?))
    }

    /// The files below one of the plugin's folders, in the order of their paths.
    pub fn files_in(&self, folder: &str) -> impl Iterator<Item = &File> {
        let start = format!("{folder}/");
        let first = self.files.partition_point(|file| file.place.inner < start);
        let from_there = self.files[first..].iter().map(AsRef::as_ref);
        from_there.take_while(move |file: &&File| file.place.inner.starts_with(&start))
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

fn language_setting(server: &Server) -> Option<String> {
    let value = server.setup.settings.value(Kind::MainSettings.table(), "language")?;
    value.as_text().map(str::to_owned)
}

/// The server's language, as its file's bare name. `None` for English.
pub fn language_of(server: &Server) -> Option<String> {
    language(&language_setting(server)?)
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
    let table = csv::read(source);
    let keyed = |row: &csv::Row| {
        Some(TranslationRow { key: csv::trim(row.cells.first()?).to_owned(), span: row.span })
    };
    // The first row is the header.
    table.open_quote.is_none().then(|| table.rows.iter().skip(1).filter_map(keyed).collect())
}
