//! What belongs to one try at a game, and so is not taken back by undo.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::Display;

/// Something that keeps a win from being clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    /// Restarting counts too, since the cards have been seen.
    Undo,
    Hints,
    #[strum(to_string = "the solver")]
    Solver,
    #[strum(to_string = "the debug view")]
    Debug,
    /// The game came from a file, or was typed in for the companion.
    #[strum(to_string = "a game file")]
    File,
}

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
