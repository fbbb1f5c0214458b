//! Breadth-first search of the tables that a few single moves can reach. It uses no network and no
//! macro moves, so it finds only what a person could see.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use super::expert::search::position_hash;
use super::expert::stacks::{Removed, Run, Stack, StackId, Stacks};
use super::expert::tactics::{Breadth, MoveGenerator, Tactics};
use crate::rules::spider::{Column, Move, PerColumn, Visible};

#[derive(Clone, Copy)]
struct Node {
    columns: PerColumn<StackId>,
    removed: Removed,
    /// The parent's index, and the move from the parent.
    origin: Option<(usize, Move)>,
    depth: usize,
}

/// A position that the search has reached, as the caller's closure sees it.
pub struct Table<'a> {
    stacks: &'a Stacks,
    node: Node,
    earlier: &'a [Node],
}

impl Table<'_> {
    pub fn piles(&self) -> PerColumn<&Stack> {
        self.node.columns.map(|&id| &self.stacks[id])
    }

    /// Whether a face-down card is uncovered. The search stops at such a table, because it cannot
    /// know the card.
    pub fn is_turning(&self) -> bool {
        self.piles().values().any(|pile| pile.is_about_to_turn())
    }

    /// The runs of a column, from its playable end down.
    pub fn runs(&self, column: Column) -> impl Iterator<Item = Run> {
        self.stacks.runs(self.node.columns[column]).map(|(run, _)| run)
    }

    pub fn finished_runs(&self) -> usize {
        self.node.removed.count()
    }

    /// A shortest line to this table.
    pub fn line(&self) -> Vec<Move> {
        let origins =
            std::iter::successors(self.node.origin, |&(parent, _)| self.earlier[parent].origin);
        let mut moves: Vec<Move> = origins.map(|(_, next)| next).collect();
        moves.reverse();
        moves
    }
}

/// Whether `depth` moves or fewer can reach a table whose `distance` is 0.
///
/// `distance` must never overestimate the moves still needed, because the search skips any table
/// that is too far from the goal.
pub fn can_reach(start: &Visible, depth: usize, distance: impl Fn(&Table) -> usize) -> bool {
    let search = explore(start, depth, &Breadth::EVERY_MOVE, |table| match distance(&table) {
        0 => ControlFlow::Break(()),
        moves => ControlFlow::Continue(table.node.depth + moves <= depth),
    });
    search.is_break()
}

/// Returns the best score within `depth` moves, and a shortest line to it. The search stops after
/// `max_tables` tables.
pub fn best_line(
    start: &Visible,
    depth: usize,
    kinds: &[Breadth],
    max_tables: usize,
    score: impl Fn(&Table) -> i32,
) -> (i32, Vec<Move>) {
    let (mut best, mut tables) = ((i32::MIN, Vec::new()), 0);
    let _ = explore(start, depth, kinds, |table| {
        let points = score(&table);
        if points > best.0 {
            best = (points, table.line());
        }
        tables += 1;
        if tables < max_tables { ControlFlow::Continue(true) } else { ControlFlow::Break(()) }
    });
    best
}

/// Calls `visit` with every table within `depth` moves of the given kinds, nearest first, beginning
/// with `start`.
///
/// `visit` returns `Continue(true)` to search on from that table, `Continue(false)` to skip what
/// follows it, or `Break` to end the search.
pub fn explore(
    start: &Visible,
    depth: usize,
    kinds: &[Breadth],
    mut visit: impl FnMut(Table) -> ControlFlow<(), bool>,
) -> ControlFlow<()> {
    let mut stacks = Stacks::default();
    let columns = start.piles().map(|pile| stacks.of_pile(pile));
    let mut seen = FxHashSet::from_iter([position_hash(&stacks, &columns)]);
    // `nodes` is also the queue, so it keeps only the tables that are to be expanded.
    let mut add = |node: Node, nodes: &mut Vec<Node>, stacks: &Stacks| {
        let table = || Table { stacks, node, earlier: nodes };
        if visit(table())? && node.depth < depth && !table().is_turning() {
            nodes.push(node);
        }
        ControlFlow::Continue(())
    };
    let (mut nodes, mut steps) = (Vec::new(), Vec::new());
    add(
        Node { columns, removed: Removed::of(start.removed()), origin: None, depth: 0 },
        &mut nodes,
        &stacks,
    )?;
    for id in 0.. {
        let Some(&parent) = nodes.get(id) else { break };
        for &kind in kinds {
            MoveGenerator::new(&stacks, &parent.columns, Tactics::SINGLE_MOVES)
                .list_steps(kind, &mut steps);
            for step in &steps {
                let mut removed = parent.removed;
                let changed = step.take(&mut stacks, &parent.columns);
                let [from, to] = changed.map(|stack| stacks.cleared(stack, &mut removed));
                let columns = parent.columns.with(step.from, from).with(step.to, to);
                if seen.insert(position_hash(&stacks, &columns)) {
                    let origin = Some((id, step.as_single_move(&stacks, &parent.columns)));
                    add(
                        Node { columns, removed, origin, depth: parent.depth + 1 },
                        &mut nodes,
                        &stacks,
                    )?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
