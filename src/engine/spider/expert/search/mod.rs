//! Best-first search through the moves that need no hidden card.
//!
//! A line ends at a card about to turn, at a deal, or at a finished run. None of those can be taken
//! back, which is why following plans can never go round in a circle.

mod expansion;
mod node;
mod novelty;
mod price;
pub mod priority_features;
pub mod priority_net;
mod results;
pub mod shallow;
#[cfg(feature = "training")]
pub mod trace;

#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

#[cfg(feature = "training")]
pub use self::node::BREADTHS;
pub use self::node::{End, EndKind, Node, NodeId, ROOT, position_hash};
use self::node::{PathStats, Queue};
use self::novelty::NoveltyTracker;
use self::price::{PlanLength, Price};
use self::priority_net::PriorityNet;
use super::eval::card_stats::CardStats;
use super::eval::evaluator::Evaluator;
use super::eval::network::Head;
use super::eval::networks::Networks;
use super::stacks::{Removed, Stacks};
use super::tactics::{Breadth, MacroMove, Tactics};
use crate::rules::spider::{Suits, Visible};

/// A position goes back in the queue only if the next is better by this much.
const REQUEUE_MARGIN: f32 = 0.02;
/// A four-suit search starts to use the finer novelty penalty after this many positions. Two-suit
/// searches gain nothing from it.
const LONG_SEARCH: usize = 4_000;
/// The log-odds of a won game.
pub const WON: f32 = 12.0;
/// Lines are expanded to prepare a deal only while dealing is within this many log-odds of the best
/// end.
const DEAL_MARGIN: f32 = 0.25;
/// One expansion in this many prepares a deal, while there are also lines that play on.
const TURNS_PER_PREPARATION: usize = 5;
/// For every this many positions of the budget, the search tries filling one position's empty
/// columns for a deal.
const POSITIONS_PER_FILL: usize = 250;

/// The state of a search. Starting another search reuses its memory.
pub struct Search<'n> {
    tactics: Tactics,
    widest: Breadth,
    pub evaluator: Evaluator<'n>,
    pub priority_net: &'n PriorityNet,
    #[cfg(feature = "training")]
    pub trace: Option<trace::Trace>,
    pub stacks: Stacks,
    pub nodes: Vec<Node>,
    /// Every end found, in no order.
    pub ends: Vec<End>,
    /// Which ends the search is looking for. Other ends are recorded, but never make it stop early.
    pub is_wanted: fn(EndKind) -> bool,
    /// The price of a move. It is zero until [`Self::price_moves`] is called, which rollouts and
    /// self-play never do.
    price: Price,
    /// The highest score of an end that is wanted.
    best_end: f32,
    seen: FxHashSet<u64>,
    to_play_on: Queue,
    to_prepare: Queue,
    to_fill: Queue,
    steps: Vec<MacroMove>,
    novelty: NoveltyTracker,
    must_fill: bool,
}

impl<'n> Search<'n> {
    pub fn new(networks: &'n Networks, tactics: Tactics) -> Self {
        Self {
            tactics,
            widest: Breadth::Basic,
            evaluator: Evaluator::new(networks),
            priority_net: PriorityNet::trained(),
            #[cfg(feature = "training")]
            trace: None,
            stacks: Stacks::default(),
            nodes: Vec::new(),
            ends: Vec::new(),
            is_wanted: |_| true,
            price: Price::default(),
            best_end: f32::MIN,
            seen: FxHashSet::default(),
            to_play_on: Queue::default(),
            to_prepare: Queue::default(),
            to_fill: Queue::default(),
            steps: Vec::new(),
            novelty: NoveltyTracker::default(),
            must_fill: false,
        }
    }

    /// A new search with the same networks and tactics.
    pub fn fresh(&self) -> Self {
        Self::new(self.evaluator.networks, self.tactics)
    }

    pub fn start(&mut self, visible: &Visible, widest: Breadth) {
        let stats = CardStats::of(visible);
        if !self.evaluator.is_valid_for(&stats) {
            self.evaluator.restart(stats);
            self.stacks.clear();
        }
        self.nodes.clear();
        self.ends.clear();
        self.seen.clear();
        self.novelty.clear();
        for queue in [&mut self.to_play_on, &mut self.to_prepare, &mut self.to_fill] {
            queue.clear();
        }
        self.widest = if self.tactics.splitting { widest } else { Breadth::Basic };
        self.best_end = f32::MIN;
        self.price = Price::default();
        self.must_fill = visible.must_fill_to_deal();

        let columns = visible.piles().map(|pile| self.stacks.of_pile(pile));
        let removed = Removed::of(visible.removed());
        self.evaluator.set_base(&self.stacks, &columns, removed);
        let logits = self.evaluator.evaluate().logits;
        let empties = visible.empty_columns().count() as u8;
        self.seen.insert(position_hash(&self.stacks, &columns));
        let mut root = Node {
            columns,
            parent: ROOT,
            step: MacroMove::default(),
            depth: 0,
            length: PlanLength::default(),
            removed,
            empties,
            logits,
            untried: Some(Breadth::Basic),
            bonuses: [0.0; _],
            situation: 0,
            path: PathStats::starting_at(logits[Head::PlayOn as usize]),
        };
        self.novelty.count_reached(&self.stacks, &mut root);
        self.admit(root);
    }

    /// Sets the price of a move to suit ends near these log-odds, and rescores the ends already
    /// found.
    pub fn price_moves(&mut self, log_odds: f32) {
        self.price = Price::near(log_odds, self.evaluator.stats());
        self.best_end = f32::MIN;
        for end in std::mem::take(&mut self.ends) {
            let score = end.value - self.price.of(self.nodes[end.node as usize].length);
            self.add_end(End { score, ..end });
        }
    }

    /// Continues the search until it has evaluated `positions` in all, or until no node's priority
    /// is within `margin` of the best end. Returns true in the second case.
    pub fn run(&mut self, positions: usize, margin: f32) -> bool {
        let mut turn = TURNS_PER_PREPARATION / 2;
        while self.nodes.len() < positions {
            let is_long = self.nodes.len() >= LONG_SEARCH
                && self.evaluator.stats().suits == Suits::Four as usize;
            if is_long && !self.novelty.has_offers() {
                self.novelty.count_offers();
                std::mem::take(&mut self.to_play_on).waiting().for_each(|id| self.enqueue(id));
            }
            turn += 1;
            let is_prepare_turn = turn.is_multiple_of(TURNS_PER_PREPARATION);
            let can_play_on = self.to_play_on.best_value() > self.best_end - margin;
            let can_prepare = self.to_prepare.best_value() > self.best_end - DEAL_MARGIN;
            match (can_play_on, can_prepare) {
                (false, false) => break,
                (true, can_prepare) if !(can_prepare && is_prepare_turn) => {
                    self.take_next(Head::PlayOn)
                }
                _ => self.take_next(Head::Deal),
            }
        }
        let is_finished = self.nodes.len() < positions;
        for _ in 0..=positions / POSITIONS_PER_FILL {
            if self.to_fill.best_value() > self.best_end - DEAL_MARGIN
                && let Some(id) = self.to_fill.pop()
            {
                self.fill_empty_columns(id);
            }
        }
        is_finished
    }

    /// Expands the best node, or requeues it if its novelty penalty has grown too much. Splitting
    /// runs gives many steps and few good ones, so a node must reach the front of the queue again
    /// for each wider [`Breadth`].
    fn take_next(&mut self, head: Head) {
        let Some(id) = self.queue(head).pop() else { return };
        let node = &self.nodes[id as usize];
        let Some(breadth) = node.untried else { return };
        let cost = self.novelty.cost(&self.stacks, node, head);
        let score = node.priority(head, self.price) - cost;
        if cost > 0.0 && score + REQUEUE_MARGIN < self.queue(head).best_value() {
            return self.queue(head).push(id, score);
        }
        let node = &mut self.nodes[id as usize];
        node.untried = breadth.wider(self.widest);
        self.novelty.count_expanded(&self.stacks, node, head);
        if node.untried.is_some() {
            let score = node.priority(head, self.price) - cost;
            self.queue(head).push(id, score);
        }
        #[cfg(feature = "training")]
        let (first_child, best_end) = (self.nodes.len(), self.best_end);
        self.expand(id, breadth);
        #[cfg(feature = "training")]
        if let Some(trace) = &mut self.trace {
            let children = first_child..self.nodes.len();
            let penalised_value = self.nodes[id as usize].value(Head::PlayOn) - cost;
            let expansion =
                trace::Expansion { node: id, breadth, children, penalised_value, best_end };
            trace.expansions.push(expansion);
        }
    }

    fn queue(&mut self, head: Head) -> &mut Queue {
        if head == Head::Deal { &mut self.to_prepare } else { &mut self.to_play_on }
    }

    /// Whether every position in reach has been looked at.
    pub fn is_exhausted(&self) -> bool {
        self.to_play_on.waiting().all(|id| self.nodes[id as usize].untried.is_none())
    }

    /// Adds a position from which the line can go on, and records dealing from it as an end.
    fn admit(&mut self, node: Node) {
        let id = self.nodes.len() as NodeId;
        self.nodes.push(node);
        self.enqueue(id);
        if self.evaluator.stats().deals_left > 0 {
            let score = node.score(Head::Deal, self.price);
            if node.empties == 0 || !self.must_fill {
                self.add_end(End {
                    node: id,
                    ending: EndKind::Deal,
                    value: node.value(Head::Deal),
                    score,
                });
            }
            if score > self.best_end - DEAL_MARGIN {
                self.to_prepare.push(id, score);
                if node.empties > 0 && self.must_fill {
                    self.to_fill.push(id, score);
                }
            }
        }
    }

    /// Queues a node. Applying the novelty penalty here spares most nodes a second trip through the
    /// queue.
    fn enqueue(&mut self, id: NodeId) {
        let node = &self.nodes[id as usize];
        let cost = self.novelty.cost(&self.stacks, node, Head::PlayOn);
        self.to_play_on.push(id, node.priority(Head::PlayOn, self.price) - cost);
    }

    fn add_end(&mut self, end: End) {
        if (self.is_wanted)(end.ending) {
            self.best_end = self.best_end.max(end.score);
        }
        self.ends.push(end);
    }
}
