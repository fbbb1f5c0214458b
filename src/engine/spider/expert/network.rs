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

pub const CODE: usize = 64;
pub const HIDDEN: usize = 32;
/// Weights and activities are whole numbers of one over this.
pub const SCALE: i32 = 1 << SCALE_BITS;
const SCALE_BITS: u32 = 10;
/// How many weights each layer has, in the order that they are stored.
pub const LAYERS: [usize; 5] =
    [COLUMN_FEATURES * CODE, 2 * CODE, CODE * HIDDEN, TABLE_FEATURES * HIDDEN, 2 * HIDDEN];
/// For one, two and four suits.
pub const STORED_WEIGHTS: [&[u8]; 3] = [
    include_bytes!("../../../../assets/expert-1.weights"),
    include_bytes!("../../../../assets/expert-2.weights"),
    include_bytes!("../../../../assets/expert-4.weights"),
];

/// A hidden layer or half a code, on its own cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row([i16; HIDDEN]);

impl Row {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        self.0 = (self.load(simd) + other.load(simd)).to_array();
    }
}

pub type Code = [Row; 2];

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
    /// For each question, the weights on the pooled codes.
    shortcuts: Vec<Code>,
    /// For each two units of the pool, their weights side by side for each hidden unit, which is
    /// how a CPU multiplies 16-bit numbers best.
    mixing: Vec<[Row; 2]>,
    table: Vec<Row>,
    /// For each question, the weights on the hidden layer.
    outputs: Vec<Row>,
}

impl Network {
    /// The weights that ship with the program for the kind of game on `table`.
    pub fn trained_for(table: &Visible) -> &'static Self {
        static TRAINED: [OnceLock<Network>; 3] = [const { OnceLock::new() }; 3];
        let suits = table.variant().suits as usize;
        TRAINED[suits].get_or_init(|| Self::from_bytes(STORED_WEIGHTS[suits]))
    }

    /// Reads the [`LAYERS`] as little-endian 16-bit numbers.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().map(|&stored| i16::from_le_bytes(stored));
        let mut row = || Row(std::array::from_fn(|_| weights.next().unwrap_or_default()));
        let [column, shortcuts, mixing, table, outputs] =
            LAYERS.map(|size| (0..size / HIDDEN).map(|_| row()).collect::<Vec<_>>());
        let side_by_side = |pair: &[Row; 2]| {
            [0, HIDDEN / 2].map(|first| Row(std::array::from_fn(|i| pair[i % 2].0[first + i / 2])))
        };
        Self {
            column: column.as_chunks().0.to_vec(),
            shortcuts: shortcuts.as_chunks().0.to_vec(),
            mixing: mixing.as_chunks().0.iter().map(side_by_side).collect(),
            table,
            outputs,
        }
    }

    #[inline(always)]
    pub fn add_to_code<S: Simd>(&self, simd: S, code: &mut Code, feature: Feature) {
        let [low, high] = &self.column[usize::from(feature)];
        code[0].add(simd, low);
        code[1].add(simd, high);
    }

    #[inline(always)]
    pub fn add_to_hidden<S: Simd>(&self, simd: S, hidden: &mut Row, feature: Feature) {
        hidden.add(simd, &self.table[usize::from(feature)]);
    }

    /// The answer to each [`Question`], given the pooled codes and the table's features.
    #[inline(always)]
    pub fn answers<S: Simd>(&self, simd: S, pooled: &Code, table: &Row) -> [f32; 2] {
        let pooled = [pooled[0].load(simd), pooled[1].load(simd)];
        let pairs: [[i32; HIDDEN / 2]; 2] = [
            pooled[0].bitcast::<i32x16<S>>().to_array(),
            pooled[1].bitcast::<i32x16<S>>().to_array(),
        ];
        let [mut low, mut high] = [i32x16::splat(simd, 0); 2];
        for (&pair, weights) in pairs.as_flattened().iter().zip(&self.mixing) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += pair.pairwise_dot_product(weights[0].load(simd));
            high += pair.pairwise_dot_product(weights[1].load(simd));
        }
        let mixed = (low >> SCALE_BITS).saturating_narrow(high >> SCALE_BITS);
        let hidden = mixed.saturating_add(table.load(simd)).max(0);

        let mut answers = [0.0; 2];
        for (question, answer) in answers.iter_mut().enumerate() {
            let [first, second] = &self.shortcuts[question];
            let sums = hidden.pairwise_dot_product(self.outputs[question].load(simd))
                + pooled[0].pairwise_dot_product(first.load(simd))
                + pooled[1].pairwise_dot_product(second.load(simd));
            *answer = sums.reduce_sum() as f32 / (SCALE * SCALE) as f32;
        }
        answers
    }
}

/// Adds the positive part of a column's code to the pool.
#[inline(always)]
pub fn pool<S: Simd>(simd: S, pooled: &mut Code, code: &Code) {
    for (sum, half) in pooled.iter_mut().zip(code) {
        sum.0 = sum.load(simd).saturating_add(half.load(simd).max(0)).to_array();
    }
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
