//! The options that every command shares, and the folders and configuration that they lead to.

mod downloads;
mod interruption;
mod opening;
mod output;
mod writing;

use std::cell::RefCell;
use std::path::PathBuf;

use clap::ValueHint;

use super::console::Console;
use super::{Outcome, Stop, ci};
use crate::files::{Changes, Files, display_path, spelling};
use crate::game::{Minecraft, PluginVersion};
use crate::host::Disk;
use crate::host::journal::Record;
use crate::project::download::Downloads;
use crate::project::{Choices, OpenError};
use crate::report::{self, Format, Page};
pub use writing::{OnFailure, take_steps};

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct GlobalArgs {
    /// The EliteMobs folder to take settings from, its .zip or .tar.gz, or its SpecialItemSystems.yml
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    server: Option<PathBuf>,
    /// The plugin's version, such as 10.7.2 or 10.9, or `next` [default: detected]
    #[arg(long, global = true, value_name = "VERSION")]
    elitemobs: Option<PluginVersion>,
    /// The game's version, such as 1.21.4 [default: detected, else those of the plugin's time]
    #[arg(long, global = true, value_name = "VERSION")]
    minecraft: Option<Minecraft>,
    /// The configuration file [default: the nearest .em-items.yml]
    #[arg(long, global = true, value_name = "FILE", conflicts_with = "no_config")]
    config: Option<PathBuf>,
    /// Use no configuration file
    #[arg(long, global = true)]
    no_config: bool,
    /// Write the result to this file, in UTF-8, in place of standard output
    #[arg(long = "output", global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output_file: Option<PathBuf>,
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
    disk: Downloads<Disk>,
    keeps_journal: bool,
    output_file: Option<PathBuf>,
    /// The arguments of this run, for the journal.
    command_line: String,
    /// The journal's record of what this run last wrote.
    last_write: RefCell<Option<Record>>,
}

impl Session {
    pub fn new(args: GlobalArgs, disk: Disk) -> Session {
        let GlobalArgs { server, elitemobs, minecraft, no_config, .. } = args;
        let meant = |path: PathBuf| spelling::meant(&disk, &path);
        let config = args.config.map(meant);
        let output_file =
            args.output_file.filter(|path| path != "-" && path != "/dev/stdout").map(meant);
        let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
        Session {
            choices: Choices { server, elitemobs, minecraft, config, no_config },
            console: Console::new(args.color, args.ascii, output_file.is_some()),
            disk: Downloads::new(if output_file.is_some() {
                disk.recording_inputs()
            } else {
                disk
            }),
            keeps_journal: !args.no_undo,
            output_file,
            command_line: Vec::from_iter(arguments).join(" "),
            last_write: RefCell::default(),
        }
    }

    pub fn files(&self) -> &dyn Files {
        &self.disk
    }

    pub fn has_output_file(&self) -> bool {
        self.output_file.is_some()
    }

    pub fn show(&self, page: &Page, format: Format) -> Outcome<()> {
        self.console.print(&page.render(format, self.console.out))
    }

    /// Shows the mistakes of a configuration, if they are the cause.
    pub fn cannot_open(&self, error: OpenError) -> Stop {
        match error {
            OpenError::Config(error) => {
                self.console.tell(&report::findings::config_error(&error, self.console.err));
                format!("the configuration in {} cannot be used", display_path(&error.path)).into()
            }
            OpenError::Other(message) => message.into(),
        }
    }

    /// Prints the changes as a unified diff.
    pub fn print_patch(&self, changes: &Changes) -> Outcome<()> {
        self.console.print_commands(&ci::fenced(&report::diff::unified(changes, self.console.out)))
    }
}
