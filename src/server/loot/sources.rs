//! What each boss, chest, arena and quest gives: which list counts for it, and on what context.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::names::list_key;
use super::payout::{LootContext, NeverGiven, PayoutRules};
use super::table::LootTable;
use crate::game::Release;
use crate::game::kinds::Relation;
use crate::server::bosses::FightEnd;
use crate::server::{File, FileId, Kind, Reference, Server};

/// A boss, chest, arena or quest. Files are known by their index in the server.
#[derive(Debug)]
pub struct LootSource {
    pub file: FileId,
    /// The file that holds the list: its own, a parent's, or that of its last phase.
    pub list_file: FileId,
    /// The later phase in which a boss dies.
    pub last_phase: Option<FileId>,
    /// A boss that has this file as a phase, where nothing spawns this file by itself.
    pub phase_of: Option<FileId>,
    pub context: LootContext,
    /// Shared by all that inherit the list.
    pub table: Arc<LootTable>,
    /// For a file that is an earlier phase of its own or another's fight, the phase that ends that.
    pub followed_by: Option<FileId>,
    /// The list of a first phase, which never drops.
    pub unused_table: Option<Arc<LootTable>>,
    /// The chance that a chest gives a boss in place of its loot.
    pub mimic_chance: f64,
    pub mimics: Vec<Mimic>,
    /// False where its loot is in a file that we do not have, or cannot read. Its table then has no drops.
    pub is_known: bool,
}

#[derive(Debug)]
pub struct Mimic {
    /// The boss's file name.
    pub boss: String,
    /// For one opening.
    pub chance: f64,
    /// The boss is missing or off, so the player gets nothing.
    pub is_missing: bool,
}

impl LootSource {
    /// The one that counts, and that of a first phase.
    pub fn tables(&self) -> impl Iterator<Item = &Arc<LootTable>> {
        std::iter::once(&self.table).chain(&self.unused_table)
    }
}

struct Builder<'a> {
    server: &'a Server,
    release: &'a Release,
    /// By the list's file, so that a thousand heirs cost one table.
    tables: FxHashMap<(FileId, LootContext), Arc<LootTable>>,
}

impl LootContext {
    /// What a file's own keys, and those that it inherits, decide.
    pub fn of(server: &Server, file: &File, release: &Release) -> LootContext {
        let kind = file.place.kind;
        let values = |key: &'static str| server.inherited(file, key, release);
        let switch = |key: &'static str| values(key).and_then(|values| values.written_switch(key));
        let is_reinforcement = || {
            values("bossType").and_then(|values| values.choice("bossType")) == Some("REINFORCEMENT")
        };
        let waves = file.values(release).filter(|values| values.entry("waveCount").is_some());
        let reach = server.id_in_use(file).map(|id| server.reach(id)).unwrap_or_default();
        let runs = server.runs(reach);
        LootContext {
            kind,
            reach,
            obstacle: None,
            last_wave: waves.map(|values| values.integer("waveCount")),
            takes_class_loot: kind != Kind::Boss
                || switch("classLoot").unwrap_or_else(|| !is_reinforcement()),
            is_instanced: (switch("instanced") == Some(true) || runs.is_confined())
                && runs.difficulties().all(|difficulty| difficulty.id.is_some()),
        }
    }
}

fn mimics(server: &Server, chest: &File, chance: f64) -> Vec<Mimic> {
    // A boss that is named twice counts once, with its last weight.
    let mut weights: IndexMap<&str, f64> = IndexMap::new();
    for (name, weight) in chest.as_content().into_iter().flat_map(|chest| &chest.parsed.mimics) {
        weights.insert(name.text(), *weight);
    }
    weights.retain(|_, weight| chance > 0.0 && weight.is_finite() && *weight > 0.0);
    let total: f64 = weights.values().sum();
    let is_missing = |name: &str| match server.index.find(Kind::Boss, name) {
        Some(target) => target.file().is_some_and(|index| server.files[index].is_switched_off()),
        None => server.setup.saw_plugin_folder,
    };
    let mimic = |(name, weight): (&str, f64)| Mimic {
        boss: name.to_owned(),
        chance: chance * weight / total,
        is_missing: is_missing(name),
    };
    weights.into_iter().map(mimic).collect()
}

pub(super) fn all(server: &Server) -> Vec<LootSource> {
    let release = server.setup.release();
    let mut builder = Builder { server, release: &release, tables: FxHashMap::default() };
    let mut sources = Vec::new();
    for (id, file) in server.each_file() {
        if list_key(file.place.kind).is_some() && file.as_content().is_some() {
            sources.push(builder.source(id));
        }
    }
    sources
}

impl Builder<'_> {
    /// Why the plugin does not use a file at all.
    fn unusable(&self, id: FileId) -> Option<NeverGiven> {
        let (server, file) = (self.server, &self.server.files[id]);
        if !server.starts {
            Some(NeverGiven::PluginDoesNotStart)
        } else if server.id_in_use(file).is_none() {
            Some(NeverGiven::NamesakeIsUsed)
        } else if file.is_switched_off() {
            Some(NeverGiven::SwitchedOff)
        } else if server.setup.saw_plugin_folder && server.has_broken_ancestry(file) {
            Some(NeverGiven::FileFailsToLoad)
        } else {
            None
        }
    }

    /// Whether a boss without a list has a parent whose file is absent or unreadable.
    fn may_inherit_unseen(&self, file: &File) -> bool {
        let is_unseen = |parent: &Reference| {
            let index = self.server.index.resolve(parent).and_then(|(_, target)| target.file());
            index.is_none_or(|index| self.server.files[index].as_content().is_none())
        };
        let has_list = file
            .values(self.release)
            .is_some_and(|values| values.entry("uniqueLootList").is_some());
        !has_list
            && (self.server.has_broken_ancestry(file)
                || file.kin_by(Relation::Parent).any(is_unseen))
    }

    /// The file whose list a file has: its own, or an ancestor's.
    fn list_file(&self, id: FileId) -> FileId {
        let file = &self.server.files[id];
        self.server.inherits_from(file, "uniqueLootList", self.release).unwrap_or(id)
    }

    /// Only a chest has a `share` below 1, and no two chests have one list.
    fn table(&mut self, list_file: FileId, context: LootContext, share: f64) -> Arc<LootTable> {
        let rules = PayoutRules { server: self.server, release: self.release, context };
        let entries = self.server.files[list_file].as_content().map_or(&[][..], |file| &file.loot);
        let table = || {
            let mut table = LootTable::of(entries, rules, share);
            if context.kind == Kind::Arena {
                let levels = rules.server.paid_levels(list_file, rules.release);
                for drop in &mut table.drops {
                    drop.player_levels = drop.key.wave.and_then(|wave| levels.get(&wave).copied());
                }
            }
            Arc::new(table)
        };
        self.tables.entry((list_file, context)).or_insert_with(table).clone()
    }

    fn source(&mut self, id: FileId) -> LootSource {
        let (server, release) = (self.server, self.release);
        let file = &server.files[id];
        // A list of phases that is lost leads to no later one.
        let has_phases = |first: &FileId| server.boss(*first).end != FightEnd::AsItself;
        let phase_of = server.only_a_phase_of(id).filter(has_phases);
        // Only the phases of the boss that was spawned count.
        let spawned = phase_of.unwrap_or(id);
        let end = server.boss(spawned).end;
        let last_phase = end.last_phase().filter(|&last| last != id && phase_of.is_none());
        let dying = last_phase.unwrap_or(id);
        let mimic_chance = file.values(release).map_or(0.0, |values| values.number("mimicChance"));
        let mimic_chance = if mimic_chance > 0.0 { mimic_chance.min(1.0) } else { 0.0 };
        let obstacle = self.unusable(id).or(match end {
            FightEnd::DiesAs(last) if last != dying => Some(NeverGiven::EarlierPhase),
            FightEnd::Unknown => Some(NeverGiven::EarlierPhase),
            FightEnd::NeverBegins => Some(NeverGiven::BossFails),
            FightEnd::Vanishes => Some(NeverGiven::BossVanishes),
            _ => (mimic_chance >= 1.0).then_some(NeverGiven::AlwaysAMimic),
        });
        let context_of = |id: FileId| LootContext::of(server, &server.files[id], release);
        let mut context = LootContext { obstacle, ..context_of(dying) };
        if spawned != dying {
            let LootContext { is_instanced, reach, .. } = context_of(spawned);
            context = LootContext { is_instanced, reach, ..context };
        }
        let (list_file, first_list) = (self.list_file(dying), self.list_file(id));
        let earlier = LootContext { obstacle: Some(NeverGiven::EarlierPhase), ..context };
        let table = self.table(list_file, context, 1.0 - mimic_chance);
        let is_known = match obstacle {
            Some(NeverGiven::EarlierPhase) => phase_of.is_some(),
            None => !table.is_blank() || !self.may_inherit_unseen(&server.files[list_file]),
            Some(_) => true,
        };
        let end_of_other_fight = || server.boss(server.first_phase(id)?).end.last_phase();
        LootSource {
            is_known,
            file: id,
            list_file,
            last_phase,
            phase_of,
            followed_by: last_phase.or_else(end_of_other_fight).filter(|&last| last != id),
            context,
            table,
            unused_table: (first_list != list_file).then(|| self.table(first_list, earlier, 1.0)),
            mimic_chance,
            mimics: mimics(server, file, mimic_chance),
        }
    }
}
