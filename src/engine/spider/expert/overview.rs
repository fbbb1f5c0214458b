//! How the columns bear on one another: a rough, quick answer to "what could be moved from here?".
//!
//! A rank is *in reach* if a column offers it, or if moving pieces onto ranks in reach uncovers it.
//! That forgets that an offer is used up when it is taken, and in return it needs no search.

use fearless_simd::prelude::*;

use super::lanes::{
    Lanes, StoredLanes, count_outside, is_among, load, meets, once_and_twice, union, where_none,
};
use super::outline::{CardSets, DEPTHS, Digging, Outline, PIECES};
use super::stacks::{Cards, Ranks};
use crate::rules::spider::{Column, PerColumn};

/// What clearing a column gives. A sum of them counts holes in one byte and turns in the other.
const HOLE: u16 = 1;
const TURN: u16 = 1 << 8;
/// How many times an uncovered rank may free another.
const KNOCK_ONS: usize = 3;
/// The parent that a king would need.
const ABOVE_THE_KING: Ranks = 1 << 13;

/// Every column's [`Digging`].
#[derive(Clone, Default)]
struct Diggings {
    wants: [StoredLanes; PIECES],
    uncovers: [StoredLanes; PIECES],
    all_wants: StoredLanes,
}

impl Diggings {
    #[inline(always)]
    fn set(&mut self, lane: usize, digging: &Digging) {
        for piece in 0..PIECES {
            self.wants[piece][lane] = digging.wants[piece];
            self.uncovers[piece][lane] = digging.uncovers[piece];
        }
        self.all_wants[lane] = digging.all_wants();
    }

    /// The ranks in reach, given those on offer.
    #[inline(always)]
    fn reach<S: Simd>(&self, simd: S, mut ranks: Ranks) -> Ranks {
        for _ in 0..KNOCK_ONS {
            let mut uncovered = Lanes::splat(simd, ranks);
            for (wants, uncovers) in self.wants.iter().zip(&self.uncovers) {
                uncovered |= where_none(load(simd, wants) & !ranks, load(simd, uncovers));
            }
            ranks = union(uncovered);
        }
        ranks
    }
}

/// The outlines of a table, field by field.
#[derive(Clone, Default)]
pub struct Outlines {
    cards: PerColumn<CardSets>,
    runs: Diggings,
    sequences: Diggings,
    top_suit: StoredLanes,
    top_rank: StoredLanes,
    second_parent: StoredLanes,
    /// What clearing the column gives.
    prize: StoredLanes,
    /// The same, for a column that is clear already.
    gained: StoredLanes,
}

/// How many columns could be cleared, by what that would give.
#[derive(Clone, Copy)]
pub struct Prizes {
    pub holes: u16,
    pub turns: u16,
}

impl Prizes {
    #[inline(always)]
    fn total<S: Simd>(prizes: Lanes<S>) -> Self {
        let [holes, turns] = prizes.reduce_sum().to_le_bytes();
        Self { holes: holes.into(), turns: turns.into() }
    }
}

/// The table as a whole.
pub struct Overview<S: Simd> {
    /// Columns that are empty or about to turn.
    pub gained: Prizes,
    /// The ranks at the ends of the columns, and those in reach run by run.
    pub offers: Ranks,
    pub in_reach: Ranks,
    /// The ranks that are all that some column lacks for a hole, and for a turn.
    pub keys_to_holes: Ranks,
    pub keys_to_turns: Ranks,
    /// Columns whose last run can move; can move in suit; whose last sequence has somewhere to go.
    pub moves: u16,
    pub joins: u16,
    pub sequence_moves: u16,
    /// Joints whose own suit's card is in some last sequence.
    pub mendable: u16,
    /// At each depth, the fewest ranks that any suit lacks.
    pub missing: [u16; DEPTHS],
    /// Clearing run by run: onto the offers, onto the ranks in reach, and with one hole's help.
    pub at_once: Prizes,
    pub soon: Prizes,
    pub with_a_hole: Prizes,
    /// Clearing sequence by sequence: onto the ranks in reach that way, and with one hole's help.
    pub loosely: Prizes,
    pub loosely_with_a_hole: Prizes,
    pub prospects: Prospects<S>,
}

/// Each column, seen against the rest.
pub struct Prospects<S: Simd> {
    /// How far off the parents of the last two sequences are; see [`distances`].
    pub first_parent: Lanes<S>,
    pub second_parent: Lanes<S>,
    /// How many ranks clearing it lacks: at once, soon and loosely.
    pub lacking: [Lanes<S>; 3],
    /// 1 if another last sequence needs the same rank; 1 if its own last rank is offered twice.
    pub has_rival: Lanes<S>,
    pub has_twin: Lanes<S>,
    /// For its last rank and the one under its last sequence: 2 if a last sequence needs that,
    /// plus 1 if a second sequence does.
    pub top_demand: Lanes<S>,
    pub buried_demand: Lanes<S>,
    /// 1 if the rank under its last sequence is on offer anyway.
    pub buried_is_offered: Lanes<S>,
    /// From 0 to 3, how near the cards of its suit are that go under and on top of its last run.
    pub suit_parent: Lanes<S>,
    pub suit_child: Lanes<S>,
    pub mendable: Lanes<S>,
}

impl Outlines {
    #[inline(always)]
    pub fn set(&mut self, column: Column, outline: &Outline) {
        let (lane, is_clear) = (column.index(), outline.top_rank == 0);
        let prize = if outline.hides_cards { TURN } else { HOLE };
        self.cards[column] = outline.cards;
        self.runs.set(lane, &outline.run_by_run);
        self.sequences.set(lane, &outline.sequence_by_sequence);
        self.top_suit[lane] = outline.top_suit.into();
        self.top_rank[lane] = outline.top_rank;
        self.second_parent[lane] = outline.second_parent;
        (self.prize[lane], self.gained[lane]) = if is_clear { (0, prize) } else { (prize, 0) };
    }

    #[inline(always)]
    pub fn overview<S: Simd>(&self, simd: S) -> Overview<S> {
        let all = self.all_cards();
        let mut mendable = StoredLanes::default();
        for (count, own) in mendable.iter_mut().zip(self.cards.values()) {
            *count = (own.wanted & all.near[1]).count_ones() as u16;
        }
        let (top, prize) = (load(simd, &self.top_rank), load(simd, &self.prize));
        let (suit, run_parent) = (load(simd, &self.top_suit), load(simd, &self.runs.wants[0]));
        let can_join = is_among(simd, (suit, run_parent), all.top);
        let first_parent = load(simd, &self.sequences.wants[0]);
        let second_parent = load(simd, &self.second_parent);
        let buried = load(simd, &self.sequences.uncovers[0]);
        let run_wants = load(simd, &self.runs.all_wants);
        let (offers, offered_twice) = once_and_twice(top);
        let (needed, needed_twice) = once_and_twice(first_parent);
        let needed_next = union(second_parent);
        let in_reach = self.runs.reach(simd, offers);
        let in_loose_reach = self.sequences.reach(simd, in_reach);
        let tiers = [offers, in_reach, in_loose_reach, in_loose_reach | union(buried)];
        let lacking = [
            count_outside(run_wants, offers),
            count_outside(run_wants, in_reach),
            count_outside(load(simd, &self.sequences.all_wants), in_loose_reach),
        ];
        let one_short = where_none(lacking[1] - 1, prize);
        Overview {
            gained: Prizes::total(load(simd, &self.gained)),
            offers,
            in_reach,
            keys_to_holes: union(where_none(one_short - HOLE, run_wants)) & !in_reach,
            keys_to_turns: union(where_none(one_short - TURN, run_wants)) & !in_reach,
            moves: meets(run_parent, offers).reduce_sum(),
            joins: can_join.reduce_sum(),
            sequence_moves: meets(first_parent, offers).reduce_sum(),
            mendable: (all.wanted & all.near[1]).count_ones() as u16,
            missing: [
                fewest_missing(all.near[0]),
                fewest_missing(all.near[1]),
                fewest_missing(all.near[2]),
                fewest_missing(all.near[3]),
            ],
            at_once: Prizes::total(where_none(lacking[0], prize)),
            soon: Prizes::total(where_none(lacking[1], prize)),
            with_a_hole: Prizes::total(one_short),
            loosely: Prizes::total(where_none(lacking[2], prize)),
            loosely_with_a_hole: Prizes::total(where_none(lacking[2] - 1, prize)),
            prospects: Prospects {
                first_parent: distances(simd, first_parent, tiers),
                second_parent: distances(simd, second_parent, tiers),
                lacking,
                has_rival: meets(first_parent, needed_twice),
                has_twin: meets(top, offered_twice),
                top_demand: meets(top, needed) * 2 + meets(top, needed_next),
                buried_demand: meets(buried, needed) * 2 + meets(buried, needed_next),
                buried_is_offered: meets(buried, offers),
                suit_parent: can_join
                    + is_among(simd, (suit, run_parent), all.near[1])
                    + is_among(simd, (suit, run_parent), all.near[2]),
                suit_child: is_among(simd, (suit, top), all.parent)
                    + is_among(simd, (suit, top), all.parents)
                    + is_among(simd, (suit, top), all.near[2] << 1),
                mendable: load(simd, &mendable),
            },
        }
    }

    #[inline(always)]
    fn all_cards(&self) -> CardSets {
        let mut all = CardSets::default();
        for own in self.cards.values() {
            for depth in 0..DEPTHS {
                all.near[depth] |= own.near[depth];
            }
            all.top |= own.top;
            all.parent |= own.parent;
            all.wanted |= own.wanted;
            all.parents |= own.parents;
        }
        all
    }
}

/// For each parent, how many of four widening sets of ranks miss it: 0 to 4. A king's is 5, and a
/// column with no such sequence has 6.
#[inline(always)]
fn distances<S: Simd>(simd: S, parents: Lanes<S>, tiers: [Ranks; 4]) -> Lanes<S> {
    let mut distances = meets(parents, ABOVE_THE_KING) + where_none(parents, Lanes::splat(simd, 2));
    for ranks in tiers {
        distances += where_none(parents & ranks, Lanes::splat(simd, 1));
    }
    distances
}

#[inline(always)]
fn fewest_missing(cards: Cards) -> u16 {
    let held = |suit: u32| ((cards >> (16 * suit)) as Ranks).count_ones();
    13 - held(0).max(held(1)).max(held(2)).max(held(3)) as u16
}
