//! The Adam optimiser, for one row of weights.

use super::vector::Vector;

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

/// The share of the rate that is safe after `steps`, while the variances are still too low.
pub fn warm_up(steps: i32) -> f32 {
    1.0 - VARIANCE_DECAY.powi(steps)
}
