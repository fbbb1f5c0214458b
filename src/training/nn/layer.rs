//! One trainable layer: a row of weights for each input.
//!
//! Three techniques help with noisy targets, and none of them costs anything in play.
//! - Features are factorised, as in NNUE. "Three cards face down under two runs" is seen too seldom
//!   to learn alone, so its weights are its own, which are kept small, plus those of its *factors*:
//!   "three cards face down" and "two runs".
//! - Inputs are centred on their means. Otherwise dozens of features would all move together to
//!   correct what is only an error in the bias.
//! - A dead ReLU gets no gradient, so the bias of a unit that is almost never active is raised.

use fearless_simd::Simd;

use super::vector::Vector;
use crate::engine::spider::expert::eval::block::Feature;

/// The index of the bias, which is the first input and is always on.
const BIAS: usize = 0;
/// A feature's own weights decay this many times faster than those of its factors.
const OWN_DECAY: f32 = 4.0;
/// A unit that is active less often than this has its bias raised.
const MIN_ACTIVE_SHARE: f32 = 0.002;
const BIAS_BOOST: f32 = 0.003;
/// The least weight of the latest step in each input's running average.
const INPUT_AVERAGING: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct StepParams {
    /// The number of steps so far, including this one.
    steps: i32,
    rate: f32,
    decay: f32,
    /// The share of the latest weights in their running average.
    averaging: f32,
}

impl StepParams {
    /// Early steps are shorter. They also count for more in the running average, which would
    /// otherwise stay close to the starting weights.
    pub fn new(steps: i32, rate: f32, decay: f32, min_averaging: f32) -> Self {
        let averaging = (4.0 / steps as f32).clamp(min_averaging, 1.0);
        Self { steps, rate: rate * warm_up(steps), decay, averaging }
    }
}

pub struct Layer<const N: usize> {
    pub latest: Vec<Vector<N>>,
    /// The running average of the weights. It is used for play, because it is far less noisy.
    pub average: Vec<Vector<N>>,
    /// These three are totals since the last step: the gradient, each input, and how often each
    /// unit was active.
    gradient: Vec<Vector<N>>,
    inputs: Vec<f32>,
    active_counts: Vector<N>,
    /// The average of each input.
    input_means: Vec<f32>,
    rows: Vec<Parts<N>>,
    factors: Vec<AdamRow<N>>,
}

/// The parts whose sum is one row of weights.
struct Parts<const N: usize> {
    /// Weight decay pulls the row towards this.
    anchor: Vector<N>,
    own: AdamRow<N>,
    factors: Vec<usize>,
}

impl<const N: usize> Layer<N> {
    /// A layer with the weights `start`. Its first inputs are features, in blocks of these
    /// `shapes`. Any further inputs have no factors.
    pub fn new(start: &[Vector<N>], shapes: &[&[u16]]) -> Self {
        let (factors, count) = factors_of_features(shapes);
        let factors = factors.into_iter().chain(std::iter::repeat(Vec::new()));
        let parts = |(&anchor, factors)| Parts { anchor, own: AdamRow::ZERO, factors };
        Self {
            gradient: vec![Vector::ZERO; start.len()],
            inputs: vec![0.0; start.len()],
            active_counts: Vector::ZERO,
            input_means: vec![0.0; start.len()],
            rows: start.iter().zip(factors).map(parts).collect(),
            factors: vec![AdamRow::ZERO; count],
            average: start.to_vec(),
            latest: start.to_vec(),
        }
    }

    /// Makes decay pull the weights towards zero instead of their starting values. This suits a
    /// random start, which is not worth keeping.
    pub fn anchor_at_zero(&mut self) {
        for Parts { anchor, own, .. } in &mut self.rows {
            own.values = std::mem::replace(anchor, Vector::ZERO);
        }
    }

    #[inline(always)]
    pub fn sum<S: Simd>(&self, simd: S, features: &[Feature]) -> Vector<N> {
        let mut sum = Vector::ZERO;
        for &feature in features {
            sum.add(simd, &self.latest[usize::from(feature)]);
        }
        sum
    }

    /// Backpropagates `delta` through the ReLU to the features that gave the units their
    /// `activations`, and returns the part of it that got through.
    #[inline(always)]
    pub fn backprop_features<S: Simd>(
        &mut self,
        simd: S,
        features: &[Feature],
        activations: &Vector<N>,
        delta: &Vector<N>,
    ) -> Vector<N> {
        let delta = delta.gated(simd, activations);
        let (gradient, inputs) = (&mut self.gradient[..], &mut self.inputs[..]);
        for &feature in features {
            gradient[usize::from(feature)].add(simd, &delta);
            inputs[usize::from(feature)] += 1.0;
        }
        self.active_counts.add(simd, &Vector::ONE.gated(simd, activations));
        delta
    }

    /// Accumulates the gradient for one real-valued input.
    #[inline(always)]
    pub fn backprop_input<S: Simd>(&mut self, simd: S, row: usize, input: f32, delta: &Vector<N>) {
        self.gradient[row].add_scaled(simd, delta, input);
        self.inputs[row] += input;
    }

    /// Takes an optimiser step for a layer that feeds rectified units.
    #[inline(always)]
    pub fn step_units<S: Simd>(&mut self, simd: S, params: StepParams) {
        let (uses, bias_gradient) = (self.inputs[BIAS].max(1.0), self.gradient[BIAS]);
        let averaging = INPUT_AVERAGING.max(1.0 / params.steps as f32);
        for row in BIAS + 1..self.rows.len() {
            self.input_means[row] += averaging * (self.inputs[row] / uses - self.input_means[row]);
            self.gradient[row].add_scaled(simd, &bias_gradient, -self.input_means[row]);
        }
        let mut shift = self.typical_sum(simd);
        self.step(simd, params);
        shift.add_scaled(simd, &self.typical_sum(simd), -1.0);
        for (shift, active_counts) in shift.0.iter_mut().zip(&mut self.active_counts.0) {
            let share = std::mem::take(active_counts) / uses;
            *shift += BIAS_BOOST * f32::from(share < MIN_ACTIVE_SHARE);
        }
        self.rows[BIAS].anchor.add(simd, &shift);
        self.latest[BIAS].add(simd, &shift);
        self.update_average(simd, params);
    }

    /// Takes an optimiser step for an output layer.
    #[inline(always)]
    pub fn step_outputs<S: Simd>(&mut self, simd: S, params: StepParams) {
        self.step(simd, params);
        self.update_average(simd, params);
    }

    /// What the average inputs add to each unit, apart from the bias.
    #[inline(always)]
    fn typical_sum<S: Simd>(&self, simd: S) -> Vector<N> {
        let mut sum = Vector::ZERO;
        for (weights, &input_means) in self.latest.iter().zip(&self.input_means) {
            sum.add_scaled(simd, weights, input_means);
        }
        sum
    }

    /// Moves the weights against the gradient gathered so far, and clears it.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, StepParams { rate, decay, .. }: StepParams) {
        for (gradient, Parts { own, factors, .. }) in self.gradient.iter_mut().zip(&mut self.rows) {
            own.gradient = std::mem::replace(gradient, Vector::ZERO);
            for &shared in &*factors {
                self.factors[shared].gradient.add(simd, &own.gradient);
            }
            own.step(rate, if factors.is_empty() { decay } else { decay * OWN_DECAY });
        }
        for shared in &mut self.factors {
            shared.step(rate, decay);
        }
        for (latest, Parts { anchor, own, factors }) in self.latest.iter_mut().zip(&self.rows) {
            *latest = *anchor;
            latest.add(simd, &own.values);
            for &shared in factors {
                latest.add(simd, &self.factors[shared].values);
            }
        }
        self.inputs.fill(0.0);
    }

    #[inline(always)]
    fn update_average<S: Simd>(&mut self, simd: S, StepParams { averaging, .. }: StepParams) {
        for (average, &(mut change)) in self.average.iter_mut().zip(&self.latest) {
            change.add_scaled(simd, average, -1.0);
            average.add_scaled(simd, &change, averaging);
        }
    }
}

/// Gives a number to each factor, which is one value along one axis of a block. Returns the factors
/// of every feature, and the total number of factors.
fn factors_of_features(shapes: &[&[u16]]) -> (Vec<Vec<usize>>, usize) {
    let (mut all, mut count) = (Vec::new(), 0);
    for &shape in shapes {
        let mut block = vec![Vec::new()];
        for &size in shape {
            let values = count..count + usize::from(size);
            count = values.end;
            let extended = |factors: Vec<usize>| {
                values.clone().map(move |value| [&factors[..], &[value]].concat())
            };
            block = block.into_iter().flat_map(extended).collect();
        }
        all.extend(block);
    }
    (all, count)
}

const MOMENTUM: f32 = 0.9;
const VARIANCE_DECAY: f32 = 0.995;
/// Keeps Adam from taking long steps on a rare feature's few samples.
const MIN_VARIANCE: f32 = 0.01;

/// Some weights, their gradient so far, and Adam's moment estimates.
#[derive(Clone)]
pub struct AdamRow<const N: usize> {
    pub values: Vector<N>,
    pub gradient: Vector<N>,
    momentum: Vector<N>,
    variance: Vector<N>,
}

impl<const N: usize> AdamRow<N> {
    pub const ZERO: Self = Self {
        values: Vector::ZERO,
        gradient: Vector::ZERO,
        momentum: Vector::ZERO,
        variance: Vector::ZERO,
    };

    /// Takes a step down the gradient, and clears it.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, decay: f32) {
        let moments = self.momentum.0.iter_mut().zip(&mut self.variance.0);
        let weights = self.values.0.iter_mut().zip(&mut self.gradient.0);
        for ((value, slope), (momentum, variance)) in weights.zip(moments) {
            // The tiny term keeps idle weights clear of subnormal numbers, which are slow.
            let slope = std::mem::take(slope) + 1e-12;
            *momentum += (1.0 - MOMENTUM) * (slope - *momentum);
            *variance += (1.0 - VARIANCE_DECAY) * (slope * slope + MIN_VARIANCE - *variance);
            *value -= rate * (*momentum / variance.sqrt() + decay * *value);
        }
    }
}

/// The share of the learning rate that is safe after `steps`. Adam's variance estimates start too
/// low, which would make early steps too long.
pub fn warm_up(steps: i32) -> f32 {
    1.0 - VARIANCE_DECAY.powi(steps)
}
