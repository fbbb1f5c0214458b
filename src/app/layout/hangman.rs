//! Hangman's panes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::lists::rows_for;
use crate::app::hangman::{Msg, State, Table};
use crate::app::shared::actions::Action;
use crate::app::shared::notice::Panel;
use crate::rules::hangman::Letter;

const TWO_PANES_FROM_WIDTH: u16 = 76;
const THREE_PANES_FROM_WIDTH: u16 = 130;
const KEY_PITCH: u16 = 4;

pub struct HangmanPanes {
    pub header: Rect,
    pub gallows: Rect,
    pub word: Rect,
    pub missed: Rect,
    pub keyboard: Vec<(Letter, Rect)>,
    pub hint: Rect,
    pub history: Option<Rect>,
    pub debug: Option<Rect>,
    pub words: Option<WordGrid>,
}

/// The part of the debug view that lists the words.
#[derive(Clone, Copy)]
pub struct WordGrid {
    pub area: Rect,
    pub columns: usize,
    pub last_scroll: usize,
}

impl HangmanPanes {
    pub(super) fn within(area: Rect, state: &State, panel: &Panel) -> Self {
        let hint_rows = (1 + rows_for(&panel.text, area.width)).clamp(3, 6);
        let [header, body, hint] =
            Layout::vertical([Length(1), Fill(1), Length(hint_rows)]).areas(area);
        let table = state.table.as_ref();
        let (board, history, debug) = match (area.width, state.is_debugging && table.is_some()) {
            (THREE_PANES_FROM_WIDTH.., true) => {
                let [board, history, debug] =
                    Layout::horizontal([Fill(1), Length(24), Fill(1)]).areas(body);
                (board, Some(history), Some(debug))
            }
            (TWO_PANES_FROM_WIDTH.., true) => {
                let [board, debug] = Layout::horizontal([Fill(4), Fill(5)]).areas(body);
                (board, None, Some(debug))
            }
            (TWO_PANES_FROM_WIDTH.., false) => {
                let [board, history] = Layout::horizontal([Fill(1), Length(24)]).areas(body);
                (board, Some(history), None)
            }
            (_, true) => {
                let board_rows = if body.height >= 32 { 18 } else { 3 };
                let [board, debug] = Layout::vertical([Length(board_rows), Fill(1)]).areas(body);
                (board, None, Some(debug))
            }
            (_, false) if body.height >= 40 => {
                let [board, history] = Layout::vertical([Length(28), Fill(1)]).areas(body);
                (board, Some(history), None)
            }
            (_, false) => (body, None, None),
        };

        let alphabet = table.map(|table| table.round().lexicon().alphabet()).unwrap_or_default();
        let is_tall = board.height >= 27;
        let key_rows = if board.height < 17 {
            0
        } else {
            alphabet.len().div_ceil(keys_in_a_row(board)).min(4) as u16
        };
        let gallows_rows = match board.height.saturating_sub(key_rows) {
            23.. if is_tall => 16,
            11.. => 9,
            _ => 0,
        };
        let gap = u16::from(board.height >= gallows_rows + key_rows + 6);
        let word_rows = if is_tall { 3 } else { 1 + gap };
        let rows = [gallows_rows, gap, word_rows, 1, gap, key_rows].map(Length);
        let [gallows, _, word, missed, _, keys] =
            Layout::vertical(rows).flex(ratatui::layout::Flex::Center).areas(board);
        let words = debug.zip(table).map(|(debug, table)| WordGrid::within(debug, table));
        Self {
            header,
            gallows,
            word,
            missed,
            keyboard: keyboard(keys, &alphabet),
            hint,
            history,
            debug,
            words,
        }
    }

    /// The message for an action that scrolls the cheat list, while that is on show.
    pub fn scroll(&self, state: &State, action: Action) -> Option<Msg> {
        let (grid, table) = self.words.zip(state.table.as_ref())?;
        let distance = match action {
            Action::Up => -1,
            Action::Down => 1,
            Action::PageUp => -(grid.area.height as isize),
            Action::PageDown => grid.area.height as isize,
            _ => return None,
        };
        Some(Msg::ScrollTo(table.scroll.saturating_add_signed(distance).min(grid.last_scroll)))
    }
}

/// The English alphabet takes two rows, or three in a narrow pane.
fn keys_in_a_row(area: Rect) -> usize {
    if area.width >= 13 * KEY_PITCH {
        13
    } else {
        usize::from(area.width / KEY_PITCH + 1).clamp(1, 9)
    }
}

/// No keys at all unless every letter has one.
fn keyboard(area: Rect, alphabet: &[Letter]) -> Vec<(Letter, Rect)> {
    let per_row = keys_in_a_row(area);
    let pitch = (area.width / per_row as u16).min(KEY_PITCH);
    let rows =
        alphabet.chunks(per_row).filter(|_| alphabet.len() <= per_row * usize::from(area.height));
    let keys = rows.zip(area.y..).flat_map(|(letters, y)| {
        let left = area.x + (area.width + 1 - pitch * letters.len() as u16) / 2;
        letters.iter().zip(0..).map(move |(&letter, place)| {
            (letter, Rect::new(left + place * pitch, y, pitch.min(3), 1))
        })
    });
    keys.collect()
}

impl WordGrid {
    fn within(debug: Rect, table: &Table) -> Self {
        let inner = debug.inner(Margin::new(2, 1));
        let heading_rows = if table.round().answers().is_empty() {
            0
        } else {
            (inner.height * 2 / 5).clamp(4, 14)
        };
        let [_, area] = Layout::vertical([Length(heading_rows), Fill(1)]).areas(inner);
        let cell_width = table.round().word(0).map_or(1, str::width) as u16 + 1;
        let columns = usize::from((area.width + 1) / cell_width).max(1);
        let rows = table.round().cheat_list().len().div_ceil(columns);
        Self { area, columns, last_scroll: rows.saturating_sub(area.height.into()) }
    }
}
