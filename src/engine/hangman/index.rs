//! Quick answers to what the solver keeps asking: which words have which letters.

use std::cmp::Reverse;
use std::ops::{BitAnd, BitOr};

use crate::rules::hangman::{Code, Family, Lexicon, Pattern, WordId};

/// Stands in for a letter that its word has had before. No real code is this high.
const REPEAT: Code = Code::MAX;

/// A set of letters, a bit for each code.
#[derive(Clone, Copy, Debug, Default)]
pub struct Letters(u128);

impl Letters {
    pub const ALL: Self = Self(u128::MAX);

    pub fn has(self, code: Code) -> bool {
        self.0 >> code & 1 == 1
    }

    pub fn with(self, code: Code) -> Self {
        Self(self.0 | 1 << code)
    }

    fn codes(self) -> impl Iterator<Item = Code> {
        let without_lowest = |&bits: &u128| Some(bits & bits.wrapping_sub(1));
        std::iter::successors(Some(self.0), without_lowest)
            .take_while(|&bits| bits != 0)
            .map(|bits| bits.trailing_zeros() as Code)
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

/// A letter, and how many words of some list have it.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub code: Code,
    pub words: usize,
}

/// A lexicon, with each word's letters in forms that are quick to test and to count.
pub struct Index {
    lexicon: Lexicon,
    letters: Vec<Letters>,
    /// Each word's codes with repeats blanked, so that counting them needs no branch.
    distinct: Vec<Code>,
}

impl Index {
    pub fn new(lexicon: &Lexicon) -> Self {
        let words = || lexicon.ids().map(|word| lexicon.codes(word));
        let letters_of =
            |word: &[Code]| word.iter().copied().fold(Letters::default(), Letters::with);
        Self {
            lexicon: lexicon.clone(),
            letters: words().map(letters_of).collect(),
            distinct: words().flat_map(blank_repeats).collect(),
        }
    }

    /// The letters of `words`, but for those in `ignored`, the commonest first.
    pub fn tallies(&self, words: &[WordId], ignored: Letters) -> Vec<Tally> {
        let length = self.lexicon.length();
        let mut counts = [0u32; REPEAT as usize + 1];
        let mut present = 0;
        for word in words.iter().map(|&word| word as usize) {
            present |= self.letters[word].0;
            for &code in &self.distinct[word * length..][..length] {
                counts[usize::from(code)] += 1;
            }
        }
        let wanted = Letters(present & !ignored.0);
        let mut tallies = Vec::with_capacity(wanted.0.count_ones() as usize);
        tallies.extend(
            wanted.codes().map(|code| Tally { code, words: counts[usize::from(code)] as usize }),
        );
        tallies.sort_unstable_by_key(|tally| (Reverse(tally.words), tally.code));
        tallies
    }

    /// The letters that any of `words` has.
    pub fn letters_of(&self, words: impl Iterator<Item = WordId>) -> Letters {
        words.map(|word| self.letters[word as usize]).fold(Letters::default(), Letters::bitor)
    }

    /// The words that lack a letter.
    pub fn without(&self, words: &[WordId], code: Code) -> Vec<WordId> {
        // A `filter` would branch on every word, and this branch cannot be predicted.
        let (mut lacking, mut count) = (words.to_vec(), 0);
        for &word in words {
            lacking[count] = word;
            count += usize::from(!self.letters[word as usize].has(code));
        }
        lacking.truncate(count);
        lacking
    }

    /// The families of the words that have a letter, the largest first.
    pub fn hits(&self, words: &[WordId], code: Code) -> Vec<Family> {
        let having: Vec<_> =
            words.iter().copied().filter(|&word| self.letters[word as usize].has(code)).collect();
        Family::split(&self.lexicon, &having, code)
    }

    /// Whether all of `words` give the same answer, so that the guess tells nothing.
    pub fn agree_on(&self, words: &[WordId], code: Code) -> bool {
        let mut patterns = words.iter().map(|&word| Pattern::of(self.lexicon.codes(word), code));
        patterns.next().is_none_or(|first| patterns.all(|pattern| pattern == first))
    }
}

fn blank_repeats(word: &[Code]) -> impl Iterator<Item = Code> {
    word.iter().enumerate().map(|(at, code)| if word[..at].contains(code) { REPEAT } else { *code })
}
