//! The review of a round: what each guess gave away, and how the dealer dodged it.

use super::hint::best_guess;
use super::rule_search::RuleSearch;
use super::solver::{PLAY_WORK, Solver};
use super::start::{Par, par};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::History;
use crate::rules::hangman::{Dealer, Family, Letter, Round};
use crate::text::{counted, grouped};

/// Every guess of a round, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The review of each guess, in the order played.
    pub steps: Vec<GuessReview>,
    pub par: Par,
    /// A sentence that names the first mistake, or says that there was none.
    pub verdict: String,
}

/// One guess, compared with the best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessReview {
    pub guess: Letter,
    /// A best letter, which is `guess` itself if that lost nothing. If `loss` is `None`, this is
    /// only the best letter that was found.
    pub best: Letter,
    /// The most misses still to come with `best`. If `loss` is known, this is the position's value.
    pub guarantee: usize,
    /// The worst-case misses with `guess`, less the position's value. It is `None` if the budget
    /// ran out.
    pub loss: Option<usize>,
    /// Whether `loss` was worked out against the dealer that was played. Otherwise it assumes the
    /// perfect dealer, and that worst case may never come.
    pub is_against_own_dealer: bool,
    /// Whether `guess` is a best letter for someone who does not know the dealer. A hint may have
    /// suggested such a guess, so it is never called a mistake.
    pub is_safest: bool,
    pub is_miss: bool,
    /// The dealer's answer in a sentence.
    pub dodge: String,
}

/// One guess, between the boards before and after it.
struct PlayedGuess<'a> {
    before: &'a Round,
    guess: Letter,
    after: &'a Round,
}

/// Reviews the guesses up to the cursor.
pub fn review(
    history: &History<Round, Letter>,
    dealer: Dealer,
    cancel: &Cancel,
) -> Result<Review, Stopped> {
    let mut search = RuleSearch::new(history.start().lexicon(), dealer, cancel);
    let (mut steps, boards) = (Vec::new(), Vec::from_iter(history.boards()));
    // The last guesses have the shortest lists. Reviewing them first keeps the early ones from
    // using up the shared budget.
    for ((guess, after), &before) in history.past().zip(boards.iter().rev().skip(1)) {
        let step = review_guess(&PlayedGuess { before, guess: *guess, after }, dealer, cancel)?;
        let by_rule = search.as_mut().and_then(|search| against_rule(search, before, &step));
        steps.push(by_rule.unwrap_or(step));
    }
    steps.reverse();
    Ok(Review { par: par(history.start(), dealer, cancel)?, verdict: verdict(&steps), steps })
}

fn against_rule(
    search: &mut RuleSearch,
    before: &Round,
    step: &GuessReview,
) -> Option<GuessReview> {
    let (guarantee, best) = search.value(before.cheat_list()).ok()?;
    let loss = search.value_with(before.cheat_list(), step.guess).ok()?.saturating_sub(guarantee);
    // Among equally good letters, prefer the guess itself, and then the hint's letter.
    let is_best =
        |letter: &Letter| search.value_with(before.cheat_list(), *letter) == Ok(guarantee);
    let best = [step.guess, step.best].into_iter().find(is_best).or(best)?;
    Some(GuessReview {
        best,
        guarantee,
        loss: Some(loss),
        is_against_own_dealer: true,
        ..step.clone()
    })
}

fn review_guess(
    played: &PlayedGuess,
    dealer: Dealer,
    cancel: &Cancel,
) -> Result<GuessReview, Stopped> {
    let PlayedGuess { before, guess, after } = *played;
    let mut solver = Solver::new(before, PLAY_WORK, cancel);
    let bound = solver.bound(before.cheat_list())?;
    // A hit costs nothing and leaves a part of the list, so only the miss can exceed the value.
    let miss = before.families(guess).into_iter().find(|family| family.pattern.is_miss());
    let loss = match miss.map_or(Ok(true), |miss| solver.survives(&miss, bound.misses)) {
        Ok(is_as_good) => bound.is_exact.then_some(usize::from(!is_as_good)),
        Err(Stopped) => solver.unless_cancelled(None)?,
    };
    let better = best_guess(before, bound, solver.index()).filter(|_| loss != Some(0));
    Ok(GuessReview {
        guess,
        best: better.unwrap_or(guess),
        guarantee: bound.misses,
        loss,
        is_against_own_dealer: dealer == Dealer::Perfect,
        is_safest: loss == Some(0),
        is_miss: after.misses() > before.misses(),
        dodge: dodge(played, dealer),
    })
}

fn verdict(steps: &[GuessReview]) -> String {
    let is_complete = steps.iter().all(|step| step.loss.is_some());
    let finding =
        match steps.iter().zip(1..).find(|(step, _)| step.loss > Some(0) && !step.is_safest) {
            None if steps.iter().all(|step| step.loss == Some(0)) => {
                "Every guess was as good as the best.".into()
            }
            None => "No mistake was found.".into(),
            Some((step, number)) => format!(
                "Guess {number}, {}, risked more than it had to: the letter {} meant {}.",
                step.guess.capital(),
                step.best.capital(),
                match step.guarantee {
                    0 => "no more misses".into(),
                    misses => format!("at most {}", counted(misses, "more miss")),
                }
            ),
        };
    let caveat = if is_complete { "" } else { " Some guesses had too many words to judge." };
    finding + caveat
}

fn dodge(played: &PlayedGuess, dealer: Dealer) -> String {
    let PlayedGuess { before, guess, after } = *played;
    let letter = guess.capital();
    let is_miss = after.misses() > before.misses();
    let kept = counted(after.cheat_list().len(), "word");
    let dropped = grouped((before.cheat_list().len() - after.cheat_list().len()) as u64);
    let is_given_up = |family: &&Family| *family.words != *after.cheat_list();
    let families = before.families(guess);
    let example = (families.iter().find(is_given_up))
        .map(|family| before.lexicon().spelling(family.words[family.size() / 2]));
    match (example, dealer, is_miss) {
        (None, _, true) => format!("No word that was left had {letter}: a true miss."),
        (None, _, false) => {
            format!("Every word left had {letter} there: the dealer had no choice.")
        }
        (Some(_), Dealer::Honest, true) => format!("The word had no {letter}, which left {kept}."),
        (Some(_), Dealer::Honest, false) => format!("The word had {letter}, which left {kept}."),
        (Some(word), _, true) => {
            format!(
                "To deny {letter}, the dealer kept {kept} and gave up {dropped}, such as \"{word}\"."
            )
        }
        (Some(word), _, false) => {
            format!(
                "The dealer allowed {letter}, kept {kept} and gave up {dropped}, such as \"{word}\"."
            )
        }
    }
}

/// How the cheat list shrank during a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheatListSizes {
    /// The size of the cheat list at the start and after each guess.
    pub sizes: Vec<usize>,
    /// How many words still fit.
    pub words_left: usize,
    /// How many guesses it took to leave one word: 0 if the round began with one, and `None` if
    /// several are left.
    pub one_word_after: Option<usize>,
}

/// How the cheat list shrank over the guesses up to the cursor. This needs no search.
pub fn ending(history: &History<Round, Letter>) -> CheatListSizes {
    let sizes: Vec<_> = history.boards().map(|round| round.cheat_list().len()).collect();
    CheatListSizes {
        words_left: history.board().cheat_list().len(),
        one_word_after: sizes.iter().position(|&size| size == 1),
        sizes,
    }
}
