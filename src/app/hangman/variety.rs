//! Keeping rounds varied: a new round leaves out the words that ended recent rounds.

use std::iter::repeat_n;

use crate::rules::hangman::{Lexicon, Shape};
use crate::rules::rng::SeededRng;

/// The most words that a long list leaves out for having been played recently.
const RECENT_WORDS: usize = 200;

/// Chooses among `lexicons`, which have one length but different shapes, and returns an index. Each
/// lexicon is weighted by the number of its words that were not played recently.
pub fn random_shape(lexicons: &[Lexicon], played: &[&str], seed: u64) -> usize {
    let latest: Vec<_> =
        played.iter().rev().take(RECENT_WORDS).map(|word| Shape::of(word)).collect();
    let weight = |lexicon: &Lexicon| {
        let recent = latest.iter().filter(|&shape| shape == lexicon.shape()).count();
        lexicon.word_count().saturating_sub(recent)
    };
    let tickets =
        || lexicons.iter().zip(0..).flat_map(|(lexicon, index)| repeat_n(index, weight(lexicon)));
    let mut rng = SeededRng::branch(seed, 2);
    match tickets().count() {
        0 => rng.below(lexicons.len()),
        count => tickets().nth(rng.below(count)).unwrap_or(0),
    }
}

/// Returns the recently played words to leave out of a round on a long list. The round has `words`
/// words of this `shape`, and at least half of them always stay in.
pub fn recent(played: &[&str], shape: &Shape, words: usize) -> Vec<String> {
    let latest = played.iter().rev().filter(|word| Shape::of(word) == *shape);
    latest.take(RECENT_WORDS.min(words / 2)).map(|&word| word.into()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::hangman::testing::lexicon;

    #[test]
    fn every_shape_comes_up_until_its_words_have_been_played() {
        let lexicons = ["sealion", "sea_lion", "red-deer"].map(lexicon);
        let drawn =
            |played| BTreeSet::from_iter((0..30).map(|seed| random_shape(&lexicons, played, seed)));
        assert_eq!([drawn(&[]), drawn(&["sea lion"])], [[0, 1, 2].into(), [0, 2].into()]);
    }

    #[test]
    fn a_long_list_leaves_out_the_latest_words_of_the_length_but_never_most() {
        assert_eq!(
            recent(&["one", "two", "four", "six", "a-ha"], &Shape::of("ten"), 5),
            ["six", "two"]
        );
    }
}
