//! Which words a new round leaves out, so that it does not end as the last ones did.

use std::collections::BTreeSet;
use std::iter::repeat_n;

use crate::rules::hangman::{Lexicon, Pass, Shape};
use crate::rules::rng::SeededRng;

/// A list of at most this many words is played through, each word once.
pub const MAX_SHORT_LIST: usize = 200;
/// How many of the latest words a longer list leaves out.
const RECENT_WORDS: usize = 200;

/// The next round of a short list.
#[derive(Debug, PartialEq, Eq)]
pub struct Turn {
    pub shape: Shape,
    pub excluded: Vec<String>,
    pub progress: Pass,
}

/// `played` holds the words that ended past rounds, oldest first. `None` if the list is empty.
pub fn next_turn(list: &BTreeSet<&str>, played: &[&str], seed: u64) -> Option<Turn> {
    let mut done = BTreeSet::new();
    let mut last = None;
    for &word in played.iter().filter(|word| list.contains(*word)) {
        done.insert(word);
        last = Some(word);
        if done.len() == list.len() {
            done.clear();
        }
    }
    let progress = Pass { number: done.len() + 1, words: list.len() };
    // A new pass does not open with the word that closed the last.
    if let Some(last) = last.filter(|_| list.len() > 1) {
        done.insert(last);
    }
    let left: Vec<&str> = list.difference(&done).copied().collect();
    let shape = Shape::of(SeededRng::new(seed).pick(&left)?);
    Some(Turn { shape, excluded: done.into_iter().map(String::from).collect(), progress })
}

/// Which of the lexicons of one length to play: that of a random word which was not played lately.
pub fn random_shape(lexicons: &[Lexicon], played: &[&str], seed: u64) -> usize {
    let latest: Vec<_> = played.iter().rev().take(RECENT_WORDS).map(|it| Shape::of(it)).collect();
    let fresh = |it: &Lexicon| {
        it.word_count().saturating_sub(latest.iter().filter(|&shape| shape == it.shape()).count())
    };
    let tickets = || lexicons.iter().zip(0..).flat_map(|(it, index)| repeat_n(index, fresh(it)));
    let mut rng = SeededRng::branch(seed, 2);
    match tickets().count() {
        0 => rng.below(lexicons.len()),
        count => tickets().nth(rng.below(count)).unwrap_or(0),
    }
}

/// The words for a long list to leave out of a round with `words` words of `shape`. Half of them
/// always stay.
pub fn recent(played: &[&str], shape: &Shape, words: usize) -> Vec<String> {
    let latest = played.iter().rev().filter(|word| Shape::of(word) == *shape);
    latest.take(RECENT_WORDS.min(words / 2)).map(|&word| word.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::hangman::testing::lexicon;

    #[test]
    fn a_new_pass_counts_from_one_and_avoids_only_the_last_word() {
        let list = BTreeSet::from(["cat", "dog", "bird"]);
        let turn = |played: &[&str]| next_turn(&list, played, 1).unwrap();
        let third = turn(&["cat", "other", "cat", "dog"]);
        assert_eq!((third.shape.length, third.progress.number), (4, 3));
        let again = turn(&["cat", "dog", "bird"]);
        assert_eq!((again.excluded, again.progress.number), (vec!["bird".to_owned()], 1));
        assert_eq!(next_turn(&BTreeSet::from(["cat"]), &["cat"], 1).unwrap().excluded.len(), 0);
    }

    #[test]
    fn every_shape_comes_up_until_its_words_have_been_played() {
        let lexicons = ["sealion", "sea_lion", "red-deer"].map(lexicon);
        let drawn =
            |played| BTreeSet::from_iter((0..30).map(|it| random_shape(&lexicons, played, it)));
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
