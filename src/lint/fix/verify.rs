//! Compares the YAML of a file before and after an edit.

use std::mem::discriminant;

use crate::yaml::{self, Cause, Document, Edit, Node, Source, Span, SyntaxError, Value};

/// Whether both parse, and every comment, and every value that no edit touches, is as it was.
pub fn changes_only_its_target(before: &Source, edits: &[Edit], after: &Source) -> bool {
    let (Ok(old), Ok(new)) = (yaml::parse(before), yaml::parse(after)) else { return false };
    before.text() != after.text() && keeps_the_rest((before, &old), edits, (after, &new))
}

type ParsedSource<'a> = (&'a Source, &'a Document);

/// Whether every comment, and every value that no edit touches, is as it was.
pub(super) fn keeps_the_rest(
    (before, old): ParsedSource<'_>,
    edits: &[Edit],
    (after, new): ParsedSource<'_>,
) -> bool {
    let comment_marks = |source: &Source| source.text().matches('#').count();
    let old_spans: Vec<Span> = edits.iter().map(|edit| edit.span).collect();
    let old = leaves(&old.root, before, &old_spans);
    let new = leaves(&new.root, after, &Edit::new_spans(edits));
    comment_marks(after) >= comment_marks(before) && is_kept(&old, &new) && is_kept(&new, &old)
}

/// Whether the error after an edit is a further one, so that mending it does not go in circles.
pub(super) fn is_progress(
    old: &SyntaxError,
    new: &SyntaxError,
    after: &Source,
    edited: Span,
) -> bool {
    let (edited_line, failing_line) =
        (after.line_number(edited.start()), after.line_number(new.span.start()));
    let is_another_mistake =
        discriminant(&old.cause) != discriminant(&new.cause) && new.cause != Cause::Indentation;
    let removed_a_line = edited.is_empty() && old.cause == Cause::CodeFence;
    // In brackets, one line holds several texts.
    let is_next_text = new.cause == Cause::UnquotedAmpersand && new.span.start() > edited.end();
    failing_line > edited_line
        || is_another_mistake
        || is_next_text
        || (failing_line == edited_line && removed_a_line)
}

/// A hash that is the same for two files with the same keys and values.
pub(super) fn meaning(document: &Document) -> u64 {
    let entries = document.root.entries.iter();
    entries.fold(0, |sum, entry| hash((sum, &entry.key, entry.node.to_text())))
}

/// How many keys and entries have no value.
pub(super) fn empty_keys(document: &Document) -> usize {
    let mut count = 0;
    for entry in &document.root.entries {
        entry.node.walk(&mut |node| count += usize::from(node.is_null()));
    }
    count
}

/// A single value of a file.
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
    /// Whether an edit touches the span, or the indentation or dash before it.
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
                for entry in list {
                    self.node(entry, hash(path), is_touched);
                }
            }
            value => self.leaves.push(Leaf {
                identity: hash((path, discriminant(value), node.to_text())),
                is_touched: is_touched || self.touches(node.span),
            }),
        }
    }
}
