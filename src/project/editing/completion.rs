//! What can be typed at a place in a file.

use super::outline::{CursorSlot, Outline, PathPart, outline};
use super::shape::{Shape, find_key};
use crate::engine::is_native;
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::kinds::script::SCRIPT_LISTS;
use crate::game::kinds::{Key, Syntax, Type};
use crate::game::vocabulary::Vocabulary;
use crate::game::{Minecraft, PluginVersion, effects, enchantments};
use crate::lint::CONFIG_FILE;
use crate::project::config;
use crate::server::{File, Kind, Place, Server};
use crate::yaml::{Source, Span};

/// What ends a word in a value.
const SEPARATORS: [char; 10] = [':', '=', ',', ' ', '\'', '"', '[', ']', '{', '}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CandidateKind {
    Key,
    Word,
    File,
}

/// One thing that completion offers.
pub struct Candidate {
    pub label: String,
    /// What takes the place of the word under the cursor.
    pub text: String,
    pub kind: CandidateKind,
    pub meaning: Option<String>,
}

fn words<S: Into<String>>(words: impl IntoIterator<Item = S>) -> Vec<Candidate> {
    let word = |label: String| Candidate {
        text: label.clone(),
        label,
        kind: CandidateKind::Word,
        meaning: None,
    };
    words.into_iter().map(Into::into).map(word).collect()
}

struct Completer<'a> {
    /// `None` until the folder has been loaded once.
    server: Option<&'a Server>,
    place: &'a Place,
    source: &'a Source,
    offset: usize,
}

impl Completer<'_> {
    fn version(&self) -> PluginVersion {
        self.server.map_or(PluginVersion::CURRENT, |server| server.setup.version)
    }

    /// The stretch of `within` around the cursor that has none of the separators.
    fn word(&self, within: Span, separators: &[char]) -> Span {
        let before = self.source.slice(Span::new(within.start(), self.offset));
        let after = self.source.slice(Span::new(self.offset, within.end()));
        let start = before.rfind(separators).map_or(0, |at| at + 1);
        Span::new(
            within.start() + start,
            self.offset + after.find(separators).unwrap_or(after.len()),
        )
    }

    fn keys(
        &self,
        keys: &'static [Key],
        present: &[&str],
        ending: impl Fn(&Key) -> &'static str,
    ) -> Vec<Candidate> {
        let is_due = |key: &&Key| key.read.holds_in(self.version()) && !present.contains(&key.name);
        let candidate = |key: &Key| Candidate {
            label: key.name.to_owned(),
            text: format!("{}{}", key.name, ending(key)),
            kind: CandidateKind::Key,
            meaning: Some(key.description()),
        };
        keys.iter().filter(is_due).map(candidate).collect()
    }

    fn enchantments(&self) -> Vec<Candidate> {
        let era = self.version().era();
        let shipped = enchantments::all().iter().filter(|shipped| shipped.exists_in(era));
        let defined = self.server.iter().flat_map(|server| server.setup.enchantments.rules.keys());
        let spelt = |id: &str| match id {
            _ if is_native(id) => Some(enchantments::bare_name(id).to_uppercase()),
            _ if era.does(ENCHANTMENT_DEFINITIONS) => Some(id.to_owned()),
            _ => enchantments::bare_names()
                .iter()
                .find(|bare| bare.id == id && bare.worked_with_markers)
                .map(|bare| bare.name.to_owned()),
        };
        let ids = shipped.map(|shipped| shipped.id).chain(defined.map(String::as_str));
        words(std::collections::BTreeSet::from_iter(ids.filter_map(spelt)))
    }

    /// The names of the file's scripts, read from the lines below `eliteScript` since the file may
    /// not parse.
    fn script_names(&self) -> Vec<Candidate> {
        let depth = |line: &str| line.len() - line.trim_start().len();
        let lines = self
            .source
            .text()
            .lines()
            .filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
        let below = lines.skip_while(|line| !line.starts_with("eliteScript:")).skip(1);
        let below = Vec::from_iter(below.take_while(|line| depth(line) > 0));
        let names = below.iter().filter(|line| depth(line) == depth(below[0]));
        words(names.filter_map(|line| line.trim().strip_suffix(':')))
    }

    /// The fixed words that a value can go on with. `typed` is its text up to the cursor's word.
    fn words(&self, shape: Shape, typed: &str) -> Vec<Candidate> {
        let minecraft = self.server.map_or(Minecraft::NEWEST, |server| server.setup.minecraft);
        let is_known = |name: &&str| {
            let mut late = shape.key.iter().flat_map(|key| key.late_choices);
            late.all(|(choice, since)| choice != name || since.holds_in(self.version()))
        };
        match (shape.value, typed.matches(',').count()) {
            (Type::Special(Syntax::PotionEffectEntry), 0) => words(
                effects::all()
                    .iter()
                    .filter(|effect| effect.usable)
                    .map(|effect| effect.name.to_uppercase()),
            ),
            (Type::Special(Syntax::PotionEffectEntry), 2) => words(effects::TARGETS),
            (Type::Special(Syntax::PotionEffectEntry), 3) => words(effects::METHODS),
            (Type::Special(Syntax::DamageModifier), _) if typed.ends_with("material=") => {
                words(Vocabulary::Item.all(minecraft))
            }
            _ if !typed.is_empty() => Vec::new(),
            (Type::Text, _) if shape.key.is_some_and(|key| names_scripts(self.place.kind, key)) => {
                self.script_names()
            }
            (Type::Special(Syntax::EnchantmentEntry), _) => self.enchantments(),
            (value, _) => words(value.words(minecraft).into_iter().filter(is_known)),
        }
    }

    /// The kind of file that a name at the cursor would lead to. Only the loader knows that for
    /// every syntax, so it reads a stand-in there: in the whole file, or else in the top-level
    /// key's lines.
    fn kind_by_trial(&self, outline: &Outline<'_>, word: Span) -> Option<Kind> {
        const STAND_IN: &str = "stand_in.yml";
        let (setup, text) = (&self.server?.setup, self.source.text());
        let line_end = self.source.line_at(word.end()).end();
        let tried = |span: Span| {
            let edited =
                [&text[span.start()..word.start()], STAND_IN, &text[word.end()..span.end()]]
                    .concat();
            let file = File::load(self.place.clone(), Ok(Source::from_text(&edited)), setup);
            file.references
                .iter()
                .find(|named| named.is_followed && named.name.text() == STAND_IN)
                .map(|named| named.link.to)
        };
        let top_key = self.source.line_at(*outline.starts.first()?).start();
        tried(Span::new(0, text.len())).or_else(|| tried(Span::new(top_key, line_end)))
    }

    fn names(&self, kind: Option<Kind>) -> Vec<Candidate> {
        let Some((server, kind)) = self.server.zip(kind) else { return Vec::new() };
        let mut names = Vec::from_iter(server.index.names(kind));
        if kind == Kind::Route {
            // An NPC must leave the extension out, and `extends` may.
            names = names.iter().filter_map(|name| name.strip_suffix(".yml")).collect();
        }
        names.sort_unstable();
        words(names)
            .into_iter()
            .map(|word| Candidate { kind: CandidateKind::File, ..word })
            .collect()
    }

    /// What can stand in the text of a value, which starts where `within` does.
    fn in_text(&self, outline: &Outline<'_>, shape: Shape, within: Span) -> (Span, Vec<Candidate>) {
        // An enchantment's id has a colon of its own.
        let has_ids = matches!(shape.value, Type::Special(Syntax::EnchantmentEntry));
        let word = self.word(within, &SEPARATORS[usize::from(has_ids)..]);
        let typed = self
            .source
            .slice(Span::new(within.start(), word.start()))
            .trim_start_matches(['\'', '"']);
        let (fields, segment) = (shape.fields(typed), typed.rsplit(':').next().unwrap_or(typed));
        let field = segment
            .split_once('=')
            .and_then(|(name, rest)| Some((Shape::of(find_key(fields, name)?), rest)));
        let (inner, typed_in_it) = field.unwrap_or((shape, typed));
        let mut found = self.words(inner, typed_in_it);
        if segment.is_empty() {
            let present = self.source.slice(within).trim_matches(['\'', '"']).split(':');
            let present =
                Vec::from_iter(present.filter_map(|field| Some(field.split_once('=')?.0)));
            let has_sign = self.source.after(word.end()).starts_with('=');
            found.extend(self.keys(fields, &present, |_| if has_sign { "" } else { "=" }));
        }
        let by_table = inner.named_kind().filter(|_| typed_in_it.is_empty());
        found.extend(self.names(by_table.or_else(|| self.kind_by_trial(outline, word))));
        (word, found)
    }

    fn in_value(
        &self,
        outline: &Outline<'_>,
        shape: Shape,
        value: Span,
    ) -> Option<(Span, Vec<Candidate>)> {
        if !self.source.slice(value).starts_with('[') || self.offset == value.start() {
            return Some(self.in_text(outline, shape, value));
        }
        // In brackets a comma starts the next entry, unless it stands in quotes.
        let (mut quote, mut start) = (None, value.start());
        for (at, character) in
            self.source.slice(Span::new(value.start(), self.offset)).char_indices()
        {
            match character {
                '\'' | '"' if quote.is_none() => quote = Some(character),
                _ if quote == Some(character) => quote = None,
                '[' | ',' if quote.is_none() => start = value.start() + at + 1,
                _ => {}
            }
        }
        let start = self.source.trimmed(Span::new(start, self.offset)).start().min(self.offset);
        Some(self.in_text(outline, shape.inner(PathPart::Entry)?, Span::new(start, value.end())))
    }

    /// Completes a line without a key, which may become a key or the text of a list's entry.
    fn in_open_line(
        &self,
        outline: &Outline<'_>,
        shape: Shape,
        text: Span,
    ) -> Option<(Span, Vec<Candidate>)> {
        if matches!(shape.value, Type::Special(Syntax::SpecialLootWeights)) {
            // A dot would start a section, so these keys are written without `.yml`.
            let as_key = |item: Candidate| Candidate {
                text: format!("{}: ", item.label.trim_end_matches(".yml")),
                ..item
            };
            return Some((text, self.names(Some(Kind::Item)).into_iter().map(as_key).collect()));
        }
        let holds_lines = |key: &Key| {
            let value = key.value;
            value.element().or(value.named()).is_some() || !value.keys().is_empty()
        };
        let keys =
            self.keys(
                shape.keys(),
                &outline.neighbours,
                |key| if holds_lines(key) { ":" } else { ": " },
            );
        if !self.source.before(text.start()).trim_end().ends_with('-')
            || !outline.neighbours.is_empty()
        {
            return Some((self.word(text, &SEPARATORS), keys))
                .filter(|(word, _)| word.start() == text.start());
        }
        let (word, mut found) = self.in_value(outline, shape, text)?;
        if word.start() == text.start() && shape.fields("").is_empty() {
            found.extend(keys);
        }
        Some((word, found))
    }
}

/// An NPC's `scripts` are files, and not those of EliteScript.
fn names_scripts(kind: Kind, key: &Key) -> bool {
    kind.key("eliteScript").is_some() && SCRIPT_LISTS.contains(&key.name)
}

/// The span to replace, and what may stand there.
pub fn complete(
    place: &Place,
    server: Option<&Server>,
    source: &Source,
    offset: usize,
) -> Option<(Span, Vec<Candidate>)> {
    let outline = outline(source, offset)?;
    let keys = if place.inner == CONFIG_FILE { config::KEYS } else { place.kind.nested_keys() };
    let (shape, completer) =
        (Shape::at(keys, &outline.path)?, Completer { server, place, source, offset });
    match outline.slot {
        CursorSlot::Key(span) => {
            Some((span, completer.keys(shape.keys(), &outline.neighbours, |_| "")))
        }
        CursorSlot::Value(span) => completer.in_value(&outline, shape, span),
        CursorSlot::Open(span) => completer.in_open_line(&outline, shape, span),
    }
}
