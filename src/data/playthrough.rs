//! A playthrough: a game together with the player's attempt at it.
//!
//! The game holds the moves, which can be undone. The [`Attempt`] holds the clock, the aids and the
//! result, which cannot. The screens play the pair, and the store saves it.
//!
//! [`Playthrough`] is generic, for code that knows which game it has. [`AnyPlaythrough`] holds
//! either game, for code that does not, such as the store.

use std::time::Duration;

use jiff::civil::Date;

use super::actions::GameKind;
use super::attempt::Attempt;
use super::playable::Playable;
use super::result::{Aid, GameResult, Outcome, ReplayQuery};
use crate::rules::{hangman, spider};

#[derive(Clone, Debug, PartialEq)]
pub struct Playthrough<G> {
    pub game: G,
    pub attempt: Attempt,
}

impl<G: Playable> Playthrough<G> {
    /// Whether giving the game up now would be a loss.
    pub fn is_at_stake(&self) -> bool {
        self.is_clock_running() && !self.attempt.has_ended()
    }

    /// Whether a win would still be clean.
    pub fn is_clean(&self) -> bool {
        self.attempt.aids.is_empty() && !self.attempt.has_ended()
    }

    pub fn is_clock_running(&self) -> bool {
        self.attempt.is_started && !self.game.is_over()
    }

    /// Advances the clock by `time`, if it is running.
    pub fn after(mut self, time: Duration) -> Self {
        if self.is_clock_running() {
            self.attempt.time = self.attempt.time.saturating_add(time);
        }
        self
    }

    pub fn resumed(self, today: Date) -> Self {
        Self { attempt: self.attempt.resumed(today), ..self }
    }

    /// How the game stands at its cursor. If the player has made no move, the outcome is one that
    /// the statistics leave out.
    pub fn result(&self) -> GameResult {
        let Attempt { id, time, daily, date, is_started, .. } = self.attempt;
        let (result, aids) = (self.game.result(), self.attempt.aids.clone());
        let outcome = match result.outcome {
            outcome if is_started => outcome,
            Outcome::Won => Outcome::AlreadyWon,
            _ => Outcome::Quit,
        };
        GameResult { attempt: id, outcome, aids, seconds: time.as_secs(), date, daily, ..result }
    }

    /// What to search the records for, to learn whether the player has tried this puzzle before.
    /// Returns `None` if the puzzle is unknown, or if the answer cannot matter because the attempt
    /// has ended or is already marked as a second try.
    pub fn replay_query(&self) -> Option<ReplayQuery> {
        let could_matter = !self.attempt.has_ended() && !self.attempt.aids.contains(&Aid::Replay);
        let puzzle = could_matter.then(|| self.game.result().details.puzzle())??;
        Some(ReplayQuery { attempt: self.attempt.id, puzzle })
    }

    /// Moves the cursor to where the game was won or finally lost, wherever the player has gone
    /// since. A game with no final result is unchanged.
    pub fn at_recorded_end(self) -> Self {
        let result = self.attempt.result.as_ref().filter(|result| result.is_final());
        let end = result.and_then(|result| self.game.at_end(result));
        Self { game: end.unwrap_or(self.game), ..self }
    }

    /// Moves the cursor to the end of the line that a review should cover: the line that gave the
    /// final result, or else the longest.
    pub fn on_main_line(self) -> Self {
        if self.attempt.has_ended() {
            return self.at_recorded_end();
        }
        Self { game: self.game.furthest(), ..self }
    }

    /// Records that the game was given up at the end of its longest line, so that undoing first
    /// does not change the record. `order` becomes the result's [`GameResult::order`].
    fn given_up(self, today: Date, order: u64) -> Self {
        let mut furthest = Self { game: self.game.furthest(), attempt: self.attempt };
        let result = furthest.result();
        let outcome = match result.outcome {
            Outcome::InProgress if self.game.is_at_dead_end() || furthest.game.is_at_dead_end() => {
                Outcome::Lost
            }
            Outcome::InProgress => Outcome::GivenUp,
            outcome => outcome,
        };
        furthest.attempt.record(GameResult { outcome, order, date: Some(today), ..result });
        furthest
    }

    /// Merges two versions of one playthrough, as [`Playable::merged`] does for the game.
    ///
    /// If the merged game has more lines than either version, the player has tried different moves
    /// in each. That is as much help as playing the deal twice, so it is marked as a second try.
    pub fn merged(&self, other: &Self, use_other_cursor: bool) -> Option<Self> {
        let is_same = self.game == other.game;
        let game = if is_same {
            self.game.clone()
        } else {
            self.game.merged(&other.game, use_other_cursor)?
        };
        let mut attempt = self.attempt.clone().merged(&other.attempt);
        if game.line_count() > self.game.line_count().max(other.game.line_count()) {
            attempt.aids.insert(Aid::Replay);
        }
        Some(Self { game, attempt })
    }
}

/// A playthrough of either game.
#[derive(Clone, Debug, PartialEq)]
pub enum AnyPlaythrough {
    Spider(Box<Playthrough<spider::Game>>),
    Hangman(Box<Playthrough<hangman::Game>>),
}

impl From<Playthrough<spider::Game>> for AnyPlaythrough {
    fn from(play: Playthrough<spider::Game>) -> Self {
        Self::Spider(Box::new(play))
    }
}

impl From<Playthrough<hangman::Game>> for AnyPlaythrough {
    fn from(play: Playthrough<hangman::Game>) -> Self {
        Self::Hangman(Box::new(play))
    }
}

impl AnyPlaythrough {
    pub fn spider(self) -> Option<Playthrough<spider::Game>> {
        if let Self::Spider(play) = self { Some(*play) } else { None }
    }

    pub fn hangman(self) -> Option<Playthrough<hangman::Game>> {
        if let Self::Hangman(play) = self { Some(*play) } else { None }
    }

    pub fn game(&self) -> GameKind {
        match self {
            Self::Spider(_) => GameKind::Spider,
            Self::Hangman(_) => GameKind::Hangman,
        }
    }

    pub fn attempt(&self) -> &Attempt {
        match self {
            Self::Spider(play) => &play.attempt,
            Self::Hangman(play) => &play.attempt,
        }
    }

    pub fn attempt_mut(&mut self) -> &mut Attempt {
        match self {
            Self::Spider(play) => &mut play.attempt,
            Self::Hangman(play) => &mut play.attempt,
        }
    }

    pub fn with_attempt(mut self, attempt: Attempt) -> Self {
        *self.attempt_mut() = attempt;
        self
    }

    pub fn result(&self) -> GameResult {
        match self {
            Self::Spider(play) => play.result(),
            Self::Hangman(play) => play.result(),
        }
    }

    /// Whether the two have the same lines and the same cursor, whatever their attempts say.
    pub fn has_same_history(&self, other: &Self) -> bool {
        self.clone().with_attempt(other.attempt().clone()) == *other
    }

    pub(super) fn given_up(self, today: Date, order: u64) -> Self {
        match self {
            Self::Spider(play) => play.given_up(today, order).into(),
            Self::Hangman(play) => play.given_up(today, order).into(),
        }
    }

    pub(super) fn merged(&self, other: &Self, use_other_cursor: bool) -> Option<Self> {
        match (self, other) {
            (Self::Spider(ours), Self::Spider(theirs)) => {
                Some(ours.merged(theirs, use_other_cursor)?.into())
            }
            (Self::Hangman(ours), Self::Hangman(theirs)) => {
                Some(ours.merged(theirs, use_other_cursor)?.into())
            }
            _ => None,
        }
    }
}
