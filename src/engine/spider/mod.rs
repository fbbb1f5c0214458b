//! The minds that play Spider: a solver that sees everything, and fair players that do not.

mod bits;
pub mod coach;
pub mod expert;
pub mod packed;
pub mod players;
pub mod rewind;
mod shorten;
pub mod solver;
pub mod winnable;
