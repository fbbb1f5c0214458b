//! The value networks for one number of suits: one for each phase of the game.
//!
//! Early choices differ by a thousandth of a win, and after the last deal one card can swing the
//! game. In a single network, the noise of the late targets would swamp the early differences.

use std::sync::OnceLock;

use super::network::{Network, Stored};
use crate::rules::spider::Visible;

pub const PHASES: usize = 4;
/// The phase for each number of deals left.
const PHASE_OF_STAGE: [usize; 6] = [0, 1, 2, 2, 3, 3];
pub const STORED_BYTES: usize = PHASES * size_of::<Stored>();
/// For one, two and four suits.
static STORED: [&[u8; STORED_BYTES]; 3] = [
    include_bytes!("../../../../../assets/expert-1.weights"),
    include_bytes!("../../../../../assets/expert-2.weights"),
    include_bytes!("../../../../../assets/expert-4.weights"),
];

pub fn phase(deals_left: usize) -> usize {
    PHASE_OF_STAGE.get(deals_left).copied().unwrap_or(PHASES - 1)
}

pub struct Networks(Vec<Network>);

impl Networks {
    /// The networks that ship with the program for the kind of game on `table`.
    pub fn trained_for(table: &Visible) -> &'static Self {
        static TRAINED: [OnceLock<Networks>; 3] = [const { OnceLock::new() }; 3];
        let suits = table.variant().suits as usize;
        TRAINED[suits].get_or_init(|| Self::of(STORED[suits].as_chunks().0))
    }

    /// From each phase's weights in turn.
    pub fn of(phases: &[Stored]) -> Self {
        Self(phases.iter().map(Network::from_bytes).collect())
    }

    pub fn network(&self, deals_left: usize) -> &Network {
        &self.0[phase(deals_left)]
    }
}
