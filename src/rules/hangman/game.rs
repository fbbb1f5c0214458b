//! A round with its undo history.

use super::{Letter, Round, RoundConfig};
use crate::rules::History;

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub history: History<Round, Letter>,
    pub config: RoundConfig,
}

impl Game {
    pub fn new(start: Round, config: RoundConfig) -> Self {
        Self { history: History::new(start), config }
    }

    /// The round at the undo cursor.
    pub fn round(&self) -> &Round {
        self.history.board()
    }
}
