//! What both trainers share: layers in floating point, and their optimiser.

pub mod layer;
pub mod vector;

use crate::engine::spider::expert::eval::network::SCALE;
use crate::rules::rng::SeededRng;

/// A random number strictly between 0 and 1.
pub fn fraction(rng: &mut SeededRng) -> f32 {
    (rng.below(9999) + 1) as f32 / 10_000.0
}

/// A uniformly random weight from `-spread` to `spread`.
pub fn random_weight(rng: &mut SeededRng, spread: f32) -> f32 {
    (rng.below(2001) as f32 / 1000.0 - 1.0) * spread
}

/// Quantises weights to the little-endian 16-bit numbers that play uses.
pub fn stored<const BYTES: usize>(weights: impl Iterator<Item = f32>) -> [u8; BYTES] {
    let mut bytes = [0; _];
    for (stored, weight) in bytes.as_chunks_mut().0.iter_mut().zip(weights) {
        *stored = ((weight * SCALE as f32).round() as i16).to_le_bytes();
    }
    bytes
}
