//! The one test of certainty, for the fixes of every rule and every kind of file.
//!
//! A rule vouches for a number, a name or an entry that it writes anew. The gate looks at the
//! result for what a rule cannot see from its own line: a key that vanished into a text, a text
//! that is not what the author typed, a value of the wrong type, or a line in the wrong section.

use super::outline::{Outline, Text, Wanted};
use super::trial::{AppliedEdit, Trial};
use super::written::{holds_entry, holds_key, holds_mistyped_key, reads_only_as};
use crate::game::formatting::starts_with_code;
use crate::lint::meaning::grouped_numbers;
use crate::server::fact::{ConsumableFault, Shape};
use crate::server::{Fact, File};
use crate::yaml::{Document, Source, Span, Style, is_false_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    /// Not worth offering.
    Wrong,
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

/// What each touch of the trial deserves. `before` is absent for a file that did not parse.
pub(super) fn judge(
    before: Option<&Outline<'_>>,
    trial: &Trial,
    document: &Document,
) -> Vec<Trust> {
    let (file, source) = (&*trial.file, &trial.file.source);
    let mut misplaced_lines: Vec<usize> =
        misplaced(file).map(|span| source.line_number(span.start())).collect();
    misplaced_lines.sort_unstable();
    let after = Outline::of(document, file.place.kind);
    let gate = Gate { file, source, before, after, misplaced_lines };
    trial.touches.iter().map(|touch| gate.trust(touch)).collect()
}

struct Gate<'a> {
    file: &'a File,
    source: &'a Source,
    before: Option<&'a Outline<'a>>,
    after: Outline<'a>,
    misplaced_lines: Vec<usize>,
}

fn certain_if(is_certain: bool) -> Trust {
    if is_certain { Trust::Certain } else { Trust::Guess }
}

impl Gate<'_> {
    fn trust(&self, touch: &AppliedEdit) -> Trust {
        let old = self.before.and_then(|before| before.text_at(touch.replaced));
        let new = self.after.text_at(touch.span);
        let was_text = old.is_some_and(|old| old.span.contains(touch.replaced));
        let is_made_text = |new: &&Text<'_>| {
            touch.span.contains(new.span)
                && !was_text
                && !touch.written.trim().is_empty()
                && !self.after.has_key_in(touch.span)
        };
        let is_prose = |text: Option<&Text<'_>>| {
            text.is_some_and(|text| matches!(text.wanted, Wanted::Prose | Wanted::Lines))
        };
        let must_keep_letters = self.before.is_none() || is_prose(old) || is_prose(new);
        let letters = certain_if(touch.keeps_letters || !must_keep_letters);
        let now = self.source.slice(touch.span);
        let keeps_thousands = grouped_numbers(&touch.written).all(|number| now.contains(number));
        letters.min(certain_if(keeps_thousands)).min(match new.filter(is_made_text) {
            Some(text) => self.trust_in_text(touch, text),
            None if self.places_its_line(touch) => certain_if(self.is_in_its_place(touch)),
            // Quotes that gave no text made a key, or a value that a later one displaces.
            None => certain_if(new.is_some() || !self.source.slice(touch.span).starts_with('\'')),
        })
    }

    /// The fix made one text of what was none.
    fn trust_in_text(&self, touch: &AppliedEdit, text: &Text<'_>) -> Trust {
        let (written, kind) = (touch.written.as_str(), self.file.place.kind);
        let is_coloured = starts_with_code(text.text);
        // In a file that did not parse, any value may be broken, not only one that needs quotes.
        let is_text_for_sure = match text.wanted {
            Wanted::NoText => return Trust::Wrong,
            Wanted::Formal if self.before.is_some() => {
                return certain_if(!holds_key(written, kind, false));
            }
            Wanted::Prose => true,
            _ if written.starts_with(['\'', '"']) => true,
            Wanted::Lines => is_coloured,
            Wanted::Text | Wanted::Unknown => is_coloured || self.before.is_some(),
            Wanted::Formal => false,
        };
        let may_have_other_keys = !kind.table().has_all_keys || text.wanted == Wanted::Unknown;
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
    fn ends_for_sure(&self, text: &Text<'_>) -> bool {
        let rest = self.source.after(text.span.end());
        if text.list != Some(Style::Brackets) {
            return rest.is_empty() || !rest.trim_start().is_empty();
        }
        let next = rest.trim_start_matches([',', ' ']);
        !text.text.ends_with(',') && (next.is_empty() || next.starts_with(['&', '\'', '"', ']']))
    }

    /// Whether the fix decides which section a line is in, or makes a key of its first word.
    fn places_its_line(&self, touch: &AppliedEdit) -> bool {
        let is_blank = |text: &str| text.chars().all(|c| c.is_whitespace() || is_false_space(c));
        let before = self.source.before(touch.span.start());
        let is_only_spaces = is_blank(&touch.written) && is_blank(self.source.slice(touch.span));
        (is_only_spaces || self.before.is_none())
            && (is_blank(before) || (before.ends_with(':') && touch.written != "\t"))
            && !is_blank(self.source.after(touch.span.end()))
    }

    /// A key that is left without a value, here or just above, may have lost it to the fix. A line
    /// that now goes on with the text above may have been meant by itself.
    fn is_in_its_place(&self, touch: &AppliedEdit) -> bool {
        let number = self.source.line_number(touch.span.start());
        let content = |line: Span| {
            let text = self.source.slice(line).trim_start();
            text.split(" #").next().filter(|_| !text.starts_with('#')).unwrap_or("").trim_end()
        };
        let lines = (1..number).rev().take(100).map(|number| self.source.line(number));
        let above = lines.filter(|&line| !content(line).is_empty()).take(1);
        let is_left_empty =
            |line: Span| content(line).ends_with(':') && self.after.has_empty_key_in(line);
        let start = self.source.trimmed(self.source.line(number)).start();
        let runs_on = |text: &Text<'_>| {
            text.span.start() < start
                && !self.source.slice(text.span).starts_with(['\'', '"', '|', '>'])
        };
        self.misplaced_lines.binary_search(&number).is_err()
            && !self.after.text_at(self.source.character_at(start)).is_some_and(runs_on)
            && !above.chain([self.source.line(number)]).any(is_left_empty)
    }
}
