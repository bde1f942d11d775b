//! An edited file that remembers what was written where it was edited.

use std::cell::Cell;
use std::sync::Arc;

use super::Offer;
use super::gate::Trust;
use crate::lint::{Fix, Linter};
use crate::server::File;
use crate::yaml::{Edit, Source, Span};

/// A file may be read again this often, or more often while that stays below the bytes.
const LOADS: usize = 32;
const BYTES_LOADED: usize = 4 << 20;
/// What loading even an empty file costs, in bytes.
const OVERHEAD: usize = 1000;

/// How many lines of a file may be read one by one.
const LINES_SWEPT: usize = 20_000;

/// Mends one file.
pub(super) struct Fixer<'a> {
    linter: &'a Linter<'a>,
    /// What a fix must deserve to be applied.
    pub least: Trust,
    loads_left: Cell<usize>,
    lines_left: Cell<usize>,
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

#[derive(Clone)]
pub(super) struct Trial {
    pub file: Arc<File>,
    pub touches: Vec<AppliedEdit>,
}

impl Trial {
    pub fn of(file: &Arc<File>) -> Trial {
        Trial { file: file.clone(), touches: Vec::new() }
    }
}

impl<'a> Fixer<'a> {
    pub fn new(linter: &'a Linter<'a>, file: &File, least: Trust) -> Fixer<'a> {
        let loads = LOADS.max(BYTES_LOADED / (file.source.text().len() + OVERHEAD));
        Fixer { linter, least, loads_left: Cell::new(loads), lines_left: Cell::new(LINES_SWEPT) }
    }

    pub fn is_spent(&self) -> bool {
        self.loads_left.get() == 0
    }

    pub fn may_sweep_a_line(&self) -> bool {
        self.lines_left.replace(self.lines_left.get().saturating_sub(1)) > 0
    }

    /// What the server makes of another text in this file's place.
    pub fn load(&self, file: &File, source: Source) -> Arc<File> {
        file.with_source(source, &self.linter.server.setup)
    }

    pub fn allows(&self, fix: &Fix) -> bool {
        fix.is_certain || self.least < Trust::Certain
    }

    pub fn offers(&self, file: &Arc<File>) -> Vec<Offer> {
        let findings = self.linter.check(file).into_iter();
        let offers = findings.filter_map(|finding| Some((finding.rule.name, finding.draft.fix?)));
        offers.filter(|(_, fix)| self.allows(fix)).collect()
    }

    /// Applies fixes that are in order and do not overlap. `None` if that changes nothing.
    pub fn apply(&self, trial: &Trial, fixes: &[&[Edit]]) -> Option<Trial> {
        self.loads_left.set(self.loads_left.get().checked_sub(1)?);
        let (source, edits) = (&trial.file.source, fixes.concat());
        let edited = source.edited(&edits).filter(|edited| edited.text() != source.text())?;
        let new_spans = Edit::new_spans(&edits);
        let moved = |touch: &AppliedEdit| AppliedEdit {
            span: span_after(touch.span, &edits, &new_spans),
            ..touch.clone()
        };
        let mut touches: Vec<AppliedEdit> = trial.touches.iter().map(moved).collect();
        let mut new_spans = new_spans.iter().copied();
        for (fix, edits) in fixes.iter().enumerate() {
            let keeps_letters = super::written::keeps_letters(source, edits);
            touches.extend(edits.iter().zip(&mut new_spans).map(|(edit, span)| AppliedEdit {
                span,
                replaced: edit.span,
                written: source.slice(edit.span).to_owned(),
                fix,
                keeps_letters,
            }));
        }
        Some(Trial { file: self.load(&trial.file, edited), touches })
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
