//! Builds the tree from libyaml's events: types, aliases, merges and duplicate keys.

use libyaml_safer::{Event, EventData, MappingStyle, Mark, Parser, ScalarStyle, SequenceStyle};
use rustc_hash::{FxHashMap, FxHashSet};

use super::bridge::Survey;
use super::shadow::Shadow;
use super::{
    Cause, Document, Entry, Limit, Map, Node, Overridden, Source, Span, Style, SyntaxError, Value,
    diagnose, resolve,
};

const STANDARD_TAG: &str = "tag:yaml.org,2002:";

type ComposeResult<T> = Result<T, SyntaxError>;

pub(super) fn compose(source: &Source, prescan: &Survey) -> ComposeResult<Document> {
    let end = prescan.fault.as_ref().map_or(source.text().len(), |fault| fault.stopped_at);
    let shadow = Shadow::new(source.text().get(..end).unwrap_or(""), &prescan.patches);
    let mut parser = Parser::new();
    parser.set_input(shadow.text.as_bytes());
    parser.set_encoding(libyaml_safer::Encoding::Utf8);
    let composer = Composer {
        source,
        shadow: &shadow,
        properties: &prescan.properties,
        parser,
        anchors: Vec::new(),
        anchors_by_name: FxHashMap::default(),
        overridden: Vec::new(),
        size: Size::default(),
        open_lists: 0,
        open_brackets: 0,
    };
    composer.document()
}

/// What the tree holds so far, copies included.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
}

struct Anchor {
    span: Span,
    used: bool,
    /// `None` while the node is still open.
    target: Option<(Node, Size)>,
}

struct Composer<'a> {
    source: &'a Source,
    shadow: &'a Shadow<'a>,
    properties: &'a [(Span, usize)],
    parser: Parser<&'a [u8]>,
    anchors: Vec<Anchor>,
    anchors_by_name: FxHashMap<String, usize>,
    overridden: Vec<Overridden>,
    size: Size,
    open_lists: usize,
    open_brackets: usize,
}

fn invalid(cause: Cause, span: Span) -> Value {
    Value::Invalid(Box::new(SyntaxError::constructing(cause, span)))
}

fn height(node: &Node) -> usize {
    let below = match &node.value {
        Value::List(list) => list.iter().map(height).max(),
        Value::Map(map) => map.entries.iter().map(|entry| height(&entry.node)).max(),
        _ => None,
    };
    1 + below.unwrap_or(0)
}

impl Composer<'_> {
    fn offset(&self, mark: Mark) -> usize {
        self.source.text().floor_char_boundary(self.shadow.original_offset(mark.index))
    }

    fn span(&self, event: &Event) -> Span {
        Span::new(self.offset(event.start_mark), self.offset(event.end_mark))
    }

    fn next(&mut self) -> ComposeResult<Event> {
        self.parser.parse().map_err(|error| {
            let at = error.problem_mark().map_or(0, |mark| self.offset(mark));
            let context = error.context_mark().map(|mark| self.offset(mark));
            diagnose::explain(self.source, error.problem(), at, context)
        })
    }

    fn document(mut self) -> ComposeResult<Document> {
        self.next()?;
        if self.next()?.data == EventData::StreamEnd {
            return Ok(Document::default());
        }
        let event = self.next()?;
        let root = self.node(event, 0)?;
        self.next()?;
        let after = self.next()?;
        if after.data != EventData::StreamEnd {
            let line = self.source.line_at(self.span(&after).start());
            return Err(SyntaxError::new(Cause::SecondDocument, line));
        }
        let mut first_invalid = None;
        root.walk(&mut |node| {
            if let Value::Invalid(error) = &node.value {
                first_invalid.get_or_insert_with(|| (**error).clone());
            }
        });
        let start = root.span.start();
        let Value::Map(map) = root.value else {
            let malformed = diagnose::malformed_entry(self.source, start);
            let line = self.source.line_at(start);
            let error = malformed.unwrap_or(SyntaxError::new(Cause::NotAMapping, line));
            return Err(error.stopped_at(self.source.text().len()));
        };
        let spans = |used| self.anchors.iter().filter(move |a| a.used == used).map(|a| a.span);
        if let Some(error) = first_invalid {
            return Err(error);
        }
        Ok(Document {
            root: map,
            used_anchors: spans(true).collect(),
            unused_anchors: spans(false).collect(),
            overridden: self.overridden,
        })
    }

    /// Counts what the tree gains, and fails past a limit.
    fn grow(&mut self, by: Size, at: Span) -> ComposeResult<()> {
        self.size.values += by.values;
        self.size.bytes += by.bytes;
        let limit = match self.size {
            Size { bytes, .. } if bytes > Limit::ALIAS_BYTES => Limit::AliasExpansion,
            Size { values, .. } if values <= Limit::VALUES => return Ok(()),
            _ if by.values > 1 => Limit::AliasExpansion,
            _ => Limit::Values,
        };
        Err(SyntaxError::new(Cause::Limit(limit), Span::at(at.start())))
    }

    /// Splits a node's anchor and tag off its span. Returns the anchor's span and the rest.
    fn split_properties(&self, mut span: Span, count: usize) -> (Span, Span) {
        let first =
            self.properties.partition_point(|(property, _)| property.start() < span.start());
        let mut anchor = Span::at(span.start());
        for &(property, next_token) in self.properties.iter().skip(first).take(count) {
            if self.source.slice(property).starts_with('&') {
                anchor = property;
            }
            span = Span::new(next_token.min(span.end()), span.end());
        }
        (anchor, span)
    }

    fn node(&mut self, mut event: Event, depth: usize) -> ComposeResult<Node> {
        let written = self.span(&event);
        let (name, tag) = match &mut event.data {
            EventData::Alias { anchor } => return self.alias(anchor, written, depth),
            EventData::Scalar { anchor, tag, .. }
            | EventData::SequenceStart { anchor, tag, .. }
            | EventData::MappingStart { anchor, tag, .. } => (anchor.take(), tag.take()),
            _ => (None, None),
        };
        if depth > Limit::SERVER_NESTING {
            return Err(SyntaxError::new(
                Cause::TooDeep,
                self.source.character_at(written.start()),
            ));
        }
        let (anchor_span, span) = match usize::from(name.is_some()) + usize::from(tag.is_some()) {
            0 => (written, written),
            count => self.split_properties(written, count),
        };
        let anchor = name.map(|name| {
            self.anchors_by_name.insert(name, self.anchors.len());
            self.anchors.push(Anchor { span: anchor_span, used: false, target: None });
            self.anchors.len() - 1
        });
        let before = self.size;
        self.grow(Size { values: 1, bytes: span.len() }, span)?;
        let mut node = match event.data {
            EventData::Scalar { value, style, .. } => {
                self.scalar(self.shadow.restore(value), style, tag.as_deref(), span)
            }
            EventData::SequenceStart { style, .. } => {
                self.collection(span, style == SequenceStyle::Flow, true, depth)?
            }
            EventData::MappingStart { style, .. } => {
                self.collection(span, style == MappingStyle::Flow, false, depth)?
            }
            _ => Node { value: Value::Null, span, style: Style::Plain },
        };
        if let Some(tag) = tag {
            self.check_tag(&tag, &mut node, written)?;
        }
        if let Some(index) = anchor {
            let size = Size {
                values: self.size.values - before.values,
                bytes: self.size.bytes - before.bytes,
            };
            // The stored copy counts too, or anchors inside anchors would multiply memory.
            if size.values > 1 {
                self.grow(size, span)?;
            }
            self.anchors[index].target = Some((node.clone(), size));
        }
        Ok(node)
    }

    fn needs_quotes(&self, span: Span) -> SyntaxError {
        diagnose::reserved_start(self.source, span.start())
            .filter(|error| error.span.start() == span.start())
            .unwrap_or_else(|| SyntaxError::new(Cause::BadValue, span))
    }

    fn check_tag(&self, tag: &str, node: &mut Node, written: Span) -> ComposeResult<()> {
        const KNOWN: [&str; 14] = [
            "str",
            "null",
            "bool",
            "int",
            "float",
            "timestamp",
            "binary",
            "seq",
            "map",
            "set",
            "omap",
            "pairs",
            "merge",
            "yaml",
        ];
        let standard = tag.strip_prefix(STANDARD_TAG);
        let fits = match (&node.value, standard) {
            (_, Some(name)) if !KNOWN.contains(&name) => return Err(self.needs_quotes(written)),
            // Bukkit turns mappings outside lists into sections without looking at their tags.
            (Value::Map(_), _) if self.open_lists == 0 => true,
            (Value::Map(_), Some(name)) => matches!(name, "map" | "set"),
            (Value::List(_), Some(name)) => matches!(name, "seq" | "omap" | "pairs"),
            (_, standard) => standard.is_some() || tag == "!",
        };
        if !fits {
            // Only the first failure is reported, and explaining each would rescan its line.
            let error = if self.size.values < 1000 {
                self.needs_quotes(written)
            } else {
                SyntaxError::new(Cause::BadValue, written)
            };
            node.value = invalid(error.cause, error.span);
        }
        Ok(())
    }

    fn alias(&mut self, name: &str, span: Span, depth: usize) -> ComposeResult<Node> {
        let Some(&index) = self.anchors_by_name.get(name) else {
            return Err(self.needs_quotes(span));
        };
        self.anchors[index].used = true;
        let Some(size) = self.anchors[index].target.as_ref().map(|(_, size)| *size) else {
            // A list can hold itself, and is then dropped like any nested list.
            let value = match self.open_lists {
                0 => invalid(Cause::Recursive, span),
                _ => Value::List(Vec::new()),
            };
            return Ok(Node { value, span, style: Style::Plain });
        };
        self.grow(size, span)?;
        let copy = self.anchors[index].target.as_ref().map(|(node, _)| node.clone());
        copy.filter(|node| depth + height(node) <= Limit::NESTING)
            .ok_or(SyntaxError::new(Cause::Limit(Limit::Nesting), span))
    }

    fn scalar(&self, text: String, style: ScalarStyle, tag: Option<&str>, span: Span) -> Node {
        let resolved = match tag.map(|tag| (tag, tag.strip_prefix(STANDARD_TAG))) {
            Some((_, Some(name))) => resolve::tagged(name, &text).map(Some),
            Some(("!", _)) => resolve::implicit(&text),
            None if style == ScalarStyle::Plain => resolve::implicit(&text),
            _ => Ok(None),
        };
        let value = match resolved {
            Ok(value) => value.unwrap_or(Value::Text(text)),
            Err(resolve::Unconstructible) => invalid(Cause::BadValue, span),
        };
        let (style, span) = match style {
            ScalarStyle::SingleQuoted => (Style::SingleQuoted, span),
            ScalarStyle::DoubleQuoted => (Style::DoubleQuoted, span),
            ScalarStyle::Literal | ScalarStyle::Folded => {
                let length = self.source.slice(span).trim_end().len();
                (Style::Block, Span::new(span.start(), span.start() + length))
            }
            _ if self.open_brackets > 0 => (Style::PlainInBrackets, span),
            _ => (Style::Plain, span),
        };
        Node { value, span, style }
    }

    fn collection(
        &mut self,
        start: Span,
        in_brackets: bool,
        is_list: bool,
        depth: usize,
    ) -> ComposeResult<Node> {
        self.open_brackets += usize::from(in_brackets);
        self.open_lists += usize::from(is_list);
        // Most files have about this many keys at the top, and growing costs a copy each time.
        let (mut list, mut pairs) =
            (Vec::new(), Vec::with_capacity(if depth == 0 { 16 } else { 0 }));
        let mut span = start;
        loop {
            let event = self.next()?;
            if matches!(event.data, EventData::SequenceEnd | EventData::MappingEnd) {
                // A block collection's end mark lies at the next key, past any comments.
                if in_brackets {
                    span = span.to(self.span(&event));
                }
                break;
            }
            let mut reach = self.span(&event);
            let mut node = self.node(event, depth + 1)?;
            if !is_list {
                let (key, key_span) = (node, reach);
                let event = self.next()?;
                reach = self.span(&event);
                node = self.node(event, depth + 1)?;
                reach = reach.to(node.span);
                pairs.push(self.pair(key, key_span, node));
            } else {
                reach = reach.to(node.span);
                list.push(node);
            }
            span = Span::new(span.start(), span.end().max(reach.end()));
        }
        self.open_brackets -= usize::from(in_brackets);
        self.open_lists -= usize::from(is_list);
        let value = if is_list { Value::List(list) } else { self.mapping(pairs) };
        Ok(Node { value, span, style: if in_brackets { Style::Brackets } else { Style::Block } })
    }

    /// Makes an entry, and tells whether it is a merge.
    fn pair(&self, key: Node, key_span: Span, mut node: Node) -> (Entry, bool) {
        let is_merge = self.source.slice(key.span) == "<<";
        let key = match key.value {
            Value::Text(text) => text,
            _ if is_merge => "<<".to_owned(),
            Value::Invalid(_) => {
                node.value = key.value;
                String::new()
            }
            _ => key.to_text().into_owned(),
        };
        (Entry { key, key_span, node }, is_merge)
    }

    fn mapping(&mut self, mut pairs: Vec<(Entry, bool)>) -> Value {
        self.drop_duplicates(&mut pairs);
        if !pairs.iter().any(|(_, is_merge)| *is_merge) {
            return Value::Map(Map {
                entries: pairs.into_iter().map(|(entry, _)| entry).collect(),
            });
        }
        let explicit = pairs.iter().filter(|(_, is_merge)| !is_merge);
        let mut taken: FxHashSet<String> = explicit.map(|(entry, _)| entry.key.clone()).collect();
        let mut entries = Vec::new();
        for (entry, is_merge) in pairs {
            if !is_merge {
                entries.push(entry);
                continue;
            }
            let merged = match entry.node.value {
                Value::List(list) => list,
                _ => vec![entry.node],
            };
            for node in merged {
                let Value::Map(map) = node.value else {
                    let key = String::new();
                    let value = invalid(Cause::BadValue, entry.key_span);
                    entries.push(Entry {
                        key,
                        key_span: entry.key_span,
                        node: Node { value, ..node },
                    });
                    continue;
                };
                entries.extend(map.entries.into_iter().filter(|e| taken.insert(e.key.clone())));
            }
        }
        Value::Map(Map { entries })
    }

    fn drop_duplicates(&mut self, pairs: &mut Vec<(Entry, bool)>) {
        const FASTER_WITHOUT_HASHING: usize = 16;
        let repeats = |at: usize| pairs[..at].iter().any(|(entry, _)| entry.key == pairs[at].0.key);
        if pairs.len() <= FASTER_WITHOUT_HASHING && !(1..pairs.len()).any(repeats) {
            return;
        }
        let mut latest = FxHashMap::default();
        let mut dropped = vec![false; pairs.len()];
        for (index, (later, _)) in pairs.iter().enumerate().filter(|(_, pair)| !pair.1) {
            if let Some(earlier) = latest.insert(later.key.as_str(), index) {
                dropped[earlier] = true;
                self.overridden.push(Overridden::new(&pairs[earlier].0, later, true));
            }
        }
        let mut dropped = dropped.into_iter();
        pairs.retain(|_| dropped.next() != Some(true));
    }
}

impl Overridden {
    pub(super) fn new(earlier: &Entry, later: &Entry, is_duplicate: bool) -> Overridden {
        let is_empty =
            earlier.node.is_null() || earlier.node.as_list().is_some_and(<[_]>::is_empty);
        Overridden {
            key: later.key.clone(),
            earlier: earlier.key_span,
            later: later.key_span,
            is_duplicate,
            loses_value: !is_empty && earlier.node.to_text() != later.node.to_text(),
        }
    }
}
