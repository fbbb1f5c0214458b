//! Deadlocks: positions that are lost because no column can ever be emptied.
//!
//! Until a column is empty or a run is complete, a card can only move onto the next rank up. So
//! play a far more generous game, in which a card that could move is set aside, and from then on
//! takes any number of cards, whatever is dealt. That game has no choices, and uncovers every card
//! that real play could. If it neither empties a column nor frees a whole suit, real play cannot
//! either.

use crate::engine::spider::packed::{Deck, Face, Packed, TABLE, rank_of};
use crate::rules::spider::{Column, PerColumn, RUN_LENGTH};

pub fn is_deadlocked(deck: &Deck, position: &Packed) -> bool {
    let mut game = GenerousGame::new(deck, position);
    let mut rows = (1..=position.deals_left).rev().filter_map(|deals| deck.row(deals));
    loop {
        while game.set_aside_a_run() {}
        if game.has_broken_through() {
            return false;
        }
        let Some(row) = rows.next() else { return true };
        for (column, &card) in row.iter() {
            game.piles[column].cards.push(deck.face(card));
        }
    }
}

struct GenerousGame {
    /// The cards that cannot have moved yet.
    piles: PerColumn<UnmovedPile>,
    set_aside: Faces,
}

struct UnmovedPile {
    cards: Vec<Face>,
    face_down: usize,
}

impl GenerousGame {
    fn new(deck: &Deck, position: &Packed) -> Self {
        let pile = |column: Column| {
            let ids =
                std::iter::successors(Some(position.top[column]), |&id| Some(position.under(id)));
            let mut cards: Vec<_> =
                ids.map(|id| deck.face(id)).take_while(|&face| face != TABLE).collect();
            cards.reverse();
            let face_up = position.cards_above(column, position.floor[column]).count();
            UnmovedPile { face_down: cards.len() - face_up, cards }
        };
        Self { piles: PerColumn::from_fn(pile), set_aside: Faces::default() }
    }

    /// Sets aside one run, or part of one, that could move. Returns false if none can.
    fn set_aside_a_run(&mut self) -> bool {
        let takers = self.set_aside.with(self.piles.values().filter_map(|pile| pile.cards.last()));
        for column in Column::all() {
            let pile = &mut self.piles[column];
            let can_move = |&index: &usize| takers.has_rank(rank_of(pile.cards[index]) + 1);
            if let Some(first) = (pile.run_start()..pile.cards.len()).find(can_move) {
                self.set_aside = self.set_aside.with(&pile.cards[first..]);
                pile.cards.truncate(first);
                pile.face_down = pile.face_down.min(first.saturating_sub(1));
                return true;
            }
        }
        false
    }

    fn has_broken_through(&self) -> bool {
        let runs = self.piles.values().flat_map(|pile| &pile.cards[pile.run_start()..]);
        self.piles.values().any(|pile| pile.cards.is_empty())
            || self.set_aside.with(runs).has_a_whole_suit()
    }
}

impl UnmovedPile {
    fn run_start(&self) -> usize {
        let is_break = |&index: &usize| self.cards[index - 1] != self.cards[index] + 1;
        (self.face_down + 1..self.cards.len()).rfind(is_break).unwrap_or(self.face_down)
    }
}

/// A set of faces: for each suit, a bit for each rank.
#[derive(Clone, Copy, Default)]
struct Faces([u16; 4]);

impl Faces {
    fn with<'f>(mut self, faces: impl IntoIterator<Item = &'f Face>) -> Self {
        for &face in faces {
            self.0[usize::from(face >> 4)] |= 1 << rank_of(face);
        }
        self
    }

    fn has_rank(self, rank: u8) -> bool {
        self.0.iter().any(|ranks| ranks & 1 << rank != 0)
    }

    fn has_a_whole_suit(self) -> bool {
        self.0.iter().any(|ranks| ranks.count_ones() as usize == RUN_LENGTH)
    }
}
