//! Checks a result before it may replace a file.

use std::mem::discriminant;

use crate::game::kinds::Loss;
use crate::server::content::{Expected, Fault};
use crate::server::fact::EnchantmentFault;
use crate::server::loot::Reading;
use crate::server::{Fact, File};
use crate::yaml::{self, Cause, Document, Edit, Node, Source, Span, SyntaxError, Value};

/// Whether the server loses more than the value itself. While its key is misspelt or its list is no
/// list, the server never sees such a value.
fn takes_more_with_it(fact: &Fact) -> bool {
    matches!(fact, Fact::Content(Fault::Malformed { expected: Expected::Phase, .. }))
        || fact.loss().is_some_and(Loss::is_fatal)
}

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
            + file.facts.iter().filter(|fact| takes_more_with_it(fact)).count()
            + entries.filter(|entry| entry.lenient == Reading::FailsFile).count()
    };
    let parsed = before.syntax_error().is_none();
    (after.stops_plugin && !before.stops_plugin)
        || (parsed && after.syntax_error().is_some())
        || (parsed && blockers(after) > blockers(before))
        || (loads(before) && !loads(after))
}

/// Whether both parse, and every comment, and every value that no edit touches, is as it was.
pub fn changes_only_its_target(before: &Source, edits: &[Edit], after: &Source) -> bool {
    let (Ok(old), Ok(new)) = (yaml::parse(before), yaml::parse(after)) else { return false };
    before.text() != after.text() && keeps_the_rest((before, &old), edits, (after, &new))
}

type Parsed<'a> = (&'a Source, &'a Document);

pub(super) fn keeps_the_rest(
    (before, old): Parsed<'_>,
    edits: &[Edit],
    (after, new): Parsed<'_>,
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

/// The same for two files that have the same keys and values.
pub(super) fn meaning(document: &Document) -> u64 {
    let entries = document.root.entries.iter();
    entries.fold(0, |sum, entry| hash((sum, &entry.key, entry.node.to_text())))
}

pub(super) fn empty_keys(document: &Document) -> usize {
    let mut count = 0;
    for entry in &document.root.entries {
        entry.node.walk(&mut |node| count += usize::from(node.is_null()));
    }
    count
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
