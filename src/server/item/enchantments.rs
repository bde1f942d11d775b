//! The entries of `enchantments`: `name,level`, with nothing trimmed.

use std::borrow::Cow;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::load::Loader;
use crate::engine::is_native;
use crate::game::behaviour::{LEAVES_ENCHANTMENTS_OFF, MODERN_NAMES};
use crate::game::enchantments::{self as known, MODELS_PREFIX, MOST_CUSTOM, NATIVE_PREFIX};
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::{Behaviour, Era, Release, materials};
use crate::server::fact::{EnchantmentFault as Fault, Fact, NewerPart};
use crate::yaml::{Node, Scalar, Span, java};

pub(super) const PUNCH: &str = "minecraft:punch";

#[derive(Clone, Debug)]
pub struct Enchantment {
    /// With its namespace, in every era.
    pub id: Cow<'static, str>,
    pub level: i32,
    /// [`Span::START`] where it comes from a built-in item.
    pub span: Span,
}

type Entries = IndexMap<Cow<'static, str>, Enchantment, FxBuildHasher>;

/// An entry with a bare name as its id and its level up to 10.8, where an unreadable level is 1.
pub fn as_namespaced_entry(text: &str) -> Option<(&'static known::BareName, i32)> {
    let (name, rest) = text.split_once(',')?;
    let level = rest.split(',').next().and_then(java::parse_int).unwrap_or(1);
    Some((known::retired_bare_name(name)?, level))
}

fn is_custom(name: &str) -> bool {
    name.contains(':') && !name.starts_with(NATIVE_PREFIX)
}

/// The plugin rewrites these names before it reads the level, and expects one to be there.
fn is_converted_by_plugin(name: &str, release: &Release) -> bool {
    let is_listed = known::alias(name)
        .is_some_and(|alias| alias.converted_by_plugin && release.does(alias.known))
        || ["RESPIRATION", "BLAST_PROTECTION"]
            .iter()
            .any(|upper| name.eq_ignore_ascii_case(upper) && name != *upper);
    is_listed && release.does(MODERN_NAMES)
}

/// The enchantment, and the releases that know it by this name.
fn native(name: &str) -> Option<(&'static known::Shipped, Behaviour)> {
    let lower = name.to_lowercase();
    match known::native(lower.strip_prefix(NATIVE_PREFIX).unwrap_or(&lower)) {
        Some(shipped) => Some((shipped, Behaviour::ALWAYS)),
        None => {
            known::alias(name).and_then(|alias| Some((known::native(alias.native)?, alias.known)))
        }
    }
}

/// A built-in item's list, which the tables hold in the older format.
fn inherited(list: &str, era: Era) -> Vec<Enchantment> {
    let entry = |text: &str| {
        let (name, level) = text.split_once(',')?;
        let id = native(name)
            .map(|(shipped, _)| shipped.id)
            .or(known::retired_bare_name(name).map(|bare| bare.id))?;
        let is_kept = era.uses_markers() || !known::is_marker(id);
        is_kept.then_some(Enchantment {
            id: id.into(),
            level: level.parse().ok()?,
            span: Span::START,
        })
    };
    list.split(' ').filter_map(entry).collect()
}

impl Loader<'_, '_> {
    pub(super) fn read_enchantments(&mut self) {
        let Some(list) = self.root.get("enchantments") else {
            self.item.enchantments = match self.item.built_in {
                Some(item) => item.marker_era_enchantments.map(|list| inherited(list, self.era)),
                None => Some(Vec::new()),
            };
            return;
        };
        let (mut entries, mut bare_names) = (Entries::default(), Vec::new());
        for node in self.values.texts("enchantments") {
            if let Some(entry) = self.read_entry(node, &mut bare_names) {
                self.add(&mut entries, entry, node);
            }
        }
        if let Some(surplus) =
            entries.values().filter(|entry| !is_native(&entry.id)).nth(MOST_CUSTOM)
        {
            let entry = Scalar { text: surplus.id.to_string(), ..list.node.scalar() };
            let fact = Fact::Enchantment {
                name_length: entry.text.len(),
                entry,
                fault: Fault::TooManyCustom,
            };
            self.reject(surplus.span, fact);
        }
        if let Some(first) = bare_names.first() {
            self.reject(first.span, Fact::OlderFormat(bare_names));
        }
        self.item.enchantments = Some(entries.into_values().collect());
    }

    /// Notes a fault, and gives no entry.
    fn skip(&mut self, node: &Node, disables: bool, fault: Fault) -> Option<Enchantment> {
        let entry = node.scalar();
        let name_length = entry.text.find(',').unwrap_or(entry.text.len());
        self.note(node.span, disables, Fact::Enchantment { entry, name_length, fault });
        None
    }

    /// Why this server does not know a name that the newest one does.
    fn why_unknown(
        &self,
        name: &str,
        shipped: &known::Shipped,
        name_known: Behaviour,
    ) -> Option<Fault> {
        let (release, minecraft) = (self.reader.release, self.setup.minecraft);
        if let Some(since) = materials::added_after(shipped.name(), minecraft) {
            Some(Fault::NotInMinecraft(since))
        } else if known::needs_old_names(release, minecraft) {
            Some(known::old_name(shipped.id)).filter(|old| old != name).map(Fault::NeedsOldName)
        } else {
            name_known.since.filter(|_| !release.does(name_known)).map(Fault::NotInRelease)
        }
    }

    fn read_entry(&mut self, node: &Node, bare_names: &mut Vec<Scalar>) -> Option<Enchantment> {
        let text = node.to_text();
        let (takes_ids, release) = (self.era.does(ENCHANTMENT_DEFINITIONS), self.reader.release);
        let extras = &self.setup.options.extra_enchantments;
        let Some((name, rest)) = text.split_once(',') else {
            let disables = is_custom(&text) && takes_ids;
            return self.skip(node, disables, Fault::NoComma { disables });
        };
        if rest.bytes().all(|b| b == b',')
            && (name.is_empty() || is_converted_by_plugin(name, release))
        {
            self.crashes = true;
            return self.skip(node, true, Fault::OnlyCommas);
        }
        if is_custom(name) && takes_ids {
            return self.read_custom_entry(node, name, rest);
        }
        let id = match (native(name), known::retired_bare_name(name)) {
            (Some((shipped, name_known)), _) => match self.why_unknown(name, shipped, name_known) {
                Some(fault) => return self.skip(node, false, fault),
                None => shipped.id,
            },
            (None, Some(_)) if takes_ids => {
                bare_names.push(node.scalar());
                return None;
            }
            (None, Some(bare)) if bare.worked_with_markers => bare.id,
            _ if name.starts_with(known::OWN_PREFIX) || name.starts_with(MODELS_PREFIX) => {
                self.newer_format.push(NewerPart { span: node.span, is_key: false });
                return None;
            }
            _ if extras.iter().any(|id| id.eq_ignore_ascii_case(name)) => return None,
            _ => return self.skip(node, false, Fault::UnknownName),
        };
        if let Some(since) = known::added_after(id, release) {
            return self.skip(node, false, Fault::NotInRelease(since));
        }
        let (level, surplus) = rest.split_once(',').unwrap_or((rest, ""));
        let level = java::parse_int(level);
        let fault = match level {
            None => Some(Fault::UnreadableLevel),
            Some(_) if !surplus.trim_matches([',', ' ']).is_empty() => Some(Fault::SurplusFields),
            Some(..=0) => Some(Fault::LevelBelowOne),
            Some(_)
                if self.setup.enchantments.leaves_off(id)
                    && release.does(LEAVES_ENCHANTMENTS_OFF) =>
            {
                Some(Fault::SwitchedOff { id: id.to_owned(), disables: false })
            }
            Some(_) => (id == PUNCH && self.item.magic_weapon.is_some())
                .then_some(Fault::PunchOnMagicWeapon),
        };
        if let Some(fault) = fault {
            self.skip(node, false, fault);
        }
        Some(Enchantment { id: id.into(), level: level.unwrap_or(1), span: node.span })
    }

    fn read_custom_entry(&mut self, node: &Node, id: &str, rest: &str) -> Option<Enchantment> {
        if !known::is_well_formed_id(id) {
            return self.skip(node, true, Fault::MalformedId);
        }
        let Some(level) = java::parse_int(rest).filter(|&level| level >= 1) else {
            return self.skip(node, true, Fault::BadCustomLevel);
        };
        match self.setup.enchantments.get(id) {
            _ if id.starts_with(MODELS_PREFIX)
                && !self.setup.options.extra_enchantments.iter().any(|extra| extra == id) =>
            {
                self.needs_models_plugin(node.span);
            }
            Some(rule) if rule.enabled => {}
            Some(_) => {
                self.skip(node, true, Fault::SwitchedOff { id: id.to_owned(), disables: true });
            }
            None => {
                self.skip(node, true, Fault::UnknownId(id.to_owned()));
            }
        }
        Some(Enchantment { id: id.to_owned().into(), level, span: node.span })
    }

    /// The last of two entries wins, but from 10.9 a custom id must not repeat.
    fn add(&mut self, entries: &mut Entries, entry: Enchantment, node: &Node) {
        let (level, disables) =
            (entry.level, !is_native(&entry.id) && self.era.does(ENCHANTMENT_DEFINITIONS));
        if let Some(earlier) = entries.insert(entry.id.clone(), entry) {
            let fault = Fault::Repeated {
                other: earlier.span,
                disables,
                same_level: earlier.level == level,
            };
            self.skip(node, disables, fault);
        }
    }
}
