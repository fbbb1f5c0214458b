//! Random draws that a seed reproduces on every machine and in every release.
//!
//! `rand`'s ranges and shuffles may change between versions, so only PCG's raw output is used.

use rand::Rng;
use rand_pcg::Pcg64;

const STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7;

/// A random number generator that gives the same numbers for the same seed.
#[derive(Clone, Debug)]
pub struct SeededRng(Pcg64);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(u128::from(splitmix64(seed)), STREAM))
    }

    /// Derives generator number `index` from `seed`. Different indexes give unrelated numbers.
    pub fn branch(seed: u64, index: u64) -> Self {
        Self::new(splitmix64(seed) ^ index)
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias is negligible: less than `bound` parts in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// SplitMix64's one-to-one mixing step: neighbouring inputs give unrelated outputs.
pub const fn splitmix64(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_shuffle_for_ever() {
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        SeededRng::new(1).shuffle(&mut items);
        assert_eq!(items, [4, 6, 5, 3, 1, 7, 0, 2]);
    }
}
