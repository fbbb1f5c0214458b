//! Draws a model into a screen buffer. Nothing here changes the model or does I/O.

pub mod art;
mod ascii;
pub mod canvas;
mod hangman;
mod panels;
mod popup;
pub mod spider;
pub mod sprite;
pub mod theme;
pub mod widgets;

#[cfg(test)]
mod tests;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use self::canvas::Canvas;
use self::theme::Theme;
use crate::app::{Areas, MIN_SIZE, Model, footer};
use crate::data::{Colours, GameKind};

/// Draws the whole screen into `buffer`.
pub fn view(model: &Model, buffer: &mut Buffer) {
    let (area, theme) = (buffer.area, Theme::of(&model.settings));
    let canvas = &mut Canvas { buffer, theme };
    canvas.fill(area, theme.backdrop);
    match model.areas() {
        Some(areas) => draw(canvas, model, &areas),
        None => {
            let note = format!("Too small: Parlour needs {}x{}.", MIN_SIZE.width, MIN_SIZE.height);
            canvas.paragraph(area, vec![note.into()]);
        }
    }
    if theme.is_ascii {
        ascii::transliterate(buffer);
    }
    if model.settings.terminal.colours == Colours::Sixteen {
        theme::sixteen::remove_attributes(buffer);
    }
}

fn draw(canvas: &mut Canvas, model: &Model, areas: &Areas) {
    let theme = canvas.theme;
    let [for_spider, for_hangman] =
        [GameKind::Spider, GameKind::Hangman].map(|game| model.context(game));
    if model.is_on_title() {
        popup::title::draw(canvas, areas.games, &model.popup_context());
    }
    if for_spider.area.is_some() {
        spider::draw(canvas, &model.spider, &for_spider, model.popup.is_some());
    }
    if let Some(body) = for_hangman.body() {
        hangman::draw(canvas, &model.hangman, &for_hangman, body);
    }
    if let Some(alarm) = model.alarm() {
        canvas.fill(areas.warning, theme.alarm);
        canvas.paragraph(areas.warning, vec![alarm.into()]);
    }
    canvas.fill(areas.footer, theme.bar);
    for button in footer::buttons(model, areas.footer) {
        let keys = Span::styled(button.keys, theme.accent);
        canvas.line(button.area, Line::from(vec![keys, " ".into(), button.label.into()]));
    }
    match &model.popup {
        Some(popup) => popup::draw(canvas, popup, &model.popup_context(), areas.games),
        None if for_spider.has_focus => {
            spider::dialog::draw(canvas, &model.spider, &for_spider, areas.games)
        }
        None => {}
    }
}
