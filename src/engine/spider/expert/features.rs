//! What the network is told about a position. Nothing here depends on the order of the columns
//! or on which suit is which, so one lesson covers all their permutations.

use super::outline::{Outline, Outlines, Overview};
use super::stacks::{Run, Stack, StackId, Stacks};
use crate::rules::spider::{Card, Rank, Suit, Visible};

/// The number of one row of weights.
pub type Feature = u16;

/// A range of features, one for each combination of some small counts.
#[derive(Clone, Copy)]
struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    const fn first(sizes: [usize; N]) -> Self {
        Self { start: 0, sizes }
    }

    const fn then<const M: usize>(self, sizes: [usize; M]) -> Block<M> {
        Block { start: self.end(), sizes }
    }

    const fn end(self) -> usize {
        let (mut size, mut axis) = (1, 0);
        while axis < N {
            size *= self.sizes[axis];
            axis += 1;
        }
        self.start + size
    }

    /// A count past its size is treated as the largest.
    #[inline(always)]
    fn at(self, counts: [usize; N]) -> Feature {
        let offset = (0..N).fold(0, |offset, axis| {
            offset * self.sizes[axis] + counts[axis].min(self.sizes[axis] - 1)
        });
        (self.start + offset) as Feature
    }
}

// Features of one column.
const COLUMN_STAGE: Block<2> = Block::first([6, 3]);
const FACE_DOWN_AND_RUNS: Block<2> = COLUMN_STAGE.then([6, 10]);
const FACE_DOWN_AND_BREAKS: Block<2> = FACE_DOWN_AND_RUNS.then([3, 7]);
const RUN_SPAN: Block<2> = FACE_DOWN_AND_BREAKS.then([2, 91]);
const RUN_FOOTING: Block<3> = RUN_SPAN.then([3, 5, 13]);
const RUN_IN_SUIT: Block<3> = RUN_FOOTING.then([2, 4, 12]);
const RUN_NEIGHBOURS: Block<3> = RUN_IN_SUIT.then([5, 3, 3]);
const RUN_DEPTH: Block<2> = RUN_NEIGHBOURS.then([5, 13]);
const RUN_DEMAND: Block<2> = RUN_DEPTH.then([3, 7]);
const RUN_LINK: Block<3> = RUN_DEMAND.then([4, 5, 2]);
const PLACES_NEEDED: Block<2> = RUN_LINK.then([8, 6]);
const KINGS_IN_THE_WAY: Block<2> = PLACES_NEEDED.then([2, 3]);
pub const COLUMN_FEATURES: usize = KINGS_IN_THE_WAY.end();

// Features of the whole table that hold throughout a plan.
const STAGE: Block<2> = Block::first([6, 3]);
const FACE_DOWN: Block<1> = STAGE.then([12]);
const RANKS_MISSING: Block<2> = FACE_DOWN.then([3, 5]);
// Features of the whole table that change with each move.
const REMOVED: Block<2> = RANKS_MISSING.then([3, 8]);
const HOLES: Block<3> = REMOVED.then([6, 2, 5]);
const MOBILITY: Block<2> = HOLES.then([7, 4]);
const TURNS_IN_REACH: Block<3> = MOBILITY.then([3, 4, 4]);
const HOLES_IN_REACH: Block<3> = TURNS_IN_REACH.then([3, 4, 4]);
const IN_LOOSE_REACH: Block<3> = HOLES_IN_REACH.then([3, 4, 4]);
const LUCK: Block<2> = IN_LOOSE_REACH.then([2, 11]);
const SUIT_AT_HAND: Block<2> = LUCK.then([7, 8]);
const SUIT_NEARBY: Block<2> = SUIT_AT_HAND.then([5, 4]);
const MENDABLE_JOINTS: Block<2> = SUIT_NEARBY.then([3, 6]);
const IN_FAR_REACH: Block<3> = MENDABLE_JOINTS.then([3, 4, 4]);
const VARIETY: Block<2> = IN_FAR_REACH.then([7, 5]);
pub const TABLE_FEATURES: usize = VARIETY.end();

pub const CHANGING_FEATURES: usize = 12;

/// What stays true until a card turns: which cards are in sight, and how far the game has come.
#[derive(Clone)]
pub struct Context {
    deals_left: usize,
    suits: usize,
    face_down: usize,
    /// By suit, then by rank plus one, so that every rank has two neighbours.
    in_sight: [[u8; 15]; 4],
    /// For each suit, how many of its ranks are not in sight.
    ranks_missing: [usize; 4],
    unseen_of_rank: [usize; 13],
    /// How many unseen cards have one of a set of ranks: the low seven ranks, then the high six.
    unseen_among: [[u8; 128]; 2],
    unseen: usize,
}

impl Context {
    pub fn of(visible: &Visible) -> Self {
        let mut in_sight = [[0; 15]; 4];
        for card in visible.face_up_cards() {
            in_sight[card.suit as usize][card.rank.index() + 1] += 1;
        }
        let unseen = visible.unseen();
        let mut unseen_of_rank = [0; 13];
        for rank in Rank::all() {
            unseen_of_rank[rank.index()] =
                Suit::ALL.iter().map(|&suit| unseen.of(Card { rank, suit })).sum();
        }
        let mut unseen_among = [[0; 128]; 2];
        for (table, counts) in unseen_among.iter_mut().zip(unseen_of_rank.chunks(7)) {
            for set in 1..1usize << counts.len() {
                table[set] = table[set & (set - 1)] + counts[set.trailing_zeros() as usize] as u8;
            }
        }
        Self {
            deals_left: visible.deals_left(),
            suits: visible.variant().suits as usize,
            face_down: visible.face_down(),
            ranks_missing: in_sight
                .map(|counts| counts[1..=13].iter().filter(|&&count| count == 0).count()),
            unseen: unseen_of_rank.iter().sum(),
            in_sight,
            unseen_of_rank,
            unseen_among,
        }
    }

    pub fn steady_features(&self) -> impl Iterator<Item = Feature> {
        [STAGE.at([self.deals_left, self.suits]), FACE_DOWN.at([self.face_down.div_ceil(4)])]
            .into_iter()
            .chain(
                self.ranks_missing
                    .map(|missing| RANKS_MISSING.at([self.deals_left.div_ceil(2), missing])),
            )
    }

    #[inline(always)]
    pub fn column_features(
        &self,
        stacks: &Stacks,
        id: StackId,
        outline: &Outline,
        features: &mut Vec<Feature>,
    ) {
        let mut note = |feature| features.push(feature);
        let (mut runs, mut breaks, mut kings) = (0, 0, 0);
        for (run, under) in stacks.runs(id) {
            let (high, low, suit) =
                (usize::from(run.high), usize::from(run.low), usize::from(run.suit));
            let burial = if runs == 0 { 0 } else { 1 + breaks.min(1) };
            let footing = Footing::of(run, under);
            let (parents, children) = (self.in_sight[suit][high + 2], self.in_sight[suit][low]);
            note(RUN_SPAN.at([runs, high * (high + 1) / 2 + low]));
            note(RUN_FOOTING.at([burial, footing as usize, high]));
            note(RUN_IN_SUIT.at([breaks, self.ranks_missing[suit], run.len() - 1]));
            note(RUN_NEIGHBOURS.at([breaks, parents.into(), children.into()]));
            note(RUN_DEPTH.at([breaks, low]));
            note(RUN_LINK.at([breaks, footing as usize, parents.into()]));
            kings += usize::from(high == Rank::KING.index() && footing != Footing::Table);
            if footing != Footing::OtherSuit {
                // Unseen parents against unseen rivals: how scarce a place for this run is.
                let scarcity = self
                    .unseen_of_rank
                    .get(high + 1)
                    .map_or(3, |parents| (parents + 3).saturating_sub(self.unseen_of_rank[high]));
                note(RUN_DEMAND.at([breaks, scarcity]));
                breaks += 1;
            }
            runs += 1;
        }
        let face_down = usize::from(stacks[id].face_down);
        note(COLUMN_STAGE.at([self.deals_left, self.suits]));
        note(FACE_DOWN_AND_RUNS.at([face_down, runs]));
        note(
            PLACES_NEEDED.at([outline.run_by_run.places(), outline.sequence_by_sequence.places()]),
        );
        note(KINGS_IN_THE_WAY.at([face_down, kings]));
        note(FACE_DOWN_AND_BREAKS.at([face_down, breaks]));
    }

    /// How the columns bear on one another, which no single column's features can show.
    #[inline(always)]
    pub fn changing_features(
        &self,
        outlines: &Outlines,
        removed: usize,
    ) -> [Feature; CHANGING_FEATURES] {
        let Overview {
            holes,
            turning,
            offers,
            moves,
            joins,
            sequence_moves,
            mendable,
            missing,
            at_once,
            with_a_hole,
            loosely,
            in_two_steps,
        } = outlines.overview();
        let welcome = usize::from(offers >> 1);
        let lucky = u32::from(
            self.unseen_among[0][welcome & 127] + self.unseen_among[1][welcome >> 7 & 127],
        );
        [
            REMOVED.at([self.suits, removed]),
            HOLES.at([self.deals_left, turning, holes]),
            MOBILITY.at([moves, joins]),
            TURNS_IN_REACH.at([holes, at_once.turns, with_a_hole.turns]),
            HOLES_IN_REACH.at([holes, at_once.holes, with_a_hole.holes]),
            IN_LOOSE_REACH.at([holes, loosely.holes, loosely.turns]),
            IN_FAR_REACH.at([holes, in_two_steps.holes, in_two_steps.turns]),
            LUCK.at([turning, (lucky * 14 / self.unseen.max(1) as u32) as usize]),
            SUIT_AT_HAND.at([missing[1], missing[0]]),
            SUIT_NEARBY.at([missing[2], missing[3]]),
            MENDABLE_JOINTS.at([holes, mendable]),
            VARIETY.at([(offers.count_ones() as usize).saturating_sub(3), sequence_moves]),
        ]
    }
}

/// What a run lies on.
#[derive(Clone, Copy, PartialEq)]
enum Footing {
    Table,
    FaceDown,
    OtherSuit,
    HigherCard,
    LowerCard,
}

impl Footing {
    #[inline(always)]
    fn of(run: Run, under: &Stack) -> Self {
        match under.run {
            None if under.face_down == 0 => Self::Table,
            None => Self::FaceDown,
            Some(below) if below.low == run.high + 1 => Self::OtherSuit,
            Some(below) if below.low > run.high => Self::HigherCard,
            Some(_) => Self::LowerCard,
        }
    }
}
