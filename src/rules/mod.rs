//! The rules of both games: pure functions from one immutable board to the next.
//!
//! This is the single authority. The screen, the undo stack and the hint panel all call it, and
//! every line that an engine finds is replayed through it before anyone sees it.

pub(crate) mod chance;
pub(crate) mod hangman;
mod history;
pub mod spider;

pub use history::History;
