//! The buttons and slots of menus.

use super::SettingsMistake;
use super::walk::SettingsWalk;
use crate::game::kinds::{Key, Loss, Setting, SettingFlag, SettingForm};
use crate::game::vocabulary::Vocabulary;
use crate::server::content::At;
use crate::yaml::{Node, Span};

const HEAD: &str = "PLAYER_HEAD";

/// One slot that a setting takes up.
struct TakenSlot {
    setting: &'static Setting,
    slot: i32,
    /// Where it is written, unless it is one of the defaults.
    edited_at: Option<Span>,
}

impl SettingsWalk<'_, '_> {
    pub fn button(&mut self, setting: &'static Setting, at: At<'_>) {
        let Some(map) = at.node.as_map() else {
            return self.note_no_section(at, Loss::Other("The server uses the default button."));
        };
        let (keys, mut unlisted) = (at.key.value.keys(), Vec::new());
        for entry in map.present() {
            let Some(key) = Key::find(keys, &entry.key) else {
                unlisted.push(entry);
                continue;
            };
            let at = At { key, entry, node: &entry.node };
            self.reader.value(key.value, at);
            self.placeholders(setting, at.node);
            let is_empty = at.node.as_list().is_some_and(<[Node]>::is_empty);
            match key.name {
                "material" => self.button_material(setting, at),
                "lore" if is_empty && setting.has(SettingFlag::NeedsLore) => {
                    self.note(SettingsMistake::NoLore(at.pair()));
                }
                _ => {}
            }
        }
        let section = format!("{}.", at.key.name);
        self.note_unlisted(&unlisted, map, &section, keys.iter().map(|key| (key.name, key)));
    }

    fn button_material(&mut self, setting: &'static Setting, at: At<'_>) {
        let (name, minecraft) = (at.node.to_text(), self.reader.minecraft);
        if name == setting.key.default {
            return;
        }
        let has_no_item = Vocabulary::Material.has(&name, minecraft)
            && (name == "AIR" || !Vocabulary::Item.has(&name, minecraft));
        if has_no_item || (name == HEAD && setting.form == SettingForm::Icon) {
            self.note(SettingsMistake::UnfitMaterial(at.pair()));
        } else {
            self.name_among(Vocabulary::Item, &name, at, Loss::Other(setting.effect));
        }
    }

    /// The slots of a setting within its menu, each once.
    fn slots_of(&self, setting: &'static Setting) -> Vec<TakenSlot> {
        let key = setting.key;
        let defaults = Vec::from_iter(key.default.split(' ').filter_map(|slot| slot.parse().ok()));
        let node = self.root.get(key.name).map(|entry| &entry.node);
        let written = node.and_then(|node| match key.value.element() {
            Some(_) => node.as_list(),
            None => node.as_int_value().map(|_| std::slice::from_ref(node)),
        });
        let Some(written) = written else {
            let untouched = |slot| TakenSlot { setting, slot, edited_at: None };
            return defaults.into_iter().map(untouched).collect();
        };
        let mut taken: Vec<TakenSlot> = Vec::new();
        for node in written {
            if let Some(slot) = node.as_int_value()
                && !key.is_out_of_range(slot.into())
                && taken.iter().all(|earlier| earlier.slot != slot)
            {
                let edited_at = (!defaults.contains(&slot)).then_some(node.span);
                taken.push(TakenSlot { setting, slot, edited_at });
            }
        }
        taken
    }

    /// Notes each button that an edit has put in one slot with something else.
    pub fn shared_slots(&mut self) {
        let mut taken = Vec::new();
        for setting in &self.table.settings {
            // Of retired slots we know neither the menu's size nor the page.
            let is_known = setting.form == SettingForm::Slot && setting.key.read.until.is_none();
            if is_known && self.reads(setting.key) {
                taken.extend(self.slots_of(setting));
            }
        }
        let is_button = |taken: &TakenSlot| {
            taken.setting.key.value.element().is_none()
                && !taken.setting.has(SettingFlag::HoldsItems)
        };
        for (index, first) in taken.iter().enumerate() {
            for second in &taken[index + 1..] {
                if first.slot != second.slot || first.setting.page() != second.setting.page() {
                    continue;
                }
                let (button, other) =
                    if is_button(second) { (second, first) } else { (first, second) };
                if is_button(button)
                    && let Some(span) = button.edited_at.or(other.edited_at)
                {
                    let (slot, button, other) =
                        (button.slot, button.setting.key.name, other.setting);
                    self.note(SettingsMistake::SharedSlot { span, slot, button, other });
                }
            }
        }
    }
}
