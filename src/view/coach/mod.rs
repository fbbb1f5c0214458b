//! What the coach shows around Spider's table: the hint panel, the chance to win and the review.

mod chance;
mod hint_panel;
mod panel;
pub mod review;

use super::canvas::Canvas;
use super::panels;
use crate::app::layout::SpiderPanes;
use crate::app::spider::study::text::exercise_title;
use crate::app::{Focus, Model};

pub fn draw(canvas: &mut Canvas, model: &Model, panes: &SpiderPanes) {
    let state = &model.spider;
    let mut panel = panel::Contents::of(model, canvas.theme);
    match (&state.exercise, &state.review) {
        (Some(exercise), _) => {
            let title = vec![(1, exercise_title(&exercise.task))];
            panels::header(canvas, panes.header, "Spider", model.focus == Focus::Spider, title);
            hint_panel::add_exercise(&mut panel, exercise, canvas.theme);
        }
        (None, Some(page)) => review::draw(canvas, model, page, panes, &mut panel),
        (None, None) => {
            chance::draw_meter(canvas, &state.chances, panes);
            hint_panel::add_hint(&mut panel, state, canvas.theme);
        }
    }
    panel.draw(canvas, panes.hint, panes.side.is_some());
}
