//! `em-items items`.

use std::path::PathBuf;

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::project::Project;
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
    let (projects, problems) = session.projects(&args.paths)?;
    let servers: Vec<Server> = projects.iter().map(Project::load).collect();
    let items = projects.iter().zip(&servers).flat_map(|(project, server)| {
        server
            .selected()
            .filter(|file| file.item().is_some())
            .map(move |file| (project, server, file))
    });
    let found = match items.take(2).collect::<Vec<_>>()[..] {
        [(project, server, only)] => project.linter(server).check(only),
        _ => Vec::new(),
    };
    let page = report::items::page(&servers, &found, args.output.format)
        .ok_or("there is no item file in the given paths")?;
    session.show(&page, args.output.format)?;
    Ok(Exit::Fine.or_failed_if(!problems.is_empty()))
}
