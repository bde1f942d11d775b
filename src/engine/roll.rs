//! How one random number becomes the outcome of an attempt.

use super::{Chances, as_chance};

/// How the server decides an attempt. The menu shows the same figures under either roll.
///
/// ```
/// use em_items::engine::{Enchanter, Roll};
///
/// let enchanter = Enchanter::for_release("9.6.3".parse()?);
/// assert_eq!(enchanter.roll, Roll::Old);
/// let quote = enchanter.quote(10, false)?;
/// assert_eq!((quote.success, quote.menu.success), (0.56, 0.36));
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    pub(super) fn bounds(self, menu: &Chances) -> [f64; 3] {
        let Chances { success, critical, challenge, failure } = *menu;
        let compared_with = match self {
            Roll::FollowsMenu => [success, success + critical, (success + critical) + challenge],
            Roll::Old => [critical, challenge, failure],
        };
        let [first, second, third] = compared_with.map(as_chance);
        [first, first.max(second), first.max(second).max(third)]
    }

    /// The real chances of success, critical failure, challenge and failure.
    pub(super) fn chances(self, menu: &Chances) -> [f64; 4] {
        let [first, second, third] = self.bounds(menu);
        self.by_outcome([first, second - first, third - second, 1.0 - third])
    }

    /// Reorders the four bands from lowest first to success, critical failure, challenge, failure.
    pub(super) fn by_outcome<T>(self, [first, second, third, fourth]: [T; 4]) -> [T; 4] {
        match self {
            Roll::FollowsMenu => [first, second, third, fourth],
            Roll::Old => [fourth, first, second, third],
        }
    }
}
