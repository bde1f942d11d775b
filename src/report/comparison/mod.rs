//! The page that shows the result of `diff`.

mod csv;
mod wording;

use super::loot::income::income_doubts;
use super::page::{MOST_MARKDOWN_ROWS, Rows, Section, Summary};
use super::setup::minecraft_line;
use super::{Format, Page, version_line};
use crate::files::display_path;
use crate::lint::wording::at_most;
use crate::lint::{Finding, Severity, count_of};
use crate::project::compare::{Change, Comparison, DiffResult, Topic};
use crate::server::loot::income::PlayerChoice;

/// How many rows of a section a terminal shows without `--all`.
const MOST_ROWS: usize = 30;

/// A browser slows down past this many.
const MOST_HTML_ROWS: usize = 2_000;

const MOST_LOST_PARTS: usize = 5;

/// Builds the parts that the format shows.
pub fn page(result: &DiffResult, format: Format, shows_all: bool) -> Page {
    let mut page = Page::default();
    match format {
        Format::Json => page.json(result),
        Format::Csv => page.csv(csv::table(result)),
        Format::Markdown => describe(&mut page, result, MOST_MARKDOWN_ROWS),
        Format::Html => describe(&mut page, result, MOST_HTML_ROWS),
        Format::Human => {
            describe(&mut page, result, if shows_all { usize::MAX } else { MOST_ROWS })
        }
    }
    page
}

fn describe(page: &mut Page, result: &DiffResult, most_rows: usize) {
    for comparison in &result.comparisons {
        let mut sections = sections(comparison, most_rows);
        sections.retain(|section| section.count > 0);
        if result.comparisons.len() > 1 && !sections.is_empty() {
            page.heading(format!("In {}:", display_path(&comparison.folder)));
        }
        for section in sections {
            page.section(section);
        }
    }
    let title = "What changes in the game";
    page.summary(Summary { title, verdict: verdict(result), footnotes: footnotes(result) });
}

fn sections(comparison: &Comparison, most_rows: usize) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut changes = Vec::from_iter(&comparison.changes);
    changes.sort_by_key(|change| change.may_be_default);
    for changes in changes.chunk_by(|first, second| title(first) == title(second)) {
        let group_title = if changes[0].topic() == Topic::Odds { "For" } else { "File" };
        let rows = changes.iter().take(most_rows).map(|change| wording::row(change));
        let rows = Rows::Changes(group_title, rows.collect());
        sections.push(Section { title: title(changes[0]), rows, count: changes.len() });
    }

    let gaps = &comparison.not_compared;
    let remarks =
        gaps.iter().take(most_rows).map(|gap| [gap.site.inner.clone(), gap.reason.to_string()]);
    let rows = Rows::Remarks(remarks.collect());
    sections.push(Section { title: "Not compared", rows, count: gaps.len() });

    let first = |findings: &[Finding]| findings.iter().take(most_rows).cloned().collect();
    let (new, mended) = (&comparison.new_findings, &comparison.mended_findings);
    let rows = Rows::Findings(first(new));
    sections.push(Section { title: "New findings", rows, count: Finding::total(new) });
    let rows = Rows::BriefFindings(first(mended));
    sections.push(Section { title: "Mended findings", rows, count: Finding::total(mended) });
    sections
}

fn title(change: &Change) -> &'static str {
    match change.topic() {
        _ if change.may_be_default => "What may be only the server's own defaults",
        Topic::Server => "Server",
        Topic::Availability => "Items",
        Topic::Income => "Income",
        Topic::Drops => "Drops",
        Topic::Enchantments => "Enchantments and weight",
        Topic::Odds => "Odds and prices",
        Topic::Values => "Settings and other values",
        Topic::Files => "Files",
    }
}

/// Counts what was found. It says "no change" only if everything was compared.
fn verdict(result: &DiffResult) -> String {
    let left_out = result.not_compared().count();
    // Income only sums up the other changes.
    let is_counted = |change: &&Change| !change.may_be_default && change.topic() != Topic::Income;
    let mut counts = vec![match result.changes().filter(is_counted).count() {
        0 if left_out > 0 => "0 changes seen".to_owned(),
        0 if result.changes().next().is_some() => "no certain change in the game".to_owned(),
        0 => "no change in the game".to_owned(),
        changes => format!("{} in the game", count_of(changes, "change")),
    }];
    if left_out > 0 {
        counts.push(format!("{} not compared", count_of(left_out, "other file")));
    }
    for severity in Severity::ALL {
        let new = result.new_findings().filter(|finding| finding.severity == severity);
        let count = Finding::total(new);
        if count > 0 {
            counts.push(count_of(count, &format!("new {}", severity.name())));
        }
    }
    let mended = Finding::total(result.mended_findings());
    if mended > 0 {
        counts.push(count_of(mended, "mended finding"));
    }
    let files = result.comparisons.iter().map(Comparison::file_count).sum();
    format!("Compared {}: {}.", count_of(files, "file"), counts.join(", "))
}

/// Says what the result rests on.
fn footnotes(result: &DiffResult) -> Vec<String> {
    let mut lines = vec![format!("From {} to {}.", result.old, result.new)];
    for comparison in &result.comparisons {
        let setup = &comparison.server.setup;
        let versions = format!("{}, {}.", version_line(setup), minecraft_line(setup));
        lines.push(match result.comparisons.len() {
            1 => versions,
            _ => format!("{}: {versions}", display_path(&comparison.folder)),
        });
    }
    let lost = result.lost_pack_parts();
    lines.extend(at_most(MOST_LOST_PARTS, lost.map(|part| format!("As before, {part}"))));
    let with_income = result
        .comparisons
        .iter()
        .find(|comparison| comparison.changes.iter().any(|change| change.topic() == Topic::Income));
    if let Some(Comparison { server, .. }) = with_income {
        lines.push(
            "Income is the mean for one player of each source's own level, as in `em-items loot`."
                .to_owned(),
        );
        lines.extend(income_doubts(PlayerChoice::default(), server));
    }
    let accepted = result.comparisons.iter().map(|comparison| comparison.accepted).sum();
    if accepted > 0 {
        lines.push(format!("The baseline leaves out {}.", count_of(accepted, "new finding")));
    }
    lines
}
