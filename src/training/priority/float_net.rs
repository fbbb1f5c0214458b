//! The priority net in floating point, and how it learns.

use fearless_simd::{Level, Simd, dispatch};

use super::targets::PrioritySample;
use crate::engine::spider::expert::eval::features::{COLUMN_SHAPES, RELATIONS, TABLE_SHAPES};
use crate::engine::spider::expert::eval::network::UNITS;
use crate::engine::spider::expert::search::BREADTHS;
use crate::engine::spider::expert::search::priority_features::{OWN_SHAPES, PRIORITY_FEATURES};
use crate::engine::spider::expert::search::priority_net::PriorityNetBytes;
use crate::rules::rng::SeededRng;
use crate::training::nn::layer::{Layer, StepParams};
use crate::training::nn::vector::Vector;
use crate::training::nn::{random_weight, stored};

const DECAY: f32 = 0.05;
/// The least share of the latest weights in the running average that is saved.
const AVERAGING: f32 = 0.001;
/// Clips the prediction, so that one outlier cannot wreck the weights.
const MAX_PREDICTION: f32 = 3.0;

pub struct FloatPriorityNet {
    hidden: Layer<UNITS>,
    outputs: Layer<UNITS>,
    steps: i32,
}

impl FloatPriorityNet {
    pub fn untrained(rng: &mut SeededRng) -> Self {
        let relations = &COLUMN_SHAPES[COLUMN_SHAPES.len() - RELATIONS..];
        let shapes = [OWN_SHAPES, TABLE_SHAPES, relations, relations].concat();
        let mut layer = |rows, shapes, spread| {
            let row = |_| Vector(std::array::from_fn(|_| random_weight(rng, spread)));
            let mut layer = Layer::new(&(0..rows).map(row).collect::<Vec<_>>(), shapes);
            layer.anchor_at_zero();
            layer
        };
        let hidden = layer(PRIORITY_FEATURES, &shapes, 0.03);
        Self { hidden, outputs: layer(BREADTHS, &[], 0.3), steps: 0 }
    }

    /// The averaged weights, as they are stored.
    pub fn to_bytes(&self) -> PriorityNetBytes {
        stored(self.hidden.average.iter().chain(&self.outputs.average).flat_map(|row| row.0))
    }

    /// Takes one gradient step on these samples.
    pub fn train<'l>(&mut self, samples: impl Iterator<Item = &'l PrioritySample>, rate: f32) {
        self.steps += 1;
        let params = StepParams::new(self.steps, rate, DECAY, AVERAGING);
        dispatch!(Level::new(), simd => {
            for sample in samples {
                self.learn(simd, sample);
            }
            self.hidden.step_units(simd, params);
            self.outputs.step_outputs(simd, params);
        });
    }

    /// Accumulates the gradient of a Poisson regression, which suits gains that are mostly zero.
    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S, sample: &PrioritySample) {
        let (units, row) = (self.hidden.sum(simd, &sample.features), sample.breadth as usize);
        let (units, weights) = (units.rectified(simd), self.outputs.latest[row]);
        let prediction = (sample.offset + units.dot(simd, &weights)).min(MAX_PREDICTION);
        let (error, mut delta) = (prediction.exp() - sample.gain, Vector::ZERO);
        self.outputs.backprop_input(simd, row, error, &units);
        delta.add_scaled(simd, &weights, error);
        self.hidden.backprop_features(simd, &sample.features, &units, &delta);
    }
}
