//! Thinking, with no input or output: solvers, fair players, dealers and the guesser.

pub mod budget;
pub mod hangman;
pub mod spider;
