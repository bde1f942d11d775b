//! Items that come, go or can no longer be had, and what changes about the others.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::effect::{Effect, Site, Subject};
use super::pairs::{Pair, States};
use super::values::number;
use crate::game::kinds::Key;
use crate::server::item::{Item, Role, Status};
use crate::server::{Kind, Resolved, Server, map_files};

type Field = (&'static str, fn(&Item) -> Value);

/// The keys that are compared by what the loader made of them.
const FIELDS: [Field; 11] = [
    ("material", |item| json!(item.material)),
    ("name", |item| json!(item.name)),
    ("lore", |item| json!(item.lore)),
    ("consumable", |item| json!(item.role.map(role))),
    ("potionEffects", |item| {
        json!(item.effects.iter().map(ToString::to_string).collect::<BTreeSet<_>>())
    }),
    ("itemType", |item| json!(item.item_type)),
    ("scalability", |item| json!(item.scalability)),
    ("dropWeight", |item| item.loot_weight.map_or(json!("dynamic"), number)),
    ("level", |item| json!(item.level)),
    ("soulbound", |item| json!(item.soulbound)),
    ("permission", |item| json!(Some(&item.permission).filter(|name| !name.is_empty()))),
];

fn role(role: Role) -> Value {
    json!({"type": role.type_name(), "tier": role.tier()})
}

fn is_loaded_key(key: &Key) -> bool {
    ["isEnabled", "enchantments"].contains(&key.name)
        || FIELDS.iter().any(|(name, _)| *name == key.name)
}

/// Whether a player can get it without an admin's help.
fn is_obtainable(server: &Server, name: &str, item: &Item) -> bool {
    !server.general_sources(name, item).is_empty() || !server.origins(name).is_empty()
}

impl States<'_> {
    /// `has_same_rules` says that the same text gives the same item in both.
    pub(super) fn item_effects(self, has_same_rules: bool) -> Vec<Effect> {
        let names: BTreeSet<&str> =
            self.servers.iter().flat_map(|server| server.index.names(Kind::Item)).collect();
        let effects = |name| self.effects_on_item(name, has_same_rules);
        map_files(Vec::from_iter(names), effects).into_iter().flatten().collect()
    }

    fn effects_on_item(self, name: &str, has_same_rules: bool) -> Vec<Effect> {
        let found = self.servers.map(|server| server.item(name));
        let pair: Pair = found.map(|found| found?.file);
        if !self.is_wanted(pair) {
            return Vec::new();
        }
        let site = || match pair {
            [None, None] => self.site_at(&format!("{}/{name}", Kind::Item.path())),
            _ => self.site(pair),
        };
        let statuses = [0, 1].map(|side| Some(self.servers[side].status(found[side]?.item)));
        let [Some(Resolved { item: old, .. }), Some(Resolved { item: new, .. })] = found else {
            return vec![status_effect(site(), statuses)];
        };
        if statuses[0] != statuses[1] {
            return vec![status_effect(site(), statuses)];
        }
        if !old.loads() {
            return Vec::new();
        }
        let mut effects = Vec::new();
        let can_be_had =
            [(0, old), (1, new)].map(|(side, item)| is_obtainable(self.servers[side], name, item));
        let lost = Effect::between(site, || Subject::Obtainable, can_be_had.map(Value::from));
        // The built-in bosses that drop it are written together with its file.
        let may_be_default = pair[0].is_none() && pair[1].is_some() && can_be_had[1];
        let size = if can_be_had[0] { 4.0 } else { 1.0 };
        effects.extend(lost.map(|effect| Effect { may_be_default, size, ..effect }));
        let has_same_text = self.have_same_text(pair);
        // Of a former built-in item without its file, we know only the name.
        if [old, new].iter().zip(pair).any(|(item, file)| file.is_none() && item.material.is_none())
        {
            let states = pair.map(|file| json!(file.map(|_| "loads")));
            let effect = Effect::between(site, || Subject::File, states);
            effects.extend(effect.map(|effect| Effect { may_be_default: true, ..effect }));
        } else if !has_same_text || !has_same_rules {
            effects.extend(self.enchantment_effects(&site, [old, new]));
            effects.extend(field_effects(&site, [old, new]));
        }
        if !has_same_text && pair.iter().all(Option::is_some) {
            effects.extend(self.key_effects(pair, is_loaded_key));
        }
        effects
    }

    fn enchantment_effects(self, site: &impl Fn() -> Site, items: [&Item; 2]) -> Vec<Effect> {
        if items.iter().any(|item| item.enchantments.is_none()) {
            return Vec::new();
        }
        let ids: BTreeSet<&str> =
            items.iter().flat_map(|item| item.real_entries()).map(|entry| &*entry.id).collect();
        let level = |id: &str| {
            let levels = items
                .map(|item| item.entry(id).map(|entry| entry.level).filter(|level| *level > 0));
            let steps = levels[0].unwrap_or(0).abs_diff(levels[1].unwrap_or(0));
            let subject = || Subject::Enchantment(id.to_owned());
            Some(
                Effect::between(site, subject, levels.map(|level| json!(level)))?
                    .of_size(steps.into()),
            )
        };
        let mut effects: Vec<Effect> = ids.into_iter().filter_map(level).collect();
        if let [Some(old), Some(new)] =
            [0, 1].map(|side| items[side].drop_weight_range(&self.servers[side].setup))
        {
            let weights = [old, new].map(|range| json!({"min": range.min, "max": range.max}));
            effects.extend(Effect::between(site, || Subject::Weight, weights));
        }
        effects
    }
}

fn status_effect(site: Site, statuses: [Option<Status>; 2]) -> Effect {
    let size = match statuses {
        [Some(Status::Loads), Some(_)] => 5.0,
        [Some(Status::Loads), None] => 3.0,
        [Some(_), Some(Status::Loads)] => 2.0,
        _ => 0.0,
    };
    Effect::new(site, Subject::Status, statuses.map(|status| json!(status.map(Status::name))))
        .of_size(size)
}

fn field_effects(site: &impl Fn() -> Site, items: [&Item; 2]) -> Vec<Effect> {
    let effect = |(name, read): Field| {
        let effect = Effect::between(site, || Subject::Key(name.to_owned()), items.map(read))?;
        // We do not hold the texts of built-in items.
        let is_text = ["name", "lore"].contains(&name);
        let is_built_in = items.iter().any(|item| item.built_in.is_some());
        let is_unknown = effect.before.is_null() || (is_built_in && effect.after.is_null());
        Some(Effect { may_be_default: is_text && is_unknown, ..effect })
    };
    FIELDS.into_iter().filter_map(effect).collect()
}
