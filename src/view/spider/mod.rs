//! Spider's screen: the header, the shelf, and the panes around the tableau.

mod animation;
pub mod cards;
pub mod moves;
mod tableau;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::cards::{DASHED, Look, THIN};
use super::canvas::Canvas;
use super::panels;
use crate::app::layout::SpiderPanes;
use crate::app::spider::{TableView, text};
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Board, Card, Column, RUNS_TO_WIN, Rank, Visible};
use crate::text::{clock, counted, spaced};

/// What stands around the table, which the table alone does not say.
#[derive(Default)]
pub struct Surroundings<'a> {
    pub has_focus: bool,
    /// Set if the live indicator is on: its verdict, once there is one.
    pub indicator: Option<Option<&'a Verdict>>,
    /// What to say over a won game.
    pub win_lines: Vec<String>,
}

/// Draws all but the hint panel.
pub fn draw(canvas: &mut Canvas, view: &TableView, panes: &SpiderPanes, around: &Surroundings) {
    panels::header(canvas, panes.header, "Spider", around.has_focus, facts(view, around, canvas));
    if let Some(shelf) = panes.shelf {
        draw_shelf(canvas, view.visible, panes, shelf);
    }
    if view.visible.is_won() {
        animation::draw_win(canvas, view, panes, &around.win_lines);
    } else {
        tableau::draw(canvas, view, panes);
        animation::draw_run(canvas, view, panes);
    }
    if let Some(history) = panes.history {
        moves::draw(canvas, view, history);
    }
    if let Some((area, board)) = panes.debug.zip(view.debug) {
        draw_debug(canvas, board, panes, area);
    }
}

/// Each with how much it is needed, should the header be short of room.
fn facts(view: &TableView, around: &Surroundings, canvas: &Canvas) -> Vec<(u8, Span<'static>)> {
    let (visible, theme) = (view.visible, canvas.theme);
    let indication = |verdict: Option<&Verdict>| match verdict {
        None => Span::raw("checking"),
        Some(verdict @ Verdict::Winnable(_)) => Span::styled(verdict.name(), theme.good),
        Some(Verdict::Unwinnable) => Span::styled("lost", theme.bad),
        Some(verdict) => Span::raw(verdict.name()),
    };
    let facts = [
        Some((4, visible.variant().to_string().into())),
        view.deal().map(|deal| (3, format!("Deal {deal}").into())),
        Some((9, format!("Stock {}", visible.deals_left()).into())),
        Some((7, format!("Runs {}/{RUNS_TO_WIN}", visible.removed().len()).into())),
        Some((6, format!("Moves {}", view.moves_made()).into())),
        Some((5, format!("Score {}", view.score()).into())),
        view.attempt.map(|attempt| (2, clock(attempt.time.as_secs()).into())),
        around.indicator.filter(|_| !visible.is_won()).map(|verdict| (8, indication(verdict))),
        view.attempt
            .is_some_and(|attempt| !attempt.aids.is_empty())
            .then(|| (1, Span::styled("assisted", theme.faint))),
    ];
    facts.into_iter().flatten().collect()
}

/// The stock over the first two columns, and a place for a finished run over each of the rest.
fn draw_shelf(canvas: &mut Canvas, visible: &Visible, panes: &SpiderPanes, shelf: Rect) {
    let theme = canvas.theme;
    let place = |column| Rect { x: panes.x_of(column), width: panes.card_width, ..shelf };
    let stock = place(Column::default());
    canvas.empty_place(stock, DASHED, theme.faint);
    for row in 0..visible.deals_left().min(5) as u16 {
        canvas.back(Rect { x: stock.x + 2 * row, ..stock }, true);
    }
    for (run, column) in Column::all().skip(2).enumerate() {
        match visible.removed().get(run) {
            Some(&suit) => canvas.card(
                place(column),
                Card { rank: Rank::KING, suit },
                Look::whole(theme.face, THIN),
            ),
            None => canvas.empty_place(place(column), DASHED, theme.faint),
        }
    }
}

/// The face-down cards show in the tableau. This adds the stock, each card under its column.
fn draw_debug(canvas: &mut Canvas, board: &Board, panes: &SpiderPanes, area: Rect) {
    let theme = canvas.theme;
    let invariants = board
        .check_invariants()
        .map_or_else(|error| format!("BROKEN, {error}"), |()| "all hold".into());
    let inner = canvas.strip(
        area,
        &format!("Debug: hidden cards and stock. Invariants: {invariants}"),
        theme.accent,
    );
    let rows = board.stock().len().min(inner.height.saturating_sub(1).into());
    for (row, y) in board.stock()[..rows].iter().zip(inner.y..) {
        for (column, card) in row.iter().filter_map(|(column, &card)| Some((column, card?))) {
            let cell = Rect::new(panes.x_of(column), y, panes.card_width, 1);
            canvas.line(
                cell,
                Line::styled(format!("{:>3}", card.label()), theme.on_panel(card.suit)).centered(),
            );
        }
    }
    let moves = board.visible().legal_moves();
    let text = format!("{}: {}", counted(moves.len(), "legal move"), spaced(&moves));
    canvas.paragraph(
        Rect { y: inner.y + rows as u16, height: inner.height - rows as u16, ..inner },
        vec![text.into()],
    );
}

pub fn zoomed(canvas: &Canvas, visible: &Visible, column: Column) -> (String, Vec<Line<'static>>) {
    let pile = visible.pile(column);
    let span = |card: &Card| {
        Span::styled(format!("{:>4} ", card.label()), canvas.theme.on_panel(card.suit))
    };
    let summary = format!("{} face down, then from the deepest:", pile.face_down());
    let rows = pile.face_up().chunks(10).map(|row| row.iter().map(span).collect());
    (
        format!("Column {}", text::digit(column)),
        std::iter::once(summary.into()).chain(rows).collect(),
    )
}
