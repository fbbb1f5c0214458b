//! How lessons, practice and second tries are opened, and which follows which.

use std::sync::Arc;

use super::exercise::Exercise;
use super::msg::{Job, Msg, PlayMsg, Practice, Problem, Request, Update};
use super::review::Review;
use super::screen::{Screen, Spider};
use super::task::Task;
use crate::app::shared::{Chain, Context, Item, Question};
use crate::data::{Action, MissedPosition, Write};
use crate::engine::spider::coach::{Lesson, lessons};
use crate::rules::spider::Board;

impl Spider {
    /// Leaves an exercise. Esc goes back to where it was opened from, and any other way out goes on
    /// to the next exercise.
    pub(super) fn leave_exercise(
        self,
        exercise: Exercise,
        action: Action,
        context: &Context,
    ) -> Update<Self> {
        let is_going_back = action == Action::Menu;
        match exercise.task {
            Task::Retry { back, .. } if is_going_back => self.show(Screen::Review(*back)),
            Task::Retry { back, .. } => {
                retry(back.at_mistake(false)).then(|screen| self.show(screen))
            }
            // Line mode has no menu to go back to.
            _ if is_going_back && context.is_line_mode() => self.show(Screen::Table),
            Task::Lesson(_, Some(Practice { suits, kind: Some(kind) }))
            | Task::Practice(Problem { practice: Practice { suits, kind: Some(kind) }, .. })
                if is_going_back =>
            {
                (Self { loading: None, ..self }, vec![Request::OpenProgress(suits, kind)])
            }
            _ if is_going_back => Self { loading: None, ..self }.list_lessons(context),
            Task::Lesson(index, None) if index + 1 < lessons().len() => {
                self.start_lesson(index + 1, None)
            }
            Task::Lesson(_, habit) => self.find_practice(habit.unwrap_or(fresh(context)), vec![]),
            // The exercise stays on the screen until the next position has been found.
            Task::Practice(Problem { practice, missed, ref shown, .. }) => {
                let shown = shown.iter().copied().chain(missed).collect();
                Self { screen: Screen::Exercise(exercise), ..self }.find_practice(practice, shown)
            }
        }
    }

    pub(super) fn list_lessons(self, context: &Context) -> Update<Self> {
        let is_passed = |lesson: &&Lesson| self.lessons_passed.contains(lesson.id);
        let item = |(index, lesson): (usize, &Lesson)| {
            let mark = if is_passed(&lesson) { "  ✓" } else { "" };
            Item::new(
                format!("{}. {}{mark}", index + 1, lesson.title),
                &lesson.goal,
                Msg::Lesson(index, None),
            )
        };
        let note = "Fresh positions where one plan is clearly best";
        let practice = Item::new("Practice", note, Msg::Practise(fresh(context)));
        let items: Vec<_> = lessons().iter().enumerate().map(item).chain([practice]).collect();
        let selected = lessons().iter().take_while(is_passed).count();
        (self, vec![Request::Ask(Question { selected, ..Question::new("Learn Spider", items) })])
    }

    pub(super) fn start_lesson(self, index: usize, habit: Option<Practice>) -> Update<Self> {
        self.bring_forward(Screen::Exercise(Exercise::new(
            Task::Lesson(index, habit),
            lessons()[index].board(),
        )))
    }

    pub(super) fn pass(mut self, id: String) -> Update<Self> {
        let is_new = Arc::make_mut(&mut self.lessons_passed).insert(id);
        let write = is_new.then(|| Write::Lessons((*self.lessons_passed).clone()).into());
        (self, Vec::from_iter(write))
    }

    pub(super) fn find_practice(
        self,
        practice: Practice,
        shown: Vec<MissedPosition>,
    ) -> Update<Self> {
        let seed = self.seed.next();
        let passed = self.lessons_passed.clone();
        let job = Job::FindPractice { seed: seed.0, practice, passed, shown };
        (Self { loading: Some(job), seed, ..self }, vec![Request::Focus])
    }

    /// Opens a practice position. If it comes from a game that can still be resumed, it counts as
    /// help with that game.
    pub(super) fn begin_practice(self, board: Board, problem: Problem) -> Update<Self> {
        let requests = match problem.missed.map(|missed| missed.attempt) {
            Some(id) => {
                vec![Write::Shown(id).into(), Request::Send(Msg::Play(PlayMsg::Reviewing(id)))]
            }
            None if problem.practice.kind.is_some() => {
                vec![Request::say(
                    "This position is a fresh one, since no more of your own are left.",
                )]
            }
            None => vec![],
        };
        let exercise = Exercise::new(Task::Practice(problem), board);
        Self { loading: None, ..self }.show(Screen::Exercise(exercise)).and(requests)
    }
}

fn fresh(context: &Context) -> Practice {
    Practice { suits: context.settings.variant.suits, kind: None }
}

/// Opens an exercise in which the player tries the review's current decision again.
pub(super) fn retry(review: Review) -> Update<Screen> {
    let Some(decision) = review.decision() else {
        return (
            Screen::Review(review),
            vec![Request::say("There is no further mistake to try again.")],
        );
    };
    // An answer ends before any hidden card is shown, so the hidden cards may lie in any order.
    let board = Board::with_unseen(&decision.position, decision.position.unseen().cards());
    let task = Task::Retry {
        best: decision.better(),
        played: decision.played.clone(),
        back: Box::new(review),
    };
    (Screen::Exercise(Exercise::new(task, board)), vec![])
}
