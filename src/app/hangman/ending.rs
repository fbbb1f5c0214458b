//! What the dealer reveals when a round ends.

use super::session::Session;
use crate::data::{GameResult, Playthrough};
use crate::engine::hangman::{Par, ending};
use crate::rules::hangman::{Dealer, Game, Pattern, Status};
use crate::text::{counted, grouped, listed};

/// How many of the other words that still fit are named.
const EXAMPLES: usize = 2;

pub struct EndingText {
    pub title: &'static str,
    /// The definition or translation, if the list has one.
    pub meaning: Option<String>,
    pub story: String,
    /// The misses, against par.
    pub score: String,
    /// For a daily round.
    pub share: Option<String>,
}

impl EndingText {
    /// `None` until the round is over.
    pub fn of(session: &Session) -> Option<Self> {
        let word = session.word.as_deref()?;
        let story = match session.accusation {
            None if session.is_dealer_secret() => {
                format!("The word was \"{word}\". But was the dealer honest?")
            }
            None => summary(session, word),
            Some(is_cheat) => format!("{} {}", reveal(session, is_cheat), summary(session, word)),
        };
        let meaning = session.game().clue().map(|clue| format!("{word}: {clue}"));
        let title = if session.round().status() == Status::Won { "You won" } else { "You lost" };
        Some(Self {
            title,
            meaning,
            story,
            score: score(session),
            share: share_line(&session.playthrough, session.par),
        })
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.meaning.iter().chain([&self.story, &self.score]).chain(&self.share).map(String::as_str)
    }
}

fn reveal(session: &Session, is_cheat: bool) -> String {
    let dealer = session.game().config.dealer;
    let verdict = if is_cheat == (dealer != Dealer::Honest) { "Right" } else { "Wrong" };
    format!("{verdict}: the dealer was {dealer}.")
}

fn summary(session: &Session, word: &str) -> String {
    let ending = ending(&session.game().history);
    let start = counted(ending.sizes[0], "word");
    let is_honest = session.game().config.dealer == Dealer::Honest;
    let rest = match (ending.pinned_after, is_honest) {
        (Some(0), _) => ", the only one of its length in play.".into(),
        (Some(guess), true) => {
            format!(", chosen at the start from {start}. After guess {guess} no other fitted.")
        }
        (Some(guess), false) => format!(
            ", but not at first: the dealer began with {start}, and you pinned it to one with \
             guess {guess}."
        ),
        (None, true) => {
            format!(", chosen at the start. {} still fitted.", counted(ending.words_alive, "word"))
        }
        (None, false) => format!(
            ", says the dealer. In truth it was never pinned to one: {} words were still alive, \
             such as {}.",
            grouped(ending.words_alive as u64),
            listed(other_words(session, word), "and")
        ),
    };
    format!("The word was \"{word}\"{rest}")
}

/// A few from across the cheat list.
fn other_words(session: &Session, named: &str) -> Vec<String> {
    let round = session.round();
    let count = round.cheat_list().len();
    let spread = (0..count).step_by((count / (EXAMPLES + 1)).max(1)).rev();
    let others = spread.filter_map(|index| round.word(index)).filter(|&word| word != named);
    others.take(EXAMPLES).map(|word| format!("\"{word}\"")).collect()
}

/// `par 7`, or its bound where the value is out of reach.
pub fn par_text(par: Par) -> String {
    format!("par {}{}", par.misses, if par.is_exact { "" } else { " or less" })
}

fn score(session: &Session) -> String {
    let misses = counted(session.round().misses(), "miss");
    let par = session.par.map(|par| format!("; {} for perfect play", par_text(par)));
    let closes_pass =
        session.game().config.pass.is_some_and(|it| it.number == it.words && it.words > 1);
    let pass = if closes_pass { " That was the last word of the list." } else { "" };
    format!("{misses}{}.{pass}", par.unwrap_or_default())
}

/// The result of a daily round that is over. It names no letter and no place, so it spoils nothing.
pub fn share_line(play: &Playthrough<Game>, par: Option<Par>) -> Option<String> {
    let (round, first) = (play.game.round(), play.attempt.result.as_ref()?);
    // An ending that was reached by undoing the first does not count.
    let now = play.result();
    let gist = |result: &GameResult| {
        (result.outcome, result.moves, result.hangman().map(|round| round.misses))
    };
    let (date, result) =
        (first.daily.filter(|_| first.is_final() && gist(&now) == gist(first))?, first.outcome);
    let misses = counted(round.misses(), "miss");
    let par = par.map(|par| format!(", {}", par_text(par))).unwrap_or_default();
    let help = if first.aids.is_empty() { "" } else { ", with help" };
    let sign = |(_, pattern): &(_, Pattern)| if pattern.is_miss() { '-' } else { '+' };
    let signs: String = round.answers().iter().map(sign).collect();
    Some(format!("Parlour Hangman {date}: {result}, {misses}{par}{help} {signs}"))
}
