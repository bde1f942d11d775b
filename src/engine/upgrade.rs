//! Whether the enchanter accepts a book and an item together.

use std::fmt;

use super::weight::levels_drawn;
use super::{EnchantmentRules, Enchantments, is_native};
use crate::game::enchantments::{
    self as shipped, CHECKS_BOOKS, Fit, GEAR_TYPES, MOST_CUSTOM, display_name, marker,
};

/// The kind of item that is being enchanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    item_type: &'static str,
}

impl Target {
    /// A FreeMinecraftModels wand.
    pub const WAND: Target = Target { item_type: "WAND" };
    /// A FreeMinecraftModels staff.
    pub const STAFF: Target = Target { item_type: "STAFF" };

    /// An ordinary item of an upper-case material such as `IRON_SWORD`.
    pub fn of_material(material: &str) -> Target {
        let names = |item_type: &&str| {
            material.strip_suffix(item_type).is_some_and(|s| s.is_empty() || s.ends_with('_'))
        };
        let named = GEAR_TYPES.into_iter().find(names).map(|item_type| Target { item_type });
        named.filter(|target| !target.is_magic_weapon()).unwrap_or(Target { item_type: "OTHER" })
    }

    pub(crate) fn item_type(self) -> &'static str {
        self.item_type
    }

    pub(crate) fn is_magic_weapon(self) -> bool {
        self == Target::WAND || self == Target::STAFF
    }

    /// The first of an enchantment's lists that rules this item out.
    fn unmet_need(self, fit: &Fit) -> Option<&[String]> {
        for (needs, has) in [
            (&fit.item_types, &[self.item_type][..]),
            (&fit.slots, self.slots()),
            (&fit.attack_kinds, self.attack_kinds()),
        ] {
            if !needs.is_empty() && !needs.iter().any(|need| has.contains(&need.as_str())) {
                return Some(needs);
            }
        }
        None
    }

    fn slots(self) -> &'static [&'static str] {
        match self.item_type {
            "HELMET" => &["HEAD"],
            "CHESTPLATE" | "ELYTRA" => &["CHEST"],
            "LEGGINGS" => &["LEGS"],
            "BOOTS" => &["FEET"],
            "WAND" | "STAFF" => &["MAINHAND"],
            _ => &["MAINHAND", "OFFHAND"],
        }
    }

    fn attack_kinds(self) -> &'static [&'static str] {
        match self.item_type {
            "WAND" => &["WAND_MISSILE"],
            "STAFF" => &["STAFF_FIREBALL", "STAFF_MELEE"],
            _ => &[],
        }
    }
}

/// Why the enchanter refuses before any payment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The book carries nothing.
    EmptyBook,
    /// A level is above the enchanter's cap.
    OverCap {
        /// The enchantment.
        id: String,
        /// Its level.
        level: u32,
        /// Its cap.
        cap: u32,
    },
    /// The enchantment is switched off or not defined.
    Unavailable(String),
    /// A custom enchantment does not go on this kind of item.
    DoesNotFit {
        /// The enchantment.
        id: String,
        /// The slots, item types or attack kinds that it needs.
        needs: Vec<String>,
    },
    /// The first enchantment lists the second as a conflict.
    Conflict(String, String),
    /// Wands and staves take only four Minecraft enchantments, and this is not one of them.
    NotForMagicWeapons(String),
    /// More than 64 custom enchantments.
    TooManyCustom,
}

impl Obstacle {
    /// A book that is over a cap takes the item over it too, which is no further cause.
    fn repeats(&self, earlier: &Obstacle) -> bool {
        match (self, earlier) {
            (Obstacle::OverCap { id, .. }, Obstacle::OverCap { id: same, .. }) => id == same,
            _ => self == earlier,
        }
    }

    /// The enchantment at fault.
    pub(crate) fn id(&self) -> Option<&str> {
        match self {
            Obstacle::OverCap { id, .. }
            | Obstacle::DoesNotFit { id, .. }
            | Obstacle::Unavailable(id)
            | Obstacle::Conflict(id, _)
            | Obstacle::NotForMagicWeapons(id) => Some(id),
            Obstacle::EmptyBook | Obstacle::TooManyCustom => None,
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = display_name(self.id().unwrap_or(""));
        match self {
            Obstacle::EmptyBook => f.write_str("the book carries no enchantment"),
            Obstacle::OverCap { level, cap, .. } => {
                write!(f, "{name} {level} is over the enchanter's cap of {cap}")
            }
            Obstacle::Unavailable(_) => write!(f, "{name} is switched off or not defined"),
            Obstacle::DoesNotFit { needs, .. } => {
                write!(f, "{name} does not fit this item; it needs {}", needs.join(" or "))
            }
            Obstacle::Conflict(_, other) => {
                write!(f, "{name} conflicts with {}", display_name(other))
            }
            Obstacle::NotForMagicWeapons(_) => {
                write!(f, "{name} cannot be added to a wand or staff")
            }
            Obstacle::TooManyCustom => {
                write!(f, "there are over {MOST_CUSTOM} custom enchantments")
            }
        }
    }
}

impl std::error::Error for Obstacle {}

/// The enchanter's rules that an item breaks before any book is added.
#[derive(Clone, Debug)]
pub(crate) struct Breach {
    /// Every cause, with the highest levels that a drop can have.
    pub obstacles: Vec<Obstacle>,
    pub in_every_drop: bool,
}

/// Adds a book's levels to an item's, apart from the marker that makes it a book.
pub(crate) fn add_levels(item: &mut Enchantments, book: &Enchantments) {
    for (id, &level) in book.iter().filter(|(id, _)| *id != marker::BOOK) {
        let total = item.entry(id.clone()).or_insert(0);
        *total = total.saturating_add(level);
    }
}

impl EnchantmentRules {
    /// Everything that the enchanter objects to. Without a target, as it checks a book.
    fn obstacles(&self, target: Option<Target>, carried: &Enchantments) -> Vec<Obstacle> {
        let mut found = Vec::new();
        for (id, &level) in carried {
            let cap = self.cap(id);
            if level > cap {
                found.push(Obstacle::OverCap { id: id.clone(), level, cap });
            }
            if !self.era.does(CHECKS_BOOKS) {
                continue;
            }
            let Some(rule) = self.get(id).filter(|rule| rule.enabled) else {
                found.push(Obstacle::Unavailable(id.clone()));
                continue;
            };
            if let Some(needs) = target.and_then(|target| target.unmet_need(&rule.fit)) {
                found.push(Obstacle::DoesNotFit { id: id.clone(), needs: needs.to_vec() });
            }
            for other in rule.fit.conflicts.iter().filter(|other| carried.contains_key(*other)) {
                if !found.contains(&Obstacle::Conflict(other.clone(), id.clone())) {
                    found.push(Obstacle::Conflict(id.clone(), other.clone()));
                }
            }
        }
        let custom_count = carried.keys().filter(|id| !is_native(id)).count();
        if self.era.does(CHECKS_BOOKS) && custom_count > MOST_CUSTOM {
            found.push(Obstacle::TooManyCustom);
        }
        found
    }

    /// What keeps a book, as it is in game, from going on any item at all.
    pub(crate) fn obstacles_to_book(&self, book: &Enchantments) -> Vec<Obstacle> {
        if book.is_empty() && self.era.does(CHECKS_BOOKS) {
            return vec![Obstacle::EmptyBook];
        }
        self.obstacles(None, book)
    }

    /// The sum of an item and a book, and every objection to them in the server's order.
    pub(crate) fn combine(
        &self,
        target: Option<Target>,
        item: &Enchantments,
        book: &Enchantments,
    ) -> (Enchantments, Vec<Obstacle>) {
        let mut found = Vec::new();
        if self.era.does(CHECKS_BOOKS) {
            found = self.obstacles_to_book(book);
            let is_barred = |id: &&String| {
                target.is_some_and(Target::is_magic_weapon)
                    && is_native(id)
                    && !shipped::by_id(id).is_some_and(|known| known.fits_magic_weapons)
            };
            found.extend(book.keys().filter(is_barred).cloned().map(Obstacle::NotForMagicWeapons));
        }
        let mut result = item.clone();
        add_levels(&mut result, book);
        let mut with_item = self.obstacles(target, &result);
        with_item.retain(|obstacle| !found.iter().any(|earlier| obstacle.repeats(earlier)));
        found.extend(with_item);
        (result, found)
    }

    /// The item's enchantments after a successful attempt: levels add.
    /// Pass both as they are in game, which [`as_made`](Self::as_made) gives for a file's list.
    ///
    /// # Errors
    /// The first reason for which the server refuses the pair.
    pub fn apply(
        &self,
        target: Target,
        item: &Enchantments,
        book: &Enchantments,
    ) -> Result<Enchantments, Obstacle> {
        let (result, obstacles) = self.combine(Some(target), item, book);
        obstacles.into_iter().next().map_or(Ok(result), Err)
    }

    /// The rules that drops made from a file's list break. Without a target, for a book.
    pub(crate) fn breach(
        &self,
        target: Option<Target>,
        listed: &Enchantments,
        scalable: bool,
    ) -> Option<Breach> {
        // A drop has no more than the list, and most lists pass as they are.
        if self.obstacles(target, listed).is_empty() {
            return None;
        }
        let [_, highest] = self.level_bounds(listed, scalable);
        let obstacles = self.obstacles(target, &highest);
        if obstacles.is_empty() {
            return None;
        }
        let (mut total, mut harmless) = (0, 0);
        for (id, &level) in listed.iter().filter(|(id, _)| is_native(id)) {
            let conflicts = |o: &Obstacle| matches!(o, Obstacle::Conflict(_, other) if other == id);
            let allowed = if obstacles.iter().any(conflicts) { 0 } else { self.cap(id) };
            total += u64::from(level);
            harmless += u64::from(if self.leaves_off(id) { level } else { level.min(allowed) });
        }
        let depends_on_draw = |obstacle: &Obstacle| matches!(obstacle, Obstacle::OverCap { id, .. } | Obstacle::Conflict(_, id) if is_native(id));
        let some_draw_passes =
            scalable && obstacles.iter().all(depends_on_draw) && harmless >= levels_drawn(total);
        Some(Breach { obstacles, in_every_drop: !some_draw_passes })
    }
}
