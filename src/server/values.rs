//! How the plugin coerces a value to the type that a key wants.

use super::fact::{Fact, MOST_FACTS, Pair, Shape};
use crate::yaml::{Entry, Map, Node, Source, Span, Style, Value};

/// Reads the values of one file and notes what is lost on the way.
pub(super) struct Reader<'a> {
    pub source: &'a Source,
    pub facts: Vec<Fact>,
}

/// The pairs of a value that is a mapping.
fn fields(node: &Node) -> Vec<Pair> {
    node.as_map().map_or(Vec::new(), |map| map.entries.iter().map(Pair::from).collect())
}

impl Reader<'_> {
    pub fn note(&mut self, fact: Fact) {
        if self.facts.len() <= MOST_FACTS {
            self.facts.push(fact);
        }
    }

    /// In item and enchantment files, anything but a YAML boolean is false.
    pub fn boolean(&mut self, map: &Map, key: &str, default: bool) -> bool {
        let Some(entry) = map.get(key) else { return default };
        entry.node.as_bool().unwrap_or_else(|| {
            self.note(Fact::NotABoolean { pair: entry.into(), used: false });
            false
        })
    }

    /// In item and enchantment files, anything but a YAML number is 0.
    pub fn integer(&mut self, entry: &Entry) -> i32 {
        let Some(value) = entry.node.as_int_value() else {
            self.note(Fact::NotANumber { pair: entry.into(), used: 0.0 });
            return 0;
        };
        self.check_number(entry, value.into());
        value
    }

    /// Notes a number whose effective value is not the one that a person reads.
    pub fn check_number(&mut self, entry: &Entry, used: f64) {
        let written = self.source.slice(entry.node.span);
        let as_a_person_reads = written.parse::<f64>().ok();
        if as_a_person_reads.map_or(written.contains(':'), |read| read != used) {
            self.note(Fact::NumberMisread { pair: entry.into(), used });
        }
    }

    /// A choice is upper-cased and not trimmed.
    pub fn choice(
        &mut self,
        entry: &Entry,
        choices: &'static [&'static str],
    ) -> Option<&'static str> {
        let written = entry.node.to_text().to_uppercase();
        choices.iter().copied().find(|choice| *choice == written).or_else(|| {
            self.note(Fact::UnknownChoice { pair: entry.into(), choices });
            None
        })
    }

    /// Notes how text that players see differs from what was typed.
    pub fn check_text(&mut self, node: &Node) {
        if node.style == Style::Plain {
            self.check_for_comment(node.span);
        }
        match &node.value {
            Value::Null => {}
            Value::Text(text) => {
                let is_curly = text.starts_with(['‘', '“', '„']) && text.ends_with(['’', '”', '“']);
                if is_curly && node.style == Style::Plain && text.chars().count() > 1 {
                    self.note(Fact::CurlyQuotes(node.scalar()));
                }
            }
            _ if node.to_text() != self.source.slice(node.span) => {
                self.note(Fact::TextConverted(node.scalar()));
            }
            _ => {}
        }
    }

    /// People leave a space after the `#` of a real comment.
    fn check_for_comment(&mut self, value: Span) {
        let rest = self.source.text().get(value.end()..).unwrap_or("");
        let Some(comment) = rest.trim_start_matches(' ').strip_prefix('#') else { return };
        if comment.starts_with(|c: char| !c.is_whitespace() && c != '#') {
            let start = self.source.text().len() - comment.len() - 1;
            let comment = self.source.trimmed(Span::new(start, self.source.line_at(start).end()));
            self.note(Fact::CutByComment { value, comment });
        }
    }

    /// The entries of a list; anything else is an empty one.
    pub fn list<'n>(&mut self, entry: &'n Entry) -> &'n [Node] {
        entry.node.as_list().unwrap_or_else(|| {
            let is_empty = match &entry.node.value {
                Value::Text(text) => text.is_empty(),
                Value::Map(map) => map.entries.is_empty(),
                _ => false,
            };
            if !is_empty {
                self.note(Fact::NotAList { pair: entry.into(), fields: fields(&entry.node) });
            }
            &[]
        })
    }

    /// The entries that survive in a list of strings.
    pub fn string_list<'n>(&mut self, entry: &'n Entry, list: &'static str) -> Vec<&'n Node> {
        let (kept, dropped): (Vec<&Node>, Vec<&Node>) =
            self.list(entry).iter().partition(|node| node.survives_in_string_list());
        for node in dropped {
            let facts_before = self.facts.len();
            if node.is_null() && list == "lore" {
                self.check_for_comment(node.span);
            }
            if self.facts.len() == facts_before {
                let (shape, fields) = (Shape::of(node), fields(node));
                self.note(Fact::EntryDropped { list, entry: node.scalar(), shape, fields });
            }
        }
        kept
    }
}
