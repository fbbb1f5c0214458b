//! The rows that the cheat list and the review share, and the review's chart.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::view::canvas::Canvas;
use crate::view::widgets::{ChartBar, chart};

/// A bar for the number of words left. The scale is logarithmic, because most guesses cut the list
/// to a fraction of its size.
pub fn bar(words: usize, at_start: usize, ink: Style) -> ChartBar {
    let value = (words as f32).ln() / (at_start.max(2) as f32).ln();
    ChartBar { value, ink, ..ChartBar::default() }
}

/// Draws a chart, with a title above it if `area` has more than one row.
pub fn draw_titled_chart(
    canvas: &mut Canvas,
    area: Rect,
    title: Line,
    bars: &[ChartBar],
    cursor: Option<usize>,
) {
    let title_rows = u16::from(area.height > 1);
    canvas.line(Rect { height: title_rows, ..area }, title);
    chart(
        canvas,
        Rect { y: area.y + title_rows, height: area.height - title_rows, ..area },
        bars,
        cursor,
    );
}

/// Draws one row of a list. The selected row has a pointer, and its first cell is highlighted.
pub fn draw_row(canvas: &mut Canvas, area: Rect, mut cells: Vec<Span<'static>>, has_cursor: bool) {
    let theme = canvas.theme;
    if let Some(first) = cells.first_mut().filter(|_| has_cursor) {
        first.style = theme.selected;
    }
    let pointer = Span::styled(if has_cursor { "▶" } else { " " }, theme.accent);
    canvas.line(area, [pointer].into_iter().chain(cells).collect::<Line>());
}

/// Pads or cuts `text` to exactly `width` cells. `format!` counts characters rather than cells, so
/// it is wrong for wide characters.
pub fn fitted(text: &str, width: usize) -> String {
    let mut fitted = text.to_owned();
    if text.width() > width {
        let mut room = width.saturating_sub(1);
        let fits = |character: &char| {
            room.checked_sub(character.width().unwrap_or(0)).map(|left| room = left).is_some()
        };
        fitted = text.chars().take_while(fits).chain((width > 0).then_some('…')).collect();
    }
    let padding = " ".repeat(width.saturating_sub(fitted.width()));
    fitted + &padding
}
