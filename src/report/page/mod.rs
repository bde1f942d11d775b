//! A command's result, built once and shown in any format.
//!
//! A [`Page`] only describes the content. Each format's look is in its own renderer.

mod html;
mod human;
mod markdown;

use serde_json::{Map, Value};

use super::setup::Versions;
use super::table::Table;
use super::{Terminal, json, setup_lines};
use crate::game::formatting;
use crate::lint::Finding;
use crate::server::Server;

pub(super) use markdown::MOST_ROWS as MOST_MARKDOWN_ROWS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    #[default]
    Human,
    Json,
    Csv,
    Markdown,
    Html,
}

/// One bar of a histogram.
pub(super) struct Bar {
    pub label: String,
    pub share: f64,
}

/// A list under a title, which may show only its start.
pub(super) struct Section {
    pub title: &'static str,
    pub rows: Rows,
    /// How many there are, with those that are left out. Findings count with their repeats.
    pub count: usize,
}

pub(super) enum Rows {
    /// With the title of the column of their groups.
    Changes(&'static str, Vec<ChangeRow>),
    /// Each is a file and a remark on it.
    Remarks(Vec<[String; 2]>),
    /// With an excerpt of the file, where the format has room.
    Findings(Vec<Finding>),
    BriefFindings(Vec<Finding>),
}

impl Section {
    /// How many are not among its rows, or come after the first `most_rows`.
    fn left_out(&self, most_rows: usize) -> usize {
        self.count
            - match &self.rows {
                Rows::Changes(_, rows) => rows.len().min(most_rows),
                Rows::Remarks(remarks) => remarks.len().min(most_rows),
                Rows::Findings(findings) | Rows::BriefFindings(findings) => {
                    Finding::total(findings.iter().take(most_rows))
                }
            }
    }
}

/// A value before and after.
pub(super) struct ChangeRow {
    /// Rows of one group, such as a file, stand together.
    pub group: String,
    pub what: String,
    pub before: String,
    pub after: String,
}

/// What a page comes to. It stands where the reader looks first: last in a terminal, and else first.
pub(super) struct Summary {
    pub title: &'static str,
    pub verdict: String,
    /// What the verdict rests on.
    pub footnotes: Vec<String>,
}

enum Block {
    Heading(String),
    Text(String),
    /// Lines of small print.
    Aside(Vec<String>),
    Bullets(Vec<String>),
    /// A value without a name is a further one of the field above.
    Fields(Vec<(&'static str, String)>),
    Table(Table),
    Section(Section),
    Bars(Vec<Bar>),
    /// Lines with Minecraft colour codes, each with the colour that it has without any.
    InGame(Vec<(String, formatting::Rgb)>),
}

#[derive(Default)]
pub struct Page {
    blocks: Vec<Block>,
    summary: Option<Summary>,
    json: Map<String, Value>,
    /// The table for CSV, in place of the first one among the blocks.
    csv: Option<Table>,
}

impl Page {
    pub(super) fn heading(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Heading(text.into()));
    }

    pub fn text(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Text(text.into()));
    }

    pub(super) fn aside<S: Into<String>>(&mut self, lines: impl IntoIterator<Item = S>) {
        self.blocks.push(Block::Aside(lines.into_iter().map(Into::into).collect()));
    }

    pub(super) fn bullets(&mut self, lines: impl IntoIterator<Item = String>) {
        let lines: Vec<String> = lines.into_iter().collect();
        if !lines.is_empty() {
            self.blocks.push(Block::Bullets(lines));
        }
    }

    pub(super) fn fields(&mut self, fields: Vec<(&'static str, String)>) {
        self.blocks.push(Block::Fields(fields));
    }

    /// Fields with any number of values. One without any is left out.
    pub(super) fn lists(&mut self, lists: Vec<(&'static str, Vec<String>)>) {
        let mut fields = Vec::new();
        for (name, values) in lists {
            for (index, value) in values.into_iter().enumerate() {
                fields.push((if index == 0 { name } else { "" }, value));
            }
        }
        self.fields(fields);
    }

    /// Says which servers and releases the page rests on.
    pub(super) fn setups(&mut self, servers: &[Server]) {
        let mut lines = Vec::from_iter(servers.iter().map(|server| setup_lines(&server.setup)));
        lines.dedup();
        self.aside(lines.concat());
    }

    /// Adds the first server's versions to the JSON, which has room for only one.
    pub(super) fn versions(&mut self, servers: &[Server]) {
        if let Some(first) = servers.first() {
            self.json(Versions::of(&first.setup));
        }
    }

    pub(super) fn table(&mut self, table: Table) {
        self.blocks.push(Block::Table(table));
    }

    pub(super) fn section(&mut self, section: Section) {
        self.blocks.push(Block::Section(section));
    }

    pub(super) fn summary(&mut self, summary: Summary) {
        self.summary = Some(summary);
    }

    pub(super) fn bars(&mut self, bars: Vec<Bar>) {
        self.blocks.push(Block::Bars(bars));
    }

    pub(super) fn in_game(&mut self, lines: Vec<(String, formatting::Rgb)>) {
        self.blocks.push(Block::InGame(lines));
    }

    pub(super) fn csv(&mut self, table: Table) {
        self.csv = Some(table);
    }

    /// Adds the fields of a JSON object.
    pub fn json(&mut self, fields: impl serde::Serialize) {
        if let Ok(Value::Object(fields)) = serde_json::to_value(fields) {
            self.json.extend(fields);
        }
    }

    pub fn render(&self, format: Format, terminal: Terminal) -> String {
        match format {
            Format::Human => human::render(self, terminal),
            Format::Markdown => markdown::render(self),
            Format::Html => html::render(self),
            Format::Json => json::to_text(&self.json),
            Format::Csv => self.csv_table().map(Table::to_csv).unwrap_or_default(),
        }
    }

    /// As a part of a larger web page.
    pub fn to_html(&self) -> maud::Markup {
        html::content(self)
    }

    /// The blocks that have something to show.
    fn shown_blocks(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(|block| !matches!(block, Block::Table(table) if table.is_empty()))
    }

    fn csv_table(&self) -> Option<&Table> {
        let first = self.blocks.iter().find_map(|block| match block {
            Block::Table(table) => Some(table),
            _ => None,
        });
        self.csv.as_ref().or(first)
    }
}
