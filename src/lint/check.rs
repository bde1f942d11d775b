//! Runs the rules over a server.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::finding::Draft;
use super::rule::{Check, Context};
use super::suggest::Names;
use super::{Finding, Levels, Rule, Severity, rules, suppress};
use crate::server::fact::MOST_FACTS;
use crate::server::item::Status;
use crate::server::{File, Server, map_files};
use crate::yaml::Span;

/// Checking a file stops after this many findings.
pub(super) const MOST_FINDINGS: usize = MOST_FACTS;

pub struct Linter<'a> {
    pub server: &'a Server,
    levels: &'a Levels,
    // Built on first use, since only a mistake needs a suggestion.
    pub(super) item_names: OnceLock<Names>,
    pub(super) material_names: OnceLock<Names>,
    pub(super) enchantment_names: OnceLock<Names>,
}

pub(super) type Drafts = Vec<(&'static Rule, Draft)>;

impl<'a> Linter<'a> {
    pub fn new(server: &'a Server, levels: &'a Levels) -> Linter<'a> {
        let empty = OnceLock::new;
        Linter {
            server,
            levels,
            item_names: empty(),
            material_names: empty(),
            enchantment_names: empty(),
        }
    }

    /// The findings on the selected files, in the order of paths and lines.
    pub fn run(&self) -> Vec<Finding> {
        map_files(self.server.selected().collect(), |file| self.check(file))
            .into_iter()
            .flatten()
            .collect()
    }

    /// The file need not be the server's own copy; the fixer passes edited ones.
    pub fn check(&self, file: &Arc<File>) -> Vec<Finding> {
        let server = self.server;
        let cx = Context {
            linter: self,
            server,
            setup: &server.setup,
            era: server.era(),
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
        if is_cut_short {
            drafts.push(rules::too_many_findings());
        }
        if !drafts.is_empty() && !file.source.is_utf8_text() {
            drafts.iter_mut().for_each(|(_, draft)| draft.fix = None);
        }
        suppress::apply(&file.source, &mut drafts);
        drafts.sort_by_key(|(_, draft)| draft.span.start());
        let finding = |(rule, draft): (&'static Rule, Draft)| {
            let mut severity = draft.severity.unwrap_or(rule.level);
            if file.is_switched_off() && !file.stops_plugin && !draft.is_despite_switch {
                severity = Severity::Note;
            }
            let severity = self.levels.of(rule, severity, &file.place)?;
            let related_file =
                draft.related.as_ref().and_then(|at| server.files.get(at.0).cloned());
            Some(Finding {
                rule,
                severity,
                file: file.clone(),
                draft,
                related_file,
                also_in: Vec::new(),
            })
        };
        drafts.into_iter().filter_map(finding).collect()
    }
}

/// `report` returns false once it wants no more.
fn run(check: &Check, cx: &Context<'_>, report: &mut dyn FnMut(Draft) -> bool) {
    let mut report_all =
        |drafts: &mut dyn Iterator<Item = Draft>| while drafts.next().is_some_and(&mut *report) {};
    match check {
        Check::Syntax(_) | Check::Fact(_) if cx.file.facts.is_empty() => {}
        Check::Syntax(check) => {
            report_all(&mut cx.file.syntax_error().into_iter().filter_map(|error| {
                let draft = check(cx, error)?;
                Some(if draft.effect.is_empty() {
                    draft.effect(cx.effect_of(error))
                } else {
                    draft
                })
            }))
        }
        Check::Fact(check) => {
            report_all(&mut cx.file.facts.iter().filter_map(|fact| check(cx, fact)))
        }
        Check::Item(check) => {
            let item = cx
                .file
                .item()
                .filter(|item| matches!(item.status, Status::Loads | Status::Disabled));
            report_all(&mut item.and_then(|item| check(cx, item)).into_iter());
        }
        Check::Loot(check) => {
            if let Some(owner) = cx.file.owner() {
                report_all(&mut owner.loot.iter().filter_map(|entry| check(cx, owner, entry)));
            }
        }
        Check::File(check) => check(cx, report),
        Check::All(checks) => checks.iter().for_each(|check| run(check, cx, report)),
        Check::BuiltIn => {}
    }
}

/// One mistake gives one finding: a cause stands for whatever else is found in its span.
fn drop_consequences(drafts: &mut Drafts, file: &File) {
    let failure = file.item().and_then(|item| item.at.failure).filter(|at| *at != Span::START);
    let mut causes: Vec<Span> = Vec::new();
    let mut is_cause = vec![false; drafts.len()];
    for (index, (_, draft)) in drafts.iter_mut().enumerate() {
        let Some(span) =
            draft.explains.filter(|_| !causes.iter().any(|own| own.contains(draft.span)))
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
