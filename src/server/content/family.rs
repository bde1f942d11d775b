//! How boss files build on each other: `extends` and `phases`.

use crate::game::Release;
use crate::game::kinds::boss::{NEVER_INHERITED, PARENT};
use crate::server::{File, Server, Target, Values};

/// No real chain comes near, and this ends one that loops.
const LONGEST_ANCESTRY: usize = 64;

impl Server {
    /// `Err` where `extends` leads nowhere. A built-in parent without a file gives `Ok(None)`.
    fn parent<'a>(&'a self, boss: &File) -> Result<Option<&'a File>, ()> {
        let Some(named) = boss.named_by(&PARENT).next() else { return Ok(None) };
        let (_, target) = self.index.resolve(named).ok_or(())?;
        Ok(target.file().map(|index| &*self.files[index]))
    }

    /// The boss, and then each file that it inherits from.
    pub fn ancestry<'a>(&'a self, boss: &'a File) -> impl Iterator<Item = &'a File> {
        std::iter::successors(Some(boss), |child| self.parent(child).ok().flatten())
            .take(LONGEST_ANCESTRY)
    }

    /// Whether the chain of `extends` comes back to this boss.
    pub fn extends_itself(&self, boss: &File) -> bool {
        self.ancestry(boss).skip(1).any(|ancestor| std::ptr::eq(ancestor, boss))
    }

    /// Whether a missing parent or a loop disables the boss.
    pub fn has_broken_ancestry(&self, boss: &File, _: &Release) -> bool {
        self.ancestry(boss)
            .last()
            .is_some_and(|oldest| self.parent(oldest).is_err() || self.extends_itself(oldest))
    }

    /// The file that gives a boss its value for a key: its own, or the nearest ancestor's.
    pub fn supplier<'a>(&'a self, boss: &'a File, key: &str, release: &Release) -> &'a File {
        let has_key =
            |file: &&File| file.values(release).is_some_and(|values| values.entry(key).is_some());
        let heritable = if NEVER_INHERITED.contains(&key) { 0 } else { LONGEST_ANCESTRY };
        self.ancestry(boss).take(heritable).find(has_key).unwrap_or(boss)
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
