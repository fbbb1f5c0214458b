//! The learned judge of positions.
//!
//! Each column's features add up to a *code*: those of the column by itself, which are summed once
//! and reused wherever it appears, and a few that set it against the other columns. The ten codes
//! are rectified and pooled, the pool is mixed into a hidden layer with the features of the whole
//! table, and two outputs read both layers.
//!
//! It all works in integers, so every CPU gets the same bits and so the same hint.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::block::Feature;
use super::features::{COLUMN_FEATURES, TABLE_FEATURES};
use crate::rules::spider::Visible;

/// The units in a code, and in the hidden layer.
pub const UNITS: usize = 32;
/// Weights and activities are whole numbers of one over this.
pub const SCALE: i32 = 1 << SCALE_BITS;
const SCALE_BITS: u32 = 10;
/// How many rows of weights each layer has, in the order that they are stored: the columns'
/// features, the table's, the mixing of the pool, and the outputs.
const LAYERS: [usize; 4] = [COLUMN_FEATURES, TABLE_FEATURES, UNITS, 4];
pub const WEIGHTS: usize = UNITS * (LAYERS[0] + LAYERS[1] + LAYERS[2] + LAYERS[3]);
pub type Stored = [u8; size_of::<i16>() * WEIGHTS];
/// For one, two and four suits.
static STORED: [&Stored; 3] = [
    include_bytes!("../../../../assets/expert-1.weights"),
    include_bytes!("../../../../assets/expert-2.weights"),
    include_bytes!("../../../../assets/expert-4.weights"),
];

/// One number for each unit, on a cache line of their own.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row([i16; UNITS]);

impl Row {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        self.0 = (self.load(simd) + other.load(simd)).to_array();
    }

    /// Adds the positive part of `code`.
    #[inline(always)]
    pub fn pool<S: Simd>(&mut self, simd: S, code: &Self) {
        self.0 = self.load(simd).saturating_add(code.load(simd).max(0)).to_array();
    }
}

/// The two questions that the network answers, each as the log-odds of a good ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// How good is it to play on from here, or to turn the uncovered card?
    PlayOn,
    /// How good is it to fill any empty columns and deal?
    Deal,
}

pub struct Network {
    column: Vec<Row>,
    table: Vec<Row>,
    /// For each two units of the pool, their weights side by side for each hidden unit, which is
    /// how a CPU multiplies 16-bit numbers best.
    mixing: Vec<[Row; 2]>,
    /// For each question, the weights on the pool and on the hidden layer.
    outputs: Vec<[Row; 2]>,
}

impl Network {
    /// The weights that ship with the program for the kind of game on `table`.
    pub fn trained_for(table: &Visible) -> &'static Self {
        static TRAINED: [OnceLock<Network>; 3] = [const { OnceLock::new() }; 3];
        let suits = table.variant().suits as usize;
        TRAINED[suits].get_or_init(|| Self::from_bytes(STORED[suits]))
    }

    /// Reads the [`LAYERS`] as little-endian 16-bit numbers.
    pub fn from_bytes(bytes: &Stored) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&stored| i16::from_le_bytes(stored));
        let mut row = || Row(std::array::from_fn(|_| weights.next().unwrap_or_default()));
        let [column, table, mixing, outputs] =
            LAYERS.map(|rows| (0..rows).map(|_| row()).collect::<Vec<_>>());
        let side_by_side = |pair: &[Row; 2]| {
            [0, UNITS / 2].map(|first| Row(std::array::from_fn(|i| pair[i % 2].0[first + i / 2])))
        };
        Self {
            column,
            table,
            mixing: mixing.as_chunks().0.iter().map(side_by_side).collect(),
            outputs: outputs.as_chunks().0.to_vec(),
        }
    }

    #[inline(always)]
    pub fn add_to_code<S: Simd>(&self, simd: S, code: &mut Row, feature: Feature) {
        code.add(simd, &self.column[usize::from(feature)]);
    }

    #[inline(always)]
    pub fn add_to_hidden<S: Simd>(&self, simd: S, hidden: &mut Row, feature: Feature) {
        hidden.add(simd, &self.table[usize::from(feature)]);
    }

    /// The answer to each [`Question`], given the pooled codes and the table's features.
    #[inline(always)]
    pub fn answers<S: Simd>(&self, simd: S, pool: &Row, table: &Row) -> [f32; 2] {
        let pool = pool.load(simd);
        let pairs = pool.bitcast::<i32x16<S>>().to_array();
        let [mut low, mut high] = [i32x16::splat(simd, 0); 2];
        for (&pair, weights) in pairs.iter().zip(&self.mixing) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(weights[0].load(simd));
            high += pair.pairwise_dot_product(weights[1].load(simd));
        }
        let mixed = (low >> SCALE_BITS).saturating_narrow(high >> SCALE_BITS);
        let hidden = mixed.saturating_add(table.load(simd)).max(0);

        let mut answers = [0.0; 2];
        for (answer, [on_pool, on_hidden]) in answers.iter_mut().zip(&self.outputs) {
            let sums = pool.pairwise_dot_product(on_pool.load(simd))
                + hidden.pairwise_dot_product(on_hidden.load(simd));
            *answer = sums.reduce_sum() as f32 / (SCALE * SCALE) as f32;
        }
        answers
    }
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
