//! Items that come, go or can no longer be had, and what changes about the others.

use std::collections::BTreeSet;

use super::change::{Change, Site, Subject};
use super::files::LOADS;
use super::pairs::{Pair, States};
use crate::game::kinds::Key;
use crate::server::item::{Item, Role, Status};
use crate::server::{Effective, Kind, Server, map_files};

type Field = (&'static str, fn(&Item) -> Effective);

/// The keys that are compared by what the loader made of them.
const FIELDS: [Field; 11] = [
    ("material", |item| item.material.as_deref().into()),
    ("name", |item| item.name.as_deref().into()),
    ("lore", |item| item.lore.as_ref().map(texts).into()),
    ("consumable", |item| item.role.map(role).into()),
    ("potionEffects", |item| {
        texts(&BTreeSet::from_iter(item.effects.iter().map(ToString::to_string)))
    }),
    ("itemType", |item| item.item_type.into()),
    ("scalability", |item| item.scalability.into()),
    ("dropWeight", |item| item.loot_weight.map_or("dynamic".into(), Effective::Number)),
    ("level", |item| item.level.into()),
    ("soulbound", |item| item.soulbound.into()),
    ("permission", |item| Some(&*item.permission).filter(|name| !name.is_empty()).into()),
];

fn texts<'a>(texts: impl IntoIterator<Item = &'a String>) -> Effective {
    Effective::List(texts.into_iter().cloned().map(Effective::Text).collect())
}

fn section(fields: [(&str, Effective); 2]) -> Effective {
    Effective::Section(fields.map(|(key, value)| (key.to_owned(), value)).into())
}

fn role(role: Role) -> Effective {
    section([("type", role.type_name().into()), ("tier", role.tier().into())])
}

/// Whether a key is compared as it is written, since the loader keeps nothing of it.
fn is_compared_as_written(key: &Key) -> bool {
    !["isEnabled", "enchantments"].contains(&key.name)
        && FIELDS.iter().all(|(name, _)| *name != key.name)
}

/// Whether a player can get an item without an admin's help.
fn is_obtainable(server: &Server, name: &str, item: &Item) -> bool {
    !server.general_sources(name, item).is_empty() || !server.origins(name).is_empty()
}

impl States<'_> {
    /// Compares every item. `has_same_rules` says that the same text gives the same item in both states.
    pub(super) fn item_changes(self, has_same_rules: bool) -> Vec<Change> {
        let names: BTreeSet<&str> =
            self.servers.iter().flat_map(|server| server.index.names(Kind::Item)).collect();
        let compare = |name| self.changes_of_item(name, has_same_rules);
        map_files(Vec::from_iter(names), compare).into_iter().flatten().collect()
    }

    fn changes_of_item(self, name: &str, has_same_rules: bool) -> Vec<Change> {
        let found = self.servers.map(|server| server.item(name));
        let pair: Pair = found.map(|found| found?.file);
        if !self.is_wanted(pair) {
            return Vec::new();
        }
        let site = match pair {
            [None, None] => self.site_at(&format!("{}/{name}", Kind::Item.path())),
            _ => self.site(pair),
        };
        let statuses = [0, 1].map(|side| Some(self.servers[side].status(found[side]?.item)));
        let items = match found {
            [Some(old), Some(new)] if statuses[0] == statuses[1] => [old.item, new.item],
            _ => return vec![status_change(&site, statuses)],
        };
        if !items[0].loads() {
            return Vec::new();
        }
        let mut changes = Vec::new();
        let can_be_had = [0, 1].map(|side| is_obtainable(self.servers[side], name, items[side]));
        if let Some(change) = Change::between(&site, Subject::Obtainable, can_be_had) {
            // The built-in bosses that drop it are written together with its file.
            let may_be_default = pair[0].is_none() && pair[1].is_some() && can_be_had[1];
            let size = if can_be_had[0] { 4.0 } else { 1.0 };
            changes.push(Change { may_be_default, size, ..change });
        }
        let has_same_text = self.have_same_text(pair);
        // Of a former built-in item without its file, we know only the name.
        if (0..2).any(|side| pair[side].is_none() && items[side].material.is_none()) {
            let states = pair.map(|file| file.map(|_| LOADS));
            if let Some(change) = Change::between(&site, Subject::File, states) {
                changes.push(Change { may_be_default: true, ..change });
            }
        } else if !has_same_text || !has_same_rules {
            changes.extend(self.enchantment_changes(&site, items));
            changes.extend(field_changes(&site, items));
        }
        if !has_same_text && !pair.contains(&None) {
            changes.extend(self.key_changes(pair, is_compared_as_written));
        }
        changes
    }

    fn enchantment_changes(self, site: &Site, items: [&Item; 2]) -> Vec<Change> {
        if items.iter().any(|item| item.enchantments.is_none()) {
            return Vec::new();
        }
        let ids: BTreeSet<&str> =
            items.iter().flat_map(|item| item.real_entries()).map(|entry| &*entry.id).collect();
        let mut changes = Vec::new();
        for id in ids {
            let levels = items
                .map(|item| item.entry(id).map(|entry| entry.level).filter(|level| *level > 0));
            if levels[0] != levels[1] {
                let size = levels[0].unwrap_or(0).abs_diff(levels[1].unwrap_or(0)).into();
                changes.push(Change {
                    size,
                    ..Change::new(site, Subject::Enchantment(id.to_owned()), levels)
                });
            }
        }
        let ranges = [0, 1].map(|side| items[side].drop_weight_range(&self.servers[side].setup));
        if let [Some(old), Some(new)] = ranges {
            let end = |weight| Effective::Number(f64::from(weight));
            let weights =
                [old, new].map(|range| section([("min", end(range.min)), ("max", end(range.max))]));
            changes.extend(Change::between(site, Subject::Weight, weights));
        }
        changes
    }
}

fn status_change(site: &Site, statuses: [Option<Status>; 2]) -> Change {
    let size = match statuses {
        [Some(Status::Loads), Some(_)] => 5.0,
        [Some(Status::Loads), None] => 3.0,
        [Some(_), Some(Status::Loads)] => 2.0,
        _ => 0.0,
    };
    let names = statuses.map(|status| status.map(Status::name));
    Change { size, ..Change::new(site, Subject::Status, names) }
}

fn field_changes(site: &Site, items: [&Item; 2]) -> Vec<Change> {
    let is_built_in = items.iter().any(|item| item.built_in.is_some());
    let mut changes = Vec::new();
    for (name, read) in FIELDS {
        let [old, new] = items.map(read);
        if old != new {
            // We do not hold the texts of built-in items.
            let is_unknown = old == Effective::Empty || (is_built_in && new == Effective::Empty);
            let may_be_default = is_unknown && ["name", "lore"].contains(&name);
            changes.push(Change {
                may_be_default,
                ..Change::new(site, Subject::Key(name.to_owned()), [old, new])
            });
        }
    }
    changes
}
