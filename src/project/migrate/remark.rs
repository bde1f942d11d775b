//! A remark about a line of a file that may be about to change.

use std::path::PathBuf;

use similar::TextDiff;

use crate::files::Change;
use crate::server::File;
use crate::yaml::Span;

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
    pub(super) fn renumber(&mut self, change: &Change, is_written: bool) {
        let [before, after] = [&change.before, &change.after]
            .map(|bytes| String::from_utf8_lossy(bytes.as_deref().unwrap_or_default()));
        self.line = match (self.is_converted, is_written) {
            (true, false) => same_line(&after, &before, self.line),
            (false, true) => same_line(&before, &after, self.line),
            _ => self.line,
        };
        self.is_converted = is_written;
    }
}

fn same_line(from: &str, to: &str, number: usize) -> usize {
    let diff = TextDiff::from_lines(from, to);
    let index = number.saturating_sub(1);
    diff.ops().iter().find(|op| op.old_range().contains(&index)).map_or(number, |op| {
        let last = op.new_range().len().saturating_sub(1);
        op.new_range().start + (index - op.old_range().start).min(last) + 1
    })
}
