//! The rules, and answers to single keys and questions.

use super::moves::step_in_words;
use crate::app::shared::actions::Action;
use crate::app::shared::focus::Focus;
use crate::app::shared::keys::{Key, KeyMap};
use crate::app::spider::card_entry::{CardEntry, Entered, Purpose};
use crate::engine::spider::rewind::Rewind;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::Game;
use crate::text::{counted, quoted};

pub const RULES: &str = "\
Build eight runs, each from king down to ace in one suit. A finished run leaves the table.
- A card goes on any card one rank higher, or into an empty column.
- Cards that descend in one suit move together. Mixed suits move in one command too, if spare \
cards and empty columns make room.
- A face-down card turns up when it is uncovered.
- A deal puts a card on every column. Fill empty columns first.
- The score is 500, less 1 for each move, plus 100 for each run.
With the mouse: click and click, or drag; click twice for the best target; the wheel changes how \
many cards you hold. Click the stock to deal.";

pub const AZERTY_ADVICE: &str =
    "On AZERTY, hold Shift for a digit, or turn on AZERTY digits under Look and feel.";

/// What to say about a key that does nothing.
pub fn unbound(key: Key, keys: &KeyMap) -> String {
    let advice = match key {
        _ if key.azerty_digit().is_some() => AZERTY_ADVICE.into(),
        Key::Char(c) if !c.is_ascii() => {
            "Switch to a Latin keyboard layout, or bind it in the settings.".into()
        }
        _ => format!("{} lists the keys.", keys.name(Focus::Spider, Action::Help)),
    };
    format!("{} does nothing here. {advice}", quoted(&key.to_string()))
}

pub fn solved(verdict: &Verdict) -> String {
    match verdict {
        Verdict::Winnable(line) if line.is_empty() => "The game is won.".into(),
        Verdict::Winnable(line) => {
            format!(
                "This position is winnable: the solver wins in {}.",
                counted(line.len(), "move")
            )
        }
        Verdict::Unwinnable => "This position is unwinnable: that is proven.".into(),
        Verdict::Unknown => {
            "Unknown: the solver found no win, and no proof that there is none.".into()
        }
    }
}

/// What a rewind found. `game` is at the position that it went back to.
pub fn rewound(rewind: Rewind, game: &Game) -> String {
    match rewind {
        Rewind::StillWinnable => "Nothing to rewind: this position can still be won.".into(),
        Rewind::Never { is_proven: true } => {
            "This game was unwinnable from its start: that is proven.".into()
        }
        Rewind::Never { is_proven: false } => {
            "The solver found no win, even from the start of this game.".into()
        }
        Rewind::To { is_proven, .. } => {
            let next = game.history.future().next();
            let culprit = next.map(|(step, _)| step_in_words(step)).unwrap_or_default();
            let number = game.board().moves_made() + 1;
            let finding =
                if is_proven { "there is no win: that is proven" } else { "it finds no win" };
            format!(
                "Rewound to the last position that the solver can win. After move {number}, \
                 {culprit}, {finding}. The solver sees the hidden cards, so that may have been bad \
                 luck. The review tells luck from mistakes."
            )
        }
    }
}

/// What the companion asks for next.
pub fn card_wanted(entry: &CardEntry, game: &Game) -> String {
    match (&entry.purpose, entry.progress(game)) {
        (&Purpose::Correct(column, index), _) => {
            match game.board().visible().pile(column).face_up().get(index) {
                Some(card) => format!("What is the {} in column {column} really?", card.name()),
                None => format!("There is no card in column {column}."),
            }
        }
        (Purpose::Opening(_), Ok(Entered::Wants { column, .. })) => {
            format!("Which card is face up in column {column}?")
        }
        (_, Ok(Entered::Wants { column, is_row: true })) => {
            format!("Which card was dealt to column {column}?")
        }
        (_, Ok(Entered::Wants { column, .. })) => {
            format!("Which card turned up in column {column}?")
        }
        (_, Ok(Entered::Done(_)) | Err(_)) => String::new(),
    }
}
