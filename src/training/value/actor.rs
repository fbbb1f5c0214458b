//! The expert as it plays in training: with a short search, no rollouts, and some exploration.

use super::sample::{Sample, SampleKind, Transition};
use crate::engine::spider::expert::eval::networks::{Networks, uncertainty};
use crate::engine::spider::expert::search::{End, EndKind, NodeId, ROOT, Search};
use crate::engine::spider::expert::tactics::{Breadth, Tactics};
use crate::rules::rng::SeededRng;
use crate::rules::spider::Visible;
use crate::training::nn::fraction;

/// Lines that look this much worse than the best end, in log-odds, are not followed.
const MARGIN: f32 = 1.0;
/// A search that has found no end goes on to this multiple of its budget.
const EXTENSION: usize = 3;
/// However one-sided the game, the search gets at least this share of its budget.
const MIN_EFFORT: f32 = 0.4;
/// An end that is further behind the best than this many times the temperature is too unlikely to
/// be worth drawing.
const MAX_EXPLORATION_LAG: f32 = 6.0;

pub struct Actor<'m> {
    pub search: Search<'m>,
    pub rng: SeededRng,
    positions: usize,
}

impl<'m> Actor<'m> {
    pub fn new(networks: &'m Networks, positions: usize, rng: SeededRng) -> Self {
        Self { search: Search::new(networks, Tactics::ALL), rng, positions }
    }

    /// The network's log-odds for `position`, without a search.
    pub fn static_value(&mut self, position: &Visible) -> f32 {
        self.search.start(position, Breadth::Splits);
        self.search.static_value()
    }

    pub fn choose(&mut self, position: &Visible) -> Option<End> {
        let effort = uncertainty(self.static_value(position)).sqrt().max(MIN_EFFORT);
        self.search.run((self.positions as f32 * effort) as usize, MARGIN);
        if self.search.ends.is_empty() {
            self.search.run(self.positions * EXTENSION, MARGIN);
        }
        self.search.best()
    }

    /// One of the last search's ends, drawn from a softmax of their log-odds. Moves that the
    /// network undervalues must be tried too, or it would never be corrected.
    pub fn explore(&mut self, temperature: f32, is_allowed: fn(&End) -> bool) -> Option<End> {
        let allowed = || self.search.ends.iter().copied().filter(is_allowed);
        let threshold =
            allowed().map(|end| end.value).reduce(f32::max)? - MAX_EXPLORATION_LAG * temperature;
        // The largest value after adding Gumbel noise is a fair draw from the softmax.
        let score =
            |end: End| (end.value - temperature * (-fraction(&mut self.rng).ln()).ln(), end);
        let scores = allowed().filter(|end| end.value > threshold).map(score);
        scores.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, end)| end)
    }

    pub fn sample(&mut self, end: End) -> Sample {
        Sample::of(&mut self.search, end.node, SampleKind::of(end.ending))
    }

    /// The transition for the last search's plan that stops at `end`. With probability
    /// `start_share`, the plan's start is a sample too.
    pub fn transition(&mut self, end: End, start_share: f32) -> Transition {
        let mut earlier = Vec::new();
        if fraction(&mut self.rng) < start_share {
            earlier.push(Sample::of(&mut self.search, ROOT, SampleKind::Start));
        }
        Transition { end: self.sample(end), earlier, luck: 0.0 }
    }

    /// The positions that led to a deal while its empty columns were being filled.
    pub fn fillings(&mut self, end: End) -> Vec<Sample> {
        let search = &mut self.search;
        let before_fill = |&id: &NodeId| {
            let node = &search.nodes[id as usize];
            (search.nodes[node.parent as usize].empties > node.empties).then_some(node.parent)
        };
        let deal = (end.ending == EndKind::Deal).then_some(end.node);
        let unfilled: Vec<NodeId> = std::iter::successors(deal, before_fill).skip(1).collect();
        unfilled.into_iter().map(|id| Sample::of(search, id, SampleKind::Filling)).collect()
    }
}
