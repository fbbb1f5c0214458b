//! Thinking, with no input or output: solvers, fair players, dealers and the guesser.

pub mod budget;
mod grade;
pub mod hangman;
pub mod spider;

pub use grade::Grade;
