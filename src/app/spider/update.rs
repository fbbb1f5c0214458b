//! Where Spider's messages go.

use std::time::Duration;

use super::coaching::goals;
use super::hint::{Advisor, Content};
use super::job::{Answer, Job, Outlook};
use super::msg::{Msg, Request, Start};
use super::selection::{Mouse, Moves, Selection, typed_moves};
use super::state::{Dialog, State};
use super::text;
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::Aid;
use crate::app::shared::focus::{Focus, Presence};
use crate::app::shared::keys::Key;
use crate::app::shared::settings::{Setting, Settings};
use crate::app::shared::tickets::Topic;
use crate::rules::spider::{Column, Game, Move, Visible};

/// The next state, and what the root should do about it.
pub fn update(mut state: State, msg: Msg, settings: &Settings) -> (State, Vec<Request>) {
    let requests = match msg {
        Msg::Key(key) => state.on_key(key, settings),
        Msg::Act(action) => state.act(action, settings),
        Msg::Mouse(mouse) => state.on_mouse(mouse, settings),
        Msg::Play(typed) => state.select(settings, |_, visible| typed_moves(visible, typed)),
        Msg::Pursue(goal) => state.ask(Advisor::Goal, Job::Pursue(state.visible().clone(), goal)),
        Msg::Seek(cursor) => state.seek(cursor, settings),
        Msg::Resume => state.resume(settings),
        Msg::AskToStart(start) => state.ask_to_start(start, settings),
        Msg::Start(start) => state.start(start, settings),
        Msg::Changed(Setting::Indicator) => state.check_position(settings),
        Msg::Changed(_) => Vec::new(),
        Msg::Elapsed(time, presence) => state.on_time(time, presence, settings),
        Msg::Answered(answer) => state.on_answer(answer, settings),
        Msg::Failed(topic) => state.on_failure(topic),
    };
    (state, requests)
}

impl State {
    fn on_key(&mut self, key: Key, settings: &Settings) -> Vec<Request> {
        if let Some(dialog) = self.dialog {
            return self.on_dialog_key(dialog, key, settings);
        }
        match (settings.keys.action(Focus::Spider, key), key) {
            (Some(action), _) => self.act(action, settings),
            (None, Key::Char(_)) => vec![Request::refuse(text::unbound(key, &settings.keys))],
            (None, _) => Vec::new(),
        }
    }

    fn on_mouse(&mut self, mouse: Mouse, settings: &Settings) -> Vec<Request> {
        let requests = self.select(settings, |it, visible| it.on_mouse(visible, mouse));
        // Dragged cards have travelled already.
        if matches!(mouse, Mouse::Release(_)) {
            self.animation.take_if(|animation| animation.is_plain_move());
        }
        requests
    }

    /// The playback's controls leave it running, and any other action takes the game over.
    fn act(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        self.animation = None;
        match action {
            Action::Faster => self.change_speed(1),
            Action::Slower => self.change_speed(-1),
            Action::PlayOrPause => self.play_or_pause(),
            Action::Grab if self.playback().is_some() => self.play_or_pause(),
            Action::Step => self.pause_and_step(settings),
            Action::Watch => self.toggle_watching(),
            _ => {
                self.set_playback(None);
                self.take_over(action, settings)
            }
        }
    }

    fn take_over(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        let cursor = self.game().history.cursor();
        match action {
            Action::Column(index) => {
                self.select(settings, |it, visible| it.choose(visible, Column::wrapping(index)))
            }
            Action::Left => self.select(settings, |it, _| it.move_cursor(-1)),
            Action::Right => self.select(settings, |it, _| it.move_cursor(1)),
            Action::Up => self.select(settings, |it, visible| it.change_count(visible, 1)),
            Action::Down => self.select(settings, |it, visible| it.change_count(visible, -1)),
            Action::Grab => self.select(settings, Selection::grab),
            Action::Confirm => self.confirm(settings),
            Action::Deal => self.step(&[Move::Deal], settings),
            Action::Undo if cursor == 0 => vec![Request::refuse("nothing to undo")],
            Action::Undo => self.seek(cursor - 1, settings),
            Action::Redo if cursor == self.game().history.length() => {
                vec![Request::refuse("nothing to redo")]
            }
            Action::Redo => self.seek(cursor + 1, settings),
            Action::Hint => self.ask_coach(),
            Action::AskGoal => vec![Request::Ask(goals())],
            Action::Solve => {
                let board = self.game().board().clone();
                self.ask(
                    Advisor::Solver,
                    Job::Solve { board, megabytes: settings.solver_megabytes },
                )
            }
            Action::Rewind => self.ask(Advisor::Solver, Job::Rewind(self.game().clone())),
            Action::FindRank if self.found_rank.take().is_some() => Vec::new(),
            Action::FindRank => self.open(Dialog::FindRank),
            Action::History => self.open(Dialog::History { opened_at: cursor }),
            Action::Zoom => {
                self.open(Dialog::Zoom(self.selection.column_of_interest(self.visible())))
            }
            Action::Tracker => {
                self.shows_tracker = !self.shows_tracker;
                Vec::new()
            }
            Action::Debug => {
                self.is_debugging = !self.is_debugging;
                self.play.use_aid(Aid::Debug)
            }
            Action::Restart => self.ask_to_start(Start::Again, settings),
            Action::New => self.ask_to_start(Start::Random, settings),
            Action::Menu => self.back_out(),
            _ => Vec::new(),
        }
    }

    /// Changes the selection, and plays whatever move that completes.
    fn select(
        &mut self,
        settings: &Settings,
        change: impl FnOnce(&mut Selection, &Visible) -> Moves,
    ) -> Vec<Request> {
        self.animation = None;
        self.set_playback(None);
        match change(&mut self.selection, self.play.game.board().visible()) {
            Ok(moves) if moves.is_empty() => Vec::new(),
            Ok(moves) => self.step(&moves, settings),
            Err(reason) => vec![Request::refuse(reason)],
        }
    }

    fn confirm(&mut self, settings: &Settings) -> Vec<Request> {
        // A hint on its way is what the player means, not the column under the cursor.
        let has_line = self.hint.as_ref().is_some_and(|it| it.plan().is_some() || it.is_thinking());
        match (self.selection.held, has_line, &self.outlook) {
            (None, true, _) => self.follow(settings),
            (None, false, Outlook::Trivial(line)) => self.finish(line.clone(), settings),
            _ => self.select(settings, Selection::send),
        }
    }

    fn open(&mut self, dialog: Dialog) -> Vec<Request> {
        self.dialog = Some(dialog);
        Vec::new()
    }

    /// Cancels the innermost thing in progress, or with none opens the menu.
    fn back_out(&mut self) -> Vec<Request> {
        let was_dealing = std::mem::take(&mut self.is_dealing);
        if self.selection.held.take().is_some() {
            return vec![Request::Cancel(Topic::NewGame)];
        }
        if self.hint.take().is_some() || was_dealing || self.found_rank.take().is_some() {
            return vec![Request::Cancel(Topic::NewGame), Request::Cancel(Topic::Hint)];
        }
        vec![Request::OpenMenu]
    }

    fn on_time(&mut self, time: Duration, presence: Presence, settings: &Settings) -> Vec<Request> {
        self.animation = self.animation.take().and_then(|animation| animation.aged(time));
        let presence = self.presence(presence);
        if presence == Presence::InFront {
            self.play.run_clock(time);
        }
        if presence == Presence::Behind { Vec::new() } else { self.run_playback(time, settings) }
    }

    fn on_answer(&mut self, answer: Answer, settings: &Settings) -> Vec<Request> {
        match answer {
            Answer::Advice(choices) => self.on_advice(choices, settings),
            Answer::Solved(verdict) => {
                let content = Content::of_line(verdict.line().to_vec(), text::solved(&verdict));
                self.offer(content, settings)
            }
            Answer::Rewind(rewind) => self.on_rewind(rewind, settings),
            Answer::FoundDeal(deal, variant) => {
                self.begin(Game::numbered(deal, variant), None, settings)
            }
            Answer::Opened(game) => self.on_opened(&game, settings),
            Answer::Outlook(outlook) => {
                self.outlook = outlook;
                Vec::new()
            }
            Answer::Winnable(verdict) => {
                self.winnable = Some(verdict);
                Vec::new()
            }
        }
    }

    fn on_failure(&mut self, topic: Topic) -> Vec<Request> {
        match topic {
            Topic::Hint => self.hint = None,
            Topic::NewGame => self.is_dealing = false,
            _ => {}
        }
        Vec::new()
    }
}
