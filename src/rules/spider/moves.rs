//! Moves, their notation, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use super::{Card, Column, ParseError, Visible};
use crate::text::counted;

/// One move, which may or may not be legal on a given board.
///
/// It prints and parses as `deal`, or in the form `3-7x2`, which moves two cards from column 3 to
/// column 7.
///
/// ```
/// use parlour::spider::{Column, Move};
///
/// let [from, to] = [3, 7].map(|number| Column::numbered(number).unwrap());
/// assert_eq!("3-7x2".parse(), Ok(Move::Shift { from, to, count: 2 }));
/// assert_eq!(Move::Deal.to_string(), "deal");
/// assert!("3-11x2".parse::<Move>().is_err()); // There are only ten columns.
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Moves cards from the end of one column to the end of another. The cards must form a run, and
    /// the highest must fit on the target's last card, unless the target is empty.
    Shift {
        /// The source column, which the cards leave.
        from: Column,
        /// The target column, which the cards join.
        to: Column,
        /// The number of cards to move.
        count: usize,
    },
    /// Deals a row from the stock, which puts one card face up on each column.
    ///
    /// ```
    /// use parlour::spider::{Board, DealNumber, Move, Refusal, Variant};
    ///
    /// let mut board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
    /// for _ in 0..5 {
    ///     let (dealt, outcome) = board.play(Move::Deal)?;
    ///     assert_eq!(outcome.moved.len(), 10);
    ///     board = dealt;
    /// }
    /// assert_eq!(board.play(Move::Deal), Err(Refusal::StockIsEmpty));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    /// The move that this means in `visible`. A missing count becomes the only count that fits the
    /// target, or the whole run if the target is empty or nothing fits.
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

/// The reason that a move is illegal. It prints as a message for the player.
///
/// ```
/// use parlour::spider::{Board, DealNumber, Refusal, Variant};
///
/// let board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
/// let refusal = board.play("1-2x1".parse()?).unwrap_err();
/// assert_eq!(refusal, Refusal::DoesNotFit("8H".parse()?, "TH".parse()?));
/// assert_eq!(refusal.to_string(), "the 8 of hearts does not go on the 10 of hearts");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// There is nothing left to deal.
    #[error("the stock is used up")]
    StockIsEmpty,
    /// This column is empty, and [`Dealing::Standard`](super::Dealing::Standard) does not allow a
    /// deal until it is filled.
    #[error("fill column {0} before dealing")]
    FillBeforeDealing(Column),
    /// The source and the target are the same column.
    #[error("the cards are in that column already")]
    SameColumn,
    /// This column, the source, has no face-up card to move.
    #[error("column {0} is empty")]
    NothingToMove(Column),
    /// The count is zero, or more than the run at the end of the source. The fields are the source
    /// column and the length of its run.
    #[error("the run at the end of column {} has {}", .0, counted(*.1, "card"))]
    NotARun(Column, usize),
    /// The first card, the highest of those moved, does not fit on the second, the target's last
    /// card.
    #[error("the {} does not go on the {}", .0.name(), .1.name())]
    DoesNotFit(Card, Card),
    /// A sequence of mixed suits has to move one run at a time, and there is nowhere to put the
    /// runs meanwhile. Only the game's own interface tries this:
    /// [`Board::play`](super::Board::play) never returns it.
    #[error("those cards are of mixed suits, and there is no room to move them run by run")]
    NoRoom,
    /// The move depends on a card that is not known. [`Visible::preview`] returns this for a deal,
    /// or for a move onto a card that has yet to turn up. A game file can also leave a hidden card
    /// unknown, by writing it as `??`.
    #[error("the move shows a card that is not known")]
    UnknownCard,
}
