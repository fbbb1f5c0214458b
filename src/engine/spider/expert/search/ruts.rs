//! Keeping the search out of ruts.
//!
//! Independent moves multiply into thousands of positions that are all about as good as the best,
//! while the way forward often starts with a move that looks bad. So a position pays for being like
//! those already expanded.

use rustc_hash::FxHashMap;

use super::Node;
use crate::engine::spider::expert::network::Question;
use crate::engine::spider::expert::stacks::{Stack, Stacks};
use crate::rules::chance::scramble;

/// In log-odds, for the square root of each count.
const COLUMN_COST: f32 = 0.07;
const SITUATION_COST: f32 = 0.15;

/// How far each column is dug out, and how many are empty. Swapping tails, or moving a sequence from
/// one spare card to another, changes the position but not its situation.
pub type SituationId = u32;

/// How many expanded positions have had each stack, and each situation.
#[derive(Default)]
pub struct Ruts {
    stacks: Vec<u32>,
    situations: Vec<u32>,
    ids: FxHashMap<u64, SituationId>,
}

impl Ruts {
    pub fn clear(&mut self) {
        self.stacks.clear();
        self.situations.clear();
        self.ids.clear();
    }

    pub fn situation_of(&mut self, stacks: &Stacks, node: &Node) -> SituationId {
        let dig = |stack: &Stack| {
            let key =
                u32::from_le_bytes([1, stack.face_down, stack.sequences, stack.sequence_high]);
            if stack.is_empty() || stack.is_one_sequence { 0 } else { scramble(key.into()) }
        };
        let digs = node.columns.values().map(|&id| dig(&stacks[id]));
        *self.ids.entry(digs.fold(node.holes.into(), u64::wrapping_add)).or_insert_with(|| {
            self.situations.push(0);
            self.situations.len() as SituationId - 1
        })
    }

    /// What a position pays for its freshest column and, unless it is being tidied, for its
    /// situation. Tidying is all about the variations within one.
    pub fn cost(&self, node: &Node, question: Question) -> f32 {
        let visits = |&id| self.stacks.get(id as usize).copied().unwrap_or(0);
        let freshest = node.columns.values().map(visits).min().unwrap_or(0);
        let repeats = match question {
            Question::PlayOn => self.situations[node.situation as usize],
            Question::Deal => 0,
        };
        COLUMN_COST * (freshest as f32).sqrt() + SITUATION_COST * (repeats as f32).sqrt()
    }

    pub fn deepen(&mut self, stacks: &Stacks, node: &Node, question: Question) {
        self.stacks.resize(stacks.len(), 0);
        node.columns.values().for_each(|&id| self.stacks[id as usize] += 1);
        self.situations[node.situation as usize] += u32::from(question == Question::PlayOn);
    }
}
