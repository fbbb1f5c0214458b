//! The ladder: players that see a fixed number of single moves ahead, as models of people of
//! different skill. Each depth is a *rung*.

use super::heuristics::deal_from;
use super::{EXTRA_DEPTH_WHEN_STUCK, Player, plan_through_runs, player};
use crate::engine::spider::expert::search::shallow::{Tree, TreeLine};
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

pub fn plan(start: &Visible, depth: usize) -> Vec<Move> {
    plan_through_runs(start, &|start| advance(start, depth))
}

/// Plays the best line of up to `depth` moves and searches again, until a new card shows or a run
/// is finished.
fn advance(start: &Visible, depth: usize) -> Vec<Move> {
    let (mut moves, mut position) = (Vec::new(), start.clone());
    while !position.has_advanced_from(start) && !position.is_won() {
        let best = best_line(&position, depth)
            .or_else(|| best_line(&position, depth + EXTRA_DEPTH_WHEN_STUCK));
        let Some((line, is_deal)) = best else { return Vec::new() };
        for next in line {
            if let Some(after) =
                position.preview(next).ok().filter(|_| !position.has_advanced_from(start))
            {
                moves.push(next);
                position = after;
            }
        }
        if is_deal && !position.has_advanced_from(start) {
            return deal_from(start, position, moves);
        }
    }
    shorten_plan(start, &moves)
}

/// The best useful line, and whether a deal is to follow it.
fn best_line(position: &Visible, depth: usize) -> Option<(Vec<Move>, bool)> {
    let tree = Tree::grow(position, depth);
    let worth = |line: &TreeLine| line.value.score - MOVE_COST * line.length as f32;
    let current_worth = tree.lines().next().map_or(0.0, |line| worth(&line));
    // A line that shows no card must raise the score, which rules out going round in circles.
    let useful =
        tree.lines().filter(|line| line.is_plan || line.is_deal || worth(line) > current_worth);
    let best = useful.max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
    Some((tree.moves(best), best.is_deal))
}
