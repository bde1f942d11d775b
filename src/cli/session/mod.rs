//! The options that every command shares, and the folders and configuration that they lead to.

mod interruption;
mod output;
mod writing;

use std::path::PathBuf;

use clap::ValueHint;

use super::console::Console;
use super::{Outcome, Stop, ci};
use crate::files::{Changes, Files, shown};
use crate::game::{Minecraft, PluginVersion};
use crate::host::Disk;
use crate::lint::Severity;
use crate::project::{Choices, OpenError, Project};
use crate::report::{self, Format, Page};
use crate::server::locate::{Request, Scope};
pub use interruption::Interruption;

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct GlobalArgs {
    /// The EliteMobs folder to take settings from, or its SpecialItemSystems.yml
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    server: Option<PathBuf>,
    /// The plugin's version, such as 10.7.2 or 10.9, or `next` [default: detected]
    #[arg(long, global = true, value_name = "VERSION")]
    elitemobs: Option<PluginVersion>,
    /// The game's version, such as 1.21.4 [default: the newest known]
    #[arg(long, global = true, value_name = "VERSION")]
    minecraft: Option<Minecraft>,
    /// The configuration file [default: the nearest .em-items.yml]
    #[arg(long, global = true, value_name = "FILE", conflicts_with = "no_config")]
    config: Option<PathBuf>,
    /// Use no configuration file
    #[arg(long, global = true)]
    no_config: bool,
    /// Write files without the journal that `undo` needs
    #[arg(long, global = true)]
    no_undo: bool,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", alias = "colour")]
    color: clap::ColorChoice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,
}

#[derive(clap::Args)]
pub struct FormatArg {
    /// How to show the result
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

pub struct Session {
    pub choices: Choices,
    pub console: Console,
    disk: Disk,
    keeps_journal: bool,
    /// The arguments of this run, for the journal.
    command_line: String,
}

impl Session {
    pub fn new(args: GlobalArgs) -> Session {
        let GlobalArgs { server, elitemobs, minecraft, config, no_config, no_undo, color, ascii } =
            args;
        let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        Session {
            choices: Choices { server, elitemobs, minecraft, config, no_config },
            console: Console::new(color, ascii),
            disk: Disk::new(),
            keeps_journal: !no_undo,
            command_line: Vec::from_iter(arguments).join(" "),
        }
    }

    pub fn files(&self) -> &dyn Files {
        &self.disk
    }

    pub fn show(&self, page: &Page, format: Format) -> Outcome<()> {
        self.console.print(&page.render(format, self.console.out))
    }

    /// Shows the mistakes of a configuration, if they are the cause.
    pub fn cannot_open(&self, error: OpenError) -> Stop {
        match error {
            OpenError::Config(error) => {
                self.console.tell(&report::findings::config_error(&error, self.console.err));
                format!("the configuration in {} cannot be used", shown(&error.path)).into()
            }
            OpenError::Other(message) => message.into(),
        }
    }

    pub fn project(&self, request: Option<Request>, scope: Scope) -> Outcome<Project<'_>> {
        let opened = Project::open(self.files(), request, scope, &self.choices);
        opened.map_err(|error| self.cannot_open(error))
    }

    /// The projects for path arguments, and what it has said about arguments that lead nowhere.
    pub fn projects(&self, paths: &[PathBuf]) -> Outcome<(Vec<Project<'_>>, Vec<String>)> {
        const NOTHING: &str =
            "there is nothing to check: no .yml file of EliteMobs is in the given paths";
        let opened = Project::open_all(self.files(), paths, &self.choices);
        let (projects, mut problems) = opened.map_err(|error| self.cannot_open(error))?;
        let last = projects.is_empty().then(|| problems.pop().unwrap_or(NOTHING.to_owned()));
        problems.iter().for_each(|problem| self.console.complain(Severity::Error, problem));
        last.map_or(Ok((projects, problems)), |problem| Err(problem.into()))
    }

    /// Refuses to write where the arguments do not settle which server or copy is meant.
    pub fn check_one_target(&self, projects: &[Project<'_>], paths: &[PathBuf]) -> Outcome<()> {
        if projects.len() <= paths.len().max(1) {
            return Ok(());
        }
        let requests = projects.iter().filter_map(|project| project.request.as_ref());
        let names = Vec::from_iter(requests.map(|request| shown(&request.folder.path))).join(", ");
        Err(format!("nothing was written, because there are several EliteMobs folders: {names}. Name the one that you mean").into())
    }

    /// Prints the changes as a unified diff.
    pub fn print_patch(&self, changes: &Changes) -> Outcome<()> {
        self.console.print_commands(&ci::fenced(&report::diff::unified(changes, self.console.out)))
    }
}
