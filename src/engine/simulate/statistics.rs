//! Intervals and percentiles in constant memory.

use std::collections::BTreeMap;

/// The normal quantile for 95%.
const Z: f64 = 1.959_963_984_540_054;

/// An estimate with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The observed share or mean.
    pub estimate: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

impl Interval {
    /// Wilson's interval for a share, which stays sensible at 0 and at 1.
    pub fn of_share(hits: u64, runs: u64) -> Interval {
        if runs == 0 {
            return Interval { estimate: 0.0, low: 0.0, high: 1.0 };
        }
        let (n, estimate) = (runs as f64, hits.min(runs) as f64 / runs as f64);
        let shrink = 1.0 + Z * Z / n;
        let centre = (estimate + Z * Z / (2.0 * n)) / shrink;
        let margin = Z * (estimate * (1.0 - estimate) / n + Z * Z / (4.0 * n * n)).sqrt() / shrink;
        let low = if hits == 0 { 0.0 } else { centre - margin };
        Interval { estimate, low, high: if hits >= runs { 1.0 } else { centre + margin } }
    }
}

/// Values that share their highest 12 bits share a bucket.
const KEPT_BITS: u32 = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Bucket {
    count: u64,
    highest: u64,
}

/// The results of many runs. A percentile is always a result that occurred: exact up to 4,095,
/// and at most 0.05% too high above that. The mean is exact.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distribution {
    /// By the lowest value that each can hold.
    buckets: BTreeMap<u64, Bucket>,
    count: u64,
    sum: u128,
    sum_of_squares: u128,
}

impl Distribution {
    pub(super) fn record(&mut self, value: u64) {
        let dropped_bits = (u64::BITS - value.leading_zeros()).saturating_sub(KEPT_BITS);
        self.add(value >> dropped_bits << dropped_bits, Bucket { count: 1, highest: value });
        self.sum += u128::from(value);
        self.sum_of_squares = self.sum_of_squares.saturating_add(u128::from(value).pow(2));
    }

    fn add(&mut self, key: u64, other: Bucket) {
        let bucket = self.buckets.entry(key).or_default();
        bucket.count += other.count;
        bucket.highest = bucket.highest.max(other.highest);
        self.count += other.count;
    }

    pub(super) fn merge(&mut self, other: Distribution) {
        for (key, bucket) in other.buckets {
            self.add(key, bucket);
        }
        self.sum += other.sum;
        self.sum_of_squares = self.sum_of_squares.saturating_add(other.sum_of_squares);
    }

    /// The number of runs.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The mean, with its interval by the normal approximation.
    pub fn mean(&self) -> Interval {
        let n = self.count.max(1) as f64;
        let estimate = self.sum as f64 / n;
        let variance = (self.sum_of_squares as f64 / n - estimate * estimate).max(0.0);
        let margin = Z * (variance / (n - 1.0).max(1.0)).sqrt();
        Interval { estimate, low: (estimate - margin).max(0.0), high: estimate + margin }
    }

    /// The lowest result that at least this fraction of the runs stayed within.
    pub fn percentile(&self, fraction: f64) -> u64 {
        let wanted = ((fraction * self.count as f64).ceil() as u64).min(self.count);
        let mut seen = 0;
        for bucket in self.buckets.values() {
            seen += bucket.count;
            if seen >= wanted {
                return bucket.highest;
            }
        }
        0
    }

    /// How many runs had a result of at most this value, to the precision of a percentile.
    pub fn count_up_to(&self, value: u64) -> u64 {
        self.buckets.range(..=value).map(|(_, bucket)| bucket.count).sum()
    }
}
