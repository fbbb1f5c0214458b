//! Keeping the search out of ruts.
//!
//! Independent moves multiply into thousands of positions that are all about as good as the best,
//! while the way forward often starts with a move that looks bad. So a position pays for being like
//! those already expanded.

use rustc_hash::FxHashMap;

use super::Node;
use crate::engine::spider::expert::network::Question;
use crate::engine::spider::expert::stacks::Stacks;

/// In log-odds, for the square root of each count.
const COLUMN_COST: f32 = 0.14;
const SITUATION_COST: f32 = 0.13;
const TIDYING_COST: f32 = 0.07;

/// How far each column is dug out, and how many are empty. Swapping tails, or moving a sequence from
/// one spare card to another, changes the position but not its situation.
pub type SituationId = u32;

/// How many positions with some stack, or in some situation, have been reached and expanded.
#[derive(Clone, Copy, Default)]
struct Wear {
    reached: u32,
    expanded: u32,
}

/// How often the search had been somewhere like a position before it reached it.
#[derive(Clone, Copy)]
pub struct Novelty {
    /// For the two stacks that the step made.
    pub stacks_reached: [u32; 2],
    pub situation_reached: u32,
    pub situation_expanded: u32,
}

#[derive(Default)]
pub struct Ruts {
    stacks: Vec<Wear>,
    situations: Vec<Wear>,
    ids: FxHashMap<u64, SituationId>,
}

impl Ruts {
    pub fn clear(&mut self) {
        self.stacks.clear();
        self.situations.clear();
        self.ids.clear();
    }

    /// Gives a new position its situation, and counts it.
    pub fn reach(&mut self, stacks: &Stacks, node: &mut Node) -> Novelty {
        let digs = node.columns.values().map(|&id| stacks[id].dig);
        let key = digs.fold(node.holes.into(), u64::wrapping_add);
        node.situation = *self.ids.entry(key).or_insert_with(|| {
            self.situations.push(Wear::default());
            self.situations.len() as SituationId - 1
        });
        if self.stacks.len() < stacks.len() {
            self.stacks.resize(stacks.len().next_multiple_of(256), Wear::default());
        }
        let count = |wear: &mut Wear| {
            wear.reached += 1;
            wear.reached - 1
        };
        let (step, situation) = (node.step, &mut self.situations[node.situation as usize]);
        Novelty {
            stacks_reached: [step.from, step.to]
                .map(|column| count(&mut self.stacks[node.columns[column] as usize])),
            situation_reached: count(situation),
            situation_expanded: situation.expanded,
        }
    }

    /// What a position pays for its freshest column and, unless it is being tidied, for its
    /// situation. Tidying is all about the variations within one.
    pub fn cost(&self, node: &Node, question: Question) -> f32 {
        let visits = node.columns.values().map(|&id| self.stacks[id as usize].expanded);
        let freshest = (visits.min().unwrap_or(0) as f32).sqrt();
        let repeats = (self.situations[node.situation as usize].expanded as f32).sqrt();
        match question {
            Question::PlayOn => COLUMN_COST * freshest + SITUATION_COST * repeats,
            Question::Deal => TIDYING_COST * freshest,
        }
    }

    pub fn deepen(&mut self, node: &Node, question: Question) {
        node.columns.values().for_each(|&id| self.stacks[id as usize].expanded += 1);
        self.situations[node.situation as usize].expanded +=
            u32::from(question == Question::PlayOn);
    }
}
