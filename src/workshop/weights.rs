//! The expert's network in floating point, which gradient descent needs and play does not.

use std::io;
use std::path::Path;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::lesson::Lesson;
use crate::engine::spider::expert::block::Feature;
use crate::engine::spider::expert::network::{CODE, HIDDEN, LAYERS, SCALE, probability};
use crate::rules::chance::Chance;
use crate::rules::spider::PerColumn;

const FIRST_SPREAD: f32 = 0.1;
const LANES: usize = 16;

/// A vector on its own cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([f32; N]);

impl<const N: usize> Row<N> {
    const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    fn part<S: Simd>(&self, simd: S, index: usize) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0.as_chunks().0[index])
    }

    #[inline(always)]
    fn set_part<S: Simd>(&mut self, index: usize, values: f32x16<S>) {
        values.store_array(&mut self.0.as_chunks_mut().0[index]);
    }

    #[inline(always)]
    fn add_scaled<S: Simd>(&mut self, simd: S, other: &Self, scale: f32) {
        for i in 0..N / LANES {
            self.set_part(i, self.part(simd, i) + other.part(simd, i) * scale);
        }
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        self.add_scaled(simd, other, 1.0);
    }

    #[inline(always)]
    fn plus_rows<S: Simd>(mut self, simd: S, rows: &[Self], features: &[Feature]) -> Self {
        for &feature in features {
            self.add(simd, &rows[usize::from(feature)]);
        }
        self
    }

    /// Zero wherever `activity` is not positive.
    #[inline(always)]
    fn gated<S: Simd>(mut self, simd: S, activity: &Self) -> Self {
        for i in 0..N / LANES {
            let is_on = activity.part(simd, i).simd_gt(0.0);
            self.set_part(i, is_on.select(self.part(simd, i), f32x16::splat(simd, 0.0)));
        }
        self
    }

    #[inline(always)]
    fn dot<S: Simd>(&self, simd: S, other: &Self) -> f32 {
        let mut sums = f32x16::splat(simd, 0.0);
        for i in 0..N / LANES {
            sums += self.part(simd, i) * other.part(simd, i);
        }
        sums.reduce_sum()
    }
}

/// The same layers as a [`Network`](crate::engine::spider::expert::network::Network).
#[derive(Clone)]
pub struct Weights {
    column: Vec<Row<CODE>>,
    shortcuts: Vec<Row<CODE>>,
    mixing: Vec<Row<HIDDEN>>,
    table: Vec<Row<HIDDEN>>,
    outputs: Vec<Row<HIDDEN>>,
}

/// Every layer of the network as it looks at one lesson.
pub struct Activity {
    codes: PerColumn<Row<CODE>>,
    pooled: Row<CODE>,
    hidden: Row<HIDDEN>,
    pub chance: f32,
}

impl Weights {
    pub fn zeroed() -> Self {
        let [column, shortcuts, mixing, table, outputs] = LAYERS;
        Self {
            column: vec![Row::ZERO; column / CODE],
            shortcuts: vec![Row::ZERO; shortcuts / CODE],
            mixing: vec![Row::ZERO; mixing / HIDDEN],
            table: vec![Row::ZERO; table / HIDDEN],
            outputs: vec![Row::ZERO; outputs / HIDDEN],
        }
    }

    pub fn untrained(chance: &mut Chance) -> Self {
        let mut weights = Self::zeroed();
        for row in weights.rows_mut() {
            row.fill_with(|| (chance.below(2001) as f32 / 1000.0 - 1.0) * FIRST_SPREAD);
        }
        weights
    }

    pub fn read(path: &Path) -> io::Result<Self> {
        let failure = |cause: String| io::Error::other(format!("{}: {cause}", path.display()));
        let bytes = std::fs::read(path).map_err(|error| failure(error.to_string()))?;
        let size = size_of::<i16>() * LAYERS.iter().sum::<usize>();
        if bytes.len() != size {
            return Err(failure(format!("weights take {size} bytes, not {}", bytes.len())));
        }
        let mut weights = Self::zeroed();
        for (weight, &stored) in weights.rows_mut().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / SCALE as f32;
        }
        Ok(weights)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let stored = |weight: &mut f32| ((*weight * SCALE as f32).round() as i16).to_le_bytes();
        self.rows_mut().flatten().flat_map(stored).collect()
    }

    /// Every weight, in the order that they are stored.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let codes = self.column.iter_mut().chain(&mut self.shortcuts);
        let hidden = self.mixing.iter_mut().chain(&mut self.table).chain(&mut self.outputs);
        codes.map(|row| &mut row.0[..]).chain(hidden.map(|row| &mut row.0[..]))
    }

    #[inline(always)]
    pub fn activity<S: Simd>(&self, simd: S, lesson: &Lesson) -> Activity {
        let ((columns, table), question) = (lesson.parts(), lesson.question as usize);
        let (mut codes, mut pooled) = (PerColumn::from_fn(|_| Row::ZERO), Row::ZERO);
        for (column, features) in columns.iter() {
            let code = Row::ZERO.plus_rows(simd, &self.column, features);
            codes[column] = code.gated(simd, &code);
            pooled.add(simd, &codes[column]);
        }
        let mut hidden = Row::ZERO.plus_rows(simd, &self.table, table);
        for (row, &unit) in self.mixing.iter().zip(&pooled.0) {
            hidden.add_scaled(simd, row, unit);
        }
        let hidden = hidden.gated(simd, &hidden);
        let log_odds =
            hidden.dot(simd, &self.outputs[question]) + pooled.dot(simd, &self.shortcuts[question]);
        Activity { codes, pooled, hidden, chance: probability(log_odds) }
    }

    /// Adds one lesson's cross-entropy gradient to `gradient`, and returns its error.
    #[inline(always)]
    pub fn backpropagate<S: Simd>(
        &self,
        simd: S,
        lesson: &Lesson,
        target: f32,
        gradient: &mut Self,
    ) -> f32 {
        let Activity { codes, pooled, hidden, chance } = &self.activity(simd, lesson);
        let ((columns, table), question) = (lesson.parts(), lesson.question as usize);
        let error = chance - target;
        gradient.outputs[question].add_scaled(simd, hidden, error);
        gradient.shortcuts[question].add_scaled(simd, pooled, error);

        let mut hidden_blame = Row::ZERO;
        hidden_blame.add_scaled(simd, &self.outputs[question].gated(simd, hidden), error);
        for &feature in table {
            gradient.table[usize::from(feature)].add(simd, &hidden_blame);
        }
        let mut pool_blame = Row::ZERO;
        for unit in 0..CODE {
            gradient.mixing[unit].add_scaled(simd, &hidden_blame, pooled.0[unit]);
            pool_blame.0[unit] = self.mixing[unit].dot(simd, &hidden_blame);
        }
        pool_blame.add_scaled(simd, &self.shortcuts[question], error);
        for (column, features) in columns.iter() {
            let code_blame = pool_blame.gated(simd, &codes[column]);
            for &feature in *features {
                gradient.column[usize::from(feature)].add(simd, &code_blame);
            }
        }
        error
    }
}
