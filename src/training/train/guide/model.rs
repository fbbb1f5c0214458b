//! The guide in floating point, and how it learns.

use fearless_simd::{Level, Simd, dispatch};

use super::hindsight::Lesson;
use crate::engine::spider::expert::features::{COLUMN_SHAPES, RELATIONS, TABLE_SHAPES};
use crate::engine::spider::expert::network::UNITS;
use crate::engine::spider::expert::search::clues::{CLUE_FEATURES, OWN_SHAPES};
use crate::engine::spider::expert::search::guide::{OUTPUTS, Stored};
use crate::rules::rng::SeededRng;
use crate::training::train::layer::{Layer, Stride};
use crate::training::train::model::{random_weight, stored};
use crate::training::train::vector::Vector;

const DECAY: f32 = 0.05;
/// The least share of the latest weights in the running average that guides.
const AVERAGING: f32 = 0.001;
/// Keeps one wild forecast from wrecking the weights.
const HIGHEST_FORECAST: f32 = 3.0;

pub struct Model {
    hidden: Layer<UNITS>,
    outputs: Layer<UNITS>,
    steps: i32,
}

impl Model {
    pub fn untrained(rng: &mut SeededRng) -> Self {
        let relations = &COLUMN_SHAPES[COLUMN_SHAPES.len() - RELATIONS..];
        let shapes = [OWN_SHAPES, TABLE_SHAPES, relations, relations].concat();
        let mut layer = |rows, shapes, spread| {
            let row = |_| Vector(std::array::from_fn(|_| random_weight(rng, spread)));
            let mut layer = Layer::new(&(0..rows).map(row).collect::<Vec<_>>(), shapes);
            layer.anchor_at_zero();
            layer
        };
        let hidden = layer(CLUE_FEATURES, &shapes, 0.03);
        Self { hidden, outputs: layer(OUTPUTS, &[], 0.3), steps: 0 }
    }

    /// The averaged weights, as they are stored.
    pub fn to_bytes(&self) -> Stored {
        stored(self.hidden.average.iter().chain(&self.outputs.average).flat_map(|row| row.0))
    }

    /// Takes one step toward forecasting these lessons' gains.
    pub fn study<'l>(&mut self, lessons: impl Iterator<Item = &'l Lesson>, rate: f32) {
        self.steps += 1;
        let stride = Stride::new(self.steps, rate, DECAY, AVERAGING);
        dispatch!(Level::new(), simd => {
            for lesson in lessons {
                self.learn(simd, lesson);
            }
            self.hidden.step_units(simd, stride);
            self.outputs.step_outputs(simd, stride);
        });
    }

    /// Gathers the gradient of a Poisson regression, which suits gains that are mostly nothing.
    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S, lesson: &Lesson) {
        let (units, row) = (self.hidden.sum(simd, &lesson.clues), lesson.breadth as usize);
        let (units, weights) = (units.rectified(simd), self.outputs.latest[row]);
        let forecast = (lesson.par + units.dot(simd, &weights)).min(HIGHEST_FORECAST);
        let (error, mut blame) = (forecast.exp() - lesson.gain, Vector::ZERO);
        self.outputs.blame_input(simd, row, error, &units);
        blame.add_scaled(simd, &weights, error);
        self.hidden.blame_features(simd, &lesson.clues, &units, &blame);
    }
}
