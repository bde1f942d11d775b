//! `em-items loot`.

use std::path::PathBuf;

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::lint::Severity;
use crate::project::Project;
use crate::project::lookup::Wanted;
use crate::project::loot::LootReport;
use crate::report::{self, Format};
use crate::server::Server;

/// Show what each boss, chest, arena and quest gives, and how often
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items loot plugins/EliteMobs
  em-items loot ferry_warden
  em-items loot harbor_blade --format csv")]
pub struct Args {
    /// Bosses, chests, arenas or quests, by file name or path; a folder; or an item, to see what gives it
    #[arg(value_name = "NAME")]
    names: Vec<PathBuf>,
    #[command(flatten)]
    output: FormatArg,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let (wanted, format) = (Wanted::new(session.files(), &args.names), args.output.format);
    let (projects, has_bad_path) = session.projects_for(&wanted)?;
    let servers: Vec<Server> = projects.iter().map(Project::load).collect();
    let loot = LootReport::new(&servers, &wanted)?;
    session.report_unknown(&loot.problems, !loot.is_empty())?;
    session.show(&report::loot::page(&loot, format), format)?;
    if format == Format::Csv {
        for doubt in report::loot::doubts(&loot) {
            session.console.complain(Severity::Warning, &doubt);
        }
    }
    Ok(Exit::Fine.or_failed_if(has_bad_path || !loot.problems.is_empty()))
}
