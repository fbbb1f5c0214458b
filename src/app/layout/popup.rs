//! The box of the overlay or the dialog that is open.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};

use super::lists::{first_listed, rows_for};
use crate::app::model::Model;
use crate::app::overlay::page::{self, Line};
use crate::app::overlay::{Overlay, Page, help};
use crate::app::shared::keys::Key;
use crate::app::spider::Dialog;
use crate::rules::spider::{RUN_LENGTH, Rank, Suit};

const PAGE_WIDTH: u16 = 76;
const MENU_WIDTH: u16 = 56;
const TITLE_WIDTH: u16 = 48;
const MAX_NOTE_ROWS: u16 = 5;
/// A border and a space at each side, and a border above and below.
const FRAME: Size = Size::new(4, 2);

/// A box, with its parts from the top down. Any part may have no rows.
pub struct Popup {
    /// All of it, border included.
    pub area: Rect,
    pub introduction: Rect,
    pub body: Rect,
    /// For a remark on the selected row, or for the notice.
    pub note: Rect,
    /// The first row on show, if the body is a list.
    pub first: usize,
    /// How many rows the body would need to show everything.
    pub length: usize,
}

impl Popup {
    pub fn of(model: &Model) -> Self {
        Self::around(model, model.overlay.as_ref())
    }

    /// The title screen's menu, which the logo stands above even while another page is open.
    pub fn of_title(model: &Model) -> Self {
        Self::around(model, Some(&Overlay::menu(Page::Title)))
    }

    fn around(model: &Model, overlay: Option<&Overlay>) -> Self {
        let screen = model.size.unwrap_or_default();
        let room = Rect::new(0, 0, screen.width, screen.height.saturating_sub(1));
        let (width, length, selected) = contents(model, overlay);
        let width = width.min(room.width);
        let rows = |text: &str| rows_for(text, width.saturating_sub(2));
        let introduction = match overlay {
            Some(Overlay::Menu { page: Page::Question(it), .. }) if !it.text.is_empty() => {
                rows(&it.text) + 1
            }
            // A blank row, or the headings of the columns.
            Some(Overlay::Menu { .. } | Overlay::PastGames { .. }) => 1,
            _ => 0,
        };
        let note = match (&model.notice, overlay) {
            (Some(notice), _) => 1 + rows(&notice.text).min(MAX_NOTE_ROWS),
            // The longest decides, so that the box keeps its size as the selection moves.
            (_, Some(Overlay::Menu { page, .. })) => {
                let items = page.items(&model.settings);
                1 + items.iter().map(|item| rows(&item.note)).max().unwrap_or(1).min(MAX_NOTE_ROWS)
            }
            (_, Some(Overlay::PastGames { .. })) => 2,
            _ => 0,
        };
        let wanted = usize::from(FRAME.height + introduction + note) + length;
        let height = wanted.min(room.height.into()) as u16;
        let (spare_x, spare_y) = (room.width - width, room.height - height);
        let (x, y) = match (overlay, &model.spider.dialog) {
            // Under the title's logo.
            (Some(Overlay::Menu { page: Page::Title, .. }), _) => {
                (spare_x / 2, spare_y.min(spare_y / 2 + 4))
            }
            // These two leave the table in sight.
            (None, Some(Dialog::History { .. } | Dialog::Decisions)) => (spare_x, spare_y * 2 / 5),
            (None, Some(Dialog::Cards(_))) => (spare_x / 2, spare_y),
            _ => (spare_x / 2, spare_y * 2 / 5),
        };
        let area = Rect::new(x, y, width, height);
        let inner = area.inner(Margin::new(FRAME.width / 2, FRAME.height / 2));
        let [introduction, body, note] =
            Layout::vertical([Length(introduction), Fill(1), Length(note)]).areas(inner);
        let first = first_listed(selected, length.saturating_sub(1), body.height);
        Self { area, introduction, body, note, first, length }
    }

    /// The companion's buttons, each with its label and the key that it stands for.
    pub fn card_buttons(&self) -> impl Iterator<Item = (Rect, String, Key)> {
        let ranks = Rank::all().map(|rank| (format!("{:^3}", rank.label()), rank.letter()));
        let suits = Suit::ALL.map(|suit| (format!(" {} ", suit.symbol()), suit.letter()));
        let row =
            Rect { y: self.body.bottom().saturating_sub(1), height: 1, width: 3, ..self.body };
        ranks.chain(suits).zip(0..).map(move |((label, key), index)| {
            let gap = if index < RUN_LENGTH as u16 { 0 } else { 3 };
            (Rect { x: row.x + 3 * index + gap, ..row }, label, Key::Char(key))
        })
    }

    /// How far a page can scroll.
    pub fn last_scroll(&self) -> usize {
        self.length.saturating_sub(self.body.height.into())
    }
}

/// The lines of Help or of the records, wrapped to fit.
pub fn page_lines(model: &Model) -> Vec<Line> {
    let width = model.size.unwrap_or_default().width.min(PAGE_WIDTH).saturating_sub(FRAME.width);
    match &model.overlay {
        Some(Overlay::Records { lines, .. }) => page::wrapped(lines, width.into()),
        _ => page::wrapped(&help::lines(model.focus, &model.settings.keys), width.into()),
    }
}

/// The width that the box wants, the rows of its body, and the row that must show.
fn contents(model: &Model, overlay: Option<&Overlay>) -> (u16, usize, usize) {
    match (overlay, &model.spider.dialog) {
        (Some(Overlay::Menu { page: Page::Title, selected }), _) => {
            (TITLE_WIDTH, Page::Title.items(&model.settings).len(), *selected)
        }
        (Some(Overlay::Menu { page, selected }), _) => {
            (MENU_WIDTH, page.items(&model.settings).len(), *selected)
        }
        (Some(Overlay::Help { .. } | Overlay::Records { .. }), _) => {
            (PAGE_WIDTH, page_lines(model).len().max(1), 0)
        }
        (Some(Overlay::PastGames { records, selected }), _) => {
            (PAGE_WIDTH, records.as_ref().map_or(0, |it| it.results().len()).max(1), *selected)
        }
        (Some(Overlay::Prompt { .. }), _) => (70, 1, 0),
        (None, Some(Dialog::Zoom(column))) => {
            (58, model.spider.visible().pile(*column).face_up().len().div_ceil(10) + 2, 0)
        }
        (None, Some(Dialog::History { .. } | Dialog::Decisions)) => (36, 18, 0),
        (None, Some(Dialog::Cards(_))) => (60, 4, 0),
        (None, Some(Dialog::FindRank) | None) => (48, 1, 0),
    }
}
