//! What the dealer owns up to when a round ends.

use crate::rules::History;
use crate::rules::hangman::{Letter, Round};

/// How the cheat list shrank. It takes no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The size of the cheat list at the start and after each guess.
    pub sizes: Vec<usize>,
    /// How many words still fit.
    pub words_alive: usize,
    /// How many guesses it took to leave one word: 0 if the round began with one, and `None` if
    /// several are left.
    pub pinned_after: Option<usize>,
}

/// The ending of the guesses up to the cursor.
pub fn ending(history: &History<Round, Letter>) -> Ending {
    let later = history.played().into_iter().map(|(_, round)| round);
    let rounds = std::iter::once(history.start()).chain(later);
    let sizes: Vec<_> = rounds.map(|round| round.cheat_list().len()).collect();
    Ending {
        words_alive: history.board().cheat_list().len(),
        pinned_after: sizes.iter().position(|&size| size == 1),
        sizes,
    }
}
