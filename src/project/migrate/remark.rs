//! A remark about a line of a file that may be about to change.

use std::path::PathBuf;

use crate::server::File;
use crate::yaml::{Edit, Source, Span};

#[derive(Clone, Debug)]
pub struct Remark {
    pub file: String,
    pub line: usize,
    pub text: String,
    pub(super) path: PathBuf,
    /// Whether `line` counts in the converted text.
    is_converted: bool,
}

impl Remark {
    pub(super) fn new(file: &File, span: Span, text: impl Into<String>) -> Remark {
        Remark {
            file: file.place.display_path(),
            line: file.source.line_number(span.start()),
            text: text.into(),
            path: file.place.path.clone(),
            is_converted: false,
        }
    }

    pub(super) fn in_converted(file: &File, span: Span, text: impl Into<String>) -> Remark {
        Remark { is_converted: true, ..Remark::new(file, span, text) }
    }

    /// Makes `line` count in the text that is on disk when the run ends.
    pub(super) fn renumber(&mut self, moves: &LineMoves, is_written: bool) {
        self.line = match (self.is_converted, is_written) {
            (true, false) => moves.follow(self.line, |&(before, after)| (after, before)),
            (false, true) => moves.follow(self.line, |&pair| pair),
            _ => self.line,
        };
        self.is_converted = is_written;
    }
}

/// For the first whole line after each edit, its number before and after the conversion.
pub(super) struct LineMoves(Vec<(usize, usize)>);

impl LineMoves {
    pub fn of(source: &Source, edits: &[Edit]) -> LineMoves {
        let line_end = if source.newline() == "\r" { '\r' } else { '\n' };
        let (mut added, mut removed) = (0, 0);
        let moved = |edit: &Edit| {
            added += edit.text.matches(line_end).count();
            removed += source.slice(edit.span).matches(line_end).count();
            let end = edit.span.end();
            let next = source.line_number(end) + usize::from(!source.before(end).is_empty());
            (next, (next + added).saturating_sub(removed))
        };
        LineMoves(edits.iter().map(moved).collect())
    }

    /// A line that only one side has goes to the line above the gap.
    fn follow(&self, line: usize, direction: fn(&(usize, usize)) -> (usize, usize)) -> usize {
        let passed = self.0.partition_point(|pair| direction(pair).0 <= line);
        let (from, to) = self.0[..passed].last().map_or((0, 0), direction);
        let next = self.0.get(passed).map_or(usize::MAX, |pair| direction(pair).1);
        (line - from + to).min(next.saturating_sub(1)).max(1)
    }
}
