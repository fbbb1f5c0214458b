//! Asking the coach and the solver, and keeping their plan while the player follows it.

use super::{Outlook, autoplay, play, use_aid, words};
use crate::app::Next;
use crate::app::job::{Job, Topic};
use crate::app::shared::playthrough::Aid;
use crate::engine::spider::coach::{Advice, Goal};
use crate::engine::spider::rewind::Rewind;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::Move;
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Coach,
    /// The coach, answering about one goal.
    Question,
    Solver,
    Finish,
}

/// What the hint panel has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counsel {
    /// `steps_owed` counts the times that the player has already asked for the next move.
    Thinking {
        source: Source,
        steps_owed: usize,
    },
    Plan(Plan),
    Remark(Source, String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub source: Source,
    pub advice: Advice,
    /// How many of its moves have been played.
    pub done: usize,
    /// The other plans, the next to offer first.
    pub others: Vec<Advice>,
    /// 0 for the best plan.
    pub rank: usize,
}

impl Plan {
    pub(super) fn of_line(source: Source, moves: Vec<Move>, reason: String) -> Self {
        Self {
            source,
            advice: Advice { moves, goal: None, reason },
            done: 0,
            others: Vec::new(),
            rank: 0,
        }
    }

    pub fn remaining(&self) -> &[Move] {
        &self.advice.moves[self.done..]
    }

    fn next_best(mut self) -> Self {
        self.others.push(self.advice);
        let advice = self.others.remove(0);
        Self { advice, rank: (self.rank + 1) % (self.others.len() + 1), ..self }
    }
}

fn ask(next: &mut Next, source: Source, job: Job) {
    use_aid(next, if source == Source::Solver { Aid::Solver } else { Aid::Hints });
    (next.model.spider.counsel, next.model.spider.held) =
        (Some(Counsel::Thinking { source, steps_owed: 0 }), None);
    next.think(job);
}

pub fn hint(next: &mut Next) {
    let spider = &mut next.model.spider;
    match spider.plan().filter(|plan| plan.source == Source::Coach) {
        // Changing plans halfway could undo what the first half did, round and round.
        Some(plan) if plan.done > 0 => {}
        Some(plan) if plan.others.is_empty() => next.say("The coach has no other plan here."),
        Some(plan) => spider.counsel = Some(Counsel::Plan(plan.clone().next_best())),
        None => {
            let job = Job::Advise(spider.visible().clone());
            ask(next, Source::Coach, job);
        }
    }
}

pub fn pursue(next: &mut Next, goal: Goal) {
    ask(next, Source::Question, Job::Pursue(next.model.spider.visible().clone(), goal));
}

pub fn solve(next: &mut Next) {
    let board = next.model.spider.game.board().clone();
    ask(
        next,
        Source::Solver,
        Job::Solve { board, megabytes: next.model.settings.solver_megabytes },
    );
}

pub fn rewind(next: &mut Next) {
    ask(next, Source::Solver, Job::Rewind(next.model.spider.game.clone()));
}

pub fn drop_counsel(next: &mut Next) {
    (next.model.spider.counsel, next.model.spider.autoplay) = (None, None);
    next.cancel(Topic::Counsel);
}

/// Plays the plan's next move.
pub fn follow(next: &mut Next) {
    if let Some(&first) = next.model.spider.plan().and_then(|plan| plan.remaining().first()) {
        play::step(next, &[first]);
    }
}

pub fn follow_when_ready(next: &mut Next) {
    if let Some(Counsel::Thinking { steps_owed, .. }) = &mut next.model.spider.counsel {
        *steps_owed += 1;
    }
}

/// Keeps the plan if `moves` are its next ones and it has more, and drops it otherwise.
pub fn keep_up(next: &mut Next, moves: &[Move]) {
    match &mut next.model.spider.counsel {
        Some(Counsel::Plan(plan))
            if plan.remaining().len() > moves.len() && plan.remaining().starts_with(moves) =>
        {
            plan.done += moves.len()
        }
        counsel => {
            *counsel = None;
            next.cancel(Topic::Counsel);
        }
    }
}

pub fn on_advice(next: &mut Next, plans: Vec<Advice>) {
    let (spider, mut plans) = (&mut next.model.spider, plans.into_iter());
    let (Some(&Counsel::Thinking { source, .. }), Some(advice)) =
        (spider.counsel.as_ref(), plans.next())
    else {
        return;
    };
    if source == Source::Coach && advice.moves.is_empty() && !spider.visible().is_won() {
        spider.outlook = Outlook::Stuck;
        return drop_counsel(next);
    }
    offer(next, Plan { source, advice, done: 0, others: plans.collect(), rank: 0 });
}

pub fn on_verdict(next: &mut Next, verdict: Verdict) {
    let reason = match &verdict {
        Verdict::Winnable(line) if line.is_empty() => "The game is won.".into(),
        Verdict::Winnable(line) => format!(
            "This position is winnable: the solver wins in {}.",
            counted(line.len(), "move")
        ),
        Verdict::Unwinnable => "This position is unwinnable: that is proven.".into(),
        Verdict::Unknown => {
            "Unknown: the solver found no win, and no proof that there is none.".into()
        }
    };
    offer(next, Plan::of_line(Source::Solver, verdict.line().to_vec(), reason));
}

fn offer(next: &mut Next, plan: Plan) {
    let counsel = if plan.advice.moves.is_empty() {
        Counsel::Remark(plan.source, plan.advice.reason)
    } else {
        Counsel::Plan(plan)
    };
    if let Some(Counsel::Thinking { steps_owed, .. }) = next.model.spider.counsel.replace(counsel) {
        (0..steps_owed).for_each(|_| follow(next));
    }
    autoplay::carry_on(next);
}

pub fn on_rewind(next: &mut Next, rewind: Rewind) {
    let remark = match rewind {
        Rewind::StillWinnable => "Nothing to rewind: this position can still be won.".into(),
        Rewind::Never { is_proven: true } => {
            "This game was unwinnable from its start: that is proven.".into()
        }
        Rewind::Never { is_proven: false } => {
            "The solver found no win, even from the start of this game.".into()
        }
        Rewind::To { cursor, is_proven } => {
            play::seek(next, cursor);
            let game = &next.model.spider.game;
            let culprit = game
                .history
                .future()
                .next()
                .map(|(step, _)| words::step_in_words(step))
                .unwrap_or_default();
            let number = game.board().moves_made() + 1;
            let finding = if is_proven {
                "threw the game away: that is proven"
            } else {
                "is the first after which it finds no win"
            };
            format!(
                "Rewound to the last position that the solver can win. Move {number}, {culprit}, {finding}."
            )
        }
    };
    next.model.spider.counsel = Some(Counsel::Remark(Source::Solver, remark));
}
