//! How much thought each stage of a game repays.

use crate::rules::spider::{Suits, Visible};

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
/// Most two-suit games are safe by the last deals, so more of the thought belongs before them.
const BY_STAGE_WITH_TWO_SUITS: [Care; 6] = [
    BY_STAGE[0],
    BY_STAGE[1],
    Care { search: 0.85, foresight: 0.8, ..BY_STAGE[2] },
    Care { search: 0.75, foresight: 0.6, ..BY_STAGE[3] },
    Care { search: 0.6, foresight: 0.45, ..BY_STAGE[4] },
    Care { search: 0.3, foresight: 0.2, ..BY_STAGE[5] },
];

impl Care {
    /// A composed position with more deals than usual counts as an opening.
    pub fn of(visible: &Visible) -> Self {
        let by_stage = match visible.variant().suits {
            Suits::Two => BY_STAGE_WITH_TWO_SUITS,
            Suits::One | Suits::Four => BY_STAGE,
        };
        by_stage[visible.deals_left().min(by_stage.len() - 1)]
    }
}
