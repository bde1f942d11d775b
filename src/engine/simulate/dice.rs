//! Uniform rolls, made from the generator's raw output by our own code,
//! so that no change to `rand`'s distributions can move a seeded result.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A point between 0 and 1 in units of 2^-53, which is the grain of Java's `nextDouble`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Threshold(u64);

impl Threshold {
    /// A roll is below the result exactly when the same roll, as a double, is below the chance.
    pub fn new(chance: f64) -> Threshold {
        Threshold((crate::engine::as_chance(chance) * (1_u64 << 53) as f64).ceil() as u64)
    }
}

pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64, chunk: u64) -> Dice {
        // The seed is scrambled first, so that neighbouring seeds share no chunks.
        let base = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Dice(Xoshiro256PlusPlus::seed_from_u64(base.wrapping_add(chunk)))
    }

    pub fn roll(&mut self) -> Threshold {
        Threshold(self.0.next_u64() >> 11)
    }

    /// How many of the rolls fall below each threshold. Running totals stay in registers,
    /// which is twice as fast as counting outcomes in an array.
    pub fn count_below<const N: usize>(
        &mut self,
        thresholds: [Threshold; N],
        rolls: u64,
    ) -> [u64; N] {
        let mut counts = [0; N];
        for _ in 0..rolls {
            let roll = self.roll();
            for (count, &threshold) in counts.iter_mut().zip(&thresholds) {
                *count += u64::from(roll < threshold);
            }
        }
        counts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_the_portable_one() {
        assert_eq!(Xoshiro256PlusPlus::seed_from_u64(42).next_u64(), 15_021_278_609_987_233_951);
    }
}
