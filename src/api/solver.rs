//! The Spider solver, which sees every card.
//!
//! ```
//! use parlour::solver::{Budget, Verdict, solve};
//! use parlour::spider::{Board, DealNumber, Variant};
//!
//! let board = Board::numbered(DealNumber::new(1).unwrap(), Variant::default());
//! assert!(matches!(solve(&board, Budget::nodes(1_000_000)), Verdict::Winnable(_)));
//! assert_eq!(solve(&board, Budget::nodes(1)), Verdict::Unknown);
//! ```

use crate::engine::spider::solver::{self, DEFAULT_MEGABYTES, Resources};
use crate::rules::spider::{Board, Move};
pub use crate::survey::attempt::Allowance as Budget;

/// Whether a board can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Winnable(Vec<Move>),
    /// Every position that can be reached has been visited, and none is a win.
    Unwinnable,
    /// The budget ran out.
    Unknown,
}

/// Searches for a win, on the calling thread.
pub fn solve(board: &Board, budget: Budget) -> Verdict {
    let megabytes = budget.megabytes.unwrap_or(DEFAULT_MEGABYTES);
    match solver::solve(board, &budget.budget(), Resources { threads: 1, megabytes }) {
        solver::Verdict::Winnable(line) => Verdict::Winnable(line),
        solver::Verdict::Unwinnable => Verdict::Unwinnable,
        solver::Verdict::Unknown => Verdict::Unknown,
    }
}
