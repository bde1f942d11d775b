//! Where a cursor stands among a file's keys and lists, told from the indentation of its lines.
//! A half-typed file has no tree.

use crate::yaml::{Source, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathPart<'a> {
    Key(&'a str),
    Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorSlot {
    /// A key with its colon behind it.
    Key(Span),
    /// The text after a key, which is the last step.
    Value(Span),
    /// The text of a line without a key: a key that is being typed, or an entry of a list.
    Open(Span),
}

#[derive(Debug)]
pub struct Outline<'a> {
    /// From the top of the file to what holds the slot.
    pub path: Vec<PathPart<'a>>,
    pub slot: CursorSlot,
    /// The keys that stand beside the slot.
    pub neighbours: Vec<&'a str>,
    /// Where each step of the path starts.
    pub starts: Vec<usize>,
}

/// A key or list entry that the following lines may lie in.
struct OpenBlock<'a> {
    step: PathPart<'a>,
    column: usize,
    start: usize,
    /// Text stands beside it, so deeper lines only continue that.
    has_text: bool,
}

/// One line, with offsets from its start.
struct ScannedLine<'a> {
    dashes: Vec<usize>,
    /// Where its key or text starts.
    content: usize,
    /// Without quotes, and the offset of its colon.
    key: Option<(&'a str, usize)>,
    /// Without a comment.
    text: &'a str,
}

/// Where the colon of a key stands.
fn colon_in(content: &str) -> Option<usize> {
    let from = match content.chars().next()? {
        quote @ ('\'' | '"') => content[1..].find(quote)? + 2,
        '[' | '{' => return None,
        _ => 0,
    };
    let ends_key = |&at: &usize| {
        content[at + 1..].chars().next().is_none_or(|next| next == ' ' || next == '\t')
    };
    let at = content[from..].match_indices(':').map(|(at, _)| from + at).find(ends_key)?;
    (from == 0 || content[from..at].trim().is_empty()).then_some(at)
}

impl<'a> ScannedLine<'a> {
    fn read(text: &'a str) -> ScannedLine<'a> {
        let is_comment = |&(at, _): &(usize, &str)| at == 0 || text[..at].ends_with([' ', '\t']);
        let text = text.match_indices('#').find(is_comment).map_or(text, |(at, _)| &text[..at]);
        let after_blanks =
            |from: usize| text.len() - text[from..].trim_start_matches([' ', '\t']).len();
        let (mut dashes, mut content) = (Vec::new(), after_blanks(0));
        while text[content..].starts_with("- ") || &text[content..] == "-" {
            dashes.push(content);
            content = after_blanks(content + 1);
        }
        let key = colon_in(&text[content..])
            .map(|at| (text[content..content + at].trim().trim_matches(['\'', '"']), content + at));
        ScannedLine { dashes, content, key, text }
    }

    /// Whether a value stands on the line. An anchor alone is none.
    fn has_text(&self) -> bool {
        let rest = self.text[self.key.map_or(self.content, |(_, colon)| colon + 1)..].trim();
        !rest.is_empty() && (!rest.starts_with('&') || rest.contains(' '))
    }
}

/// The blocks around the current line, outermost first.
#[derive(Default)]
struct Nesting<'a>(Vec<OpenBlock<'a>>);

impl<'a> Nesting<'a> {
    /// Opens a block for each dash of the line. A list may stand at the column of its key.
    fn enter_entries(&mut self, line: &ScannedLine<'a>, start: usize) {
        for &column in &line.dashes {
            let is_left = |block: &mut OpenBlock| {
                block.column > column || (block.column == column && block.step == PathPart::Entry)
            };
            while self.0.pop_if(is_left).is_some() {}
            self.0.push(OpenBlock {
                step: PathPart::Entry,
                column,
                start: start + column,
                has_text: false,
            });
        }
    }

    fn leave_to(&mut self, column: usize) {
        while self.0.pop_if(|block| block.column >= column).is_some() {}
    }

    /// Moves past a line. Returns its key, with the start of the block that holds it.
    fn take(&mut self, line: &ScannedLine<'a>, start: usize) -> Option<(Option<usize>, &'a str)> {
        self.enter_entries(line, start);
        let Some((key, _)) = line.key else {
            if let Some(entry) = self.0.last_mut().filter(|_| !line.dashes.is_empty()) {
                entry.has_text = line.has_text();
            }
            return None;
        };
        self.leave_to(line.content);
        let holder = self.0.last().map(|block| block.start);
        let (column, has_text) = (line.content, line.has_text());
        self.0.push(OpenBlock {
            step: PathPart::Key(key),
            column,
            start: start + column,
            has_text,
        });
        Some((holder, key))
    }

    /// Moves to the cursor's place on its line.
    fn stop_in(
        &mut self,
        line: &ScannedLine<'a>,
        start: usize,
        column: usize,
    ) -> Option<CursorSlot> {
        let end = line.text.trim_end().len().max(column);
        let rest = |from: usize| Span::new(start + from.min(column), start + end);
        let is_before_entry = line.dashes.last().is_some_and(|&dash| column < dash + 2);
        let is_before_text = column < line.content && line.content < line.text.len();
        if column > line.text.len() || is_before_entry || is_before_text {
            return None;
        }
        self.enter_entries(line, start);
        self.leave_to(line.content.min(column));
        if self.0.iter().any(|block| block.has_text) {
            return None;
        }
        match line.key {
            None => Some(CursorSlot::Open(rest(line.content))),
            Some((_, colon)) if column <= colon => {
                Some(CursorSlot::Key(Span::new(start + line.content, start + colon)))
            }
            // `- a.yml:` is being typed as a loot string, rather than as a mapping.
            Some((_, colon)) if column == colon + 1 => {
                (!line.dashes.is_empty()).then(|| CursorSlot::Open(rest(line.content)))
            }
            Some((key, colon)) => {
                let (step, column) = (PathPart::Key(key), line.content);
                self.0.push(OpenBlock { step, column, start: start + column, has_text: false });
                Some(CursorSlot::Value(rest(
                    line.text.len() - line.text[colon + 1..].trim_start().len(),
                )))
            }
        }
    }
}

/// Finds where an offset stands. `None` in a comment, in indentation, and in text that continues
/// from an earlier line.
pub fn outline(source: &Source, offset: usize) -> Option<Outline<'_>> {
    let (mut nesting, mut keys, mut found) = (Nesting::default(), Vec::new(), None);
    let cursor_line = source.line_number(offset);
    for number in 1..=source.line_count() {
        let span = source.line(number);
        let line = ScannedLine::read(source.slice(span));
        if number == cursor_line {
            let slot = nesting.stop_in(&line, span.start(), offset - span.start())?;
            found = Some((slot, nesting.0.iter().map(|block| (block.step, block.start)).unzip()));
        } else {
            keys.extend(nesting.take(&line, span.start()));
        }
    }
    let (slot, (path, starts)): (CursorSlot, (Vec<PathPart>, Vec<usize>)) = found?;
    let beside = keys.into_iter().filter(|(holder, _)| *holder == starts.last().copied());
    Some(Outline { neighbours: beside.map(|(_, key)| key).collect(), path, slot, starts })
}
