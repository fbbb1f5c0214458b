//! What a search has found: its best ends, the moves to them and the positions that they leave.

use super::{End, EndKind, NodeId, ROOT, Search};
use crate::engine::spider::expert::eval::network::{Head, probability};
use crate::engine::spider::expert::tactics::{MacroMove, to_moves};
use crate::rules::spider::{Card, Column, Move, Visible};

impl Search<'_> {
    /// The network's log-odds for the root, before any search.
    pub fn static_value(&self) -> f32 {
        self.nodes[ROOT as usize].value(Head::PlayOn)
    }

    /// The end with the highest score.
    pub fn best(&self) -> Option<End> {
        self.ends.iter().copied().find(|end| end.score == self.best_end)
    }

    /// How many moves lead to an end, before any detour is taken out.
    pub fn moves_to(&self, end: End) -> u16 {
        self.nodes[end.node as usize].length.moves
    }

    pub fn finishes_a_run(&self, end: End) -> bool {
        self.nodes[end.node as usize].removed != self.nodes[ROOT as usize].removed
    }

    /// The best end for each way of ending, best first.
    pub fn best_of_each(&self) -> Vec<End> {
        let mut best: Vec<End> = Vec::new();
        for &end in &self.ends {
            match best.iter_mut().find(|other| other.ending == end.ending) {
                Some(other) if other.score < end.score => *other = end,
                Some(_) => {}
                None => best.push(end),
            }
        }
        best.sort_by(|a, b| b.score.total_cmp(&a.score));
        best
    }

    /// Returns the real moves to a node, and the position that they leave before any card turns or
    /// row is dealt. The moves stop at the first one that turns a card or finishes a run.
    pub fn line_to(
        &self,
        start: &Visible,
        id: NodeId,
        ending: Option<EndKind>,
    ) -> (Vec<Move>, Visible) {
        let (mut line, mut reached) = (Vec::new(), start.clone());
        for (next, position) in to_moves(start, &self.steps_to(id)) {
            if !reached.has_advanced_from(start) {
                line.push(next);
                reached = position;
            }
        }
        if ending == Some(EndKind::Deal) && !reached.has_advanced_from(start) {
            line.push(Move::Deal);
        }
        (line, reached)
    }

    /// The position at a node, with the last macro move carried through even if a card turns.
    pub fn position_at(&self, start: &Visible, id: NodeId) -> Visible {
        let (root, node) = (&self.nodes[ROOT as usize], &self.nodes[id as usize]);
        let changed = Column::all().filter(|&column| node.columns[column] != root.columns[column]);
        let piles = changed.map(|column| (column, self.stacks.cards(node.columns[column])));
        start.with_moved(piles, node.removed.since(root.removed))
    }

    /// Returns a function that gives the network's chance at a node if a given card turns up in
    /// `column`.
    pub fn value_after_turning(&mut self, id: NodeId, column: Column) -> impl FnMut(Card) -> f32 {
        let node = self.nodes[id as usize];
        let face_down = self.stacks[node.columns[column]].face_down - 1;
        self.evaluator.set_base(&self.stacks, &node.columns, node.removed);
        move |card| {
            let turned = self.stacks.of_runs(face_down, [&[card][..]]);
            let logits = self.evaluator.evaluate_with(&self.stacks, [(column, turned)]).logits;
            probability(logits[Head::PlayOn as usize])
        }
    }

    fn steps_to(&self, id: NodeId) -> Vec<MacroMove> {
        let line = std::iter::successors(Some(id), |&id| Some(self.nodes[id as usize].parent));
        let mut steps: Vec<MacroMove> =
            line.take_while(|&id| id != ROOT).map(|id| self.nodes[id as usize].step).collect();
        steps.reverse();
        steps
    }
}
