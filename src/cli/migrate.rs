//! `em-items migrate`.

use std::path::PathBuf;

use super::output::HumanOrJson;
use super::session::{Session, check_is_settled};
use super::{Exit, Outcome};
use crate::project::arguments::{Opened, Purpose};
use crate::project::migrate::Migration;
use crate::report;
use crate::server::locate::Omission;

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
    format: HumanOrJson,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let mut opened = session.open(&args.paths, Purpose::Changing)?;
    if args.write {
        check_is_settled(&opened)?;
    }
    session.name_lost_pack_parts(&mut opened);
    let Opened { projects, problems: mut failures, mut coverage, .. } = opened;
    coverage.passed_over.retain(|own| own.why != Omission::Foreign);
    session.name_passed_over(&coverage.passed_over);
    let mut migration = Migration::default();
    for project in &projects {
        migration.add(project);
    }
    let planned = migration.changes.len();
    let is_human = args.format == HumanOrJson::Human;
    if args.write {
        failures.extend(session.write_each(&mut migration.changes)?);
        if is_human && !migration.changes.is_empty() {
            session
                .console
                .print(&(session.list_written(&migration.changes, session.console.out) + "\n"))?;
        }
    } else if is_human && planned > 0 {
        session.print_patch(&migration.changes)?;
        session.console.print("\n")?;
    }
    migration.renumber(args.write);
    let page = report::migration::page(
        &migration,
        args.write.then_some(planned - migration.changes.len()),
    );
    session.show(&page, args.format.into())?;
    Ok(Exit::Fine.or_failed_if(!failures.is_empty()))
}
