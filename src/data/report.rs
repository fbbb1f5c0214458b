//! What the records keep of a review.

use serde::{Deserialize, Serialize};

use crate::engine::spider::coach::{Evidence, Mistake, Review};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    #[serde(flatten)]
    pub evidence: Evidence,
    /// The decisions at which a short plan was missed, by their indexes.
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
        let faults =
            review.steps.iter().enumerate().filter_map(|(index, it)| Some((index, it.fault?)));
        let missed =
            faults.filter(|(_, it)| !it.is_hard).map(|(index, it)| (index, it.kind)).collect();
        let coaching = Coaching { evidence: review.evidence(), missed };
        Self { attempt, error_rate: review.error_rate(), coaching }
    }
}
