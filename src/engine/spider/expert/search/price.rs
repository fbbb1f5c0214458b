//! The price of a move. A person has to follow the plan, so a longer one must win more often.

use crate::engine::spider::expert::eval::card_stats::CardStats;
use crate::engine::spider::expert::eval::network::probability;

/// The share of the chance to win that each wasted move costs, with one, two and four suits. Each
/// is about the least that keeps a won game short, because a higher price gives away more wins.
const WASTE_SHARES: [f32; 3] = [0.0006, 0.0003, 0.0004];
/// A plan of up to `EASY_MOVES` moves is easy to follow, and each further move costs `LENGTH_SHARE`
/// of a win. That is a share of a whole win and not of the current chance, because a plan is no
/// easier to follow when the game is nearly lost.
const EASY_MOVES: u16 = 8;
const LENGTH_SHARE: f32 = 0.0003;
/// Below this chance the price of length stops rising, since a long plan may be the only hope.
const MIN_CHANCE: f32 = 0.2;
/// In log-odds, a fixed share of the chance grows without limit as the game gets safer. But a game
/// is less safe for a person than for the expert, and a short plan should still tidy the table. So
/// the risk of losing is taken to be at least this.
const MIN_RISK: f32 = 0.001;
/// The same floor for the price of length. It is lower, because a long plan is seldom worth
/// following in a safe game.
const MIN_RISK_FOR_LENGTH: f32 = 0.00015;

/// The length of a line, as it matters to the person who plays it.
#[derive(Clone, Copy, Default)]
pub struct PlanLength {
    /// The number of real moves, before any detour is taken out.
    pub moves: u16,
    /// The net number of joins in suit that the line makes.
    pub joins: i16,
}

/// What a move costs in log-odds. By default moves are free.
#[derive(Clone, Copy, Default)]
pub struct Price {
    /// The price of each move that joins nothing in suit. Every join has to be made before the game
    /// is won, so only the other moves make the game longer.
    for_waste: f32,
    /// The price of each move beyond [`EASY_MOVES`], whatever the move does.
    for_length: f32,
}

impl Price {
    /// The price for lines worth about these log-odds, in the game that `stats` describe.
    pub fn near(log_odds: f32, stats: &CardStats) -> Self {
        let (chance, risk) = (probability(log_odds), probability(-log_odds));
        Self {
            for_waste: WASTE_SHARES[stats.suits] / risk.max(MIN_RISK),
            for_length: LENGTH_SHARE / (chance.max(MIN_CHANCE) * risk.max(MIN_RISK_FOR_LENGTH)),
        }
    }

    pub fn of(self, PlanLength { moves, joins }: PlanLength) -> f32 {
        self.for_waste * (f32::from(moves) - f32::from(joins))
            + self.for_length * f32::from(moves.saturating_sub(EASY_MOVES))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::Suits;
    use crate::rules::spider::testing::numbered;

    fn price_near(log_odds: f32) -> Price {
        Price::near(log_odds, &CardStats::of(numbered(1, Suits::One).visible()))
    }

    #[test]
    fn a_wasted_move_costs_the_same_share_of_the_chance_in_a_close_game_and_in_a_safe_one() {
        for log_odds in [-2.0, 0.0, 4.0] {
            let cost = price_near(log_odds).of(PlanLength { moves: 1, joins: 0 });
            let share = 1.0 - probability(log_odds - cost) / probability(log_odds);
            assert!((share / WASTE_SHARES[0] - 1.0).abs() < 0.05, "{share} at {log_odds}");
        }
    }

    #[test]
    fn joins_are_free_only_in_a_short_plan() {
        let cost = |moves: u16| price_near(0.0).of(PlanLength { moves, joins: moves as i16 });
        assert!(cost(EASY_MOVES) == 0.0 && cost(EASY_MOVES + 1) > 0.0);
    }
}
