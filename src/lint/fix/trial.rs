//! An edited file that remembers what was written where it was edited.

use std::cell::Cell;
use std::sync::Arc;

use super::gate::Applicability;
use super::subset::Rejection;
use crate::lint::{Fix, Linter};
use crate::server::File;
use crate::yaml::{Edit, Span};

/// A file may be read again this often, or more often while that stays below the bytes.
const LOADS: usize = 32;
const BYTES_LOADED: usize = 4 << 20;
/// What loading even an empty file costs, in bytes.
const OVERHEAD: usize = 1000;

/// Applies fixes to one file, within a budget that keeps the time linear.
pub(super) struct Fixer<'a> {
    pub linter: &'a Linter<'a>,
    /// What a fix must reach to be applied.
    pub required: Applicability,
    loads_left: Cell<usize>,
}

/// One edit, seen from its result.
#[derive(Clone)]
pub(super) struct AppliedEdit {
    /// The new text, in the file as it is now.
    pub span: Span,
    /// The old text, in the file as it was just before.
    pub replaced: Span,
    pub written: String,
    /// Which of the fixes that were applied together it belongs to.
    pub fix: usize,
    /// Its fix as a whole neither adds nor removes a letter or a digit.
    pub keeps_letters: bool,
}

/// A file with the edits made so far.
#[derive(Clone)]
pub(super) struct Trial {
    pub file: Arc<File>,
    pub edits: Vec<AppliedEdit>,
}

impl Trial {
    pub fn of(file: &Arc<File>) -> Trial {
        Trial { file: file.clone(), edits: Vec::new() }
    }
}

/// What it takes to load and check a file, in bytes.
pub(super) fn cost_of_loading(file: &File) -> usize {
    file.source.text().len() + OVERHEAD
}

impl<'a> Fixer<'a> {
    pub fn new(linter: &'a Linter<'a>, file: &File, required: Applicability) -> Fixer<'a> {
        let loads = LOADS.max(BYTES_LOADED / cost_of_loading(file));
        Fixer { linter, required, loads_left: Cell::new(loads) }
    }

    pub fn is_out_of_budget(&self) -> bool {
        self.loads_left.get() == 0
    }

    /// For an attempt that failed as a whole.
    pub fn rejection(&self) -> Rejection {
        if self.is_out_of_budget() {
            Rejection::OutOfBudget
        } else {
            Rejection::Suspects(Vec::new())
        }
    }

    pub fn allows(&self, fix: &Fix) -> bool {
        fix.is_certain || self.required < Applicability::Certain
    }

    /// Applies fixes that are in order and do not overlap. `None` if that changes nothing.
    pub fn apply(&self, trial: &Trial, fixes: &[&[Edit]]) -> Option<Trial> {
        self.loads_left.set(self.loads_left.get().checked_sub(1)?);
        let (source, edits) = (&trial.file.source, fixes.concat());
        let edited = source.edited(&edits).filter(|edited| edited.text() != source.text())?;
        let new_spans = Edit::new_spans(&edits);
        let moved = |earlier: &AppliedEdit| AppliedEdit {
            span: span_after(earlier.span, &edits, &new_spans),
            ..earlier.clone()
        };
        let mut applied: Vec<AppliedEdit> = trial.edits.iter().map(moved).collect();
        let mut new_spans = new_spans.iter().copied();
        for (fix, edits) in fixes.iter().enumerate() {
            let keeps_letters = super::written::keeps_letters(source, edits);
            applied.extend(edits.iter().zip(&mut new_spans).map(|(edit, span)| AppliedEdit {
                span,
                replaced: edit.span,
                written: source.slice(edit.span).to_owned(),
                fix,
                keeps_letters,
            }));
        }
        Some(Trial {
            file: trial.file.with_source(edited, &self.linter.server.setup),
            edits: applied,
        })
    }
}

/// Where a span lies after further edits.
fn span_after(span: Span, edits: &[Edit], new_spans: &[Span]) -> Span {
    let moved = |offset: usize, passed: usize| match passed.checked_sub(1) {
        Some(last) => new_spans[last].end() + offset.saturating_sub(edits[last].span.end()),
        None => offset,
    };
    let before_start = edits.partition_point(|edit| edit.span.end() <= span.start());
    let before_end = edits.partition_point(|edit| edit.span.start() < span.end());
    Span::new(moved(span.start(), before_start), moved(span.end(), before_end))
}
