//! Checks the certain fixes of all files together, against the whole server.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::file::FilePlan;
use super::subset::{Rejection, accept_passing};
use crate::lint::{Finding, FindingDiff, Linter, Severity};
use crate::server::{File, map_files};

/// The server may be checked again this often, or more often while that stays below the bytes.
const CHECKS: usize = 24;
const BYTES_CHECKED: usize = 4 << 20;

/// The certain fixes of one file, and the file with them.
struct Share {
    plan: usize,
    fixes: Vec<usize>,
    fixed: Arc<File>,
}

/// Leaves certain only fixes that, applied together, add no error or warning to any file.
pub(super) fn retract_harmful_fixes(linter: &Linter<'_>, plans: &mut [FilePlan<'_>]) {
    // Each is the index of a plan, and of a fix in it.
    let mut fixes: Vec<(usize, usize)> = Vec::new();
    for (index, plan) in plans.iter().enumerate() {
        fixes.extend(plan.certain.iter().map(|&fix| (index, fix)));
    }
    let files = &linter.server.files;
    let bytes: usize = files.iter().map(|file| super::trial::cost_of_loading(file)).sum();
    let mut checks_left = CHECKS.max(BYTES_CHECKED / bytes.max(1));
    let before: Vec<OnceLock<Vec<Finding>>> = files.iter().map(|_| OnceLock::new()).collect();
    let shares = accept_passing(&mut Vec::new(), (0..fixes.len()).collect(), |numbers| {
        checks_left = checks_left.checked_sub(1).ok_or(Rejection::OutOfBudget)?;
        let mut shares = Vec::new();
        for of_file in numbers.chunk_by(|&one, &next| fixes[one].0 == fixes[next].0) {
            let plan = fixes[of_file[0]].0;
            let fixes: Vec<usize> = of_file.iter().map(|&number| fixes[number].1).collect();
            let fixed = plans[plan].with_only(&fixes);
            let fixed = fixed.ok_or_else(|| Rejection::Suspects(of_file.to_vec()))?;
            shares.push(Share { plan, fixes, fixed });
        }
        let problems = new_problems(linter, &before, &shares);
        if problems.is_empty() {
            return Ok(shares);
        }
        let involved = files_involved(&problems);
        let mut suspects = numbers.to_vec();
        suspects.retain(|&number| involved.contains(&*plans[fixes[number].0].file.place.path));
        Err(Rejection::Suspects(suspects))
    });
    let mut shares = shares.unwrap_or_default().into_iter().peekable();
    for (index, plan) in plans.iter_mut().enumerate() {
        let share = shares.next_if(|share| share.plan == index);
        let (certain, fixed) = share.map(|share| (share.fixes, share.fixed)).unzip();
        let certain = certain.unwrap_or_default();
        plan.ran_out_of_budget |= checks_left == 0 && certain != plan.certain;
        (plan.certain, plan.with_certain) = (certain, fixed);
    }
}

/// The errors and warnings that the server has only with the fixes. `before` keeps the findings
/// that each file has without them.
fn new_problems(
    linter: &Linter<'_>,
    before: &[OnceLock<Vec<Finding>>],
    shares: &[Share],
) -> Vec<Finding> {
    let server = linter.server.with_edited(shares.iter().map(|share| &share.fixed));
    let fixed_linter = linter.on(&server);
    let by_file = map_files(server.each_file().collect(), |(index, _)| {
        let mut after = fixed_linter.check_unfiltered(&server.files[index]);
        after.retain(|finding| finding.severity > Severity::Note);
        if after.is_empty() {
            return after;
        }
        let before =
            before[index].get_or_init(|| linter.check_unfiltered(&linter.server.files[index]));
        FindingDiff::between(before.clone(), after).new
    });
    by_file.into_iter().flatten().collect()
}

/// The files that the findings are in, or point to.
fn files_involved(findings: &[Finding]) -> FxHashSet<&Path> {
    let mut paths = FxHashSet::default();
    for finding in findings {
        paths.insert(&*finding.file.place.path);
        paths.extend(finding.related().map(|(file, ..)| &*file.place.path));
    }
    paths
}
