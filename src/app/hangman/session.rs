//! The round in progress, with what is known about it.

use super::msg::{Job, Update};
use crate::app::shared::{Chain, Context, Wanted};
use crate::data::{Action, Aid, Details, GameResult, Key, Playable, Playthrough};
use crate::engine::hangman::{Hint, Par};
use crate::rules::History;
use crate::rules::hangman::{Dealer, Game, Letter, Round, WordSource};
use crate::text::{counted, quoted};

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub playthrough: Playthrough<Game>,
    /// The hint for this position. It may be found in advance, and is shown only once it is asked
    /// for.
    pub(super) found_hint: Option<Hint>,
    pub(super) is_hint_asked: bool,
    /// Whether the records have been searched for another try at this round.
    pub(super) has_checked_records: bool,
    pub par: Option<Par>,
    /// The word that ended the round. It is cached here because finding it reads the whole cheat
    /// list.
    pub word: Option<String>,
    /// The player's verdict in a mystery round, once given: `true` means that the dealer cheated.
    pub accusation: Option<bool>,
}

impl Session {
    pub(super) fn new(playthrough: Playthrough<Game>) -> Self {
        Self {
            word: playthrough.game.final_word(),
            playthrough,
            found_hint: None,
            is_hint_asked: false,
            has_checked_records: false,
            par: None,
            accusation: None,
        }
    }

    pub(super) fn commit(
        self,
        history: History<Round, Letter>,
        aids: impl IntoIterator<Item = Aid>,
        context: &Context,
    ) -> Update<Self> {
        let game = self.game().with(history);
        let (word, par) =
            (game.final_word(), self.par.filter(|par| par.is_exact).map(|par| par.misses));
        let with_par = |mut result: GameResult| {
            if let Details::Hangman(round) = &mut result.details {
                round.par = par;
            }
            result
        };
        let committed = self.playthrough.commit(game, aids, context.today, with_par);
        committed.map(|playthrough| Self {
            playthrough,
            word,
            found_hint: None,
            is_hint_asked: false,
            ..self
        })
    }

    pub(super) fn use_aid(self, aid: Aid) -> Update<Self> {
        self.playthrough.use_aid(aid).map(|playthrough| Self { playthrough, ..self })
    }

    pub fn game(&self) -> &Game {
        &self.playthrough.game
    }

    pub fn round(&self) -> &Round {
        self.game().round()
    }

    pub fn is_over(&self) -> bool {
        self.game().is_over()
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.found_hint.as_ref().filter(|_| self.is_hint_asked)
    }

    pub fn is_finding_hint(&self) -> bool {
        self.is_hint_asked && self.found_hint.is_none()
    }

    pub fn is_dealer_secret(&self) -> bool {
        self.game().config.mystery && self.accusation.is_none()
    }

    /// Returns the job that finds a hint, if one is wanted. The built-in list's opening book does
    /// not apply once words are left out, so in that case the hint is worked out in advance, while
    /// the player thinks.
    pub(super) fn hint_job(&self, is_players_turn: bool) -> Option<Wanted<Job>> {
        let is_off_book =
            self.game().config.source == WordSource::Embedded && self.round().excluded().len() > 0;
        let is_wanted = self.is_hint_asked || (is_off_book && is_players_turn && !self.is_over());
        (is_wanted && self.found_hint.is_none())
            .then(|| Wanted::needed_if(self.is_hint_asked, Job::Hint(self.round().clone())))
    }

    pub(super) fn other_try_job(&self) -> Option<Job> {
        (!self.has_checked_records).then(|| self.playthrough.replay_query())?.map(Job::FindOtherTry)
    }

    /// Returns the job that finds par, which is background work unless it is quick, as it is for
    /// the daily and for a round in the opening book. A mystery round's par assumes the perfect
    /// dealer, so as not to give the real one away.
    pub(super) fn par_job(&self) -> Option<Wanted<Job>> {
        let Game { history, config } = self.game();
        let dealer = if config.mystery { Dealer::Perfect } else { config.dealer };
        let is_in_book = config.source == WordSource::Embedded
            && self.round().excluded().len() == 0
            && matches!(dealer, Dealer::Perfect | Dealer::Honest);
        let is_quick = is_in_book || config.daily.is_some();
        (self.par.is_none() && !self.game().is_study())
            .then(|| Wanted::needed_if(is_quick, Job::Par(history.start().clone(), dealer)))
    }
}

/// Returns the letter that `typed` guesses in `round`, or the refusal to show the player.
pub(super) fn parse_guess(round: &Round, typed: char) -> Result<Letter, String> {
    let key = quoted(&typed.to_string());
    match (round.lexicon().letter(typed), Key::Char(typed).azerty_digit()) {
        (Some(letter), _) => {
            round.allows(letter).map(|()| letter).map_err(|refusal| refusal.to_string())
        }
        (None, Some(digit)) => Err(format!(
            "{key} is not a guess. For {digit} on an AZERTY keyboard, hold Shift, or turn on \
             AZERTY digits in the menu"
        )),
        (None, None) if typed.is_alphabetic() => Err(format!(
            "{key} is not in this list's alphabet. Switch your keyboard layout, or use the arrows"
        )),
        (None, None) => Err(format!("{key} is not a letter, so it costs nothing. Type a letter")),
    }
}

/// Says which key guesses the letter selected with the arrows, unless that letter has been guessed.
pub(super) fn confirm_prompt(
    chosen: Option<Letter>,
    round: &Round,
    context: &Context,
) -> Option<String> {
    let letter = chosen.filter(|&letter| !round.has_guessed(letter))?;
    Some(format!("{} guesses {}.", context.key(Action::Confirm), letter.capital()))
}

/// Returns the panel's heading: how the last guess went or, before any guess, the length of the
/// word.
pub(super) fn last_answer(round: &Round) -> String {
    match round.answers().last() {
        Some((letter, pattern)) if pattern.is_miss() => format!("Sorry, no {}", letter.capital()),
        Some((letter, _)) => format!("Good guess: it has {}", letter.capital()),
        None => match (round.lexicon().shape().words(), counted(round.shown().len(), "letter")) {
            (1, letters) => format!("A word of {letters}"),
            (words, letters) => format!("A phrase of {words} words, {letters}"),
        },
    }
}
