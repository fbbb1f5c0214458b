//! Asking the coach and the solver, and following their plan a move at a time.

use std::time::Duration;

use super::hint::{Advisor, Content, Hint};
use super::job::{Job, Outlook};
use super::msg::{Msg, Request};
use super::state::State;
use super::text;
use crate::app::shared::attempt::Aid;
use crate::app::shared::request::{Item, Question};
use crate::app::shared::settings::Settings;
use crate::engine::spider::coach::{Advice, Goal};
use crate::engine::spider::rewind::Rewind;

pub(super) fn goals() -> Question<Msg> {
    let item = |goal| {
        let note = "The coach sees only what you see";
        Item::new(format!("Can I {goal}?"), note, Some(Msg::Pursue(goal)))
    };
    Question::new("Ask the coach", Goal::ALL.map(item))
}

impl State {
    pub(super) fn ask(&mut self, advisor: Advisor, job: Job) -> Vec<Request> {
        let aid = if advisor == Advisor::Solver { Aid::Solver } else { Aid::Hints };
        let content = Content::Thinking { steps_owed: 0, progress: None };
        self.hint = Some(Hint { advisor, content, playback: None });
        self.selection.held = None;
        self.waited = Duration::ZERO;
        [self.play.use_aid(aid), vec![Request::Run(job)]].concat()
    }

    /// The coach's best plan; asked again, its next best.
    pub(super) fn ask_coach(&mut self) -> Vec<Request> {
        let Some(Hint { advisor: Advisor::Coach, content: Content::Plan(plan), .. }) =
            &mut self.hint
        else {
            return self.ask(Advisor::Coach, Job::Advise(self.visible().clone()));
        };
        // Changing plans halfway could undo what the first half did, round and round.
        if plan.done > 0 {
            return Vec::new();
        }
        if plan.choices().len() == 1 {
            return vec![Request::say("The coach has no other plan here.")];
        }
        plan.show_next_choice();
        Vec::new()
    }

    /// Plays the plan's next move, now or as soon as the plan arrives.
    pub(super) fn follow(&mut self, settings: &Settings) -> Vec<Request> {
        let playback = self.playback();
        let next = match self.hint.as_mut().map(|hint| &mut hint.content) {
            Some(Content::Plan(plan)) => plan.remaining()[0],
            Some(Content::Thinking { steps_owed, .. }) => {
                *steps_owed += 1;
                return Vec::new();
            }
            Some(Content::Remark(_)) | None => return Vec::new(),
        };
        let mut requests = self.step(&[next], settings);
        let is_watching = playback.is_some_and(|playback| playback.is_watching);
        if is_watching && self.hint.is_none() && !self.visible().is_won() {
            requests.extend(self.ask_coach());
            self.set_playback(playback);
        }
        requests
    }

    /// Shows the table as the plan leaves it, or the real one again.
    pub(super) fn toggle_preview(&mut self) -> Vec<Request> {
        let visible = self.visible().clone();
        let Some(plan) = self.hint.as_mut().and_then(Hint::plan_mut) else {
            return vec![Request::refuse("there is no plan to show: ask for a hint first")];
        };
        if plan.preview.take().is_none() {
            plan.preview =
                Some(Box::new(visible.preview_all(plan.remaining()).last().unwrap_or(visible)));
        }
        Vec::new()
    }

    /// The solver, which is no use without every card.
    pub(super) fn ask_solver(&mut self, job: Job) -> Vec<Request> {
        if self.is_companion() {
            return vec![Request::refuse(
                "the solver needs every card, and the companion lacks some",
            )];
        }
        self.ask(Advisor::Solver, job)
    }

    pub(super) fn on_advice(&mut self, choices: Vec<Advice>, settings: &Settings) -> Vec<Request> {
        let content = Content::offering(choices);
        let is_from_coach = self.hint.as_ref().is_some_and(|hint| hint.advisor == Advisor::Coach);
        if is_from_coach && matches!(content, Content::Remark(_)) && !self.visible().is_won() {
            self.outlook = Outlook::Stuck;
            self.hint = None;
        }
        self.offer(content, settings)
    }

    /// Shows what has been worked out, and plays the moves that were asked for meanwhile.
    pub(super) fn offer(&mut self, content: Content, settings: &Settings) -> Vec<Request> {
        let Some(hint) = &mut self.hint else { return Vec::new() };
        let Content::Thinking { steps_owed, .. } = hint.content else { return Vec::new() };
        hint.content = content;
        let moves = hint.plan().map_or(0, |plan| plan.remaining().len());
        if moves == 0 {
            hint.playback = None;
        }
        (0..steps_owed.min(moves)).flat_map(|_| self.follow(settings)).collect()
    }

    pub(super) fn on_rewind(&mut self, rewind: Rewind, settings: &Settings) -> Vec<Request> {
        let requests = match rewind {
            Rewind::To { cursor, .. } => self.seek(cursor, settings),
            Rewind::StillWinnable | Rewind::Never { .. } => Vec::new(),
        };
        self.hint = Some(Hint::remark(Advisor::Solver, text::rewound(rewind, self.game())));
        requests
    }
}
