//! What the records keep of a review.

use serde::{Deserialize, Serialize};

use crate::engine::spider::coach::{Habits, Misses, Mistake, Review};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    /// What a rating needs. Older reviews lack it, and have counts under `misses` that are of no use now.
    #[serde(rename = "shortfall", skip_serializing_if = "Option::is_none")]
    pub misses: Option<Misses>,
    #[serde(default)]
    pub habits: Habits,
    /// The decisions that the habits count, by their indexes.
    pub missed: Vec<(usize, Mistake)>,
}

/// A review on its way to the records.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub attempt: u64,
    pub error_rate: Option<f64>,
    pub coaching: Coaching,
}

impl Report {
    pub fn of(attempt: u64, review: &Review) -> Self {
        let steps = review.steps.iter().enumerate();
        let missed = steps.filter_map(|(index, step)| Some((index, step.mistake()?.0))).collect();
        let coaching = Coaching { misses: Some(review.misses), habits: review.habits(), missed };
        Self { attempt, error_rate: review.error_rate(), coaching }
    }
}
