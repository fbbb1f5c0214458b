//! The ladder: players that see a fixed number of single moves ahead, as stand-ins for people.

use super::heuristics::deal_from;
use super::{Player, player};
use crate::engine::spider::expert::search::shallow::{Line, Tree};
use crate::engine::spider::shorten::shorten_plan;
use crate::rules::spider::{Move, Visible};

/// The score given up for each move, so that a line must gain something to be played.
const MOVE_COST: f32 = 0.01;

pub const RUNGS: [Player; 6] = [
    player("depth-1", |visible| plan(visible, 1)),
    player("depth-2", |visible| plan(visible, 2)),
    player("depth-3", |visible| plan(visible, 3)),
    player("depth-4", |visible| plan(visible, 4)),
    player("depth-5", |visible| plan(visible, 5)),
    player("depth-6", |visible| plan(visible, 6)),
];

/// Plays the best line of up to `depth` moves and looks again, until a new card shows.
pub fn plan(start: &Visible, depth: usize) -> Vec<Move> {
    let (mut moves, mut position) = (Vec::new(), start.clone());
    while !position.has_advanced_from(start) && !position.is_won() {
        let tree = Tree::grow(&position, depth);
        let worth = |line: &Line| line.value.score - MOVE_COST * line.length as f32;
        let standing = tree.lines().next().map_or(0.0, |line| worth(&line));
        // A line that shows no card must raise the score, which rules out going round in circles.
        let useful = tree.lines().filter(|it| it.is_plan || it.is_deal || worth(it) > standing);
        let Some(best) = useful.max_by(|a, b| worth(a).total_cmp(&worth(b))) else {
            return Vec::new();
        };
        for next in tree.moves(best) {
            if let Some(after) =
                position.preview(next).ok().filter(|_| !position.has_advanced_from(start))
            {
                moves.push(next);
                position = after;
            }
        }
        if best.is_deal && !position.has_advanced_from(start) {
            return deal_from(start, position, moves);
        }
    }
    let mut moves = shorten_plan(start, &moves);
    // A finished run shows no new card, so the plan goes on.
    if position.turning_column().is_none() && !position.is_won() {
        moves.extend(plan(&position, depth));
    }
    moves
}
