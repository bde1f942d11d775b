//! One table for each kind of file. Discovery, the reader, suggestions and schemas follow from them.

/// The place where one kind keeps its rows of the settings table, once they are parsed.
macro_rules! lazy_tables {
    () => {{
        static TABLES: $crate::game::kinds::LazyTables = $crate::game::kinds::LazyTables::new();
        &TABLES
    }};
}

mod built_in;
pub mod choices;
mod key;
mod link;
mod loss;
mod nested;
mod patrol;
pub mod script;
pub mod settings;
mod settings_table;
mod types;

use super::{Behaviour, Release};
pub use key::Key;
pub use link::{Link, Lookup, Relation};
pub use loss::Loss;
pub use settings::{default_number, setting, setting_key, setting_keys};
use settings_table::LazyTables;
pub use settings_table::{Setting, SettingFlag, SettingForm, SettingsTable};
pub use types::{Syntax, Type};

macro_rules! kinds {
    (
        $($own_variant:ident in $module:ident,)*
        ;
        $($variant:ident => $table:expr,)*
        ;
        $($settings_variant:ident at $path:literal,)*
    ) => {
        $(pub mod $module;)*

        kinds!(
            $($own_variant => $module::KIND,)*
            $($variant => $table,)*
            $($settings_variant => *{
                static KIND: FileKind = settings::file($path, $path, lazy_tables!());
                &KIND
            },)*
        );
    };
    ($($variant:ident => $table:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Kind {
            $($variant,)*
            /// Checked for syntax only.
            Other,
        }

        impl Kind {
            /// Without `Other`.
            pub const ALL: &[Kind] = &[$(Kind::$variant,)*];

            pub fn table(self) -> &'static FileKind {
                match self {
                    $(Kind::$variant => &$table,)*
                    Kind::Other => &OTHER,
                }
            }
        }
    };
}

// A kind with a file of its own, those that share one, and those that only the settings table has.
kinds! {
    Item in item,
    Boss in boss,
    Chest in chest,
    Arena in arena,
    Quest in quest,
    Npc in npc,
    Power in power,
    Event in event,
    Spawn in spawn,
    Wormhole in wormhole,
    Package in package,
    Route in route,
    Enchantment in enchantment,
    ;
    PotionEffect => enchantment::POTION_EFFECT,
    SpecialItems => settings::SPECIAL_ITEMS,
    Scrapper => settings::SCRAPPER,
    ItemSettings => settings::ITEM_SETTINGS,
    Economy => settings::ECONOMY,
    MainSettings => settings::MAIN,
    MobProperties => settings::MOB_PROPERTIES,
    SkillBonus => settings::SKILL_BONUS,
    ;
    Guild at "AdventurersGuild.yml",
    AdvancedCombat at "AdvancedCombatSystem.yml",
    AntiExploit at "AntiExploit.yml",
    ArenaSettings at "Arenas.yml",
    Changelogs at "Changelogs.yml",
    ClassLootSettings at "ClassLootSettings.yml",
    CombatTag at "CombatTag.yml",
    CommandMessages at "command_messages.yml",
    CustomModels at "CustomModels.yml",
    Database at "Database.yml",
    Discord at "DiscordSRV.yml",
    DungeonSettings at "dungeons.yml",
    PowerPools at "EliteMobPowers.yml",
    EventSettings at "events.yml",
    Gambling at "GamblingSettings.yml",
    HouseEarnings at "house_earnings.yml",
    Initialize at "initialize.yml",
    MobCombat at "MobCombatSettings.yml",
    Party at "Party.yml",
    PeaceBanner at "PeaceBanner.yml",
    ProceduralItems at "ProceduralItemGenerationSettings.yml",
    QuestSettings at "Quests.yml",
    Skills at "skills.yml",
    Sounds at "Sounds.yml",
    ItemNames at "StaticItemNames.yml",
    ValidWorlds at "ValidWorlds.yml",
    WormholeSettings at "Wormholes.yml",
    CheckTier at "commands/check_tier.yml",
    CheckTierOthers at "commands/check_tier_others.yml",
    ArenaMenu at "menus/arena_menu.yml",
    ArrowShopMenu at "menus/arrow_shop_menu.yml",
    BuyOrSellMenu at "menus/buy_or_sell_menu.yml",
    CustomQuestScreen at "menus/custom_quest_screen.yml",
    CustomShopMenu at "menus/custom_shop_menu.yml",
    DynamicQuestScreen at "menus/dynamic_quest_screen.yml",
    EliteScrollMenu at "menus/elite_scroll_menu.yml",
    GetLootMenu at "menus/get_loot_menu.yml",
    GuildRankSelectorMenu at "menus/guild_rank_selector_menu.yml",
    ItemEnchantmentMenu at "menus/item_enchantment_menu.yml",
    LootMenu at "menus/loot_menu.yml",
    PlayerStatusScreen at "menus/player_status_screen.yml",
    ProceduralShopMenu at "menus/procedural_shop_menu.yml",
    QuestMenu at "menus/quest_menu.yml",
    RepairMenu at "menus/repair_menu.yml",
    SellMenu at "menus/sell_menu.yml",
    SkillBonusMenu at "menus/skill_bonus_menu.yml",
    UnbindMenu at "menus/unbind_menu.yml",
}

/// What a kind of file is to the plugin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// One file with a fixed path. A value of the wrong type gives the default.
    Settings,
    /// A folder that decides how items load.
    Catalogue,
    Items,
    /// A folder of files that other files know by name.
    Content,
    Other,
}

#[derive(Debug)]
pub struct FileKind {
    /// For `schema` and JSON, and so promised to users.
    pub id: &'static str,
    /// For sentences.
    pub noun: &'static str,
    /// The folder, or the one file, from the EliteMobs folder.
    pub path: &'static str,
    /// The folder that older releases read in its place.
    pub former_path: Option<(&'static str, Behaviour)>,
    /// The releases that read this kind at all.
    pub read: Behaviour,
    pub group: Group,
    pub keys: &'static [Key],
    /// In place of `keys`, for a kind whose keys are in the settings table.
    tables: Option<&'static LazyTables>,
    /// False where the plugin reads further keys, which we leave unchecked.
    pub has_all_keys: bool,
    /// No other plugin uses this path, so it makes a folder the plugin's.
    pub is_sign: bool,
    /// Any of these gives away a file outside an EliteMobs folder as one of this kind.
    pub telling_keys: &'static [&'static str],
    /// Words that people use for a key, in lower case, with the key.
    pub synonyms: &'static [(&'static str, &'static str)],
    /// What a file never takes from the one that it extends.
    pub never_inherited: &'static [&'static str],
}

static OTHER: FileKind = FileKind {
    group: Group::Other,
    is_sign: false,
    has_all_keys: false,
    ..FileKind::content("file", "", &[])
};

impl FileKind {
    const fn content(noun: &'static str, path: &'static str, keys: &'static [Key]) -> FileKind {
        FileKind {
            id: noun,
            noun,
            path,
            former_path: None,
            read: Behaviour::ALWAYS,
            group: Group::Content,
            keys,
            tables: None,
            has_all_keys: true,
            is_sign: true,
            telling_keys: &[],
            synonyms: &[],
            never_inherited: &["isEnabled"],
        }
    }

    pub fn keys(&self) -> &'static [Key] {
        self.settings().map_or(self.keys, |settings| settings.keys)
    }

    /// Whether a value of the wrong type gives the key's default, and not 0 or false.
    pub fn defaults_if_mistyped(&self) -> bool {
        self.tables.is_some() && self.path != settings::SKILL_BONUS.path
    }

    /// Whether it has keys, which this finds out without parsing them.
    pub fn has_keys(&self) -> bool {
        self.tables.is_some() || !self.keys.is_empty()
    }
}

impl Kind {
    /// By a path from the EliteMobs folder, with `/`.
    pub fn of(inner: &str) -> Kind {
        let folder = inner.split_once('/').map(|(first, _)| first);
        let is_its_place = |kind: &Kind| match kind.is_settings() {
            true => kind.path() == inner,
            false => folder.is_some_and(|folder| kind.paths().any(|path| path == folder)),
        };
        Kind::ALL.iter().copied().find(is_its_place).unwrap_or(Kind::Other)
    }

    /// The kinds that have a folder.
    pub fn folders() -> impl Iterator<Item = Kind> {
        Kind::ALL.iter().copied().filter(|kind| !kind.is_settings())
    }

    pub fn path(self) -> &'static str {
        self.table().path
    }

    /// Its path, and any that it had before.
    pub fn paths(self) -> impl Iterator<Item = &'static str> {
        std::iter::once(self.path()).chain(self.table().former_path.map(|(path, _)| path))
    }

    /// Whether a release reads the folder that a file of this kind lies in.
    pub fn is_read_from(self, inner: &str, release: &Release) -> bool {
        let is_in_its_folder = |(former, read)| inner.starts_with(former) == release.does(read);
        release.does(self.table().read) && self.table().former_path.is_none_or(is_in_its_folder)
    }

    pub fn noun(self) -> &'static str {
        self.table().noun
    }

    pub fn keys(self) -> &'static [Key] {
        self.table().keys()
    }

    pub fn key(self, name: &str) -> Option<&'static Key> {
        Key::find(self.keys(), name)
    }

    pub fn is_settings(self) -> bool {
        self.table().group == Group::Settings
    }

    /// Whether the plugin takes a top-level key that it does not read out of the file.
    pub fn deletes_unknown_keys(self) -> bool {
        !self.is_menu() && self != Kind::SkillBonus && self != Kind::HouseEarnings
    }

    pub fn is_menu(self) -> bool {
        self.path().starts_with("menus/")
    }

    pub fn is_content(self) -> bool {
        self.table().group == Group::Content
    }
}
