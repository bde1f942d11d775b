//! The players whom an arena pays after each wave.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::game::Release;
use crate::game::income::ARENA_LOCKOUT;
use crate::game::kinds::Relation;
use crate::server::{FileId, Kind, Server};

const USUAL_TOP_LEVEL: i32 = 100;

/// The gear levels that a wave pays. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerLevels {
    pub min: i32,
    pub max: i32,
}

impl Server {
    /// The wave and the file of each boss that appears. The file is `None` where we do not have it.
    pub fn wave_bosses(&self, arena: FileId) -> Vec<(i32, Option<FileId>)> {
        let file = &self.files[arena];
        let entries = file.as_content().into_iter().flat_map(|it| &it.parsed.wave_bosses);
        let waves = entries.filter_map(|entry| entry.wave.as_ref());
        let by_entry = FxHashMap::from_iter(waves.map(|(wave, part)| (part.value.span, *wave)));
        let mut bosses = Vec::new();
        for boss in file.references.iter().filter(|named| named.is(Relation::WaveBoss)) {
            let Some(&wave) = by_entry.get(&boss.name.value.span) else { continue };
            match self.index.resolve(boss).map(|(_, target)| target.file()) {
                Some(Some(id)) if self.files[id].is_switched_off() => {}
                None if self.setup.saw_plugin_folder => {}
                found => bosses.push((wave, found.flatten())),
            }
        }
        bosses
    }

    /// The level of each wave's highest boss, for the waves in which every level is known.
    pub fn wave_levels(&self, arena: FileId, release: &Release) -> BTreeMap<i32, i32> {
        let mut highest: BTreeMap<i32, Option<i32>> = BTreeMap::new();
        for (wave, boss) in self.wave_bosses(arena) {
            let written = boss.and_then(|id| self.written_level(&self.files[id], release));
            let level = highest.entry(wave).or_insert(Some(0));
            *level = level.zip(written).map(|(a, b)| a.max(b));
        }
        highest.into_iter().filter_map(|(wave, level)| Some((wave, level?))).collect()
    }

    /// By wave. One that pays every level, or whose levels are not known, is left out.
    pub(super) fn paid_levels(
        &self,
        arena: FileId,
        release: &Release,
    ) -> BTreeMap<i32, PlayerLevels> {
        if !release.does(ARENA_LOCKOUT) {
            return BTreeMap::new();
        }
        let gap = self.setup.settings.number("lootLevelDifferenceLockout") as i32;
        let around = |level: i32| PlayerLevels {
            min: level.saturating_sub(gap).max(0),
            max: level.saturating_add(gap),
        };
        let waves = self.wave_levels(arena, release).into_iter().filter(|&(_, level)| level > 0);
        // Nothing caps a player's level, but gear passes the top of the loot scale only by a little.
        let top = self.setup.settings.number_in(Kind::ItemSettings, "maximumItemLevel") as i32;
        let out_of_reach = top.max(USUAL_TOP_LEVEL).saturating_mul(2);
        let paid = waves.map(|(wave, level)| (wave, around(level)));
        paid.filter(|(_, levels)| levels.min > 0 || levels.max < out_of_reach).collect()
    }
}
