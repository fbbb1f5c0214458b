//! The expert as it plays in training: with a short search, no foresight, and the odd whim.

use super::lesson::{Decision, Kind, Lesson};
use crate::engine::spider::expert::mind::Mind;
use crate::engine::spider::expert::search::{End, Ending, NodeId, ROOT, Search};
use crate::engine::spider::expert::tactics::{Breadth, Tactics};
use crate::engine::spider::expert::worth::stake;
use crate::rules::rng::SeededRng;
use crate::rules::spider::Visible;

/// Lines that look this much worse than the best end, in log-odds, are not followed.
const MARGIN: f32 = 1.0;
/// With no end in sight, the search goes on this many times longer before it gives up.
const PERSISTENCE: usize = 3;
/// However little is at stake, the search gets this share of its positions.
const MIN_EFFORT: f32 = 0.4;
/// An end this many spreads behind the best is too unlikely a whim to draw for.
const WIDEST_WHIM: f32 = 6.0;

pub struct Player<'m> {
    pub search: Search<'m>,
    pub rng: SeededRng,
    positions: usize,
}

impl<'m> Player<'m> {
    pub fn new(mind: &'m Mind, positions: usize, rng: SeededRng) -> Self {
        Self { search: Search::new(mind, Tactics::ALL), rng, positions }
    }

    /// The network's log-odds for `table`, without a search.
    pub fn glance(&mut self, table: &Visible) -> f32 {
        self.search.start(table, Breadth::Splits);
        self.search.glance()
    }

    pub fn choose(&mut self, table: &Visible) -> Option<End> {
        let effort = stake(self.glance(table)).sqrt().max(MIN_EFFORT);
        self.search.run((self.positions as f32 * effort) as usize, MARGIN);
        if self.search.ends.is_empty() {
            self.search.run(self.positions * PERSISTENCE, MARGIN);
        }
        self.search.best()
    }

    /// One of the last search's ends, less likely by a factor of e for each `spread` of log-odds
    /// that it lags. What the network shuns must be tried too, or it would never be put right.
    pub fn whim(&mut self, spread: f32, is_allowed: fn(&End) -> bool) -> Option<End> {
        let allowed = || self.search.ends.iter().copied().filter(is_allowed);
        let bar = allowed().map(|end| end.value).reduce(f32::max)? - WIDEST_WHIM * spread;
        // The largest value after adding Gumbel noise is a fair draw from the softmax.
        let appeal = |end: End| (end.value - spread * (-fraction(&mut self.rng).ln()).ln(), end);
        let appeals = allowed().filter(|end| end.value > bar).map(appeal);
        appeals.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, end)| end)
    }

    pub fn lesson(&mut self, end: End) -> Lesson {
        Lesson::of(&mut self.search, end.node, Kind::of(end.ending))
    }

    /// The last search's plan that stops at `end`. Its start is kept with a chance of `start_share`.
    pub fn decision(&mut self, end: End, start_share: f32) -> Decision {
        let mut on_the_way = Vec::new();
        if fraction(&mut self.rng) < start_share {
            on_the_way.push(Lesson::of(&mut self.search, ROOT, Kind::Start));
        }
        Decision { end: self.lesson(end), on_the_way, luck: 0.0 }
    }

    /// The positions that led to a deal while its holes were being filled.
    pub fn fillings(&mut self, end: End) -> Vec<Lesson> {
        let search = &mut self.search;
        let before_fill = |&id: &NodeId| {
            let node = &search.nodes[id as usize];
            (search.nodes[node.parent as usize].holes > node.holes).then_some(node.parent)
        };
        let deal = (end.ending == Ending::Deal).then_some(end.node);
        let unfilled: Vec<NodeId> = std::iter::successors(deal, before_fill).skip(1).collect();
        unfilled.into_iter().map(|id| Lesson::of(search, id, Kind::Filling)).collect()
    }
}

/// Between 0 and 1, and never either.
pub fn fraction(rng: &mut SeededRng) -> f32 {
    (rng.below(9999) + 1) as f32 / 10_000.0
}
