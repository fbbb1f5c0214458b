//! What a search did, for the priority net to learn from.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::node::NodeId;
use super::priority_features::PriorityFeatures;
use crate::engine::spider::expert::tactics::Breadth;

#[derive(Default)]
pub struct Trace {
    pub features: FxHashMap<NodeId, PriorityFeatures>,
    pub expansions: Vec<Expansion>,
}

pub struct Expansion {
    pub node: NodeId,
    pub breadth: Breadth,
    pub children: Range<usize>,
    /// The position's value minus its novelty penalty, at the time of the expansion.
    pub penalised_value: f32,
    /// The score of the best end at that time.
    pub best_end: f32,
}
