//! What a user asks of a folder. Every command opens a [`Project`], so all share its configuration.

pub mod arguments;
pub mod baseline;
pub mod calculator;
pub mod compare;
pub mod config;
pub mod download;
pub mod editing;
mod fix;
pub mod guide;
pub mod items;
pub mod lint;
pub mod lookup;
pub mod loot;
pub mod migrate;
pub mod pack;
mod protection;
pub mod recovery;
pub mod rename;
pub mod template;
pub mod typed;
pub mod undo;
pub mod upgrade;

use std::path::{Path, PathBuf};

use crate::files::{Changes, Files, Overlay};
use crate::game::{Minecraft, PluginVersion};
use crate::lint::{Finding, Linter, Severity};
use crate::server::locate::{Listing, PluginFolder, Request, Scope};
use crate::server::release::VersionSource;
use crate::server::{Options, Server};
use arguments::{Opened, Purpose};
use config::{Config, ConfigError};

/// What the user chose for every project of a run.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// The folder, or the file, to take settings from.
    pub server: Option<PathBuf>,
    pub elitemobs: Option<PluginVersion>,
    pub minecraft: Option<Minecraft>,
    /// In place of the nearest configuration file.
    pub config: Option<PathBuf>,
    pub no_config: bool,
}

pub enum OpenError {
    Config(Box<ConfigError>),
    Other(String),
}

impl From<String> for OpenError {
    fn from(message: String) -> OpenError {
        OpenError::Other(message)
    }
}

impl Choices {
    pub fn named_server(&self, files: &dyn Files) -> Result<Option<PluginFolder>, String> {
        self.server.as_deref().map(|path| PluginFolder::named(files, path)).transpose()
    }

    /// The configuration for an absolute path, and the options with these choices on top.
    pub fn configure(
        &self,
        files: &dyn Files,
        start: &Path,
    ) -> Result<(Config, Options), OpenError> {
        let path = self.config.clone().or_else(|| Config::find(files, start));
        let config = path.filter(|_| !self.no_config).map(|path| Config::read(files, &path));
        let config = config.transpose().map_err(OpenError::Config)?.unwrap_or_default();
        let mut options = config.options.clone();
        options.version =
            self.elitemobs.map(|version| (version, VersionSource::Flag)).or(options.version);
        options.minecraft = self.minecraft.or(options.minecraft);
        Ok((config, options))
    }
}

/// One folder to work on, with its configuration.
pub struct Project<'a> {
    pub files: &'a dyn Files,
    pub request: Option<Request>,
    pub listing: Listing,
    pub config: Config,
    pub options: Options,
}

impl<'a> Project<'a> {
    /// The settings come from the chosen server, else from the request's folder, else from here.
    pub fn open(
        files: &'a dyn Files,
        request: Option<Request>,
        scope: Scope,
        choices: &Choices,
    ) -> Result<Project<'a>, OpenError> {
        let has_folder = request.as_ref().is_some_and(|request| !request.is_loose);
        let here = || (!has_folder).then(|| PluginFolder::here(files)).flatten();
        let server = choices.named_server(files)?.or_else(here);
        let start = (request.as_ref().map(Request::start))
            .or(server.as_ref().map(|folder| folder.absolute.clone()));
        let (config, options) =
            choices.configure(files, start.as_deref().unwrap_or(files.current_dir()))?;
        let listing = Listing::new(files, request.as_ref(), server.as_ref(), scope);
        Ok(Project { files, request, listing, config, options })
    }

    /// The projects for path arguments, and a sentence for each argument that leads nowhere.
    pub fn open_all(
        files: &'a dyn Files,
        paths: &[PathBuf],
        choices: &Choices,
    ) -> Result<(Vec<Project<'a>>, Vec<String>), OpenError> {
        let opened = Opened::without_looking_around(files, paths, choices, Purpose::Reading)?;
        Ok((opened.projects, opened.problems))
    }

    pub fn load(&self) -> Server {
        Server::load(self.files, &self.listing, &self.options)
    }

    /// The server as it would be once these edits to its files are written.
    pub fn load_edited(&self, edits: &Changes) -> Server {
        if edits.is_empty() {
            return self.load();
        }
        Server::load(&Overlay::with_changes(self.files, edits), &self.listing, &self.options)
    }

    pub fn linter<'s>(&'s self, server: &'s Server) -> Linter<'s> {
        Linter::new(server, &self.config.levels)
    }

    /// The findings on the selected files, in the order of paths and lines, with their fixes.
    pub fn check(&self, server: &Server) -> Vec<Finding> {
        self.check_offering(server, Some(Severity::Note))
    }

    /// Offers fixes only from this level up, since trying a fix costs more than finding the fault.
    pub fn check_offering(&self, server: &Server, least: Option<Severity>) -> Vec<Finding> {
        let mut findings = self.check_with_untried_fixes(server);
        self.try_fixes(server, &mut findings, least);
        findings
    }

    /// How many enchantment challenges can come up. `None` where the folder cannot tell.
    pub fn installed_challenges(&self, server: &Server) -> Option<usize> {
        self.listing.installed_challenges(self.files, server.setup.releases)
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests;
