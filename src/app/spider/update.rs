//! Where Spider's messages go, and how one screen leads to another.

use super::card_entry::CardEntry;
use super::comparing::{Comparing, own_lines};
use super::dialog::Dialog;
use super::learning::retry;
use super::msg::{
    CardsWanted, ExerciseMsg, Input, Job, Msg, Request, ReviewMsg, ScreenMsg, Start, Update,
};
use super::play::Play;
use super::replay::Replay;
use super::review::Review;
use super::screen::{Screen, Spider};
use super::start::how_many_suits;
use super::text;
use crate::app::shared::{Chain, Context, Presence, each};
use crate::data::{Action, Aid, GameKind, Key};

impl Spider {
    /// Returns the next state, and the requests for the root.
    pub fn update(self, msg: Msg, context: &Context) -> Update<Self> {
        match msg {
            Msg::Input(input) => self.on_input(input, context),
            Msg::Screen(msg) => self.on_screen(msg, context),
            Msg::Play(msg) => self.on_play(|play| play.receive(msg, context)),
            Msg::Refresh => self.refresh(context),
            Msg::Elapsed(time) => {
                let presence = self.presence(context);
                let screen = match self.screen {
                    Screen::Exercise(exercise) => Screen::Exercise(exercise.after(time)),
                    screen => screen,
                };
                Self { screen, ..self }.on_play(|play| play.after(time, presence, context))
            }
            Msg::Failed(job) => {
                let has_failed = |wanted: Option<&Job>| wanted == Some(&job);
                let screen = if has_failed(self.screen.job().as_ref()) {
                    Screen::Table
                } else {
                    self.screen
                };
                let loading = if has_failed(self.loading.as_ref()) { None } else { self.loading };
                (Self { play: self.play.stop_waiting_for(&job), screen, loading, ..self }, vec![])
            }

            Msg::Leave(action) => self.leave_table(action, context),
            Msg::Close => self.show(Screen::Table),
            Msg::AskForCards(purpose) => self.show(Screen::Cards(CardEntry::new(purpose))),
            Msg::ListMoves(opened_at) => self.show(Screen::Dialog(Dialog::History { opened_at })),
            Msg::Object(objection) if self.screen == Screen::Table => {
                let (comparison, objection) = *objection;
                self.show(Screen::Comparing(Comparing::new(comparison, Some(objection))))
            }
            // The player has opened another screen while the tutor was thinking.
            Msg::Object(_) => (self, vec![]),
            Msg::CompareWith(line) => self.compare_with(Some(line)),
            Msg::View { past, result, with_review } => {
                let replay =
                    Replay::new(past.game, Some(past.attempt.id), result.map(|result| *result));
                let opened = if with_review { replay.review() } else { replay.seek(0) };
                opened.then(|replay| self.bring_forward(Screen::Replay(replay)))
            }
            Msg::ListLessons => self.list_lessons(context),
            Msg::Lesson(index, habit) => self.start_lesson(index, habit),
            Msg::Passed(id) => self.pass(id),
            Msg::Practise(practice) => self.find_practice(practice, vec![]),
            Msg::FoundPractice(board, problem) => self.begin_practice(*board, problem),

            Msg::Resume => self.resume(context),
            Msg::AskToStart(start) => self.ask_to_start(start, context),
            Msg::Start(start) => self.start(start, context),
            Msg::ChooseSuits(suits) => {
                (self, vec![Request::SetSuits(suits), Request::Send(Msg::Start(Start::Random))])
            }
            Msg::FoundDeal(deal, variant, is_known_winnable) => {
                self.deal(deal, variant, is_known_winnable, context)
            }
            Msg::NewDaily(date, variant) => self.begin_daily(date, variant, context),
            Msg::FileRead(game) => self.step_through_file(&game, context),
        }
    }

    fn on_input(self, input: Input, context: &Context) -> Update<Self> {
        let is_loading = self.loading.is_some() && self.screen == Screen::Table;
        match input {
            Input::Key(_) | Input::Act(_) | Input::Mouse(_) | Input::Row(_)
                if self.play.awaiting_tutor.is_some() =>
            {
                (self, vec![Request::Hold(input.into())])
            }
            Input::Key(key) if !self.takes_keys() => {
                match (context.settings.action(GameKind::Spider, key), key) {
                    (Some(action), _) => self.on_input(Input::Act(action), context),
                    (None, Key::Char(_)) => {
                        (self, vec![Request::refuse(text::unbound(key, context))])
                    }
                    (None, _) => (self, vec![]),
                }
            }
            Input::Act(Action::Menu) if is_loading => (Self { loading: None, ..self }, vec![]),
            Input::Act(_) | Input::Mouse(_) if is_loading => {
                (self, vec![Request::Hold(input.into())])
            }
            input => {
                let msg = self.screen.read(input);
                each(self, msg, |spider, msg| spider.on_screen(msg, context))
            }
        }
    }

    /// Asks a new player for the number of suits as soon as the table is in front. After that, it
    /// records any help that the settings keep on the screen.
    fn refresh(self, context: &Context) -> Update<Self> {
        if self.screen != Screen::Table {
            return (self, vec![]);
        }
        if self.may_ask_suits && context.presence != Presence::Behind && self.loading.is_none() {
            let should_ask = !context.is_line_mode() && !context.settings.has_chosen_suits;
            let question = should_ask.then(|| Request::Ask(how_many_suits()));
            return (Self { may_ask_suits: false, ..self }, Vec::from_iter(question));
        }
        self.on_play(|play| play.record_helpers(context))
    }

    fn on_play(self, update: impl FnOnce(Play) -> Update<Play>) -> Update<Self> {
        let shown = self.play.plan().map(|plan| plan.advice().moves.clone());
        update(self.play).then(|play| play.remember_plan(shown)).map(|play| Self { play, ..self })
    }

    /// Gives a screen its message. The first three arms hand one screen's state to the next.
    fn on_screen(self, msg: ScreenMsg, context: &Context) -> Update<Self> {
        let (screen, spider) = (self.screen, Self { screen: Screen::Table, ..self });
        let game = spider.play.game();
        let next = match (screen, msg) {
            (Screen::Replay(replay), ScreenMsg::Reviewed(analysis)) => {
                Review::new(replay, analysis).map(Screen::Review)
            }
            (Screen::Review(review), ScreenMsg::Review(ReviewMsg::Act(Action::Confirm))) => {
                retry(review.at_mistake(true))
            }
            (Screen::Exercise(exercise), ScreenMsg::Exercise(ExerciseMsg::Act(action)))
                if exercise.is_left_by(action) =>
            {
                return spider.leave_exercise(exercise, action, context);
            }
            (Screen::Table, ScreenMsg::Table(msg)) => {
                return spider.on_play(|play| play.update(msg, context));
            }
            (Screen::Dialog(dialog), ScreenMsg::Dialog(msg)) => {
                dialog.update(msg, game, context).map(Screen::Dialog)
            }
            (Screen::Cards(entry), ScreenMsg::Cards(msg)) => {
                entry.update(msg, game).map(Screen::Cards)
            }
            (Screen::Replay(replay), ScreenMsg::Replay(msg)) => {
                replay.update(msg).map(Screen::Replay)
            }
            (Screen::Review(review), ScreenMsg::Review(msg)) => {
                review.update(msg).map(Screen::Review)
            }
            (Screen::Exercise(exercise), ScreenMsg::Exercise(msg)) => {
                exercise.update(msg, context).map(Screen::Exercise)
            }
            (Screen::Comparing(comparing), ScreenMsg::Comparing(action)) => {
                comparing.update(action).map(Screen::Comparing)
            }
            // The screen that the message was for has closed.
            (screen, _) => (screen, vec![]),
        };
        next.then(|screen| spider.show(screen))
    }

    /// Opens a comparison with another of the player's lines. This counts as help, like a hint.
    fn compare_with(self, line: Option<usize>) -> Update<Self> {
        let Some(comparison) = line.and_then(|line| own_lines(self.play.game(), line)) else {
            let reason = "there are no two lines to compare: undo, and try another move";
            return (self, vec![Request::refuse(reason)]);
        };
        let move_list = match self.screen {
            Screen::Dialog(Dialog::History { opened_at }) => Some(opened_at),
            _ => None,
        };
        let screen = Screen::Comparing(Comparing::new(comparison, None).opened_from(move_list));
        self.on_play(|play| play.use_aid(Aid::Hints)).then(|spider| spider.show(screen))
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
            Action::Compare => {
                match play.plan().and_then(|plan| plan.advice().comparison.clone()) {
                    Some(comparison) => {
                        self.show(Screen::Comparing(Comparing::new(*comparison, None)))
                    }
                    None => self.compare_with(game.nearest_other_line()),
                }
            }
            Action::Zoom => self.show(Screen::Dialog(Dialog::Zoom(column))),
            Action::CorrectCard if play.is_companion() => {
                let turned = game.history.last_step().and_then(|step| step.outcome.turned.last());
                let purpose = CardsWanted::last_card(
                    turned.map_or(column, |&(column, _)| column),
                    play.visible(),
                );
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
                // A review counts as help, except at a dead end.
                let marked = if play.is_stuck() {
                    (self, vec![])
                } else {
                    self.on_play(|play| play.use_aid(Aid::Hints))
                };
                marked.then(|spider| {
                    let replay = Replay { is_reviewing: true, ..Replay::new(game, None, result) };
                    spider.show(Screen::Replay(replay))
                })
            }
            _ => (self, vec![]),
        }
    }
}
