//! The priority net's inputs: the step to a position, the line before that, and how new it is.

use super::node::{Node, ROOT, UNTOUCHED};
use super::novelty::Novelty;
use crate::engine::spider::expert::eval::block::{Block, Feature, blocks};
use crate::engine::spider::expert::eval::card_stats::CardStats;
use crate::engine::spider::expert::eval::evaluator::Evaluation;
use crate::engine::spider::expert::eval::features::{
    CHANGING_FEATURES, FIRST_RELATION, RELATION_FEATURES, RELATIONS, TABLE_FEATURES,
};
use crate::engine::spider::expert::stacks::{Stack, Stacks};
use crate::engine::spider::expert::tactics::Breadth;
use crate::rules::spider::Column;

blocks! {
    OWN_FEATURES, OWN_SHAPES;
    // This feature is always on. It comes first so that the trainer treats it as the bias.
    ANY_POSITION: [1],
    DEALS_LEFT: [3, 6, 7],
    // The position's value compared with the values of other positions.
    SINCE_START: [15, 6],
    SINCE_PARENT: [15, 3],
    PARENTS_GAIN: [15, 3],
    SINCE_PEAK: [8],
    AGAINST_BEST: [15, 2],
    DEAL_SINCE_START: [16, 3],
    // The last step.
    KIND: [4, 2, 3, 6],
    MOVED: [13, 4],
    SOURCE: [2, 6, 8],
    TARGET: [2, 6, 4],
    FOLLOWS_ON: [3, 3, 2, 2],
    IDLE: [6, 6],
    // The whole line.
    DEPTH: [10, 4],
    EMPTIES: [4, 4, 4],
    SEQUENCES: [9, 7],
    RUNS: [9, 5],
    CHANGED: [9, 2],
    // The search so far.
    NEW_STACKS: [6, 6],
    NEW_SITUATION: [8, 2, 6],
}
const OWN_ACTIVE: usize = 21;

/// The net's own features are followed by some of the value network's: the table's features, and
/// then the relations of the step's source and target columns.
const FIRST_SOURCE: usize = OWN_FEATURES + TABLE_FEATURES;
const FIRST_TARGET: usize = FIRST_SOURCE + RELATION_FEATURES;
pub const PRIORITY_FEATURES: usize = FIRST_TARGET + RELATION_FEATURES;

pub type PriorityFeatures = [Feature; OWN_ACTIVE + CHANGING_FEATURES + 2 * RELATIONS];

/// The parts of a search that the features read.
pub struct SearchState<'s> {
    pub nodes: &'s [Node],
    pub stacks: &'s Stacks,
    pub stats: &'s CardStats,
    pub best_end: f32,
}

impl SearchState<'_> {
    /// The features of a position just reached by a step of this `breadth`.
    #[inline(always)]
    pub fn features(
        &self,
        node: &Node,
        breadth: Breadth,
        evaluation: &Evaluation,
        novelty: Novelty,
    ) -> PriorityFeatures {
        let (root, parent) = (&self.nodes[ROOT as usize], &self.nodes[node.parent as usize]);
        let relations = |column: Column, first: usize| {
            evaluation.relations.map(|of| of[column.index()] - FIRST_RELATION + first as Feature)
        };
        let (mut features, mut count): (PriorityFeatures, _) = ([0; _], 0);
        let mut emit = |group: &[Feature]| {
            features[count..][..group.len()].copy_from_slice(group);
            count += group.len();
        };
        emit(&self.of_values(node, root));
        emit(&self.of_step(node, parent, breadth));
        emit(&self.of_line(node, parent, root));
        emit(&of_novelty(novelty, node.situation == parent.situation));
        emit(&evaluation.table.map(|feature| feature + OWN_FEATURES as Feature));
        emit(&relations(node.step.from, FIRST_SOURCE));
        emit(&relations(node.step.to, FIRST_TARGET));
        debug_assert_eq!(count, features.len());
        features
    }

    #[inline(always)]
    fn of_values(&self, node: &Node, root: &Node) -> [Feature; 7] {
        let ([value, deal], [start, _]) = (node.logits, root.logits);
        let stats = self.stats;
        let (empties, deals_left) = (u16::from(node.empties), stats.deals_left as u16);
        [
            ANY_POSITION.at([0]),
            DEALS_LEFT.at([stats.suits as u16, deals_left, (start + 2.0) as u16]),
            SINCE_START.at([bucket(value - start), bit_length(node.depth.into())]),
            SINCE_PARENT.at([bucket(node.path.gain), empties]),
            SINCE_PEAK.at([bucket(value - node.path.peak)]),
            AGAINST_BEST.at([bucket(value - self.best_end), u16::from(self.best_end > f32::MIN)]),
            DEAL_SINCE_START.at([deals_left.min(1) * (1 + bucket(deal - start)), empties]),
        ]
    }

    #[inline(always)]
    fn of_step(&self, node: &Node, parent: &Node, breadth: Breadth) -> [Feature; 7] {
        let step = node.step;
        let sides =
            |node: &Node| [step.from, step.to].map(|column| &self.stacks[node.columns[column]]);
        let ([old_source, old_target], [source, target]) = (sides(parent), sides(node));
        let landing = old_target.run.map_or(0, |_| 1 + (target.joints >> step.head & 1));
        let support = support_kind(old_source, source, step.head);
        let carried = old_source.run.map_or(0, |run| step.head - run.low);
        let idle = [step.from, step.to].map(|column| parent.path.idle[column]);
        let is_fresh = idle.map(|idle| u16::from(idle == 0));
        // A column's role is 1 if the previous step took cards from it, 2 if that step put cards on
        // it, and otherwise 0.
        let roles = [(is_fresh[0], step.from), (is_fresh[1], step.to)]
            .map(|(is_fresh, column)| is_fresh << u16::from(column == parent.step.to));
        let has_new_empty = parent.empties > self.nodes[parent.parent as usize].empties;
        let is_same_rank = step.head == parent.step.head;
        [
            KIND.at([breadth as u16, step.swap_via.is_some().into(), landing, support]),
            MOVED.at([step.head.into(), carried.into()]),
            SOURCE.at([source.face_down, source.sequences, source.runs].map(u16::from)),
            TARGET.at([target.face_down.into(), target.sequences.into(), joints(target)]),
            FOLLOWS_ON.at([roles[0], roles[1], has_new_empty.into(), is_same_rank.into()]),
            PARENTS_GAIN.at([bucket(parent.path.gain), is_fresh[0] + is_fresh[1]]),
            IDLE.at(idle.map(|idle| if idle == UNTOUCHED { 5 } else { idle.min(4).into() })),
        ]
    }

    #[inline(always)]
    fn of_line(&self, node: &Node, parent: &Node, root: &Node) -> [Feature; 5] {
        let (now, before) = (&node.path, &parent.path);
        let deals_left = self.stats.deals_left as u16;
        let changed =
            Column::all().filter(|&column| node.columns[column] != root.columns[column]).count();
        [
            DEPTH.at([node.depth.min(3 + bit_length(node.depth.into())), deals_left]),
            EMPTIES.at([node.empties, parent.empties, root.empties].map(u16::from)),
            SEQUENCES.at([above(-6, now.sequences), above(-3, now.sequences - before.sequences)]),
            RUNS.at([above(-6, now.runs), above(-2, now.runs - before.runs)]),
            CHANGED.at([changed as u16, u16::from(self.nodes.len() > 100)]),
        ]
    }
}

#[inline(always)]
fn of_novelty(novelty: Novelty, is_parents_situation: bool) -> [Feature; 2] {
    let Novelty { stacks_reached, situation_reached: reached, situation_expanded: expanded } =
        novelty;
    [
        NEW_STACKS.at(stacks_reached.map(bit_length)),
        NEW_SITUATION.at([bit_length(reached), is_parents_situation.into(), bit_length(expanded)]),
    ]
}

/// Puts a difference in log-odds into a bucket from 0 to 14. Zero is bucket 7, and the buckets are
/// narrowest around it.
#[inline(always)]
fn bucket(difference: f32) -> u16 {
    const THRESHOLDS: [f32; 7] = [0.01, 0.03, 0.07, 0.14, 0.25, 0.45, 0.8];
    let size = THRESHOLDS.iter().filter(|&&threshold| difference.abs() > threshold).count() as u16;
    if difference < 0.0 { 7 - size } else { 7 + size }
}

#[inline(always)]
fn bit_length(count: u32) -> u16 {
    (u32::BITS - count.leading_zeros()) as u16
}

#[inline(always)]
fn above(min: i8, count: i8) -> u16 {
    (i16::from(count) - i16::from(min)).max(0) as u16
}

#[inline(always)]
fn joints(stack: &Stack) -> u16 {
    stack.joints.count_ones() as u16
}

/// Classifies what the cards from rank `head` down lay on before they moved, from 0 to 5: the
/// table, a hidden card, another suit, their own suit, a card too high or a card too low.
#[inline(always)]
fn support_kind(before: &Stack, after: &Stack, head: u8) -> u16 {
    match after.run {
        None => u16::from(after.face_down > 0),
        Some(run) if run.low == head + 1 => 3 - (before.joints >> head & 1),
        Some(run) if run.low > head => 4,
        Some(_) => 5,
    }
}
