//! One boss, chest, arena or quest in the result of `loot`.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::server::loot::income::{Earning, Earnings, PlayerChoice, SpecialChance};
use crate::server::loot::{Drop, Loot, LootSource, Lost};
use crate::server::{File, FileId, Server};

pub struct Source<'a> {
    pub server: &'a Server,
    pub giver: &'a LootSource,
    pub earning: Earning,
    /// Its special loot among the items that were asked for.
    pub special: Vec<(&'a str, SpecialChance)>,
    /// People see it in a table with others, and not by itself.
    pub is_only_a_row: bool,
    /// An earlier source of the result that gives exactly the same, by the same list.
    pub same_as: Option<&'a File>,
    /// It has that source's last phase, and a list of its own that never drops.
    pub(super) differs_in_first_phase: bool,
    /// The items that were asked for. `None` stands for all that it gives.
    pub(super) only: Option<Rc<FxHashSet<&'a str>>>,
}

impl<'a> Source<'a> {
    pub(super) fn new(server: &'a Server, giver: &'a LootSource, earning: Earning) -> Source<'a> {
        Source {
            server,
            giver,
            earning,
            special: Vec::new(),
            is_only_a_row: false,
            same_as: None,
            differs_in_first_phase: false,
            only: None,
        }
    }

    /// For a player of its own level.
    pub fn of(server: &'a Server, file: FileId) -> Option<Source<'a>> {
        let giver = server.loot_source(file)?;
        Some(Source::new(server, giver, server.earning(giver, PlayerChoice::default())))
    }

    pub(super) fn among(earnings: &Earnings<'a>, file: FileId) -> Option<Source<'a>> {
        let server = earnings.server;
        Some(Source::new(server, server.loot_source(file)?, earnings.of(file)?.clone()))
    }

    pub(super) fn into_row(self) -> Source<'a> {
        Source { is_only_a_row: true, ..self }
    }

    /// Whether all that it gives was asked for, and not only some items.
    pub fn is_whole(&self) -> bool {
        self.only.is_none()
    }

    pub fn file(&self) -> &'a File {
        &self.server.files[self.giver.file]
    }

    fn is_wanted(&self, loot: &Loot) -> bool {
        self.only.as_ref().is_none_or(|only| loot.item().is_some_and(|name| only.contains(name)))
    }

    pub fn drops(&self) -> impl Iterator<Item = &'a Drop> {
        self.giver.table.drops.iter().filter(|drop| self.is_wanted(&drop.key.loot))
    }

    fn lost_in_first_phase(&self) -> impl Iterator<Item = &'a Lost> {
        let LootSource { table, unused_table, .. } = self.giver;
        let unused = unused_table.iter().flat_map(|unused| &unused.lost);
        unused.filter(|lost| !table.gives(&lost.loot) && self.is_wanted(&lost.loot))
    }

    /// In its own list, where a later phase takes over, and in the list that counts.
    pub fn lost(&self) -> impl Iterator<Item = &'a Lost> {
        let counted = self.giver.table.lost.iter().filter(|lost| self.is_wanted(&lost.loot));
        self.lost_in_first_phase().chain(counted)
    }

    /// What it loses beyond the source that it is the same as.
    pub fn lost_besides(&self) -> impl Iterator<Item = &'a Lost> {
        self.differs_in_first_phase.then(|| self.lost_in_first_phase()).into_iter().flatten()
    }

    pub(super) fn is_blank(&self) -> bool {
        let giver = self.giver;
        self.earning.is_nothing()
            && giver.is_known
            && giver.mimic_chance == 0.0
            && giver.tables().all(|table| table.is_blank())
    }
}
