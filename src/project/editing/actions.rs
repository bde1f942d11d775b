//! What can be done about the findings at a place.

use std::sync::Arc;

use super::Checked;
use super::outline::{PathPart, outline};
use crate::lint::fix::{FixOptions, plan_fixes};
use crate::lint::{Finding, Linter, Severity, edits, suppress};
use crate::server::File;
use crate::sort;
use crate::yaml::{self, Edit, Source, Span};

/// Each action is tried on a copy of the file, and an editor asks at every move of the cursor.
const MOST_FINDINGS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActionKind {
    CertainFix,
    Guess,
    FixAll,
    IgnoreHere,
    IgnoreInFile,
}

pub struct EditorAction {
    pub kind: ActionKind,
    pub finding: Option<Finding>,
    pub edits: Vec<Edit>,
}

/// The parts of the text around its secrets, which no edit may span. Fixes keep their number.
fn visible_parts(source: &Source) -> impl Iterator<Item = Span> {
    let starts = std::iter::once(0).chain(source.hidden().iter().map(|span| span.end()));
    let ends = source.hidden().iter().map(|span| span.start()).chain([source.text().len()]);
    starts.zip(ends).map(|(start, end)| Span::new(start, end))
}

/// The edits that turn one text into the other.
fn differences(before: &Source, after: &Source) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (old, new) in visible_parts(before).zip(visible_parts(after)) {
        if before.slice(old) != after.slice(new) {
            edits.push(difference(old.start(), before.slice(old), after.slice(new)));
        }
    }
    edits
}

/// One edit over the lines that differ, so that the cursor stays where it is outside them.
fn difference(offset: usize, before: &str, after: &str) -> Edit {
    let lines = |text| str::split_inclusive(text, '\n');
    let shared = |(old, new): (&str, &str)| (old == new).then_some(old.len());
    let start: usize = lines(before).zip(lines(after)).map_while(shared).sum();
    let end: usize =
        lines(&before[start..]).rev().zip(lines(&after[start..]).rev()).map_while(shared).sum();
    Edit::replace(
        Span::new(offset + start, offset + before.len() - end),
        &after[start..after.len() - end],
    )
}

/// The server keeps comments above keys when it rewrites a file, but not inside lists.
fn line_to_ignore(source: &Source, span: Span) -> Option<Span> {
    let line = source.trimmed(source.line_at(span.start()));
    let outline = outline(source, span.start()).or_else(|| outline(source, line.end()))?;
    let list = outline.path.iter().position(|step| *step == PathPart::Entry);
    let key_of_list = list.and_then(|at| outline.starts.get(at.checked_sub(1)?));
    Some(source.line_at(key_of_list.map_or(span.start(), |&start| start)))
}

fn values(source: &Source) -> Option<Vec<String>> {
    let entries = yaml::parse(source).ok()?.root.entries;
    Some(entries.iter().map(|entry| format!("{}: {}", entry.key, entry.node.to_text())).collect())
}

/// A comment in the wrong place can change a text, or break the server's parser.
fn only_silences(linter: &Linter<'_>, finding: &Finding, edit: &Edit) -> Option<bool> {
    let file = &finding.file;
    let after =
        file.with_source(file.source.edited(std::slice::from_ref(edit))?, &linter.server.setup);
    let count = |file| {
        linter.check(file).iter().filter(|found| found.rule.name == finding.rule.name).count()
    };
    let keeps_values = match file.place.is_script() {
        true => file.is_broken_script() == after.is_broken_script(),
        false => values(&file.source)? == values(&after.source)?,
    };
    Some(keeps_values && count(&after) < count(file))
}

fn suppressions(linter: &Linter<'_>, finding: &Finding) -> Vec<EditorAction> {
    let (source, span) = (&finding.file.source, finding.draft.span);
    let (comment, newline) =
        (suppress::comment_in(&finding.file.place, finding.rule), source.newline());
    let here = line_to_ignore(source, span).filter(|_| span != Span::START).map(|line| {
        let indentation = edits::indentation(source, line.start());
        (
            ActionKind::IgnoreHere,
            Edit::insert(line.start(), format!("{indentation}{comment}{newline}")),
        )
    });
    let in_file = Edit::insert(0, comment.replacen("ignore", "ignore-file", 1) + newline);
    let offers = here.into_iter().chain([(ActionKind::IgnoreInFile, in_file)]);
    let sound = offers.filter(|(_, edit)| only_silences(linter, finding, edit) == Some(true));
    sound
        .map(|(kind, edit)| EditorAction {
            kind,
            finding: Some(finding.clone()),
            edits: vec![edit],
        })
        .collect()
}

/// The fix for one finding, judged as if it were the only one.
fn quick_fix(linter: &Linter<'_>, finding: &Finding) -> Option<EditorAction> {
    let options = FixOptions {
        with_guesses: true,
        least_shown: finding.severity.min(Severity::Warning),
        encoding: None,
    };
    let mut finding = finding.clone();
    let fixed = plan_fixes(linter, std::slice::from_mut(&mut finding), options).files.pop()?;
    let fix = finding.draft.fix.clone()?;
    let (before, after) = (&fixed.before.source, &fixed.after.source);
    // The fix may have laid bare further mistakes, which were fixed with it.
    let is_complete = before.edited(&fix.edits).is_some_and(|edited| edited.text() == after.text());
    Some(EditorAction {
        kind: if fix.is_certain { ActionKind::CertainFix } else { ActionKind::Guess },
        finding: Some(finding),
        edits: if is_complete { fix.edits } else { differences(before, after) },
    })
}

impl Checked {
    fn findings_in<'a>(&'a self, file: &'a File) -> impl Iterator<Item = &'a Finding> {
        self.findings.iter().filter(|finding| finding.file.place.inner == file.place.inner)
    }

    /// Certain fixes first, then guesses, then the ways to ignore.
    pub fn actions_at(&self, file: &File, span: Span) -> Vec<EditorAction> {
        let (linter, source) = (self.linter(), &file.source);
        let lines = source.line_at(span.start()).to(source.line_at(span.end()));
        let mut near = Vec::from_iter(
            self.findings_in(file).filter(|finding| finding.draft.span.touches(lines)),
        );
        sort::by_key(&mut near, |finding| !finding.draft.span.touches(span));
        let near: Vec<Finding> = near.into_iter().take(MOST_FINDINGS).cloned().collect();
        let mut actions = Vec::new();
        actions.extend(near.iter().filter_map(|finding| quick_fix(&linter, finding)));
        sort::by_key(&mut actions, |action| action.kind != ActionKind::CertainFix);
        for action in near.iter().flat_map(|finding| suppressions(&linter, finding)) {
            if actions.iter().all(|other| other.edits != action.edits) {
                actions.push(action);
            }
        }
        actions
    }

    /// What `lint --fix` would do to this file.
    pub fn fix_all(&self, file: &Arc<File>) -> Option<EditorAction> {
        let mut findings = self.unmerged_fixable.clone();
        findings.retain(|finding| Arc::ptr_eq(&finding.file, file));
        let fixed = plan_fixes(&self.linter(), &mut findings, FixOptions::CERTAIN).files.pop()?;
        let edits = differences(&file.source, &fixed.after.source);
        Some(EditorAction { kind: ActionKind::FixAll, finding: None, edits })
    }
}
