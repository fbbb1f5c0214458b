//! The coach: hints in a player's words, the chance to win, reviews, lessons and practice.
//!
//! Hints, chances and grades use only what the player can see. Their searches are limited by work
//! done rather than by time, so a position always gets the same answer.

mod alternatives;
mod benchmark;
pub mod chance;
mod changes;
mod comparison;
mod counts;
mod decision;
mod explain;
mod fault;
mod goal;
mod hints;
mod lapse;
mod lessons;
mod mistake;
mod oversight;
mod practice;
mod pursue;
mod reason;
mod review;
mod stages;
mod steps;
mod strength;

#[cfg(test)]
mod tests;

pub use self::chance::{chance, percent};
pub use self::comparison::{Comparison, CountRow, Sides};
pub use self::decision::{Decision, grade_line};
pub use self::explain::Advice;
pub use self::fault::{Fault, in_a_hundred, wins};
pub use self::goal::Goal;
pub use self::hints::advise;
pub use self::lessons::{Lesson, lessons};
pub use self::mistake::{Habit, Habits, Mistake};
pub use self::oversight::Oversight;
pub use self::practice::practice_position;
pub use self::pursue::{pursue, with_chance};
pub use self::review::{ExpertResult, Review, expert_result, review};
pub use self::stages::Stage;
pub use self::steps::{PlanStep, StepKind, steps};
pub use self::strength::{Misses, RATED_GAMES, Strength};
