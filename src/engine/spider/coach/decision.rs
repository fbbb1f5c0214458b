//! Grading one decision: the moves from one new card to the next.

use super::chance::{Curve, chance};
use super::contrast::contrast;
use crate::engine::Grade;
use crate::engine::spider::expert::rollout::compare::{Effort, LineEnd, shortfall};
use crate::engine::spider::expert::{self, Plan, SearchLimits};
use crate::rules::spider::{Card, Move, Visible};

/// The least loss of each mark, as in GNU Backgammon.
const MARKS: [(f64, Grade); 3] =
    [(0.08, Grade::Blunder), (0.04, Grade::Mistake), (0.02, Grade::Inaccuracy)];
/// A game is decided while its chance is this close to 0 or 1.
const DECIDED: f64 = 0.05;

/// The log-odds taken off every shortfall. The expert chose its plan with the network that now
/// values it, and noise can add to a loss but never make one negative, so estimates run high.
const ALLOWANCE: f32 = 0.05;
const FIRST_LOOK: Effort = Effort { rounds: 1, positions: 250, seed: 1 };
/// A line that loses this much at first look is compared again, on fresh samples.
const SUSPECT: f64 = 0.005;
const SECOND_LOOK: Effort = Effort { rounds: 2, positions: 700, seed: 2 };

pub(super) fn grade(chance: f64, loss: f64) -> Grade {
    let is_decided = chance < DECIDED || chance - loss > 1.0 - DECIDED;
    let mark = MARKS.into_iter().find(|&(least, _)| loss >= least && !is_decided);
    mark.map_or(Grade::None, |(_, grade)| grade)
}

/// All the moves between one new card and the next. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The numbers of its first and last moves, from 1.
    pub first: usize,
    pub last: usize,
    /// The position before `first`, and the moves played from it.
    pub position: Visible,
    pub played: Vec<Move>,
    /// The chance to win from `position`.
    pub chance: f64,
    /// What the moves gave away against the expert's plan. Never negative.
    pub loss: f64,
    /// What the card or row that came next added.
    pub luck: f64,
    pub grade: Grade,
    /// The expert's plan from `position`, or no moves if it is no better.
    pub better: Vec<Move>,
    pub reason: String,
}

impl Decision {
    /// The chance after the moves, before the next card is seen.
    pub fn chance_after(&self) -> f64 {
        self.chance - self.loss
    }

    /// Whether the moves are close enough to the best to count as a right answer.
    pub fn is_close_to_best(&self) -> bool {
        self.grade == Grade::None
    }
}

/// Grades the moves of `line` up to the first that shows a new card, or as far as they are legal.
/// They are numbered from 1, and have no luck.
pub fn grade_line(position: &Visible, line: &[Move]) -> Decision {
    let (played, _) = position.first_decision(line);
    let best = expert::plans(position, SearchLimits::NORMAL, 1).pop();
    let best = best.unwrap_or(Plan { moves: Vec::new(), value: f32::NEG_INFINITY });
    let (end, best_end) = (LineEnd::of(position, played), LineEnd::of(position, &best.moves));
    let mut before = Curve::shipped_for(position).chance(best.value);
    let after = if end.shows_a_card() {
        chance_after(position, best.value, &best_end, &end).min(before)
    } else {
        // With no new card there is no luck, so a chance that rises was there all along.
        let after = chance(&end.position);
        if after > before || best.moves.starts_with(played) || can_be_taken_back(position, played) {
            before = after;
        }
        after
    };
    let loss = before - after;
    let reason = if loss > 0.0 {
        contrast(position, &end, &best_end)
    } else if before < DECIDED {
        "The game was as good as lost already.".into()
    } else if end.is_like(&best_end) {
        "The expert plays the same.".into()
    } else {
        "As good as the expert's plan.".into()
    };
    Decision {
        first: 1,
        last: played.len(),
        position: position.clone(),
        played: played.to_vec(),
        chance: before,
        loss,
        luck: 0.0,
        grade: grade(before, loss),
        better: if loss > 0.0 { best.moves } else { Vec::new() },
        reason,
    }
}

/// Whether the same moves, played backward, lead to `start` again.
fn can_be_taken_back(start: &Visible, line: &[Move]) -> bool {
    let backward = line.iter().rev().map(|&played| match played {
        Move::Shift { from, to, count } => Move::Shift { from: to, to: from, count },
        Move::Deal => Move::Deal,
    });
    let there_and_back: Vec<Move> = line.iter().copied().chain(backward).collect();
    start
        .preview_all(&there_and_back)
        .skip(there_and_back.len().saturating_sub(1))
        .any(|end| end == *start)
}

/// The chance after a line that ends at a new card, where the best plan has `value`.
fn chance_after(position: &Visible, value: f32, best: &LineEnd, end: &LineEnd) -> f64 {
    let curve = Curve::shipped_for(position);
    if end.is_like(best) || value == f32::NEG_INFINITY {
        return curve.chance(value);
    }
    if value == f32::INFINITY {
        // A win is certain only when counting tells what the hidden cards are.
        return chance(&end.revealed(&position.unseen().cards().collect::<Vec<Card>>()));
    }
    let look = |effort| curve.chance(value + ALLOWANCE - shortfall(position, best, end, effort));
    let first = look(FIRST_LOOK);
    if curve.chance(value) - first < SUSPECT { first } else { look(SECOND_LOOK) }
}
