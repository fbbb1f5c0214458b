//! Cutting a plan into stages that each get one thing done.

use super::changes::{
    Link, empty_beyond, finished_beyond, joins_beyond, links_beyond, run_count, sequence_count,
};
use super::steps::steps;
use crate::rules::spider::{Move, Suits, Visible};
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
    let mut stages: Vec<Stage> = Vec::new();
    for (&start, &end) in cuts.iter().zip(&cuts[1..]) {
        let is_before_deal = is_deal && end + 1 == positions.len();
        let caption = caption(&positions[start], &positions[end], is_before_deal);
        match stages.last_mut() {
            Some(last) if last.caption == caption => last.moves += end - start,
            _ => stages.push(Stage { moves: end - start, caption }),
        }
    }
    if is_deal {
        stages.push(Stage { moves: 1, caption: "deal".into() });
    }
    stages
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

fn caption(before: &Visible, after: &Visible, is_before_deal: bool) -> String {
    let filled: Vec<_> =
        before.empty_columns().filter(|&column| !after.pile(column).is_empty()).collect();
    let joins = joins_beyond(after, before);
    let finished = after.removed().len() - before.removed().len();
    if finished > 1 {
        format!("complete {finished} runs")
    } else if let Some(suit) = finished_beyond(after, before) {
        format!("complete the {}", suit.name())
    } else if let Some(column) = after.turning_column() {
        format!("turn the card in column {column}")
    } else if let Some(column) = empty_beyond(after, before) {
        format!("free column {column}")
    } else if is_before_deal && empty_beyond(before, after).is_some() {
        format!("fill column{} {}", if filled.len() > 1 { "s" } else { "" }, listed(filled, "and"))
    } else if joins.len() > joins_beyond(before, after).len() {
        format!("join {}", joined(&joins, after.variant().suits))
    } else {
        format!("put {}", rearrangement(before, after))
    }
}

/// "the hearts", or with one suit "the 8 and 7".
fn joined(joins: &[Link], suits: Suits) -> String {
    if suits == Suits::One {
        return joins[0].pair().replace(" of spades", "");
    }
    let mut names: Vec<&str> = joins.iter().map(|link| link.card.suit.name()).collect();
    names.sort_unstable();
    names.dedup();
    format!("the {}", listed(names, "and"))
}

/// Says where the highest card that has moved ends up.
pub fn rearrangement(before: &Visible, after: &Visible) -> String {
    if let Some(link) = links_beyond(after, before).first() {
        return link.placed();
    }
    // The cards went from one copy of a card to another, or from one empty column to another.
    let grown = after.piles().iter().find_map(|(column, pile)| {
        Some((pile.face_up().get(before.pile(column).face_up().len())?, column))
    });
    grown.map_or("the cards back as they were".into(), |(card, column)| {
        format!("the {} in column {column}", card.name())
    })
}
