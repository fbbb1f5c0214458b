//! Small sets held in the bits of an integer.

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn set_bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
