//! One language file, loaded: its texts by key, and what the plugin loses of them.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::csv::{self, Row};
use super::{ENGLISH_COLUMN, column_of};
use crate::server::values::at_path;
use crate::yaml::{Entry, Map, Node, Source, Span, Value};

/// We fill the gaps of a list up to this line, so that one huge index costs no memory.
const MOST_FILLED_LINES: usize = 1000;

/// A text, or the lines of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wording {
    Line(String),
    Lines(Vec<String>),
}

impl Wording {
    pub fn of(node: &Node) -> Option<Wording> {
        match &node.value {
            Value::Null | Value::Map(_) => None,
            Value::List(list) => {
                let kept = list.iter().filter(|line| line.survives_in_string_list());
                Some(Wording::Lines(kept.map(|line| line.to_text().into_owned()).collect()))
            }
            _ => Some(Wording::Line(node.to_text().into_owned())),
        }
    }

    pub fn lines(&self) -> &[String] {
        match self {
            Wording::Line(line) => std::slice::from_ref(line),
            Wording::Lines(lines) => lines,
        }
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Wording::Lines(_))
    }
}

/// What a language file holds under one key.
#[derive(Debug)]
pub struct TranslatedText {
    /// From the language's column, or else the English one.
    pub shown: Wording,
    /// The older YAML files have none.
    pub english: Option<Wording>,
    /// Its row; of a list, the first.
    pub span: Span,
}

/// Why the plugin takes no text from a CSV file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CsvRefusal {
    NotUtf8,
    NoRows,
    /// The header is one cell, perhaps with this other separator in it.
    OneColumn {
        header: Span,
        separator: Option<char>,
    },
}

/// A mistake in a CSV file that the plugin passes over in silence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CsvFault {
    /// The header lacks the language's column.
    NoColumn {
        wanted: String,
        has_english: bool,
    },
    /// It is open until the end of the file, or until another such quote on this line.
    OpenQuote {
        until: Option<Span>,
    },
    /// With the text that is left.
    StrayQuote(String),
    /// More cells than the header has; with the text that is left.
    ExtraCells(String),
    MissingCell,
    EmptyCell,
    /// A list lacks the row with this index.
    Gap(usize),
    /// Past Java's `int`.
    IndexTooLarge,
    /// This later row has the same key and another text.
    Displaced(Span),
}

/// A fault, with the row that has it.
#[derive(Clone, Debug)]
pub struct FaultyRow {
    pub span: Span,
    pub key: String,
    pub fault: CsvFault,
}

/// A row's cells in the two columns that count.
#[derive(Default)]
struct Cells {
    span: Span,
    translated: Option<String>,
    english: Option<String>,
}

#[derive(Default)]
struct RowsOfKey {
    single: Option<Cells>,
    /// By index. They take the place of a single row.
    list: BTreeMap<usize, Cells>,
}

enum Texts {
    Csv(FxHashMap<String, RowsOfKey>),
    /// The top level, by key.
    Yaml(FxHashMap<String, Entry>),
}

pub struct Translation {
    texts: Texts,
    pub refusal: Option<CsvRefusal>,
    /// In the order of the rows.
    pub faults: Vec<FaultyRow>,
}

impl Translation {
    pub(super) fn from_yaml(root: Map) -> Translation {
        let sections = root.entries.into_iter().map(|entry| (entry.key.clone(), entry));
        Translation { texts: Texts::Yaml(sections.collect()), refusal: None, faults: Vec::new() }
    }

    pub(super) fn from_csv(file_name: &str, source: &Source) -> Translation {
        let mut reader = CsvReader { source, keys: FxHashMap::default(), faults: Vec::new() };
        let language = file_name.strip_suffix(".csv").unwrap_or(file_name);
        let refusal = reader.read(&column_of(language)).err();
        reader.faults.sort_by_key(|row| row.span);
        Translation { texts: Texts::Csv(reader.keys), refusal, faults: reader.faults }
    }

    /// The text for a key of the file with this [prefix](super::key_prefix).
    pub fn text(&self, prefix: &str, key: &str) -> Option<TranslatedText> {
        let path = format!("{prefix}.{key}");
        match &self.texts {
            Texts::Csv(keys) => {
                let rows = keys.get(&path)?;
                let english = rows.wording(|cells| &cells.english);
                let shown = rows.wording(|cells| &cells.translated).or_else(|| english.clone())?;
                let span = rows.list.values().chain(&rows.single).next()?.span;
                Some(TranslatedText { shown, english, span })
            }
            Texts::Yaml(sections) => {
                let (section, rest) = path.split_once('.')?;
                let entry = at_path(sections.get(section)?.node.as_map()?, rest)?;
                let shown = Wording::of(&entry.node)?;
                Some(TranslatedText { shown, english: None, span: entry.key_span })
            }
        }
    }
}

impl RowsOfKey {
    /// What one column says. A gap in a list is an empty line.
    fn wording(&self, column: fn(&Cells) -> &Option<String>) -> Option<Wording> {
        let mut lines = Vec::new();
        for (&index, cells) in &self.list {
            if let Some(line) = column(cells) {
                lines.resize(lines.len().max(index.min(MOST_FILLED_LINES)), String::new());
                lines.push(line.clone());
            }
        }
        match lines.is_empty() {
            true => column(self.single.as_ref()?).clone().map(Wording::Line),
            false => Some(Wording::Lines(lines)),
        }
    }
}

/// `lore[2]` as its key and the digits of its index.
fn split_index(key: &str) -> Option<(&str, &str)> {
    let (base, digits) = key.strip_suffix(']')?.rsplit_once('[')?;
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && !base.is_empty()).then_some((base, digits))
}

/// Where the two columns that count are, and how many there are in all.
struct Columns {
    translated: Option<usize>,
    english: Option<usize>,
    count: usize,
}

struct CsvReader<'a> {
    source: &'a Source,
    keys: FxHashMap<String, RowsOfKey>,
    faults: Vec<FaultyRow>,
}

impl CsvReader<'_> {
    fn note(&mut self, span: Span, key: &str, fault: CsvFault) {
        self.faults.push(FaultyRow { span, key: key.to_owned(), fault });
    }

    fn read(&mut self, wanted: &str) -> Result<(), CsvRefusal> {
        if !self.source.is_utf8_text() {
            return Err(CsvRefusal::NotUtf8);
        }
        let table = csv::read(self.source);
        let mut rows = table.rows.into_iter();
        match rows.next() {
            Some(header) => {
                let columns = self.read_header(&header, wanted)?;
                for row in rows {
                    self.read_row(row, &columns);
                }
            }
            None if table.open_quote.is_none() => return Err(CsvRefusal::NoRows),
            None => {}
        }
        if let Some(line) = table.open_quote {
            self.note_open_quote(line, None);
        }
        self.note_empty_texts();
        Ok(())
    }

    fn note_open_quote(&mut self, line: Span, until: Option<Span>) {
        let first_cell = self.source.slice(line).split(',').next().unwrap_or("");
        self.note(line, csv::trim(&first_cell.replace('"', "")), CsvFault::OpenQuote { until });
    }

    fn read_header(&mut self, header: &Row, wanted: &str) -> Result<Columns, CsvRefusal> {
        if let [only] = &header.cells[..] {
            let separator = only.chars().find(|c| matches!(c, ';' | '\t' | '|'));
            return Err(CsvRefusal::OneColumn { header: header.span, separator });
        }
        let column = |name: &str| {
            let found =
                header.cells.iter().rposition(|cell| csv::trim(cell).to_lowercase() == name);
            found.filter(|&index| index > 0)
        };
        let (translated, english) = (column(wanted), column(ENGLISH_COLUMN));
        if translated.is_none() {
            let (wanted, has_english) = (wanted.to_owned(), english.is_some());
            self.note(header.span, "", CsvFault::NoColumn { wanted, has_english });
        }
        Ok(Columns { translated, english, count: header.cells.len() })
    }

    fn read_row(&mut self, row: Row, columns: &Columns) {
        let key = csv::trim(row.cells.first().map_or("", String::as_str));
        if key.is_empty() {
            return;
        }
        let cell = |column: Option<usize>| row.cells.get(column?).cloned();
        let cells = Cells {
            span: row.span,
            translated: cell(columns.translated),
            english: cell(columns.english),
        };
        self.check_cells(&row, key, columns);
        let earlier = match split_index(key) {
            None => self.keys.entry(key.to_owned()).or_default().single.get_or_insert_default(),
            Some((base, digits)) => {
                let Ok(index) = digits.parse::<i32>() else {
                    return self.note(row.span, key, CsvFault::IndexTooLarge);
                };
                let list = &mut self.keys.entry(base.to_owned()).or_default().list;
                list.entry(index.unsigned_abs() as usize).or_default()
            }
        };
        let displaced = match (&earlier.translated, &cells.translated) {
            (Some(old), Some(new)) if old != new => Some(earlier.span),
            _ => None,
        };
        *earlier = Cells {
            span: cells.span,
            translated: cells.translated.or(earlier.translated.take()),
            english: cells.english.or(earlier.english.take()),
        };
        if let Some(span) = displaced {
            self.note(span, key, CsvFault::Displaced(row.span));
        }
    }

    /// Notes the one mistake that best explains a row's cells.
    fn check_cells(&mut self, row: &Row, key: &str, columns: &Columns) {
        let first_line = self.source.line_at(row.span.start());
        if first_line.end() < row.span.end() && !row.cells_with_stray_quote.is_empty() {
            let last_line = self.source.line_at(row.span.end());
            return self.note_open_quote(first_line, Some(last_line));
        }
        let Some(column) = columns.translated else { return };
        let fault = match row.cells.get(column) {
            // A line of one cell is a remark, or a title.
            None if row.cells.len() == 1 && !key.contains('.') => return,
            None => CsvFault::MissingCell,
            Some(text) if row.cells.iter().skip(columns.count).any(|cell| !cell.is_empty()) => {
                CsvFault::ExtraCells(text.clone())
            }
            Some(text) if row.cells_with_stray_quote.contains(&column) => {
                CsvFault::StrayQuote(text.clone())
            }
            Some(_) => return,
        };
        self.note(row.span, key, fault);
    }

    /// A single empty line of a list is no mistake: the plugin pads a shorter translation so.
    fn note_empty_texts(&mut self) {
        for (key, rows) in &self.keys {
            let mut note =
                |span, fault| self.faults.push(FaultyRow { span, key: key.clone(), fault });
            let all =
                || rows.list.values().chain(rows.single.iter().filter(|_| rows.list.is_empty()));
            let is_empty = all().all(|cells| cells.translated.as_deref() == Some(""));
            let has_english =
                |cells: &&Cells| cells.english.as_ref().is_some_and(|text| !text.is_empty());
            if is_empty && let Some(cells) = all().find(has_english) {
                note(cells.span, CsvFault::EmptyCell);
            }
            let mut numbered = rows.list.iter().enumerate();
            if let Some((missing, (_, cells))) = numbered.find(|(nth, (index, _))| nth != *index) {
                note(cells.span, CsvFault::Gap(missing));
            }
        }
    }
}
