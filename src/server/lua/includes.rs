//! Pastes the files that `-- @include path` names into a power, and maps places back.

use super::{Fault, IncludeFault, Located, Scripts};
use crate::game::lua::{MOST_INCLUDE_LEVELS, MOST_INCLUDED_BYTES};
use crate::yaml::{Source, Span};

const MARK: &str = "@include";

/// Each line that is an include, with its path.
pub(super) fn directives(source: &Source) -> impl Iterator<Item = (Span, Span)> {
    let lines = if source.text().contains(MARK) { source.line_count() } else { 0 };
    (1..=lines).filter_map(|number| {
        let line = source.trimmed(source.line(number));
        let rest = source.slice(line).strip_prefix("--")?.trim_start().strip_prefix(MARK)?;
        let path = rest.trim_start();
        let is_one_word = path.len() < rest.len() && !path.contains(char::is_whitespace);
        (is_one_word && !path.is_empty())
            .then(|| (line, Span::new(line.end() - path.len(), line.end())))
    })
}

/// The file that a path in `including` names. `None` if it lies outside the power's folder.
pub(super) fn resolve(power: &str, including: &str, path: &str) -> Option<String> {
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return None;
    }
    let mut parts = Vec::from_iter(including.split('/'));
    parts.pop();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    let (inner, (folder, _)) = (parts.join("/"), power.rsplit_once('/')?);
    inner.strip_prefix(folder)?.starts_with('/').then_some(inner)
}

/// The file that a stretch of the pasted text comes from.
#[derive(Clone, Copy)]
struct Origin<'a> {
    source: &'a Source,
    /// For an included file: its path as written, and the `@include` in the power that leads to it.
    include: Option<(&'a str, Span)>,
}

impl Origin<'_> {
    fn locate(self, span: Span, fault: Fault) -> Located {
        let Some((path, line)) = self.include else { return Located::at(span, fault) };
        let within = Some((path.to_owned(), self.source.line_number(span.start())));
        Located { span: line, within, fault }
    }
}

struct Stretch<'a> {
    /// Where it starts in the pasted text, and in its file.
    start: usize,
    start_in_file: usize,
    origin: Origin<'a>,
}

/// A script as the server compiles it.
pub(super) struct Pasted<'a> {
    pub text: String,
    /// In order, and never empty.
    stretches: Vec<Stretch<'a>>,
}

impl<'a> Pasted<'a> {
    pub fn alone(source: &'a Source) -> Pasted<'a> {
        let mut pasted = Pasted { text: String::new(), stretches: Vec::new() };
        pasted.copy(Origin { source, include: None }, 0, source.text().len());
        pasted
    }

    pub fn with_includes(
        inner: &str,
        source: &'a Source,
        scripts: &'a Scripts,
    ) -> Result<Pasted<'a>, Box<Located>> {
        let mut pasted = Pasted { text: String::new(), stretches: Vec::new() };
        pasted.paste(Origin { source, include: None }, &mut vec![inner.to_owned()], scripts)?;
        Ok(pasted)
    }

    fn copy(&mut self, origin: Origin<'a>, from: usize, to: usize) {
        self.stretches.push(Stretch { start: self.text.len(), start_in_file: from, origin });
        self.text.push_str(origin.source.slice(Span::new(from, to)));
    }

    /// `open` has the paths from the power down to the file that is pasted.
    fn paste(
        &mut self,
        origin: Origin<'a>,
        open: &mut Vec<String>,
        scripts: &'a Scripts,
    ) -> Result<(), Box<Located>> {
        let mut copied = 0;
        for (line, span) in directives(origin.source) {
            // The line stays, so that even empty files count towards the limit.
            self.copy(origin, copied, line.end());
            self.text.push('\n');
            copied = line.end();
            let path = origin.source.slice(span);
            let (inner, source) = self.find(path, open, scripts).map_err(|why| {
                Box::new(origin.locate(span, Fault::Include { path: path.to_owned(), why }))
            })?;
            let in_power = origin.include.map_or(span, |(_, outermost)| outermost);
            open.push(inner);
            self.paste(Origin { source, include: Some((path, in_power)) }, open, scripts)?;
            open.pop();
        }
        self.copy(origin, copied, origin.source.text().len());
        Ok(())
    }

    fn find(
        &self,
        path: &str,
        open: &[String],
        scripts: &'a Scripts,
    ) -> Result<(String, &'a Source), IncludeFault> {
        let inner = resolve(&open[0], &open[open.len() - 1], path);
        let inner = inner.ok_or(IncludeFault::LeavesFolder)?;
        if open.contains(&inner) {
            return Err(IncludeFault::Cycle);
        }
        let source = scripts.included(&inner)?;
        if open.len() > MOST_INCLUDE_LEVELS {
            Err(IncludeFault::TooDeep)
        } else if self.text.len() + source.text().len() > MOST_INCLUDED_BYTES {
            Err(IncludeFault::TooLarge)
        } else if !source.is_utf8_text() {
            Err(IncludeFault::NotUtf8)
        } else if source.has_secrets() {
            // Its masked text may not parse, and its real text must not be quoted.
            Err(IncludeFault::NotSeen)
        } else {
            Ok((inner, source))
        }
    }

    /// The file that has a span of the pasted text, and the span there.
    fn trace(&self, span: Span) -> (Origin<'a>, Span) {
        let after = self.stretches.partition_point(|stretch| stretch.start <= span.start());
        let stretch = &self.stretches[after.saturating_sub(1)];
        let start = stretch.start_in_file + (span.start() - stretch.start);
        let within = |offset| stretch.origin.source.text().floor_char_boundary(offset);
        (stretch.origin, Span::new(within(start), within(start + span.len())))
    }

    pub fn locate(&self, span: Span, fault: Fault) -> Located {
        let (origin, span) = self.trace(span);
        origin.locate(span, fault)
    }

    /// The place in the script itself, or that of the `@include` that leads there.
    pub fn in_script(&self, span: Span) -> Span {
        let (origin, span) = self.trace(span);
        origin.include.map_or(span, |(_, line)| line)
    }

    /// `None` for text that an included file has.
    pub fn written_in_script(&self, span: Span) -> Option<Span> {
        let (origin, span) = self.trace(span);
        origin.include.is_none().then_some(span)
    }
}
