//! The level of a finding, and the merging of findings that say the same.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Draft, Finding, Rule, Severity, rules};
use crate::game::shipped_faults;
use crate::server::{File, Place};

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

const OTHER_CAUSES: &str = "To see the cause in another file, give `lint` that file alone.";

type MergeKey = (&'static str, Severity, String, String);

/// The pack that a file comes with, or else its folder right below that of its kind.
fn pack_of(place: &Place) -> Option<&Path> {
    if let Some(import) = &place.import {
        return Some(&import.pack);
    }
    let depth = place.inner.matches('/').count().saturating_sub(1);
    place.path.ancestors().nth(depth).filter(|_| place.is_in_subfolder())
}

/// What the findings that may be merged with this one have in common.
fn merge_key(finding: &Finding) -> Option<MergeKey> {
    let Finding { rule, draft, .. } = finding;
    if draft.is_said_once_a_pack {
        let pack = pack_of(&finding.file.place)?.to_string_lossy().into_owned();
        return Some((rule.name, finding.severity, pack, String::new()));
    }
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
        let is_always_merged = finding.draft.is_said_once || finding.draft.is_said_once_a_pack;
        let is_merged = |key: &&MergeKey| is_always_merged || times[key] >= MERGED_FROM;
        let first =
            key.as_ref().filter(is_merged).map(|key| *firsts.entry(key).or_insert(kept.len()));
        let Some(first) = first.and_then(|first| kept.get_mut(first)) else {
            kept.push(finding);
            continue;
        };
        if first.draft.is_said_once_a_pack && first.draft.merged == 0 {
            let help = format!("{} {OTHER_CAUSES}", first.draft.help.as_deref().unwrap_or(""));
            first.draft.help = Some(help.trim_start().to_owned().into());
        }
        first.draft.merged += finding.count();
        first.merged_fixes.extend(finding.draft.fix);
        if Arc::ptr_eq(&first.file, &finding.file) && !first.draft.is_said_once {
            first.draft.repeated_at.push(finding.draft.span);
        } else if !Arc::ptr_eq(first.also_in.last().unwrap_or(&first.file), &finding.file) {
            first.also_in.push(finding.file);
        }
    }
    *findings = kept;
}
