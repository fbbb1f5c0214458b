//! A game of either kind, together with the player's attempt at it.

use std::time::Duration;

use jiff::civil::Date;

use super::actions::Focus;
use super::attempt::Attempt;
use super::playable::Playable;
use super::result::{Aid, GameResult, Outcome, Try};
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

    pub fn after(mut self, time: Duration) -> Self {
        if self.is_clock_running() {
            self.attempt.time = self.attempt.time.saturating_add(time);
        }
        self
    }

    pub fn resumed(self, today: Date) -> Self {
        Self { attempt: self.attempt.resumed(today), ..self }
    }

    /// How the game stands at its cursor.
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

    /// What to look for in the records, unless it is known that this is not the only try.
    pub fn to_look_up(&self) -> Option<Try> {
        let is_open = !self.attempt.has_ended() && !self.attempt.aids.contains(&Aid::Replay);
        let puzzle = is_open.then(|| self.game.result().details.puzzle())??;
        Some(Try { attempt: self.attempt.id, puzzle })
    }

    /// At the end that its final result tells of, wherever the player has gone since.
    pub fn at_recorded_end(self) -> Self {
        let result = self.attempt.result.as_ref().filter(|result| result.is_final());
        let end = result.and_then(|result| self.game.at_end(result));
        Self { game: end.unwrap_or(self.game), ..self }
    }

    /// On the line that a review is about: the one with the result, or else the furthest.
    pub fn on_main_line(self) -> Self {
        if self.attempt.has_ended() {
            return self.at_recorded_end();
        }
        Self { game: self.game.furthest(), ..self }
    }

    /// The game at the end of its furthest line, given up there as number `order` among the results.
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

    /// See [`Playable::merged`]. To have played on in both versions is to have had a second try.
    pub fn merged(&self, other: &Self, follows: bool) -> Option<Self> {
        let is_same = self.game == other.game;
        let game =
            if is_same { self.game.clone() } else { self.game.merged(&other.game, follows)? };
        let mut attempt = self.attempt.clone().merged(&other.attempt);
        if game.line_count() > self.game.line_count().max(other.game.line_count()) {
            attempt.aids.insert(Aid::Replay);
        }
        Some(Self { game, attempt })
    }
}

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

    pub fn game(&self) -> Focus {
        match self {
            Self::Spider(_) => Focus::Spider,
            Self::Hangman(_) => Focus::Hangman,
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

    /// Whether the two have the same lines and the same cursor.
    pub fn has_game_of(&self, other: &Self) -> bool {
        self.clone().with_attempt(other.attempt().clone()) == *other
    }

    pub(super) fn given_up(self, today: Date, order: u64) -> Self {
        match self {
            Self::Spider(play) => play.given_up(today, order).into(),
            Self::Hangman(play) => play.given_up(today, order).into(),
        }
    }

    pub(super) fn merged(&self, other: &Self, follows: bool) -> Option<Self> {
        match (self, other) {
            (Self::Spider(ours), Self::Spider(theirs)) => {
                Some(ours.merged(theirs, follows)?.into())
            }
            (Self::Hangman(ours), Self::Hangman(theirs)) => {
                Some(ours.merged(theirs, follows)?.into())
            }
            _ => None,
        }
    }
}
