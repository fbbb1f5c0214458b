//! The expert's budgets, and how it spends them by number of suits and of deals left.

use super::tactics::Tactics;
use crate::rules::spider::{Suits, Visible};

/// The most plans that a rollout plays.
pub const PLANS_AHEAD: usize = 3;

/// The expert's budget for a close game, and the macro moves that it may use.
#[derive(Clone, Copy, Debug)]
pub struct SearchLimits {
    /// Positions evaluated in the search for a plan, late in the game.
    pub positions: usize,
    /// Positions evaluated in rollouts from the best ends, late in the game.
    pub lookahead: usize,
    pub tactics: Tactics,
}

impl SearchLimits {
    pub const QUICK: Self = Self { positions: 2_000, lookahead: 0, tactics: Tactics::ALL };
    pub const NORMAL: Self = Self { positions: 15_000, lookahead: 12_000, ..Self::QUICK };
    pub const DEEP: Self = Self {
        positions: 10 * Self::NORMAL.positions,
        lookahead: 10 * Self::NORMAL.lookahead,
        ..Self::QUICK
    };
}

/// How the limits are scaled for a number of suits.
#[derive(Clone, Copy)]
pub struct SuitParams {
    /// Multipliers for the search's and the lookahead's budgets. With fewer suits a game is seldom
    /// close, which leaves more time for the positions that are.
    positions: usize,
    lookahead: usize,
    /// Whether the search's positions come out of the lookahead's budget, which caps their sum.
    is_pooled: bool,
    pub race: Race,
}

/// How the lookahead races the ends that it compares, dropping those that fall behind.
#[derive(Clone, Copy)]
pub struct Race {
    /// The budget is split into this many rollout searches. The fewer, the deeper each goes.
    pub searches: usize,
    /// How many ends start, and how many go on after the first round.
    pub candidates: usize,
    pub finalists: usize,
    /// How many plans a finalist is played on for.
    pub plans: usize,
    /// With a close game, an end drops out once its chance of winning is behind by this share of
    /// the margin.
    pub elimination_gap: f32,
}

const BROAD: Race =
    Race { searches: 60, candidates: 12, finalists: 4, plans: PLANS_AHEAD, elimination_gap: 0.035 };
/// The race for positions that are close and have many moves, where a short search would miss the
/// combination.
const DEEP: Race =
    Race { searches: 28, candidates: 7, finalists: 3, plans: 2, elimination_gap: 0.014 };

impl SuitParams {
    pub fn of(suits: Suits) -> Self {
        match suits {
            Suits::One => Self { positions: 3, lookahead: 16, is_pooled: false, race: BROAD },
            Suits::Two => Self { positions: 4, lookahead: 7, is_pooled: true, race: DEEP },
            Suits::Four => Self { positions: 2, lookahead: 5, is_pooled: true, race: DEEP },
        }
    }

    /// The limits for this number of suits.
    pub fn scale(self, limits: SearchLimits) -> SearchLimits {
        SearchLimits { positions: self.positions * limits.positions, ..limits }
    }

    /// The lookahead's budget after a search of `spent` positions.
    pub fn lookahead_after(self, limits: SearchLimits, spent: usize) -> usize {
        (self.lookahead * limits.lookahead).saturating_sub(if self.is_pooled { spent } else { 0 })
    }
}

/// How the limits are scaled for a number of deals left.
#[derive(Clone, Copy)]
pub struct DealParams {
    /// The shares of the search's and the lookahead's budgets.
    pub search: f32,
    pub lookahead: f32,
    /// Ends this much worse than the best, in log-odds, get no lookahead.
    pub margin: f32,
}

/// The parameters for each number of deals left. Late positions get the most, because they have the
/// longest combinations, and the network's error after one card is about ten times as large after
/// the last deal as before the first.
const BY_DEALS_LEFT: [DealParams; 6] = [
    DealParams { search: 1.0, lookahead: 1.0, margin: 0.9 },
    DealParams { search: 1.0, lookahead: 1.0, margin: 0.6 },
    DealParams { search: 0.7, lookahead: 0.6, margin: 0.5 },
    DealParams { search: 0.55, lookahead: 0.35, margin: 0.35 },
    DealParams { search: 0.4, lookahead: 0.2, margin: 0.25 },
    DealParams { search: 0.2, lookahead: 0.07, margin: 0.2 },
];
/// Most two-suit games are safe by the last deals, so more of the budget goes before them.
const BY_DEALS_LEFT_WITH_TWO_SUITS: [DealParams; 6] = [
    BY_DEALS_LEFT[0],
    BY_DEALS_LEFT[1],
    DealParams { search: 0.85, lookahead: 0.8, ..BY_DEALS_LEFT[2] },
    DealParams { search: 0.75, lookahead: 0.6, ..BY_DEALS_LEFT[3] },
    DealParams { search: 0.6, lookahead: 0.45, ..BY_DEALS_LEFT[4] },
    DealParams { search: 0.3, lookahead: 0.2, ..BY_DEALS_LEFT[5] },
];

impl DealParams {
    /// A custom position with more than five deals left is treated as an opening.
    pub fn of(visible: &Visible) -> Self {
        let by_deals_left = match visible.variant().suits {
            Suits::Two => BY_DEALS_LEFT_WITH_TWO_SUITS,
            Suits::One | Suits::Four => BY_DEALS_LEFT,
        };
        by_deals_left[visible.deals_left().min(by_deals_left.len() - 1)]
    }
}
