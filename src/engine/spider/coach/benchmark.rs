//! What a line is worth: to the expert, whose plan is the benchmark, and to an ordinary player.

use std::cell::OnceCell;

use super::chance::{Curve, chance, logistic};
use crate::engine::spider::expert::eval::network::log_odds;
use crate::engine::spider::expert::rollout::compare::{Effort, LineEnd, expected_value};
use crate::engine::spider::expert::{self, Plan, SearchLimits};
use crate::rules::spider::{Move, Visible};

/// The log-odds taken off every difference, because estimates of a loss run high. The expert chose
/// its plan with the same network that values it here, and noise can add to a loss but never make
/// one negative.
const ALLOWANCE: f32 = 0.05;
/// A line gets a fine estimate if its rough one differs from the expert's chance by this much.
const RECHECK_GAP: f64 = 0.005;
/// A certain win or loss counts as this many log-odds, which is about the most that an estimate can
/// give.
const CERTAIN: f32 = 7.0;

/// How much work an estimate gets. A fine estimate searches longer and draws fresh samples, so the
/// luck of the rough one does not carry over.
#[derive(Clone, Copy)]
pub enum Precision {
    Rough,
    Fine,
}

/// A line, with the value of its end searched one card deeper. Each estimate is made when it is
/// first needed, and then kept.
pub struct ValuedLine<'a> {
    start: &'a Visible,
    pub moves: Vec<Move>,
    pub end: LineEnd,
    estimates: [OnceCell<f32>; 2],
}

impl<'a> ValuedLine<'a> {
    pub fn new(start: &'a Visible, moves: Vec<Move>) -> Self {
        Self { start, end: LineEnd::of(start, &moves), moves, estimates: Default::default() }
    }

    /// The network's log-odds, averaged over what can come next.
    pub fn log_odds(&self, precision: Precision) -> f32 {
        let effort = match precision {
            Precision::Rough => Effort { rounds: 1, positions: 250, seed: 1 },
            Precision::Fine => Effort { rounds: 2, positions: 700, seed: 2 },
        };
        *self.estimates[precision as usize].get_or_init(|| match self.end.shows_a_card() {
            true => log_odds(expected_value(self.start, &self.end, effort)),
            false => bounded_value(&self.end.position),
        })
    }
}

/// The log-odds that a quick search gives a position. They are never infinite.
pub fn bounded_value(position: &Visible) -> f32 {
    bounded(expert::value(position, SearchLimits::QUICK))
}

pub fn bounded(log_odds: f32) -> f32 {
    log_odds.clamp(-CERTAIN, CERTAIN)
}

/// The expert's plan, which other lines are measured against.
pub struct Benchmark<'a> {
    pub plan: ValuedLine<'a>,
    /// The log-odds that the expert's search gives the plan.
    value: f32,
}

impl<'a> Benchmark<'a> {
    pub fn at(position: &'a Visible) -> Self {
        let plan = expert::plans(position, SearchLimits::NORMAL, 1).pop();
        let Plan { moves, value } =
            plan.unwrap_or(Plan { moves: Vec::new(), value: f32::NEG_INFINITY });
        Self { plan: ValuedLine::new(position, moves), value }
    }

    pub fn chance(&self) -> f64 {
        Curve::shipped_for(self.plan.start).chance(self.value)
    }

    /// The expert's chance after a line that seems `lead` log-odds better than its plan.
    pub fn chance_with(&self, lead: f32) -> f64 {
        let lead = lead - lead.clamp(-ALLOWANCE, ALLOWANCE);
        Curve::shipped_for(self.plan.start).chance(self.value + lead)
    }

    /// The expert's chance if it had to play `line` first.
    pub fn chance_after(&self, line: &ValuedLine) -> f64 {
        let (position, curve) = (self.plan.start, Curve::shipped_for(self.plan.start));
        match self.value {
            _ if !line.end.shows_a_card() => chance(&line.end.position),
            _ if line.end.is_same_position(&self.plan.end) => self.chance(),
            f32::NEG_INFINITY => curve.chance(line.log_odds(Precision::Fine)),
            // A win is certain only when counting tells what the hidden cards are.
            f32::INFINITY => chance(&line.end.revealed(&position.unseen_cards())),
            _ => {
                let after = |precision| {
                    self.chance_with(line.log_odds(precision) - self.plan.log_odds(precision))
                };
                let rough = after(Precision::Rough);
                if (rough - self.chance()).abs() < RECHECK_GAP {
                    rough
                } else {
                    after(Precision::Fine)
                }
            }
        }
    }
}

/// What a line's end is worth to an *ordinary player*, who sees about three moves ahead. The
/// network counts on long plans to clear up any mess, so each run and each face-down card is
/// charged as well.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Worth(pub f32);

impl Worth {
    /// The log-odds that each run and each face-down card costs.
    const PIECE: f32 = 0.065;
    /// The straight line that turns a worth into the log-odds that an ordinary player wins.
    const INTERCEPT: f32 = 0.15;
    const SLOPE: f32 = 0.58;

    pub fn new(log_odds: f32, pieces: usize) -> Self {
        Self(bounded(log_odds) - Self::PIECE * pieces as f32)
    }

    pub fn of(position: &Visible, log_odds: f32) -> Self {
        Self::new(log_odds, super::changes::run_count(position) + position.face_down())
    }

    /// The share of games that an ordinary player loses by having `worse` instead of this.
    pub fn wins_over(self, worse: Self) -> f64 {
        let chance = |Self(worth)| logistic(f64::from(Self::INTERCEPT + Self::SLOPE * worth));
        chance(self) - chance(worse)
    }
}
