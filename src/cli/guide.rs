//! `em-items guide`.

use std::path::PathBuf;

use super::session::Session;
use super::{Exit, Outcome};
use crate::game::language::Language;
use crate::lint::Severity;
use crate::project::guide::GuideRequest;
use crate::report;

/// Write a web page for the server's players
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items guide --output guide.html
  em-items guide --language de --title Aschenwald --output handbuch.html")]
pub struct Args {
    /// The EliteMobs folder, or a download of it [default: the one here]
    path: Option<PathBuf>,
    /// The guide's language: en or de
    #[arg(long, value_name = "CODE", value_parser = Language::named, default_value = "en")]
    language: &'static Language,
    /// The page's heading, such as your server's name
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    if !session.has_output_file() {
        return Err("name the page to write, as in `em-items guide --output guide.html`".into());
    }
    let (projects, problems) = session.projects(args.path.as_slice())?;
    if !problems.is_empty() {
        return Ok(Exit::Failed);
    }
    let guide = GuideRequest { projects: &projects }.build()?;
    session.console.print(&report::guide::html(&guide, args.language, args.title.as_deref()))?;
    for warning in report::guide::warnings(&guide) {
        session.console.complain(Severity::Warning, &warning);
    }
    session.console.say(&report::guide::summary(&guide));
    Ok(Exit::Fine)
}
