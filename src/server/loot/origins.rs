//! Where each item comes from.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{COMMAND, LootEntry};
use crate::game::kinds::Lookup;
use crate::server::reference::file_name_for;
use crate::server::{File, Kind, Server};

/// Ends a chain of `extends` that loops.
const LONGEST_ANCESTRY: usize = 16;

/// A loot entry or command that hands an item out.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    /// The index of the file that names the item.
    pub file: usize,
    pub is_command: bool,
    pub chance: f64,
    pub amount: i32,
    pub wave: Option<i32>,
}

/// By the item's file name, and built on first use.
pub type Origins = OnceLock<FxHashMap<String, Vec<Origin>>>;

impl Server {
    pub fn origins(&self, file_name: &str) -> &[Origin] {
        self.origins.get_or_init(|| self.all_origins()).get(file_name).map_or(&[], Vec::as_slice)
    }

    /// The loot list that counts for a file, which a boss may inherit.
    fn loot_of<'a>(&'a self, file: &'a File) -> &'a [LootEntry] {
        let release = self.setup.release();
        let parent = |boss: &&'a File| {
            let values =
                boss.values(&release).filter(|values| values.entry("uniqueLootList").is_none())?;
            let written = values.text("extends")?;
            let name =
                self.index.spelling_of(Kind::Boss, &file_name_for(&written, Lookup::Lenient))?;
            Some(&*self.files[self.index.find(Kind::Boss, name)?.file()?])
        };
        let ancestry = std::iter::successors(Some(file), parent).take(LONGEST_ANCESTRY);
        ancestry.last().and_then(File::as_content).map_or(&[], |content| &content.loot)
    }

    fn all_origins(&self) -> FxHashMap<String, Vec<Origin>> {
        let era = self.era();
        let mut origins: FxHashMap<String, Vec<Origin>> = FxHashMap::default();
        let is_in_use = |file: &File| file.as_content().is_some_and(|content| content.enabled);
        for (index, file) in self.files.iter().enumerate().filter(|(_, file)| is_in_use(file)) {
            for entry in self.loot_of(file) {
                let Some(roll) = entry.item_roll(era) else { continue };
                let wave = entry.readings(era).find_map(|reading| reading.roll()?.wave);
                let is_paid = file.place.kind != Kind::Arena || wave.is_some_and(|wave| wave >= 1);
                if is_paid && roll.chance > 0.0 && roll.amount > 0 {
                    let (chance, amount) = (roll.chance.min(1.0), roll.amount);
                    let origin = Origin { file: index, is_command: false, chance, amount, wave };
                    let name = file_name_for(&roll.file, Lookup::AddsExtension);
                    origins.entry(name.into_owned()).or_default().push(origin);
                }
            }
            for command in file.references.iter().filter(|named| std::ptr::eq(named.link, &COMMAND))
            {
                let origin =
                    Origin { file: index, is_command: true, chance: 1.0, amount: 1, wave: None };
                origins.entry(command.file_name().into_owned()).or_default().push(origin);
            }
        }
        origins
    }
}
