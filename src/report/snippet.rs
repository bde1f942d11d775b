//! A finding with the lines that it points at, drawn by miette.
//!
//! miette gets only an excerpt: the lines around the labels, made printable and cut to the
//! terminal's width. So a finding costs the same in a file, or on a line, of any length.

use std::fmt;

use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError,
    MietteSpanContents, SourceCode, SourceSpan, SpanContents,
};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::terminal::{is_unsafe, spelled_out};
use super::{Terminal, printable};
use crate::lint::{Draft, Severity};
use crate::yaml::{Source, Span, is_false_space};

/// Labels further from the first than this many lines get an excerpt of their own.
const NEAR: usize = 12;
const GUTTER: usize = 9;

#[derive(Debug)]
struct Excerpt {
    name: String,
    text: String,
    /// The file's number for the first line, and the first label's column there, both from 0.
    line: usize,
    column: usize,
    labels: Vec<LabeledSpan>,
}

fn visible(c: char, terminal: Terminal) -> String {
    match c {
        '\t' => if terminal.unicode { "→" } else { "->" }.to_owned(),
        _ if is_unsafe(c) || (is_false_space(c) && c != '\u{3000}') => spelled_out(c),
        _ => c.to_string(),
    }
}

/// The part of a line to show, and where each of its characters lands in the shown text.
fn clip(
    source: &Source,
    line: Span,
    focus: Option<usize>,
    terminal: Terminal,
) -> (String, Vec<(usize, usize)>) {
    let room = terminal.width.saturating_sub(GUTTER).max(20);
    let focus = focus.unwrap_or(line.start()).min(line.end());
    let before = source.slice(Span::new(line.start(), focus));
    let is_far = line.len() > room && before.chars().rev().nth(room * 2 / 3).is_some();
    let skipped =
        if is_far { before.char_indices().rev().nth(room / 3).map_or(0, |(at, _)| at) } else { 0 };
    let mut text = String::from(if skipped > 0 { "..." } else { "" });
    let (mut places, mut width) = (Vec::new(), text.len());
    let rest = &source.slice(line)[skipped..];
    for (count, (at, c)) in rest.char_indices().enumerate() {
        let shown = visible(c, terminal);
        width += if shown.len() == c.len_utf8() { c.width().unwrap_or(1) } else { shown.width() };
        places.push((line.start() + skipped + at, text.len()));
        if width > room - 3 && rest.len() - at > 3 || count > 4 * room {
            return (text + "...", places);
        }
        text += &shown;
    }
    places.push((line.end(), text.len()));
    (text, places)
}

impl Excerpt {
    /// The first label is the main one.
    fn new(name: &str, source: &Source, labels: &[(Span, &str)], terminal: Terminal) -> Excerpt {
        let line_of = |(span, _): &(Span, &str)| source.line_number(span.start());
        let first = labels.iter().map(line_of).min().unwrap_or(1).saturating_sub(1).max(1);
        let last = (labels.iter().map(line_of).max().unwrap_or(1) + 1).min(source.line_count());
        let column = labels.first().map_or(0, |(span, _)| source.position(span.start()).column - 1);
        let mut excerpt = Excerpt {
            name: printable(name).into_owned(),
            text: String::new(),
            line: first - 1,
            column,
            labels: Vec::new(),
        };
        for number in first..=last {
            let own = || labels.iter().enumerate().filter(|(_, label)| line_of(label) == number);
            if source.full_line(number).is_empty() && own().next().is_none() {
                continue;
            }
            let (text, places) = clip(
                source,
                source.line(number),
                own().next().map(|(_, (span, _))| span.start()),
                terminal,
            );
            let place = |offset: usize| {
                places[places.partition_point(|&(at, _)| at < offset).min(places.len() - 1)].1
            };
            for (index, (span, label)) in own() {
                let (start, end) = (place(span.start()), place(span.end()));
                let at = SourceSpan::from(excerpt.text.len() + start..excerpt.text.len() + end);
                let middle = text[..start].width() + text[start..end].width() / 2;
                let fits =
                    !label.is_empty() && GUTTER + middle + label.width() + 3 <= terminal.width;
                let label = fits.then(|| printable(label).into_owned());
                let new = if index == 0 {
                    LabeledSpan::new_primary_with_span
                } else {
                    LabeledSpan::new_with_span
                };
                excerpt.labels.push(new(label, at));
            }
            excerpt.text += &text;
            excerpt.text.push('\n');
        }
        excerpt
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        before: usize,
        after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let inner = self.text.read_span(span, before, after)?;
        // miette asks without context for the position in its heading.
        let column = if before == 0 { self.column } else { inner.column() };
        let line = self.line + inner.line();
        Ok(Box::new(MietteSpanContents::new_named(
            self.name.clone(),
            inner.data(),
            *inner.span(),
            line,
            column,
            inner.line_count(),
        )))
    }
}

#[derive(Debug)]
struct Picture {
    severity: Severity,
    message: String,
    excerpt: Option<Excerpt>,
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Picture {}

impl Diagnostic for Picture {
    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
            Severity::Note => miette::Severity::Advice,
        })
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.excerpt.as_ref().map(|excerpt| excerpt as &dyn SourceCode)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.excerpt.as_ref()?.labels.iter().cloned()))
    }
}

impl Picture {
    fn draw(&self, terminal: Terminal) -> String {
        let mut theme = match (terminal.unicode, terminal.colour) {
            (true, true) => GraphicalTheme::unicode(),
            (true, false) => GraphicalTheme::unicode_nocolor(),
            (false, true) => GraphicalTheme::ascii(),
            (false, false) => GraphicalTheme::none(),
        };
        // The Windows console's fonts lack miette's own symbols for these.
        (theme.characters.warning, theme.characters.advice) = ("!".to_owned(), "i".to_owned());
        let handler = GraphicalReportHandler::new_themed(theme)
            .with_width(terminal.width)
            .with_break_words(false)
            .with_word_separator(textwrap::WordSeparator::AsciiSpace)
            .with_word_splitter(textwrap::WordSplitter::NoHyphenation);
        let mut text = String::new();
        match handler.render_report(&mut text, self) {
            Ok(()) => text,
            Err(fmt::Error) => format!("  {}\n", self.message),
        }
    }
}

/// A file to point into.
#[derive(Clone, Copy)]
pub(super) struct Document<'a> {
    pub name: &'a str,
    pub source: &'a Source,
}

/// Further labels, without a message of their own.
fn draw_beside(page: Document<'_>, labels: &[(Span, &str)], terminal: Terminal) -> String {
    let excerpt = Some(Excerpt::new(page.name, page.source, labels, terminal));
    let drawn =
        Picture { severity: Severity::Note, message: "-".to_owned(), excerpt }.draw(terminal);
    drawn
        .trim_start_matches('\n')
        .split_once('\n')
        .map_or(String::new(), |(_, rest)| rest.to_owned())
}

/// The message, the excerpts and the advice.
pub(super) fn draw(
    page: Document<'_>,
    severity: Severity,
    message: &str,
    draft: &Draft,
    related: Option<(Document<'_>, Span, &str)>,
    terminal: Terminal,
) -> String {
    let line = |span: Span| page.source.line_number(span.start());
    let others = draft.other_labels.iter().map(|(span, label)| (*span, &**label));
    let (mut near, far): (Vec<_>, Vec<_>) =
        others.partition(|(span, _)| line(*span).abs_diff(line(draft.span)) <= NEAR);
    near.insert(0, (draft.span, &*draft.label));
    let excerpt =
        (draft.span != Span::START).then(|| Excerpt::new(page.name, page.source, &near, terminal));
    let mut text =
        Picture { severity, message: printable(message).into_owned(), excerpt }.draw(terminal);
    if draft.span == Span::START {
        text += &format!("    in {}\n", printable(page.name));
    }
    for label in far {
        text += &draw_beside(page, &[label], terminal);
    }
    if let Some((other, span, label)) = related.filter(|(_, span, _)| *span != Span::START) {
        text += &draw_beside(other, &[(span, label)], terminal);
    }
    let advice = draft.advice();
    if !advice.is_empty() {
        let help = terminal.styled(anstyle::AnsiColor::Cyan.on_default(), "help:");
        text += &terminal.wrapped(&advice, "  help: ", "        ").replacen("help:", &help, 1);
    }
    text.trim_start_matches('\n').to_owned()
}
