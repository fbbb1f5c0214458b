//! The search that proves losses: depth first through every position that can be reached.
//!
//! Positions are remembered whole, never by a hash alone, and the only moves skipped are those
//! that lead to the same position with its columns in another order.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::engine::budget::Stopped;
use crate::engine::spider::packed::{Deck, Packed, PackedMove};
use crate::rules::spider::{Column, PerColumn};

const NODES_PER_BUDGET_CHECK: u64 = 512;

pub enum ProofResult {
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
    deck: &'a Deck,
    line: Vec<Frame>,
    untried: Vec<PackedMove>,
    visited: Visited,
    max_bytes: usize,
}

impl<'a> Proof<'a> {
    pub fn new(deck: &'a Deck, start: Packed, max_bytes: usize) -> Self {
        let mut proof = Self {
            deck,
            line: Vec::new(),
            untried: Vec::new(),
            visited: Visited::default(),
            max_bytes,
        };
        proof.enter(start, None);
        proof
    }

    pub fn resume(
        &mut self,
        nodes: u64,
        spend: &impl Fn(u64) -> Result<(), Stopped>,
    ) -> Result<ProofResult, Stopped> {
        for visited in 1..=nodes {
            let result = match self.step() {
                None if self.bytes() > self.max_bytes => Some(ProofResult::OutOfMemory),
                result => result,
            };
            if let Some(result) = result {
                spend(visited % NODES_PER_BUDGET_CHECK).ok();
                return Ok(result);
            }
            if visited % NODES_PER_BUDGET_CHECK == 0 {
                spend(NODES_PER_BUDGET_CHECK)?;
            }
        }
        spend(nodes % NODES_PER_BUDGET_CHECK).map(|()| ProofResult::Paused)
    }

    /// Moves on to the next unvisited position, unless the search is over.
    fn step(&mut self) -> Option<ProofResult> {
        while let Some(frame) = self.line.last() {
            if frame.position.is_won() {
                return Some(ProofResult::Won(
                    self.line[1..].iter().map(|frame| frame.reached_by).collect(),
                ));
            }
            if self.untried.len() == frame.first_move {
                self.line.pop();
            } else if let Some(next) = self.untried.pop() {
                let mut position = frame.position;
                position.play(self.deck, next);
                if self.enter(position, next) {
                    return None;
                }
            }
        }
        Some(ProofResult::Lost)
    }

    fn enter(&mut self, position: Packed, reached_by: PackedMove) -> bool {
        if !self.visited.insert(self.deck, &position) {
            return false;
        }
        let first_move = self.untried.len();
        self.untried.extend(position.moves(self.deck));
        // Moves are tried from the end, and joining in suit is the likeliest way to a win.
        self.untried[first_move..].sort_by_key(|next| {
            next.map(|shift| {
                let joins =
                    self.deck.face(position.top[shift.to]) == self.deck.face(shift.card) + 1;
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
    fn insert(&mut self, deck: &Deck, position: &Packed) -> bool {
        for column in Column::all() {
            self.columns[column].clear();
            position.describe(deck, column, &mut self.columns[column]);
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
