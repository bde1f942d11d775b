//! The options that every command shares, and the folders and configuration that they lead to.

use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::console::Console;
use super::{Outcome, Stop};
use crate::files::{Change, Changes, Files, shown};
use crate::game::{Minecraft, PluginVersion};
use crate::host::{Disk, write};
use crate::lint::Severity;
use crate::project::{Choices, OpenError, Project};
use crate::report::{self, Format, Page};
use crate::server::locate::{Request, Scope};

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
}

impl Session {
    pub fn new(args: GlobalArgs) -> Session {
        let GlobalArgs { server, elitemobs, minecraft, config, no_config, color, ascii } = args;
        Session {
            choices: Choices { server, elitemobs, minecraft, config, no_config },
            console: Console::new(color, ascii),
            disk: Disk::new(),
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

    /// Keeps only the changes that reached the disk. Returns what it has said about the others.
    pub fn write(&self, changes: &mut Changes) -> Vec<String> {
        let complain = |(path, error): (PathBuf, std::io::Error)| {
            let problem = format!("{} was left as it is: {error}", shown(&path));
            self.console.complain(Severity::Error, &problem);
            problem
        };
        write::apply(changes).into_iter().map(complain).collect()
    }

    /// Writes a file on which the whole run depends.
    pub fn write_one(&self, path: &Path, change: Change) -> Outcome<()> {
        match write::apply(&mut Changes::from([(path.to_owned(), change)])).pop() {
            Some((_, error)) => Err(format!("cannot write {}: {error}", shown(path)).into()),
            None => Ok(()),
        }
    }

    /// Makes a chart's file, or replaces it.
    pub fn write_chart(&self, path: &Path, svg: String) -> Outcome<()> {
        let before = self.files().read_regular(path, usize::MAX).ok();
        self.write_one(path, Change::put(before, svg))?;
        self.console.tell(&self.console.err.wrapped(&format!("Wrote {}.", shown(path)), "", ""));
        Ok(())
    }
}
