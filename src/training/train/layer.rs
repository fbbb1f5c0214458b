//! One layer of the network as it learns: a row of weights for each input.
//!
//! Three things make the most of noisy games, and none of them costs anything in play.
//! - A feature such as "three cards face down under two runs" is seen too seldom to learn alone. So
//!   its weights are its own, which are kept small, plus those of its *traits*: "three cards face
//!   down" and "two runs".
//! - Each input learns as if its average were taken off it. Otherwise dozens of features would all
//!   lurch together to correct what is only an error in the bias.
//! - A unit that never fires gets no gradient and would stay dead, so its bias is nudged back.

use fearless_simd::Simd;

use super::adam::{Tracked, warmth};
use super::vector::Vector;
use crate::engine::spider::expert::block::Feature;

/// The first input of a layer of units is always on.
const BIAS: usize = 0;
/// How many times harder than its traits a feature's own weights are pulled toward zero.
const OWN_DECAY: f32 = 4.0;
/// A unit that fires less often than this has its bias nudged.
const SELDOM: f32 = 0.002;
const NUDGE: f32 = 0.003;
/// The least share of the latest step in each input's average.
const USAGE_AVERAGING: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Stride {
    /// How many steps there have been, this one included.
    steps: i32,
    rate: f32,
    decay: f32,
    /// The share of the latest weights in their running average.
    averaging: f32,
}

impl Stride {
    /// Early steps are shorter, and count for more in the average, or it would lag behind the start.
    pub fn new(steps: i32, rate: f32, decay: f32, least_averaging: f32) -> Self {
        let averaging = (4.0 / steps as f32).clamp(least_averaging, 1.0);
        Self { steps, rate: rate * warmth(steps), decay, averaging }
    }
}

pub struct Layer<const N: usize> {
    pub latest: Vec<Vector<N>>,
    /// The running average of the weights, which plays because it is far less noisy.
    pub average: Vec<Vector<N>>,
    /// Since the last step: the gradient, the total of each input and how often each unit fired.
    gradient: Vec<Vector<N>>,
    inputs: Vec<f32>,
    firings: Vector<N>,
    /// The average of each input.
    usage: Vec<f32>,
    rows: Vec<Parts<N>>,
    traits: Vec<Tracked<N>>,
}

/// What adds up to a row of weights.
struct Parts<const N: usize> {
    /// Decay pulls the row back here, so it departs only as far as the games bear out.
    anchor: Vector<N>,
    own: Tracked<N>,
    traits: Vec<usize>,
}

impl<const N: usize> Layer<N> {
    /// The first inputs are features in blocks of these `shapes`. Any others have no traits.
    pub fn new(start: &[Vector<N>], shapes: &[&[u16]]) -> Self {
        let (traits, count) = traits_of_features(shapes);
        let traits = traits.into_iter().chain(std::iter::repeat(Vec::new()));
        let parts = |(&anchor, traits)| Parts { anchor, own: Tracked::ZERO, traits };
        Self {
            gradient: vec![Vector::ZERO; start.len()],
            inputs: vec![0.0; start.len()],
            firings: Vector::ZERO,
            usage: vec![0.0; start.len()],
            rows: start.iter().zip(traits).map(parts).collect(),
            traits: vec![Tracked::ZERO; count],
            average: start.to_vec(),
            latest: start.to_vec(),
        }
    }

    /// Lets decay pull the weights toward zero, for a start that is not worth keeping.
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

    /// Passes the `blame` on some units back to the features that gave them their `activity`, and
    /// returns the part of it that got through.
    #[inline(always)]
    pub fn blame_features<S: Simd>(
        &mut self,
        simd: S,
        features: &[Feature],
        activity: &Vector<N>,
        blame: &Vector<N>,
    ) -> Vector<N> {
        let blame = blame.gated(simd, activity);
        let (gradient, inputs) = (&mut self.gradient[..], &mut self.inputs[..]);
        for &feature in features {
            gradient[usize::from(feature)].add(simd, &blame);
            inputs[usize::from(feature)] += 1.0;
        }
        self.firings.add(simd, &Vector::ONE.gated(simd, activity));
        blame
    }

    /// The same for one input that is a quantity.
    #[inline(always)]
    pub fn blame_input<S: Simd>(&mut self, simd: S, row: usize, input: f32, blame: &Vector<N>) {
        self.gradient[row].add_scaled(simd, blame, input);
        self.inputs[row] += input;
    }

    /// A step for a layer of rectified units.
    #[inline(always)]
    pub fn step_units<S: Simd>(&mut self, simd: S, stride: Stride) {
        let (uses, bias_gradient) = (self.inputs[BIAS].max(1.0), self.gradient[BIAS]);
        let averaging = USAGE_AVERAGING.max(1.0 / stride.steps as f32);
        for row in BIAS + 1..self.rows.len() {
            self.usage[row] += averaging * (self.inputs[row] / uses - self.usage[row]);
            self.gradient[row].add_scaled(simd, &bias_gradient, -self.usage[row]);
        }
        let mut shift = self.typical_sum(simd);
        self.step(simd, stride);
        shift.add_scaled(simd, &self.typical_sum(simd), -1.0);
        for (shift, firings) in shift.0.iter_mut().zip(&mut self.firings.0) {
            let share = std::mem::take(firings) / uses;
            *shift += NUDGE * f32::from(share < SELDOM);
        }
        self.rows[BIAS].anchor.add(simd, &shift);
        self.latest[BIAS].add(simd, &shift);
        self.follow(simd, stride);
    }

    /// A step for weights that feed no units.
    #[inline(always)]
    pub fn step_outputs<S: Simd>(&mut self, simd: S, stride: Stride) {
        self.step(simd, stride);
        self.follow(simd, stride);
    }

    /// What the average inputs give each unit, the bias aside.
    #[inline(always)]
    fn typical_sum<S: Simd>(&self, simd: S) -> Vector<N> {
        let mut sum = Vector::ZERO;
        for (weights, &usage) in self.latest.iter().zip(&self.usage) {
            sum.add_scaled(simd, weights, usage);
        }
        sum
    }

    /// Moves the weights against the gradient gathered so far, and clears it.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, Stride { rate, decay, .. }: Stride) {
        for (gradient, Parts { own, traits, .. }) in self.gradient.iter_mut().zip(&mut self.rows) {
            own.gradient = std::mem::replace(gradient, Vector::ZERO);
            for &shared in &*traits {
                self.traits[shared].gradient.add(simd, &own.gradient);
            }
            own.step(rate, if traits.is_empty() { decay } else { decay * OWN_DECAY });
        }
        for shared in &mut self.traits {
            shared.step(rate, decay);
        }
        for (latest, Parts { anchor, own, traits }) in self.latest.iter_mut().zip(&self.rows) {
            *latest = *anchor;
            latest.add(simd, &own.values);
            for &shared in traits {
                latest.add(simd, &self.traits[shared].values);
            }
        }
        self.inputs.fill(0.0);
    }

    #[inline(always)]
    fn follow<S: Simd>(&mut self, simd: S, Stride { averaging, .. }: Stride) {
        for (average, &(mut change)) in self.average.iter_mut().zip(&self.latest) {
            change.add_scaled(simd, average, -1.0);
            average.add_scaled(simd, &change, averaging);
        }
    }
}

/// Numbers a trait for each value along each axis of each block. Lists every feature's, and says
/// how many there are.
fn traits_of_features(shapes: &[&[u16]]) -> (Vec<Vec<usize>>, usize) {
    let (mut all, mut count) = (Vec::new(), 0);
    for &shape in shapes {
        let mut block = vec![Vec::new()];
        for &size in shape {
            let values = count..count + usize::from(size);
            count = values.end;
            let extended = |traits: Vec<usize>| {
                values.clone().map(move |value| [&traits[..], &[value]].concat())
            };
            block = block.into_iter().flat_map(extended).collect();
        }
        all.extend(block);
    }
    (all, count)
}
