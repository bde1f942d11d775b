//! What `items` and `loot` share: arguments that are paths or bare names.

use super::Outcome;
use super::session::Session;
use crate::lint::Severity;
use crate::lint::wording::code;
use crate::project::Project;
use crate::project::lookup::{Wanted, quotes_hint};

impl Session {
    /// The projects to look in, and whether some path led nowhere.
    pub(super) fn projects_for(&self, wanted: &Wanted) -> Outcome<(Vec<Project<'_>>, bool)> {
        match (self.projects(&wanted.paths), wanted.names.first()) {
            (Ok((projects, problems)), _) => Ok((projects, !problems.is_empty())),
            (Err(_), Some(name)) if self.has_no_server(wanted) => Err(format!(
                "{} is no file or folder here, and there is no EliteMobs folder to look for it in. \
                Name one with --server{}",
                code(name),
                quotes_hint(name)
            )
            .into()),
            (Err(stop), _) => Err(stop),
        }
    }

    fn has_no_server(&self, wanted: &Wanted) -> bool {
        wanted.paths.is_empty()
            && self.choices.server.is_none()
            && crate::server::locate::PluginFolder::here(self.files()).is_none()
    }

    /// Says which names lead nowhere. The run ends here if there is nothing else to show.
    pub(super) fn report_unknown(&self, problems: &[String], has_result: bool) -> Outcome<()> {
        let (last, told) = match problems.split_last().filter(|_| !has_result) {
            Some((last, others)) => (Some(last), others),
            None => (None, problems),
        };
        for problem in told {
            self.console.complain(Severity::Error, problem);
        }
        last.map_or(Ok(()), |problem| Err(problem.into()))
    }
}
