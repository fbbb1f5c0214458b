//! What a search has found: its best ends, the moves to them and the tables that they leave.

use super::{End, Ending, NodeId, ROOT, Search};
use crate::engine::spider::expert::network::{Question, probability};
use crate::engine::spider::expert::tactics::{Step, unfold};
use crate::rules::spider::{Card, Column, Move, Visible};

impl Search<'_> {
    /// The network's log-odds for the start, before any search.
    pub fn glance(&self) -> f32 {
        self.nodes[ROOT as usize].value(Question::PlayOn)
    }

    pub fn best(&self) -> Option<End> {
        self.ends.iter().copied().find(|end| end.value == self.best_end)
    }

    /// The best end for each way of ending, best first.
    pub fn best_of_each(&self) -> Vec<End> {
        let mut best: Vec<End> = Vec::new();
        for &end in &self.ends {
            match best.iter_mut().find(|other| other.ending == end.ending) {
                Some(other) if other.value < end.value => *other = end,
                Some(_) => {}
                None => best.push(end),
            }
        }
        best.sort_by(|a, b| b.value.total_cmp(&a.value));
        best
    }

    /// The real moves to a position, up to the first that turns a card or finishes a run, and the
    /// table that they leave for a turn or a deal.
    pub fn line_to(
        &self,
        start: &Visible,
        id: NodeId,
        ending: Option<Ending>,
    ) -> (Vec<Move>, Visible) {
        let (mut line, mut reached) = (Vec::new(), start.clone());
        for (next, table) in unfold(start, &self.steps_to(id)) {
            if !reached.has_advanced_from(start) {
                line.push(next);
                reached = table;
            }
        }
        if ending == Some(Ending::Deal) && !reached.has_advanced_from(start) {
            line.push(Move::Deal);
        }
        (line, reached)
    }

    /// The table at a position, with the last manoeuvre carried through even if a card turns.
    pub fn table_at(&self, start: &Visible, id: NodeId) -> Visible {
        let (root, node) = (&self.nodes[ROOT as usize], &self.nodes[id as usize]);
        let changed = Column::all().filter(|&column| node.columns[column] != root.columns[column]);
        let piles = changed.map(|column| (column, self.stacks.cards(node.columns[column])));
        start.with_moved(piles, node.removed.since(root.removed))
    }

    /// The network's chance for a position, with any card turned up in `column`.
    pub fn glance_after_turning(&mut self, id: NodeId, column: Column) -> impl FnMut(Card) -> f32 {
        let node = self.nodes[id as usize];
        let face_down = self.stacks[node.columns[column]].face_down - 1;
        self.judge.focus_on(&self.stacks, &node.columns, node.removed);
        move |card| {
            let turned = self.stacks.of_runs(face_down, [&[card][..]]);
            let answers = self.judge.judge_with(&self.stacks, [(column, turned)]).answers;
            probability(answers[Question::PlayOn as usize])
        }
    }

    fn steps_to(&self, id: NodeId) -> Vec<Step> {
        let line = std::iter::successors(Some(id), |&id| Some(self.nodes[id as usize].parent));
        let mut steps: Vec<Step> =
            line.take_while(|&id| id != ROOT).map(|id| self.nodes[id as usize].step).collect();
        steps.reverse();
        steps
    }
}
