//! The extra conditions on `itemType: CLASS_LOOT`.

use super::load::Loader;
use crate::engine::Target;
use crate::server::fact::{ClassLootFault, Fact};
use crate::yaml::{Node, Span};

/// The values of `classLootFamily` that an item may have. A single one is implied.
fn families(target: Target) -> Vec<String> {
    let plural = |item_type: &str| format!("{}S", item_type.trim_end_matches('S'));
    match target.item_type() {
        "STAFF" => vec!["STAVES".to_owned()],
        kind @ ("SWORD" | "AXE" | "BOW" | "CROSSBOW" | "TRIDENT" | "HOE" | "MACE" | "SPEAR"
        | "WAND" | "SHIELD") => {
            vec![plural(kind)]
        }
        kind @ ("HELMET" | "CHESTPLATE" | "LEGGINGS" | "BOOTS") => {
            ["DPS", "TANK"].map(|class| format!("{class}_{}", plural(kind))).to_vec()
        }
        _ => Vec::new(),
    }
}

impl Loader<'_, '_> {
    pub(super) fn check_class_loot(&mut self) {
        if !self.item.is_class_loot() {
            return;
        }
        let item_type = self.item.at.item_type.unwrap_or(Span::START);
        let is_valid = |key: &str, check: &dyn Fn(&Node) -> bool| {
            self.root.get(key).is_some_and(|e| check(&e.node))
        };
        let is_text = |node: &Node| node.as_str().is_some();
        let required = [
            ("material", is_valid("material", &|_| !self.has_unknown_material)),
            (
                "name",
                is_valid("name", &|node| node.as_str().is_some_and(|name| !name.trim().is_empty())),
            ),
            (
                "lore",
                is_valid("lore", &|node| {
                    node.as_list().is_some_and(|lines| lines.iter().all(is_text))
                }),
            ),
        ];
        let allowed = families(self.item.target());
        let written = self.root.get("classLootFamily");
        let is_settled = match written {
            Some(entry) => allowed.contains(&entry.node.to_text().to_uppercase()),
            None => allowed.len() == 1,
        };
        let fault = match required.into_iter().find(|(_, is_valid)| !is_valid) {
            Some((key, _)) => ClassLootFault::Missing(key),
            None if is_settled => return,
            None => ClassLootFault::Family { written: written.map(Into::into), allowed },
        };
        self.reject(item_type, Fact::ClassLoot { item_type, fault });
    }
}
