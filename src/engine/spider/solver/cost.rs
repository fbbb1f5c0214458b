//! The beam's heuristic: the cost of a position, updated incrementally move by move.

use super::weights::{Term, Weights};
use crate::engine::spider::packed::{Deck, FACES, Face, Id, Packed, Shift, TABLE, rank_of};
use crate::rules::rng::splitmix64;
use crate::rules::spider::{COLUMNS, Column, PerColumn};

const KING: u8 = 12;
/// The ranks, and the bare table.
const RANKS: usize = 16;

/// The weights for one number of deals left, as lookup tables.
pub struct CostTables {
    /// The cost of one card lying on another. It is indexed by whether their suits match, then by
    /// the upper card's rank, then by the lower card's.
    links: [[[i16; RANKS]; RANKS]; 2],
    /// The cost of a column's face-down cards, indexed by their number.
    face_down: [i32; 8],
    empties: [i32; COLUMNS + 2],
    pieces: [i32; 5],
    removed: i32,
    run_pairs: i32,
    /// The cost of a column's last card, indexed by how the card to be dealt on it will fit: not at
    /// all, in rank, or in suit. `dealt` replaces `awaits` when choosing positions to deal from.
    awaits: [i32; 3],
    dealt: [i32; 3],
    pub noise: u32,
    pub deal_noise: u32,
    pub patience: usize,
    /// The shares of the beam's width for each layer, and for the positions to deal from.
    pub width: f32,
    pub deal_width: f32,
}

impl CostTables {
    pub fn new(weights: &Weights, deals_left: u8) -> Self {
        let weight = |term| weights.weight(term, deals_left);
        let whole = |term| weight(term).round() as i32;
        let when = |condition: bool, term| if condition { weight(term) } else { 0.0 };
        let link = |same_suit: bool, upper: u8, lower: u8| {
            let height = |rank| (f32::from(rank) - 6.0) / 6.0;
            match lower {
                TABLE => {
                    weight(Term::OnTable)
                        + weight(Term::OnTablePerRank) * height(upper)
                        + when(upper == KING, Term::KingOnTable)
                }
                _ if lower == upper + 1 && same_suit => weight(Term::InSuit),
                _ if lower == upper + 1 => {
                    weight(Term::OffSuit) + weight(Term::OffSuitPerRank) * height(upper)
                }
                _ => {
                    weight(if lower > upper { Term::OnHigher } else { Term::OnLower })
                        + weight(Term::BreakPerRank) * height(upper)
                        + weight(Term::BreakPerRankBelow) * height(lower)
                        + when(same_suit, Term::BreakInSuit)
                        + when(upper == KING, Term::KingOnCard)
                        + when(lower == 0, Term::OnAce)
                }
            }
        };
        let face_down = |count: usize| {
            let cards = count as f32;
            cards * weight(Term::FaceDown)
                + cards * (cards - 5.0) / 4.0 * weight(Term::FaceDownSquared)
                + when(count > 0, Term::AnyFaceDown)
        };
        let empties = |count: usize| {
            when(count > 0, Term::FirstEmpty)
                + when(count > 1, Term::SecondEmpty)
                + count.saturating_sub(2) as f32 * weight(Term::LaterEmpty)
        };
        Self {
            links: [false, true].map(|same| {
                std::array::from_fn(|upper| {
                    std::array::from_fn(|lower| link(same, upper as u8, lower as u8).round() as i16)
                })
            }),
            face_down: std::array::from_fn(|count| face_down(count).round() as i32),
            empties: std::array::from_fn(|count| empties(count).round() as i32),
            pieces: [0, whole(Term::OnePiece), whole(Term::TwoPieces), whole(Term::ThreePieces), 0],
            removed: whole(Term::Removed),
            run_pairs: whole(Term::RunPairs),
            awaits: [0, whole(Term::AwaitsRank), whole(Term::AwaitsSuit)],
            dealt: [0, whole(Term::DealtInRank), whole(Term::DealtInSuit)],
            noise: weight(Term::Noise).max(1.0) as u32,
            deal_noise: weight(Term::DealNoise).max(1.0) as u32,
            patience: (weight(Term::Patience) / 4.0).max(1.0) as usize,
            width: weight(Term::Width).max(2.0) / 32.0,
            deal_width: weight(Term::DealWidth).max(2.0) / 32.0,
        }
    }
}

/// A position with its running totals.
#[derive(Clone, Copy)]
pub struct Scored {
    pub packed: Packed,
    pub hash: u64,
    pub cost: i32,
    /// How many runs and face-down cards each column has.
    pieces: PerColumn<u8>,
    empties: u8,
}

/// Scores the positions with one number of deals left.
pub struct Scorer<'a> {
    pub deck: &'a Deck,
    pub costs: &'a CostTables,
    /// For each column and each face of its last card, the cost given the card to be dealt on it.
    awaits: PerColumn<[i16; FACES]>,
    dealt: PerColumn<[i16; FACES]>,
    /// For each face-down card, the cost saved by turning it.
    turning: [i16; 256],
}

impl<'a> Scorer<'a> {
    pub fn new(deck: &'a Deck, costs: &'a CostTables, deals_left: u8) -> Self {
        let by_fit = |costs: [i32; 3]| {
            PerColumn::from_fn(|column| {
                let mut by_face = [0; FACES];
                if let Some(row) = deck.row(deals_left) {
                    let parent = deck.face(row[column]) + 1;
                    for suit in 0..4 {
                        by_face[usize::from(suit << 4 | rank_of(parent))] = costs[1] as i16;
                    }
                    by_face[usize::from(parent)] = costs[2] as i16;
                }
                by_face
            })
        };
        let (mut turning, mut height) = ([0; 256], 0);
        for (id, saving) in turning.iter_mut().enumerate().take(128) {
            height = if deck.face(id as Id) == TABLE {
                0
            } else {
                (height + 1).min(costs.face_down.len() - 1)
            };
            *saving = (costs.face_down[height] - costs.face_down[height.saturating_sub(1)]) as i16;
        }
        Self { deck, costs, awaits: by_fit(costs.awaits), dealt: by_fit(costs.dealt), turning }
    }

    /// Scores a position from scratch.
    pub fn score(&self, packed: Packed) -> Scored {
        let mut scored = Scored {
            packed,
            hash: 0,
            cost: i32::from(packed.removed) * self.costs.removed,
            pieces: PerColumn::default(),
            empties: 0,
        };
        for column in Column::all() {
            let (mut card, mut is_face_up, mut run) = (packed.top[column], true, 0);
            while self.deck.face(card) != TABLE {
                let under = packed.under(card);
                is_face_up &= card != packed.floor[column];
                scored.hash = scored.hash.wrapping_add(self.link_hash(card, under, is_face_up));
                scored.cost += self.link(card, under)
                    + if is_face_up { 0 } else { self.turning[usize::from(card)].into() };
                run += 1;
                if !is_face_up || under == packed.floor[column] || !self.continues(card, under) {
                    scored.cost += self.costs.run_pairs * (run * (run - 1) / 2) / 16;
                    (scored.pieces[column], run) = (scored.pieces[column] + 1, 0);
                }
                card = under;
            }
            scored.cost +=
                self.pieces(scored.pieces[column]) + self.awaits(column, packed.top[column]);
            scored.empties += u8::from(packed.is_empty(column));
        }
        scored.cost += self.costs.empties[usize::from(scored.empties)];
        scored
    }

    /// The cost used to choose which positions to deal from.
    pub fn cost_to_deal(&self, scored: &Scored) -> i32 {
        let correction = |(column, &top): (Column, &Id)| {
            i32::from(self.dealt[column][usize::from(self.deck.face(top)) % FACES])
                - self.awaits(column, top)
        };
        scored.cost + scored.packed.top.iter().map(correction).sum::<i32>()
    }

    /// The cost once `card` is lifted off `from`, and how many empty columns there are then.
    #[inline(always)]
    pub fn lift(&self, scored: &Scored, from: Column, card: Id) -> (i32, u8) {
        let packed = &scored.packed;
        let (under, top) = (packed.under(card), packed.top[from]);
        let cost = scored.cost - self.link(card, under) + self.awaits(from, under)
            - self.awaits(from, top);
        if card != packed.head[from] {
            let staying = self.deck.face(packed.head[from]) - self.deck.face(card);
            return (cost - self.joined(staying, self.length(card, top)), scored.empties);
        }
        let pieces = scored.pieces[from];
        let cost = cost + self.pieces(pieces - 1) - self.pieces(pieces);
        let turning =
            if under == packed.floor[from] { self.turning[usize::from(under)] } else { 0 };
        (cost - i32::from(turning), scored.empties + u8::from(pieces == 1))
    }

    /// The cost once the lifted cards have landed. A finished run is only estimated.
    #[inline(always)]
    pub fn land(&self, scored: &Scored, shift: Shift, (cost, empties): (i32, u8)) -> i32 {
        let (packed, Shift { from, to, card }) = (&scored.packed, shift);
        let (target, last, pieces) = (packed.top[to], packed.top[from], scored.pieces[to]);
        let empties = usize::from(empties - u8::from(pieces == 0));
        let cost = cost + self.awaits(to, last) - self.awaits(to, target)
            + self.costs.empties[empties]
            - self.costs.empties[usize::from(scored.empties)];
        let cost = cost + self.link(card, target);
        if !self.continues(card, target) {
            return cost + self.pieces(pieces + 1) - self.pieces(pieces);
        }
        let (theirs, ours) = (self.length(packed.head[to], target), self.length(card, last));
        cost + self.joined(theirs, ours) + if theirs + ours > KING { self.costs.removed } else { 0 }
    }

    #[inline(always)]
    pub fn hash_after(&self, scored: &Scored, Shift { from, to, card }: Shift) -> u64 {
        let under = scored.packed.under(card);
        let hash = scored
            .hash
            .wrapping_sub(self.link_hash(card, under, true))
            .wrapping_add(self.link_hash(card, scored.packed.top[to], true));
        if under != scored.packed.floor[from] || self.deck.face(under) == TABLE {
            return hash;
        }
        let beneath = scored.packed.under(under);
        hash.wrapping_sub(self.link_hash(under, beneath, false))
            .wrapping_add(self.link_hash(under, beneath, true))
    }

    /// Plays a shift whose cost and hash are already worked out.
    #[inline(always)]
    pub fn play(&self, scored: &mut Scored, shift: Shift, cost: i32, hash: u64) {
        let Shift { from, to, card } = shift;
        let removed = scored.packed.removed;
        scored.empties -= u8::from(scored.pieces[to] == 0);
        scored.pieces[to] += u8::from(!self.continues(card, scored.packed.top[to]));
        scored.pieces[from] -= u8::from(card == scored.packed.head[from]);
        scored.empties += u8::from(scored.pieces[from] == 0);
        scored.packed.play(self.deck, Some(shift));
        (scored.cost, scored.hash) = (cost, hash);
        if scored.packed.removed != removed {
            *scored = self.score(scored.packed);
        }
    }

    fn continues(&self, upper: Id, lower: Id) -> bool {
        self.deck.face(upper) + 1 == self.deck.face(lower)
    }

    fn length(&self, first: Id, last: Id) -> u8 {
        self.deck.face(first) - self.deck.face(last) + 1
    }

    fn link(&self, upper: Id, lower: Id) -> i32 {
        let (upper, lower): (Face, Face) = (self.deck.face(upper), self.deck.face(lower));
        self.costs.links[usize::from(upper ^ lower < 16)][usize::from(rank_of(upper))]
            [usize::from(rank_of(lower))]
        .into()
    }

    /// Twins hash alike, so of two positions that differ only in which twin lies where, the beam
    /// keeps one. That makes the beam far more varied. It can hide a win, but never invent one.
    fn link_hash(&self, upper: Id, lower: Id, is_face_up: bool) -> u64 {
        let [upper, lower] = [upper, lower].map(|id| u64::from(self.deck.face(id)));
        splitmix64(upper << 16 | lower << 8 | u64::from(is_face_up))
    }

    fn joined(&self, cards: u8, more: u8) -> i32 {
        self.costs.run_pairs * i32::from(cards) * i32::from(more) / 16
    }

    fn pieces(&self, count: u8) -> i32 {
        self.costs.pieces[usize::from(count).min(self.costs.pieces.len() - 1)]
    }

    fn awaits(&self, column: Column, top: Id) -> i32 {
        self.awaits[column][usize::from(self.deck.face(top)) % FACES].into()
    }
}
