//! The screen behind a dialog.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use rustc_hash::FxHashMap;

use crate::view::canvas::{Canvas, is_text};
use crate::view::theme::colour::{mix, readable};

const SHADOW: Color = Color::Rgb(6, 8, 12);
const SHADOW_SHARE: f32 = 0.5;

/// Darkens what is drawn in `area`. Its text can still be read.
pub fn dim(canvas: &mut Canvas, area: Rect) {
    let darker = |colour| mix(colour, SHADOW, SHADOW_SHARE);
    let mut known = FxHashMap::default();
    for at in area.intersection(canvas.buffer.area).positions() {
        let cell = &mut canvas.buffer[at];
        let key = (cell.fg, cell.bg, is_text(cell.symbol()));
        (cell.fg, cell.bg) = *known.entry(key).or_insert_with(|| {
            let (ink, ground, is_text) = (darker(key.0), darker(key.1), key.2);
            (if is_text { readable(ink, ground) } else { ink }, ground)
        });
        cell.modifier.remove(Modifier::BOLD);
        if cell.fg == Color::Reset {
            cell.modifier.insert(Modifier::DIM);
        }
    }
}
