//! Spider's panes: the table, and what stands beside or below it.

mod comparison;
mod fan;
mod table;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Position, Rect};

pub use self::comparison::{ComparisonPanes, LinePane};
pub use self::fan::{ColumnCards, SlotContent};
pub use self::table::{SlotArea, TableLayout};
use super::msg::Input;
use super::selection::Mouse;
use super::side_by_side::SideBySide;
use super::table_view::TableView;
use crate::app::shared::{Gesture, Panel, Rows, rows_for};
use crate::data::Action;
use crate::rules::spider::{Column, Visible};

/// The widths at which the table steps up to a larger size of card.
const TABLE_WIDTHS: [u16; 4] = [140, 120, 100, 80];
const MIN_SIDE_WIDTH: u16 = 30;
const MAX_SIDE_WIDTH: u16 = 44;
/// On a narrower screen the room goes to larger cards instead of a side pane, unless the screen is
/// also short.
const SIDE_PANE_FROM_WIDTH: u16 = 120;
const TALL_FROM_HEIGHT: u16 = 30;
/// Under a heading, the tracker lists eight runs in one column, or in two.
const TRACKER_ROWS: u16 = 9;
const WIDE_TRACKER_ROWS: u16 = 5;
const CHANCE_ROWS: u16 = 7;
const MIN_CHANCE_ROWS: u16 = 3;
const CHANCE_FROM_HEIGHT: u16 = 18;
const MIN_SIDE_HINT_ROWS: u16 = 4;
const MIN_HISTORY_ROWS: u16 = 5;
const MIN_HINT_ROWS: u16 = 2;
/// A hint panel with at least this many rows gives its title a row of its own.
const TITLED_HINT_ROWS: u16 = 3;
const MAX_HINT_ROWS: u16 = 6;
const LABEL_WIDTH: u16 = 15;
/// In a shorter pane, the graph's label stands beside the graph instead of above it.
const LABEL_ABOVE_FROM_HEIGHT: u16 = 5;

pub struct Panes {
    pub header: Rect,
    pub table: TableLayout,
    /// The whole side pane. If there is none, the hint panel is a strip under the table.
    pub side: Option<Rect>,
    pub hint: Rect,
    /// The area of the graph of the chance to win, if it is asked for and there is room.
    pub chance: Option<Rect>,
    pub tracker: Option<Rect>,
    pub history: Option<Rect>,
    pub debug: Option<Rect>,
    /// The panes of a comparison, which take the place of the table and the hint.
    pub comparison: Option<ComparisonPanes>,
}

impl Panes {
    pub fn within(area: Rect, view: &TableView, panel: &Panel) -> Self {
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        if let Some(both) = view.side_by_side {
            return Self::comparing(header, body, both, view.shows_chance, panel);
        }
        let is_wide = body.width >= SIDE_PANE_FROM_WIDTH || body.height < TALL_FROM_HEIGHT;
        let table_width =
            TABLE_WIDTHS.into_iter().find(|width| width + MIN_SIDE_WIDTH <= body.width);
        let mut panes = match table_width.filter(|_| is_wide) {
            Some(width) => Self::beside(header, body, body.width - width, view),
            None => Self::below(header, body, view, panel),
        };
        if view.debug.is_some() {
            let table = panes.table;
            let rows = (view.visible.deals_left() as u16 + 3).min(table.columns.height / 2);
            panes.table = table.shortened(rows);
            panes.debug = Some(Rect { y: table.area.bottom() - rows, height: rows, ..table.area });
        }
        panes
    }

    /// The area of the move list's entries, under its heading.
    pub fn history_entries(&self) -> Option<Rect> {
        self.history.map(|area| Rect { y: area.y + 1, height: area.height - 1, ..area })
    }

    /// What the mouse means over a table that can be played on, or over two lines side by side.
    pub(super) fn read_pointer(
        &self,
        view: &TableView,
        gesture: Gesture,
        at: Position,
    ) -> Option<Input> {
        if let Some((panes, both)) = self.comparison.as_ref().zip(view.side_by_side) {
            let flips = gesture == Gesture::Press && panes.flips_at(both, at);
            return flips.then_some(Input::Act(Action::Compare));
        }
        let (spot, held) = (self.table.spot_at(view, at), view.selection.held);
        let is_dragging = held.is_some_and(|held| held.drag.is_some());
        let column = spot.map(|spot| spot.column);
        Some(match (gesture, self.history_entries().filter(|list| list.contains(at))) {
            (Gesture::Drag, _) if is_dragging => Input::Mouse(Mouse::Drag(column, at)),
            (Gesture::Release, _) if is_dragging => Input::Mouse(Mouse::Release(column)),
            (Gesture::WheelUp, Some(_)) => Input::Act(Action::Undo),
            (Gesture::WheelDown, Some(_)) => Input::Act(Action::Redo),
            (Gesture::WheelUp, None) if held.is_some() => Input::Act(Action::Up),
            (Gesture::WheelDown, None) if held.is_some() => Input::Act(Action::Down),
            (Gesture::Press, Some(list)) => {
                let first = Rows::new(list, view.cursor(), view.length() + 1).shown.start;
                Input::Row(first + usize::from(at.y - list.y))
            }
            (Gesture::Press, None) if self.table.stock().contains(at) => Input::Act(Action::Deal),
            (Gesture::Press, None) => Input::Mouse(Mouse::Press(spot, at)),
            (Gesture::RightPress, None) => Input::Mouse(Mouse::RightPress(spot)),
            _ => return None,
        })
    }

    /// Lays out the table with a side pane. The pane's parts get their rows in order of importance.
    fn beside(header: Rect, body: Rect, width: u16, view: &TableView) -> Self {
        let [table, side] =
            Layout::horizontal([Fill(1), Length(width.min(MAX_SIDE_WIDTH))]).areas(body);
        let inner = side.inner(Margin::new(u16::from(side.width >= MIN_SIDE_WIDTH + 2), 0));
        let top = inner.y + u16::from(inner.height >= TALL_FROM_HEIGHT);
        let hint_rows = (inner.height / 3).clamp(12, 18);
        let mut spare = (inner.bottom() - top).saturating_sub(MIN_SIDE_HINT_ROWS);
        let mut take = |is_wanted: bool, least: u16, most: u16| {
            let rows = if is_wanted && least < spare { spare.min(most + 1) } else { 0 };
            spare -= rows;
            rows
        };
        let tracker = take(view.shows_tracker, TRACKER_ROWS, TRACKER_ROWS);
        let chance = take(view.shows_chance, MIN_CHANCE_ROWS, CHANCE_ROWS);
        take(true, 0, hint_rows - MIN_SIDE_HINT_ROWS);
        let has_moves = view.length() > 0 && !view.shows_plan;
        let history = if spare > MIN_HISTORY_ROWS && has_moves { spare } else { 0 };
        let parts = [Fill(1), Length(chance), Length(tracker), Length(history)];
        let [hint, chance, tracker, history] =
            Layout::vertical(parts).areas(Rect { y: top, height: inner.bottom() - top, ..inner });
        // Each part has a blank row above it.
        let part = |area: Rect| {
            (area.height > 0).then(|| Rect { y: area.y + 1, height: area.height - 1, ..area })
        };
        Self {
            header,
            table: TableLayout::within(table, &view.visible),
            side: Some(side),
            hint,
            chance: part(chance),
            tracker: part(tracker),
            history: part(history),
            debug: None,
            comparison: None,
        }
    }

    fn comparing(
        header: Rect,
        body: Rect,
        both: &SideBySide,
        shows_chance: bool,
        panel: &Panel,
    ) -> Self {
        let chance_rows =
            if shows_chance && body.height >= TALL_FROM_HEIGHT { MIN_CHANCE_ROWS } else { 0 };
        let [rest, chance] = Layout::vertical([Fill(1), Length(chance_rows)]).areas(body);
        let comparison = ComparisonPanes::within(rest, both, panel);
        Self {
            header,
            table: comparison.tables[0].table,
            side: None,
            hint: comparison.strip,
            chance: (!chance.is_empty()).then_some(chance),
            tracker: None,
            history: None,
            debug: None,
            comparison: Some(comparison),
        }
    }

    /// Lays out the table with strips under it: the hint at the bottom, and above it the graph and
    /// the tracker if they are asked for.
    fn below(header: Rect, body: Rect, view: &TableView, panel: &Panel) -> Self {
        let table = TableLayout::within(body, &view.visible);
        let chance_rows = if view.shows_chance && body.height >= CHANCE_FROM_HEIGHT {
            MIN_CHANCE_ROWS
        } else {
            0
        };
        let tracker_rows = if view.shows_tracker { WIDE_TRACKER_ROWS } else { 0 };
        let spare = |cards_per_row| {
            let used = chance_rows + tracker_rows + rows_needed(&view.visible, cards_per_row);
            table.columns.height.saturating_sub(used)
        };
        let wanted = 1 + rows_for(&panel.text, body.width) + view.panel_list_rows as u16;
        // Cards are folded to make room for the panel's text, but not for an idle panel or a blank
        // row.
        let hint_rows = match wanted.max(TITLED_HINT_ROWS) {
            _ if panel.is_idle && spare(1) < MIN_HINT_ROWS => 0,
            _ if view.shows_tracker => MIN_HINT_ROWS,
            padded if padded <= spare(1) => padded.min(MAX_HINT_ROWS),
            _ => wanted.min(spare(2)).clamp(MIN_HINT_ROWS, MAX_HINT_ROWS),
        };
        let mut top = body.bottom();
        let mut strip = |height: u16| {
            top -= height;
            Rect { y: top, height, ..body }
        };
        let hint = strip(hint_rows);
        let chance = (chance_rows > 0).then(|| strip(chance_rows));
        let tracker = (tracker_rows > 0).then(|| strip(tracker_rows));
        let table = table.shortened(body.bottom() - top);
        Self {
            header,
            table,
            side: None,
            hint,
            chance,
            tracker,
            history: None,
            debug: None,
            comparison: None,
        }
    }
}

/// The label and the graph in the pane for the chance to win.
pub fn graph_parts(area: Rect) -> (Rect, Rect) {
    let inner = area.inner(Margin::new(1, 0));
    if area.height >= LABEL_ABOVE_FROM_HEIGHT {
        Layout::vertical([Length(1), Fill(1)]).areas(inner).into()
    } else {
        Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(inner).into()
    }
}

/// The number of rows that the tallest column needs to show every card.
fn rows_needed(visible: &Visible, cards_per_row: usize) -> u16 {
    let rows = |column| {
        let pile = visible.pile(column);
        pile.face_down().min(1) + pile.face_up().len().div_ceil(cards_per_row)
    };
    Column::all().map(rows).max().unwrap_or(0) as u16
}
