//! The rules of Spider Solitaire: cards, boards and moves.
//!
//! Spider is played with 104 cards in ten columns. A card may be moved onto any card one rank
//! higher, or into an empty column. Cards that descend in one suit form a *run*, and may move
//! together. A run from king to ace is *finished* and leaves the table, and eight finished runs
//! win. The *stock* starts with five *rows* of ten cards, and a deal puts one card on each column.
//!
//! A [`Board`] holds the whole position, hidden cards included, and [`Visible`] is the part that a
//! player can see. [`Board::play`] never changes a board. Given a [`Move`], it returns a new board
//! and an [`Outcome`], or else a [`Refusal`] that says why the move is illegal.

mod board;
mod card;
mod column;
mod deal;
mod decisions;
mod game;
mod moves;
mod sequence;
mod setup;
mod tries;
mod unknown;
mod variant;
mod visible;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, Outcome};
pub use card::{Card, Rank, Suit};
pub use column::Column;
pub use deal::DealNumber;
pub use moves::{Move, Refusal};
pub use variant::{Dealing, Suits, Variant};
pub use visible::{Pile, Visible};

pub(crate) use board::Slot;
pub(crate) use card::CardCounts;
pub(crate) use column::{COLUMNS, PerColumn};
pub(crate) use decisions::DecisionLine;
pub(crate) use game::{Author, Game, Step};
pub(crate) use moves::TypedMove;
pub(crate) use setup::{Setup, SetupError, SetupPart, split_list};
pub(crate) use tries::{Peek, SeenGame, Tries};
pub(crate) use unknown::CardError;

/// The number of cards in a finished run, from king to ace.
pub(crate) const RUN_LENGTH: usize = 13;
pub(crate) const RUNS_TO_WIN: usize = 8;
/// The number of cards in the two packs.
pub(crate) const CARDS: usize = RUN_LENGTH * RUNS_TO_WIN;

/// The error from parsing a [`Card`], [`Move`], [`DealNumber`], [`Suits`] or [`Dealing`]. Its
/// message says what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found} is not {expected}")]
pub struct ParseError {
    found: String,
    expected: &'static str,
}

impl ParseError {
    fn new(found: &str, expected: &'static str) -> Self {
        Self { found: crate::text::quoted(found), expected }
    }
}
