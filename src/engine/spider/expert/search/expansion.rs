//! Expanding a node, and evaluating its children.

use fearless_simd::dispatch;

use super::node::{PathStats, position_hash};
use super::price::PlanLength;
use super::priority_features::SearchState;
use super::{End, EndKind, Node, NodeId, Search, WON};
use crate::engine::spider::expert::eval::evaluator::Evaluation;
use crate::engine::spider::expert::eval::network::Head;
use crate::engine::spider::expert::stacks::StackId;
use crate::engine::spider::expert::tactics::{Breadth, MacroMove, MoveGenerator};
use crate::rules::spider::RUNS_TO_WIN;

impl Search<'_> {
    /// Fills a position's empty columns one at a time, each time with the move that gives the best
    /// value for dealing.
    pub(super) fn fill_empty_columns(&mut self, id: NodeId) {
        let first_child = self.nodes.len();
        self.expand(id, Breadth::Fills);
        let is_quiet = |child: &Node| {
            child.removed == self.nodes[id as usize].removed
                && !self.stacks[child.columns[child.step.from]].is_about_to_turn()
        };
        let children =
            (first_child..self.nodes.len()).filter(|&child| is_quiet(&self.nodes[child]));
        let score = |child: &usize| self.nodes[*child].score(Head::Deal, self.price);
        if let Some(best) = children.max_by(|a, b| score(a).total_cmp(&score(b)))
            && self.nodes[best].empties > 0
        {
            self.fill_empty_columns(best as NodeId);
        }
    }

    pub(super) fn expand(&mut self, id: NodeId, breadth: Breadth) {
        let parent = self.nodes[id as usize];
        let mut steps = std::mem::take(&mut self.steps);
        MoveGenerator::new(&self.stacks, &parent.columns, self.tactics)
            .list_steps(breadth, &mut steps);
        if breadth == Breadth::Fills && !self.tactics.filling {
            steps.truncate(1);
        }
        let (mut is_base, parent_hash) = (false, position_hash(&self.stacks, &parent.columns));
        for &step in &steps {
            let mut removed = parent.removed;
            let [from, to] = step.take(&mut self.stacks, &parent.columns);
            let changes = [
                (step.from, self.stacks.cleared(from, &mut removed)),
                (step.to, self.stacks.cleared(to, &mut removed)),
            ];
            let (mut columns, mut hash, mut empties) =
                (parent.columns, parent_hash, parent.empties);
            for (column, id) in changes {
                let (old, new) = (&self.stacks[parent.columns[column]], &self.stacks[id]);
                hash = hash.wrapping_sub(old.hash).wrapping_add(new.hash);
                empties = empties + u8::from(new.is_empty()) - u8::from(old.is_empty());
                columns[column] = id;
            }
            // A fill is evaluated again even if seen, so that every attempt reaches its deal.
            if !self.seen.insert(hash) && breadth != Breadth::Fills {
                continue;
            }
            let evaluation = if removed.count() == RUNS_TO_WIN {
                Evaluation { logits: [WON; 2], ..Evaluation::default() }
            } else if removed != parent.removed {
                is_base = false;
                self.evaluator.set_base(&self.stacks, &columns, removed);
                self.evaluator.evaluate()
            } else {
                if !std::mem::replace(&mut is_base, true) {
                    self.evaluator.set_base(&self.stacks, &parent.columns, removed);
                }
                self.evaluator.evaluate_with(&self.stacks, changes)
            };
            let turn = changes.into_iter().find(|&(_, id)| self.stacks[id].is_about_to_turn());
            let ending = turn
                .map(|(column, _)| EndKind::Turn(column))
                .or((removed != parent.removed).then_some(EndKind::Removal));
            let (depth, logits) = (parent.depth.saturating_add(1), evaluation.logits);
            let length = self.length_after(&parent, step, [from, to]);
            let child = Node {
                columns,
                parent: id,
                step,
                depth,
                length,
                removed,
                empties,
                logits,
                ..parent
            };
            match ending {
                Some(ending) => self.admit_end(child, ending),
                None => self.admit_with_priority(child, breadth, &evaluation),
            }
        }
        self.steps = steps;
    }

    /// The length of the line to `parent` followed by `step`. `new` holds the two stacks that the
    /// step leaves.
    fn length_after(&self, parent: &Node, step: MacroMove, new: [StackId; 2]) -> PlanLength {
        let old = [step.from, step.to].map(|column| parent.columns[column]);
        let runs =
            |ids: [StackId; 2]| i16::from(self.stacks[ids[0]].runs + self.stacks[ids[1]].runs);
        PlanLength {
            moves: parent.length.moves.saturating_add(step.moves(&self.stacks, &parent.columns)),
            joins: parent.length.joins + runs(old) - runs(new),
        }
    }

    fn admit_end(&mut self, node: Node, ending: EndKind) {
        let (id, value) = (self.nodes.len() as NodeId, node.value(Head::PlayOn));
        self.nodes.push(node);
        self.add_end(End { node: id, ending, value, score: node.score(Head::PlayOn, self.price) });
    }

    /// Computes the priority of a position that was reached by a step of this `breadth`, and adds
    /// the position to the search.
    fn admit_with_priority(&mut self, mut node: Node, breadth: Breadth, evaluation: &Evaluation) {
        dispatch!(self.evaluator.level, simd => {
            node.untried = Some(Breadth::Basic);
            node.path = PathStats::to(&node, &self.nodes[node.parent as usize], &self.stacks);
            let novelty = self.novelty.count_reached(&self.stacks, &mut node);
            let state = SearchState {
                nodes: &self.nodes,
                stacks: &self.stacks,
                stats: self.evaluator.stats(),
                best_end: self.best_end,
            };
            let features = state.features(&node, breadth, evaluation, novelty);
            node.bonuses = self.priority_net.bonuses(simd, &features);
            #[cfg(feature = "training")]
            if let Some(trace) = &mut self.trace {
                trace.features.insert(self.nodes.len() as NodeId, features);
            }
        });
        self.admit(node);
    }
}
