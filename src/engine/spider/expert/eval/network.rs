//! The value network.
//!
//! Each column's features are summed into an embedding: those of the column by itself, which are
//! summed once and cached, and a few that relate it to the other columns. Each rank's features are
//! summed likewise. The embeddings go through ReLU and are sum-pooled; the pool and the features of
//! the whole table feed a hidden layer; and two output heads read both the pool and that layer.
//!
//! The layers are quantised to 16-bit integers, so the log-odds are the same on every CPU.
//! [`probability`] and the budgets that depend on it use the platform's `exp` and `log2`, whose
//! last bit may differ between systems.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::block::Feature;
use super::features::{COLUMN_FEATURES, TABLE_FEATURES};
use super::rank_features::RANK_FEATURES;
use crate::rules::spider::RUN_LENGTH;

/// The units in a row. The hidden layer and a rank's embedding are one row, and a column's is two.
pub const UNITS: usize = 32;
/// The rows of the pool: two from the columns, then one from the ranks.
pub const POOLED: usize = 3;
/// Weights and activations are fixed-point numbers: each is stored multiplied by this.
pub const SCALE: i32 = 1 << SCALE_BITS;
const SCALE_BITS: u32 = 10;
/// How many rows of weights each layer has, in the order that they are stored: the columns'
/// features, the ranks', the table's, the mixing of the pool, and the outputs.
pub const LAYERS: [usize; 5] =
    [2 * COLUMN_FEATURES, RANK_FEATURES, TABLE_FEATURES, POOLED * UNITS, 2 * (POOLED + 1)];
pub const WEIGHTS: usize = UNITS * (LAYERS[0] + LAYERS[1] + LAYERS[2] + LAYERS[3] + LAYERS[4]);

/// One network's [`LAYERS`], as little-endian 16-bit numbers.
pub type NetworkBytes = [u8; size_of::<i16>() * WEIGHTS];

/// One number for each unit. A row fills exactly one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct UnitRow([i16; UNITS]);

impl UnitRow {
    pub const ZERO: Self = Self([0; UNITS]);

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        self.0 = (self.load(simd) + other.load(simd)).to_array();
    }

    #[inline(always)]
    pub fn subtract<S: Simd>(&mut self, simd: S, other: &Self) {
        self.0 = (self.load(simd) - other.load(simd)).to_array();
    }

    /// Adds the ReLU of `other`.
    #[inline(always)]
    pub fn pool<S: Simd>(&mut self, simd: S, other: &Self) {
        self.0 = self.load(simd).saturating_add(other.load(simd).max(0)).to_array();
    }

    /// The dot product of this row's ReLU with `weights`.
    #[inline(always)]
    pub fn rectified_dot<S: Simd>(&self, simd: S, weights: &Self) -> f32 {
        let products = self.load(simd).max(0).pairwise_dot_product(weights.load(simd));
        products.reduce_sum() as f32 / (SCALE * SCALE) as f32
    }
}

/// Reads rows from little-endian 16-bit numbers.
pub fn rows_of(bytes: &[u8]) -> impl Iterator<Item = UnitRow> {
    let rows = bytes.as_chunks().0.as_chunks().0;
    rows.iter().map(|row| UnitRow(row.map(i16::from_le_bytes)))
}

pub type Embedding = [UnitRow; 2];
/// An embedding for each rank, or one column's terms in them.
pub type RankEmbeddings = [UnitRow; RUN_LENGTH];
pub type Pool = [UnitRow; POOLED];

/// The two outputs, each the log-odds of the expected reward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Head {
    /// The value of playing on from here, or of turning the uncovered card.
    PlayOn,
    /// The value of filling any empty columns and dealing.
    Deal,
}

pub struct Network {
    column: Vec<Embedding>,
    by_rank: Vec<UnitRow>,
    table: Vec<UnitRow>,
    /// The weights from the pool to the hidden layer. Those of each pair of pool units are
    /// interleaved, which suits the CPU's instruction for multiplying 16-bit numbers.
    mixing: Vec<[UnitRow; 2]>,
    /// For each head, the weights on the pool and then on the hidden layer.
    outputs: Vec<[UnitRow; POOLED + 1]>,
}

impl Network {
    pub fn from_bytes(bytes: &NetworkBytes) -> Self {
        let mut rows = rows_of(bytes);
        let [column, by_rank, table, mixing, outputs] =
            LAYERS.map(|count| rows.by_ref().take(count).collect::<Vec<_>>());
        let side_by_side = |pair: &[UnitRow; 2]| {
            [0, UNITS / 2]
                .map(|first| UnitRow(std::array::from_fn(|i| pair[i % 2].0[first + i / 2])))
        };
        Self {
            column: column.as_chunks().0.to_vec(),
            by_rank,
            table,
            mixing: mixing.as_chunks().0.iter().map(side_by_side).collect(),
            outputs: outputs.as_chunks().0.to_vec(),
        }
    }

    #[inline(always)]
    pub fn add_to_column<S: Simd>(&self, simd: S, embedding: &mut Embedding, feature: Feature) {
        let [low, high] = &self.column[usize::from(feature)];
        embedding[0].add(simd, low);
        embedding[1].add(simd, high);
    }

    #[inline(always)]
    pub fn add_to_rank<S: Simd>(&self, simd: S, embedding: &mut UnitRow, feature: Feature) {
        embedding.add(simd, &self.by_rank[usize::from(feature)]);
    }

    #[inline(always)]
    pub fn add_to_hidden<S: Simd>(&self, simd: S, hidden: &mut UnitRow, feature: Feature) {
        hidden.add(simd, &self.table[usize::from(feature)]);
    }

    /// Each [`Head`]'s log-odds, given the pooled embeddings and the table's features.
    #[inline(always)]
    pub fn logits<S: Simd>(&self, simd: S, pool: &Pool, table: &UnitRow) -> [f32; 2] {
        let mut pairs = [[0; UNITS / 2]; POOLED];
        for (pairs, row) in pairs.iter_mut().zip(pool) {
            *pairs = row.load(simd).bitcast::<i32x16<S>>().to_array();
        }
        let [mut low, mut high] = [i32x16::splat(simd, 0); 2];
        for (&pair, weights) in pairs.as_flattened().iter().zip(&self.mixing) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(weights[0].load(simd));
            high += pair.pairwise_dot_product(weights[1].load(simd));
        }
        let mixed = (low >> SCALE_BITS).saturating_narrow(high >> SCALE_BITS);
        let hidden = mixed.saturating_add(table.load(simd)).max(0);

        let mut logits = [0.0; 2];
        for (logit, weights) in logits.iter_mut().zip(&self.outputs) {
            let mut sums = hidden.pairwise_dot_product(weights[POOLED].load(simd));
            for (row, weights) in pool.iter().zip(weights) {
                sums += row.load(simd).pairwise_dot_product(weights.load(simd));
            }
            *logit = sums.reduce_sum() as f32 / (SCALE * SCALE) as f32;
        }
        logits
    }
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn log_odds(probability: f32) -> f32 {
    (probability / (1.0 - probability)).ln()
}
