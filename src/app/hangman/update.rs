//! Where Hangman's messages go, and how one screen or round leads to another.

use super::msg::{Job, Msg, Request, Update};
use super::new_round::NewRound;
use super::opening::Opening;
use super::play::Play;
use super::review::Review;
use super::screen::{Hangman, Screen};
use super::session::Session;
use crate::app::shared::{Chain, Context, Question};
use crate::data::{Action, Aid, Attempt, Daily, Focus, Key, Playable, Playthrough, Write};
use crate::rules::hangman::Game;

impl Hangman {
    /// The next state, and what the root should do about it.
    pub fn update(self, msg: Msg, context: &Context) -> Update<Self> {
        match msg {
            Msg::Key(key) => self.on_key(key, context),
            // While the gallows is on screen, there is a round for it.
            Msg::Refresh if context.area.is_some() && self.screen == Screen::NoRound(None) => {
                self.start(context)
            }
            Msg::Explained(explained) => (Self { explained, ..self }, vec![]),
            Msg::Resume => (self, vec![Request::Focus]),
            Msg::AskToStart if self.is_at_stake() => {
                (self, vec![Request::Ask(Question::abandon("round", Msg::Start))])
            }
            Msg::AskToStart | Msg::Start => self.start(context).and([Request::Focus]),
            Msg::AskToStartDaily(date) => {
                let round = Box::new(NewRound::daily(date.unwrap_or(context.now.date)));
                if self.is_at_stake() && !self.is_playing(&round) {
                    return (
                        self,
                        vec![Request::Ask(Question::abandon("round", Msg::Open(round)))],
                    );
                }
                self.update(Msg::Open(round), context)
            }
            Msg::Open(round) if self.is_playing(&round) => {
                self.back_to_round().and([Request::Focus])
            }
            Msg::Open(round) => self.set_up(Job::OpenRound(*round), context).and([Request::Focus]),
            Msg::Prepare(draft) => self.set_up(Job::Prepare(*draft), context).and([Request::Focus]),
            Msg::Opened { game, summary } => self.on_opened(*game, summary, context),
            Msg::Begin(game) => self.begin(*game, None, context).and([Request::Focus]),
            Msg::BeginFile(game) => {
                self.begin(*game, Some(Aid::File), context).and([Request::Focus])
            }
            Msg::AskToTakeUp(past) if self.is_at_stake() && !self.is_current(&past) => {
                (self, vec![Request::Ask(Question::abandon("round", Msg::TakeUp(past)))])
            }
            Msg::AskToTakeUp(past) | Msg::TakeUp(past) => {
                self.take_up(*past, context).and([Request::Focus])
            }
            Msg::View(past) => self.review(*past, context).and([Request::Focus]),
            Msg::Close => self.back_to_round(),
            msg => self.screen.update(msg, context).map(|screen| Self { screen, ..self }),
        }
    }

    fn on_key(self, key: Key, context: &Context) -> Update<Self> {
        let msg = match (context.settings.action(Focus::Hangman, key), key) {
            (_, Key::Esc) if matches!(self.screen, Screen::Review { .. }) => Msg::Act(Action::Menu),
            (Some(action), _) => Msg::Act(action),
            (None, Key::Char(typed)) => Msg::Guess(typed),
            (None, Key::Home) => Msg::Select(0),
            (None, Key::End) => Msg::Select(usize::MAX),
            (None, _) => return (self, vec![]),
        };
        self.update(msg, context)
    }

    fn start(self, context: &Context) -> Update<Self> {
        let seed = self.seed.next();
        Self { seed, ..self }
            .set_up(Job::OpenRound(NewRound::new(&context.settings, seed.0)), context)
    }

    fn set_up(self, job: Job, context: &Context) -> Update<Self> {
        let screen = Screen::Opening(Opening::new(job, self.screen.into_play(), context));
        (Self { screen, ..self }, vec![])
    }

    fn back_to_round(self) -> Update<Self> {
        (Self { screen: Screen::of(self.screen.into_play()), ..self }, vec![])
    }

    /// Asking for a day's round in the middle of it, or at its end, goes back to it.
    fn is_playing(&self, round: &NewRound) -> bool {
        let daily = self.session().and_then(|session| session.playthrough.attempt.daily);
        daily.is_some_and(|daily| Some(daily.date) == round.config.daily)
    }

    fn is_current(&self, past: &Playthrough<Game>) -> bool {
        self.session().is_some_and(|it| it.playthrough.attempt.id == past.attempt.id)
    }

    fn on_opened(self, game: Game, summary: Option<String>, context: &Context) -> Update<Self> {
        let summary = summary.filter(|_| self.explained != game.config.source);
        let (seed, explained) = (self.seed.next(), game.config.source.clone());
        let daily = game.config.daily.map(|date| Daily { date, is_late: date < context.now.date });
        let attempt = Attempt { daily, ..Attempt::new(seed.0) };
        let session = Session::new(Playthrough { game, attempt });
        Self { seed, explained, ..self }.replace(session, summary, context)
    }

    fn begin(self, game: Game, aid: Option<Aid>, context: &Context) -> Update<Self> {
        let seed = self.seed.next();
        Self { seed, ..self }.replace(
            Session::new(Playthrough::new(game, seed.0, aid)),
            None,
            context,
        )
    }

    fn take_up(self, past: Playthrough<Game>, context: &Context) -> Update<Self> {
        if self.is_current(&past) {
            return self.back_to_round();
        }
        let attempt = past.attempt.resumed(context.now.date);
        self.replace(Session::new(Playthrough { attempt, ..past }), None, context)
    }

    fn replace(self, next: Session, remark: Option<String>, context: &Context) -> Update<Self> {
        let notice = Request::announce(self.is_at_stake(), remark);
        let old = self.screen.into_play().map(|play| play.session.playthrough);
        let writes = match old {
            Some(old) => old.give_way(&next.playthrough, |result| result.at(context.now)),
            None => vec![next.playthrough.save()],
        };
        (Self { screen: Screen::Play(Play::new(next)), ..self }, writes).and(notice)
    }

    /// A review shows the best guesses, which is help with a round that has yet to end.
    fn review(self, past: Playthrough<Game>, context: &Context) -> Update<Self> {
        if past.game.history.cursor() == 0 {
            return (self, vec![Request::refuse("that round has no guess to review")]);
        }
        let marked = match (past.attempt.has_ended(), self.is_current(&past)) {
            (true, _) => (self, vec![]),
            (false, true) => {
                self.back_to_round().then(|it| it.update(Msg::Helped(Aid::Hints), context))
            }
            (false, false) => (self, vec![Write::Shown(past.attempt.id).into()]),
        };
        marked.then(|hangman| hangman.show_review(past.game))
    }

    fn show_review(self, game: Game) -> Update<Self> {
        let is_uncalled = |it: &Session| it.is_dealer_secret() && it.game().config == game.config;
        let is_secret =
            game.config.mystery && (!game.is_over() || self.session().is_some_and(is_uncalled));
        let review = Box::new(Review::new(game, is_secret));
        let back = self.screen.into_play().map(|play| Play { animation: None, ..play });
        (Self { screen: Screen::Review { review, back }, ..self }, vec![])
    }
}

impl Screen {
    fn update(self, msg: Msg, context: &Context) -> Update<Self> {
        match (self, msg) {
            (Self::NoRound(_), Msg::Act(Action::New)) => (Self::NoRound(None), vec![]),
            (screen @ Self::NoRound(_), Msg::Act(Action::Menu)) => {
                (screen, vec![Request::OpenMenu])
            }
            (screen @ Self::NoRound(_), _) => (screen, vec![]),
            (Self::Opening(Opening { old, .. }), Msg::Failed(_, reason)) => {
                (old.map_or(Self::NoRound(Some(reason)), Self::Play), vec![])
            }
            (Self::Opening(opening), msg) => opening.update(msg).map(Self::Opening),
            (Self::Play(play), msg) => play.update(msg, context).map(Self::Play),
            (Self::Review { review, back }, msg) => {
                review.update(msg).map(|review| Self::Review { review: Box::new(review), back })
            }
        }
    }
}
