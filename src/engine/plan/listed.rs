//! Plans for an item and books as they drop, whose levels may be rolled.

use super::{Plan, PlanError, Planner};
use crate::engine::upgrade::add_levels;
use crate::engine::{EnchantmentRules, Enchantments, Obstacle, Target};

/// An item or book as its file lists it.
#[derive(Clone, Default)]
pub(crate) struct Listed {
    pub levels: Enchantments,
    pub is_scalable: bool,
}

impl EnchantmentRules {
    /// Whether the books can all go on the item. The error has the book, if one alone is at fault.
    pub(crate) fn check_books(
        &self,
        item: Option<(Target, &Listed)>,
        books: &[Listed],
    ) -> Result<(), (Option<usize>, Obstacle)> {
        // Levels only grow, so the books fit in any order if they all fit together.
        let mut together = Enchantments::new();
        for (index, book) in books.iter().enumerate() {
            let [_, highest] = self.level_bounds(&book.levels, book.is_scalable);
            self.check_book(&highest).map_err(|obstacle| (Some(index), obstacle))?;
            add_levels(&mut together, &highest);
        }
        let obstacle = match item {
            Some((target, item)) => {
                let pairing =
                    self.pair(target, (&item.levels, item.is_scalable), (&together, false));
                pairing.obstacle.filter(|_| pairing.is_certain)
            }
            None => self.check_book(&together).err(),
        };
        obstacle.map_or(Ok(()), |obstacle| Err((None, obstacle)))
    }
}

impl Planner {
    /// Exact where no level is rolled; otherwise from the weight `from`, with each book at its heaviest.
    pub(crate) fn with_listed_books(
        &self,
        rules: &EnchantmentRules,
        from: u32,
        item: Option<&Listed>,
        books: &[Listed],
    ) -> Result<Plan, PlanError> {
        if let Some(item) =
            item.filter(|item| !books.iter().chain([*item]).any(|listed| listed.is_scalable))
        {
            let levels: Vec<_> = books.iter().map(|book| book.levels.clone()).collect();
            return self.with_books_on_item(rules, &item.levels, &levels);
        }
        let heaviest = |book: &Listed| rules.book_weight(&book.levels, book.is_scalable).max;
        self.with_books(from, &books.iter().map(heaviest).collect::<Vec<_>>())
    }
}
