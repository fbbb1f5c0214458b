//! The small network that tells the search where to look next.
//!
//! A position's value says little about whether its steps are worth judging: the best one may have
//! nothing left to give, and a poor one may be half way through a combination. The guide has learnt
//! from past searches how much better an end each position led to, for the work that it took.

use std::sync::OnceLock;

use fearless_simd::Simd;

use super::clues::{CLUE_FEATURES, Clues};
use crate::engine::spider::expert::network::{Row, UNITS, rows_of};

/// One for each time that a position is expanded: with sensible steps, splices and splits.
pub const OUTPUTS: usize = 3;
/// One unit of log-odds in a position's favour raises the logarithm of its yield by this much.
pub const SHARPNESS: f32 = 3.0;

/// A row for each feature and then for each output, as little-endian 16-bit numbers.
pub type Stored = [u8; size_of::<i16>() * UNITS * (CLUE_FEATURES + OUTPUTS)];

pub struct Guide(Vec<Row>);

impl Guide {
    /// The guide that ships with the program, for any number of suits.
    pub fn trained() -> &'static Self {
        static TRAINED: OnceLock<Guide> = OnceLock::new();
        TRAINED
            .get_or_init(|| Self::from_bytes(include_bytes!("../../../../../assets/guide.weights")))
    }

    pub fn from_bytes(bytes: &Stored) -> Self {
        Self(rows_of(bytes).collect())
    }

    /// For each breadth, the log-odds to add to a position's value when deciding what to try next.
    #[inline(always)]
    pub fn bonuses<S: Simd>(&self, simd: S, clues: &Clues) -> [f32; OUTPUTS] {
        let mut sum = Row::ZERO;
        for &feature in clues {
            sum.add(simd, &self.0[usize::from(feature)]);
        }
        let mut bonuses = [0.0; OUTPUTS];
        for (bonus, weights) in bonuses.iter_mut().zip(&self.0[CLUE_FEATURES..]) {
            *bonus = sum.rectified_dot(simd, weights) / SHARPNESS;
        }
        bonuses
    }
}
