//! Hangman's panes.

mod board;
mod cheat_list;
mod keyboard;
mod review;
mod rows;
mod tiles;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

pub use self::board::{BoardPanes, HEART_PITCH};
pub use self::cheat_list::{CheatListPanes, WordGrid};
pub use self::keyboard::Keyboard;
pub use self::review::ReviewPanes;
#[cfg(test)]
pub use self::tiles::PIXEL_LETTERS;
pub use self::tiles::Tiles;
use crate::app::hangman::ending::EndingText;
use crate::app::hangman::{Msg, State};
use crate::app::shared::actions::Action;
use crate::app::shared::notice::Panel;

/// From this width the whole board stays beside the cheat list.
const BOARD_BESIDE_LIST_WIDTH: u16 = 120;
const MIN_BOARD_WIDTH: u16 = 46;

pub struct HangmanPanes {
    pub header: Rect,
    pub body: Rect,
    pub board: BoardPanes,
    pub cheat_list: Option<CheatListPanes>,
    pub review: Option<ReviewPanes>,
}

impl HangmanPanes {
    pub(super) fn within(area: Rect, state: &State, panel: &Panel) -> Self {
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let mut panes = Self {
            header,
            body,
            board: BoardPanes::message_only(body, panel),
            cheat_list: None,
            review: None,
        };
        let Some(view) = state.board_view() else { return panes };
        let whole_board = |area| {
            let table = state.table.as_ref().filter(|_| state.reviewer.is_none());
            let ending = table.and_then(EndingText::of);
            BoardPanes::within(area, view.round, panel, ending.as_ref())
        };
        let rest;
        match (&state.reviewer, state.cheat_list.as_ref().zip(state.table.as_ref())) {
            (Some(reviewer), _) if reviewer.practice.is_none() => {
                (panes.board, rest) = BoardPanes::around(body, view.round, panel);
                panes.review = Some(ReviewPanes::within(rest, reviewer));
            }
            (None, Some((list, table))) => {
                if body.width >= BOARD_BESIDE_LIST_WIDTH {
                    let width = (body.width * 2 / 5).max(MIN_BOARD_WIDTH);
                    let [left, right] = Layout::horizontal([Length(width), Fill(1)]).areas(body);
                    panes.board = whole_board(left);
                    rest = right;
                } else {
                    (panes.board, rest) = BoardPanes::around(body, view.round, panel);
                }
                panes.cheat_list = Some(CheatListPanes::within(rest, list, table));
            }
            _ => panes.board = whole_board(body),
        }
        panes
    }

    /// The message for an action that moves through the cheat list, while that is on show.
    pub fn scroll(&self, state: &State, action: Action) -> Option<Msg> {
        let (panes, list) = self.cheat_list.as_ref().zip(state.cheat_list.as_ref())?;
        let page = panes.rows.area.height as isize;
        let distance = match action {
            Action::Up => -1,
            Action::Down => 1,
            Action::PageUp => -page,
            Action::PageDown => page,
            _ => return None,
        };
        let table = state.table.as_ref()?;
        let last = list.rows(table).map_or(panes.words.last_scroll, |rows| rows.saturating_sub(1));
        Some(Msg::Select(list.row(table).min(last).saturating_add_signed(distance).min(last)))
    }
}
