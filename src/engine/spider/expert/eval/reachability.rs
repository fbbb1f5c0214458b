//! A quick estimate of which cards can be uncovered from a position.
//!
//! A rank is *in reach* if a column offers it, or if moving pieces onto ranks in reach uncovers it.
//! That ignores that an offer is used up when it is taken, and so needs no search.

use fearless_simd::prelude::*;

use super::column_summary::{CardSets, Clearing, ColumnSummary, DEPTHS, PIECES};
use super::lanes::{
    Lanes, StoredLanes, count_outside, is_among, load, meets, once_and_twice, union, where_none,
};
use crate::engine::spider::expert::stacks::{CardSet, Ranks};
use crate::rules::spider::{Column, PerColumn};

/// What clearing a column gains: an empty column or a turned card. Each has its own byte, so one
/// sum counts both.
const EMPTY: u16 = 1;
const TURN: u16 = 1 << 8;
/// How many times an uncovered rank may free another.
const REACH_ITERATIONS: usize = 3;
/// The parent that a king would need.
const ABOVE_THE_KING: Ranks = 1 << 13;

/// Every column's [`Clearing`].
#[derive(Clone, Default)]
struct Clearings {
    wants: [StoredLanes; PIECES],
    uncovers: [StoredLanes; PIECES],
    all_wants: StoredLanes,
}

impl Clearings {
    #[inline(always)]
    fn set(&mut self, lane: usize, clearing: &Clearing) {
        for piece in 0..PIECES {
            self.wants[piece][lane] = clearing.wants[piece];
            self.uncovers[piece][lane] = clearing.uncovers[piece];
        }
        self.all_wants[lane] = clearing.all_wants();
    }

    /// The ranks in reach, given those on offer.
    #[inline(always)]
    fn reach<S: Simd>(&self, simd: S, mut ranks: Ranks) -> Ranks {
        for _ in 0..REACH_ITERATIONS {
            let mut uncovered = Lanes::splat(simd, ranks);
            for (wants, uncovers) in self.wants.iter().zip(&self.uncovers) {
                uncovered |= where_none(load(simd, wants) & !ranks, load(simd, uncovers));
            }
            ranks = union(uncovered);
        }
        ranks
    }
}

/// The summaries of all ten columns, as a struct of arrays.
#[derive(Clone, Default)]
pub struct ColumnSummaries {
    cards: PerColumn<CardSets>,
    runs: Clearings,
    sequences: Clearings,
    top_suit: StoredLanes,
    top_rank: StoredLanes,
    second_parent: StoredLanes,
    /// What clearing the column would gain, or 0 if it is already clear.
    gain: StoredLanes,
    /// What the column has gained if it is already clear, and otherwise 0.
    gained: StoredLanes,
}

/// How many columns could be cleared, split by whether that would empty them or turn a card.
#[derive(Clone, Copy)]
pub struct Gains {
    pub empties: u16,
    pub turns: u16,
}

impl Gains {
    #[inline(always)]
    fn total<S: Simd>(gains: Lanes<S>) -> Self {
        let [empties, turns] = gains.reduce_sum().to_le_bytes();
        Self { empties: empties.into(), turns: turns.into() }
    }
}

/// The table as a whole.
pub struct Reachability<S: Simd> {
    /// Columns that are empty or about to turn.
    pub gained: Gains,
    /// The ranks at the ends of the columns, and those in reach run by run.
    pub offers: Ranks,
    pub in_reach: Ranks,
    /// The ranks that are the only thing some column lacks in order to be emptied, or to turn a
    /// card.
    pub keys_to_empties: Ranks,
    pub keys_to_turns: Ranks,
    /// The number of columns whose last run can move.
    pub moves: u16,
    /// The number of columns whose last run can move in suit.
    pub joins: u16,
    /// The number of columns whose last sequence has somewhere to go.
    pub sequence_moves: u16,
    /// The number of joints whose parent in suit is in the last sequence of some column.
    pub joinable: u16,
    /// At each depth, the fewest ranks that any suit lacks.
    pub missing: [u16; DEPTHS],
    /// The gains from clearing run by run: onto the ranks on offer, onto the ranks in reach, and
    /// with the help of one empty column.
    pub at_once: Gains,
    pub soon: Gains,
    pub with_an_empty: Gains,
    /// The gains from clearing sequence by sequence: onto the ranks in reach that way, and with the
    /// help of one empty column.
    pub loosely: Gains,
    pub loosely_with_an_empty: Gains,
    pub relations: Relations<S>,
}

/// How each column relates to the others.
pub struct Relations<S: Simd> {
    /// How far off the parents of the last two sequences are; see [`distances`].
    pub first_parent: Lanes<S>,
    pub second_parent: Lanes<S>,
    /// How many ranks the column lacks to be cleared, in the senses of `at_once`, `soon` and
    /// `loosely`.
    pub lacking: [Lanes<S>; 3],
    /// 1 if another column's last sequence needs the same rank as this column's.
    pub has_rival: Lanes<S>,
    /// 1 if another column offers the same rank as this one.
    pub has_twin: Lanes<S>,
    /// The demand for the column's last rank, and for the rank under its last sequence: 2 if some
    /// last sequence needs that rank, plus 1 if some second-last sequence does.
    pub top_demand: Lanes<S>,
    pub buried_demand: Lanes<S>,
    /// 1 if the rank under the column's last sequence is on offer anyway.
    pub buried_is_offered: Lanes<S>,
    /// From 0 to 3, how near at hand the cards are that would go under and on top of the column's
    /// last run in suit.
    pub suit_parent: Lanes<S>,
    pub suit_child: Lanes<S>,
    pub joinable: Lanes<S>,
}

impl ColumnSummaries {
    #[inline(always)]
    pub fn set(&mut self, column: Column, summary: &ColumnSummary) {
        let (lane, is_clear) = (column.index(), summary.top_rank == 0);
        let gain = if summary.hides_cards { TURN } else { EMPTY };
        self.cards[column] = summary.cards;
        self.runs.set(lane, &summary.run_by_run);
        self.sequences.set(lane, &summary.sequence_by_sequence);
        self.top_suit[lane] = summary.top_suit.into();
        self.top_rank[lane] = summary.top_rank;
        self.second_parent[lane] = summary.second_parent;
        (self.gain[lane], self.gained[lane]) = if is_clear { (0, gain) } else { (gain, 0) };
    }

    #[inline(always)]
    pub fn reachability<S: Simd>(&self, simd: S) -> Reachability<S> {
        let all = self.all_cards();
        let mut joinable = StoredLanes::default();
        for (count, own) in joinable.iter_mut().zip(self.cards.values()) {
            *count = (own.wanted & all.near[1]).count_ones() as u16;
        }
        let (top, gain) = (load(simd, &self.top_rank), load(simd, &self.gain));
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
        let one_short = where_none(lacking[1] - 1, gain);
        Reachability {
            gained: Gains::total(load(simd, &self.gained)),
            offers,
            in_reach,
            keys_to_empties: union(where_none(one_short - EMPTY, run_wants)) & !in_reach,
            keys_to_turns: union(where_none(one_short - TURN, run_wants)) & !in_reach,
            moves: meets(run_parent, offers).reduce_sum(),
            joins: can_join.reduce_sum(),
            sequence_moves: meets(first_parent, offers).reduce_sum(),
            joinable: (all.wanted & all.near[1]).count_ones() as u16,
            missing: [
                fewest_missing(all.near[0]),
                fewest_missing(all.near[1]),
                fewest_missing(all.near[2]),
                fewest_missing(all.near[3]),
            ],
            at_once: Gains::total(where_none(lacking[0], gain)),
            soon: Gains::total(where_none(lacking[1], gain)),
            with_an_empty: Gains::total(one_short),
            loosely: Gains::total(where_none(lacking[2], gain)),
            loosely_with_an_empty: Gains::total(where_none(lacking[2] - 1, gain)),
            relations: Relations {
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
                joinable: load(simd, &joinable),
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

/// How far off each column's parent is: the number of `tiers` that lack it, from 0 to 4. The tiers
/// are ever wider sets of ranks. A king gets 5, and a column with no such sequence gets 6.
#[inline(always)]
fn distances<S: Simd>(simd: S, parents: Lanes<S>, tiers: [Ranks; 4]) -> Lanes<S> {
    let mut distances = meets(parents, ABOVE_THE_KING) + where_none(parents, Lanes::splat(simd, 2));
    for ranks in tiers {
        distances += where_none(parents & ranks, Lanes::splat(simd, 1));
    }
    distances
}

#[inline(always)]
fn fewest_missing(cards: CardSet) -> u16 {
    let held = |suit: u32| ((cards >> (16 * suit)) as Ranks).count_ones();
    13 - held(0).max(held(1)).max(held(2)).max(held(3)) as u16
}
