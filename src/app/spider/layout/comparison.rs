//! The panes of two lines side by side: their tables, and under them the counts and the reason.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use super::table::TableLayout;
use crate::app::shared::{Panel, rows_for};
use crate::app::spider::side_by_side::SideBySide;

/// From this width there is room for two tables of the smallest cards.
const TWO_TABLES_FROM_WIDTH: u16 = 120;
/// Cards are sized for a table of at least this height, however many rows the panel takes.
const USUAL_TABLE_HEIGHT: u16 = 17;
/// The counts that the reason mentions are shown first. Other counts are added only while the table
/// stays this high.
const ROOMY_TABLE_HEIGHT: u16 = 14;
/// Counts are dropped, even all of them, to keep the table at least this high.
const MIN_TABLE_HEIGHT: u16 = 7;
const MAX_REASON_ROWS: u16 = 5;

pub struct ComparisonPanes {
    pub tables: Vec<LinePane>,
    /// The title, the counts and the reason together.
    pub strip: Rect,
    /// A row of headings, and then as many counts as fit.
    pub counts: Rect,
    pub reason: Rect,
}

pub struct LinePane {
    pub side: usize,
    /// The line's name and its moves, above its table.
    pub caption: Rect,
    pub table: TableLayout,
}

impl ComparisonPanes {
    pub fn within(area: Rect, both: &SideBySide, panel: &Panel) -> Self {
        let comparison = &both.comparison;
        let reason_rows = rows_for(&panel.text, area.width).min(MAX_REASON_ROWS);
        // The caption, the title and the headings take a row each.
        let beyond = |table_height: u16| area.height.saturating_sub(3 + reason_rows + table_height);
        let wanted = beyond(ROOMY_TABLE_HEIGHT).max(comparison.rows_to_show_first() as u16);
        let rows = wanted.min(comparison.rows.len() as u16).min(beyond(MIN_TABLE_HEIGHT));
        let count_rows = if rows > 0 { rows + 1 } else { 0 };

        let [tables, strip] =
            Layout::vertical([Fill(1), Length(1 + count_rows + reason_rows)]).areas(area);
        let [_, counts, reason] =
            Layout::vertical([Length(1), Length(count_rows), Fill(1)]).areas(strip);
        let sides = if area.width >= TWO_TABLES_FROM_WIDTH { vec![0, 1] } else { vec![both.side] };
        let halves = Layout::horizontal(vec![Fill(1); sides.len()]).split(tables);
        let pane = |(side, &half): (usize, &Rect)| {
            let [caption, room] = Layout::vertical([Length(1), Fill(1)]).areas(half);
            let height = room.height.max(USUAL_TABLE_HEIGHT);
            let table = TableLayout::within(Rect { height, ..room }, &comparison.ends[side]);
            LinePane { side, caption, table: table.shortened(height - room.height) }
        };
        Self {
            tables: sides.into_iter().zip(halves.iter()).map(pane).collect(),
            strip,
            counts,
            reason,
        }
    }

    /// Whether a click at this position switches to the other line. With two tables, a click on the
    /// current one does nothing.
    pub fn flips_at(&self, both: &SideBySide, at: Position) -> bool {
        let is_other = |pane: &&LinePane| self.tables.len() == 1 || pane.side != both.side;
        let mut others = self.tables.iter().filter(is_other);
        self.counts.contains(at)
            || others.any(|pane| pane.caption.union(pane.table.area).contains(at))
    }
}
