//! Keeping the search out of ruts.
//!
//! Independent moves multiply into thousands of positions that are all about as good as the best,
//! while the way forward often starts with a move that looks bad. So a position pays for being like
//! those already expanded.

use rustc_hash::FxHashMap;

use super::Node;
use crate::engine::spider::expert::stacks::{Stack, Stacks};
use crate::rules::chance::scramble;

/// In log-odds, for the square root of each count.
const COLUMN_COST: f32 = 0.07;
const SITUATION_COST: f32 = 0.15;

/// How far each column is dug out, and how many are empty. Swapping tails and moving a sequence from
/// one spare card to another change the position but not this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Situation(u64);

impl Situation {
    pub fn of(stacks: &Stacks, node: &Node) -> Self {
        let dig = |&Stack { face_down, sequences, sequence_high, .. }| {
            scramble(u32::from_le_bytes([1, face_down, sequences, sequence_high]).into())
        };
        let columns = node.columns.values().map(|&id| &stacks[id]);
        let buried = columns.filter(|stack| !stack.is_empty() && !stack.is_one_sequence);
        Self(buried.map(dig).fold(node.holes.into(), u64::wrapping_add))
    }
}

/// How many expanded positions have had each stack, and each situation.
#[derive(Default)]
pub struct Ruts {
    stacks: Vec<u32>,
    situations: FxHashMap<Situation, u32>,
}

impl Ruts {
    pub fn clear(&mut self) {
        self.stacks.clear();
        self.situations.clear();
    }

    /// What a position pays for its freshest column, and for its situation if that counts.
    pub fn cost(&self, node: &Node, situation: Option<Situation>) -> f32 {
        let visits = |&id| self.stacks.get(id as usize).copied().unwrap_or(0);
        let freshest = node.columns.values().map(visits).min().unwrap_or(0);
        let repeats = situation.and_then(|it| self.situations.get(&it).copied()).unwrap_or(0);
        COLUMN_COST * (freshest as f32).sqrt() + SITUATION_COST * (repeats as f32).sqrt()
    }

    pub fn deepen(&mut self, stacks: &Stacks, node: &Node, situation: Option<Situation>) {
        self.stacks.resize(stacks.len(), 0);
        node.columns.values().for_each(|&id| self.stacks[id as usize] += 1);
        if let Some(situation) = situation {
            *self.situations.entry(situation).or_default() += 1;
        }
    }
}
