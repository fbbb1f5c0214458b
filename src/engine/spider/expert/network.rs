//! The learned judge of positions.
//!
//! Each column's features add up to a short *code*. The ten codes are mixed into one hidden layer
//! with the features of the whole table, and two outputs read it. The mixing is linear, so a
//! column's share can be worked out once and reused wherever that column appears.
//!
//! The loops here are written lane by lane for the compiler to vectorise. They add in a fixed
//! order, so every CPU gets the same bits and so the same hint.

use std::sync::LazyLock;

use super::features::{COLUMN_FEATURES, Feature, TABLE_FEATURES};

pub const CODE: usize = 32;
pub const HIDDEN: usize = 64;
const LANES: usize = 16;
pub const STORED_WEIGHTS: &[u8] = include_bytes!("../../../../assets/expert.weights");
/// Weights are stored as 16-bit integers in units of one over this.
pub const STORED_SCALE: f32 = 4096.0;

/// Runs `work` compiled for the widest vector instructions that this CPU has. That reaches only
/// the code inlined into it, hence the `#[inline(always)]` on everything that it calls.
#[inline(always)]
pub fn vectorised<R>(work: impl FnOnce() -> R) -> R {
    pulp::Arch::new().dispatch(work)
}

/// A vector on its own cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

impl<const N: usize> Row<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, scale: f32) {
        for (sum, term) in self.0.iter_mut().zip(&other.0) {
            *sum += term * scale;
        }
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        self.add_scaled(other, 1.0);
    }

    /// Negative entries become zero.
    #[inline(always)]
    pub fn rectify(&mut self) {
        for value in &mut self.0 {
            *value = if *value > 0.0 { *value } else { 0.0 };
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; LANES];
        for (ours, theirs) in
            self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0)
        {
            for lane in 0..LANES {
                lanes[lane] += ours[lane] * theirs[lane];
            }
        }
        sum_of(&lanes)
    }
}

/// Kept out of line: inlined, it leads the compiler to vectorise `dot` two lanes at a time.
#[inline(never)]
fn sum_of(lanes: &[f32; LANES]) -> f32 {
    let quarter: [f32; 4] =
        std::array::from_fn(|i| (lanes[i] + lanes[i + 8]) + (lanes[i + 4] + lanes[i + 12]));
    (quarter[0] + quarter[2]) + (quarter[1] + quarter[3])
}

/// The two questions that the network answers, each as the log-odds of a good ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// How good is it to play on from here, or to turn the uncovered card?
    PlayOn,
    /// How good is it to fill any empty columns and deal?
    Deal,
}

#[derive(Clone)]
pub struct Network {
    pub column: Vec<Row<CODE>>,
    pub mixing: Vec<Row<HIDDEN>>,
    pub table: Vec<Row<HIDDEN>>,
    pub outputs: [Row<HIDDEN>; 2],
}

impl Network {
    pub fn zeroed() -> Self {
        Self {
            column: vec![Row::ZERO; COLUMN_FEATURES],
            mixing: vec![Row::ZERO; CODE],
            table: vec![Row::ZERO; TABLE_FEATURES],
            outputs: [Row::ZERO; 2],
        }
    }

    /// The weights that ship with the program.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(STORED_WEIGHTS));
        &TRAINED
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::zeroed();
        for (weight, &stored) in network.rows_mut().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / STORED_SCALE;
        }
        network
    }

    /// Every weight, in the order that they are stored.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let wide = self.mixing.iter_mut().chain(&mut self.table).chain(&mut self.outputs);
        self.column.iter_mut().map(|row| &mut row.0[..]).chain(wide.map(|row| &mut row.0[..]))
    }

    /// The code of a column with these features.
    #[inline(always)]
    pub fn code(&self, features: &[Feature]) -> Row<CODE> {
        let mut code = Row::ZERO;
        for &feature in features {
            code.add(&self.column[usize::from(feature)]);
        }
        code.rectify();
        code
    }

    /// A code's share of the hidden layer.
    #[inline(always)]
    pub fn mix(&self, code: &Row<CODE>) -> Row<HIDDEN> {
        // Most entries are zero, and a list of the rest costs less than a branch for each.
        let (mut active, mut count) = ([0; CODE], 0);
        for (index, &value) in code.0.iter().enumerate() {
            active[count % CODE] = index;
            count += usize::from(value > 0.0);
        }
        let mut share = Row::ZERO;
        for &index in &active[..count] {
            share.add_scaled(&self.mixing[index], code.0[index]);
        }
        share
    }

    /// The answer to each [`Question`], given the parts of the hidden layer.
    #[inline(always)]
    pub fn answer<const PARTS: usize>(&self, parts: [&Row<HIDDEN>; PARTS]) -> [f32; 2] {
        let mut hidden = Row::<HIDDEN>::ZERO;
        for (unit, sum) in hidden.0.iter_mut().enumerate() {
            for part in parts {
                *sum += part.0[unit];
            }
        }
        hidden.rectify();
        [hidden.dot(&self.outputs[0]), hidden.dot(&self.outputs[1])]
    }
}

pub fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
