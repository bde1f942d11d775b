//! The guide's dungeons, loot sources and items, linked both ways.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::model::{
    EntryId, EntryKind, Farm, GuideDrop, GuideEntry, ItemDetails, Limit, LootList, What,
};
use crate::game::Release;
use crate::game::behaviour::ENCHANTER;
use crate::game::enchantments::is_marker;
use crate::game::kinds::Relation;
use crate::project::calculator::Refused;
use crate::project::items::ItemEntry;
use crate::server::item::Status;
use crate::server::loot::income::{Earnings, Prize, Repeat};
use crate::server::loot::{Difficulty, Drop, LootSource, LootTable, NeverGiven, Reward};
use crate::server::{File, FileId, Kind, Server};

/// A longer list that several bosses share is given once, so that the guide grows with the files.
const LONGEST_REPEATED_LIST: usize = 12;

pub(super) struct Entries<'a> {
    server: &'a Server,
    earnings: &'a Earnings<'a>,
    release: Release,
    pub all: Vec<GuideEntry>,
    /// By file name.
    pub items: BTreeMap<String, EntryId>,
    /// The dungeons by their packages, and the sources.
    by_file: FxHashMap<FileId, EntryId>,
    /// The first source of each list.
    lists: FxHashMap<*const LootTable, EntryId>,
    pub left_out: Vec<String>,
}

/// Whether the server fails to load a file, as opposed to its author switching it off.
fn is_broken(server: &Server, id: FileId, file: &File) -> bool {
    let fails = |source: &LootSource| {
        let lost = source.table.lost.iter().map(|lost| lost.obstacle);
        lost.chain(source.context.obstacle).any(|why| why == NeverGiven::FileFailsToLoad)
    };
    file.syntax_error().is_some()
        || file.unreadable().is_some()
        || file.item().is_some_and(|item| item.status == Status::Rejected)
        || server.loot_source(id).is_some_and(fails)
}

impl<'a> Entries<'a> {
    pub fn of(earnings: &'a Earnings<'a>) -> Entries<'a> {
        let server = earnings.server;
        let mut entries = Entries {
            server,
            earnings,
            release: server.setup.release(),
            all: Vec::new(),
            items: BTreeMap::new(),
            by_file: FxHashMap::default(),
            lists: FxHashMap::default(),
            left_out: Vec::new(),
        };
        for (id, file) in server.each_file() {
            if file.place.selected && !file.is_switched_off() && is_broken(server, id, file) {
                entries.left_out.push(file.place.display_path());
            }
        }
        entries.add_items();
        entries.add_dungeons();
        for source in server.loot_sources() {
            entries.add_source(source);
        }
        entries.add_later_names();
        entries.add_special_loot();
        entries.link_quests();
        for item in entries.all.iter_mut().filter_map(|entry| entry.item.as_mut()) {
            let chance = |(_, drop): &(EntryId, GuideDrop)| match drop.limits.last() {
                Some(Limit::NotPlaced) => 0.0,
                _ => drop.chance.unwrap_or(0.0),
            };
            item.sources.sort_by(|first, second| chance(second).total_cmp(&chance(first)));
        }
        entries
    }

    /// The best few places that the guide names.
    pub fn best_for(&self, prize: Prize) -> Vec<Farm> {
        const MOST_PLACES: usize = 8;
        let mut farms = Vec::new();
        for earning in self.earnings.best(prize) {
            if let Some(&entry) = self.by_file.get(&earning.file)
                && let Some((amount, difficulty)) = earning.best(prize)
            {
                farms.push(Farm { entry, amount, difficulty: difficulty.map(str::to_owned) });
            }
        }
        farms.truncate(MOST_PLACES);
        farms
    }

    /// Players look a boss up by the name that it had when it died.
    fn add_later_names(&mut self) {
        for source in self.server.loot_sources() {
            if let Some(&boss) = source.phase_of.and_then(|first| self.by_file.get(&first))
                && self.is_public(source.file)
            {
                let name = self.server.game_name(&self.server.files[source.file]);
                self.all[boss].later_names.extend(name);
            }
        }
    }

    /// Names the boss that gives most special loot as a source of each such item.
    fn add_special_loot(&mut self) {
        let special = self.server.special_loot_bosses();
        let Some((boss, kill)) = special.best else { return };
        let Some(&boss) = self.by_file.get(&boss) else { return };
        for (file_name, &share) in &special.shares {
            if let Some(&item) = self.items.get(file_name)
                && let Some(odds) = kill.chance_of(share)
                && let Some(details) = &mut self.all[item].item
            {
                let (what, amounts) = (What::Item(item), (1, odds.most.into()));
                let limits = vec![Limit::SpecialLoot];
                details
                    .sources
                    .push((boss, GuideDrop { what, chance: Some(odds.chance), amounts, limits }));
            }
        }
    }

    fn add(&mut self, entry: GuideEntry) -> EntryId {
        self.all.push(entry);
        self.all.len() - 1
    }

    /// Whether players can meet what the file describes, and the admin has not excluded it.
    fn is_public(&self, id: FileId) -> bool {
        let (server, file) = (self.server, &self.server.files[id]);
        file.place.selected
            && !file.is_switched_off()
            && server.id_in_use(file) == Some(id)
            && !is_broken(server, id, file)
            && server.dungeon_of(id).is_none_or(|dungeon| dungeon.is_enabled)
    }

    fn add_items(&mut self) {
        let server = self.server;
        let mut names = Vec::from_iter(server.index.names(Kind::Item));
        names.sort_unstable();
        for file_name in names {
            let Some(found) = server.item(file_name) else { continue };
            let (item, file) = (found.item, found.file.map(|id| &server.files[id]));
            let is_public = match (file, item.built_in) {
                (Some(file), _) => file.place.selected,
                (None, built_in) => built_in.is_some_and(|it| it.is_written_by(&self.release)),
            };
            if !is_public || !item.loads() || !item.exists {
                continue;
            }
            let entry = ItemEntry { server, file, file_name, item };
            let name = server.game_name_of(Kind::Item, file_name);
            // We hold no names of built-in items, and a bare material tells players nothing.
            let is_needed =
                || item.role.is_some() || entry.is_book() || !entry.origins().is_empty();
            if file.is_none() && name.is_none() && !is_needed() {
                continue;
            }
            let mut enchantments = server.setup.enchantments.as_made(&item.listed());
            enchantments.retain(|id, _| !is_marker(id));
            let drop = entry.at_enchanter().filter(|_| self.release.does(ENCHANTER));
            let (obstacles, is_always_refused) =
                match drop.and_then(|drop| drop.refusal().or(drop.partial_refusal())) {
                    Some(Refused::Item(obstacles)) => (obstacles, true),
                    Some(Refused::Pair(obstacles)) => (obstacles, false),
                    _ => (Vec::new(), false),
                };
            let details = ItemDetails {
                adds_nothing: entry.adds_nothing(),
                obstacles,
                is_always_refused,
                material: item.material().to_owned(),
                role: item.role,
                is_book: entry.is_book(),
                is_halved: entry.is_halved() && enchantments.values().sum::<u32>() > 1,
                enchantments,
                effects: item.effects.clone(),
                weight: entry.weight().filter(|_| !entry.is_book() && item.role.is_none()),
                is_soulbound: item.soulbound && server.checks_soulbind(),
                general_sources: entry.general_sources(),
                sources: Vec::new(),
            };
            let id = self.add(GuideEntry {
                lore: server.game_lore_of(Kind::Item, file_name).unwrap_or_default(),
                level: (item.level > 0).then_some(item.level),
                item: Some(details),
                ..GuideEntry::new(EntryKind::Item, name)
            });
            self.items.insert(file_name.to_owned(), id);
        }
    }

    fn add_dungeons(&mut self) {
        for dungeon in self.server.dungeons() {
            // The plugin writes dozens of packages whose content was never downloaded.
            let has_loot = dungeon.members.iter().any(|member| {
                matches!(member.kind, Kind::Boss | Kind::Chest) && self.is_public(member.file)
            });
            if !has_loot || !self.is_public(dungeon.package) {
                continue;
            }
            let offered = dungeon.difficulties.iter().filter(|one| one.hidden_by.is_none());
            let name = self.server.game_name(&self.server.files[dungeon.package]);
            let id = self.add(GuideEntry {
                difficulties: offered.map(|difficulty| difficulty.name.clone()).collect(),
                earning: self.earnings.of(dungeon.package).cloned(),
                ..GuideEntry::new(EntryKind::Dungeon, name)
            });
            self.by_file.insert(dungeon.package, id);
        }
    }

    fn add_source(&mut self, source: &LootSource) {
        let (server, file) = (self.server, &self.server.files[source.file]);
        let Some(kind) = EntryKind::of(file.place.kind) else { return };
        let earning = self.earnings.of(source.file);
        // Another plugin or a command can spawn any boss, but opens no chest and starts no quest.
        let is_out_of_reach =
            kind != EntryKind::Boss && earning.is_some_and(|it| it.repeat == Repeat::NotPlaced);
        if source.phase_of.is_some() || is_out_of_reach || !self.is_public(source.file) {
            return;
        }
        let level = match kind {
            EntryKind::Boss => server.written_level(file, &self.release),
            EntryKind::Quest => file.values(&self.release).map(|quest| quest.integer("questLevel")),
            _ => None,
        };
        let package = server.dungeon_of(source.file).map(|dungeon| dungeon.package);
        let dungeon = package.and_then(|package| self.by_file.get(&package).copied());
        let giver = server.standing_quest_giver(source.file).map(|npc| &server.files[npc]);
        let id = self.add(GuideEntry {
            level: level.filter(|level| *level > 0),
            lore: server.game_lore(file).filter(|_| kind == EntryKind::Quest).unwrap_or_default(),
            dungeon,
            offered_by: giver
                .filter(|npc| npc.place.selected)
                .and_then(|npc| server.game_name(npc)),
            mimic_chance: source.mimic_chance,
            earning: earning.cloned(),
            ..GuideEntry::new(kind, server.game_name(file))
        });
        self.by_file.insert(source.file, id);
        if let Some(dungeon) = dungeon {
            self.all[dungeon].members.push(id);
        }
        self.all[id].loot = self.loot_list(source, id);
    }

    fn loot_list(&mut self, source: &LootSource, id: EntryId) -> LootList {
        if !source.is_known {
            return LootList::Unknown;
        }
        let first = *self.lists.entry(Arc::as_ptr(&source.table)).or_insert(id);
        if first != id && source.table.drops.len() > LONGEST_REPEATED_LIST {
            return LootList::SameAs(first);
        }
        let drops = Vec::from_iter(source.table.drops.iter().filter_map(|drop| self.drop(drop)));
        let is_met = self.server.repeat(source).is_in_play();
        for drop in &drops {
            if let What::Item(item) = drop.what
                && let Some(details) = &mut self.all[item].item
            {
                let mut drop = drop.clone();
                drop.limits.extend((!is_met).then_some(Limit::NotPlaced));
                details.sources.push((id, drop));
            }
        }
        LootList::Own(drops)
    }

    /// `None` for an item that the guide leaves out.
    fn drop(&self, drop: &Drop) -> Option<GuideDrop> {
        let key = &drop.key;
        let what = match key.loot.reward {
            Reward::Item => What::Item(*self.items.get(&key.loot.name)?),
            Reward::Coins => What::Coins,
            Reward::Material => What::Material(key.loot.name.clone()),
            Reward::Command | Reward::Upgrade => What::Surprise,
        };
        let mut limits = Vec::from_iter(key.wave.map(Limit::Wave));
        let named = drop.difficulty_name.clone().map(Limit::Difficulty);
        match key.difficulty {
            Difficulty::Any => {}
            Difficulty::Id(_) => limits.push(named.unwrap_or(Limit::SomeDifficulties)),
            Difficulty::Others => limits.push(Limit::OtherDifficulties),
            Difficulty::OutsideDungeons => {
                limits.extend(named.into_iter().chain([Limit::OutsideDungeons]))
            }
        }
        limits.extend(drop.player_levels.map(|levels| Limit::Levels(levels.min, levels.max)));
        limits.extend(key.permission.is_some().then_some(Limit::Permission));
        let chance = drop.chance();
        (chance != Some(0.0)).then(|| GuideDrop { what, chance, amounts: drop.amounts(), limits })
    }

    /// Links each quest with the bosses, arenas and items that it asks for.
    fn link_quests(&mut self) {
        let server = self.server;
        for (file_id, file) in server.each_file().filter(|(_, file)| file.place.kind == Kind::Quest)
        {
            let Some(&quest) = self.by_file.get(&file_id) else { continue };
            for named in &file.references {
                let target = match server.index.resolve(named) {
                    _ if !named.is(Relation::Kill) && !named.is(Relation::Objective) => None,
                    Some((name, _)) if named.link.to == Kind::Item => self.items.get(name),
                    Some((_, target)) => target.file().and_then(|id| self.by_file.get(&id)),
                    None => None,
                };
                if let Some(&target) = target
                    && self.all[target].quests.last() != Some(&quest)
                {
                    self.all[target].quests.push(quest);
                    self.all[quest].targets.push(target);
                }
            }
        }
    }
}
