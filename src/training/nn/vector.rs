//! Rows of floating-point weights, and the arithmetic that training does on them.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

const LANES: usize = 16;

/// One number for each of `N` units, aligned to a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<const N: usize>(pub [f32; N]);

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Self([0.0; N]);
    pub const ONE: Self = Self([1.0; N]);

    #[inline(always)]
    fn part<S: Simd>(&self, simd: S, index: usize) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0.as_chunks().0[index])
    }

    #[inline(always)]
    fn set_part<S: Simd>(&mut self, index: usize, values: f32x16<S>) {
        values.store_array(&mut self.0.as_chunks_mut().0[index]);
    }

    #[inline(always)]
    pub fn add_scaled<S: Simd>(&mut self, simd: S, other: &Self, scale: f32) {
        for i in 0..N / LANES {
            self.set_part(i, self.part(simd, i) + other.part(simd, i) * scale);
        }
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self) {
        self.add_scaled(simd, other, 1.0);
    }

    /// Sets each number to zero where `activations` is not positive.
    #[inline(always)]
    pub fn gated<S: Simd>(mut self, simd: S, activations: &Self) -> Self {
        for i in 0..N / LANES {
            let is_on = activations.part(simd, i).simd_gt(0.0);
            self.set_part(i, is_on.select(self.part(simd, i), f32x16::splat(simd, 0.0)));
        }
        self
    }

    #[inline(always)]
    pub fn rectified<S: Simd>(self, simd: S) -> Self {
        self.gated(simd, &self)
    }

    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Self) -> f32 {
        let mut sums = f32x16::splat(simd, 0.0);
        for i in 0..N / LANES {
            sums += self.part(simd, i) * other.part(simd, i);
        }
        sums.reduce_sum()
    }
}
