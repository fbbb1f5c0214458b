//! What one column offers the others and needs from them.
//!
//! A column *offers* the rank of its last card. To move a card, it *needs* the card's *parent*: the
//! next rank up.

use crate::engine::spider::expert::stacks::{CardSet, Ranks, Run, StackId, Stacks, card_bit};

/// The number of depths at which a card counts as near: in the last run, or in the last one, two or
/// three sequences.
pub const DEPTHS: usize = 4;
/// How many pieces (runs or sequences) deep the clearing of a column is followed.
pub const PIECES: usize = 3;

/// What it takes to clear a column by moving one piece after another.
#[derive(Clone, Copy, Default)]
pub struct Clearing {
    /// For each piece, the ranks that other columns must offer to move it and those on top of it.
    pub wants: [Ranks; PIECES],
    /// For each piece, the rank that it covers.
    pub uncovers: [Ranks; PIECES],
    /// Ranks that other columns must offer to move every piece.
    needs: Ranks,
    /// Ranks that the pieces already moved will offer.
    supplies: Ranks,
    /// The number of times that a piece needs a rank that is already in `needs`.
    repeats: u8,
    pieces: u8,
}

impl Clearing {
    #[inline(always)]
    fn move_piece(&mut self, high: u8, low: u8, below: Option<Run>) {
        let parent = 2 << high;
        if self.supplies & parent == 0 {
            self.repeats += u8::from(self.needs & parent != 0);
            self.needs |= parent;
        }
        self.supplies = self.supplies & !parent | 1 << low;
        let piece = usize::from(self.pieces);
        if piece < PIECES {
            self.wants[piece] = self.all_wants();
            self.uncovers[piece] = below.map_or(0, |run| 1 << run.low);
        }
        self.pieces += 1;
    }

    pub fn places(&self) -> usize {
        self.needs.count_ones() as usize + usize::from(self.repeats)
    }

    /// The needs, plus up to two repeats. Repeats use bits 14 and 15, which no column ever offers.
    #[inline(always)]
    pub fn all_wants(&self) -> Ranks {
        self.needs | [0, 0b01 << 14, 0b11 << 14][usize::from(self.repeats.min(2))]
    }
}

#[derive(Clone, Copy, Default)]
pub struct ColumnSummary {
    pub run_by_run: Clearing,
    pub sequence_by_sequence: Clearing,
    pub cards: CardSets,
    pub top_suit: u8,
    pub top_rank: Ranks,
    /// The rank that the sequence under the last one needs.
    pub second_parent: Ranks,
    pub hides_cards: bool,
}

#[derive(Clone, Copy, Default)]
pub struct CardSets {
    pub near: [CardSet; DEPTHS],
    pub top: CardSet,
    /// The card that would take the last run in suit.
    pub parent: CardSet,
    /// The cards that would take the joints of the last sequence in suit.
    pub wanted: CardSet,
    /// The cards that would take any run of the last sequence in suit.
    pub parents: CardSet,
}

impl ColumnSummary {
    #[inline(always)]
    pub fn of(stacks: &Stacks, id: StackId) -> Self {
        let stack = &stacks[id];
        let mut summary = Self { hides_cards: stack.face_down > 0, ..Self::default() };
        let Some(top) = stack.run else { return summary };
        let (mut near, mut depth, mut sequence_low) = ([top.cards(), 0, 0, 0], 1, None);
        let mut parents = 0;
        for (run, under) in stacks.runs(id) {
            near.iter_mut().skip(depth).for_each(|cards| *cards |= run.cards());
            parents |= card_bit(run.suit, run.high + 1) * CardSet::from(depth == 1);
            summary.run_by_run.move_piece(run.high, run.low, under.run);
            let low = *sequence_low.get_or_insert(run.low);
            if !under.takes(run) {
                summary.sequence_by_sequence.move_piece(run.high, low, under.run);
                if depth == 2 {
                    summary.second_parent = 2 << run.high;
                }
                (sequence_low, depth) = (None, depth + 1);
            }
        }
        Self {
            cards: CardSets {
                near,
                top: card_bit(top.suit, top.low),
                parent: card_bit(top.suit, top.high + 1),
                wanted: stack.wanted,
                parents,
            },
            top_suit: top.suit,
            top_rank: 1 << top.low,
            ..summary
        }
    }
}
