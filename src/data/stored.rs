//! A game as its file holds it, and how two versions of that file are merged.
//!
//! Two windows, or two machines with a synced folder, can play the same game. Suppose that both are
//! at move 10, and then one deals while the other moves a card. If the later save simply overwrote
//! the file, a move would be lost. Instead, the merged game has two lines of play that part at move
//! 10, just as if the player had made one move, undone it and made the other.
//!
//! The aids of both versions are kept too, and [`GameResult::merged`] chooses between their
//! results. Two things cannot be combined: the cursor, and whether the game has been put away. Both
//! come from the version that was played later.

use jiff::civil::Date;

use super::actions::GameKind;
use super::attempt::Origin;
use super::playthrough::AnyPlaythrough;
use super::result::{GameResult, Outcome};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub play: AnyPlaythrough,
    /// When the game was last played, in milliseconds since 1970. The value only ever grows, even
    /// if the system clock is put back.
    pub played_at: u64,
    /// Whether the game was given up, and has not been taken up again since.
    pub is_put_away: bool,
}

/// A summary of a stored game, which can be read from its file without replaying the moves.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    pub id: u64,
    pub game: GameKind,
    pub origin: Origin,
    pub played_at: u64,
    pub result: Option<GameResult>,
    /// How the game stands at its cursor, or `None` if it has ended or been put away.
    pub progress: Option<GameResult>,
}

impl StoredGame {
    pub fn id(&self) -> u64 {
        self.play.attempt().id
    }

    /// Merges two versions of a game's file. Returns `None` if they cannot be versions of one game.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        let is_other_later = other.played_at > self.played_at;
        let later = if is_other_later { other } else { self };
        let play = self.play.merged(&other.play, is_other_later)?;
        let is_put_away = later.is_put_away && !play.attempt().has_ended();
        Some(Self { play, played_at: later.played_at, is_put_away })
    }

    /// Records that the game was given up, and puts it away. `order` is a time from the store's
    /// clock, and serves as both the result's `order` and `played_at`.
    pub fn given_up(self, today: Date, order: u64) -> Self {
        Self { play: self.play.given_up(today, order), played_at: order, is_put_away: true }
    }

    /// Whether the game has been neither finished nor put away.
    pub fn is_open(&self) -> bool {
        !self.is_put_away && !self.play.attempt().has_ended()
    }

    pub fn summary(&self) -> GameSummary {
        let attempt = self.play.attempt();
        let progress = || GameResult { order: self.played_at, ..self.play.result() };
        GameSummary {
            id: attempt.id,
            game: self.play.game(),
            origin: attempt.origin,
            played_at: self.played_at,
            result: attempt.result.clone(),
            progress: self.is_open().then(progress),
        }
    }
}

impl GameSummary {
    pub fn has_ended(&self) -> bool {
        self.result.as_ref().is_some_and(GameResult::is_final)
    }

    pub fn is_put_away(&self) -> bool {
        self.progress.is_none() && !self.has_ended()
    }

    /// How the game stands, if it is one to come back to. A companion game counts even before its
    /// first move, because the player has typed in its cards.
    pub fn in_progress(&self) -> Option<&GameResult> {
        let is_companion = self.origin == Origin::Companion;
        self.progress
            .as_ref()
            .filter(|progress| progress.outcome == Outcome::InProgress || is_companion)
    }
}
