//! The reward that the network predicts: 1 for a win, and partial credit for the progress of a
//! loss.

use super::network::probability;
use crate::rules::spider::{CARDS, RUN_LENGTH, Visible};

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

/// The reward of a finished game. A loss earns half its credit for cards turned and half for cards
/// joined in suit, or a network that has never won would have no gradient.
pub fn reward(visible: &Visible) -> f32 {
    if visible.is_won() {
        return 1.0;
    }
    let joined: usize =
        visible.piles().values().flat_map(|pile| pile.runs()).map(|run| run.len() - 1).sum();
    let joined = (joined + visible.removed().len() * RUN_LENGTH) as f32 / CARDS as f32;
    MAX_PARTIAL_CREDIT * (1.0 - visible.face_down() as f32 / OPENING_FACE_DOWN + joined) / 2.0
}
