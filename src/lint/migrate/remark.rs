//! A remark about a line of a file that may be about to change.

use std::path::PathBuf;

use similar::TextDiff;

use crate::lint::fix::Rewrite;
use crate::server::File;
use crate::yaml::{Source, Span};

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
            file: file.place.shown(),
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
    pub(super) fn renumber(&mut self, rewrite: &Rewrite, is_written: bool) {
        self.line = match (self.is_converted, is_written) {
            (true, false) => same_line(&rewrite.after, &rewrite.before, self.line),
            (false, true) => same_line(&rewrite.before, &rewrite.after, self.line),
            _ => self.line,
        };
        self.is_converted = is_written;
    }
}

fn same_line(from: &Source, to: &Source, number: usize) -> usize {
    let diff = TextDiff::from_lines(from.text(), to.text());
    let index = number.saturating_sub(1);
    diff.ops().iter().find(|op| op.old_range().contains(&index)).map_or(number, |op| {
        let last = op.new_range().len().saturating_sub(1);
        op.new_range().start + (index - op.old_range().start).min(last) + 1
    })
}
