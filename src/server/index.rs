//! The one index of names: which file each one leads to, and where it is used.

use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::bosses::Bosses;
use super::catalogue::EnchantmentFiles;
use super::dungeons::Dungeons;
use super::inheritance::Inheritance;
use super::item::{self, Item};
use super::quests::FailedOffers;
use super::selection::{is_candidate, item_id};
use super::{File, FileId, Kind, Reference, Server, Setup};
use crate::game::kinds::{Lookup, Relation};
use crate::game::lua::Role;
use crate::game::{Behaviour, PluginVersion, built_in::BuiltIn};

/// What a name leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    File(FileId),
    /// The plugin writes this file at the next start, or it is a power in Lua.
    BuiltIn,
}

impl Target {
    pub fn file(self) -> Option<FileId> {
        if let Target::File(index) = self { Some(index) } else { None }
    }
}

/// A reference, by its file and its index there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    pub file: FileId,
    pub reference: usize,
}

/// The item that a name leads to.
#[derive(Clone, Copy)]
pub struct Resolved<'a> {
    pub item: &'a Item,
    /// `None` for a built-in item whose file is absent.
    pub file: Option<FileId>,
}

#[derive(Default)]
struct NamesOfKind {
    targets: FxHashMap<String, Target>,
    /// Few look-ups ignore case.
    by_lower_case: OnceLock<FxHashMap<String, String>>,
}

pub struct Index {
    /// By kind.
    names: Vec<NamesOfKind>,
    /// Each name that leads to a Lua power, in place of any YAML file of that name.
    lua_powers: FxHashMap<String, FileId>,
    /// The release whose built-in names count. A pack alone may be meant for a server of any age.
    release: Option<PluginVersion>,
    /// The built-in items without a file, each made on first use.
    regenerated_items: FxHashMap<&'static str, (&'static BuiltIn, OnceLock<Box<Item>>)>,
    /// By the file that they lead to.
    uses: OnceLock<FxHashMap<FileId, Vec<Use>>>,
    pub(super) bosses: OnceLock<Bosses>,
    pub(super) dungeons: OnceLock<Dungeons>,
    pub(super) enchantment_files: OnceLock<EnchantmentFiles>,
    pub(super) failed_offers: OnceLock<FailedOffers>,
    pub(super) location_counts: OnceLock<Vec<usize>>,
    /// For each file with a list of quests, the first NPC that offers them at some location.
    pub(super) standing_givers: OnceLock<FxHashMap<FileId, FileId>>,
    pub(super) quest_markers: OnceLock<FxHashSet<String>>,
    /// The bosses that are switched on, by the class whose trial they hold.
    pub(super) instructors: OnceLock<FxHashMap<String, Vec<FileId>>>,
    pub(super) inheritance: Inheritance,
}

impl Index {
    pub(super) fn new(files: &[Arc<File>], setup: &Setup) -> Index {
        let release = setup.release();
        let mut names: Vec<NamesOfKind> =
            (0..=Kind::ALL.len()).map(|_| NamesOfKind::default()).collect();
        for (index, file) in FileId::each(files) {
            let name = match file.place.kind {
                Kind::Item if is_candidate(file) => item_id(&file.place, setup.era()),
                kind if kind.is_content()
                    && file.place.is_read_in(setup.era())
                    && !file.place.is_hidden_by_built_in(setup, &release)
                    && !file.as_content().is_some_and(|content| content.is_in_unread_folder) =>
                {
                    file.place.file_name()
                }
                _ => continue,
            };
            let targets = &mut names[file.place.kind as usize].targets;
            let winner = targets.entry(name.to_owned()).or_insert(Target::File(index));
            // Of two with one name, we take the one that 10.9 does: the first by path, in any case.
            if let Target::File(earlier) = *winner
                && earlier != index
                && file.place.inner.to_lowercase() < files[earlier].place.inner.to_lowercase()
            {
                *winner = Target::File(index);
            }
        }
        let mut lua_powers = FxHashMap::default();
        let scripts =
            FileId::each(files).filter(|(_, file)| file.place.script_role() == Some(Role::Power));
        for (index, file) in scripts {
            let Some(stem) = file.place.file_name().strip_suffix(".lua") else { continue };
            for name in ["lua", "yml", "yaml"].map(|extension| format!("{stem}.{extension}")) {
                if setup.is_lua_power(&name, &release) {
                    if name.ends_with(".yml") {
                        names[Kind::Power as usize]
                            .targets
                            .entry(name.clone())
                            .or_insert(Target::BuiltIn);
                    }
                    lua_powers.entry(name).or_insert(index);
                }
            }
        }
        let items = &names[Kind::Item as usize].targets;
        let absent = item::regenerated(setup).filter(|item| !items.contains_key(item.file));
        Index {
            release: (!setup.is_pack_alone()).then_some(setup.version),
            regenerated_items: absent.map(|item| (item.file, (item, OnceLock::new()))).collect(),
            names,
            lua_powers,
            bosses: OnceLock::new(),
            dungeons: OnceLock::new(),
            enchantment_files: OnceLock::new(),
            failed_offers: OnceLock::new(),
            location_counts: OnceLock::new(),
            standing_givers: OnceLock::new(),
            quest_markers: OnceLock::new(),
            instructors: OnceLock::new(),
            uses: OnceLock::new(),
            inheritance: Inheritance::default(),
        }
    }

    fn is_generated(&self, written: &Behaviour) -> bool {
        self.release.is_none_or(|release| written.holds_in(release))
    }

    /// In no particular order.
    pub fn names(&self, kind: Kind) -> impl Iterator<Item = &str> {
        let targets = &self.names[kind as usize].targets;
        let content = kind.written().iter().filter(|(_, written)| self.is_generated(written));
        let items = (kind == Kind::Item).then(|| self.regenerated_items.keys());
        let built_in = content.map(|(name, _)| name).chain(items.into_iter().flatten()).copied();
        targets
            .keys()
            .map(String::as_str)
            .chain(built_in.filter(|name| !targets.contains_key(*name)))
    }

    fn entry(&self, kind: Kind, file_name: &str) -> Option<(&str, Target)> {
        if let Some((name, target)) = self.names[kind as usize].targets.get_key_value(file_name) {
            return Some((name, *target));
        }
        let name = match kind {
            Kind::Item => self.regenerated_items.get_key_value(file_name)?.0,
            _ => kind.written().get_key_value(file_name).filter(|(_, by)| self.is_generated(by))?.0,
        };
        Some((name, Target::BuiltIn))
    }

    /// By the exact file name.
    pub fn find(&self, kind: Kind, file_name: &str) -> Option<Target> {
        self.entry(kind, file_name).map(|(_, target)| target)
    }

    /// The exact name of a file, given one in any case.
    pub fn spelling_of(&self, kind: Kind, file_name: &str) -> Option<&str> {
        let exact = self.entry(kind, file_name).map(|(exact, _)| exact);
        exact.or_else(|| self.spelling_in_lower_case(kind, file_name))
    }

    /// The one name that stands for all that differ from this one only in case.
    pub fn spelling_in_lower_case(&self, kind: Kind, file_name: &str) -> Option<&str> {
        let names = &self.names[kind as usize];
        let spellings = names.by_lower_case.get_or_init(|| {
            let mut names: Vec<&str> = self.names(kind).collect();
            names.sort_unstable();
            names.into_iter().map(|name| (name.to_lowercase(), name.to_owned())).collect()
        });
        spellings.get(&file_name.to_lowercase()).map(String::as_str)
    }

    /// The exact name that a reference leads to, and what has that name.
    pub fn resolve(&self, reference: &Reference) -> Option<(&str, Target)> {
        let (kind, written) = (reference.link.to, reference.file_name());
        if kind == Kind::Power
            && let Some((name, script)) = self.lua_powers.get_key_value(&*written)
        {
            return Some((name, Target::File(*script)));
        }
        let name = match reference.link.lookup {
            Lookup::AnyCase | Lookup::Lenient => self.spelling_of(kind, &written)?,
            Lookup::Exact | Lookup::AddsExtension | Lookup::Stem => &written,
        };
        self.entry(kind, name)
    }
}

impl Server {
    /// The id of a file or of its edited copy, unless the plugin uses a namesake in its place.
    pub fn id_in_use(&self, file: &File) -> Option<FileId> {
        let id = self.index.find(file.place.kind, file.place.file_name())?.file()?;
        (self.files[id].place.inner == file.place.inner).then_some(id)
    }

    /// The item with exactly this file name.
    pub fn item(&self, file_name: &str) -> Option<Resolved<'_>> {
        Some(match self.index.find(Kind::Item, file_name)? {
            Target::File(index) => Resolved { item: self.files[index].item()?, file: Some(index) },
            Target::BuiltIn => {
                let (built_in, item) = self.index.regenerated_items.get(file_name)?;
                let item = item.get_or_init(|| Box::new(Item::regenerated(built_in, &self.setup)));
                Resolved { item, file: None }
            }
        })
    }

    /// Every reference that leads to this file, in the order of paths.
    pub fn uses_of(&self, file: FileId) -> &[Use] {
        let uses = self.index.uses.get_or_init(|| {
            let mut uses: FxHashMap<FileId, Vec<Use>> = FxHashMap::default();
            for (file, user) in self.each_file() {
                for (reference, written) in user.references.iter().enumerate() {
                    if let Some((_, Target::File(target))) = self.index.resolve(written) {
                        uses.entry(target).or_default().push(Use { file, reference });
                    }
                }
            }
            uses
        });
        uses.get(&file).map_or(&[], Vec::as_slice)
    }

    /// Those of one relation that the plugin follows.
    pub fn followed_uses(&self, file: FileId, relation: Relation) -> impl Iterator<Item = Use> {
        self.uses_of(file).iter().copied().filter(move |&at| {
            let named = self.reference(at);
            named.is_followed && named.is(relation)
        })
    }

    pub fn reference(&self, at: Use) -> &Reference {
        &self.files[at.file].references[at.reference]
    }
}
