//! The order in which the exhaustive search tries its moves.
//!
//! Always trying the cheapest move would spend the whole budget on rearrangements of one good
//! position. So moves are grouped by how much progress their position has made, and a group's cost
//! rises the more often it is tried.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use crate::rules::spider::PerColumn;

const COST_PER_DOUBLING: i32 = 50;

/// Identifies a group of positions: the breaks in sequence in each column, and the runs removed. No
/// reversible move changes either.
pub type ProgressKey = (PerColumn<u8>, u8);

#[derive(Default)]
pub struct Agenda {
    numbers: FxHashMap<ProgressKey, usize>,
    groups: Vec<MoveGroup>,
    /// The index of each group that has moves, ordered by its ranking when it was queued.
    queue: BinaryHeap<Reverse<(i32, usize)>>,
}

#[derive(Default)]
struct MoveGroup {
    /// The cost of each move, and the number that the caller gave it.
    moves: BinaryHeap<Reverse<(i32, usize)>>,
    tried: u64,
}

impl Agenda {
    pub fn push(&mut self, progress: ProgressKey, moves: impl Iterator<Item = (i32, usize)>) {
        let number = *self.numbers.entry(progress).or_insert_with(|| {
            self.groups.push(MoveGroup::default());
            self.groups.len() - 1
        });
        let is_queued = !self.groups[number].moves.is_empty();
        self.groups[number].moves.extend(moves.map(Reverse));
        if !is_queued {
            self.enqueue(number);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let Reverse((_, number)) = self.queue.pop()?;
        let Reverse((_, next)) = self.groups[number].moves.pop()?;
        self.groups[number].tried += 1;
        self.enqueue(number);
        Some(next)
    }

    fn enqueue(&mut self, number: usize) {
        let MoveGroup { moves, tried } = &self.groups[number];
        if let Some(Reverse((cost, _))) = moves.peek() {
            let ranking = cost + COST_PER_DOUBLING * (tried + 1).ilog2() as i32;
            self.queue.push(Reverse((ranking, number)));
        }
    }
}
