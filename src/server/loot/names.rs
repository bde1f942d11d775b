//! The items that loot lists name.

use super::behaviour::MISSING_ITEMS_LOGGED_AT_START;
use super::entry::LootEntry;
use super::forms::{List, key_of};
use crate::game::kinds::{Link, Lookup, Relation};
use crate::game::{PluginVersion, Release};
use crate::server::fields::MOST_FIELDS;
use crate::server::reader::Reader;
use crate::server::{File, Kind, Part, Reference, Setup};
use crate::yaml::{Map, Node, Scalar, Value};

const fn to_item(if_missing: &'static str) -> Link {
    Link::new(Relation::Loot, Kind::Item, if_missing).lookup(Lookup::AddsExtension)
}

pub(super) static DROP: Link =
    to_item("Nothing drops. The log says so only when the drop is rolled.");
static QUEST_REWARD: Link = to_item("The quest completes without this reward.");
static ARENA_REWARD: Link =
    to_item("The reward is not paid. The log says so only when it is rolled.");
static DISCARDED: Link = to_item("The server warns at start-up and discards the entry.");

/// The key of a kind's loot list.
pub fn list_key(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::Boss => Some("uniqueLootList"),
        Kind::Chest => Some("lootList"),
        Kind::Arena => Some("rawArenaReward"),
        Kind::Quest => Some("customRewards"),
        _ => None,
    }
}

pub(in crate::server) fn read_entry(node: &Node, reader: &mut Reader<'_>) {
    let (kind, release) = (reader.kind, reader.release);
    let entry = LootEntry::parse(node, List { kind, release, source: reader.source });
    if let Some(name) = entry.name.clone() {
        let link = match kind {
            _ if !entry.is_mapping && release.does(MISSING_ITEMS_LOGGED_AT_START) => &DISCARDED,
            Kind::Quest => &QUEST_REWARD,
            Kind::Arena => &ARENA_REWARD,
            _ => &DROP,
        };
        let is_followed = entry.rolls_its_item(release);
        reader.references.push(Reference { name, link, is_followed });
    }
    if entry.flaw.is_some() {
        read_stray_names(node, entry.name.as_ref(), reader);
    }
    reader.loot.push(entry);
}

impl File {
    /// Whether another release of the server's range reads some entry of its list otherwise.
    pub fn loot_depends_on_release(&self, setup: &Setup) -> bool {
        let (kind, source) = (self.place.kind, &self.source);
        let readings = |release: &Release| {
            let nodes =
                self.values(release).zip(list_key(kind)).map(|(values, key)| values.list(key));
            let entry = |node| LootEntry::parse(node, List { kind, release, source }).lenient;
            Vec::from_iter(nodes.into_iter().flatten().map(entry))
        };
        let release = setup.release();
        let modelled = readings(&release);
        let before = |point: PluginVersion| Release::new(point.previous(), setup.releases);
        release.into_turning_points().into_iter().any(|point| readings(&before(point)) != modelled)
    }
}

/// The file names in what the plugin cannot read. It never follows them, but a rename must.
fn read_stray_names(node: &Node, known: Option<&Part>, reader: &mut Reader<'_>) {
    let mut texts: Vec<Scalar> = Vec::new();
    node.walk(&mut |node| match &node.value {
        Value::Text(_) => texts.push(node.scalar()),
        Value::Map(map) => texts.extend(map.entries.iter().map(|pair| key_of(pair, reader.source))),
        _ => {}
    });
    let is_known = |part: &Part| {
        known.is_some_and(|known| {
            known.value.span == part.value.span && known.range.contains(&part.range.start)
        })
    };
    for text in &texts {
        let parts = text.text.split([':', '=', ',', ';']).take(2 * MOST_FIELDS).map(str::trim);
        let names = parts.filter(|part| part.ends_with(".yml") && !part.contains(' '));
        let names = names.map(|name| Part::within(text, &text.text, name));
        let unfollowed = |name| Reference { name, link: &DROP, is_followed: false };
        reader.references.extend(names.filter(|name| !is_known(name)).map(unfollowed));
    }
}

/// The names in what stands in place of a loot list.
pub(in crate::server) fn read_unlisted(root: &Map, reader: &mut Reader<'_>) {
    let list = list_key(reader.kind).and_then(|key| root.get(key));
    if let Some(list) = list.filter(|list| list.node.as_list().is_none()) {
        read_stray_names(&list.node, None, reader);
    }
}
