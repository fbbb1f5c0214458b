//! A score for a table that a person could add up. It uses the counts that the review compares, and
//! gives each a small whole number of points.
//!
//! The review works out what the next card would allow by searching with every unseen card. The
//! counts here only look at the ranks of the uncovered cards, as a player does.

use std::ops::ControlFlow;

use crate::engine::spider::expert::stacks::{CardSet, Ranks, card_bit};
use crate::engine::spider::reach::{Table, explore};
use crate::rules::spider::{Column, Move, RUN_LENGTH, Visible};

const EVERY_RANK: Ranks = (1 << RUN_LENGTH) - 1;

/// The points for one unit of each count. They were tuned for wins with two suits, and then
/// rounded.
pub const POINTS: Counts = Counts {
    finished_runs: 20,
    turned_cards: 5,
    empty_columns: 1,
    joins: 3,
    next_place: 2,
    next_join: 1,
    next_round: 1,
    next_empty: 1,
};

/// The counts of one table. The last three are 0 unless a card is about to turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub finished_runs: i32,
    pub turned_cards: i32,
    pub empty_columns: i32,
    /// Minus the number of runs, because each join in suit makes one run out of two. Only the
    /// difference between two tables means anything.
    pub joins: i32,
    /// How many ranks have a place to go, on an uncovered card or in an empty column.
    pub next_place: i32,
    /// How many different cards would join a run in suit.
    pub next_join: i32,
    /// How many ranks, if they came next, would let a column turn a card, summed over the columns.
    pub next_round: i32,
    /// How many ranks, if they came next, would let a column be emptied, summed over the columns.
    pub next_empty: i32,
}

impl Counts {
    pub fn of(table: &Table) -> Self {
        let (mut counts, uncovered) = (Self::of_runs(table), places(table));
        let empty = counts.empty_columns;
        counts.next_place = count_ranks(if empty > 0 { EVERY_RANK } else { uncovered });
        if !table.is_turning() {
            return counts;
        }
        counts.next_join = joining_cards(table).count_ones() as i32;
        for (column, pile) in table.piles().iter() {
            counts.turned_cards += i32::from(pile.is_about_to_turn());
            match (pile.runs, pile.face_down) {
                (0, 0) => {}
                // The card that turns clears its own column if it has a place to go.
                (0, 1) => counts.next_empty += counts.next_place,
                (0, _) => counts.next_round += counts.next_place,
                // Emptying one column by filling another would gain nothing.
                (_, 0) => {
                    counts.next_empty += count_ranks(ranks_that_clear(table, column, uncovered, 0))
                }
                (_, _) => {
                    counts.next_round +=
                        count_ranks(ranks_that_clear(table, column, uncovered, empty))
                }
            }
        }
        counts
    }

    /// The counts at the end of `line`, before its card turns or its row is dealt.
    pub fn after(start: &Visible, line: &[Move]) -> Self {
        let mut counts = Self::default();
        let _ = explore(&start.preview_end(line), 0, &[], |table| {
            counts = Self::of(&table);
            ControlFlow::Break(())
        });
        counts
    }

    fn of_runs(table: &Table) -> Self {
        let (piles, finished_runs) = (table.piles(), table.finished_runs() as i32);
        let runs: i32 = piles.values().map(|pile| i32::from(pile.runs)).sum();
        let empty_columns = piles.values().filter(|pile| pile.is_empty()).count() as i32;
        Self { finished_runs, empty_columns, joins: -runs - finished_runs, ..Self::default() }
    }

    pub fn score(self, points: Self) -> i32 {
        self.finished_runs * points.finished_runs
            + self.turned_cards * points.turned_cards
            + self.empty_columns * points.empty_columns
            + self.joins * points.joins
            + self.next_place * points.next_place
            + self.next_join * points.next_join
            + self.next_round * points.next_round
            + self.next_empty * points.next_empty
    }
}

/// The score of a table that is about to be dealt on. The row will cover every card, so only the
/// runs count. An empty column costs a point, because it has yet to be filled.
pub fn score_before_a_deal(table: &Table, points: Counts) -> i32 {
    Counts::of_runs(table).score(Counts { empty_columns: -1, ..points })
}

fn count_ranks(ranks: Ranks) -> i32 {
    ranks.count_ones() as i32
}

/// The ranks that fit on an uncovered card.
fn places(table: &Table) -> Ranks {
    let piles = table.piles();
    piles.values().filter_map(|pile| pile.run).fold(0, |ranks, run| ranks | 1 << run.low >> 1)
}

/// The cards that would lengthen an uncovered run, at either end.
fn joining_cards(table: &Table) -> CardSet {
    let piles = table.piles();
    piles.values().filter_map(|pile| pile.run).fold(0, |cards, run| {
        let ends = [run.low.wrapping_sub(1), run.high + 1].into_iter();
        let ends = ends.filter(|&rank| usize::from(rank) < RUN_LENGTH);
        ends.fold(cards, |cards, rank| cards | card_bit(run.suit, rank))
    })
}

/// The ranks that, as the next card, would let every run of `column` move away. A run can move if
/// its rank is in `places`, or into one of the `empty` columns, or onto that next card.
fn ranks_that_clear(table: &Table, column: Column, mut places: Ranks, empty: i32) -> Ranks {
    let (mut wanted, mut unplaced) = (0, 0);
    for run in table.runs(column) {
        let head = 1 << run.high;
        if places & head == 0 {
            wanted |= head << 1;
            unplaced += 1;
        }
        if unplaced > empty + 1 {
            return 0;
        }
        places &= !head;
    }
    if unplaced > empty { wanted & EVERY_RANK } else { EVERY_RANK }
}
