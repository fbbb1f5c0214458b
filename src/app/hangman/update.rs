//! Where Hangman's messages go.

use super::job::{Answer, Job};
use super::msg::{Msg, Request};
use super::play::mystery;
use super::state::{State, Table};
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::Aid;
use crate::app::shared::focus::{Focus, Presence};
use crate::app::shared::keys::Key;
use crate::app::shared::settings::Settings;
use crate::app::shared::tickets::Topic;

const MAX_KEYS_WAITING: usize = 64;

/// The next state, and what the root should do about it.
pub fn update(mut state: State, msg: Msg, settings: &Settings) -> (State, Vec<Request>) {
    let requests = state.handle(msg, settings);
    (state, requests)
}

impl State {
    fn handle(&mut self, msg: Msg, settings: &Settings) -> Vec<Request> {
        match msg {
            Msg::Key(key) => self.on_key(key, settings),
            Msg::Act(Action::Menu) => vec![Request::OpenMenu],
            Msg::Act(_) | Msg::Guess(_) if self.is_dealer_thinking() => self.hold(msg),
            Msg::Act(action) => self.act(action, settings),
            Msg::Guess(typed) => self.guess(typed),
            Msg::ScrollTo(row) => self.change_table(|table| table.scroll = row),
            Msg::Accuse(is_cheat) => self.change_table(|table| table.accusation = Some(is_cheat)),
            Msg::Resume => vec![Request::Focus],
            Msg::AskToStart => self.ask_to_start(settings),
            Msg::Start => vec![self.open_round(settings), Request::Focus],
            Msg::Begin(game) => [vec![Request::Focus], self.begin(*game)].concat(),
            Msg::View(_) | Msg::TakeUp(_) => Vec::new(),
            Msg::Peek => self.table.iter_mut().flat_map(|it| it.play.use_aid(Aid::Debug)).collect(),
            Msg::Shown(is_shown) => self.on_shown(is_shown, settings),
            Msg::Elapsed(time, Presence::InFront) => {
                self.change_table(|it| it.play.run_clock(time))
            }
            Msg::Elapsed(..) => Vec::new(),
            Msg::Answered(answer) => self.on_answer(answer, settings),
            Msg::Failed(Topic::Dealer, reason) => {
                self.failure = Some(reason);
                self.waiting = None;
                Vec::new()
            }
            Msg::Failed(..) => self.change_table(|table| table.is_finding_hint = false),
        }
    }

    fn on_key(&mut self, key: Key, settings: &Settings) -> Vec<Request> {
        if let Some(table) = &mut self.table
            && let Some(turn) = table.replay
        {
            table.replay = key.move_in_list(turn, table.round().answers().len().saturating_sub(1));
            return Vec::new();
        }
        match (settings.keys.action(Focus::Hangman, key), key) {
            (Some(action), _) => self.handle(Msg::Act(action), settings),
            (None, Key::Char(typed)) => self.handle(Msg::Guess(typed), settings),
            (None, _) => Vec::new(),
        }
    }

    fn act(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        if action == Action::New {
            return self.ask_to_start(settings);
        }
        let Some(table) = &mut self.table else { return Vec::new() };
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
                table.is_finding_hint = true;
                let job = Job::Hint(table.round().clone());
                [table.play.use_aid(Aid::Hints), vec![Request::Run(job)]].concat()
            }
            Action::Debug => {
                self.is_debugging = !self.is_debugging;
                self.refresh()
            }
            Action::Review if !table.is_over() => {
                vec![Request::refuse("the replay comes after the round")]
            }
            Action::Review if table.is_dealer_secret() => vec![Request::Ask(mystery())],
            Action::Review => self.change_table(|table| table.replay = Some(0)),
            _ => Vec::new(),
        }
    }

    /// While the gallows is on screen, there is a round for it.
    fn on_shown(&mut self, is_shown: bool, settings: &Settings) -> Vec<Request> {
        self.is_shown = is_shown;
        let needs_round =
            self.table.is_none() && self.failure.is_none() && !self.is_dealer_thinking();
        if is_shown && needs_round { vec![self.open_round(settings)] } else { self.refresh() }
    }

    fn on_answer(&mut self, answer: Answer, settings: &Settings) -> Vec<Request> {
        match answer {
            Answer::Opened(game, summary) => self.after_dealer(settings, |state| {
                state.begin(*game).into_iter().chain(summary.map(Request::say)).collect()
            }),
            Answer::Reply(letter, reply) => {
                self.after_dealer(settings, |state| state.on_reply(letter, reply))
            }
            Answer::Hint(hint) => self.change_table(|table| {
                table.hint = hint;
                table.is_finding_hint = false;
            }),
            Answer::Families(families) => {
                self.change_table(|table| table.families = Some(families))
            }
            Answer::Review(review) => self.change_table(|table| table.review = Some(review)),
        }
    }

    /// Keeps a message until the dealer has answered.
    fn hold(&mut self, msg: Msg) -> Vec<Request> {
        if let Some(waiting) = self.waiting.as_mut().filter(|it| it.len() < MAX_KEYS_WAITING) {
            waiting.push_back(msg);
        }
        Vec::new()
    }

    /// Takes the dealer's answer, and then the messages that were held.
    fn after_dealer(
        &mut self,
        settings: &Settings,
        take: impl FnOnce(&mut Self) -> Vec<Request>,
    ) -> Vec<Request> {
        let held = self.waiting.take().unwrap_or_default();
        let mut requests = take(self);
        for msg in held {
            requests.extend(self.handle(msg, settings));
        }
        requests
    }

    fn change_table(&mut self, change: impl FnOnce(&mut Table)) -> Vec<Request> {
        if let Some(table) = &mut self.table {
            change(table);
        }
        Vec::new()
    }
}
