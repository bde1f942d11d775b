//! Stable sorts that share one copy of the algorithm.
//!
//! Each call of `sort_by` compiles a copy for its closure, which lengthens a release build. These
//! sort indices instead. Where checking files spends its time, call the slice's own methods.

use std::cmp::Ordering;

fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&first, &second| compare(first, second));
    indices
}

pub fn by<T>(values: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let order =
        sorted_indices(values.len(), &|first, second| compare(&values[first], &values[second]));
    let mut unsorted = Vec::from_iter(values.drain(..).map(Some));
    values.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
}

pub fn by_key<T, K: Ord>(values: &mut Vec<T>, key: impl Fn(&T) -> K) {
    by(values, |first, second| key(first).cmp(&key(second)));
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = vec!["ccc", "b", "aaa", "dd", "a"];
        super::by_key(&mut words, |word| word.len());
        assert_eq!(words, ["b", "a", "dd", "ccc", "aaa"]);
    }
}
