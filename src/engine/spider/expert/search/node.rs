//! A position in the search tree, and the ends that a line can reach.

use std::collections::BinaryHeap;

use super::price::{PlanLength, Price};
use crate::engine::spider::expert::eval::network::Head;
use crate::engine::spider::expert::stacks::{Removed, Stack, StackId, Stacks};
use crate::engine::spider::expert::tactics::{Breadth, MacroMove};
use crate::rules::spider::{Column, PerColumn};

/// Log-odds given up for each step, so that of two equal ends the nearer is chosen.
const STEP_COST: f32 = 0.002;
/// Playing on keeps the option of dealing later, so a deal must look better by this many log-odds.
const DEAL_COST: f32 = 0.12;
/// How many times a node can be expanded: once for each [`Breadth`] except `Fills`.
pub const BREADTHS: usize = 3;

/// A *situation* is how far each column is from being cleared, and how many are empty. Swapping
/// tails, or moving a sequence from one spare card to another, changes the position but not its
/// situation.
pub type SituationId = u32;

pub type NodeId = u32;
pub const ROOT: NodeId = 0;

#[derive(Clone, Copy)]
pub struct Node {
    pub columns: PerColumn<StackId>,
    pub parent: NodeId,
    pub step: MacroMove,
    pub depth: u16,
    pub length: PlanLength,
    pub removed: Removed,
    pub empties: u8,
    pub logits: [f32; 2],
    /// The kind of step to try next from here, or `None` once all have been tried.
    pub(super) untried: Option<Breadth>,
    /// What the priority net adds to the value for each breadth.
    pub(super) bonuses: [f32; BREADTHS],
    pub(super) situation: SituationId,
    pub(super) path: PathStats,
}

impl Head {
    pub(super) fn cost(self) -> f32 {
        if self == Self::Deal { DEAL_COST } else { 0.0 }
    }
}

impl Node {
    pub fn value(&self, head: Head) -> f32 {
        self.logits[head as usize] - head.cost() - f32::from(self.depth) * STEP_COST
    }

    /// The node's value minus the price of the moves that lead to it.
    pub(super) fn score(&self, head: Head, price: Price) -> f32 {
        self.value(head) - price.of(self.length)
    }

    /// The priority of the node's next expansion, before the novelty penalty.
    pub(super) fn priority(&self, head: Head, price: Price) -> f32 {
        let breadth = self.untried.filter(|_| head == Head::PlayOn);
        self.score(head, price) + breadth.map_or(0.0, |breadth| self.bonuses[breadth as usize])
    }
}

/// How a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndKind {
    Turn(Column),
    Removal,
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct End {
    pub node: NodeId,
    pub ending: EndKind,
    /// The log-odds of winning from there.
    pub value: f32,
    /// The value minus the price of the moves. Ends are compared by this.
    pub score: f32,
}

pub const UNTOUCHED: u8 = u8::MAX;

/// What a line has done so far.
#[derive(Clone, Copy)]
pub struct PathStats {
    /// The highest value on the way, and what the last step added.
    pub peak: f32,
    pub gain: f32,
    /// How many steps ago each column changed, or [`UNTOUCHED`].
    pub idle: PerColumn<u8>,
    /// How many more sequences and runs there are than at the start.
    pub sequences: i8,
    pub runs: i8,
}

impl PathStats {
    pub fn starting_at(value: f32) -> Self {
        let idle = PerColumn::from_fn(|_| UNTOUCHED);
        Self { peak: value, gain: 0.0, idle, sequences: 0, runs: 0 }
    }

    /// The path to a `child` of `parent`.
    #[inline(always)]
    pub fn to(child: &Node, parent: &Node, stacks: &Stacks) -> Self {
        let (path, step) = (&parent.path, child.step);
        let more = |count: fn(&Stack) -> u8| {
            let total = |node: &Node| {
                count(&stacks[node.columns[step.from]]) + count(&stacks[node.columns[step.to]])
            };
            total(child) as i8 - total(parent) as i8
        };
        Self {
            peak: path.peak.max(child.logits[0]),
            gain: child.logits[0] - parent.logits[0],
            idle: path.idle.map(|idle| idle.saturating_add(1)).with(step.from, 0).with(step.to, 0),
            sequences: path.sequences + more(|stack| stack.sequences),
            runs: path.runs + more(|stack| stack.runs),
        }
    }
}

/// A hash that ignores the order of the columns, because any unseen card is equally likely in any
/// column.
pub fn position_hash(stacks: &Stacks, columns: &PerColumn<StackId>) -> u64 {
    columns.values().fold(0, |sum, &id| sum.wrapping_add(stacks[id].hash))
}

/// Positions waiting to be expanded. The most promising comes first, and the oldest wins a tie.
///
/// Each entry has the value in its high bits and the complement of the id in its low bits, so that
/// one comparison orders both.
#[derive(Default)]
pub struct Queue(BinaryHeap<i64>);

impl Queue {
    const SCALE: f32 = 65_536.0;

    pub fn push(&mut self, id: NodeId, value: f32) {
        self.0.push(i64::from((value * Self::SCALE) as i32) << NodeId::BITS | i64::from(!id));
    }

    pub fn pop(&mut self) -> Option<NodeId> {
        self.0.pop().map(|entry| !(entry as NodeId))
    }

    pub fn best_value(&self) -> f32 {
        let value = |&entry: &i64| (entry >> NodeId::BITS) as f32 / Self::SCALE;
        self.0.peek().map_or(f32::NEG_INFINITY, value)
    }

    pub fn waiting(&self) -> impl Iterator<Item = NodeId> {
        self.0.iter().map(|&entry| !(entry as NodeId))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
