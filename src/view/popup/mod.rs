//! The popups: boxes that can open over either game.

mod calendar;
mod lists;
mod past_games;
mod progress;
mod scroll;
pub mod title;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::panels;
use super::widgets::dim;
use crate::app::Msg;
use crate::app::popup::{Menu, Popup, Prompt, tail};
use crate::app::shared::{BoxLayout, Context, Placement};

/// Draws a popup. If it is centred, the area `behind` is dimmed first.
pub fn draw(canvas: &mut Canvas, popup: &Popup, context: &Context, behind: Rect) {
    let shape = popup.shape(context);
    if shape.place == Placement::Centre {
        dim(canvas, behind);
    }
    let frame = &shape.frame(context);
    match popup {
        Popup::Menu(menu) => draw_menu(canvas, menu, frame, context),
        Popup::Prompt(prompt) => draw_prompt(canvas, prompt, frame, context),
        Popup::Help(page) => scroll::draw(canvas, "Help", page, frame, context),
        Popup::Records(records) => scroll::draw(canvas, "Records", &records.page, frame, context),
        Popup::PastGames(games) => past_games::draw(canvas, games, frame, context),
        Popup::Progress(page) => progress::draw(canvas, page, frame, context),
        Popup::Picker(picker) => lists::draw_picker(canvas, picker, frame, context),
        Popup::Preview(preview) => lists::draw_preview(canvas, preview, frame, context),
        Popup::Calendar(month) => calendar::draw(canvas, month, frame, context),
    }
}

fn draw_menu(canvas: &mut Canvas, menu: &Menu, frame: &BoxLayout, context: &Context) {
    let contents = menu.contents(&context.settings);
    canvas.dialog(frame.area, &contents.title, canvas.theme.accent);
    canvas.paragraph(frame.introduction, vec![contents.text.as_str().into()]);
    panels::list(canvas, &frame.body, menu.selected, |index| {
        let item = &contents.items[index];
        let value = match item.msg {
            Some(Msg::Adjust(setting, _)) => format!("‹ {} ›", context.settings.get(setting)),
            _ => String::new(),
        };
        let width = usize::from(frame.body.area.width).saturating_sub(3 + value.chars().count());
        vec![format!("{:<width$}{value}", item.label).into()]
    });
    panels::note(canvas, frame, context, contents.items[menu.selected].note.clone());
}

fn draw_prompt(canvas: &mut Canvas, prompt: &Prompt, frame: &BoxLayout, context: &Context) {
    let (theme, area) = (canvas.theme, frame.body.area);
    canvas.dialog(frame.area, prompt.title(), theme.accent);
    canvas.line(
        area,
        vec![tail(&prompt.text, area.width).into(), Span::styled(" ", theme.selected)].into(),
    );
    panels::note(canvas, frame, context, String::new());
}
