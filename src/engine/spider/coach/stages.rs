//! Cutting a plan into stages that each get one thing done.

use super::changes::{
    Link, empty_beyond, finished_beyond, joins_beyond, links_beyond, run_count, sequence_count,
};
use crate::rules::spider::{Move, Suits, Visible};
use crate::text::listed;

/// A stage that has gained nothing after this many moves is cut where the position was tidiest.
const MAX_MOVES: usize = 9;

/// Some consecutive moves of a plan.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Stage {
    /// How many.
    pub moves: usize,
    /// What they do, as an order: "free column 8".
    pub caption: String,
}

/// `positions` has the start, then the position after each move of `moves` but a deal.
pub fn stages(positions: &[Visible], moves: &[Move]) -> Vec<Stage> {
    let is_deal = moves.last() == Some(&Move::Deal);
    let (mut stages, mut rest): (Vec<Stage>, _) = (Vec::new(), positions);
    while rest.len() > 1 {
        let count = first_stage(rest);
        let caption = caption(&rest[0], &rest[count], is_deal && count + 1 == rest.len());
        match stages.last_mut() {
            Some(last) if last.caption == caption => last.moves += count,
            _ => stages.push(Stage { moves: count, caption }),
        }
        rest = &rest[count..];
    }
    if is_deal {
        stages.push(Stage { moves: 1, caption: "deal".into() });
    }
    stages
}

/// A stage ends at a finished run, or where the position is tidier than at its start and the next
/// move makes it no tidier. Cards set aside on the way make it less tidy until they are back.
fn first_stage(positions: &[Visible]) -> usize {
    let last = positions.len() - 1;
    let tidiness = |index: usize| {
        let position = &positions[index];
        2 * position.empty_columns().count() as isize
            - (run_count(position) + sequence_count(position)) as isize
    };
    let is_end = |&index: &usize| {
        let turns_next = index + 1 == last && positions[last].turning_column().is_some();
        index == last
            || positions[index].removed() != positions[0].removed()
            || (tidiness(index) > tidiness(0)
                && (turns_next || tidiness(index + 1) <= tidiness(index)))
    };
    let tidiest = || (2..=MAX_MOVES).max_by_key(|&index| tidiness(index));
    (1..=MAX_MOVES).find(is_end).or_else(tidiest).unwrap_or(last)
}

fn caption(before: &Visible, after: &Visible, is_before_deal: bool) -> String {
    let filled: Vec<_> = before.empty_columns().filter(|&it| !after.pile(it).is_empty()).collect();
    let joins = joins_beyond(after, before);
    if let Some(suit) = finished_beyond(after, before) {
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

/// Where the highest card that has moved now lies.
pub fn rearrangement(before: &Visible, after: &Visible) -> String {
    if let Some(link) = links_beyond(after, before).first() {
        return link.placed();
    }
    // The cards went from one card to its twin, or from one empty column to another.
    let grown = after.piles().iter().find_map(|(column, pile)| {
        Some((pile.face_up().get(before.pile(column).face_up().len())?, column))
    });
    grown.map_or("the cards back as they were".into(), |(card, column)| {
        format!("the {} in column {column}", card.name())
    })
}
