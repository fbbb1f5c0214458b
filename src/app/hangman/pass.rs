//! Playing through a short list in *passes*. A pass plays each word once, and may be followed by a
//! *retry*: a pass through only the words that were missed.
//!
//! The position in a pass is not stored. It is worked out from the results of the list's past
//! rounds, so it survives other games, other lists and other windows.

use std::collections::BTreeSet;

use super::session::Session;
use crate::data::GameResult;
use crate::rules::hangman::{Pass, Shape};
use crate::rules::rng::SeededRng;

/// A list of at most this many words is played in passes.
pub const MAX_SHORT_LIST: usize = 200;

/// The next round of a short list.
#[derive(Debug, PartialEq, Eq)]
pub struct PassRound {
    pub shape: Shape,
    pub excluded: Vec<String>,
    pub pass: Pass,
}

/// A pass in progress, with the words that have yet to be played.
struct PassState<'a> {
    pass: Pass,
    unplayed: BTreeSet<&'a str>,
}

impl<'a> PassState<'a> {
    fn start(unplayed: BTreeSet<&'a str>, is_retry: bool) -> Self {
        Self {
            pass: Pass { number: 1, words: unplayed.len(), is_retry, ..Pass::default() },
            unplayed,
        }
    }

    /// Returns this pass if it has words left, and otherwise starts the next pass through `list`.
    fn or_next_pass(self, list: &BTreeSet<&'a str>, wants_missed: bool) -> Self {
        if !self.unplayed.is_empty() {
            return self;
        }
        let is_retry = wants_missed && !self.pass.missed.is_empty();
        let is_wanted =
            |word: &&str| !is_retry || self.pass.missed.iter().any(|missed| missed == word);
        Self::start(list.iter().copied().filter(is_wanted).collect(), is_retry)
    }

    fn after(mut self, word: &str, is_found: bool) -> Self {
        if self.unplayed.remove(word) {
            self.pass = with_word(self.pass, word, is_found);
        }
        self
    }
}

fn with_word(mut pass: Pass, word: &str, is_found: bool) -> Pass {
    if is_found { &mut pass.found } else { &mut pass.missed }.push(word.into());
    Pass { number: pass.number + 1, ..pass }
}

/// Chooses the next round of `list`, or returns `None` if the list is empty.
///
/// `results` are the results of the list's past rounds, oldest first. If they complete a pass,
/// `wants_missed` says whether the next pass has only the words that were missed.
pub fn next_round<'a>(
    list: &BTreeSet<&str>,
    results: impl IntoIterator<Item = &'a GameResult>,
    wants_missed: bool,
    seed: u64,
) -> Option<PassRound> {
    let (mut state, mut last) = (PassState::start(list.clone(), false), None);
    for result in results {
        if let Some(round) = result.hangman()
            && let Some(word) = round.word.as_deref().filter(|word| list.contains(word))
        {
            state = state.or_next_pass(list, round.retry).after(word, result.is_won());
            last = Some(word);
        }
    }
    let PassState { pass, unplayed } = state.or_next_pass(list, wants_missed);
    // A new pass does not start with the word that ended the last pass, unless that is its only
    // word.
    let is_fresh = |word: &&str| Some(*word) != last || unplayed.len() == 1;
    let playable: Vec<&str> = unplayed.iter().copied().filter(is_fresh).collect();
    let shape = Shape::of(SeededRng::new(seed).pick(&playable)?);
    let excluded = list.iter().filter(|word| !playable.contains(word));
    Some(PassRound { shape, excluded: excluded.map(|&word| word.into()).collect(), pass })
}

/// Returns the completed pass, if the round in `session` is over and was the last of its pass. The
/// round counts as it first ended, whatever has been undone since.
pub fn finished(session: &Session) -> Option<Pass> {
    let pass = session.game().config.pass.clone().filter(|_| session.is_over())?;
    let result = session.playthrough.attempt.result.as_ref()?;
    let pass = with_word(pass, result.hangman()?.word.as_ref()?, result.is_won());
    (pass.found.len() + pass.missed.len() == pass.words).then_some(pass)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{Details, HangmanResult, Outcome};

    /// Returns the round that follows `played`, in which a `-` marks a missed word and a `+` marks
    /// a round of a retry.
    fn turn(list: &str, played: &str, wants_missed: bool) -> PassRound {
        let result = |text: &str| {
            let word = Some(text.trim_matches(['-', '+']).into());
            let round = HangmanResult { word, retry: text.contains('+'), ..Default::default() };
            let outcome = if text.contains('-') { Outcome::Lost } else { Outcome::Won };
            GameResult::new(outcome, Details::Hangman(round), 1)
        };
        let results: Vec<_> = played.split(' ').map(result).collect();
        next_round(&list.split(' ').collect(), &results, wants_missed, 1).unwrap()
    }

    #[test]
    fn a_new_pass_counts_from_one_and_avoids_only_the_last_word() {
        let third = turn("cat dog bird", "cat other cat dog-", false);
        assert_eq!((third.shape.length, third.pass.number), (4, 3));
        assert_eq!((third.pass.found, third.pass.missed), (vec!["cat".into()], vec!["dog".into()]));
        let again = turn("cat dog bird", "cat dog- bird", false);
        assert_eq!((again.excluded, again.pass.number), (vec!["bird".to_owned()], 1));
        assert_eq!(turn("cat", "cat", false).excluded.len(), 0);
    }

    #[test]
    fn a_retry_has_the_missed_words_until_each_has_been_played() {
        let summary = |played, wants_missed| {
            let PassRound { excluded, pass, .. } = turn("cat dog emu", played, wants_missed);
            (excluded.join(" "), pass.number, pass.words)
        };
        assert_eq!(summary("cat- dog- emu", true), ("emu".into(), 1, 2));
        assert_eq!(summary("cat- dog- emu cat+", false), ("cat emu".into(), 2, 2));
        assert_eq!(summary("cat- dog- emu cat+ dog+-", true), ("cat emu".into(), 1, 1));
        assert_eq!(summary("cat- dog- emu cat+ dog+", true), ("dog".into(), 1, 3));
    }
}
