//! The rules of both games: pure functions from one immutable board to the next.
//!
//! This is the single authority. The screen, the undo stack and the hint panel all call it, and
//! every line that an engine finds is replayed through it before anyone sees it.

#[doc(hidden)]
pub mod hangman;
mod history;
#[doc(hidden)]
pub mod rng;
pub mod spider;

pub use history::History;
pub(crate) use history::Place;
