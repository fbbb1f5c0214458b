//! Writing the opening book, and checking it against the search.

use crate::engine::budget::Cancel;
use crate::engine::hangman::openings::{key, look_up};
use crate::engine::hangman::solver::Solver;
use crate::rules::hangman::testing::{english, letter};
use crate::rules::hangman::{Lexicon, Round};

/// The lengths whose searches take long enough to notice.
const LENGTHS: std::ops::RangeInclusive<usize> = 3..=9;
/// A list with a lower value than this is solved quickly, and needs no entry.
const MIN_VALUE: usize = 8;

/// The book's lines for the start of a round, and for the hard families of every first guess.
fn book_lines(lexicon: &Lexicon) -> String {
    let round = Round::new(lexicon, None);
    let families = lexicon.alphabet().into_iter().flat_map(|letter| round.families(letter));
    let lists =
        std::iter::once(round.cheat_list().into()).chain(families.map(|family| family.words));
    let mut solver = Solver::new(&round, u64::MAX, &Cancel::default());
    let mut lines = String::new();
    for words in lists {
        let bound = solver.searched_bound(&words).unwrap();
        if bound.misses >= MIN_VALUE || words.len() == lexicon.word_count() {
            let guess = lexicon.decode(bound.guess.unwrap());
            lines += &format!("{:016x} {} {guess}\n", key(lexicon, &words), bound.misses);
        }
    }
    lines
}

#[test]
#[ignore = "rewrites openings.txt; run it when the built-in list changes"]
fn write_the_opening_book() {
    let text: String = LENGTHS.map(|length| book_lines(&english(length))).collect();
    std::fs::write("src/engine/hangman/openings.txt", text).unwrap();
}

#[test]
fn the_book_matches_the_built_in_list() {
    for lexicon in LENGTHS.map(english) {
        let words: Vec<_> = lexicon.ids().collect();
        assert!(look_up(&lexicon, &words).is_some(), "{lexicon:?} needs a new book");
        assert_eq!(look_up(&lexicon, &words[1..]), None);
    }
    // The whole book takes too long to check on every run.
    let round = Round::new(&english(5), None);
    let mut solver = Solver::new(&round, u64::MAX, &Cancel::default());
    let in_book = |words| look_up(round.lexicon(), words).map(|entry| (words, entry));
    let families = round.families(letter('o'));
    let (words, (value, guess)) =
        families.iter().rev().find_map(|family| in_book(&family.words)).unwrap();
    let bound = solver.searched_bound(words).unwrap();
    assert_eq!((bound.misses, bound.guess), (value, Some(guess)));
}
