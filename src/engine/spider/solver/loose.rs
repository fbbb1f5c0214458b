//! The loose game: an easier Spider that is small enough to search, for at most one deal left.
//!
//! A card that has moved lies on the next rank up or on the table. Call it *loose*, and forget
//! where it is: ask only that there are places for all loose cards, which is a matter of counting
//! ranks. The countless ways to shuffle them are then one position, and no move can be undone.
//! The last row buries the loose cards, and which of them lay in a column is chosen only when that
//! column is uncovered. Every real line is also a line here, so a loss here is a real loss.

use rustc_hash::FxHashMap;

use super::stacks::{EMPTY, StackInterner, StackKey};
use crate::engine::spider::packed::{Deck, Face, TABLE, rank_of};
use crate::rules::spider::{Column, PerColumn};

/// The number of cards of each rank, in four bits each, with the aces in the lowest bits.
type RankCounts = u64;
const ONE_OF_EACH: RankCounts = 0x1_1111_1111_1111;
const KING: u8 = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct LoosePosition {
    /// The cards that have not moved.
    fixed: PerColumn<StackKey>,
    /// The loose cards of each suit, including the buried ones.
    loose: [RankCounts; 4],
    buried: RankCounts,
    /// The columns that still have their card of the last row, one bit each.
    covered: u16,
    can_deal: bool,
}

pub struct LooseGame {
    pub stacks: StackInterner,
    last_row: PerColumn<Face>,
    /// Whether each position that has been settled can be won.
    known: FxHashMap<LoosePosition, bool>,
    /// The number of positions searched so far. The current search gives up at `max_nodes`.
    pub nodes: u64,
    max_nodes: u64,
}

impl LooseGame {
    pub fn new(deck: &Deck) -> Self {
        let last_row =
            PerColumn::from_fn(|column| deck.row(1).map_or(TABLE, |row| deck.face(row[column])));
        let known = FxHashMap::default();
        Self { stacks: StackInterner::new(deck), last_row, known, nodes: 0, max_nodes: 0 }
    }

    /// Whether a search of at most `nodes` new positions proves that these columns lose.
    pub fn is_lost(&mut self, fixed: PerColumn<StackKey>, deals_left: u8, nodes: u64) -> bool {
        self.max_nodes = self.nodes + nodes;
        let start = LoosePosition { fixed, can_deal: deals_left == 1, ..LoosePosition::default() };
        deals_left <= 1 && !self.may_win(start)
    }

    pub fn bytes(&self) -> usize {
        self.stacks.bytes() + self.known.capacity() * 3 * size_of::<LoosePosition>()
    }

    /// A result of false proves a loss. True may only mean that the search gave up.
    fn may_win(&mut self, mut position: LoosePosition) -> bool {
        let free = self.loosen(&mut position);
        if !position.can_deal && position.covered == 0 && position.fixed == PerColumn::default() {
            return true;
        }
        if let Some(&known) = self.known.get(&position) {
            return known;
        }
        if self.nodes >= self.max_nodes {
            return true;
        }
        self.nodes += 1;
        let may_win = self.successors(&position, free).into_iter().any(|next| self.may_win(next));
        if !may_win || self.nodes < self.max_nodes {
            self.known.insert(position, may_win);
        }
        may_win
    }

    /// Makes loose every card that can move and already lies on the next rank up or on the table.
    /// That never spoils a win, so the search need not branch on it.
    fn loosen(&self, position: &mut LoosePosition) -> FreePlaces {
        loop {
            let (before, free) = (position.loose, self.free_places(position));
            for column in Column::all() {
                let stack = position.fixed[column];
                let last = self.stacks.top(stack);
                let can_loosen = |&(rest, head): &(StackKey, Face)| {
                    (rest == EMPTY || rank_of(self.stacks.top(rest)) == rank_of(head) + 1)
                        && position.can_move(head, last, free)
                };
                if !position.is_covered(column)
                    && let Some((rest, head)) = self.stacks.run(stack).filter(can_loosen).last()
                {
                    position.add(head, last);
                    position.fixed[column] = rest;
                }
            }
            if position.loose == before {
                return free;
            }
        }
    }

    fn free_places(&self, position: &LoosePosition) -> FreePlaces {
        let top = |column| {
            if position.is_covered(column) {
                self.last_row[column]
            } else {
                self.stacks.top(position.fixed[column])
            }
        };
        FreePlaces::left_by(position.in_play(), Column::all().map(top))
    }

    fn successors(&self, position: &LoosePosition, free: FreePlaces) -> Vec<LoosePosition> {
        let mut next = Vec::with_capacity(12);
        for column in Column::all() {
            let stack = position.fixed[column];
            if position.is_covered(column) {
                self.uncover(position, column, free, &mut next);
            } else if let Some((rest, head)) = self.stacks.run(stack).last() {
                let moved = position.after_moving(head, self.stacks.top(stack), free);
                let fixed = position.fixed.with(column, rest);
                next.extend(moved.map(|moved| LoosePosition { fixed, ..moved }));
            }
        }
        next.extend((0..4).filter_map(|suit| position.without_a_run(suit)));
        if position.can_deal {
            let covered = Column::all().map(|column| 1 << column.index()).sum();
            let buried = position.in_play();
            next.push(LoosePosition { buried, covered, can_deal: false, ..*position });
        }
        next
    }

    /// Adds the positions in which a column's dealt card has moved: one for each sequence of buried
    /// cards that could have been under it.
    fn uncover(
        &self,
        position: &LoosePosition,
        column: Column,
        free: FreePlaces,
        next: &mut Vec<LoosePosition>,
    ) {
        let (dealt, base) = (self.last_row[column], self.stacks.top(position.fixed[column]));
        let mut stays =
            LoosePosition { covered: position.covered & !(1 << column.index()), ..*position };
        let moved = stays.after_moving(dealt, dealt, free);
        stays.add(dealt, dealt);
        let has_parent =
            present(position.loose[usize::from(dealt >> 4)]) & one_of_rank(dealt + 1) != 0;
        if moved.is_none() && !has_parent && base != dealt + 1 {
            return;
        }
        let others = Column::all().filter(|&other| stays.is_covered(other));
        let others = others.map(|other| self.stacks.top(position.fixed[other]));
        let mut lay_on = |sequence: RankCounts, is_in_suit: bool| {
            let buried = position.buried - sequence;
            // A card dealt in suit need not move: it can leave with the card under it.
            let after = if is_in_suit { Some(stays) } else { moved };
            let fits = |_: &LoosePosition| FreePlaces::left_by(buried, others.clone()).empties >= 0;
            next.extend(after.filter(fits).map(|after| LoosePosition { buried, ..after }));
        };
        lay_on(0, base == dealt + 1);
        let is_buried = |&rank: &u8| present(position.buried) & one_of_rank(rank) != 0;
        let starts = if base == TABLE { 1..=KING + 1 } else { rank_of(base)..=rank_of(base) };
        for start in starts {
            let mut sequence = 0;
            for rank in (0..start).rev().take_while(is_buried) {
                sequence += one_of_rank(rank);
                lay_on(sequence, has_parent && rank == rank_of(dealt) + 1);
            }
        }
    }
}

impl LoosePosition {
    fn is_covered(&self, column: Column) -> bool {
        self.covered & 1 << column.index() != 0
    }

    fn in_play(&self) -> RankCounts {
        self.loose.iter().sum::<RankCounts>() - self.buried
    }

    /// Makes the run from `head` to `last` loose.
    fn add(&mut self, head: Face, last: Face) {
        self.loose[usize::from(head >> 4)] +=
            ONE_OF_EACH & (one_of_rank(head + 1) - one_of_rank(last));
    }

    /// Whether the run from `head` to `last` can move. It needs a place for its head, and its last
    /// card must be bare, which takes another place. Loose cards of its suit can lengthen the run
    /// until that place is spare, or down to the ace.
    fn can_move(&self, head: Face, last: Face, free: FreePlaces) -> bool {
        let in_suit = present(self.loose[usize::from(head >> 4)]) & present(self.in_play());
        let mut below = (0..rank_of(last)).rev().map(one_of_rank);
        let stop = below.find(|rank| free.spare & rank != 0 || in_suit & rank == 0);
        let lacks_a_place = |rank| i8::from(free.spare & rank == 0);
        lacks_a_place(one_of_rank(head)) + stop.map_or(0, lacks_a_place) <= free.empties
    }

    /// The position after the run from `head` to `last` has moved, or has left as part of a whole
    /// suit. Returns `None` if it can do neither.
    fn after_moving(mut self, head: Face, last: Face, free: FreePlaces) -> Option<Self> {
        let can_move = self.can_move(head, last, free);
        self.add(head, last);
        if can_move {
            return Some(self);
        }
        (rank_of(head) == KING).then(|| self.without_a_run(usize::from(head >> 4)))?
    }

    fn without_a_run(mut self, suit: usize) -> Option<Self> {
        (present(self.loose[suit]) & present(self.in_play()) == ONE_OF_EACH).then(|| {
            self.loose[suit] -= ONE_OF_EACH;
            self
        })
    }
}

fn one_of_rank(face: Face) -> RankCounts {
    1 << (4 * rank_of(face))
}

/// Reduces each count that is not zero to 1.
fn present(ranks: RankCounts) -> RankCounts {
    (ranks | ranks >> 1 | ranks >> 2 | ranks >> 3) & ONE_OF_EACH
}

/// The places that the loose cards leave free.
#[derive(Clone, Copy)]
struct FreePlaces {
    /// A count of 1 for each rank that has a free card to go on.
    spare: RankCounts,
    /// The number of empty columns left. It is negative if the loose cards do not fit.
    empties: i8,
}

impl FreePlaces {
    fn left_by(cards: RankCounts, tops: impl Iterator<Item = Face>) -> Self {
        let takers = tops.map(one_of_rank).sum::<RankCounts>() + cards;
        let mut free = Self { spare: 0, empties: (takers >> (4 * TABLE)) as i8 };
        for rank in 0..=KING {
            let places = (takers >> (4 * rank + 4) & 15) as i8 - (cards >> (4 * rank) & 15) as i8;
            free.empties += places.min(0);
            free.spare |= RankCounts::from(places > 0) << (4 * rank);
        }
        free
    }
}
