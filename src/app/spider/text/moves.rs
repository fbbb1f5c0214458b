//! Moves and cards in words.

use crate::rules::spider::{Card, Column, Move, Step, Visible};

/// The key for a column: the tenth is `0`.
pub fn digit(column: Column) -> usize {
    (column.index() + 1) % 10
}

/// `9♠`, or `9♠-5♠` for several.
pub fn cards_in_brief(cards: &[Card]) -> String {
    match cards {
        [] => String::new(),
        [only] => only.label(),
        [first, .., last] => format!("{}-{}", first.label(), last.label()),
    }
}

fn cards_in_words(cards: &[Card]) -> String {
    match cards {
        [first, .., last] => format!("the {} down to the {}", first.name(), last.rank.name()),
        _ => cards.iter().map(|card| format!("the {}", card.name())).collect(),
    }
}

fn move_in_words(played: Move, cards: &[Card]) -> String {
    match played {
        Move::Deal => "a deal".into(),
        Move::Shift { from, to, .. } => {
            format!("{} from column {from} to {to}", cards_in_words(cards))
        }
    }
}

pub fn step_in_words(step: &Step) -> String {
    move_in_words(step.as_move(), &step.outcome.moved)
}

/// The whole of what a step did, as sentences.
pub fn account_of(step: &Step) -> String {
    let done = if step.as_move() == Move::Deal {
        "Dealt a row.".into()
    } else {
        format!("Moved {}.", step_in_words(step))
    };
    let removed =
        step.outcome.removed.iter().map(|suit| format!(" Finished a run of {}.", suit.name()));
    let turned = step
        .outcome
        .turned
        .iter()
        .map(|(column, card)| format!(" Turned the {} in column {column}.", card.name()));
    std::iter::once(done).chain(removed).chain(turned).collect()
}

/// Each move of a line with the cards that it moves, for as long as those are known.
pub fn with_cards(visible: &Visible, line: &[Move]) -> impl Iterator<Item = (Move, Vec<Card>)> {
    let tables = std::iter::once(visible.clone())
        .chain(visible.preview_all(line))
        .map(Some)
        .chain(std::iter::repeat(None));
    line.iter().zip(tables).map(|(&next, table)| match (next, table) {
        (Move::Shift { from, count, .. }, Some(table)) => {
            (next, table.pile(from).last(count).to_vec())
        }
        _ => (next, Vec::new()),
    })
}
