//! A position to be solved: a lesson, a practice position, or a mistake to try again.

use crate::app::shared::actions::Action;
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;
use crate::app::spider::animation::Animation;
use crate::app::spider::job::Job;
use crate::app::spider::msg::Request;
use crate::app::spider::selection::{Mouse, Moves, Selection};
use crate::engine::spider::coach::{Decision, lessons};
use crate::rules::spider::{Board, Game, Move, Visible};

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub task: Task,
    pub game: Game,
    pub selection: Selection,
    pub animation: Option<Animation>,
    pub status: Status,
    /// A way from the position on the table to the goal, where one is known.
    way: Vec<Move>,
    shows_way: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// An index into [`lessons`].
    Lesson(usize),
    /// With the best plan.
    Practice(Vec<Move>),
    Retry(Vec<Move>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Open,
    /// A lesson's goal is reached.
    Reached,
    /// Only undo can save the lesson.
    OutOfReach,
    /// An answer stops short of its new card, which stays hidden. The grade is on its way.
    Answered(Box<Visible>, Option<Box<Decision>>),
}

impl Exercise {
    pub fn new(task: Task, board: Board) -> Self {
        Self {
            task,
            game: Game::starting_from(board, None),
            selection: Selection::default(),
            animation: None,
            status: Status::Open,
            way: Vec::new(),
            shows_way: false,
        }
    }

    pub fn visible(&self) -> &Visible {
        match &self.status {
            Status::Answered(table, _) => table,
            _ => self.game.board().visible(),
        }
    }

    /// The moves that are being pointed out.
    pub fn shown_way(&self) -> &[Move] {
        if self.shows_way { &self.way } else { &[] }
    }

    pub fn is_passed(&self) -> bool {
        match &self.status {
            Status::Reached => true,
            Status::Answered(_, Some(decision)) => decision.is_close_to_best(),
            _ => false,
        }
    }

    fn is_finished(&self) -> bool {
        matches!(self.status, Status::Reached | Status::Answered(..))
    }

    pub fn act(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        let history = &self.game.history;
        match action {
            Action::Hint => self.show_way(),
            Action::Restart => self.go_to(self.game.with(history.seek(0))),
            // The last move of an answer was never played.
            Action::Undo if matches!(self.status, Status::Answered(..)) => {
                self.go_to(self.game.clone())
            }
            Action::Undo => match history.undo() {
                Some(history) => self.go_to(self.game.with(history)),
                None => vec![Request::refuse("nothing to undo")],
            },
            Action::Confirm if self.is_finished() => self.act(Action::Restart, settings),
            _ if self.is_finished() => Vec::new(),
            Action::Confirm | Action::Step
                if self.selection.held.is_none() && !self.shown_way().is_empty() =>
            {
                self.play(Ok(vec![self.way[0]]), settings)
            }
            _ => match self.selection.act(self.game.board().visible(), action) {
                Some(moves) => self.play(moves, settings),
                None => vec![Request::refuse("that is for your own game, not for an exercise")],
            },
        }
    }

    pub fn on_mouse(&mut self, mouse: Mouse, settings: &Settings) -> Vec<Request> {
        if self.is_finished() {
            return Vec::new();
        }
        let moves = self.selection.on_mouse(self.game.board().visible(), mouse);
        let requests = self.play(moves, settings);
        if matches!(mouse, Mouse::Release(_)) {
            self.animation.take_if(|animation| animation.is_plain_move());
        }
        requests
    }

    pub fn on_graded(&mut self, decision: Box<Decision>) {
        if let Status::Answered(_, grade) = &mut self.status {
            *grade = Some(decision);
        }
    }

    /// Takes the search's word on a lesson: a way from here, or that there is none.
    pub fn on_checked(&mut self, way: Option<Vec<Move>>, is_out_of_reach: bool) {
        // A way that the player is following stays as it is.
        if self.way.is_empty() {
            self.way = way.unwrap_or_default();
        }
        if is_out_of_reach {
            self.status = Status::OutOfReach;
        }
    }

    /// Points out a way from here if one is known, and otherwise the solution from the start.
    fn show_way(&mut self) -> Vec<Request> {
        let mut requests = Vec::new();
        if self.way.is_empty() || self.is_finished() {
            requests = self.go_to(self.game.with(self.game.history.seek(0)));
            self.way = match &self.task {
                Task::Lesson(index) => lessons()[*index].solution.clone(),
                Task::Practice(best) | Task::Retry(best) => best.clone(),
            };
        }
        self.shows_way = true;
        requests
    }

    fn play(&mut self, moves: Moves, settings: &Settings) -> Vec<Request> {
        let (moves, game) = match moves.and_then(|moves| Ok((self.game.play(&moves)?, moves))) {
            Ok((_, moves)) if moves.is_empty() => return Vec::new(),
            Ok((game, moves)) => (moves, game),
            Err(reason) => return vec![Request::refuse(reason)],
        };
        let before = self.game.board().visible();
        let ends_decision = before.first_decision(&moves).1 || game.board().visible().is_won();
        if ends_decision && !matches!(self.task, Task::Lesson(_)) {
            return self.answer(&moves);
        }
        let rest = self.shown_way().strip_prefix(&moves[..]).map(<[_]>::to_vec);
        let animation = Animation::between(&self.game, &game).filter(|_| settings.animations);
        let requests = self.go_to(game);
        self.animation = animation;
        self.shows_way = rest.is_some();
        self.way = rest.unwrap_or_default();
        requests
    }

    fn answer(&mut self, moves: &[Move]) -> Vec<Request> {
        let before = self.game.board().visible();
        let end = before.preview_all(moves).last().unwrap_or_else(|| before.clone());
        let (start, played) = self.game.open_decision();
        self.status = Status::Answered(Box::new(end), None);
        self.shows_way = false;
        vec![Request::Run(Job::Grade(start.board().visible().clone(), [&played, moves].concat()))]
    }

    fn go_to(&mut self, game: Game) -> Vec<Request> {
        let selection = Selection { held: None, ..self.selection };
        *self = Self { selection, game, ..Self::new(self.task.clone(), self.game.board().clone()) };
        let Task::Lesson(index) = self.task else { return vec![Request::Cancel(Topic::Study)] };
        if lessons()[index].is_reached(self.visible()) {
            self.status = Status::Reached;
            return vec![Request::Cancel(Topic::Study)];
        }
        vec![Request::Run(Job::CheckLesson(index, self.game.board().clone()))]
    }
}
