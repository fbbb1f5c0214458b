//! What the cheat list holds: the families of one guess, and the answer to every guess.

use std::cmp::Reverse;
use std::sync::Arc;

use super::dealer::{Reply, reply};
use super::solver::{PLAY_WORK, Solver};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::hangman::{Dealer, Family, Letter, Pattern, Round, WordId};

/// The character that stands for a hidden letter in the `text` fields.
const GAP: char = '_';

/// One answer that the dealer could give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub pattern: Pattern,
    /// The board after this answer, with the letters already known: `s_a__`.
    pub text: String,
    /// The words that fit this answer, in dictionary order.
    pub words: Arc<[WordId]>,
    pub size: usize,
    /// The value of the family's words, not counting this answer. It is `None` if the budget ran
    /// out.
    pub value: Option<usize>,
}

/// What would happen if a letter were guessed next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub letter: Letter,
    /// How many words of the cheat list have the letter.
    pub words_with: usize,
    pub reply: Reply,
    /// The board after the reply.
    pub text: String,
    /// How many words the reply keeps.
    pub words_kept: usize,
}

/// Every answer to `letter`, the largest family first.
pub fn appraise(round: &Round, letter: Letter, cancel: &Cancel) -> Result<Vec<Appraisal>, Stopped> {
    let mut solver = Solver::new(round, PLAY_WORK, cancel);
    let mut appraisals = Vec::new();
    // The smallest families go first, so that one huge family cannot use up the whole budget.
    for Family { pattern, words } in round.families(letter).into_iter().rev() {
        let bound = solver.bound(&words)?;
        appraisals.push(Appraisal {
            pattern,
            text: round.shown_text_with(letter, pattern, GAP),
            size: words.len(),
            words,
            value: bound.is_exact.then_some(bound.misses),
        });
    }
    appraisals.reverse();
    Ok(appraisals)
}

/// The dealer's reply to each letter that may be guessed. The letter that most words have comes
/// first.
pub fn forecast(
    round: &Round,
    dealer: Dealer,
    seed: u64,
    cancel: &Cancel,
) -> Result<Vec<Forecast>, Stopped> {
    let mut forecasts = Vec::new();
    for letter in round.lexicon().alphabet() {
        if round.allows(letter).is_err() {
            continue;
        }
        let reply = reply(round, letter, dealer, seed, cancel)?;
        let kept =
            round.families(letter).into_iter().find(|family| family.pattern == reply.pattern);
        forecasts.push(Forecast {
            letter,
            words_with: round.words_with(letter),
            reply,
            text: round.shown_text_with(letter, reply.pattern, GAP),
            words_kept: kept.as_ref().map_or(0, Family::size),
        });
    }
    forecasts.sort_by_key(|forecast| Reverse(forecast.words_with));
    Ok(forecasts)
}
