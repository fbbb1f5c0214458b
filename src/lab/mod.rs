//! Surveys: playing many deals, and the statistics that come of it.

mod histogram;
pub mod journal;
pub mod record;
pub mod report;
mod statistics;
pub mod survey;
pub mod tally;
mod text;

#[cfg(test)]
mod tests;
