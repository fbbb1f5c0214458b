//! Comparing two lines from one position, whoever made them.
//!
//! A person's line may end in a position unlike any from self-play, and there the network's own
//! value is least reliable. So each line is valued by what a search finds after the next card or
//! row, averaged over samples that both lines share.

use super::{Determinizations, Rollouts, reveal_cards};
use crate::engine::spider::expert::eval::network::Head;
use crate::engine::spider::expert::eval::networks::Networks;
use crate::engine::spider::expert::search::{EndKind, Search};
use crate::engine::spider::expert::tactics::Tactics;
use crate::rules::spider::{Card, Move, Visible};

/// For each sample that is searched, this many get a static value, as a control variate.
const STATIC_SAMPLES_OF_A_CARD: usize = 3;
const STATIC_SAMPLES_OF_A_ROW: usize = 8;
/// Rows vary more than cards, so they get this many times the rounds.
const ROUNDS_OF_A_ROW: usize = 2;
/// The network's own value of a deal counts as this many rounds of rows.
const DEAL_PRIOR_WEIGHT: f32 = 1.3;

/// How much work a comparison gets.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The number of rounds. A round has one sample for each unseen rank.
    pub rounds: usize,
    /// The budget for each sample's search, in positions.
    pub positions: usize,
    pub seed: u64,
}

/// The position that a line leaves, before the card that it uncovers turns or its row is dealt.
#[derive(Clone)]
pub struct LineEnd {
    pub position: Visible,
    pub is_deal: bool,
}

impl LineEnd {
    /// The end of `line`, which must be legal and must show no new card before its last move.
    pub fn of(start: &Visible, line: &[Move]) -> Self {
        let position = start.preview_end(line);
        Self { position, is_deal: line.last() == Some(&Move::Deal) }
    }

    pub fn shows_a_card(&self) -> bool {
        self.is_deal || self.position.turning_column().is_some()
    }

    /// Whether the two differ at most in the order of their columns.
    pub fn is_same_position(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|end| {
            let piles = end.position.piles().values();
            let mut piles: Vec<_> = piles.map(|pile| (pile.face_down(), pile.face_up())).collect();
            piles.sort_unstable();
            piles
        });
        self.is_deal == other.is_deal && ours == theirs
    }

    /// The position after the card has turned or the row is dealt, with the cards taken from
    /// `order`.
    pub fn revealed(&self, mut order: &[Card]) -> Visible {
        let ending = if self.is_deal { EndKind::Deal } else { EndKind::Removal };
        reveal_cards(self.position.clone(), ending, &mut order)
    }

    /// The position if `next` is the card that turns, or the row that is dealt. If that finishes a
    /// run and uncovers another card, one of the other unseen cards is used.
    pub fn showing(&self, next: &[Card]) -> Visible {
        let others = Vec::from_iter(self.position.unseen().without(next.iter().copied()).cards());
        // Rows come from the front of an order, and turned cards from its back.
        self.revealed(&if self.is_deal { [next, &others] } else { [&others, next] }.concat())
    }
}

/// Estimates the chance of winning from a line's end. Two calls with the same `start` and `effort`
/// use the same samples, so that their difference is less noisy.
pub fn expected_value(start: &Visible, end: &LineEnd, effort: Effort) -> f32 {
    let (searched_rounds, static_samples) = if end.is_deal {
        (effort.rounds * ROUNDS_OF_A_ROW, STATIC_SAMPLES_OF_A_ROW)
    } else {
        (effort.rounds, STATIC_SAMPLES_OF_A_CARD)
    };
    let rounds = searched_rounds * static_samples;
    let search = Search::new(Networks::trained_for(start), Tactics::ALL);
    let mut rollouts = Rollouts::new(search, effort.positions);
    let mut determinizations = Determinizations::after(start, effort.seed);
    let mut value = 0.0;
    for round in 0..rounds {
        for (weight, order) in determinizations.draw_round() {
            let position = end.revealed(&order);
            let static_value = rollouts.static_value(&position, Head::PlayOn);
            value += weight * static_value / rounds as f32;
            if round < searched_rounds {
                let residual = rollouts.probe(position).found - static_value;
                value += weight * residual / searched_rounds as f32;
            }
        }
    }
    if end.is_deal {
        let prior_share = DEAL_PRIOR_WEIGHT / (DEAL_PRIOR_WEIGHT + searched_rounds as f32);
        value += prior_share * (rollouts.static_value(&end.position, Head::Deal) - value);
    }
    value.clamp(0.001, 0.999)
}
