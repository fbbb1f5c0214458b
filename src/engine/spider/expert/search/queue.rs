//! Positions waiting to be looked at, the most promising first, and of equals the oldest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::NodeId;

#[derive(Default)]
pub struct Queue(BinaryHeap<(i32, Reverse<NodeId>)>);

impl Queue {
    const SCALE: f32 = 65_536.0;

    pub fn push(&mut self, id: NodeId, value: f32) {
        self.0.push(((value * Self::SCALE) as i32, Reverse(id)));
    }

    pub fn pop(&mut self) -> Option<NodeId> {
        self.0.pop().map(|(_, Reverse(id))| id)
    }

    pub fn best_value(&self) -> f32 {
        self.0.peek().map_or(f32::NEG_INFINITY, |&(value, _)| value as f32 / Self::SCALE)
    }

    pub fn waiting(&self) -> impl Iterator<Item = NodeId> {
        self.0.iter().map(|&(_, Reverse(id))| id)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
