//! Where Spider's messages go, and how one screen leads to another.

use super::card_entry::CardEntry;
use super::dialog::Dialog;
use super::exercise::{Exercise, Task};
use super::msg::{Job, Msg, Purpose, Request, Start, Update};
use super::play::Play;
use super::replay::Replay;
use super::review::Review;
use super::screen::{Screen, Spider};
use super::text;
use crate::app::shared::{Chain, Context, Item, Question};
use crate::data::{Action, Aid, Focus, Key, Write};
use crate::engine::spider::coach::{Lesson, lessons};
use crate::rules::spider::Board;

impl Spider {
    /// The next state, and what the root should do about it.
    pub fn update(self, msg: Msg, context: &Context) -> Update<Self> {
        match msg {
            Msg::Key(_) | Msg::Act(_) | Msg::Mouse(_) | Msg::Select(_)
                if self.play.tutored.is_some() =>
            {
                (self, vec![Request::Hold(msg)])
            }
            Msg::Key(key) if self.shape().is_none() => {
                match (context.settings.action(Focus::Spider, key), key) {
                    (Some(action), _) => self.update(Msg::Act(action), context),
                    (None, Key::Char(_)) => {
                        (self, vec![Request::refuse(text::unbound(key, context))])
                    }
                    (None, _) => (self, vec![]),
                }
            }
            Msg::Act(Action::Menu) if self.loading.is_some() && self.screen == Screen::Table => {
                (Self { loading: None, ..self }, vec![])
            }
            Msg::Act(_) | Msg::Mouse(_)
                if self.loading.is_some() && self.screen == Screen::Table =>
            {
                (self, vec![Request::Hold(msg)])
            }
            Msg::Play(msg) => self.on_play(|play| play.receive(msg, context)),
            Msg::Refresh if self.screen == Screen::Table => {
                self.on_play(|play| play.mark_helpers(context))
            }
            Msg::Elapsed(time) => {
                let presence = self.presence(context);
                self.on_play(|play| play.after(time, presence, context))
                    .then(|it| it.on_screen(msg, context))
            }
            Msg::Failed(job) => {
                let has_failed = |wanted: Option<&Job>| wanted == Some(&job);
                let screen = if has_failed(self.screen.job().as_ref()) {
                    Screen::Table
                } else {
                    self.screen
                };
                let loading = if has_failed(self.loading.as_ref()) { None } else { self.loading };
                (Self { play: self.play.give_up(&job), screen, loading, ..self }, vec![])
            }

            Msg::Leave(action) => self.leave_table(action, context),
            Msg::Close => self.show(Screen::Table),
            Msg::AskForCards(purpose) => self.show(Screen::Cards(CardEntry::new(purpose))),
            Msg::View { past, with_review } => {
                let replay = Replay::new(past.game, past.attempt.result);
                let opened = if with_review { replay.review() } else { replay.seek(0) };
                opened.then(|replay| self.bring_forward(Screen::Replay(replay)))
            }
            Msg::ListLessons => self.list_lessons(),
            Msg::Lesson(index) => self.start_lesson(index),
            Msg::LessonPassed(index) => self.pass_lesson(index),
            Msg::Practise => self.find_practice(context),
            Msg::FoundPractice(board, best) => {
                let exercise = Exercise::new(Task::Practice { best }, *board);
                Self { loading: None, ..self }.show(Screen::Exercise(exercise))
            }

            Msg::Resume => (self, vec![Request::Focus]),
            Msg::AskToStart(start) => self.ask_to_start(start, context),
            Msg::Start(start) => self.start(start, context),
            Msg::Open(start) => self.open(start, context),
            Msg::FoundDeal(deal, variant) => self.begin_winnable(deal, variant, context),
            Msg::NewDaily(date, variant) => self.begin_daily(date, variant, context),
            Msg::FileRead(game) => self.begin_file(&game, context),

            msg => self.on_screen(msg, context),
        }
    }

    fn on_play(self, update: impl FnOnce(Play) -> Update<Play>) -> Update<Self> {
        update(self.play).map(|play| Self { play, ..self })
    }

    /// The first three arms hand one screen's state to the next.
    fn on_screen(self, msg: Msg, context: &Context) -> Update<Self> {
        let (screen, spider) = (self.screen, Self { screen: Screen::Table, ..self });
        let game = spider.play.game();
        let next = match (screen, msg) {
            (Screen::Replay(replay), Msg::Reviewed(analysis)) => {
                Review::new(replay, analysis).map(Screen::Review)
            }
            (Screen::Review(review), Msg::Act(Action::Confirm)) => retry(review.at_mistake(true)),
            (Screen::Exercise(exercise), Msg::Act(action)) if exercise.is_left_by(action) => {
                return spider.leave_exercise(exercise, action, context);
            }
            (Screen::Table, msg) => return spider.on_play(|play| play.update(msg, context)),
            (Screen::Dialog(dialog), msg) => dialog.update(msg, game, context).map(Screen::Dialog),
            (Screen::Cards(entry), msg) => entry.update(msg, game).map(Screen::Cards),
            (Screen::Replay(replay), msg) => replay.update(msg).map(Screen::Replay),
            (Screen::Review(review), msg) => review.update(msg).map(Screen::Review),
            (Screen::Exercise(exercise), msg) => {
                exercise.update(msg, context).map(Screen::Exercise)
            }
        };
        next.then(|screen| spider.show(screen))
    }

    fn leave_table(self, action: Action, context: &Context) -> Update<Self> {
        let (play, game) = (&self.play, self.play.game().clone());
        let (opened_at, column) =
            (game.history.here(), play.selection.column_of_interest(play.visible()));
        match action {
            Action::Menu => (self, vec![Request::OpenMenu]),
            Action::Restart => self.ask_to_start(Start::Again, context),
            Action::New if play.is_companion() => self.ask_to_start(Start::Companion, context),
            Action::New => self.ask_to_start(Start::Random, context),
            Action::FindRank => self.show(Screen::Dialog(Dialog::FindRank)),
            Action::History => self.show(Screen::Dialog(Dialog::History { opened_at })),
            Action::Zoom => self.show(Screen::Dialog(Dialog::Zoom(column))),
            Action::CorrectCard if play.is_companion() => {
                let turned = game.history.last_step().and_then(|step| step.outcome.turned.last());
                let purpose = Purpose::last_card(turned.map_or(column, |it| it.0), play.visible());
                self.show(Screen::Cards(CardEntry::new(purpose)))
            }
            Action::CorrectCard => (
                self,
                vec![Request::refuse("only the cards typed for the companion can be corrected")],
            ),
            Action::Review if opened_at.depth == 0 => {
                (self, vec![Request::refuse("there is no move to review yet")])
            }
            Action::Review => {
                let result = play.recorded_win().cloned();
                // At a dead end a review is no help.
                let marked = if play.is_stuck() {
                    (self, vec![])
                } else {
                    self.on_play(|it| it.use_aid(Aid::Hints))
                };
                marked.then(|spider| {
                    Replay::new(game, result).review().then(|it| spider.show(Screen::Replay(it)))
                })
            }
            _ => (self, vec![]),
        }
    }

    /// Esc goes back to where the exercise was opened from, and any other way out to the next.
    fn leave_exercise(self, exercise: Exercise, action: Action, context: &Context) -> Update<Self> {
        let is_going_back = action == Action::Menu;
        match exercise.task {
            Task::Retry { back, .. } if is_going_back => self.show(Screen::Review(*back)),
            Task::Retry { back, .. } => retry(back.at_mistake(false)).then(|it| self.show(it)),
            _ if is_going_back => Self { loading: None, ..self }.list_lessons(),
            Task::Lesson(index) if index + 1 < lessons().len() => self.start_lesson(index + 1),
            // It stays on show until the next position is found.
            _ => Self { screen: Screen::Exercise(exercise), ..self }.find_practice(context),
        }
    }

    fn list_lessons(self) -> Update<Self> {
        let is_passed = |lesson: &&Lesson| self.lessons_passed.contains(lesson.id);
        let item = |(index, lesson): (usize, &Lesson)| {
            let mark = if is_passed(&lesson) { "  ✓" } else { "" };
            Item::new(
                format!("{}. {}{mark}", index + 1, lesson.title),
                &lesson.goal,
                Msg::Lesson(index),
            )
        };
        let note = "Fresh positions where one plan is clearly best";
        let practice = Item::new("Practice", note, Msg::Practise);
        let items: Vec<_> = lessons().iter().enumerate().map(item).chain([practice]).collect();
        let selected = lessons().iter().take_while(is_passed).count();
        (self, vec![Request::Ask(Question { selected, ..Question::new("Learn Spider", items) })])
    }

    fn start_lesson(self, index: usize) -> Update<Self> {
        self.bring_forward(Screen::Exercise(Exercise::new(
            Task::Lesson(index),
            lessons()[index].board(),
        )))
    }

    fn pass_lesson(mut self, index: usize) -> Update<Self> {
        let is_new = self.lessons_passed.insert(lessons()[index].id.into());
        let write = is_new.then(|| Write::Lessons(self.lessons_passed.clone()).into());
        (self, Vec::from_iter(write))
    }

    fn find_practice(self, context: &Context) -> Update<Self> {
        let seed = self.seed.next();
        let job = Job::FindPractice { seed: seed.0, suits: context.settings.variant.suits };
        (Self { loading: Some(job), seed, ..self }, vec![Request::Focus])
    }
}

/// Tries again the decision that the review is at.
fn retry(review: Review) -> Update<Screen> {
    let Some(decision) = review.decision() else {
        return (
            Screen::Review(review),
            vec![Request::say("There is no further mistake to try again.")],
        );
    };
    // The answer ends before any hidden card shows, so they may lie in any order.
    let board = Board::with_unseen(&decision.position, decision.position.unseen().cards());
    let task = Task::Retry { best: decision.better.clone(), back: Box::new(review) };
    (Screen::Exercise(Exercise::new(task, board)), vec![])
}
