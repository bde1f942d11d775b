//! A comparison for a pull request's comment or a job summary.

use super::wording::{row, why_not_compared};
use super::{Review, has_news, sections};
use crate::files::display_path;
use crate::lint::Finding;
use crate::project::compare::{Comparison, Effect, Topic};
use crate::report::table::inert;

/// GitHub takes 65,536 characters. We count bytes, and leave room for a bot's own lines.
const MOST_BYTES: usize = 64_000;
const MOST_ROWS: usize = 500;
/// A longer table is folded.
const ROWS_IN_THE_OPEN: usize = 12;
const FOOTNOTES_SHOWN: usize = 12;
const CUT: &str = "More does not fit here; `em-items diff --all` shows everything.\n\n";

struct Table {
    /// Of the server, before its first table.
    heading: String,
    title: &'static str,
    columns: [&'static str; 4],
    rows: Vec<String>,
    /// With those that have no row.
    count: usize,
}

fn line(cells: [&str; 4]) -> String {
    format!("| {} |\n", cells.map(inert).join(" | "))
}

fn effect_line(effect: &Effect) -> String {
    let row = row(effect);
    line([&row.heading, &row.what, &row.before, &row.after])
}

fn finding_line(finding: &Finding) -> String {
    let place = format!("{}:{}", finding.file.place.inner, finding.start().line);
    let what = format!("{}. {}", finding.message(), finding.draft.effect);
    line([finding.severity.name(), &place, finding.rule.name, &what])
}

fn tables(comparison: &Comparison) -> Vec<Table> {
    let table =
        |title, columns, count, rows| Table { heading: String::new(), title, columns, rows, count };
    let mut tables = Vec::new();
    for section in sections(comparison) {
        let first = if section.effects[0].topic() == Topic::Odds { "For" } else { "File" };
        let rows =
            section.effects.iter().take(MOST_ROWS).map(|effect| effect_line(effect)).collect();
        tables.push(table(
            section.title,
            [first, "What", "Before", "After"],
            section.effects.len(),
            rows,
        ));
    }
    let gaps = &comparison.not_compared;
    let rows = gaps.iter().take(MOST_ROWS);
    let rows = rows.map(|gap| line([&gap.site.inner, &why_not_compared(&gap.reason), "", ""]));
    tables.push(table("Not compared", ["File", "Why", "", ""], gaps.len(), rows.collect()));
    for (title, findings) in [
        ("New findings", &comparison.new_findings),
        ("Mended findings", &comparison.mended_findings),
    ] {
        let rows = findings.iter().take(MOST_ROWS).map(finding_line).collect();
        tables.push(table(title, ["Level", "Place", "Rule", "Finding"], findings.len(), rows));
    }
    tables.retain(|table| table.count > 0);
    tables
}

impl Table {
    fn render(&self, most_rows: usize) -> String {
        let Table { heading, title, count, .. } = self;
        let rows = &self.rows[..self.rows.len().min(most_rows)];
        let mut body =
            format!("{}| --- | --- | --- | --- |\n{}\n", line(self.columns), rows.concat());
        if rows.len() < *count {
            body +=
                &format!("And {} more; `em-items diff --all` shows them.\n\n", count - rows.len());
        }
        match rows.len() > ROWS_IN_THE_OPEN {
            true => format!(
                "{heading}<details><summary><b>{title}</b> ({count})</summary>\n\n{body}</details>\n\n"
            ),
            false => format!("{heading}**{title}**\n\n{body}"),
        }
    }
}

pub(super) fn render(review: &Review<'_>) -> String {
    let mut all = Vec::new();
    for comparison in review.comparisons.iter().filter(|comparison| has_news(comparison)) {
        let mut tables = tables(comparison);
        if let Some(first) = tables.first_mut().filter(|_| review.comparisons.len() > 1) {
            first.heading = format!("### {}\n\n", inert(&display_path(&comparison.folder)));
        }
        all.append(&mut tables);
    }
    let mut text = format!("## What changes in the game\n\n{}\n\n", review.headline());
    let footnotes: Vec<String> =
        review.footnotes().iter().take(FOOTNOTES_SHOWN).map(|line| inert(line)).collect();
    let ending = footnotes.join(" ") + "\n";
    let room = MOST_BYTES.saturating_sub(text.len() + CUT.len() + ending.len());
    // Every table gives up rows alike, so that a long one hides no other.
    let size =
        |most_rows: usize| all.iter().map(|table| table.render(most_rows).len()).sum::<usize>();
    let choices =
        std::iter::successors(Some(MOST_ROWS), |rows| (*rows > 1).then_some(rows * 3 / 4));
    let most_rows = choices.into_iter().find(|rows| size(*rows) <= room).unwrap_or(1);
    let start = text.len();
    for table in all.iter().map(|table| table.render(most_rows)) {
        if text.len() - start + table.len() > room {
            text += CUT;
            break;
        }
        text += &table;
    }
    text + &ending
}
