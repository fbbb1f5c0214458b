//! The exhaustive search, which proves losses and finds the wins that the beam misses.
//!
//! Positions are remembered whole, never by a hash alone, so a collision cannot cause a false
//! proof. The search skips only positions that lose even the loose game, and positions already
//! seen, perhaps with their columns in another order.

use rustc_hash::FxHashSet;

use super::agenda::Agenda;
use super::beam::noise_below;
use super::cost::{CostTables, Scorer};
use super::loose::LooseGame;
use super::stacks::StackKey;
use crate::engine::budget::Stopped;
use crate::engine::spider::packed::{Deck, Packed, PackedMove, Shift};
use crate::rules::spider::{COLUMNS, Column, PerColumn};

const NODES_PER_BUDGET_CHECK: u64 = 2048;
/// The nodes that the loose game may spend on each position after the last deal.
const LOOSE_NODES: u64 = 50;
/// The noise added to each move's cost. It is far more than the beam uses, to vary the positions
/// that are dealt from.
const NOISE: u32 = 250;

pub enum ProofOutcome {
    Won(Vec<PackedMove>),
    /// No position that can be reached is a win.
    Lost,
    /// The work allowed ran out; the search can be resumed.
    Paused,
    OutOfMemory,
}

/// A move, and the index of the node that it is played from.
type Edge = (u32, PackedMove);

struct Node {
    position: Packed,
    columns: PerColumn<StackKey>,
    reached_by: Option<Edge>,
}

pub struct Prover<'a> {
    deck: &'a Deck,
    /// A scorer and an agenda for each number of deals left, because costs from different phases
    /// cannot be compared.
    phases: Vec<(Scorer<'a>, Agenda)>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    visited: FxHashSet<([StackKey; COLUMNS], u8)>,
    loose: LooseGame,
    steps: u64,
    noise: u64,
    max_bytes: usize,
}

impl<'a> Prover<'a> {
    pub fn new(deck: &'a Deck, start: Packed, costs: &'a [CostTables], max_bytes: usize) -> Self {
        let phase = |(deals, costs)| (Scorer::new(deck, costs, deals), Agenda::default());
        let mut prover = Self {
            deck,
            phases: (0..).zip(costs).map(phase).collect(),
            nodes: Vec::new(),
            edges: Vec::new(),
            visited: FxHashSet::default(),
            loose: LooseGame::new(deck),
            steps: 0,
            noise: 0,
            max_bytes,
        };
        prover.enter(start, None);
        prover
    }

    /// Continues the search. It spends about `nodes` on the loose game from the starting position,
    /// unless that is already settled, and as many again on the real game.
    pub fn resume(
        &mut self,
        nodes: u64,
        spend: &impl Fn(u64) -> Result<(), Stopped>,
    ) -> Result<ProofOutcome, Stopped> {
        for turn in [Self::try_loose_game, Self::try_moves] {
            let end = self.work() + nodes;
            while self.work() < end {
                let (before, batch) =
                    (self.work(), (end - self.work()).min(NODES_PER_BUDGET_CHECK));
                let result = turn(self, batch);
                let budget = spend(self.work() - before);
                if let Some(result) = result {
                    return Ok(result);
                }
                budget?;
                if self.bytes() > self.max_bytes {
                    return Ok(ProofOutcome::OutOfMemory);
                }
                if self.work() - before < batch {
                    break;
                }
            }
        }
        Ok(ProofOutcome::Paused)
    }

    fn try_loose_game(&mut self, nodes: u64) -> Option<ProofOutcome> {
        let Node { position, columns, .. } = self.nodes.first()?;
        self.loose.is_lost(*columns, position.deals_left, nodes).then_some(ProofOutcome::Lost)
    }

    fn try_moves(&mut self, nodes: u64) -> Option<ProofOutcome> {
        let end = self.work() + nodes;
        while self.work() < end {
            if let Some(won) = self.nodes.last().filter(|node| node.position.is_won()) {
                return Some(ProofOutcome::Won(self.line_to(won)));
            }
            self.steps += 1;
            // Each phase gets four times as many turns as the phase before it in the game.
            let (first, count) = (self.steps.trailing_zeros() as usize / 2, self.phases.len());
            let mut in_turn = (first..first + count).map(|phase| phase % count);
            let Some(edge) = in_turn.find_map(|phase| self.phases[phase].1.pop()) else {
                return Some(ProofOutcome::Lost);
            };
            let (parent, next) = self.edges[edge];
            let mut position = self.nodes[parent as usize].position;
            position.play(self.deck, next);
            self.enter(position, Some((parent, next)));
        }
        None
    }

    /// Puts the moves of a position on the agenda, unless it has been seen before or is lost.
    fn enter(&mut self, position: Packed, reached_by: Option<Edge>) {
        let columns = PerColumn::from_fn(|column| match reached_by {
            Some((parent, Some(Shift { from, to, .. }))) if column != from && column != to => {
                self.nodes[parent as usize].columns[column]
            }
            _ => self.loose.stacks.of(self.deck, &position, column),
        });
        let (deals_left, first_edge) = (position.deals_left, self.edges.len());
        let mut key = std::array::from_fn(|index| columns[Column::wrapping(index)]);
        // Once the stock is gone, the order of the columns no longer matters.
        if deals_left == 0 {
            key.sort_unstable();
        }
        // Before the last deal the loose game is too large to search, so it is only looked up.
        let effort = if deals_left == 0 { LOOSE_NODES } else { 0 };
        if !self.visited.insert((key, deals_left))
            || self.loose.is_lost(columns, deals_left, effort)
        {
            return;
        }
        self.edges.extend(position.moves(self.deck).map(|next| (self.nodes.len() as u32, next)));
        self.nodes.push(Node { position, columns, reached_by });

        let (scorer, agenda) = &mut self.phases[usize::from(deals_left)];
        let scored = scorer.score(position);
        let cost = |shift: Shift| {
            scorer.land(&scored, shift, scorer.lift(&scored, shift.from, shift.card))
        };
        let ranked = (first_edge..self.edges.len()).map(|edge| {
            (
                self.edges[edge].1.map_or(scored.cost, cost) + noise_below(&mut self.noise, NOISE),
                edge,
            )
        });
        agenda.push(
            (columns.map(|&stack| self.loose.stacks.breaks(stack)), position.removed),
            ranked,
        );
    }

    fn line_to(&self, node: &Node) -> Vec<PackedMove> {
        let earlier = |&(parent, _): &Edge| self.nodes[parent as usize].reached_by;
        let mut line: Vec<_> =
            std::iter::successors(node.reached_by, earlier).map(|(_, played)| played).collect();
        line.reverse();
        line
    }

    fn work(&self) -> u64 {
        self.steps + self.loose.nodes
    }

    fn bytes(&self) -> usize {
        // An edge also takes space on the agenda, and a hash table needs both its old and its new
        // slots while it grows.
        self.nodes.capacity() * size_of::<Node>()
            + self.edges.capacity() * 32
            + self.visited.capacity() * 160
            + self.loose.bytes()
    }
}
