//! From path arguments to projects, with a word about all that is left out.

use std::path::PathBuf;

use super::Session;
use crate::cli::Outcome;
use crate::lint::Severity;
use crate::project::Project;
use crate::project::arguments::{Opened, Purpose};
use crate::report::findings::passed_over_lines;
use crate::server::locate::{Omission, PassedOver};

impl Session {
    /// Says what is wrong with the arguments, and fails if they leave nothing to work on.
    pub fn open(&self, paths: &[PathBuf], purpose: Purpose) -> Outcome<Opened<'_>> {
        let opened = Opened::new(self.files(), paths, &self.choices, purpose);
        let mut opened = opened.map_err(|error| self.cannot_open(error))?;
        let has_files = opened.check_has_files();
        for caution in &opened.coverage.cautions {
            self.console.complain(Severity::Warning, &caution.text);
        }
        for problem in &opened.problems {
            self.console.complain(Severity::Error, problem);
        }
        if let Err(problem) = has_files {
            self.name_passed_over(&opened.coverage.passed_over);
            return Err(problem.into());
        }
        Ok(opened)
    }

    /// Says on standard error what was not looked at.
    pub fn name_passed_over(&self, passed_over: &[PassedOver]) {
        for line in passed_over_lines(passed_over) {
            self.console.say(&line);
        }
    }

    /// For a command that shows no findings. The run fails if that is all that a named pack holds.
    pub fn name_lost_pack_parts(&self, opened: &mut Opened<'_>) {
        for project in &opened.projects {
            let sentences = project.lost_pack_parts();
            let has_files = project.listing.places.iter().any(|place| place.selected);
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
        coverage.passed_over.retain(|passed| passed.why != Omission::Foreign);
        self.name_passed_over(&coverage.passed_over);
        Ok((projects, problems))
    }
}
