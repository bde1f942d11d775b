//! A table, for a terminal, Markdown, HTML or CSV.

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Width, presets};
use unicode_width::UnicodeWidthStr;

use super::{Terminal, columns, numbers, printable};

/// The spaces around a cell in a terminal.
const PADDING: usize = 2;
/// No file system allows a longer name.
const LONGEST_FILE_NAME: usize = 255;

#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    /// Without control characters.
    lines: Vec<String>,
    /// What CSV gets for a number.
    number: Option<f64>,
}

impl Cell {
    pub fn lines<S: AsRef<str>>(lines: impl IntoIterator<Item = S>) -> Cell {
        Cell {
            lines: lines.into_iter().map(|line| printable(line.as_ref()).into_owned()).collect(),
            number: None,
        }
    }

    pub fn text(text: impl AsRef<str>) -> Cell {
        Cell::lines([text])
    }

    pub fn number(value: f64, shown: String) -> Cell {
        Cell { lines: vec![shown], number: Some(value) }
    }

    pub fn whole(value: impl Into<f64>) -> Cell {
        Cell::decimal(value.into(), 0)
    }

    pub fn decimal(value: f64, decimals: usize) -> Cell {
        Cell::number(value, numbers::grouped(value, decimals))
    }

    pub fn percent(fraction: f64) -> Cell {
        Cell::number(fraction, numbers::percent(fraction))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Table {
    /// The columns' names in CSV, which are promised to users; titles may be reworded.
    names: Vec<&'static str>,
    titles: Vec<String>,
    rows: Vec<Vec<Cell>>,
    /// A terminal shows it without a frame, and each row on one line.
    is_list: bool,
}

/// Whether a word has an extension.
fn is_file_name(word: &str) -> bool {
    word.split('.').skip(1).any(|rest| rest.starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// Escapes text so that Markdown shows it as it is, also inside a table.
pub(super) fn markdown_text(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        match c {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '@' => {
                escaped.extend(['\\', c])
            }
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Markdown of a bounded length that links to nothing and calls nobody, as `@name`, `#1` and addresses would.
pub(super) fn inert(text: &str) -> String {
    const LONGEST: usize = 400;
    let text = text
        .char_indices()
        .nth(LONGEST)
        .map_or(text.to_owned(), |(end, _)| format!("{}...", &text[..end]));
    // A space of no width breaks each of these.
    markdown_text(&text)
        .replace('@', "@&#8203;")
        .replace("\\#", "\\#&#8203;")
        .replace("://", ":&#8203;//")
        .replace("www.", "www&#8203;.")
}

/// Quotes what a spreadsheet would run as a formula, whether it splits a row at commas or at semicolons.
fn defused(text: &str) -> String {
    let cell =
        |part: &str| match part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            true => format!("'{part}"),
            false => part.to_owned(),
        };
    text.split(';').map(cell).collect::<Vec<_>>().join(";")
}

impl Table {
    pub fn new<S: Into<String>>(titles: impl IntoIterator<Item = S>) -> Table {
        Table {
            names: Vec::new(),
            titles: titles.into_iter().map(Into::into).collect(),
            rows: Vec::new(),
            is_list: false,
        }
    }

    /// A table for many rows. A terminal gives each one line, and cuts the last column to fit.
    pub fn list<S: Into<String>>(titles: impl IntoIterator<Item = S>) -> Table {
        Table { is_list: true, ..Table::new(titles) }
    }

    /// Each column with its name in CSV and its title.
    pub fn named<S: Into<String>>(columns: impl IntoIterator<Item = (&'static str, S)>) -> Table {
        let (names, titles): (Vec<_>, Vec<_>) = columns.into_iter().unzip();
        Table { names, ..Table::new(titles) }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.resize(self.titles.len(), Cell::default());
        self.rows.push(cells);
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn column(&self, index: usize) -> impl Iterator<Item = &Cell> {
        self.rows.iter().map(move |row| &row[index])
    }

    fn is_numeric(&self, index: usize) -> bool {
        self.column(index).any(|cell| cell.number.is_some())
    }

    /// The width of the longest word in a column that passes the test.
    fn longest_word(&self, index: usize, test: fn(&str) -> bool) -> usize {
        let lines = self.column(index).flat_map(|cell| &cell.lines).chain([&self.titles[index]]);
        let words = lines.flat_map(|line| line.split(' ')).filter(|word| test(word));
        words.map(UnicodeWidthStr::width).max().unwrap_or(0).min(LONGEST_FILE_NAME)
    }

    /// The narrowest that each column may get, and the padding that this includes. Together they fit
    /// the terminal if they can. A file name is never broken, since people copy it, and the padding
    /// gives way before an ordinary word does.
    fn least_widths(&self, terminal: Terminal) -> (Vec<usize>, usize) {
        const ORDINARY_WORD: usize = 10;
        const LONGEST_PLAIN_WORD: usize = 18;
        let columns = 0..self.titles.len();
        let mut widths = Vec::from_iter(columns.clone().map(|at| self.longest_word(at, |_| true)));
        let names = Vec::from_iter(columns.clone().map(|at| self.longest_word(at, is_file_name)));
        let room = |padding: usize| terminal.width.saturating_sub(names.len() * (padding + 1) + 1);
        let cut = |at: usize, most: usize| widths[at].min(most).max(names[at]);
        let least: usize = columns.clone().map(|at| cut(at, ORDINARY_WORD)).sum();
        let Some(padding) = [PADDING, 0].into_iter().find(|&padding| least <= room(padding)) else {
            // It is too wide anyway, so breaking the other words gains nothing.
            return (columns.map(|at| cut(at, LONGEST_PLAIN_WORD) + PADDING).collect(), PADDING);
        };
        while widths.iter().sum::<usize>() > room(padding) {
            let can_shrink = |&at: &usize| widths[at] > names[at].max(ORDINARY_WORD);
            let widest = columns.clone().filter(can_shrink).max_by_key(|&at| widths[at]);
            let Some(widest) = widest else { break };
            widths[widest] -= 1;
        }
        (widths.into_iter().map(|width| width + padding).collect(), padding)
    }

    pub fn to_terminal(&self, terminal: Terminal) -> String {
        if self.is_list {
            let texts = |row: &Vec<Cell>| row.iter().map(|cell| cell.lines.join(" ")).collect();
            let rows = Vec::from_iter(self.rows.iter().map(texts));
            return columns::one_line_each(&self.titles, &rows, terminal);
        }
        let mut table = comfy_table::Table::new();
        table.set_content_arrangement(ContentArrangement::Dynamic).set_width(terminal.width as u16);
        table.set_header(&self.titles);
        for row in &self.rows {
            table.add_row(Vec::from_iter(row.iter().map(|cell| cell.lines.join("\n"))));
        }
        let (widths, padding) = self.least_widths(terminal);
        for (index, (column, width)) in table.column_iter_mut().zip(widths).enumerate() {
            column.set_padding((padding as u16 / 2, padding as u16 / 2));
            column.set_constraint(ColumnConstraint::LowerBoundary(Width::Fixed(width as u16)));
            if self.is_numeric(index) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        // Rows of several lines need a rule between them.
        let widths = table.column_max_content_widths();
        let full_width: usize = widths.iter().map(|&width| usize::from(width) + padding + 1).sum();
        let has_prose = (0..self.titles.len()).any(|index| !self.is_numeric(index));
        let has_tall_rows = has_prose
            && (full_width >= terminal.width
                || self.rows.iter().flatten().any(|cell| cell.lines.len() > 1));
        table.load_style(match (terminal.unicode, has_tall_rows) {
            (true, true) => presets::UTF8_FULL,
            (true, false) => presets::UTF8_FULL_CONDENSED,
            (false, true) => presets::ASCII_FULL,
            (false, false) => presets::ASCII_FULL_CONDENSED,
        });
        table.trim_fmt() + "\n"
    }

    pub fn to_markdown(&self) -> String {
        let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let rule = |index| if self.is_numeric(index) { "--:" } else { "---" }.to_owned();
        let cell = |cell: &Cell| {
            cell.lines.iter().map(|line| markdown_text(line)).collect::<Vec<_>>().join("<br>")
        };
        let mut text =
            line(self.titles.clone()) + &line((0..self.titles.len()).map(rule).collect());
        for row in &self.rows {
            text += &line(row.iter().map(cell).collect());
        }
        text
    }

    pub fn to_html(&self) -> maud::Markup {
        let is_numeric = Vec::from_iter((0..self.titles.len()).map(|index| self.is_numeric(index)));
        maud::html! {
            // A table that is wider than a phone scrolls, which a keyboard must be able to do too.
            div.scroll tabindex="0" {
                table {
                    thead { tr {
                        @for (title, &is_numeric) in self.titles.iter().zip(&is_numeric) {
                            th.number[is_numeric] { (title) }
                        }
                    } }
                    tbody {
                        @for row in &self.rows {
                            tr {
                                @for (cell, &is_numeric) in row.iter().zip(&is_numeric) {
                                    td.number[is_numeric] {
                                        @for (index, line) in cell.lines.iter().enumerate() {
                                            @if index > 0 { br; }
                                            (line)
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    /// Writes numbers unrounded, and chances as fractions.
    pub fn to_csv(&self) -> String {
        let field = |cell: &Cell| match (cell.number, cell.lines.join("; ")) {
            (Some(number), _) => number.to_string(),
            (None, text) => defused(&text),
        };
        let header: Vec<String> = match self.names.is_empty() {
            true => {
                self.titles.iter().map(|title| title.to_lowercase().replace(' ', "_")).collect()
            }
            false => self.names.iter().map(|&name| name.to_owned()).collect(),
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        // Writing rows of one length to memory cannot fail.
        let _ = writer.write_record(header);
        for row in &self.rows {
            let _ = writer.write_record(row.iter().map(field));
        }
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
    }
}
