//! Asking the coach and the solver, and taking their answers.

use super::hint::{Advisor, Hint, HintContent, Plan};
use super::state::{Findings, Play};
use crate::app::shared::{Chain, Context, Item, Question};
use crate::app::spider::msg::{Job, Msg, Outlook, PlayMsg, Request, Update};
use crate::app::spider::text::step_in_words;
use crate::data::Aid;
use crate::engine::spider::coach::{Advice, Goal};
use crate::engine::spider::rewind::{GameVerdict, Rewind};
use crate::rules::spider::{Author, Board, Game, Move};

pub(super) fn goals() -> Question<Msg> {
    let note = "The coach sees only what you see";
    let item = |goal| Item::new(format!("Can I {goal}?"), note, Msg::Play(PlayMsg::Pursue(goal)));
    Question::new("Ask the coach", Goal::ALL.map(item))
}

impl Play {
    pub(super) fn ask(self, advisor: Advisor, job: Job) -> Update<Self> {
        if advisor == Advisor::Solver && self.is_companion() {
            let reason = "the solver needs every card, and the companion lacks some";
            return (self, vec![Request::refuse(reason)]);
        }
        let aid = if advisor == Advisor::Solver { Aid::Solver } else { Aid::Hints };
        let hint = Some(Hint::new(advisor, HintContent::Thinking(Box::new(job))));
        Self { hint, selection: self.selection.put_down(), ..self }.use_aid(aid)
    }

    pub(super) fn coachs_plan(&self) -> Option<&Plan> {
        self.hint.as_ref().filter(|hint| hint.advisor == Advisor::Coach)?.plan()
    }

    /// Asks for the coach's best plan, or shows the next choice if a plan is being shown already.
    pub(super) fn ask_coach(self) -> Update<Self> {
        match self.coachs_plan() {
            // A new plan could undo the first half of this one, and the player would go round in
            // circles.
            Some(plan) if plan.done > 0 => (self, vec![]),
            Some(plan) if plan.choices.len() == 1 => {
                (self, vec![Request::say("The coach has no other plan that is nearly as good.")])
            }
            Some(_) => (self.map_plan(Plan::next_choice), vec![]),
            None => {
                let job = Job::Advise(self.visible().clone());
                self.ask(Advisor::Coach, job)
            }
        }
    }

    /// Saves a newly shown plan, which is any plan other than the one `shown` before. Its moves
    /// then count as advised even if the player dismisses it or quits, and makes them later.
    pub fn remember_plan(self, shown: Option<Vec<Move>>) -> Update<Self> {
        let adviser = match self.hint.as_ref().map(|hint| hint.advisor) {
            Some(Advisor::Solver) => Author::Solver,
            Some(Advisor::Coach | Advisor::Goal) => Author::Hint,
            Some(Advisor::Finish) | None => return (self, vec![]),
        };
        let Some(plan) = self.plan().filter(|plan| Some(&plan.advice().moves) != shown.as_ref())
        else {
            return (self, vec![]);
        };
        let (board, line) = (self.game().board().clone(), plan.remaining().to_vec());
        self.remember_line(adviser, &board, &line)
    }

    pub(super) fn remember_line(
        mut self,
        adviser: Author,
        from: &Board,
        line: &[Move],
    ) -> Update<Self> {
        let advised = self.playthrough.attempt.advised.clone();
        self.playthrough.attempt.advised = advised.with_line(adviser, from, line);
        let write = self.playthrough.note();
        (self, Vec::from_iter(write))
    }

    /// Shows whichever plan passes through the position on the table. A plan that does not is set
    /// aside, so that it comes back if the player undoes a slip or the plan's last move.
    pub(super) fn keep_to_plan(self) -> Self {
        let position = self.visible().clone();
        let has_plan = |hint: &Hint| hint.plan().is_some();
        let shown = self.hint.filter(has_plan);
        if let Some(hint) = shown.clone().and_then(|hint| hint.at(&position)) {
            return Self { hint: Some(hint), ..self };
        }
        let left = shown.filter(|hint| hint.advisor != Advisor::Finish);
        let left = left.map(|hint| Hint { playback: None, ..hint });
        match self.set_aside.clone().and_then(|hint| hint.at(&position)) {
            Some(hint) => Self { hint: Some(hint), set_aside: left, ..self },
            None => Self { hint: None, set_aside: left.or(self.set_aside), ..self },
        }
    }

    pub(super) fn map_plan(self, change: impl FnOnce(Plan) -> Plan) -> Self {
        Self { hint: self.hint.map(|hint| hint.map_plan(change)), ..self }
    }

    pub(super) fn on_advice(self, choices: Vec<Advice>) -> Self {
        let content = HintContent::offering(self.game().board(), choices);
        let is_from_coach = self.hint.as_ref().is_some_and(|hint| hint.advisor == Advisor::Coach);
        if is_from_coach && matches!(content, HintContent::Remark(_)) && !self.visible().is_won() {
            let findings = Findings { outlook: Some(Outlook::Stuck), ..self.findings };
            return Self { findings, hint: None, ..self };
        }
        self.offer(content)
    }

    pub(super) fn on_solved(self, standing: &GameVerdict) -> Self {
        let line = Advice::bare(standing.verdict.line().to_vec(), standing.to_string());
        let content = HintContent::offering(self.game().board(), vec![line]);
        self.offer(content)
    }

    fn offer(self, content: HintContent) -> Self {
        let is_plan = matches!(content, HintContent::Plan(_));
        let answer =
            |hint: Hint| Hint { content, playback: hint.playback.filter(|_| is_plan), ..hint };
        Self { hint: self.hint.map(answer), ..self }
    }

    pub(super) fn on_rewound(self, rewind: Rewind, context: &Context) -> Update<Self> {
        let moved = match rewind {
            Rewind::To { cursor, .. } => self.seek(cursor, context),
            Rewind::StillWinnable | Rewind::Never { .. } => (self, vec![]),
        };
        moved.map(|play| {
            let remark = HintContent::Remark(rewound(rewind, play.game()));
            Self { hint: Some(Hint::new(Advisor::Solver, remark)), ..play }
        })
    }

    /// Goes back to the last new card, and offers a better line from there.
    pub(super) fn show_better(self, line: Vec<Move>, context: &Context) -> Update<Self> {
        let (start, _) = self.game().open_decision();
        let advice = Advice::explaining(start.board().visible(), line);
        let hint =
            Some(Hint::new(Advisor::Coach, HintContent::offering(start.board(), vec![advice])));
        self.seek(start.history.cursor(), context).map(|play| Self { hint, ..play })
    }
}

/// Describes what a rewind found. `game` is at the position that the rewind went back to.
fn rewound(rewind: Rewind, game: &Game) -> String {
    match rewind {
        Rewind::StillWinnable => "Nothing to rewind: this position can still be won.".into(),
        Rewind::Never { is_proven: true } => {
            "This game was unwinnable from its start: that is proven.".into()
        }
        Rewind::Never { is_proven: false } => {
            "The solver found no win, even from the start of this game.".into()
        }
        Rewind::To { is_proven, .. } => {
            let next = game.history.future().next();
            let culprit = next.map(|(step, _)| step_in_words(step)).unwrap_or_default();
            let number = game.board().moves_made() + 1;
            let finding =
                if is_proven { "there is no win: that is proven" } else { "it finds no win" };
            format!(
                "Rewound to the last position that the solver can win. After move {number}, \
                 {culprit}, {finding}. The solver sees the hidden cards, so that may have been bad \
                 luck. The review tells luck from mistakes."
            )
        }
    }
}
