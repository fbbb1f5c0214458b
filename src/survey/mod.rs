//! Playing many deals with several players, and comparing them.
//!
//! The [crate's first example](crate) is a whole survey.

// `run` lets each `contestant` play each deal, and every game becomes a `record`. Records are
// replayed and added to a `tally`, which gives the `report`.

pub(crate) mod bot;
mod builder;
pub(crate) mod contestant;
pub(crate) mod deal;
pub(crate) mod effort;
pub(crate) mod file;
mod histogram;
pub(crate) mod journal;
pub(crate) mod record;
mod report;
pub(crate) mod review;
pub(crate) mod run;
mod statistics;
pub(crate) mod strategy;
pub(crate) mod tally;
mod text;

#[cfg(test)]
mod tests;

pub use builder::{Error, Survey};
pub use report::{Comparison, PlayerStats, Report};
pub use review::{BadDecision, ReviewStats, StageLoss};
pub use statistics::Estimate;
