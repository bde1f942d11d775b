//! Reads `settings-keys.tsv` and `settings-files.tsv`. Only the rows of a file in use are parsed.

use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;

use super::{FileKind, Key, Kind, Loss, Syntax, Type};
use crate::game::Behaviour;
use crate::game::table::cells;

static KEYS: &str = include_str!("../tables/settings-keys.tsv");
static FILES: &str = include_str!("../tables/settings-files.tsv");

const DEFAULT_LIST: Loss = Loss::Other("The server uses its default list, without a message.");
/// Most lists of settings are taken as they are, so such an entry fails only where it is used.
const UNUSABLE_ENTRY: Loss = Loss::Other("The server cannot use this entry.");

#[rustfmt::skip]
static BUTTON_KEYS: &[Key] = &[
    Key::new("material", Type::Special(Syntax::Material), "The item that is shown, in capitals."),
    Key::new("name", Type::Prose, "Its name."),
    Key::new("lore", Type::List(&Type::Prose), "The lines below the name.").if_lost(DEFAULT_LIST),
    Key::new("owner", Type::Text, "The player whose head a button shows."),
    Key::new("customModelID", Type::Text, "The model of a button, from the resource pack."),
];

/// What a setting holds, where that says more than its key's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingForm {
    Plain,
    /// A text, or a list of them, that goes through the translation file.
    Message,
    Material,
    /// A section with a material, a name and lore.
    Button,
    /// The same, but it cannot be a head.
    Icon,
    /// A place in a menu, or a list of them.
    Slot,
    Powers,
    Commands,
    /// The user name or password of the database.
    Login,
    /// The type of mob that the file belongs to.
    OwnType,
}

/// The marks in the column `flags`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingFlag {
    /// `--set` takes it.
    Settable,
    /// Nothing uses the value.
    Idle,
    /// The value changes what a menu shows, and not the game.
    MenuOnly,
    /// The plugin keeps its own state in it.
    Record,
    AnyCase,
    /// Players put their items in this slot.
    HoldsItems,
    /// The menu does not open if this button has no lore.
    NeedsLore,
    // What the free names of a section are.
    ByMaterial,
    ByCreature,
    ByWorld,
}

impl SettingFlag {
    fn word(self) -> &'static str {
        match self {
            SettingFlag::Settable => "settable",
            SettingFlag::Idle => "idle",
            SettingFlag::MenuOnly => "menu-only",
            SettingFlag::Record => "record",
            SettingFlag::AnyCase => "any-case",
            SettingFlag::HoldsItems => "holds-items",
            SettingFlag::NeedsLore => "needs-lore",
            SettingFlag::ByMaterial => "by-material",
            SettingFlag::ByCreature => "by-creature",
            SettingFlag::ByWorld => "by-world",
        }
    }
}

/// A row of the settings table: its key, and what only settings have.
#[derive(Debug)]
pub struct Setting {
    /// A dot in its name leads into a section.
    pub key: &'static Key,
    pub form: SettingForm,
    /// What each name holds, in a section whose names are the admin's to choose.
    pub each: Option<Key>,
    /// What the server does with a number out of range or an unknown name; empty if nothing special.
    pub effect: &'static str,
    /// The key as older releases had it, with another default.
    older: Option<(Behaviour, Key)>,
    flags: &'static str,
    placeholders: &'static str,
}

impl Setting {
    pub fn has(&self, flag: SettingFlag) -> bool {
        self.flags.split(' ').any(|word| word == flag.word())
    }

    /// The page of its menu that a slot is on; empty for the first.
    pub fn page(&self) -> &'static str {
        self.flags.split(' ').find_map(|word| word.strip_prefix("page=")).unwrap_or("")
    }

    /// The placeholders that its text is known to take. There may be more.
    pub fn placeholders(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.placeholders.split_whitespace()
    }

    /// Its key with the default of one release. `does` says whether that has a behaviour.
    pub fn key_if(&'static self, does: impl FnOnce(Behaviour) -> bool) -> &'static Key {
        match &self.older {
            Some((before, key)) if does(*before) => key,
            _ => self.key,
        }
    }
}

/// The settings of one file.
#[derive(Debug)]
pub struct SettingsTable {
    pub keys: &'static [Key],
    /// In the order of `keys`.
    pub settings: Vec<Setting>,
    /// Where the rows with a `*` are.
    numbered: Vec<usize>,
    /// The releases that read the file.
    pub read: Behaviour,
}

/// The cells of a row of the key table.
type Row = [&'static str; 13];

/// The rows of a file or a folder in the key table.
fn rows_of(path: &str) -> impl Iterator<Item = Row> {
    static LINES: LazyLock<FxHashMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let mut by_path: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
        for line in KEYS.lines() {
            let [path] = cells(line);
            by_path.entry(path).or_default().push(line);
        }
        by_path
    });
    LINES.get(path).into_iter().flatten().map(|line| cells(line))
}

/// The rows of the file table whose first cell starts with this.
fn files_starting(start: String) -> impl Iterator<Item = [&'static str; 4]> {
    FILES.lines().filter(move |line| line.starts_with(&start)).map(cells)
}

fn releases(since: &str, until: &str) -> Behaviour {
    let release = |text: &str| if text.is_empty() { None } else { text.parse().ok() };
    Behaviour { since: release(since), until: release(until) }
}

/// `1..64`, `0..` or `>0`.
fn range_of(text: &str) -> Option<RangeInclusive<f64>> {
    if text == ">0" {
        return Some(f64::MIN_POSITIVE..=f64::MAX);
    }
    let (least, most) = text.split_once("..")?;
    Some(least.parse().ok()?..=most.parse().unwrap_or(f64::MAX))
}

/// The column `type`. For a choice, `range` has its words.
fn type_of(word: &str, range: &'static str) -> (Type, SettingForm) {
    use SettingForm::*;
    match word {
        "switch" => (Type::Switch, Plain),
        "integer" => (Type::Integer, Plain),
        "number" => (Type::Number, Plain),
        "chance" => (Type::Chance, Plain),
        "text" => (Type::Text, Plain),
        "list" => (Type::List(&Type::Text), Plain),
        "choice" => (Type::Choice(Vec::from_iter(range.split(' ')).leak()), Plain),
        "location" => (Type::Special(Syntax::Location), Plain),
        "weights" => (Type::Special(Syntax::SpecialLootWeights), Plain),
        "message" => (Type::Prose, Message),
        "messages" | "lore" => (Type::List(&Type::Prose), Message),
        "announcement" => (Type::Special(Syntax::Announcement), Message),
        "material" => (Type::Special(Syntax::Material), Material),
        "button" => (Type::Section(BUTTON_KEYS), Button),
        "icon" => (Type::Section(BUTTON_KEYS), Icon),
        "slot" => (Type::Integer, Slot),
        "slots" => (Type::List(&Type::Integer), Slot),
        "powers" => (Type::List(&Type::Text), Powers),
        "commands" => (Type::List(&Type::Text), Commands),
        "login" => (Type::Text, Login),
        "own-type" => (Type::Text, OwnType),
        _ => (Type::Special(Syntax::Unchecked), Plain),
    }
}

/// The key of a row as the table writes it. `defaults` has `key=value` for those of one file.
fn key_of(row: Row, defaults: &'static str) -> Key {
    let [_, name, word, default, range, since, until, _, newer, takes, meaning, effect, _] = row;
    let (value, form) = type_of(word, range);
    let in_file = defaults.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let meaning = match (meaning, form) {
        ("", SettingForm::Message) => "A text that players see.",
        ("", _) if !takes.is_empty() => "A text.",
        _ => meaning,
    };
    let mut key = Key::new(name, value, meaning)
        .default(in_file.unwrap_or(default))
        .read(releases(since, until));
    if let Some(range) = range_of(range) {
        key = key.range(range);
    }
    key.replaced_by = Some(newer).filter(|newer| !newer.is_empty());
    match value {
        Type::List(_) => key.if_lost(DEFAULT_LIST).if_entry_lost(UNUSABLE_ENTRY),
        Type::Choice(_) => key.if_lost(Loss::Other(effect)),
        _ => key,
    }
}

/// The key of a row. That of `section.*` is the section.
fn outer_key_of(row: Row, defaults: &'static str) -> Key {
    let key = key_of(row, defaults);
    match key.name.strip_suffix(".*") {
        Some(name) => Key {
            read: key.read,
            replaced_by: key.replaced_by,
            ..Key::new(name, Type::Special(Syntax::Unchecked), key.meaning)
        },
        None => key,
    }
}

impl SettingsTable {
    /// `path` is a file or a folder of the key table. The keys last as long as the program.
    fn parse(path: &str, read: Behaviour, defaults: &'static str) -> SettingsTable {
        let rows = Vec::from_iter(rows_of(path));
        let keys = &*Vec::from_iter(rows.iter().map(|&row| outer_key_of(row, defaults))).leak();
        let mut settings = Vec::with_capacity(keys.len());
        for (row, key) in rows.into_iter().zip(keys) {
            let [_, name, word, _, _, _, _, flags, _, placeholders, _, effect, older] = row;
            let older = older.split_once(" before ").map(|(default, until)| {
                (releases("", until), key_of(row, defaults).default(default))
            });
            let each = (name != key.name).then(|| key_of(row, defaults));
            let form = type_of(word, "").1;
            settings.push(Setting { key, form, each, effect, older, flags, placeholders });
        }
        let numbered = (0..keys.len()).filter(|&at| keys[at].name.contains('*')).collect();
        SettingsTable { keys, settings, numbered, read }
    }

    /// The setting with this path. A `*` in a row's name stands for a number.
    pub fn find(&self, path: &str) -> Option<&Setting> {
        let fits = |setting: &&Setting| {
            let name = setting.key.name;
            let is_numbered = |(row, word): (&str, &str)| {
                row == word || (row == "*" && word.parse::<u32>().is_ok())
            };
            name.split(' ').count() == path.split(' ').count()
                && name.split(' ').zip(path.split(' ')).all(is_numbered)
        };
        let exact = self.keys.iter().position(|key| key.name == path);
        let mut numbered = self.numbered.iter().map(|&at| &self.settings[at]);
        exact.map(|at| &self.settings[at]).or_else(|| numbered.find(fits))
    }

    /// The first name of each path below a section, which is empty or ends in a dot, with its key.
    pub fn names_below(&self, section: &str) -> impl Iterator<Item = (&'static str, &'static Key)> {
        self.keys.iter().filter_map(move |key| {
            let rest = key.name.strip_prefix(section)?;
            Some((rest.split('.').next().unwrap_or(rest), key))
        })
    }

    /// The keys below a section as a tree, in which no name has a dot.
    fn nested(&self, section: &str) -> &'static [Key] {
        let mut keys: Vec<Key> = Vec::new();
        for (name, key) in self.names_below(section) {
            if name.contains('*') || keys.iter().any(|known| known.name == name) {
                continue;
            }
            let inner = self.nested(&format!("{section}{name}."));
            let takes = self.find(key.name).map_or("", |setting| setting.placeholders);
            let meaning = match takes {
                "" => key.meaning,
                _ => format!("{} Takes {}.", key.meaning, takes.replace(' ', ", ")).leak(),
            };
            keys.push(match inner {
                [] => Key { name, meaning, range: key.range.clone(), ..*key },
                _ => {
                    let longest_read = inner.iter().find(|key| !key.is_retired()).unwrap_or(key);
                    Key::new(name, Type::Section(inner), "A section.").read(longest_read.read)
                }
            });
        }
        keys.leak()
    }
}

/// The tables of one kind, each parsed on first use.
#[derive(Debug, Default)]
pub struct LazyTables {
    of_kind: OnceLock<SettingsTable>,
    /// For a folder: the name of each file that some release writes, with its own defaults.
    of_files: OnceLock<Vec<(&'static str, SettingsTable)>>,
    nested: OnceLock<&'static [Key]>,
}

impl LazyTables {
    pub const fn new() -> LazyTables {
        LazyTables { of_kind: OnceLock::new(), of_files: OnceLock::new(), nested: OnceLock::new() }
    }
}

impl FileKind {
    /// `None` for a kind whose keys are not in the settings table.
    pub fn settings(&self) -> Option<&'static SettingsTable> {
        Some(self.tables?.of_kind.get_or_init(|| {
            let row = files_starting(format!("{}\t", self.path)).next();
            let [_, since, until, _] = row.unwrap_or_default();
            SettingsTable::parse(self.path, releases(since, until), "")
        }))
    }

    /// The files that the plugin writes in a folder of settings, by name.
    pub fn settings_by_file(&self) -> &'static [(&'static str, SettingsTable)] {
        let Some(tables) = self.tables else { return &[] };
        tables.of_files.get_or_init(|| {
            let parse = |[path, since, until, defaults]: [&'static str; 4]| {
                let table = SettingsTable::parse(self.path, releases(since, until), defaults);
                (&path[self.path.len() + 1..], table)
            };
            files_starting(format!("{}/", self.path)).map(parse).collect()
        })
    }
}

impl Kind {
    /// The settings of a file of this kind, with its own defaults. `None` if no release writes it.
    pub fn settings_in(self, file_name: &str) -> Option<&'static SettingsTable> {
        if self.is_settings() {
            return self.table().settings();
        }
        let files = self.table().settings_by_file();
        files.iter().find(|(name, _)| *name == file_name).map(|(_, table)| table)
    }

    /// Its keys as they are nested in a file, for editors and schemas.
    pub fn nested_keys(self) -> &'static [Key] {
        match self.table().tables.zip(self.table().settings()) {
            Some((tables, settings)) => tables.nested.get_or_init(|| settings.nested("")),
            None => self.keys(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_belongs_to_a_kind_and_is_understood() {
        let tables = Kind::ALL.iter().filter_map(|kind| kind.table().settings());
        let parsed: usize = tables.map(|table| table.keys.len()).sum();
        assert_eq!(parsed, KEYS.lines().count() - 1);
        for line in KEYS.lines().skip(1) {
            let [_, _, word, _, _, since, until] = cells(line);
            assert!(!matches!(type_of(word, "").0, Type::Special(Syntax::Unchecked)), "{line}");
            let read = releases(since, until);
            assert_eq!(
                [read.since, read.until].map(|at| at.is_none()),
                [since, until].map(str::is_empty)
            );
        }
        for line in FILES.lines().skip(1) {
            let [path] = cells(line);
            let name = path.rsplit('/').next().unwrap();
            assert!(Kind::of(path).settings_in(name).is_some(), "{path}");
        }
    }
}
