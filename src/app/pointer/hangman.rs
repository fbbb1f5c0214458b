//! The mouse over Hangman.

use ratatui::layout::Position;

use crate::app::hangman::{Msg, Page, State};
use crate::app::layout::HangmanPanes;
use crate::app::msg::Gesture;
use crate::app::shared::actions::Action;

pub fn message(panes: &HangmanPanes, state: &State, gesture: Gesture, at: Position) -> Option<Msg> {
    let wheel = |action| match panes.review {
        Some(_) => Some(Msg::Act(action)),
        None => panes.scroll(state, action),
    };
    match gesture {
        Gesture::WheelUp => wheel(Action::Up),
        Gesture::WheelDown => wheel(Action::Down),
        Gesture::Press => on_key(panes, at)
            .or_else(|| on_review(panes, state, at))
            .or_else(|| on_cheat_list(panes, state, at)),
        _ => None,
    }
}

fn on_key(panes: &HangmanPanes, at: Position) -> Option<Msg> {
    let board = &panes.board;
    let (letter, _) = board.keyboard.keys.iter().find(|(_, key)| key.contains(at))?;
    // A long notice may be covering the key.
    (!board.message.contains(at)).then_some(Msg::Guess(letter.as_char()))
}

fn on_review(panes: &HangmanPanes, state: &State, at: Position) -> Option<Msg> {
    let (panes, reviewer) = panes.review.as_ref().zip(state.reviewer.as_ref())?;
    Some(select_or_open(panes.guess_at(at, reviewer)?, reviewer.cursor))
}

fn on_cheat_list(panes: &HangmanPanes, state: &State, at: Position) -> Option<Msg> {
    let (panes, list) = panes.cheat_list.as_ref().zip(state.cheat_list.as_ref())?;
    if let Some(&(page, ..)) = panes.tabs.iter().find(|(.., tab)| tab.contains(at)) {
        return Some(Msg::Turn(page));
    }
    if list.page == Page::Families && panes.side.contains(at) {
        return Some(Msg::Turn(Page::Family));
    }
    Some(select_or_open(panes.rows.at(at)?, list.row(state.table.as_ref()?)))
}

/// A second click opens a row.
fn select_or_open(row: usize, cursor: usize) -> Msg {
    if row == cursor { Msg::Act(Action::Confirm) } else { Msg::Select(row) }
}
