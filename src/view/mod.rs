//! From a model to a screen. The view only reads.

mod ascii;
mod cards;
mod cheat_list;
mod flourish;
mod gallows;
mod hangman;
mod overlay;
mod paint;
mod panels;
mod spider;
mod tableau;
mod theme;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use self::paint::Canvas;
use self::theme::Theme;
use crate::app::Model;
use crate::app::layout::{self, SMALLEST, Screen};
use crate::app::shared::settings::ThemeName;

/// Draws the whole screen into `buffer`.
pub fn view(model: &Model, buffer: &mut Buffer) {
    let (area, theme) = (buffer.area, Theme::named(model.settings.theme));
    let canvas = &mut Canvas { buffer, theme };
    canvas.fill(area, theme.table);
    match Screen::of(model) {
        Some(screen) => draw_screen(canvas, model, &screen),
        None => {
            let note = format!("Too small: Parlour needs {}x{}.", SMALLEST.width, SMALLEST.height);
            canvas.paragraph(area, vec![note.into()]);
        }
    }
    if model.settings.ascii || model.settings.theme == ThemeName::Ascii {
        ascii::transliterate(buffer);
    }
}

fn draw_screen(canvas: &mut Canvas, model: &Model, screen: &Screen) {
    let theme = canvas.theme;
    if let Some(panes) = &screen.spider {
        spider::draw(canvas, model, panes);
    }
    if let Some(panes) = &screen.hangman {
        hangman::draw(canvas, model, panes);
    }
    if let Some(warning) = &model.warning {
        canvas.fill(screen.warning, theme.alarm);
        canvas.paragraph(screen.warning, vec![warning.as_str().into()]);
    }
    canvas.fill(screen.footer, theme.bar);
    for button in layout::buttons(model, screen.footer) {
        canvas.line(
            button.area,
            Line::from(vec![
                Span::styled(button.keys, theme.accent),
                " ".into(),
                button.label.into(),
            ]),
        );
    }
    overlay::draw(canvas, model);
}
