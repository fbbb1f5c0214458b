//! Charts, meters, the spinner, and the dimming behind a box.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use rustc_hash::FxHashMap;

use crate::app::shared::SPINNER_FRAME;
use crate::view::canvas::{Canvas, is_text};
use crate::view::theme::Theme;
use crate::view::theme::colour::{readable, shaded};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

#[derive(Clone, Copy, Debug, Default)]
pub struct ChartBar {
    /// The bar's height, from 0 to 1.
    pub value: f32,
    pub ink: Style,
    /// A character drawn above the bar, so that its meaning does not depend on colour.
    pub sign: Option<char>,
    /// When several bars must share a column, the one with the highest priority is shown.
    pub priority: u8,
}

/// Draws a bar chart, stretched or squeezed to fill `area`: column `x` starts at bar
/// `x * bars / width`. If there is a `cursor`, the last row is an axis with an arrow at that bar.
pub fn chart(canvas: &mut Canvas, area: Rect, bars: &[ChartBar], cursor: Option<usize>) {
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

/// Darkens what is already drawn in `area`, while keeping its text readable.
pub fn dim(canvas: &mut Canvas, area: Rect) {
    let mut known = FxHashMap::default();
    for at in area.intersection(canvas.buffer.area).positions() {
        let cell = &mut canvas.buffer[at];
        let key = (cell.fg, cell.bg, is_text(cell.symbol()));
        (cell.fg, cell.bg) = *known.entry(key).or_insert_with(|| {
            let (ink, background, is_text) = (shaded(key.0), shaded(key.1), key.2);
            (if is_text { readable(ink, background) } else { ink }, background)
        });
        cell.modifier.remove(Modifier::BOLD);
        if cell.fg == Color::Reset {
            cell.modifier.insert(Modifier::DIM);
        }
    }
}

const METER_EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// A horizontal bar, `width` cells long, of which `share` (from 0 to 1) is filled in `ink`.
pub fn meter(theme: &Theme, share: f32, width: u16, ink: Style) -> Span<'static> {
    let width = usize::from(width);
    let eighths = (share.clamp(0.0, 1.0) * (8 * width) as f32).round() as usize;
    let has_track = theme.depth.is_some() && theme.panel.bg.is_some() && !theme.is_ascii;
    match theme.track.fg.filter(|_| has_track) {
        Some(track) => {
            let filled = "█".repeat(eighths / 8) + METER_EIGHTHS[eighths % 8];
            Span::styled(format!("{filled:width$}"), ink.bg(track))
        }
        None => Span::styled(format!("{:░<width$}", "█".repeat((eighths + 4) / 8)), ink),
    }
}

/// A meter followed by its percentage. Together they are `width` cells long.
pub fn progress(theme: &Theme, share: f32, width: u16) -> [Span<'static>; 2] {
    let percentage = format!(" {:3.0}%", 100.0 * share.clamp(0.0, 1.0));
    [meter(theme, share, width.saturating_sub(5), theme.accent), percentage.into()]
}

/// The frame of a one-cell spinner after `elapsed`, for work of unknown length.
pub fn spinner(theme: &Theme, elapsed: Duration) -> Span<'static> {
    let frames = if theme.is_ascii { ["|", "/", "-", "\\"] } else { ["▘", "▝", "▗", "▖"] };
    let frame = elapsed.as_millis() / SPINNER_FRAME.as_millis() % 4;
    Span::styled(frames[frame as usize], theme.accent)
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::data::{Colours, ThemeName};

    fn rows(width: u16, bars: &[ChartBar], cursor: Option<usize>) -> Vec<String> {
        let area = Rect::new(0, 0, width, 3);
        let mut buffer = Buffer::empty(area);
        let theme = Theme::named(ThemeName::Mono, Colours::Indexed, false);
        chart(&mut Canvas { buffer: &mut buffer, theme }, area, bars, cursor);
        area.rows().map(|row| row.positions().map(|at| buffer[at].symbol()).collect()).collect()
    }

    #[test]
    fn few_bars_are_stretched_and_the_cursor_points_at_one() {
        let bars = [1.0, 0.25].map(|value| ChartBar { value, ..ChartBar::default() });
        assert_eq!(rows(4, &bars, Some(1)), ["██│┄", "██▄▄", "──▲─"]);
    }

    #[test]
    fn a_marked_bar_survives_squeezing() {
        let mut bars = [ChartBar { value: 1.0, ..ChartBar::default() }; 100];
        bars[60] = ChartBar { value: 0.33, sign: Some('?'), priority: 1, ..ChartBar::default() };
        assert_eq!(rows(2, &bars, None), ["█ ", "█?", "██"]);
    }

    #[test]
    fn a_meter_keeps_its_width_and_reads_without_colour() {
        let text = |name, share| {
            meter(Theme::named(name, Colours::Indexed, false), share, 4, Style::new()).content
        };
        assert_eq!(text(ThemeName::Felt, 0.625), "██▌ ");
        assert_eq!(text(ThemeName::Felt, 7.0), "████");
        assert_eq!(text(ThemeName::Mono, 0.5), "██░░");
        assert_eq!(text(ThemeName::Mono, f32::NAN), "░░░░");
    }
}
