//! Routing Hangman's messages, and moving from one screen or round to another.

use std::time::Duration;

use super::msg::{CheatListMsg, Input, Job, Msg, PlayMsg, Request, ReviewMsg, Update};
use super::new_round::NewRound;
use super::opening::Opening;
use super::play::Play;
use super::review::Review;
use super::screen::{Hangman, Screen};
use super::session::Session;
use crate::app::shared::switching::{adopted, question_before_giving_up, switch};
use crate::app::shared::{Chain, Context};
use crate::data::{
    Action, Aid, Attempt, Change, Forfeit, GameKind, Key, Origin, Playable, Playthrough, Write,
};
use crate::rules::hangman::Game;

impl Hangman {
    /// Returns the next state, with any requests for the root.
    pub fn update(self, msg: Msg, context: &Context) -> Update<Self> {
        match msg {
            Msg::Input(input) => self.on_input(input, context),
            Msg::Play(msg) => match self.screen {
                Screen::Play(play) => play
                    .update(msg, context)
                    .map(|play| Self { screen: Screen::Play(play), ..self }),
                _ => (self, vec![]),
            },
            Msg::Review(msg) => match self.screen {
                Screen::Review { review, back } => review.update(msg, context).map(|review| Self {
                    screen: Screen::Review { review: Box::new(review), back },
                    ..self
                }),
                _ => (self, vec![]),
            },
            Msg::Elapsed(time) => {
                (Self { screen: self.screen.after(time, context), ..self }, vec![])
            }
            Msg::Failed(job, reason) => {
                (Self { screen: self.screen.stop_waiting_for(&job, reason), ..self }, vec![])
            }
            // Hangman is on screen without a round, so start one.
            Msg::Refresh if context.area.is_some() && self.screen == Screen::NoRound(None) => {
                self.start(false, context)
            }
            Msg::Refresh => (self, vec![]),
            Msg::Explained(explained) => (Self { explained, ..self }, vec![]),
            Msg::Resume => self.resume(context),
            Msg::AskToStart => {
                let forfeit = self.waiting.forfeit(Origin::Ordinary, self.playthrough());
                match question_before_giving_up(&forfeit, "round", Msg::Start, Msg::Load) {
                    Some(question) => (self, vec![Request::Ask(question)]),
                    None => self.update(Msg::Start, context),
                }
            }
            Msg::Start => {
                // If the first round of a retry is given up, no result shows that the retry had
                // begun. So ask for the missed words again.
                let is_in_retry = self.session().is_some_and(|session| {
                    !session.is_over()
                        && session.game().config.pass.as_ref().is_some_and(|pass| pass.is_retry)
                });
                self.start(is_in_retry, context).and([Request::Focus])
            }
            Msg::Retry => self.start(true, context),
            Msg::OpenDaily(date) => {
                let round = NewRound::daily(date.unwrap_or(context.today));
                self.update(Msg::Open(Box::new(round)), context)
            }
            Msg::Open(round) if self.is_playing(&round) => self.reopen(),
            Msg::Open(round) => self.set_up(Job::OpenRound(*round), context).and([Request::Focus]),
            Msg::Prepare(draft) => self.set_up(Job::Prepare(*draft), context).and([Request::Focus]),
            Msg::Opened { game, summary } => self.on_opened(*game, summary, context),
            Msg::Begin(game) => {
                self.begin(*game, Origin::Ordinary, None, context).and([Request::Focus])
            }
            Msg::BeginFile(game) => {
                self.begin(*game, Origin::File, None, context).and([Request::Focus])
            }
            Msg::Load(id) => self.set_up(Job::Load(id), context).and([Request::Focus]),
            Msg::TakeUp(past) if self.is_current(past.attempt.id) => self.reopen(),
            Msg::TakeUp(past) => self
                .switch_to(past.resumed(context.today), Forfeit::default(), None, context)
                .and([Request::Focus]),
            Msg::Merged(id, stored) => self.adopt_stored(id, *stored),
            Msg::View(past) => self.review(*past, context).and([Request::Focus]),
            Msg::Close => self.back_to_round(),
        }
    }

    /// Translates the player's input into a message for the current screen.
    fn on_input(self, input: Input, context: &Context) -> Update<Self> {
        let to_list = |msg| Msg::Play(PlayMsg::CheatList(msg));
        let msg = match (&self.screen, input) {
            (_, Input::Key(key)) => match self.read_key(key, context) {
                Some(input) => input.into(),
                None => return (self, vec![]),
            },
            (Screen::Play(_), Input::Act(action)) => Msg::Play(PlayMsg::Act(action)),
            (Screen::Play(_), Input::Guess(typed)) => Msg::Play(PlayMsg::Guess(typed)),
            (Screen::Play(_), Input::Row(row)) => to_list(CheatListMsg::Select(row)),
            (Screen::Play(_), Input::ShowPage(page)) => to_list(CheatListMsg::ShowPage(page)),
            (Screen::Review { .. }, Input::Act(action)) => Msg::Review(ReviewMsg::Act(action)),
            (Screen::Review { .. }, Input::Guess(typed)) => Msg::Review(ReviewMsg::Guess(typed)),
            (Screen::Review { .. }, Input::Row(row)) => Msg::Review(ReviewMsg::Select(row)),
            (_, Input::Act(Action::Menu)) => return (self, vec![Request::OpenMenu]),
            (Screen::Opening(_), input @ (Input::Act(_) | Input::Guess(_))) => {
                return (self, vec![Request::Hold(input.into())]);
            }
            // Clearing the failure makes the next `Refresh` start a round.
            (Screen::NoRound(_), Input::Act(Action::New)) => {
                return (Self { screen: Screen::NoRound(None), ..self }, vec![]);
            }
            _ => return (self, vec![]),
        };
        self.update(msg, context)
    }

    fn read_key(&self, key: Key, context: &Context) -> Option<Input> {
        Some(match (context.settings.action(GameKind::Hangman, key), key) {
            (_, Key::Esc) if matches!(self.screen, Screen::Review { .. }) => {
                Input::Act(Action::Menu)
            }
            (Some(action), _) => Input::Act(action),
            (None, Key::Char(typed)) => Input::Guess(typed),
            (None, Key::Home) => Input::Row(0),
            (None, Key::End) => Input::Row(usize::MAX),
            (None, _) => return None,
        })
    }

    fn start(self, wants_missed: bool, context: &Context) -> Update<Self> {
        let seed = self.seed.next();
        let round = NewRound { wants_missed, ..NewRound::new(&context.settings, seed.0) };
        Self { seed, ..self }.set_up(Job::OpenRound(round), context)
    }

    fn set_up(self, job: Job, context: &Context) -> Update<Self> {
        let screen = Screen::Opening(Opening::new(job, self.screen.into_play(), context));
        (Self { screen, ..self }, vec![])
    }

    fn resume(self, context: &Context) -> Update<Self> {
        if self.session().is_none() {
            return (self, vec![Request::Focus]);
        }
        let news = self.playthrough().and_then(|play| play.attempt.news_of_daily(context.today));
        self.reopen().and(news.map(Request::say))
    }

    /// Returns to the current round, and records it as the most recently played.
    fn reopen(self) -> Update<Self> {
        let touched = self.playthrough().filter(|play| !play.attempt.is_untouched());
        let opened = touched.map(|play| play.write(Change::Opened));
        self.back_to_round().and([Request::Focus]).and(opened)
    }

    fn back_to_round(self) -> Update<Self> {
        (Self { screen: Screen::of(self.screen.into_play()), ..self }, vec![])
    }

    /// Whether `round` is the daily that is already the current round. Asking for that daily again
    /// goes back to it, even if it has ended.
    fn is_playing(&self, round: &NewRound) -> bool {
        let daily = self.session().and_then(|session| session.playthrough.attempt.daily);
        daily.is_some_and(|daily| Some(daily.date) == round.config.daily)
    }

    fn is_current(&self, id: u64) -> bool {
        self.playthrough().is_some_and(|play| play.attempt.id == id)
    }

    fn on_opened(self, game: Game, summary: Option<String>, context: &Context) -> Update<Self> {
        let summary = summary.filter(|_| self.explained != game.config.source);
        let hangman = Self { explained: game.config.source.clone(), ..self };
        let Some(date) = game.config.daily else {
            return hangman.begin(game, Origin::Ordinary, summary, context);
        };
        let attempt = Attempt::at_daily(date, &game.result().category(), context.today);
        hangman.switch_to(Playthrough { game, attempt }, Forfeit::default(), summary, context)
    }

    fn begin(
        self,
        game: Game,
        origin: Origin,
        remark: Option<String>,
        context: &Context,
    ) -> Update<Self> {
        let (seed, forfeit) = (self.seed.next(), self.waiting.forfeit(origin, self.playthrough()));
        let next = Playthrough { game, attempt: Attempt::new(seed.0, origin) };
        Self { seed, ..self }.switch_to(next, forfeit, remark, context)
    }

    fn switch_to(
        self,
        next: Playthrough<Game>,
        forfeit: Forfeit,
        remark: Option<String>,
        context: &Context,
    ) -> Update<Self> {
        let last = self.screen.into_play().map(|play| play.session.playthrough);
        let (waiting, requests) =
            switch(self.waiting, (last.as_ref(), &next), &forfeit, remark, context.today);
        (Self { screen: Screen::Play(Play::new(Session::new(next))), waiting, ..self }, requests)
    }

    /// Adopts `stored`, the round as merged with its file, which held more than this window wrote.
    fn adopt_stored(self, id: u64, stored: Playthrough<Game>) -> Update<Self> {
        let Some(ours) = self.playthrough().filter(|_| self.is_current(id)) else {
            return (self, vec![]);
        };
        let (playthrough, remark) = adopted(ours, stored);
        let has_moved = playthrough.game.round() != ours.game.round();
        let screen = self.screen.map_play(|play| match has_moved {
            true => Play::new(Session::new(playthrough)),
            false => Play { session: Session { playthrough, ..play.session }, ..play },
        });
        (Self { screen, ..self }, Vec::from_iter(remark.map(Request::say)))
    }

    /// Opens the review of `past`. A review shows the best guesses, so it counts as help if the
    /// round has not ended.
    fn review(self, past: Playthrough<Game>, context: &Context) -> Update<Self> {
        if past.game.history.cursor() == 0 {
            return (self, vec![Request::refuse("that round has no guess to review")]);
        }
        let marked = match (past.attempt.has_ended(), self.is_current(past.attempt.id)) {
            (true, _) => (self, vec![]),
            (false, true) => self
                .back_to_round()
                .then(|hangman| hangman.update(Msg::Play(PlayMsg::Helped(Aid::Hints)), context)),
            (false, false) => (self, vec![Write::Shown(past.attempt.id).into()]),
        };
        marked.then(|hangman| hangman.show_review(past.game))
    }

    fn show_review(self, game: Game) -> Update<Self> {
        let is_unanswered =
            |session: &Session| session.is_dealer_secret() && session.game().config == game.config;
        let is_secret =
            game.config.mystery && (!game.is_over() || self.session().is_some_and(is_unanswered));
        let review = Box::new(Review::new(game, is_secret));
        let back = self.screen.into_play().map(|play| Play { animation: None, ..play });
        (Self { screen: Screen::Review { review, back }, ..self }, vec![])
    }
}

impl Screen {
    fn after(self, time: Duration, context: &Context) -> Self {
        match self {
            Self::Opening(opening) => Self::Opening(opening.after(time)),
            Self::Play(play) => Self::Play(play.after(time, context.presence)),
            Self::NoRound(_) | Self::Review { .. } => self,
        }
    }

    /// Stops waiting for `job`, which has failed.
    fn stop_waiting_for(self, job: &Job, reason: String) -> Self {
        match self {
            Self::Opening(Opening { old, .. }) => {
                old.map_or(Self::NoRound(Some(reason)), Self::Play)
            }
            Self::Play(play) => Self::Play(play.stop_waiting_for(job)),
            Self::NoRound(_) | Self::Review { .. } => self,
        }
    }
}
