//! Best-first search through the moves that a player can foresee.
//!
//! A line ends where knowledge does: at a card about to turn, at a deal, or at a finished run.
//! None of those can be taken back, which is why following plans can never go round in a circle.

pub mod clues;
mod expansion;
mod findings;
pub mod guide;
mod queue;
#[cfg(feature = "training")]
pub mod record;
mod ruts;

#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use self::clues::Trail;
use self::expansion::fingerprint;
use self::guide::Guide;
use self::queue::Queue;
use self::ruts::{Ruts, SituationId};
use super::census::Census;
use super::judge::Judge;
use super::mind::Mind;
use super::network::Question;
use super::stacks::{Removed, StackId, Stacks};
use super::tactics::{Breadth, Step, Tactics};
use crate::rules::spider::{Column, PerColumn, Visible};

/// Log-odds given up for each step, so that of two equal ends the nearer is chosen.
const STEP_COST: f32 = 0.002;
/// Waiting keeps the deal in hand, so a deal must look this much better than playing on.
const DEAL_COST: f32 = 0.12;
/// A position goes back in the queue only if the next is better by this much.
const LEEWAY: f32 = 0.02;
/// The log-odds of a won game.
pub const WON: f32 = 12.0;
/// Lines are tidied for a deal only while dealing is within this of the best end.
const DEAL_MARGIN: f32 = 0.25;
/// One turn in this many goes to tidying, while there is also play to try.
const TURNS_PER_TIDYING: usize = 5;
/// One position in this many of the allowance is tried with its holes filled for a deal.
const POSITIONS_PER_FILL: usize = 250;

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

#[derive(Clone, Copy)]
pub struct Node {
    pub columns: PerColumn<StackId>,
    pub parent: NodeId,
    step: Step,
    pub depth: u16,
    pub removed: Removed,
    pub holes: u8,
    pub answers: [f32; 2],
    /// The steps from here that are next to be tried.
    untried: Option<Breadth>,
    /// What the guide adds to the value for each breadth.
    bonuses: [f32; guide::OUTPUTS],
    situation: SituationId,
    trail: Trail,
}

impl Node {
    pub fn value(&self, question: Question) -> f32 {
        let reluctance = if question == Question::Deal { DEAL_COST } else { 0.0 };
        self.answers[question as usize] - reluctance - f32::from(self.depth) * STEP_COST
    }

    /// How worth trying its next steps are, ruts aside.
    fn promise(&self, question: Question) -> f32 {
        let breadth = self.untried.filter(|_| question == Question::PlayOn);
        self.value(question) + breadth.map_or(0.0, |breadth| self.bonuses[breadth as usize])
    }
}

/// How a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Turn(Column),
    Removal,
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End {
    pub node: NodeId,
    pub ending: Ending,
    pub value: f32,
}

/// One search's memory, which the next search reuses.
pub struct Search<'n> {
    tactics: Tactics,
    widest: Breadth,
    pub judge: Judge<'n>,
    pub guide: &'n Guide,
    #[cfg(feature = "training")]
    pub record: Option<record::Record>,
    pub stacks: Stacks,
    pub nodes: Vec<Node>,
    /// Every end found, in no order.
    pub ends: Vec<End>,
    /// Which ends the search is after; others are noted but never cut it short.
    pub is_wanted: fn(Ending) -> bool,
    best_end: f32,
    seen: FxHashSet<u64>,
    to_play_on: Queue,
    to_tidy: Queue,
    to_fill: Queue,
    steps: Vec<Step>,
    ruts: Ruts,
    must_fill: bool,
}

impl<'n> Search<'n> {
    pub fn new(mind: &'n Mind, tactics: Tactics) -> Self {
        Self {
            tactics,
            widest: Breadth::Sensible,
            judge: Judge::new(mind),
            guide: Guide::trained(),
            #[cfg(feature = "training")]
            record: None,
            stacks: Stacks::default(),
            nodes: Vec::new(),
            ends: Vec::new(),
            is_wanted: |_| true,
            best_end: f32::MIN,
            seen: FxHashSet::default(),
            to_play_on: Queue::default(),
            to_tidy: Queue::default(),
            to_fill: Queue::default(),
            steps: Vec::new(),
            ruts: Ruts::default(),
            must_fill: false,
        }
    }

    pub fn start(&mut self, visible: &Visible, widest: Breadth) {
        let census = Census::of(visible);
        if !self.judge.knows(&census) {
            self.judge.restart(census);
            self.stacks.clear();
        }
        self.nodes.clear();
        self.ends.clear();
        self.seen.clear();
        self.ruts.clear();
        for queue in [&mut self.to_play_on, &mut self.to_tidy, &mut self.to_fill] {
            queue.clear();
        }
        self.widest = if self.tactics.splitting { widest } else { Breadth::Sensible };
        self.best_end = f32::MIN;
        self.must_fill = visible.must_fill_to_deal();

        let columns = visible.piles().map(|pile| self.stacks.of_pile(pile));
        let removed = Removed::of(visible.removed());
        self.judge.focus_on(&self.stacks, &columns, removed);
        let answers = self.judge.judge().answers;
        let holes = visible.empty_columns().count() as u8;
        self.seen.insert(fingerprint(&self.stacks, &columns));
        let mut root = Node {
            columns,
            parent: ROOT,
            step: Step::default(),
            depth: 0,
            removed,
            holes,
            answers,
            untried: Some(Breadth::Sensible),
            bonuses: [0.0; _],
            situation: 0,
            trail: Trail::starting_at(answers[Question::PlayOn as usize]),
        };
        self.ruts.reach(&self.stacks, &mut root);
        self.admit(root);
    }

    /// Searches on until it has judged `positions` in all, or no position's promise is within
    /// `margin` of the best end. Says whether it was the latter.
    pub fn run(&mut self, positions: usize, margin: f32) -> bool {
        let mut turn = TURNS_PER_TIDYING / 2;
        while self.nodes.len() < positions {
            turn += 1;
            let is_tidy_turn = turn.is_multiple_of(TURNS_PER_TIDYING);
            let can_play_on = self.to_play_on.best_value() > self.best_end - margin;
            let can_tidy = self.to_tidy.best_value() > self.best_end - DEAL_MARGIN;
            match (can_play_on, can_tidy) {
                (false, false) => break,
                (true, can_tidy) if !(can_tidy && is_tidy_turn) => self.take_next(Question::PlayOn),
                _ => self.take_next(Question::Deal),
            }
        }
        let is_finished = self.nodes.len() < positions;
        for _ in 0..=positions / POSITIONS_PER_FILL {
            if self.to_fill.best_value() > self.best_end - DEAL_MARGIN
                && let Some(id) = self.to_fill.pop()
            {
                self.fill_holes(id);
            }
        }
        is_finished
    }

    /// Expands the most promising position, unless it is in too deep a rut. Splitting runs opens
    /// many steps and few good ones, so a position must come to the front again for each wider kind.
    fn take_next(&mut self, question: Question) {
        let Some(id) = self.queue(question).pop() else { return };
        let node = &self.nodes[id as usize];
        let Some(breadth) = node.untried else { return };
        let cost = self.ruts.cost(node, question);
        let appeal = node.promise(question) - cost;
        if cost > 0.0 && appeal + LEEWAY < self.queue(question).best_value() {
            return self.queue(question).push(id, appeal);
        }
        let node = &mut self.nodes[id as usize];
        node.untried = breadth.wider(self.widest);
        self.ruts.deepen(node, question);
        if node.untried.is_some() {
            let appeal = node.promise(question) - cost;
            self.queue(question).push(id, appeal);
        }
        #[cfg(feature = "training")]
        let (first_child, best_end) = (self.nodes.len(), self.best_end);
        self.expand(id, breadth);
        #[cfg(feature = "training")]
        if let Some(record) = &mut self.record {
            let children = first_child..self.nodes.len();
            let standing = self.nodes[id as usize].value(Question::PlayOn) - cost;
            let expansion = record::Expansion { node: id, breadth, children, standing, best_end };
            record.expansions.push(expansion);
        }
    }

    fn queue(&mut self, question: Question) -> &mut Queue {
        if question == Question::Deal { &mut self.to_tidy } else { &mut self.to_play_on }
    }

    /// Whether every position in reach has been looked at.
    pub fn is_exhausted(&self) -> bool {
        self.to_play_on.waiting().all(|id| self.nodes[id as usize].untried.is_none())
    }

    /// Adds a position where the line may go on.
    fn admit(&mut self, node: Node) {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        // Charging for the rut now spares most positions a second trip through the queue.
        let cost = self.ruts.cost(&node, Question::PlayOn);
        self.to_play_on.push(id, node.promise(Question::PlayOn) - cost);
        if self.judge.census().deals_left > 0 {
            let value = node.value(Question::Deal);
            if node.holes == 0 || !self.must_fill {
                self.note_end(End { node: id, ending: Ending::Deal, value });
            }
            if value > self.best_end - DEAL_MARGIN {
                self.to_tidy.push(id, value);
                if node.holes > 0 && self.must_fill {
                    self.to_fill.push(id, value);
                }
            }
        }
    }

    fn note_end(&mut self, end: End) {
        if (self.is_wanted)(end.ending) {
            self.best_end = self.best_end.max(end.value);
        }
        self.ends.push(end);
    }
}
