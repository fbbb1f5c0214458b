//! The lives, as hearts.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::picture::ART;
use crate::app::layout::HEART_PITCH;
use crate::rules::hangman::Round;
use crate::text::counted;
use crate::view::canvas::Canvas;
use crate::view::sprite::Placement;
use crate::view::theme::Theme;

/// In more than one row, the hearts are pixel art over their number.
pub fn draw(canvas: &mut Canvas, area: Rect, round: &Round) {
    let theme = canvas.theme;
    let Some(last_row) = area.rows().next_back() else { return };
    let line = match round.lives().zip(round.lives_left()) {
        None => Line::styled(format!("{}, no limit", counted(round.misses(), "miss")), theme.faint),
        Some((lives, left)) if area.height == 1 || theme.is_ascii => {
            small_hearts(theme, lives, left, area.width)
        }
        Some((lives, left)) => {
            let first = area.x + (area.width + 1 - lives as u16 * HEART_PITCH) / 2;
            for (life, x) in (0..lives).zip((first..).step_by(HEART_PITCH.into())) {
                let (name, ink) =
                    if life < left { ("heart", theme.life) } else { ("lost_heart", theme.rule) };
                let tint = ink.fg.unwrap_or_default();
                canvas.sprite(&ART[name], Placement { tint, ..Placement::at(x, area.y) });
            }
            count(theme, left).into()
        }
    };
    canvas.line(last_row, line.centered());
}

/// One for each life if they fit, and their number.
fn small_hearts(theme: &Theme, lives: usize, left: usize, width: u16) -> Line<'static> {
    let (full, empty) = if theme.is_ascii { ("*", ".") } else { ("♥", "♡") };
    let room = usize::from(width).saturating_sub(" 99 lives".len());
    let (hearts, lost) = if lives <= room { (left, lives - left) } else { (1, 0) };
    let gap = if 2 * lives <= room { " " } else { "" };
    Line::from(vec![
        Span::styled(format!("{full}{gap}").repeat(hearts), theme.life),
        Span::styled(format!("{empty}{gap}").repeat(lost), theme.life_lost),
        " ".into(),
        count(theme, left),
    ])
}

fn count(theme: &Theme, left: usize) -> Span<'static> {
    let text = if left == 1 { "1 life".into() } else { format!("{left} lives") };
    Span::styled(text, if left <= 1 { theme.bad } else { theme.faint })
}
