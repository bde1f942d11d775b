//! `em-items migrate`.

use std::path::PathBuf;

use clap::ValueEnum;

use super::session::Session;
use super::{Exit, Outcome};
use crate::project::migrate::Migration;
use crate::report::{self, Format};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum SummaryFormat {
    #[default]
    Human,
    Json,
}

#[derive(clap::Args)]
#[command(after_help = "\
Run it with the server stopped, as you swap the jar for 10.9.

Examples:
  em-items migrate plugins/EliteMobs
  em-items migrate plugins/EliteMobs --write")]
pub struct Args {
    /// Files, folders or patterns [default: every EliteMobs folder here]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change the files, rather than show a diff
    #[arg(long)]
    write: bool,
    /// How to show the summary
    #[arg(long, value_enum, default_value_t)]
    format: SummaryFormat,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let (projects, mut failures) = session.projects(&args.paths)?;
    let mut migration = Migration::default();
    for project in &projects {
        migration.add(project);
    }
    let planned = migration.changes.len();
    let is_human = args.format == SummaryFormat::Human;
    if args.write {
        failures.extend(session.write_each(&mut migration.changes)?);
    } else if is_human && planned > 0 {
        session.print_patch(&migration.changes)?;
        session.console.print("\n")?;
    }
    migration.renumber(args.write);
    let page = report::migration::page(
        &migration,
        args.write.then_some(planned - migration.changes.len()),
    );
    session.show(&page, if is_human { Format::Human } else { Format::Json })?;
    Ok(Exit::Fine.or_failed_if(!failures.is_empty()))
}
