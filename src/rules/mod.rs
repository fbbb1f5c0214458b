//! The rules of both games: pure functions from one immutable board to the next.
//!
//! Only this module decides what is legal. The screen, the undo history and the hints all call it,
//! and every line that an engine finds is replayed through it before anyone sees that line.

#[doc(hidden)]
pub mod hangman;
mod history;
#[doc(hidden)]
pub mod rng;
pub mod spider;

pub use history::History;
pub(crate) use history::Place;
