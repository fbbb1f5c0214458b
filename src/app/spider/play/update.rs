//! Where the messages for the game in progress go.

use std::time::Duration;

use super::coaching::goals;
use super::hint::{Advisor, Hint, Plan};
use super::state::{Findings, Play};
use crate::app::shared::{Chain, Context, Item, Presence, Question, each};
use crate::app::spider::msg::{Job, Msg, Outlook, PlayMsg, Request, TableMsg, Update};
use crate::app::spider::selection::{Mouse, typed_moves};
use crate::data::{Action, Aid, Playthrough, Toggle};
use crate::rules::spider::{Author, Column, Step};

impl Play {
    /// Handles the player's input while the table is the screen in front.
    pub fn update(self, msg: TableMsg, context: &Context) -> Update<Self> {
        match msg {
            TableMsg::Act(action) => match self.question_before_spoiling(action, context) {
                Some(question) => (self, vec![Request::Ask(question)]),
                None => Self { animation: None, ..self }.act(action, context),
            },
            TableMsg::Mouse(mouse) => self.on_mouse(mouse, context),
            TableMsg::Move(typed) => {
                let chosen = (self.selection, typed_moves(self.visible(), typed));
                self.choose(chosen, context)
            }
            TableMsg::Pick(row) => {
                let place = self.game().place_for_row(row);
                self.go_to(place, context)
            }
        }
    }

    /// Handles a message from another screen, the menu or a job.
    pub fn receive(self, msg: PlayMsg, context: &Context) -> Update<Self> {
        match msg {
            PlayMsg::GoTo(place) => self.go_to(place, context),
            PlayMsg::Confirmed(action) => self.act(action, context),
            PlayMsg::Highlight(rank) => (Self { found_rank: Some(rank), ..self }, vec![]),
            PlayMsg::Pursue(goal) => {
                let job = Job::Pursue(self.visible().clone(), goal);
                self.ask(Advisor::Goal, job)
            }
            PlayMsg::Follow => self.follow(context),
            PlayMsg::StopPlayback => (self.with_playback(None), vec![]),
            PlayMsg::PlayOn(moves, oversight) => self.play_on(&moves, oversight, context),
            PlayMsg::ShowBetter(line) => self.show_better(line, context),
            PlayMsg::ThinkAgain(line) => {
                let (start, _) = self.game().open_decision();
                self.remember_line(Author::Hint, start.board(), &line)
            }
            PlayMsg::Revealed(game, moves) => {
                let playthrough = Playthrough { game: *game, ..self.playthrough };
                Self { playthrough, ..self }.step(&moves, context)
            }
            PlayMsg::Corrected(game) => {
                let play = Self { hint: None, set_aside: None, ..self };
                play.commit(*game, None, context).map(|play| Self { animation: None, ..play })
            }
            PlayMsg::Reviewing(id) if id == self.playthrough.attempt.id => self.use_aid(Aid::Hints),
            PlayMsg::Merged(id, stored) if id == self.playthrough.attempt.id => {
                self.adopt_stored(*stored)
            }
            PlayMsg::Reviewing(_) | PlayMsg::Merged(..) => (self, vec![]),
            PlayMsg::Advice(choices) => (self.on_advice(choices), vec![]),
            PlayMsg::Solved(standing) => (self.on_solved(&standing), vec![]),
            PlayMsg::Rewound(rewind) => self.on_rewound(rewind, context),
            PlayMsg::Tutored(decision) => self.on_tutored(*decision, context),
            PlayMsg::Outlook(outlook) => {
                self.with_findings(|known| Findings { outlook: Some(outlook), ..known })
            }
            PlayMsg::Winnable(standing) => {
                self.with_findings(|known| Findings { winnable: Some(standing), ..known })
            }
            PlayMsg::Bests(bests) => self.with_findings(|known| Findings { bests, ..known }),
            PlayMsg::HasOtherTry(has_other) => each(
                Self { is_looked_up: true, ..self },
                has_other.then_some(Aid::Replay),
                Self::use_aid,
            ),
            PlayMsg::Chances(chances) => Self { chances, ..self }
                .with_findings(|known| Findings { has_chances: true, ..known }),
        }
    }

    fn with_findings(self, change: impl FnOnce(Findings) -> Findings) -> Update<Self> {
        (Self { findings: change(self.findings), ..self }, vec![])
    }

    /// Stops waiting for a job that has failed.
    pub fn stop_waiting_for(self, job: &Job) -> Self {
        let awaiting_tutor = self.awaiting_tutor.filter(|_| !matches!(job, Job::Tutor(..)));
        Self { hint: self.hint.filter(|hint| hint.job() != Some(job)), awaiting_tutor, ..self }
    }

    /// Records the meter, the indicator and the seen cards as help whenever the player can see
    /// them.
    pub fn record_helpers(self, context: &Context) -> Update<Self> {
        let meter = context.settings[Toggle::Chance].then_some(Aid::Hints);
        let indicator = self.has_indicator(&context.settings).then_some(Aid::Solver);
        let shows_seen = context.settings[Toggle::SeenCards]
            && Column::all().any(|column| !self.game().seen_in(column).is_empty());
        let aids = [meter, indicator, shows_seen.then_some(Aid::Seen)].into_iter().flatten();
        each(self, aids.filter(|_| context.is_in_use()), Self::use_aid)
    }

    /// The question to ask before an action that would spoil a clean game, because one slip of a
    /// finger should not. Line mode does not ask, since a typed command is deliberate.
    fn question_before_spoiling(&self, action: Action, context: &Context) -> Option<Question<Msg>> {
        let question = match action {
            _ if !self.playthrough.is_clean() || context.is_line_mode() => return None,
            Action::Debug => "Show the hidden cards",
            Action::Watch => "Let the expert play",
            Action::Solve | Action::Rewind => "Ask the solver",
            _ => return None,
        };
        let yes = Msg::Play(PlayMsg::Confirmed(action));
        Some(Question::confirm(
            question,
            Item::new("Yes", "A win with these cards will not be clean", yes),
        ))
    }

    pub fn after(self, time: Duration, presence: Presence, context: &Context) -> Update<Self> {
        let on_clock = if presence == Presence::InFront { time } else { Duration::ZERO };
        let animation = self.animation.and_then(|animation| animation.aged(time));
        let play = Self { playthrough: self.playthrough.after(on_clock), animation, ..self };
        if presence == Presence::Behind { (play, vec![]) } else { play.run_playback(time, context) }
    }

    fn is_previewing(&self) -> bool {
        self.plan().is_some_and(|plan| plan.is_previewed)
    }

    fn previewing(self, is_previewed: bool) -> Self {
        self.map_plan(|plan| Plan { is_previewed, ..plan })
    }

    fn on_mouse(self, mouse: Mouse, context: &Context) -> Update<Self> {
        // A click on a plan's preview only brings the real table back.
        if self.is_previewing() {
            return (self.previewing(false), vec![]);
        }
        let chosen = self.selection.on_mouse(self.visible(), mouse);
        let played = Self { animation: None, ..self }.with_playback(None).choose(chosen, context);
        played.map(|play| Self {
            animation: play.animation.filter(|animation| animation.runs_after(mouse)),
            ..play
        })
    }

    /// Carries out an action. The playback's own controls leave it running, and any other action
    /// stops it.
    fn act(self, action: Action, context: &Context) -> Update<Self> {
        let was_previewing = self.is_previewing();
        let play = self.previewing(action == Action::Preview && !was_previewing);
        match action {
            Action::Menu if was_previewing => (play, vec![]),
            Action::Faster => play.change_speed(1),
            Action::Slower => play.change_speed(-1),
            Action::PlayOrPause => play.play_or_pause(),
            Action::Grab if play.playback().is_some() => play.play_or_pause(),
            Action::Step => play.pause_and_step(context),
            Action::PlayStage => play.play_stage(context),
            Action::Watch => play.toggle_watching(),
            _ => play.with_playback(None).take_over(action, context),
        }
    }

    fn take_over(self, action: Action, context: &Context) -> Update<Self> {
        let (cursor, length) = (self.game().history.cursor(), self.game().history.length());
        let is_hand_free = self.selection.held.is_none();
        // While a hint is shown or on its way, Enter follows the hint instead of moving the cards
        // under the cursor.
        let has_line = self.hint.as_ref().is_some_and(Hint::has_line);
        match (action, self.findings.outlook.clone()) {
            (Action::Confirm, _) if is_hand_free && has_line => self.follow(context),
            (Action::Confirm, Some(Outlook::Trivial(line))) if is_hand_free => {
                self.finish(line, context)
            }
            (Action::Undo, _) if cursor == 0 => (self, vec![Request::refuse("nothing to undo")]),
            (Action::Undo, _) => self.seek(cursor - 1, context),
            (Action::UndoCard, _) => {
                self.undo_last(Step::shows_a_card, "no new card has shown yet", context)
            }
            (Action::UndoDeal, _) => {
                self.undo_last(Step::is_deal, "no row has been dealt yet", context)
            }
            (Action::Redo, _) if cursor == length => {
                (self, vec![Request::refuse("nothing to redo")])
            }
            (Action::Redo, _) => self.seek(cursor + 1, context),
            _ => match self.selection.act(self.visible(), action) {
                Some(chosen) => self.choose(chosen, context),
                None => self.command(action, context),
            },
        }
    }

    /// Carries out the actions that play no move. Esc cancels one thing at a time: the held cards,
    /// then the hint, then the highlighted rank.
    fn command(self, action: Action, context: &Context) -> Update<Self> {
        let (game, megabytes) = (self.game().clone(), context.settings.solver_megabytes);
        match action {
            Action::Hint => self.ask_coach(),
            Action::AskGoal => (self, vec![Request::Ask(goals())]),
            Action::Solve => self.ask(Advisor::Solver, Job::Solve { game, megabytes }),
            Action::Rewind => self.ask(Advisor::Solver, Job::Rewind(game)),
            Action::Preview if self.plan().is_none() => {
                (self, vec![Request::refuse("there is no plan to show: ask for a hint first")])
            }
            Action::Preview => (self, vec![]),
            Action::Tracker => (Self { shows_tracker: !self.shows_tracker, ..self }, vec![]),
            Action::Debug => Self { is_debugging: !self.is_debugging, ..self }.use_aid(Aid::Debug),
            Action::Menu if self.selection.held.is_some() => {
                (Self { selection: self.selection.put_down(), ..self }, vec![])
            }
            Action::Menu if self.hint.is_some() => {
                (Self { hint: None, set_aside: None, ..self }, vec![])
            }
            Action::Menu | Action::FindRank if self.found_rank.is_some() => {
                (Self { found_rank: None, ..self }, vec![])
            }
            _ => (self, vec![Request::Send(Msg::Leave(action))]),
        }
    }
}
