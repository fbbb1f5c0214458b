//! Where a letter falls in a word, and the families of words that share an answer.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Code, Letter, Lexicon, WordId};

/// The character that a pattern's text has wherever the letter is absent.
const GAP: char = '.';

/// The places of one letter in a word: the dealer's answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern(u64);

impl Pattern {
    /// The answer that the word does not have the letter.
    pub const MISS: Self = Self(0);

    /// Where `code` falls in `word`.
    pub fn of(word: &[Code], code: Code) -> Self {
        Self::marking(word.iter().map(|&other| other == code))
    }

    fn marking(places: impl DoubleEndedIterator<Item = bool>) -> Self {
        Self(places.rev().fold(0, |bits, is_marked| bits << 1 | u64::from(is_marked)))
    }

    pub fn is_miss(self) -> bool {
        self == Self::MISS
    }

    /// The number of lives that this answer costs: 1 for a miss, and otherwise 0.
    pub fn cost(self) -> usize {
        usize::from(self.is_miss())
    }

    /// Whether the letter is at `place`, counting from 0.
    pub fn has(self, place: usize) -> bool {
        self.0.unbounded_shr(place as u32) & 1 == 1
    }

    /// The pattern as text, such as `s....s`.
    pub fn text(self, letter: Letter, length: usize) -> String {
        (0..length).map(|place| if self.has(place) { letter.as_char() } else { GAP }).collect()
    }

    /// Parses the output of [`Self::text`]. Returns `None` for any other text.
    pub fn from_text(text: &str, letter: Letter, length: usize) -> Option<Self> {
        let pattern = Self::marking(text.chars().map(|mark| mark != GAP));
        (pattern.text(letter, length) == text).then_some(pattern)
    }
}

/// The words that all give the same answer to a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Family {
    pub pattern: Pattern,
    /// The words, in dictionary order. There is always at least one.
    pub words: Arc<[WordId]>,
}

impl Family {
    /// Splits `words` by where `code` falls. The largest family comes first, and the miss comes
    /// before other families of the same size.
    pub fn split(lexicon: &Lexicon, words: &[WordId], code: Code) -> Vec<Self> {
        let mut answers: Vec<_> =
            words.iter().map(|&word| (Pattern::of(lexicon.codes(word), code), word)).collect();
        answers.sort_by_key(|&(pattern, _)| pattern);
        let mut families: Vec<_> = answers
            .chunk_by(|one, other| one.0 == other.0)
            .map(|run| Self {
                pattern: run[0].0,
                words: run.iter().map(|&(_, word)| word).collect(),
            })
            .collect();
        families.sort_by_key(|family| Reverse(family.size()));
        families
    }

    pub fn size(&self) -> usize {
        self.words.len()
    }
}
