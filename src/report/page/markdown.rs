//! Draws a page in Markdown. A page with a summary fits a comment on GitHub.

use super::human::histogram;
use super::{Block, Page, Rows, Section};
use crate::game::formatting;
use crate::report::table::{inert, markdown_text};

/// No section shows more rows.
pub const MOST_ROWS: usize = 500;
/// A longer section is folded.
const MOST_ROWS_UNFOLDED: usize = 12;
const MOST_FOOTNOTES: usize = 12;
/// GitHub takes 65,536 characters. We count bytes, and leave room for a bot's own lines.
const MOST_BYTES: usize = 64_000;
const CUT: &str = "More does not fit here; a terminal shows everything with `--all`.\n\n";

pub(super) fn render(page: &Page) -> String {
    let Some(summary) = &page.summary else { return blocks(page, MOST_ROWS).join("\n") };
    let mut text = format!("## {}\n\n{}\n\n", summary.title, inert(&summary.verdict));
    let footnotes = summary.footnotes.iter().take(MOST_FOOTNOTES).map(|line| inert(line));
    let ending = Vec::from_iter(footnotes).join(" ") + "\n";
    let room = MOST_BYTES.saturating_sub(CUT.len() + ending.len());

    // Every section gives up rows alike, so that a long one hides no other.
    let mut most_rows = MOST_ROWS;
    let mut parts = blocks(page, most_rows);
    while most_rows > 1
        && text.len() + parts.iter().map(|part| part.len() + 1).sum::<usize>() > room
    {
        most_rows = most_rows * 3 / 4;
        parts = blocks(page, most_rows);
    }
    for part in parts {
        if text.len() + part.len() + 1 > room {
            text += CUT;
            break;
        }
        text += &(part + "\n");
    }
    text + &ending
}

fn blocks(page: &Page, most_rows: usize) -> Vec<String> {
    page.shown_blocks().map(|content| block(content, most_rows)).collect()
}

fn block(block: &Block, most_rows: usize) -> String {
    match block {
        Block::Heading(text) => format!("### {}\n", inert(text)),
        Block::Text(text) => line_start(text) + "\n",
        Block::Aside(lines) => markdown_text(&lines.join(" ")) + "\n",
        Block::Bullets(lines) => lines.iter().map(|line| bullet(line)).collect(),
        Block::Fields(fields) => {
            fields.chunk_by(|_, (next, _)| next.is_empty()).map(field).collect()
        }
        Block::Table(table) => table.to_markdown(),
        Block::Section(content) => section(content, most_rows),
        Block::Bars(bars) => format!("```text\n{}```\n", histogram(bars, 80, "#")),
        Block::InGame(lines) => lines
            .iter()
            .map(|(text, _)| format!("> {}<br>\n", line_start(&formatting::strip(text))))
            .collect(),
    }
}

/// Escapes text for the start of a line, where Markdown would take `- ` or `1. ` for a list.
fn line_start(text: &str) -> String {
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

fn bullet(text: &str) -> String {
    format!("- {}\n", line_start(text))
}

/// One field with its values, which are nested if there are several.
fn field(values: &[(&str, String)]) -> String {
    match values {
        [("", value)] => bullet(value),
        [(name, value)] => bullet(&format!("{name}: {value}")),
        _ => {
            let nested = values.iter().map(|(_, value)| format!("  {}", bullet(value)));
            bullet(&format!("{}:", values[0].0)) + &nested.collect::<String>()
        }
    }
}

fn table_line(cells: &[&str]) -> String {
    format!("| {} |\n", Vec::from_iter(cells.iter().map(|cell| inert(cell))).join(" | "))
}

fn section(section: &Section, most_rows: usize) -> String {
    let Section { title, rows, count } = section;
    let mut lines = Vec::new();
    let columns: &[&str] = match rows {
        Rows::Changes(group_title, rows) => {
            for row in rows.iter().take(most_rows) {
                lines.push(table_line(&[&row.group, &row.what, &row.before, &row.after]));
            }
            &[group_title, "What", "Before", "After"]
        }
        Rows::Remarks(remarks) => {
            for [file, remark] in remarks.iter().take(most_rows) {
                lines.push(table_line(&[file, remark]));
            }
            &["File", "Why"]
        }
        Rows::Findings(findings) | Rows::BriefFindings(findings) => {
            for finding in findings.iter().take(most_rows) {
                let place = format!("{}:{}", finding.file.place.inner, finding.start().line);
                let what = format!("{}. {}", finding.message(), finding.draft.effect);
                lines.push(table_line(&[
                    finding.severity.name(),
                    &place,
                    finding.rule.name,
                    &what,
                ]));
            }
            &["Level", "Place", "Rule", "Finding"]
        }
    };
    let mut table =
        table_line(columns) + &table_line(&vec!["---"; columns.len()]) + &lines.concat();
    let left_out = section.left_out(most_rows);
    if left_out > 0 {
        table += &format!("\nAnd {left_out} more; a terminal shows them with `--all`.\n");
    }
    if lines.len() > MOST_ROWS_UNFOLDED {
        format!("<details><summary><b>{title}</b> ({count})</summary>\n\n{table}\n</details>\n")
    } else {
        format!("**{title}**\n\n{table}")
    }
}
