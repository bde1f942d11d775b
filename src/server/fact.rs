//! What the loader ignored, replaced or refused, and where.

use super::content::Fault;
use super::item::Role;
use super::settings::SettingsMistake;
use crate::game::formatting::Unread;
use crate::game::kinds::{Key, Loss, Type};
use crate::game::{Minecraft, PluginVersion};
use crate::server::FileId;
use crate::yaml::{Entry, Node, Overridden, Scalar, Span, SyntaxError, Value};

/// A file stops collecting facts here, so that its cost stays bounded.
pub const MOST_FACTS: usize = 1000;

/// The type that YAML gives a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Null,
    Boolean,
    Integer,
    Decimal,
    Date,
    Text,
    List,
    Map,
}

impl Shape {
    pub fn of(node: &Node) -> Shape {
        match node.value {
            Value::Null | Value::Invalid(_) => Shape::Null,
            Value::Bool(_) => Shape::Boolean,
            Value::Int(_) | Value::Huge(_) => Shape::Integer,
            Value::Float(_) => Shape::Decimal,
            Value::Date(_) => Shape::Date,
            Value::Text(_) => Shape::Text,
            Value::List(_) => Shape::List,
            Value::Map(_) => Shape::Map,
        }
    }

    pub fn is_scalar(self) -> bool {
        !matches!(self, Shape::List | Shape::Map)
    }
}

/// A key and its value as written.
#[derive(Clone, Debug)]
pub struct Pair {
    pub key: String,
    pub key_span: Span,
    /// Key and value together.
    pub span: Span,
    pub value: Scalar,
    pub shape: Shape,
    /// Its row in the key table.
    pub row: Option<&'static Key>,
}

impl Pair {
    /// `node` is the entry's value, or an element of it.
    pub fn of(row: &'static Key, entry: &Entry, node: &Node) -> Pair {
        Pair {
            key: entry.key.clone(),
            key_span: entry.key_span,
            span: if node.span == entry.node.span { entry.span() } else { node.span },
            value: node.scalar(),
            shape: Shape::of(node),
            row: Some(row),
        }
    }

    /// What its table says about a value that cannot be used.
    pub fn if_lost(&self) -> Option<Loss> {
        self.row?.if_lost
    }
}

impl From<&Entry> for Pair {
    fn from(entry: &Entry) -> Pair {
        Pair {
            key: entry.key.clone(),
            key_span: entry.key_span,
            span: entry.span(),
            value: entry.node.scalar(),
            shape: Shape::of(&entry.node),
            row: None,
        }
    }
}

/// Why we could not read a file.
#[derive(Clone, Debug)]
pub enum Unreadable {
    /// In the operating system's words.
    Failed(String),
    /// A pipe, a device, or a link that leads nowhere.
    NotAFile(&'static str),
    /// Git LFS left a stand-in for the file.
    LfsPointer,
}

/// One thing that the loader noticed in a file. Rules turn these into findings.
#[derive(Clone, Debug)]
pub enum Fact {
    Unreadable(Unreadable),
    Syntax(SyntaxError),
    /// The first byte that is not UTF-8.
    InvalidUtf8(Span),
    Overridden(Overridden),
    UnusedAnchor(Span),
    /// A value that runs on over what was meant as further entries, and the first of those.
    SwallowedLines {
        value: Scalar,
        line: Span,
    },
    /// A `#` ends a name or lore line early. The value may be left empty.
    CutByComment {
        value: Span,
        comment: Span,
    },
    CurlyQuotes(Scalar),
    /// The first colour code of a text that players see as it is written.
    ColourShown {
        value: Scalar,
        code: Unread,
    },

    /// The file's extension keeps it from being read.
    NotRead,
    SymbolicLink,
    IllegalFileName,
    /// Another file of the same name is used; `by` is its index.
    Shadowed {
        by: FileId,
        identical: bool,
    },
    /// Up to 10.8, a built-in name is read only at the top of the folder.
    BuiltInNameInSubfolder,
    /// Moved away at start-up because of the entry at this span.
    Archived(Span),
    /// A watched file is too large for the start-up scan.
    TooLargeToScan,

    UnknownKey {
        pair: Pair,
        /// The type of the mapping that holds it.
        section: Type,
    },
    /// The first key, if the file has any.
    NoKnownKey(Option<Pair>),
    RetiredKey(Pair),
    /// Only later releases read it. The pair's row says which.
    KeyNotYetRead(Pair),
    NotABoolean {
        pair: Pair,
        used: bool,
    },
    NotANumber {
        pair: Pair,
        used: f64,
    },
    /// A number that is read as another: octal, base 60, cut or wrapped.
    NumberMisread {
        pair: Pair,
        used: f64,
    },
    OutOfRange {
        pair: Pair,
        value: f64,
    },
    /// Text that YAML turned into something else, which prints differently.
    TextConverted(Scalar),
    NotAList {
        pair: Pair,
        fields: Vec<Pair>,
    },
    /// `fields` holds the pairs of an entry that is a mapping.
    EntryDropped {
        list: &'static Key,
        entry: Scalar,
        shape: Shape,
        fields: Vec<Pair>,
    },
    UnknownChoice {
        pair: Pair,
        choices: Vec<&'static str>,
    },
    UnknownMaterial {
        pair: Pair,
        disables: bool,
    },
    LegacyMaterial(Pair),
    NotAnItemMaterial(Pair),
    BadDropWeight {
        pair: Pair,
        is_number: bool,
    },
    BadModelKey(Pair),
    ClassLoot {
        item_type: Span,
        fault: ClassLootFault,
    },
    NeedsModelsPlugin(Span),
    ScriptedMagicWeapon(Pair),
    /// Entries with bare names, from 10.9 on.
    OlderFormat(Vec<Scalar>),
    /// Keys and entries that only 10.9 reads, before 10.9.
    NewerFormat(Vec<NewerPart>),
    Consumable(ConsumableFault),
    Enchantment {
        entry: Scalar,
        /// How many bytes of the entry's text the loader took for the name.
        name_length: usize,
        fault: EnchantmentFault,
    },
    PotionEffect {
        entry: Scalar,
        fault: EffectFault,
    },

    Content(Fault),
    Setting(SettingFault),
    Definition(DefinitionFault),
    /// An `enchantments/` file that the upgrade replaces, although it differs from the default.
    EnchantmentReset {
        span: Span,
        changes: String,
    },
}

impl Fact {
    /// What the key tables say that the server loses by it, where they say anything.
    pub fn loss(&self) -> Option<Loss> {
        match self {
            Fact::Content(
                Fault::Malformed { lost, .. }
                | Fault::UnknownName { lost, .. }
                | Fault::Location { lost, .. }
                | Fault::NotASection { lost, .. }
                | Fault::UnknownField { lost, .. }
                | Fault::RepeatedField { lost, .. }
                | Fault::OnlyPoint { lost, .. }
                | Fault::RepeatedPoint { lost, .. },
            ) => Some(lost.loss),
            Fact::Content(Fault::Absent { loss, .. }) => Some(*loss),
            Fact::NotAList { pair, .. } | Fact::UnknownChoice { pair, .. } => pair.if_lost(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum ClassLootFault {
    Missing(&'static str),
    /// `allowed` is empty for a material that cannot be class loot.
    Family {
        written: Option<Pair>,
        allowed: Vec<String>,
    },
}

#[derive(Clone, Debug)]
pub enum ConsumableFault {
    NotASection(Pair),
    UnknownField(Pair),
    TypeMissing(Span),
    TypeUnknown(Pair),
    /// Without `tier` where a built-in scrap file passes its own on.
    TierNotAllowed {
        role: Role,
        kind: Span,
        tier: Option<Pair>,
    },
    /// `stray` is a `tier` key at the top level.
    TierMissing {
        kind: Span,
        stray: Option<Pair>,
    },
    /// Not a YAML integer from 1 to 5.
    TierInvalid {
        kind: Span,
        tier: Pair,
    },
    /// The section is null or absent; `strays` are its fields at the top level.
    Empty {
        key: Option<Span>,
        strays: Vec<Pair>,
    },
    ScrapRetired(Span),
}

#[derive(Clone, Debug)]
pub enum EnchantmentFault {
    NoComma {
        disables: bool,
    },
    /// Reading the file crashes on an alias, or nothing, before only commas.
    OnlyCommas,
    MalformedId,
    /// A custom entry needs exactly two fields and a level of at least 1.
    BadCustomLevel,
    /// The level becomes 1.
    UnreadableLevel,
    SurplusFields,
    UnknownName,
    NotInMinecraft(Minecraft),
    /// The first release of the plugin that knows the name, or has the enchantment.
    NotInRelease(PluginVersion),
    /// With the only spelling that this server knows.
    NeedsOldName(String),
    UnknownId(String),
    Repeated {
        other: Span,
        disables: bool,
        same_level: bool,
    },
    TooManyCustom,
    SwitchedOff {
        id: String,
        disables: bool,
    },
    LevelBelowOne,
    PunchOnMagicWeapon,
}

#[derive(Clone, Debug)]
pub enum EffectFault {
    NoComma,
    OnlyCommas,
    /// Up to 10.8, fields are not trimmed.
    Spaces,
    UnknownName,
    Unusable,
    NotInMinecraft(Minecraft),
    /// With the spelling that this server is sure to know.
    MayNeedOldName(&'static str),
    BadAmplifier,
    BadTarget,
    BadMethod,
    SurplusFields,
    NeverApplied(&'static str),
    TargetIgnored,
    SwitchedOff(&'static str),
}

#[derive(Clone, Debug)]
pub enum SettingFault {
    /// `successAnnouncement` as a switch, or as text that looks like one.
    AnnouncementSwitch(Pair),
    EndsInItemName(Pair),
    ItemNameTwice(Pair),
    UnknownLootKey(Pair),
    BadLootWeight(Pair),
    NoLootWeight(Span),
    BlankLoreLine(Span),
    /// A setting for scrap, once scrap is retired.
    Retired(Pair),
    Mistake(SettingsMistake),
}

/// What is wrong with a custom enchantment's file. Any of these fails all custom enchantments.
#[derive(Clone, Debug)]
pub enum DefinitionFault {
    /// The settings of a plugin version too old for the upgrade to archive.
    Ancient(Span),
    UnknownKey(Pair),
    MissingKey(&'static str),
    BadValue {
        pair: Pair,
        expected: String,
    },
    ScriptMissing(Pair),
    BadFileName,
    TooLarge,
}

/// A key or an enchantment entry that only 10.9 reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NewerPart {
    pub span: Span,
    pub is_key: bool,
}
