//! What other files need to know of a server's scripts while they load.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;

use super::IncludeFault;
use super::includes::{directives, resolve};
use crate::files::{Files, folder_of};
use crate::game::Release;
use crate::game::lua::{LUA_POWERS, PREFERS_LUA, Role};
use crate::server::locate::read_file;
use crate::server::{Kind, Place, Setup};
use crate::yaml::Source;

const BUILT_IN_WITHOUT_LUA: &str = "bonus_coins";

/// Worked out from the listed places. All paths count from the EliteMobs folder.
#[derive(Debug, Default)]
pub struct Scripts {
    /// The paths, by role and file name.
    paths: BTreeMap<Role, BTreeMap<String, BTreeSet<String>>>,
    /// What `@include` lines name.
    included: BTreeMap<String, Result<Source, IncludeFault>>,
}

impl Scripts {
    pub(in crate::server) fn new<'p>(
        files: &dyn Files,
        places: impl Iterator<Item = &'p Place>,
    ) -> Scripts {
        let mut scripts = Scripts::default();
        let mut by_path = BTreeMap::new();
        for place in places {
            if let Some(role) = place.script_role() {
                let of_role = scripts.paths.entry(role).or_default();
                of_role
                    .entry(place.file_name().to_owned())
                    .or_default()
                    .insert(place.inner.clone());
                by_path.insert(place.inner.as_str(), place);
            }
        }
        for power in by_path.values().filter(|place| place.script_role() == Some(Role::Power)) {
            scripts.read_included(files, power, &by_path);
        }
        scripts
    }

    /// Reads all that a power includes, directly or not.
    fn read_included(&mut self, files: &dyn Files, power: &Place, listed: &BTreeMap<&str, &Place>) {
        let named_in = |inner: &str, source: &Source| -> Vec<String> {
            let paths = directives(source).map(|(_, path)| source.slice(path));
            paths.filter_map(|path| resolve(&power.inner, inner, path)).collect()
        };
        let Ok(source) = power.read(files) else { return };
        let mut pending = named_in(&power.inner, &source);
        let mut seen = BTreeSet::new();
        while let Some(inner) = pending.pop() {
            if !seen.insert(inner.clone()) {
                continue;
            }
            let read = || match listed.get(inner.as_str()) {
                Some(place) => place.read(files).map_err(|_| IncludeFault::NotSeen),
                None => read_unlisted(files, power, &inner),
            };
            if let Ok(source) = self.included.entry(inner.clone()).or_insert_with(read) {
                pending.extend(named_in(&inner, source));
            }
        }
    }

    pub(super) fn included(&self, inner: &str) -> Result<&Source, IncludeFault> {
        let read = self.included.get(inner).ok_or(IncludeFault::NotSeen)?;
        read.as_ref().map_err(|why| *why)
    }

    /// The included files that are no `File`, for their extension.
    pub fn unlisted_includes(&self) -> impl Iterator<Item = &str> {
        self.included.keys().map(String::as_str).filter(|inner| Role::of(inner).is_none())
    }

    /// The paths of the scripts with this role.
    pub fn paths(&self, role: Role) -> impl Iterator<Item = &str> {
        let by_name = self.paths.get(&role).into_iter().flat_map(BTreeMap::values);
        by_name.flatten().map(String::as_str)
    }

    /// Their file names.
    pub fn names(&self, role: Role) -> impl Iterator<Item = &str> {
        self.paths.get(&role).into_iter().flat_map(BTreeMap::keys).map(String::as_str)
    }

    pub fn has_any(&self, role: Role) -> bool {
        self.paths.contains_key(&role)
    }

    pub fn has(&self, role: Role, file_name: &str) -> bool {
        self.paths.get(&role).is_some_and(|names| names.contains_key(file_name))
    }
}

/// Reads an included file with an extension of the author's choice. It lies below the power's folder.
fn read_unlisted(files: &dyn Files, power: &Place, inner: &str) -> Result<Source, IncludeFault> {
    let below = &inner[power.inner.len() - power.file_name().len()..];
    read_file(files, &folder_of(&power.path).join(below)).map_err(|error| {
        // Of a zip we unpack only what has a known extension.
        let may_be_zipped = power.import.is_some() && Role::of(inner).is_none();
        let is_missing = error.kind() == ErrorKind::NotFound || Role::of(inner).is_some();
        if is_missing && !may_be_zipped { IncludeFault::Missing } else { IncludeFault::NotSeen }
    })
}

impl Setup {
    /// Whether a power's name leads to a Lua file, in place of any YAML file.
    pub fn is_lua_power(&self, name: &str, release: &Release) -> bool {
        let Some((stem, extension @ ("yml" | "yaml" | "lua"))) = name.rsplit_once('.') else {
            return false;
        };
        if stem != BUILT_IN_WITHOUT_LUA && Kind::Power.written_by(&format!("{stem}.yml")).is_some()
        {
            release.does(LUA_POWERS)
        } else {
            self.scripts.has(Role::Power, &format!("{stem}.lua"))
                && (extension == "lua" || release.does(PREFERS_LUA))
        }
    }

    pub fn has_npc_script(&self, name: &str) -> bool {
        self.scripts.has(Role::Npc, &format!("{}.lua", name.strip_suffix(".lua").unwrap_or(name)))
    }
}
