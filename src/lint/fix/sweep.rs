//! Mends the later syntax errors of a file together with the first, where each lies in one line.
//! A parser stops at the first, so without this, each would take a pass over the whole file.

use super::trial::Fixer;
use crate::lint::edits::{indentation, unquoted_text};
use crate::server::File;
use crate::yaml::{self, Cause, Edit, Source, Span, quote};

/// A single edit, with the name of its rule.
pub(super) type Swept = (&'static str, Edit);

/// Quotes for the colour codes after the offset that the server refuses.
fn colours_after(source: &Source, offset: usize) -> Vec<Edit> {
    let mut furthest = offset;
    let quoted = |start: usize| {
        let span = (start > furthest).then(|| unquoted_text(source, start))?;
        let text = source.slice(span);
        furthest = span.end();
        // The rule has a better idea for text that lost only its first quote.
        (!text.ends_with(['\'', '"'])).then(|| Edit::replace(span, quote::quoted(text)))
    };
    yaml::refused_ampersands(source).into_iter().filter_map(quoted).collect()
}

/// Whether the lines further away have no say in it, as they have for an alias or an open quote.
fn lies_in_its_line(cause: &Cause) -> bool {
    match cause {
        Cause::ReservedStart(first) => *first != '*',
        Cause::EarlyQuote { .. }
        | Cause::ColonInText
        | Cause::UnquotedAmpersand
        | Cause::MissingSpace
        | Cause::BadEscape => true,
        _ => false,
    }
}

/// The line with an edit made, which counts from the start of the file.
fn edited_line(source: &Source, line: Span, edit: &Edit) -> Option<String> {
    let start = source.slice(Span::new(line.start(), edit.span.start().max(line.start())));
    let end = source.slice(Span::new(edit.span.end().min(line.end()), line.end()));
    line.contains(edit.span).then(|| format!("{start}{}{end}", edit.text))
}

/// Two lines as a file of their own. The second ends just before the last line break.
fn excerpt(above: &str, line: &str) -> Source {
    Source::from_text(&format!("key:\n{above}\n{line}\n"))
}

impl Fixer<'_> {
    /// The fixes that can go with `done`, which is what `rule` offers for the file's first error.
    pub fn sweep(&self, file: &File, rule: &'static str, done: &Edit) -> Vec<Swept> {
        let mut swept = self.siblings_after(file, done);
        if file.syntax_error().is_some_and(|error| error.cause == Cause::UnquotedAmpersand) {
            let furthest = swept.last().map_or(done, |(_, last)| last).span.end();
            swept
                .extend(colours_after(&file.source, furthest).into_iter().map(|edit| (rule, edit)));
        }
        swept
    }

    /// Fixes for the lines that follow a mended one in the same column. While each line is complete,
    /// the next reads below it alone as it does in the file.
    fn siblings_after(&self, file: &File, done: &Edit) -> Vec<Swept> {
        let (source, mut swept) = (&file.source, Vec::new());
        let first = source.line_number(done.span.start());
        let column = indentation(source, done.span.start());
        let Some(mut above) = edited_line(source, source.line(first), done) else { return swept };
        if yaml::parse(&excerpt("", &above)).is_err() {
            return swept;
        }
        for line in (first + 1..=source.line_count()).map(|number| source.line(number)) {
            let is_sibling = indentation(source, line.start()) == column && !line.is_empty();
            if !is_sibling || !self.may_sweep_a_line() {
                break;
            }
            let mut text = source.slice(line).to_owned();
            if yaml::parse(&excerpt(&above, &text)).is_err() {
                let Some((fix, mended)) = self.mend_line(file, &above, line) else { break };
                swept.push(fix);
                text = mended;
            }
            above = text;
        }
        swept
    }

    /// The fix for a line of the file, and the line with it.
    fn mend_line(&self, file: &File, above: &str, line: Span) -> Option<(Swept, String)> {
        let alone = self.load(file, excerpt(above, file.source.slice(line)));
        alone.syntax_error().filter(|error| lies_in_its_line(&error.cause))?;
        let (rule, fix) = self.offers(&alone).into_iter().next()?;
        let [edit] = &fix.edits[..] else { return None };
        let start = alone.source.text().len().checked_sub(line.len() + 1)?;
        let in_file = |offset: usize| Some(line.start() + offset.checked_sub(start)?);
        let span = Span::new(in_file(edit.span.start())?, in_file(edit.span.end())?);
        let edit = Edit::replace(span, edit.text.clone());
        let mended = edited_line(&file.source, line, &edit)?;
        yaml::parse(&excerpt(above, &mended)).is_ok().then_some(((rule, edit), mended))
    }
}
