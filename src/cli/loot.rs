//! `em-items loot`.

use std::path::PathBuf;

use super::session::{FormatArg, Session};
use super::{Exit, Outcome};
use crate::lint::Severity;
use crate::project::Project;
use crate::project::lookup::Wanted;
use crate::project::loot::LootRequest;
use crate::project::typed::values;
use crate::report::{self, Format};
use crate::server::Server;
use crate::server::loot::income::PlayerChoice;

/// The player for whom income is worked out.
#[derive(clap::Args)]
pub struct PlayerArgs {
    /// The player's level [default: that of each boss, dungeon or arena]
    #[arg(long, value_name = "LEVEL", value_parser = values::count)]
    player_level: Option<u32>,
    /// The player's guild rank, up to EliteMobs 9.6.3 [default: high enough]
    #[arg(long, value_name = "RANK", value_parser = values::count)]
    guild_rank: Option<u32>,
    /// The player's prestige, up to EliteMobs 9.6.3
    #[arg(long, value_name = "N", value_parser = values::count, default_value = "0")]
    prestige: u32,
}

impl PlayerArgs {
    pub fn choice(&self) -> PlayerChoice {
        let level = self.player_level.map(|level| i32::try_from(level).unwrap_or(i32::MAX));
        PlayerChoice { level, guild_rank: self.guild_rank, prestige: self.prestige }
    }
}

/// Show what each dungeon, boss, chest, arena and quest gives
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  em-items loot plugins/EliteMobs
  em-items loot ferry_warden
  em-items loot coins --player-level 40
  em-items loot harbor_blade --format csv"
)]
pub struct Args {
    /// A dungeon, boss, chest, arena or quest, by its file or its name in the game; a folder; or an item, `coins`, `books` or `tickets`, to see what gives it
    #[arg(value_name = "NAME")]
    names: Vec<PathBuf>,
    /// Show every source of a folder or a ranking, and not only the best
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    output: FormatArg,
}

pub fn run(session: &Session, args: &Args) -> Outcome {
    let (wanted, format) = (Wanted::new(session.files(), &args.names), args.output.format);
    let (projects, has_bad_path) = session.projects_for(&wanted)?;
    let servers: Vec<Server> = projects.iter().map(Project::load).collect();
    let request = LootRequest { wanted, player: args.player.choice(), shows_all: args.all };
    let loot = request.answer(&servers)?;
    session.report_unknown(&loot.problems, !loot.is_empty())?;
    session.show(&report::loot::page(&loot, format), format)?;
    if format == Format::Csv {
        for doubt in report::loot::doubts(&loot) {
            session.console.complain(Severity::Warning, &doubt);
        }
    }
    Ok(Exit::Fine.or_failed_if(has_bad_path || !loot.problems.is_empty()))
}
