//! The priority net: a small network that orders the search's expansions.
//!
//! A position's value says little about whether it is worth expanding: the best one may have no
//! good moves left, and a poor one may be half way through a combination. This net predicts how
//! much better an end an expansion will lead to, per position evaluated.

use std::sync::OnceLock;

use fearless_simd::Simd;

use super::node::BREADTHS;
use super::priority_features::{PRIORITY_FEATURES, PriorityFeatures};
use crate::engine::spider::expert::eval::network::{UNITS, UnitRow, rows_of};

/// One unit of log-odds in a position's value raises the logarithm of its expected gain by this
/// much.
pub const SHARPNESS: f32 = 3.0;

/// The stored weights: a row for each feature and then for each output, as little-endian 16-bit
/// numbers.
pub type PriorityNetBytes = [u8; size_of::<i16>() * UNITS * (PRIORITY_FEATURES + BREADTHS)];

pub struct PriorityNet(Vec<UnitRow>);

impl PriorityNet {
    /// The priority net that ships with the program, for any number of suits.
    pub fn trained() -> &'static Self {
        static TRAINED: OnceLock<PriorityNet> = OnceLock::new();
        TRAINED.get_or_init(|| {
            Self::from_bytes(include_bytes!("../../../../../assets/priority.weights"))
        })
    }

    pub fn from_bytes(bytes: &PriorityNetBytes) -> Self {
        Self(rows_of(bytes).collect())
    }

    /// For each breadth, the log-odds to add to a position's value when deciding what to try next.
    #[inline(always)]
    pub fn bonuses<S: Simd>(&self, simd: S, features: &PriorityFeatures) -> [f32; BREADTHS] {
        let mut sum = UnitRow::ZERO;
        for &feature in features {
            sum.add(simd, &self.0[usize::from(feature)]);
        }
        let mut bonuses = [0.0; BREADTHS];
        for (bonus, weights) in bonuses.iter_mut().zip(&self.0[PRIORITY_FEATURES..]) {
            *bonus = sum.rectified_dot(simd, weights) / SHARPNESS;
        }
        bonuses
    }
}
