//! Randomness without side effects.

use crate::rules::rng::splitmix64;

/// A game's state carries one of these, and each draw replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seeds(pub u64);

impl Seeds {
    pub fn draw(&mut self) -> u64 {
        self.0 = splitmix64(self.0);
        self.0
    }
}
