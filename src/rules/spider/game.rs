//! A game: a start, and the steps taken from it.

use std::sync::Arc;

use super::{Board, DealNumber, Move, Outcome, Refusal, Variant};
use crate::rules::History;

/// What one undo takes back: a move, or all the moves that carried a mixed sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub moves: Arc<[Move]>,
    /// With the cards moved by the whole step, in the order that they now lie.
    pub outcome: Outcome,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// Only a label: the start is in the history.
    pub deal: Option<DealNumber>,
    pub history: History<Board, Step>,
}

impl Game {
    pub fn starting_from(board: Board, deal: Option<DealNumber>) -> Self {
        Self { deal, history: History::new(board) }
    }

    pub fn numbered(deal: DealNumber, variant: Variant) -> Self {
        Self::starting_from(Board::numbered(deal, variant), Some(deal))
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// Plays some moves as one step.
    pub fn play(&self, moves: &[Move]) -> Result<Self, Refusal> {
        let mut board = self.board().clone();
        let mut whole = Outcome::default();
        for &next in moves {
            let (after, outcome) = board.play(next)?;
            whole.moved.extend(outcome.moved);
            whole.turned.extend(outcome.turned);
            whole.removed.extend(outcome.removed);
            board = after;
        }
        if moves.len() > 1 {
            whole.moved.sort_by_key(|card| std::cmp::Reverse(card.rank));
            whole.moved.dedup();
        }
        Ok(self.with(self.history.then(Step { moves: moves.into(), outcome: whole }, board)))
    }

    pub fn with(&self, history: History<Board, Step>) -> Self {
        Self { deal: self.deal, history }
    }
}

impl Step {
    /// The step as one move: a carried sequence goes from its first source to its last target.
    pub fn as_move(&self) -> Move {
        match (self.moves.first(), self.moves.last()) {
            (Some(&Move::Shift { from, .. }), Some(&Move::Shift { to, .. })) => {
                Move::Shift { from, to, count: self.outcome.moved.len() }
            }
            _ => Move::Deal,
        }
    }
}
