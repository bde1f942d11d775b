//! `diff`: what changes in the game between two states of a server.
//!
//! [`sides`] opens the two states, and [`folder`] compares each EliteMobs folder in them: its
//! [`items`], [`loot`], [`income`], [`odds`], [`files`], [`keys`], [`texts`] and [`assets`]. [`coverage`] names the rest.

mod assets;
mod change;
mod coverage;
mod files;
mod folder;
mod history;
mod income;
mod items;
mod keys;
mod loot;
mod odds;
mod pairs;
mod sides;
mod texts;

use std::path::Path;

use serde::{Serialize, Serializer};

pub use assets::Asset;
pub use change::{Amount, Change, DropChange, IncomeChange, Measure, Purchase, Subject, Topic};
pub use coverage::{NotCompared, Reason};
pub use folder::Comparison;
pub use history::{Base, History, MissingSubmodule};

use super::baseline::Baseline;
use super::{Choices, OpenError};
use crate::files::{Files, display_path};
use crate::lint::{Finding, Severity};

pub struct DiffRequest<'a> {
    pub between: Between<'a>,
    /// In place of the one that the configuration names.
    pub baseline: Option<&'a Path>,
    /// The lowest level of finding that is wanted.
    pub least: Severity,
}

/// The two states to compare.
#[derive(Clone, Copy)]
pub enum Between<'a> {
    /// The old and the new folder or archive.
    Paths([&'a Path; 2]),
    /// One path in a checkout, at an earlier commit and now.
    Commits(&'a dyn History, &'a Path),
}

pub struct DiffResult {
    /// What was compared with what, in words.
    pub old: String,
    pub new: String,
    pub comparisons: Vec<Comparison>,
    /// What kept the run from doing its job.
    pub failures: Vec<String>,
}

/// Compares every EliteMobs folder in two states.
pub fn diff(
    files: &dyn Files,
    choices: &Choices,
    request: &DiffRequest<'_>,
) -> Result<DiffResult, OpenError> {
    let (folders, history, [old, new]) = match request.between {
        Between::Paths(paths) => {
            let [old, mut new] = paths.map(display_path);
            if sides::is_import(files, paths) {
                new = format!("the same once {new} is imported");
            }
            (sides::of_paths(files, paths, choices)?, None, [old, new])
        }
        Between::Commits(history, path) => {
            let names = [history.base().label(), "the files on disk".to_owned()];
            (sides::of_trees(history.states(), path, choices)?, Some(history), names)
        }
    };
    let elsewhere = match request.between {
        Between::Commits(history, path) => coverage::submodules_elsewhere(history, path, &folders),
        Between::Paths(_) => Vec::new(),
    };
    let (mut comparisons, mut failures) = (Vec::<Comparison>::new(), Vec::new());
    for sides in folders {
        if let (Some(project), Some(history)) = (&sides.new, history)
            && project.is_unknown_to(history)
        {
            failures.push(format!(
                "{} was not compared: this repository ignores its files, or holds only a link to them. Name the folder itself, or check .gitignore",
                display_path(project.folder())
            ));
        }
        let configured = sides.new.as_ref().and_then(|project| project.config.baseline.as_deref());
        let baseline = request.baseline.or(configured).map(|path| Baseline::read(files, path));
        comparisons.extend(Comparison::of(sides, history, baseline.transpose()?, request.least));
    }
    if let Some(last) = comparisons.last_mut() {
        last.not_compared.extend(elsewhere);
    }
    for gap in comparisons.iter().flat_map(|comparison| &comparison.not_compared) {
        if let Reason::Unreadable(why) = &gap.reason {
            failures.push(format!("cannot read {}: {why}", gap.site.display_path));
        }
    }
    Ok(DiffResult { old, new, comparisons, failures })
}

impl DiffResult {
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.comparisons.iter().flat_map(|comparison| &comparison.changes)
    }

    pub fn not_compared(&self) -> impl Iterator<Item = &NotCompared> {
        self.comparisons.iter().flat_map(|comparison| &comparison.not_compared)
    }

    pub fn new_findings(&self) -> impl Iterator<Item = &Finding> {
        self.comparisons.iter().flat_map(|comparison| &comparison.new_findings)
    }

    pub fn mended_findings(&self) -> impl Iterator<Item = &Finding> {
        self.comparisons.iter().flat_map(|comparison| &comparison.mended_findings)
    }

    pub fn lost_pack_parts(&self) -> impl Iterator<Item = &str> {
        self.comparisons.iter().flat_map(|one| &one.lost_pack_parts).map(String::as_str)
    }

    /// Whether there is a new error or, if strict, a new warning or a file that was not compared.
    pub fn fails(&self, is_strict: bool) -> bool {
        self.new_findings().any(|finding| finding.fails(is_strict))
            || (is_strict && self.not_compared().next().is_some())
    }
}

/// The names of the fields are promised to users.
#[derive(Serialize)]
struct DiffJson<'a> {
    old: &'a str,
    new: &'a str,
    folders: Vec<FolderJson>,
    changes: Vec<&'a Change>,
    income_changes: Vec<&'a Change>,
    possible_defaults: Vec<&'a Change>,
    not_compared: Vec<&'a NotCompared>,
    lost_pack_parts: Vec<&'a str>,
    new_findings: Vec<&'a Finding>,
    fixed_findings: Vec<&'a Finding>,
}

#[derive(Serialize)]
struct FolderJson {
    path: String,
    elitemobs: String,
    files: usize,
}

impl Serialize for DiffResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let folder = |comparison: &Comparison| FolderJson {
            path: display_path(&comparison.folder),
            elitemobs: comparison.server.setup.version.to_string(),
            files: comparison.file_count(),
        };
        let (income_changes, others): (_, Vec<&Change>) =
            self.changes().partition(|change| change.topic() == Topic::Income);
        let (possible_defaults, changes) = others.into_iter().partition(|it| it.may_be_default);
        let json = DiffJson {
            old: &self.old,
            new: &self.new,
            folders: self.comparisons.iter().map(folder).collect(),
            changes,
            income_changes,
            possible_defaults,
            not_compared: self.not_compared().collect(),
            lost_pack_parts: self.lost_pack_parts().collect(),
            new_findings: self.new_findings().collect(),
            fixed_findings: self.mended_findings().collect(),
        };
        json.serialize(serializer)
    }
}
