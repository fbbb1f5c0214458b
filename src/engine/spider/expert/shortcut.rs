//! Finding a shorter way to the position that a plan reaches.
//!
//! The expert keeps the first path that it finds to a position, however roundabout that is. Once
//! the destination is known, a beam search can head straight for it.

use rustc_hash::FxHashSet;

use super::stacks::{StackId, Stacks};
use crate::rules::spider::{Card, Column, Move, PerColumn, RUN_LENGTH, Visible};

/// A line with fewer moves than this seldom has a shortcut.
const MIN_MOVES: usize = 6;
/// The beam's width grows with the line, because a wide beam saves more on a long line. The limit
/// keeps a hint quick.
const WIDTH_PER_MOVE: usize = 4;
const MAX_WIDTH: usize = 192;
/// The beam gives up after this many moves that bring it no nearer.
const PATIENCE: usize = 8;
/// What each misplaced run adds to the distance: a run that must leave its column, and a run that
/// must arrive in one.
const DISTANCE_TO_LEAVE: u32 = 3;
const DISTANCE_TO_ARRIVE: u32 = 1;

/// A plan that reaches the same position as `plan` and makes the same last move, in no more moves.
pub fn shortcut(start: &Visible, plan: &[Move]) -> Vec<Move> {
    let Some((&last, quiet)) = plan.split_last() else { return Vec::new() };
    [shortened(start, quiet), vec![last]].concat()
}

/// Looks for a shortcut for the whole line, and failing that for each half.
fn shortened(start: &Visible, line: &[Move]) -> Vec<Move> {
    if line.len() < MIN_MOVES {
        return line.to_vec();
    }
    ShortcutSearch::towards(start.preview_end(line))
        .line_from(start, line.len() - 1)
        .unwrap_or_else(|| {
            let (first, second) = line.split_at(line.len() / 2);
            [shortened(start, first), shortened(&start.preview_end(first), second)].concat()
        })
}

struct ShortcutSearch {
    destination: Visible,
    stacks: Stacks,
    /// For each column, the cached distance of each stack that has been seen in it.
    distances: PerColumn<Vec<Option<u32>>>,
}

#[derive(Clone, Copy)]
struct Node {
    columns: PerColumn<StackId>,
    distance: u32,
    hash: u64,
    /// The parent's index, and the move from the parent.
    origin: Option<(usize, Move)>,
}

impl ShortcutSearch {
    fn towards(destination: Visible) -> Self {
        Self { destination, stacks: Stacks::default(), distances: PerColumn::default() }
    }

    /// Finds a line of at most `max_moves` to the destination, in which no move turns a card or
    /// finishes a run.
    fn line_from(mut self, start: &Visible, max_moves: usize) -> Option<Vec<Move>> {
        let width = (WIDTH_PER_MOVE * max_moves).min(MAX_WIDTH);
        let mut nodes = vec![self.root(start)];
        let (mut layer, mut seen) = (0..1, FxHashSet::from_iter([nodes[0].hash]));
        let (mut nearest, mut nearest_at) = (u32::MAX, 0);
        for depth in 0..=max_moves {
            let best = nodes.get(layer.start)?;
            if best.distance == 0 {
                let origins =
                    std::iter::successors(best.origin, |&(parent, _)| nodes[parent].origin);
                let mut line: Vec<Move> = origins.map(|(_, played)| played).collect();
                line.reverse();
                return Some(line);
            }
            if best.distance < nearest {
                (nearest, nearest_at) = (best.distance, depth);
            } else if depth > nearest_at + PATIENCE {
                break;
            }
            let mut children = Vec::new();
            layer.clone().for_each(|index| self.add_children(&nodes[index], index, &mut children));
            let mut unseen: Vec<&Node> =
                children.iter().filter(|child| !seen.contains(&child.hash)).collect();
            unseen.sort_by_key(|child| child.distance);
            nodes.extend(unseen.into_iter().filter(|child| seen.insert(child.hash)).take(width));
            layer = layer.end..nodes.len();
        }
        None
    }

    fn root(&mut self, start: &Visible) -> Node {
        let columns = start.piles().map(|pile| self.stacks.of_pile(pile));
        let distance = columns.iter().map(|(column, &id)| self.distance(column, id)).sum();
        let hash = columns.iter().fold(0, |hash, (column, &id)| hash ^ self.hash(column, id));
        Node { columns, distance, hash, origin: None }
    }

    /// Adds a child for each move that turns no card and finishes no run.
    fn add_children(&mut self, parent: &Node, index: usize, children: &mut Vec<Node>) {
        let runs = parent.columns.map(|&id| self.stacks[id].run);
        for (from, run) in runs.iter().filter_map(|(from, &run)| Some((from, run?))) {
            for head in run.low..=run.high {
                let takes_it = |&to: &Column| runs[to].is_none_or(|top| top.low == head + 1);
                for to in Column::all().filter(takes_it) {
                    let rest = self.stacks.lift(parent.columns[from], head);
                    let landed = self.stacks.land(parent.columns[from], head, parent.columns[to]);
                    let is_run = self.stacks[landed].run.is_some_and(|run| run.len() == RUN_LENGTH);
                    if !is_run && !self.stacks[rest].is_about_to_turn() {
                        let count = usize::from(head - run.low) + 1;
                        let origin = Some((index, Move::Shift { from, to, count }));
                        let lifted = self.changed(Node { origin, ..*parent }, from, rest);
                        children.push(self.changed(lifted, to, landed));
                    }
                }
            }
        }
    }

    /// Returns `node` with the stack in `column` replaced by `new`.
    fn changed(&mut self, mut node: Node, column: Column, new: StackId) -> Node {
        let old = std::mem::replace(&mut node.columns[column], new);
        node.distance = node.distance + self.distance(column, new) - self.distance(column, old);
        node.hash ^= self.hash(column, old) ^ self.hash(column, new);
        node
    }

    /// A stack hashes differently in each column. The order of the columns matters here, because
    /// the plan's last move names two of them.
    fn hash(&self, column: Column, id: StackId) -> u64 {
        self.stacks[id].hash.rotate_left(column.index() as u32)
    }

    /// How far a stack is from what `column` holds in the destination.
    fn distance(&mut self, column: Column, id: StackId) -> u32 {
        let (known, index) = (&mut self.distances[column], id as usize);
        if known.len() <= index {
            known.resize(2 * index + 1, None);
        }
        *known[index].get_or_insert_with(|| {
            let (cards, wanted) = (self.stacks.cards(id), self.destination.pile(column).face_up());
            let right =
                cards.iter().zip(wanted).take_while(|(card, wanted)| card == wanted).count();
            DISTANCE_TO_LEAVE * count_runs(&cards[right..])
                + DISTANCE_TO_ARRIVE * count_runs(&wanted[right..])
        })
    }
}

fn count_runs(cards: &[Card]) -> u32 {
    Card::runs(cards).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::spider::testing::{line, sketch};

    #[test]
    fn a_wandering_plan_is_cut_to_the_moves_that_it_needs() {
        let board = sketch(&["KS 9S 8H", "KH 9H 8S", "", "KD 9D", "# 4C", "KC 5C"], 1);
        let wandering = line("1-3x1 2-4x1 3-2x1 4-3x1 2-4x1 3-2x1 2-1x1 4-3x1 3-2x1 5-6x1");
        let short = shortcut(board.visible(), &wandering);
        assert_eq!(short.len(), 4, "{short:?}");
        let [short, wandering] = [short, wandering].map(|moves| board.play_all(&moves).unwrap());
        assert_eq!(short.visible(), wandering.visible());
    }
}
