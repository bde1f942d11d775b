//! `em-items migrate`.

use std::path::PathBuf;

use super::output::HumanOrJson;
use super::session::Session;
use super::{Exit, Outcome};
use crate::project::arguments::{Opened, Purpose};
use crate::project::migrate::MigrateRequest;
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
        opened.check_is_settled()?;
    }
    session.name_lost_pack_parts(&mut opened);
    let Opened { projects, problems: mut failures, mut coverage, .. } = opened;
    coverage.passed_over.retain(|skipped| skipped.why != Omission::Foreign);
    session.name_passed_over(&coverage.passed_over);
    let mut migration = MigrateRequest { projects: &projects }.plan();
    if args.write {
        let mut written = migration.changes.clone();
        failures.extend(session.write_each(&mut written)?.0);
        migration.set_written(written);
    }
    if args.format == HumanOrJson::Human && !migration.changes.is_empty() {
        if args.write {
            session
                .console
                .print(&session.list_written(&migration.changes, session.console.out))?;
        } else {
            session.print_patch(&migration.changes)?;
        }
        session.console.print("\n")?;
    }
    session.show(&report::migration::page(&migration), args.format.into())?;
    Ok(Exit::Fine.or_failed_if(!failures.is_empty()))
}
