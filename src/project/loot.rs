//! The bosses, chests, arenas and quests that a user asks about.

use indexmap::IndexMap;

use super::lookup::{self, Found, Wanted};
use crate::lint::wording::code;
use crate::server::loot::{Drop, Gift, Giver, Lost, Table};
use crate::server::{File, Kind, Server};

const GIVERS: &[Kind] = &[Kind::Boss, Kind::Chest, Kind::Arena, Kind::Quest];
const NAMEABLE: &[Kind] = &[Kind::Boss, Kind::Chest, Kind::Arena, Kind::Quest, Kind::Item];

pub struct Source<'a> {
    pub server: &'a Server,
    pub giver: &'a Giver,
    /// The items that were asked for. `None` stands for all that it gives.
    pub only: Option<Vec<&'a str>>,
}

impl<'a> Source<'a> {
    /// By the index of its file.
    pub fn of(server: &'a Server, file: usize) -> Option<Source<'a>> {
        Some(Source { server, giver: server.giver(file)?, only: None })
    }

    pub fn file(&self) -> &'a File {
        &self.server.files[self.giver.file]
    }

    fn is_wanted(&self, gift: &Gift) -> bool {
        let is_among = |names: &Vec<&str>| gift.item().is_some_and(|name| names.contains(&name));
        self.only.as_ref().is_none_or(is_among)
    }

    pub fn drops(&self) -> impl Iterator<Item = &'a Drop> {
        self.giver.table.drops.iter().filter(|drop| self.is_wanted(&drop.prize.gift))
    }

    /// In its own list, where a later phase takes over, and in the list that counts.
    pub fn lost(&self) -> impl Iterator<Item = &'a Lost> {
        let Giver { table, unused_table, .. } = self.giver;
        let unused = unused_table.iter().flat_map(|unused| &unused.lost);
        let unused = unused.filter(|lost| !table.gives(&lost.gift));
        unused.chain(&table.lost).filter(|lost| self.is_wanted(&lost.gift))
    }

    fn is_blank(&self) -> bool {
        let Giver { table, unused_table, mimic_chance, .. } = self.giver;
        self.giver.is_known
            && table.is_blank()
            && unused_table.as_deref().is_none_or(Table::is_blank)
            && *mimic_chance == 0.0
    }
}

pub struct Survey<'a> {
    pub servers: &'a [Server],
    pub sources: Vec<Source<'a>>,
    /// How many files are left out because they name no loot.
    pub blank: usize,
    /// Their loot is not known.
    pub unread: Vec<&'a File>,
    /// Items that were asked for, and that no list names.
    pub unlisted: Vec<&'a str>,
    /// A sentence for each name that leads nowhere.
    pub problems: Vec<String>,
}

impl<'a> Survey<'a> {
    /// An item stands for everything that names it.
    pub fn new(servers: &'a [Server], wanted: &Wanted) -> Result<Survey<'a>, String> {
        let (mut sources, mut unread) = (IndexMap::new(), IndexMap::new());
        let (mut found, mut problems) = (wanted.by_path(servers, GIVERS), Vec::new());
        let keeps_blank = wanted.names_files;
        let by_path = found.len();
        let mut items = match wanted.names_files {
            true => wanted.by_path(servers, &[Kind::Item]),
            false => Vec::new(),
        };
        for name in &wanted.names {
            match lookup::by_name(servers, GIVERS, name) {
                givers if !givers.is_empty() => found.extend(givers),
                _ => match lookup::by_name(servers, &[Kind::Item], name) {
                    named if !named.is_empty() => items.extend(named),
                    _ => problems.push(lookup::unknown(servers, NAMEABLE, name)),
                },
            }
        }
        if found.is_empty() && items.is_empty() && problems.is_empty() {
            return Err("there is no boss, chest, arena or quest in the given paths".to_owned());
        }
        let mut blank = 0;
        for (at, found) in found.into_iter().enumerate() {
            let (Some(index), Some(file)) = (found.target.file(), found.file()) else {
                problems.push(not_written(found));
                continue;
            };
            match Source::of(found.server, index) {
                Some(source) if at < by_path && !keeps_blank && source.is_blank() => blank += 1,
                Some(source) => drop(sources.insert(found.identity(), source)),
                None => drop(unread.insert(found.identity(), &**file)),
            }
        }
        let mut unlisted = Vec::new();
        for Found { server, name, .. } in items {
            let givers = server.givers_naming(name);
            unlisted.extend(givers.is_empty().then_some(name));
            for giver in givers {
                let source = Source { server, giver, only: Some(Vec::new()) };
                let source =
                    sources.entry(Found::at(server, giver.file).identity()).or_insert(source);
                source.only.iter_mut().for_each(|names| names.push(name));
            }
        }
        let (sources, unread) = (sources.into_values().collect(), unread.into_values().collect());
        Ok(Survey { servers, sources, blank, unread, unlisted, problems })
    }

    pub fn is_empty(&self) -> bool {
        self.sources.is_empty() && self.unread.is_empty() && self.unlisted.is_empty()
    }
}

fn not_written(found: Found<'_>) -> String {
    let name = code(found.name);
    format!("{name} is built in, and its loot is not known until the server has written its file")
}
