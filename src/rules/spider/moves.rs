//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use super::{Card, Column, ParseError, Visible};
use crate::text::counted;

/// One move. It prints and parses as `3-7x2` or `deal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Moves cards from the end of one column to the end of another.
    Shift {
        /// The column that they leave.
        from: Column,
        /// The column that they join.
        to: Column,
        /// How many cards move.
        count: usize,
    },
    /// Puts one card from the stock on each column.
    Deal,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shift { from, to, count } => f.pad(&format!("{from}-{to}x{count}")),
            Self::Deal => f.pad("deal"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse()? {
            TypedMove::Whole(whole) => Ok(whole),
            TypedMove::Uncounted { .. } => {
                Err(ParseError::new(text, "a move with its count, like 3-7x2"))
            }
        }
    }
}

/// A move as a person may type it, with or without its count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedMove {
    Whole(Move),
    Uncounted { from: Column, to: Column },
}

impl TypedMove {
    /// The move meant here: the one count that fits, or the whole run into an empty column.
    pub fn on(self, visible: &Visible) -> Move {
        match self {
            Self::Whole(whole) => whole,
            Self::Uncounted { from, to } => {
                let whole_run = visible.pile(from).run().len();
                Move::Shift {
                    from,
                    to,
                    count: visible.run_that_fits(from, to).unwrap_or(whole_run),
                }
            }
        }
    }
}

impl FromStr for TypedMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let column = |number: &str| number.trim().parse().ok().and_then(Column::numbered);
        let shift = || {
            let (from, rest) = text.split_once(['-', '–', '−'])?;
            Some(match rest.split_once(['x', 'X', '×']) {
                Some((to, count)) => Self::Whole(Move::Shift {
                    from: column(from)?,
                    to: column(to)?,
                    count: count.trim().parse().ok()?,
                }),
                None => Self::Uncounted { from: column(from)?, to: column(rest)? },
            })
        };
        if text.trim().eq_ignore_ascii_case("deal") {
            return Ok(Self::Whole(Move::Deal));
        }
        shift().ok_or_else(|| {
            ParseError::new(text, "a move (write 3-7, 3-7x2 or deal; columns are 1 to 10)")
        })
    }
}

/// Why the rules refuse a move. It prints as a reason for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// There is nothing left to deal.
    #[error("the stock is used up")]
    StockIsEmpty,
    /// Standard rules do not deal onto an empty column.
    #[error("fill column {0} before dealing")]
    FillBeforeDealing(Column),
    /// The source and the target are one column.
    #[error("the cards are in that column already")]
    SameColumn,
    /// The source has no card.
    #[error("column {0} is empty")]
    NothingToMove(Column),
    /// The count is zero, or more than the source's run holds.
    #[error("the run at the end of column {} has {}", .0, counted(*.1, "card"))]
    NotARun(Column, usize),
    /// The first card does not go on the second.
    #[error("the {} does not go on the {}", .0.name(), .1.name())]
    DoesNotFit(Card, Card),
    /// A sequence of mixed suits has nowhere to be taken apart.
    #[error("those cards are of mixed suits, and there is no room to move them run by run")]
    NoRoom,
    /// The move needs a card that the position gives as `??`.
    #[error("it shows a card that is not known")]
    UnknownCard,
}
