//! `loot`: what the bosses, chests, arenas, quests and dungeons that a user asks about give.

mod source;

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

pub use source::Source;

use super::lookup::{self, Found, Wanted};
use super::typed::plain_name;
use crate::lint::wording::code;
use crate::server::dungeons::Dungeon;
use crate::server::loot::income::{Earnings, PlayerChoice, Prize};
use crate::server::loot::{LootSource, LootTable};
use crate::server::{File, FileId, Kind, Server};

const SOURCES: &[Kind] = &[Kind::Boss, Kind::Chest, Kind::Arena, Kind::Quest];
const NAMEABLE: &[Kind] =
    &[Kind::Boss, Kind::Chest, Kind::Arena, Kind::Quest, Kind::Package, Kind::Item];

/// A list of 1,000 entries with 1,000 heirs would make a million rows.
/// Past this many copied rows, a result gives each list once.
pub const MOST_COPIED_ROWS: usize = 50_000;

#[derive(Default)]
pub struct LootRequest {
    pub wanted: Wanted,
    pub player: PlayerChoice,
    /// People get every source in full, as scripts always do.
    pub shows_all: bool,
}

pub struct DungeonLoot<'a> {
    pub earnings: Rc<Earnings<'a>>,
    pub dungeon: &'a Dungeon,
    pub was_named: bool,
}

#[derive(Default)]
pub struct LootResult<'a> {
    pub servers: &'a [Server],
    pub player: PlayerChoice,
    pub shows_all: bool,
    /// Only folders were given.
    pub is_overview: bool,
    /// One for each server.
    pub earnings: Vec<Rc<Earnings<'a>>>,
    pub sources: Vec<Source<'a>>,
    pub dungeons: Vec<DungeonLoot<'a>>,
    /// Those whose best sources were asked for.
    pub prizes: Vec<Prize>,
    /// The items that were asked for, and that special loot can give.
    pub special_items: Vec<&'a str>,
    /// How many files are left out because they give nothing.
    pub blank: usize,
    /// Their loot is not known.
    pub unread: Vec<&'a File>,
    /// Lists that the older releases of a server's range read otherwise.
    pub depends_on_release: Vec<&'a File>,
    /// Items that were asked for, and that neither a list nor special loot has.
    pub unlisted: Vec<&'a str>,
    /// A sentence for each name that leads nowhere.
    pub problems: Vec<String>,
    copied_rows: usize,
}

/// What the user's names and paths stand for.
#[derive(Default)]
struct Asked<'a> {
    in_folders: Vec<Found<'a>>,
    sources: Vec<Found<'a>>,
    packages: Vec<Found<'a>>,
    items: Vec<Found<'a>>,
}

fn prize_named(typed: &str) -> Option<Prize> {
    match plain_name(typed).as_str() {
        "coins" => Some(Prize::Coins),
        "books" => Some(Prize::Books),
        "tickets" => Some(Prize::Tickets),
        _ => None,
    }
}

impl LootRequest {
    /// Finds what was asked for. An item stands for every source that gives it.
    pub fn answer<'a>(&self, servers: &'a [Server]) -> Result<LootResult<'a>, String> {
        let LootRequest { ref wanted, player, shows_all } = *self;
        let mut result = LootResult {
            servers,
            player,
            shows_all,
            is_overview: !wanted.names_files && wanted.names.is_empty(),
            earnings: servers.iter().map(|server| Rc::new(server.earnings(player))).collect(),
            ..LootResult::default()
        };
        let mut asked = Asked { in_folders: wanted.by_path(servers, SOURCES), ..Asked::default() };
        if wanted.names_files {
            asked.sources.append(&mut asked.in_folders);
            asked.packages = wanted.by_path(servers, &[Kind::Package]);
            asked.items = wanted.by_path(servers, &[Kind::Item]);
        }
        for name in &wanted.names {
            result.look_up(name, &mut asked);
        }
        lookup::drop_repeats(&mut asked.sources);
        lookup::drop_repeats(&mut asked.packages);
        for found in asked.in_folders {
            result.add(found, false);
        }
        for found in asked.sources {
            result.add(found, true);
        }
        for earnings in result.earnings.clone() {
            result.add_dungeons(&earnings, &asked.packages);
            result.add_sources_of(&earnings, &asked.items);
        }
        if result.is_empty() && result.problems.is_empty() {
            return Err("there is no boss, chest, arena or quest in the given paths".to_owned());
        }
        result.note_shared_lists();
        Ok(result)
    }
}

impl<'a> LootResult<'a> {
    /// A file's name comes first, then a prize's, and then a name in the game.
    fn look_up(&mut self, name: &str, asked: &mut Asked<'a>) {
        let mut found = lookup::by_name(self.servers, SOURCES, name);
        found.extend(lookup::by_name(self.servers, &[Kind::Package], name));
        if found.is_empty() {
            found = lookup::by_name(self.servers, &[Kind::Item], name);
        }
        if found.is_empty() {
            if let Some(prize) = prize_named(name) {
                self.prizes.retain(|&earlier| earlier != prize);
                return self.prizes.push(prize);
            }
            found = lookup::by_game_name(self.servers, NAMEABLE, name);
        }
        if found.is_empty() {
            self.problems.push(lookup::unknown(self.servers, NAMEABLE, name));
        }
        for found in found {
            match found.kind {
                Kind::Item => asked.items.push(found),
                Kind::Package => asked.packages.push(found),
                _ => asked.sources.push(found),
            }
        }
    }

    fn add(&mut self, found: Found<'a>, was_named: bool) {
        let Some(index) = found.target.file() else {
            let name = code(found.name);
            return self.problems.push(format!(
                "{name} is built in, and its loot is not known until the server has written its file"
            ));
        };
        let earnings = self.earnings.iter().find(|it| std::ptr::eq(it.server, found.server));
        match earnings.and_then(|earnings| Source::among(earnings, index)) {
            Some(source) if source.is_blank() && !was_named => self.blank += 1,
            Some(source) => self.sources.push(source),
            None => self.unread.push(&found.server.files[index]),
        }
    }

    /// The files of one server's sources and dungeons.
    pub fn files_on(&self, server: &Server) -> FxHashSet<FileId> {
        let sources = self.sources.iter().filter(|source| std::ptr::eq(source.server, server));
        let dungeons = self.dungeons.iter().filter(|it| std::ptr::eq(it.earnings.server, server));
        let packages = dungeons.map(|place| place.dungeon.package);
        sources.map(|source| source.giver.file).chain(packages).collect()
    }

    /// Adds the dungeons that were named, that lie in the folders, or that give a wanted prize.
    /// Then adds the members of the named ones, and the other sources of those prizes.
    fn add_dungeons(&mut self, earnings: &Rc<Earnings<'a>>, packages: &[Found<'a>]) {
        let server = earnings.server;
        let mut named = FxHashSet::default();
        for found in packages.iter().filter(|found| std::ptr::eq(found.server, server)) {
            match server.dungeons().iter().find(|it| Some(it.package) == found.target.file()) {
                Some(dungeon) => named.extend([dungeon.package]),
                None => self.problems.push(format!(
                    "{} is no dungeon with a world of its own, so nothing belongs to it",
                    code(found.name)
                )),
            }
        }
        let prizes = self.prizes.clone();
        let may_give_prize = |file: FileId| {
            let most = |prize| earnings.of(file).map_or(Some(0.0), |it| Some(it.best(prize)?.0));
            prizes.iter().any(|&prize| most(prize) != Some(0.0))
        };
        let (shown, mut members) = (self.files_on(server), FxHashSet::default());
        for dungeon in server.dungeons() {
            let was_named = named.contains(&dungeon.package);
            let files = dungeon.members.iter().map(|member| member.file);
            let is_in_folders = self.is_overview
                && earnings.of(dungeon.package).is_some()
                && files.clone().any(|file| server.files[file].place.selected);
            if was_named || is_in_folders || may_give_prize(dungeon.package) {
                self.dungeons.push(DungeonLoot { earnings: earnings.clone(), dungeon, was_named });
            }
            members.extend(files.filter(|_| was_named));
        }
        for file in server.loot_sources().iter().map(|source| source.file) {
            if !shown.contains(&file) && (members.contains(&file) || may_give_prize(file)) {
                self.sources.extend(Source::among(earnings, file).map(Source::into_row));
            }
        }
    }

    /// Adds every source that gives or names one of these items, narrowed to them.
    fn add_sources_of(&mut self, earnings: &Earnings<'a>, items: &[Found<'a>]) {
        let server = earnings.server;
        let id = |found: &Found<'a>| {
            found.file().and_then(|file| file.item()).map_or(found.name, |it| it.id(found.name))
        };
        let items = || items.iter().filter(|found| std::ptr::eq(found.server, server)).map(id);
        let only = Rc::new(FxHashSet::from_iter(items()));
        if only.is_empty() {
            return;
        }
        let shares = server.special_loot_bosses().shares.iter();
        let shares = Vec::from_iter(shares.filter(|(name, _)| only.contains(name.as_str())));
        let mut listed = FxHashSet::from_iter(shares.iter().map(|(name, _)| name.as_str()));
        for (name, _) in &shares {
            if !self.special_items.contains(&name.as_str()) {
                self.special_items.push(name);
            }
        }
        let mut verdicts: FxHashMap<*const LootTable, bool> = FxHashMap::default();
        let mut names_any = |table: &'a Arc<LootTable>| {
            *verdicts.entry(Arc::as_ptr(table)).or_insert_with(|| {
                let wanted = Vec::from_iter(table.items().filter(|name| only.contains(name)));
                listed.extend(wanted.iter().copied());
                !wanted.is_empty()
            })
        };
        let whole: FxHashMap<*const LootSource, usize> = (self.sources.iter().enumerate())
            .map(|(at, source)| (std::ptr::from_ref(source.giver), at))
            .collect();
        for (giver, earning) in server.loot_sources().iter().zip(&earnings.sources) {
            let is_in_list = giver.tables().filter(|table| names_any(table)).count() > 0;
            let special = Vec::from_iter(shares.iter().filter_map(|&(name, &share)| {
                Some((name.as_str(), earning.kill?.chance_of(share)?))
            }));
            if let Some(&at) = whole.get(&std::ptr::from_ref(giver)) {
                self.sources[at].special = special;
                self.sources[at].is_only_a_row &= !is_in_list;
            } else if is_in_list || !special.is_empty() {
                self.sources.push(Source {
                    special,
                    is_only_a_row: !is_in_list,
                    only: Some(only.clone()),
                    ..Source::new(server, giver, earning.clone())
                });
            }
        }
        self.unlisted.extend(items().filter(|&name| listed.insert(name)));
    }

    /// Marks each source that repeats an earlier one, and notes the lists that depend on the release.
    fn note_shared_lists(&mut self) {
        let (mut firsts, mut lists) = (FxHashMap::default(), FxHashSet::default());
        let mut first_phases = FxHashSet::default();
        for source in &mut self.sources {
            let (server, giver, file) = (source.server, source.giver, source.file());
            let key = |table: &Arc<LootTable>| (Arc::as_ptr(table), source.only.is_some());
            let is_new_first_phase = (giver.unused_table.as_ref())
                .is_some_and(|unused| first_phases.insert(key(unused)));
            let counted = if giver.table.is_blank() {
                giver.unused_table.as_ref()
            } else {
                Some(&giver.table)
            };
            // People must see the list that another one is said to repeat.
            if let Some(table) = counted {
                let (first, rows) = *firsts
                    .entry((key(table), source.is_only_a_row))
                    .or_insert_with(|| (file, source.drops().count() + source.lost().count()));
                if rows > 0 && !std::ptr::eq(first, file) {
                    (source.same_as, source.differs_in_first_phase) =
                        (Some(first), is_new_first_phase);
                    self.copied_rows += rows;
                }
            }
            let list = &*server.files[giver.list_file];
            if lists.insert(std::ptr::from_ref(list)) && list.loot_depends_on_release(&server.setup)
            {
                self.depends_on_release.push(list);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.sources.len() + self.blank + self.unread.len() + self.unlisted.len() == 0
            && self.dungeons.len() + self.prizes.len() + self.special_items.len() == 0
    }

    /// Whether even JSON and CSV must give each shared list only once.
    pub fn has_too_many_copies(&self) -> bool {
        self.copied_rows > MOST_COPIED_ROWS
    }
}
