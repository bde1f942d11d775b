//! A command's result, built once and shown in any format.

use anstyle::{Effects, RgbColor, Style};
use serde_json::{Map, Value};

use super::setup::Versions;
use super::table::{Table, markdown_text};
use super::terminal::{BOLD, DIM};
use super::{Terminal, json, printable, setup_lines};
use crate::game::formatting::{self, Decoration, Look};
use crate::server::Server;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    #[default]
    Human,
    Json,
    Csv,
    Markdown,
}

/// One bar of a histogram.
pub(super) struct Bar {
    pub label: String,
    pub share: f64,
}

enum Block {
    Heading(String),
    Text(String),
    Aside(Vec<String>),
    Bullets(Vec<String>),
    /// A value without a name is a further one of the field above.
    Fields(Vec<(&'static str, String)>),
    Table(Table),
    Bars(Vec<Bar>),
    /// Lines with Minecraft colour codes, each with the colour that it has without any.
    InGame(Vec<(String, formatting::Rgb)>),
}

#[derive(Default)]
pub struct Page {
    blocks: Vec<Block>,
    json: Map<String, Value>,
    /// For CSV, where the first table is not the one.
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
        self.blocks.extend((!lines.is_empty()).then_some(Block::Bullets(lines)));
    }

    pub(super) fn fields(&mut self, fields: Vec<(&'static str, String)>) {
        self.blocks.push(Block::Fields(fields));
    }

    /// Fields with any number of values. One without any is left out.
    pub(super) fn lists(&mut self, lists: Vec<(&'static str, Vec<String>)>) {
        let lines = |(name, values): (&'static str, Vec<String>)| {
            std::iter::once(name).chain(std::iter::repeat("")).zip(values)
        };
        self.fields(lists.into_iter().flat_map(lines).collect());
    }

    /// Says which servers and releases the page rests on.
    pub(super) fn setups(&mut self, servers: &[Server]) {
        let mut lines = Vec::from_iter(servers.iter().map(|server| setup_lines(&server.setup)));
        lines.dedup();
        self.aside(lines.concat());
    }

    /// JSON has room for the versions of one server.
    pub(super) fn versions(&mut self, servers: &[Server]) {
        if let Some(first) = servers.first() {
            self.json(Versions::of(&first.setup));
        }
    }

    pub(super) fn table(&mut self, table: Table) {
        self.blocks.push(Block::Table(table));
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

    /// Adds one field, without the copy that `json!` would make of it.
    pub(super) fn json_field(&mut self, name: &str, value: Value) {
        self.json.insert(name.to_owned(), value);
    }

    pub fn render(&self, format: Format, terminal: Terminal) -> String {
        let shown = self
            .blocks
            .iter()
            .filter(|block| !matches!(block, Block::Table(table) if table.is_empty()));
        match format {
            Format::Human => {
                shown.map(|block| block.to_terminal(terminal)).collect::<Vec<_>>().join("\n")
            }
            Format::Markdown => shown.map(Block::to_markdown).collect::<Vec<_>>().join("\n"),
            Format::Json => json::to_text(&self.json),
            Format::Csv => {
                let first = self.blocks.iter().find_map(|block| {
                    if let Block::Table(table) = block { Some(table) } else { None }
                });
                self.csv.as_ref().or(first).map(Table::to_csv).unwrap_or_default()
            }
        }
    }
}

fn bars(bars: &[Bar], width: usize, block: &str) -> String {
    let label_width = bars.iter().map(|bar| bar.label.len()).max().unwrap_or(0);
    let longest = bars.iter().map(|bar| bar.share).fold(f64::MIN_POSITIVE, f64::max);
    let room = width.saturating_sub(label_width + 13).min(50) as f64;
    let line = |bar: &Bar| {
        let filled = block.repeat((bar.share / longest * room).round() as usize);
        format!("  {:>label_width$} {:>6.1}% {filled}", bar.label, bar.share * 100.0)
            .trim_end()
            .to_owned()
            + "\n"
    };
    bars.iter().map(line).collect()
}

fn ansi_style(look: Look, default: formatting::Rgb) -> Style {
    let [red, green, blue] = look.colour.unwrap_or(default);
    let effects = [
        (Decoration::Bold, Effects::BOLD),
        (Decoration::Italic, Effects::ITALIC),
        (Decoration::Underlined, Effects::UNDERLINE),
        (Decoration::Strikethrough, Effects::STRIKETHROUGH),
    ];
    // The game's dark tooltip keeps white text readable in a light terminal.
    let tooltip = RgbColor(red, green, blue).on(RgbColor(0x10, 0x00, 0x10));
    effects
        .into_iter()
        .filter(|(own, _)| look.has(*own))
        .fold(tooltip, |style, (_, effect)| style | effect)
}

fn in_game(text: &str, default: formatting::Rgb, terminal: Terminal) -> String {
    let letters = formatting::paint(text);
    let lines = letters.split(|(letter, _)| *letter == '\n');
    let rows = lines.flat_map(|line| {
        line.chunks(terminal.width.saturating_sub(2).max(1)).chain(line.is_empty().then_some(line))
    });
    let run = |run: &[(char, Look)]| {
        let text: String = run.iter().map(|(letter, _)| letter).collect();
        terminal.styled(ansi_style(run[0].1, default), &printable(&text))
    };
    rows.map(|row| format!("  {}\n", row.chunk_by(|a, b| a.1 == b.1).map(run).collect::<String>()))
        .collect()
}

/// Text at the start of a line, where Markdown would take `- ` or `1. ` for a list.
fn markdown_line(text: &str) -> String {
    let mut line = markdown_text(text.trim_start());
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let opens_block = match line[digits..].split(' ').next().unwrap_or("") {
        "." | ")" => digits > 0,
        word => digits == 0 && word.starts_with(['-', '+', '=']),
    };
    if opens_block {
        line.insert(digits, '\\');
    }
    line
}

impl Block {
    fn to_terminal(&self, terminal: Terminal) -> String {
        let styled = |style, text: &str| {
            terminal.styled(style, terminal.wrapped(text, "", "").trim_end()) + "\n"
        };
        match self {
            Block::Heading(text) => styled(BOLD, text),
            Block::Aside(lines) => lines.iter().map(|line| styled(DIM, line)).collect(),
            Block::Text(text) => terminal.wrapped(text, "", ""),
            Block::Bullets(lines) => {
                lines.iter().map(|line| terminal.wrapped(line, "- ", "  ")).collect()
            }
            Block::Fields(fields) => {
                let width = fields.iter().map(|(name, _)| name.len() + 2).max().unwrap_or(0);
                let field = |(name, value): &(&str, String)| {
                    terminal.wrapped(value, &format!("{name:width$}"), &" ".repeat(width))
                };
                fields.iter().map(field).collect()
            }
            Block::Table(table) => table.to_terminal(terminal),
            Block::Bars(own) => bars(own, terminal.width, if terminal.unicode { "█" } else { "#" }),
            Block::InGame(lines) => {
                lines.iter().map(|(text, default)| in_game(text, *default, terminal)).collect()
            }
        }
    }

    fn to_markdown(&self) -> String {
        let bullet = |text: &str| format!("- {}\n", markdown_line(text));
        match self {
            Block::Heading(text) => format!("### {}\n", markdown_text(text)),
            Block::Text(text) => markdown_line(text) + "\n",
            Block::Aside(lines) => markdown_text(&lines.join(" ")) + "\n",
            Block::Bullets(lines) => lines.iter().map(|line| bullet(line)).collect(),
            Block::Fields(fields) => {
                let field = |values: &[(&str, String)]| match values {
                    [("", value)] => bullet(value),
                    [(name, value)] => bullet(&format!("{name}: {value}")),
                    _ => {
                        let nested = values.iter().map(|(_, value)| format!("  {}", bullet(value)));
                        bullet(&format!("{}:", values[0].0)) + &nested.collect::<String>()
                    }
                };
                fields.chunk_by(|_, (next, _)| next.is_empty()).map(field).collect()
            }
            Block::Table(table) => table.to_markdown(),
            Block::Bars(own) => format!("```text\n{}```\n", bars(own, 80, "#")),
            Block::InGame(lines) => lines
                .iter()
                .map(|(text, _)| format!("> {}<br>\n", markdown_line(&formatting::strip(text))))
                .collect(),
        }
    }
}
