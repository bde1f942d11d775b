//! A quest's `FETCH_ITEM` objectives.

use crate::game::enchantments::is_key_character;
use crate::game::kinds::{Link, Lookup};
use crate::server::reader::Reader;
use crate::server::{Kind, Part, Reference};
use crate::yaml::{Entry, Map, Node, Span, Value, java};

const FETCH: &str = "FETCH_ITEM";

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

static FETCHED: Link =
    Link::new(Kind::Item, "Only copies that players already hold can complete the quest.")
        .lookup(Lookup::AnyCase);

pub(super) fn read(root: &Map, reader: &mut Reader<'_>) -> Vec<Fetch> {
    let fetches: Vec<Fetch> = match root.get("customObjectives").map(|entry| &entry.node.value) {
        Some(Value::Map(sections)) => sections.entries.iter().filter_map(from_section).collect(),
        Some(Value::List(lines)) => lines.iter().filter_map(from_line).collect(),
        _ => Vec::new(),
    };
    reader.references.extend(fetches.iter().filter_map(|fetch| {
        Some(Reference {
            name: fetch.name.clone()?,
            link: &FETCHED,
            is_followed: fetch.fault.is_none(),
        })
    }));
    fetches
}

fn from_section(section: &Entry) -> Option<Fetch> {
    let map = section.node.as_map()?;
    let field = |key: &str| map.get(key).map(|entry| Part::whole(entry.node.scalar()));
    let kind = field("objectiveType");
    let spelling = kind.as_ref().map(|kind| kind.text().to_uppercase());
    // The other types are not ours to know, so only a near miss of this one is judged.
    let is_near =
        |text: &String| text.starts_with("FETCH") || strsim::osa_distance(text, FETCH) <= 2;
    let is_meant = spelling.as_ref().map_or(map.get("filename").is_some(), is_near);
    let mut fetch =
        is_meant.then(|| Fetch::new(section.key_span, field("filename"), field("amount")))?;
    if spelling.as_deref() != Some(FETCH) {
        fetch.fault = Some(FetchFault::BadType(kind));
    }
    Some(fetch)
}

/// The old form, `FETCH_ITEM:filename=a.yml:amount=3`, which the plugin converts.
fn from_line(line: &Node) -> Option<Fetch> {
    let text = line.as_str().filter(|text| text.split(':').next() == Some(FETCH))?;
    let field = |prefix: &str| {
        let value = text.split(':').find_map(|part| part.strip_prefix(prefix))?;
        Some(Part::within(&line.scalar(), text, value))
    };
    Some(Fetch::new(line.span, field("filename="), field("amount=")))
}
