//! Which findings are new, and which are mended.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::pairs::name_of;
use crate::lint::{Finding, Identity};

#[derive(Default)]
pub(super) struct FindingDiff {
    pub new: Vec<Finding>,
    pub resolved: Vec<Finding>,
    /// As the later state has them.
    pub kept: Vec<Finding>,
}

/// It survives a move to another subfolder.
fn identity(finding: &Finding) -> Identity {
    let (top, name) = name_of(&finding.file.place);
    finding.identity(format!("{top}/{name}"))
}

impl FindingDiff {
    pub fn between(before: Vec<Finding>, after: Vec<Finding>) -> FindingDiff {
        let mut sorted = FindingDiff { new: after, resolved: before, kept: Vec::new() };
        // Several findings can share an identity, so the surest matches are taken first.
        sorted.match_up(|finding| {
            let written = finding.file.source.slice(finding.draft.span).to_owned();
            (finding.identity(finding.file.place.inner.clone()), finding.severity, written)
        });
        sorted.match_up(|finding| (identity(finding), finding.severity));
        // One that only became graver is new, but its milder self is not mended.
        let gravest: FxHashMap<_, _> =
            sorted.new.iter().map(|new| (identity(new), new.severity)).collect();
        sorted
            .resolved
            .retain(|old| gravest.get(&identity(old)).is_none_or(|new| *new < old.severity));
        sorted
    }

    fn match_up<K: Hash + Eq>(&mut self, key: impl Fn(&Finding) -> K) {
        let mut waiting: FxHashMap<K, Vec<usize>> = FxHashMap::default();
        for (index, finding) in self.resolved.iter().enumerate().rev() {
            waiting.entry(key(finding)).or_default().push(index);
        }
        let mut is_matched = vec![false; self.resolved.len()];
        let has_match = |finding: &mut Finding| {
            let index = waiting.get_mut(&key(finding)).and_then(Vec::pop);
            index.map(|index| is_matched[index] = true).is_some()
        };
        self.kept.extend(self.new.extract_if(.., has_match));
        let mut is_matched = is_matched.into_iter();
        self.resolved.retain(|_| is_matched.next() == Some(false));
    }
}
