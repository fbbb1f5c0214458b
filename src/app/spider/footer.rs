//! The keys that work now in Spider, the most useful first.

use super::card_entry::{CardEntry, Purpose};
use super::hint::Advisor;
use super::job::Outlook;
use super::state::{Dialog, State};
use super::study::{Analysis, Exercise, ReviewPage, Status};
use crate::app::shared::actions::Action;
use crate::app::shared::footer::Shortcut::{self, Bound, Fixed, Group};
use crate::app::shared::keys::Key;

const UNDO: Shortcut = Bound(Action::Undo, "undo");
const NEW: Shortcut = Bound(Action::New, "new game");
const MOVES: Shortcut = Bound(Action::History, "moves");
const REWIND: Shortcut = Bound(Action::Rewind, "rewind");
const REVIEW: Shortcut = Bound(Action::Review, "review");
const QUIT: Shortcut = Bound(Action::Quit, "quit");

pub fn shortcuts(state: &State) -> Vec<Shortcut> {
    if let Some(dialog) = &state.dialog {
        return in_dialog(dialog);
    }
    if let Some(exercise) = &state.exercise {
        return in_exercise(exercise);
    }
    if let Some(page) = &state.review {
        return in_review(page);
    }
    if state.visible().is_won() {
        return vec![REVIEW, NEW, UNDO, MOVES, QUIT];
    }
    if let Some(playback) = state.playback() {
        return vec![
            Bound(Action::PlayOrPause, if playback.is_paused { "play" } else { "pause" }),
            Bound(Action::Step, "step"),
            Bound(Action::Faster, "faster"),
            Bound(Action::Slower, "slower"),
            Group("1-0", "take over"),
        ];
    }
    if state.selection.held.is_some() {
        return vec![
            Group("1-0", "to"),
            Bound(Action::Confirm, "best"),
            Bound(Action::Up, "more"),
            Bound(Action::Down, "fewer"),
            Bound(Action::Zoom, "zoom"),
        ];
    }
    if let Some((hint, plan)) = state.hint.as_ref().zip(state.plan()) {
        let has_another =
            hint.advisor == Advisor::Coach && plan.done == 0 && plan.choices().len() > 1;
        let shortcuts = [
            Some(Bound(Action::Confirm, "play it")),
            (plan.advice().stages.len() > 1).then_some(Bound(Action::PlayStage, "stage")),
            Some(Bound(Action::PlayOrPause, "all")),
            Some(Bound(Action::Preview, "end")),
            has_another.then_some(Bound(Action::Hint, "another")),
            Some(UNDO),
        ];
        return shortcuts.into_iter().flatten().collect();
    }
    match state.outlook {
        Outlook::Stuck => vec![REVIEW, UNDO, REWIND, Bound(Action::Restart, "restart"), NEW],
        Outlook::Trivial(_) => {
            vec![Bound(Action::Confirm, "finish"), Group("1-0", "from/to"), UNDO]
        }
        Outlook::Open if state.is_companion() => vec![
            Group("1-0", "from/to"),
            Bound(Action::Deal, "deal"),
            Bound(Action::Hint, "hint"),
            Bound(Action::CorrectCard, "correct"),
            UNDO,
            REVIEW,
            NEW,
        ],
        Outlook::Open => vec![
            Group("1-0", "from/to"),
            Bound(Action::Deal, "deal"),
            UNDO,
            Bound(Action::Hint, "hint"),
            REVIEW,
            Bound(Action::Redo, "redo"),
            Bound(Action::AskGoal, "ask"),
            Bound(Action::Watch, "watch"),
            Bound(Action::Solve, "solve"),
            REWIND,
            Bound(Action::FindRank, "find"),
            MOVES,
            Bound(Action::Tracker, "suits"),
            Bound(Action::Debug, "debug"),
            NEW,
            QUIT,
        ],
    }
}

fn in_dialog(dialog: &Dialog) -> Vec<Shortcut> {
    match dialog {
        Dialog::History { .. } | Dialog::Decisions => vec![
            Group("Up/Down", "step"),
            Group("PageUp/Home/End", "jump"),
            Fixed(Key::Enter, "stay here"),
        ],
        Dialog::Cards(CardEntry { purpose: Purpose::Correct(..), .. }) => {
            vec![
                Fixed(Key::Left, "column"),
                Fixed(Key::Right, "column"),
                Fixed(Key::Up, "card"),
                Fixed(Key::Down, "card"),
            ]
        }
        Dialog::Cards(_) => vec![Fixed(Key::Backspace, "take back")],
        Dialog::FindRank => Vec::new(),
        Dialog::Zoom(_) => vec![Group("Left/Right", "column")],
    }
}

fn in_exercise(exercise: &Exercise) -> Vec<Shortcut> {
    let (solution, skip) = (Bound(Action::Hint, "solution"), Bound(Action::New, "skip"));
    let again = Bound(Action::Restart, "again");
    if exercise.is_passed() {
        return vec![Bound(Action::Confirm, "next"), again, solution];
    }
    if matches!(exercise.status, Status::Answered(..)) {
        return vec![Bound(Action::Confirm, "again"), UNDO, solution, skip];
    }
    if !exercise.shown_way().is_empty() {
        return vec![Bound(Action::Confirm, "play it"), Group("1-0", "from/to"), UNDO, again, skip];
    }
    vec![Group("1-0", "from/to"), Bound(Action::Deal, "deal"), UNDO, solution, again, skip]
}

fn in_review(page: &ReviewPage) -> Vec<Shortcut> {
    let (back, on) = (Bound(Action::Left, "back"), Bound(Action::Right, "on"));
    let (mark, retry) = (Bound(Action::Down, "next mark"), Bound(Action::Confirm, "try again"));
    let step = Bound(Action::Grab, "step");
    match (&page.analysis, page.decision()) {
        (Analysis::NotAsked, _) => vec![back, on, REVIEW],
        (Analysis::Running(_), _) => vec![back, on],
        (Analysis::Done(_), None) if page.next_to_retry().is_some() => vec![on, mark, retry, MOVES],
        (Analysis::Done(_), None) => vec![on, MOVES],
        (Analysis::Done(_), Some(decision)) if decision.better.is_empty() => {
            vec![back, on, mark, step, MOVES, Bound(Action::Preview, "end")]
        }
        (Analysis::Done(_), Some(_)) => {
            let other = Bound(Action::Hint, if page.shows_better { "yours" } else { "better" });
            vec![other, step, retry, mark, on, back, MOVES, Bound(Action::Preview, "end")]
        }
    }
}
