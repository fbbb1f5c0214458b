//! The coach's verdict on an answer in practice, in a lesson, or when a mistake is tried again.

use super::side_by_side::SideBySide;
use super::task::Task;
use crate::app::shared::Panel;
use crate::engine::Grade;
use crate::engine::spider::coach::{Comparison, Decision, Fault, Sides};
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::text::spaced;

/// A sentence has room to quote this many of the moves that were played in the game.
const MAX_MOVES_TOLD: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct AnswerVerdict {
    pub is_right: bool,
    pub fault: Option<Fault>,
    pub panel: Panel,
    /// The comparison to show: a wrong answer beside a better line, or a right answer beside the
    /// line that the task warns against.
    pub both: Option<SideBySide>,
}

impl AnswerVerdict {
    /// Judges an answer. The task's solution is always right, and the line that the task warns
    /// against is always wrong. Any other answer is right unless the review would mark it, or it
    /// shows a lapse of the kind being practised.
    pub(super) fn on(answer: Decision, task: &Task) -> Self {
        let ((best, played), lesson) = (task.lines(), task.lesson());
        let lapse = answer.lapse.as_ref().filter(|lapse| task.is_about(lapse.kind));
        let start = &answer.position;
        let is_like =
            |line| LineEnd::of(start, line).is_same_position(&LineEnd::of(start, &answer.played));
        let is_repeated = !played.is_empty() && is_like(played);
        if is_like(best) || (answer.grade() == Grade::None && lapse.is_none() && !is_repeated) {
            let is_best = is_like(best) || answer.comparison.is_none();
            let sides = lesson.map_or(Sides::GameAndAnswer, |_| Sides::TemptingAndAnswer);
            let both = (!played.is_empty())
                .then(|| Comparison::new(sides, start, [played, &answer.played]));
            // An answer that avoids a lapse gains only a little, but that small gain is still the
            // reason to give.
            let both = both.map(|both| both.clone().explained_by_any_lead().unwrap_or(both));
            let text = match &both {
                Some(comparison) => comparison.reason(),
                None if answer.comparison.is_none() => answer.reason,
                None => "That is close to the best plan.".into(),
            };
            let title = match lesson.filter(|_| is_like(best)) {
                Some(lesson) => format!("Right. {}", lesson.closing),
                None => String::from(if is_best { "Right" } else { "Good enough" }),
            };
            let panel = Panel::new(title, text);
            return Self { is_right: true, fault: None, panel, both: both.map(SideBySide::new) };
        }

        let fault = answer.fault.filter(|fault| fault.grade > Grade::None);
        let found = fault.and(answer.comparison.as_ref()).or(lapse.map(|lapse| &lapse.comparison));
        let comparison = found.cloned().unwrap_or_else(|| {
            Comparison::new(Sides::PlayedAndBetter, start, [&answer.played, best])
        });
        let in_the_game = match played.len() {
            0 => String::new(),
            _ if lesson.is_some() => String::new(),
            _ if is_repeated => " That is what you played in your game.".into(),
            1..=MAX_MOVES_TOLD => format!(" In your game you played {}.", spaced(played)),
            _ => format!(" In your game you began {}.", spaced(&played[..MAX_MOVES_TOLD])),
        };
        let title = fault.map_or("There is a better line".into(), |fault| {
            format!("That is {}", fault.verdict())
        });
        let panel = Panel::new(title, comparison.reason() + &in_the_game);
        Self { is_right: false, fault, panel, both: Some(SideBySide::new(comparison)) }
    }
}
