//! Spider's screens. The table and the panes around it are drawn first, and then whatever the
//! current screen adds.

pub mod cards;
mod chance;
mod comparison;
pub mod dialog;
mod faces;
mod flights;
mod marks;
mod moves;
mod panel;
mod plan;
mod play;
mod review;
mod shelf;
mod table;
mod tracker;
mod win;

use ratatui::text::Span;

pub use self::marks::legend;
use self::panel::PanelContents;
pub use self::table::draw_table;
use super::canvas::Canvas;
use super::panels;
use crate::app::shared::Context;
use crate::app::spider::exercise::ExerciseStatus;
use crate::app::spider::layout::Panes;
use crate::app::spider::play::hint::Hint;
use crate::app::spider::{CardEntry, CardsWanted, Exercise, Screen, Spider};

/// While a popup is open (`has_popup`), a won game's result is hidden.
pub fn draw(canvas: &mut Canvas, spider: &Spider, context: &Context, has_popup: bool) {
    let (theme, view, panel) = (canvas.theme, spider.table(context), spider.panel(context));
    let panes = &Panes::within(context.area.unwrap_or_default(), &view, &panel);
    if let Some(panes) = &panes.comparison {
        comparison::draw_tables(canvas, &view, panes, &context.settings.keys);
    } else if view.visible.is_won() {
        let shows_result =
            spider.screen == Screen::Table && spider.play.visible().is_won() && !has_popup;
        let lines = if shows_result { spider.play.win_lines() } else { vec![] };
        win::draw(canvas, &panes.table, &view, &lines);
    } else {
        draw_table(canvas, &panes.table, &view, &context.settings.keys);
    }
    if let Some(side) = panes.side {
        canvas.fill(side, theme.panel);
    }
    if let Some(area) = panes.tracker {
        tracker::draw(canvas, area, &view.visible, panes.side.is_some());
    }
    if let Some(area) = panes.history {
        let inner = canvas.section(area, &moves::title(&view), theme.accent);
        moves::draw(canvas, &view, inner);
    }
    let is_waiting =
        spider.loading.is_some() || spider.play.hint.as_ref().and_then(Hint::job).is_some();
    let panel = PanelContents::new(panel, is_waiting.then_some(context.progress.time), theme);
    let panel = match &spider.screen {
        // The companion's cards are about to replace this deal, so showing it would mislead.
        Screen::Cards(CardEntry { purpose: CardsWanted::Opening(_), .. }) => {
            return canvas.fill(context.area.unwrap_or_default(), theme.table);
        }
        Screen::Table | Screen::Dialog(_) | Screen::Cards(_) => {
            play::draw(canvas, &spider.play, &view.visible, context, panes, panel)
        }
        Screen::Replay(replay) => review::draw_replay(canvas, replay, context, panel),
        Screen::Review(review) => review::draw(canvas, review, context, panes, panel),
        Screen::Exercise(exercise) => draw_exercise(canvas, exercise, context, panel),
        Screen::Comparing(comparing) => {
            panels::header(canvas, context, "Spider", vec![(1, "Two lines side by side")]);
            panel.with_fault(comparing.objection.as_ref().map(|objection| objection.fault), theme)
        }
    };
    match panes.comparison.as_ref().zip(view.side_by_side) {
        Some((panes, both)) => {
            panel.draw_title_and_text(canvas, panes.strip, panes.reason);
            comparison::draw_counts(canvas, both, panes.counts, panel.corner);
        }
        None => panel.draw(canvas, panes.hint, panes.side.is_some()),
    }
}

fn draw_exercise(
    canvas: &mut Canvas,
    exercise: &Exercise,
    context: &Context,
    mut panel: PanelContents,
) -> PanelContents {
    let theme = canvas.theme;
    panels::header(canvas, context, "Spider", vec![(1, exercise.title())]);
    if exercise.is_passed() {
        panel.title_style = theme.good;
    } else if exercise.status == ExerciseStatus::OutOfReach || exercise.verdict().is_some() {
        panel.title_style = theme.bad;
        panel = panel.with_fault(exercise.verdict().and_then(|verdict| verdict.fault), theme);
    }
    if !exercise.shown_solution().is_empty() {
        let label = Span::styled("▶ Solution", theme.accent);
        panel.lists.push(moves::labelled_steps(
            label,
            &exercise.position(),
            exercise.shown_solution(),
            theme,
        ));
    }
    panel
}
