//! Where the stock, the finished runs and each card lie on a Spider table of any size.

use ratatui::layout::{Position, Rect, Size};

use super::fan::{ColumnCards, Room, SlotContent, fan};
use crate::app::spider::selection::Spot;
use crate::app::spider::table_view::TableView;
use crate::rules::spider::{COLUMNS, Column, Pile, Visible};

/// Each size of card, the largest first, with the height of table that it needs.
const CARDS: [(Size, u16); 5] = [
    (Size::new(13, 10), 38),
    (Size::new(11, 8), 26),
    (Size::new(9, 8), 26),
    (Size::new(7, 5), 17),
    (Size::new(5, 4), 0),
];
const MAX_GAP: u16 = 3;
/// The width needed to draw two cards in one row: three cells each, and a gap.
const PAIR_WIDTH: u16 = 7;
const TALL_SHELF_FROM_HEIGHT: u16 = 30;
const TALL_SHELF_ROWS: u16 = 3;

#[derive(Clone, Copy)]
pub struct TableLayout {
    /// The whole table.
    pub area: Rect,
    /// The strip at the top that holds the stock and the finished runs.
    pub shelf: Rect,
    pub labels: Rect,
    pub columns: Rect,
    /// The size of a card that nothing covers.
    pub card: Size,
    pitch: u16,
    /// The height of the tallest column if each covered card has two rows.
    spaced_rows: u16,
}

pub struct SlotArea {
    pub area: Rect,
    pub content: SlotContent,
}

impl TableLayout {
    pub fn within(area: Rect, visible: &Visible) -> Self {
        let max_pitch = (area.width / COLUMNS as u16).max(1);
        let fits = |&(card, height): &(Size, u16)| card.width < max_pitch && height <= area.height;
        let (card, _) = CARDS.into_iter().find(fits).unwrap_or(CARDS[CARDS.len() - 1]);
        let pitch = max_pitch.min(card.width + MAX_GAP);
        let width = pitch * COLUMNS as u16;
        let band = |y: u16, height: u16| {
            let x = area.x + area.width.saturating_sub(width) / 2;
            Rect { x, y, width, height }.intersection(area)
        };
        let is_tall = area.height >= TALL_SHELF_FROM_HEIGHT;
        let shelf = if is_tall { band(area.y + 1, TALL_SHELF_ROWS) } else { band(area.y, 1) };
        let labels = band(shelf.bottom() + u16::from(card == CARDS[0].0), 1);
        let columns = band(labels.bottom(), area.height);
        let covered_rows =
            |pile: &Pile| pile.face_down() + 2 * pile.face_up().len().saturating_sub(1);
        let tallest = visible.piles().values().map(covered_rows).max().unwrap_or(0);
        let spaced_rows = tallest as u16 + card.height;
        Self { area, shelf, labels, columns, card, pitch, spaced_rows }
    }

    /// The same table with its last rows covered. The cards keep their size and their places.
    pub fn shortened(self, rows: u16) -> Self {
        let shorten = |area: Rect| Rect { height: area.height.saturating_sub(rows), ..area };
        Self { area: shorten(self.area), columns: shorten(self.columns), ..self }
    }

    /// Whether there is room to draw the table. Ten columns need a width of 60.
    pub fn has_room(&self) -> bool {
        self.card.width < self.pitch && !self.columns.is_empty()
    }

    /// The left edge of a column's cards.
    pub fn x_of(&self, column: Column) -> u16 {
        let margin = self.pitch.saturating_sub(self.card.width) / 2;
        self.columns.x + column.index() as u16 * self.pitch + margin
    }

    /// The stock lies over the first two columns.
    pub fn stock(&self) -> Rect {
        Rect { x: self.x_of(Column::default()), width: self.pitch + self.card.width, ..self.shelf }
    }

    /// The finished runs lie over the other eight columns.
    pub fn finished_run(&self, index: usize) -> Rect {
        Rect { x: self.x_of(Column::wrapping(index + 2)), width: self.card.width, ..self.shelf }
    }

    pub fn slots(&self, column: Column, stack: &ColumnCards) -> Vec<SlotArea> {
        let room = Room {
            rows: self.columns.height.into(),
            card_rows: self.card.height.into(),
            is_spaced: self.shelf.height > 1 && self.spaced_rows <= self.columns.height,
            can_pair: self.card.width >= PAIR_WIDTH,
        };
        let slots = fan(stack, room).into_iter().scan(self.columns.y, |y, (content, height)| {
            let area = Rect::new(self.x_of(column), *y, self.card.width, height as u16);
            *y = area.bottom();
            Some(SlotArea { area, content })
        });
        slots.filter(|slot| slot.area.bottom() <= self.columns.bottom()).collect()
    }

    pub fn column_at(&self, at: Position) -> Option<Column> {
        (self.columns.contains(at) || self.labels.contains(at))
            .then(|| Column::wrapping(usize::from((at.x - self.columns.x) / self.pitch)))
    }

    pub fn spot_at(&self, view: &TableView, at: Position) -> Option<Spot> {
        let column = self.column_at(at)?;
        let stack = ColumnCards::of(view, column);
        let is_hit = |slot: &SlotArea| (slot.area.y..slot.area.bottom()).contains(&at.y);
        let index = self.slots(column, &stack).into_iter().find(is_hit).and_then(|slot| {
            let is_right_half = at.x > slot.area.x + slot.area.width / 2;
            match slot.content {
                SlotContent::Pair(pair) if is_right_half => Some(pair.start + 1),
                content => content.cards().next(),
            }
        });
        Some(Spot { column, count: index.map(|index| stack.cards.len() - index) })
    }
}
