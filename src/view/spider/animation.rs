//! A finished run leaving the table, and the win.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::cards::{Look, THIN};
use crate::app::layout::SpiderPanes;
use crate::app::spider::TableView;
use crate::app::spider::animation::Kind;
use crate::rules::spider::{Card, RUN_LENGTH, Rank};
use crate::view::canvas::Canvas;

const TRAIL_STEPS: f32 = 36.0;

/// The run stays where it was finished, and is taken up from the ace.
pub fn draw_run(canvas: &mut Canvas, view: &TableView, panes: &SpiderPanes) {
    let Some(animation) = view.animation else { return };
    let Kind::Run(column, suit) = animation.kind else { return };
    let (face_down, cards) = view.column(column);
    let top = panes
        .fan(face_down, &cards)
        .last()
        .map_or(0, |slot| slot.row + u16::from(!cards.is_empty()));
    let left = (RUN_LENGTH as f32 * (1.0 - animation.progress())) as usize + 1;
    let look = Look::whole(canvas.theme.face.patch(canvas.theme.held), THIN);
    for (rank, y) in Rank::all().rev().take(left).zip(panes.table.y + top..panes.table.bottom()) {
        canvas.card(
            Rect::new(panes.x_of(column), y, panes.card_width, 1),
            Card { rank, suit },
            look,
        );
    }
}

/// Each run bounces across the table and leaves its trail, under a banner.
pub fn draw_win(canvas: &mut Canvas, view: &TableView, panes: &SpiderPanes, result: &[String]) {
    let (table, theme) = (panes.table, canvas.theme);
    let progress = view.animation.map_or(0.0, |animation| animation.progress());
    let (reach, drop) =
        (f32::from(table.width - panes.card_width), f32::from(table.height.saturating_sub(3)));
    for step in 0..(progress * TRAIL_STEPS) as usize {
        let time = step as f32 / TRAIL_STEPS;
        for (run, &suit) in view.visible.removed().iter().enumerate() {
            let (start, end) = (run as f32 / 7.0, ((run + 4) % 8) as f32 / 7.0);
            let bounce = (time * (7.0 + run as f32)).cos().abs() * (1.0 - 0.7 * time);
            let (x, y) = (reach * (start + (end - start) * time), drop * (1.0 - bounce));
            let rank = Rank::all()
                .rev()
                .nth(step * RUN_LENGTH / TRAIL_STEPS as usize)
                .unwrap_or(Rank::KING);
            let area = Rect::new(table.x + x as u16, table.y + y as u16, panes.card_width, 3);
            canvas.card(area, Card { rank, suit }, Look::whole(theme.face, THIN));
        }
    }
    let inner = canvas.pane(
        table.centered(Constraint::Length(48), Constraint::Length(8)),
        "Spider",
        theme.accent,
    );
    let lines = [
        "".into(),
        Line::styled("♠ ♥  You won!  ♦ ♣", theme.good),
        "".into(),
        result.join(" ").into(),
    ];
    canvas.paragraph(inner, lines.map(Line::centered).into());
}
