//! Positions waiting to be looked at, the most promising first, and of equals the oldest.

use std::collections::BinaryHeap;

use super::node::NodeId;

/// Each entry is a value above the complement of an id, so that one comparison orders both.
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
