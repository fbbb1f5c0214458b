//! Spider's rules, moves and cards in words. The screen and line mode both use them.

use crate::app::shared::Context;
use crate::data::{Action, Key};
use crate::rules::spider::{Card, Move, Step};
use crate::text::quoted;

pub const RULES: &str = "\
Build eight runs, each from king down to ace in one suit. A finished run leaves the table.
- A card goes on any card one rank higher, or into an empty column.
- Cards that descend in one suit move together. Mixed suits move in one command too, if spare \
cards and empty columns make room.
- A face-down card turns up when it is uncovered.
- A deal puts a card on every column. Fill empty columns first.
- The score is 500, less 1 for each move, plus 100 for each run.
With the mouse, drag the cards, or click them and then their target. Click them twice to send them \
to the best target. The wheel changes how many cards you hold, and a click on the stock deals.";

pub const AZERTY_ADVICE: &str =
    "On AZERTY, hold Shift for a digit, or turn on AZERTY digits under Look and feel.";

/// What to say about a key that does nothing.
pub fn unbound(key: Key, context: &Context) -> String {
    let advice = match key {
        _ if key.azerty_digit().is_some() => AZERTY_ADVICE.into(),
        Key::Char(c) if !c.is_ascii() => {
            "Switch to a Latin keyboard layout, or bind it in the settings.".into()
        }
        _ => format!("{} lists the keys.", context.key(Action::Help)),
    };
    format!("{} does nothing here. {advice}", quoted(&key.to_string()))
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

pub fn step_in_words(step: &Step) -> String {
    let Move::Shift { from, to, .. } = step.as_move() else { return "a deal".into() };
    format!("{} from column {from} to {to}", cards_in_words(&step.outcome.moved))
}

/// Describes everything that a step did, in sentences.
pub fn describe_step(step: &Step) -> String {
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
