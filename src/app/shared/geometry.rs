//! The room that text, lists and boxes take. The view and the mouse both use this geometry, so a
//! click always lands on what was drawn.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect, Size};
use textwrap::{Options, WordSplitter};

use super::context::Context;

/// A box has a border and a space at each side, and a border above and below.
pub const BORDER: Size = Size::new(4, 2);
const MAX_NOTE_ROWS: u16 = 5;

/// Text breaks at spaces only, so `9♠-5♠` and `face-down` stay whole.
pub fn wrapping(width: u16) -> Options<'static> {
    Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation)
}

/// The rows that a paragraph takes in a panel this wide, which has a margin at each side.
pub fn rows_for(text: &str, width: u16) -> u16 {
    textwrap::wrap(text, wrapping(width.saturating_sub(2))).len().min(u8::MAX.into()) as u16
}

/// Which of a chart's bars is at `position`.
pub fn bar_at(chart: Rect, bars: usize, position: Position) -> Option<usize> {
    chart
        .contains(position)
        .then(|| usize::from(position.x - chart.x) * bars / usize::from(chart.width))
}

/// The part of a list that is in view.
pub struct Rows {
    pub area: Rect,
    pub shown: Range<usize>,
    pub count: usize,
}

impl Rows {
    /// Scrolls a list of `count` entries so that the cursor is in view.
    pub fn new(area: Rect, cursor: usize, count: usize) -> Self {
        let rows = usize::from(area.height);
        let first = cursor.saturating_sub(rows * 2 / 3).min(count.saturating_sub(rows));
        Self { area, shown: first..count.min(first + rows), count }
    }

    /// How many entries have no room, which is how far the list can scroll.
    pub fn overflow(&self) -> usize {
        self.count - self.shown.len()
    }

    /// Each entry in view, with its row of the screen.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.shown.clone().zip(self.area.rows())
    }

    pub fn at(&self, position: Position) -> Option<usize> {
        self.iter().find(|(_, row)| row.contains(position)).map(|(entry, _)| entry)
    }
}

/// The size and the contents that a popup or a dialog needs its box to hold.
#[derive(Default)]
pub struct BoxShape {
    pub width: u16,
    /// A paragraph above the body. An empty one is a blank row.
    pub introduction: Option<String>,
    /// The number of rows in the body. The `selected` row is always scrolled into view.
    pub rows: usize,
    pub selected: usize,
    /// Every note that can appear under the body. The box makes room for the longest, so that it
    /// keeps its size as the selection moves.
    pub notes: Vec<String>,
    pub place: Placement,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Placement {
    /// The box is centred, and the screen behind it is dimmed.
    #[default]
    Centre,
    UnderLogo,
    /// `Right` and `Bottom` leave the table in sight.
    Right,
    Bottom,
}

/// The areas of a box's parts, from the top down. Any part may have a height of zero.
pub struct BoxLayout {
    /// The whole box, including its border.
    pub area: Rect,
    pub introduction: Rect,
    pub body: Rows,
    /// The area for a note on the selected row, or for the notice.
    pub note: Rect,
}

impl BoxShape {
    /// The first cell of the selected row, where the terminal's cursor goes.
    pub fn caret(&self, context: &Context) -> Option<Position> {
        let body = self.frame(context).body;
        body.iter().find(|&(row, _)| row == self.selected).map(|(_, area)| area.as_position())
    }

    pub fn frame(&self, context: &Context) -> BoxLayout {
        let screen = context.frontend.size();
        let room = Size::new(screen.width, screen.height.saturating_sub(1));
        let width = self.width.min(room.width);
        let rows = |text: &str| rows_for(text, width.saturating_sub(2));
        let introduction =
            self.introduction.as_ref().map_or(0, |text| rows(text) + u16::from(!text.is_empty()));
        let notice = context.notice.as_ref().map(|notice| rows(&notice.text));
        let note = notice.or(self.notes.iter().map(|note| rows(note)).max());
        let note = note.map_or(0, |rows| 1 + rows.min(MAX_NOTE_ROWS));
        let wanted = usize::from(BORDER.height + introduction + note) + self.rows.max(1);
        let height = wanted.min(room.height.into()) as u16;
        let (spare_x, spare_y) = (room.width - width, room.height - height);
        let (x, y) = match self.place {
            Placement::Centre => (spare_x / 2, spare_y * 2 / 5),
            Placement::UnderLogo => (spare_x / 2, spare_y.min(spare_y / 2 + 4)),
            Placement::Right => (spare_x, spare_y * 2 / 5),
            Placement::Bottom => (spare_x / 2, spare_y),
        };
        let area = Rect::new(x, y, width, height);
        let inner = area.inner(Margin::new(BORDER.width / 2, BORDER.height / 2));
        let [introduction, body, note] =
            Layout::vertical([Length(introduction), Fill(1), Length(note)]).areas(inner);
        BoxLayout { area, introduction, body: Rows::new(body, self.selected, self.rows), note }
    }
}
