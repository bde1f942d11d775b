//! The result of `lint` as a web page.

use maud::{Markup, html};

use super::summary::{counts, folder_lines, remarks};
use crate::project::lint::LintResult;
use crate::report::html::{self, findings, sentence};

/// A file of its own.
pub fn html(run: &LintResult) -> String {
    html::report("What the server will do", &counts(run, true), content(run))
}

/// The verdict and all that follows it, for the page in a browser.
pub fn html_part(run: &LintResult) -> Markup {
    html! { p.verdict data-fails=(run.fails()) { (counts(run, true)) } (content(run)) }
}

fn content(run: &LintResult) -> Markup {
    let remarks = remarks(run);
    html! {
        @for failure in &run.failures { p.problem { (sentence(failure)) } }
        @for caution in &run.coverage.cautions { p.callout { (sentence(&caution.text)) } }
        p.soft {
            @for line in folder_lines(run).iter().chain(&remarks) { (sentence(line)) br; }
        }
        @if !run.findings.is_empty() {
            h2 { "Findings" }
            (findings::list(&run.findings, run.request.shows_notes))
        }
    }
}
