//! What the coach or the solver has said, and how far the player has followed it.

use std::time::Duration;

use crate::app::spider::msg::Job;
use crate::engine::spider::coach::Advice;
use crate::rules::spider::{Author, Board, Move, Visible};

/// Milliseconds between the moves of a playback, slowest first.
pub const SPEEDS: [u64; 6] = [2000, 1000, 500, 250, 100, 30];
pub const DEFAULT_SPEED: usize = 2;
/// A plan of up to this many moves can be read at a glance, so it is not split into stages.
const MAX_SHORT_PLAN: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub advisor: Advisor,
    pub content: HintContent,
    /// The playback, while the plan is playing itself.
    pub playback: Option<Playback>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advisor {
    Coach,
    /// The coach, answering a question about one goal.
    Goal,
    Solver,
    /// The obvious moves that end a game.
    Finish,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HintContent {
    Thinking(Box<Job>),
    Plan(Plan),
    Remark(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The board that the plan was made for.
    pub start: Box<Board>,
    /// The alternative plans, in the order that they are offered.
    pub choices: Vec<Advice>,
    /// The index of the choice being shown.
    pub chosen: usize,
    /// How many of that choice's moves have been played.
    pub done: usize,
    /// Whether the table is shown as it will be at the end of the plan.
    pub is_previewed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    /// Whether the player is watching the expert, in which case a new plan is fetched whenever one
    /// runs out.
    pub is_watching: bool,
    pub is_paused: bool,
    /// The playback stops once this many of the plan's moves have been played.
    pub stops_at: Option<usize>,
    /// The time left until the next move.
    pub wait: Duration,
}

impl Hint {
    pub fn new(advisor: Advisor, content: HintContent) -> Self {
        Self { advisor, content, playback: None }
    }

    pub fn plan(&self) -> Option<&Plan> {
        if let HintContent::Plan(plan) = &self.content { Some(plan) } else { None }
    }

    pub fn job(&self) -> Option<&Job> {
        if let HintContent::Thinking(job) = &self.content { Some(job) } else { None }
    }

    /// Whether the hint has moves to follow, or is still searching for them.
    pub fn has_line(&self) -> bool {
        !matches!(self.content, HintContent::Remark(_))
    }

    pub fn map_plan(self, change: impl FnOnce(Plan) -> Plan) -> Self {
        let HintContent::Plan(plan) = self.content else { return self };
        Self { content: HintContent::Plan(change(plan)), ..self }
    }

    /// The adviser to credit with these moves, if they are the plan's next ones. It makes no
    /// difference whether the player types them or the plan plays them.
    pub fn author_of(&self, moves: &[Move]) -> Option<Author> {
        let author = match self.advisor {
            Advisor::Solver => Author::Solver,
            Advisor::Finish => Author::Finish,
            _ if self.playback.is_some_and(|playback| playback.is_watching) => Author::Expert,
            Advisor::Coach | Advisor::Goal => Author::Hint,
        };
        self.plan()?.remaining().starts_with(moves).then_some(author)
    }

    /// Moves the hint on to `position`. Returns `None` unless the plan passes through that position
    /// and has moves left.
    pub fn at(self, position: &Visible) -> Option<Self> {
        let done = self.plan()?.moves_to(position)?;
        let playback = self.playback.filter(|playback| playback.stops_at != Some(done));
        Some(Self { playback, ..self }.map_plan(|plan| Plan { done, is_previewed: false, ..plan }))
    }
}

impl HintContent {
    /// Offers `choices` as a plan. If the first has no moves, its reason becomes a remark.
    pub fn offering(start: &Board, choices: Vec<Advice>) -> Self {
        match choices.first() {
            Some(best) if !best.moves.is_empty() => Self::Plan(Plan {
                start: Box::new(start.clone()),
                choices,
                chosen: 0,
                done: 0,
                is_previewed: false,
            }),
            best => Self::Remark(best.map(|best| best.reason.clone()).unwrap_or_default()),
        }
    }
}

impl Plan {
    pub fn advice(&self) -> &Advice {
        &self.choices[self.chosen]
    }

    pub fn remaining(&self) -> &[Move] {
        &self.advice().moves[self.done..]
    }

    /// How many of the plan's moves lead to `position`. The position after the last move does not
    /// count.
    fn moves_to(&self, position: &Visible) -> Option<usize> {
        let mut board = Board::clone(&self.start);
        for (done, &next) in self.advice().moves.iter().enumerate() {
            if board.visible() == position {
                return Some(done);
            }
            board = board.play(next).ok()?.0;
        }
        None
    }

    /// Whether the plan is long enough to be shown as a list of stages.
    pub fn is_long(&self) -> bool {
        self.advice().stages.len() > 1 && self.advice().moves.len() > MAX_SHORT_PLAN
    }

    /// The index of the stage that the next move belongs to, and the number of the plan's moves
    /// that are done when that stage ends.
    pub fn stage(&self) -> Option<(usize, usize)> {
        let ends = self.advice().stages.iter().scan(0, |end, stage| {
            *end += stage.moves;
            Some(*end)
        });
        ends.enumerate().find(|&(_, end)| end > self.done)
    }

    pub fn next_choice(self) -> Self {
        Self { chosen: (self.chosen + 1) % self.choices.len(), ..self }
    }
}
