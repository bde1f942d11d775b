//! Checks a result before it may replace a file.

use std::mem::discriminant;

use crate::server::fact::EnchantmentFault;
use crate::server::loot::Reading;
use crate::server::{Fact, File};
use crate::yaml::{self, Cause, Edit, Node, Source, Span, SyntaxError, Value};

pub fn is_worse(before: &File, after: &File) -> bool {
    let loads = |file: &File| file.item().is_some_and(|item| item.loads());
    let blockers = |file: &File| {
        let settings = file.facts.iter().filter(|fact| matches!(fact, Fact::OutOfRange { .. }));
        let entries = file.as_content().into_iter().flat_map(|content| &content.loot);
        // The later of two entries wins, so reviving one can lower a level.
        let repeats = file.facts.iter().filter(|fact| {
            matches!(fact, Fact::Enchantment { fault: EnchantmentFault::Repeated { .. }, .. })
        });
        settings.count()
            + repeats.count()
            + entries.filter(|entry| entry.lenient == Reading::FailsFile).count()
    };
    let parsed = before.syntax_error().is_none();
    (after.stops_plugin && !before.stops_plugin)
        || (parsed && after.syntax_error().is_some())
        || (parsed && blockers(after) > blockers(before))
        || (loads(before) && !loads(after))
}

/// Whether every comment, and every value that no edit touches, is as it was.
/// A file that did not parse must now parse, or fail further on.
pub fn changes_only_its_target(before: &Source, edits: &[Edit], after: &Source) -> bool {
    let comment_marks = |source: &Source| source.text().matches('#').count();
    if before.text() == after.text() || comment_marks(after) < comment_marks(before) {
        return false;
    }
    let old_spans: Vec<Span> = edits.iter().map(|edit| edit.span).collect();
    let mut shift = 0_isize;
    let new_span = |edit: &Edit| {
        let start = edit.span.start().saturating_add_signed(shift);
        shift += edit.text.len() as isize - edit.span.len() as isize;
        Span::new(start, start + edit.text.len())
    };
    let new_spans: Vec<Span> = edits.iter().map(new_span).collect();
    match (yaml::parse(before), yaml::parse(after)) {
        (Ok(old), Ok(new)) => {
            let (old, new) =
                (leaves(&old.root, before, &old_spans), leaves(&new.root, after, &new_spans));
            is_kept(&old, &new) && is_kept(&new, &old)
        }
        (Ok(_), Err(_)) => false,
        (Err(_), Ok(_)) => true,
        (Err(old), Err(new)) => {
            new_spans.first().is_some_and(|&edited| is_progress(&old, &new, after, edited))
        }
    }
}

fn is_progress(old: &SyntaxError, new: &SyntaxError, after: &Source, edited: Span) -> bool {
    let (edited_line, failing_line) =
        (after.line_number(edited.start()), after.line_number(new.span.start()));
    let is_another_mistake =
        discriminant(&old.cause) != discriminant(&new.cause) && new.cause != Cause::Indentation;
    let removed_a_line = edited.is_empty() && old.cause == Cause::CodeFence;
    failing_line > edited_line
        || (failing_line == edited_line && (is_another_mistake || removed_a_line))
}

struct Leaf {
    /// A hash of the keys above it, its type and its value.
    identity: u64,
    is_touched: bool,
}

/// Whether the untouched values of one side are all on the other, in the same order.
fn is_kept(from: &[Leaf], to: &[Leaf]) -> bool {
    let mut to = to.iter();
    from.iter()
        .filter(|leaf| !leaf.is_touched)
        .all(|leaf| to.any(|other| other.identity == leaf.identity))
}

fn leaves(root: &yaml::Map, source: &Source, edited: &[Span]) -> Vec<Leaf> {
    let mut collector = Collector { source, edited, leaves: Vec::new() };
    collector.map(root, 0, false);
    collector.leaves
}

struct Collector<'a> {
    source: &'a Source,
    edited: &'a [Span],
    leaves: Vec<Leaf>,
}

fn hash(value: impl std::hash::Hash) -> u64 {
    std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, value)
}

impl Collector<'_> {
    /// An edit to the indentation or dash before a value concerns that value too.
    fn touches(&self, span: Span) -> bool {
        let before = self.source.text().get(..span.start()).unwrap_or("");
        let span = Span::new(before.trim_end_matches([' ', '-']).len(), span.end());
        let first = self.edited.partition_point(|edit| edit.end() < span.start());
        self.edited.get(first).is_some_and(|edit| edit.touches(span))
    }

    fn map(&mut self, map: &yaml::Map, path: u64, is_touched: bool) {
        for entry in &map.entries {
            self.node(
                &entry.node,
                hash((path, &entry.key)),
                is_touched || self.touches(entry.key_span),
            );
        }
    }

    fn node(&mut self, node: &Node, path: u64, is_touched: bool) {
        match &node.value {
            Value::Null => {}
            Value::Map(map) => self.map(map, path, is_touched),
            Value::List(list) => {
                list.iter().for_each(|entry| self.node(entry, hash(path), is_touched))
            }
            value => self.leaves.push(Leaf {
                identity: hash((path, discriminant(value), node.to_text())),
                is_touched: is_touched || self.touches(node.span),
            }),
        }
    }
}
