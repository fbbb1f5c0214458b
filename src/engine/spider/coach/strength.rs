//! A player's rating: the share of games that they would win without undo.
//!
//! The results of ten games say little, and undo distorts them. But ten games hold hundreds of
//! decisions, and how much a player misses in those predicts their win rate well.

use std::iter::Sum;

use serde::{Deserialize, Serialize};

use super::alternatives::Alternatives;
use super::benchmark::bounded;
use super::chance::logistic;
use crate::rules::spider::{Move, Suits, Visible};
use crate::text::counted;

/// A rating uses at most this many of the latest reviewed games.
pub const RATED_GAMES: usize = 10;
/// A miss is capped at this many log-odds, because one disaster loses only one game.
const MAX_MISS: f32 = 3.0;
/// What a middling player misses at a decision, by the deals left, in hundredths of log-odds.
/// Misses grow as a game goes on, so without this a player who gives games up early would seem
/// strong.
const USUAL_MISS: [u32; 6] = [25, 24, 20, 16, 10, 4];
/// What a middling player misses in a whole game, in hundredths of log-odds.
const USUAL_IN_A_GAME: f64 = 450.0;
/// A rating starts from a quarter of a game of middling play, so that a few decisions cannot decide
/// it.
const PRIOR_OF_PLANS: f64 = 100.0;
const PRIOR_OF_DEALS: f64 = 20.0;
/// The range is widened by this much at each end, because a range that is worked out in log-odds is
/// too narrow near 0 and 1.
const SLACK: f64 = 0.02;

/// The weights of [`Misses::inputs`] in the log-odds of a win, as `training strength` fits them.
fn weights(suits: Suits) -> [f64; 3] {
    match suits {
        Suits::One => [3.94, 1.61, 0.85],
        Suits::Two => [3.80, 3.91, 0.63],
        Suits::Four => [4.34, 9.50, 0.48],
    }
}

/// How far the true win rate may lie from a rating of ten games, in log-odds. About nine players in
/// ten are within this distance.
fn spread(suits: Suits) -> f64 {
    match suits {
        Suits::One => 0.9,
        Suits::Two => 0.6,
        Suits::Four => 0.7,
    }
}

/// How far some decisions fell short of the best plan of a few moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Misses {
    pub decisions: u32,
    /// The misses at every decision, by the expert's values.
    pub plans: MissTotals,
    /// The misses at the deals alone, with a charge for an untidy table. An early deal costs the
    /// expert little when the game is easy, but a person pays for it.
    pub deals: MissTotals,
}

/// What was missed, and what a middling player would have missed, in hundredths of log-odds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MissTotals {
    pub missed: u32,
    pub usual: u32,
}

impl MissTotals {
    fn plus(self, other: Self) -> Self {
        Self {
            missed: self.missed.saturating_add(other.missed),
            usual: self.usual.saturating_add(other.usual),
        }
    }

    fn ratio(self, prior: f64) -> f64 {
        (f64::from(self.missed) + prior) / (f64::from(self.usual) + prior)
    }
}

impl Misses {
    /// The misses of one decision.
    pub(super) fn at(position: &Visible, line: &[Move], alternatives: &Alternatives) -> Self {
        let (moves, shows_card) = position.first_decision(line);
        if !shows_card {
            return Self::default();
        }
        let usual = USUAL_MISS[position.deals_left().min(USUAL_MISS.len() - 1)];
        let totals =
            |miss: f32| MissTotals { missed: (100.0 * miss.min(MAX_MISS)).round() as u32, usual };
        let is_deal = moves.last() == Some(&Move::Deal);
        Self {
            decisions: 1,
            plans: totals(alternatives.best_gain(|value| bounded(value.log_odds))),
            deals: if is_deal {
                totals(alternatives.best_gain(|value| value.score))
            } else {
                MissTotals::default()
            },
        }
    }

    /// The inputs of the logistic regression that gives the win rate. A win rate falls fastest at
    /// the first few misses, which the square roots allow for.
    pub fn inputs(self) -> [f64; 3] {
        [1.0, -self.plans.ratio(PRIOR_OF_PLANS).sqrt(), -self.deals.ratio(PRIOR_OF_DEALS).sqrt()]
    }
}

impl Sum for Misses {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), |sum, more| Self {
            decisions: sum.decisions.saturating_add(more.decisions),
            plans: sum.plans.plus(more.plans),
            deals: sum.deals.plus(more.deals),
        })
    }
}

/// A win rate, and the range that the evidence allows, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Strength {
    pub win_rate: f64,
    pub lowest: f64,
    pub highest: f64,
    pub games: usize,
    #[serde(skip)]
    suits: Suits,
}

impl Strength {
    /// Rates a player from their games with one number of suits, given oldest first. Returns `None`
    /// if the games hold no decision.
    pub fn of(suits: Suits, games: &[Misses]) -> Option<Self> {
        let recent = &games[games.len().saturating_sub(RATED_GAMES)..];
        let misses: Misses = recent.iter().copied().sum();
        let terms = misses.inputs().into_iter().zip(weights(suits));
        let log_odds: f64 = terms.map(|(input, weight)| input * weight).sum();
        // At ten games, half of the variance is the luck of the sample. The other half is the
        // player's style, which more games would not remove.
        let whole_games = f64::from(misses.plans.usual) / USUAL_IN_A_GAME;
        let margin = spread(suits) * (0.5 + 0.5 * RATED_GAMES as f64 / whole_games).sqrt();
        let share = |offset: f64| logistic(log_odds + offset);
        // The figures are only accurate enough for whole percentages.
        let [lowest, win_rate, highest] =
            [share(-margin) - SLACK, share(0.0), share(margin) + SLACK]
                .map(|share| (100.0 * share.clamp(0.0, 1.0)).round() / 100.0);
        let games = recent.len();
        (misses.decisions > 0).then_some(Self { win_rate, lowest, highest, games, suits })
    }

    /// The rating in words: "Without undo, you would win about 45% of two-suit games (35 to 55), up
    /// from 30%." An `earlier` rating is named only if it rests on several games, and lies outside
    /// the range of this one.
    pub fn sentence(self, earlier: Option<Self>) -> String {
        let points = |share: f64| (100.0 * share).round();
        let kind = match self.suits {
            Suits::One => "one-suit",
            Suits::Two => "two-suit",
            Suits::Four => "four-suit",
        };
        let [rate, lowest, highest] = [self.win_rate, self.lowest, self.highest].map(points);
        let earlier = earlier.filter(|earlier| 2 * earlier.games >= RATED_GAMES);
        let change = match earlier.map(|earlier| points(earlier.win_rate)) {
            Some(before) if before < lowest => format!(", up from {before}%"),
            Some(before) if before > highest => format!(", down from {before}%"),
            _ => String::new(),
        };
        let doubt = match self.games {
            RATED_GAMES => String::new(),
            games => format!(" That is from only {}.", counted(games, "game")),
        };
        format!(
            "Without undo, you would win about {rate}% of {kind} games ({lowest} to {highest}){change}.{doubt}"
        )
    }
}
