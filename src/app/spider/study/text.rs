//! What the review and the exercises say.

use super::exercise::{Exercise, Status, Task};
use super::review::{Analysis, ReviewPage};
use crate::app::shared::actions::Action;
use crate::app::shared::notice::Panel;
use crate::engine::Grade;
use crate::engine::spider::coach::{Decision, lessons, percent};
use crate::rules::spider::Move;
use crate::text::{capitalised, counted, spaced};

pub fn review_panel(page: &ReviewPage, key: impl Fn(Action) -> String) -> Panel {
    match (&page.analysis, page.decision()) {
        (Analysis::NotAsked, _) => Panel::new(
            "Past game",
            format!(
                "Left and Right step through it. Press {} to review its luck and mistakes.",
                key(Action::Review)
            ),
        ),
        (Analysis::Running(_), _) => {
            Panel::new("Reviewing", "Comparing each decision with the best plan...")
        }
        (Analysis::Done(review), None) => {
            let expert = page.expert.map(|expert| expert.to_string());
            Panel::new(
                "Summary",
                spaced([review.summary(), review.verdict()].into_iter().chain(expert)),
            )
        }
        (Analysis::Done(_), Some(decision)) => decision_panel(decision),
    }
}

fn decision_panel(decision: &Decision) -> Panel {
    let (best, kept) = (percent(decision.chance), percent(decision.chance - decision.loss));
    let title = match decision.grade {
        Grade::None => format!("{}: {kept}", moves(decision)),
        grade => format!("{}: {grade}, {best} to {kept}", moves(decision)),
    };
    let source =
        if decision.played.last() == Some(&Move::Deal) { "The row" } else { "The new card" };
    let luck = match points(decision.luck) {
        0 => String::new(),
        gain @ 1.. => format!("{source} was lucky: {} up.", counted(gain as usize, "point")),
        loss => format!("{source} was unlucky: {} down.", counted(-loss as usize, "point")),
    };
    Panel::new(title, format!("{} {luck}", decision.reason).trim())
}

/// `Move 7`, or `Moves 7-12`.
pub fn moves(&Decision { first, last, .. }: &Decision) -> String {
    if first == last { format!("Move {first}") } else { format!("Moves {first}-{last}") }
}

/// A change of chance in whole points.
pub fn points(change: f64) -> i64 {
    (100.0 * change).round() as i64
}

pub fn exercise_title(task: &Task) -> String {
    match task {
        &Task::Lesson(index) => {
            format!("Lesson {} of {}: {}", index + 1, lessons().len(), lessons()[index].title)
        }
        Task::Practice(_) => "Practice".into(),
        Task::Retry(_) => "Try again".into(),
    }
}

pub fn exercise_panel(exercise: &Exercise, key: impl Fn(Action) -> String) -> Panel {
    let [enter, undo, hint] = [Action::Confirm, Action::Undo, Action::Hint].map(key);
    let until = "Play until a card would turn up, or deal.";
    match (&exercise.status, &exercise.task) {
        (Status::Answered(_, None), _) => Panel::new("Your answer", "Grading..."),
        (Status::Answered(_, Some(decision)), _) => {
            let (best, kept) = (percent(decision.chance), percent(decision.chance - decision.loss));
            match (decision.is_close_to_best(), decision.better.is_empty()) {
                (true, true) => {
                    Panel::new("Right", format!("That is the best plan: it wins {best}."))
                }
                (true, false) => Panel::new(
                    "Good enough",
                    format!("That wins {kept}, and the best plan {best}."),
                ),
                (false, _) => Panel::new(
                    capitalised(&decision.grade.to_string()),
                    format!(
                        "That wins {kept}, and the best plan {best}. Press {enter} to start again, or {hint} for the solution."
                    ),
                ),
            }
        }
        (Status::Reached, &Task::Lesson(index)) => {
            Panel::new("Well done", &lessons()[index].closing)
        }
        (Status::OutOfReach, _) => Panel::new(
            "The goal is out of reach now",
            format!("Press {undo} to take a move back, or {hint} for a way from the start."),
        ),
        (_, &Task::Lesson(index)) => Panel::new(&lessons()[index].goal, &lessons()[index].text),
        (_, Task::Practice(_)) => Panel::new(
            "Find the best plan",
            format!("One plan is clearly best, and it is not the obvious one. {until}"),
        ),
        (_, Task::Retry(_)) => {
            Panel::new("Find a better plan", format!("You went wrong from here. {until}"))
        }
    }
}
