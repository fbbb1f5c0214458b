//! The parts of the screen, in the order in which they are drawn.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::widgets::dim;
use super::{coach, hangman, overlay, spider};
use crate::app::layout::{self, Popup, Screen, SpiderPanes};
use crate::app::spider::{Dialog, text};
use crate::app::{Focus, Model};

pub fn draw(canvas: &mut Canvas, model: &Model, screen: &Screen) {
    let theme = canvas.theme;
    let games = Rect { height: screen.warning.y, ..canvas.buffer.area };
    if model.is_on_title {
        overlay::title::draw(canvas, games, Popup::of_title(model).area);
    } else {
        draw_games(canvas, model, screen);
    }
    if let Some(warning) = &model.warning {
        canvas.fill(screen.warning, theme.alarm);
        canvas.paragraph(screen.warning, vec![warning.as_str().into()]);
    }
    canvas.fill(screen.footer, theme.bar);
    for button in layout::buttons(model, screen.footer) {
        let keys = Span::styled(button.keys, theme.accent);
        canvas.line(button.area, Line::from(vec![keys, " ".into(), button.label.into()]));
    }
    if let Some(overlay) = &model.overlay {
        if !overlay.is_title() {
            dim(canvas, games);
        }
        overlay::draw(canvas, model, overlay);
    } else if let Some(dialog) = model.spider_dialog() {
        // The others are used while reading the table.
        if matches!(dialog, Dialog::Zoom(_) | Dialog::FindRank) || dialog.is_opening() {
            dim(canvas, games);
        }
        overlay::dialog::draw(canvas, model, dialog);
    }
}

fn draw_games(canvas: &mut Canvas, model: &Model, screen: &Screen) {
    if let Some(panes) = &screen.spider {
        draw_spider(canvas, model, panes);
    }
    if let Some(panes) = &screen.hangman {
        hangman::draw(canvas, model, panes);
    }
}

fn draw_spider(canvas: &mut Canvas, model: &Model, panes: &SpiderPanes) {
    let state = &model.spider;
    // A deal that is about to be replaced by the companion's cards would only mislead.
    if state.dialog.as_ref().is_some_and(Dialog::is_opening) {
        let bottom = panes.side.unwrap_or(panes.hint).bottom();
        return canvas.fill(Rect { height: bottom, ..panes.header }, canvas.theme.table);
    }
    let is_covered = model.overlay.is_some() || state.dialog.is_some() || state.is_studying();
    let shows_result = state.visible().is_won() && !is_covered;
    let around = spider::Surroundings {
        has_focus: model.focus == Focus::Spider,
        indicator: model
            .settings
            .indicator
            .then_some(state.winnable.as_ref())
            .filter(|_| !state.is_companion()),
        win_lines: if shows_result { text::win_lines(state) } else { Vec::new() },
    };
    let mut view = state.shown_view();
    view.keys = Some(&model.settings.keys);
    spider::draw(canvas, &view, panes, &around);
    coach::draw(canvas, model, panes);
}
