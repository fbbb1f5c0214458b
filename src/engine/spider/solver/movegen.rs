//! The moves that the beam considers.

use crate::engine::spider::packed::{Deck, Id, Packed, TABLE, set_bits};
use crate::rules::spider::Column;

/// A card, and the set of columns that it might go to, with one bit for each column.
#[derive(Clone, Copy)]
pub struct CardMoves {
    pub from: Column,
    pub card: Id,
    pub targets: u16,
}

/// Fills `card_moves` with the moves worth trying. A run is split only onto its own suit, or into
/// an empty column that must be filled before a deal.
#[inline(always)]
pub fn list_moves(deck: &Deck, packed: &Packed, card_moves: &mut Vec<CardMoves>) {
    card_moves.clear();
    // For each rank, the columns that end in it. The bare table has a rank of its own.
    let (mut ending_in, mut top_faces) = ([0_u16; 16], 0_u64);
    for (column, &top) in packed.top.iter() {
        ending_in[usize::from(deck.rank(top))] |= 1 << column.index();
        top_faces |= 1 << (deck.face(top) % 64);
    }
    let takers = |card| ending_in[usize::from(deck.rank(card) + 1) % 16];
    let all_empties = ending_in[usize::from(TABLE)];
    // Empty columns differ only in the card that will be dealt on them.
    let (empties, split_empties) = if packed.deals_left == 0 {
        (all_empties & all_empties.wrapping_neg(), 0)
    } else {
        (all_empties, all_empties)
    };
    for (from, &head) in packed.head.iter() {
        if packed.is_empty(from) {
            continue;
        }
        let is_idle = packed.deals_left == 0 && deck.face(packed.under(head)) == TABLE;
        let targets = takers(head) | if is_idle { 0 } else { empties };
        if targets != 0 {
            card_moves.push(CardMoves { from, card: head, targets });
        }
        let splits = (2 << (deck.face(head) % 64)) - (2 << (deck.face(packed.top[from]) % 64));
        if top_faces & splits == 0 && split_empties == 0 {
            continue;
        }
        for card in packed.cards_above(from, head) {
            let in_suit = |&column: &usize| {
                deck.face(packed.top[Column::wrapping(column)]) == deck.face(card) + 1
            };
            let targets = set_bits(takers(card).into())
                .filter(in_suit)
                .fold(split_empties, |targets, column| targets | 1 << column);
            if targets != 0 {
                card_moves.push(CardMoves { from, card, targets });
            }
        }
    }
}
