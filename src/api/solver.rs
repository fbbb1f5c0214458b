//! Finds out whether a board of Spider can be won.
//!
//! Unlike a player, the solver sees the face-down cards and the stock. A search can take very long,
//! so it is given a [`Budget`], and may end without an answer.
//!
//! ```
//! use parlour::solver::{Budget, Verdict, solve};
//! use parlour::spider::{Board, DealNumber, Variant};
//!
//! let board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
//! assert!(matches!(solve(&board, Budget::nodes(1_000_000)), Verdict::Winnable(_)));
//!
//! // Running out of budget says nothing about the board.
//! assert_eq!(solve(&board, Budget::nodes(1)), Verdict::Unknown);
//! ```

pub use crate::engine::budget::Budget;
use crate::engine::budget::Cancel;
use crate::engine::spider::solver;
use crate::rules::spider::{Board, Move};

/// The solver's answer to whether a board can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The board can be won by playing these moves. They have been checked against the rules.
    Winnable(Vec<Move>),
    /// The board cannot be won. The solver has proved this, by finding a deadlock or by searching
    /// every line.
    Unwinnable,
    /// The budget ran out before the solver found either a win or a proof that there is none.
    Unknown,
}

/// Searches for a way to win `board`, until it has an answer or has spent `budget`. The search runs
/// on the calling thread.
pub fn solve(board: &Board, budget: Budget) -> Verdict {
    match solver::solve(board, &budget.start(&Cancel::default())) {
        solver::Verdict::Winnable(line) => Verdict::Winnable(line),
        solver::Verdict::Unwinnable => Verdict::Unwinnable,
        solver::Verdict::Unknown => Verdict::Unknown,
    }
}
