//! A round with its undo history.

use super::{Letter, Round, RoundConfig, Status};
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

    /// The word that the dealer names once the round is over.
    pub fn final_word(&self) -> Option<String> {
        let round = self.round();
        (round.status() != Status::Playing).then(|| round.named_word(self.config.seed).into())
    }
}
