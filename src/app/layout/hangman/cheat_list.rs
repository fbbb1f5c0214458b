//! The cheat list's panes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::rows::Rows;
use crate::app::hangman::{CheatList, Page, Table};

const SIDE_PANE_FROM_WIDTH: u16 = 68;

pub struct CheatListPanes {
    pub title: Rect,
    pub tabs: [(Page, &'static str, Rect); 4],
    /// Says what the rows are.
    pub heading: Rect,
    pub rows: Rows,
    /// How the list shrank. In a narrow pane it is one row, beside the tabs.
    pub chart: Rect,
    /// Under the chart.
    pub side: Rect,
    /// In place of the rows or, for the family at the cursor, at the side.
    pub words: WordGrid,
}

#[derive(Clone, Copy)]
pub struct WordGrid {
    pub area: Rect,
    pub columns: usize,
    pub scroll: usize,
    pub last_scroll: usize,
}

impl CheatListPanes {
    pub(super) fn within(area: Rect, list: &CheatList, table: &Table) -> Self {
        let inner = area.inner(Margin::new(1, u16::from(area.height >= 24)));
        let has_side = inner.width >= SIDE_PANE_FROM_WIDTH;
        let side_width = if has_side { inner.width * 3 / 10 } else { 0 };
        let columns = Layout::horizontal([Fill(1), Length(side_width)]);
        let [main, right] = columns.spacing(if has_side { 3 } else { 0 }).areas(inner);
        let gap = u16::from(area.height >= 16);
        let rows = [Length(1), Length(1), Length(gap), Length(1), Fill(1)];
        let [title, tab_row, _, heading, rows] = Layout::vertical(rows).areas(main);

        let mut x = tab_row.x;
        let tabs = Page::ALL.map(|page| {
            let label = ["Words", "Letters", "Families", "Family"][page as usize];
            let tab = Rect { x, width: label.len() as u16 + 2, ..tab_row };
            x = tab.right();
            (page, label, tab)
        });
        let chart_rows = (right.height * 2 / 5).clamp(4, 12);
        let [chart, side] = Layout::vertical([Length(chart_rows), Fill(1)]).spacing(1).areas(right);
        let beside_tabs = Rect { x: x + 1, width: main.right().saturating_sub(x + 1), ..tab_row };

        let count = list.rows(table);
        let words = match count {
            None => WordGrid::within(rows, list, table, list.row(table)),
            Some(_) => {
                let [_, under_title] = Layout::vertical([Length(1), Fill(1)]).areas(side);
                WordGrid::within(under_title, list, table, 0)
            }
        };
        let rows = Rows::new(rows, count.map_or(0, |_| list.row(table)), count.unwrap_or(0));
        let chart = if has_side { chart } else { beside_tabs };
        Self { title, tabs, heading, rows, chart, side, words }
    }
}

impl WordGrid {
    fn within(area: Rect, list: &CheatList, table: &Table, scroll: usize) -> Self {
        let cell_width = table.round().word(0).map_or(1, str::width) as u16 + 1;
        let columns = usize::from((area.width + 1) / cell_width).max(1);
        let rows = list.words(table).len().div_ceil(columns);
        let last_scroll = rows.saturating_sub(area.height.into());
        Self { area, columns, scroll: scroll.min(last_scroll), last_scroll }
    }
}
