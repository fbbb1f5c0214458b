//! The root `update`, which only routes: messages to the part that they are for, and that part's
//! requests to the runtime or to another part.

use super::effect::{Effect, Job};
use super::layout::Popup;
use super::model::Model;
use super::msg::{Answer, Gesture, Msg};
use super::overlay::{self, GameMsg, Overlay, Page};
use super::shared::actions::Action;
use super::shared::focus::{Focus, Presence};
use super::shared::keys::Key;
use super::shared::notice::Notice;
use super::shared::playthrough::{Playthrough, Write};
use super::shared::records::GameResult;
use super::shared::request::Request;
use super::shared::tickets::{Ticket, Topic};
use super::{hangman, layout, pointer, spider};

/// The next model, and what must be done about it. The same inputs always give the same outputs.
pub fn update(mut model: Model, msg: Msg) -> (Model, Vec<Effect>) {
    if is_input(&msg) {
        model.notice = None;
    }
    let mut next = Next { model, effects: Vec::new() }.route(msg);
    if next.model.is_on_title {
        next.open(Page::Title);
    }
    let is_shown = layout::shows_hangman(&next.model);
    if is_shown != next.model.hangman.is_shown() {
        next = next.hangman(hangman::Msg::Shown(is_shown));
    }
    (next.model, next.effects)
}

/// Whether the player did it, which retires the last notice.
fn is_input(msg: &Msg) -> bool {
    match msg {
        Msg::Key(_) | Msg::Act(_) | Msg::Spider(_) | Msg::Hangman(_) => true,
        Msg::Pointer(gesture, _) => !matches!(gesture, Gesture::Drag | Gesture::Release),
        _ => false,
    }
}

/// The result of `update` while it is being put together.
struct Next {
    model: Model,
    effects: Vec<Effect>,
}

impl Next {
    fn route(mut self, msg: Msg) -> Self {
        match msg {
            Msg::Key(key) => return self.on_key(key),
            Msg::Act(action) => return self.act(action),
            Msg::Spider(msg) => return self.spider(msg),
            Msg::Hangman(msg) => return self.hangman(msg),
            Msg::Overlay(msg) => return self.overlay(msg),
            Msg::Paste(text) if self.model.presence(Focus::Spider) != Presence::Behind => {
                return self.spider(spider::Msg::Paste(text));
            }
            Msg::Paste(text) => return self.overlay(overlay::Msg::Paste(text)),
            Msg::Pointer(gesture, at) => {
                return pointer::messages(&self.model, gesture, at)
                    .into_iter()
                    .fold(self, Self::route);
            }
            Msg::Elapsed(time) => {
                let [spider, hangman] =
                    [Focus::Spider, Focus::Hangman].map(|it| self.model.presence(it));
                return self
                    .spider(spider::Msg::Elapsed(time, spider))
                    .hangman(hangman::Msg::Elapsed(time, hangman));
            }
            Msg::Answered(ticket, answer) => return self.on_answer(ticket, answer),
            Msg::Progress(ticket, share) if self.model.tickets.is_live(ticket) => {
                return self.spider(spider::Msg::Progress(ticket.topic, share));
            }
            Msg::Progress(..) => {}
            Msg::Focus(focus) => self.focus_on(focus),
            Msg::Resized(size) => self.model.size = Some(size),
            Msg::WindowFocus(has_focus) => self.model.has_window_focus = has_focus,
            Msg::SaveStatus(warning) => self.model.warning = warning,
        }
        self
    }

    fn on_key(self, key: Key) -> Self {
        let model = &self.model;
        let action = model.settings.keys.action(model.focus, key);
        if let (Some(action), Key::Ctrl(_)) = (action, key)
            && action.works_anywhere()
        {
            return self.act(action);
        }
        // Keys meant for a screen that cannot be seen could do harm.
        if !layout::fits(model) && action != Some(Action::Quit) {
            return self;
        }
        if model.overlay.is_some() {
            return self.overlay(overlay::Msg::Key(key));
        }
        match (action.filter(|action| action.is_global() && !model.has_popup()), model.focus) {
            (Some(action), _) => self.act(action),
            (None, Focus::Spider) => self.spider(spider::Msg::Key(key)),
            (None, Focus::Hangman) => {
                let msg = layout::hangman_key(model, key);
                self.hangman(msg)
            }
        }
    }

    fn act(mut self, action: Action) -> Self {
        match (action, self.model.focus) {
            (Action::SwitchGame, focus) => self.focus_on(focus.other()),
            (Action::Help, _) => self.model.overlay = Some(Overlay::Help { scroll: 0 }),
            (Action::Redraw, _) => self.effects.push(Effect::Redraw),
            (Action::Suspend, _) => self.save_clocks_and(Effect::Suspend),
            (Action::Exit | Action::Quit, _) => self.save_clocks_and(Effect::Quit),
            (_, Focus::Spider) => return self.spider(spider::Msg::Act(action)),
            (_, Focus::Hangman) => return self.hangman(hangman::Msg::Act(action)),
        }
        self
    }

    fn on_answer(mut self, ticket: Ticket, answer: Result<Answer, String>) -> Self {
        if !self.model.tickets.is_live(ticket) {
            return self;
        }
        self.model.tickets.void(ticket.topic);
        match answer {
            Ok(Answer::Spider(answer)) => self.spider(spider::Msg::Answered(answer)),
            Ok(Answer::Hangman(answer)) => self.hangman(hangman::Msg::Answered(answer)),
            Ok(Answer::Overlay(answer)) => self.overlay(overlay::Msg::Answered(answer)),
            Err(reason) => {
                self.model.notice = Some(Notice::refusal(&reason));
                self.spider(spider::Msg::Failed(ticket.topic))
                    .hangman(hangman::Msg::Failed(ticket.topic, reason))
            }
        }
    }

    fn spider(mut self, msg: spider::Msg) -> Self {
        let requests;
        (self.model.spider, requests) =
            spider::update(self.model.spider, msg, &self.model.settings);
        self.grant(requests, &SPIDER)
    }

    fn hangman(mut self, msg: hangman::Msg) -> Self {
        let requests;
        (self.model.hangman, requests) =
            hangman::update(self.model.hangman, msg, &self.model.settings);
        self.grant(requests, &HANGMAN)
    }

    fn overlay(mut self, msg: overlay::Msg) -> Self {
        let last_scroll = Popup::of(&self.model).last_scroll();
        let Some(open) = self.model.overlay.take() else { return self };
        let Model { ref settings, focus, is_on_title, .. } = self.model;
        let context = overlay::Context { settings, focus, last_scroll, is_on_title };
        let requests;
        (self.model.overlay, requests) = overlay::update(open, msg, &context);
        requests.into_iter().fold(self, Self::grant_overlay)
    }

    /// Carries out a game's requests.
    fn grant<G, J, M>(mut self, requests: Vec<Request<G, J, M>>, game: &Wiring<G, J, M>) -> Self {
        let is_left = |request: &_| matches!(request, Request::Write(Write::Keep(play)) if !play.attempt.is_recorded);
        let has_left_a_game = requests.iter().any(is_left);
        for request in requests {
            match request {
                Request::Write(Write::Save(play)) => self.effects.push((game.save)(play)),
                Request::Write(Write::Keep(play)) => self.effects.push((game.keep)(play)),
                Request::Write(Write::Record(result)) => {
                    self.model.is_new_player = false;
                    let date = result.date.or(self.model.today);
                    self.effects.push(Effect::Record(GameResult { date, ..result }));
                }
                Request::SaveLessons(passed) => self.effects.push(Effect::SaveLessons(passed)),
                Request::Run(job) => self.spawn((game.job)(job)),
                Request::Cancel(topic) => self.cancel(topic),
                Request::Notify(notice) => self.model.notice = Some(notice),
                Request::Ask(question) => self.open(Page::Question(question.map(game.msg))),
                Request::Focus => self.focus_on(game.focus),
                Request::OpenMenu => self.open(Page::Main),
            }
        }
        // Scripts in line mode expect nothing but the new game.
        if has_left_a_game && self.model.size.is_some() {
            self.model.notice = Some(Notice::game_left(self.model.notice.take()));
        }
        self
    }

    fn grant_overlay(mut self, request: overlay::Request) -> Self {
        match request {
            overlay::Request::Act(action) => return self.act(action),
            overlay::Request::Send(GameMsg::Spider(msg)) => return self.spider(msg),
            overlay::Request::Send(GameMsg::Hangman(msg)) => return self.hangman(msg),
            overlay::Request::Run(job) => self.spawn(Job::Overlay(job)),
            overlay::Request::Notify(notice) => self.model.notice = Some(notice),
            overlay::Request::Set(setting, value) => match self.model.settings.set(setting, &value)
            {
                Ok(()) => {
                    self.effects.push(Effect::SaveSetting(setting, value));
                    return self.spider(spider::Msg::Changed(setting));
                }
                Err(reason) => self.model.notice = Some(Notice::refusal(reason)),
            },
        }
        self
    }

    fn spawn(&mut self, job: Job) {
        let ticket = self.model.tickets.issue(job.topic());
        self.effects.push(Effect::Spawn(ticket, job));
    }

    /// Calls off a job. Should its answer be on the way already, it will be dropped.
    fn cancel(&mut self, topic: Topic) {
        if self.model.tickets.void(topic) {
            self.effects.push(Effect::Cancel(topic));
        }
    }

    /// A late answer from a job must not close what the player has opened since.
    fn open(&mut self, page: Page) {
        self.model.overlay.get_or_insert(Overlay::menu(page));
    }

    fn focus_on(&mut self, focus: Focus) {
        let was_on_title = std::mem::take(&mut self.model.is_on_title);
        if std::mem::replace(&mut self.model.focus, focus) != focus {
            self.model.has_switched = !was_on_title;
            self.effects.push(Effect::SaveFocus(focus));
        }
    }

    fn save_clocks_and(&mut self, effect: Effect) {
        let Model { spider, hangman, .. } = &self.model;
        if spider.play.attempt.is_started {
            self.effects.push(Effect::SaveSpider(spider.play.clone()));
        }
        if let Some(table) = &hangman.table {
            self.effects.push(Effect::SaveHangman(table.play.clone()));
        }
        self.effects.push(effect);
    }
}

/// How one game's values become the root's.
struct Wiring<Game, GameJob, Message> {
    focus: Focus,
    save: fn(Playthrough<Game>) -> Effect,
    keep: fn(Playthrough<Game>) -> Effect,
    job: fn(GameJob) -> Job,
    msg: fn(Message) -> GameMsg,
}

const SPIDER: Wiring<crate::rules::spider::Game, spider::Job, spider::Msg> = Wiring {
    focus: Focus::Spider,
    save: Effect::SaveSpider,
    keep: Effect::KeepSpider,
    job: Job::Spider,
    msg: GameMsg::Spider,
};

const HANGMAN: Wiring<crate::rules::hangman::Game, hangman::Job, hangman::Msg> = Wiring {
    focus: Focus::Hangman,
    save: Effect::SaveHangman,
    keep: Effect::KeepHangman,
    job: Job::Hangman,
    msg: GameMsg::Hangman,
};
