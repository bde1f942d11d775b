//! `em-items items`.

use std::path::PathBuf;

use clap::builder::PossibleValue;

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::project::Project;
use crate::project::items::{Filter, Inventory, RoleFilter};
use crate::project::lookup::Wanted;
use crate::report;
use crate::server::Server;
use crate::server::item::Status;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  em-items items plugins/EliteMobs
  em-items items harbor_blade
  em-items items --status rejected,unparseable
  em-items items --role book --enchant sharpness")]
pub struct Args {
    /// Files, folders, patterns or items' file names. A single item gets a full card
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only items with one of these statuses
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    status: Vec<Status>,
    /// Only items with one of these roles
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    role: Vec<RoleFilter>,
    /// Only items that list this enchantment; sharpness,5 asks for level 5 or more
    #[arg(long, value_name = "NAME")]
    enchant: Vec<String>,
    #[command(flatten)]
    output: FormatArg,
}

impl clap::ValueEnum for Status {
    fn value_variants<'a>() -> &'a [Status] {
        use Status::*;
        &[Loads, Disabled, Rejected, Unparseable, Ignored, Archived, StartupAborted, Unreadable]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let value = PossibleValue::new(self.name());
        Some(match self {
            Status::StartupAborted => value.aliases(["startup-aborted", "startup aborted"]),
            _ => value,
        })
    }
}

impl clap::ValueEnum for RoleFilter {
    fn value_variants<'a>() -> &'a [RoleFilter] {
        &[Self::Book, Self::Scrap, Self::Ticket, Self::Scroll, Self::None]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Book => PossibleValue::new("book"),
            Self::Scrap => PossibleValue::new("scrap").aliases(["repair_scrap", "repair-scrap"]),
            Self::Ticket => PossibleValue::new("ticket").aliases(["lucky_ticket", "lucky-ticket"]),
            Self::Scroll => {
                PossibleValue::new("scroll").aliases(["unbind", "unbind_scroll", "unbind-scroll"])
            }
            Self::None => PossibleValue::new("none"),
        })
    }
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let (wanted, format) = (Wanted::new(session.files(), &args.paths), args.output.format);
    let (projects, has_bad_path) = session.projects_for(&wanted)?;
    let servers: Vec<Server> = projects.iter().map(Project::load).collect();
    let filter = Filter { statuses: &args.status, roles: &args.role, enchantments: &args.enchant };
    let inventory = Inventory::new(&servers, &wanted, &filter)?;
    session.report_unknown(&inventory.problems, !inventory.entries.is_empty())?;
    let found = inventory.card_findings(&projects);
    session.show(&report::items::inventory(&inventory, &found, format), format)?;
    Ok(Exit::Fine.or_failed_if(has_bad_path || !inventory.problems.is_empty()))
}
