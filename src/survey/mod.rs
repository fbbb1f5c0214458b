//! Surveys: playing many deals, and the statistics of the results.
//!
//! `run` plays the games, each of which becomes a `record`. Records are replayed and added to a
//! `tally`, which gives the `report`.

pub mod attempt;
pub mod file;
mod histogram;
pub mod journal;
pub mod record;
pub mod report;
pub mod run;
mod statistics;
pub mod tally;
mod text;

#[cfg(test)]
mod tests;
