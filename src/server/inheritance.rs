//! `extends`: which file gives a boss, an NPC or a route each of its values.
//!
//! Each chain is walked once, however long it is and however many files share it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{File, FileId, Server, Values};
use crate::game::Release;
use crate::game::kinds::Relation;

/// For each file, itself or one of its ancestors.
type Ancestors = Arc<[Option<FileId>]>;

#[derive(Default)]
pub(super) struct Inheritance {
    /// The oldest ancestor, unless a parent is missing or the chain loops.
    roots: OnceLock<Ancestors>,
    is_in_loop: OnceLock<Vec<bool>>,
    /// By key, the nearest file that has it.
    suppliers: Mutex<FxHashMap<String, Ancestors>>,
    /// By key, the files from which a child that is switched on takes its value.
    inherited_from: Mutex<FxHashMap<&'static str, FxHashSet<FileId>>>,
}

/// Where `extends` leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Parent {
    /// It names none, or a built-in one without a file.
    None,
    Missing,
    File(FileId),
}

impl Server {
    fn parent(&self, child: &File) -> Parent {
        let Some(named) = child.kin_by(Relation::Parent).next() else { return Parent::None };
        match self.index.resolve(named) {
            Some((_, target)) => target.file().map_or(Parent::None, Parent::File),
            None => Parent::Missing,
        }
    }

    fn parent_of(&self, id: FileId) -> Option<FileId> {
        if let Parent::File(parent) = self.parent(&self.files[id]) { Some(parent) } else { None }
    }

    /// For each file, the first among itself and its ancestors that passes the test.
    fn nearest(&self, passes: impl Fn(&File) -> bool) -> Ancestors {
        let mut found = vec![None; self.files.len()];
        let mut is_seen = vec![false; self.files.len()];
        for (start, _) in self.each_file() {
            let (mut path, mut next) = (Vec::new(), Some(start));
            let result = loop {
                let Some(id) = next else { break None };
                if std::mem::replace(&mut is_seen[id], true) {
                    break found[id];
                }
                path.push(id);
                if passes(&self.files[id]) {
                    break Some(id);
                }
                next = self.parent_of(id);
            };
            for id in path {
                found[id] = result;
            }
        }
        found.into()
    }

    fn roots(&self) -> &Ancestors {
        let roots = || self.nearest(|file| self.parent(file) == Parent::None);
        self.index.inheritance.roots.get_or_init(roots)
    }

    /// For each file, whether its chain comes back to it.
    fn loops(&self) -> Vec<bool> {
        let mut walk_of = vec![None; self.files.len()];
        let mut is_in_loop = vec![false; self.files.len()];
        for (start, _) in self.each_file() {
            let mut next = Some(start);
            while let Some(id) = next.filter(|&id| walk_of[id].is_none()) {
                (walk_of[id], next) = (Some(start), self.parent_of(id));
            }
            // A walk that meets itself has found a loop.
            while let Some(id) = next.filter(|&id| walk_of[id] == Some(start) && !is_in_loop[id]) {
                (is_in_loop[id], next) = (true, self.parent_of(id));
            }
        }
        is_in_loop
    }

    /// Whether the chain of `extends` comes back to this file.
    pub fn extends_itself(&self, file: &File) -> bool {
        let is_in_loop = |id| self.index.inheritance.is_in_loop.get_or_init(|| self.loops())[id];
        matches!(self.parent(file), Parent::File(_)) && self.id_in_use(file).is_some_and(is_in_loop)
    }

    /// Whether a missing parent or a loop disables the file.
    pub fn has_broken_ancestry(&self, file: &File) -> bool {
        match self.parent(file) {
            Parent::None => false,
            Parent::Missing => true,
            Parent::File(parent) => self.roots()[parent].is_none(),
        }
    }

    /// Whether we have every file from which this one inherits, and none of them is built in. The
    /// plugin fills the gaps in those with values that we do not know.
    pub fn knows_ancestors(&self, file: &File) -> bool {
        let names_parent = |file: &File| file.kin_by(Relation::Parent).next().is_some();
        let Parent::File(parent) = self.parent(file) else { return !names_parent(file) };
        self.roots()[parent].map(|root| &self.files[root]).is_some_and(|root| {
            !names_parent(root) && root.as_content().is_some_and(|content| !content.is_built_in)
        })
    }

    /// Whether a file is switched off, and serves only for others to extend.
    pub fn is_template(&self, file: &File) -> bool {
        let is_extended =
            |id| self.uses_of(id).iter().any(|&at| self.reference(at).is(Relation::Parent));
        file.is_switched_off() && self.id_in_use(file).is_some_and(is_extended)
    }

    /// The ancestor from which a file takes its value for a key, unless it keeps its own.
    pub fn inherits_from(&self, file: &File, key: &str, release: &Release) -> Option<FileId> {
        let has_key =
            |file: &File| file.values(release).is_some_and(|values| values.entry(key).is_some());
        let Parent::File(parent) = self.parent(file) else { return None };
        if has_key(file) || file.place.kind.table().never_inherited.contains(&key) {
            return None;
        }
        let suppliers = &self.index.inheritance.suppliers;
        let mut known = suppliers.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(key.to_owned()).or_insert_with(|| self.nearest(has_key))[parent]
    }

    /// The file that gives another its value for a key: itself, or the nearest ancestor.
    pub fn supplier<'a>(&'a self, file: &'a File, key: &str, release: &Release) -> &'a File {
        self.inherits_from(file, key, release).map_or(file, |id| &self.files[id])
    }

    /// The values of the [`supplier`](Self::supplier) of a key.
    pub fn inherited<'a>(
        &'a self,
        file: &'a File,
        key: &str,
        release: &'a Release,
    ) -> Option<Values<'a>> {
        self.supplier(file, key, release).values(release)
    }

    /// A switch that the file has or inherits.
    pub fn inherited_switch(&self, file: &File, key: &str, release: &Release) -> bool {
        self.inherited(file, key, release).is_some_and(|values| values.switch(key))
    }

    /// Whether a child that is switched on inherits what this file says at an offset.
    pub fn passes_on(&self, file: &File, offset: usize, release: &Release) -> bool {
        let Some((values, id)) = file.values(release).zip(self.id_in_use(file)) else {
            return false;
        };
        let entry = values.map.entries.iter().rfind(|entry| entry.key_span.start() <= offset);
        let key = entry.and_then(|entry| file.place.kind.key(&entry.key)).map(|key| key.name);
        let suppliers_of_children = || {
            let mut suppliers = FxHashSet::default();
            for (id, child) in self.each_file() {
                suppliers.extend(match key {
                    _ if child.is_switched_off() => None,
                    Some(key) => self.inherits_from(child, key, release),
                    // Every child lacks what an unknown key was meant to give.
                    None => self.parent_of(id),
                });
            }
            suppliers
        };
        let inherited_from = &self.index.inheritance.inherited_from;
        let mut known = inherited_from.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(key.unwrap_or("")).or_insert_with(suppliers_of_children).contains(&id)
    }
}
