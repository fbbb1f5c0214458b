//! What a search did, for the guide to learn from.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::NodeId;
use super::clues::Clues;
use crate::engine::spider::expert::tactics::Breadth;

#[derive(Default)]
pub struct Record {
    pub clues: FxHashMap<NodeId, Clues>,
    pub expansions: Vec<Expansion>,
}

pub struct Expansion {
    pub node: NodeId,
    pub breadth: Breadth,
    pub children: Range<usize>,
    /// At the time: the position's value less the cost of its ruts, and the value of the best end.
    pub standing: f32,
    pub best_end: f32,
}
