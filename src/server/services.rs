//! How the enchanter works on a server, and whether the item files behind each service do their job.

use super::item::{Item, Role, Status};
use super::{Content, File, Kind, Server, Setup};
use crate::engine::{Enchanter, Enchantments, Refusal, ScrapTier, SpecialLoot};
use crate::game::behaviour::{ANNOUNCEMENTS, ENCHANTER, ROLL_FOLLOWS_MENU};
use crate::game::enchantments::is_marker;
use crate::game::kinds::enchantment::VANILLA_BOOKS;
use crate::game::kinds::setting;
use crate::game::kinds::settings::SCRAPPER_CHECKS_ROLES;
use crate::game::{Era, PluginVersion, built_in};

/// The role that the plugin expects of one of its shipped files.
pub fn expected_role(file_name: &str) -> Option<Role> {
    match file_name {
        built_in::LUCKY_TICKET => Some(Role::Ticket),
        built_in::UNBIND_SCROLL => Some(Role::Unbind),
        _ => built_in::scrap_tier(file_name).map(|tier| Role::Scrap(tier as i32)),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotLoaded(Status),
    /// It has this role, or none, in place of the expected one.
    WrongRole(Option<Role>),
}

impl Trouble {
    pub fn of(item: &Item, expected: Role) -> Option<Trouble> {
        if !item.exists {
            return Some(Trouble::NotLoaded(item.status));
        }
        (item.role != Some(expected)).then_some(Trouble::WrongRole(item.role))
    }

    /// For a scrap file: whether the scrapper leaves items in the menu.
    /// Up to 10.8 it hands out whatever the file defines.
    pub fn stops_scrapper(self, era: Era) -> bool {
        matches!(self, Trouble::NotLoaded(_)) || era.does(SCRAPPER_CHECKS_ROLES)
    }
}

impl std::fmt::Display for Trouble {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Trouble::NotLoaded(Status::Disabled) => f.write_str("is switched off"),
            Trouble::NotLoaded(_) => f.write_str("does not load"),
            Trouble::WrongRole(None) => f.write_str("has no role"),
            Trouble::WrongRole(Some(role @ Role::Scrap(_))) => write!(f, "is {role}"),
            Trouble::WrongRole(Some(Role::Ticket)) => f.write_str("is a lucky ticket"),
            Trouble::WrongRole(Some(Role::Unbind)) => f.write_str("is an unbind scroll"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Scrap,
    Unbind,
    Repair,
    Enchant,
}

/// What keeps a service from working, in whole or in part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    ScrapRetired,
    TierNotScrapped(ScrapTier, Trouble),
    NoScrap,
    NoBook,
    /// No item has the role, and this is wrong with the shipped file that should.
    NoItemWithRole(Role, &'static str, Trouble),
    Refusal(Refusal),
    PluginStopped,
}

/// Whether a service works on one server.
pub struct ServiceState {
    pub service: Service,
    pub problems: Vec<Problem>,
}

/// Whether weighty attempts are broadcast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcing {
    On,
    SwitchedOff,
    NotInRelease,
    /// They are on, but the server may be too old for them.
    DependsOnRelease,
}

impl Setup {
    /// The enchanter under each roll that the server's releases have, newest first: none if they
    /// have no enchanter, and two if they lie on both sides of the roll's repair.
    pub fn enchanters(&self) -> Vec<Enchanter> {
        let mut enchanters = Vec::new();
        if self.releases.any(ENCHANTER) {
            enchanters.push(self.enchanter(self.releases.modelled()));
        }
        if self.releases.any(ROLL_FOLLOWS_MENU)
            && !self.releases.all(ROLL_FOLLOWS_MENU)
            && let Some(repaired) = ROLL_FOLLOWS_MENU.since
        {
            enchanters.push(self.enchanter(repaired.previous()));
        }
        enchanters
    }

    /// The enchanter of one release, with this server's settings.
    fn enchanter(&self, release: PluginVersion) -> Enchanter {
        Enchanter::from_settings(release, |name| self.settings.number(name))
    }

    pub fn announcing(&self) -> Announcing {
        if !self.releases.any(ANNOUNCEMENTS) {
            Announcing::NotInRelease
        } else if !self.settings.is_on(setting::SUCCESS_ANNOUNCEMENT) {
            Announcing::SwitchedOff
        } else if self.releases.all(ANNOUNCEMENTS) {
            Announcing::On
        } else {
            Announcing::DependsOnRelease
        }
    }
}

impl Server {
    pub fn services(&self) -> [ServiceState; 4] {
        [Service::Scrap, Service::Unbind, Service::Repair, Service::Enchant].map(|service| {
            let mut problems = self.problems_of(service);
            problems.push((!self.starts).then_some(Problem::PluginStopped));
            ServiceState { service, problems: problems.into_iter().flatten().collect() }
        })
    }

    fn problems_of(&self, service: Service) -> Vec<Option<Problem>> {
        let era = self.era();
        let tier_problem =
            |tier| Some(Problem::TierNotScrapped(tier, self.scrapper_trouble(tier)?));
        match service {
            Service::Scrap => {
                let retired = (!era.has_scrap()).then_some(Problem::ScrapRetired);
                std::iter::once(retired).chain(ScrapTier::ALL.map(tier_problem)).collect()
            }
            Service::Unbind => vec![self.missing_role(Role::Unbind, built_in::UNBIND_SCROLL)],
            Service::Repair => {
                vec![(era.has_scrap() && self.kinds_of_scrap() == 0).then_some(Problem::NoScrap)]
            }
            Service::Enchant => vec![
                self.setup.enchanter(self.setup.version).invalid_setting().map(Problem::Refusal),
                // From 10.9 the game's ordinary books work too.
                (!era.does(VANILLA_BOOKS) && self.kinds_of_book() == 0).then_some(Problem::NoBook),
                self.missing_role(Role::Ticket, built_in::LUCKY_TICKET),
            ],
        }
    }

    /// Whether a service uses up an item that exists, but that no list, shop or command gives.
    /// It needs the whole server, and is false where some loot is not known.
    pub fn lacks_supply(&self, service: Service) -> bool {
        let era = self.era();
        let is_used_up = |item: &Item| match service {
            Service::Scrap => false,
            Service::Unbind => item.role == Some(Role::Unbind),
            Service::Repair => era.has_scrap() && matches!(item.role, Some(Role::Scrap(_))),
            Service::Enchant => !era.does(VANILLA_BOOKS) && item.is_book(era),
        };
        let comes_from_nowhere = |(name, item): (&str, &Item)| {
            self.general_sources(name, item).is_empty() && self.origins(name).is_empty()
        };
        let mut supplies = self.items_that(is_used_up).peekable();
        supplies.peek().is_some() && supplies.all(comes_from_nowhere) && self.knows_all_loot()
    }

    /// A pack, or a folder without bosses, is only a part of its server.
    fn knows_all_loot(&self) -> bool {
        let is_unseen = |file: &File| file.place.kind.is_content() && file.unreadable().is_some();
        self.setup.saw_plugin_folder
            && !self.setup.is_pack_alone()
            && self.setup.folders_seen.contains(&Kind::Boss)
            && self.loot_sources().iter().all(|source| source.is_known)
            && !self.files.iter().any(|file| is_unseen(file))
    }

    fn missing_role(&self, role: Role, shipped_file: &'static str) -> Option<Problem> {
        let trouble = self.trouble_with(shipped_file)?;
        let is_missing = self.count_items(|item| item.role == Some(role)) == 0;
        is_missing.then_some(Problem::NoItemWithRole(role, shipped_file, trouble))
    }

    pub fn kinds_of_scrap(&self) -> usize {
        self.count_items(|item| matches!(item.role, Some(Role::Scrap(_))))
    }

    pub fn kinds_of_book(&self) -> usize {
        self.count_items(|item| item.is_book(self.era()))
    }

    /// The file names of the books that give exactly these levels, in order.
    pub fn books_with(&self, wanted: &Enchantments) -> Vec<&str> {
        let real = |mut levels: Enchantments| {
            levels.retain(|id, _| !is_marker(id));
            levels
        };
        let wanted = real(wanted.clone());
        let gives = |item: &Item| item.is_book(self.era()) && real(item.listed()) == wanted;
        let mut names = Vec::from_iter(self.items_that(gives).map(|(name, _)| name));
        names.sort_unstable();
        names
    }

    /// What is wrong with one of the seven role files.
    pub fn trouble_with(&self, file_name: &str) -> Option<Trouble> {
        Trouble::of(self.item(file_name)?.item, expected_role(file_name)?)
    }

    /// What keeps the scrapper from taking items of this tier.
    pub fn scrapper_trouble(&self, tier: ScrapTier) -> Option<Trouble> {
        self.trouble_with(tier.file_name()).filter(|trouble| trouble.stops_scrapper(self.era()))
    }

    /// How many items that exist pass the test.
    pub fn count_items(&self, test: impl Fn(&Item) -> bool) -> usize {
        self.items_that(test).count()
    }

    /// The items that exist and pass the test, with their file names, in no particular order.
    fn items_that(&self, test: impl Fn(&Item) -> bool) -> impl Iterator<Item = (&str, &Item)> {
        let all =
            self.index.names(Kind::Item).filter_map(|name| Some((name, self.item(name)?.item)));
        all.filter(move |(_, item)| item.exists && test(item))
    }

    /// The special-loot table, in which an item that does not load has no weight.
    pub fn special_loot(&self) -> SpecialLoot {
        let mut loot = self.setup.settings.special_loot();
        for (key, weight) in &mut loot.weights {
            if !self.item(&format!("{key}.yml")).is_some_and(|found| found.item.exists) {
                *weight = 0.0;
            }
        }
        loot
    }

    pub fn checks_soulbind(&self) -> bool {
        !self.files_in(Kind::Enchantment.path()).any(|file| {
            file.place.is_in_effect
                && matches!(&file.content, Content::Enchantment(read) if read.switches_soulbind_off())
        })
    }
}
