//! Menus, prompts and pages that open over a game.

pub mod dialog;
mod lists;
mod page;
pub mod title;

use ratatui::text::Span;

use super::canvas::Canvas;
use crate::app::Model;
use crate::app::layout::{Popup, page_lines};
use crate::app::overlay::{Overlay, Page};

pub fn draw(canvas: &mut Canvas, model: &Model, overlay: &Overlay) {
    let (popup, theme) = (Popup::of(model), canvas.theme);
    let mut remark = String::new();
    match overlay {
        Overlay::Menu { page, selected } => {
            canvas.pane(popup.area, page.title(), theme.accent);
            if let Page::Question(question) = page {
                canvas.paragraph(popup.introduction, vec![question.text.as_str().into()]);
            }
            let mut items = page.items(&model.settings);
            lists::draw_menu(canvas, &popup, &items, *selected, &model.settings);
            remark = items.swap_remove(*selected).note;
        }
        Overlay::PastGames { records, selected } => {
            canvas.pane(popup.area, "Past games", theme.accent);
            if let Some(records) = records {
                remark = lists::draw_past_games(canvas, &popup, records, *selected);
            }
        }
        Overlay::Prompt { prompt, text } => {
            canvas.pane(popup.area, prompt.title(), theme.accent);
            let hidden =
                text.chars().count().saturating_sub(popup.body.width.saturating_sub(1).into());
            let tail: String = text.chars().skip(hidden).collect();
            canvas.line(popup.body, vec![tail.into(), Span::styled(" ", theme.selected)].into());
        }
        Overlay::Help { scroll } | Overlay::Records { scroll, .. } => {
            let name = if matches!(overlay, Overlay::Help { .. }) { "Help" } else { "Records" };
            let more = if *scroll < popup.last_scroll() { " (more below)" } else { "" };
            canvas.pane(popup.area, &format!("{name}{more}"), theme.accent);
            let lines = page_lines(model).into_iter().skip(popup.last_scroll().min(*scroll));
            canvas.lines(popup.body, lines.map(|line| page::styled(line, theme)));
        }
    }
    page::draw_note(canvas, &popup, model.notice.as_ref(), remark);
}
