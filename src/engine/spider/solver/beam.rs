//! The search that finds wins: a beam, run once for each number of deals left.
//!
//! Each layer is one move deeper, and keeps the cheapest positions not seen before. The best
//! positions to deal from, taken from all layers, start the next run. Noise in the ranking keeps
//! the beam from filling with rearrangements of one position.

use rustc_hash::FxHashSet;

use super::cost::{CostTables, Scored, Scorer};
use super::movegen::{CardMoves, list_moves};
use crate::engine::budget::Stopped;
use crate::engine::spider::packed::{Deck, Packed, PackedMove, Shift, set_bits};
use crate::rules::spider::Column;

/// Candidates are sorted by dropping them into buckets, one for each cost near the layer's best.
const BUCKETS: usize = 384;
const BUCKETS_BELOW_BEST: i32 = 128;
const NONE: u32 = u32::MAX;
const NODES_PER_BUDGET_CHECK: usize = 2048;

/// How one pass over the game ended.
pub enum PassOutcome {
    Won(Vec<PackedMove>),
    /// `was_pruned` is false if the beam never had to drop a position.
    Failed {
        was_pruned: bool,
    },
    OutOfMemory,
}

#[derive(Clone, Copy)]
struct Node {
    scored: Scored,
    /// The node's index in [`Beam::tree`].
    tree_index: u32,
}

/// A move that has been scored. It is played only if it gets into the next layer.
#[derive(Clone, Copy)]
struct Candidate {
    parent: u32,
    next_in_bucket: u32,
    cost: i32,
    shift: Shift,
}

/// One thread's beam. Its memory is reused from pass to pass.
#[derive(Default)]
pub struct Beam {
    layer: Vec<Node>,
    next_layer: Vec<Node>,
    card_moves: Vec<CardMoves>,
    candidates: Vec<Candidate>,
    to_deal: Vec<(i32, Node)>,
    /// For every position kept, its parent's index in this list and the move between them.
    tree: Vec<(u32, PackedMove)>,
    seen: FxHashSet<u64>,
    noise: u64,
    was_pruned: bool,
}

/// The inputs of one pass.
pub struct PassConfig<'a> {
    pub deck: &'a Deck,
    pub start: Packed,
    /// The cost tables for each number of deals left.
    pub costs: &'a [CostTables],
    pub width: usize,
    pub seed: u64,
    pub max_bytes: usize,
}

impl Beam {
    pub fn pass(
        &mut self,
        config: &PassConfig,
        spend: &impl Fn(u64) -> Result<(), Stopped>,
    ) -> Result<PassOutcome, Stopped> {
        (self.noise, self.was_pruned) = (config.seed, false);
        self.tree.clear();
        let mut starts = vec![(config.start, NONE)];
        while let Some((sample, _)) = starts.first() {
            let deals = sample.deals_left;
            let scorer = Scorer::new(config.deck, &config.costs[usize::from(deals)], deals);
            self.layer.clear();
            self.layer.extend(
                starts
                    .iter()
                    .map(|&(packed, tree_index)| Node { scored: scorer.score(packed), tree_index }),
            );
            if let Some(pass) = self.until_deal(&scorer, config, spend)? {
                return Ok(pass);
            }
            starts.clear();
            for (_, node) in self.to_deal.drain(..) {
                let mut packed = node.scored.packed;
                packed.play(config.deck, None);
                starts.push((packed, self.tree.len() as u32));
                self.tree.push((node.tree_index, None));
            }
        }
        Ok(PassOutcome::Failed { was_pruned: self.was_pruned })
    }

    /// Runs layers until they stop improving, leaving the positions to deal from in `to_deal`.
    fn until_deal(
        &mut self,
        scorer: &Scorer,
        config: &PassConfig,
        spend: &impl Fn(u64) -> Result<(), Stopped>,
    ) -> Result<Option<PassOutcome>, Stopped> {
        let share = |fraction: f32| (config.width as f32 * fraction).ceil() as usize;
        let (width, deal_width) = (share(scorer.costs.width), share(scorer.costs.deal_width));
        self.to_deal.clear();
        self.seen.clear();
        self.seen.extend(self.layer.iter().map(|node| node.scored.hash));
        let (mut min, mut min_to_deal, mut cutoff, mut idle_layers) =
            (i32::MAX, i32::MAX, i32::MAX, 0);
        let mut unspent = 0;
        while !self.layer.is_empty() {
            let (mut layer_min, mut layer_min_to_deal) = (i32::MAX, i32::MAX);
            for node in &self.layer {
                if node.scored.packed.is_won() {
                    spend(unspent as u64).ok();
                    return Ok(Some(PassOutcome::Won(self.line_to(node.tree_index))));
                }
                layer_min = layer_min.min(node.scored.cost);
                if node.scored.packed.can_deal(scorer.deck) {
                    let cost = scorer.cost_to_deal(&node.scored);
                    layer_min_to_deal = layer_min_to_deal.min(cost);
                    let ranking = cost + noise_below(&mut self.noise, scorer.costs.deal_noise);
                    if ranking < cutoff {
                        self.to_deal.push((ranking, *node));
                    }
                }
            }
            if self.to_deal.len() >= 2 * deal_width {
                cutoff = self.keep_best_to_deal(deal_width);
            }
            let has_improved = layer_min < min || layer_min_to_deal < min_to_deal;
            (min, min_to_deal) = (min.min(layer_min), min_to_deal.min(layer_min_to_deal));
            idle_layers = if has_improved { 0 } else { idle_layers + 1 };
            if idle_layers > scorer.costs.patience + config.width.ilog2() as usize {
                self.was_pruned = true;
                break;
            }
            if self.bytes() > config.max_bytes {
                return Ok(Some(PassOutcome::OutOfMemory));
            }
            let mut buckets = [NONE; BUCKETS];
            self.candidates.clear();
            for parent in 0..self.layer.len() {
                self.propose(scorer, parent, layer_min - BUCKETS_BELOW_BEST, &mut buckets);
                unspent += 1;
                if unspent == NODES_PER_BUDGET_CHECK {
                    spend(std::mem::take(&mut unspent) as u64)?;
                }
            }
            self.keep_best(scorer, &buckets, width);
        }
        self.keep_best_to_deal(deal_width);
        spend(unspent as u64).map(|()| None)
    }

    /// Scores the moves of one position, and drops each into its bucket.
    fn propose(&mut self, scorer: &Scorer, parent: usize, min: i32, buckets: &mut [u32; BUCKETS]) {
        let (scored, mut noise) = (&self.layer[parent].scored, self.noise);
        list_moves(scorer.deck, &scored.packed, &mut self.card_moves);
        for &CardMoves { from, card, targets } in &self.card_moves {
            let lifted = scorer.lift(scored, from, card);
            for to in set_bits(targets.into()).map(Column::wrapping) {
                let shift = Shift { from, to, card };
                let cost = scorer.land(scored, shift, lifted);
                let ranking = cost + noise_below(&mut noise, scorer.costs.noise) - min;
                let bucket = &mut buckets[ranking.clamp(0, BUCKETS as i32 - 1) as usize];
                let next_in_bucket = std::mem::replace(bucket, self.candidates.len() as u32);
                self.candidates.push(Candidate {
                    parent: parent as u32,
                    next_in_bucket,
                    cost,
                    shift,
                });
            }
        }
        self.noise = noise;
    }

    /// Plays the best candidates that lead to new positions, and makes those the current layer.
    fn keep_best(&mut self, scorer: &Scorer, buckets: &[u32; BUCKETS], width: usize) {
        self.next_layer.clear();
        'filling: for &first in buckets {
            let mut next = first;
            while let Some(candidate) = self.candidates.get(next as usize) {
                next = candidate.next_in_bucket;
                let parent = &self.layer[candidate.parent as usize];
                let hash = scorer.hash_after(&parent.scored, candidate.shift);
                if !self.seen.insert(hash) {
                    continue;
                }
                let index = self.next_layer.len();
                self.next_layer.push(*parent);
                let child = &mut self.next_layer[index];
                scorer.play(&mut child.scored, candidate.shift, candidate.cost, hash);
                child.tree_index = self.tree.len() as u32;
                self.tree.push((parent.tree_index, Some(candidate.shift)));
                if index + 1 == width {
                    self.was_pruned = true;
                    break 'filling;
                }
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
    }

    /// Cuts `to_deal` down to its best `width`, and returns the ranking that a new entry must beat.
    fn keep_best_to_deal(&mut self, width: usize) -> i32 {
        if self.to_deal.len() <= width {
            return i32::MAX;
        }
        let mut rankings: Vec<i32> = self.to_deal.iter().map(|&(ranking, _)| ranking).collect();
        let (better, &mut cutoff, _) = rankings.select_nth_unstable(width);
        let mut ties = better.iter().filter(|&&ranking| ranking == cutoff).count();
        self.to_deal.retain(|&(ranking, _)| {
            let takes_a_tie = ranking == cutoff && ties > 0;
            ties -= usize::from(takes_a_tie);
            ranking < cutoff || takes_a_tie
        });
        self.was_pruned = true;
        cutoff
    }

    fn line_to(&self, tree_index: u32) -> Vec<PackedMove> {
        let steps = std::iter::successors(self.tree.get(tree_index as usize), |&&(parent, _)| {
            self.tree.get(parent as usize)
        });
        let mut line: Vec<_> = steps.map(|&(_, played)| played).collect();
        line.reverse();
        line
    }

    fn bytes(&self) -> usize {
        let nodes = self.layer.capacity() + self.next_layer.capacity() + self.to_deal.capacity();
        // The set of hashes needs its old and new tables at once while it grows.
        nodes * size_of::<Node>()
            + size_of_val(&self.candidates[..])
            + size_of_val(&self.tree[..])
            + self.seen.capacity() * 32
    }
}

/// A random number below `bound`, from a linear congruential generator. Its quality is poor, but it
/// is very fast.
#[inline(always)]
pub fn noise_below(state: &mut u64, bound: u32) -> i32 {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
    (((*state >> 32) * u64::from(bound)) >> 32) as i32
}
