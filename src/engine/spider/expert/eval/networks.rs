//! The value networks for one number of suits, one for each phase of the game, and the reward that
//! they predict.
//!
//! Early choices differ by a thousandth of a win, and after the last deal one card can swing the
//! game. In a single network, the noise of the late targets would swamp the early differences.

use std::sync::OnceLock;

use super::network::{Network, NetworkBytes, probability};
use crate::rules::spider::{CARDS, RUN_LENGTH, Visible};

pub const PHASES: usize = 4;
/// The phase for each number of deals left.
const PHASE_BY_DEALS_LEFT: [usize; 6] = [0, 1, 2, 2, 3, 3];
pub const STORED_BYTES: usize = PHASES * size_of::<NetworkBytes>();
/// The weights for one, two and four suits.
static STORED: [&[u8; STORED_BYTES]; 3] = [
    include_bytes!("../../../../../assets/expert-1.weights"),
    include_bytes!("../../../../../assets/expert-2.weights"),
    include_bytes!("../../../../../assets/expert-4.weights"),
];

pub fn phase(deals_left: usize) -> usize {
    PHASE_BY_DEALS_LEFT.get(deals_left).copied().unwrap_or(PHASES - 1)
}

pub struct Networks(Vec<Network>);

impl Networks {
    /// The networks that ship with the program for the kind of game on `position`.
    pub fn trained_for(position: &Visible) -> &'static Self {
        static TRAINED: [OnceLock<Networks>; 3] = [const { OnceLock::new() }; 3];
        let suits = position.variant().suits as usize;
        TRAINED[suits].get_or_init(|| Self::of(STORED[suits].as_chunks().0))
    }

    /// Builds the networks from each phase's weights.
    pub fn of(phases: &[NetworkBytes]) -> Self {
        Self(phases.iter().map(Network::from_bytes).collect())
    }

    pub fn network(&self, deals_left: usize) -> &Network {
        &self.0[phase(deals_left)]
    }
}

const MAX_PARTIAL_CREDIT: f32 = 0.3;
/// About the reward of a game that made little progress.
const TYPICAL_LOSS_REWARD: f32 = 0.07;
const OPENING_FACE_DOWN: f32 = 44.0;

/// How open the game is at these log-odds: 1 at even chances, and 0 once it is decided.
pub fn uncertainty(log_odds: f32) -> f32 {
    let chance =
        ((probability(log_odds) - TYPICAL_LOSS_REWARD) / (1.0 - TYPICAL_LOSS_REWARD)).max(0.0);
    4.0 * chance * (1.0 - chance)
}

/// The reward of a finished game, which is 1 for a win. A loss earns partial credit, half for cards
/// turned and half for cards joined in suit. Without that, a network that has never won would have
/// no gradient.
pub fn reward(visible: &Visible) -> f32 {
    if visible.is_won() {
        return 1.0;
    }
    let joined: usize =
        visible.piles().values().flat_map(|pile| pile.runs()).map(|run| run.len() - 1).sum();
    let joined = (joined + visible.removed().len() * RUN_LENGTH) as f32 / CARDS as f32;
    MAX_PARTIAL_CREDIT * (1.0 - visible.face_down() as f32 / OPENING_FACE_DOWN + joined) / 2.0
}
