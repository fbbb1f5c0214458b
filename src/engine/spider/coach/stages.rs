//! Cutting a plan into stages that each get one thing done.

use std::fmt;

use super::changes::{
    Rearrangement, empty_beyond, finished_beyond, joins_beyond, rank_pair_name, run_count,
    sequence_count,
};
use super::steps::steps;
use crate::rules::spider::{Column, Move, Rank, Suit, Suits, Visible};
use crate::text::listed;

/// A stage that has gained nothing after this many steps is cut where the position was tidiest.
const MAX_STEPS: usize = 6;
/// Neighbouring stages are merged until there are no more than this many, besides a deal.
const MAX_STAGES: usize = 6;

/// Some consecutive moves of a plan.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Stage {
    /// The number of moves in the stage.
    pub moves: usize,
    /// What the moves do, as an instruction: "free column 8".
    pub caption: String,
}

/// Cuts `moves` into stages. `positions` has the start, and then the position after each move
/// except a deal.
pub fn stages(positions: &[Visible], moves: &[Move]) -> Vec<Stage> {
    let is_deal = moves.last() == Some(&Move::Deal);
    let cuts = merge_shortest(cuts(positions, moves));
    let mut stages: Vec<(StageAim, usize)> = Vec::new();
    for (&start, &end) in cuts.iter().zip(&cuts[1..]) {
        let is_before_deal = is_deal && end + 1 == positions.len();
        let aim = StageAim::between(&positions[start], &positions[end], is_before_deal);
        match stages.last_mut() {
            Some((last_aim, length)) if *last_aim == aim => *length += end - start,
            _ => stages.push((aim, end - start)),
        }
    }
    stages.extend(is_deal.then_some((StageAim::Deal, 1)));
    stages.into_iter().map(|(aim, moves)| Stage { moves, caption: aim.to_string() }).collect()
}

/// The indexes of the positions where stages start and end. No cut falls inside a relay or a swap.
fn cuts(positions: &[Visible], moves: &[Move]) -> Vec<usize> {
    let mut between_steps = vec![0];
    for step in steps(&positions[0], &moves[..positions.len() - 1]) {
        between_steps.push(between_steps[between_steps.len() - 1] + step.moves);
    }
    let (mut cuts, mut rest) = (vec![0], &between_steps[..]);
    while rest.len() > 1 {
        let ahead: Vec<&Visible> = rest.iter().map(|&index| &positions[index]).collect();
        rest = &rest[first_stage(&ahead)..];
        cuts.push(rest[0]);
    }
    cuts
}

/// Merges the two neighbouring stages with the fewest moves, until at most `MAX_STAGES` are left.
fn merge_shortest(mut cuts: Vec<usize>) -> Vec<usize> {
    while cuts.len() > MAX_STAGES + 1
        && let Some(cut) = (1..cuts.len() - 1).min_by_key(|&cut| cuts[cut + 1] - cuts[cut - 1])
    {
        cuts.remove(cut);
    }
    cuts
}

/// How many steps the first stage has, given the position before each step and after the last.
///
/// A stage ends at a finished run. It also ends where the position is tidier than at its start, if
/// a column has been freed or the next step tidies nothing more. Cards that are set aside make the
/// position less tidy until they are back, so a stage seldom ends in mid-manoeuvre.
fn first_stage(positions: &[&Visible]) -> usize {
    let last = positions.len() - 1;
    let tidiness = |index: usize| {
        let position = positions[index];
        2 * position.empty_columns().count() as isize
            - (run_count(position) + sequence_count(position)) as isize
    };
    let is_end = |&index: &usize| {
        let turns_next = index + 1 == last && positions[last].turning_column().is_some();
        let has_freed = empty_beyond(positions[index], positions[0]).is_some();
        index == last
            || positions[index].removed() != positions[0].removed()
            || (tidiness(index) > tidiness(0)
                && (turns_next || has_freed || tidiness(index + 1) <= tidiness(index)))
    };
    let tidiest = || (2..=MAX_STEPS).max_by_key(|&index| tidiness(index));
    (1..=MAX_STEPS).find(is_end).or_else(tidiest).unwrap_or(last)
}

/// The most important thing that a stage gets done. It prints as the stage's caption.
#[derive(PartialEq)]
enum StageAim {
    CompleteRuns(usize),
    CompleteSuit(Suit),
    TurnCard(Column),
    FreeColumn(Column),
    FillColumns(Vec<Column>),
    JoinSuits(Vec<Suit>),
    /// With one suit, naming the suit would say nothing, so a join goes by its lower rank.
    JoinRanks(Rank),
    Rearrange(Rearrangement),
    Deal,
}

impl StageAim {
    fn between(before: &Visible, after: &Visible, is_before_deal: bool) -> Self {
        let joins = joins_beyond(after, before);
        let finished = after.removed().len() - before.removed().len();
        if finished > 1 {
            Self::CompleteRuns(finished)
        } else if let Some(suit) = finished_beyond(after, before) {
            Self::CompleteSuit(suit)
        } else if let Some(column) = after.turning_column() {
            Self::TurnCard(column)
        } else if let Some(column) = empty_beyond(after, before) {
            Self::FreeColumn(column)
        } else if is_before_deal && empty_beyond(before, after).is_some() {
            let filled = before.empty_columns().filter(|&column| !after.pile(column).is_empty());
            Self::FillColumns(filled.collect())
        } else if joins.len() <= joins_beyond(before, after).len() {
            Self::Rearrange(Rearrangement::between(before, after))
        } else if after.variant().suits == Suits::One {
            Self::JoinRanks(joins[0].card.rank)
        } else {
            let mut suits: Vec<Suit> = joins.iter().map(|link| link.card.suit).collect();
            suits.sort_unstable_by_key(|suit| suit.name());
            suits.dedup();
            Self::JoinSuits(suits)
        }
    }
}

impl fmt::Display for StageAim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CompleteRuns(count) => write!(f, "complete {count} runs"),
            Self::CompleteSuit(suit) => write!(f, "complete the {}", suit.name()),
            Self::TurnCard(column) => write!(f, "turn the card in column {column}"),
            Self::FreeColumn(column) => write!(f, "free column {column}"),
            Self::FillColumns(columns) => {
                let noun = if columns.len() > 1 { "columns" } else { "column" };
                write!(f, "fill {noun} {}", listed(columns, "and"))
            }
            Self::JoinSuits(suits) => {
                write!(f, "join the {}", listed(suits.iter().map(|suit| suit.name()), "and"))
            }
            Self::JoinRanks(lower) => write!(f, "join {}", rank_pair_name(*lower)),
            Self::Rearrange(rearrangement) => write!(f, "put {rearrangement}"),
            Self::Deal => write!(f, "deal"),
        }
    }
}
