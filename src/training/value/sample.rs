//! Training samples and episodes.

use std::collections::VecDeque;

use fearless_simd::{Level, dispatch};

use crate::engine::spider::expert::eval::block::Feature;
use crate::engine::spider::expert::eval::column_summary::ColumnSummary;
use crate::engine::spider::expert::eval::network::Head;
use crate::engine::spider::expert::eval::networks::phase;
use crate::engine::spider::expert::eval::reachability::ColumnSummaries;
use crate::engine::spider::expert::eval::{features, rank_features};
use crate::engine::spider::expert::search::{EndKind, NodeId, Search};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{COLUMNS, RUN_LENGTH};

/// Consecutive plans of a game. Each plan provides the target for the plan before it.
pub struct Episode {
    pub transitions: Vec<Transition>,
    /// The final reward, or `None` if the game went on. In that case the last transition is only a
    /// value to bootstrap from.
    pub reward: Option<f32>,
}

/// One plan of a game.
pub struct Transition {
    pub end: Sample,
    /// Positions before the end, which share its target.
    pub earlier: Vec<Sample>,
    /// How much better than average the cards that came next were.
    pub luck: f32,
}

/// Where in a plan a position stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SampleKind {
    Start,
    /// The plan ends here, with a card about to turn or a finished run.
    Advance,
    /// The plan is on its way to a deal, with empty columns still to fill.
    Filling,
    Deal,
}

impl SampleKind {
    pub fn of(ending: EndKind) -> Self {
        if ending == EndKind::Deal { Self::Deal } else { Self::Advance }
    }

    pub fn head(self) -> Head {
        match self {
            Self::Start | Self::Advance => Head::PlayOn,
            Self::Filling | Self::Deal => Head::Deal,
        }
    }

    /// The noisier its targets, the less a sample counts.
    pub fn weight(self) -> f32 {
        match self {
            Self::Advance | Self::Filling => 1.0,
            Self::Start => 0.5,
            Self::Deal => 0.3,
        }
    }
}

/// A position's features, and which head it trains.
#[derive(Clone)]
pub struct Sample {
    /// The features of each column in turn, then of each rank, and then of the table.
    features: Box<[Feature]>,
    starts: [u16; COLUMNS + RUN_LENGTH + 1],
    pub phase: usize,
    pub kind: SampleKind,
}

impl Sample {
    pub fn of(search: &mut Search, id: NodeId, kind: SampleKind) -> Self {
        let (node, stacks) = (&search.nodes[id as usize], &search.stacks);
        search.evaluator.set_base(stacks, &node.columns, node.removed);
        let stats = search.evaluator.stats();
        let summaries = node.columns.map(|&stack| ColumnSummary::of(stacks, stack));
        let mut table = ColumnSummaries::default();
        summaries.iter().for_each(|(column, summary)| table.set(column, summary));
        let (relations, of_table) = dispatch!(Level::new(), simd => {
            let reachability = table.reachability(simd);
            (features::of_relations(simd, &reachability), features::of_table(stats, &reachability))
        });

        let (mut all, mut starts) = (Vec::with_capacity(700), [0; _]);
        let mut of_ranks = Vec::with_capacity(200);
        rank_features::of_stats(stats, |rank, feature| of_ranks.push((rank, feature)));
        for (column, &stack) in node.columns.iter() {
            features::of_column(stats, stacks, stack, &summaries[column], |found| all.push(found));
            all.extend(relations.iter().map(|relation| relation[column.index()]));
            starts[column.index() + 1] = all.len() as u16;
            rank_features::of_column(stacks, stack, |rank, feature| of_ranks.push((rank, feature)));
        }
        of_ranks.sort_by_key(|&(rank, _)| rank);
        for (rank, feature) in of_ranks {
            all.push(feature);
            starts[COLUMNS + rank + 1] = all.len() as u16;
        }
        all.extend(features::of_stats(stats).chain(of_table));
        Self { features: all.as_slice().into(), starts, phase: phase(stats.deals_left), kind }
    }

    #[inline(always)]
    pub fn columns(&self) -> impl Iterator<Item = &[Feature]> {
        self.between(&self.starts[..=COLUMNS])
    }

    #[inline(always)]
    pub fn ranks(&self) -> impl Iterator<Item = &[Feature]> {
        self.between(&self.starts[COLUMNS..])
    }

    #[inline(always)]
    pub fn table(&self) -> &[Feature] {
        &self.features[self.starts[COLUMNS + RUN_LENGTH].into()..]
    }

    #[inline(always)]
    fn between(&self, starts: &[u16]) -> impl Iterator<Item = &[Feature]> {
        starts.windows(2).map(|bounds| &self.features[bounds[0].into()..bounds[1].into()])
    }
}

/// The episodes of the latest rounds of games.
#[derive(Default)]
pub struct ReplayBuffer {
    episodes: VecDeque<Episode>,
    /// How many episodes each round gave, the oldest first.
    rounds: VecDeque<usize>,
}

impl ReplayBuffer {
    /// Adds a round's episodes, and forgets all but the latest `max_rounds`.
    pub fn push_round(&mut self, episodes: Vec<Episode>, max_rounds: usize) {
        self.rounds.push_back(episodes.len());
        self.episodes.extend(episodes);
        let stale = self.rounds.drain(..self.rounds.len().saturating_sub(max_rounds));
        self.episodes.drain(..stale.sum::<usize>());
    }

    pub fn latest_round_len(&self) -> usize {
        self.rounds.back().copied().unwrap_or(0)
    }

    pub fn draw(&self, rng: &mut SeededRng) -> Option<&Episode> {
        self.episodes.get(rng.below(self.episodes.len().max(1)))
    }
}
