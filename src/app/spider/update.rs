//! Where Spider's messages go.

use std::time::Duration;

use super::card_entry::{CardEntry, Purpose};
use super::coaching::goals;
use super::hint::{Advisor, Content, Hint};
use super::job::{Answer, Job, Outlook};
use super::msg::{Msg, Request, Start};
use super::selection::{Mouse, Moves, typed_moves};
use super::state::{Dialog, Pending, State};
use super::study::{Analysis, Exercise, Task};
use super::{text, tutor};
use crate::app::shared::actions::Action;
use crate::app::shared::attempt::Aid;
use crate::app::shared::focus::{Focus, Presence};
use crate::app::shared::keys::Key;
use crate::app::shared::settings::{Setting, Settings};
use crate::app::shared::tickets::Topic;
use crate::engine::spider::coach::Decision;
use crate::rules::spider::Game;

/// The next state, and what the root should do about it.
pub fn update(mut state: State, msg: Msg, settings: &Settings) -> (State, Vec<Request>) {
    let requests = state.handle(msg, settings);
    (state, requests)
}

impl State {
    fn handle(&mut self, msg: Msg, settings: &Settings) -> Vec<Request> {
        let is_play = matches!(msg, Msg::Key(_) | Msg::Act(_) | Msg::Mouse(_) | Msg::Seek(_));
        if let Some(pending) = self.pending.as_mut().filter(|_| is_play) {
            pending.held.push(msg);
            return Vec::new();
        }
        match msg {
            Msg::Key(key) => self.on_key(key, settings),
            Msg::Act(action) => self.act(action, settings),
            Msg::Mouse(mouse) => self.on_mouse(mouse, settings),
            Msg::Play(typed) => self.play_chosen(typed_moves(self.visible(), typed), settings),
            Msg::Pursue(goal) => self.ask(Advisor::Goal, Job::Pursue(self.visible().clone(), goal)),
            Msg::Seek(cursor) => self.on_seek(cursor, settings),
            Msg::Resume => self.resume(settings),
            Msg::AskToStart(start) => self.ask_to_start(start, settings),
            Msg::Start(start) => self.start(start, settings),
            Msg::Open(start) => self.open(start, settings),
            Msg::Paste(text) => self.type_cards(&text, settings),
            Msg::Correct(column, index) => {
                self.show(Dialog::Cards(CardEntry::new(Purpose::Correct(column, index))))
            }
            Msg::PlayOn(moves) => self.step(&moves, settings),
            Msg::ShowBetter(advice) => self.show_better(advice, settings),
            Msg::View { game, result, is_reviewed } => self.view(*game, *result, is_reviewed),
            Msg::GoToDecision(index) => {
                if let Some(page) = &mut self.review {
                    page.go_to(Some(index));
                }
                Vec::new()
            }
            Msg::ListLessons => vec![Request::Ask(self.lesson_menu())],
            Msg::Lesson(index) => self.start_lesson(index, settings),
            Msg::Practise => self.find_practice(settings),
            Msg::Changed(Setting::Indicator | Setting::Chance) => self.check_position(settings),
            Msg::Changed(_) => Vec::new(),
            Msg::Elapsed(time, presence) => self.on_time(time, presence, settings),
            Msg::Progress(topic, share) => self.on_progress(topic, share),
            Msg::Answered(answer) => self.on_answer(answer, settings),
            Msg::Failed(topic) => self.on_failure(topic),
        }
    }

    fn on_key(&mut self, key: Key, settings: &Settings) -> Vec<Request> {
        if let Some(dialog) = self.dialog.take() {
            return self.on_dialog_key(dialog, key, settings);
        }
        match (settings.keys.action(Focus::Spider, key), key) {
            (Some(action), _) => self.act(action, settings),
            (None, Key::Char(_)) => vec![Request::refuse(text::unbound(key, &settings.keys))],
            (None, _) => Vec::new(),
        }
    }

    fn on_mouse(&mut self, mouse: Mouse, settings: &Settings) -> Vec<Request> {
        if let Some(exercise) = &mut self.exercise {
            return [exercise.on_mouse(mouse, settings), self.note_progress()].concat();
        }
        // A click on a plan's preview only brings the real table back.
        if self.review.is_some() || self.end_preview() {
            return Vec::new();
        }
        self.animation = None;
        self.set_playback(None);
        let moves = self.selection.on_mouse(self.play.game.board().visible(), mouse);
        let requests = self.play_chosen(moves, settings);
        // Dragged cards have travelled already.
        if matches!(mouse, Mouse::Release(_)) {
            self.animation.take_if(|animation| animation.is_plain_move());
        }
        requests
    }

    fn on_seek(&mut self, cursor: usize, settings: &Settings) -> Vec<Request> {
        match (&self.exercise, &mut self.review) {
            (None, None) => return self.seek(cursor, settings),
            (None, Some(page)) => page.seek(cursor),
            (Some(_), _) => {}
        }
        Vec::new()
    }

    /// The playback's controls leave it running, and any other action takes the game over.
    fn act(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        self.animation = None;
        if self.is_studying() {
            return self.act_in_study(action, settings);
        }
        if action != Action::Preview && self.end_preview() && action == Action::Menu {
            return Vec::new();
        }
        match action {
            Action::Faster => self.change_speed(1),
            Action::Slower => self.change_speed(-1),
            Action::PlayOrPause => self.play_or_pause(),
            Action::Grab if self.playback().is_some() => self.play_or_pause(),
            Action::Step => self.pause_and_step(settings),
            Action::PlayStage => self.play_stage(settings),
            Action::Watch => self.toggle_watching(),
            _ => {
                self.set_playback(None);
                self.take_over(action, settings)
            }
        }
    }

    fn take_over(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        let cursor = self.game().history.cursor();
        let is_hand_free = self.selection.held.is_none();
        // A hint on its way is what Enter means, not the column under the cursor.
        let has_line = self.hint.as_ref().is_some_and(|it| it.plan().is_some() || it.is_thinking());
        match (action, &self.outlook) {
            (Action::Confirm, _) if is_hand_free && has_line => self.follow(settings),
            (Action::Confirm, Outlook::Trivial(line)) if is_hand_free => {
                self.finish(line.clone(), settings)
            }
            (Action::Undo, _) if cursor == 0 => vec![Request::refuse("nothing to undo")],
            (Action::Undo, _) => self.seek(cursor - 1, settings),
            (Action::Redo, _) if cursor == self.game().history.length() => {
                vec![Request::refuse("nothing to redo")]
            }
            (Action::Redo, _) => self.seek(cursor + 1, settings),
            _ => match self.selection.act(self.play.game.board().visible(), action) {
                Some(moves) => self.play_chosen(moves, settings),
                None => self.command(action, settings),
            },
        }
    }

    /// The actions that play no move.
    fn command(&mut self, action: Action, settings: &Settings) -> Vec<Request> {
        match action {
            Action::Hint => self.ask_coach(),
            Action::Preview => self.toggle_preview(),
            Action::AskGoal => vec![Request::Ask(goals())],
            Action::Review => self.review_own_game(),
            Action::Solve => {
                let board = self.game().board().clone();
                self.ask_solver(Job::Solve { board, megabytes: settings.solver_megabytes })
            }
            Action::Rewind => self.ask_solver(Job::Rewind(self.game().clone())),
            Action::FindRank if self.found_rank.take().is_some() => Vec::new(),
            Action::FindRank => self.show(Dialog::FindRank),
            Action::History => {
                self.show(Dialog::History { opened_at: self.game().history.cursor() })
            }
            Action::Zoom => {
                self.show(Dialog::Zoom(self.selection.column_of_interest(self.visible())))
            }
            Action::CorrectCard => self.correct_card(),
            Action::Tracker => {
                self.shows_tracker = !self.shows_tracker;
                Vec::new()
            }
            Action::Debug => {
                self.is_debugging = !self.is_debugging;
                self.play.use_aid(Aid::Debug)
            }
            Action::Restart => self.ask_to_start(Start::Again, settings),
            Action::New if self.is_companion() => self.ask_to_start(Start::Companion, settings),
            Action::New => self.ask_to_start(Start::Random, settings),
            Action::Menu => self.back_out(),
            _ => Vec::new(),
        }
    }

    /// Plays whatever move the selection has completed.
    fn play_chosen(&mut self, moves: Moves, settings: &Settings) -> Vec<Request> {
        match moves {
            Ok(moves) if moves.is_empty() => Vec::new(),
            Ok(moves) if settings.tutor => self.consult_tutor(&moves, settings),
            Ok(moves) => self.step(&moves, settings),
            Err(reason) => vec![Request::refuse(reason)],
        }
    }

    fn show(&mut self, dialog: Dialog) -> Vec<Request> {
        self.dialog = Some(dialog);
        Vec::new()
    }

    /// Whether a plan's end was on show.
    fn end_preview(&mut self) -> bool {
        self.hint
            .as_mut()
            .and_then(Hint::plan_mut)
            .is_some_and(|plan| plan.preview.take().is_some())
    }

    /// Cancels the innermost thing in progress, or with none opens the menu.
    fn back_out(&mut self) -> Vec<Request> {
        if self.loading.take().is_some() {
            return vec![Request::Cancel(Topic::NewGame)];
        }
        if self.selection.held.take().is_some() {
            return Vec::new();
        }
        if self.hint.take().is_some() || self.found_rank.take().is_some() {
            return vec![Request::Cancel(Topic::Hint)];
        }
        vec![Request::OpenMenu]
    }

    fn on_time(&mut self, time: Duration, presence: Presence, settings: &Settings) -> Vec<Request> {
        let exercise = self.exercise.as_mut().map(|exercise| &mut exercise.animation);
        for animation in [&mut self.animation].into_iter().chain(exercise) {
            *animation = animation.take().and_then(|animation| animation.aged(time));
        }
        self.waited =
            if self.is_waiting() { self.waited.saturating_add(time) } else { Duration::ZERO };
        let presence = self.presence(presence);
        if presence == Presence::InFront {
            self.play.run_clock(time);
        }
        if presence == Presence::Behind { Vec::new() } else { self.run_playback(time, settings) }
    }

    fn on_progress(&mut self, topic: Topic, share: f32) -> Vec<Request> {
        match (topic, &mut self.review, self.hint.as_mut().map(|hint| &mut hint.content)) {
            (Topic::Study, Some(page), _) => page.analysis = Analysis::Running(share),
            (Topic::Hint, _, Some(Content::Thinking { progress, .. })) => *progress = Some(share),
            _ => {}
        }
        Vec::new()
    }

    fn on_answer(&mut self, answer: Answer, settings: &Settings) -> Vec<Request> {
        match (answer, &mut self.review, &mut self.exercise) {
            (Answer::Advice(choices), ..) => return self.on_advice(choices, settings),
            (Answer::Solved(verdict), ..) => {
                let content = Content::of_line(verdict.line().to_vec(), text::solved(&verdict));
                return self.offer(content, settings);
            }
            (Answer::Rewind(rewind), ..) => return self.on_rewind(rewind, settings),
            (Answer::FoundDeal(deal, variant), ..) => {
                return self.begin_winnable(Game::numbered(deal, variant), settings);
            }
            (Answer::Opened(game), ..) => return self.on_opened(&game, settings),
            (Answer::Tutor(decision), ..) => return self.on_tutor(&decision, settings),
            (Answer::Review(review), ..) => return self.on_reviewed(review),
            (Answer::Outlook(outlook), ..) => self.outlook = outlook,
            (Answer::Winnable(verdict), ..) => self.winnable = Some(verdict),
            (Answer::Chances(chances), ..) => self.chances = chances,
            (Answer::Bests(bests), ..) => self.bests = bests,
            (Answer::Practice(board, best), ..) => {
                let requests = self.close_study();
                self.exercise = Some(Exercise::new(Task::Practice(best), *board));
                return requests;
            }
            (Answer::Expert(result), Some(page), _) => page.expert = result,
            (Answer::Graded(decision), _, Some(exercise)) => exercise.on_graded(decision),
            (Answer::LessonChecked { way, is_out_of_reach }, _, Some(exercise)) => {
                exercise.on_checked(way, is_out_of_reach)
            }
            (Answer::Expert(_) | Answer::Graded(_) | Answer::LessonChecked { .. }, ..) => {}
        }
        Vec::new()
    }

    /// Plays the moves and what was typed after them, unless the tutor objects.
    fn on_tutor(&mut self, decision: &Decision, settings: &Settings) -> Vec<Request> {
        let Some(Pending { moves, held }) = self.pending.take() else { return Vec::new() };
        if let Some(question) = tutor::objection(decision, &moves) {
            return vec![Request::Ask(question)];
        }
        let mut requests = self.step(&moves, settings);
        for msg in held {
            requests.extend(self.handle(msg, settings));
        }
        requests
    }

    fn on_failure(&mut self, topic: Topic) -> Vec<Request> {
        match topic {
            Topic::Hint => self.hint = None,
            Topic::NewGame => self.loading = None,
            Topic::Tutor => self.pending = None,
            Topic::Study => return self.close_study(),
            _ => {}
        }
        Vec::new()
    }
}
