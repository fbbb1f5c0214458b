//! What Spider and Hangman have in common, so that saving, merging and recording are written once.
//!
//! Both games keep a `History`. A move that is made after an undo starts a new *line* of play, and
//! the old line is kept. The *cursor* is the position that the player is at, on one of those lines.

use super::result::{Details, GameResult, HangmanResult, Outcome, SpiderResult};
use crate::engine::spider::expert;
use crate::rules::rng::splitmix64;
use crate::rules::{hangman, spider};

pub trait Playable: Clone + PartialEq {
    /// The part of a result that comes from the game alone. `Playthrough::result` adds the
    /// attempt's part, such as the time and the aids.
    fn result(&self) -> GameResult;

    fn is_over(&self) -> bool;

    /// Whether the game is lost for all practical purposes, although the rules may allow more
    /// moves.
    fn is_at_dead_end(&self) -> bool;

    /// The game with its cursor at the end of its longest line.
    fn furthest(&self) -> Self;

    /// The game with its cursor at the end of the line that gave the final `result`. Returns `None`
    /// if the game has no such line.
    fn at_end(&self, result: &GameResult) -> Option<Self>;

    fn line_count(&self) -> usize;

    /// Adds the lines of another version of this game. The cursor stays where it is, unless
    /// `use_other_cursor` is set. Returns `None` if the two cannot be versions of one game.
    fn merged(&self, other: &Self, use_other_cursor: bool) -> Option<Self>;
}

impl Playable for spider::Game {
    fn result(&self) -> GameResult {
        let board = self.board();
        let details = SpiderResult {
            suits: board.visible().variant().suits.count(),
            deal: self.deal.map(spider::DealNumber::get),
            score: board.score(),
            played_by: Some(self.played_by()),
            ..SpiderResult::default()
        };
        let outcome = if self.is_over() { Outcome::Won } else { Outcome::InProgress };
        GameResult::new(outcome, Details::Spider(details), board.moves_made())
    }

    fn is_over(&self) -> bool {
        self.board().visible().is_won()
    }

    fn is_at_dead_end(&self) -> bool {
        expert::is_stuck(self.board().visible())
    }

    fn furthest(&self) -> Self {
        self.with(self.history.furthest(spider::Board::moves_made))
    }

    fn at_end(&self, result: &GameResult) -> Option<Self> {
        let matches_result =
            |end: &spider::Board| end.visible().is_won() && end.moves_made() == result.moves;
        Some(self.with(self.history.at_end_where(matches_result)?))
    }

    fn line_count(&self) -> usize {
        self.history.lines().len()
    }

    fn merged(&self, other: &Self, use_other_cursor: bool) -> Option<Self> {
        let merged = self.with_lines_of(other)?;
        Some(if use_other_cursor { merged } else { merged.go_to(self.history.here()) })
    }
}

impl Playable for hangman::Game {
    fn result(&self) -> GameResult {
        let (round, config) = (self.round(), &self.config);
        let details = HangmanResult {
            dealer: if config.mystery { "mystery" } else { config.dealer.name() }.into(),
            round: Some(splitmix64(round.lexicon().fingerprint() ^ config.seed) >> 11),
            length: Some(round.shown().len()),
            misses: Some(round.misses()),
            par: None,
            word: self.final_word(),
            list: config.source.file_name(),
            retry: config.pass.as_ref().is_some_and(|pass| pass.is_retry),
        };
        GameResult::new(outcome_of(round), Details::Hangman(details), round.answers().len())
    }

    fn is_over(&self) -> bool {
        self.round().status() != hangman::Status::Playing
    }

    fn is_at_dead_end(&self) -> bool {
        false
    }

    fn furthest(&self) -> Self {
        self.with(self.history.furthest(|round| round.answers().len()))
    }

    fn at_end(&self, result: &GameResult) -> Option<Self> {
        let matches_result = |end: &hangman::Round| {
            outcome_of(end) == result.outcome && end.answers().len() == result.moves
        };
        Some(self.with(self.history.at_end_where(matches_result)?))
    }

    fn line_count(&self) -> usize {
        self.history.lines().len()
    }

    fn merged(&self, other: &Self, use_other_cursor: bool) -> Option<Self> {
        let merged = self.with_lines_of(other)?;
        Some(if use_other_cursor {
            merged
        } else {
            merged.with(merged.history.go_to(self.history.here()))
        })
    }
}

fn outcome_of(round: &hangman::Round) -> Outcome {
    match round.status() {
        hangman::Status::Playing => Outcome::InProgress,
        hangman::Status::Won => Outcome::Won,
        hangman::Status::Lost => Outcome::Lost,
    }
}
