//! Playing the expert's games for measurement, and recording its values beside the real results.

use std::fmt;

use crate::engine::spider::expert::eval::network::probability;
use crate::engine::spider::expert::eval::networks::Networks;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::expert::search::shallow::ShallowValue;
use crate::engine::spider::expert::search::{ROOT, Search};
use crate::engine::spider::expert::tactics::{Breadth, Tactics};
use crate::engine::spider::expert::{self, Plan, SearchLimits};
use crate::engine::spider::players::{GREEDY, ladder};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, Card, Dealing, Suits, Variant, Visible};

/// The most plans in a weak opening.
const MAX_WEAK_PLANS: usize = 36;
/// In a weak opening, at least one plan in this many is weak, on average.
const MAX_PLANS_PER_WEAK_ONE: usize = 7;
/// A row's luck is measured against the mean of this many other rows.
const OTHER_ROWS: usize = 60;

/// One position where the expert had a choice.
#[derive(Clone, Copy)]
pub struct Observation {
    pub deals_left: usize,
    pub log_odds: f32,
    /// How much better than average all the later cards were. Its mean is zero, so subtracting it
    /// from the result adds no bias, and removes much of the variance.
    pub later_luck: f64,
}

pub struct PlayedGame {
    pub is_won: bool,
    pub observations: Vec<Observation>,
}

/// A shuffled deck that training never plays, whatever the seed, and the generator to use for the
/// rest of that game.
pub fn held_out_deck(suits: Suits, seed: u64, index: usize) -> (Board, SeededRng) {
    let mut rng = SeededRng::branch(seed, !index as u64);
    (Board::shuffled(&mut rng, Variant::new(suits, Dealing::Standard)), rng)
}

impl PlayedGame {
    pub fn play(
        networks: &Networks,
        limits: SearchLimits,
        mut board: Board,
        rng: &mut SeededRng,
    ) -> Self {
        let mut observations: Vec<Observation> = Vec::new();
        while let Some(Plan { moves, value }) =
            expert::plans_by(Search::new(networks, limits.tactics), board.visible(), limits, 1)
                .pop()
            && let Ok(next) = board.play_all(&moves)
        {
            if value.is_finite() {
                let deals_left = board.visible().deals_left();
                observations.push(Observation { deals_left, log_odds: value, later_luck: 0.0 });
                let luck =
                    luck(networks, &LineEnd::of(board.visible(), &moves), next.visible(), rng);
                for observation in &mut observations {
                    observation.later_luck += f64::from(luck);
                }
            }
            board = next;
        }
        Self { is_won: board.visible().is_won(), observations }
    }

    pub fn result(&self) -> f64 {
        f64::from(self.is_won)
    }

    /// The result minus the luck. It has the same mean as the result, and far less variance.
    pub fn result_minus_luck(&self) -> f64 {
        self.result() - self.observations.first().map_or(0.0, |first| first.later_luck)
    }
}

/// A position that weak play has led to.
pub fn weak_start(board: Board, rng: &mut SeededRng) -> Board {
    match board.visible().variant() {
        Variant { suits: Suits::Four, .. } => weak_opening(board, rng),
        variant => doubtful_position(variant, rng),
    }
}

/// Finds a doubtful position with one or two suits. Most such games stay safe, so weak players play
/// one deck after another until the expert's value falls below a threshold. Only the cards that
/// have been seen decide that, so it adds no bias.
fn doubtful_position(variant: Variant, rng: &mut SeededRng) -> Board {
    let threshold = (15 + rng.below(75)) as f32 / 100.0;
    let is_low = |log_odds: f32| log_odds.is_finite() && probability(log_odds) < threshold;
    loop {
        let (mut board, depth) = (Board::shuffled(rng, variant), rng.below(3));
        let plan = |position: &Visible| match depth {
            0 => (GREEDY.plan)(position),
            _ => ladder::plan(position, depth),
        };
        while let Ok(next) = board.play_all(&plan(board.visible()))
            && next.visible().has_advanced_from(board.visible())
        {
            board = next;
            let position = board.visible();
            if is_low(ShallowValue::of(&LineEnd::of(position, &[])).log_odds)
                && is_low(expert::value(position, SearchLimits::QUICK))
            {
                return board;
            }
        }
    }
}

/// Plays a random number of plans, some by `greedy` and the rest by the quick expert.
fn weak_opening(mut board: Board, rng: &mut SeededRng) -> Board {
    let one_weak_in = 1 + rng.below(MAX_PLANS_PER_WEAK_ONE);
    for _ in 0..=rng.below(MAX_WEAK_PLANS) {
        let plan = match rng.below(one_weak_in) {
            0 => (GREEDY.plan)(board.visible()),
            _ => expert::plan(board.visible(), SearchLimits::QUICK),
        };
        board = board.play_all(&plan).unwrap_or(board);
    }
    board
}

/// The static value after the card or row that came, minus the mean over those that might have
/// come.
fn luck(networks: &Networks, end: &LineEnd, next: &Visible, rng: &mut SeededRng) -> f32 {
    let mut search = Search::new(networks, Tactics::ALL);
    let mut unseen: Vec<Card> = end.position.unseen().cards().collect();
    if end.is_deal {
        let mut value = |position: &Visible| {
            search.start(position, Breadth::Basic);
            probability(search.static_value())
        };
        let mut total = 0.0;
        for _ in 0..OTHER_ROWS {
            rng.shuffle(&mut unseen);
            total += value(&end.revealed(&unseen));
        }
        return value(next) - total / OTHER_ROWS as f32;
    }
    let Some(column) = end.position.turning_column() else { return 0.0 };
    search.start(&end.position, Breadth::Basic);
    let mut value = search.value_after_turning(ROOT, column);
    let mean = unseen.iter().map(|&card| value(card)).sum::<f32>() / unseen.len() as f32;
    next.pile(column).top().map_or(0.0, |card| value(card) - mean)
}

/// A share and the half-width of its 95% interval. It prints in points.
pub struct Mean {
    pub value: f64,
    pub margin: f64,
}

impl Mean {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        Self::of_clusters(values.map(|value| (value, 1.0)))
    }

    /// The mean of clustered samples, such as the positions of many games. Each cluster is given as
    /// its total and its count, and the clusters are independent of each other.
    pub fn of_clusters(clusters: impl Iterator<Item = (f64, f64)>) -> Self {
        let clusters: Vec<(f64, f64)> = clusters.collect();
        let count: f64 = clusters.iter().map(|(_, count)| count).sum();
        let mean = clusters.iter().map(|(total, _)| total).sum::<f64>() / count;
        let squares: f64 = clusters.iter().map(|(total, size)| (total - mean * size).powi(2)).sum();
        Self { value: mean, margin: 1.96 * squares.sqrt() / count }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:.1} ± {:.1}", 100.0 * self.value, 100.0 * self.margin)
    }
}
