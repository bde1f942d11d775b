//! How loudly a finding is said, and how often.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Draft, Finding, Rule, Severity};
use crate::server::File;

/// The level before the user's configuration has its say.
pub(super) fn level_of(rule: &Rule, draft: &Draft, file: &File) -> Severity {
    let costs_nothing = file.is_switched_off() && !file.stops_plugin && !draft.is_despite_switch;
    if costs_nothing { Severity::Note } else { draft.severity.unwrap_or(rule.level) }
}

/// Merges findings that state one fact about many files into the first of them.
pub fn say_once(findings: &mut Vec<Finding>) {
    let mut firsts: FxHashMap<(&str, Severity, String), usize> = FxHashMap::default();
    let mut kept: Vec<Finding> = Vec::with_capacity(findings.len());
    for finding in findings.drain(..) {
        if finding.draft.is_said_once {
            let key = (finding.rule.name, finding.severity, finding.draft.subject.clone());
            let first = *firsts.entry(key).or_insert(kept.len());
            if let Some(first) = kept.get_mut(first) {
                if !Arc::ptr_eq(first.also_in.last().unwrap_or(&first.file), &finding.file) {
                    first.also_in.push(finding.file);
                }
                continue;
            }
        }
        kept.push(finding);
    }
    *findings = kept;
}
