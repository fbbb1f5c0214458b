//! The mouse over Hangman.

use ratatui::layout::Position;

use crate::app::hangman::{Msg, State};
use crate::app::layout::HangmanPanes;
use crate::app::msg::Gesture;
use crate::app::shared::actions::Action;

pub fn message(panes: &HangmanPanes, state: &State, gesture: Gesture, at: Position) -> Option<Msg> {
    match gesture {
        Gesture::WheelUp => panes.scroll(state, Action::Up),
        Gesture::WheelDown => panes.scroll(state, Action::Down),
        Gesture::Press => {
            let (letter, _) = panes.keyboard.iter().find(|(_, key)| key.contains(at))?;
            Some(Msg::Guess(letter.as_char()))
        }
        _ => None,
    }
}
