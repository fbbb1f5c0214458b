//! Sets of letters as bits.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::hangman::Code;

/// How many sets one machine word of an index covers.
const BLOCK: usize = u64::BITS as usize;

/// A set of letters, a bit for each code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u128);

impl Letters {
    pub const NONE: Self = Self(0);

    pub fn has(self, code: Code) -> bool {
        self.0 >> code & 1 == 1
    }

    pub fn with(self, code: Code) -> Self {
        Self(self.0 | 1 << code)
    }

    pub fn contains(self, other: Self) -> bool {
        other - self == Self::NONE
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn codes(self) -> impl Iterator<Item = Code> {
        set_bits(self.0)
    }
}

impl FromIterator<Code> for Letters {
    fn from_iter<Codes: IntoIterator<Item = Code>>(codes: Codes) -> Self {
        codes.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitAnd for Letters {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Letters {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Letters {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Many sets of letters, with an inverted index that tests 64 of them at a time.
#[derive(Default)]
pub struct LetterSets {
    sets: Vec<Letters>,
    /// For each full block of `sets` and each letter, a bit for each set that has the letter.
    index: Vec<[u64; u128::BITS as usize]>,
}

impl LetterSets {
    pub fn push(&mut self, set: Letters) {
        self.sets.push(set);
        if let ([.., block], []) = self.sets.as_chunks::<BLOCK>() {
            let mut sets_with = [0; u128::BITS as usize];
            for (place, set) in block.iter().enumerate() {
                for code in set.codes() {
                    sets_with[usize::from(code)] |= 1 << place;
                }
            }
            self.index.push(sets_with);
        }
    }

    /// The number of indexed blocks, which measures the cost of a lookup.
    pub fn blocks(&self) -> usize {
        self.index.len()
    }

    /// Adds the sets that have none of `letters` to `found`.
    pub fn find_disjoint(&self, letters: Letters, found: &mut Vec<Letters>) {
        let (blocks, rest) = self.sets.as_chunks::<BLOCK>();
        found.extend(rest.iter().filter(|&&set| set & letters == Letters::NONE));
        if blocks.is_empty() {
            return;
        }
        let codes: Vec<_> = letters.codes().map(usize::from).collect();
        for (block, sets_with) in blocks.iter().zip(&self.index) {
            let overlapping = codes.iter().fold(0, |bits, &code| bits | sets_with[code]);
            if overlapping != u64::MAX {
                found
                    .extend(set_bits((!overlapping).into()).map(|place| block[usize::from(place)]));
            }
        }
    }
}

/// The places of the bits that are set, lowest first.
fn set_bits(mut bits: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_finds_what_a_scan_would() {
        let all: Vec<_> = (0..200u128).map(|bits| Letters(bits << 120 | bits)).collect();
        let mut sets = LetterSets::default();
        all.iter().for_each(|&set| sets.push(set));
        let (letters, mut found) = ([1, 4, 127].into_iter().collect(), Vec::new());
        sets.find_disjoint(letters, &mut found);
        found.sort_by_key(|set| set.0);
        let scanned: Vec<_> = all.into_iter().filter(|set| set.0 & 0b1001_0010 == 0).collect();
        assert_eq!(found, scanned);
    }
}
