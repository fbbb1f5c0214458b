//! What a person can count at the end of a line: on the table, and among the cards that can come
//! next.

use std::array::from_fn;

use serde::Serialize;

use crate::engine::spider::expert::rollout::compare::LineEnd;
use crate::engine::spider::expert::stacks::Stack;
use crate::engine::spider::reach::{Table, can_reach};
use crate::rules::rng::SeededRng;
use crate::rules::spider::{COLUMNS, Card, Column, Pile, RUN_LENGTH, Rank, Visible};

/// A next card counts as helpful if it lets the player reach the aim within this many moves. The
/// sentences in `reason.rs` spell this number out as "three".
const LOOKAHEAD: usize = 3;
/// There are too many possible rows to count, so this many are tried.
const TRIAL_ROWS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    FinishedRuns,
    TurnedCards,
    EmptyColumns,
    Joins,
    /// The next cards after which another card can be turned.
    NextTurn,
    /// The next cards after which a column is empty or can be emptied. Empty columns that both
    /// lines leave do not count.
    NextEmpty,
    /// The next cards that fit on an uncovered card.
    NextPlace,
    /// The next cards that fit on an uncovered card of their suit, or take a run of their suit.
    NextJoin,
}

/// What can come after a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    /// Any one of the unseen cards, which are sorted.
    Cards(Vec<Card>),
    /// A row from the stock. Each trial is a shuffle of all the unseen cards, because a row can
    /// finish a run and so turn a card too.
    Rows(Vec<Vec<Card>>),
}

impl Next {
    /// What can come after both lines. Returns `None` unless both turn one card or both deal,
    /// because cards cannot be weighed against rows.
    pub fn after_both(ends: &[LineEnd; 2]) -> Option<Self> {
        let unseen = ends[0].position.unseen_cards();
        if ends.iter().all(|end| end.position.turning_columns().count() == 1) {
            return Some(Self::Cards(unseen));
        }
        let mut rng = SeededRng::new(0);
        let shuffled = |_| {
            let mut order = unseen.clone();
            rng.shuffle(&mut order);
            order
        };
        ends.iter()
            .all(|end| end.is_deal)
            .then(|| Self::Rows((0..TRIAL_ROWS).map(shuffled).collect()))
    }

    pub fn total(&self) -> usize {
        match self {
            Self::Cards(cards) => cards.len(),
            Self::Rows(rows) => rows.len(),
        }
    }
}

/// One count at the end of one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CountFigure {
    /// Runs and joins are counted from the start of the line, so splitting a run gives -1.
    pub number: isize,
    /// The cards that were counted, if this is a count of next cards.
    pub cards: Vec<Card>,
}

impl CountFigure {
    fn of_cards(cards: Vec<Card>) -> Self {
        Self { number: cards.len() as isize, cards }
    }

    /// The ranks for which every unseen card is counted here and none in `other`, lowest first.
    pub fn ranks_beyond(&self, other: &Self, unseen: &[Card]) -> Vec<Rank> {
        let copies = |cards: &[Card], rank| cards.iter().filter(|card| card.rank == rank).count();
        let is_gained = |&rank: &Rank| {
            let all = copies(unseen, rank);
            all > 0 && copies(&self.cards, rank) == all && copies(&other.cards, rank) == 0
        };
        Rank::all().filter(is_gained).collect()
    }
}

impl Count {
    pub fn is_of_next_card(self) -> bool {
        matches!(self, Self::NextTurn | Self::NextEmpty | Self::NextPlace | Self::NextJoin)
    }

    /// What one more of this count is worth, in the network's log-odds. For a count of next cards,
    /// it is the worth of going from none of them to all. `docs/coach.md` says where the weights
    /// come from.
    pub fn weight(self) -> f32 {
        match self {
            Self::FinishedRuns => 0.1,
            Self::TurnedCards => 0.9,
            Self::EmptyColumns => 0.08,
            Self::Joins => 0.06,
            Self::NextTurn => 0.55,
            Self::NextEmpty => 0.33,
            Self::NextPlace => 0.35,
            Self::NextJoin => 0.25,
        }
    }

    /// The figures at the ends of two lines from `start`, or `None` if this count has no meaning
    /// there.
    pub fn at(
        self,
        start: &Visible,
        ends: &[LineEnd; 2],
        next: Option<&Next>,
    ) -> Option<[CountFigure; 2]> {
        // A row fills every empty column, but a turned card leaves them empty.
        let empty =
            |end: &LineEnd| if end.is_deal { 0 } else { end.position.empty_columns().count() };
        let shared_empty = empty(&ends[0]).min(empty(&ends[1]));
        let [first, second] =
            ends.each_ref().map(|end| self.figure(start, end, next, shared_empty));
        Some([first?, second?])
    }

    fn figure(
        self,
        start: &Visible,
        end: &LineEnd,
        next: Option<&Next>,
        shared_empty: usize,
    ) -> Option<CountFigure> {
        let position = &end.position;
        let number = match (self, next) {
            (Self::FinishedRuns, _) => (position.removed().len() - start.removed().len()) as isize,
            (Self::TurnedCards, _) => position.turning_columns().count() as isize,
            (Self::EmptyColumns, _) => position.empty_columns().count() as isize,
            (Self::Joins, _) => joins(position) - joins(start),
            (_, Some(Next::Cards(unseen))) => {
                let helps = |copies: &&[Card]| self.is_met_by(copies[0], end, shared_empty);
                let helpful = unseen.chunk_by(Card::eq).filter(helps).flatten().copied();
                return Some(CountFigure::of_cards(helpful.collect()));
            }
            (Self::NextTurn | Self::NextEmpty, Some(Next::Rows(orders))) => {
                orders.iter().filter(|order| self.is_within_reach(&end.revealed(order), 0)).count()
                    as isize
            }
            _ => return None,
        };
        Some(CountFigure { number, cards: Vec::new() })
    }

    fn is_met_by(self, card: Card, end: &LineEnd, shared_empty: usize) -> bool {
        let mut piles = end.position.piles().values();
        match self {
            Self::NextPlace => piles.filter_map(Pile::top).any(|top| card.fits_on(top)),
            Self::NextJoin => piles.any(|pile| {
                pile.top().is_some_and(|top| card.continues(top) || pile.run()[0].continues(card))
            }),
            _ => self.is_within_reach(&end.showing(&[card]), shared_empty),
        }
    }

    /// Whether a few moves can turn a card (for `NextTurn`), or leave more than `shared_empty`
    /// columns empty (for `NextEmpty`).
    fn is_within_reach(self, position: &Visible, shared_empty: usize) -> bool {
        let others = if self == Self::NextTurn { 0 } else { shared_empty };
        can_reach(position, LOOKAHEAD, |table| {
            let piles = table.piles();
            let mut distances: [usize; COLUMNS] =
                from_fn(|index| self.moves_to_clear(piles[Column::wrapping(index)]));
            *distances.select_nth_unstable(others).1
        })
    }

    /// A lower bound on the moves that turn a card in this column (for `NextTurn`) or empty it (for
    /// `NextEmpty`). A move takes at most one run off a column.
    fn moves_to_clear(self, pile: &Stack) -> usize {
        let would_turn = pile.face_down > 0;
        if would_turn == (self == Self::NextTurn) { pile.runs.into() } else { LOOKAHEAD + 1 }
    }

    /// The column that can be turned (for `NextTurn`) or emptied (for `NextEmpty`) in the fewest
    /// moves after `end`, whichever card comes.
    pub fn sure_column(self, end: &LineEnd) -> Option<Column> {
        if !matches!(self, Self::NextTurn | Self::NextEmpty) {
            return None;
        }
        let mut cards = end.position.unseen_cards();
        cards.dedup();
        let is_sure = |moves: usize, column: Column| {
            let distance = |table: &Table| self.moves_to_clear(table.piles()[column]);
            !end.position.pile(column).is_empty()
                && cards.iter().all(|&card| can_reach(&end.showing(&[card]), moves, distance))
        };
        (1..=LOOKAHEAD).find_map(|moves| Column::all().find(|&column| is_sure(moves, column)))
    }
}

/// The number of cards that lie on the next higher card of their suit, including in finished runs.
fn joins(position: &Visible) -> isize {
    let on_table: usize =
        position.piles().values().flat_map(Pile::runs).map(|run| run.len() - 1).sum();
    (on_table + (RUN_LENGTH - 1) * position.removed().len()) as isize
}
