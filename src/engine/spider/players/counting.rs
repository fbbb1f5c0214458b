//! Counting players, which look a few single moves ahead and score each table with [`POINTS`]. They
//! use no network.

use super::heuristics::deal_from;
use super::points::{Counts, POINTS, score_before_a_deal};
use super::{EXTRA_DEPTH_WHEN_STUCK, Player, plan_through_runs, player};
use crate::engine::spider::expert::tactics::Breadth;
use crate::engine::spider::reach::{Table, best_line};
use crate::engine::spider::shorten::shorten_plan;
use crate::rules::spider::{Move, Visible};

/// A search stops after this many tables, because a few empty columns allow millions.
const MAX_TABLES: usize = 20_000;
/// In ordinary play, a run is split only to move part of it onto its own suit.
const USUAL_MOVES: &[Breadth] = &[Breadth::Basic, Breadth::SuitSplits];

pub const COUNTERS: [Player; 5] = [
    player("count-1", |visible| plan(visible, 1)),
    player("count-2", |visible| plan(visible, 2)),
    player("count-3", |visible| plan(visible, 3)),
    player("count-4", |visible| plan(visible, 4)),
    player("count-5", |visible| plan(visible, 5)),
];

fn plan(start: &Visible, depth: usize) -> Vec<Move> {
    let play = |table: &Table| Counts::of(table).score(POINTS);
    let deal = |table: &Table| score_before_a_deal(table, POINTS);
    Counter { depth, play: &play, deal: &deal, replans_each_move: true }.plan(start)
}

type ScoreFn<'a> = &'a dyn Fn(&Table) -> i32;

/// A counting player. The scores are parameters so that `training` can try other ones.
pub struct Counter<'a> {
    pub depth: usize,
    /// Scores a table in ordinary play.
    pub play: ScoreFn<'a>,
    /// Scores a table that is about to be dealt on.
    pub deal: ScoreFn<'a>,
    /// Whether the player searches again after every move, or only at the end of each line.
    pub replans_each_move: bool,
}

impl Counter<'_> {
    /// The moves up to the next new card, or no moves if the player gives up.
    pub fn plan(&self, start: &Visible) -> Vec<Move> {
        let moves = plan_through_runs(start, &|start| {
            let mut moves = self.improve(start, self.play, USUAL_MOVES);
            loop {
                let position = start.preview_end(&moves);
                if position.has_advanced_from(start) {
                    return moves;
                } else if position.deals_left() > 0 {
                    moves.extend(self.improve(&position, self.deal, &Breadth::EVERY_MOVE));
                    return deal_from(start, start.preview_end(&moves), moves);
                }
                let depth = self.depth + EXTRA_DEPTH_WHEN_STUCK;
                let (_, line) =
                    best_line(&position, depth, &Breadth::EVERY_MOVE, MAX_TABLES, self.play);
                if line.is_empty() {
                    return line;
                }
                moves.extend(line);
            }
        });
        shorten_plan(start, &moves)
    }

    /// Plays towards the best table within `depth` moves, until none is better or a card turns.
    fn improve(&self, start: &Visible, score: ScoreFn, kinds: &[Breadth]) -> Vec<Move> {
        let (mut moves, mut position) = (Vec::new(), start.clone());
        let (mut target_score, mut rest) = (i32::MIN, Vec::new());
        while position.turning_column().is_none() {
            // The player changes its target only for a higher score, so it cannot go round in
            // circles.
            if self.replans_each_move || rest.is_empty() {
                let best = best_line(&position, self.depth, kinds, MAX_TABLES, score);
                if best.0 > target_score {
                    (target_score, rest) = best;
                }
            }
            if rest.is_empty() {
                break;
            }
            moves.push(rest.remove(0));
            position = position.preview_end(&moves[moves.len() - 1..]);
        }
        moves
    }
}
