//! Interned columns. Each distinct column that a search meets gets a number, so that positions are
//! small and can be compared exactly.

use rustc_hash::FxHashMap;

use crate::engine::spider::packed::{Deck, Face, IDS, Id, Packed, TABLE, rank_of};
use crate::rules::spider::Column;

/// The number of an interned column. Twins count as the same card. A column with only face-down
/// cards is numbered by the `Id` of its last card.
pub type StackKey = u32;
pub const EMPTY: StackKey = 0;

pub struct StackInterner {
    /// For each stack, the stack under its last card, and that card.
    parts: Vec<(StackKey, Face)>,
    numbers: FxHashMap<(StackKey, Face), StackKey>,
}

impl StackInterner {
    pub fn new(deck: &Deck) -> Self {
        let part = |id: Id| (face_down(deck, id.saturating_sub(1)), deck.face(id));
        Self { parts: (0..IDS as Id).map(part).collect(), numbers: FxHashMap::default() }
    }

    pub fn of(&mut self, deck: &Deck, position: &Packed, column: Column) -> StackKey {
        self.up_to(deck, position, position.floor[column], position.top[column])
    }

    fn up_to(&mut self, deck: &Deck, position: &Packed, floor: Id, card: Id) -> StackKey {
        if card == floor {
            return face_down(deck, floor);
        }
        let part = (self.up_to(deck, position, floor, position.under(card)), deck.face(card));
        *self.numbers.entry(part).or_insert_with(|| {
            self.parts.push(part);
            self.parts.len() as StackKey - 1
        })
    }

    pub fn top(&self, stack: StackKey) -> Face {
        self.parts[stack as usize].1
    }

    /// The cards of the run at the end of a stack, from the last card down, each with the stack
    /// that it lies on.
    pub fn run(&self, stack: StackKey) -> impl Iterator<Item = (StackKey, Face)> {
        let last = (stack != EMPTY).then(|| self.parts[stack as usize]);
        std::iter::successors(last, |&(rest, face)| {
            let next = self.parts[rest as usize];
            (rest as usize >= IDS && next.1 == face + 1).then_some(next)
        })
    }

    /// The number of cards that lie on a card other than the next rank up.
    pub fn breaks(&self, stack: StackKey) -> u8 {
        let (rest, face) = self.parts[stack as usize];
        if rest == EMPTY {
            return 0;
        }
        self.breaks(rest) + u8::from(rank_of(self.top(rest)) != rank_of(face) + 1)
    }

    pub fn bytes(&self) -> usize {
        self.numbers.capacity() * 48
    }
}

fn face_down(deck: &Deck, last: Id) -> StackKey {
    if deck.face(last) == TABLE { EMPTY } else { last.into() }
}
