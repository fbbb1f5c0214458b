//! The parts of the screen, in the order in which they are drawn.

use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::coach::hint_panel;
use super::{hangman, overlay, spider};
use crate::app::layout::{self, Screen, SpiderPanes};
use crate::app::spider::{Dialog, text};
use crate::app::{Focus, Model};

pub fn draw(canvas: &mut Canvas, model: &Model, screen: &Screen) {
    let theme = canvas.theme;
    if let Some(panes) = &screen.spider {
        draw_spider(canvas, model, panes);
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
    if model.overlay.is_some() {
        overlay::draw(canvas, model);
    } else if model.focus == Focus::Spider && model.has_dialog() {
        draw_dialog(canvas, model);
    }
}

fn draw_spider(canvas: &mut Canvas, model: &Model, panes: &SpiderPanes) {
    let state = &model.spider;
    let around = spider::Surroundings {
        has_focus: model.focus == Focus::Spider,
        indicator: model.settings.indicator.then_some(state.winnable.as_ref()),
        win_lines: if state.visible().is_won() { text::win_lines(state) } else { Vec::new() },
    };
    spider::draw(canvas, &state.table_view(), panes, &around);
    hint_panel::draw(canvas, model, panes.hint, panes.side.is_some());
}

fn draw_dialog(canvas: &mut Canvas, model: &Model) {
    let area = layout::popup(model);
    let (title, lines) = match model.spider.dialog {
        Some(Dialog::Zoom(column)) => spider::zoomed(canvas, model.spider.visible(), column),
        Some(Dialog::FindRank) => {
            ("Highlight a rank".into(), vec!["Press A, 2 to 9, 0 for ten, J, Q or K.".into()])
        }
        _ => return spider::moves::draw(canvas, &model.spider.table_view(), area),
    };
    let inner = canvas.pane(area, &title, canvas.theme.accent);
    canvas.lines(inner, lines);
}
