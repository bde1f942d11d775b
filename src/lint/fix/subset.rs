//! Finds the fixes that pass a test together, in few runs of the test.

use std::collections::VecDeque;

/// Why a set of fixes failed a test. Fixes are known by number, in rising order.
pub(super) enum Rejection {
    /// Each of these fails.
    Culprits(Vec<usize>),
    /// The cause is probably among these. Empty if the test cannot tell.
    Suspects(Vec<usize>),
    OutOfBudget,
}

/// Adds to `accepted` as many candidates as pass the test together with it. Returns what the test
/// gave for the final set, or `None` if no candidate was added.
///
/// All are tried at once, and a group that fails is split, to find the fixes to blame.
pub(super) fn accept_passing<T>(
    accepted: &mut Vec<usize>,
    candidates: Vec<usize>,
    mut test: impl FnMut(&[usize]) -> Result<T, Rejection>,
) -> Option<T> {
    let mut result = None;
    let mut groups = VecDeque::from([candidates]);
    while let Some(mut group) = groups.pop_front() {
        if group.is_empty() {
            continue;
        }
        let mut together = [&accepted[..], &group].concat();
        together.sort_unstable();
        let (named, is_proven) = match test(&together) {
            Ok(passed) => {
                (*accepted, result) = (together, Some(passed));
                continue;
            }
            Err(Rejection::Culprits(culprits)) => (culprits, true),
            Err(Rejection::Suspects(suspects)) => (suspects, false),
            Err(Rejection::OutOfBudget) => break,
        };
        let (blamed, others): (Vec<usize>, Vec<usize>) =
            group.iter().partition(|number| named.binary_search(number).is_ok());
        if is_proven && !blamed.is_empty() {
            groups.push_front(others);
        } else if !blamed.is_empty() && !others.is_empty() {
            groups.extend([others, blamed]);
        } else if group.len() > 1 {
            let second_half = group.split_off(group.len() / 2);
            groups.extend([group, second_half]);
        }
    }
    result
}
