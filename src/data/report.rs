//! The part of a Spider review that the records keep.
//!
//! A full review takes a search at every decision. The records keep just enough of it to work out
//! the player's rating and habits without reviewing the game again.

use serde::{Deserialize, Serialize};

use crate::engine::spider::coach::{Habits, Misses, Mistake, Review};

/// The summary of one game's review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    /// The totals that a rating is worked out from. Older reviews lack them. They are stored as
    /// `shortfall`, because those older reviews use the key `misses` for counts that are ignored.
    #[serde(rename = "shortfall", skip_serializing_if = "Option::is_none")]
    pub misses: Option<Misses>,
    #[serde(default)]
    pub habits: Habits,
    /// Each mistake that `habits` counts: the index of its decision in the review, and its kind.
    pub missed: Vec<(usize, Mistake)>,
}

/// A review's summary, with the id of the attempt whose result it is to be added to.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewRecord {
    pub attempt: u64,
    pub error_rate: Option<f64>,
    pub coaching: Coaching,
}

impl ReviewRecord {
    pub fn of(attempt: u64, review: &Review) -> Self {
        let steps = review.steps.iter().enumerate();
        let missed = steps.filter_map(|(index, step)| Some((index, step.mistake()?.0))).collect();
        let coaching = Coaching { misses: Some(review.misses), habits: review.habits(), missed };
        Self { attempt, error_rate: review.error_rate(), coaching }
    }
}
