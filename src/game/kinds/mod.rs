//! One table for each kind of file. Discovery, the reader, suggestions and schemas follow from them.

mod built_in;
pub mod choices;
mod key;
mod link;
mod loss;
mod nested;
mod patrol;
pub mod script;
pub mod settings;
mod types;

use super::{Behaviour, Release};
pub use key::Key;
pub use link::{Link, Lookup, Relation};
pub use loss::Loss;
pub use settings::{default_number, setting, setting_key, setting_keys};
pub use types::{Syntax, Type};

macro_rules! kinds {
    (
        $($own_variant:ident in $module:ident,)*
        ;
        $($variant:ident => $table:expr,)*
    ) => {
        $(pub mod $module;)*

        kinds!($($own_variant => $module::KIND,)* $($variant => $table,)*);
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

// A kind with a file of its own, then those that share one.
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
            has_all_keys: true,
            is_sign: true,
            telling_keys: &[],
            synonyms: &[],
            never_inherited: &["isEnabled"],
        }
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
        self.table().keys
    }

    pub fn key(self, name: &str) -> Option<&'static Key> {
        Key::find(self.keys(), name)
    }

    pub fn is_settings(self) -> bool {
        self.table().group == Group::Settings
    }

    pub fn is_content(self) -> bool {
        self.table().group == Group::Content
    }
}
