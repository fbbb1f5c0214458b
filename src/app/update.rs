//! The root `update`, which only routes: messages to the part that they are for, and that part's
//! requests to the runtime or to another part.

use std::convert::identity;
use std::sync::Arc;

use super::jobs::Running;
use super::model::{Flags, Model, Visited};
use super::msg::{Effect, Job, Msg, Page, PopupMsg, Reviews, Route, Ticket};
use super::popup::{Menu, Popup, Preview};
use super::shared::{Chain, Frontend, Gesture, Notice, Request, each};
use super::{hangman, pointer, spider};
use crate::data::{
    Action, AnyPlaythrough, Focus, Key, Lists, News, Recent, Saved, Setting, Settings, Write,
    path_text,
};
use crate::text::spaced;

type Update = (Model, Vec<Effect>);

/// The first model.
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

/// The next model, and what must be done about it. The same inputs always give the same outputs.
pub fn update(model: Model, msg: Msg) -> Update {
    let is_input = match msg {
        Msg::Today(today) => return (Model { today, ..model }, vec![]),
        Msg::Key(_) | Msg::Act(_) | Msg::Spider(_) | Msg::Hangman(_) => true,
        Msg::Pointer(gesture, _) => !matches!(gesture, Gesture::Drag | Gesture::Release),
        _ => false,
    };
    // The mouse is read against the screen as it was drawn, with its notice.
    let (model, messages) = match msg {
        Msg::Pointer(gesture, at) => pointer::read(model, gesture, at),
        Msg::Paste(_) => (Model { is_paste_stalled: false, ..model }, vec![msg]),
        msg => (model, vec![msg]),
    };
    let model = if is_input {
        Model { notice: None, jobs: model.jobs.forget_ended(), ..model }
    } else {
        model
    };
    each(model, messages, Model::route).then(Model::settle)
}

impl Model {
    fn route(self, msg: Msg) -> Update {
        match msg {
            Msg::Key(key) => self.on_key(key),
            Msg::Paste(text) if self.popup.is_some() => self.popup(PopupMsg::Paste(text)),
            Msg::Paste(text) if self.focus == Focus::Spider => {
                self.spider(spider::Input::Paste(text).into())
            }
            // `update` has dealt with the last two.
            Msg::Paste(_) | Msg::Pointer(..) | Msg::Today(_) => (self, vec![]),
            Msg::PasteStalled => (Self { is_paste_stalled: true, ..self }, vec![]),
            Msg::Act(action) => self.act(action),
            Msg::Spider(msg) => self.spider(msg),
            Msg::Hangman(msg) => self.hangman(msg),
            Msg::Popup(msg) => self.popup(msg),
            Msg::Open(route @ Route::Progress(_)) => (self.start_reviews().open(route), vec![]),
            Msg::Reviewed(records, report) => {
                let more =
                    self.reviews.zip(report.as_ref()).map(|(Reviews { number, done }, report)| {
                        Reviews { number, done: [done, vec![report.attempt]].concat() }
                    });
                Self { reviews: more, ..self }
                    .popup(PopupMsg::Records(records, None))
                    .and(report.map(|it| Effect::Write(Write::Report(it))))
            }
            Msg::Open(route) => (self.open(route), vec![]),
            Msg::Close => (Self { popup: None, ..self }, vec![]),
            Msg::Adjust(setting, by) => self.change(setting, |it| it.stepped(setting, by)),
            Msg::Preview(path, is_wanted) => {
                let preview = Preview::new(path, is_wanted, &self.popup_context());
                (Self { popup: Some(Popup::Preview(preview)), ..self }, vec![])
            }
            Msg::UseList(list) => self.use_list(list),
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

    /// What follows from the state, whatever the message was.
    fn settle(self) -> Update {
        let is_bare = self.is_on_title() && self.popup.is_none();
        let model = if is_bare { self.open(Route::Menu(Page::Title)) } else { self };
        model
            .spider(spider::Msg::Refresh)
            .then(|model| model.hangman(hangman::Msg::Refresh))
            .then(Self::reconcile_jobs)
    }

    fn reconcile_jobs(self) -> Update {
        let wanted = self.wanted_jobs();
        self.jobs.reconcile(wanted).map(|jobs| Self { jobs, ..self })
    }

    fn on_key(self, key: Key) -> Update {
        let action = self.settings.action(self.focus, key);
        match (action, self.focus) {
            (Some(it), _) if it.works_anywhere() && matches!(key, Key::Ctrl(_)) => self.act(it),
            // Keys meant for a screen that cannot be seen could do harm.
            _ if self.areas().is_none() && action != Some(Action::Quit) => (self, vec![]),
            _ if self.popup.is_some() => self.popup(PopupMsg::Key(key)),
            (Some(action), _) if action.is_global() && !self.has_box() => self.act(action),
            (_, Focus::Spider) => self.spider(spider::Input::Key(key).into()),
            (_, Focus::Hangman) => self.hangman(hangman::Input::Key(key).into()),
        }
    }

    fn act(self, action: Action) -> Update {
        match (action, self.focus) {
            (Action::SwitchGame, focus) => self.focus_on(focus.other()),
            (Action::Help, _) => (self.open(Route::Help), vec![]),
            (Action::Redraw, _) => (self, vec![Effect::Redraw]),
            (Action::Suspend, _) => self.save_clocks().and([Effect::Suspend]),
            (Action::Exit | Action::Quit, _) => self.save_clocks().and([Effect::Quit]),
            (_, Focus::Spider) => self.spider(spider::Input::Act(action).into()),
            (_, Focus::Hangman) => self.hangman(hangman::Input::Act(action).into()),
        }
    }

    fn on_answer(self, ticket: Ticket, answer: Result<Box<Msg>, String>) -> Update {
        let (jobs, ended) = self.jobs.end(ticket);
        let model = Self { jobs, ..self };
        let Some(Running { job, held, .. }) = ended else { return (model, vec![]) };
        let had_popup = model.popup.is_some();
        match answer {
            Ok(msg) => model.route(*msg).then(|model| {
                // What was typed ahead is no reply to a question that the answer has raised.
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
        let context = self.context(Focus::Spider);
        let (spider, requests) = self.spider.update(msg, &context);
        each(Self { spider, ..self }, requests, |model, it| {
            model.carry_out(it, Focus::Spider, Msg::Spider)
        })
    }

    fn hangman(self, msg: hangman::Msg) -> Update {
        let context = self.context(Focus::Hangman);
        let (hangman, requests) = self.hangman.update(msg, &context);
        each(Self { hangman, ..self }, requests, |model, it| {
            model.carry_out(it, Focus::Hangman, Msg::Hangman)
        })
    }

    fn popup(self, msg: PopupMsg) -> Update {
        let context = self.popup_context();
        let (popup, requests) =
            self.popup.map_or((None, vec![]), |it| it.update(msg, &context).map(Some));
        each(Self { popup, ..self }, requests, |model, it| {
            model.carry_out(it, context.game, identity)
        })
    }

    /// `wrap` makes the asker's messages into the root's.
    fn carry_out<M>(self, request: Request<M>, game: Focus, wrap: fn(M) -> Msg) -> Update {
        match request {
            Request::Write(write) if write.records_a_result() => {
                let model = if game == Focus::Spider { self.start_reviews() } else { self };
                (Self { is_new_player: false, ..model }, vec![Effect::Write(write)])
            }
            Request::Write(write) => (self, vec![Effect::Write(write)]),
            Request::Set(setting, value) => self.set(setting, &value),
            Request::Notify(notice) => (Self { notice: Some(notice), ..self }, vec![]),
            // A late answer from a job must not close what the player has opened since.
            Request::Ask(_) | Request::OpenMenu if self.popup.is_some() => (self, vec![]),
            Request::Ask(question) => (
                Self { popup: Some(Popup::Menu(Menu::asking(question.map(wrap)))), ..self },
                vec![],
            ),
            Request::OpenMenu => (self.open(Route::Menu(Page::Main)), vec![]),
            Request::OpenProgress(suits, kind) => {
                (self.open(Route::Progress(Some((suits, kind)))), vec![])
            }
            Request::Send(msg) => self.route(wrap(msg)),
            Request::Hold(msg) => (Self { jobs: self.jobs.hold(game, wrap(msg)), ..self }, vec![]),
            Request::Focus => self.focus_on(game),
        }
    }

    fn start_reviews(self) -> Self {
        let number = self.reviews.as_ref().map_or(0, |last| last.number + 1);
        Self { reviews: Some(Reviews { number, done: vec![] }), ..self }
    }

    /// Until a game is chosen, the title's menu stands in for the main one.
    fn open(self, route: Route) -> Self {
        let is_title = self.is_on_title() && route == Route::Menu(Page::Main);
        let route = if is_title { Route::Menu(Page::Title) } else { route };
        Self { popup: Some(Popup::open(route, &self.popup_context())), ..self }
    }

    /// A flag that was carried over gives way to the change.
    fn change(self, setting: Setting, change: impl FnOnce(Settings) -> Settings) -> Update {
        let mut settings = change(Arc::unwrap_or_clone(self.settings));
        let lists = settings
            .lists
            .carried
            .remove(setting.name())
            .map(|_| Write::Lists(settings.lists.clone()));
        let writes = [Write::Setting(setting, settings.get(setting))].into_iter().chain(lists);
        (Self { settings: Arc::new(settings), ..self }, writes.map(Effect::Write).collect())
    }

    /// A length or a column that was chosen for another list is dropped.
    fn use_list(self, list: Option<Recent>) -> Update {
        let path = list.as_ref().map(|list| path_text::of(&list.path)).unwrap_or_default();
        let old = &self.settings;
        let is_same = match (&old.dictionary, &list) {
            (Some(old), Some(new)) => new.path.ends_with(old),
            (old, new) => old.is_none() && new.is_none(),
        };
        let changes = [
            (Setting::Dictionary, path.as_str()),
            (Setting::Length, "random"),
            (Setting::Column, "auto"),
        ];
        let changes: Vec<_> = changes
            .into_iter()
            .filter(|(it, value)| !is_same && old.get(*it).to_string() != *value)
            .collect();
        let set = |model: Self, (setting, value): (Setting, &str)| model.set(setting, value);
        each(self, changes, set).then(|model| {
            let mut settings = Arc::unwrap_or_clone(model.settings);
            settings.dictionary = list.as_ref().map(|list| list.path.clone());
            settings.lists = list.into_iter().fold(settings.lists, Lists::with_recent);
            let write = Effect::Write(Write::Lists(settings.lists.clone()));
            (Self { settings: Arc::new(settings), ..model }, vec![write])
        })
    }

    fn set(self, setting: Setting, value: &str) -> Update {
        self.change(setting, |it| it.clone().with(setting, value).unwrap_or(it))
    }

    fn focus_on(self, focus: Focus) -> Update {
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
