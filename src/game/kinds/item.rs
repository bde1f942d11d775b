//! `customitems/`.

use super::Loss::*;
use super::Syntax::*;
use super::Type::*;
use super::{FileKind, Group, Key};
use crate::game::Behaviour;
use crate::game::behaviour::{CONSUMABLES, DROPPABLE_ITEMS, ENCHANTER, NUMERIC_MODEL_IDS};

/// The enchanter and the unbinder refuse a ticket or scroll whose file is switched off.
pub const REFUSES_DISABLED_ITEMS: Behaviour = Behaviour::since(10, 9, 0);
/// Some built-in items exist without a file.
pub const ITEMS_WITHOUT_FILES: Behaviour = Behaviour::since(10, 9, 0);

/// A file in a subfolder can stand for a built-in item, boss or power. Before, it is passed over.
pub const BUILT_INS_IN_SUBFOLDERS: Behaviour = Behaviour::since(10, 9, 0);
/// A built-in file that does not parse is skipped. Before, it gets its default values.
pub const SKIPS_BROKEN_BUILT_INS: Behaviour = Behaviour::since(10, 9, 0);

/// A scan at start-up archives outdated built-in items, and stops at any link among the items.
pub const STARTUP_SCAN: Behaviour = Behaviour::since(10, 9, 0);
/// A file stands for a built-in item whatever the case of its name.
pub const ANY_CASE_BUILT_INS: Behaviour = Behaviour::since(10, 9, 0);
/// Of two items with one name, the first by path is used. Before, the directory's order decides.
pub const NAMESAKES_BY_PATH: Behaviour = Behaviour::since(10, 9, 0);
/// A bad `dropWeight` disables the item, and a good one no longer makes a unique item drop.
pub const STRICT_DROP_WEIGHTS: Behaviour = Behaviour::since(10, 9, 0);
/// The fields of a potion effect are trimmed and checked, and a bad entry is only skipped.
pub const SKIPS_BAD_EFFECTS: Behaviour = Behaviour::since(10, 9, 0);

pub const ITEM_TYPES: [&str; 4] = ["CUSTOM", "DROPPABLE", "UNIQUE", "CLASS_LOOT"];
pub const SCALABILITIES: [&str; 3] = ["SCALABLE", "LIMITED", "FIXED"];
pub const CONSUMABLE_TYPES: [&str; 3] = ["unbind", "repair_scrap", "lucky_ticket"];
pub const CONSUMABLE_FIELDS: [&str; 2] = ["type", "tier"];

pub static KIND: FileKind = FileKind {
    group: Group::Items,
    telling_keys: &["material"],
    synonyms: &[
        ("enabled", "isEnabled"),
        ("type", "itemType"),
        ("displayname", "name"),
        ("itemname", "name"),
        ("description", "lore"),
        ("enchants", "enchantments"),
        ("effects", "potionEffects"),
        ("potions", "potionEffects"),
        ("weight", "dropWeight"),
        ("itemlevel", "level"),
        ("scalable", "scalability"),
        ("soulbind", "soulbound"),
        ("custommodel", "customModelV2"),
        ("custommodeldata", "customModelV2"),
    ],
    ..FileKind::content("item", "customitems", KEYS)
};

#[rustfmt::skip]
pub static KEYS: &[Key] = &[
    Key::new("isEnabled", Switch, "false switches the item off.").default("true")
        .if_lost(Other("It counts as false. The server disables this item.")),
    Key::new("material", Special(Material), "The Minecraft item, such as IRON_SWORD.").default("WOODEN_SWORD")
        .if_absent(Other("It is ignored without a message, and an item without `material` is a wooden sword.")),
    Key::new("name", Prose, "The name in game. Put it in quotes if it starts with a colour code."),
    Key::new("lore", List(&Prose), "The lines under the name.")
        .if_lost(Other("The item has no lore, because the server reads this as an empty list.")),
    Key::new("enchantments", List(&Special(EnchantmentEntry)), "Entries of the form NAME,level without spaces.")
        .if_lost(Other("The item has no enchantments, because the server reads this as an empty list.")),
    Key::new("potionEffects", List(&Special(PotionEffectEntry)), "Entries of the form EFFECT,amplifier,self or target,continuous or onHit. Amplifier 0 is level I.")
        .if_lost(Other("The item has no potion effects, because the server reads this as an empty list.")),
    Key::new("itemType", Choice(&ITEM_TYPES), "CUSTOM is sold and drops at random, DROPPABLE only drops, UNIQUE comes only from loot tables.").default("CUSTOM")
        .late_choices(&[("DROPPABLE", DROPPABLE_ITEMS), ("CLASS_LOOT", CONSUMABLES)])
        .if_lost(Other("The server uses CUSTOM, so the item is sold in the shop and drops at random."))
        .if_absent(Other("It is ignored without a message, and an item without `itemType` is sold and drops at random.")),
    Key::new("scalability", Choice(&SCALABILITIES), "SCALABLE and LIMITED drop with half of their Minecraft enchantment levels; FIXED keeps all.").default("SCALABLE")
        .if_lost(Other("The server uses SCALABLE, so a drop has half of the Minecraft enchantment levels.")),
    Key::new("dropWeight", Special(LootWeight), "dynamic, or a weight among the random drops. A number makes the item FIXED.").default("dynamic"),
    Key::new("level", Integer, "The item's level. 0 derives it from the item.").default("0"),
    Key::new("soulbound", Switch, "false lets players trade the item.").default("true").read(ENCHANTER)
        .if_lost(Other("It counts as false, so players can trade the item.")),
    Key::new("permission", Text, "Only players with this permission get the item."),
    Key::new("showSource", Switch, "Whether the lore names where the item came from.").default("true").read(Behaviour::since(9, 4, 0)),
    Key::new("customModelV2", Text, "An item model key in lower case, such as mypack:sword.").read(Behaviour::since(9, 2, 0))
        .instead("Use `customModelID` with the model's number, or update the plugin."),
    Key::new("equipmentModelID", Text, "The model key for armour when worn.").read(Behaviour::since(9, 6, 0)),
    Key::new("scriptedItem", Text, "A FreeMinecraftModels item id.").read(Behaviour::since(10, 1, 0)),
    Key::new("customModelID", Special(Unchecked), "The number of a custom model.").read(NUMERIC_MODEL_IDS)
        .if_lost(Other("The item gets no custom model."))
        .instead("Use `customModelV2` with a model's name, such as `mypack:sword`."),
    Key::new("consumable", Special(Consumable), "Makes the item an unbind scroll, repair scrap or a lucky ticket.").read(CONSUMABLES)
        .if_absent(Other("It is ignored without a message, so the item is no scroll, scrap or ticket.")),
    Key::new("weaponType", Choice(&["STAVES", "WANDS"]), "Makes the item a magic weapon. Needs FreeMinecraftModels.").read(CONSUMABLES),
    Key::new("fmmItemModel", Text, "A FreeMinecraftModels model id.").read(CONSUMABLES),
    Key::new("proceduralEnchantments", Switch, "Adds random enchantments to each drop.").default("false").read(CONSUMABLES),
    Key::new("classLootFamily", Text, "The family of a CLASS_LOOT item, such as TANK_HELMETS.").read(CONSUMABLES),
];

#[rustfmt::skip]
pub static CONSUMABLE_KEYS: &[Key] = &[
    Key::new("type", Choice(&CONSUMABLE_TYPES), "What the item is used for."),
    Key::new("tier", Integer, "Only for repair_scrap, from 1 to 5. One scrap restores 100 durability for each tier."),
];
