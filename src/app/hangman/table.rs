//! The round in progress, with what is known about it.

use super::variety::Progress;
use crate::app::shared::attempt::Attempt;
use crate::app::shared::playthrough::{Playable, Playthrough};
use crate::app::shared::records::{Category, GameResult};
use crate::engine::hangman::{Hint, Par};
use crate::rules::hangman::{Game, Round, Status};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub play: Playthrough<Game>,
    /// It may be found before it is asked for.
    pub(super) found_hint: Option<Hint>,
    pub(super) is_hint_asked: bool,
    pub par: Option<Par>,
    /// The word that ended the round. Finding it reads the whole cheat list.
    pub word: Option<String>,
    /// In a mystery round, whether the player has called the dealer a cheat.
    pub accusation: Option<bool>,
    pub progress: Option<Progress>,
}

impl Table {
    pub(super) fn new(play: Playthrough<Game>) -> Self {
        Self {
            word: final_word(&play.game),
            play,
            found_hint: None,
            is_hint_asked: false,
            par: None,
            accusation: None,
            progress: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.play.game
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
}

pub(super) fn final_word(game: &Game) -> Option<String> {
    game.is_over().then(|| game.round().named_word(game.config.seed).into())
}

impl Playable for Game {
    fn is_over(&self) -> bool {
        self.round().status() != Status::Playing
    }

    fn result(&self, attempt: &Attempt) -> GameResult {
        let dealer = if self.config.mystery { "mystery" } else { self.config.dealer.name() };
        let category = Category::Hangman { dealer: dealer.into() };
        let round = self.round();
        GameResult {
            length: Some(round.shown().len()),
            misses: Some(round.misses()),
            word: final_word(self),
            ..GameResult::of(
                attempt,
                category,
                round.status() == Status::Won,
                round.answers().len(),
            )
        }
    }
}
