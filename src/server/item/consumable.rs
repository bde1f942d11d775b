//! The `consumable` section, from 10.9 on.
//!
//! The server stops at the first failure. We note every independent one, so that one run of the
//! linter shows them all.

use super::Role;
use super::load::Loader;
use crate::engine::ScrapTier;
use crate::game::kinds::item::CONSUMABLE_FIELDS;
use crate::server::fact::{ConsumableFault as Fault, Fact, Pair};
use crate::yaml::{Entry, Map, Span};

impl Loader<'_, '_> {
    fn refuse(&mut self, at: Span, fault: Fault) -> Option<Role> {
        self.reject(at, Fact::Consumable(fault));
        None
    }

    pub(super) fn read_consumable(&mut self) {
        if self.era.uses_markers() {
            return;
        }
        let inherits = self.item.built_in.is_some_and(|item| !item.consumable_type.is_empty());
        let strays = self.root.present().filter(|entry| self.is_stray_consumable_field(entry));
        let strays: Vec<Pair> = strays.map(Pair::from).collect();
        let written = self.root.written("consumable");
        let empty = Map::default();
        let section = match written.filter(|entry| !entry.node.is_null()) {
            Some(entry) => entry.node.as_map().or_else(|| {
                self.refuse(entry.span(), Fault::NotASection(entry.into()));
                None
            }),
            None => {
                if !strays.is_empty() || (written.is_some() && !inherits) {
                    let key = written.map(|entry| entry.key_span);
                    self.reader
                        .note(Fact::Consumable(Fault::Empty { key, strays: strays.clone() }));
                }
                inherits.then_some(&empty)
            }
        };
        let Some(section) = section else { return };
        let key = written.map_or(Span::START, |entry| entry.key_span);
        self.item.at.role =
            section.get("tier").or(section.get("type")).or(written).map(Entry::span);
        let role = self.read_section(section, key, strays.into_iter().next());
        self.item.role = role.filter(|_| !self.lacks_item_form);
    }

    fn read_section(&mut self, section: &Map, key: Span, stray_tier: Option<Pair>) -> Option<Role> {
        let mut has_unknown_field = false;
        for entry in
            section.present().filter(|entry| !CONSUMABLE_FIELDS.contains(&entry.key.as_str()))
        {
            has_unknown_field = true;
            self.refuse(entry.span(), Fault::UnknownField(entry.into()));
        }
        let (kind, tier) = (section.get("type"), section.get("tier"));
        let built_in = self.item.built_in;
        let inherited_type =
            built_in.map(|item| item.consumable_type).filter(|name| !name.is_empty());
        let type_name = match (kind, inherited_type) {
            (Some(kind), _) => kind.node.to_text().to_lowercase(),
            (None, Some(name)) => name.to_owned(),
            // The unknown field is most likely the missing one, misspelt.
            (None, None) if has_unknown_field => return None,
            (None, None) => return self.refuse(key, Fault::TypeMissing(key)),
        };
        let kind_span = kind.map_or(key, |kind| kind.node.span);
        let inherited_tier = built_in.and_then(|item| item.consumable_tier);
        let role = match (type_name.as_str(), tier) {
            ("repair_scrap", _) if !self.era.has_scrap() => {
                self.refuse(kind_span, Fault::ScrapRetired(kind_span))
            }
            ("repair_scrap", Some(tier)) => match tier.node.as_exact_int() {
                Some(number) if ScrapTier::new(number.into()).is_some() => {
                    Some(Role::Scrap(number))
                }
                _ => self
                    .refuse(tier.span(), Fault::TierInvalid { kind: kind_span, tier: tier.into() }),
            },
            ("repair_scrap", None) if inherited_tier.is_some() || has_unknown_field => {
                inherited_tier.map(Role::Scrap)
            }
            ("repair_scrap", None) => {
                self.refuse(kind_span, Fault::TierMissing { kind: kind_span, stray: stray_tier })
            }
            ("unbind" | "lucky_ticket", _) => {
                let role = if type_name == "unbind" { Role::Unbind } else { Role::Ticket };
                if tier.is_none() && inherited_tier.is_none() {
                    Some(role)
                } else {
                    let fault =
                        Fault::TierNotAllowed { role, kind: kind_span, tier: tier.map(Pair::from) };
                    self.refuse(tier.map_or(kind_span, Entry::span), fault)
                }
            }
            _ => kind.and_then(|kind| self.refuse(kind.span(), Fault::TypeUnknown(kind.into()))),
        };
        role.filter(|_| !has_unknown_field)
    }
}
