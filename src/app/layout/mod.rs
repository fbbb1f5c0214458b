//! Where everything goes. The view draws by this geometry and the mouse is read by it, so the two
//! cannot disagree.

mod fan;
mod footer;
mod hangman;
mod spider;

use ratatui::layout::{Constraint, Layout, Rect, Size};

pub use fan::{Content, Slot};
pub use footer::buttons;
pub use hangman::{HangmanPanes, WordGrid};
pub use spider::SpiderPanes;

use super::overlay::Overlay;
use super::{Focus, Model, help};

pub const SMALLEST: Size = Size::new(60, 16);
const SIDE_BY_SIDE_WIDTH: u16 = 160;
const GALLOWS_WIDTH: u16 = 46;

pub struct Screen {
    pub spider: Option<SpiderPanes>,
    pub hangman: Option<HangmanPanes>,
    pub warning: Rect,
    pub footer: Rect,
}

impl Screen {
    /// `None` if the terminal is too small.
    pub fn of(model: &Model) -> Option<Self> {
        let Size { width, height } = model.size;
        if width < SMALLEST.width || height < SMALLEST.height {
            return None;
        }
        let warning_rows = model.warning.as_deref().map_or(0, |text| rows_for(text, width).min(2));
        let rows = [Constraint::Fill(1), Constraint::Length(warning_rows), Constraint::Length(1)];
        let [games, warning, footer] = Layout::vertical(rows).areas(Rect::new(0, 0, width, height));
        let (spider, hangman) = match model.focus {
            _ if width >= SIDE_BY_SIDE_WIDTH && model.settings.side_by_side => {
                let halves =
                    Layout::horizontal([Constraint::Fill(1), Constraint::Length(GALLOWS_WIDTH)]);
                let [left, right] = halves.spacing(1).areas(games);
                (Some(left), Some(right))
            }
            Focus::Spider => (Some(games), None),
            Focus::Hangman => (None, Some(games)),
        };
        Some(Self {
            spider: spider.map(|area| SpiderPanes::within(area, model)),
            hangman: hangman.map(|area| HangmanPanes::within(area, model)),
            warning,
            footer,
        })
    }
}

/// About how many rows a paragraph takes, erring on the high side.
fn rows_for(text: &str, width: u16) -> u16 {
    let (length, room) = (text.chars().count().min(2000) as u16, width.saturating_sub(2).max(8));
    if length <= room { 1 } else { length.div_ceil(room - 6) }
}

/// The box of the overlay that is open, border included.
pub fn popup(model: &Model) -> Rect {
    let (width, lines) = match &model.overlay {
        Some(Overlay::Menu { page, .. }) => (52, page.items(model).len() + 3),
        Some(Overlay::Help { .. }) => (76, page_lines(model)),
        Some(Overlay::Records { .. }) => (70, page_lines(model)),
        Some(Overlay::Prompt { .. }) => (60, 1),
        Some(Overlay::FindRank) => (48, 1),
        Some(Overlay::Zoom(column)) => {
            (58, model.spider.visible().pile(*column).face_up().len().div_ceil(10) + 2)
        }
        Some(Overlay::Replay { .. }) => (66, 11),
        Some(Overlay::History { .. }) => (36, 18),
        None => (0, 0),
    };
    let room = Rect::new(0, 0, model.size.width, model.size.height.saturating_sub(1));
    let size = Size::new(room.width.min(width), room.height.min(lines as u16 + 2));
    let x = if matches!(model.overlay, Some(Overlay::History { .. })) {
        room.width - size.width
    } else {
        (room.width - size.width) / 2
    };
    Rect::new(x, (room.height - size.height) * 2 / 5, size.width, size.height)
}

/// How far the page that is open can scroll.
pub fn last_scroll(model: &Model) -> usize {
    page_lines(model).saturating_sub(popup(model).height.saturating_sub(2).into())
}

fn page_lines(model: &Model) -> usize {
    match model.overlay {
        Some(Overlay::Help { .. }) => help::lines(model).len(),
        _ => 3 * model.records.summaries().len() + 4,
    }
}

/// The first entry on show in a move list of `rows` rows. Entry 0 is the start of the game.
pub fn first_listed(cursor: usize, length: usize, rows: u16) -> usize {
    let rows = usize::from(rows);
    cursor.saturating_sub(rows * 2 / 3).min((length + 1).saturating_sub(rows))
}
