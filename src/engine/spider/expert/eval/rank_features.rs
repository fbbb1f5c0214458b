//! Features of each rank: which runs need a place for a card of this rank, which offer one, how
//! deeply each is buried, and how many more of both are still to come.

use super::block::{Block, Feature, blocks};
use super::card_stats::CardStats;
use super::features::Support;
use crate::engine::spider::expert::stacks::{StackId, Stacks};
use crate::rules::spider::RUN_LENGTH;

blocks! {
    RANK_FEATURES, RANK_SHAPES;
    // This feature is always on. It comes first so that the trainer treats it as the bias.
    ANY_RANK: [1],
    // Features that depend only on the card counts.
    WHICH_RANK: [13],
    PLACES_TO_COME: [6, 8],
    CARDS_TO_COME: [6, 8],
    // Features of a run that ends one rank above.
    OPEN_PLACE: [2, 3, 3, 3],
    COVERED_PLACE: [4, 3, 2, 2],
    // Features of a run or a sequence with this rank at its head.
    RUN_IN_NEED: [4, 3, 5, 2],
    RUNS_BEHIND: [3, 4, 3],
    SEQUENCE_IN_NEED: [3, 5, 4],
}

/// Calls `emit` with each rank and each feature that the card counts give it.
#[inline(always)]
pub fn of_stats(stats: &CardStats, mut emit: impl FnMut(usize, Feature)) {
    let deals_left = stats.deals_left as u16;
    for rank in 0..RUN_LENGTH {
        emit(rank, ANY_RANK.at([0]));
        emit(rank, WHICH_RANK.at([rank as u16]));
        emit(rank, PLACES_TO_COME.at([deals_left, stats.unseen(rank + 1).into()]));
        emit(rank, CARDS_TO_COME.at([deals_left, stats.unseen(rank).into()]));
    }
}

/// Calls `emit` with each rank that a column affects, and each feature that it gives that rank.
#[inline(always)]
pub fn of_column(stacks: &Stacks, id: StackId, mut emit: impl FnMut(usize, Feature)) {
    let (column, face_down) = (&stacks[id], u16::from(stacks[id].face_down));
    let (mut stack, mut breaks, mut joints) = (column, 0, 0);
    let (mut sequence_low, mut sequence_joints) = (None, 0);
    for (run, under) in stacks.runs(id) {
        let (high, support) = (usize::from(run.high), Support::of(run, under));
        let sequences_under = u16::from(stack.sequences) - 1;
        if let Some(child) = usize::from(run.low).checked_sub(1) {
            let place = if breaks + joints == 0 {
                let length = (run.len() as u16 - 1) / 2;
                OPEN_PLACE.at([
                    face_down,
                    sequences_under,
                    column.joints.count_ones() as u16,
                    length,
                ])
            } else {
                COVERED_PLACE.at([breaks, joints, sequence_joints, sequences_under])
            };
            emit(child, place);
        }
        emit(high, RUN_IN_NEED.at([breaks, joints, support as u16, face_down]));
        emit(high, RUNS_BEHIND.at([breaks, under.runs.into(), face_down]));
        let low = *sequence_low.get_or_insert(run.low);
        if support == Support::OtherSuit {
            (joints, sequence_joints) = (joints + 1, sequence_joints + 1);
        } else {
            let length = u16::from(run.high - low).div_ceil(2);
            emit(high, SEQUENCE_IN_NEED.at([breaks, length, sequence_joints]));
            (breaks, sequence_low, sequence_joints) = (breaks + 1, None, 0);
        }
        stack = under;
    }
}
