//! Finding a shorter way to the position that a long plan reaches.
//!
//! The expert keeps the first path that it finds to a position, however much that wanders. With the
//! destination known, a narrow beam search can head straight for it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::packed::{Deck, FACES, Face, Packed, PackedMove, Shift};
use crate::rules::rng::splitmix64;
use crate::rules::spider::{CARDS, Column, Move, PerColumn, Visible};

/// A shorter stretch seldom has a shortcut.
const MIN_MOVES: usize = 8;
const WIDTH: usize = 16;
/// The beam gives up after this many moves that bring it no nearer.
const PATIENCE: usize = 8;
/// The distance for a card on the wrong card, for a run that must leave its column, and for one
/// that must come.
const WRONG_LINK: u32 = 1;
const LEAVING: u32 = 2;
const COMING: u32 = 1;

/// A plan with the same last move, made from the same position, and no longer than `plan`.
pub fn shortcut(visible: &Visible, plan: &[Move]) -> Vec<Move> {
    let Some((&last, quiet)) = plan.split_last() else { return Vec::new() };
    let (deck, start) = Packed::of_visible(visible);
    [shortened(&deck, start, quiet), vec![last]].concat()
}

/// Tries the whole line, and failing that each half.
fn shortened(deck: &Deck, start: Packed, line: &[Move]) -> Vec<Move> {
    if line.len() < MIN_MOVES {
        return line.to_vec();
    }
    let after = |line| {
        let mut position = start;
        for next in start.repack(deck, line) {
            position.play(deck, next);
        }
        position
    };
    if let Some(shorter) = Destination::new(deck, &after(line)).way_from(start, line.len() - 1) {
        return start.unpack(deck, &shorter);
    }
    let (first, second) = line.split_at(line.len() / 2);
    [shortened(deck, start, first), shortened(deck, after(first), second)].concat()
}

/// A position to reach. Twin cards count alike.
struct Destination<'d> {
    deck: &'d Deck,
    /// Each column's face-up cards, with the playable end last.
    columns: PerColumn<Vec<Face>>,
    /// For each card, the cards that it lies on, one bit each.
    links: [u64; FACES],
}

#[derive(Clone, Copy)]
struct Node {
    position: Packed,
    /// The distance and the hash of each column.
    columns: PerColumn<(u32, u64)>,
    /// Its index in the tree of moves.
    index: usize,
}

/// A move that is measured, but becomes a node only if it is kept.
struct Child {
    parent: usize,
    shift: Shift,
    distance: u32,
    hash: u64,
}

impl<'d> Destination<'d> {
    fn new(deck: &'d Deck, position: &Packed) -> Self {
        let mut links = [0; FACES];
        let columns = PerColumn::from_fn(|column| {
            let mut faces = Vec::new();
            for card in position.cards_above(column, position.floor[column]) {
                links[usize::from(deck.face(card))] |= 1 << deck.face(position.under(card));
                faces.insert(0, deck.face(card));
            }
            faces
        });
        Self { deck, columns, links }
    }

    /// At most `max_moves` that lead here, none of which turns a card or finishes a run.
    fn way_from(&self, start: Packed, max_moves: usize) -> Option<Vec<PackedMove>> {
        let columns = PerColumn::from_fn(|column| self.measure(&start, column));
        let mut layer = vec![Node { position: start, columns, index: 0 }];
        let mut tree: Vec<(usize, PackedMove)> = vec![(0, None)];
        let (mut seen, mut children) = (FxHashSet::default(), Vec::new());
        let (mut nearest, mut nearest_at) = (u32::MAX, 0);
        for depth in 0..=max_moves {
            let best = layer.first()?;
            if best.distance() == 0 {
                let path = std::iter::successors(Some(best.index), |&index| Some(tree[index].0));
                let mut line: Vec<_> = path.take(depth).map(|index| tree[index].1).collect();
                line.reverse();
                return Some(line);
            }
            if best.distance() < nearest {
                nearest = best.distance();
                nearest_at = depth;
            } else if depth > nearest_at + PATIENCE {
                break;
            }
            children.clear();
            for (index, parent) in layer.iter().enumerate() {
                self.list_children(parent, index, &mut children);
            }
            // Few are kept, so a heap is cheaper than sorting them all.
            let mut order: BinaryHeap<_> =
                children.iter().map(|child| child.distance).zip(0..).map(Reverse).collect();
            let nearest_first =
                std::iter::from_fn(|| order.pop().map(|Reverse((_, i))| &children[i]));
            let unseen = nearest_first.filter(|child: &&Child| seen.insert(child.hash));
            let keep = |&Child { parent, shift, .. }: &Child| {
                let Node { mut position, mut columns, index } = layer[parent];
                position.play(self.deck, Some(shift));
                for column in [shift.from, shift.to] {
                    columns[column] = self.measure(&position, column);
                }
                tree.push((index, Some(shift)));
                Node { position, columns, index: tree.len() - 1 }
            };
            layer = unseen.take(WIDTH).map(keep).collect();
        }
        None
    }

    /// Adds a child for each quiet move of the node at `index` in its layer.
    fn list_children(&self, parent: &Node, index: usize, children: &mut Vec<Child>) {
        let (distance, hash) = (parent.distance(), parent.hash());
        for (from, card) in
            Column::all().flat_map(|from| parent.position.run(from).map(move |card| (from, card)))
        {
            // What a card leaves behind is the same wherever it goes.
            let mut left = None;
            for to in Column::all().filter(|&to| parent.position.takes(self.deck, to, card)) {
                let (shift, mut position) = (Shift { from, to, card }, parent.position);
                position.play(self.deck, Some(shift));
                if (position.floor, position.removed)
                    != (parent.position.floor, parent.position.removed)
                {
                    continue;
                }
                let new = [
                    *left.get_or_insert_with(|| self.measure(&position, from)),
                    self.measure(&position, to),
                ];
                let old = [parent.columns[from], parent.columns[to]];
                let mut child = Child { parent: index, shift, distance, hash };
                for (old, new) in old.into_iter().zip(new) {
                    child.distance = child.distance + new.0 - old.0;
                    child.hash = child.hash.wrapping_add(new.1).wrapping_sub(old.1);
                }
                children.push(child);
            }
        }
    }

    /// How far a column is from what it should be, and its hash.
    fn measure(&self, position: &Packed, column: Column) -> (u32, u64) {
        let (mut buffer, mut first) = ([0; CARDS], CARDS);
        let (mut wrong_links, mut hash) = (0, column.index() as u64);
        for card in position.cards_above(column, position.floor[column]) {
            let (face, under) = (self.deck.face(card), self.deck.face(position.under(card)));
            first -= 1;
            buffer[first] = face;
            wrong_links += u32::from(self.links[usize::from(face)] >> under & 1 == 0);
            hash = hash.wrapping_mul(131).wrapping_add(u64::from(face) + 10);
        }
        let (faces, wanted) = (&buffer[first..], &self.columns[column]);
        let right = faces.iter().zip(wanted).take_while(|(face, wanted)| face == wanted).count();
        let runs =
            |faces: &[Face]| faces.chunk_by(|lower, upper| *lower == upper + 1).count() as u32;
        let distance = WRONG_LINK * wrong_links
            + LEAVING * runs(&faces[right..])
            + COMING * runs(&wanted[right..]);
        (distance, splitmix64(hash))
    }
}

impl Node {
    fn distance(&self) -> u32 {
        self.columns.values().map(|&(distance, _)| distance).sum()
    }

    fn hash(&self) -> u64 {
        self.columns.values().fold(0, |sum, &(_, hash)| sum.wrapping_add(hash))
    }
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
        let [short, wandering] = [short, wandering].map(|it| board.play_all(&it).unwrap());
        assert_eq!(short.visible(), wandering.visible());
    }
}
