//! Spider's screen: the header, the table, and the panes around it.

pub mod cards;
mod debug;
mod faces;
mod flights;
mod marks;
pub mod moves;
mod shelf;
mod table;
mod tracker;
mod win;

use ratatui::text::{Line, Span};

pub use self::marks::legend;
pub use self::table::draw_table;
use super::canvas::Canvas;
use super::panels;
use super::theme::Theme;
use crate::app::layout::{Scene, SpiderPanes};
use crate::app::spider::TableView;
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Card, Column, RUNS_TO_WIN, Visible};
use crate::text::clock;

/// What stands around the table, which the table alone does not say.
#[derive(Default)]
pub struct Surroundings<'a> {
    pub has_focus: bool,
    /// Set if the live indicator is on: its verdict, once there is one.
    pub indicator: Option<Option<&'a Verdict>>,
    /// What to say over a won game.
    pub win_lines: Vec<String>,
}

/// Draws all but the hint panel and the graph of the chance to win.
pub fn draw(canvas: &mut Canvas, view: &TableView, panes: &SpiderPanes, around: &Surroundings) {
    let (scene, theme) = (Scene::playing(view), canvas.theme);
    panels::header(canvas, panes.header, "Spider", around.has_focus, facts(view, around, theme));
    if view.visible.is_won() {
        win::draw(canvas, &panes.table, &scene, &around.win_lines);
    } else {
        draw_table(canvas, &panes.table, &scene);
    }
    if let Some(side) = panes.side {
        canvas.fill(side, theme.panel);
    }
    if let Some(area) = panes.tracker {
        tracker::draw(canvas, area, view.visible, panes.side.is_some());
    }
    if let Some(area) = panes.history {
        let inner = canvas.section(area, "Moves", theme.accent);
        moves::draw_entries(canvas, view, inner);
    }
    if let Some((area, board)) = panes.debug.zip(view.debug) {
        debug::draw(canvas, board, &panes.table, area);
    }
}

/// Each with how much it is needed, should the header be short of room.
fn facts(view: &TableView, around: &Surroundings, theme: &Theme) -> Vec<(u8, Line<'static>)> {
    let visible = view.visible;
    let fact = |name: &str, value: String| {
        Line::from(vec![Span::styled(format!("{name} "), theme.faint), value.into()])
    };
    let indication = |verdict: Option<&Verdict>| match verdict {
        None => Span::raw("checking"),
        Some(verdict @ Verdict::Winnable(_)) => Span::styled(verdict.name(), theme.good),
        Some(Verdict::Unwinnable) => Span::styled("lost", theme.bad),
        Some(verdict) => Span::raw(verdict.name()),
    };
    let is_assisted = view.attempt.is_some_and(|attempt| !attempt.aids.is_empty());
    let indicator = around.indicator.filter(|_| !visible.is_won());
    let facts = [
        Some((4, visible.variant().to_string().into())),
        view.deal().map(|deal| (3, fact("Deal", deal.to_string()))),
        Some((5, fact("Stock", visible.deals_left().to_string()))),
        Some((7, fact("Runs", format!("{}/{RUNS_TO_WIN}", visible.removed().len())))),
        Some((9, fact("Moves", view.moves_made().to_string()))),
        Some((6, fact("Score", view.score().to_string()))),
        view.attempt.map(|attempt| (2, clock(attempt.time.as_secs()).into())),
        indicator.map(|verdict| (8, indication(verdict).into())),
        is_assisted.then(|| (1, Span::styled("assisted", theme.faint).into())),
    ];
    facts.into_iter().flatten().collect()
}

pub fn zoomed(canvas: &Canvas, visible: &Visible, column: Column) -> (String, Vec<Line<'static>>) {
    let pile = visible.pile(column);
    let span = |card: &Card| {
        Span::styled(format!("{:>4} ", card.label()), canvas.theme.on_panel(card.suit))
    };
    let summary = format!("{} face down, then from the deepest:", pile.face_down());
    let rows = pile.face_up().chunks(10).map(|row| row.iter().map(span).collect());
    (format!("Column {column}"), std::iter::once(summary.into()).chain(rows).collect())
}
