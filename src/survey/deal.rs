//! The deals of a survey, and their names.

use std::fmt;

use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, DealNumber, Variant};

/// A family of deals that are told apart by one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Series {
    Numbered,
    Shuffled {
        seed: u64,
    },
    /// Positions that a file gives card by card. They have no number, so a hash tells them apart.
    Written,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DealId {
    pub series: Series,
    pub number: u64,
}

impl fmt::Display for DealId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.series {
            Series::Numbered => write!(f, "{}", self.number),
            Series::Shuffled { seed } => write!(f, "shuffle {} of seed {seed}", self.number),
            Series::Written => write!(f, "position {:016x}", self.number),
        }
    }
}

/// A board to play from, with a name for messages. Any [`Board`] converts into one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    name: String,
    board: Board,
}

impl Deal {
    /// A numbered deal.
    pub fn numbered(number: DealNumber, variant: Variant) -> Self {
        Self { name: format!("deal {number}"), board: Board::numbered(number, variant) }
    }

    /// Deck number `index` of the shuffled survey with this seed. The first deck is number 1.
    pub fn shuffled(seed: u64, index: u64, variant: Variant) -> Self {
        Self {
            name: DealId { series: Series::Shuffled { seed }, number: index }.to_string(),
            board: Board::shuffled(&mut SeededRng::branch(seed, index), variant),
        }
    }

    /// The board before any move.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl From<Board> for Deal {
    fn from(board: Board) -> Self {
        Self { name: "the given position".into(), board }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.name)
    }
}
