//! Arguments and subcommands. This is the only layer that prints or decides the exit code.

mod calculator;
mod ci;
mod console;
mod diff;
mod explain;
mod guide;
mod integrations;
mod items;
mod launch;
mod lint;
mod lookup;
mod loot;
mod lsp;
mod migrate;
mod new;
mod odds;
mod output;
mod overview;
mod plan;
mod recovery;
mod rename;
mod session;
mod simulate;
mod systems;
mod undo;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::host::Disk;
use crate::lint::Severity;
use session::{GlobalArgs, Session};

/// Says what an EliteMobs server will do with each of its files, fixes what it can, and prices
/// item upgrades.
#[derive(Parser)]
#[command(name = "em-items", bin_name = "em-items", version, max_term_width = 80, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: GlobalArgs,
}

const AFTER_HELP: &str = "\
Examples:
  em-items lint plugins/EliteMobs
  em-items odds --weight 10 --ticket

`em-items help COMMAND` shows the options of a command, with examples.
A folder, .zip or .tar.gz in place of the command is checked, as by `lint`.

Exit codes:
  0  Fine
  1  Findings that fail the run, or a purchase that the server would refuse
  2  The run itself failed";

#[derive(Subcommand)]
enum Command {
    /// Check files before the server loads them
    #[command(alias = "check")]
    Lint(lint::Args),
    /// List the rules, or explain one
    Explain(explain::Args),
    /// Show what the server makes of each item, and where it comes from
    Items(items::Args),
    Loot(loot::Args),
    Guide(guide::Args),
    Diff(diff::Args),
    Rename(rename::Args),
    /// Write a correct item file
    New(new::Args),
    /// Convert items from the older format to EliteMobs 10.9
    Migrate(migrate::Args),
    /// Take back the last fix, migration, rename, new file or baseline
    Undo(undo::Args),
    /// Show the price and chances of one enchantment attempt
    Odds(odds::Args),
    /// Work out the exact cost and risk of a whole upgrade
    Plan(plan::Args),
    /// Roll many times, as the server does
    Simulate(simulate::Args),
    /// Show what scrapping an item gives
    Scrap(systems::ScrapArgs),
    /// Show what a repair takes
    Repair(systems::RepairArgs),
    /// Show how often bosses drop books and tickets
    Drops(systems::DropsArgs),
    /// Show how scrapping, unbinding, repairing and enchanting work here
    Services(systems::ServicesArgs),
    /// Show what the server owes players after failed enchantments
    Recovery(recovery::Args),
    Lsp(lsp::Args),
    /// Print a completion script for a shell
    Completions(integrations::CompletionsArgs),
    /// Print the manual page
    Man(integrations::ManArgs),
    /// Print a JSON Schema for an editor
    Schema(integrations::SchemaArgs),
}

/// How a run ends. The values are its exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Fine = 0,
    /// Findings that fail the run, or a purchase that the server would refuse.
    Negative = 1,
    Failed = 2,
}

impl Exit {
    fn negative_if(applies: bool) -> Exit {
        if applies { Exit::Negative } else { Exit::Fine }
    }

    fn or_failed_if(self, applies: bool) -> Exit {
        if applies { Exit::Failed } else { self }
    }
}

/// Why the run itself failed.
struct Stop(String);

impl<T: Into<String>> From<T> for Stop {
    fn from(message: T) -> Stop {
        Stop(message.into())
    }
}

type Outcome<T = Exit> = Result<T, Stop>;

/// Runs the command line of this process.
pub fn run() -> ExitCode {
    crate::host::write::survive_size_limit();
    let disk = Disk::new().with_current_dir_spelled();
    let typed = Vec::from_iter(std::env::args_os());
    let (count, arguments) = (typed.len(), launch::with_command(&disk, typed));
    let is_drop = arguments.len() > count;
    let matches = overview::with_groups(Cli::command()).try_get_matches_from(arguments);
    let exit = match matches.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches))) {
        Ok((Cli { command, global }, matches)) => {
            let (mut session, paths) = (Session::new(global, disk), named_paths(&matches));
            session.open_downloads(&paths);
            run_in(&session, &command, &paths)
        }
        Err(error) => {
            let _ = error.print();
            Exit::Fine.or_failed_if(error.use_stderr())
        }
    };
    if (is_drop || count == 1) && launch::has_own_window() {
        launch::wait_for_reader(is_drop);
    }
    ExitCode::from(exit as u8)
}

/// Every path among the arguments, apart from that of `--output`.
fn named_paths(matches: &ArgMatches) -> Vec<&Path> {
    let mut paths = matches.subcommand().map(|(_, inner)| named_paths(inner)).unwrap_or_default();
    for id in matches.ids().filter(|id| *id != "output_file") {
        if let Ok(Some(values)) = matches.try_get_many::<PathBuf>(id.as_str()) {
            paths.extend(values.map(PathBuf::as_path));
        }
    }
    paths
}

fn run_in(session: &Session, command: &Command, named_paths: &[&Path]) -> Exit {
    let fail = |Stop(message)| {
        session.console.complain(Severity::Error, &message);
        Exit::Failed
    };
    if let Err(stop) = session.check_output_file(named_paths) {
        return fail(stop);
    }
    let exit = dispatch(session, command).unwrap_or_else(fail);
    session.write_output_file(exit == Exit::Failed).map_or_else(fail, |()| exit)
}

fn dispatch(session: &Session, command: &Command) -> Outcome {
    match command {
        Command::Lint(args) => lint::run(session, args),
        Command::Explain(args) => explain::run(session, args),
        Command::Items(args) => items::run(session, args),
        Command::Loot(args) => loot::run(session, args),
        Command::Guide(args) => guide::run(session, args),
        Command::Diff(args) => diff::run(session, args),
        Command::Rename(args) => rename::run(session, args),
        Command::Lsp(args) => lsp::run(session, args),
        Command::New(args) => new::run(session, args),
        Command::Migrate(args) => migrate::run(session, args),
        Command::Undo(args) => undo::run(session, args),
        Command::Odds(args) => odds::run(session, args),
        Command::Plan(args) => plan::run(session, args),
        Command::Simulate(args) => simulate::run(session, args),
        Command::Scrap(args) => systems::scrap(session, args),
        Command::Repair(args) => systems::repair(session, args),
        Command::Drops(args) => systems::drops(session, args),
        Command::Services(args) => systems::services(session, args),
        Command::Recovery(args) => recovery::run(session, args),
        Command::Completions(args) => integrations::completions(session, args),
        Command::Man(_) => integrations::man(session),
        Command::Schema(args) => integrations::schema(session, args),
    }
}
