//! Everything that Hangman knows.

use std::collections::VecDeque;

use super::msg::Msg;
use crate::app::shared::attempt::Attempt;
use crate::app::shared::playthrough::{Playable, Playthrough};
use crate::app::shared::records::{Category, GameResult};
use crate::app::shared::seeds::Seeds;
use crate::engine::hangman::{Appraisal, Hint, Review};
use crate::rules::hangman::{Game, Round, Status};

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub table: Option<Table>,
    pub is_debugging: bool,
    /// Why the last round asked for could not be started.
    pub failure: Option<String>,
    /// While the dealer is thinking: what has been typed since.
    pub(super) waiting: Option<VecDeque<Msg>>,
    pub(super) is_shown: bool,
    pub(super) seeds: Seeds,
    /// Days since 1 January 1970.
    pub(super) today: i64,
}

/// A round, with what is known and shown about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub play: Playthrough<Game>,
    pub hint: Option<Hint>,
    pub is_finding_hint: bool,
    /// The families that the last guess offered.
    pub families: Option<Vec<Appraisal>>,
    pub review: Option<Review>,
    /// The guess on show, while the replay is open.
    pub replay: Option<usize>,
    /// In a mystery round, whether the player has called the dealer a cheat.
    pub accusation: Option<bool>,
    /// The first row of the cheat list on show.
    pub scroll: usize,
}

impl State {
    pub fn new(saved: Option<Playthrough<Game>>, seeds: Seeds, today: i64) -> Self {
        Self {
            table: saved.map(Table::new),
            is_debugging: false,
            failure: None,
            waiting: None,
            is_shown: false,
            seeds,
            today,
        }
    }

    /// How long until something changes by itself; `None` is never.
    pub fn next_wake(&self) -> Option<std::time::Duration> {
        None
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn is_dealer_thinking(&self) -> bool {
        self.waiting.is_some()
    }

    /// Whether a box is open over the round, which takes every key.
    pub fn has_dialog(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.replay.is_some())
    }
}

impl Table {
    pub(super) fn new(play: Playthrough<Game>) -> Self {
        Self {
            play,
            hint: None,
            is_finding_hint: false,
            families: None,
            review: None,
            replay: None,
            accusation: None,
            scroll: 0,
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

    pub fn is_dealer_secret(&self) -> bool {
        self.game().config.mystery && self.accusation.is_none()
    }
}

impl Playable for Game {
    fn is_over(&self) -> bool {
        self.round().status() != Status::Playing
    }

    fn result(&self, attempt: &Attempt) -> GameResult {
        let dealer = if self.config.mystery { "mystery" } else { self.config.dealer.name() };
        let category = Category::Hangman { dealer: dealer.into() };
        let round = self.round();
        GameResult::of(attempt, category, round.status() == Status::Won, round.answers().len())
    }
}
