//! Which items exist by name, and where each one comes from.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::item::Item;
use super::loot::{Owner, Site};
use super::selection::{is_candidate, item_id};
use super::{File, Setup};
use crate::game::{Era, built_in};

enum Slot {
    File(usize),
    /// The plugin writes this built-in file at the next start.
    Regenerated(Box<Item>),
}

/// The item that a name leads to.
#[derive(Clone, Copy)]
pub struct Resolved<'a> {
    pub item: &'a Item,
    /// The index of its file; `None` for a built-in item whose file is absent.
    pub file: Option<usize>,
}

/// A loot entry or command that hands an item out.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// The index of the file that names the item.
    pub owner: usize,
    pub site: Site,
    pub chance: f64,
    pub amount: i32,
    pub wave: Option<i32>,
}

pub struct Inventory {
    slots: FxHashMap<String, Slot>,
    origins: FxHashMap<String, Vec<Origin>>,
    /// Only fetch objectives ignore case.
    by_lower_case: OnceLock<FxHashMap<String, String>>,
}

impl Inventory {
    pub(super) fn new(files: &[Arc<File>], setup: &Setup) -> Inventory {
        let era = setup.era();
        let mut slots = FxHashMap::with_capacity_and_hasher(files.len(), Default::default());
        for (index, file) in files.iter().enumerate().filter(|(_, file)| is_candidate(file)) {
            slots.insert(item_id(&file.place, era).to_owned(), Slot::File(index));
        }
        for own in built_in::all().iter().filter(|own| own.exists_in(era)) {
            let regenerated = || Slot::Regenerated(Box::new(Item::from_defaults(own.file, setup)));
            slots.entry(own.file.to_owned()).or_insert_with(regenerated);
        }
        Inventory { slots, origins: origins(files, era), by_lower_case: OnceLock::new() }
    }

    pub(super) fn resolve<'a>(
        &'a self,
        file_name: &str,
        files: &'a [Arc<File>],
    ) -> Option<Resolved<'a>> {
        Some(match self.slots.get(file_name)? {
            Slot::File(index) => Resolved { item: files[*index].item()?, file: Some(*index) },
            Slot::Regenerated(item) => Resolved { item, file: None },
        })
    }

    /// In no particular order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.slots.keys().map(String::as_str)
    }

    /// The exact name of an item, given one in any case.
    pub fn spelling_of(&self, file_name: &str) -> Option<&str> {
        if let Some((exact, _)) = self.slots.get_key_value(file_name) {
            return Some(exact);
        }
        let spellings = self.by_lower_case.get_or_init(|| {
            let mut names: Vec<&str> = self.names().collect();
            names.sort_unstable();
            names.into_iter().map(|name| (name.to_lowercase(), name.to_owned())).collect()
        });
        spellings.get(&file_name.to_lowercase()).map(String::as_str)
    }

    pub fn origins(&self, file_name: &str) -> &[Origin] {
        self.origins.get(file_name).map_or(&[], Vec::as_slice)
    }
}

fn origins(files: &[Arc<File>], era: Era) -> FxHashMap<String, Vec<Origin>> {
    /// Ends a chain of `extends` that loops.
    const LONGEST_ANCESTRY: usize = 16;
    let owners =
        || files.iter().enumerate().filter_map(|(index, file)| Some((index, file.owner()?)));
    let bosses: FxHashMap<&str, &Owner> = (owners().filter(|(_, owner)| owner.site == Site::Boss))
        .map(|(index, owner)| (files[index].place.file_name().trim_end_matches(".yml"), owner))
        .collect();
    let mut origins: FxHashMap<String, Vec<Origin>> = FxHashMap::default();
    for (index, owner) in owners().filter(|(_, owner)| owner.enabled) {
        let parent =
            |boss: &&Owner| bosses.get(boss.extends.as_deref()?.trim_end_matches(".yml")).copied();
        let with_loot = std::iter::successors(Some(owner), parent).take(LONGEST_ANCESTRY).last();
        for entry in &with_loot.unwrap_or(owner).loot {
            let Some((name, roll)) = entry.name.as_ref().zip(entry.item_roll(era)) else {
                continue;
            };
            let wave = entry.readings(era).find_map(|reading| reading.roll()?.wave);
            let is_paid = owner.site != Site::Arena || wave.is_some_and(|wave| wave >= 1);
            if is_paid && roll.chance > 0.0 && roll.amount > 0 {
                let origin = Origin {
                    owner: index,
                    site: owner.site,
                    chance: roll.chance.min(1.0),
                    amount: roll.amount,
                    wave,
                };
                origins.entry(name.file_name()).or_default().push(origin);
            }
        }
        for name in &owner.commands {
            let origin =
                Origin { owner: index, site: Site::Commands, chance: 1.0, amount: 1, wave: None };
            origins.entry(name.file_name()).or_default().push(origin);
        }
    }
    origins
}
