//! The engines, which do no input or output: solvers, fair players, the coach, and Hangman's
//! dealers and guesser.

pub mod budget;
mod grade;
pub mod hangman;
pub mod spider;

pub use grade::Grade;
