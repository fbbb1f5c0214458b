//! A board that is quick to copy and change, for searches that visit millions of them.
//!
//! Every card has a number, and a position records only the number of the card under each. A run
//! of any length therefore moves by changing one byte.

use crate::rules::spider::{
    Board, COLUMNS, Card, Column, Dealing, Move, PerColumn, RUN_LENGTH, RUNS_TO_WIN, Visible,
};

/// The number of a card, or of the bare table under a column.
pub type Id = u8;
pub const IDS: usize = 128;

/// A card's rank in the low four bits and its suit above them. The next higher card of the same
/// suit is therefore `face + 1`.
pub type Face = u8;
pub const FACES: usize = 64;
/// The face of the bare table. Like `BLANK`, it is no card's neighbour in rank or suit.
pub const TABLE: Face = 15;
/// The face of a card that the player cannot see.
const BLANK: Face = 31;

pub fn rank_of(face: Face) -> u8 {
    face & 15
}

fn face_of(card: Option<Card>) -> Face {
    card.map_or(BLANK, |card| (card.suit as u8) << 4 | card.rank.index() as u8)
}

/// The facts that never change during a search: the face of each card, the stock and the rules.
pub struct Deck {
    faces: [Face; 256],
    /// The rows of the stock, the last to be dealt first.
    stock: Vec<PerColumn<Id>>,
    is_relaxed: bool,
}

impl Deck {
    pub fn face(&self, id: Id) -> Face {
        self.faces[usize::from(id)]
    }

    pub fn rank(&self, id: Id) -> u8 {
        rank_of(self.face(id))
    }

    /// The row that is dealt when `deals_left` remain.
    pub fn row(&self, deals_left: u8) -> Option<&PerColumn<Id>> {
        self.stock.get(usize::from(deals_left).checked_sub(1)?)
    }
}

/// A move of `card`, and of the cards on top of it, from one column to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    pub from: Column,
    pub to: Column,
    pub card: Id,
}

/// A shift, or `None` for a deal.
pub type PackedMove = Option<Shift>;

/// The part of a position that moves change. The [`Deck`] holds the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packed {
    /// For each card, the card that it lies on.
    under: [Id; IDS],
    pub top: PerColumn<Id>,
    /// The first card of the run at the end of each column.
    pub head: PerColumn<Id>,
    /// For each column, the topmost face-down card, or the bare table if none is face down. A
    /// column's table and face-down cards have consecutive numbers, so turning a card subtracts 1.
    pub floor: PerColumn<Id>,
    pub deals_left: u8,
    pub removed: u8,
}

impl Packed {
    pub fn of_board(board: &Board) -> (Deck, Self) {
        Self::pack(board.visible(), |column| board.face_down_cards(column).to_vec(), board.stock())
    }

    /// Packs only what a player can see: the face-down cards are blank, and there is no stock.
    pub fn of_visible(visible: &Visible) -> (Deck, Self) {
        Self::pack(visible, |column| vec![None; visible.pile(column).face_down()], &[])
    }

    fn pack(
        visible: &Visible,
        face_down: impl Fn(Column) -> Vec<Option<Card>>,
        stock: &[PerColumn<Option<Card>>],
    ) -> (Deck, Self) {
        let (mut faces, mut next) = ([BLANK; 256], 0);
        let mut number = |face| {
            faces[usize::from(next)] = face;
            next += 1;
            next - 1
        };
        let (mut floor, mut top) = (PerColumn::default(), PerColumn::default());
        for (column, pile) in visible.piles().iter() {
            let table: Id = number(TABLE);
            floor[column] =
                face_down(column).into_iter().fold(table, |_, card| number(face_of(card)));
            top[column] =
                pile.face_up().iter().fold(floor[column], |_, &card| number(face_of(Some(card))));
        }
        let stock: Vec<_> =
            stock.iter().rev().map(|row| row.map(|&card| number(face_of(card)))).collect();
        let mut packed = Self {
            under: std::array::from_fn(|id| (id as Id).saturating_sub(1)),
            top,
            head: top,
            floor,
            deals_left: stock.len() as u8,
            removed: visible.removed().len() as u8,
        };
        let deck = Deck { faces, stock, is_relaxed: visible.variant().dealing == Dealing::Relaxed };
        for column in Column::all() {
            packed.head[column] = packed.find_head(&deck, column);
        }
        (deck, packed)
    }

    pub fn under(&self, id: Id) -> Id {
        self.under[usize::from(id) % IDS]
    }

    pub fn is_empty(&self, column: Column) -> bool {
        self.top[column] == self.floor[column]
    }

    pub fn is_won(&self) -> bool {
        usize::from(self.removed) == RUNS_TO_WIN
    }

    pub fn can_deal(&self, deck: &Deck) -> bool {
        let on_table = (RUNS_TO_WIN - usize::from(self.removed)) * RUN_LENGTH
            - usize::from(self.deals_left) * COLUMNS;
        self.deals_left > 0
            && (deck.is_relaxed
                || on_table < COLUMNS
                || Column::all().all(|column| !self.is_empty(column)))
    }

    /// The cards of a column from its playable end down to, but not including, `stop`.
    pub fn cards_above(&self, column: Column, stop: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(self.top[column]), |&id| Some(self.under(id)))
            .take_while(move |&id| id != stop)
    }

    /// The cards of the run at the end of a column, from its playable end down.
    pub fn run(&self, column: Column) -> impl Iterator<Item = Id> {
        let stop =
            if self.is_empty(column) { self.top[column] } else { self.under(self.head[column]) };
        self.cards_above(column, stop)
    }

    pub fn takes(&self, deck: &Deck, column: Column, card: Id) -> bool {
        self.is_empty(column) || deck.rank(self.top[column]) == deck.rank(card) + 1
    }

    /// Every legal move.
    pub fn moves(&self, deck: &Deck) -> impl Iterator<Item = PackedMove> {
        let cards = Column::all().flat_map(|from| self.run(from).map(move |card| (from, card)));
        let shifts =
            cards.flat_map(|(from, card)| Column::all().map(move |to| Shift { from, to, card }));
        let legal = shifts.filter(|shift| self.takes(deck, shift.to, shift.card));
        legal.map(Some).chain(self.can_deal(deck).then_some(None))
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub fn play(&mut self, deck: &Deck, chosen: PackedMove) {
        if let Some(Shift { from, to, card }) = chosen {
            let (last, uncovered) = (self.top[from], self.under(card));
            self.lay(deck, to, card, last);
            self.top[from] = uncovered;
            if card == self.head[from] {
                self.uncover(deck, from);
            }
        } else if let Some(row) = deck.row(self.deals_left) {
            self.deals_left -= 1;
            for (column, &card) in row.iter() {
                self.lay(deck, column, card, card);
            }
        }
    }

    /// Converts a packed line from this position into the moves that `rules` uses.
    pub fn unpack(mut self, deck: &Deck, line: &[PackedMove]) -> Vec<Move> {
        let unpack_one = |&packed: &PackedMove| {
            let plain = packed.map_or(Move::Deal, |Shift { from, to, card }| Move::Shift {
                from,
                to,
                count: usize::from(deck.rank(card) - deck.rank(self.top[from])) + 1,
            });
            self.play(deck, packed);
            plain
        };
        line.iter().map(unpack_one).collect()
    }

    /// The inverse of [`Self::unpack`]. The line must be legal.
    pub fn repack(mut self, deck: &Deck, line: &[Move]) -> Vec<PackedMove> {
        let pack_one = |&plain: &Move| {
            let packed = match plain {
                Move::Shift { from, to, count } => {
                    self.run(from).take(count).last().map(|card| Shift { from, to, card })
                }
                Move::Deal => None,
            };
            self.play(deck, packed);
            packed
        };
        line.iter().map(pack_one).collect()
    }

    /// Appends a column's contents to `key`. Two columns give the same bytes exactly when they hold
    /// the same cards. *Twins*, which are cards of the same rank and suit, count as the same.
    pub fn append_key(&self, deck: &Deck, column: Column, key: &mut Vec<u8>) {
        const END_OF_COLUMN: u8 = 128;
        key.extend(self.cards_above(column, self.floor[column]).map(|id| deck.face(id)));
        let floor = self.floor[column];
        key.push(if deck.face(floor) == TABLE { u8::MAX } else { END_OF_COLUMN + floor });
    }

    #[inline]
    fn lay(&mut self, deck: &Deck, column: Column, first: Id, last: Id) {
        if deck.face(self.top[column]) != deck.face(first) + 1 {
            self.head[column] = first;
        }
        self.under[usize::from(first) % IDS] = self.top[column];
        self.top[column] = last;
        self.remove_if_finished(deck, column);
    }

    /// Updates a column whose last run has just left, turning a card if one is uncovered.
    fn uncover(&mut self, deck: &Deck, column: Column) {
        if self.is_empty(column) && deck.face(self.floor[column]) != TABLE {
            self.floor[column] -= 1;
        }
        self.head[column] = self.find_head(deck, column);
        self.remove_if_finished(deck, column);
    }

    #[inline]
    fn remove_if_finished(&mut self, deck: &Deck, column: Column) {
        if usize::from(deck.face(self.head[column]) - deck.face(self.top[column])) == RUN_LENGTH - 1
        {
            self.removed += 1;
            self.top[column] = self.under(self.head[column]);
            self.uncover(deck, column);
        }
    }

    fn find_head(&self, deck: &Deck, column: Column) -> Id {
        let mut head = self.top[column];
        while head != self.floor[column]
            && self.under(head) != self.floor[column]
            && deck.face(self.under(head)) == deck.face(head) + 1
        {
            head = self.under(head);
        }
        head
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn set_bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::rng::SeededRng;
    use crate::rules::spider::testing::{random_endgame, random_game};

    fn faces(deck: &Deck, packed: &Packed, column: Column) -> Vec<Face> {
        packed.cards_above(column, packed.floor[column]).map(|id| deck.face(id)).collect()
    }

    #[test]
    fn the_packed_board_agrees_with_the_rules_on_random_play() {
        let openings = (0..20).map(|seed| random_game(seed, 0).remove(0));
        let endgames = (0..40).map(|seed| random_endgame(seed, 2, seed as usize % 2));
        for (seed, mut board) in openings.chain(endgames).enumerate() {
            let mut rng = SeededRng::new(seed as u64);
            let (deck, mut packed) = Packed::of_board(&board);
            for _ in 0..200 {
                let moves: Vec<_> = packed.moves(&deck).collect();
                let plain: Vec<_> =
                    moves.iter().flat_map(|&single| packed.unpack(&deck, &[single])).collect();
                assert_eq!(plain, board.visible().legal_moves());
                let Some(&chosen) = rng.pick(&moves) else { break };
                board = board.play_all(&packed.unpack(&deck, &[chosen])).unwrap();
                packed.play(&deck, chosen);
                let (fresh_deck, fresh) = Packed::of_board(&board);
                assert_eq!((packed.removed, packed.deals_left), (fresh.removed, fresh.deals_left));
                for column in Column::all() {
                    assert_eq!(faces(&deck, &packed, column), faces(&fresh_deck, &fresh, column));
                }
            }
        }
    }
}
