//! The expert's network in floating point, which gradient descent needs and play does not.

use fearless_simd::Simd;

use super::layer::{Layer, Stride};
use super::lesson::Lesson;
use super::vector::Vector;
use crate::engine::spider::expert::features::{
    COLUMN_FEATURES, COLUMN_SHAPES, TABLE_FEATURES, TABLE_SHAPES,
};
use crate::engine::spider::expert::network::{SCALE, Stored, UNITS, WEIGHTS, probability};
use crate::rules::chance::Chance;
use crate::rules::spider::COLUMNS;

const FIRST_SPREAD: f32 = 0.1;

/// The same layers as a [`Network`](crate::engine::spider::expert::network::Network).
pub struct Model {
    column: Layer,
    /// The table's features, then the pool.
    hidden: Layer,
    outputs: Layer,
}

/// Every unit as it looks at one lesson.
pub struct Activity {
    codes: [Vector; COLUMNS],
    pool: Vector,
    hidden: Vector,
    pub chance: f32,
}

impl Model {
    pub fn untrained(chance: &mut Chance) -> Self {
        let random = |_| (chance.below(2001) as f32 / 1000.0 - 1.0) * FIRST_SPREAD;
        let mut model = Self::of((0..WEIGHTS).map(random));
        for layer in [&mut model.column, &mut model.hidden, &mut model.outputs] {
            layer.anchor_at_zero();
        }
        model
    }

    pub fn from_bytes(bytes: &Stored) -> Self {
        let weight = |&stored| f32::from(i16::from_le_bytes(stored)) / SCALE as f32;
        Self::of(bytes.as_chunks().0.iter().map(weight))
    }

    fn of(weights: impl Iterator<Item = f32>) -> Self {
        let weights: Vec<f32> = weights.collect();
        let rows: Vec<Vector> = weights.as_chunks().0.iter().copied().map(Vector).collect();
        let (column, rest) = rows.split_at(COLUMN_FEATURES);
        let (hidden, outputs) = rest.split_at(TABLE_FEATURES + UNITS);
        Self {
            column: Layer::new(column, COLUMN_SHAPES),
            hidden: Layer::new(hidden, TABLE_SHAPES),
            outputs: Layer::new(outputs, &[]),
        }
    }

    /// The averaged weights.
    pub fn to_bytes(&self) -> Stored {
        let layers = [&self.column, &self.hidden, &self.outputs];
        let weights = layers.into_iter().flat_map(|layer| &layer.average).flat_map(|row| row.0);
        let mut bytes = [0; _];
        for (stored, weight) in bytes.as_chunks_mut().0.iter_mut().zip(weights) {
            *stored = ((weight * SCALE as f32).round() as i16).to_le_bytes();
        }
        bytes
    }

    #[inline(always)]
    pub fn activity<S: Simd>(&self, simd: S, lesson: &Lesson) -> Activity {
        let (mut codes, mut pool) = ([Vector::ZERO; COLUMNS], Vector::ZERO);
        for (code, features) in codes.iter_mut().zip(lesson.columns()) {
            *code = self.column.sum(simd, features).rectified(simd);
            pool.add(simd, code);
        }
        let mut hidden = self.hidden.sum(simd, lesson.table());
        for (row, &unit) in self.hidden.latest[TABLE_FEATURES..].iter().zip(&pool.0) {
            hidden.add_scaled(simd, row, unit);
        }
        let hidden = hidden.rectified(simd);
        let [on_pool, on_hidden] = output_rows(lesson).map(|row| &self.outputs.latest[row]);
        let chance = probability(pool.dot(simd, on_pool) + hidden.dot(simd, on_hidden));
        Activity { codes, pool, hidden, chance }
    }

    /// Gathers one lesson's cross-entropy gradient, and returns its error.
    #[inline(always)]
    pub fn learn<S: Simd>(&mut self, simd: S, lesson: &Lesson, target: f32) -> f32 {
        let Activity { codes, pool, hidden, chance } = &self.activity(simd, lesson);
        let (error, [on_pool, on_hidden]) = (chance - target, output_rows(lesson));
        self.outputs.blame_input(simd, on_pool, error, pool);
        self.outputs.blame_input(simd, on_hidden, error, hidden);

        let [mut pool_blame, mut hidden_blame] = [Vector::ZERO; 2];
        pool_blame.add_scaled(simd, &self.outputs.latest[on_pool], error);
        hidden_blame.add_scaled(simd, &self.outputs.latest[on_hidden], error);
        let hidden_blame = self.hidden.blame_features(simd, lesson.table(), hidden, &hidden_blame);
        for (unit, row) in (0..UNITS).zip(TABLE_FEATURES..) {
            self.hidden.blame_input(simd, row, pool.0[unit], &hidden_blame);
            pool_blame.0[unit] += self.hidden.latest[row].dot(simd, &hidden_blame);
        }
        for (code, features) in codes.iter().zip(lesson.columns()) {
            self.column.blame_features(simd, features, code, &pool_blame);
        }
        error
    }

    #[inline(always)]
    pub fn step<S: Simd>(&mut self, simd: S, stride: Stride) {
        self.column.step_units(simd, stride);
        self.hidden.step_units(simd, stride);
        self.outputs.step_outputs(simd, stride);
    }
}

/// The rows of the outputs that answer a lesson's question, from the pool and the hidden layer.
fn output_rows(lesson: &Lesson) -> [usize; 2] {
    let first = 2 * lesson.question as usize;
    [first, first + 1]
}
