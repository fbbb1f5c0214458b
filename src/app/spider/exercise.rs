//! A position to be solved: a lesson, a practice position, or a mistake to try again. None of
//! them changes the game in progress.

use std::time::Duration;

use super::animation::Animation;
use super::msg::{ExerciseMsg, Job, Msg, Practice, Problem, Request, Update};
use super::play::{CHOOSE_COLUMNS, UNDO};
use super::replay::LEAVE;
use super::selection::{Moves, Selection, typed_moves};
use super::side_by_side::{OTHER_LINE, STEP, SideBySide};
use super::table_view::TableView;
use super::task::Task;
use super::verdict::AnswerVerdict;
use crate::app::shared::Shortcut::{self, Bound};
use crate::app::shared::{Chain, Context, Panel};
use crate::data::{Action, MissedPosition, Toggle};
use crate::engine::spider::coach::{Decision, lessons};
use crate::rules::spider::{Board, Game, Move, Visible};

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub task: Task,
    game: Game,
    selection: Selection,
    pub(super) animation: Option<Animation>,
    pub status: ExerciseStatus,
    /// The moves from the position on the table to the goal, or none if they are not known.
    solution: Vec<Move>,
    shows_solution: bool,
    has_seen_better_line: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExerciseStatus {
    Open,
    /// The player may move, while a search checks that the lesson's goal can still be reached.
    Checking,
    Reached,
    /// The lesson's goal cannot be reached from here, so the player must undo.
    OutOfReach,
    /// The player has answered. The `last` moves are only previewed, so that the card they would
    /// turn up stays hidden.
    Answered {
        last: Vec<Move>,
        /// The verdict, or `None` while the answer is being graded.
        verdict: Option<AnswerVerdict>,
    },
}

impl Exercise {
    pub(super) fn new(task: Task, board: Board) -> Self {
        Self {
            task,
            game: Game::starting_from(board, None),
            selection: Selection::default(),
            animation: None,
            status: ExerciseStatus::Open,
            solution: vec![],
            shows_solution: false,
            has_seen_better_line: false,
        }
    }

    pub(super) fn update(self, msg: ExerciseMsg, context: &Context) -> Update<Self> {
        match msg {
            ExerciseMsg::Act(action) => self.act(action, context),
            ExerciseMsg::Mouse(_) | ExerciseMsg::Move(_) if self.is_finished() => (self, vec![]),
            ExerciseMsg::Mouse(mouse) => {
                let chosen = self.selection.on_mouse(self.game.board().visible(), mouse);
                self.choose(chosen, context).map(|exercise| Self {
                    animation: exercise.animation.filter(|animation| animation.runs_after(mouse)),
                    ..exercise
                })
            }
            ExerciseMsg::Move(typed) => {
                let chosen = (self.selection, typed_moves(self.game.board().visible(), typed));
                self.choose(chosen, context)
            }
            ExerciseMsg::Graded(answer) => self.on_graded(*answer),
            ExerciseMsg::LessonChecked { solution, is_out_of_reach } => {
                // A solution that the player is following stays as it is.
                let solution = if self.solution.is_empty() { solution } else { self.solution };
                let status =
                    if is_out_of_reach { ExerciseStatus::OutOfReach } else { ExerciseStatus::Open };
                (Self { solution, status, ..self }, vec![])
            }
        }
    }

    pub(super) fn after(self, time: Duration) -> Self {
        Self { animation: self.animation.and_then(|animation| animation.aged(time)), ..self }
    }

    fn on_graded(self, answer: Decision) -> Update<Self> {
        let ExerciseStatus::Answered { last, .. } = self.status else { return (self, vec![]) };
        let verdict = AnswerVerdict::on(answer, &self.task);
        // One of the player's own positions keeps coming back until it is solved without having
        // seen a better line.
        let has_seen_better_line = self.has_seen_better_line || !verdict.is_right;
        let solved = match &self.task {
            Task::Practice(problem) if !has_seen_better_line => {
                problem.missed.map(MissedPosition::id)
            }
            &Task::Lesson(index, _) if verdict.is_right => Some(lessons()[index].id.into()),
            _ => None,
        };
        let passed = solved.map(|id| Request::Send(Msg::Passed(id)));
        let status = ExerciseStatus::Answered { last, verdict: Some(verdict) };
        (Self { status, has_seen_better_line, ..self }, Vec::from_iter(passed))
    }

    /// Whether an action leaves this exercise, either for the next one or for where it was opened
    /// from.
    pub(super) fn is_left_by(&self, action: Action) -> bool {
        match action {
            Action::New => true,
            Action::Confirm => self.is_passed(),
            Action::Menu => self.selection.held.is_none(),
            _ => false,
        }
    }

    fn act(mut self, action: Action, context: &Context) -> Update<Self> {
        if let ExerciseStatus::Answered {
            verdict: Some(AnswerVerdict { both: Some(both), .. }),
            ..
        } = &mut self.status
            && let Some(next) = both.act(action)
        {
            *both = next;
            return (self, vec![]);
        }
        let cursor = self.game.history.cursor();
        let next = self.shown_solution().first().copied().filter(|_| self.selection.held.is_none());
        match (action, next) {
            (Action::Menu, _) => (Self { selection: self.selection.put_down(), ..self }, vec![]),
            (Action::Hint, _) => Self { has_seen_better_line: true, ..self }.show_solution(),
            (Action::Restart, _) => self.seek(0),
            (Action::Undo, _) if matches!(self.status, ExerciseStatus::Answered { .. }) => {
                self.seek(cursor)
            }
            (Action::Undo, _) if cursor == 0 => (self, vec![Request::refuse("nothing to undo")]),
            (Action::Undo, _) => self.seek(cursor - 1),
            (Action::Confirm, _) if self.is_finished() => self.seek(0),
            _ if self.is_finished() => (self, vec![]),
            (Action::Confirm | Action::Step, Some(_)) if self.is_lesson() => {
                (self, vec![Request::refuse("in a lesson you make each move yourself")])
            }
            (Action::Confirm | Action::Step, Some(next)) => self.play(vec![next], context),
            _ => match self.selection.act(self.game.board().visible(), action) {
                Some(chosen) => self.choose(chosen, context),
                None => {
                    (self, vec![Request::refuse("that is for your own game, not for an exercise")])
                }
            },
        }
    }

    /// Shows a solution from the current position if one is known, and otherwise from the start.
    fn show_solution(self) -> Update<Self> {
        if !self.solution.is_empty() && !self.is_finished() {
            return (Self { shows_solution: true, ..self }, vec![]);
        }
        let solution = self.task.lines().0.to_vec();
        self.seek(0).map(|exercise| Self { solution, shows_solution: true, ..exercise })
    }

    fn choose(self, (selection, moves): (Selection, Moves), context: &Context) -> Update<Self> {
        let exercise = Self { selection, ..self };
        match moves {
            Ok(moves) if moves.is_empty() => (exercise, vec![]),
            Ok(moves) if moves.len() > 1 && exercise.is_lesson() => (
                exercise,
                vec![Request::refuse(
                    "those cards are of mixed suits: in a lesson, move them one run at a time",
                )],
            ),
            Ok(moves) => exercise.play(moves, context),
            Err(reason) => (exercise, vec![Request::refuse(reason)]),
        }
    }

    fn play(self, moves: Vec<Move>, context: &Context) -> Update<Self> {
        let game = match self.game.play(&moves) {
            Ok(game) => game,
            Err(reason) => return (self, vec![Request::refuse(reason)]),
        };
        let (_, shows_card) = self.game.board().visible().first_decision(&moves);
        if (shows_card || game.board().visible().is_won()) && self.task.manoeuvre().is_none() {
            let status = ExerciseStatus::Answered { last: moves, verdict: None };
            return (Self { status, shows_solution: false, ..self }, vec![]);
        }
        let rest = self.shown_solution().strip_prefix(&moves[..]).map(<[_]>::to_vec);
        let (shows_solution, solution) = (rest.is_some(), rest.unwrap_or_default());
        let animation =
            Animation::between(&self.game, &game).filter(|_| context.settings[Toggle::Animations]);
        self.go_to(game).map(|exercise| Self { animation, solution, shows_solution, ..exercise })
    }

    fn seek(self, cursor: usize) -> Update<Self> {
        let game = self.game.with(self.game.history.seek(cursor));
        self.go_to(game)
    }

    fn go_to(self, game: Game) -> Update<Self> {
        let (status, requests) = match self.task.manoeuvre() {
            Some(lesson) if lesson.is_reached(game.board().visible()) => {
                (ExerciseStatus::Reached, vec![Request::Send(Msg::Passed(lesson.id.into()))])
            }
            Some(_) => (ExerciseStatus::Checking, vec![]),
            None => (ExerciseStatus::Open, vec![]),
        };
        let fresh = Self::new(self.task, game.board().clone());
        (
            Self {
                game,
                status,
                selection: self.selection.put_down(),
                has_seen_better_line: self.has_seen_better_line,
                ..fresh
            },
            requests,
        )
    }

    pub fn position(&self) -> Visible {
        let last =
            if let ExerciseStatus::Answered { last, .. } = &self.status { &last[..] } else { &[] };
        self.game.board().visible().preview_end(last)
    }

    /// The moves that are being pointed out.
    pub fn shown_solution(&self) -> &[Move] {
        if self.shows_solution { &self.solution } else { &[] }
    }

    pub fn is_passed(&self) -> bool {
        self.verdict().map_or(self.status == ExerciseStatus::Reached, |verdict| verdict.is_right)
    }

    pub fn verdict(&self) -> Option<&AnswerVerdict> {
        if let ExerciseStatus::Answered { verdict, .. } = &self.status {
            verdict.as_ref()
        } else {
            None
        }
    }

    pub fn side_by_side(&self) -> Option<&SideBySide> {
        self.verdict()?.both.as_ref()
    }

    fn is_lesson(&self) -> bool {
        self.task.lesson().is_some()
    }

    fn is_finished(&self) -> bool {
        matches!(self.status, ExerciseStatus::Reached | ExerciseStatus::Answered { .. })
    }

    pub(super) fn job(&self) -> Option<Job> {
        match (&self.status, &self.task) {
            (ExerciseStatus::Checking, &Task::Lesson(index, _)) => {
                Some(Job::CheckLesson(index, self.game.board().clone()))
            }
            (ExerciseStatus::Answered { last, verdict: None }, _) => {
                let (start, line) = self.game.decision_ending_with(last);
                Some(Job::Grade(start, line))
            }
            _ => None,
        }
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let (solution, skip) = (Bound(Action::Hint, "solution"), Bound(Action::New, "skip"));
        let again = Bound(Action::Restart, "again");
        let compare = if self.side_by_side().is_some() { &[OTHER_LINE, STEP][..] } else { &[] };
        if self.is_passed() {
            [&[Bound(Action::Confirm, "next")], compare, &[again, solution, LEAVE]].concat()
        } else if self.is_finished() {
            [&[Bound(Action::Confirm, "again")], compare, &[solution, skip, UNDO, LEAVE]].concat()
        } else if self.shown_solution().is_empty() || self.is_lesson() {
            vec![CHOOSE_COLUMNS, Bound(Action::Deal, "deal"), UNDO, solution, again, skip, LEAVE]
        } else {
            vec![Bound(Action::Confirm, "play it"), CHOOSE_COLUMNS, UNDO, again, skip, LEAVE]
        }
    }

    pub(super) fn table(&self) -> TableView<'_> {
        if let Some(both) = self.side_by_side() {
            return both.table(both.side, &self.game);
        }
        let hinted = self.shown_solution().first().copied();
        TableView {
            visible: self.position(),
            selection: self.selection,
            hinted,
            animation: self.animation.as_ref(),
            panel_list_rows: hinted.is_some().into(),
            ..TableView::of(&self.game)
        }
    }

    pub fn title(&self) -> String {
        match self.task {
            Task::Lesson(index, _) => {
                format!("Lesson {} of {}: {}", index + 1, lessons().len(), lessons()[index].title)
            }
            Task::Practice(Problem {
                missed: Some(_),
                practice: Practice { kind: Some(kind), .. },
                ..
            }) => format!("Practice: {kind}"),
            Task::Practice(_) => "Practice".into(),
            Task::Retry { .. } => "Try again".into(),
        }
    }

    pub(super) fn panel(&self, context: &Context) -> Panel {
        let [undo, hint] = [Action::Undo, Action::Hint].map(|action| context.key(action));
        let until = "Play until a card would turn up, or deal.";
        match (&self.status, &self.task) {
            (ExerciseStatus::Answered { verdict: None, .. }, _) => {
                Panel::new("Your answer", "Grading...")
            }
            (ExerciseStatus::Answered { verdict: Some(verdict), .. }, _) => verdict.panel.clone(),
            (ExerciseStatus::Reached, &Task::Lesson(index, _)) => {
                Panel::new("Well done", &lessons()[index].closing)
            }
            (ExerciseStatus::OutOfReach, _) => Panel::new(
                "The goal is out of reach now",
                format!("Use {undo} to take a move back, or {hint} for a way from the start."),
            ),
            (_, &Task::Lesson(index, _)) => {
                Panel::new(&lessons()[index].goal, &lessons()[index].text)
            }
            (_, Task::Practice(Problem { missed: None, .. })) => Panel::new(
                "Find the best plan",
                format!("One plan is clearly best, and it is not the obvious one. {until}"),
            ),
            (_, Task::Practice(_) | Task::Retry { .. }) => {
                Panel::new("Find a better plan", format!("You went wrong from here. {until}"))
            }
        }
    }
}
