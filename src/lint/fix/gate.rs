//! Whether the text that a fix rewrites has only one reading, for every rule and kind of file.
//!
//! A rule vouches for a number, a name or an entry that it writes anew. The gate looks at the
//! result for what a rule cannot see from its own line: a key that vanished into a text, a text
//! that is not what the author typed, a value of the wrong type, or a line in the wrong section.

use super::outline::{TextIndex, TextRole, TextValue};
use super::trial::{AppliedEdit, Trial};
use super::written::{holds_entry, holds_key, holds_mistyped_key, reads_only_as};
use crate::game::formatting::starts_with_code;
use crate::lint::meaning::grouped_numbers;
use crate::server::fact::{ConsumableFault, Shape};
use crate::server::{Fact, File};
use crate::yaml::{Document, Source, Span, Style, is_false_space};

/// How far a fix can be relied on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Applicability {
    /// Not worth offering.
    Unfit,
    /// The text has a second reading.
    Guess,
    Certain,
}

/// Keys and entries that make no sense where they stand.
pub(super) fn misplaced(file: &File) -> impl Iterator<Item = Span> {
    let spans = |fact: &Fact| match fact {
        Fact::UnknownKey { pair, .. } | Fact::Consumable(ConsumableFault::UnknownField(pair)) => {
            [Some(pair.key_span), None]
        }
        Fact::NoKnownKey(Some(pair)) => [Some(pair.key_span), None],
        Fact::NotAList { pair, .. } if pair.shape == Shape::Map => [Some(pair.value.span), None],
        Fact::Overridden(pair) => [Some(pair.earlier), Some(pair.later)],
        Fact::SwallowedLines { line, .. } => [Some(*line), None],
        _ => [None, None],
    };
    file.facts.iter().flat_map(spans).flatten()
}

/// The applicability of each edit of the trial. `before` is absent for a file that did not parse.
pub(super) fn judge(
    before: Option<&TextIndex<'_>>,
    trial: &Trial,
    document: &Document,
) -> Vec<Applicability> {
    let (file, source) = (&*trial.file, &trial.file.source);
    let mut misplaced_lines: Vec<usize> =
        misplaced(file).map(|span| source.line_number(span.start())).collect();
    misplaced_lines.sort_unstable();
    let after = TextIndex::of(document, file.place.kind);
    let gate = Gate { file, source, before, after, misplaced_lines };
    trial.edits.iter().map(|edit| gate.judge_edit(edit)).collect()
}

struct Gate<'a> {
    file: &'a File,
    source: &'a Source,
    before: Option<&'a TextIndex<'a>>,
    after: TextIndex<'a>,
    misplaced_lines: Vec<usize>,
}

fn certain_if(is_certain: bool) -> Applicability {
    if is_certain { Applicability::Certain } else { Applicability::Guess }
}

impl Gate<'_> {
    fn judge_edit(&self, edit: &AppliedEdit) -> Applicability {
        let old = self.before.and_then(|before| before.text_at(edit.replaced));
        let new = self.after.text_at(edit.span);
        let was_text = old.is_some_and(|old| old.span.contains(edit.replaced));
        let is_made_text = |new: &&TextValue<'_>| {
            edit.span.contains(new.span)
                && !was_text
                && !edit.written.trim().is_empty()
                && !self.after.has_key_in(edit.span)
        };
        let is_prose = |text: Option<&TextValue<'_>>| {
            text.is_some_and(|text| matches!(text.role, TextRole::Prose | TextRole::Lines))
        };
        let must_keep_letters = self.before.is_none() || is_prose(old) || is_prose(new);
        let letters = certain_if(edit.keeps_letters || !must_keep_letters);
        let now = self.source.slice(edit.span);
        let keeps_thousands = grouped_numbers(&edit.written).all(|number| now.contains(number));
        letters.min(certain_if(keeps_thousands)).min(match new.filter(is_made_text) {
            Some(text) => self.judge_new_text(edit, text),
            None if self.places_its_line(edit) => certain_if(self.is_in_its_place(edit)),
            // Quotes that gave no text made a key, or a value that a later one displaces.
            None => certain_if(new.is_some() || !self.source.slice(edit.span).starts_with('\'')),
        })
    }

    /// Judges an edit that made one text of what was none.
    fn judge_new_text(&self, edit: &AppliedEdit, text: &TextValue<'_>) -> Applicability {
        let (written, kind) = (edit.written.as_str(), self.file.place.kind);
        let is_coloured = starts_with_code(text.text);
        // In a file that did not parse, any value may be broken, not only one that needs quotes.
        let is_text_for_sure = match text.role {
            TextRole::NoText => return Applicability::Unfit,
            TextRole::Formal if self.before.is_some() => {
                return certain_if(!holds_key(written, kind, false));
            }
            TextRole::Prose => true,
            _ if written.starts_with(['\'', '"']) => true,
            TextRole::Lines => is_coloured,
            TextRole::Text | TextRole::Unknown => is_coloured || self.before.is_some(),
            TextRole::Formal => false,
        };
        let may_have_other_keys = !kind.table().has_all_keys || text.role == TextRole::Unknown;
        let may_be_two_lines = holds_key(written, kind, may_have_other_keys)
            || match text.list {
                Some(_) => holds_entry(written),
                None => holds_mistyped_key(written, kind),
            };
        certain_if(
            is_text_for_sure
                && !may_be_two_lines
                && reads_only_as(written, text.text)
                && (written.starts_with(['\'', '"']) || self.ends_for_sure(text)),
        )
    }

    /// What follows a text without quotes may have been a part of it.
    fn ends_for_sure(&self, text: &TextValue<'_>) -> bool {
        let rest = self.source.after(text.span.end());
        if text.list != Some(Style::Brackets) {
            return rest.is_empty() || !rest.trim_start().is_empty();
        }
        let next = rest.trim_start_matches([',', ' ']);
        !text.text.ends_with(',') && (next.is_empty() || next.starts_with(['&', '\'', '"', ']']))
    }

    /// Whether the fix decides which section a line is in, or makes a key of its first word.
    fn places_its_line(&self, edit: &AppliedEdit) -> bool {
        let is_blank = |text: &str| text.chars().all(|c| c.is_whitespace() || is_false_space(c));
        let before = self.source.before(edit.span.start());
        let is_only_spaces = is_blank(&edit.written) && is_blank(self.source.slice(edit.span));
        (is_only_spaces || self.before.is_none())
            && (is_blank(before) || (before.ends_with(':') && edit.written != "\t"))
            && !is_blank(self.source.after(edit.span.end()))
    }

    /// A key that is left without a value, here or just above, may have lost it to the fix. A line
    /// that now goes on with the text above may have been meant by itself.
    fn is_in_its_place(&self, edit: &AppliedEdit) -> bool {
        let number = self.source.line_number(edit.span.start());
        let content = |line: Span| {
            let text = self.source.slice(line).trim_start();
            text.split(" #").next().filter(|_| !text.starts_with('#')).unwrap_or("").trim_end()
        };
        let lines = (1..number).rev().take(100).map(|number| self.source.line(number));
        let above = lines.filter(|&line| !content(line).is_empty()).take(1);
        let is_left_empty =
            |line: Span| content(line).ends_with(':') && self.after.has_empty_key_in(line);
        let start = self.source.trimmed(self.source.line(number)).start();
        let runs_on = |text: &TextValue<'_>| {
            text.span.start() < start
                && !self.source.slice(text.span).starts_with(['\'', '"', '|', '>'])
        };
        self.misplaced_lines.binary_search(&number).is_err()
            && !self.after.text_at(self.source.character_at(start)).is_some_and(runs_on)
            && !above.chain([self.source.line(number)]).any(is_left_empty)
    }
}
