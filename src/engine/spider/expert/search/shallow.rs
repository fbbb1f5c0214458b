//! A search like a person's: a few single moves ahead, with no macro moves.

use rustc_hash::FxHashSet;

use super::node::position_hash;
use crate::engine::spider::expert::eval::card_stats::CardStats;
use crate::engine::spider::expert::eval::evaluator::Evaluator;
use crate::engine::spider::expert::eval::network::Head;
use crate::engine::spider::expert::eval::networks::Networks;
use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::expert::stacks::{Removed, StackId, Stacks};
use crate::engine::spider::expert::tactics::{Breadth, MoveGenerator, Tactics};
use crate::rules::spider::{Move, PerColumn, RUNS_TO_WIN, Visible};

/// The beam's width: how many positions are expanded at each depth.
const WIDTH: usize = 30;
/// Log-odds above `SAFE` are scaled down by `SAFE_WEIGHT`, because such a game is safe only for the
/// expert.
const SAFE: f32 = 4.0;
const SAFE_WEIGHT: f32 = 0.25;
/// The log-odds that each run and each face-down card costs.
const PIECE_COST: f32 = 0.2;

/// What a position is worth to the expert, and to an ordinary player.
#[derive(Clone, Copy, Debug)]
pub struct ShallowValue {
    /// The network's value, which assumes that the expert's long plans will clear up any mess.
    pub log_odds: f32,
    /// The value for a player who will not see those plans: the log-odds, scaled down in a safe
    /// game, minus a cost for each piece.
    pub score: f32,
    /// The number of runs on the table and of face-down cards, as a measure of the mess.
    pub pieces: usize,
}

impl ShallowValue {
    pub fn of(end: &LineEnd) -> Self {
        let head = if end.is_deal { Head::Deal } else { Head::PlayOn };
        Tree::grow(&end.position, 0).nodes[0].value(head)
    }
}

/// One line in a [`Tree`]. [`Tree::moves`] gives its moves.
#[derive(Clone, Copy, Debug)]
pub struct TreeLine {
    node: usize,
    /// Whether the line ends with a deal, once any empty columns are filled.
    pub is_deal: bool,
    /// Whether the line is a complete plan: it turns a card, wins, or can deal at once.
    pub is_plan: bool,
    /// The number of moves, not counting a deal.
    pub length: usize,
    pub value: ShallowValue,
}

#[derive(Clone, Copy)]
struct Node {
    columns: PerColumn<StackId>,
    removed: Removed,
    /// The parent's index, and the move from the parent.
    origin: Option<(usize, Move)>,
    depth: usize,
    logits: [f32; 2],
    pieces: u8,
    is_end: bool,
    has_empty_column: bool,
}

impl Node {
    fn value(&self, head: Head) -> ShallowValue {
        let log_odds = match self.removed.count() {
            RUNS_TO_WIN => 2.0 * super::WON,
            _ => self.logits[head as usize] - head.cost(),
        };
        let discounted = log_odds.min(SAFE) + SAFE_WEIGHT * (log_odds - SAFE).max(0.0);
        let score = discounted - PIECE_COST * f32::from(self.pieces);
        ShallowValue { log_odds, score, pieces: self.pieces.into() }
    }

    /// Recomputes the fields that depend on the columns.
    fn counted(self, stacks: &Stacks) -> Self {
        let piles = || self.columns.values().map(|&id| &stacks[id]);
        Self {
            pieces: piles().map(|pile| pile.runs + pile.face_down).sum(),
            is_end: self.removed.count() == RUNS_TO_WIN
                || piles().any(|pile| pile.is_about_to_turn()),
            has_empty_column: piles().any(|pile| pile.is_empty()),
            ..self
        }
    }
}

/// The positions that a beam search found within a few moves of a start.
pub struct Tree {
    nodes: Vec<Node>,
    can_deal: bool,
    must_fill: bool,
}

impl Tree {
    /// Runs a beam search, `depth` moves deep.
    pub fn grow(start: &Visible, depth: usize) -> Self {
        let (mut stacks, mut evaluator) =
            (Stacks::default(), Evaluator::new(Networks::trained_for(start)));
        let columns = start.piles().map(|pile| stacks.of_pile(pile));
        let removed = Removed::of(start.removed());
        evaluator.restart(CardStats::of(start));
        evaluator.set_base(&stacks, &columns, removed);
        let root = Node {
            columns,
            removed,
            origin: None,
            depth: 0,
            logits: evaluator.evaluate().logits,
            pieces: 0,
            is_end: false,
            has_empty_column: false,
        };
        let mut tree = Self {
            nodes: vec![root.counted(&stacks)],
            can_deal: start.deals_left() > 0,
            must_fill: start.must_fill_to_deal(),
        };
        let mut seen = FxHashSet::from_iter([position_hash(&stacks, &columns)]);
        let mut layer = 0..1;
        for _ in 0..depth {
            let score = |&id: &usize| tree.nodes[id].value(Head::PlayOn).score;
            let mut beam: Vec<usize> = layer.clone().filter(|&id| !tree.nodes[id].is_end).collect();
            beam.sort_by(|a, b| score(b).total_cmp(&score(a)));
            for id in beam.into_iter().take(WIDTH) {
                tree.expand(id, &mut stacks, &mut evaluator, &mut seen);
            }
            layer = layer.end..tree.nodes.len();
        }
        tree
    }

    fn expand(
        &mut self,
        id: usize,
        stacks: &mut Stacks,
        evaluator: &mut Evaluator,
        seen: &mut FxHashSet<u64>,
    ) {
        let (parent, mut steps) = (self.nodes[id], Vec::new());
        evaluator.set_base(stacks, &parent.columns, parent.removed);
        for breadth in Breadth::EVERY_MOVE {
            MoveGenerator::new(stacks, &parent.columns, Tactics::SINGLE_MOVES)
                .list_steps(breadth, &mut steps);
            for step in &steps {
                let mut removed = parent.removed;
                let [from, to] = step
                    .take(stacks, &parent.columns)
                    .map(|stack| stacks.cleared(stack, &mut removed));
                let columns = parent.columns.with(step.from, from).with(step.to, to);
                if !seen.insert(position_hash(stacks, &columns)) {
                    continue;
                }
                let logits = if removed == parent.removed {
                    evaluator.evaluate_with(stacks, [(step.from, from), (step.to, to)]).logits
                } else if removed.count() == RUNS_TO_WIN {
                    parent.logits
                } else {
                    evaluator.set_base(stacks, &columns, removed);
                    let logits = evaluator.evaluate().logits;
                    evaluator.set_base(stacks, &parent.columns, parent.removed);
                    logits
                };
                let origin = Some((id, step.as_single_move(stacks, &parent.columns)));
                let depth = parent.depth + 1;
                let child = Node { columns, removed, origin, depth, logits, ..parent };
                self.nodes.push(child.counted(stacks));
            }
        }
    }

    /// Every line, the shortest first. The first has no moves.
    pub fn lines(&self) -> impl Iterator<Item = TreeLine> {
        self.nodes.iter().enumerate().flat_map(|(id, node)| {
            let line = |head, is_plan| TreeLine {
                node: id,
                is_deal: head == Head::Deal,
                is_plan,
                length: node.depth,
                value: node.value(head),
            };
            let deal = (self.can_deal && !node.is_end)
                .then(|| line(Head::Deal, !(self.must_fill && node.has_empty_column)));
            std::iter::once(line(Head::PlayOn, node.is_end)).chain(deal)
        })
    }

    /// The moves of a line. They include its deal, unless empty columns must be filled first.
    pub fn moves(&self, line: TreeLine) -> Vec<Move> {
        let origins = std::iter::successors(self.nodes[line.node].origin, |&(parent, _)| {
            self.nodes[parent].origin
        });
        let mut moves: Vec<Move> = origins.map(|(_, next)| next).collect();
        moves.reverse();
        moves.extend((line.is_deal && line.is_plan).then_some(Move::Deal));
        moves
    }
}
