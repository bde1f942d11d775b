//! The options that every command shares, and the folders and configuration that they lead to.

use std::path::{Path, PathBuf};

use clap::{ValueEnum, ValueHint};

use super::Outcome;
use super::console::Console;
use super::write;
use crate::game::{Minecraft, PluginVersion};
use crate::lint::fix::Rewrites;
use crate::lint::{Config, Severity};
use crate::report::{self, Format, Page};
use crate::server::locate::{
    self, Listing, PluginFolder, Request, Scope, VersionSource, absolute, shown,
};
use crate::server::{Options, Server};

#[derive(clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct GlobalArgs {
    /// The EliteMobs folder to take settings from, or its SpecialItemSystems.yml
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub server: Option<PathBuf>,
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

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum TableFormat {
    #[default]
    Human,
    Json,
    Csv,
    Markdown,
}

impl From<TableFormat> for Format {
    fn from(format: TableFormat) -> Format {
        match format {
            TableFormat::Human => Format::Human,
            TableFormat::Json => Format::Json,
            TableFormat::Csv => Format::Csv,
            TableFormat::Markdown => Format::Markdown,
        }
    }
}

#[derive(clap::Args)]
pub struct FormatArg {
    /// How to show the result
    #[arg(long, value_enum, default_value_t)]
    pub format: TableFormat,
}

/// One folder to work on, with its configuration.
pub struct Project {
    pub request: Option<Request>,
    pub listing: Listing,
    pub config: Config,
    pub options: Options,
}

impl Project {
    pub fn load(&self) -> Server {
        Server::load(&self.listing, &self.options)
    }
}

pub struct Session {
    pub args: GlobalArgs,
    pub console: Console,
}

impl Session {
    pub fn new(args: GlobalArgs) -> Session {
        Session { console: Console::new(args.color, args.ascii), args }
    }

    pub fn show(&self, page: &Page, format: impl Into<Format>) -> Outcome<()> {
        self.console.print(&page.render(format.into(), self.console.out))
    }

    pub fn named_server(&self) -> Outcome<Option<PluginFolder>> {
        Ok(self.args.server.as_deref().map(PluginFolder::named).transpose()?)
    }

    /// The configuration for an absolute path, and the options with the flags on top.
    pub fn configure(&self, start: &Path) -> Outcome<(Config, Options)> {
        let found = || {
            Config::find(start)
                .map(|path| path.strip_prefix(absolute(Path::new(""))).unwrap_or(&path).to_owned())
        };
        let path = self.args.config.clone().or_else(found).filter(|_| !self.args.no_config);
        let config = path.as_deref().map(Config::read).transpose().map_err(|error| {
            self.console.tell(&report::findings::config_error(&error, self.console.err));
            format!("the configuration in {} cannot be used", shown(&error.path))
        })?;
        let config = config.unwrap_or_default();
        let mut options = config.options.clone();
        options.version =
            self.args.elitemobs.map(|version| (version, VersionSource::Flag)).or(options.version);
        options.minecraft = self.args.minecraft.or(options.minecraft);
        Ok((config, options))
    }

    /// The settings come from `--server`, else from the request's own folder, else from here.
    pub fn project(&self, request: Option<Request>, scope: Scope) -> Outcome<Project> {
        let has_folder = request.as_ref().is_some_and(|request| !request.is_loose);
        let server =
            self.named_server()?.or_else(|| (!has_folder).then(PluginFolder::here).flatten());
        let start = request
            .as_ref()
            .map(Request::start)
            .or(server.as_ref().map(|folder| folder.absolute.clone()));
        let (config, options) =
            self.configure(&start.unwrap_or_else(|| absolute(Path::new(""))))?;
        let listing = Listing::new(request.as_ref(), server.as_ref(), scope);
        Ok(Project { request, listing, config, options })
    }

    /// The projects for path arguments. The flag says whether some argument led nowhere.
    pub fn projects(&self, paths: &[PathBuf]) -> Outcome<(Vec<Project>, bool)> {
        let server =
            self.named_server()?.filter(|_| paths.is_empty()).map(|folder| vec![folder.path]);
        let (requests, mut problems) = locate::requests(server.as_deref().unwrap_or(paths));
        let projects =
            requests.into_iter().map(|request| self.project(Some(request), Scope::Everything));
        let mut projects: Vec<Project> = projects.collect::<Outcome<_>>()?;
        projects.retain(|project| project.listing.places.iter().any(|place| place.selected));
        projects
            .iter_mut()
            .for_each(|project| project.config.apply_exclusions(&mut project.listing));
        let last = if projects.is_empty() { Some(problems.pop()) } else { None };
        problems.iter().for_each(|problem| self.console.complain(Severity::Error, problem));
        match last {
            Some(problem) => Err(problem
                .unwrap_or_else(|| {
                    "there is nothing to check: no .yml file of EliteMobs is in the given paths"
                        .to_owned()
                })
                .into()),
            None => Ok((projects, !problems.is_empty())),
        }
    }

    /// Writes each file, and keeps only the rewrites that reached the disk. Returns whether all did.
    pub fn write_all(&self, rewrites: &mut Rewrites) -> bool {
        let count = rewrites.len();
        rewrites.retain(|path, rewrite| {
            let result =
                write::replace(path, Some(&rewrite.before.bytes()), &rewrite.after.bytes());
            let complain = |error| {
                self.console.complain(
                    Severity::Error,
                    &format!("{} was left as it is: {error}", shown(path)),
                )
            };
            result.map_err(complain).is_ok()
        });
        rewrites.len() == count
    }
}
