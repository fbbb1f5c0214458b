//! Helpers that build lexicons and rounds for tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Accents, Letter, Lexicon, Round, Spelling};

/// Builds a lexicon from words separated by spaces. Write `_` for a space inside a phrase.
pub fn lexicon(words: &str) -> Lexicon {
    Lexicon::new(words.split_whitespace().map(|word| word.replace('_', " ")), Accents::Folded)
        .unwrap()
}

/// The built-in list's words of one length.
pub fn english(length: usize) -> Lexicon {
    let words = include_str!("../../../assets/english.txt").lines();
    Lexicon::new(words.filter(|word| word.len() == length), Accents::Folded).unwrap()
}

pub fn letter(character: char) -> Letter {
    Spelling::default().letter(character).unwrap()
}

/// The round after `guesses`, each answered with the largest family.
pub fn after(round: &Round, guesses: &str) -> Round {
    guesses.chars().map(letter).fold(round.clone(), |round, guess| {
        round.answer(guess, round.families(guess)[0].pattern).unwrap()
    })
}

/// Lexicons of up to 14 words, made of the letters a to f. They are small enough for brute force,
/// and their words have many letters in common.
pub fn small_lexicons() -> impl Strategy<Value = Lexicon> {
    (1..=4usize).prop_flat_map(|length| {
        let word = prop::collection::vec(prop::char::range('a', 'f'), length);
        prop::collection::vec(word.prop_map(String::from_iter), 1..=14)
            .prop_map(|words| lexicon(&words.join(" ")))
    })
}

/// A proptest configuration that tries the same cases on every run, and writes no files.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
