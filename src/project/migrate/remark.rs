//! A remark about a line of a file that may be about to change.

use std::path::PathBuf;

use crate::server::File;
use crate::yaml::{Edit, Source, Span};

#[derive(Clone, Debug, serde::Serialize)]
pub struct LineRemark {
    pub file: String,
    /// In the file as it is on disk.
    pub line: usize,
    pub message: String,
    #[serde(skip)]
    pub(super) path: PathBuf,
    /// The line in the converted text, for a remark that was made about that text.
    #[serde(skip)]
    converted_line: Option<usize>,
}

impl LineRemark {
    /// A remark about the file as it is today.
    pub(super) fn new(file: &File, span: Span, message: impl Into<String>) -> LineRemark {
        LineRemark {
            file: file.place.display_path(),
            line: file.source.line_number(span.start()),
            message: message.into(),
            path: file.place.path.clone(),
            converted_line: None,
        }
    }

    /// A remark about the file as the conversion leaves it.
    pub(super) fn in_converted(file: &File, span: Span, message: impl Into<String>) -> LineRemark {
        let remark = LineRemark::new(file, span, message);
        LineRemark { converted_line: Some(remark.line), ..remark }
    }

    /// Makes `line` count in the text from before the conversion.
    pub(super) fn count_in_original(&mut self, moves: &LineMoves) {
        if let Some(line) = self.converted_line {
            self.line = moves.follow(line, |&(before, after)| (after, before));
        }
    }

    /// Makes `line` count in the converted text, once that is written.
    pub(super) fn count_in_converted(&mut self, moves: &LineMoves) {
        self.line = self.converted_line.unwrap_or_else(|| moves.follow(self.line, |&pair| pair));
    }
}

/// For the first whole line after each edit, its number before and after the conversion.
pub(super) struct LineMoves(Vec<(usize, usize)>);

impl LineMoves {
    pub fn of(source: &Source, edits: &[Edit]) -> LineMoves {
        let line_end = if source.newline() == "\r" { '\r' } else { '\n' };
        let (mut added, mut removed) = (0, 0);
        let mut pairs = Vec::new();
        for edit in edits {
            added += edit.text.matches(line_end).count();
            removed += source.slice(edit.span).matches(line_end).count();
            let end = edit.span.end();
            let next = source.line_number(end) + usize::from(!source.before(end).is_empty());
            pairs.push((next, (next + added).saturating_sub(removed)));
        }
        LineMoves(pairs)
    }

    /// The number of a line on the other side. One that only this side has goes above the gap.
    fn follow(&self, line: usize, direction: fn(&(usize, usize)) -> (usize, usize)) -> usize {
        let passed = self.0.partition_point(|pair| direction(pair).0 <= line);
        let (from, to) = self.0[..passed].last().map_or((0, 0), direction);
        let next = self.0.get(passed).map_or(usize::MAX, |pair| direction(pair).1);
        (line - from + to).min(next.saturating_sub(1)).max(1)
    }
}
