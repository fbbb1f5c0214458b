//! What the network is told about a position. Nothing here depends on the order of the columns
//! or on which suit is which, so one lesson covers all their permutations.

use fearless_simd::prelude::*;

use super::block::{Block, Feature, blocks};
use super::census::Census;
use super::lanes::{Lanes, StoredLanes};
use super::outline::Outline;
use super::overview::Overview;
use super::stacks::{Run, Stack, StackId, Stacks};
use crate::rules::spider::Rank;

blocks! {
    COLUMN_FEATURES, COLUMN_SHAPES;
    // Always on. The trainer takes a layer's first feature to be its bias.
    ANY_COLUMN: [1],
    // Features of a column by itself.
    COLUMN_STAGE: [6, 3],
    FACE_DOWN_AND_STAGE: [6, 6],
    FACE_DOWN_AND_RUNS: [6, 10],
    FACE_DOWN_AND_BREAKS: [3, 7],
    PLACES_NEEDED: [8, 6],
    KINGS_IN_THE_WAY: [3, 3],
    NEXT_CARD_HELPS: [5, 5],
    // Features of each run in a column.
    RUN_SPAN: [2, 91],
    RUN_FOOTING: [3, 5, 13],
    RUN_IN_SUIT: [2, 4, 12],
    RUN_NEIGHBOURS: [5, 3, 3],
    RUN_SINGLES: [4, 4, 3],
    RUN_DEPTH: [5, 13],
    RUN_LINK: [4, 5, 2],
    // Features of each sequence: how scarce places for it and the place that it offers are, and
    // how far it is from fitting the card under it.
    SEQUENCE_DEMAND: [3, 7, 4],
    SEQUENCE_SUPPLY: [4, 7],
    SEQUENCE_GAP: [3, 9, 2],
    // Features of a column against the rest of the table.
    PARENTS: [4, 7, 7],
    LACKING: [4, 3, 4, 4],
    DEMAND: [2, 2, 4, 4, 2],
    SUITING: [2, 4, 4, 3],
}
pub const RELATIONS: usize = 4;
pub const FIRST_RELATION: Feature = SEQUENCE_GAP.end();
pub const RELATION_FEATURES: usize = COLUMN_FEATURES - FIRST_RELATION as usize;

blocks! {
    TABLE_FEATURES, TABLE_SHAPES;
    // Always on, and first for the same reason.
    ANY_TABLE: [1],
    // Features of the whole table that the census settles.
    STAGE: [6, 3],
    FACE_DOWN: [12],
    RANKS_MISSING: [3, 5],
    REMOVED: [3, 8],
    CHOKING: [3, 16],
    // Features of the whole table that change with each move.
    HOLES: [6, 2, 5],
    MOBILITY: [7, 4],
    AT_ONCE: [3, 3, 4],
    TURNS_IN_REACH: [4, 4, 4],
    HOLES_IN_REACH: [3, 4, 4],
    IN_LOOSE_REACH: [4, 4, 4],
    IN_FAR_REACH: [4, 4, 4],
    LUCK: [2, 13],
    LUCK_IN_REACH: [2, 15],
    KEYS: [6, 7],
    SUIT_AT_HAND: [7, 8],
    SUIT_NEARBY: [5, 4],
    MENDABLE_JOINTS: [4, 6],
    VARIETY: [7, 5],
}
pub const CHANGING_FEATURES: usize = 14;

/// Calls `note` with each feature of a column by itself.
#[inline(always)]
pub fn of_column(
    census: &Census,
    stacks: &Stacks,
    id: StackId,
    outline: &Outline,
    mut note: impl FnMut(Feature),
) {
    let (mut runs, mut breaks, mut kings, mut starts_sequence) = (0, 0, 0, true);
    let glut = |rank: u16| (census.glut(rank.into()) + 3).max(0) as u16;
    for (run, under) in stacks.runs(id) {
        let (high, low) = (u16::from(run.high), u16::from(run.low));
        let in_sight = &census.in_sight[usize::from(run.suit)];
        let (parents, children) = (in_sight[usize::from(high) + 2], in_sight[usize::from(low)]);
        let ranks_missing = census.ranks_missing[usize::from(run.suit)] as u16;
        let singles = (run.cards() & census.singles).count_ones() as u16;
        let burial = if runs == 0 { 0 } else { 1 + breaks };
        let footing = Footing::of(run, under);
        note(RUN_SPAN.at([runs, high * (high + 1) / 2 + low]));
        note(RUN_FOOTING.at([burial, footing as u16, high]));
        note(RUN_IN_SUIT.at([breaks, ranks_missing, high - low]));
        note(RUN_NEIGHBOURS.at([breaks, parents.into(), children.into()]));
        note(RUN_SINGLES.at([breaks, ranks_missing, singles]));
        note(RUN_DEPTH.at([breaks, low]));
        note(RUN_LINK.at([breaks, footing as u16, parents.into()]));
        if starts_sequence {
            note(SEQUENCE_SUPPLY.at([breaks, low.checked_sub(1).map_or(0, glut)]));
        }
        starts_sequence = footing != Footing::OtherSuit;
        if starts_sequence {
            let unseen_parents = census.chance_of(2 << high, 24) as u16;
            note(SEQUENCE_DEMAND.at([breaks, glut(high), unseen_parents]));
            if let Some(below) = under.run {
                let gap = (u16::from(below.low) + 3).saturating_sub(high);
                note(SEQUENCE_GAP.at([breaks, gap, u16::from(below.suit == run.suit)]));
            }
            breaks += 1;
        }
        kings += u16::from(usize::from(high) == Rank::KING.index() && footing != Footing::Table);
        runs += 1;
    }
    let (face_down, deals_left) = (u16::from(stacks[id].face_down), census.deals_left as u16);
    let (by_run, by_sequence) = (&outline.run_by_run, &outline.sequence_by_sequence);
    let chance = |ranks| census.chance_of(ranks, 26) as u16;
    note(ANY_COLUMN.at([0]));
    note(COLUMN_STAGE.at([deals_left, census.suits as u16]));
    note(FACE_DOWN_AND_STAGE.at([face_down, deals_left]));
    note(FACE_DOWN_AND_RUNS.at([face_down, runs]));
    note(FACE_DOWN_AND_BREAKS.at([face_down, breaks]));
    note(PLACES_NEEDED.at([by_run.places() as u16, by_sequence.places() as u16]));
    note(KINGS_IN_THE_WAY.at([face_down, kings]));
    note(NEXT_CARD_HELPS.at([chance(outline.top_rank >> 1), chance(by_run.wants[0])]));
}

/// The features of each column against the rest of the table.
#[inline(always)]
pub fn of_relations<S: Simd>(simd: S, overview: &Overview<S>) -> [StoredLanes; RELATIONS] {
    let (each, room) = (&overview.prospects, Lanes::splat(simd, room(overview)));
    [
        PARENTS.across([room, each.first_parent, each.second_parent]),
        LACKING.across([room, each.lacking[0], each.lacking[1], each.lacking[2]]),
        DEMAND.across([
            each.has_rival,
            each.has_twin,
            each.top_demand,
            each.buried_demand,
            each.buried_is_offered,
        ]),
        SUITING.across([room, each.suit_parent, each.suit_child, each.mendable]),
    ]
}

/// The features of the whole table that no move changes.
pub fn of_census(census: &Census) -> impl Iterator<Item = Feature> {
    let (deals_left, suits) = (census.deals_left as u16, census.suits as u16);
    let by_suit = census
        .ranks_missing
        .map(|missing| RANKS_MISSING.at([deals_left.div_ceil(2), missing as u16]));
    by_suit.into_iter().chain([
        ANY_TABLE.at([0]),
        STAGE.at([deals_left, suits]),
        FACE_DOWN.at([census.face_down.div_ceil(4) as u16]),
        REMOVED.at([suits, census.removed.count() as u16]),
        CHOKING.at([deals_left, (census.fewest_sequences() as u16).saturating_sub(3)]),
    ])
}

/// The features of the whole table that change with each move.
#[inline(always)]
pub fn of_table<S: Simd>(census: &Census, overview: &Overview<S>) -> [Feature; CHANGING_FEATURES] {
    let Overview { gained, missing, at_once, soon, with_a_hole, loosely, .. } = *overview;
    let (holes, room, far) = (gained.holes, room(overview), overview.loosely_with_a_hole);
    let chance = |ranks| census.chance_of(ranks, 14) as u16;
    [
        HOLES.at([census.deals_left as u16, gained.turns, holes]),
        MOBILITY.at([overview.moves, overview.joins]),
        AT_ONCE.at([holes, at_once.holes, at_once.turns]),
        TURNS_IN_REACH.at([room, soon.turns, with_a_hole.turns]),
        HOLES_IN_REACH.at([holes, soon.holes, with_a_hole.holes]),
        IN_LOOSE_REACH.at([room, loosely.holes, loosely.turns]),
        IN_FAR_REACH.at([room, far.holes, far.turns]),
        LUCK.at([gained.turns, chance(overview.offers >> 1)]),
        LUCK_IN_REACH.at([gained.turns, chance(overview.in_reach >> 1)]),
        KEYS.at([chance(overview.keys_to_holes), chance(overview.keys_to_turns)]),
        SUIT_AT_HAND.at([missing[1], missing[0]]),
        SUIT_NEARBY.at([missing[2], missing[3]]),
        MENDABLE_JOINTS.at([room, overview.mendable]),
        VARIETY
            .at([(overview.offers.count_ones() as u16).saturating_sub(3), overview.sequence_moves]),
    ]
}

/// 0 with no hole in sight, 1 with one in reach, and then one more than there are holes.
#[inline(always)]
fn room<S: Simd>(overview: &Overview<S>) -> u16 {
    overview.gained.holes + u16::from(overview.gained.holes + overview.soon.holes > 0)
}

/// What a run lies on.
#[derive(Clone, Copy, PartialEq)]
pub enum Footing {
    Table,
    FaceDown,
    OtherSuit,
    HigherCard,
    LowerCard,
}

impl Footing {
    #[inline(always)]
    pub fn of(run: Run, under: &Stack) -> Self {
        match under.run {
            None if under.face_down == 0 => Self::Table,
            None => Self::FaceDown,
            Some(below) if below.low == run.high + 1 => Self::OtherSuit,
            Some(below) if below.low > run.high => Self::HigherCard,
            Some(_) => Self::LowerCard,
        }
    }
}
