//! Grading one decision: the moves from one new card to the next.

use super::alternatives::Alternatives;
use super::benchmark::{Benchmark, Precision, ValuedLine};
use super::comparison::Comparison;
use super::fault::{Fault, PlayedDecision, in_a_hundred, wins};
use super::lapse::Lapse;
use super::mistake::{Habit, Mistake};
use crate::engine::Grade;
use crate::rules::spider::{Move, Peek, Visible};

/// Below this chance a game is as good as lost, and nothing is marked.
const AS_GOOD_AS_LOST: f64 = 0.05;
/// A line is praised if it beats the expert's plan by at least this much chance.
const MIN_PRAISED_GAIN: f64 = 0.03;

/// All the moves between one new card and the next. Chances run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The numbers of the decision's first and last moves in the game, from 1.
    pub first: usize,
    pub last: usize,
    /// The position before move `first`.
    pub position: Visible,
    pub played: Vec<Move>,
    /// The expert's chance to win from `position`, by its own plan or by `played` if that is
    /// better.
    pub chance: f64,
    /// The chance that the moves gave away against the expert's plan. It is never negative.
    pub loss: f64,
    /// The chance that the moves gained over the expert's plan. It is included in `chance`.
    pub gain: f64,
    /// The chance that was added by the next card or row, and by any undo.
    pub luck: f64,
    /// The chance just after `played` showed its card. It is set only if the player then took those
    /// moves back and played others.
    pub without_undo: Option<f64>,
    /// False if the moves were chosen for the player, or if the player had already played on from
    /// the same card on another line.
    pub is_graded: bool,
    pub fault: Option<Fault>,
    /// Where this decision's oversight is charged instead: the number of that decision's first
    /// move. When this is set, `fault` is `None`.
    pub repeats: Option<usize>,
    pub lapse: Option<Lapse>,
    /// `played` compared with a better line: the one that avoids the fault, or else the one that
    /// avoids the lapse, or else `plan`.
    pub comparison: Option<Comparison>,
    /// The expert's whole plan, or no moves if there is no comparison.
    pub plan: Vec<Move>,
    pub reason: String,
}

impl Decision {
    /// A decision that is not graded, and so costs nothing. Its moves are numbered from 1.
    pub(super) fn ungraded(position: &Visible, played: &[Move], chance: f64, reason: &str) -> Self {
        Self {
            first: 1,
            last: played.len(),
            position: position.clone(),
            played: played.to_vec(),
            chance,
            loss: 0.0,
            gain: 0.0,
            luck: 0.0,
            without_undo: None,
            is_graded: false,
            fault: None,
            repeats: None,
            lapse: None,
            comparison: None,
            plan: Vec::new(),
            reason: reason.into(),
        }
    }

    pub fn grade(&self) -> Grade {
        self.fault.map_or(Grade::None, |fault| fault.grade)
    }

    /// The line that the moves are compared with, from `position`. It is empty if there is none.
    pub fn better(&self) -> Vec<Move> {
        self.comparison.as_ref().map(Comparison::whole_second_line).unwrap_or_default()
    }

    /// The kind of mistake that was made, whether it is marked or only a lapse, and the comparison
    /// that shows it.
    pub fn mistake(&self) -> Option<(Mistake, &Comparison)> {
        let marked = self.fault.and_then(|fault| fault.kind).zip(self.comparison.as_ref());
        marked.or(self.lapse.as_ref().map(|lapse| (lapse.kind, &lapse.comparison)))
    }

    /// What this decision adds to the player's habits.
    pub(super) fn habit(&self) -> Option<(Mistake, Habit)> {
        let cost = self.fault.filter(|fault| fault.kind.is_some()).map_or(0.0, |fault| fault.cost);
        Some((self.mistake()?.0, Habit { count: 1, points: in_a_hundred(cost) as u32 }))
    }

    /// The chance after the moves, before the next card is seen.
    pub fn chance_after(&self) -> f64 {
        self.chance - self.loss
    }

    /// What taking the moves back added to the chance.
    pub fn regained(&self) -> Option<f64> {
        Some(self.chance_after() + self.luck - self.without_undo?)
    }

    /// Whether the moves clearly beat the expert's plan.
    pub fn is_praised(&self) -> bool {
        self.gain >= MIN_PRAISED_GAIN
    }
}

/// Grades the moves of `line` up to the first that shows a new card, or as far as they are legal.
/// The result stands outside any game, so its moves are numbered from 1 and its luck is 0.
pub fn grade_line(position: &Visible, line: &[Move], peeked: &[Peek]) -> Decision {
    grade_among(position, line, peeked, &Alternatives::to(position, line))
}

pub(super) fn grade_among(
    position: &Visible,
    line: &[Move],
    peeked: &[Peek],
    alternatives: &Alternatives,
) -> Decision {
    let (moves, shows_card) = position.first_decision(line);
    let (expert, played) = (Benchmark::at(position), ValuedLine::new(position, moves.to_vec()));
    let decision = PlayedDecision { position, played: &played, peeked };
    let (after, expected) = (expert.chance_after(&played), expert.chance());
    let is_same = played.end.is_same_position(&expert.plan.end);
    // Until a card shows, moves give nothing away if the expert's plan starts with them or if they
    // can be played backward.
    let is_undecided =
        !shows_card && (expert.plan.moves.starts_with(moves) || can_be_taken_back(position, moves));
    // The expert knows nothing of the peeks. So the player gets no praise for beating it with their
    // help, and is excused the part of a loss that the peeked cards justify.
    let informed =
        decision.log_odds_given_peeks(&expert.plan, Precision::Fine).filter(|_| expected < 1.0);
    let informed = informed.map(|[played, plan]| expert.chance_with(played - plan));
    let excused = informed.map_or(0.0, |chance| (chance - after).max(0.0));
    let gain = if is_undecided || informed.is_some() { 0.0 } else { (after - expected).max(0.0) };

    let may_be_wrong = (shows_card || after < expected) && !is_undecided && !is_same;
    let found = (may_be_wrong && gain < MIN_PRAISED_GAIN && expected >= AS_GOOD_AS_LOST)
        .then(|| decision.fault(&expert.plan, alternatives))
        .flatten();
    let before = if is_undecided { after } else { after.max(expected - excused) };
    let loss = before - after;
    let (fault, comparison) = found.unzip();
    let may_lapse = shows_card && !is_same && gain < MIN_PRAISED_GAIN && after < 1.0;
    let lapse = may_lapse.then(|| Lapse::of(position, moves, !peeked.is_empty())).flatten();
    let comparison = comparison
        .or_else(|| Some(lapse.as_ref()?.comparison.clone()))
        .or_else(|| (loss > 0.0).then(|| decision.compared_with(&expert.plan.moves)));
    let reason = match &comparison {
        Some(comparison) => comparison.reason(),
        None if gain >= MIN_PRAISED_GAIN => {
            format!("Well found: this beats the expert's plan by {}.", wins(gain))
        }
        None if before < AS_GOOD_AS_LOST => "The game was as good as lost already.".into(),
        None if is_same => "The expert plays the same.".into(),
        None if after < expected && !is_undecided => {
            "Given what you had peeked at, this is as good as the expert's plan.".into()
        }
        None => "As good as the expert's plan.".into(),
    };
    let plan = if comparison.is_some() { expert.plan.moves } else { Vec::new() };
    let ungraded = Decision::ungraded(position, moves, before, &reason);
    Decision { loss, gain, is_graded: true, fault, lapse, comparison, plan, ..ungraded }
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
