//! The learned judge of positions.
//!
//! Each column's features add up to a *code*: those of the column by itself, which are summed once
//! and reused wherever it appears, and a few that set it against the other columns. Each rank's
//! features in the [`Market`] add up likewise. The codes are rectified and pooled, the pool is mixed
//! into a hidden layer with the features of the whole table, and two outputs read both layers.
//!
//! It all works in integers, so every CPU gets the same bits and so the same hint.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::block::Feature;
use super::features::{COLUMN_FEATURES, TABLE_FEATURES};
use super::market::MARKET_FEATURES;
use crate::rules::spider::RUN_LENGTH;

/// The units in a row. The hidden layer and a rank's code are one row, and a column's code is two.
pub const UNITS: usize = 32;
/// The rows of the pool: two from the columns, then one from the ranks.
pub const POOLED: usize = 3;
/// Weights and activities are whole numbers of one over this.
pub const SCALE: i32 = 1 << SCALE_BITS;
const SCALE_BITS: u32 = 10;
/// How many rows of weights each layer has, in the order that they are stored: the columns'
/// features, the ranks', the table's, the mixing of the pool, and the outputs.
pub const LAYERS: [usize; 5] =
    [2 * COLUMN_FEATURES, MARKET_FEATURES, TABLE_FEATURES, POOLED * UNITS, 2 * (POOLED + 1)];
pub const WEIGHTS: usize = UNITS * (LAYERS[0] + LAYERS[1] + LAYERS[2] + LAYERS[3] + LAYERS[4]);

/// One network's [`LAYERS`], as little-endian 16-bit numbers.
pub type Stored = [u8; size_of::<i16>() * WEIGHTS];

/// One number for each unit, on a cache line of their own.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row([i16; UNITS]);

impl Row {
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

    /// Adds the positive part of `other`.
    #[inline(always)]
    pub fn pool<S: Simd>(&mut self, simd: S, other: &Self) {
        self.0 = self.load(simd).saturating_add(other.load(simd).max(0)).to_array();
    }

    /// The sum of this row's positive part, each unit times its weight.
    #[inline(always)]
    pub fn rectified_dot<S: Simd>(&self, simd: S, weights: &Self) -> f32 {
        let products = self.load(simd).max(0).pairwise_dot_product(weights.load(simd));
        products.reduce_sum() as f32 / (SCALE * SCALE) as f32
    }
}

/// The rows in some little-endian 16-bit numbers.
pub fn rows_of(bytes: &[u8]) -> impl Iterator<Item = Row> {
    let rows = bytes.as_chunks().0.as_chunks().0;
    rows.iter().map(|row| Row(row.map(i16::from_le_bytes)))
}

pub type Code = [Row; 2];
/// A code for each rank, or one column's share of them.
pub type Market = [Row; RUN_LENGTH];
pub type Pool = [Row; POOLED];

/// The two questions that the network answers, each as the log-odds of a good ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// How good is it to play on from here, or to turn the uncovered card?
    PlayOn,
    /// How good is it to fill any empty columns and deal?
    Deal,
}

pub struct Network {
    column: Vec<Code>,
    market: Vec<Row>,
    table: Vec<Row>,
    /// For each two units of the pool, their weights side by side for each hidden unit, which is
    /// how a CPU multiplies 16-bit numbers best.
    mixing: Vec<[Row; 2]>,
    /// For each question, the weights on the pool and then on the hidden layer.
    outputs: Vec<[Row; POOLED + 1]>,
}

impl Network {
    pub fn from_bytes(bytes: &Stored) -> Self {
        let mut rows = rows_of(bytes);
        let [column, market, table, mixing, outputs] =
            LAYERS.map(|count| rows.by_ref().take(count).collect::<Vec<_>>());
        let side_by_side = |pair: &[Row; 2]| {
            [0, UNITS / 2].map(|first| Row(std::array::from_fn(|i| pair[i % 2].0[first + i / 2])))
        };
        Self {
            column: column.as_chunks().0.to_vec(),
            market,
            table,
            mixing: mixing.as_chunks().0.iter().map(side_by_side).collect(),
            outputs: outputs.as_chunks().0.to_vec(),
        }
    }

    #[inline(always)]
    pub fn add_to_code<S: Simd>(&self, simd: S, code: &mut Code, feature: Feature) {
        let [low, high] = &self.column[usize::from(feature)];
        code[0].add(simd, low);
        code[1].add(simd, high);
    }

    #[inline(always)]
    pub fn add_to_rank<S: Simd>(&self, simd: S, code: &mut Row, feature: Feature) {
        code.add(simd, &self.market[usize::from(feature)]);
    }

    #[inline(always)]
    pub fn add_to_hidden<S: Simd>(&self, simd: S, hidden: &mut Row, feature: Feature) {
        hidden.add(simd, &self.table[usize::from(feature)]);
    }

    /// The answer to each [`Question`], given the pooled codes and the table's features.
    #[inline(always)]
    pub fn answers<S: Simd>(&self, simd: S, pool: &Pool, table: &Row) -> [f32; 2] {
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

        let mut answers = [0.0; 2];
        for (answer, weights) in answers.iter_mut().zip(&self.outputs) {
            let mut sums = hidden.pairwise_dot_product(weights[POOLED].load(simd));
            for (row, weights) in pool.iter().zip(weights) {
                sums += row.load(simd).pairwise_dot_product(weights.load(simd));
            }
            *answer = sums.reduce_sum() as f32 / (SCALE * SCALE) as f32;
        }
        answers
    }
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
