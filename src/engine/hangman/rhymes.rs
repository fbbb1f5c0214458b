//! A quick lower bound on a list's value, from words that differ in one place only.
//!
//! Against `bill fill hill kill`, a guess either tells nothing or misses and rules out one word. So
//! a list with n such *rhymes* costs at least n - 1 misses, whatever else is in it.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::rules::hangman::{Code, Lexicon, WordId};

/// Smaller groups prove too little to be worth counting.
const SMALLEST_GROUP: usize = 3;

/// The groups of rhymes among some words.
pub struct Rhymes {
    /// For each word of the lexicon, the groups that it is in.
    groups_of: Vec<Box<[u32]>>,
    /// A count for each group; all zero between calls.
    members: Vec<u8>,
}

impl Rhymes {
    pub fn among(lexicon: &Lexicon, words: &[WordId]) -> Self {
        let mut groups_of = vec![Vec::new(); lexicon.word_count()];
        let mut members = Vec::new();
        for group in (0..lexicon.length()).flat_map(|place| groups_at(place, lexicon, words)) {
            for word in group {
                groups_of[word as usize].push(members.len() as u32);
            }
            members.push(0);
        }
        Self { groups_of: groups_of.into_iter().map(Vec::into_boxed_slice).collect(), members }
    }

    /// `count` of `words` that all rhyme, if there are so many.
    pub fn find(&mut self, words: &[WordId], count: usize) -> Option<impl Iterator<Item = WordId>> {
        let groups = &self.groups_of;
        let groups_of = move |word: WordId| &groups[word as usize];
        let is_enough = |&&group: &&u32| {
            self.members[group as usize] += 1;
            usize::from(self.members[group as usize]) >= count
        };
        let found = words.iter().flat_map(|&word| groups_of(word)).find(is_enough);
        for &group in words.iter().flat_map(|&word| groups_of(word)) {
            self.members[group as usize] = 0;
        }
        let group = found?;
        Some(words.iter().copied().filter(move |&word| groups_of(word).contains(group)).take(count))
    }
}

/// The groups of words that differ only at `place`.
fn groups_at(place: usize, lexicon: &Lexicon, words: &[WordId]) -> Vec<Vec<WordId>> {
    // `lilt` is no rhyme of `hilt`: guessing its `l` tells them apart at no cost.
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
        .chunk_by(|one, other| one.0 == other.0)
        .filter(|group| group.len() >= SMALLEST_GROUP)
        .map(|group| group.iter().map(|&(_, word)| word).collect())
        .collect()
}
