//! Opening the review and the exercises, and going from one to the next.

use std::sync::Arc;

use super::job::{Job, Outlook};
use super::msg::{Msg, Request};
use super::state::{Dialog, State};
use super::study::{Analysis, Exercise, ReviewPage, Status, Task};
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::Aid;
use crate::app::shared::playthrough::{Playable, Write};
use crate::app::shared::records::GameResult;
use crate::app::shared::request::{Item, Question};
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;
use crate::engine::spider::coach::{Lesson, Review, lessons};
use crate::rules::spider::{Board, Game};

impl State {
    /// Reviews the game in progress, which is help unless it has ended.
    pub(super) fn review_own_game(&mut self) -> Vec<Request> {
        if self.game().history.cursor() == 0 {
            return vec![Request::refuse("there is no move to review yet")];
        }
        let aid =
            if self.outlook == Outlook::Stuck { Vec::new() } else { self.play.use_aid(Aid::Hints) };
        let result = self.game().is_over().then(|| self.game().result(&self.play.attempt));
        self.review = Some(ReviewPage::new(self.game().clone(), result));
        [aid, self.analyse()].concat()
    }

    pub(super) fn view(
        &mut self,
        game: Game,
        result: GameResult,
        is_reviewed: bool,
    ) -> Vec<Request> {
        let mut requests = self.close_study();
        requests.push(Request::Focus);
        let page = self.review.insert(ReviewPage::new(game, Some(result)));
        if is_reviewed {
            requests.extend(self.analyse());
        } else {
            page.seek(0);
        }
        requests
    }

    fn analyse(&mut self) -> Vec<Request> {
        let Some(page) = &mut self.review else { return Vec::new() };
        page.analysis = Analysis::Running(0.0);
        let mut requests = vec![Request::Run(Job::Review(page.whole_game()))];
        // A game that has been taken up again is still listed under Past games.
        if page.result.as_ref().is_some_and(|result| result.attempt == self.play.attempt.id) {
            requests.extend(self.play.use_aid(Aid::Hints));
        }
        requests
    }

    pub(super) fn on_reviewed(&mut self, review: Review) -> Vec<Request> {
        let Some(page) = &mut self.review else { return Vec::new() };
        let error_rate = review.error_rate();
        page.analysis = Analysis::Done(Arc::new(review));
        page.go_to(None);
        let mut requests = vec![Request::Run(Job::PlayAsExpert(page.whole_game()))];
        match page.result.clone() {
            Some(result) if error_rate.is_some() && result.error_rate != error_rate => {
                requests.push(Write::Record(GameResult { error_rate, ..result }).into());
            }
            Some(_) => {}
            None => self.error_rate = error_rate,
        }
        requests
    }

    pub(super) fn lesson_menu(&self) -> Question<Msg> {
        let item = |(index, lesson): (usize, &Lesson)| {
            let mark = if self.lessons_passed.contains(lesson.id) { "  ✓" } else { "" };
            let label = format!("{}. {}{mark}", index + 1, lesson.title);
            Item::new(label, &lesson.goal, Some(Msg::Lesson(index)))
        };
        let note = "Fresh positions where one plan is clearly best";
        let practice = Item::new("Practice", note, Some(Msg::Practise));
        let items: Vec<_> = lessons().iter().enumerate().map(item).chain([practice]).collect();
        let is_passed = |lesson: &&Lesson| self.lessons_passed.contains(lesson.id);
        let selected = lessons().iter().take_while(is_passed).count();
        Question { selected, ..Question::new("Learn Spider", items) }
    }

    /// After the last lesson comes practice.
    pub(super) fn start_lesson(&mut self, index: usize, settings: &Settings) -> Vec<Request> {
        let Some(lesson) = lessons().get(index) else { return self.find_practice(settings) };
        let closing = self.close_study();
        self.exercise = Some(Exercise::new(Task::Lesson(index), lesson.board()));
        [closing, vec![Request::Focus]].concat()
    }

    pub(super) fn find_practice(&mut self, settings: &Settings) -> Vec<Request> {
        self.loading = Some("Finding a position to practise on...");
        let job = Job::FindPractice { seed: self.seeds.draw(), suits: settings.variant.suits };
        vec![Request::Focus, Request::Run(job)]
    }

    pub(super) fn close_study(&mut self) -> Vec<Request> {
        self.review = None;
        self.exercise = None;
        self.loading = None;
        self.dialog = None;
        [Topic::NewGame, Topic::Study, Topic::Expert].map(Request::Cancel).into()
    }

    /// An action for the exercise that is open, or else for the review.
    pub(super) fn act_in_study(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        if action == Action::Menu {
            return self.leave_study();
        }
        if let Some(exercise) = &mut self.exercise {
            if action == Action::New || (action == Action::Confirm && exercise.is_passed()) {
                return self.next_exercise(settings);
            }
            let requests = exercise.act(action, settings);
            return [requests, self.note_progress()].concat();
        }
        let Some(page) = &mut self.review else { return Vec::new() };
        match (action, &page.analysis) {
            (Action::Review, Analysis::NotAsked) => self.analyse(),
            (Action::History, Analysis::Done(_)) => {
                page.go_to(page.index.or(Some(0)));
                self.dialog = Some(Dialog::Decisions);
                Vec::new()
            }
            (Action::Confirm, Analysis::Done(_)) => {
                let here =
                    page.index.filter(|_| page.decision().is_some_and(|it| !it.better.is_empty()));
                let index = here.or(page.next_to_retry());
                self.retry(index)
            }
            _ => page.act(action).err().into_iter().map(Request::refuse).collect(),
        }
    }

    /// Remembers a lesson once its goal is reached.
    pub(super) fn note_progress(&mut self) -> Vec<Request> {
        let Some(Exercise { task: Task::Lesson(index), status: Status::Reached, .. }) =
            self.exercise
        else {
            return Vec::new();
        };
        let is_new = self.lessons_passed.insert(lessons()[index].id.into());
        if is_new { vec![Request::SaveLessons(self.lessons_passed.clone())] } else { Vec::new() }
    }

    fn next_exercise(&mut self, settings: &Settings) -> Vec<Request> {
        match self.exercise.as_ref().map(|exercise| &exercise.task) {
            Some(&Task::Lesson(index)) => self.start_lesson(index + 1, settings),
            Some(Task::Retry(_)) => {
                self.retry(self.review.as_ref().and_then(ReviewPage::next_to_retry))
            }
            Some(Task::Practice(_)) | None => self.find_practice(settings),
        }
    }

    fn retry(&mut self, index: Option<usize>) -> Vec<Request> {
        self.exercise = None;
        let Some(page) = &mut self.review else { return Vec::new() };
        page.go_to(index);
        let Some(decision) = page.decision() else {
            return vec![Request::say("There is no further mistake to try again.")];
        };
        // The answer ends before any hidden card shows, so they may lie in any order.
        let board = Board::with_unseen(&decision.table, decision.table.unseen().cards());
        self.exercise = Some(Exercise::new(Task::Retry(decision.better.clone()), board));
        vec![Request::Cancel(Topic::Study)]
    }

    /// Puts down the cards in hand, or else closes the innermost page.
    fn leave_study(&mut self) -> Vec<Request> {
        if self.exercise.as_mut().is_some_and(|exercise| exercise.selection.held.take().is_some()) {
            return Vec::new();
        }
        match self.exercise.take().map(|exercise| exercise.task) {
            Some(Task::Retry(_)) => vec![Request::Cancel(Topic::Study)],
            Some(_) => [self.close_study(), vec![Request::Ask(self.lesson_menu())]].concat(),
            None => self.close_study(),
        }
    }
}
