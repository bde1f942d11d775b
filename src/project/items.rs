//! The items that a user asks about, and what is known of each.

use std::sync::Arc;

use super::Project;
use super::calculator::odds::{Odds, TicketChoice};
use super::calculator::{Ingredients, ItemStack};
use super::lookup::{self, Found, Wanted};
use super::loot::MOST_COPIED_ROWS;
use super::typed;
use crate::engine::{Enchantments, WeightRange, is_native};
use crate::lint::Finding;
use crate::server::item::{Item, Role, Status};
use crate::server::loot::{GeneralSource, NeverGiven, Origin};
use crate::server::{File, FileId, Kind, Server};

/// What an item is used for at the enchanter, the repairman or the unbinder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleFilter {
    Book,
    Scrap,
    Ticket,
    Scroll,
    None,
}

/// One item of a server.
#[derive(Clone, Copy)]
pub struct ItemEntry<'a> {
    pub server: &'a Server,
    /// `None` for a built-in item whose file is not written yet.
    pub file: Option<&'a Arc<File>>,
    pub file_name: &'a str,
    pub item: &'a Item,
}

impl<'a> ItemEntry<'a> {
    pub fn of(server: &'a Server, file: &'a Arc<File>) -> Option<ItemEntry<'a>> {
        let file_name = file.place.file_name();
        Some(ItemEntry { server, file: Some(file), file_name, item: file.item()? })
    }

    fn found(found: Found<'a>) -> Option<ItemEntry<'a>> {
        let Found { server, name: file_name, .. } = found;
        match found.file() {
            Some(file) => ItemEntry::of(server, file),
            None => Some(ItemEntry {
                server,
                file: None,
                file_name,
                item: server.item(file_name)?.item,
            }),
        }
    }

    pub fn path(&self) -> String {
        let unwritten = || format!("{}/{}", Kind::Item.path(), self.file_name);
        self.file.map_or_else(unwritten, |file| file.place.display_path())
    }

    pub fn status(&self) -> Status {
        self.server.status(self.item)
    }

    pub fn exists(&self) -> bool {
        self.item.exists && self.server.starts
    }

    /// The name by which loot lists know it.
    fn id(&self) -> &'a str {
        self.item.id(self.file_name)
    }

    /// The name that players see. `None` for a built-in one that no file gives.
    pub fn name(&self) -> Option<String> {
        match self.file {
            Some(file) => self.server.game_name(file),
            None => self.server.game_name_of(Kind::Item, self.file_name),
        }
    }

    /// The same for its lore.
    pub fn lore(&self) -> Option<Vec<String>> {
        match self.file {
            Some(file) => self.server.game_lore(file),
            None => self.server.game_lore_of(Kind::Item, self.file_name),
        }
    }

    pub fn is_book(&self) -> bool {
        self.item.is_book(self.server.era())
    }

    fn has_role(&self, role: RoleFilter) -> bool {
        match role {
            _ if !self.exists() => role == RoleFilter::None,
            RoleFilter::Book => self.is_book(),
            RoleFilter::Scrap => matches!(self.item.role, Some(Role::Scrap(_))),
            RoleFilter::Ticket => self.item.role == Some(Role::Ticket),
            RoleFilter::Scroll => self.item.role == Some(Role::Unbind),
            RoleFilter::None => self.item.role.is_none() && !self.is_book(),
        }
    }

    fn has_at_least(&self, wanted: &Enchantments) -> bool {
        let levels = self.item.listed();
        wanted.iter().all(|(id, least)| levels.get(id).is_some_and(|level| level >= least))
    }

    pub fn weight(&self) -> Option<WeightRange> {
        self.item.drop_weight_range(&self.server.setup)
    }

    /// Whether a drop has only half of some listed level.
    pub fn is_halved(&self) -> bool {
        self.item.is_scalable() && self.item.entries().iter().any(|entry| is_native(&entry.id))
    }

    pub fn general_sources(&self) -> Vec<GeneralSource> {
        self.server.general_sources(self.id(), self.item)
    }

    pub fn origins(&self) -> &'a [Origin] {
        if self.exists() { self.server.origins(self.id()) } else { &[] }
    }

    /// The lists that name it in vain, by the index of their files.
    pub fn dead_ends(&self) -> Vec<(FileId, NeverGiven)> {
        self.server.dead_ends(self.id())
    }

    /// Whether it is a book whose enchantments are all switched off.
    pub fn adds_nothing(&self) -> bool {
        self.is_book() && self.server.setup.enchantments.adds_nothing(&self.item.listed())
    }

    /// A fresh drop at the enchanter, for an item that players would enchant.
    pub fn at_enchanter(&self) -> Option<Ingredients> {
        let setup = &self.server.setup;
        let item = Some(self.item).filter(|_| self.exists() && self.has_role(RoleFilter::None))?;
        let stack = ItemStack::dropped(self.file_name.to_owned(), item, setup).ok()?;
        Some(Ingredients::new(Some(stack), None, setup))
    }

    /// The first attempt on such a drop.
    pub fn first_attempt(&self) -> Option<Odds> {
        Odds::new(&self.server.setup, &[], TicketChoice::Without, self.at_enchanter()?).ok()
    }
}

/// An item must have one of the statuses, one of the roles, and all of the enchantments.
#[derive(Default)]
pub struct Filter<'a> {
    pub statuses: &'a [Status],
    pub roles: &'a [RoleFilter],
    /// As typed. A level is the least that counts.
    pub enchantments: &'a [String],
}

impl Filter<'_> {
    fn is_empty(&self) -> bool {
        self.statuses.is_empty() && self.roles.is_empty() && self.enchantments.is_empty()
    }

    /// The enchantments by their ids. It is enough if one of the servers knows them.
    fn wanted_levels(&self, servers: &[Server]) -> Result<Enchantments, String> {
        let on = |server: &Server| typed::levels(self.enchantments, &server.setup.enchantments);
        servers.iter().map(on).reduce(Result::or).unwrap_or(Ok(Enchantments::new()))
    }
}

/// The items that were asked for, by path or by name, and that pass the filter.
pub struct Inventory<'a> {
    pub servers: &'a [Server],
    pub entries: Vec<ItemEntry<'a>>,
    /// How many items there were before the filter, if there is one.
    pub narrowed_from: Option<usize>,
    /// A sentence for each name that leads nowhere.
    pub problems: Vec<String>,
}

impl<'a> Inventory<'a> {
    pub fn new(
        servers: &'a [Server],
        wanted: &Wanted,
        filter: &Filter<'_>,
    ) -> Result<Self, String> {
        const KINDS: &[Kind] = &[Kind::Item];
        let (mut found, mut problems) = (wanted.by_path(servers, KINDS), Vec::new());
        for name in &wanted.names {
            let named = lookup::by_any_name(servers, KINDS, name);
            if named.is_empty() {
                problems.push(lookup::unknown(servers, KINDS, name));
            }
            found.extend(named);
        }
        lookup::drop_repeats(&mut found);
        let mut entries = Vec::from_iter(found.into_iter().filter_map(ItemEntry::found));
        if entries.is_empty() && problems.is_empty() {
            return Err("there is no item file in the given paths".to_owned());
        }
        let narrowed_from = (!filter.is_empty()).then_some(entries.len());
        let (levels, Filter { statuses, roles, .. }) = (filter.wanted_levels(servers)?, filter);
        entries.retain(|entry| {
            (statuses.is_empty() || statuses.contains(&entry.status()))
                && (roles.is_empty() || roles.iter().any(|&role| entry.has_role(role)))
                && (levels.is_empty() || entry.has_at_least(&levels))
        });
        Ok(Inventory { servers, entries, narrowed_from, problems })
    }

    /// Whether even JSON must name only one of the bosses that share a list.
    pub fn has_too_many_copies(&self) -> bool {
        let origins = self.entries.iter().flat_map(ItemEntry::origins);
        origins.map(|origin| origin.sources.len() - 1).sum::<usize>() > MOST_COPIED_ROWS
    }

    /// The findings on [`only`](Self::only). `projects` are those that the servers were loaded from.
    pub fn card_findings(&self, projects: &[Project<'_>]) -> Vec<Finding> {
        let Some(&ItemEntry { server, file: Some(file), .. }) = self.only() else {
            return Vec::new();
        };
        let project =
            self.servers.iter().zip(projects).find(|(other, _)| std::ptr::eq(*other, server));
        project.map_or(Vec::new(), |(_, project)| project.linter(server).check(file))
    }

    /// The one item that was asked for, which gets a card.
    pub fn only(&self) -> Option<&ItemEntry<'a>> {
        self.entries.first().filter(|_| self.entries.len() == 1 && self.narrowed_from.is_none())
    }
}
