//! What the dealer reveals when a round ends.

use super::pass;
use super::session::Session;
use crate::data::{GameResult, Playthrough};
use crate::engine::hangman::{Par, ending};
use crate::rules::hangman::{Dealer, Game, Pass, Pattern, Status};
use crate::text::{counted, grouped, listed, without_controls};

/// How many other words the ending names, when several still fit.
const EXAMPLES: usize = 2;
/// The most found words, and the most missed words, that are named at the end of a list.
const MAX_WORDS_NAMED: usize = 25;

pub struct EndingText {
    pub title: &'static str,
    pub paragraphs: Vec<(Tone, String)>,
}

/// The kind of a paragraph in the ending, which decides its style.
#[derive(Clone, Copy)]
pub enum Tone {
    Meaning,
    Story,
    Score,
    Good,
    Bad,
}

impl EndingText {
    /// Returns the ending, or `None` if the round is not over.
    pub fn of(session: &Session) -> Option<Self> {
        let (word, game) = (session.word.as_deref()?, session.game());
        let noun = if game.round().lexicon().shape().words() > 1 { "phrase" } else { "word" };
        let named = format!("The {noun} was \"{word}\"");
        let meaning = game.clue().map(|clue| format!("{word}: {clue}"));
        let story = match session.accusation {
            None if game.is_study() => meaning.is_none().then(|| format!("{named}.")),
            None if session.is_dealer_secret() => {
                Some(format!("{named}. But was the dealer honest?"))
            }
            None => Some(named + &dealer_story(session, word)),
            Some(is_cheat) => Some(format!(
                "{} {named}{}",
                mystery_verdict(session, is_cheat),
                dealer_story(session, word)
            )),
        };
        let mut paragraphs = vec![(Tone::Meaning, meaning), (Tone::Story, story)];
        match pass::finished(session) {
            Some(pass) => paragraphs.extend(result_of_list(&pass)),
            None => paragraphs.extend([
                (Tone::Score, Some(score(session))),
                (Tone::Good, share_line(&session.playthrough, session.par)),
            ]),
        }
        let title = if game.round().status() == Status::Won { "You won" } else { "You lost" };
        let paragraphs = paragraphs.into_iter().filter_map(|(tone, text)| Some((tone, text?)));
        Some(Self { title, paragraphs: paragraphs.collect() })
    }
}

fn result_of_list(Pass { found, missed, words, .. }: &Pass) -> [(Tone, Option<String>); 3] {
    let named = |label: &str, words: &[String]| {
        let shown = words.iter().take(MAX_WORDS_NAMED).map(|word| without_controls(word));
        let more = (words.len() > MAX_WORDS_NAMED)
            .then(|| format!("{} more", words.len() - MAX_WORDS_NAMED));
        (!words.is_empty()).then(|| format!("{label}: {}.", listed(shown.chain(more), "and")))
    };
    [
        (Tone::Score, Some(format!("End of the list: you found {} of {words}.", found.len()))),
        (Tone::Bad, named("Missed", missed)),
        (Tone::Good, named("Found", found)),
    ]
}

fn mystery_verdict(session: &Session, is_cheat: bool) -> String {
    let dealer = session.game().config.dealer;
    let verdict = if is_cheat == (dealer != Dealer::Honest) { "Right" } else { "Wrong" };
    format!("{verdict}: the dealer was {dealer}.")
}

/// Tells how the dealer arrived at `word`. The text continues the sentence `The word was "cat"`.
fn dealer_story(session: &Session, word: &str) -> String {
    let ending = ending(&session.game().history);
    let start = counted(ending.sizes[0], "word");
    let is_honest = session.game().config.dealer == Dealer::Honest;
    match (ending.one_word_after, is_honest) {
        (Some(0), _) => ", the only one of its length in play.".into(),
        (Some(guess), true) => {
            format!(", chosen at the start from {start}. After guess {guess} no other fitted.")
        }
        (Some(guess), false) => format!(
            ", but not at first: the dealer began with {start}, and had only this one left \
             after guess {guess}."
        ),
        (None, true) => {
            format!(", chosen at the start. {} still fitted.", counted(ending.words_left, "word"))
        }
        (None, false) => format!(
            ", says the dealer. In truth it never had to choose: {} words still fitted, such \
             as {}.",
            grouped(ending.words_left as u64),
            listed(other_words(session, word), "and")
        ),
    }
}

/// Returns a few words other than `named`, spread across the cheat list.
fn other_words(session: &Session, named: &str) -> Vec<String> {
    let round = session.round();
    let count = round.cheat_list().len();
    let spread = (0..count).step_by((count / (EXAMPLES + 1)).max(1)).rev();
    let others = spread.filter_map(|index| round.word(index)).filter(|&word| word != named);
    others.take(EXAMPLES).map(|word| format!("\"{word}\"")).collect()
}

/// Formats par as `par 7`, or as `par 7 or less` if the search found only a bound.
pub fn par_text(par: Par) -> String {
    format!("par {}{}", par.misses, if par.is_exact { "" } else { " or less" })
}

fn score(session: &Session) -> String {
    let misses = counted(session.round().misses(), "miss");
    let par = session.par.map(|par| format!("; {} for perfect play", par_text(par)));
    format!("{misses}{}.", par.unwrap_or_default())
}

/// Returns the line for sharing a finished daily round. The line names no letter and no position,
/// so it spoils nothing.
pub fn share_line(play: &Playthrough<Game>, par: Option<Par>) -> Option<String> {
    let (round, first) = (play.game.round(), play.attempt.result.as_ref()?);
    // Only the first ending counts, not one that was reached by undoing it.
    let now = play.result();
    let essentials = |result: &GameResult| {
        (result.outcome, result.moves, result.hangman().map(|round| round.misses))
    };
    let is_first_ending = first.is_final() && essentials(&now) == essentials(first);
    let (date, result) = (first.daily.filter(|_| is_first_ending)?, first.outcome);
    let misses = counted(round.misses(), "miss");
    let par = par.map(|par| format!(", {}", par_text(par))).unwrap_or_default();
    let help = if first.aids.is_empty() { "" } else { ", with help" };
    let sign = |(_, pattern): &(_, Pattern)| if pattern.is_miss() { '-' } else { '+' };
    let signs: String = round.answers().iter().map(sign).collect();
    Some(format!("Parlour Hangman {date}: {result}, {misses}{par}{help} {signs}"))
}
