//! `em-items items`.

use std::path::PathBuf;

use super::session::{FormatArg, Project, Session};
use super::{Exit, Outcome};
use crate::report;
use crate::server::Server;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items items plugins/EliteMobs
  em-items items customitems/harbor_blade.yml")]
pub struct Args {
    /// Files, folders or patterns. A single file gets a full card
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    output: FormatArg,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let (projects, has_failed) = session.projects(&args.paths)?;
    let servers: Vec<Server> = projects.iter().map(Project::load).collect();
    let page = report::items::page(&servers, args.output.format.into())
        .ok_or("there is no item file in the given paths")?;
    session.show(&page, args.output.format)?;
    Ok(Exit::Fine.or_failed_if(has_failed))
}
