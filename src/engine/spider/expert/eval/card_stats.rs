//! Counts of the cards in sight and of those unseen. They stay valid until a card turns, a row is
//! dealt or a run is finished.

use crate::engine::spider::expert::stacks::{CardSet, Ranks, Removed, card_bit};
use crate::rules::spider::{RUN_LENGTH, RUNS_TO_WIN, Visible};

#[derive(Clone, PartialEq)]
pub struct CardStats {
    pub deals_left: usize,
    /// 0, 1 or 2, for one, two or four suits.
    pub suits: usize,
    pub face_down: usize,
    pub removed: Removed,
    /// The face-up copies of each card, indexed by suit and then by rank plus one. The padding
    /// gives every rank two neighbours.
    pub in_sight: [[u8; 15]; 4],
    /// The cards with exactly one copy in sight.
    pub singles: CardSet,
    /// For each suit, how many of its ranks are not in sight.
    pub ranks_missing: [usize; 4],
    unseen_of_rank: [u8; RUN_LENGTH],
    /// Lookup tables for the number of unseen cards in a set of ranks: one table for the low seven
    /// ranks, and one for the high six.
    unseen_among: [[u8; 128]; 2],
    /// The chance of drawing one particular unseen card, out of 65,536.
    card_share: usize,
}

impl CardStats {
    pub fn of(visible: &Visible) -> Self {
        let mut in_sight = [[0; 15]; 4];
        for card in visible.face_up_cards() {
            in_sight[card.suit as usize][card.rank.index() + 1] += 1;
        }
        let copies = RUNS_TO_WIN - visible.removed().len();
        let unseen_of_rank: [u8; RUN_LENGTH] = std::array::from_fn(|rank| {
            (copies as u8).saturating_sub(in_sight.iter().map(|suit| suit[rank + 1]).sum())
        });
        let mut unseen_among = [[0; 128]; 2];
        for (table, counts) in unseen_among.iter_mut().zip(unseen_of_rank.chunks(7)) {
            for set in 1..1usize << counts.len() {
                table[set] = table[set & (set - 1)] + counts[set.trailing_zeros() as usize];
            }
        }
        let unseen: usize = unseen_of_rank.iter().copied().map(usize::from).sum();
        Self {
            deals_left: visible.deals_left(),
            suits: visible.variant().suits as usize,
            face_down: visible.face_down(),
            removed: Removed::of(visible.removed()),
            in_sight,
            singles: 0,
            ranks_missing: [0; 4],
            unseen_of_rank,
            unseen_among,
            card_share: 65_536 / unseen.max(1),
        }
        .with_suits_counted()
    }

    /// The counts after more runs have been finished. `removed` is the new total.
    pub fn after(&self, removed: Removed) -> Self {
        let mut later = Self { removed, ..self.clone() };
        for (suit, counts) in later.in_sight.iter_mut().enumerate() {
            let gone = removed.of_suit(suit) - self.removed.of_suit(suit);
            counts.iter_mut().for_each(|count| *count = count.saturating_sub(gone));
        }
        later.with_suits_counted()
    }

    fn with_suits_counted(mut self) -> Self {
        (self.singles, self.ranks_missing) = (0, [0; 4]);
        for (suit, counts) in self.in_sight.iter().enumerate() {
            for (rank, &count) in counts[1..=RUN_LENGTH].iter().enumerate() {
                self.ranks_missing[suit] += usize::from(count == 0);
                self.singles |= card_bit(suit as u8, rank as u8) * CardSet::from(count == 1);
            }
        }
        self
    }

    /// How many cards of a rank are unseen. There are none above the king.
    #[inline(always)]
    pub fn unseen(&self, rank: usize) -> u8 {
        self.unseen_of_rank.get(rank).copied().unwrap_or(0)
    }

    /// The chance that the next card has one of these ranks, as a whole number from 0 to `scale`.
    #[inline(always)]
    pub fn chance_of(&self, ranks: Ranks, scale: usize) -> usize {
        let ranks = usize::from(ranks);
        let cards = self.unseen_among[0][ranks & 127] + self.unseen_among[1][ranks >> 7 & 63];
        (usize::from(cards) * self.card_share * scale).div_ceil(65_536)
    }

    /// How many more cards of rank `high` are in sight than of the rank that they lie on.
    #[inline(always)]
    pub fn surplus(&self, high: usize) -> isize {
        let parents = self.unseen_of_rank.get(high + 1);
        parents.map_or(0, |&parents| isize::from(parents) - isize::from(self.unseen_of_rank[high]))
    }

    /// The fewest sequences that the cards in sight could make. If that is more than ten, they
    /// cannot all be put in order.
    pub fn fewest_sequences(&self) -> usize {
        let kings: u8 = self.in_sight.iter().map(|suit| suit[RUN_LENGTH]).sum();
        let orphans: isize = (0..RUN_LENGTH).map(|rank| self.surplus(rank).max(0)).sum();
        usize::from(kings) + orphans as usize
    }
}
