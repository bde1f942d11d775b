//! How boss files build on each other: `extends` and `phases`.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::Release;
use crate::game::kinds::Relation;
use crate::game::kinds::boss::NEVER_INHERITED;
use crate::server::{File, Kind, Server, Target, Values};

/// For each file, by its index, the index of another.
type Pointers = Arc<[Option<usize>]>;

/// Each chain of `extends` is walked once, however long it is and however many bosses share it.
#[derive(Default)]
pub(in crate::server) struct Families {
    /// The oldest ancestor, unless a parent is missing or the chain loops.
    founders: OnceLock<Pointers>,
    is_in_loop: OnceLock<Vec<bool>>,
    /// By key.
    suppliers: Mutex<FxHashMap<String, Pointers>>,
    /// By key, the files from which a boss that is switched on takes its value.
    givers: Mutex<FxHashMap<&'static str, FxHashSet<usize>>>,
}

impl Server {
    /// `Err` where `extends` leads nowhere. A built-in parent without a file gives `Ok(None)`.
    fn parent(&self, boss: &File) -> Result<Option<usize>, ()> {
        let Some(named) = boss.kin_by(Relation::Parent).next() else { return Ok(None) };
        Ok(self.index.resolve(named).ok_or(())?.1.file())
    }

    fn parent_of(&self, index: usize) -> Option<usize> {
        self.parent(&self.files[index]).ok().flatten()
    }

    /// For each file, the first among itself and its ancestors that passes the test.
    fn nearest(&self, passes: impl Fn(&File) -> bool) -> Pointers {
        let (mut found, mut is_seen) =
            (vec![None; self.files.len()], vec![false; self.files.len()]);
        for start in 0..self.files.len() {
            let (mut path, mut next) = (Vec::new(), Some(start));
            let result = loop {
                let Some(at) = next else { break None };
                if std::mem::replace(&mut is_seen[at], true) {
                    break found[at];
                }
                path.push(at);
                if passes(&self.files[at]) {
                    break Some(at);
                }
                next = self.parent_of(at);
            };
            path.into_iter().for_each(|at| found[at] = result);
        }
        found.into()
    }

    fn loops(&self) -> Vec<bool> {
        let (mut walk_of, mut is_in_loop) =
            (vec![None; self.files.len()], vec![false; self.files.len()]);
        for start in 0..self.files.len() {
            let mut next = Some(start);
            while let Some(at) = next.filter(|&at| walk_of[at].is_none()) {
                (walk_of[at], next) = (Some(start), self.parent_of(at));
            }
            // A walk that meets itself has found a loop.
            while let Some(at) = next.filter(|&at| walk_of[at] == Some(start) && !is_in_loop[at]) {
                (is_in_loop[at], next) = (true, self.parent_of(at));
            }
        }
        is_in_loop
    }

    /// Whether the chain of `extends` comes back to this boss.
    pub fn extends_itself(&self, boss: &File) -> bool {
        let is_in_loop = |index: usize| {
            self.files[index].place.inner == boss.place.inner
                && self.index.families.is_in_loop.get_or_init(|| self.loops())[index]
        };
        let index = || self.index.find(Kind::Boss, boss.place.file_name())?.file();
        matches!(self.parent(boss), Ok(Some(_))) && index().is_some_and(is_in_loop)
    }

    /// Whether a missing parent or a loop disables the boss.
    pub fn has_broken_ancestry(&self, boss: &File) -> bool {
        let founders = || self.nearest(|file| self.parent(file) == Ok(None));
        let has_founder =
            |parent: usize| self.index.families.founders.get_or_init(founders)[parent].is_some();
        !self.parent(boss).is_ok_and(|parent| parent.is_none_or(has_founder))
    }

    /// The file that gives a boss its value for a key: its own, or the nearest ancestor's.
    pub fn supplier<'a>(&'a self, boss: &'a File, key: &str, release: &Release) -> &'a File {
        let has_key =
            |file: &File| file.values(release).is_some_and(|values| values.entry(key).is_some());
        let Ok(Some(parent)) = self.parent(boss) else { return boss };
        if has_key(boss) || NEVER_INHERITED.contains(&key) {
            return boss;
        }
        let mut known =
            self.index.families.suppliers.lock().unwrap_or_else(PoisonError::into_inner);
        let suppliers = known.entry(key.to_owned()).or_insert_with(|| self.nearest(has_key));
        suppliers[parent].map_or(boss, |index| &self.files[index])
    }

    /// Whether a boss that is switched on inherits what this one says at an offset.
    pub fn passes_on(&self, boss: &File, offset: usize, release: &Release) -> bool {
        let Some((values, index)) = boss
            .values(release)
            .zip(self.index.find(Kind::Boss, boss.place.file_name()).and_then(Target::file))
        else {
            return false;
        };
        let entry = values.map.entries.iter().rfind(|entry| entry.key_span.start() <= offset);
        // Every heir lacks what an unknown key was meant to give.
        let key = entry.and_then(|entry| Kind::Boss.key(&entry.key)).map_or("", |key| key.name);
        let of_heirs = || {
            let live = (0..self.files.len()).filter(|&at| !self.files[at].is_switched_off());
            let parents = live.filter_map(|at| Some((at, self.parent_of(at)?)));
            let giver = |(at, parent): (usize, usize)| match key {
                "" => Some(parent),
                _ => self
                    .index
                    .find(
                        Kind::Boss,
                        self.supplier(&self.files[at], key, release).place.file_name(),
                    )?
                    .file(),
            };
            parents.filter_map(giver).collect()
        };
        let mut known = self.index.families.givers.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(key).or_insert_with(of_heirs).contains(&index)
    }

    /// The values of the [`supplier`](Self::supplier) of a key.
    pub fn inherited<'a>(
        &'a self,
        boss: &'a File,
        key: &str,
        release: &'a Release,
    ) -> Option<Values<'a>> {
        self.supplier(boss, key, release).values(release)
    }

    /// A boss's later phases in the order of the fight; `None` for one that is missing or switched off.
    /// An unreadable fraction loses them all.
    pub fn phases(&self, boss: &File, release: &Release) -> Vec<Option<Target>> {
        let content = self.supplier(boss, "phases", release).as_content();
        let phases = content.map_or(&[][..], |content| &content.particulars.phases);
        let with_fractions = phases.iter().map(|phase| Some((phase.fraction?, &phase.name)));
        let mut phases: Vec<_> = with_fractions.collect::<Option<_>>().unwrap_or_default();
        phases.sort_by(|first, second| second.0.total_cmp(&first.0));
        let exists = |target: &Target| {
            target.file().is_none_or(|index| !self.files[index].is_switched_off())
        };
        phases
            .iter()
            .map(|(_, name)| self.index.resolve(name).map(|(_, target)| target).filter(exists))
            .collect()
    }
}
