//! Where Hangman's messages go.

use std::time::Duration;

use super::cheat_list::Page;
use super::job::{Answer, Job};
use super::msg::{Msg, Request};
use super::play::mystery;
use super::review::Practice;
use super::state::State;
use super::table::Table;
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::Aid;
use crate::app::shared::focus::{Focus, Presence};
use crate::app::shared::keys::Key;
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;

const MAX_KEYS_WAITING: usize = 64;
const ANIMATION_TIME: Duration = Duration::from_millis(600);

/// The next state, and what the root should do about it.
pub fn update(mut state: State, msg: Msg, settings: &Settings) -> (State, Vec<Request>) {
    let mut requests = state.handle(msg, settings);
    if let Some(request) = state.open_if_empty(settings) {
        requests.push(request);
    }
    requests.extend(state.sync_jobs());
    if !state.is_busy() {
        state.waited = Duration::ZERO;
    }
    (state, requests)
}

impl State {
    fn handle(&mut self, msg: Msg, settings: &Settings) -> Vec<Request> {
        let in_front = |requests| [vec![Request::Focus], requests].concat();
        match msg {
            Msg::Key(key) => return self.on_key(key, settings),
            Msg::Act(action) if self.has_dialog() => self.act_in_review(action),
            Msg::Guess(typed) if self.has_dialog() => return self.try_again(typed),
            Msg::Act(Action::Menu) if self.cheat_list.is_some() => self.cheat_list = None,
            Msg::Act(Action::Menu) => return vec![Request::OpenMenu],
            Msg::Act(_) | Msg::Guess(_) if self.is_dealer_thinking() => self.hold(msg),
            Msg::Act(action) => return self.act(action, settings),
            Msg::Guess(typed) => return self.guess(typed, settings),
            Msg::Select(row) => self.select(row),
            Msg::Turn(page) => self.turn(|_| page),
            Msg::Accuse(is_cheat) => self.change_table(|table| table.accusation = Some(is_cheat)),
            Msg::Resume => return vec![Request::Focus],
            Msg::AskToStart => return self.ask_to_start(settings),
            Msg::Start => return self.start(settings),
            Msg::AskToStartDaily => return self.ask_to_start_daily(),
            Msg::Open(round) => return self.open(*round),
            Msg::Prepare(draft) => return in_front(vec![self.set_up(Job::Prepare(*draft))]),
            Msg::Begin(game) => return in_front(self.begin(*game, None)),
            Msg::BeginFile(game) => return in_front(self.begin(*game, Some(Aid::File))),
            Msg::View(game) => return in_front(self.open_review(*game)),
            Msg::TakeUp(play) => return in_front(self.take_up(*play)),
            Msg::Peek => {
                return self.table.iter_mut().flat_map(|it| it.play.use_aid(Aid::Debug)).collect();
            }
            Msg::Shown(is_shown) => self.is_shown = is_shown,
            Msg::Elapsed(time, presence) => self.on_elapsed(time, presence),
            Msg::Answered(answer) => return self.on_answer(answer, settings),
            Msg::Failed(Topic::Dealer, reason) => {
                self.failure = Some(reason);
                self.wait = None;
            }
            Msg::Failed(topic, _) => {
                self.on_job_failed(topic);
                self.change_table(|table| table.is_hint_asked &= topic != Topic::LetterHint);
            }
        }
        Vec::new()
    }

    fn on_key(&mut self, key: Key, settings: &Settings) -> Vec<Request> {
        let msg = match (settings.keys.action(Focus::Hangman, key), key) {
            (_, Key::Esc) if self.has_dialog() => Msg::Act(Action::Menu),
            (Some(action), _) => Msg::Act(action),
            (None, Key::Char(typed)) => Msg::Guess(typed),
            (None, Key::Home) => Msg::Select(0),
            (None, Key::End) => Msg::Select(usize::MAX),
            (None, _) => return Vec::new(),
        };
        self.handle(msg, settings)
    }

    fn act(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        if action == Action::New {
            return self.ask_to_start(settings);
        }
        let Some(table) = &mut self.table else { return Vec::new() };
        let is_exploring = self.cheat_list.is_some();
        match action {
            Action::Undo => match table.game().history.undo() {
                Some(history) => self.commit(history, Some(Aid::Undo)),
                None => vec![Request::refuse("nothing to undo")],
            },
            Action::Redo => match table.game().history.redo() {
                Some(history) => self.commit(history, None),
                None => vec![Request::refuse("nothing to redo")],
            },
            Action::Hint if table.is_over() => vec![Request::refuse("the round is over")],
            Action::Hint => {
                table.is_hint_asked = true;
                self.failed.clear();
                table.play.use_aid(Aid::Hints)
            }
            Action::Debug => self.toggle_cheat_list(),
            Action::Left | Action::Right | Action::Confirm if is_exploring => {
                self.turn(|page| page.step(if action == Action::Left { -1 } else { 1 }));
                Vec::new()
            }
            Action::Review if !table.is_over() => {
                vec![Request::refuse("the review comes after the round")]
            }
            Action::Review | Action::Confirm if table.is_over() => {
                if table.is_dealer_secret() {
                    return vec![Request::Ask(mystery())];
                }
                let game = table.game().clone();
                self.open_review(game)
            }
            _ => Vec::new(),
        }
    }

    fn select(&mut self, row: usize) {
        match (&mut self.reviewer, &mut self.cheat_list, &self.table) {
            (Some(reviewer), ..) => reviewer.select(row),
            (None, Some(list), Some(table)) => list.select(row, table),
            _ => {}
        }
    }

    fn turn(&mut self, next: impl FnOnce(Page) -> Page) {
        if let (Some(list), Some(table)) = (&mut self.cheat_list, &mut self.table) {
            list.turn(next(list.page), table);
            table.is_hint_asked = false;
        }
    }

    fn on_elapsed(&mut self, time: Duration, presence: Presence) {
        if presence == Presence::InFront && !self.has_dialog() {
            self.change_table(|table| table.play.run_clock(time));
        }
        if let Some(left) = self.wait.as_mut().and_then(|wait| wait.old_round_time.as_mut()) {
            *left = left.saturating_sub(time);
        }
        self.waited = self.waited.saturating_add(time);
        let later = self.animation.map(|since| since.saturating_add(time));
        self.animation = later.filter(|&since| since < ANIMATION_TIME);
    }

    fn on_answer(&mut self, answer: Answer, settings: &Settings) -> Vec<Request> {
        match (answer, &mut self.cheat_list, &mut self.reviewer) {
            (Answer::Opened { game, progress, summary }, ..) => {
                return self.after_dealer(settings, |it| it.on_opened(*game, progress, summary));
            }
            (Answer::Reply(letter, reply), ..) => {
                return self.after_dealer(settings, |it| it.on_reply(letter, reply, settings));
            }
            (Answer::Hint(hint), ..) => self.change_table(|table| table.found_hint = hint),
            (Answer::Par(par), ..) => self.change_table(|table| table.par = Some(par)),
            (Answer::Families { families, has_values }, Some(list), _) => {
                list.families = Some(families);
                list.has_values = has_values;
            }
            (Answer::Forecast { letters, has_replies }, Some(list), _) => {
                list.letters = Some(letters);
                list.has_replies = has_replies;
            }
            (Answer::Review(review), _, Some(reviewer)) => reviewer.review = Some(review),
            (Answer::Tried(trial), _, Some(reviewer)) => {
                reviewer.practice = Some(Practice::Judged(trial));
            }
            _ => {}
        }
        Vec::new()
    }

    /// Keeps a message until the dealer has answered.
    fn hold(&mut self, msg: Msg) {
        if let Some(wait) = self.wait.as_mut().filter(|it| it.held.len() < MAX_KEYS_WAITING) {
            wait.held.push_back(msg);
        }
    }

    /// Takes the dealer's answer, and then the messages that were held.
    fn after_dealer(
        &mut self,
        settings: &Settings,
        take: impl FnOnce(&mut Self) -> Vec<Request>,
    ) -> Vec<Request> {
        let held = self.wait.take().map(|wait| wait.held).unwrap_or_default();
        let mut requests = take(self);
        for msg in held {
            requests.extend(self.handle(msg, settings));
        }
        requests
    }

    fn change_table(&mut self, change: impl FnOnce(&mut Table)) {
        if let Some(table) = &mut self.table {
            change(table);
        }
    }
}
