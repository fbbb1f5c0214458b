//! Surveys: playing many deals, and the statistics that come of it.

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
