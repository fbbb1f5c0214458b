//! Which words a new round leaves out, so that it does not end as the last ones did.

use std::collections::BTreeSet;

use crate::rules::rng::SeededRng;

/// A list of at most this many words is played through, each word once.
pub const MAX_SHORT_LIST: usize = 200;
/// How many of the latest words a longer list leaves out.
const RECENT_WORDS: usize = 200;

/// How far a short list has been played through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// This round's place, from 1.
    pub number: usize,
    pub words: usize,
}

/// The next round of a short list.
#[derive(Debug, PartialEq, Eq)]
pub struct Turn {
    pub length: usize,
    pub excluded: Vec<String>,
    pub progress: Progress,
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
    let progress = Progress { number: done.len() + 1, words: list.len() };
    // A new pass does not open with the word that closed the last.
    if let Some(last) = last.filter(|_| list.len() > 1) {
        done.insert(last);
    }
    let left: Vec<&str> = list.difference(&done).copied().collect();
    let length = SeededRng::new(seed).pick(&left)?.chars().count();
    Some(Turn { length, excluded: done.into_iter().map(String::from).collect(), progress })
}

/// The words for a long list to leave out of a round with `words` words of `length` letters. Half
/// of them always stay.
pub fn recent(played: &[&str], length: usize, words: usize) -> Vec<String> {
    let latest = played.iter().rev().filter(|word| word.chars().count() == length);
    latest.take(RECENT_WORDS.min(words / 2)).map(|&word| word.into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_pass_counts_from_one_and_avoids_only_the_last_word() {
        let list = BTreeSet::from(["cat", "dog", "bird"]);
        let turn = |played: &[&str]| next_turn(&list, played, 1).unwrap();
        let third = turn(&["cat", "other", "cat", "dog"]);
        assert_eq!((third.length, third.progress.number), (4, 3));
        let again = turn(&["cat", "dog", "bird"]);
        assert_eq!((again.excluded, again.progress.number), (vec!["bird".to_owned()], 1));
        assert_eq!(next_turn(&BTreeSet::from(["cat"]), &["cat"], 1).unwrap().excluded.len(), 0);
    }

    #[test]
    fn a_long_list_leaves_out_the_latest_words_of_the_length_but_never_most() {
        assert_eq!(recent(&["one", "two", "four", "six"], 3, 5), ["six", "two"]);
    }
}
