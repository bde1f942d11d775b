//! Files that come, go or stop parsing.

use serde_json::{Value, json};

use super::effect::{Effect, Subject};
use super::pairs::{Pair, States};
use crate::game::kinds::{Key, Syntax, Type};
use crate::server::{File, Kind};
use crate::yaml::{HIDDEN, changed_secrets};

/// Loot lists and special loot are compared by what they give.
fn is_compared_as_loot(key: &Key) -> bool {
    matches!(key.value, Type::List(Type::Loot) | Type::Special(Syntax::SpecialLootWeights))
}

fn state_of(file: Option<&File>) -> Value {
    match file {
        None => Value::Null,
        Some(file) if file.unreadable().is_some() => json!("unreadable"),
        Some(file) if file.syntax_error().is_some() => json!("unparseable"),
        Some(_) => json!("loads"),
    }
}

impl States<'_> {
    /// For a file that is no item, and whose text differs.
    pub(super) fn file_effects(self, pair: Pair) -> Vec<Effect> {
        let site = self.site(pair);
        let states = self.files(pair).map(state_of);
        let is_sound = states.each_ref().map(|state| state.is_null() || state == "loads");
        // The server writes a missing settings file again, so its absence only means the defaults.
        if states[0] == states[1] || (site.kind.is_settings() && is_sound == [true; 2]) {
            let mut effects = self.key_effects(pair, is_compared_as_loot);
            effects.extend(self.item_level_effects(pair));
            effects.extend(self.secret_effects(pair));
            return effects;
        }
        let is_generated = self.is_built_in_content(pair)
            || match site.kind {
                Kind::Enchantment if states[1].is_null() => self.servers[1].era().uses_markers(),
                Kind::Enchantment => !self.servers[0].setup.saw_enchantments_folder,
                kind => matches!(kind, Kind::Other | Kind::PotionEffect),
            };
        let may_be_default =
            is_generated && states.iter().any(Value::is_null) && is_sound == [true; 2];
        let size = if is_sound[1] { f64::from(states[1].is_null()) } else { 2.0 };
        let mut effects = if may_be_default { self.added_commands(pair) } else { Vec::new() };
        effects.push(Effect {
            may_be_default,
            ..Effect::new(site, Subject::File, states).of_size(size)
        });
        effects
    }

    /// Says that a secret changed, and nothing of its values.
    fn secret_effects(self, pair: Pair) -> Vec<Effect> {
        let [Some(old), Some(new)] = self.files(pair) else { return Vec::new() };
        let values = || [HIDDEN, "(changed)"].map(Value::from);
        let effect = |key| Effect::new(self.site(pair), Subject::Key(key), values());
        changed_secrets(&old.source, &new.source).into_iter().map(effect).collect()
    }
}
