//! Rules about what an item is and how it is handed out.

use super::prelude::*;
use crate::game::kinds::item::STRICT_DROP_WEIGHTS;
use crate::game::{Minecraft, materials};
use crate::lint::meaning::{Meant, meant_number, why_text};
use crate::lint::rule::DISABLES;
use crate::lint::suggest::Suggestion;
use crate::lint::wording::one_of;
use crate::server::fact::{ClassLootFault, NewerPart, Pair, Shape};
use crate::server::item::{Item, Role, as_namespaced_entry};
use crate::server::release::VersionSource;
use crate::server::{Part, Presence};
use crate::yaml::{Scalar, Span, is_false_space};

pub(super) const RULES: &[&Rule] = &[
    &NOT_AN_ITEM,
    &OTHER_FORMAT,
    &UNKNOWN_MATERIAL,
    &MATERIAL_NOT_AN_ITEM,
    &INVALID_DROP_WEIGHT,
    &DROP_WEIGHT_OVERRIDES,
    &INVALID_MODEL,
    &INVALID_CLASS_LOOT,
    &NEEDS_MODELS_PLUGIN,
];

static NOT_AN_ITEM: Rule = Rule {
    name: "not-an-item",
    level: Error,
    summary: "A file among the items has no key that the plugin knows.",
    explanation: "Every .yml file under customitems is an item. One without known keys is a wooden sword \
        that drops and is sold. Keys stand at the top level, not under the item's name. An empty \
        file gives a warning.",
    example: Example::item(
        "Reed Knife:\n  material: IRON_SWORD",
        "name: Reed Knife\nmaterial: IRON_SWORD",
    ),
    check: Check::Fact(|cx, fact| {
        let Fact::NoKnownKey(first) = fact else { return None };
        if cx.file_name() == crate::lint::CONFIG_FILE
            || first.as_ref().is_some_and(|pair| pair.key.starts_with(is_false_space))
        {
            return None;
        }
        let effect = match cx.file.item()?.built_in {
            Some(_) => "The server uses the built-in item, and ignores what is written here.",
            None => {
                "It loads as a wooden sword called \"Default name\", which is sold and drops at random."
            }
        };
        let Some(first) = first else {
            let draft = Draft::new(Span::START, "this item file is empty").level(Warning);
            return Some(draft.effect(effect).help("Delete it, or write `isEnabled: false`."));
        };
        let draft = Draft::new(first.key_span, "the server knows none of this file's keys")
            .label("unknown key")
            .effect(effect);
        Some(match cx.nearest_key(&first.key, cx.kind().keys()) {
            Some(near) => draft.did_you_mean(&near.name),
            None if first.shape == Shape::Map => draft
                .help("Write `material`, `name` and `lore` at the top level, without indentation."),
            None => {
                draft.help("Move the file out of customitems, or give it `material` and `name`.")
            }
        })
    }),
};

pub static OTHER_FORMAT: Rule = Rule {
    name: "other-format",
    level: Error,
    summary: "The item is written for another version of the plugin.",
    explanation: "10.9 replaced marker enchantments with a consumable section and gave custom \
        enchantments a namespace. It disables older items with only an info line in the log, and \
        older versions skip the new forms. Where nothing but such items tells the release, it is \
        one warning. If em-items has your version wrong, pass --elitemobs.",
    example: Example::item(
        "material: IRON_PICKAXE\nenchantments:\n- DRILLING,1",
        "material: IRON_PICKAXE\nenchantments:\n- elitemobs:drilling,1",
    ),
    check: Check::All(&[
        Check::Fact(|cx, fact| match fact {
            Fact::OlderFormat(entries) => older_format(entries),
            Fact::NewerFormat(parts) => newer_format(cx, parts),
            _ => None,
        }),
        Check::Item(older_pack),
    ]),
};

const IN_OLDER_FORMAT: &str = "this item is in the format from before EliteMobs 10.9";
const MOST_FURTHER_LABELS: usize = 4;

fn older_format(entries: &[Scalar]) -> Option<Draft> {
    let (first, others) = entries.split_first()?;
    let draft = Draft::new(first.span, IN_OLDER_FORMAT)
        .label(replacement(first))
        .disables_item()
        .help("`em-items migrate` converts it. If your server runs an older version, pass `--elitemobs 10.8`.");
    let others = others.iter().take(MOST_FURTHER_LABELS);
    Some(others.fold(draft, |draft, entry| draft.also(entry.span, replacement(entry))))
}

/// Where the items are all that tells the release, the newer one may well be the real one.
fn older_pack(cx: &Context<'_>, item: &Item) -> Option<Draft> {
    let is_assumed = cx.setup.version_source == VersionSource::OlderItems;
    let first = item.custom_entries().next().filter(|_| is_assumed)?;
    let draft = Draft::new(first.span, IN_OLDER_FORMAT)
        .level(Warning)
        .label("10.9 does not read this")
        .effect("It works up to 10.8. EliteMobs 10.9 disables every such item.")
        .help("For 10.9, `em-items migrate` converts them. For an older server, name its release with `--elitemobs`.");
    Some(draft.said_once())
}

fn newer_format(cx: &Context<'_>, parts: &[NewerPart]) -> Option<Draft> {
    let (first, others) = parts.split_first()?;
    let releases = cx.setup.releases;
    let is_key = |part: &NewerPart| part.is_key;
    let label = |part: &NewerPart| if part.is_key { "ignored" } else { "skipped" };
    let effect = match (parts.iter().any(is_key), parts.iter().all(is_key)) {
        (true, true) => {
            format!("EliteMobs {releases} ignores {}.", code(cx.source.slice(first.span)))
        }
        (true, false) => format!("EliteMobs {releases} ignores the key and skips the enchantment."),
        (false, _) => format!("EliteMobs {releases} skips the enchantment."),
    };
    let draft = Draft::new(first.span, "this item is in the format of EliteMobs 10.9")
        .label(label(first))
        .effect(effect)
        .help("If your server runs 10.9, pass `--elitemobs 10.9`. Older versions take entries such as `HUNTER,1` and `UNBIND,1`.");
    let others = others.iter().take(MOST_FURTHER_LABELS);
    Some(others.fold(draft, |draft, part| draft.also(part.span, label(part))))
}

fn replacement(entry: &Scalar) -> String {
    let Some((bare, level)) = as_namespaced_entry(&entry.text) else { return String::new() };
    match Role::of_marker(bare.id, level.max(1)) {
        Some(role) => format!("now consumable type {}", role.type_name()),
        None if crate::game::enchantments::is_marker(bare.id) => {
            "now material ENCHANTED_BOOK".to_owned()
        }
        None => format!("now {},{level}", bare.id),
    }
}

static UNKNOWN_MATERIAL: Rule = Rule {
    name: "unknown-material",
    level: Error,
    summary: "The material is no Minecraft item.",
    explanation: "The item still loads, as a wooden sword. Use the game's name with underscores and \
        without minecraft: in front; numeric ids and names from before 1.13 do not work. It is a \
        warning on a Minecraft version newer than the tables of em-items.",
    example: Example::item("material: IRON_SWROD", "material: IRON_SWORD"),
    check: Check::Fact(|cx, fact| match fact {
        Fact::UnknownMaterial { pair, disables } => {
            let name = pair.value.text.to_uppercase();
            let is_unknown = |minecraft| materials::find(&name, minecraft).is_none();
            Some(cx.for_each_minecraft(unknown_material(cx, pair, *disables), is_unknown))
        }
        Fact::LegacyMaterial(pair) => Some(
            Draft::new(
                pair.value.span,
                format!("{} is a name from before Minecraft 1.13", code(&pair.value.text)),
            )
            .about(pair.value.text.to_uppercase())
            .level(Warning)
            .effect("It is not known whether the plugin can build an item from it.")
            .help("Use today's name."),
        ),
        _ => None,
    }),
};

fn unknown_material(cx: &Context<'_>, pair: &Pair, disables: bool) -> Draft {
    let written = &pair.value.text;
    let draft = Draft::new(pair.value.span, format!("{} is not a material", code(written)))
        .about(written.to_uppercase())
        .label("unknown material")
        .effect(if disables { DISABLES } else { "The item loads as a wooden sword." });
    advise_on_material(cx, draft, &Part::whole(pair.value.clone()), "IRON_SWORD")
}

/// Completes a finding about an item material that the server's Minecraft does not have: it is too
/// new, has another name there, or is misspelt.
pub(super) fn advise_on_material(
    cx: &Context<'_>,
    draft: Draft,
    written: &Part,
    example: &str,
) -> Draft {
    let (text, minecraft) = (written.text(), cx.setup.minecraft);
    let name = text.to_uppercase();
    let translated = materials::translated(&name, minecraft);
    if translated.is_none()
        && let Some(since) = materials::history(&name).find_map(|material| material.since)
    {
        let message = format!("{} needs Minecraft {since}", code(text));
        return Draft { message, ..draft }.label("").help(cx.checked_minecraft());
    }
    let near = match translated {
        Some(material) => Some(Suggestion { name: material.name.to_owned(), is_only: true }),
        None => cx.material_names().nearest(text),
    };
    let is_unproved = cx.setup.minecrafts.is_newer_than_tables();
    let help = if is_unproved {
        format!(
            "em-items knows the names up to Minecraft {}. Add newer ones under `extra-materials`.",
            Minecraft::NEWEST
        )
    } else {
        format!("Use a name such as {example}. In game, F3+H shows each item's name.")
    };
    draft
        .level_if(is_unproved, Warning)
        .help(help)
        .suggest(text, near, |meant| written.rewritten(meant))
}

static MATERIAL_NOT_AN_ITEM: Rule = Rule {
    name: "material-not-an-item",
    level: Error,
    summary: "The material is air, or a block that no player can hold.",
    explanation: "Some blocks, such as WATER and WALL_TORCH, exist only in the world.",
    example: Example::item("material: WALL_TORCH", "material: TORCH"),
    check: Check::Fact(|cx, fact| {
        let Fact::NotAnItemMaterial(pair) = fact else { return None };
        let name = pair.value.text.to_uppercase();
        let held = [
            name.replace("WALL_", ""),
            name.replace("POTTED_", ""),
            format!("{name}_BUCKET"),
            name.trim_end_matches('S').to_owned(),
        ];
        let held = held
            .iter()
            .filter_map(|name| materials::find(name, cx.setup.minecraft))
            .find(|material| material.can_be_an_item());
        Some(
            Draft::new(pair.value.span, format!("{} cannot be an item", code(&name)))
                .about(&name)
                .label("no player can hold this")
                .disables_item()
                .help("Use a material that fits in an inventory.")
                .offer_text(
                    &pair.value,
                    held.map(|material| Meant {
                        value: material.name.to_owned(),
                        is_certain: false,
                    }),
                ),
        )
    }),
};

static INVALID_DROP_WEIGHT: Rule = Rule {
    name: "invalid-drop-weight",
    level: Error,
    summary: "dropWeight is neither dynamic nor a number from 0 up.",
    explanation: "It is a weight among the random drops, not a percentage. From 10.9 a bad value \
        disables the item; before, text counts as dynamic.",
    example: Example::item("material: BOW\ndropWeight: 0,5", "material: BOW\ndropWeight: 0.5"),
    check: Check::Fact(|cx, fact| {
        let Fact::BadDropWeight { pair, is_number } = fact else { return None };
        let effect = match (cx.era.does(STRICT_DROP_WEIGHTS), is_number) {
            (true, _) => DISABLES,
            (false, false) => "The server uses `dynamic`.",
            (false, true) => "It distorts the random drops, and 10.9 disables the item.",
        };
        let text = &pair.value.text;
        let meant = meant_number(text.trim_end_matches('%')).filter(|meant| meant.value >= 0.0);
        let meant = meant
            .map(|meant| Meant { is_certain: meant.is_certain && !text.ends_with('%'), ..meant });
        Some(
            Draft::new(pair.value.span, format!("{} is not a drop weight", code(text)))
                .label(if pair.value.is_quoted() { "" } else { why_text(&pair.value) })
                .effect(effect)
                .level_if(!cx.era.does(STRICT_DROP_WEIGHTS) && *is_number, Warning)
                .help("Write `dynamic`, or a number from 0 up.")
                .suggest(text, crate::lint::nearest(text, ["dynamic"]), |name| {
                    pair.value.rewritten(name)
                })
                .offer(&pair.key, &pair.value, meant),
        )
    }),
};

static DROP_WEIGHT_OVERRIDES: Rule = Rule {
    name: "drop-weight-overrides",
    level: Warning,
    summary: "A numeric dropWeight overrules itemType or scalability.",
    explanation: "Up to 10.8, a number puts even a UNIQUE item among the random drops. In every version \
        it makes the item FIXED, which gives a note if the file says otherwise.",
    example: Example::item(
        "itemType: UNIQUE\ndropWeight: 5",
        "itemType: UNIQUE\ndropWeight: dynamic",
    )
    .older(),
    check: Check::Item(|cx, item| {
        let weight = item.at.loot_weight?;
        if item.item_type == "UNIQUE" && item.drops_at_random(cx.era) {
            return Some(
                Draft::new(weight, "this unique item has a drop weight")
                    .about("itemType")
                    .label("makes it a random drop")
                    .also(item.at.item_type.unwrap_or_default(), "meant to keep it out of those")
                    .effect("It enters the pool of random drops despite `UNIQUE`.")
                    .help("Remove `dropWeight`, and name the item in a loot table."),
            );
        }
        let written = item
            .at
            .scalability
            .as_ref()
            .filter(|written| !written.text.eq_ignore_ascii_case("FIXED"))?;
        Some(
            Draft::new(written.span, "a numeric `dropWeight` makes this item FIXED")
                .about("scalability")
                .level(Note)
                .label("not used")
                .also(weight, "because of this")
                .effect("Every drop has the full list of enchantments.")
                .help("Write `dropWeight: dynamic` if the item should scale."),
        )
    }),
};

static INVALID_MODEL: Rule = Rule {
    name: "invalid-model",
    level: Error,
    summary: "A model key is malformed, or a magic weapon is also a scripted item.",
    explanation: "customModelV2 and equipmentModelID take namespace:path in lower case; anything else \
        silently gives no model. A staff or wand cannot have scriptedItem.",
    example: Example::item(
        "material: BOW\ncustomModelV2: MyPack:Long Bow",
        "material: BOW\ncustomModelV2: mypack:long_bow",
    ),
    check: Check::Fact(|_, fact| match fact {
        Fact::BadModelKey(pair) => {
            let lower = pair.value.text.trim().to_lowercase().replace(' ', "_");
            let meant =
                (pair.shape == Shape::Text).then_some(Meant { value: lower, is_certain: false });
            Some(
                Draft::new(
                    pair.value.span,
                    format!("{} is not a model key", code(&pair.value.text)),
                )
                .about(&pair.key)
                .effect("The item gets no custom model, without a message.")
                .help("Write `namespace:path` in lower case, such as `mypack:sword`.")
                .offer_text(&pair.value, meant),
            )
        }
        Fact::ScriptedMagicWeapon(pair) => Some(
            Draft::new(pair.span, "a staff or wand cannot be a scripted item")
                .about(&pair.key)
                .disables_item()
                .help("Remove `scriptedItem` or `weaponType`."),
        ),
        _ => None,
    }),
};

static INVALID_CLASS_LOOT: Rule = Rule {
    name: "invalid-class-loot",
    level: Error,
    summary: "A CLASS_LOOT item lacks a key or a fitting family.",
    explanation: "Class loot must spell out material, name and lore. Weapons and shields imply their \
        family; armour names it as DPS_ or TANK_ and its slot. No other material qualifies.",
    example: Example::item(
        "itemType: CLASS_LOOT\nmaterial: IRON_HELMET\nname: Helm\nlore: []",
        "itemType: CLASS_LOOT\nmaterial: IRON_HELMET\nname: Helm\nlore: []\nclassLootFamily: TANK_HELMETS",
    ),
    check: Check::Fact(|_, fact| {
        let Fact::ClassLoot { item_type, fault } = fact else { return None };
        let draft = match fault {
            ClassLootFault::Missing(key) => {
                Draft::new(*item_type, format!("class loot needs a valid `{key}`"))
                    .about(*key)
                    .help(if *key == "lore" {
                        "Write a list of text, or `lore: []`."
                    } else {
                        "Write it in this file."
                    })
            }
            ClassLootFault::Family { allowed, .. } if allowed.is_empty() => {
                Draft::new(*item_type, "this material cannot be class loot")
                    .about("material")
                    .help("Use a weapon, a shield or armour.")
            }
            ClassLootFault::Family { written, allowed } => Draft::new(
                written.as_ref().map_or(*item_type, |pair| pair.span),
                "this class loot has no family that fits its material",
            )
            .about("family")
            .help(format!("Set `classLootFamily` to {}.", one_of(allowed))),
        };
        Some(draft.disables_item())
    }),
};

static NEEDS_MODELS_PLUGIN: Rule = Rule {
    name: "needs-models-plugin",
    level: Warning,
    summary: "The item exists only if FreeMinecraftModels is installed.",
    explanation: "Staves, wands and freeminecraftmodels: enchantments are left out silently without that \
        plugin. em-items looks for its jar or folder beside EliteMobs. It is an error if the plugins \
        folder shows that it is absent, and a note for the plugin's own items.",
    example: Example::item("material: BLAZE_ROD\nweaponType: WANDS", "material: BLAZE_ROD"),
    check: Check::Fact(|cx, fact| {
        let &Fact::NeedsModelsPlugin(at) = fact else { return None };
        let draft = Draft::new(at, "this item needs the FreeMinecraftModels plugin")
            .effect("Without it, the server leaves the item out with no message.")
            .help("If your server has it, set `free-minecraft-models: true` in .em-items.yml.");
        Some(match cx.file.item()?.built_in {
            Some(_) => draft.level(Note).said_once(),
            None => draft.level_if(cx.setup.models_plugin == Presence::Absent, Error),
        })
    }),
};
