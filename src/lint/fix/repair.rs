//! Repairs a file that does not parse: error by error, and either all the way or not at all.

use std::sync::Arc;

use super::gate::{self, Applicability};
use super::trial::{Fixer, Trial};
use super::verify;
use crate::lint::tabs::{self, Widths};
use crate::server::File;
use crate::yaml::{self, Cause, Edit};

/// Each group of lines with tabs is tried at every width, so beyond this many nothing is certain.
const MOST_TAB_GROUPS: usize = 16;

/// The file as it parses with one choice of widths for its tabs.
struct Repaired {
    file: Arc<File>,
    applicability: Applicability,
    /// How many groups of lines were indented with tabs.
    tab_groups: usize,
    /// How many keys and entries stand where they make no sense.
    misplaced: usize,
    empty_keys: usize,
    meaning: u64,
}

impl Fixer<'_> {
    /// The file without any syntax error, if the fixes for all of them reach what is required.
    pub fn repair(&self, file: &Arc<File>) -> Option<Arc<File>> {
        let mut readings = Vec::new();
        for width in tabs::WIDTHS {
            let mut widths = Widths::all(width);
            readings.extend(self.read_with(file, &mut widths).map(|reading| (width, reading)));
            if widths.groups_met() == 0 {
                break;
            }
        }
        let rank = |(_, reading): &(usize, Repaired)| {
            (std::cmp::Reverse(reading.applicability), reading.misplaced)
        };
        let best = (0..readings.len()).min_by_key(|&at| rank(&readings[at]))?;
        let (width, best) = readings.swap_remove(best);
        let has_rival = || {
            readings.iter().any(|(width, other)| is_rival(other, *width, &best))
                || self.has_rival_in_one_group(file, width, &best)
                || (best.tab_groups > 0 && self.is_out_of_budget())
        };
        let is_fit = best.applicability >= self.required
            && (self.required < Applicability::Certain || !has_rival());
        is_fit.then_some(best.file)
    }

    /// Among spaces, a tab need not stand for the same width everywhere.
    fn has_rival_in_one_group(&self, file: &Arc<File>, usual: usize, best: &Repaired) -> bool {
        if best.tab_groups < 2 || !tabs::has_lines_indented_with_spaces(&file.source) {
            return false;
        }
        let is_rival_at = |group, width| {
            let other = self.read_with(file, &mut Widths::all(usual).except(group, width));
            other.is_some_and(|other| is_rival(&other, width, best))
        };
        let others = || tabs::WIDTHS.into_iter().filter(|&width| width != usual);
        best.tab_groups > MOST_TAB_GROUPS
            || (0..best.tab_groups).any(|group| others().any(|width| is_rival_at(group, width)))
    }

    /// Fixes one syntax error after another, with these widths for tabs.
    fn read_with(&self, file: &Arc<File>, widths: &mut Widths) -> Option<Repaired> {
        let mut trial = Trial::of(file);
        while let Some(error) = trial.file.syntax_error() {
            let source = &trial.file.source;
            let findings = self.linter.check(&trial.file).into_iter();
            let fix = findings.filter_map(|one| one.draft.fix).find(|fix| self.allows(fix))?;
            let edits = match &error.cause {
                Cause::Tabs(tabs) => tabs::to_spaces(source, tabs, widths),
                _ => fix.edits,
            };
            let next = self.apply(&trial, &[&edits])?;
            let edited = *Edit::new_spans(&edits).first()?;
            let is_stuck = |new| !verify::is_progress(error, new, &next.file.source, edited);
            if next.file.syntax_error().is_some_and(is_stuck) {
                return None;
            }
            trial = next;
        }
        let document = yaml::parse(&trial.file.source).ok()?;
        let applicability = gate::judge(None, &trial, &document).into_iter().min()?;
        Some(Repaired {
            misplaced: gate::misplaced(&trial.file).count(),
            empty_keys: verify::empty_keys(&document),
            meaning: verify::meaning(&document),
            tab_groups: widths.groups_met(),
            file: trial.file,
            applicability,
        })
    }
}

/// Whether another reading of the tabs says something else, and makes as much sense.
/// Nobody indents a line below a key and means it to stand beside that key.
fn is_rival(other: &Repaired, width: usize, best: &Repaired) -> bool {
    other.meaning != best.meaning
        && other.misplaced <= best.misplaced
        && (width > 0 || other.empty_keys <= best.empty_keys)
}
