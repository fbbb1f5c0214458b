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
    /// At the time: the position's value less its novelty penalty, and the value of the best end.
    pub penalised_value: f32,
    pub best_end: f32,
}
