//! From path arguments to projects, with a word about all that is left out.

use std::path::PathBuf;

use super::Session;
use crate::cli::Outcome;
use crate::files::display_path;
use crate::lint::{Severity, count_of};
use crate::project::Project;
use crate::project::arguments::{Opened, Purpose};
use crate::report::findings::passed_over_lines;
use crate::server::locate::{Omission, PassedOver};

const NOTHING: &str = "there is nothing to check: no .yml file of EliteMobs is in the given paths";
const MOST_RIVALS_NAMED: usize = 10;

impl Session {
    /// Says what is wrong with the arguments, and fails if they leave nothing to work on.
    pub fn open(&self, paths: &[PathBuf], purpose: Purpose) -> Outcome<Opened<'_>> {
        let opened = Opened::new(self.files(), paths, &self.choices, purpose);
        let mut opened = opened.map_err(|error| self.cannot_open(error))?;
        let last = match opened.coverage.excluded {
            _ if opened.projects.is_empty() => opened.problems.pop().or(Some(NOTHING.to_owned())),
            count if opened.is_all_excluded() => Some(format!(
                "there is nothing to check: `exclude` in the configuration leaves out every file ({})",
                count_of(count, "file")
            )),
            _ => None,
        };
        for caution in &opened.coverage.cautions {
            self.console.complain(Severity::Warning, &caution.text);
        }
        opened.problems.iter().for_each(|problem| self.console.complain(Severity::Error, problem));
        match last {
            Some(problem) => {
                self.name_passed_over(&opened.coverage.passed_over);
                Err(problem.into())
            }
            None => Ok(opened),
        }
    }

    pub fn name_passed_over(&self, passed_over: &[PassedOver]) {
        passed_over_lines(passed_over).iter().for_each(|line| self.console.say(line));
    }

    /// For a command that shows no findings. The run fails if that is all that a named pack holds.
    pub fn name_lost_pack_parts(&self, opened: &mut Opened<'_>) {
        for project in &opened.projects {
            let sentences = project.lost_pack_parts();
            let mut selected = project.listing.places.iter().filter(|place| place.selected);
            let has_files = selected.any(|place| !place.is_only_remarked());
            for sentence in sentences {
                let level = if has_files { Severity::Warning } else { Severity::Error };
                self.console.complain(level, &sentence);
                if !has_files {
                    opened.problems.push(sentence);
                }
            }
        }
    }

    /// The projects for path arguments, and what it has said about arguments that lead nowhere.
    pub fn projects(&self, paths: &[PathBuf]) -> Outcome<(Vec<Project<'_>>, Vec<String>)> {
        let mut opened = self.open(paths, Purpose::Reading)?;
        self.name_lost_pack_parts(&mut opened);
        let Opened { projects, problems, mut coverage, .. } = opened;
        coverage.passed_over.retain(|own| own.why != Omission::Foreign);
        self.name_passed_over(&coverage.passed_over);
        Ok((projects, problems))
    }
}

/// Refuses to write where the arguments do not settle what is meant.
pub fn check_is_settled(opened: &Opened<'_>) -> Outcome<()> {
    if !opened.problems.is_empty() {
        return Err("nothing was written, because not every argument leads to a file".into());
    }
    let names =
        Vec::from_iter(opened.rivals.iter().take(MOST_RIVALS_NAMED).map(|path| display_path(path)));
    let more = match opened.rivals.len() - names.len() {
        _ if names.is_empty() => return Ok(()),
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    Err(format!(
        "nothing was written, because there are several EliteMobs folders: {}{more}. Name the one that you mean, or each of them",
        names.join(", ")
    )
    .into())
}
