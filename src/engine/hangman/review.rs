//! Looking back on a round: how the dealer dodged, and where the player went wrong.

use super::openings::opening;
use super::solver::{PLAY_WORK, Solver};
use crate::engine::budget::{Cancel, Stopped};
use crate::rules::History;
use crate::rules::hangman::{Dealer, Family, Letter, Round};
use crate::text::{counted, grouped};

/// The story of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One sentence for each guess, in the order played.
    pub dodges: Vec<String>,
    /// The first guess that is proven to have cost more than it had to.
    pub mistake: Option<Mistake>,
    /// The mistake in words, or that there was none.
    pub verdict: String,
}

/// A guess that allowed a dealer more misses than another would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Which guess, counting from 0.
    pub turn: usize,
    pub guess: Letter,
    pub better: Letter,
    /// The most misses that `better` allowed from there on.
    pub guarantee: usize,
}

/// One guess, between the boards before and after it.
struct Turn<'a> {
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
    let played = history.played();
    let befores = std::iter::once(history.start()).chain(played.iter().map(|(_, round)| round));
    let turns: Vec<_> = befores
        .zip(&played)
        .map(|(before, (guess, after))| Turn { before, guess: *guess, after })
        .collect();
    let (mistake, is_complete) = first_mistake(&turns, cancel)?;
    Ok(Review {
        dodges: turns.iter().map(|turn| dodge(turn, dealer)).collect(),
        mistake,
        verdict: verdict(mistake, is_complete),
    })
}

/// The first proven mistake, and whether every guess before it could be judged.
fn first_mistake(turns: &[Turn], cancel: &Cancel) -> Result<(Option<Mistake>, bool), Stopped> {
    let mut is_complete = true;
    for (index, turn) in turns.iter().enumerate() {
        let mut solver = Solver::new(turn.before, PLAY_WORK, cancel);
        match judge(index, turn, &mut solver) {
            Ok(None) => {}
            Ok(mistake) => return Ok((mistake, is_complete)),
            Err(Stopped) => is_complete = solver.unless_cancelled(false)?,
        }
    }
    Ok((None, is_complete))
}

fn judge(index: usize, turn: &Turn, solver: &mut Solver) -> Result<Option<Mistake>, Stopped> {
    let Turn { before, guess, .. } = *turn;
    let (lexicon, words) = (before.lexicon(), before.cheat_list());
    let best = opening(before).map_or_else(|| solver.bound(words), Ok)?;
    for family in before.families(guess) {
        if !solver.survives(&family, best.misses)? {
            // With one word left, any of its hidden letters is better.
            let codes = best.guess.iter().chain(lexicon.codes(words[0]));
            let better =
                codes.map(|&code| lexicon.decode(code)).find(|&it| !before.has_guessed(it));
            return Ok(better.map(|better| Mistake {
                turn: index,
                guess,
                better,
                guarantee: best.misses,
            }));
        }
    }
    if best.is_exact { Ok(None) } else { Err(Stopped) }
}

fn verdict(mistake: Option<Mistake>, is_complete: bool) -> String {
    let finding = match mistake {
        None if is_complete => "Every guess was as good as the best.".into(),
        None => "No guess was found wanting.".into(),
        Some(Mistake { turn, guess, better, guarantee }) => format!(
            "Guess {}, {}, risked more than it had to: {} would have meant {}.",
            turn + 1,
            guess.capital(),
            better.capital(),
            match guarantee {
                0 => "no more misses".into(),
                _ => format!("at most {}", counted(guarantee, "more miss")),
            }
        ),
    };
    let caveat = if is_complete { "" } else { " Some guesses had too many words to judge." };
    finding + caveat
}

fn dodge(turn: &Turn, dealer: Dealer) -> String {
    let Turn { before, guess, after } = *turn;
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
