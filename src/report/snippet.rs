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
use crate::lint::{Draft, Finding, Severity};
use crate::yaml::{Source, Span, is_false_space};

/// Labels further from the first than this many lines get an excerpt of their own.
const NEAR: usize = 12;
const GUTTER: usize = 9;

#[derive(Debug)]
pub(super) struct Excerpt {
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
            let on_line =
                || labels.iter().enumerate().filter(|(_, label)| line_of(label) == number);
            if source.full_line(number).is_empty() && on_line().next().is_none() {
                continue;
            }
            let (text, places) = clip(
                source,
                source.line(number),
                on_line().next().map(|(_, (span, _))| span.start()),
                terminal,
            );
            let place = |offset: usize| {
                places[places.partition_point(|&(at, _)| at < offset).min(places.len() - 1)].1
            };
            for (index, (span, label)) in on_line() {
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

/// One line of an excerpt.
pub(super) struct ExcerptLine<'a> {
    pub number: usize,
    /// Its text in stretches, each with whether a label points at it.
    pub parts: Vec<(&'a str, bool)>,
    pub labels: Vec<&'a str>,
}

impl Excerpt {
    /// The file, line and column of the main label.
    pub fn location(&self) -> String {
        let at = self.labels.iter().find(|label| label.primary()).map_or(0, LabeledSpan::offset);
        let line = self.line + 1 + self.text[..at].matches('\n').count();
        format!("{}:{line}:{}", self.name, self.column + 1)
    }

    pub fn lines(&self) -> Vec<ExcerptLine<'_>> {
        let mut labels = Vec::from_iter(&self.labels);
        crate::sort::by_key(&mut labels, |label| label.offset());
        let (mut lines, mut copied) = (Vec::new(), 0);
        for (index, text) in self.text.split_terminator('\n').enumerate() {
            let on_line = copied..=copied + text.len();
            let mut line = ExcerptLine {
                number: self.line + 1 + index,
                parts: Vec::new(),
                labels: Vec::new(),
            };
            for label in labels.iter().filter(|label| on_line.contains(&label.offset())) {
                // Labels may overlap.
                let start = label.offset().max(copied);
                let end = (label.offset() + label.len()).max(start);
                line.parts.push((&self.text[copied..start], false));
                line.parts.push((&self.text[start..end], true));
                line.labels.extend(label.label());
                copied = end;
            }
            line.parts.push((&self.text[copied..*on_line.end()], false));
            copied = on_line.end() + 1;
            lines.push(line);
        }
        lines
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
fn draw_beside(excerpt: Excerpt, terminal: Terminal) -> String {
    let excerpt = Some(excerpt);
    let drawn =
        Picture { severity: Severity::Note, message: "-".to_owned(), excerpt }.draw(terminal);
    drawn
        .trim_start_matches('\n')
        .split_once('\n')
        .map_or(String::new(), |(_, rest)| rest.to_owned())
}

/// The excerpt around the main label, if that has a place, and those of the labels far from it.
fn excerpts(
    page: Document<'_>,
    draft: &Draft,
    related: Option<(Document<'_>, Span, &str)>,
    terminal: Terminal,
) -> (Option<Excerpt>, Vec<Excerpt>) {
    let line = |span: Span| page.source.line_number(span.start());
    let (mut near, mut further) = (vec![(draft.span, &*draft.label)], Vec::new());
    for (span, label) in &draft.other_labels {
        if line(*span).abs_diff(line(draft.span)) <= NEAR {
            near.push((*span, label));
        } else {
            further.push(Excerpt::new(page.name, page.source, &[(*span, label)], terminal));
        }
    }
    if let Some((other, span, label)) = related.filter(|(_, span, _)| *span != Span::START) {
        further.push(Excerpt::new(other.name, other.source, &[(span, label)], terminal));
    }
    let main = || Excerpt::new(page.name, page.source, &near, terminal);
    ((draft.span != Span::START).then(main), further)
}

/// A finding's excerpts for a web page, which wraps long lines by itself.
pub(super) fn excerpts_of(finding: &Finding) -> Vec<Excerpt> {
    const WEB_PAGE: Terminal = Terminal { width: 240, unicode: true, colour: false };
    let name = finding.file.place.display_path();
    let other_name = finding.related().map(|(file, ..)| file.place.display_path());
    let related = finding.related().zip(other_name.as_deref());
    let related = related
        .map(|((file, span, label), name)| (Document { name, source: &file.source }, span, label));
    let page = Document { name: &name, source: &finding.file.source };
    let (main, further) = excerpts(page, &finding.draft, related, WEB_PAGE);
    main.into_iter().chain(further).collect()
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
    let (excerpt, further) = excerpts(page, draft, related, terminal);
    let mut text =
        Picture { severity, message: printable(message).into_owned(), excerpt }.draw(terminal);
    if draft.span == Span::START {
        text += &format!("    in {}\n", printable(page.name));
    }
    for excerpt in further {
        text += &draw_beside(excerpt, terminal);
    }
    let advice = draft.advice();
    if !advice.is_empty() {
        let help = terminal.styled(anstyle::AnsiColor::Cyan.on_default(), "help:");
        text += &terminal.wrapped(&advice, "  help: ", "        ").replacen("help:", &help, 1);
    }
    text.trim_start_matches('\n').to_owned()
}
