//! Spider's panes, and where each card lies.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use super::fan::{Room, Slot, fan};
use super::lists::rows_for;
use crate::app::shared::notice::Panel;
use crate::app::spider::TableView;
use crate::app::spider::selection::Spot;
use crate::rules::spider::{COLUMNS, Card, Column};

const SIDE_PANES_FROM_WIDTH: u16 = 110;
const SHELF_FROM_HEIGHT: u16 = 38;
const SHELF_ROWS: u16 = 4;
/// Two cards of three cells, and a gap.
const PAIR_WIDTH: u16 = 7;

pub struct SpiderPanes {
    pub header: Rect,
    /// The stock and the finished runs, drawn as cards.
    pub shelf: Option<Rect>,
    pub labels: Rect,
    pub table: Rect,
    pub hint: Rect,
    /// With it, the hint panel is a side pane too.
    pub history: Option<Rect>,
    pub debug: Option<Rect>,
    pitch: u16,
    pub card_width: u16,
    room: Room,
}

impl SpiderPanes {
    pub(super) fn within(area: Rect, view: &TableView, panel: &Panel) -> Self {
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let (main, hint, history) = if area.width >= SIDE_PANES_FROM_WIDTH {
            let side_width = if area.width >= 160 { 40 } else { 30 };
            let [main, side] = Layout::horizontal([Fill(1), Length(side_width)]).areas(body);
            let [hint, history] =
                Layout::vertical([Length((side.height / 2).clamp(12, 22)), Fill(1)]).areas(side);
            (main, hint, Some(history))
        } else {
            let [main, hint] =
                Layout::vertical([Fill(1), Length(hint_rows(view, panel, body))]).areas(body);
            (main, hint, None)
        };
        let shelf_rows = if main.height >= SHELF_FROM_HEIGHT { SHELF_ROWS + 1 } else { 0 };
        let debug_rows = if view.debug.is_some() {
            (view.visible.deals_left() as u16 + 3).min(main.height / 2)
        } else {
            0
        };
        let [shelf, labels, table, debug] =
            Layout::vertical([Length(shelf_rows), Length(1), Fill(1), Length(debug_rows)])
                .areas(main);

        let pitch = (main.width / COLUMNS as u16).min(13);
        let card_width = if pitch < 10 { (pitch - 1).min(7) } else { ((pitch - 2) | 1).min(11) };
        let (card_rows, covered_rows) = match table.height {
            30.. if card_width >= 9 => (7, 2),
            24.. => (5, 1),
            _ => (3, 1),
        };
        let inset = |area: Rect| {
            let width = pitch * COLUMNS as u16;
            Rect { x: area.x + (area.width - width) / 2, width, ..area }
        };
        Self {
            header,
            shelf: (shelf_rows > 0).then(|| Rect {
                y: shelf.y + 1,
                height: SHELF_ROWS - 1,
                ..inset(shelf)
            }),
            labels: inset(labels),
            table: inset(table),
            hint,
            history,
            debug: view.debug.is_some().then(|| inset(debug)),
            pitch,
            card_width,
            room: Room {
                rows: table.height.into(),
                card_rows,
                covered_rows,
                can_pair: card_width >= PAIR_WIDTH,
            },
        }
    }

    /// The left edge of a column's cards.
    pub fn x_of(&self, column: Column) -> u16 {
        self.table.x + column.index() as u16 * self.pitch + (self.pitch - self.card_width) / 2
    }

    pub fn fan(&self, face_down: usize, cards: &[Card]) -> Vec<Slot> {
        fan(face_down, cards, self.room)
    }

    pub fn spot_at(&self, view: &TableView, at: Position) -> Option<Spot> {
        if !self.table.union(self.labels).contains(at) {
            return None;
        }
        let column = Column::wrapping(usize::from((at.x - self.table.x) / self.pitch));
        let (face_down, cards) = view.column(column);
        let is_hit = |slot: &Slot| {
            (slot.row..slot.row + slot.height).contains(&at.y.wrapping_sub(self.table.y))
        };
        let hit =
            self.fan(face_down, &cards).into_iter().find(is_hit).map(|slot| slot.content.cards());
        let is_right_half = at.x > self.x_of(column) + self.card_width / 2;
        let index = hit.and_then(|mut range| {
            if range.len() == 2 && is_right_half { range.next_back() } else { range.next() }
        });
        Some(Spot { column, count: index.map(|index| cards.len() - index) })
    }

    pub fn is_on_stock(&self, at: Position) -> bool {
        self.shelf.is_some_and(|shelf| shelf.contains(at) && at.x < shelf.x + 2 * self.pitch)
    }
}

/// As many rows as the panel has to say, giving way to a tall column.
fn hint_rows(view: &TableView, panel: &Panel, body: Rect) -> u16 {
    let steps = u16::from(view.hinted.is_some());
    let wanted = (1 + rows_for(&panel.text, body.width) + steps).clamp(3, 6);
    let rows_when_paired = |column| {
        let pile = view.visible.pile(column);
        pile.face_down().min(1) + pile.face_up().len() / 2 + 1
    };
    let tallest = Column::all().map(rows_when_paired).max().unwrap_or(0) as u16;
    wanted.min(body.height.saturating_sub(1 + tallest)).max(2)
}
