//! The values with a syntax of their own in items and settings.

use serde_json::{Value, json};

use super::Audience;
use super::shapes::{
    OLD_NUMBERS, QUOTED_NUMBER, any_case, completions, merge, section, text_matching,
};
use crate::engine::ScrapTier;
use crate::game::kinds::enchantment::ENCHANTMENT_DEFINITIONS;
use crate::game::{Era, built_in, effects, enchantments, materials};

impl Audience<'_> {
    /// The name of a material that `is_taken` accepts, on the server's Minecraft.
    pub(super) fn materials(
        self,
        is_taken: fn(&materials::Material) -> bool,
        message: &str,
    ) -> Value {
        let exists = |material: &materials::Material| {
            self.minecraft.is_none_or(|version| material.exists_in(version))
        };
        let taken = || materials::all().iter().filter(|material| is_taken(material));
        let mut names = Vec::from_iter(
            taken().filter(|material| exists(material)).map(|material| material.name),
        );
        names.dedup();
        names.extend(self.extra_materials.iter().map(String::as_str));
        // The plugin translates these to whichever name the server has.
        let chains = ["CHAIN", "CHAIN_BLOCK", "IRON_CHAIN"];
        merge(
            text_matching(&[], &any_case(names.iter().chain(&chains)), message),
            completions(names),
        )
    }

    pub(super) fn enchantment_entry(self) -> Value {
        let eras = self.release.map_or(Era::ALL.to_vec(), |release| vec![release.era()]);
        let takes_ids = eras.iter().any(|era| era.does(ENCHANTMENT_DEFINITIONS));
        let of_kind = |kind| enchantments::all().iter().filter(move |shipped| shipped.kind == kind);
        let natives =
            || of_kind(enchantments::Category::Native).map(|native| native.name().to_uppercase());
        let bare_names = || {
            let all = enchantments::bare_names().iter();
            all.filter(|bare| eras.contains(&Era::Markers) && bare.worked_with_markers)
                .map(|bare| bare.name.to_owned())
        };
        let aliases = enchantments::aliases().iter().map(|alias| alias.name.to_owned());
        let pattern = format!(
            "(?:{}?{}|{}{}),[+-]?[0-9]+(?:,.*)?",
            any_case([enchantments::NATIVE_PREFIX]),
            any_case(natives()),
            any_case(bare_names().chain(aliases).chain(self.extra_enchantments.iter().cloned())),
            if takes_ids { "|[a-z0-9._-]+:[a-z0-9._-]+" } else { "" },
        );
        let ids = of_kind(enchantments::Category::Custom)
            .filter(|custom| {
                eras.iter().any(|&era| era.does(ENCHANTMENT_DEFINITIONS) && custom.exists_in(era))
            })
            .map(|custom| custom.id.to_owned());
        let offered = natives().chain(ids).chain(bare_names().filter(|_| !takes_ids));
        let message =
            "Expected a known enchantment and its level without spaces, such as SHARPNESS,5.";
        merge(
            text_matching(&[], &pattern, message),
            completions(offered.map(|name| format!("{name},1"))),
        )
    }
}

pub fn effect_entry() -> Value {
    let field = |words| format!(", *{} *", any_case(words));
    let (target, method) = (field(effects::TARGETS), field(effects::METHODS));
    let name = any_case(effects::usable_names());
    let pattern = format!(" *{name} *, *[+-]?[0-9]+ *(?:{target}(?:{method}(?:,.*)?)?)?,*");
    let usable = effects::all().iter().filter(|effect| effect.usable);
    let offered = usable.map(|effect| format!("{},0,self,continuous", effect.name.to_uppercase()));
    let message =
        "Expected a known effect and its amplifier, such as SPEED,0 or POISON,1,target,onHit.";
    merge(text_matching(&[], &pattern, message), completions(offered))
}

pub fn loot_weight() -> Value {
    let pattern = format!("{}|{QUOTED_NUMBER}", any_case(["dynamic"]));
    let weight = text_matching(&["number"], &pattern, "Expected dynamic, or a number.");
    merge(merge(weight, json!({"minimum": 0})), completions(["dynamic"]))
}

/// Adds to the section's keys what its type and its tier demand of each other.
pub fn consumable(keys: Value) -> Value {
    let tiers = ScrapTier::ALL.map(ScrapTier::number);
    let needs_tier = "repair_scrap needs a tier from 1 to 5, without quotes.";
    let is_scrap =
        json!({"type": "string", "pattern": format!("^{}$", any_case(["repair_scrap"]))});
    let by_type = json!({
        "if": {"properties": {"type": is_scrap}},
        "then": {
            "required": ["tier"],
            "errorMessage": needs_tier,
            "properties": {"tier": {"enum": tiers, "errorMessage": needs_tier}},
        },
        "else": {"properties": {"tier": {"type": "null", "errorMessage": "Only repair_scrap has a tier."}}},
    });
    let needs_type =
        json!({"required": ["type"], "errorMessage": "A tier needs `type: repair_scrap`."});
    merge(keys, json!({"dependencies": {"type": by_type, "tier": needs_type}}))
}

pub fn special_loot_weights() -> Value {
    let weight = |(key, default): (&str, f64)| {
        let number = text_matching(&["number"], OLD_NUMBERS, "Expected a number from 0 up.");
        (key.to_owned(), merge(number, json!({"minimum": 0, "default": default})))
    };
    section(Era::ALL.into_iter().flat_map(built_in::special_loot).map(weight).collect())
}
