//! What the records keep of a review.

use serde::{Deserialize, Serialize};

use crate::engine::spider::coach::{Evidence, Mistake, Review};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    #[serde(flatten)]
    pub evidence: Evidence,
    /// The decisions with a mistake that the counts explain, by their indexes.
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
        let missed = steps.filter_map(|(index, step)| Some((index, step.fault?.kind?))).collect();
        let coaching = Coaching { evidence: review.evidence(), missed };
        Self { attempt, error_rate: review.error_rate(), coaching }
    }
}
