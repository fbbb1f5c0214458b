//! How much, and how far along.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Span;

use crate::view::theme::Theme;

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const SPINNER_FRAME: Duration = Duration::from_millis(100);

/// A bar of `width` cells, filled in `ink` as far as `share`, from 0 to 1.
pub fn meter(theme: &Theme, share: f32, width: u16, ink: Style) -> Span<'static> {
    let width = usize::from(width);
    let eighths = (share.clamp(0.0, 1.0) * (8 * width) as f32).round() as usize;
    match theme.track.fg.filter(|_| theme.panel.bg.is_some() && !theme.is_ascii) {
        Some(track) => {
            let filled = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
            Span::styled(format!("{filled:width$}"), ink.bg(track))
        }
        None => Span::styled(format!("{:░<width$}", "█".repeat((eighths + 4) / 8)), ink),
    }
}

/// A meter and its percentage, in `width` cells together.
pub fn progress(theme: &Theme, share: f32, width: u16) -> [Span<'static>; 2] {
    let percentage = format!(" {:3.0}%", 100.0 * share.clamp(0.0, 1.0));
    [meter(theme, share, width.saturating_sub(5), theme.accent), percentage.into()]
}

/// One cell that turns ten times a second, for work of unknown length.
pub fn spinner(theme: &Theme, elapsed: Duration) -> Span<'static> {
    let frames = if theme.is_ascii { ["|", "/", "-", "\\"] } else { ["▘", "▝", "▗", "▖"] };
    let frame = elapsed.as_millis() / SPINNER_FRAME.as_millis() % 4;
    Span::styled(frames[frame as usize], theme.accent)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::settings::ThemeName;
    use crate::view::theme::colour::Depth;

    #[test]
    fn a_meter_keeps_its_width_and_reads_without_colour() {
        let text = |name, share| {
            meter(Theme::named(name, Depth::Indexed, false), share, 4, Style::new()).content
        };
        assert_eq!(text(ThemeName::Felt, 0.625), "██▌ ");
        assert_eq!(text(ThemeName::Felt, 7.0), "████");
        assert_eq!(text(ThemeName::Mono, 0.5), "██░░");
        assert_eq!(text(ThemeName::Mono, f32::NAN), "░░░░");
    }
}
