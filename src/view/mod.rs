//! From a model to a screen. The view only reads.

pub mod art;
mod ascii;
pub mod canvas;
mod coach;
mod hangman;
mod overlay;
mod panels;
mod screen;
pub mod spider;
pub mod sprite;
pub mod theme;
pub mod widgets;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
use self::theme::Theme;
use crate::app::Model;
use crate::app::layout::{MIN_SIZE, Screen};

/// Draws the whole screen into `buffer`.
pub fn view(model: &Model, buffer: &mut Buffer) {
    let (area, theme) = (buffer.area, Theme::of(&model.settings));
    let canvas = &mut Canvas { buffer, theme };
    canvas.fill(area, theme.backdrop);
    match Screen::of(model) {
        Some(screen) => screen::draw(canvas, model, &screen),
        None => {
            let note = format!("Too small: Parlour needs {}x{}.", MIN_SIZE.width, MIN_SIZE.height);
            canvas.paragraph(area, vec![note.into()]);
        }
    }
    if theme.is_ascii {
        ascii::transliterate(buffer);
    }
}
