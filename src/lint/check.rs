//! Runs the rules over a server.

mod range;
mod secrets;

use std::sync::Arc;

use super::finding::Draft;
use super::names::KnownNames;
use super::rule::{Check, Context};
use super::{Finding, Levels, Rule, grading, rules, suppress};
use crate::game::PluginVersion;
use crate::server::fact::MOST_FACTS;
use crate::server::item::Status;
use crate::server::{File, Server, map_files};
use crate::yaml::Span;

/// Checking a file stops after this many findings.
pub(super) const MOST_FINDINGS: usize = MOST_FACTS;

/// Checks the files of one server, at the levels that the user's configuration gives.
pub struct Linter<'a> {
    pub server: &'a Server,
    levels: &'a Levels,
    pub(super) names: Arc<KnownNames>,
    other_releases: range::OtherReleases,
}

pub(super) type Drafts = Vec<(&'static Rule, Draft)>;

impl<'a> Linter<'a> {
    pub fn new(server: &'a Server, levels: &'a Levels) -> Linter<'a> {
        Linter { server, levels, names: Arc::default(), other_releases: Default::default() }
    }

    /// A linter with the same configuration, for another state of the server.
    pub fn on<'s>(&'s self, server: &'s Server) -> Linter<'s> {
        Linter::new(server, self.levels)
    }

    /// The findings on the selected files, in the order of paths and lines.
    pub fn run(&self) -> Vec<Finding> {
        map_files(self.server.reported(), |file| self.check(file)).into_iter().flatten().collect()
    }

    /// What the rules say about a file on one release, and the releases where that may change.
    fn drafts(&self, file: &File) -> (Drafts, Vec<PluginVersion>) {
        let setup = &self.server.setup;
        let release = setup.release();
        // Rules also ask the era, which keeps no record of their questions.
        release.depend_on_era();
        if setup.releases.has_several() {
            self.server.ask_about_names(file, &release);
        }
        let cx = Context {
            linter: self,
            server: self.server,
            setup,
            era: setup.era(),
            release: &release,
            file,
            source: &file.source,
        };
        let mut drafts = Drafts::new();
        for rule in rules::all() {
            run(&rule.check, &cx, &mut |draft| {
                drafts.push((rule, draft));
                drafts.len() <= MOST_FINDINGS
            });
            if drafts.len() > MOST_FINDINGS {
                break;
            }
        }
        let is_cut_short = drafts.len() > MOST_FINDINGS || file.facts.len() > MOST_FACTS;
        drafts.truncate(MOST_FINDINGS);
        drop_consequences(&mut drafts, file);
        if file.place.kind.is_content() && file.is_switched_off() {
            for (_, draft) in &mut drafts {
                let at = draft.span.start();
                draft.is_despite_switch |= self.server.passes_on(file, at, &release)
                    || self.server.passes_to_lua_power(file, at, &release);
            }
        }
        if is_cut_short {
            drafts.push(rules::too_many_findings());
        }
        let mut turning_points = release.into_turning_points();
        turning_points.extend(&file.turning_points);
        (drafts, turning_points)
    }

    /// The findings on one file, as the user's configuration and comments leave them.
    ///
    /// The file need not be the server's own copy; the fixer passes edited ones.
    pub fn check(&self, file: &Arc<File>) -> Vec<Finding> {
        let mut findings = self.findings(file);
        findings.retain_mut(|finding| {
            let level = self.levels.of(finding.rule, finding.severity, &file.place);
            finding.severity = level.unwrap_or(finding.severity);
            level.is_some() && !finding.draft.is_suppressed
        });
        findings
    }

    /// Like [`Linter::check`], but the user can only raise a finding, never lower or hide it.
    pub(super) fn check_unfiltered(&self, file: &Arc<File>) -> Vec<Finding> {
        let mut findings = self.findings(file);
        for finding in &mut findings {
            if let Some(level) = self.levels.of(finding.rule, finding.severity, &file.place) {
                finding.severity = finding.severity.max(level);
            }
        }
        findings
    }

    /// All findings on one file in the order of its lines, each at the level that its rule gives it.
    fn findings(&self, file: &Arc<File>) -> Vec<Finding> {
        let drafts_for = |file: &Arc<File>| {
            let mut drafts = range::drafts(self, file);
            suppress::apply(file, &mut drafts);
            drafts
        };
        let mut drafts = drafts_for(file);
        if file.source.has_secrets() {
            let revealed = file.with_source(file.source.revealed().clone(), &self.server.setup);
            drafts = secrets::reworded(drafts_for(&revealed), &drafts, &file.source);
        }
        drafts.sort_by_key(|(_, draft)| draft.span.start());
        let mut findings = Vec::with_capacity(drafts.len());
        for (rule, mut draft) in drafts {
            if !file.source.is_utf8_text() || file.place.is_script() {
                draft.fix = None;
            }
            let related_file = draft.related.as_ref().map(|at| self.server.files[at.0].clone());
            findings.push(Finding {
                rule,
                severity: grading::level_of(rule, &draft, file),
                file: file.clone(),
                draft,
                related_file,
                also_in: Vec::new(),
                merged_fixes: Vec::new(),
            });
        }
        findings
    }
}

/// Runs one check, until `report` returns false.
fn run(check: &Check, cx: &Context<'_>, report: &mut dyn FnMut(Draft) -> bool) {
    match check {
        Check::Syntax(check) => {
            if let Some(error) = cx.file.syntax_error()
                && let Some(mut draft) = check(cx, error)
            {
                if draft.effect.is_empty() {
                    draft.effect = cx.effect_of(error);
                }
                report(draft);
            }
        }
        Check::Fact(check) => {
            for draft in cx.file.facts.iter().filter_map(|fact| check(cx, fact)) {
                if !report(draft) {
                    return;
                }
            }
        }
        Check::Item(check) => {
            if let Some(item) = cx.file.item()
                && matches!(item.status, Status::Loads | Status::Disabled)
                && let Some(draft) = check(cx, item)
            {
                report(draft);
            }
        }
        Check::Loot(check) => {
            let Some(content) = cx.file.as_content() else { return };
            for draft in content.loot.iter().filter_map(|entry| check(cx, entry)) {
                if !report(draft) {
                    return;
                }
            }
        }
        Check::File(check) => check(cx, report),
        Check::All(checks) => {
            for check in *checks {
                run(check, cx, report);
            }
        }
        Check::BuiltIn => {}
    }
}

/// Removes the drafts in the span that another explains, so that one mistake gives one finding.
fn drop_consequences(drafts: &mut Drafts, file: &File) {
    if drafts.iter().any(|(_, draft)| draft.explains_file) {
        return drafts.retain(|(_, draft)| {
            draft.explains_file || draft.stops_plugin || draft.is_never_a_consequence
        });
    }
    let failure = file.item().and_then(|item| item.at.failure).filter(|at| *at != Span::START);
    let mut causes: Vec<Span> = Vec::new();
    let mut is_cause = vec![false; drafts.len()];
    for (index, (_, draft)) in drafts.iter_mut().enumerate() {
        let Some(span) =
            draft.explains.filter(|_| !causes.iter().any(|cause| cause.contains(draft.span)))
        else {
            continue;
        };
        causes.push(span);
        is_cause[index] = true;
        let is_fatal = failure
            .is_some_and(|at| span.touches(at) && file.source.line_at(at.end()).touches(span));
        if is_fatal {
            *draft = std::mem::take(draft).disables_item();
        }
    }
    let mut is_cause = is_cause.into_iter();
    drafts.retain(|(_, draft)| {
        let follows = draft.span != Span::START
            && !draft.is_never_a_consequence
            && causes.iter().any(|cause| cause.contains(Span::at(draft.span.end())));
        is_cause.next() == Some(true) || !follows
    });
}
