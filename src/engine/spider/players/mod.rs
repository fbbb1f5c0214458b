//! Fair players. Each is a function from what is visible to a plan, which runs to the next card
//! turned, the next deal or the win, and is empty when the player sees nothing useful to do.
//!
//! To add a simple one, write a rating in `heuristics.rs` and list it in `PLAYERS`.

pub mod counting;
mod heuristics;
pub mod ladder;
pub mod points;

#[cfg(test)]
mod tests;

use std::str::FromStr;

#[cfg(feature = "training")]
pub use self::heuristics::deal_from;
use super::expert::tactics::Tactics;
use super::expert::{self, SearchLimits};
use crate::rules::spider::{Board, Move, Visible};
use crate::text::{listed, quoted};

/// When a player that looks ahead is stuck and cannot deal, it searches this many moves deeper
/// before it gives up.
pub const EXTRA_DEPTH_WHEN_STUCK: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub name: &'static str,
    pub plan: fn(&Visible) -> Vec<Move>,
}

const fn player(name: &'static str, plan: fn(&Visible) -> Vec<Move>) -> Player {
    Player { name, plan }
}

/// Builds a whole plan by calling `advance` as often as needed. `advance` may stop when it finishes
/// a run, but a plan must go on until a new card shows.
fn plan_through_runs(start: &Visible, advance: &dyn Fn(&Visible) -> Vec<Move>) -> Vec<Move> {
    let mut moves = advance(start);
    let (end, (_, shows_card)) = (start.preview_end(&moves), start.first_decision(&moves));
    if !moves.is_empty() && !shows_card && !end.is_won() {
        moves.extend(plan_through_runs(&end, advance));
    }
    moves
}

fn expert_with(tactics: Tactics, visible: &Visible) -> Vec<Move> {
    expert::plan(visible, SearchLimits { tactics, ..SearchLimits::QUICK })
}

pub const EXPERT: Player = player("expert", |visible| expert::plan(visible, SearchLimits::NORMAL));
pub const RANDOM: Player =
    player("random", |visible| heuristics::follow(visible, heuristics::random));
pub const GREEDY: Player =
    player("greedy", |visible| heuristics::follow(visible, heuristics::greedy));

pub const PLAYERS: &[Player] = &[
    EXPERT,
    RANDOM,
    GREEDY,
    player("reveal", |visible| heuristics::follow(visible, heuristics::reveal)),
    player("suits", |visible| heuristics::follow(visible, heuristics::suits)),
    player("space", |visible| heuristics::follow(visible, heuristics::space)),
    player("expert-deep", |visible| expert::plan(visible, SearchLimits::DEEP)),
    player("expert-quick", |visible| expert::plan(visible, SearchLimits::QUICK)),
    player("no-relay", |visible| expert_with(Tactics { relay: false, ..Tactics::ALL }, visible)),
    player("no-parking", |visible| {
        expert_with(Tactics { parking: false, ..Tactics::ALL }, visible)
    }),
    player("no-swapping", |visible| {
        expert_with(Tactics { swapping: false, ..Tactics::ALL }, visible)
    }),
    player("no-splitting", |visible| {
        expert_with(Tactics { splitting: false, ..Tactics::ALL }, visible)
    }),
    player("no-filling", |visible| {
        expert_with(Tactics { filling: false, ..Tactics::ALL }, visible)
    }),
    ladder::RUNGS[0],
    ladder::RUNGS[1],
    ladder::RUNGS[2],
    ladder::RUNGS[3],
    ladder::RUNGS[4],
    ladder::RUNGS[5],
    counting::COUNTERS[0],
    counting::COUNTERS[1],
    counting::COUNTERS[2],
    counting::COUNTERS[3],
    counting::COUNTERS[4],
];

impl Player {
    /// Plays one plan after another until the player has none. Returns the moves and the final
    /// board.
    pub fn play_out(self, board: Board) -> (Vec<Move>, Board) {
        play_out(board, self.plan)
    }
}

/// Like [`Player::play_out`], for any function that makes plans.
pub fn play_out(
    mut board: Board,
    mut plan: impl FnMut(&Visible) -> Vec<Move>,
) -> (Vec<Move>, Board) {
    let mut moves = Vec::new();
    loop {
        let plan = plan(board.visible());
        match board.play_all(&plan) {
            Ok(next) if next.visible().has_advanced_from(board.visible()) => board = next,
            _ => return (moves, board),
        }
        moves.extend(plan);
    }
}

/// A win that needs no search: every card is face up, and the greedy player wins from here.
pub fn obvious_win(visible: &Visible) -> Option<Vec<Move>> {
    if visible.face_down() > 0 || visible.deals_left() > 0 {
        return None;
    }
    let (moves, end) = GREEDY.play_out(Board::with_unseen(visible, []));
    end.visible().is_won().then_some(moves)
}

/// The error for a name that no player has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} is not a player (choose {})",
    quoted(.0),
    listed(PLAYERS.iter().map(|player| player.name), "or")
)]
pub struct ParsePlayerError(String);

impl FromStr for Player {
    type Err = ParsePlayerError;

    fn from_str(name: &str) -> Result<Self, ParsePlayerError> {
        let found = PLAYERS.iter().find(|player| player.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| ParsePlayerError(name.into()))
    }
}
