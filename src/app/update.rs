//! The one door by which the model changes.

use std::time::Duration;

use super::job::{Answer, Job, Topic};
use super::layout::Screen;
use super::menu::Page;
use super::overlay::{self, Overlay};
use super::shared::actions::Action;
use super::shared::keys::Key;
use super::shared::records::GameResult;
use super::{Effect, Focus, Model, Msg, Notice, Tone, hangman, pointer, spider};
use crate::text::capitalised;

/// The next model, and what must be done about it. The same inputs always give the same outputs.
pub fn update(model: Model, msg: Msg) -> (Model, Vec<Effect>) {
    let mut next = Next { model, effects: Vec::new() };
    match msg {
        Msg::Key(key) => next.on_input(|next| on_key(next, key)),
        Msg::Act(action) => next.on_input(|next| act(next, action)),
        Msg::Spider(command) => next.on_input(|next| spider::obey(next, command)),
        Msg::Hangman(command) => next.on_input(|next| hangman::obey(next, command)),
        Msg::Pointer(gesture, at) => pointer::on_gesture(&mut next, gesture, at),
        Msg::Paste(text) => overlay::on_paste(&mut next, &text),
        Msg::Resized(size) => next.model.size = size,
        Msg::WindowFocus(is_attended) => next.model.is_attended = is_attended,
        Msg::Elapsed(time) => on_time(&mut next, time),
        Msg::Answered(ticket, answer) => {
            if let Some(topic) = next.model.tickets.redeem(ticket) {
                on_answer(&mut next, topic, answer);
            }
        }
        Msg::SaveStatus(warning) => next.model.warning = warning,
        Msg::Error(text) => next.refuse(text),
    }
    if Screen::of(&next.model).is_some_and(|screen| screen.hangman.is_some()) {
        hangman::ensure_round(&mut next);
    }
    (next.model, next.effects)
}

/// The result of `update` while it is being put together.
///
/// `update` owns the model, so changing it in place is invisible from outside: the function stays
/// pure, and Rust's ownership proves it.
pub struct Next {
    pub model: Model,
    effects: Vec<Effect>,
}

impl Next {
    pub(super) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.model.notice = Some(Notice { tone: Tone::Plain, text: text.into() });
    }

    pub(super) fn refuse(&mut self, reason: impl ToString) {
        self.model.notice =
            Some(Notice { tone: Tone::Refusal, text: capitalised(&reason.to_string()) });
    }

    pub(super) fn think(&mut self, job: Job) {
        let ticket = self.model.tickets.issue(job.topic());
        self.emit(Effect::Spawn(ticket, job));
    }

    /// Calls off a job. Should its answer be on the way already, it will be dropped.
    pub(super) fn cancel(&mut self, topic: Topic) {
        if self.model.tickets.void(topic) {
            self.emit(Effect::Cancel(topic));
        }
    }

    /// Records a result, unless its attempt has one.
    pub(super) fn record(&mut self, result: GameResult) {
        if !self.model.records.has(result.attempt) {
            self.model.records.add(result.clone());
            self.emit(Effect::Record(result));
        }
    }

    pub(super) fn focus_on(&mut self, focus: Focus) {
        self.model.overlay = None;
        if std::mem::replace(&mut self.model.focus, focus) != focus {
            self.emit(Effect::SaveFocus(focus));
        }
    }

    /// Any input ends an animation and retires the last notice.
    pub(super) fn on_input(&mut self, handle: impl FnOnce(&mut Self)) {
        self.model.notice = None;
        self.model.spider.flourish = None;
        handle(self);
    }
}

pub(super) fn on_key(next: &mut Next, key: Key) {
    let action = next.model.settings.keys.action(next.model.focus, key);
    match (action, key) {
        (Some(action), Key::Ctrl(_)) if action.works_anywhere() => act(next, action),
        // Keys meant for a screen that cannot be seen could do harm.
        _ if Screen::of(&next.model).is_none() && action != Some(Action::Quit) => {}
        _ if next.model.overlay.is_some() => overlay::on_key(next, key, action),
        (Some(action), _) => act(next, action),
        (None, Key::Char(typed)) if next.model.focus == Focus::Spider => {
            spider::on_typed(next, typed)
        }
        (None, Key::Char(typed)) => hangman::obey(next, hangman::Command::Guess(typed)),
        (None, _) => {}
    }
}

pub(super) fn act(next: &mut Next, action: Action) {
    match action {
        Action::SwitchGame if next.model.focus == Focus::Spider => next.focus_on(Focus::Hangman),
        Action::SwitchGame => next.focus_on(Focus::Spider),
        Action::Help => next.model.overlay = Some(Overlay::Help { scroll: 0 }),
        Action::Menu => {
            let has_cancelled = next.model.focus == Focus::Spider && spider::back_out(next);
            next.model.overlay = (!has_cancelled).then(|| Overlay::menu(Page::Main));
        }
        Action::Redraw => next.emit(Effect::Redraw),
        Action::Suspend => save_clocks_and(next, Effect::Suspend),
        Action::Exit | Action::Quit => save_clocks_and(next, Effect::Quit),
        _ if next.model.focus == Focus::Spider => spider::act(next, action),
        _ => hangman::obey(next, hangman::Command::Act(action)),
    }
}

fn save_clocks_and(next: &mut Next, effect: Effect) {
    if next.model.spider.attempt.is_started {
        spider::save(next);
    }
    hangman::save(next);
    next.emit(effect);
}

fn on_time(next: &mut Next, time: Duration) {
    match (next.model.running_clock(), &mut next.model.hangman.table) {
        (Some(Focus::Spider), _) => next.model.spider.attempt.run_clock(time),
        (Some(Focus::Hangman), Some(table)) => table.attempt.run_clock(time),
        _ => {}
    }
    spider::on_time(next, time);
}

fn on_answer(next: &mut Next, topic: Topic, answer: Answer) {
    match answer {
        Answer::Spider(answer) => spider::on_answer(next, answer),
        Answer::Hangman(answer) => hangman::on_answer(next, answer),
        Answer::Failed(reason) => {
            match topic {
                Topic::Counsel => spider::drop_counsel(next),
                Topic::Dealer => next.model.hangman.give_up_waiting(&reason),
                _ => {}
            }
            next.refuse(reason);
        }
    }
}
