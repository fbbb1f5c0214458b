//! Quick answers to what the solver keeps asking: which words have which letters.

use std::cmp::Reverse;
use std::ops::BitOr;

use super::letters::Letters;
use crate::rules::hangman::{Code, Lexicon, Pattern, WordId};

/// Replaces a letter that occurs earlier in the same word. No real code is this high.
const REPEAT: Code = Code::MAX;

/// A letter, and how many words of some list have it.
#[derive(Clone, Copy, Debug)]
pub struct LetterCount {
    pub code: Code,
    pub words: usize,
}

/// A lexicon, with each word's letters in forms that are quick to test and to count.
pub struct LetterIndex {
    lexicon: Lexicon,
    letters: Vec<Letters>,
    /// Each word's codes with repeats blanked, so that counting them needs no branch.
    distinct: Vec<Code>,
}

impl LetterIndex {
    pub fn new(lexicon: &Lexicon) -> Self {
        let words = || lexicon.ids().map(|word| lexicon.codes(word));
        let letters_of = |word: &[Code]| word.iter().copied().collect::<Letters>();
        Self {
            lexicon: lexicon.clone(),
            letters: words().map(letters_of).collect(),
            distinct: words().flat_map(blank_repeats).collect(),
        }
    }

    /// Counts the words that have each letter outside `ignored`. The commonest letter comes first.
    pub fn letter_counts(&self, words: &[WordId], ignored: Letters) -> Vec<LetterCount> {
        let length = self.lexicon.length();
        let mut counts = [0u32; REPEAT as usize + 1];
        let mut present = Letters::NONE;
        for word in words.iter().map(|&word| word as usize) {
            present = present | self.letters[word];
            for &code in &self.distinct[word * length..][..length] {
                counts[usize::from(code)] += 1;
            }
        }
        let wanted = present - ignored;
        let mut letter_counts = Vec::with_capacity(wanted.count());
        letter_counts.extend(
            wanted
                .codes()
                .map(|code| LetterCount { code, words: counts[usize::from(code)] as usize }),
        );
        letter_counts.sort_unstable_by_key(|count| (Reverse(count.words), count.code));
        letter_counts
    }

    /// Returns the guesses that split `words`, the commonest first, and the *settled* letters,
    /// which every word has in the same places. `settled` passes in any that are already known.
    pub fn useful_guesses(
        &self,
        words: &[WordId],
        mut settled: Letters,
    ) -> (Vec<LetterCount>, Letters) {
        let mut letter_counts = self.letter_counts(words, settled);
        letter_counts.retain(|count| {
            let splits = count.words < words.len() || !self.agree_on(words, count.code);
            if !splits {
                settled = settled.with(count.code);
            }
            splits
        });
        (letter_counts, settled)
    }

    /// The letters that any of `words` has.
    pub fn letters_of(&self, words: &[WordId]) -> Letters {
        words.iter().map(|&word| self.letters[word as usize]).fold(Letters::NONE, Letters::bitor)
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

    /// The families of at least `min_size` words that have a letter, the largest first.
    pub fn hits(&self, words: &[WordId], code: Code, min_size: usize) -> Vec<Vec<WordId>> {
        let having = words.iter().filter(|&&word| self.letters[word as usize].has(code));
        let mut answers = Vec::with_capacity(words.len());
        answers.extend(having.map(|&word| (Pattern::of(self.lexicon.codes(word), code), word)));
        answers.sort_by_key(|&(pattern, _)| pattern);
        let mut families: Vec<Vec<_>> = answers
            .chunk_by(|(one, _), (other, _)| one == other)
            .filter(|run| run.len() >= min_size)
            .map(|run| run.iter().map(|&(_, word)| word).collect())
            .collect();
        families.sort_by_key(|family| Reverse(family.len()));
        families
    }

    /// Whether all of `words` give the same answer, so that the guess tells nothing.
    fn agree_on(&self, words: &[WordId], code: Code) -> bool {
        let mut patterns = words.iter().map(|&word| Pattern::of(self.lexicon.codes(word), code));
        patterns.next().is_none_or(|first| patterns.all(|pattern| pattern == first))
    }
}

fn blank_repeats(word: &[Code]) -> impl Iterator<Item = Code> {
    word.iter().enumerate().map(|(at, code)| if word[..at].contains(code) { REPEAT } else { *code })
}
