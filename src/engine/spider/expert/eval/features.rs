//! The value network's inputs: sparse binary features. None depends on the order of the columns or
//! on which suit is which, so one training sample covers all their permutations.

use fearless_simd::prelude::*;

use super::block::{Block, Feature, blocks};
use super::card_stats::CardStats;
use super::column_summary::ColumnSummary;
use super::lanes::{Lanes, StoredLanes};
use super::reachability::Reachability;
use crate::engine::spider::expert::stacks::{Run, Stack, StackId, Stacks};
use crate::rules::spider::Rank;

blocks! {
    COLUMN_FEATURES, COLUMN_SHAPES;
    // This feature is always on. The trainer treats a layer's first feature as its bias.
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
    RUN_SUPPORT: [3, 5, 13],
    RUN_IN_SUIT: [2, 4, 12],
    RUN_NEIGHBOURS: [5, 3, 3],
    RUN_SINGLES: [4, 4, 3],
    RUN_DEPTH: [5, 13],
    RUN_LINK: [4, 5, 2],
    // Features of each sequence: how scarce the rank that it needs and the rank that it offers are,
    // and how far it is from fitting the card under it.
    SEQUENCE_DEMAND: [3, 7, 4],
    SEQUENCE_SUPPLY: [4, 7],
    SEQUENCE_GAP: [3, 9, 2],
    // Features of a column against the rest of the table.
    PARENTS: [4, 7, 7],
    LACKING: [4, 3, 4, 4],
    DEMAND: [2, 2, 4, 4, 2],
    IN_SUIT: [2, 4, 4, 3],
}
pub const RELATIONS: usize = 4;
pub const FIRST_RELATION: Feature = SEQUENCE_GAP.end();
pub const RELATION_FEATURES: usize = COLUMN_FEATURES - FIRST_RELATION as usize;

blocks! {
    TABLE_FEATURES, TABLE_SHAPES;
    // This feature is always on, and comes first for the same reason.
    ANY_TABLE: [1],
    // Features of the whole table that depend only on the card counts.
    DEALS_LEFT: [6, 3],
    FACE_DOWN: [12],
    RANKS_MISSING: [3, 5],
    REMOVED: [3, 8],
    CONGESTION: [3, 16],
    // Features of the whole table that change with each move.
    EMPTIES: [6, 2, 5],
    MOBILITY: [7, 4],
    AT_ONCE: [3, 3, 4],
    TURNS_IN_REACH: [4, 4, 4],
    EMPTIES_IN_REACH: [3, 4, 4],
    IN_LOOSE_REACH: [4, 4, 4],
    IN_FAR_REACH: [4, 4, 4],
    NEXT_CARD_FITS: [2, 13],
    NEXT_CARD_IN_REACH: [2, 15],
    KEYS: [6, 7],
    SUIT_AT_HAND: [7, 8],
    SUIT_NEARBY: [5, 4],
    JOINABLE_JOINTS: [4, 6],
    VARIETY: [7, 5],
}
pub const CHANGING_FEATURES: usize = 14;

/// Calls `emit` with each feature of a column by itself.
#[inline(always)]
pub fn of_column(
    stats: &CardStats,
    stacks: &Stacks,
    id: StackId,
    summary: &ColumnSummary,
    mut emit: impl FnMut(Feature),
) {
    let (mut runs, mut breaks, mut kings, mut starts_sequence) = (0, 0, 0, true);
    let surplus = |rank: u16| (stats.surplus(rank.into()) + 3).max(0) as u16;
    for (run, under) in stacks.runs(id) {
        let (high, low) = (u16::from(run.high), u16::from(run.low));
        let in_sight = &stats.in_sight[usize::from(run.suit)];
        let (parents, children) = (in_sight[usize::from(high) + 2], in_sight[usize::from(low)]);
        let ranks_missing = stats.ranks_missing[usize::from(run.suit)] as u16;
        let singles = (run.cards() & stats.singles).count_ones() as u16;
        let burial = if runs == 0 { 0 } else { 1 + breaks };
        let support = Support::of(run, under);
        emit(RUN_SPAN.at([runs, high * (high + 1) / 2 + low]));
        emit(RUN_SUPPORT.at([burial, support as u16, high]));
        emit(RUN_IN_SUIT.at([breaks, ranks_missing, high - low]));
        emit(RUN_NEIGHBOURS.at([breaks, parents.into(), children.into()]));
        emit(RUN_SINGLES.at([breaks, ranks_missing, singles]));
        emit(RUN_DEPTH.at([breaks, low]));
        emit(RUN_LINK.at([breaks, support as u16, parents.into()]));
        if starts_sequence {
            emit(SEQUENCE_SUPPLY.at([breaks, low.checked_sub(1).map_or(0, surplus)]));
        }
        starts_sequence = support != Support::OtherSuit;
        if starts_sequence {
            let unseen_parents = stats.chance_of(2 << high, 24) as u16;
            emit(SEQUENCE_DEMAND.at([breaks, surplus(high), unseen_parents]));
            if let Some(below) = under.run {
                let gap = (u16::from(below.low) + 3).saturating_sub(high);
                emit(SEQUENCE_GAP.at([breaks, gap, u16::from(below.suit == run.suit)]));
            }
            breaks += 1;
        }
        kings += u16::from(usize::from(high) == Rank::KING.index() && support != Support::Table);
        runs += 1;
    }
    let (face_down, deals_left) = (u16::from(stacks[id].face_down), stats.deals_left as u16);
    let (by_run, by_sequence) = (&summary.run_by_run, &summary.sequence_by_sequence);
    let chance = |ranks| stats.chance_of(ranks, 26) as u16;
    emit(ANY_COLUMN.at([0]));
    emit(COLUMN_STAGE.at([deals_left, stats.suits as u16]));
    emit(FACE_DOWN_AND_STAGE.at([face_down, deals_left]));
    emit(FACE_DOWN_AND_RUNS.at([face_down, runs]));
    emit(FACE_DOWN_AND_BREAKS.at([face_down, breaks]));
    emit(PLACES_NEEDED.at([by_run.places() as u16, by_sequence.places() as u16]));
    emit(KINGS_IN_THE_WAY.at([face_down, kings]));
    emit(NEXT_CARD_HELPS.at([chance(summary.top_rank >> 1), chance(by_run.wants[0])]));
}

/// The features of each column against the rest of the table.
#[inline(always)]
pub fn of_relations<S: Simd>(simd: S, reachability: &Reachability<S>) -> [StoredLanes; RELATIONS] {
    let (each, room) = (&reachability.relations, Lanes::splat(simd, room(reachability)));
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
        IN_SUIT.across([room, each.suit_parent, each.suit_child, each.joinable]),
    ]
}

/// The features of the whole table that no move changes.
pub fn of_stats(stats: &CardStats) -> impl Iterator<Item = Feature> {
    let (deals_left, suits) = (stats.deals_left as u16, stats.suits as u16);
    let by_suit = stats
        .ranks_missing
        .map(|missing| RANKS_MISSING.at([deals_left.div_ceil(2), missing as u16]));
    by_suit.into_iter().chain([
        ANY_TABLE.at([0]),
        DEALS_LEFT.at([deals_left, suits]),
        FACE_DOWN.at([stats.face_down.div_ceil(4) as u16]),
        REMOVED.at([suits, stats.removed.count() as u16]),
        CONGESTION.at([deals_left, (stats.fewest_sequences() as u16).saturating_sub(3)]),
    ])
}

/// The features of the whole table that change with each move.
#[inline(always)]
pub fn of_table<S: Simd>(
    stats: &CardStats,
    reachability: &Reachability<S>,
) -> [Feature; CHANGING_FEATURES] {
    let Reachability { gained, missing, at_once, soon, with_an_empty, loosely, .. } = *reachability;
    let (empties, room, far) =
        (gained.empties, room(reachability), reachability.loosely_with_an_empty);
    let chance = |ranks| stats.chance_of(ranks, 14) as u16;
    [
        EMPTIES.at([stats.deals_left as u16, gained.turns, empties]),
        MOBILITY.at([reachability.moves, reachability.joins]),
        AT_ONCE.at([empties, at_once.empties, at_once.turns]),
        TURNS_IN_REACH.at([room, soon.turns, with_an_empty.turns]),
        EMPTIES_IN_REACH.at([empties, soon.empties, with_an_empty.empties]),
        IN_LOOSE_REACH.at([room, loosely.empties, loosely.turns]),
        IN_FAR_REACH.at([room, far.empties, far.turns]),
        NEXT_CARD_FITS.at([gained.turns, chance(reachability.offers >> 1)]),
        NEXT_CARD_IN_REACH.at([gained.turns, chance(reachability.in_reach >> 1)]),
        KEYS.at([chance(reachability.keys_to_empties), chance(reachability.keys_to_turns)]),
        SUIT_AT_HAND.at([missing[1], missing[0]]),
        SUIT_NEARBY.at([missing[2], missing[3]]),
        JOINABLE_JOINTS.at([room, reachability.joinable]),
        VARIETY.at([
            (reachability.offers.count_ones() as u16).saturating_sub(3),
            reachability.sequence_moves,
        ]),
    ]
}

/// A measure of free space. It is the number of empty columns plus one. With no empty column it is
/// 1 if one can be made soon, and otherwise 0.
#[inline(always)]
fn room<S: Simd>(reachability: &Reachability<S>) -> u16 {
    reachability.gained.empties
        + u16::from(reachability.gained.empties + reachability.soon.empties > 0)
}

/// What a run lies on.
#[derive(Clone, Copy, PartialEq)]
pub enum Support {
    Table,
    FaceDown,
    OtherSuit,
    HigherCard,
    LowerCard,
}

impl Support {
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
