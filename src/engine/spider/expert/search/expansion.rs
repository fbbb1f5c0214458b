//! Taking the steps from a position, and judging where they lead.

use fearless_simd::dispatch;

use super::clues::Trail;
use super::{End, Ending, Node, NodeId, Search, WON};
use crate::engine::spider::expert::judge::Judgement;
use crate::engine::spider::expert::network::Question;
use crate::engine::spider::expert::stacks::{StackId, Stacks};
use crate::engine::spider::expert::tactics::{Breadth, Table};
use crate::rules::spider::{PerColumn, RUNS_TO_WIN};

impl Search<'_> {
    /// Fills a position's holes one by one, each time with whatever deals best.
    pub(super) fn fill_holes(&mut self, id: NodeId) {
        let first_child = self.nodes.len();
        self.expand(id, Breadth::Fills);
        let is_quiet = |child: &Node| {
            child.removed == self.nodes[id as usize].removed
                && !self.stacks[child.columns[child.step.from]].is_about_to_turn()
        };
        let children =
            (first_child..self.nodes.len()).filter(|&child| is_quiet(&self.nodes[child]));
        let value = |child: &usize| self.nodes[*child].value(Question::Deal);
        if let Some(best) = children.max_by(|a, b| value(a).total_cmp(&value(b)))
            && self.nodes[best].holes > 0
        {
            self.fill_holes(best as NodeId);
        }
    }

    pub(super) fn expand(&mut self, id: NodeId, breadth: Breadth) {
        let parent = self.nodes[id as usize];
        let mut steps = std::mem::take(&mut self.steps);
        Table::new(&self.stacks, &parent.columns, self.tactics).list_steps(breadth, &mut steps);
        if breadth == Breadth::Fills && !self.tactics.filling {
            steps.truncate(1);
        }
        let (mut is_in_focus, parent_print) = (false, fingerprint(&self.stacks, &parent.columns));
        for &step in &steps {
            let mut removed = parent.removed;
            let [from, to] = step.take(&mut self.stacks, &parent.columns);
            let changes = [
                (step.from, self.stacks.cleared(from, &mut removed)),
                (step.to, self.stacks.cleared(to, &mut removed)),
            ];
            let (mut columns, mut print, mut holes) = (parent.columns, parent_print, parent.holes);
            for (column, id) in changes {
                let (old, new) = (&self.stacks[parent.columns[column]], &self.stacks[id]);
                print = print.wrapping_sub(old.hash).wrapping_add(new.hash);
                holes = holes + u8::from(new.is_empty()) - u8::from(old.is_empty());
                columns[column] = id;
            }
            // A fill is judged again even if seen, so that every attempt reaches its deal.
            if !self.seen.insert(print) && breadth != Breadth::Fills {
                continue;
            }
            let judgement = if removed.count() == RUNS_TO_WIN {
                Judgement { answers: [WON; 2], ..Judgement::default() }
            } else if removed != parent.removed {
                is_in_focus = false;
                self.judge.focus_on(&self.stacks, &columns, removed);
                self.judge.judge()
            } else {
                if !std::mem::replace(&mut is_in_focus, true) {
                    self.judge.focus_on(&self.stacks, &parent.columns, removed);
                }
                self.judge.judge_with(&self.stacks, changes)
            };
            let turn = changes.into_iter().find(|&(_, id)| self.stacks[id].is_about_to_turn());
            let ending = turn
                .map(|(column, _)| Ending::Turn(column))
                .or((removed != parent.removed).then_some(Ending::Removal));
            let (depth, answers) = (parent.depth.saturating_add(1), judgement.answers);
            let child =
                Node { columns, parent: id, step, depth, removed, holes, answers, ..parent };
            match ending {
                Some(ending) => self.admit_end(child, ending),
                None => self.admit_guided(child, breadth, &judgement),
            }
        }
        self.steps = steps;
    }

    fn admit_end(&mut self, node: Node, ending: Ending) {
        let (id, value) = (self.nodes.len() as NodeId, node.value(Question::PlayOn));
        self.nodes.push(node);
        self.note_end(End { node: id, ending, value });
    }

    /// Asks the guide about a position that a step of this `breadth` has reached, and admits it.
    fn admit_guided(&mut self, mut node: Node, breadth: Breadth, judgement: &Judgement) {
        dispatch!(self.judge.level, simd => {
            node.untried = Some(Breadth::Sensible);
            node.trail = Trail::to(&node, &self.nodes[node.parent as usize], &self.stacks);
            let novelty = self.ruts.reach(&self.stacks, &mut node);
            let clues = self.clues(&node, breadth, judgement, novelty);
            node.bonuses = self.guide.bonuses(simd, &clues);
            #[cfg(feature = "training")]
            if let Some(record) = &mut self.record {
                record.clues.insert(self.nodes.len() as NodeId, clues);
            }
        });
        self.admit(node);
    }
}

/// The same for any order of the columns, since the cards to come are equally likely anywhere.
pub fn fingerprint(stacks: &Stacks, columns: &PerColumn<StackId>) -> u64 {
    columns.values().fold(0, |sum, &id| sum.wrapping_add(stacks[id].hash))
}
