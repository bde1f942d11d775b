//! The items that a user asks about, and what is known of each.

use std::sync::Arc;

use super::calculator::odds::{Odds, TicketChoice};
use super::calculator::typed;
use super::calculator::{Ingredients, ItemStack};
use super::lookup::{self, Found, Wanted};
use super::loot::MOST_COPIED_ROWS;
use crate::engine::{Enchantments, WeightRange, is_native};
use crate::server::item::{Item, Role, Status};
use crate::server::loot::{GeneralSource, Obstacle, Origin};
use crate::server::{File, Kind, Server};

/// What an item is used for at the enchanter, the repairman or the unbinder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Purpose {
    Book,
    #[cfg_attr(feature = "cli", value(aliases = ["repair_scrap", "repair-scrap"]))]
    Scrap,
    #[cfg_attr(feature = "cli", value(aliases = ["lucky_ticket", "lucky-ticket"]))]
    Ticket,
    #[cfg_attr(feature = "cli", value(aliases = ["unbind", "unbind_scroll", "unbind-scroll"]))]
    Scroll,
    None,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub server: &'a Server,
    /// `None` for a built-in item whose file is not written yet.
    pub file: Option<&'a Arc<File>>,
    pub file_name: &'a str,
    pub item: &'a Item,
}

impl<'a> Entry<'a> {
    pub fn of(server: &'a Server, file: &'a Arc<File>) -> Option<Entry<'a>> {
        let file_name = file.place.file_name();
        Some(Entry { server, file: Some(file), file_name, item: file.item()? })
    }

    fn found(found: Found<'a>) -> Option<Entry<'a>> {
        let Found { server, name: file_name, .. } = found;
        match found.file() {
            Some(file) => Entry::of(server, file),
            None => {
                Some(Entry { server, file: None, file_name, item: server.item(file_name)?.item })
            }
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
        self.item.built_in.map_or(self.file_name, |built_in| built_in.file)
    }

    pub fn is_book(&self) -> bool {
        self.item.is_book(self.server.era())
    }

    fn serves(&self, purpose: Purpose) -> bool {
        match purpose {
            _ if !self.exists() => purpose == Purpose::None,
            Purpose::Book => self.is_book(),
            Purpose::Scrap => matches!(self.item.role, Some(Role::Scrap(_))),
            Purpose::Ticket => self.item.role == Some(Role::Ticket),
            Purpose::Scroll => self.item.role == Some(Role::Unbind),
            Purpose::None => self.item.role.is_none() && !self.is_book(),
        }
    }

    fn has(&self, wanted: &Enchantments) -> bool {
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
    pub fn dead_ends(&self) -> Vec<(usize, Obstacle)> {
        self.server.dead_ends(self.id())
    }

    /// The first attempt on a fresh drop, for an item that players would enchant.
    pub fn first_attempt(&self) -> Option<Odds> {
        let setup = &self.server.setup;
        let item = Some(self.item).filter(|_| self.exists() && self.serves(Purpose::None))?;
        let stack = ItemStack::dropped(self.file_name.to_owned(), item, setup).ok()?;
        Odds::new(setup, &[], TicketChoice::Without, Ingredients::new(Some(stack), None, setup))
            .ok()
    }
}

/// An item must have one of the statuses, one of the purposes, and all of the enchantments.
#[derive(Default)]
pub struct Filter<'a> {
    pub statuses: &'a [Status],
    pub purposes: &'a [Purpose],
    /// As typed. A level is the least that counts.
    pub enchantments: &'a [String],
}

impl Filter<'_> {
    fn is_empty(&self) -> bool {
        self.statuses.is_empty() && self.purposes.is_empty() && self.enchantments.is_empty()
    }

    /// One server of several may lack an enchantment.
    fn wanted_levels(&self, servers: &[Server]) -> Result<Enchantments, String> {
        let on = |server: &Server| typed::levels(self.enchantments, &server.setup.enchantments);
        servers.iter().map(on).reduce(Result::or).unwrap_or(Ok(Enchantments::new()))
    }
}

pub struct Inventory<'a> {
    pub servers: &'a [Server],
    pub entries: Vec<Entry<'a>>,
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
            let named = lookup::by_name(servers, KINDS, name);
            problems.extend(named.is_empty().then(|| lookup::unknown(servers, KINDS, name)));
            found.extend(named);
        }
        lookup::drop_repeats(&mut found);
        let mut entries = Vec::from_iter(found.into_iter().filter_map(Entry::found));
        if entries.is_empty() && problems.is_empty() {
            return Err("there is no item file in the given paths".to_owned());
        }
        let narrowed_from = (!filter.is_empty()).then_some(entries.len());
        let (levels, Filter { statuses, purposes, .. }) = (filter.wanted_levels(servers)?, filter);
        entries.retain(|entry| {
            (statuses.is_empty() || statuses.contains(&entry.status()))
                && (purposes.is_empty() || purposes.iter().any(|&purpose| entry.serves(purpose)))
                && (levels.is_empty() || entry.has(&levels))
        });
        Ok(Inventory { servers, entries, narrowed_from, problems })
    }

    /// Whether even JSON must name only one of the bosses that share a list.
    pub fn has_too_many_copies(&self) -> bool {
        let origins = self.entries.iter().flat_map(Entry::origins);
        origins.map(|origin| origin.givers.len() - 1).sum::<usize>() > MOST_COPIED_ROWS
    }

    /// The one item that was asked for, which gets a card.
    pub fn only(&self) -> Option<&Entry<'a>> {
        self.entries.first().filter(|_| self.entries.len() == 1 && self.narrowed_from.is_none())
    }
}
