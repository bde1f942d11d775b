//! A quest's `customObjectives`: a section for each, or in the old form a line.

use super::fault::{Expected, Fault};
use super::special::{At, is_count, is_integer, is_value_or_range};
use crate::game::enchantments::is_key_character;
use crate::game::kinds::choices::OBJECTIVE_TYPES;
use crate::game::kinds::quest::{self, OBJECTIVE_KEYS, STRICT_OBJECTIVES};
use crate::game::kinds::{Key, Loss, Syntax, Type};
use crate::server::Part;
use crate::server::fields::Fields;
use crate::server::reader::Reader;
use crate::yaml::{Entry, Span, Value, java};

const FETCH: &str = "FETCH_ITEM";
const NEVER_COMPLETED: Loss =
    Loss::Other("The server logs it, and the quest can never be completed.");

/// Why a fetch objective can never be completed.
#[derive(Clone, Debug)]
pub enum FetchFault {
    NoFileName,
    /// The tag that the quest counts includes `.yml`, so no item carries this one.
    NoExtension,
    IllegalCharacter,
    BadAmount(Part),
    /// The objective names an item but its type is absent or misspelt.
    BadType(Option<Part>),
}

/// An objective that asks for an item.
#[derive(Clone, Debug)]
pub struct Fetch {
    pub span: Span,
    /// Matched without regard to case.
    pub name: Option<Part>,
    pub fault: Option<FetchFault>,
}

impl Fetch {
    fn new(span: Span, name: Option<Part>, amount: Option<Part>) -> Fetch {
        let is_legal = |c: char| c == '/' || c.to_lowercase().all(is_key_character);
        let fault = match name.as_ref().map(Part::text) {
            None | Some("") => Some(FetchFault::NoFileName),
            Some(name) if !name.chars().all(is_legal) => Some(FetchFault::IllegalCharacter),
            Some(name) if !name.to_lowercase().ends_with(".yml") => Some(FetchFault::NoExtension),
            Some(_) => amount
                .filter(|a| java::parse_int(a.text()).is_none_or(|n| n < 1))
                .map(FetchFault::BadAmount),
        };
        Fetch { span, name, fault }
    }
}

/// Whether an objective's type, in upper case, was meant as a fetch.
fn is_near_fetch(kind: &str) -> bool {
    kind.starts_with("FETCH") || strsim::osa_distance(kind, FETCH) <= 2
}

impl Reader<'_> {
    pub(super) fn objectives(&mut self, at: At<'_>) {
        match &at.node.value {
            Value::Map(sections) => {
                for entry in sections.present() {
                    self.objective(
                        At { entry, node: &entry.node, ..at },
                        sections.entries.len() == 1,
                    );
                }
            }
            Value::List(lines) if lines.iter().any(|line| line.as_map().is_some()) => {
                self.fault(Fault::ObjectivesErased(at.pair()));
            }
            Value::List(lines) => {
                for node in lines {
                    self.objective_line(At { node, ..at }, lines.len() == 1);
                }
            }
            _ => self.fault(Fault::NotASection { pair: at.pair(), lost: at.key_loss() }),
        }
    }

    fn objective(&mut self, at: At<'_>, is_only: bool) {
        let Some(map) = at.node.as_map() else {
            return self.fault(Fault::NotASection { pair: at.pair(), lost: at.key_loss() });
        };
        let field = |key: &str| map.get(key).map(|entry| Part::whole(entry.node.scalar()));
        let (kind, name, span) = (field("objectiveType"), field("filename"), at.entry.key_span);
        let spelling = kind.as_ref().map(|kind| kind.text().to_uppercase());
        // The rule for fetch objectives judges their type, name and amount.
        let is_fetch = spelling.as_deref().map_or(name.is_some(), is_near_fetch);
        let is_strict = self.release.does(STRICT_OBJECTIVES);
        let is_judged = |entry: &Entry| match entry.key.as_str() {
            "objectiveType" => is_fetch,
            "amount" => is_fetch || is_strict,
            _ => false,
        };
        let facts_before = self.facts.len();
        self.section(Type::Special(Syntax::Objective), map, false, is_judged);
        if is_fetch {
            return self.fetch(span, kind, name, field("amount"));
        }
        // An unknown key is most likely the missing one, misspelt.
        let (needed, loss): (&[&str], _) = match spelling.as_deref() {
            Some("CLASS_UNLOCK") => (&["class", "filename"], NEVER_COMPLETED),
            _ => (&["objectiveType", "filename"], Loss::ObjectiveDropped),
        };
        let absent = needed.iter().find(|key| map.get(key).is_none());
        if let Some(key) = absent.filter(|_| self.facts.len() == facts_before) {
            self.fault(Fault::Absent { at: span, key, loss });
        }
        if is_strict {
            let key = Key::find(OBJECTIVE_KEYS, "amount").unwrap_or(at.key);
            self.amount(At { key, ..at }, field("amount"));
        }
        self.refer_by_type(spelling.as_deref(), name, is_only);
    }

    /// `FETCH_ITEM:filename=a.yml:amount=3`, which the plugin converts.
    fn objective_line(&mut self, at: At<'_>, is_only: bool) {
        let Some(text) = at.node.as_str() else { return };
        let (kind, rest) = text.split_once(':').unwrap_or((text, &text[text.len()..]));
        let fields = Fields::split(at, text, rest);
        let (name, amount) = (fields.get("filename"), fields.get("amount"));
        if kind == FETCH {
            return self.fetch(at.node.span, Some(fields.part(kind)), name, amount);
        }
        if !OBJECTIVE_TYPES.contains(&kind) {
            let lost = at.key_loss().with_loss(Loss::ObjectiveDropped);
            self.fault(Fault::Malformed {
                part: fields.part(kind),
                lost,
                expected: Expected::ObjectiveType,
            });
        } else if name.is_none() {
            self.fault(Fault::Absent {
                at: at.node.span,
                key: "filename",
                loss: Loss::ObjectiveDropped,
            });
        }
        self.amount(at, amount);
        self.refer_by_type(Some(&kind.to_uppercase()), name, is_only);
    }

    /// Checks the amount of an objective that is no fetch.
    fn amount(&mut self, at: At<'_>, amount: Option<Part>) {
        let Some(part) = amount else { return };
        let (is_sound, expected) = match self.release.does(STRICT_OBJECTIVES) {
            true if is_integer(part.text()) => (is_count(part.text()), Expected::Count),
            true => (false, Expected::WholeNumber),
            false => (is_value_or_range(part.text(), is_integer), Expected::WholeNumber),
        };
        if !is_sound {
            let lost = at.key_loss().with_loss(Loss::AsksForOne);
            self.fault(Fault::Malformed { part, lost, expected });
        }
    }

    fn fetch(&mut self, span: Span, kind: Option<Part>, name: Option<Part>, amount: Option<Part>) {
        let takes_range = |amount: &Part| {
            amount.text().contains('~')
                && is_value_or_range(amount.text(), is_integer)
                && !self.release.does(STRICT_OBJECTIVES)
        };
        let mut fetch = Fetch::new(span, name, amount.filter(|amount| !takes_range(amount)));
        if kind.as_ref().map(Part::text) != Some(FETCH) {
            fetch.fault = Some(FetchFault::BadType(kind));
        }
        if let Some(name) = &fetch.name {
            self.refer_if(fetch.fault.is_none(), &quest::FETCH, name.clone());
        }
        self.parsed.fetches.push(fetch);
    }

    /// Notes the file that an objective of this type names. `is_only`: the quest has no other.
    fn refer_by_type(&mut self, kind: Option<&str>, name: Option<Part>, is_only: bool) {
        let link = match kind {
            Some("KILL_CUSTOM") if self.release.does(STRICT_OBJECTIVES) => &quest::KEPT_KILL,
            Some("KILL_CUSTOM") if is_only => &quest::ONLY_KILL,
            Some("KILL_CUSTOM") => &quest::KILL,
            Some("DIALOG" | "CLASS_UNLOCK") => &quest::DIALOG,
            Some("ARENA") => &quest::ARENA,
            _ => return,
        };
        if let Some(name) = name {
            self.refer(link, name);
        }
    }
}
