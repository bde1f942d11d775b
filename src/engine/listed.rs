//! Items and books whose levels may still be rolled, and what comes of putting them together.

use std::borrow::Cow;

use super::upgrade::add_levels;
use super::{
    Breach, EnchantmentRules, Enchantments, Obstacle, Plan, PlanError, Planner, Target, WeightRange,
};

/// How an item's levels follow from a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    /// A file whose drops keep all that is not switched off.
    #[default]
    FixedFile,
    /// A file whose drops draw half of the Minecraft levels.
    ScalableFile,
    /// The list is what the item carries, even if the server would not make it so.
    InGame,
}

#[derive(Clone, Default)]
pub(crate) struct Listed {
    pub levels: Enchantments,
    pub origin: Origin,
}

impl Listed {
    pub fn is_scalable(&self) -> bool {
        self.origin == Origin::ScalableFile
    }

    pub fn is_in_game(&self) -> bool {
        self.origin == Origin::InGame
    }
}

/// A book on an item, where either may be a random draw.
pub(crate) struct Pairing {
    pub obstacles: Vec<Obstacle>,
    /// Every draw is refused.
    pub is_certain: bool,
    /// The lowest and the highest level that each enchantment can have afterwards.
    pub lowest: Enchantments,
    pub highest: Enchantments,
    pub weight: WeightRange,
}

impl EnchantmentRules {
    /// Nothing is left off an item that already exists.
    fn for_origin(&self, origin: Origin) -> Cow<'_, EnchantmentRules> {
        if origin == Origin::InGame {
            Cow::Owned(self.for_existing_items())
        } else {
            Cow::Borrowed(self)
        }
    }

    fn bounds_of(&self, listed: &Listed) -> [Enchantments; 2] {
        self.for_origin(listed.origin).level_bounds(&listed.levels, listed.is_scalable())
    }

    pub(crate) fn weight_of(&self, item: &Listed) -> WeightRange {
        self.for_origin(item.origin).drop_weight(&item.levels, item.is_scalable())
    }

    fn weight_added_by(&self, book: &Listed) -> WeightRange {
        let mut transferred = Listed { levels: Enchantments::new(), origin: book.origin };
        add_levels(&mut transferred.levels, &book.levels);
        self.weight_of(&transferred)
    }

    /// Without a target, nothing is said about what fits the item.
    pub(crate) fn breach_of(&self, target: Option<Target>, item: &Listed) -> Option<Breach> {
        self.for_origin(item.origin).breach(target, &item.levels, item.is_scalable())
    }

    /// Lists that add up exactly, with the rules to weigh their sum by. `None` if one is rolled.
    fn exact_levels(
        &self,
        pieces: &[&Listed],
    ) -> Option<(Cow<'_, EnchantmentRules>, Vec<Enchantments>)> {
        if pieces.iter().any(|piece| piece.is_scalable()) {
            return None;
        }
        if !pieces.iter().any(|piece| piece.is_in_game()) {
            return Some((
                Cow::Borrowed(self),
                pieces.iter().map(|piece| piece.levels.clone()).collect(),
            ));
        }
        let carried =
            pieces.iter().map(|piece| self.for_origin(piece.origin).as_made(&piece.levels));
        Some((self.for_origin(Origin::InGame), carried.collect()))
    }

    fn weight_together(&self, item: &Listed, book: &Listed) -> WeightRange {
        if let Some((rules, mut lists)) = self.exact_levels(&[item, book]) {
            let mut sum = lists.remove(0);
            add_levels(&mut sum, &lists[0]);
            return rules.drop_weight(&sum, false);
        }
        let (before, added) = (self.weight_of(item), self.weight_added_by(book));
        WeightRange {
            min: before.min.saturating_add(added.min),
            max: before.max.saturating_add(added.max),
        }
    }

    pub(crate) fn pair(&self, target: Option<Target>, item: &Listed, book: &Listed) -> Pairing {
        let ([item_low, item_high], [book_low, book_high]) =
            (self.bounds_of(item), self.bounds_of(book));
        let (lowest, mut certain) = self.combine(target, &item_low, &book_low);
        let (highest, possible) = self.combine(target, &item_high, &book_high);
        // A scalable book can have no certain level and still never be empty.
        certain.retain(|obstacle| book_high.is_empty() || *obstacle != Obstacle::EmptyBook);
        if certain.is_empty() {
            let always = self.breach_of(target, item).filter(|breach| breach.in_every_drop);
            certain = always.map_or(certain, |breach| breach.obstacles);
        }
        let is_certain = !certain.is_empty();
        let obstacles = if is_certain { certain } else { possible };
        Pairing { obstacles, is_certain, lowest, highest, weight: self.weight_together(item, book) }
    }

    /// Whether the books can all go on the item. The error has the book, if one alone is at fault.
    pub(crate) fn check_books(
        &self,
        target: Option<Target>,
        item: &Listed,
        books: &[&Listed],
    ) -> Result<(), (Option<usize>, Vec<Obstacle>)> {
        // Levels only grow, so the books fit in any order if they all fit together.
        let mut together = Listed { levels: Enchantments::new(), origin: Origin::InGame };
        for (index, book) in books.iter().enumerate() {
            let [_, highest] = self.bounds_of(book);
            let obstacles = self.obstacles_to_book(&highest);
            if !obstacles.is_empty() {
                return Err((Some(index), obstacles));
            }
            add_levels(&mut together.levels, &highest);
        }
        let pairing = self.pair(target, item, &together);
        if pairing.is_certain { Err((None, pairing.obstacles)) } else { Ok(()) }
    }
}

impl Planner {
    /// Exact where no level is rolled; otherwise from the weight `from`, with each book at its heaviest.
    pub(crate) fn with_listed_books(
        &self,
        rules: &EnchantmentRules,
        from: u32,
        item: Option<&Listed>,
        books: &[&Listed],
    ) -> Result<Plan, PlanError> {
        if let Some((rules, lists)) =
            item.and_then(|item| rules.exact_levels(&[&[item], books].concat()))
        {
            return self.with_books_on_item(&rules, &lists[0], &lists[1..]);
        }
        let heaviest = books.iter().map(|book| rules.weight_added_by(book).max);
        self.with_books(from, &heaviest.collect::<Vec<_>>())
    }
}
