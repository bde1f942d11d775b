//! Findings with their excerpts, and the controls to filter them.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::sentence;
use crate::files::{display_path, folder_of};
use crate::lint::wording::listed;
use crate::lint::{Finding, Severity, count_of};
use crate::report::printable;
use crate::report::snippet::{self, Excerpt};
use crate::yaml::Span;

/// A browser slows down past this many, and nobody reads them.
const MOST_FINDINGS: usize = 2_000;
const MOST_OTHER_FILES: usize = 20;

fn folder(finding: &Finding) -> String {
    printable(&display_path(folder_of(&finding.file.place.path))).into_owned()
}

/// The worst first. Notes start out hidden unless `shows_notes`, where scripts are on.
pub fn list<'a>(findings: impl IntoIterator<Item = &'a Finding>, shows_notes: bool) -> Markup {
    let mut findings = Vec::from_iter(findings);
    findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
    let left_out = Finding::total(findings.iter().skip(MOST_FINDINGS).copied());
    findings.truncate(MOST_FINDINGS);
    html! {
        div {
            (filter(&findings, shows_notes))
            @for finding in &findings { (article(finding)) }
            @if left_out > 0 {
                p { (sentence(&format!("And {left_out} more, which `--format json` lists."))) }
            }
        }
    }
}

fn filter(findings: &[&Finding], shows_notes: bool) -> Markup {
    let mut rules: BTreeMap<String, usize> = BTreeMap::new();
    let mut folders: BTreeMap<String, usize> = BTreeMap::new();
    for finding in findings {
        *rules.entry(finding.rule.name.to_owned()).or_default() += finding.count();
        *folders.entry(folder(finding)).or_default() += finding.count();
    }
    html! {
        form.filter.controls hidden aria-label="Filter the findings" {
            @for level in Severity::ALL {
                @let count = Finding::total(findings.iter().copied().filter(|finding| finding.severity == level));
                label {
                    input type="checkbox" name="level" value=(level.name())
                        checked[shows_notes || level > Severity::Note];
                    (count_of(count, level.name()))
                }
            }
            @for (title, name, counts) in [("Rule", "rule", &rules), ("Folder", "folder", &folders)] {
                label {
                    (title)
                    select name=(name) {
                        option value="" { "All" }
                        @for (value, count) in counts { option value=(value) { (value) " (" (count) ")" } }
                    }
                }
            }
            output.soft {}
        }
    }
}

fn article(finding: &Finding) -> Markup {
    let (draft, level) = (&finding.draft, finding.severity.name());
    let others = finding.also_in.iter().map(|file| file.place.file_name().to_owned());
    html! {
        article.finding data-level=(level) data-rule=(finding.rule.name) data-folder=(folder(finding))
            data-count=(finding.count()) {
            span.level { (level) } " " code { (finding.rule.name) }
            h3 { (sentence(&finding.message())) }
            @if draft.span == Span::START {
                p.soft { (printable(&finding.file.place.display_path())) }
            }
            @for excerpt in snippet::excerpts_of(finding) { (figure(&excerpt)) }
            @if !draft.advice().is_empty() { p { (sentence(&draft.advice())) } }
            @if !finding.also_in.is_empty() {
                p.soft { "Also in " (printable(&listed(MOST_OTHER_FILES, others))) "." }
            }
        }
    }
}

fn figure(excerpt: &Excerpt) -> Markup {
    html! {
        figure {
            figcaption { (excerpt.location()) }
            pre.excerpt {
                @for line in excerpt.lines() {
                    span data-line=(line.number) {
                        @for (text, is_marked) in line.parts {
                            @if is_marked { mark { (text) } } @else { (text) }
                        }
                    }
                    @for label in line.labels { span.label { "↑ " (label) } }
                }
            }
        }
    }
}
