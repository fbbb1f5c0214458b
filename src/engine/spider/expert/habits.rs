//! How the expert spends its budget in each kind of game.

use super::Style;
use super::trial::PLANS_AHEAD;
use crate::rules::spider::Suits;

#[derive(Clone, Copy)]
pub struct Habits {
    /// Multiples of a style's positions and of its foresight. With fewer suits a game is seldom in
    /// the balance, which leaves more time for when it is.
    positions: usize,
    foresight: usize,
    /// Whether the search's positions come out of the foresight, so that no hint waits for both.
    is_pooled: bool,
    pub race: Race,
}

/// How foresight shares its allowance among the ends that it compares.
#[derive(Clone, Copy)]
pub struct Race {
    /// The full allowance, counted in the searches of a trial. The fewer, the deeper each goes.
    pub searches: usize,
    /// How many ends start, and how many go on after the first round.
    pub candidates: usize,
    pub finalists: usize,
    /// How many plans a finalist is played on for.
    pub plans: usize,
    /// With the game in the balance, an end drops out once its chance of winning is behind by this
    /// share of the margin.
    pub hopeless_lag: f32,
}

const BROAD: Race =
    Race { searches: 60, candidates: 12, finalists: 4, plans: PLANS_AHEAD, hopeless_lag: 0.035 };
/// For tables that are both close and rich in moves, where a short search misses the combination.
const DEEP: Race =
    Race { searches: 28, candidates: 7, finalists: 3, plans: 2, hopeless_lag: 0.014 };

impl Habits {
    pub fn with(suits: Suits) -> Self {
        match suits {
            Suits::One => Self { positions: 3, foresight: 10, is_pooled: false, race: BROAD },
            Suits::Two => Self { positions: 4, foresight: 8, is_pooled: true, race: DEEP },
            Suits::Four => Self { positions: 1, foresight: 1, is_pooled: false, race: BROAD },
        }
    }

    /// The style to search in.
    pub fn fit(self, style: Style) -> Style {
        Style { positions: self.positions * style.positions, ..style }
    }

    /// The allowance for foresight after a search of `spent` positions.
    pub fn foresight_after(self, style: Style, spent: usize) -> usize {
        (self.foresight * style.foresight).saturating_sub(if self.is_pooled { spent } else { 0 })
    }
}
