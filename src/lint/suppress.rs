//! Comments that switch a rule off: `# em-items: ignore[rule]` and `# em-items: ignore-file[rule]`.
//! In a Lua script they start with `--`.

use super::check::{Drafts, MOST_FINDINGS};
use super::finding::Draft;
use super::{Rule, edits, rules};
use crate::server::{File, Place};
use crate::yaml::Span;

const MARK: &str = "em-items:";

fn comment_start(place: &Place) -> &'static str {
    if place.is_script() { "--" } else { "#" }
}

/// The same as [`comment`], in the language of this file.
pub fn comment_in(place: &Place, rule: &Rule) -> String {
    comment(rule).replacen('#', comment_start(place), 1)
}

/// The comment that silences one rule on the line below it.
pub fn comment(rule: &Rule) -> String {
    format!("# {MARK} ignore[{}]", rule.name)
}

struct Suppression {
    rule: &'static Rule,
    name: Span,
    /// `None` for the whole file.
    reach: Option<Span>,
    is_used: bool,
}

/// The next line with content, and the lines nested under it. The server keeps comments above
/// keys when it rewrites a file, but not inside lists, so a key must be able to cover its list.
fn reach(file: &File, comment_line: usize) -> Span {
    let source = &file.source;
    let mut lines = (comment_line + 1..=source.line_count())
        .map(|number| source.line(number))
        .filter(|&line| {
            let content = source.slice(line).trim_start();
            !content.is_empty() && !content.starts_with(comment_start(&file.place))
        });
    let Some(first) = lines.next() else { return Span::at(source.text().len()) };
    let depth = |line: Span| {
        let indent = edits::indentation(source, line.start()).len();
        2 * indent + usize::from(source.slice(line)[indent..].starts_with('-'))
    };
    first.to(lines.take_while(|&line| depth(line) > depth(first)).last().unwrap_or(first))
}

fn invalid(span: Span, message: impl Into<String>) -> Draft {
    Draft::new(span, message).effect("The comment hides nothing.")
}

/// Reads the comment on one line, if it has one of ours. Returns what is wrong with it.
fn read(file: &File, number: usize, found: &mut Vec<Suppression>) -> Option<Draft> {
    let (source, start) = (&file.source, comment_start(&file.place));
    let line = source.trimmed(source.line(number));
    let text = source.slice(line);
    let (before, order) = text.split_once(MARK)?;
    let before = before.trim_end().strip_suffix(start)?;
    let span = Span::new(line.start() + before.len(), line.end());
    if !before.trim_matches(|c| start.contains(c)).is_empty() {
        if !order.trim_start().starts_with("ignore") {
            return None;
        }
        return Some(invalid(span, "this comment must stand on a line of its comment").help(
            "Move it above the line. In some places a trailing comment breaks the server's parser.",
        ));
    }
    let parts =
        order.split_once('[').and_then(|(verb, rest)| Some((verb.trim(), rest.split_once(']')?.0)));
    let Some((verb @ ("ignore" | "ignore-file"), names)) = parts else {
        return Some(invalid(span, "em-items does not understand this comment").help(format!(
            "Write `{start} {MARK} ignore[rule-name]` or `{start} {MARK} ignore-file[rule-name]`."
        )));
    };
    // Stacked comments share their reach, which may be a very long list.
    let shared = || {
        found.iter().rev().find_map(|above| above.reach).filter(|reach| reach.start() > line.end())
    };
    let reach = (verb == "ignore").then(|| shared().unwrap_or_else(|| reach(file, number)));
    let mut unknown = None;
    for written in names.split(',').map(str::trim).take(100) {
        let start = line.start() + (written.as_ptr() as usize - text.as_ptr() as usize);
        let name = Span::new(start, start + written.len());
        if let Some(rule) = rules::find(written) {
            found.push(Suppression { rule, name, reach, is_used: false });
        } else {
            let (message, help) = rules::explain_unknown(written);
            unknown = Some(invalid(name, message).about(written).help(help));
        }
    }
    unknown
}

/// Marks the drafts that comments cover, and adds drafts for comments that are wrong or unused.
pub(super) fn apply(file: &File, drafts: &mut Drafts) {
    let source = &file.source;
    if !source.text().contains(MARK) {
        return;
    }
    let mut suppressions = Vec::new();
    let marks = memchr::memmem::find_iter(source.text().as_bytes(), MARK);
    let mut lines: Vec<usize> =
        marks.take(MOST_FINDINGS).map(|at| source.line_number(at)).collect();
    lines.dedup();
    for number in lines {
        drafts.extend(
            read(file, number, &mut suppressions).map(|draft| (&rules::INVALID_SUPPRESSION, draft)),
        );
    }
    let first_content = reach(file, 0);
    for (rule, draft) in drafts.iter_mut() {
        // A finding about the file as a whole counts as being on its first line with content.
        let start =
            if draft.span == Span::START { first_content.start() } else { draft.span.start() };
        for suppression in &mut suppressions {
            if suppression.rule.name == rule.name
                && suppression.reach.is_none_or(|reach| reach.contains(Span::at(start)))
            {
                suppression.is_used = true;
                draft.is_suppressed = true;
            }
        }
    }
    let allows_unused =
        suppressions.iter().any(|comment| comment.rule.name == rules::UNUSED_SUPPRESSION.name);
    for unused in
        suppressions.iter().filter(|comment| !comment.is_used && !allows_unused).take(MOST_FINDINGS)
    {
        let draft = invalid(
            unused.name,
            format!("there is no {} finding to ignore here", unused.rule.name),
        );
        drafts.push((&rules::UNUSED_SUPPRESSION, draft.about(unused.rule.name).help("Remove it.")));
    }
}
