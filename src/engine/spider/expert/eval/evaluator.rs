//! Evaluating many positions that share most of their columns, incrementally as in NNUE.

use fearless_simd::{Level, Simd, dispatch};

use super::block::Feature;
use super::card_stats::CardStats;
use super::column_summary::ColumnSummary;
use super::features::{CHANGING_FEATURES, RELATIONS};
use super::lanes::StoredLanes;
use super::network::{Embedding, Network, Pool, RankEmbeddings, UnitRow};
use super::networks::Networks;
use super::reachability::ColumnSummaries;
use super::{features, rank_features};
use crate::engine::spider::expert::stacks::{Removed, StackId, Stacks};
use crate::rules::spider::{Column, PerColumn, RUN_LENGTH};

const NOT_CACHED: u32 = u32::MAX;

/// The network's outputs for a position, and the features that the priority net reuses.
#[derive(Default)]
pub struct Evaluation {
    pub logits: [f32; 2],
    pub table: [Feature; CHANGING_FEATURES],
    pub relations: [StoredLanes; RELATIONS],
}

/// What is cached for one [`CardStats`].
struct StatsCache {
    stats: CardStats,
    /// What the card counts add to the hidden layer, and to each rank's embedding.
    hidden_base: UnitRow,
    by_rank: RankEmbeddings,
    /// For each stack, its index in the evaluator's `embeddings`, `rank_terms` and `summaries`.
    slots: Vec<u32>,
}

/// Evaluates the positions of one search, caching each column's embedding.
pub struct Evaluator<'n> {
    pub networks: &'n Networks,
    /// The network for the phase of this search.
    network: &'n Network,
    /// The widest vector instructions that this CPU has. Only code that is inlined into a
    /// `dispatch!` uses them, which is why everything called from one is `#[inline(always)]`.
    pub level: Level,
    /// The cache for the search's root, and then one for each set of runs that the search has
    /// finished.
    caches: Vec<StatsCache>,
    embeddings: Vec<Embedding>,
    rank_terms: Vec<RankEmbeddings>,
    summaries: Vec<ColumnSummary>,
    /// This field and those below describe the *base* position, whose children are being evaluated.
    cache: usize,
    base: PerColumn<usize>,
    base_summaries: ColumnSummaries,
    base_ranks: RankEmbeddings,
}

impl<'n> Evaluator<'n> {
    pub fn new(networks: &'n Networks) -> Self {
        Self {
            networks,
            network: networks.network(0),
            level: Level::new(),
            caches: Vec::new(),
            embeddings: Vec::new(),
            rank_terms: Vec::new(),
            summaries: Vec::new(),
            cache: 0,
            base: PerColumn::default(),
            base_summaries: ColumnSummaries::default(),
            base_ranks: RankEmbeddings::default(),
        }
    }

    /// Whether the cache is still valid for a search that starts with these counts.
    pub fn is_valid_for(&self, stats: &CardStats) -> bool {
        self.caches.first().is_some_and(|cache| cache.stats == *stats)
    }

    pub fn restart(&mut self, stats: CardStats) {
        self.network = self.networks.network(stats.deals_left);
        self.caches.clear();
        self.embeddings.clear();
        self.rank_terms.clear();
        self.summaries.clear();
        self.add_cache(stats);
    }

    /// The counts of the base position.
    #[inline(always)]
    pub fn stats(&self) -> &CardStats {
        &self.caches[self.cache].stats
    }

    pub fn set_base(&mut self, stacks: &Stacks, columns: &PerColumn<StackId>, removed: Removed) {
        let known = self.caches.iter().position(|cache| cache.stats.removed == removed);
        self.cache = known.unwrap_or_else(|| self.add_cache(self.caches[0].stats.after(removed)));
        for (column, &id) in columns.iter() {
            let slot = self.slot_of(stacks, id);
            self.put(column, slot);
        }
        dispatch!(self.level, simd => {
            self.base_ranks = self.caches[self.cache].by_rank;
            for &slot in self.base.values() {
                for (embedding, term) in self.base_ranks.iter_mut().zip(&self.rank_terms[slot]) {
                    embedding.add(simd, term);
                }
            }
        });
    }

    /// Evaluates the base position.
    pub fn evaluate(&self) -> Evaluation {
        self.evaluate_after(&[])
    }

    /// Evaluates the base position after some columns have changed. `swaps` holds the old and new
    /// slot of each such column, because `base_ranks` still reflects the old ones.
    fn evaluate_after(&self, swaps: &[[usize; 2]]) -> Evaluation {
        dispatch!(self.level, simd => self.evaluate_using(simd, swaps))
    }

    #[inline(always)]
    fn evaluate_using<S: Simd>(&self, simd: S, swaps: &[[usize; 2]]) -> Evaluation {
        let StatsCache { stats, hidden_base, .. } = &self.caches[self.cache];
        let reachability = self.base_summaries.reachability(simd);
        let relations = features::of_relations(simd, &reachability);
        let table = features::of_table(stats, &reachability);
        let (mut pool, mut hidden) = (Pool::default(), *hidden_base);
        for feature in table {
            self.network.add_to_hidden(simd, &mut hidden, feature);
        }
        for (lane, &slot) in self.base.values().enumerate() {
            let mut embedding = self.embeddings[slot];
            for relation in &relations {
                self.network.add_to_column(simd, &mut embedding, relation[lane]);
            }
            pool[0].pool(simd, &embedding[0]);
            pool[1].pool(simd, &embedding[1]);
        }
        let none = const { &[UnitRow::ZERO; RUN_LENGTH] };
        let mut terms = [[none; 2]; 2];
        for (terms, &[old, new]) in terms.iter_mut().zip(swaps) {
            *terms = [&self.rank_terms[old], &self.rank_terms[new]];
        }
        for (rank, &(mut embedding)) in self.base_ranks.iter().enumerate() {
            for [old, new] in terms {
                embedding.subtract(simd, &old[rank]);
                embedding.add(simd, &new[rank]);
            }
            pool[2].pool(simd, &embedding);
        }
        Evaluation { logits: self.network.logits(simd, &pool, &hidden), table, relations }
    }

    /// Evaluates the base position with one or two different columns replaced.
    pub fn evaluate_with<const N: usize>(
        &mut self,
        stacks: &Stacks,
        changes: [(Column, StackId); N],
    ) -> Evaluation {
        const { assert!(N <= 2, "at most two columns may change") };
        let before = self.base;
        for (column, id) in changes {
            let slot = self.slot_of(stacks, id);
            self.put(column, slot);
        }
        let evaluation =
            self.evaluate_after(&changes.map(|(column, _)| [before[column], self.base[column]]));
        for (column, _) in changes {
            self.put(column, before[column]);
        }
        evaluation
    }

    #[inline(always)]
    fn put(&mut self, column: Column, slot: usize) {
        self.base[column] = slot;
        self.base_summaries.set(column, &self.summaries[slot]);
    }

    fn add_cache(&mut self, stats: CardStats) -> usize {
        let (mut hidden_base, mut by_rank) = (UnitRow::ZERO, RankEmbeddings::default());
        dispatch!(self.level, simd => {
            for feature in features::of_stats(&stats) {
                self.network.add_to_hidden(simd, &mut hidden_base, feature);
            }
            rank_features::of_stats(&stats, #[inline(always)] |rank, feature| {
                self.network.add_to_rank(simd, &mut by_rank[rank], feature);
            });
        });
        self.caches.push(StatsCache { stats, hidden_base, by_rank, slots: Vec::new() });
        self.caches.len() - 1
    }

    #[inline(always)]
    fn slot_of(&mut self, stacks: &Stacks, id: StackId) -> usize {
        match self.caches[self.cache].slots.get(id as usize) {
            Some(&slot) if slot != NOT_CACHED => slot as usize,
            _ => self.cache_column(stacks, id),
        }
    }

    fn cache_column(&mut self, stacks: &Stacks, id: StackId) -> usize {
        let (StatsCache { stats, slots, .. }, slot) =
            (&mut self.caches[self.cache], self.embeddings.len());
        slots.resize(slots.len().max(stacks.len().next_multiple_of(256)), NOT_CACHED);
        slots[id as usize] = slot as u32;
        dispatch!(self.level, simd => {
            let (summary, mut embedding) = (ColumnSummary::of(stacks, id), Embedding::default());
            features::of_column(stats, stacks, id, &summary, #[inline(always)] |feature| {
                self.network.add_to_column(simd, &mut embedding, feature);
            });
            self.rank_terms.push(RankEmbeddings::default());
            let term = &mut self.rank_terms[slot];
            rank_features::of_column(stacks, id, #[inline(always)] |rank, feature| {
                self.network.add_to_rank(simd, &mut term[rank], feature);
            });
            self.embeddings.push(embedding);
            self.summaries.push(summary);
        });
        slot
    }
}
