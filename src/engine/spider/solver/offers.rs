//! The moves that the beam considers.

use crate::engine::spider::bits::set_bits;
use crate::engine::spider::packed::{Id, Layout, Packed, TABLE};
use crate::rules::spider::Column;

/// A card, and the columns that it might go to, one bit each.
#[derive(Clone, Copy)]
pub struct Offer {
    pub from: Column,
    pub card: Id,
    pub targets: u16,
}

/// A run is split only onto its own suit, or into a hole that must be filled before a deal.
#[inline(always)]
pub fn list_offers(layout: &Layout, packed: &Packed, offers: &mut Vec<Offer>) {
    offers.clear();
    // By rank, the columns that end in it; the table has a rank of its own.
    let (mut ending_in, mut top_faces) = ([0_u16; 16], 0_u64);
    for (column, &top) in packed.top.iter() {
        ending_in[usize::from(layout.rank(top))] |= 1 << column.index();
        top_faces |= 1 << (layout.face(top) % 64);
    }
    let takers = |card| ending_in[usize::from(layout.rank(card) + 1) % 16];
    let all_holes = ending_in[usize::from(TABLE)];
    // Holes differ only in the card that will be dealt on them.
    let (holes, split_holes) = if packed.deals_left == 0 {
        (all_holes & all_holes.wrapping_neg(), 0)
    } else {
        (all_holes, all_holes)
    };
    for (from, &head) in packed.head.iter() {
        if packed.is_empty(from) {
            continue;
        }
        let is_idle = packed.deals_left == 0 && layout.face(packed.under(head)) == TABLE;
        let targets = takers(head) | if is_idle { 0 } else { holes };
        if targets != 0 {
            offers.push(Offer { from, card: head, targets });
        }
        let splits = (2 << (layout.face(head) % 64)) - (2 << (layout.face(packed.top[from]) % 64));
        if top_faces & splits == 0 && split_holes == 0 {
            continue;
        }
        for card in packed.cards_above(from, head) {
            let in_suit = |&column: &usize| {
                layout.face(packed.top[Column::wrapping(column)]) == layout.face(card) + 1
            };
            let targets = set_bits(takers(card).into())
                .filter(in_suit)
                .fold(split_holes, |targets, column| targets | 1 << column);
            if targets != 0 {
                offers.push(Offer { from, card, targets });
            }
        }
    }
}
