//! An area chart, made of bars that touch.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::view::canvas::Canvas;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Clone, Copy, Debug, Default)]
pub struct Bar {
    /// From 0 to 1.
    pub value: f32,
    pub ink: Style,
    /// Drawn on top of the bar, so that its meaning does not rest on colour.
    pub sign: Option<char>,
    /// Where bars must share a column, the highest priority is shown.
    pub priority: u8,
}

/// Stretches or squeezes the bars to fill `area`: column `x` starts at bar `x * bars / width`.
/// With a cursor, the last row is an axis that points at that bar.
pub fn chart(canvas: &mut Canvas, area: Rect, bars: &[Bar], cursor: Option<usize>) {
    let (theme, width) = (canvas.theme, usize::from(area.width));
    let height = area.height.saturating_sub(cursor.is_some().into());
    if bars.is_empty() || height == 0 {
        return;
    }
    let first_at = |column: usize| column * bars.len() / width;
    for (column, x) in (area.x..area.right()).enumerate() {
        let first = first_at(column);
        let here = first..first_at(column + 1).max(first + 1);
        let is_new = column == 0 || first_at(column - 1) != first;
        let has_cursor = cursor.is_some_and(|cursor| here.contains(&cursor));
        let Some(bar) = bars[here].iter().max_by_key(|bar| bar.priority) else { continue };
        let eighths = (bar.value.clamp(0.0, 1.0) * 8.0 * f32::from(height)).round().max(1.0) as u16;
        let y_of = |row: u16| area.y + height - 1 - row;
        for row in 0..height {
            match eighths.saturating_sub(8 * row).min(8) {
                0 if has_cursor && is_new => canvas.put(x, y_of(row), '│', theme.accent),
                0 if row == height / 2 => canvas.put(x, y_of(row), '┄', theme.rule),
                0 => {}
                filled => canvas.put(x, y_of(row), EIGHTHS[usize::from(filled)], bar.ink),
            }
        }
        if let Some(sign) = bar.sign.filter(|_| is_new) {
            canvas.put(x, y_of(eighths.div_ceil(8).min(height - 1)), sign, bar.ink);
        }
        if has_cursor && is_new {
            canvas.put(x, area.y + height, '▲', theme.accent);
        } else if cursor.is_some() {
            canvas.put(x, area.y + height, '─', theme.rule);
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::data::settings::ThemeName;
    use crate::view::theme::Theme;
    use crate::view::theme::colour::Depth;

    fn rows(width: u16, bars: &[Bar], cursor: Option<usize>) -> Vec<String> {
        let area = Rect::new(0, 0, width, 3);
        let mut buffer = Buffer::empty(area);
        let theme = Theme::named(ThemeName::Mono, Depth::Indexed, false);
        chart(&mut Canvas { buffer: &mut buffer, theme }, area, bars, cursor);
        area.rows().map(|row| row.positions().map(|at| buffer[at].symbol()).collect()).collect()
    }

    #[test]
    fn few_bars_are_stretched_and_the_cursor_points_at_one() {
        let bars = [1.0, 0.25].map(|value| Bar { value, ..Bar::default() });
        assert_eq!(rows(4, &bars, Some(1)), ["██│┄", "██▄▄", "──▲─"]);
    }

    #[test]
    fn a_marked_bar_survives_squeezing() {
        let mut bars = [Bar { value: 1.0, ..Bar::default() }; 100];
        bars[60] = Bar { value: 0.33, sign: Some('?'), priority: 1, ..Bar::default() };
        assert_eq!(rows(2, &bars, None), ["█ ", "█?", "██"]);
    }
}
