//! Which findings are new in a later state of a server, and which are resolved.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Finding, Identity, Severity};

/// The findings of two states, matched one to one.
///
/// A finding that became graver is new, and one that became milder is not.
#[derive(Default)]
pub struct FindingDiff {
    pub new: Vec<Finding>,
    /// Gone or milder, as the earlier state has them.
    pub resolved: Vec<Finding>,
    /// As the later state has them.
    pub kept: Vec<Finding>,
}

impl FindingDiff {
    /// Matches by file name, rule and subject, so lines and subfolders may change.
    pub fn between(before: Vec<Finding>, after: Vec<Finding>) -> FindingDiff {
        FindingDiff::matching_by(before, after, identity_in_any_subfolder)
    }

    /// Matches by rule, for one file whose name or subjects were rewritten, as by a rename.
    pub fn across_rewrite(before: Vec<Finding>, after: Vec<Finding>) -> FindingDiff {
        FindingDiff::matching_by(before, after, |finding| finding.rule.name)
    }

    /// The new errors and warnings.
    pub fn new_problems(&self) -> impl Iterator<Item = &Finding> {
        self.new.iter().filter(|finding| finding.severity > Severity::Note)
    }

    fn matching_by<K: Hash + Eq>(
        before: Vec<Finding>,
        after: Vec<Finding>,
        key: impl Fn(&Finding) -> K,
    ) -> FindingDiff {
        let mut diff = FindingDiff { new: after, resolved: before, kept: Vec::new() };
        // Several findings can share a key, so the surest matches are taken first.
        diff.keep_matches(|finding| {
            let written = finding.file.source.slice(finding.draft.span).to_owned();
            (finding.identity(finding.file.place.inner.clone()), finding.severity, written)
        });
        diff.keep_matches(|finding| (key(finding), finding.severity));
        // What still shares a key has changed its level.
        let mut is_graver_now = vec![false; diff.resolved.len()];
        let mut unmatched = positions_by(&diff.resolved, &key);
        for finding in std::mem::take(&mut diff.new) {
            match unmatched.get_mut(&key(&finding)).and_then(Vec::pop) {
                Some(old) if diff.resolved[old].severity > finding.severity => {
                    diff.kept.push(finding);
                }
                Some(old) => {
                    is_graver_now[old] = true;
                    diff.new.push(finding);
                }
                None => diff.new.push(finding),
            }
        }
        remove_marked(&mut diff.resolved, is_graver_now);
        diff
    }

    /// Moves each new finding that has the key of a resolved one to `kept`.
    fn keep_matches<K: Hash + Eq>(&mut self, key: impl Fn(&Finding) -> K) {
        let mut is_matched = vec![false; self.resolved.len()];
        let mut unmatched = positions_by(&self.resolved, &key);
        for finding in std::mem::take(&mut self.new) {
            if let Some(old) = unmatched.get_mut(&key(&finding)).and_then(Vec::pop) {
                is_matched[old] = true;
                self.kept.push(finding);
            } else {
                self.new.push(finding);
            }
        }
        remove_marked(&mut self.resolved, is_matched);
    }
}

fn identity_in_any_subfolder(finding: &Finding) -> Identity {
    let place = &finding.file.place;
    let top_folder = place.inner.split_once('/').map_or("", |(top, _)| top);
    finding.identity(format!("{top_folder}/{}", place.file_name()))
}

/// The positions of the findings with each key, last first.
fn positions_by<K: Hash + Eq>(
    findings: &[Finding],
    key: impl Fn(&Finding) -> K,
) -> FxHashMap<K, Vec<usize>> {
    let mut positions: FxHashMap<K, Vec<usize>> = FxHashMap::default();
    for (position, finding) in findings.iter().enumerate().rev() {
        positions.entry(key(finding)).or_default().push(position);
    }
    positions
}

fn remove_marked(findings: &mut Vec<Finding>, marks: Vec<bool>) {
    let mut marks = marks.into_iter();
    findings.retain(|_| marks.next() == Some(false));
}
