//! Setting up a round: its length and its lives.

use super::openings::opening;
use super::solver::{PLAY_WORK, Solver};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::hangman::{Lexicon, Lives, Round};
use crate::rules::rng::SeededRng;

/// Head, body, two arms and two legs.
const FEWEST_AUTO_LIVES: usize = 6;

/// The lives that a round of `lexicon` starts with; `None` is unlimited.
pub fn starting_lives(
    lexicon: &Lexicon,
    lives: Lives,
    cancel: &Cancel,
) -> Result<Option<usize>, Stopped> {
    Ok(match lives {
        Lives::Unlimited => None,
        Lives::Exactly(lives) => Some(lives),
        Lives::Auto => Some((unavoidable_misses(lexicon, cancel)? + 1).max(FEWEST_AUTO_LIVES)),
    })
}

/// The value, or a proven bound above it where the value is out of reach.
fn unavoidable_misses(lexicon: &Lexicon, cancel: &Cancel) -> Result<usize, Stopped> {
    let round = Round::new(lexicon, None);
    let search = || Solver::new(&round, PLAY_WORK, cancel).bound(round.cheat_list());
    Ok(opening(&round).map_or_else(search, Ok)?.misses)
}

/// One of `lengths`, which are pairs of a length and its count of words. It prefers 4 to 10
/// letters, and passes over lengths with under a tenth as many words as the best stocked.
pub fn random_length(lengths: &[(usize, usize)], seed: u64) -> Option<usize> {
    let most_words = lengths.iter().map(|&(_, words)| words).max()?;
    let stocked = lengths.iter().filter(|&&(_, words)| words >= most_words / 10);
    let (usual, unusual): (Vec<usize>, Vec<usize>) =
        stocked.map(|&(length, _)| length).partition(|length| (4..=10).contains(length));
    SeededRng::new(seed).pick(if usual.is_empty() { &unusual } else { &usual }).copied()
}
