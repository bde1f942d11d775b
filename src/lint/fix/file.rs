//! Sorts the fixes of one file into certain ones and guesses, by what each does to that file.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::gate::Applicability;
use super::subset::{Rejection, accept_passing};
use super::trial::Fixer;
use super::{FixFailure, FixedFile};
use crate::lint::check::MOST_FINDINGS;
use crate::lint::{Finding, FindingDiff, Fix, Linter, Severity};
use crate::server::fact::MOST_FACTS;
use crate::server::{Fact, File, Place};
use crate::yaml::Span;

/// How often one fix may lay bare a further mistake that is fixed with it.
const MOST_FOLLOW_UPS: usize = 6;

/// The fixes of one file. Each is known by the index of its finding.
pub(super) struct FilePlan<'a> {
    linter: &'a Linter<'a>,
    pub file: Arc<File>,
    findings: &'a mut [Finding],
    least_shown: Severity,
    /// The fixes that are certain so far, and the file with them.
    pub certain: Vec<usize>,
    pub with_certain: Option<Arc<File>>,
    pub ran_out_of_budget: bool,
    /// Also those that the user's configuration or comments hide.
    all_findings: OnceLock<Vec<Finding>>,
}

/// Tells the findings on one text apart.
fn position(finding: &Finding) -> (&'static str, Span) {
    (finding.rule.name, finding.draft.span)
}

/// Whether the plugin, or the item, boss or scripts of the file, load only before.
fn stops_loading(before: &File, after: &File) -> bool {
    let loads = |file: &File| file.item().is_some_and(|item| item.loads());
    let fatal_losses = |file: &File| {
        file.facts.iter().filter_map(Fact::loss).filter(|loss| loss.is_fatal()).count()
    };
    (after.stops_plugin && !before.stops_plugin)
        || (loads(before) && !loads(after))
        || (before.syntax_error().is_none() && fatal_losses(after) > fatal_losses(before))
}

/// How many of the findings keep the whole plugin from starting. A note is about a file that is off.
fn failed_starts(findings: &[Finding]) -> usize {
    findings.iter().filter(|one| one.draft.stops_plugin && one.severity > Severity::Note).count()
}

impl<'a> FilePlan<'a> {
    /// Takes the findings of one file. `None` if none of them that is shown proposes a fix.
    pub fn new(
        linter: &'a Linter<'a>,
        findings: &'a mut [Finding],
        least_shown: Severity,
    ) -> Option<FilePlan<'a>> {
        for finding in findings.iter_mut().filter(|finding| finding.severity < least_shown) {
            finding.draft.fix = None;
        }
        let file = findings.iter().find(|finding| finding.draft.fix.is_some())?.file.clone();
        Some(FilePlan {
            linter,
            file,
            findings,
            least_shown,
            certain: Vec::new(),
            with_certain: None,
            ran_out_of_budget: false,
            all_findings: OnceLock::new(),
        })
    }

    /// Whether checking stopped early, so that nobody can tell which findings are new.
    fn is_checked_in_part(&self) -> bool {
        self.file.facts.len() > MOST_FACTS || self.findings.len() > MOST_FINDINGS
    }

    pub fn find_certain_fixes(&mut self) {
        if self.is_checked_in_part() {
            return;
        }
        let (mut certain, candidates) = (Vec::new(), self.proposed(|fix| fix.is_certain));
        self.with_certain =
            self.accept(&mut certain, candidates, Applicability::Certain, Severity::Note);
        self.certain = certain;
    }

    /// The file with only these of its certain fixes, if they are certain without the others.
    pub fn with_only(&self, fixes: &[usize]) -> Option<Arc<File>> {
        if fixes == self.certain {
            return self.with_certain.clone();
        }
        let fixer = Fixer::new(self.linter, &self.file, Applicability::Certain);
        self.try_fixes(&fixer, fixes, Severity::Note).ok()
    }

    /// Finds the guesses among the other fixes, and gives each finding its verdict.
    pub fn finish(
        mut self,
        with_guesses: bool,
    ) -> (Option<FixedFile>, Option<(Place, FixFailure)>) {
        let (mut accepted, mut with_all) = (self.certain.clone(), self.with_certain.clone());
        let is_unparsed = self.file.syntax_error().is_some();
        // A rule's own guess that brings an error is probably wrong. A fix with one reading, or of
        // a file that is lost as a whole, only shows an error that was written there already.
        for tolerated in [Severity::Warning, Severity::Error] {
            let mut candidates =
                self.proposed(|fix| tolerated < Severity::Error || fix.is_certain || is_unparsed);
            candidates.retain(|number| accepted.binary_search(number).is_err());
            with_all = self
                .accept(&mut accepted, candidates, Applicability::Guess, tolerated)
                .or(with_all);
        }
        for (number, finding) in self.findings.iter_mut().enumerate() {
            match &mut finding.draft.fix {
                Some(fix) if accepted.binary_search(&number).is_ok() => {
                    fix.is_certain = self.certain.binary_search(&number).is_ok();
                }
                rejected => *rejected = None,
            }
        }
        let (applied, after) =
            if with_guesses { (accepted, with_all) } else { (self.certain, self.with_certain) };
        let rules = applied.iter().map(|&number| self.findings[number].rule.name).collect();
        let failure =
            self.ran_out_of_budget.then(|| (self.file.place.clone(), FixFailure::TooManyAttempts));
        (after.map(|after| FixedFile { before: self.file, after, rules }), failure)
    }

    fn proposed(&self, is_wanted: impl Fn(&Fix) -> bool) -> Vec<usize> {
        let has_one =
            |&number: &usize| self.findings[number].draft.fix.as_ref().is_some_and(&is_wanted);
        (0..self.findings.len()).filter(has_one).collect()
    }

    /// Adds the candidates that pass to `accepted`, and returns the file with all of those.
    fn accept(
        &mut self,
        accepted: &mut Vec<usize>,
        candidates: Vec<usize>,
        required: Applicability,
        tolerated: Severity,
    ) -> Option<Arc<File>> {
        let fixer = Fixer::new(self.linter, &self.file, required);
        let fixed =
            accept_passing(accepted, candidates, |fixes| self.try_fixes(&fixer, fixes, tolerated));
        self.ran_out_of_budget |= fixer.is_out_of_budget();
        fixed
    }

    /// The file with these fixes, if each resolves its finding and no new finding is graver than
    /// `tolerated`.
    fn try_fixes(
        &self,
        fixer: &Fixer<'_>,
        fixes: &[usize],
        tolerated: Severity,
    ) -> Result<Arc<File>, Rejection> {
        if fixer.is_out_of_budget() {
            return Err(Rejection::OutOfBudget);
        }
        let chosen = || fixes.iter().map(|&number| &self.findings[number]);
        let fixed = if self.file.syntax_error().is_some() {
            fixer.repair(&self.file)
        } else {
            fixer.apply_batch(&self.file, chosen().filter_map(|one| one.draft.fix.as_ref()))
        };
        let mut fixed = fixed.ok_or_else(|| Rejection::Culprits(fixes.to_vec()))?;
        let mut after = self.linter.check_unfiltered(&fixed);
        if self.is_checked_in_part() {
            return if self.breaks_what_works(&fixed, &after) {
                Err(fixer.rejection())
            } else {
                Ok(fixed)
            };
        }
        let positions: FxHashSet<_> = chosen().map(position).collect();
        let mut diff = self.compare(&positions, &after);
        for _ in 0..MOST_FOLLOW_UPS {
            let Some(next) = self.follow_up(fixer, &fixed, &diff) else { break };
            after = self.linter.check_unfiltered(&next);
            diff = self.compare(&positions, &after);
            fixed = next;
        }
        if !diff.kept.is_empty() {
            let resolved: FxHashSet<_> = diff.resolved.iter().map(position).collect();
            let mut culprits = fixes.to_vec();
            culprits.retain(|&number| !resolved.contains(&position(&self.findings[number])));
            if !culprits.is_empty() {
                return Err(Rejection::Culprits(culprits));
            }
        }
        if self.breaks_what_works(&fixed, &after)
            || diff.new.iter().any(|new| new.severity > tolerated)
        {
            return Err(fixer.rejection());
        }
        Ok(fixed)
    }

    fn findings_before(&self) -> &[Finding] {
        self.all_findings.get_or_init(|| self.linter.check_unfiltered(&self.file))
    }

    /// Whether something loads or starts only without the fixes. Not even a guess may do that.
    fn breaks_what_works(&self, fixed: &File, findings_after: &[Finding]) -> bool {
        let failed = failed_starts(findings_after);
        stops_loading(&self.file, fixed)
            || (failed > 0 && failed > failed_starts(self.findings_before()))
    }

    /// What became of the chosen findings among those of the fixed file, and what is new there.
    fn compare(&self, chosen: &FxHashSet<(&str, Span)>, after: &[Finding]) -> FindingDiff {
        if after.is_empty() {
            return FindingDiff::default();
        }
        let before = self.findings_before();
        let (chosen, others) =
            before.iter().cloned().partition(|finding| chosen.contains(&position(finding)));
        FindingDiff::between(chosen, FindingDiff::between(others, after.to_vec()).new)
    }

    /// Applies the fixes that had to wait: those that overlapped another, and those for a mistake
    /// that the last pass laid bare. What the user would not be shown stays as it is.
    fn follow_up(
        &self,
        fixer: &Fixer<'_>,
        fixed: &Arc<File>,
        diff: &FindingDiff,
    ) -> Option<Arc<File>> {
        let open = diff.new.iter().chain(&diff.kept).filter(|one| one.draft.fix.is_some());
        let open: FxHashSet<_> = open.map(position).collect();
        if open.is_empty() {
            return None;
        }
        let mut shown = self.linter.check(fixed);
        shown.retain(|one| one.severity >= self.least_shown && open.contains(&position(one)));
        let fixes = shown.iter().filter_map(|finding| finding.draft.fix.as_ref());
        fixer.apply_batch(fixed, fixes.filter(|fix| fixer.allows(fix)))
    }
}
