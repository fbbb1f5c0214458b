//! Spider Solitaire: cards, boards and moves.
//!
//! A [`Board`] is a [`Visible`] part plus the hidden cards. Playing a [`Move`] leaves the board as
//! it was and returns a new one with the [`Outcome`], or a [`Refusal`] that says why not.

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
pub(crate) use decisions::Turn;
pub(crate) use game::{Author, Game, Step};
pub(crate) use moves::TypedMove;
pub(crate) use setup::{Place, Setup, SetupError, split_list};
pub(crate) use tries::{Peek, SeenGame, Tries};
pub(crate) use unknown::CardError;

/// Cards in a finished run, king to ace.
pub(crate) const RUN_LENGTH: usize = 13;
/// Finished runs that win.
pub(crate) const RUNS_TO_WIN: usize = 8;
/// Cards in the two packs.
pub(crate) const CARDS: usize = RUN_LENGTH * RUNS_TO_WIN;

/// Text that does not spell a card, a move, a deal number or a choice.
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
