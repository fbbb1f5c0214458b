//! Numbering features: each combination of a few small counts gets a row of weights.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, StoredLanes};

/// The number of one row of weights.
pub type Feature = u16;

/// A range of features, one for each combination of some small counts.
#[derive(Clone, Copy)]
pub struct Block<const N: usize> {
    start: Feature,
    sizes: [u16; N],
}

impl<const N: usize> Block<N> {
    pub const fn new(start: Feature, sizes: [u16; N]) -> Self {
        Self { start, sizes }
    }

    pub const fn end(self) -> Feature {
        let (mut size, mut axis) = (1, 0);
        while axis < N {
            size *= self.sizes[axis];
            axis += 1;
        }
        self.start + size
    }

    /// The feature for these counts. A count that is too large is treated as the largest that fits.
    #[inline(always)]
    pub fn at(self, counts: [u16; N]) -> Feature {
        let mut offset = 0;
        for (&count, &size) in counts.iter().zip(&self.sizes) {
            offset = offset * size + count.min(size - 1);
        }
        self.start + offset
    }

    /// Like [`Self::at`], for all the columns at once.
    #[inline(always)]
    pub fn across<S: Simd>(self, counts: [Lanes<S>; N]) -> StoredLanes {
        let mut offsets = counts[0].min(self.sizes[0] - 1);
        for (&counts, &size) in counts[1..].iter().zip(&self.sizes[1..]) {
            offsets = offsets * size + counts.min(size - 1);
        }
        (offsets + self.start).to_array()
    }
}

/// Lays named blocks end to end, and declares the total number of features and the blocks' shapes.
macro_rules! blocks {
    ($total:ident, $shapes:ident; $($name:ident: $sizes:expr,)+) => {
        blocks!(@from 0, $total; $($name: $sizes,)+);
        #[cfg(feature = "training")]
        pub const $shapes: &[&[u16]] = &[$(&$sizes),+];
    };
    (@from $start:expr, $total:ident; $name:ident: $sizes:expr, $($rest:tt)*) => {
        const $name: Block<{ $sizes.len() }> = Block::new($start, $sizes);
        blocks!(@from $name.end(), $total; $($rest)*);
    };
    (@from $start:expr, $total:ident;) => {
        pub const $total: usize = $start as usize;
    };
}
pub(crate) use blocks;
