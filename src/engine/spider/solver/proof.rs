//! The search that proves losses: depth first through every position that can be reached.
//!
//! Positions are remembered whole, never by a hash alone, and the only moves skipped are those
//! that lead to the same position with its columns in another order.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::engine::budget::Stopped;
use crate::engine::spider::packed::{Layout, Packed, PackedMove};
use crate::rules::spider::{Column, PerColumn};

const NODES_PER_BOOKING: u64 = 512;

pub enum Finding {
    Won(Vec<PackedMove>),
    /// Every reachable position was visited, and none is a win.
    Lost,
    /// The work allowed ran out; the search can be resumed.
    Paused,
    OutOfMemory,
}

/// A position on the current line.
struct Frame {
    position: Packed,
    reached_by: PackedMove,
    /// Where its untried moves begin in `Proof::untried`.
    first_move: usize,
}

pub struct Proof<'a> {
    layout: &'a Layout,
    line: Vec<Frame>,
    untried: Vec<PackedMove>,
    visited: Visited,
    most_bytes: usize,
}

impl<'a> Proof<'a> {
    pub fn new(layout: &'a Layout, start: Packed, most_bytes: usize) -> Self {
        let mut proof = Self {
            layout,
            line: Vec::new(),
            untried: Vec::new(),
            visited: Visited::default(),
            most_bytes,
        };
        proof.enter(start, None);
        proof
    }

    pub fn resume(
        &mut self,
        nodes: u64,
        book: &impl Fn(u64) -> Result<(), Stopped>,
    ) -> Result<Finding, Stopped> {
        for visited in 1..=nodes {
            let finding = match self.step() {
                None if self.bytes() > self.most_bytes => Some(Finding::OutOfMemory),
                finding => finding,
            };
            if let Some(finding) = finding {
                book(visited % NODES_PER_BOOKING).ok();
                return Ok(finding);
            }
            if visited % NODES_PER_BOOKING == 0 {
                book(NODES_PER_BOOKING)?;
            }
        }
        book(nodes % NODES_PER_BOOKING).map(|()| Finding::Paused)
    }

    /// Moves on to the next unvisited position, unless the search is over.
    fn step(&mut self) -> Option<Finding> {
        while let Some(frame) = self.line.last() {
            if frame.position.is_won() {
                return Some(Finding::Won(
                    self.line[1..].iter().map(|frame| frame.reached_by).collect(),
                ));
            }
            if self.untried.len() == frame.first_move {
                self.line.pop();
            } else if let Some(next) = self.untried.pop() {
                let mut position = frame.position;
                position.play(self.layout, next);
                if self.enter(position, next) {
                    return None;
                }
            }
        }
        Some(Finding::Lost)
    }

    fn enter(&mut self, position: Packed, reached_by: PackedMove) -> bool {
        if !self.visited.insert(self.layout, &position) {
            return false;
        }
        let first_move = self.untried.len();
        self.untried.extend(position.moves(self.layout));
        // Moves are tried from the end, and joining in suit is the likeliest way to a win.
        self.untried[first_move..].sort_by_key(|next| {
            next.map(|shift| {
                let joins =
                    self.layout.face(position.top[shift.to]) == self.layout.face(shift.card) + 1;
                (shift.card == position.head[shift.from], joins, !position.is_empty(shift.to))
            })
        });
        self.line.push(Frame { position, reached_by, first_move });
        true
    }

    fn bytes(&self) -> usize {
        // The table needs its old and new slots at once while it grows.
        size_of_val(&self.line[..])
            + size_of_val(&self.untried[..])
            + self.visited.keys.len()
            + self.visited.starts.capacity() * 32
    }
}

/// A set of positions, their keys laid end to end, each after its length.
#[derive(Default)]
struct Visited {
    keys: Vec<u8>,
    starts: HashTable<usize>,
    columns: PerColumn<Vec<u8>>,
}

impl Visited {
    fn insert(&mut self, layout: &Layout, position: &Packed) -> bool {
        for column in Column::all() {
            self.columns[column].clear();
            position.describe(layout, column, &mut self.columns[column]);
        }
        let mut columns: Vec<&Vec<u8>> = self.columns.values().collect();
        // Once the stock is gone, the order of the columns no longer matters.
        if position.deals_left == 0 {
            columns.sort_unstable();
        }
        let start = self.keys.len();
        self.keys.extend([0, position.deals_left]);
        columns.iter().for_each(|column| self.keys.extend_from_slice(column));
        self.keys[start] = (self.keys.len() - start) as u8;

        let key = |&start: &usize| &self.keys[start..start + usize::from(self.keys[start])];
        let hash = |start: &usize| FxBuildHasher.hash_one(key(start));
        let is_new = self.starts.find(hash(&start), |other| key(other) == key(&start)).is_none();
        if is_new {
            self.starts.insert_unique(hash(&start), start, hash);
        } else {
            self.keys.truncate(start);
        }
        is_new
    }
}
