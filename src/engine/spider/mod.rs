//! The Spider engines: a solver that sees every card, fair players that do not, and the coach.

pub mod coach;
pub mod difficulty;
pub mod expert;
pub mod packed;
pub mod players;
pub mod reach;
pub mod rewind;
mod shorten;
pub mod solver;
pub mod winnable;
