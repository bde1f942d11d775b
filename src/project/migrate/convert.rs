//! The edits that take one item file from the older format to 10.9.

use crate::engine::ScrapTier;
use crate::game::Era;
use crate::game::enchantments::is_marker;
use crate::game::materials::ENCHANTED_BOOK;
use crate::lint::edits::{add_lines_below, indentation, remove};
use crate::lint::meaning::{cleaned, meant_whole_number};
use crate::lint::wording::code;
use crate::server::item::{Item, Role, as_namespaced_entry};
use crate::sort;
use crate::yaml::{Edit, Entry, Map, Node, Source, Span, Style, java};

/// What was done, counted over any number of files.
#[derive(Clone, Copy, Debug, Default)]
pub struct ConversionCounts {
    pub ids: usize,
    pub roles: usize,
    pub books: usize,
}

/// The edits to one file, and what is to be said about them.
#[derive(Default)]
pub(super) struct Conversion {
    /// In order.
    pub edits: Vec<Edit>,
    pub counts: ConversionCounts,
    /// Entries that did nothing and would disable the item.
    pub removed: Vec<Span>,
    /// Entries whose level the older server reads as 1, each with the level that was typed.
    pub raised: Vec<(Span, i32)>,
    /// What a person must decide.
    pub questions: Vec<(Span, String)>,
}

/// An entry such as `REPAIR,3`, which gives the item a role and is no enchantment.
struct Marker<'a> {
    node: &'a Node,
    /// `None` for a book's marker.
    role: Option<Role>,
}

/// Plans the conversion of one file. `item` is that file as the older server loads it.
pub(super) fn convert(source: &Source, root: &Map, item: &Item) -> Conversion {
    let mut conversion = Conversion::default();
    let list = root.get("enchantments");
    let nodes = list.and_then(|list| list.node.as_list()).unwrap_or(&[]);
    let (mut markers, mut dropped) = (Vec::new(), Vec::new());
    for node in nodes {
        let Some((bare, level)) = node.as_str().and_then(as_namespaced_entry) else { continue };
        let typed = typed_level(&node.to_text());
        // Of two entries for one enchantment, the older server uses the last.
        let counts = item.entry(bare.id).is_some_and(|entry| entry.span == node.span);
        if !bare.worked_with_markers {
            let question = format!(
                "{} does nothing today. Remove it, or write {},{level} and install FreeMinecraftModels",
                code(bare.name),
                bare.id
            );
            conversion.questions.push((node.span, question));
        } else if level < 1 || !counts {
            conversion.removed.push(node.span);
            dropped.push(node.span);
        } else if is_marker(bare.id)
            && Role::of_marker(bare.id, level).and_then(Role::tier).is_none()
        {
            markers.push(Marker { node, role: Role::of_marker(bare.id, level) });
        } else if let Some(typed) = typed {
            if typed != level {
                conversion.raised.push((node.span, typed));
            }
            if is_marker(bare.id) {
                markers.push(Marker { node, role: Role::of_marker(bare.id, typed) });
            } else {
                conversion.counts.ids += 1;
                conversion.edits.push(node.scalar().rewritten(&format!("{},{typed}", bare.id)));
            }
        } else {
            let question = format!(
                "{} is level {level} today, and may mean another. Write it as `{},{level}` with the level that you mean, and run `migrate` again",
                code(&node.to_text()),
                bare.name
            );
            conversion.questions.push((node.span, question));
        }
    }
    let mut new_lines = Vec::new();
    match &markers[..] {
        [first, second, ..] => {
            let names = [first, second].map(|marker| code(&marker.node.to_text())).join(" and ");
            conversion.questions.push((
                second.node.span,
                format!("it has two roles, {names}, and 10.9 allows one"),
            ));
        }
        [only @ Marker { role: Some(role), .. }] => match role_lines(*role, root) {
            Ok(lines) => {
                conversion.counts.roles += 1;
                dropped.push(only.node.span);
                new_lines = lines;
            }
            Err(question) => conversion.questions.push((only.node.span, question)),
        },
        // A built-in book may have its marker by inheritance.
        book if item.is_book(Era::Markers) => {
            dropped.extend(book.iter().map(|marker| marker.node.span));
            let material = root.written("material").filter(|_| item.material() != ENCHANTED_BOOK);
            conversion.edits.extend(material.map(set_material));
            if root.written("material").is_none() && item.built_in.is_none() {
                new_lines.push(format!("material: {ENCHANTED_BOOK}"));
            }
            conversion.counts.books += usize::from(material.is_some() || !book.is_empty());
        }
        _ => {}
    }
    // A marker that stays for a person keeps its level.
    let is_converted = |span: Span| {
        dropped.contains(&span) || markers.iter().all(|marker| marker.node.span != span)
    };
    conversion.raised.retain(|&(span, _)| is_converted(span));
    if let Some(list) = list {
        dropped.sort_unstable();
        conversion.edits.extend(list_edits(source, list, &dropped, &new_lines));
    }
    sort::by_key(&mut conversion.edits, |edit| edit.span);
    conversion
}

/// The level that the author of an entry meant, where it has only one reading.
fn typed_level(entry: &str) -> Option<i32> {
    let typed = entry.split_once(',')?.1.trim_end_matches([',', ' ']);
    if cleaned(typed).is_empty() {
        return Some(1);
    }
    // `2,0` is a level and a further field, and no decimal number.
    let meant = meant_whole_number(typed).filter(|meant| meant.is_certain && !typed.contains(','));
    java::parse_int(typed).or(meant.map(|meant| meant.value)).filter(|level| *level >= 1)
}

/// Makes the value of `material` an enchanted book.
fn set_material(entry: &Entry) -> Edit {
    if entry.node.span.is_empty() {
        Edit::insert(entry.node.span.start(), format!(" {ENCHANTED_BOOK}"))
    } else {
        entry.node.scalar().rewritten(ENCHANTED_BOOK)
    }
}

/// The section that takes a marker's place; nothing if the file has it already.
fn role_lines(role: Role, root: &Map) -> Result<Vec<String>, String> {
    if let Some(level) = role.tier().filter(|&tier| ScrapTier::new(tier.into()).is_none()) {
        return Err(format!("its repair level is {level}, and 10.9 has only tiers 1 to 5"));
    }
    let Some(section) = root.written("consumable") else { return Ok(role.lines(Era::Consumables)) };
    let field = |key: &str| Some(&section.node.as_map()?.get(key)?.node);
    let agrees = field("type")
        .is_some_and(|kind| kind.to_text().eq_ignore_ascii_case(role.type_name()))
        && field("tier").and_then(Node::as_exact_int) == role.tier();
    if agrees {
        Ok(Vec::new())
    } else {
        Err(format!("its marker says {role}, and its `consumable` section says otherwise"))
    }
}

/// Removes entries from the list, and adds keys after it.
fn list_edits(source: &Source, list: &Entry, dropped: &[Span], new_lines: &[String]) -> Vec<Edit> {
    let nodes = list.node.as_list().unwrap_or(&[]);
    let mut edits = Vec::new();
    let in_brackets = list.node.style == Style::Brackets;
    // An empty key would make a built-in file inherit its list again.
    if !in_brackets && !dropped.is_empty() && dropped.len() == nodes.len() {
        let colon = source.after(list.key_span.end()).find(':').unwrap_or(0);
        edits.push(Edit::insert(list.key_span.end() + colon + 1, " []"));
    }
    for &span in dropped {
        let mut edit = remove(source, span);
        // Two neighbours in brackets may both claim the comma between them.
        let taken = edits.last().map_or(0, |last: &Edit| last.span.end());
        edit.span = Span::new(edit.span.start().max(taken), edit.span.end());
        edits.push(edit);
    }
    if new_lines.is_empty() {
        return edits;
    }
    let before_key = source.before(list.key_span.start());
    if !before_key.trim().is_empty() || source.text().trim_start().starts_with('{') {
        let fields: Vec<&str> = new_lines[1..].iter().map(|line| line.trim()).collect();
        let section =
            if fields.is_empty() { String::new() } else { format!(" {{{}}}", fields.join(", ")) };
        edits.push(Edit::insert(list.key_span.start(), format!("{}{section}, ", new_lines[0])));
        return edits;
    }
    let end = list.span().end();
    let below = add_lines_below(source, end, indentation(source, list.key_span.start()), new_lines);
    match edits.last_mut().filter(|last| last.span.end() >= below.span.start() && !in_brackets) {
        // The list's last line goes, and the new lines take its place.
        Some(last) => {
            let line_end = source.slice(Span::new(below.span.start(), last.span.end()));
            last.text = format!("{}{line_end}", &below.text[source.newline().len()..]);
        }
        None => edits.push(below),
    }
    edits
}
