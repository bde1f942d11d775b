//! Each job of the page, as the command of that name does it.

use std::io::{Cursor, Write};
use std::path::Path;

use maud::{Markup, html};

use super::Session;
use crate::engine::Tickets;
use crate::files::{Changes, Files, display_path};
use crate::game::language::Language;
use crate::project::arguments::{Opened, Purpose};
use crate::project::calculator::odds::{OddsRequest, TicketChoice};
use crate::project::calculator::plan::{Goal, PlanRequest};
use crate::project::calculator::{Calculation, Context, LoadError, NoFigures};
use crate::project::guide::GuideRequest;
use crate::project::lint::{FixMode, LintRequest};
use crate::project::migrate::MigrateRequest;
use crate::project::typed::values;
use crate::project::{Choices, OpenError};
use crate::report::html::{patch, sentence};
use crate::report::{self, Page, economy, findings};

/// The sentences that say why a job failed.
type Outcome<T = Reply> = Result<T, Vec<String>>;

/// What the page shows, and the file that it offers.
pub struct Reply {
    /// A part of a page.
    pub html: String,
    /// The changed files as a zip, or the guide.
    pub download: Option<Vec<u8>>,
}

impl Reply {
    fn showing(markup: Markup) -> Reply {
        Reply { html: markup.into_string(), download: None }
    }

    pub(super) fn failure(sentences: Vec<String>) -> Reply {
        Reply::showing(
            html! { @for text in sentences { p.problem role="alert" { (sentence(&text)) } } },
        )
    }
}

fn warnings(sentences: &[String]) -> Markup {
    html! { @for text in sentences { p.callout { (sentence(text)) } } }
}

fn cannot_open(error: OpenError) -> Vec<String> {
    match error {
        OpenError::Config(error) => findings::config_error_lines(&error),
        OpenError::Other(message) => vec![message],
    }
}

impl Session {
    fn open_for(&self, choices: &Choices, purpose: Purpose) -> Outcome<Opened<'_>> {
        let opened = Opened::new(&self.files, &self.paths, choices, purpose);
        let mut opened = opened.map_err(cannot_open)?;
        if let Err(problem) = opened.check_has_files() {
            let mut sentences = opened.problems;
            sentences.push(problem);
            sentences.extend(findings::passed_over_lines(&opened.coverage.passed_over));
            return Err(sentences);
        }
        if purpose == Purpose::Changing {
            opened.check_is_settled().map_err(|problem| vec![problem])?;
        }
        Ok(opened)
    }

    pub(super) fn lint(&self, choices: &Choices) -> Outcome {
        let request = LintRequest::default();
        let opened = self.open_for(choices, request.purpose())?;
        let result = request.prepare(&self.files, opened).map_err(|why| vec![why])?.check();
        Ok(Reply::showing(findings::html_part(&result)))
    }

    pub(super) fn fix(&self, choices: &Choices, with_guesses: bool) -> Outcome {
        let request = LintRequest { fix: FixMode::Preview, with_guesses, ..Default::default() };
        let opened = self.open_for(choices, request.purpose())?;
        let mut prepared = request.prepare(&self.files, opened).map_err(|why| vec![why])?;
        let cautions = std::mem::take(&mut prepared.warnings);
        let result = prepared.check();
        self.with_changes(
            &result.changes,
            html! {
                p.verdict {
                    @if result.changes.is_empty() { "There is nothing to fix this way." }
                    @else { "This fixes " (findings::fixed_in_files(&result)) "." }
                }
                (warnings(&cautions))
            },
        )
    }

    pub(super) fn migrate(&self, choices: &Choices) -> Outcome {
        let opened = self.open_for(choices, Purpose::Changing)?;
        let lost = Vec::from_iter(opened.projects.iter().flat_map(|one| one.lost_pack_parts()));
        let migration = MigrateRequest { projects: &opened.projects }.plan();
        let summary = report::migration::page(&migration).to_html();
        self.with_changes(&migration.changes, html! { (warnings(&lost)) (summary) })
    }

    fn with_changes(&self, changes: &Changes, summary: Markup) -> Outcome {
        let mut reply = Reply::showing(html! { (summary) (patch::changes(changes)) });
        if !changes.is_empty() {
            reply.download = Some(self.zipped(changes).map_err(|error| vec![error.to_string()])?);
        }
        Ok(reply)
    }

    /// The changed files, by their paths inside the folder or archive that was dropped.
    fn zipped(&self, changes: &Changes) -> zip::result::ZipResult<Vec<u8>> {
        let files: &dyn Files = &self.files;
        let top = match &self.paths[..] {
            [only] if files.is_folder(only) => only,
            _ => Path::new(""),
        };
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = zip::write::SimpleFileOptions::DEFAULT
            .compression_method(zip::CompressionMethod::Stored);
        for (path, change) in changes {
            if let Some(bytes) = &change.after {
                zip.start_file(display_path(path.strip_prefix(top).unwrap_or(path)), options)?;
                zip.write_all(bytes)?;
            }
        }
        Ok(zip.finish()?.into_inner())
    }

    /// `odds` for the weight and, if there is a goal, `plan`.
    pub(super) fn calculate(
        &self,
        mut choices: Choices,
        weight: &str,
        goal: &str,
        ticket: bool,
    ) -> Outcome {
        let number = |name: &str, typed: &str| {
            values::count(typed).map_err(|why| vec![format!("{name} `{typed}`: {why}")])
        };
        let from = number("The weight", weight)?;
        // Files that hold no server, such as a pasted item, leave the defaults. The page says which.
        if let Ok(opened) = self.open_for(&choices, Purpose::Reading) {
            choices.server =
                opened.projects.iter().find_map(|one| one.listing.settings_from.clone());
        }
        let context = Context { files: &self.files, choices: &choices, overrides: &[] };
        let odds = OddsRequest {
            weights: vec![from],
            item: None,
            book: None,
            tickets: TicketChoice::Both,
        };
        let attempt = answered(&odds, &context, economy::odds::page)?;
        let mut upgrade = None;
        if !goal.trim().is_empty() {
            let tickets = if ticket { Tickets::Always } else { Tickets::Never };
            let plan = PlanRequest::new(from, Goal::Weight(number("The goal", goal)?), tickets);
            upgrade = Some(answered(&plan, &context, economy::plan::page)?);
        }
        Ok(Reply::showing(html! {
            div.card.answer { (attempt) }
            @if let Some(upgrade) = upgrade { div.card.answer { (upgrade) } }
        }))
    }

    pub(super) fn guide(&self, choices: &Choices, language: &str) -> Outcome {
        let language = Language::named(language).map_err(|why| vec![why])?;
        let opened = self.open_for(choices, Purpose::Reading)?;
        let guide = GuideRequest { projects: &opened.projects }.build().map_err(|why| vec![why])?;
        let mut reply = Reply::showing(html! {
            p.verdict { (report::guide::summary(&guide)) }
            (warnings(&report::guide::warnings(&guide)))
        });
        reply.download = Some(report::guide::html(&guide, language, None).into_bytes());
        Ok(reply)
    }
}

fn answered<R: Calculation>(
    request: &R,
    context: &Context<'_>,
    page_of: fn(&R::Figures) -> Page,
) -> Outcome<Markup> {
    let answer = request.answer(context).map_err(|error| match error {
        LoadError::Open(error) => cannot_open(error),
        LoadError::UnreadableSettings { file, findings } => {
            let causes = findings.iter().map(findings::one_line);
            causes.chain([economy::unreadable_settings(&file)]).collect()
        }
    })?;
    let mut page = match &answer.figures {
        Ok(figures) => page_of(figures),
        Err(NoFigures::Refused(reason)) => economy::refusal(reason),
        Err(NoFigures::BadRequest(cause)) => return Ok(html! { p.problem { (sentence(cause)) } }),
    };
    economy::add_basis(&mut page, &answer);
    Ok(html! { (warnings(&economy::warnings(&answer))) (page.to_html()) })
}
