//! Playing exactly once every card is known.

use super::params::SearchLimits;
use crate::engine::budget::{Budget, Cancel};
use crate::engine::spider::solver::{Verdict, solve};
use crate::rules::spider::{Board, Card, Move, Visible};

/// The start of a winning line, up to the next card turned, if counting leaves no doubt about the
/// hidden cards and the solver finds one.
pub fn certain_win(visible: &Visible, limits: SearchLimits) -> Option<Vec<Move>> {
    let unseen: Vec<Card> = visible.unseen().cards().collect();
    if visible.deals_left() > 0 || unseen.first() != unseen.last() {
        return None;
    }
    let limiter = Budget::nodes(limits.positions as u64).start(&Cancel::default());
    let board = Board::with_unseen(visible, unseen);
    let Verdict::Winnable(mut line) = solve(&board, &limiter) else {
        return None;
    };
    let foreseen = visible.preview_all(&line).take_while(|after| after.turning_column().is_none());
    line.truncate(foreseen.count() + 1);
    Some(line)
}
