//! Uniform rolls, made from the generator's raw output by our own code,
//! so that no change to `rand`'s distributions can move a seeded result.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const LOW_BITS: u32 = 53 - 16;
const BATCH: usize = 1024;

/// A point between 0 and 1 in units of 2^-53, which is the grain of Java's `nextDouble`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Threshold(u64);

impl Threshold {
    /// A roll is below the result exactly when the same roll, as a double, is below the chance.
    pub fn new(chance: f64) -> Threshold {
        Threshold((crate::engine::as_chance(chance) * (1_u64 << 53) as f64).ceil() as u64)
    }

    /// The top 16 bits, moved to the signed range, which more processors compare in bulk.
    /// A chance of 1 ties with the highest rolls, and then lies above all of them.
    fn top(self) -> i16 {
        ((self.0 >> LOW_BITS).min(0xFFFF) as i32 + i32::from(i16::MIN)) as i16
    }

    fn from_parts(top: i16, random: u64) -> Threshold {
        Threshold(u64::from(top.abs_diff(i16::MIN)) << LOW_BITS | random >> (64 - LOW_BITS))
    }
}

/// The rolls from one threshold up to, but not including, another.
#[derive(Clone, Copy)]
pub(super) struct Band {
    start: u64,
    width: u64,
}

impl Band {
    pub fn new(from: f64, to: f64) -> Band {
        let start = Threshold::new(from).0;
        Band { start, width: Threshold::new(to).0.saturating_sub(start) }
    }

    pub fn holds(self, roll: Threshold) -> bool {
        roll.0.wrapping_sub(self.start) < self.width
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

    /// How many of the rolls fall below each threshold.
    ///
    /// The top 16 bits of a roll decide nearly every comparison, so the other 37 are drawn only on
    /// a tie. The counts are distributed as those of whole rolls, for a quarter of the draws.
    pub fn count_below<const N: usize>(
        &mut self,
        thresholds: [Threshold; N],
        rolls: u64,
    ) -> [u64; N] {
        let tops = thresholds.map(Threshold::top);
        let (mut below, mut ties) = ([0; N], [0; N]);
        let mut buffer = [[0; 2]; BATCH];
        for start in (0..rolls).step_by(BATCH) {
            let size = (rolls - start).min(BATCH as u64) as usize;
            for four in buffer[..size.next_multiple_of(4)].as_flattened_mut().chunks_exact_mut(8) {
                four.copy_from_slice(&self.0.next_u64().to_le_bytes());
            }
            for (index, &top) in tops.iter().enumerate() {
                // Narrow counters let the compiler compare many rolls at once.
                let (mut under, mut equal) = (0_u16, 0_u16);
                for roll in buffer[..size].iter().map(|&bytes| i16::from_le_bytes(bytes)) {
                    under += u16::from(roll < top);
                    equal += u16::from(roll == top);
                }
                below[index] += u64::from(under);
                ties[index] += u64::from(equal);
            }
        }
        // Thresholds with the same top tie on the same rolls, and must see the same low bits.
        for first in (0..N).filter(|&index| !tops[..index].contains(&tops[index])) {
            for _ in 0..ties[first] {
                let roll = Threshold::from_parts(tops[first], self.0.next_u64());
                for index in (first..N).filter(|&index| tops[index] == tops[first]) {
                    below[index] += u64::from(roll < thresholds[index]);
                }
            }
        }
        below
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_are_settled_by_the_low_bits() {
        // The middle three lie within one step of the top bits, where only ties can part them.
        let step = 0.5_f64.powi(16);
        let chances = [0.0, 0.25 * step, 0.25 * step, 0.75 * step, 1.0];
        let rolls = (1 << 24) + 3;
        let [never, quarter, again, most, always] =
            Dice::new(1, 0).count_below(chances.map(Threshold::new), rolls);
        assert_eq!((never, again, always), (0, quarter, rolls));
        assert!(quarter.abs_diff(64) < 32 && most.abs_diff(192) < 56, "{quarter} {most}");
    }

    #[test]
    fn the_generator_is_the_portable_one() {
        assert_eq!(Xoshiro256PlusPlus::seed_from_u64(42).next_u64(), 15_021_278_609_987_233_951);
    }
}
