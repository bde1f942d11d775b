//! The level of a finding, and the merging of findings that say the same.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Draft, Finding, Rule, Severity, rules};
use crate::game::shipped_faults;
use crate::server::File;

/// The level before the user's configuration has its say.
pub(super) fn level_of(rule: &Rule, draft: &Draft, file: &File) -> Severity {
    let costs_nothing = file.is_switched_off() && !file.stops_plugin && !draft.is_despite_switch;
    let is_shipped =
        || shipped_faults::is_in_content(file.place.kind, file.place.file_name(), &draft.subject);
    if costs_nothing || is_shipped() {
        Severity::Note
    } else {
        draft.severity.unwrap_or(rule.level)
    }
}

/// A mistake that occurs this often in content files is shown once.
const MERGED_FROM: usize = 4;

type MergeKey = (&'static str, Severity, String, String);

/// What the findings that may be merged with this one have in common.
fn merge_key(finding: &Finding) -> Option<MergeKey> {
    let Finding { rule, draft, .. } = finding;
    let message = match draft.is_said_once {
        true => String::new(),
        false if finding.file.place.kind.is_content() && rules::is_about_keys(rule) => {
            format!("{} {}", draft.message, draft.effect)
        }
        false => return None,
    };
    Some((rule.name, finding.severity, draft.subject.clone(), message))
}

/// Merges findings that state one fact about many files into the first of them.
pub fn say_once(findings: &mut Vec<Finding>) {
    let keys: Vec<Option<MergeKey>> = findings.iter().map(merge_key).collect();
    let mut times: FxHashMap<&MergeKey, usize> = FxHashMap::default();
    for key in keys.iter().flatten() {
        *times.entry(key).or_default() += 1;
    }
    let mut firsts: FxHashMap<&MergeKey, usize> = FxHashMap::default();
    let mut kept: Vec<Finding> = Vec::with_capacity(findings.len());
    for (finding, key) in findings.drain(..).zip(&keys) {
        let is_merged = |key: &&MergeKey| finding.draft.is_said_once || times[key] >= MERGED_FROM;
        let first =
            key.as_ref().filter(is_merged).map(|key| *firsts.entry(key).or_insert(kept.len()));
        let Some(first) = first.and_then(|first| kept.get_mut(first)) else {
            kept.push(finding);
            continue;
        };
        first.merged_fixes.extend(finding.draft.fix);
        if Arc::ptr_eq(&first.file, &finding.file) && !first.draft.is_said_once {
            first.draft.repeated_at.push(finding.draft.span);
        } else if !Arc::ptr_eq(first.also_in.last().unwrap_or(&first.file), &finding.file) {
            first.also_in.push(finding.file);
        }
    }
    *findings = kept;
}
