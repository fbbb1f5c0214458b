//! What the cheat list and the review share: their rows, and the review's chart.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::view::canvas::Canvas;
use crate::view::widgets::{Bar, chart};

/// On a log scale, since most guesses divide the list and do not subtract from it.
pub fn bar(words: usize, at_start: usize, ink: Style) -> Bar {
    let value = (words as f32).ln() / (at_start.max(2) as f32).ln();
    Bar { value, ink, ..Bar::default() }
}

/// A title over the chart, if there is more than one row.
pub fn draw_titled(
    canvas: &mut Canvas,
    area: Rect,
    title: Line,
    bars: &[Bar],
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

/// The cursor lights the first cell, and points at it.
pub fn draw_row(canvas: &mut Canvas, area: Rect, mut cells: Vec<Span<'static>>, has_cursor: bool) {
    let theme = canvas.theme;
    if let Some(first) = cells.first_mut().filter(|_| has_cursor) {
        first.style = theme.selected;
    }
    let pointer = Span::styled(if has_cursor { "▶" } else { " " }, theme.accent);
    canvas.line(area, [pointer].into_iter().chain(cells).collect::<Line>());
}

/// `text` in exactly `width` cells, which `format!` cannot give for wide characters.
pub fn fitted(text: &str, width: usize) -> String {
    let mut fitted = text.to_owned();
    if text.width() > width {
        let mut room = width.saturating_sub(1);
        let fits =
            |c: &char| room.checked_sub(c.width().unwrap_or(0)).map(|left| room = left).is_some();
        fitted = text.chars().take_while(fits).chain((width > 0).then_some('…')).collect();
    }
    let padding = " ".repeat(width.saturating_sub(fitted.width()));
    fitted + &padding
}
