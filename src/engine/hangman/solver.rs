//! The value of a word list, or the best bound on it that a budget allows.

use super::index::{LetterCount, LetterIndex};
use super::letters::Letters;
use super::openings;
use super::search::{GuessProof, GuessSearch};
use crate::engine::budget::{Budget, Cancel, Stopped};
use crate::rules::hangman::{Code, Family, Lexicon, Round, WordId};

/// The work allowed for one question during play, in words looked at: two or three seconds.
pub const PLAY_WORK: u64 = 100_000_000;

/// What is proven about a list: a guesser can hold the misses to `misses`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub misses: usize,
    /// Whether it is proven that no guesser can do with fewer, so that `misses` is the value.
    pub is_exact: bool,
    /// A first guess that keeps within the bound. A list of one word needs none.
    pub guess: Option<Code>,
}

/// Answers questions about one cheat list and the families of its guesses, on one budget.
pub struct Solver {
    lexicon: Lexicon,
    search: GuessSearch,
    cancel: Cancel,
}

impl Solver {
    pub fn new(round: &Round, work: u64, cancel: &Cancel) -> Self {
        Self {
            lexicon: round.lexicon().clone(),
            search: GuessSearch::new(round, Budget::nodes(work).start(cancel)),
            cancel: cancel.clone(),
        }
    }

    /// The value of `words`, or the least bound that the budget could prove.
    pub fn bound(&mut self, words: &[WordId]) -> Result<Bound, Stopped> {
        match openings::look_up(&self.lexicon, words) {
            Some((misses, guess)) => Ok(Bound { misses, is_exact: true, guess: Some(guess) }),
            None => self.searched_bound(words),
        }
    }

    /// Like [`Self::bound`], but does not use the opening book.
    ///
    /// It starts from a bound that needs no search, and lowers it one miss at a time. So the bound
    /// that it holds when the budget runs out is still proven.
    pub fn searched_bound(&mut self, words: &[WordId]) -> Result<Bound, Stopped> {
        let mut bound = self.rough_bound(words)?;
        let commonest = bound.guess;
        // The search tries the commonest letter first. If another letter wins instead, the words
        // that lack the commonest letter need the whole bound by themselves, so the bound is exact.
        while bound.misses > 0 && bound.guess == commonest {
            let misses = bound.misses - 1;
            match self.search.prove(words, misses) {
                Ok(GuessProof::Won(guess)) => bound = Bound { misses, guess: Some(guess), ..bound },
                Ok(GuessProof::Refuted(_)) => break,
                Err(Stopped) => return self.unless_cancelled(bound),
            }
        }
        Ok(Bound { is_exact: true, ..bound })
    }

    /// The worst case for a guesser who always tries the commonest letter. Finding it visits each
    /// word once for each guess, so it needs no budget.
    pub fn rough_bound(&self, words: &[WordId]) -> Result<Bound, Stopped> {
        let (guesses, settled) = self.index().useful_guesses(words, Letters::NONE);
        let misses = self.commonest_letter_misses(words, settled)?;
        Ok(Bound { misses, is_exact: false, guess: guesses.first().map(|count| count.code) })
    }

    /// Whether a guesser who is given the answer `family` can finish with at most `misses` misses,
    /// that answer included.
    pub fn survives(&mut self, family: &Family, misses: usize) -> Result<bool, Stopped> {
        let Some(left) = misses.checked_sub(family.pattern.cost()) else { return Ok(false) };
        match openings::look_up(&self.lexicon, &family.words) {
            Some((value, _)) => Ok(value <= left),
            None => self.search.is_won(&family.words, left),
        }
    }

    pub fn index(&self) -> &LetterIndex {
        &self.search.index
    }

    /// Returns `fallback` for a search that only ran out of budget, and fails if it was cancelled.
    pub fn unless_cancelled<T>(&self, fallback: T) -> Result<T, Stopped> {
        if self.cancel.is_raised() { Err(Stopped) } else { Ok(fallback) }
    }

    fn commonest_letter_misses(
        &self,
        words: &[WordId],
        settled: Letters,
    ) -> Result<usize, Stopped> {
        if words.len() <= 1 {
            return self.unless_cancelled(0);
        }
        let (guesses, settled) = self.index().useful_guesses(words, settled);
        let Some(&LetterCount { code, .. }) = guesses.first() else { return Ok(0) };
        let after_a_miss = match self.index().without(words, code).as_slice() {
            [] => 0,
            rest => 1 + self.commonest_letter_misses(rest, settled)?,
        };
        let worst =
            self.index().hits(words, code, 2).iter().try_fold(after_a_miss, |worst, family| {
                Ok(worst.max(self.commonest_letter_misses(family, settled.with(code))?))
            })?;
        self.unless_cancelled(worst)
    }
}
