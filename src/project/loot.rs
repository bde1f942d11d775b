//! The bosses, chests, arenas and quests that a user asks about.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lookup::{self, Found, Wanted};
use crate::lint::wording::code;
use crate::server::loot::{Drop, Loot, LootSource, LootTable, Lost};
use crate::server::{File, FileId, Kind, Server};

const SOURCES: &[Kind] = &[Kind::Boss, Kind::Chest, Kind::Arena, Kind::Quest];
const NAMEABLE: &[Kind] = &[Kind::Boss, Kind::Chest, Kind::Arena, Kind::Quest, Kind::Item];

/// A list of 1,000 entries with 1,000 heirs would make a million rows.
/// Past this many copied rows, a result gives each list once.
pub const MOST_COPIED_ROWS: usize = 50_000;

pub struct Source<'a> {
    pub server: &'a Server,
    pub giver: &'a LootSource,
    /// An earlier source of the report that gives exactly the same, by the same list.
    pub same_as: Option<&'a File>,
    /// It has that source's last phase, and a list of its own that never drops.
    differs_in_first_phase: bool,
    /// The items that were asked for. `None` stands for all that it gives.
    only: Option<Rc<FxHashSet<&'a str>>>,
}

impl<'a> Source<'a> {
    /// By the index of its file.
    pub fn of(server: &'a Server, file: FileId) -> Option<Source<'a>> {
        Some(Source {
            server,
            giver: server.loot_source(file)?,
            same_as: None,
            differs_in_first_phase: false,
            only: None,
        })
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

    fn is_blank(&self) -> bool {
        let giver = self.giver;
        giver.is_known && giver.mimic_chance == 0.0 && giver.tables().all(|table| table.is_blank())
    }
}

#[derive(Default)]
pub struct LootReport<'a> {
    pub servers: &'a [Server],
    pub sources: Vec<Source<'a>>,
    /// How many files are left out because they name no loot.
    pub blank: usize,
    /// Their loot is not known.
    pub unread: Vec<&'a File>,
    /// Lists that the older releases of a server's range read otherwise.
    pub depends_on_release: Vec<&'a File>,
    /// Items that were asked for, and that no list names.
    pub unlisted: Vec<&'a str>,
    /// A sentence for each name that leads nowhere.
    pub problems: Vec<String>,
    copied_rows: usize,
}

impl<'a> LootReport<'a> {
    /// Finds the sources that were asked for. An item stands for every source that names it.
    pub fn new(servers: &'a [Server], wanted: &Wanted) -> Result<LootReport<'a>, String> {
        let mut report = LootReport { servers, ..LootReport::default() };
        let (mut named, mut items) = (Vec::new(), Vec::new());
        let mut in_folders = wanted.by_path(servers, SOURCES);
        if wanted.names_files {
            named.append(&mut in_folders);
            items = wanted.by_path(servers, &[Kind::Item]);
        }
        for name in &wanted.names {
            match lookup::by_name(servers, SOURCES, name) {
                found if !found.is_empty() => named.extend(found),
                _ => match lookup::by_name(servers, &[Kind::Item], name) {
                    found if !found.is_empty() => items.extend(found),
                    _ => report.problems.push(lookup::unknown(servers, NAMEABLE, name)),
                },
            }
        }
        lookup::drop_repeats(&mut named);
        for found in in_folders {
            report.add(found, false);
        }
        for found in named {
            report.add(found, true);
        }
        for server in servers {
            report.add_sources_of(server, &items);
        }
        if report.is_empty() && report.problems.is_empty() {
            return Err("there is no boss, chest, arena or quest in the given paths".to_owned());
        }
        report.note_shared_lists();
        Ok(report)
    }

    fn add(&mut self, found: Found<'a>, was_named: bool) {
        let Some(index) = found.target.file() else {
            let name = code(found.name);
            return self.problems.push(format!(
                "{name} is built in, and its loot is not known until the server has written its file"
            ));
        };
        match Source::of(found.server, index) {
            Some(source) if source.is_blank() && !was_named => self.blank += 1,
            Some(source) => self.sources.push(source),
            None => self.unread.push(&found.server.files[index]),
        }
    }

    /// Adds every source that names one of these items, narrowed to them.
    fn add_sources_of(&mut self, server: &'a Server, items: &[Found<'a>]) {
        let items = || items.iter().filter(|found| std::ptr::eq(found.server, server));
        let only = Rc::new(FxHashSet::from_iter(items().map(|found| found.name)));
        if only.is_empty() {
            return;
        }
        let mut listed = FxHashSet::default();
        let mut verdicts: FxHashMap<*const LootTable, bool> = FxHashMap::default();
        let mut names_any = |table: &'a Arc<LootTable>| {
            *verdicts.entry(Arc::as_ptr(table)).or_insert_with(|| {
                let wanted = Vec::from_iter(table.items().filter(|name| only.contains(name)));
                listed.extend(wanted.iter().copied());
                !wanted.is_empty()
            })
        };
        let whole: FxHashSet<*const LootSource> =
            self.sources.iter().map(|source| std::ptr::from_ref(source.giver)).collect();
        for giver in server.loot_sources() {
            let is_wanted = giver.tables().filter(|table| names_any(table)).count() > 0;
            if is_wanted && !whole.contains(&std::ptr::from_ref(giver)) {
                self.sources.push(Source {
                    server,
                    giver,
                    same_as: None,
                    differs_in_first_phase: false,
                    only: Some(only.clone()),
                });
            }
        }
        self.unlisted.extend(items().map(|found| found.name).filter(|&name| listed.insert(name)));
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
            if let Some(table) = counted {
                let (first, rows) = *firsts
                    .entry(key(table))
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
    }

    /// Whether even JSON and CSV must give each shared list only once.
    pub fn has_too_many_copies(&self) -> bool {
        self.copied_rows > MOST_COPIED_ROWS
    }
}
