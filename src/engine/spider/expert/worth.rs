//! What the network's answers stand for: a win is worth 1, and a loss a little for its progress.

use super::network::probability;
use crate::rules::spider::{CARDS, RUN_LENGTH, Visible};

const MAX_CONSOLATION: f32 = 0.3;
/// About the consolation of a game that never got going.
const TYPICAL_LOSS: f32 = 0.07;
const OPENING_FACE_DOWN: f32 = 44.0;

/// How much a choice matters at these log-odds: 1 in the balance, and 0 once the game is decided.
pub fn stake(log_odds: f32) -> f32 {
    let chance = ((probability(log_odds) - TYPICAL_LOSS) / (1.0 - TYPICAL_LOSS)).max(0.0);
    4.0 * chance * (1.0 - chance)
}

/// What a finished game is worth. A loss earns half its consolation for cards turned and half for
/// cards joined in suit, or a network that has never won would have nothing to learn from.
pub fn reward(visible: &Visible) -> f32 {
    if visible.is_won() {
        return 1.0;
    }
    let joined: usize =
        visible.piles().values().flat_map(|pile| pile.runs()).map(|run| run.len() - 1).sum();
    let joined = (joined + visible.removed().len() * RUN_LENGTH) as f32 / CARDS as f32;
    MAX_CONSOLATION * (1.0 - visible.face_down() as f32 / OPENING_FACE_DOWN + joined) / 2.0
}
