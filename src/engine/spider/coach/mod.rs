//! The coach: hints in a player's words, the chance to win, reviews, lessons and practice.
//!
//! Hints, chances and grades use only what the player can see, and count their budgets in work.

mod alternatives;
pub mod chance;
mod changes;
mod contrast;
mod decision;
mod explain;
mod goal;
mod lessons;
mod mistake;
mod practice;
mod pursue;
mod rating;
mod review;
mod stages;
mod steps;

#[cfg(test)]
mod tests;

use self::chance::Curve;
pub use self::chance::{chance, percent};
pub use self::decision::{Decision, Fault, grade_line};
pub use self::explain::Advice;
pub use self::goal::Goal;
pub use self::lessons::{Lesson, lessons};
pub use self::mistake::{Habit, Mistake};
pub use self::practice::practice_position;
pub use self::pursue::{pursue, with_chance};
#[cfg(any(test, feature = "training"))]
pub use self::rating::Misses;
pub use self::rating::{Evidence, RECENT_GAMES, Rating, Skill, habits, rating};
pub use self::review::{ExpertResult, Review, expert_result, review};
pub use self::stages::Stage;
pub use self::steps::{PlanStep, StepKind, steps};
use super::expert::rollout::compare::LineEnd;
use super::expert::{self, Plan, SearchLimits};
use crate::rules::spider::Visible;

const MAX_PLANS: usize = 5;

/// The expert's best plan, then others that each turn a card in another column or deal. Never
/// empty: with nothing useful left, the one piece of advice says so.
pub fn advise(visible: &Visible) -> Vec<Advice> {
    let (mut all, mut endings) = (Vec::new(), Vec::new());
    for Plan { moves, value } in expert::plans(visible, SearchLimits::NORMAL, MAX_PLANS) {
        let end = LineEnd::of(visible, &moves);
        let ending = (end.position.turning_column(), end.is_deal);
        if !endings.contains(&ending) {
            endings.push(ending);
            let chance = Some(Curve::shipped_for(visible).chance(value));
            all.push(Advice { chance, ..Advice::explaining(visible, moves) });
        }
    }
    if all.is_empty() {
        let chance = Some(f64::from(visible.is_won()));
        all.push(Advice { chance, ..Advice::explaining(visible, Vec::new()) });
    }
    all
}
