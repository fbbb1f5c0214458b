//! How much thought each stage of a game repays.

use crate::rules::spider::Visible;

#[derive(Clone, Copy)]
pub struct Care {
    /// The stage's shares of a style's positions and of its foresight.
    pub search: f32,
    pub foresight: f32,
    /// Ends this much worse than the best, in log-odds, get no foresight.
    pub margin: f32,
}

/// For each number of deals left. Late tables hide the longest combinations, and one card surprises
/// the network about ten times as much after the last deal as before the first.
const BY_STAGE: [Care; 6] = [
    Care { search: 1.0, foresight: 1.0, margin: 0.9 },
    Care { search: 1.0, foresight: 1.0, margin: 0.6 },
    Care { search: 0.7, foresight: 0.6, margin: 0.5 },
    Care { search: 0.55, foresight: 0.35, margin: 0.35 },
    Care { search: 0.4, foresight: 0.2, margin: 0.25 },
    Care { search: 0.2, foresight: 0.07, margin: 0.2 },
];

impl Care {
    /// A composed position with more deals than usual counts as an opening.
    pub fn of(visible: &Visible) -> Self {
        BY_STAGE[visible.deals_left().min(BY_STAGE.len() - 1)]
    }
}
