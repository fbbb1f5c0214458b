//! A game of either kind together with the player's attempt at it: its clock, its aids and whether
//! it counts.

use std::collections::BTreeSet;
use std::time::Duration;

use super::records::{Aid, Category, GameResult};
use crate::rules::{hangman, spider};

/// What belongs to one try at a game, and so is not taken back by undo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The records take one result for each id.
    pub id: u64,
    pub time: Duration,
    pub aids: BTreeSet<Aid>,
    /// Once a move is made, leaving the game is a loss.
    pub is_started: bool,
    /// It has its result, so neither leaving it nor ending it again counts.
    pub is_recorded: bool,
    /// The deal was chosen because the solver has won it.
    pub is_known_winnable: bool,
}

impl Attempt {
    /// The id fits the integers of TOML and of JavaScript.
    pub fn new(seed: u64) -> Self {
        Self { id: seed >> 11, ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough<G> {
    pub game: G,
    pub attempt: Attempt,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AnyPlaythrough {
    Spider(Box<Playthrough<spider::Game>>),
    Hangman(Box<Playthrough<hangman::Game>>),
}

impl<G: Playable> Playthrough<G> {
    pub fn new(game: G, seed: u64, aid: Option<Aid>) -> Self {
        Self { game, attempt: Attempt { aids: aid.into_iter().collect(), ..Attempt::new(seed) } }
    }

    /// Whether leaving the game now would be a loss.
    pub fn is_at_stake(&self) -> bool {
        self.is_clock_running() && !self.attempt.is_recorded
    }

    pub fn is_clock_running(&self) -> bool {
        self.attempt.is_started && !self.game.is_over()
    }

    pub fn after(mut self, time: Duration) -> Self {
        if self.is_clock_running() {
            self.attempt.time = self.attempt.time.saturating_add(time);
        }
        self
    }

    /// The result if the game were to end as it stands.
    pub fn result(&self) -> GameResult {
        let Attempt { id, time, aids, .. } = self.attempt.clone();
        let abandoned = !self.game.is_over();
        GameResult { attempt: id, aids, seconds: time.as_secs(), abandoned, ..self.game.result() }
    }

    pub fn to_any(&self) -> AnyPlaythrough {
        G::ANY(Box::new(self.clone()))
    }
}

/// What a [`Playthrough`] needs to know about a game.
pub trait Playable: Clone {
    const ANY: fn(Box<Playthrough<Self>>) -> AnyPlaythrough;

    fn is_over(&self) -> bool;

    /// The part of a result that the game alone decides.
    fn result(&self) -> GameResult;
}

impl Playable for spider::Game {
    const ANY: fn(Box<Playthrough<Self>>) -> AnyPlaythrough = AnyPlaythrough::Spider;

    fn is_over(&self) -> bool {
        self.board().visible().is_won()
    }

    fn result(&self) -> GameResult {
        let board = self.board();
        let category = Category::Spider { suits: board.visible().variant().suits.count() };
        GameResult {
            score: Some(board.score()),
            deal: self.deal.map(spider::DealNumber::get),
            ..GameResult::new(category, self.is_over(), board.moves_made())
        }
    }
}

impl Playable for hangman::Game {
    const ANY: fn(Box<Playthrough<Self>>) -> AnyPlaythrough = AnyPlaythrough::Hangman;

    fn is_over(&self) -> bool {
        self.round().status() != hangman::Status::Playing
    }

    fn result(&self) -> GameResult {
        let dealer = if self.config.mystery { "mystery" } else { self.config.dealer.name() };
        let (category, round) = (Category::Hangman { dealer: dealer.into() }, self.round());
        GameResult {
            length: Some(round.shown().len()),
            misses: Some(round.misses()),
            word: self.final_word(),
            ..GameResult::new(
                category,
                round.status() == hangman::Status::Won,
                round.answers().len(),
            )
        }
    }
}
