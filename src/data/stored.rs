//! A game as its file holds it, and how two versions of that file become one.
//!
//! Merging loses nothing: it keeps the lines of both versions, the aids of both, and any result
//! that either has recorded. Only the cursor, and whether the game has been put away, can have just
//! one value. Those come from the version that was played later.

use jiff::civil::Date;

use super::actions::Focus;
use super::attempt::Origin;
use super::playthrough::AnyPlaythrough;
use super::result::{GameResult, Outcome};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub play: AnyPlaythrough,
    /// When it was last played, in milliseconds since 1970. It grows even if the clock is put back.
    pub played_at: u64,
    /// It was given up, and has not been taken up since.
    pub is_put_away: bool,
}

/// What a game's file says about it, which can be read without replaying its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub id: u64,
    pub game: Focus,
    pub origin: Origin,
    pub played_at: u64,
    pub result: Option<GameResult>,
    /// How it stands now, unless it has ended or been put away.
    pub progress: Option<GameResult>,
}

impl StoredGame {
    pub fn id(&self) -> u64 {
        self.play.attempt().id
    }

    /// `None` if the two cannot be versions of one game.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        let follows = other.played_at > self.played_at;
        let later = if follows { other } else { self };
        let play = self.play.merged(&other.play, follows)?;
        let is_put_away = later.is_put_away && !play.attempt().has_ended();
        Some(Self { play, played_at: later.played_at, is_put_away })
    }

    /// The game with the result of giving it up, as number `order` among the results.
    pub fn given_up(self, today: Date, order: u64) -> Self {
        Self { play: self.play.given_up(today, order), played_at: order, is_put_away: true }
    }

    pub fn is_open(&self) -> bool {
        !self.is_put_away && !self.play.attempt().has_ended()
    }

    pub fn standing(&self) -> Standing {
        let attempt = self.play.attempt();
        let progress = || GameResult { order: self.played_at, ..self.play.result() };
        Standing {
            id: attempt.id,
            game: self.play.game(),
            origin: attempt.origin,
            played_at: self.played_at,
            result: attempt.result.clone(),
            progress: self.is_open().then(progress),
        }
    }
}

impl Standing {
    pub fn has_ended(&self) -> bool {
        self.result.as_ref().is_some_and(GameResult::is_final)
    }

    pub fn is_put_away(&self) -> bool {
        self.progress.is_none() && !self.has_ended()
    }

    /// A companion is worth going back to before its first move, because its cards were typed in.
    pub fn in_progress(&self) -> Option<&GameResult> {
        let is_companion = self.origin == Origin::Companion;
        self.progress
            .as_ref()
            .filter(|progress| progress.outcome == Outcome::InProgress || is_companion)
    }
}
