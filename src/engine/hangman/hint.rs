//! The best guesser, and how it explains itself.
//!
//! The guesser knows only what the player could work out: which words fit the answers so far. It is
//! never told the dealer, so a hint cannot give the dealer away.

use super::index::LetterIndex;
use super::letters::Letters;
use super::solver::{Bound, PLAY_WORK, Solver};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::hangman::{Letter, Lexicon, Round, Status};
use crate::text::{counted, grouped};

/// The work allowed for solving a whole lexicon, when nobody is waiting to play.
const SOLVE_WORK: u64 = 2 * PLAY_WORK;

/// A letter to guess, with what it promises.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub letter: Letter,
    /// The most misses still to come, against any dealer, with this guess and the right ones after.
    pub guarantee: usize,
    /// Whether it is proven that no letter promises fewer misses. It is false if the budget ran
    /// out.
    pub is_exact: bool,
    /// The advice in words.
    pub sentence: String,
}

/// A best guess, or `None` once the round is over.
pub fn hint(round: &Round, cancel: &Cancel) -> Result<Option<Hint>, Stopped> {
    hint_within(PLAY_WORK, round, cancel)
}

/// A best first guess, whose guarantee is the lexicon's value. Returns `None` if the budget runs
/// out. It always searches, even for a list in the opening book.
pub fn solve(lexicon: &Lexicon) -> Option<Hint> {
    let round = Round::new(lexicon, None);
    let mut solver = Solver::new(&round, SOLVE_WORK, &Cancel::default());
    let bound = solver.searched_bound(round.cheat_list()).ok().filter(|bound| bound.is_exact)?;
    advice(&round, bound, solver.index())
}

pub(super) fn hint_within(
    work: u64,
    round: &Round,
    cancel: &Cancel,
) -> Result<Option<Hint>, Stopped> {
    if round.status() != Status::Playing {
        return Ok(None);
    }
    let mut solver = Solver::new(round, work, cancel);
    let bound = solver.bound(round.cheat_list())?;
    Ok(advice(round, bound, solver.index()))
}

/// A letter that keeps within `bound`, or `None` if the word is complete.
pub(super) fn best_guess(round: &Round, bound: Bound, index: &LetterIndex) -> Option<Letter> {
    let (lexicon, words) = (round.lexicon(), round.cheat_list());
    // A letter that every word has is always as good as the best, and costs no life.
    let letter_counts = index.letter_counts(words, Letters::NONE).into_iter();
    letter_counts
        .filter(|count| count.words == words.len() || Some(count.code) == bound.guess)
        .map(|count| lexicon.decode(count.code))
        .find(|&letter| !round.has_guessed(letter))
}

fn advice(round: &Round, bound: Bound, index: &LetterIndex) -> Option<Hint> {
    let letter = best_guess(round, bound, index)?;
    let promise = promise(bound.misses, bound.is_exact, round.lives_left());
    let risk = risk(round.words_with(letter), round.cheat_list().len());
    let caveat = if bound.is_exact { "" } else { " Not exact: a better letter may exist." };
    let sentence = format!("{}: {promise}. {risk}.{caveat}", letter.capital());
    Some(Hint { letter, guarantee: bound.misses, is_exact: bound.is_exact, sentence })
}

fn promise(misses: usize, is_exact: bool, lives_left: Option<usize>) -> String {
    let more = counted(misses, "more miss");
    let at_most = if misses == 0 { "no more misses".into() } else { format!("at most {more}") };
    let Some(lives) = lives_left else { return at_most };
    let lives_text = if lives == 1 { "1 life".into() } else { format!("{lives} lives") };
    match (misses < lives, is_exact) {
        (true, _) => format!("{at_most}, and you have {lives_text}"),
        (false, true) => {
            format!("a win can no longer be forced; it may take {more}, and you have {lives_text}")
        }
        (false, false) => {
            format!("no sure win found; it may take {more}, and you have {lives_text}")
        }
    }
}

fn risk(having: usize, fitting: usize) -> String {
    if having == fitting {
        return "It cannot miss".into();
    }
    let lacking = grouped((fitting - having) as u64);
    format!("It misses in {lacking} of the {} that fit", counted(fitting, "word"))
}
