//! An item as the server holds it after loading its file.

mod class_loot;
mod consumable;
mod effects;
mod enchantments;
mod load;

pub use effects::PotionEffect;
pub use enchantments::{Enchantment, as_namespaced_entry};
pub(super) use load::load;

use super::reader::Reader;
use super::{Kind, Setup};
use crate::engine::{Breach, Enchantments, Target, WeightRange, is_native};
use crate::game::built_in::{self, BuiltIn};
use crate::game::enchantments::{is_marker, marker};
use crate::game::kinds::item::STRICT_DROP_WEIGHTS;
use crate::game::kinds::{Key, Syntax, Type};
use crate::game::{Era, Release, materials};
use crate::yaml::{Document, Scalar, Source, Span};

/// What becomes of an item file at start-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Loads,
    /// Its author switched it off.
    Disabled,
    Rejected,
    Unparseable,
    /// Not an item of its own: a wrong extension, or another file of that name is used.
    Ignored,
    Archived,
    StartupAborted,
    /// We could not read it, or it is past our limits.
    Unreadable,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Status::Loads => "loads",
            Status::Disabled => "disabled",
            Status::Rejected => "rejected",
            Status::Unparseable => "unparseable",
            Status::Ignored => "ignored",
            Status::Archived => "archived",
            Status::StartupAborted => "startup_aborted",
            Status::Unreadable => "unreadable",
        }
    }
}

/// What a service takes an item for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Unbind,
    /// Up to 10.8 the tier is any level of the marker.
    Scrap(i32),
    Ticket,
}

impl Role {
    /// The value of `consumable.type`.
    pub fn type_name(self) -> &'static str {
        match self {
            Role::Unbind => "unbind",
            Role::Scrap(_) => "repair_scrap",
            Role::Ticket => "lucky_ticket",
        }
    }

    pub fn tier(self) -> Option<i32> {
        if let Role::Scrap(tier) = self { Some(tier) } else { None }
    }

    /// The role that a marker enchantment of this level gives.
    pub fn of_marker(id: &str, level: i32) -> Option<Role> {
        match id {
            _ if level < 1 => None,
            marker::SCRAP => Some(Role::Scrap(level)),
            marker::TICKET => Some(Role::Ticket),
            marker::SCROLL => Some(Role::Unbind),
            _ => None,
        }
    }

    /// The lines that give an item this role, unindented.
    pub fn lines(self, era: Era) -> Vec<String> {
        if era.uses_markers() {
            return vec!["enchantments:".to_owned(), format!("- {}", self.marker_entry())];
        }
        let tier = self.tier().map(|tier| format!("  tier: {tier}"));
        ["consumable:".to_owned(), format!("  type: {}", self.type_name())]
            .into_iter()
            .chain(tier)
            .collect()
    }

    pub fn marker_entry(self) -> String {
        match self {
            Role::Unbind => "UNBIND,1".to_owned(),
            Role::Scrap(tier) => format!("REPAIR,{tier}"),
            Role::Ticket => "LUCKY_SOURCE,1".to_owned(),
        }
    }
}

impl std::fmt::Display for Role {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Role::Unbind => f.write_str("unbind scroll"),
            Role::Scrap(tier) => write!(f, "tier {tier} scrap"),
            Role::Ticket => f.write_str("lucky ticket"),
        }
    }
}

/// Where the file says things, for findings that point at them.
#[derive(Clone, Debug, Default)]
pub struct Spans {
    pub name: Option<Span>,
    pub material: Option<Scalar>,
    pub item_type: Option<Span>,
    pub scalability: Option<Scalar>,
    pub loot_weight: Option<Span>,
    pub role: Option<Span>,
    /// What keeps the item from loading.
    pub failure: Option<Span>,
}

#[derive(Clone, Debug, Default)]
pub struct Item {
    pub status: Status,
    /// Also true for the wooden sword that replaces a broken file before 10.9.
    pub exists: bool,
    pub built_in: Option<&'static BuiltIn>,
    /// `None` where it comes from a built-in item, whose texts we do not hold.
    pub name: Option<String>,
    pub lore: Option<Vec<String>>,
    /// `None` if reading ended before it, or if it comes from a former built-in item.
    pub material: Option<std::borrow::Cow<'static, str>>,
    /// As read, with markers. `None` where it comes from a built-in item that we do not know.
    pub enchantments: Option<Vec<Enchantment>>,
    pub effects: Vec<PotionEffect>,
    pub role: Option<Role>,
    pub item_type: &'static str,
    pub scalability: &'static str,
    pub loot_weight: Option<f64>,
    pub level: i32,
    pub soulbound: bool,
    pub permission: String,
    pub magic_weapon: Option<Target>,
    /// Drops get random enchantments on top of the listed ones.
    pub has_random_extras: bool,
    /// It would load if FreeMinecraftModels were installed.
    pub needs_models_plugin: bool,
    pub at: Spans,
}

/// The built-in items whose files the plugin writes at the next start, since they are absent.
pub(super) fn regenerated(setup: &Setup) -> impl Iterator<Item = &'static BuiltIn> {
    let release = setup.release();
    // A pack may be meant for a server of any age.
    let all = built_in::all().iter().chain(built_in::former());
    all.filter(move |item| setup.is_pack_alone() || item.is_written_by(&release))
}

impl Item {
    /// A built-in item whose file is absent.
    pub(super) fn regenerated(item: &'static BuiltIn, setup: &Setup) -> Item {
        let release = setup.release();
        if item.is_written_by(&release) && item.exists_in(setup.era()) {
            return Item::from_defaults(item.file, &release, setup);
        }
        Item { exists: true, built_in: Some(item), item_type: item.item_type, ..Item::default() }
    }

    /// The name by which loot lists know the item of this file.
    pub fn id<'a>(&self, file_name: &'a str) -> &'a str {
        self.built_in.map_or(file_name, |built_in| built_in.file)
    }

    /// Whether [`is_same_as`](Self::is_same_as) covers a key, whatever its spelling and default.
    pub(super) fn holds(key: &Key) -> bool {
        !matches!(key.value, Type::Text | Type::Special(Syntax::Unchecked))
    }

    pub(super) fn absent(status: Status) -> Item {
        Item { status, ..Item::default() }
    }

    /// What an empty file of this name gives: the built-in item, or a wooden sword.
    pub(super) fn from_defaults(file_name: &str, release: &Release, setup: &Setup) -> Item {
        let source = Source::from_text("");
        let mut reader = Reader::new(&source, Kind::Item, release);
        load(file_name, &Document::default(), &mut reader, setup)
    }

    pub fn loads(&self) -> bool {
        self.status == Status::Loads
    }

    pub fn material(&self) -> &str {
        self.material.as_deref().unwrap_or("")
    }

    /// Its enchantments with the markers; none where we do not know them.
    pub fn entries(&self) -> &[Enchantment] {
        self.enchantments.as_deref().unwrap_or(&[])
    }

    pub fn entry(&self, id: &str) -> Option<&Enchantment> {
        self.entries().iter().find(|entry| entry.id == id)
    }

    /// The entries that are not markers.
    pub fn real_entries(&self) -> impl Iterator<Item = &Enchantment> {
        self.entries().iter().filter(|entry| !is_marker(&entry.id))
    }

    /// The entries of this file that are written with a bare name before 10.9, and with an id after.
    pub fn custom_entries(&self) -> impl Iterator<Item = &Enchantment> {
        self.entries().iter().filter(|entry| !is_native(&entry.id) && entry.span != Span::START)
    }

    /// The levels that go into a new item, markers included.
    pub fn listed(&self) -> Enchantments {
        let is_stripped = |id: &str| self.magic_weapon.is_some() && id == enchantments::PUNCH;
        let effective = self.entries().iter().filter(|e| e.level > 0 && !is_stripped(&e.id));
        effective.map(|entry| (entry.id.to_string(), entry.level.unsigned_abs())).collect()
    }

    pub fn is_class_loot(&self) -> bool {
        self.item_type == "CLASS_LOOT"
    }

    /// Whether a drop has only half of the listed Minecraft levels.
    pub fn is_scalable(&self) -> bool {
        self.scalability != "FIXED" && !self.is_class_loot()
    }

    pub fn is_book(&self, era: Era) -> bool {
        if era.uses_markers() {
            self.entry(marker::BOOK).is_some_and(|entry| entry.level > 0)
        } else {
            self.material() == materials::ENCHANTED_BOOK && self.role.is_none()
        }
    }

    pub fn target(&self) -> Target {
        self.magic_weapon.unwrap_or_else(|| Target::of_material(self.material()))
    }

    /// The weight of a real drop, where it follows from the list.
    pub fn drop_weight_range(&self, setup: &Setup) -> Option<WeightRange> {
        let is_known =
            self.enchantments.is_some() && !self.has_random_extras && !self.is_class_loot();
        is_known.then(|| setup.enchantments.drop_weight(&self.listed(), self.is_scalable()))
    }

    /// The enchanter's rules that drops of this item break before any book is added.
    pub fn breach(&self, setup: &Setup) -> Option<Breach> {
        setup.enchantments.breach(Some(self.target()), &self.listed(), self.is_scalable())
    }

    pub fn is_sold(&self) -> bool {
        self.item_type == "CUSTOM"
    }

    /// Up to 10.8, a `dropWeight` puts even a unique item among the random drops.
    pub fn drops_at_random(&self, era: Era) -> bool {
        matches!(self.item_type, "CUSTOM" | "DROPPABLE") && self.loot_weight != Some(0.0)
            || (!era.does(STRICT_DROP_WEIGHTS)
                && self.loot_weight.is_some_and(|weight| weight > 0.0))
    }

    /// Whether both load, with the same values.
    pub(super) fn is_same_as(&self, other: &Item) -> bool {
        let looks = |item: &Item| (item.name.clone(), item.lore.clone(), item.material.clone());
        let terms =
            |i: &Item| (i.item_type, i.scalability, i.loot_weight, i.level, i.soulbound, i.role);
        let magic = |item: &Item| (item.magic_weapon, item.has_random_extras);
        self.loads()
            && other.loads()
            && (looks(self), terms(self), self.listed())
                == (looks(other), terms(other), other.listed())
            && (&self.effects, magic(self)) == (&other.effects, magic(other))
    }
}
