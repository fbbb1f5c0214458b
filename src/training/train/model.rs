//! The expert's network in floating point, which gradient descent needs and play does not.

use fearless_simd::{Level, Simd, dispatch};

use super::layer::{Layer, Stride};
use super::lesson::Lesson;
use super::vector::Vector;
use crate::engine::spider::expert::features::{COLUMN_SHAPES, TABLE_FEATURES, TABLE_SHAPES};
use crate::engine::spider::expert::market::MARKET_SHAPES;
use crate::engine::spider::expert::network::{
    LAYERS, POOLED, SCALE, Stored, UNITS, WEIGHTS, probability,
};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{COLUMNS, RUN_LENGTH};

const FIRST_SPREAD: f32 = 0.1;
const CODE: usize = 2 * UNITS;

/// The same layers as a [`Network`](crate::engine::spider::expert::network::Network).
pub struct Model {
    column: Layer<CODE>,
    market: Layer<UNITS>,
    /// The table's features, then the pool.
    hidden: Layer<UNITS>,
    outputs: Layer<UNITS>,
}

/// Every unit as it looks at one lesson.
struct Activity {
    columns: [Vector<CODE>; COLUMNS],
    ranks: [Vector<UNITS>; RUN_LENGTH],
    /// What the outputs read: the pool, then the hidden layer.
    last: [Vector<UNITS>; POOLED + 1],
    chance: f32,
}

impl Model {
    pub fn untrained(rng: &mut SeededRng) -> Self {
        let random = |_| random_weight(rng, FIRST_SPREAD);
        let mut model = Self::of(&(0..WEIGHTS).map(random).collect::<Vec<_>>());
        model.column.anchor_at_zero();
        for layer in [&mut model.market, &mut model.hidden, &mut model.outputs] {
            layer.anchor_at_zero();
        }
        model
    }

    pub fn from_bytes(bytes: &Stored) -> Self {
        let weight = |&stored| f32::from(i16::from_le_bytes(stored)) / SCALE as f32;
        Self::of(&bytes.as_chunks().0.iter().map(weight).collect::<Vec<_>>())
    }

    fn of(weights: &[f32]) -> Self {
        fn layer<const N: usize>(weights: &[f32], shapes: &[&[u16]]) -> Layer<N> {
            let rows: Vec<_> = weights.as_chunks().0.iter().copied().map(Vector).collect();
            Layer::new(&rows, shapes)
        }
        let [column, market, table, mixing, _] = LAYERS.map(|rows| rows * UNITS);
        let (column, rest) = weights.split_at(column);
        let (market, rest) = rest.split_at(market);
        let (hidden, outputs) = rest.split_at(table + mixing);
        Self {
            column: layer(column, COLUMN_SHAPES),
            market: layer(market, MARKET_SHAPES),
            hidden: layer(hidden, TABLE_SHAPES),
            outputs: layer(outputs, &[]),
        }
    }

    /// The averaged weights, as they are stored.
    pub fn to_bytes(&self) -> Stored {
        let narrow = [&self.market, &self.hidden, &self.outputs];
        let narrow = narrow.into_iter().flat_map(|layer| &layer.average).flat_map(|row| row.0);
        stored(self.column.average.iter().flat_map(|row| row.0).chain(narrow))
    }

    /// Takes on the averaged weights of `other`.
    pub fn copy_average(&mut self, other: &Self) {
        self.column.latest.clone_from(&other.column.average);
        self.market.latest.clone_from(&other.market.average);
        self.hidden.latest.clone_from(&other.hidden.average);
        self.outputs.latest.clone_from(&other.outputs.average);
    }

    pub fn chance(&self, lesson: &Lesson) -> f32 {
        dispatch!(Level::new(), simd => self.activity(simd, lesson).chance)
    }

    #[inline(always)]
    fn activity<S: Simd>(&self, simd: S, lesson: &Lesson) -> Activity {
        let (mut columns, mut column_pool) = ([Vector::ZERO; COLUMNS], Vector::ZERO);
        for (code, features) in columns.iter_mut().zip(lesson.columns()) {
            *code = self.column.sum(simd, features).rectified(simd);
            column_pool.add(simd, code);
        }
        let (mut ranks, mut rank_pool) = ([Vector::ZERO; RUN_LENGTH], Vector::ZERO);
        for (code, features) in ranks.iter_mut().zip(lesson.ranks()) {
            *code = self.market.sum(simd, features).rectified(simd);
            rank_pool.add(simd, code);
        }
        let halves = column_pool.0.as_chunks().0;
        let mut last = [Vector(halves[0]), Vector(halves[1]), rank_pool, Vector::ZERO];

        let mut hidden = self.hidden.sum(simd, lesson.table());
        let mixing = self.hidden.latest[TABLE_FEATURES..].chunks(UNITS);
        for (rows, pooled) in mixing.zip(&last) {
            for (row, &unit) in rows.iter().zip(&pooled.0) {
                hidden.add_scaled(simd, row, unit);
            }
        }
        last[POOLED] = hidden.rectified(simd);

        let mut log_odds = 0.0;
        for (units, weights) in last.iter().zip(&self.outputs.latest[first_output(lesson)..]) {
            log_odds += units.dot(simd, weights);
        }
        Activity { columns, ranks, last, chance: probability(log_odds) }
    }

    /// Gathers one lesson's cross-entropy gradient, and returns its error.
    #[inline(always)]
    pub fn learn<S: Simd>(&mut self, simd: S, lesson: &Lesson, target: f32) -> f32 {
        let Activity { columns, ranks, last, chance } = &self.activity(simd, lesson);
        let error = lesson.kind.weight() * (chance - target);
        let mut blames = [Vector::ZERO; POOLED + 1];
        for ((row, units), blame) in (first_output(lesson)..).zip(last).zip(&mut blames) {
            self.outputs.blame_input(simd, row, error, units);
            blame.add_scaled(simd, &self.outputs.latest[row], error);
        }
        let hidden_blame =
            self.hidden.blame_features(simd, lesson.table(), &last[POOLED], &blames[POOLED]);
        for unit in 0..POOLED * UNITS {
            let (row, part, lane) = (TABLE_FEATURES + unit, unit / UNITS, unit % UNITS);
            self.hidden.blame_input(simd, row, last[part].0[lane], &hidden_blame);
            blames[part].0[lane] += self.hidden.latest[row].dot(simd, &hidden_blame);
        }
        let mut column_blame = Vector::ZERO;
        column_blame.0.copy_from_slice([blames[0].0, blames[1].0].as_flattened());
        for (code, features) in columns.iter().zip(lesson.columns()) {
            self.column.blame_features(simd, features, code, &column_blame);
        }
        for (code, features) in ranks.iter().zip(lesson.ranks()) {
            self.market.blame_features(simd, features, code, &blames[2]);
        }
        chance - target
    }

    #[inline(always)]
    pub fn step<S: Simd>(&mut self, simd: S, stride: Stride) {
        self.column.step_units(simd, stride);
        self.market.step_units(simd, stride);
        self.hidden.step_units(simd, stride);
        self.outputs.step_outputs(simd, stride);
    }
}

/// The first of the rows of outputs that answer a lesson's question.
fn first_output(lesson: &Lesson) -> usize {
    lesson.kind.question() as usize * (POOLED + 1)
}

/// Evenly drawn from within `spread` of zero.
pub fn random_weight(rng: &mut SeededRng, spread: f32) -> f32 {
    (rng.below(2001) as f32 / 1000.0 - 1.0) * spread
}

/// Weights as the whole numbers that play uses.
pub fn stored<const BYTES: usize>(weights: impl Iterator<Item = f32>) -> [u8; BYTES] {
    let mut bytes = [0; _];
    for (stored, weight) in bytes.as_chunks_mut().0.iter_mut().zip(weights) {
        *stored = ((weight * SCALE as f32).round() as i16).to_le_bytes();
    }
    bytes
}
