//! What the guide is told about a position: the step to it, the line before that, and how new it is.

use super::ruts::Novelty;
use super::{Node, ROOT, Search};
use crate::engine::spider::expert::block::{Block, Feature, blocks};
use crate::engine::spider::expert::features::{
    CHANGING_FEATURES, FIRST_RELATION, RELATION_FEATURES, RELATIONS, TABLE_FEATURES,
};
use crate::engine::spider::expert::judge::Judgement;
use crate::engine::spider::expert::stacks::{Stack, Stacks};
use crate::engine::spider::expert::tactics::Breadth;
use crate::rules::spider::{Column, PerColumn};

blocks! {
    OWN_FEATURES, OWN_SHAPES;
    // Always on, and first so that the trainer takes it for the bias.
    ANY_POSITION: [1],
    STAGE: [3, 6, 7],
    // The value against those of other positions.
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
    HOLES: [4, 4, 4],
    SEQUENCES: [9, 7],
    RUNS: [9, 5],
    CHANGED: [9, 2],
    // The search so far.
    NEW_STACKS: [6, 6],
    NEW_SITUATION: [8, 2, 6],
}
const OWN_CLUES: usize = 21;

/// After its own features, the guide borrows the judge's: those of the table, and then the
/// relations of the step's two columns.
const FIRST_SOURCE: usize = OWN_FEATURES + TABLE_FEATURES;
const FIRST_TARGET: usize = FIRST_SOURCE + RELATION_FEATURES;
pub const CLUE_FEATURES: usize = FIRST_TARGET + RELATION_FEATURES;

pub type Clues = [Feature; OWN_CLUES + CHANGING_FEATURES + 2 * RELATIONS];

/// What a line has done so far.
#[derive(Clone, Copy)]
pub struct Trail {
    /// The highest value on the way, and what the last step added.
    peak: f32,
    gain: f32,
    /// How many steps ago each column changed.
    idle: PerColumn<u8>,
    /// How many more sequences and runs there are than at the start.
    sequences: i8,
    runs: i8,
}

impl Trail {
    pub fn starting_at(value: f32) -> Self {
        let idle = PerColumn::from_fn(|_| u8::MAX);
        Self { peak: value, gain: 0.0, idle, sequences: 0, runs: 0 }
    }

    /// The trail of a `child` of `parent`.
    #[inline(always)]
    pub fn to(child: &Node, parent: &Node, stacks: &Stacks) -> Self {
        let (trail, step) = (&parent.trail, child.step);
        let more = |count: fn(&Stack) -> u8| {
            let total = |node: &Node| {
                count(&stacks[node.columns[step.from]]) + count(&stacks[node.columns[step.to]])
            };
            total(child) as i8 - total(parent) as i8
        };
        Self {
            peak: trail.peak.max(child.answers[0]),
            gain: child.answers[0] - parent.answers[0],
            idle: trail.idle.map(|idle| idle.saturating_add(1)).with(step.from, 0).with(step.to, 0),
            sequences: trail.sequences + more(|stack| stack.sequences),
            runs: trail.runs + more(|stack| stack.runs),
        }
    }
}

impl Search<'_> {
    /// The clues to a position just reached by a step of this `breadth`.
    #[inline(always)]
    pub(super) fn clues(
        &self,
        node: &Node,
        breadth: Breadth,
        judgement: &Judgement,
        novelty: Novelty,
    ) -> Clues {
        let (root, parent) = (&self.nodes[ROOT as usize], &self.nodes[node.parent as usize]);
        let (Node { step, trail, depth, .. }, before) = (node, &parent.trail);
        let sides = |node: &Node| [step.from, step.to].map(|it| &self.stacks[node.columns[it]]);
        let ([old_source, old_target], [source, target]) = (sides(parent), sides(node));
        let ([value, deal], [start, _]) = (node.answers, root.answers);
        let (holes, deals_left) = (u16::from(node.holes), self.deals_left as u16);
        let idle = [step.from, step.to].map(|column| u16::from(before.idle[column]));
        let part_before = |column: Column| {
            u16::from(before.idle[column] == 0) << u16::from(column == parent.step.to)
        };
        let changed = Column::all().filter(|&it| node.columns[it] != root.columns[it]).count();
        let own: [Feature; OWN_CLUES] = [
            ANY_POSITION.at([0]),
            STAGE.at([self.suits as u16, deals_left, (start + 2.0) as u16]),
            SINCE_START.at([grade(value - start), bits((*depth).into())]),
            SINCE_PARENT.at([grade(trail.gain), holes]),
            PARENTS_GAIN
                .at([grade(before.gain), u16::from(idle[0] == 0) + u16::from(idle[1] == 0)]),
            SINCE_PEAK.at([grade(value - trail.peak)]),
            AGAINST_BEST.at([grade(value - self.best_end), u16::from(self.best_end > f32::MIN)]),
            DEAL_SINCE_START.at([deals_left.min(1) * (1 + grade(deal - start)), holes]),
            KIND.at([
                breadth as u16,
                step.swap_via.is_some().into(),
                old_target.run.map_or(0, |_| 1 + (target.joints >> step.head & 1)),
                uncovered(old_source, source, step.head),
            ]),
            MOVED
                .at([step.head.into(), old_source.run.map_or(0, |run| step.head - run.low).into()]),
            SOURCE.at([source.face_down, source.sequences, source.runs].map(u16::from)),
            TARGET.at([target.face_down.into(), target.sequences.into(), joints(target)]),
            FOLLOWS_ON.at([
                part_before(step.from),
                part_before(step.to),
                u16::from(parent.holes > self.nodes[parent.parent as usize].holes),
                u16::from(step.head == parent.step.head),
            ]),
            IDLE.at(idle.map(|idle| if idle == u16::from(u8::MAX) { 5 } else { idle.min(4) })),
            DEPTH.at([(*depth).min(3 + bits((*depth).into())), deals_left]),
            HOLES.at([holes, parent.holes.into(), root.holes.into()]),
            SEQUENCES.at([from(-6, trail.sequences), from(-3, trail.sequences - before.sequences)]),
            RUNS.at([from(-6, trail.runs), from(-2, trail.runs - before.runs)]),
            CHANGED.at([changed as u16, u16::from(self.nodes.len() > 100)]),
            NEW_STACKS.at(novelty.stacks_reached.map(bits)),
            NEW_SITUATION.at([
                bits(novelty.situation_reached),
                u16::from(node.situation == parent.situation),
                bits(novelty.situation_expanded),
            ]),
        ];
        let mut clues: Clues = [0; _];
        let (first, borrowed) = clues.split_at_mut(OWN_CLUES);
        let (table, relations) = borrowed.split_at_mut(CHANGING_FEATURES);
        first.copy_from_slice(&own);
        table.copy_from_slice(&judgement.table.map(|feature| feature + OWN_FEATURES as Feature));
        for (pair, lanes) in relations.as_chunks_mut().0.iter_mut().zip(&judgement.relations) {
            let of = |column: Column| lanes[column.index()] - FIRST_RELATION;
            *pair =
                [of(step.from) + FIRST_SOURCE as Feature, of(step.to) + FIRST_TARGET as Feature];
        }
        clues
    }
}

/// A difference in log-odds on a scale from 0 to 14, which is finest around nothing, at 7.
#[inline(always)]
fn grade(difference: f32) -> u16 {
    const MARKS: [f32; 7] = [0.01, 0.03, 0.07, 0.14, 0.25, 0.45, 0.8];
    let size = MARKS.iter().filter(|&&mark| difference.abs() > mark).count() as u16;
    if difference < 0.0 { 7 - size } else { 7 + size }
}

#[inline(always)]
fn bits(count: u32) -> u16 {
    (u32::BITS - count.leading_zeros()) as u16
}

#[inline(always)]
fn from(least: i8, count: i8) -> u16 {
    (i16::from(count) - i16::from(least)).max(0) as u16
}

#[inline(always)]
fn joints(stack: &Stack) -> u16 {
    stack.joints.count_ones() as u16
}

/// What the cards from rank `head` down lay on: the table, a hidden card, another suit, their own
/// suit, a card too high or a card too low.
#[inline(always)]
fn uncovered(before: &Stack, after: &Stack, head: u8) -> u16 {
    match after.run {
        None => u16::from(after.face_down > 0),
        Some(run) if run.low == head + 1 => 3 - (before.joints >> head & 1),
        Some(run) if run.low > head => 4,
        Some(_) => 5,
    }
}
