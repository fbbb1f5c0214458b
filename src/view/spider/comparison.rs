//! Two lines of play side by side: a table for each, and the counts in which they differ.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::moves::labelled_steps;
use super::panel::pack_rows;
use super::table::draw_table;
use crate::app::spider::layout::{ComparisonPanes, LinePane};
use crate::app::spider::{SideBySide, TableView};
use crate::data::KeyMap;
use crate::engine::spider::coach::CountRow;
use crate::text::{capitalised, spaced};
use crate::view::canvas::{Canvas, whole_spans};

/// The width of the longest label.
const LABEL_WIDTH: usize = 38;
/// The width of `100 of 100`, with a gap before it.
const FIGURE_WIDTH: usize = 12;

pub fn draw_tables(canvas: &mut Canvas, view: &TableView, panes: &ComparisonPanes, keys: &KeyMap) {
    let (theme, Some(both)) = (canvas.theme, view.side_by_side) else { return };
    for &LinePane { side, caption, table } in &panes.tables {
        draw_table(canvas, &table, &view.of_side(side), keys);
        let name = capitalised(&both.comparison.sides.headings()[side]);
        let label = match side == both.side {
            true => Span::styled(format!("▶ {name}"), theme.accent),
            false => Span::styled(format!("  {name}"), theme.faint),
        };
        let ((start, moves), room) = (both.moves_to_list(side), caption.inner(Margin::new(1, 0)));
        canvas.fill(caption, theme.panel);
        canvas.lines(room, pack_rows(labelled_steps(label, &start, moves, theme), room.width, 1));
    }
    if let [left, _] = &panes.tables[..] {
        let edge = Rect { x: left.table.area.right() - 1, width: 1, ..left.table.area };
        canvas.fill(edge, theme.panel);
    }
}

/// Draws a row for each count, with a column for each line. `corner` goes above the labels.
pub fn draw_counts(canvas: &mut Canvas, both: &SideBySide, area: Rect, corner: Line<'static>) {
    let (theme, comparison, area) = (canvas.theme, &both.comparison, area.inner(Margin::new(1, 0)));
    let figure_width = FIGURE_WIDTH.min(usize::from(area.width).saturating_sub(LABEL_WIDTH) / 2);
    let headings = comparison.sides.headings();
    let heading = |side: usize| match side == both.side {
        true => Span::styled(
            format!("{:>figure_width$}", format!("▶ {}", headings[side])),
            theme.accent,
        ),
        false => Span::styled(format!("{:>figure_width$}", headings[side]), theme.faint),
    };
    let row = |row: &CountRow| {
        let ahead = usize::from(row.figures[1].number > row.figures[0].number);
        let figures = comparison.figures(row).into_iter().enumerate().map(|(side, figure)| {
            Span::styled(
                format!("{figure:>figure_width$}"),
                if side == ahead { theme.good } else { theme.panel },
            )
        });
        let ranks = comparison
            .helpful_ranks(row)
            .into_iter()
            .zip(&headings)
            .filter(|(ranks, _)| !ranks.is_empty());
        let ranks = ranks.map(|(ranks, heading)| {
            let ranks = spaced(ranks.iter().map(|rank| rank.label()));
            Span::styled(format!("   {heading} also has {ranks}"), theme.faint)
        });
        let label = Span::raw(format!("{:LABEL_WIDTH$}", comparison.label(row)));
        Line::from_iter(whole_spans(std::iter::once(label).chain(figures).chain(ranks), area.width))
    };
    let top = Line::from(vec![" ".repeat(LABEL_WIDTH).into(), heading(0), heading(1)]);
    canvas.lines(area, std::iter::once(top).chain(comparison.rows.iter().map(row)));
    canvas.line(Rect { height: area.height.min(1), width: LABEL_WIDTH as u16, ..area }, corner);
}
