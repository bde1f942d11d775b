//! Draws a page in a terminal.

use anstyle::{Effects, RgbColor, Style};

use super::{Bar, Block, Page, Rows, Section};
use crate::game::formatting::{self, Decoration, Look};
use crate::report::findings::one_finding;
use crate::report::terminal::{BOLD, DIM};
use crate::report::{Terminal, printable};

pub(super) fn render(page: &Page, terminal: Terminal) -> String {
    let mut parts = Vec::from_iter(page.shown_blocks().map(|content| block(content, terminal)));
    if let Some(summary) = &page.summary {
        parts.push(aside(&summary.footnotes, terminal) + &styled(BOLD, &summary.verdict, terminal));
    }
    parts.join("\n")
}

fn block(block: &Block, terminal: Terminal) -> String {
    match block {
        Block::Heading(text) => styled(BOLD, text, terminal),
        Block::Aside(lines) => aside(lines, terminal),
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
        Block::Section(content) => section(content, terminal),
        Block::Bars(bars) => {
            histogram(bars, terminal.width, if terminal.unicode { "█" } else { "#" })
        }
        Block::InGame(lines) => {
            lines.iter().map(|(text, default)| in_game(text, *default, terminal)).collect()
        }
    }
}

/// A wrapped line in one style.
fn styled(style: Style, text: &str, terminal: Terminal) -> String {
    terminal.styled(style, terminal.wrapped(text, "", "").trim_end()) + "\n"
}

fn aside(lines: &[String], terminal: Terminal) -> String {
    lines.iter().map(|line| styled(DIM, line, terminal)).collect()
}

fn section(section: &Section, terminal: Terminal) -> String {
    let mut text = styled(BOLD, section.title, terminal);
    let indented = |line: String| terminal.wrapped(&line, "  ", "    ");
    match &section.rows {
        Rows::Changes(_, rows) => {
            let arrow = if terminal.unicode { "→" } else { "->" };
            for group in rows.chunk_by(|first, second| first.group == second.group) {
                text += &format!("  {}\n", printable(&group[0].group));
                for row in group {
                    let line = format!("{}: {} {arrow} {}", row.what, row.before, row.after);
                    text += &terminal.wrapped(&line, "    ", "      ");
                }
            }
        }
        Rows::Remarks(remarks) => {
            for [file, remark] in remarks {
                text += &indented(format!("{file}: {remark}"));
            }
        }
        Rows::Findings(findings) => {
            text.push('\n');
            for finding in findings {
                text += &one_finding(finding, terminal);
            }
            // Each ends in an empty line.
            text.pop();
        }
        Rows::BriefFindings(findings) => {
            for finding in findings {
                let (file, rule) = (&finding.file.place.inner, finding.rule.name);
                text += &indented(format!("{file}: {} ({rule})", finding.message()));
            }
        }
    }
    let left_out = section.left_out(usize::MAX);
    if left_out > 0 {
        text += &format!("  And {left_out} more; --all shows them.\n");
    }
    text
}

/// Draws each bar by repeating `block`, so that the longest fits the width.
pub(super) fn histogram(bars: &[Bar], width: usize, block: &str) -> String {
    let label_width = bars.iter().map(|bar| bar.label.len()).max().unwrap_or(0);
    let longest = bars.iter().map(|bar| bar.share).fold(f64::MIN_POSITIVE, f64::max);
    let room = width.saturating_sub(label_width + 13).min(50) as f64;
    let mut text = String::new();
    for bar in bars {
        let filled = block.repeat((bar.share / longest * room).round() as usize);
        text += format!("  {:>label_width$} {:>6.1}% {filled}", bar.label, bar.share * 100.0)
            .trim_end();
        text.push('\n');
    }
    text
}

fn ansi_style(look: Look, default: formatting::Rgb) -> Style {
    let [red, green, blue] = look.colour.unwrap_or(default);
    // The game's dark tooltip keeps white text readable in a light terminal.
    let mut style = RgbColor(red, green, blue).on(RgbColor(0x10, 0x00, 0x10));
    for (decoration, effect) in [
        (Decoration::Bold, Effects::BOLD),
        (Decoration::Italic, Effects::ITALIC),
        (Decoration::Underlined, Effects::UNDERLINE),
        (Decoration::Strikethrough, Effects::STRIKETHROUGH),
    ] {
        if look.has(decoration) {
            style |= effect;
        }
    }
    style
}

/// Shows text with Minecraft's colour codes as the game would.
fn in_game(text: &str, default: formatting::Rgb, terminal: Terminal) -> String {
    let mut shown = String::new();
    for line in formatting::paint(text).split(|(letter, _)| *letter == '\n') {
        if line.is_empty() {
            shown += "  \n";
        }
        for row in line.chunks(terminal.width.saturating_sub(2).max(1)) {
            shown += "  ";
            for run in row.chunk_by(|first, second| first.1 == second.1) {
                let letters: String = run.iter().map(|(letter, _)| letter).collect();
                shown += &terminal.styled(ansi_style(run[0].1, default), &printable(&letters));
            }
            shown.push('\n');
        }
    }
    shown
}
