//! The root `update`. It sends each message to the part that it is for, and passes that part's
//! requests on to the runtime or to another part. The root itself keeps track of what is in front.

use std::convert::identity;
use std::sync::Arc;

use ratatui::layout::Position;

use super::jobs::Running;
use super::model::{Flags, Model, Visited};
use super::msg::{Effect, Job, MenuPage, Msg, PopupMsg, Route, Ticket};
use super::popup::{Menu, Popup, Preview};
use super::settings::{self, Changed};
use super::shared::{Chain, Frontend, Gesture, Notice, Request, each};
use super::{hangman, pointer, spider};
use crate::data::{Action, AnyPlaythrough, GameKind, Key, News, Saved, Settings, Write};
use crate::text::spaced;

type Update = (Model, Vec<Effect>);

/// Makes the first model, and opens whatever the command asked for.
pub fn init(mut flags: Flags, saved: Saved) -> Update {
    let (opening, notes) = (flags.opening.take(), flags.notes.clone());
    each(Model::new(flags, saved), opening, Model::route).then(Model::settle).map(|model| {
        if notes.is_empty() {
            return model;
        }
        let notes = notes.into_iter().chain(model.notice.map(|notice| notice.text));
        Model { notice: Some(Notice::refusal(spaced(notes))), ..model }
    })
}

/// Returns the next model, and the effects for the runtime to carry out. The same inputs always
/// give the same outputs.
pub fn update(model: Model, msg: Msg) -> Update {
    // The date comes before every event, and the message that follows it will settle the model.
    if let Msg::Today(_) = msg {
        return model.route(msg);
    }
    let is_from_player =
        matches!(msg, Msg::Key(_) | Msg::Act(_) | Msg::Spider(_) | Msg::Hangman(_));
    let model = if is_from_player { model.on_any_input() } else { model };
    model.route(msg).then(Model::settle)
}

impl Model {
    fn route(self, msg: Msg) -> Update {
        match msg {
            Msg::Key(key) => self.on_key(key),
            Msg::Paste(text) => Self { is_paste_stalled: false, ..self }.on_paste(text),
            Msg::Pointer(gesture, at) => self.on_pointer(gesture, at),
            Msg::Today(today) => (Self { today, ..self }, vec![]),
            Msg::PasteStalled => (Self { is_paste_stalled: true, ..self }, vec![]),
            Msg::Act(action) => self.act(action),
            Msg::Spider(msg) => self.spider(msg),
            Msg::Hangman(msg) => self.hangman(msg),
            Msg::Popup(msg) => self.popup(msg),
            Msg::Open(route @ Route::Progress(_)) => {
                (Self { reviews: self.reviews.restarted(), ..self }.open(route), vec![])
            }
            Msg::Reviewed(records, report) => {
                Self { reviews: self.reviews.after(report.as_deref()), ..self }
                    .popup(PopupMsg::Records(records, None))
                    .and(report.map(Write::Report).map(Effect::Write))
            }
            Msg::Open(route) => (self.open(route), vec![]),
            Msg::Close => (Self { popup: None, ..self }, vec![]),
            Msg::Adjust(setting, by) => {
                self.change_settings(|old| settings::adjust(old, setting, by))
            }
            Msg::Preview(path, is_wanted) => {
                let preview = Preview::new(path, is_wanted, &self.popup_context());
                (Self { popup: Some(Popup::Preview(preview)), ..self }, vec![])
            }
            Msg::UseList(list) => self.change_settings(|old| settings::use_list(old, list)),
            Msg::Focus(focus) => self.focus_on(focus),
            Msg::Resized(size) => (Self { frontend: Frontend::FullScreen(size), ..self }, vec![]),
            // A save brings back whatever has been played in another window meanwhile.
            Msg::WindowFocus(true) => Self { has_window_focus: true, ..self }.save_clocks(),
            Msg::WindowFocus(false) => (Self { has_window_focus: false, ..self }, vec![]),
            Msg::Elapsed(time) => {
                let since_deal_click = self.since_deal_click.saturating_add(time);
                Self { jobs: self.jobs.after(time), since_deal_click, ..self }
                    .spider(spider::Msg::Elapsed(time))
                    .then(|model| model.hangman(hangman::Msg::Elapsed(time)))
            }
            Msg::Progress(ticket, share) => {
                (Self { jobs: self.jobs.with_share(ticket, share), ..self }, vec![])
            }
            Msg::Answered(ticket, answer) => self.on_answer(ticket, answer),
            Msg::Stored(news) => self.on_news(news),
            Msg::SaveStatus(warning) => (Self { warning, ..self }, vec![]),
        }
    }

    /// Does what must follow every message: lets each game react to the new state, then starts and
    /// cancels jobs to match.
    fn settle(self) -> Update {
        let is_bare = self.is_on_title() && self.popup.is_none();
        let model = if is_bare { self.open(Route::Menu(MenuPage::Title)) } else { self };
        model
            .spider(spider::Msg::Refresh)
            .then(|model| model.hangman(hangman::Msg::Refresh))
            .then(Self::reconcile_jobs)
    }

    fn reconcile_jobs(self) -> Update {
        let wanted = self.wanted_jobs();
        self.jobs.reconcile(wanted).map(|jobs| Self { jobs, ..self })
    }

    /// Whatever the player does dismisses the notice, and lets any job that failed be tried again.
    fn on_any_input(self) -> Self {
        Self { notice: None, jobs: self.jobs.forget_ended(), ..self }
    }

    fn on_paste(self, text: String) -> Update {
        match self.focus {
            _ if self.popup.is_some() => self.popup(PopupMsg::Paste(text)),
            GameKind::Spider => self.spider(spider::Input::Paste(text).into()),
            GameKind::Hangman => (self, vec![]),
        }
    }

    fn on_pointer(self, gesture: Gesture, at: Position) -> Update {
        // The notice takes up room, so it must stay until the position has been read.
        let (model, messages) = pointer::read(self, gesture, at);
        let is_same_press = matches!(gesture, Gesture::Drag | Gesture::Release);
        each(if is_same_press { model } else { model.on_any_input() }, messages, Self::route)
    }

    fn on_key(self, key: Key) -> Update {
        let action = self.settings.action(self.focus, key);
        match (action, self.focus) {
            (Some(action), _) if action.works_anywhere() && matches!(key, Key::Ctrl(_)) => {
                self.act(action)
            }
            // While the terminal is too small to draw in, a key could make a move that the player
            // cannot see.
            _ if self.areas().is_none() && action != Some(Action::Quit) => (self, vec![]),
            _ if self.popup.is_some() => self.popup(PopupMsg::Key(key)),
            (Some(action), _) if action.is_global() && !self.has_box() => self.act(action),
            (_, GameKind::Spider) => self.spider(spider::Input::Key(key).into()),
            (_, GameKind::Hangman) => self.hangman(hangman::Input::Key(key).into()),
        }
    }

    fn act(self, action: Action) -> Update {
        match (action, self.focus) {
            (Action::SwitchGame, focus) => self.focus_on(focus.other()),
            (Action::Help, _) => (self.open(Route::Help), vec![]),
            (Action::Redraw, _) => (self, vec![Effect::Redraw]),
            (Action::Suspend, _) => self.save_clocks().and([Effect::Suspend]),
            (Action::Exit | Action::Quit, _) => self.save_clocks().and([Effect::Quit]),
            (_, GameKind::Spider) => self.spider(spider::Input::Act(action).into()),
            (_, GameKind::Hangman) => self.hangman(hangman::Input::Act(action).into()),
        }
    }

    fn on_answer(self, ticket: Ticket, answer: Result<Box<Msg>, String>) -> Update {
        let (jobs, ended) = self.jobs.end(ticket);
        let model = Self { jobs, ..self };
        let Some(Running { job, held, .. }) = ended else { return (model, vec![]) };
        let had_popup = model.popup.is_some();
        match answer {
            Ok(msg) => model.route(*msg).then(|model| {
                // If the answer has raised a question, keys that were typed before it must not
                // reply to it.
                let held = if model.popup.is_some() && !had_popup { vec![] } else { held };
                each(model, held, |model, msg| model.settle().then(|model| model.route(msg)))
            }),
            Err(reason) => {
                let model = Self { notice: Some(Notice::refusal(&reason)), ..model };
                match job {
                    Job::Spider(job) => model.spider(spider::Msg::Failed(Box::new(job))),
                    Job::Hangman(job) => model.hangman(hangman::Msg::Failed(Box::new(job), reason)),
                    _ => (model, vec![]),
                }
            }
        }
    }

    fn on_news(self, news: News) -> Update {
        match news {
            News::Merged(id, AnyPlaythrough::Spider(play)) => {
                self.spider(spider::Msg::Play(spider::PlayMsg::Merged(id, play)))
            }
            News::Merged(id, AnyPlaythrough::Hangman(play)) => {
                self.hangman(hangman::Msg::Merged(id, play))
            }
            News::StillInPlay => {
                self.remark("Your other game is open in another window, so it stays in progress.")
            }
            News::EndedElsewhere => {
                self.remark("Your other game had already ended elsewhere, and that result stands.")
            }
        }
    }

    fn remark(self, text: &str) -> Update {
        (Self { notice: Some(Notice::remark(text)), ..self }, vec![])
    }

    fn spider(self, msg: spider::Msg) -> Update {
        let context = self.context(GameKind::Spider);
        let (spider, requests) = self.spider.update(msg, &context);
        each(Self { spider, ..self }, requests, |model, request| {
            model.carry_out(request, GameKind::Spider, Msg::Spider)
        })
    }

    fn hangman(self, msg: hangman::Msg) -> Update {
        let context = self.context(GameKind::Hangman);
        let (hangman, requests) = self.hangman.update(msg, &context);
        each(Self { hangman, ..self }, requests, |model, request| {
            model.carry_out(request, GameKind::Hangman, Msg::Hangman)
        })
    }

    fn popup(self, msg: PopupMsg) -> Update {
        let context = self.popup_context();
        let (popup, requests) =
            self.popup.map_or((None, vec![]), |popup| popup.update(msg, &context).map(Some));
        each(Self { popup, ..self }, requests, |model, request| {
            model.carry_out(request, context.game, identity)
        })
    }

    /// Carries out what a game or a popup has asked for. `wrap` turns that part's messages into the
    /// root's.
    fn carry_out<M>(self, request: Request<M>, game: GameKind, wrap: fn(M) -> Msg) -> Update {
        match request {
            Request::Write(write) if write.records_a_result() => {
                let reviews =
                    if game == GameKind::Spider { self.reviews.restarted() } else { self.reviews };
                (Self { is_new_player: false, reviews, ..self }, vec![Effect::Write(write)])
            }
            Request::Write(write) => (self, vec![Effect::Write(write)]),
            Request::SetSuits(suits) => {
                self.change_settings(|old| settings::choose_suits(old, suits))
            }
            Request::Notify(notice) => (Self { notice: Some(notice), ..self }, vec![]),
            // A late answer from a job must not close what the player has opened since.
            Request::Ask(_) | Request::OpenMenu if self.popup.is_some() => (self, vec![]),
            Request::Ask(question) => (
                Self { popup: Some(Popup::Menu(Menu::asking(question.map(wrap)))), ..self },
                vec![],
            ),
            Request::OpenMenu => (self.open(Route::Menu(MenuPage::Main)), vec![]),
            Request::OpenProgress(suits, kind) => {
                (self.open(Route::Progress(Some((suits, kind)))), vec![])
            }
            Request::Send(msg) => self.route(wrap(msg)),
            Request::Hold(msg) => (Self { jobs: self.jobs.hold(game, wrap(msg)), ..self }, vec![]),
            Request::Focus => self.focus_on(game),
        }
    }

    /// Opens a popup. Until a game has been chosen, the title's menu takes the place of the main
    /// menu.
    fn open(self, route: Route) -> Self {
        let is_title = self.is_on_title() && route == Route::Menu(MenuPage::Main);
        let route = if is_title { Route::Menu(MenuPage::Title) } else { route };
        Self { popup: Some(Popup::open(route, &self.popup_context())), ..self }
    }

    fn change_settings(self, change: impl FnOnce(Settings) -> Changed) -> Update {
        let (settings, writes) = change(Arc::unwrap_or_clone(self.settings));
        (
            Self { settings: Arc::new(settings), ..self },
            writes.into_iter().map(Effect::Write).collect(),
        )
    }

    fn focus_on(self, focus: GameKind) -> Update {
        let has_switched = focus != self.focus;
        let visited = match self.visited {
            Visited::OnlyTitle => Visited::OneGame,
            _ if has_switched => Visited::BothGames,
            visited => visited,
        };
        (Self { focus, visited, ..self }, vec![])
            .and(has_switched.then_some(Effect::Write(Write::Focus(focus))))
    }

    fn save_clocks(self) -> Update {
        let hangman = self.hangman.session().and_then(|session| session.playthrough.note());
        let notes = self.spider.play.playthrough.note().into_iter().chain(hangman);
        (self, notes.map(Effect::Write).collect())
    }
}
