//! What each column offers the others and needs from them, and what that adds up to.

use super::stacks::{Cards, Ranks, StackId, Stacks, card_bit};
use crate::rules::spider::{Column, PerColumn};

/// Depths at which a card counts as near: in the last run, or in the last one, two or three sequences.
const DEPTHS: usize = 4;
/// Ten columns, padded to fill a vector register.
const LANES: usize = 16;

/// What it takes to move every face-up card off a column.
#[derive(Clone, Copy, Default)]
pub struct Clearing {
    /// Ranks that other columns must offer.
    needs: Ranks,
    /// Ranks that the cards already moved will offer.
    supplies: Ranks,
    /// Needs for a rank that is needed already.
    repeats: u8,
}

impl Clearing {
    #[inline(always)]
    fn after(self, high: u8, low: u8) -> Self {
        let parent = 2 << high;
        let supplies = self.supplies & !parent | 1 << low;
        if self.supplies & parent != 0 {
            return Self { supplies, ..self };
        }
        Self {
            needs: self.needs | parent,
            supplies,
            repeats: self.repeats + u8::from(self.needs & parent != 0),
        }
    }

    pub fn places(self) -> usize {
        self.needs.count_ones() as usize + usize::from(self.repeats)
    }

    /// The needs, with repeats as the two ranks past the king's parent, which nothing offers.
    fn wants(self) -> Ranks {
        self.needs | [0, 0b01 << 14, 0b11 << 14][usize::from(self.repeats.min(2))]
    }
}

#[derive(Clone, Copy, Default)]
pub struct Outline {
    pub run_by_run: Clearing,
    pub sequence_by_sequence: Clearing,
    cards: CardSets,
    top_rank: Ranks,
    /// The rank that the last run needs, and the one that the last sequence needs.
    parent_rank: Ranks,
    sequence_parent: Ranks,
    /// The rank that moving the last sequence would uncover.
    uncovers: Ranks,
    hides_cards: bool,
}

#[derive(Clone, Copy, Default)]
struct CardSets {
    near: [Cards; DEPTHS],
    top: Cards,
    /// The cards that would take the last run, and the joints of the last sequence, in suit.
    parent: Cards,
    wanted: Cards,
}

impl Outline {
    #[inline(always)]
    pub fn of(stacks: &Stacks, id: StackId) -> Self {
        let stack = &stacks[id];
        let mut outline = Self { hides_cards: stack.face_down > 0, ..Self::default() };
        let Some(top) = stack.run else { return outline };
        let (mut near, mut depth, mut sequence_low) = ([top.cards(), 0, 0, 0], 1, None);
        for (run, under) in stacks.runs(id) {
            near.iter_mut().skip(depth).for_each(|cards| *cards |= run.cards());
            outline.run_by_run = outline.run_by_run.after(run.high, run.low);
            let low = *sequence_low.get_or_insert(run.low);
            if !under.takes(run) {
                outline.sequence_by_sequence = outline.sequence_by_sequence.after(run.high, low);
                if depth == 1 {
                    outline.uncovers = under.run.map_or(0, |below| 1 << below.low);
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
            },
            top_rank: 1 << top.low,
            parent_rank: 2 << top.high,
            sequence_parent: 2 << stack.sequence_high,
            ..outline
        }
    }
}

/// The outlines of a table, field by field, so that one instruction works on every column.
#[derive(Clone, Default)]
pub struct Outlines {
    cards: PerColumn<CardSets>,
    top_rank: [Ranks; LANES],
    parent_rank: [Ranks; LANES],
    sequence_parent: [Ranks; LANES],
    uncovers: [Ranks; LANES],
    run_wants: [Ranks; LANES],
    sequence_wants: [Ranks; LANES],
    /// What clearing the column gives, as 1 in the low byte for a hole or the high byte for a turn.
    prize: [u16; LANES],
    /// The same, for a column that is clear already.
    gained: [u16; LANES],
}

/// How many columns could be cleared, by what that would give.
pub struct Reach {
    pub holes: usize,
    pub turns: usize,
}

pub struct Overview {
    pub holes: usize,
    pub turning: usize,
    /// The ranks at the ends of the columns.
    pub offers: Ranks,
    /// Columns whose last run can move; can move in suit; whose last sequence has somewhere to go.
    pub moves: usize,
    pub joins: usize,
    pub sequence_moves: usize,
    /// Joints whose own suit's card is in some last sequence.
    pub mendable: usize,
    /// At each depth, the fewest ranks that any suit lacks.
    pub missing: [usize; DEPTHS],
    /// Run by run, with no hole and with one.
    pub at_once: Reach,
    pub with_a_hole: Reach,
    /// Sequence by sequence, now and after other sequences have moved.
    pub loosely: Reach,
    pub in_two_steps: Reach,
}

impl Outlines {
    #[inline(always)]
    pub fn set(&mut self, column: Column, outline: &Outline) {
        let (lane, is_clear) = (column.index(), outline.top_rank == 0);
        let prize = if outline.hides_cards { 1 << 8 } else { 1 };
        self.cards[column] = outline.cards;
        self.top_rank[lane] = outline.top_rank;
        self.parent_rank[lane] = outline.parent_rank;
        self.sequence_parent[lane] = outline.sequence_parent;
        self.uncovers[lane] = outline.uncovers;
        self.run_wants[lane] = outline.run_by_run.wants();
        self.sequence_wants[lane] = outline.sequence_by_sequence.wants();
        (self.prize[lane], self.gained[lane]) = if is_clear { (0, prize) } else { (prize, 0) };
    }

    #[inline(always)]
    pub fn overview(&self) -> Overview {
        let (mut near, mut tops, mut wanted) = ([0; DEPTHS], 0, 0);
        for cards in self.cards.values() {
            for (all, own) in near.iter_mut().zip(cards.near) {
                *all |= own;
            }
            (tops, wanted) = (tops | cards.top, wanted | cards.wanted);
        }
        let offers = union(|lane| self.top_rank[lane]);
        let can_move =
            |parents: &[Ranks; LANES], lane: usize| u16::from(parents[lane] & offers != 0);
        let later_offers =
            offers | union(|lane| self.uncovers[lane] * can_move(&self.sequence_parent, lane));
        let lacking = |lane: usize| self.run_wants[lane] & !offers;
        let Reach { holes, turns: turning } = reach(|lane| self.gained[lane]);
        Overview {
            holes,
            turning,
            offers,
            moves: total(|lane| can_move(&self.parent_rank, lane)).into(),
            joins: self.cards.values().filter(|cards| cards.parent & tops != 0).count(),
            sequence_moves: total(|lane| can_move(&self.sequence_parent, lane)).into(),
            mendable: (wanted & near[1]).count_ones() as usize,
            missing: [
                fewest_missing(near[0]),
                fewest_missing(near[1]),
                fewest_missing(near[2]),
                fewest_missing(near[3]),
            ],
            at_once: reach(|lane| self.prize[lane] * u16::from(lacking(lane) == 0)),
            with_a_hole: reach(|lane| {
                self.prize[lane]
                    * u16::from(
                        (lacking(lane) != 0) & (lacking(lane) & lacking(lane).wrapping_sub(1) == 0),
                    )
            }),
            loosely: reach(|lane| {
                self.prize[lane] * u16::from(self.sequence_wants[lane] & !offers == 0)
            }),
            in_two_steps: reach(|lane| {
                self.prize[lane] * u16::from(self.sequence_wants[lane] & !later_offers == 0)
            }),
        }
    }
}

#[inline(always)]
fn union(ranks: impl Fn(usize) -> Ranks) -> Ranks {
    (0..LANES).fold(0, |all, lane| all | ranks(lane))
}

#[inline(always)]
fn total(count: impl Fn(usize) -> u16) -> u16 {
    (0..LANES).fold(0, |sum, lane| sum + count(lane))
}

#[inline(always)]
fn reach(prize: impl Fn(usize) -> u16) -> Reach {
    let [holes, turns] = total(prize).to_le_bytes();
    Reach { holes: holes.into(), turns: turns.into() }
}

#[inline(always)]
fn fewest_missing(cards: Cards) -> usize {
    let held = |suit: u32| ((cards >> (16 * suit)) as Ranks).count_ones();
    13 - held(0).max(held(1)).max(held(2)).max(held(3)) as usize
}
