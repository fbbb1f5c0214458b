//! The review's panes.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Margin, Position, Rect};

use super::rows::Rows;
use crate::app::hangman::Reviewer;

const MAX_WIDTH: u16 = 110;
const TWO_COLUMNS_FROM_WIDTH: u16 = 56;
/// A title, the judgement and the dodge, in a narrow column.
const DETAIL_ROWS: u16 = 9;

pub struct ReviewPanes {
    pub heading: Rect,
    pub guesses: Rows,
    pub detail: Rect,
    pub chart: Rect,
}

impl ReviewPanes {
    pub(super) fn within(area: Rect, reviewer: &Reviewer) -> Self {
        let margin = Margin::new(1, u16::from(area.height >= 20));
        let inner = area.centered_horizontally(Max(MAX_WIDTH)).inner(margin);
        let [list, rest] = if inner.width >= TWO_COLUMNS_FROM_WIDTH {
            let width = if inner.width >= 76 { (inner.width * 12 / 25).min(46) } else { 22 };
            Layout::horizontal([Length(width), Fill(1)]).spacing(3).areas(inner)
        } else {
            let rest = (inner.height / 2).clamp(6, 18);
            Layout::vertical([Fill(1), Length(rest)]).spacing(1).areas(inner)
        };
        let [heading, rows] = Layout::vertical([Length(1), Fill(1)]).areas(list);
        let chart_rows = match rest.height.saturating_sub(DETAIL_ROWS) {
            ..4 => 0,
            rows => rows.min(14),
        };
        let [detail, chart] =
            Layout::vertical([Max(DETAIL_ROWS + 3), Length(chart_rows)]).areas(rest);
        let guesses = Rows::new(rows, reviewer.cursor, reviewer.guesses());
        Self { heading, guesses, detail, chart }
    }

    /// The guess under the mouse, in the list or on the chart.
    pub fn guess_at(&self, at: Position, reviewer: &Reviewer) -> Option<usize> {
        let on_chart = || {
            let column = usize::from(at.x - self.chart.x);
            column * reviewer.guesses() / usize::from(self.chart.width)
        };
        self.guesses.at(at).or_else(|| self.chart.contains(at).then(on_chart))
    }
}
