//! Setting up a round: its length, its par and its lives.

use super::openings;
use super::rule_search::RuleSearch;
use super::solver::{PLAY_WORK, Solver};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::hangman::{Dealer, Lexicon, Lives, Round};
use crate::rules::rng::SeededRng;

/// `auto` gives at least the traditional six lives: head, body, two arms and two legs.
const MIN_AUTO_LIVES: usize = 6;

/// The misses of a best guesser against one dealer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub misses: usize,
    /// False if the search ran out of budget, in which case `misses` is a proven upper bound.
    pub is_exact: bool,
}

/// The par of a round that starts at `start`.
pub fn par(start: &Round, dealer: Dealer, cancel: &Cancel) -> Result<Par, Stopped> {
    let Some(mut search) = RuleSearch::new(start.lexicon(), dealer, cancel) else {
        return par_against_perfect(start, cancel);
    };
    if let Ok((misses, _)) = search.value(start.cheat_list()) {
        return Ok(Par { misses, is_exact: true });
    }
    // No dealer costs more than the perfect one.
    let misses =
        search.rough_bound(start.cheat_list()).min(par_against_perfect(start, cancel)?.misses);
    Ok(Par { misses, is_exact: false })
}

fn par_against_perfect(start: &Round, cancel: &Cancel) -> Result<Par, Stopped> {
    // The solver reads the book too, but setting one up would delay the round for nothing.
    if let Some((misses, _)) = openings::look_up(start.lexicon(), start.cheat_list()) {
        return Ok(Par { misses, is_exact: true });
    }
    let bound = Solver::new(start, PLAY_WORK, cancel).bound(start.cheat_list())?;
    Ok(Par { misses: bound.misses, is_exact: bound.is_exact })
}

/// The lives that a round of `lexicon` starts with; `None` is unlimited. `auto` lives go by the
/// whole lexicon, so they are also enough for a round that leaves words out.
pub fn starting_lives(
    lexicon: &Lexicon,
    lives: Lives,
    cancel: &Cancel,
) -> Result<Option<usize>, Stopped> {
    Ok(match lives {
        Lives::Unlimited => None,
        Lives::Exactly(lives) => Some(lives),
        Lives::Auto => {
            let par = par_against_perfect(&Round::new(lexicon, None), cancel)?;
            Some((par.misses + 1).max(MIN_AUTO_LIVES))
        }
    })
}

/// Draws a word length from `lengths`, which pairs each length with its number of words. It prefers
/// 4 to 10 letters, and passes over lengths with under a tenth as many words as the commonest
/// length.
pub fn random_length(lengths: &[(usize, usize)], seed: u64) -> Option<usize> {
    let most_words = lengths.iter().map(|&(_, words)| words).max()?;
    let common = lengths.iter().filter(|&&(_, words)| words >= most_words / 10);
    let (usual, unusual): (Vec<usize>, Vec<usize>) =
        common.map(|&(length, _)| length).partition(|length| (4..=10).contains(length));
    SeededRng::new(seed).pick(if usual.is_empty() { &unusual } else { &usual }).copied()
}
