//! A comparison for the terminal.

use super::wording::{Row, row, why_not_compared};
use super::{Review, has_news, sections};
use crate::files::display_path;
use crate::lint::Finding;
use crate::project::compare::Comparison;
use crate::report::findings::one_finding;
use crate::report::terminal::{BOLD, DIM};
use crate::report::{Terminal, printable};

const ROWS_SHOWN: usize = 30;

struct Writer {
    terminal: Terminal,
    most_rows: usize,
    text: String,
}

pub(super) fn render(review: &Review<'_>, terminal: Terminal) -> String {
    let most_rows = if review.shows_all { usize::MAX } else { ROWS_SHOWN };
    let mut writer = Writer { terminal, most_rows, text: String::new() };
    for comparison in review.comparisons.iter().filter(|comparison| has_news(comparison)) {
        if review.comparisons.len() > 1 {
            writer.styled(BOLD.underline(), &format!("In {}:", display_path(&comparison.folder)));
            writer.text.push('\n');
        }
        writer.comparison(comparison);
    }
    review.footnotes().iter().for_each(|line| writer.styled(DIM, line));
    writer.styled(BOLD, &review.headline());
    writer.text
}

impl Writer {
    fn styled(&mut self, style: anstyle::Style, line: &str) {
        let wrapped = self.terminal.wrapped(line, "", "");
        self.text += &(self.terminal.styled(style, wrapped.trim_end()) + "\n");
    }

    fn comparison(&mut self, comparison: &Comparison) {
        for section in sections(comparison) {
            self.styled(BOLD, section.title);
            let rows: Vec<Row> =
                section.effects.iter().take(self.most_rows).map(|effect| row(effect)).collect();
            rows.chunk_by(|first, second| first.heading == second.heading)
                .for_each(|rows| self.rows(rows));
            self.end_section(section.effects.len());
        }
        if !comparison.not_compared.is_empty() {
            self.styled(BOLD, "Not compared");
            for gap in comparison.not_compared.iter().take(self.most_rows) {
                let line = format!("{}: {}", gap.site.inner, why_not_compared(&gap.reason));
                self.text += &self.terminal.wrapped(&line, "  ", "    ");
            }
            self.end_section(comparison.not_compared.len());
        }
        if !comparison.new_findings.is_empty() {
            self.styled(BOLD, "New findings");
            self.text.push('\n');
            let findings = comparison.new_findings.iter().take(self.most_rows);
            self.text.extend(findings.map(|finding| one_finding(finding, self.terminal)));
            self.text.pop();
            self.end_section(comparison.new_findings.len());
        }
        if !comparison.mended_findings.is_empty() {
            self.styled(BOLD, "Mended findings");
            comparison
                .mended_findings
                .iter()
                .take(self.most_rows)
                .for_each(|finding| self.mended(finding));
            self.end_section(comparison.mended_findings.len());
        }
    }

    fn rows(&mut self, rows: &[Row]) {
        let arrow = if self.terminal.unicode { "→" } else { "->" };
        self.text += &format!("  {}\n", printable(&rows[0].heading));
        for Row { what, before, after, .. } in rows {
            self.text += &self.terminal.wrapped(
                &format!("{what}: {before} {arrow} {after}"),
                "    ",
                "      ",
            );
        }
    }

    fn mended(&mut self, finding: &Finding) {
        let line =
            format!("{}: {} ({})", finding.file.place.inner, finding.message(), finding.rule.name);
        self.text += &self.terminal.wrapped(&line, "  ", "    ");
    }

    fn end_section(&mut self, rows: usize) {
        if rows > self.most_rows {
            self.text += &format!("  And {} more; --all shows them.\n", rows - self.most_rows);
        }
        self.text.push('\n');
    }
}
