//! Practice positions from fresh games, where one plan is clearly best and the obvious one is not.

use std::ops::RangeInclusive;

use super::chance::Curve;
use super::decision::grade_line;
use super::fault::Fault;
use crate::engine::Grade;
use crate::engine::budget::{Cancel, Stopped};
use crate::engine::spider::expert::{self, Plan, SearchLimits};
use crate::engine::spider::players::GREEDY;
use crate::rules::rng::SeededRng;
use crate::rules::spider::{Board, Card, Dealing, Move, Suits, Variant, Visible};

/// A game counts as open while the chance to win is in this range.
const OPEN: RangeInclusive<f64> = 0.2..=0.9;
/// Above this chance, `greedy` plays instead of the expert. That keeps the game open and the
/// position realistic.
const COMFORTABLE: f64 = 0.65;
const PLAN_LENGTHS: RangeInclusive<usize> = 2..=8;

/// Plays through the games that `seed` shuffles, and returns the first position that is fit for
/// practice. Its answer is the hint, and [`grade_line`] grades an attempt.
pub fn practice_position(seed: u64, suits: Suits, cancel: &Cancel) -> Result<Board, Stopped> {
    let mut rng = SeededRng::new(seed);
    loop {
        let mut board = Board::shuffled(&mut rng, Variant::new(suits, Dealing::Standard));
        loop {
            if cancel.is_raised() {
                return Err(Stopped);
            }
            let position = board.visible();
            let plans = expert::plans(position, SearchLimits::QUICK, 2);
            let Some(best) = plans.first() else { break };
            let chance = Curve::shipped_for(position).chance(best.value);
            if chance < OPEN.start() / 2.0 {
                break;
            }
            let obvious = (GREEDY.plan)(position);
            if obvious != best.moves && is_clear(position, &plans) && is_puzzle(position, &obvious)
            {
                let mut unseen: Vec<Card> = position.unseen().cards().collect();
                rng.shuffle(&mut unseen);
                return Ok(Board::with_unseen(position, unseen));
            }
            let plan =
                if chance > COMFORTABLE && !obvious.is_empty() { &obvious } else { &best.moves };
            let Ok(next) = board.play_all(plan) else { break };
            board = next;
        }
    }
}

/// Whether the game is open, and the first plan is short, turns a card and has no close rival.
fn is_clear(position: &Visible, plans: &[Plan]) -> bool {
    let [best] = plans else { return false };
    OPEN.contains(&Curve::shipped_for(position).chance(best.value))
        && PLAN_LENGTHS.contains(&best.moves.len())
        && best.moves.last() != Some(&Move::Deal)
}

/// Whether the position is still clear to the full search, which gives hints and grades answers,
/// and `obvious` is a mistake that the counts explain. This is slow, so it is checked last.
fn is_puzzle(position: &Visible, obvious: &[Move]) -> bool {
    let plans = expert::plans(position, SearchLimits::NORMAL, 2);
    let is_lesson = |fault: Fault| fault.grade >= Grade::Mistake && fault.kind.is_some();
    is_clear(position, &plans) && grade_line(position, obvious, &[]).fault.is_some_and(is_lesson)
}
