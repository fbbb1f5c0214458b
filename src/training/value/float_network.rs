//! The expert's network in floating point, which gradient descent needs and play does not.

use fearless_simd::{Level, Simd, dispatch};

use super::sample::Sample;
use crate::engine::spider::expert::eval::features::{COLUMN_SHAPES, TABLE_FEATURES, TABLE_SHAPES};
use crate::engine::spider::expert::eval::network::{
    LAYERS, NetworkBytes, POOLED, SCALE, UNITS, WEIGHTS, probability,
};
use crate::engine::spider::expert::eval::rank_features::RANK_SHAPES;
use crate::rules::rng::SeededRng;
use crate::rules::spider::{COLUMNS, RUN_LENGTH};
use crate::training::nn::layer::{Layer, StepParams};
use crate::training::nn::vector::Vector;
use crate::training::nn::{random_weight, stored};

const INITIAL_SPREAD: f32 = 0.1;
const COLUMN_UNITS: usize = 2 * UNITS;

/// A trainable network with the same layers as the expert's `Network`.
pub struct FloatNetwork {
    column: Layer<COLUMN_UNITS>,
    by_rank: Layer<UNITS>,
    /// The hidden layer, whose inputs are the table's features and then the pool.
    hidden: Layer<UNITS>,
    outputs: Layer<UNITS>,
}

/// The forward pass of one sample.
struct Activations {
    columns: [Vector<COLUMN_UNITS>; COLUMNS],
    ranks: [Vector<UNITS>; RUN_LENGTH],
    /// What the outputs read: the pool, then the hidden layer.
    last: [Vector<UNITS>; POOLED + 1],
    chance: f32,
}

impl FloatNetwork {
    pub fn untrained(rng: &mut SeededRng) -> Self {
        let random = |_| random_weight(rng, INITIAL_SPREAD);
        let mut network = Self::of(&(0..WEIGHTS).map(random).collect::<Vec<_>>());
        network.column.anchor_at_zero();
        for layer in [&mut network.by_rank, &mut network.hidden, &mut network.outputs] {
            layer.anchor_at_zero();
        }
        network
    }

    pub fn from_bytes(bytes: &NetworkBytes) -> Self {
        let weight = |&stored| f32::from(i16::from_le_bytes(stored)) / SCALE as f32;
        Self::of(&bytes.as_chunks().0.iter().map(weight).collect::<Vec<_>>())
    }

    fn of(weights: &[f32]) -> Self {
        fn layer<const N: usize>(weights: &[f32], shapes: &[&[u16]]) -> Layer<N> {
            let rows: Vec<_> = weights.as_chunks().0.iter().copied().map(Vector).collect();
            Layer::new(&rows, shapes)
        }
        let [column, by_rank, table, mixing, _] = LAYERS.map(|rows| rows * UNITS);
        let (column, rest) = weights.split_at(column);
        let (by_rank, rest) = rest.split_at(by_rank);
        let (hidden, outputs) = rest.split_at(table + mixing);
        Self {
            column: layer(column, COLUMN_SHAPES),
            by_rank: layer(by_rank, RANK_SHAPES),
            hidden: layer(hidden, TABLE_SHAPES),
            outputs: layer(outputs, &[]),
        }
    }

    /// The averaged weights, as they are stored.
    pub fn to_bytes(&self) -> NetworkBytes {
        let narrow = [&self.by_rank, &self.hidden, &self.outputs];
        let narrow = narrow.into_iter().flat_map(|layer| &layer.average).flat_map(|row| row.0);
        stored(self.column.average.iter().flat_map(|row| row.0).chain(narrow))
    }

    /// Sets this network's weights to the averaged weights of `other`.
    pub fn copy_average(&mut self, other: &Self) {
        self.column.latest.clone_from(&other.column.average);
        self.by_rank.latest.clone_from(&other.by_rank.average);
        self.hidden.latest.clone_from(&other.hidden.average);
        self.outputs.latest.clone_from(&other.outputs.average);
    }

    pub fn chance(&self, sample: &Sample) -> f32 {
        dispatch!(Level::new(), simd => self.activations(simd, sample).chance)
    }

    #[inline(always)]
    fn activations<S: Simd>(&self, simd: S, sample: &Sample) -> Activations {
        let (mut columns, mut column_pool) = ([Vector::ZERO; COLUMNS], Vector::ZERO);
        for (embedding, features) in columns.iter_mut().zip(sample.columns()) {
            *embedding = self.column.sum(simd, features).rectified(simd);
            column_pool.add(simd, embedding);
        }
        let (mut ranks, mut rank_pool) = ([Vector::ZERO; RUN_LENGTH], Vector::ZERO);
        for (embedding, features) in ranks.iter_mut().zip(sample.ranks()) {
            *embedding = self.by_rank.sum(simd, features).rectified(simd);
            rank_pool.add(simd, embedding);
        }
        let halves = column_pool.0.as_chunks().0;
        let mut last = [Vector(halves[0]), Vector(halves[1]), rank_pool, Vector::ZERO];

        let mut hidden = self.hidden.sum(simd, sample.table());
        let mixing = self.hidden.latest[TABLE_FEATURES..].chunks(UNITS);
        for (rows, pooled) in mixing.zip(&last) {
            for (row, &unit) in rows.iter().zip(&pooled.0) {
                hidden.add_scaled(simd, row, unit);
            }
        }
        last[POOLED] = hidden.rectified(simd);

        let mut log_odds = 0.0;
        for (units, weights) in last.iter().zip(&self.outputs.latest[first_output(sample)..]) {
            log_odds += units.dot(simd, weights);
        }
        Activations { columns, ranks, last, chance: probability(log_odds) }
    }

    /// Gathers one sample's cross-entropy gradient, and returns its error.
    #[inline(always)]
    pub fn learn<S: Simd>(&mut self, simd: S, sample: &Sample, target: f32) -> f32 {
        let Activations { columns, ranks, last, chance } = &self.activations(simd, sample);
        let error = sample.kind.weight() * (chance - target);
        let mut deltas = [Vector::ZERO; POOLED + 1];
        for ((row, units), delta) in (first_output(sample)..).zip(last).zip(&mut deltas) {
            self.outputs.backprop_input(simd, row, error, units);
            delta.add_scaled(simd, &self.outputs.latest[row], error);
        }
        let hidden_delta =
            self.hidden.backprop_features(simd, sample.table(), &last[POOLED], &deltas[POOLED]);
        for unit in 0..POOLED * UNITS {
            let (row, part, lane) = (TABLE_FEATURES + unit, unit / UNITS, unit % UNITS);
            self.hidden.backprop_input(simd, row, last[part].0[lane], &hidden_delta);
            deltas[part].0[lane] += self.hidden.latest[row].dot(simd, &hidden_delta);
        }
        let mut column_delta = Vector::ZERO;
        column_delta.0.copy_from_slice([deltas[0].0, deltas[1].0].as_flattened());
        for (embedding, features) in columns.iter().zip(sample.columns()) {
            self.column.backprop_features(simd, features, embedding, &column_delta);
        }
        for (embedding, features) in ranks.iter().zip(sample.ranks()) {
            self.by_rank.backprop_features(simd, features, embedding, &deltas[2]);
        }
        chance - target
    }

    #[inline(always)]
    pub fn step<S: Simd>(&mut self, simd: S, params: StepParams) {
        self.column.step_units(simd, params);
        self.by_rank.step_units(simd, params);
        self.hidden.step_units(simd, params);
        self.outputs.step_outputs(simd, params);
    }
}

/// The first row of output weights of a sample's head.
fn first_output(sample: &Sample) -> usize {
    sample.kind.head() as usize * (POOLED + 1)
}
