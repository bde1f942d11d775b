//! How one random number becomes the outcome of an attempt.

use super::{Quote, as_chance};

/// How the server decides an attempt. The menu shows the same [`Quote`] under either roll.
///
/// ```
/// use em_items::engine::{Enchanter, Roll};
///
/// let mut enchanter = Enchanter::default();
/// enchanter.roll = Roll::Old;
/// let quote = enchanter.quote(10, false)?;
/// assert_eq!(quote.menu_chances(), [0.36, 0.01, 0.19, 0.44]);
/// assert_eq!(quote.rolled_chances(), [0.56, 0.01, 0.18, 0.25]);
/// # Ok::<(), em_items::engine::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Roll {
    /// From 10.6.0: each outcome has the chance that the menu shows.
    #[default]
    FollowsMenu,
    /// From 8.4.0 to 10.5.0: the number is compared with the chances of a critical failure, a
    /// challenge and a failure, each by itself. These overlap, and all that is left is a success.
    Old,
}

impl Roll {
    /// The three rising bounds that cut the numbers from 0 to 1 into four bands.
    pub(super) fn bounds(self, quote: &Quote) -> [f64; 3] {
        let Quote { success, critical, challenge, failure, .. } = *quote;
        let compared_with = match self {
            Roll::FollowsMenu => [success, success + critical, (success + critical) + challenge],
            Roll::Old => [critical, challenge, failure],
        };
        let [first, second, third] = compared_with.map(as_chance);
        [first, first.max(second), first.max(second).max(third)]
    }

    /// The four bands, lowest first, in the order success, critical failure, challenge, failure.
    pub(super) fn by_outcome<T>(self, [first, second, third, fourth]: [T; 4]) -> [T; 4] {
        match self {
            Roll::FollowsMenu => [first, second, third, fourth],
            Roll::Old => [fourth, first, second, third],
        }
    }
}
