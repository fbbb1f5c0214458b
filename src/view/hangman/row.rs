//! A row of the cheat list or the review.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::view::canvas::Canvas;

/// The cursor lights the first cell, and points at it.
pub fn draw(canvas: &mut Canvas, area: Rect, mut cells: Vec<Span<'static>>, has_cursor: bool) {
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
