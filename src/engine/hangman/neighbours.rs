//! A quick lower bound on a list's value, from words that differ in one place only.
//!
//! Against `bill fill hill kill`, a guess either tells nothing or misses and rules out one word. So
//! a list with n such *neighbours* costs at least n - 1 misses, whatever else is in it.

use std::cmp::Reverse;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::letters::Letters;
use crate::rules::hangman::{Code, Lexicon, WordId};

/// A group smaller than this proves too little to be worth keeping.
const MIN_GROUP_SIZE: usize = 3;

/// Words that differ in one place only.
#[derive(Clone, Copy)]
pub struct NeighbourGroup {
    /// The letters that all the words share.
    pub shared: Letters,
    /// The letters in the place where the words differ, one for each word.
    pub varying: Letters,
    /// The number of words.
    pub size: usize,
    pub first_word: WordId,
}

/// The groups of neighbours among `words`, the largest first.
pub fn groups(lexicon: &Lexicon, words: &[WordId]) -> Vec<NeighbourGroup> {
    let mut groups = Vec::new();
    for place in 0..lexicon.length() {
        for members in groups_at(place, lexicon, words) {
            let varying: Letters = members.iter().map(|&word| lexicon.codes(word)[place]).collect();
            let letters: Letters = lexicon.codes(members[0]).iter().copied().collect();
            let (size, first_word) = (members.len(), members[0]);
            groups.push(NeighbourGroup { shared: letters - varying, varying, size, first_word });
        }
    }
    groups.sort_by_key(|group| Reverse(group.size));
    groups
}

/// The groups of words that differ only at `place`.
fn groups_at(place: usize, lexicon: &Lexicon, words: &[WordId]) -> Vec<Vec<WordId>> {
    // The varying letter must not occur elsewhere in the word. For example, `lilt` is no neighbour
    // of `hilt`, because guessing `l` tells them apart without a miss.
    let surroundings = |word| -> Option<(&[Code], &[Code])> {
        let (before, rest) = lexicon.codes(word).split_at(place);
        let (own, after) = rest.split_first()?;
        (!before.contains(own) && !after.contains(own)).then_some((before, after))
    };
    let mut first_with = FxHashMap::with_capacity_and_hasher(words.len(), FxBuildHasher);
    let mut by_first: Vec<(WordId, WordId)> = words
        .iter()
        .filter_map(|&word| Some((*first_with.entry(surroundings(word)?).or_insert(word), word)))
        .collect();
    by_first.sort();
    by_first
        .chunk_by(|(one, _), (other, _)| one == other)
        .filter(|group| group.len() >= MIN_GROUP_SIZE)
        .map(|group| group.iter().map(|&(_, word)| word).collect())
        .collect()
}
