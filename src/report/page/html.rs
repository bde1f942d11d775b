//! Draws a page as HTML.

use maud::{Markup, html};

use super::{Block, Page, Rows, Section};
use crate::report::html::{self, findings, game_text, sentence};
use crate::report::{numbers, printable};

/// A file of its own.
pub(super) fn render(page: &Page) -> String {
    let (title, verdict) = match &page.summary {
        Some(summary) => (summary.title, summary.verdict.as_str()),
        None => ("em-items", ""),
    };
    html::report(title, verdict, content(page))
}

/// The page without its title and verdict.
pub(super) fn content(page: &Page) -> Markup {
    html! {
        @if let Some(summary) = &page.summary { (aside(&summary.footnotes)) }
        @for content in page.shown_blocks() { (block(content)) }
    }
}

fn aside(lines: &[String]) -> Markup {
    html! { p.soft { @for line in lines { (sentence(line)) " " } } }
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Heading(text) => h2 { (sentence(text)) },
            Block::Text(text) => p { (sentence(text)) },
            Block::Aside(lines) => (aside(lines)),
            Block::Bullets(lines) => ul { @for line in lines { li { (sentence(line)) } } },
            Block::Fields(fields) => dl {
                @for (name, value) in fields {
                    @if !name.is_empty() { dt { (name) } }
                    dd { (sentence(value)) }
                }
            },
            Block::Table(table) => (table.to_html()),
            Block::Section(content) => (section(content)),
            Block::Bars(bars) => dl {
                @for bar in bars {
                    dt { (bar.label) }
                    dd { label { (numbers::percent(bar.share)) meter value=(bar.share) {} } }
                }
            },
            Block::InGame(lines) => div.tooltip {
                @for (text, colour) in lines { p { (game_text::coloured(text, *colour, true)) } }
            },
        }
    }
}

fn section(section: &Section) -> Markup {
    let rows = match &section.rows {
        Rows::Changes(_, rows) => html! {
            @for group in rows.chunk_by(|first, second| first.group == second.group) {
                div.card.change {
                    h3 { (printable(&group[0].group)) }
                    table {
                        thead { tr { th { "What" } th { "Before" } th { "After" } } }
                        tbody {
                            @for row in group {
                                tr {
                                    th scope="row" { (printable(&row.what)) }
                                    td { (printable(&row.before)) }
                                    td { (printable(&row.after)) }
                                }
                            }
                        }
                    }
                }
            }
        },
        Rows::Remarks(remarks) => html! {
            ul { @for [file, remark] in remarks { li { code { (printable(file)) } ": " (sentence(remark)) } } }
        },
        Rows::Findings(found) => findings::list(found, true),
        Rows::BriefFindings(found) => html! {
            ul {
                @for finding in found {
                    li {
                        code { (printable(&finding.file.place.inner)) } ": "
                        (sentence(&finding.message())) " (" (finding.rule.name) ")"
                    }
                }
            }
        },
    };
    let left_out = section.left_out(usize::MAX);
    html! {
        h2 { (section.title) }
        (rows)
        @if left_out > 0 {
            p { (sentence(&format!("And {left_out} more, which `--format json` lists."))) }
        }
    }
}
