//! The engines' fair players, as strategies.

use std::fmt;
use std::str::FromStr;

use super::strategy::Strategy;
use crate::engine::spider::players::{PLAYERS, Player};
use crate::rules::spider::{Move, Visible};

/// One of Parlour's own fair players. It parses from its name, such as `expert` or `greedy`.
#[derive(Clone, Copy)]
pub struct BuiltIn(Player);

impl BuiltIn {
    /// Every one of them.
    pub fn all() -> impl Iterator<Item = Self> {
        PLAYERS.iter().copied().map(Self)
    }

    /// The name that `--player` takes.
    pub fn name(self) -> &'static str {
        self.0.name
    }
}

impl Strategy for BuiltIn {
    fn plan(&mut self, visible: &Visible) -> Vec<Move> {
        (self.0.plan)(visible)
    }
}

impl fmt::Debug for BuiltIn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("BuiltIn").field(&self.name()).finish()
    }
}

/// No built-in player has the name. It prints with the names that there are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownPlayer(String);

impl FromStr for BuiltIn {
    type Err = UnknownPlayer;

    fn from_str(name: &str) -> Result<Self, UnknownPlayer> {
        Player::from_str(name).map(Self).map_err(|error| UnknownPlayer(error.to_string()))
    }
}
