//! From a model to a screen. The view only reads.

mod ascii;
mod canvas;
mod coach;
mod hangman;
mod overlay;
mod panels;
mod screen;
mod spider;
mod theme;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
use self::theme::Theme;
use crate::app::Model;
use crate::app::layout::{MIN_SIZE, Screen};
use crate::app::shared::settings::ThemeName;

/// Draws the whole screen into `buffer`.
pub fn view(model: &Model, buffer: &mut Buffer) {
    let (area, theme) = (buffer.area, Theme::named(model.settings.theme));
    let canvas = &mut Canvas { buffer, theme };
    canvas.fill(area, theme.table);
    match Screen::of(model) {
        Some(screen) => screen::draw(canvas, model, &screen),
        None => {
            let note = format!("Too small: Parlour needs {}x{}.", MIN_SIZE.width, MIN_SIZE.height);
            canvas.paragraph(area, vec![note.into()]);
        }
    }
    if model.settings.ascii || model.settings.theme == ThemeName::Ascii {
        ascii::transliterate(buffer);
    }
}
