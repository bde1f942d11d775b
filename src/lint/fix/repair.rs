//! Mends a file that does not parse: error by error, and either all the way or not at all.

use std::sync::Arc;

use super::gate::{self, Trust};
use super::tabs::{self, Widths};
use super::trial::{Fixer, Trial};
use super::verify;
use crate::server::File;
use crate::yaml::{self, Cause, Edit};

/// Each group of lines with tabs is tried at every width, so beyond this many nothing is certain.
const MOST_TAB_GROUPS: usize = 16;

/// For a few errors, a pass each is cheaper than a look at every line.
const FIXES_BEFORE_SWEEP: usize = 2;

pub(super) struct Repaired {
    pub trial: Trial,
    pub rules: Vec<&'static str>,
    /// The fix for the one error that `lint` shows.
    pub first_edits: Vec<Edit>,
    trust: Trust,
    /// How many groups of lines were indented with tabs.
    tab_groups: usize,
    /// How many keys and entries stand where they make no sense.
    misplaced: usize,
    empty_keys: usize,
    meaning: u64,
}

impl Fixer<'_> {
    /// `None` unless the result parses and deserves enough trust.
    pub fn repair(&self, file: &Arc<File>) -> Option<Repaired> {
        file.syntax_error()?;
        let mut readings = Vec::new();
        for width in tabs::WIDTHS {
            let mut widths = Widths::all(width);
            readings.extend(self.read_with(file, &mut widths).map(|reading| (width, reading)));
            if widths.groups_met() == 0 {
                break;
            }
        }
        let rank = |(_, reading): &(usize, Repaired)| {
            (std::cmp::Reverse(reading.trust), reading.misplaced)
        };
        let best = (0..readings.len()).min_by_key(|&at| rank(&readings[at]))?;
        let (width, best) = readings.swap_remove(best);
        let has_rival = || {
            readings.iter().any(|(width, other)| is_rival(other, *width, &best))
                || self.has_rival_in_one_group(file, width, &best)
                || (best.tab_groups > 0 && self.is_spent())
        };
        (best.trust >= self.least && (self.least < Trust::Certain || !has_rival())).then_some(best)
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

    fn read_with(&self, file: &Arc<File>, widths: &mut Widths) -> Option<Repaired> {
        let (mut trial, mut rules, mut first_edits) = (Trial::of(file), Vec::new(), None);
        while let Some(error) = trial.file.syntax_error() {
            let source = &trial.file.source;
            let (rule, fix) = self.offers(&trial.file).into_iter().next()?;
            let edits = match &error.cause {
                Cause::Tabs(tabs) => tabs::to_spaces(source, tabs, widths),
                _ => fix.edits,
            };
            let further = match &edits[..] {
                [done] if rules.len() >= FIXES_BEFORE_SWEEP => self.sweep(&trial.file, rule, done),
                _ => Vec::new(),
            };
            let later = further.iter().map(|(_, edit)| std::slice::from_ref(edit));
            let fixes: Vec<&[Edit]> = std::iter::once(&edits[..]).chain(later).collect();
            let next = self.apply(&trial, &fixes)?;
            let edited = *Edit::new_spans(&edits).first()?;
            let is_stuck = |new| !verify::is_progress(error, new, &next.file.source, edited);
            if next.file.syntax_error().is_some_and(is_stuck) {
                return None;
            }
            rules.push(rule);
            rules.extend(further.iter().map(|(rule, _)| *rule));
            first_edits.get_or_insert(edits);
            trial = next;
        }
        let document = yaml::parse(&trial.file.source).ok()?;
        let trust = gate::judge(None, &trial, &document).into_iter().min()?;
        (!verify::is_worse(file, &trial.file)).then_some(Repaired {
            misplaced: gate::misplaced(&trial.file).count(),
            empty_keys: verify::empty_keys(&document),
            meaning: verify::meaning(&document),
            tab_groups: widths.groups_met(),
            first_edits: first_edits?,
            trial,
            rules,
            trust,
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
