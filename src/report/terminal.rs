//! What the terminal can show, and text that is safe to show in it.

use std::borrow::Cow;

use anstyle::{AnsiColor, Style};

use crate::lint::Severity;

pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();

/// Stands for a space at which a line must not break. Unicode reserves it for such internal use.
const GLUE: &str = "\u{FDD0}";

#[derive(Clone, Copy, Debug)]
pub struct Terminal {
    pub width: usize,
    pub unicode: bool,
    pub colour: bool,
}

/// Control characters, and those that reorder or break a line.
pub(super) fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

pub(super) fn spelled_out(c: char) -> String {
    match c {
        '\n' => "\\n".to_owned(),
        '\t' => "\\t".to_owned(),
        _ => format!("<U+{:04X}>", u32::from(c)),
    }
}

/// One line of text in which nothing can act on a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|b| (b' '..=b'~').contains(&b)) || !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars()
        .map(|c| if is_unsafe(c) { spelled_out(c) } else { c.to_string() })
        .collect::<String>()
        .into()
}

pub(super) fn style_of(severity: Severity) -> Style {
    let colour = match severity {
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        Severity::Note => AnsiColor::Cyan,
    };
    colour.on_default().bold()
}

impl Terminal {
    pub(super) fn styled(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }

    /// Safe and wrapped, with a final newline. Paths, options and text in backticks are not split.
    pub fn wrapped(self, text: &str, first_indent: &str, indent: &str) -> String {
        let options = textwrap::Options::new(self.width)
            .initial_indent(first_indent)
            .subsequent_indent(indent)
            .break_words(false)
            .word_separator(textwrap::WordSeparator::AsciiSpace)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
        let keep_together = |(index, part): (usize, &str)| {
            let is_short_code = index % 2 == 1 && part.len() + indent.len() + 4 < self.width;
            if is_short_code { part.replace(' ', GLUE) } else { part.to_owned() }
        };
        let glued: Vec<String> =
            printable(text).split('`').enumerate().map(keep_together).collect();
        textwrap::fill(&glued.join("`"), options).replace(GLUE, " ") + "\n"
    }

    /// A message of the run's own, such as `error: ...`.
    pub fn message(self, severity: Severity, text: &str) -> String {
        let prefix = format!("{}:", severity.name());
        let wrapped = self.wrapped(text, &format!("{prefix} "), "  ");
        wrapped.replacen(&prefix, &self.styled(style_of(severity), &prefix), 1)
    }
}
