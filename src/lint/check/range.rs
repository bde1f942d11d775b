//! Checks a file for every release that a server may be running.
//!
//! Rules are written for one release. Loading and checking record where an answer changes within
//! the range, so only a file that depends on such a point is loaded and checked again.

use std::sync::{Arc, Mutex, PoisonError};

use indexmap::IndexMap;

use super::{Drafts, Linter};
use crate::game::{PluginVersion, Releases};
use crate::lint::names::KnownNames;
use crate::lint::{Draft, Fix, Rule, Severity, grading, rules};
use crate::server::{File, Server};
use crate::yaml::Span;

/// The server as another release of its range has it, with the names to suggest there.
struct OtherRelease {
    server: Server,
    names: Arc<KnownNames>,
}

#[derive(Default)]
pub(super) struct OtherReleases(Mutex<Vec<Arc<OtherRelease>>>);

impl OtherReleases {
    fn get(&self, server: &Server, version: PluginVersion) -> Arc<OtherRelease> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = known.iter().find(|other| other.server.setup.version == version).cloned();
        found.unwrap_or_else(|| {
            let other =
                Arc::new(OtherRelease { server: server.on(version), names: Arc::default() });
            known.push(other.clone());
            other
        })
    }
}

/// What one release makes of the file.
struct Verdict {
    version: PluginVersion,
    drafts: Drafts,
}

/// What the rules say about a file, for the whole range of releases.
pub(super) fn drafts(linter: &Linter<'_>, file: &File) -> Drafts {
    let modelled = &linter.server.setup;
    let (drafts, mut points) = linter.drafts(file);
    if points.is_empty() || !file.can_load_alone() {
        return drafts;
    }
    let mut verdicts = vec![Verdict { version: modelled.version, drafts }];
    // Another release may take another path, and meet further turning points on it.
    let stretches = loop {
        points.sort_unstable();
        points.dedup();
        let stretches = modelled.releases.split_at(&points);
        let is_open = |stretch: &&Releases| verdict_for(**stretch, &verdicts).is_none();
        let Some(version) = stretches.iter().find(is_open).map(|stretch| stretch.modelled()) else {
            break stretches;
        };
        let OtherRelease { server, names } = &*linter.other_releases.get(linter.server, version);
        let other = Linter { names: names.clone(), ..Linter::new(server, linter.levels) };
        let (drafts, more) = other.drafts(&file.with_source(file.source.clone(), &server.setup));
        points.extend(more);
        verdicts.push(Verdict { version, drafts });
    };
    merge(file, &stretches, &verdicts)
}

fn verdict_for(stretch: Releases, verdicts: &[Verdict]) -> Option<&Verdict> {
    verdicts.iter().find(|verdict| stretch.contains(verdict.version))
}

/// One finding as one stretch of releases has it.
#[derive(Clone, Copy)]
struct ReleaseFinding<'a> {
    /// The index of the stretch.
    stretch: usize,
    rule: &'static Rule,
    draft: &'a Draft,
    level: Severity,
}

/// Joins the drafts of all stretches of releases into one list.
fn merge(file: &File, stretches: &[Releases], verdicts: &[Verdict]) -> Drafts {
    let mut findings: IndexMap<(&str, &str, usize, usize), Vec<ReleaseFinding>> = IndexMap::new();
    let mut errors: Vec<Vec<Span>> = vec![Vec::new(); stretches.len()];
    // Newest first, so that its order and its wording are kept.
    for (stretch, &releases) in stretches.iter().enumerate().rev() {
        for (rule, draft) in verdict_for(releases, verdicts).iter().flat_map(|one| &one.drafts) {
            let level = grading::level_of(rule, draft, file);
            let key = (rule.name, &*draft.subject, draft.span.start(), draft.span.end());
            let occurrences = findings.entry(key).or_default();
            if occurrences.last().is_none_or(|last| last.stretch != stretch) {
                occurrences.push(ReleaseFinding { stretch, rule, draft, level });
            }
            errors[stretch].extend((level == Severity::Error).then_some(draft.span));
        }
    }
    let is_always_wrong = |span: Span| errors.iter().all(|spans| spans.contains(&span));
    let merged = |occurrences: Vec<ReleaseFinding<'_>>| {
        let stops_plugin = occurrences.iter().any(|one| one.draft.stops_plugin);
        let (rule, draft) = for_whole_range(occurrences, stretches, is_always_wrong)?;
        Some((rule, Draft { stops_plugin, ..draft }))
    };
    findings.into_values().filter_map(merged).collect()
}

/// The draft that holds for the whole range, from the occurrences of one finding, newest first.
fn for_whole_range(
    mut occurrences: Vec<ReleaseFinding<'_>>,
    stretches: &[Releases],
    is_always_wrong: impl Fn(Span) -> bool,
) -> Option<(&'static Rule, Draft)> {
    let worst = occurrences.iter().map(|one| one.level).max()?;
    occurrences.retain(|one| one.level == worst);
    let ReleaseFinding { rule, draft, stretch, .. } = *occurrences.first()?;
    let (is_everywhere, is_in_newest) =
        (occurrences.len() == stretches.len(), stretch + 1 == stretches.len());
    let effect = effect_by_release(&occurrences, stretches);
    if is_everywhere {
        let differs = occurrences.iter().any(|other| other.draft.effect != draft.effect);
        let mut draft = if differs { draft.clone().effect(effect) } else { draft.clone() };
        if let Some(fix) = &mut draft.fix {
            let agrees = |other: &Fix| other.is_certain && other.edits == fix.edits;
            fix.is_certain =
                occurrences.iter().all(|one| one.draft.fix.as_ref().is_some_and(agrees));
        }
        return Some((rule, draft));
    }
    let level = match worst {
        // Releases that fail at the same place for different reasons give one error.
        Severity::Error if is_always_wrong(draft.span) => {
            return is_in_newest.then(|| (rule, draft.clone().effect(effect)));
        }
        Severity::Error => Severity::Warning,
        Severity::Warning if is_in_newest => Severity::Warning,
        Severity::Warning => Severity::Note,
        Severity::Note => return is_in_newest.then(|| (rule, draft.clone())),
    };
    let affected: Vec<String> = runs(&occurrences, stretches, |_, _| true)
        .map(|(releases, _)| releases.to_string())
        .collect();
    let mut draft = draft.clone().level(level).effect(format!(
        "{effect} The files do not show which release this server runs; `--elitemobs` settles it."
    ));
    if rule.name != rules::KEY_NOT_YET_READ.name {
        draft.message = format!("{} (on EliteMobs {})", draft.message, affected.join(" and "));
    }
    // On the other releases, the text may be right as it is.
    if let Some(fix) = &mut draft.fix {
        fix.is_certain = false;
    }
    Some((rule, draft))
}

/// Joins neighbouring stretches whose drafts are alike.
fn runs<'a>(
    occurrences: &'a [ReleaseFinding<'a>],
    stretches: &'a [Releases],
    is_alike: fn(&Draft, &Draft) -> bool,
) -> impl Iterator<Item = (Releases, &'a Draft)> {
    let continues = move |newer: &ReleaseFinding, older: &ReleaseFinding| {
        older.stretch + 1 == newer.stretch && is_alike(newer.draft, older.draft)
    };
    occurrences.chunk_by(continues).map(|run| {
        let (newest, oldest) = (run[0], run[run.len() - 1]);
        let (from, to) = (stretches[oldest.stretch].from, stretches[newest.stretch].to);
        (Releases { from, to }, newest.draft)
    })
}

/// A sentence for each run of releases on which the effect is the same.
fn effect_by_release(occurrences: &[ReleaseFinding<'_>], stretches: &[Releases]) -> String {
    let sentences: Vec<String> =
        runs(occurrences, stretches, |newer, older| newer.effect == older.effect)
            .filter(|(_, draft)| !draft.effect.is_empty())
            .map(|(releases, draft)| format!("On EliteMobs {releases}: {}", draft.effect))
            .collect();
    sentences.join(" ")
}
