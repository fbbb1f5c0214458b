//! Logistic regression on three inputs, of which the first is the constant 1.

use crate::engine::spider::coach::chance::logistic;

/// Both slopes stay above this, so that a higher input is always a higher chance.
const MIN_SLOPE: f64 = 0.1;
const NEWTON_STEPS: usize = 60;
const SWEEPS: usize = 10_000;

/// Fits weights that predict each point's target from its inputs, by Newton's method. `ridge` is
/// the penalty for straying from `prior`.
pub fn fit(points: &[([f64; 3], f64)], prior: [f64; 3], ridge: f64) -> [f64; 3] {
    let mut weights = prior;
    for _ in 0..NEWTON_STEPS {
        let mut gradient = [0, 1, 2].map(|i| ridge * (weights[i] - prior[i]));
        let mut hessian = [0, 1, 2].map(|i| [0, 1, 2].map(|j| ridge * f64::from(i == j)));
        for &(inputs, target) in points {
            let log_odds: f64 = (0..3).map(|i| weights[i] * inputs[i]).sum();
            let chance = logistic(log_odds);
            for i in 0..3 {
                gradient[i] += (chance - target) * inputs[i];
                for j in 0..3 {
                    hessian[i][j] += chance * (1.0 - chance) * inputs[i] * inputs[j];
                }
            }
        }
        // Coordinate descent solves for the step, because it can respect the slopes' bound.
        let mut step = [0.0; 3];
        for i in (0..3).cycle().take(3 * SWEEPS) {
            let slope = gradient[i] + (0..3).map(|j| hessian[i][j] * step[j]).sum::<f64>();
            let least = if i == 0 { f64::MIN } else { MIN_SLOPE - weights[i] };
            step[i] = (step[i] - slope / hessian[i][i]).max(least);
        }
        // Take at most half of the step, because a whole one can overshoot.
        let divisor = step.into_iter().map(f64::abs).fold(2.0, f64::max);
        weights = [0, 1, 2].map(|i| weights[i] + step[i] / divisor);
    }
    weights
}
