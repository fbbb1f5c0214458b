//! A small number or a set of ranks for each column, so that one instruction works on them all.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16, u64x2, u64x4};

use crate::engine::spider::expert::stacks::{CardSet, Ranks};

/// Ten columns, padded to fill a vector register.
pub type Lanes<S> = u16x16<S>;
/// [`Lanes`] as an array.
pub type StoredLanes = [u16; 16];

#[inline(always)]
pub fn load<S: Simd>(simd: S, stored: &StoredLanes) -> Lanes<S> {
    Lanes::load_array_ref(simd, stored)
}

/// The ranks that any column has.
#[inline(always)]
pub fn union<S: Simd>(lanes: Lanes<S>) -> Ranks {
    let (low, high) = lanes.split();
    let halves: u64x2<S> = (low | high).bitcast();
    let four = halves[0] | halves[1];
    let two = four | four >> 32;
    (two | two >> 16) as Ranks
}

/// `values` where `lanes` is zero, and zero elsewhere.
#[inline(always)]
pub fn where_none<S: Simd>(lanes: Lanes<S>, values: Lanes<S>) -> Lanes<S> {
    values & lanes.simd_eq(0).to_vector().bitcast::<Lanes<S>>()
}

/// Gives 1 for each column that has any of `ranks`, and 0 for the others.
#[inline(always)]
pub fn meets<S: Simd>(lanes: Lanes<S>, ranks: Ranks) -> Lanes<S> {
    (lanes & ranks).min(1)
}

/// Gives 1 for each column whose card is among `cards`, and 0 for the others. Each column's card is
/// given as a suit and a rank.
#[inline(always)]
pub fn is_among<S: Simd>(
    simd: S,
    (suits, ranks): (Lanes<S>, Lanes<S>),
    cards: CardSet,
) -> Lanes<S> {
    // A suit's ranks are bytes `2 * suit` and `2 * suit + 1` of the set.
    let bytes: u8x32<S> = (suits * 0x0202 + 0x0100).bitcast();
    let in_suit: Lanes<S> = u64x4::splat(simd, cards).swizzle_dyn_within_blocks(bytes).bitcast();
    (in_suit & ranks).min(1)
}

/// How many ranks each column has outside `ranks`, counting up to three.
#[inline(always)]
pub fn count_outside<S: Simd>(lanes: Lanes<S>, ranks: Ranks) -> Lanes<S> {
    let all = lanes & !ranks;
    let but_one = all & (all - 1);
    let but_two = but_one & (but_one - 1);
    all.min(1) + but_one.min(1) + but_two.min(1)
}

/// The ranks that at least one column has, and those that at least two have.
#[inline(always)]
pub fn once_and_twice<S: Simd>(lanes: Lanes<S>) -> (Ranks, Ranks) {
    let (low, high) = lanes.split();
    let (once, twice): (u64x2<S>, u64x2<S>) = ((low | high).bitcast(), (low & high).bitcast());
    let (mut once, mut twice) = (once[0] | once[1], twice[0] | twice[1] | once[0] & once[1]);
    for shift in [32, 16] {
        twice |= twice >> shift | once & once >> shift;
        once |= once >> shift;
    }
    (once as Ranks, twice as Ranks)
}
