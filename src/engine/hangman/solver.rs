//! The value of a word list, by exact search.
//!
//! The search never asks for a value outright. It asks "can the guesser manage with so many
//! misses?", which allows a strong shortcut: a list is never easier than any part of it, so one hit
//! family that needs more refutes the whole position, whichever letter produced it.

use rustc_hash::FxHashMap;

use super::index::{Index, Letters, Tally};
use super::rhymes::Rhymes;
use crate::engine::budget::{Budget, Cancel, Stopped};
use crate::rules::hangman::{Code, Family, Round, WordId};

/// The work allowed for one question during play, in words looked at: two or three seconds.
pub const PLAY_WORK: u64 = 100_000_000;
/// What looking at a list costs beyond its words.
const WORK_PER_LIST: u64 = 40;

/// What is proven about a list: a guesser can hold the misses to `misses`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub misses: usize,
    /// No guesser can promise fewer, so `misses` is the value.
    pub is_exact: bool,
    /// A first guess that keeps the promise. A list of one word needs none.
    pub guess: Option<Code>,
}

/// What earlier searches found out about one list.
#[derive(Clone, Copy, Default)]
struct Known {
    /// The most misses that were proven too few.
    too_few: Option<(usize, Witness)>,
    /// The fewest misses that were proven enough.
    enough: Option<usize>,
}

/// The letters of the words that a refutation rests on. A guess of any other letter misses them
/// all and leaves the refutation standing, so it need not be tried.
type Witness = Letters;

/// Whether a list can be finished with so many misses.
enum Outcome {
    /// It can, starting with this guess.
    Managed(Code),
    Refuted(Witness),
}

/// Searches the parts of one cheat list, and remembers what it proves.
pub struct Solver {
    index: Index,
    rhymes: Rhymes,
    /// Keyed by the words themselves, so that no collision of hashes can spoil a proof.
    known: FxHashMap<Box<[WordId]>, Known>,
    budget: Budget,
    cancel: Cancel,
}

impl Solver {
    pub fn new(round: &Round, work: u64, cancel: &Cancel) -> Self {
        Self {
            index: Index::new(round.lexicon()),
            rhymes: Rhymes::among(round.lexicon(), round.cheat_list()),
            known: FxHashMap::default(),
            budget: Budget::of_nodes(work).cancelled_by(cancel),
            cancel: cancel.clone(),
        }
    }

    /// The value of `words`, or the least bound that the budget could prove.
    ///
    /// It starts from a bound that needs no search and lowers it one miss at a time, so whatever it
    /// holds when the budget runs out is still a promise.
    pub fn bound(&mut self, words: &[WordId]) -> Result<Bound, Stopped> {
        let mut bound = self.rough_bound(words)?;
        let commonest = bound.guess;
        // If the commonest letter was passed over, its miss family needs all of the bound already.
        while bound.misses > 0 && bound.guess == commonest {
            let misses = bound.misses - 1;
            match self.search(words, misses, Letters::default()) {
                Ok(Outcome::Managed(guess)) => {
                    bound = Bound { misses, guess: Some(guess), ..bound }
                }
                Ok(Outcome::Refuted(_)) => break,
                Err(Stopped) => return self.unless_cancelled(bound),
            }
        }
        Ok(Bound { is_exact: true, ..bound })
    }

    /// The worst that can befall a guesser who always tries the commonest letter. It visits each
    /// word once a guess, so it needs no budget.
    pub fn rough_bound(&self, words: &[WordId]) -> Result<Bound, Stopped> {
        let (guesses, settled) = self.telling_guesses(words, Letters::default());
        let misses = self.commonest_letter_misses(words, settled)?;
        Ok(Bound { misses, is_exact: false, guess: guesses.first().map(|tally| tally.code) })
    }

    /// Whether a guesser who is given the answer `family` can finish with at most `misses` misses,
    /// that answer included.
    pub fn survives(&mut self, family: &Family, misses: usize) -> Result<bool, Stopped> {
        match misses.checked_sub(family.pattern.cost()) {
            Some(left) => Ok(self.refute(&family.words, left, Letters::default())?.is_none()),
            None => Ok(false),
        }
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    /// Tells a cancelled search, which fails, from one that is out of budget and has a `fallback`.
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
        let (guesses, settled) = self.telling_guesses(words, settled);
        let Some(&Tally { code, .. }) = guesses.first() else { return Ok(0) };
        let after_a_miss = match self.index.without(words, code).as_slice() {
            [] => 0,
            rest => 1 + self.commonest_letter_misses(rest, settled)?,
        };
        self.index.hits(words, code).iter().try_fold(after_a_miss, |worst, family| {
            Ok(worst.max(self.commonest_letter_misses(&family.words, settled.with(code))?))
        })
    }

    /// A proof that `words` cost more than `misses` misses, or `None` if a guesser can manage.
    fn refute(
        &mut self,
        words: &[WordId],
        misses: usize,
        settled: Letters,
    ) -> Result<Option<Witness>, Stopped> {
        // Every miss rules out a word, and the last word costs nothing.
        if words.len() <= misses + 1 {
            return Ok(None);
        }
        let known = self.known.get(words).copied().unwrap_or_default();
        match known {
            Known { enough: Some(enough), .. } if misses >= enough => return Ok(None),
            Known { too_few: Some((too_few, witness)), .. } if misses <= too_few => {
                return Ok(Some(witness));
            }
            _ => {}
        }
        // This is quicker to find again than to remember.
        if let Some(rhymes) = self.rhymes.find(words, misses + 2) {
            return Ok(Some(self.index.letters_of(rhymes)));
        }
        let witness = match self.search(words, misses, settled)? {
            Outcome::Managed(_) => None,
            Outcome::Refuted(witness) => Some(witness),
        };
        let learnt = match witness {
            None => Known { enough: Some(misses), ..known },
            Some(witness) => Known { too_few: Some((misses, witness)), ..known },
        };
        self.known.insert(words.into(), learnt);
        Ok(witness)
    }

    /// Looks for a guess that finishes two or more `words` with at most `misses` misses.
    fn search(
        &mut self,
        words: &[WordId],
        misses: usize,
        settled: Letters,
    ) -> Result<Outcome, Stopped> {
        self.budget.spend(words.len() as u64 + WORK_PER_LIST)?;
        let (guesses, settled) = self.telling_guesses(words, settled);
        // Rhymes that need every miss allowed leave none to waste on a letter that they lack.
        let tight = self.rhymes.find(words, misses + 1).map(|rhymes| self.index.letters_of(rhymes));
        let (mut worth_trying, mut witness) =
            (tight.unwrap_or(Letters::ALL), tight.unwrap_or_default());
        for (rank, &Tally { code, .. }) in guesses.iter().enumerate() {
            // The commonest letter's hits are the likeliest to refute the whole position, so they
            // go first. Any other letter is likelier to fail by its miss.
            if rank == 0
                && let Some(hard) = self.refute_hits(words, code, misses, settled)?
            {
                return Ok(Outcome::Refuted(hard));
            }
            if !worth_trying.has(code) {
                continue;
            }
            match self.refute_miss(words, code, misses, settled)? {
                Some(hard) => (worth_trying, witness) = (worth_trying & hard, witness | hard),
                None if rank == 0 => return Ok(Outcome::Managed(code)),
                None => {
                    let hard = self.refute_hits(words, code, misses, settled)?;
                    return Ok(hard.map_or(Outcome::Managed(code), Outcome::Refuted));
                }
            }
        }
        Ok(Outcome::Refuted(witness))
    }

    fn refute_miss(
        &mut self,
        words: &[WordId],
        code: Code,
        misses: usize,
        settled: Letters,
    ) -> Result<Option<Witness>, Stopped> {
        self.budget.spend(words.len() as u64)?;
        let rest = self.index.without(words, code);
        match misses.checked_sub(1) {
            Some(left) => self.refute(&rest, left, settled),
            None if rest.is_empty() => Ok(None),
            None => Ok(Some(self.index.letters_of(rest[..1].iter().copied()))),
        }
    }

    fn refute_hits(
        &mut self,
        words: &[WordId],
        code: Code,
        misses: usize,
        settled: Letters,
    ) -> Result<Option<Witness>, Stopped> {
        let families = self.index.hits(words, code);
        let refutation =
            |family: &Family| self.refute(&family.words, misses, settled.with(code)).transpose();
        families.iter().find_map(refutation).transpose()
    }

    /// The guesses that split `words`, the commonest first, and the letters that all of them have
    /// in the same places. Passing those `settled` letters down saves examining them again.
    fn telling_guesses(&self, words: &[WordId], mut settled: Letters) -> (Vec<Tally>, Letters) {
        let mut tallies = self.index.tallies(words, settled);
        tallies.retain(|tally| {
            let tells = tally.words < words.len() || !self.index.agree_on(words, tally.code);
            if !tells {
                settled = settled.with(tally.code);
            }
            tells
        });
        (tallies, settled)
    }
}
