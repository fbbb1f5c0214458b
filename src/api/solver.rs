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

pub use crate::engine::budget::Budget;
use crate::engine::budget::Cancel;
use crate::engine::spider::solver;
use crate::rules::spider::{Board, Move};

/// Whether a board can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// These moves win. They have been replayed through the rules.
    Winnable(Vec<Move>),
    /// No line wins. That is proven, by a deadlock or by an exhaustive search.
    Unwinnable,
    /// The budget ran out.
    Unknown,
}

/// Searches for a win, on the calling thread.
pub fn solve(board: &Board, budget: Budget) -> Verdict {
    match solver::solve(board, &budget.start(&Cancel::default())) {
        solver::Verdict::Winnable(line) => Verdict::Winnable(line),
        solver::Verdict::Unwinnable => Verdict::Unwinnable,
        solver::Verdict::Unknown => Verdict::Unknown,
    }
}
