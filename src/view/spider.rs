//! Spider's screen: the header, the shelf, and the panes around the tableau.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cards::{DASHED, Look, THIN};
use super::paint::Canvas;
use super::{flourish, panels, tableau};
use crate::app::layout::SpiderPanes;
use crate::app::spider::{Spider, words};
use crate::app::{Focus, Model};
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Card, Column, RUNS_TO_WIN, Rank};
use crate::text::{clock, counted, spaced};

pub fn draw(canvas: &mut Canvas, model: &Model, panes: &SpiderPanes) {
    let spider = &model.spider;
    panels::header(
        canvas,
        panes.header,
        "Spider",
        model.focus == Focus::Spider,
        facts(model, canvas),
    );
    if let Some(shelf) = panes.shelf {
        draw_shelf(canvas, spider, panes, shelf);
    }
    if spider.visible().is_won() {
        flourish::draw_win(canvas, spider, panes);
    } else {
        tableau::draw(canvas, spider, panes);
        flourish::draw_run(canvas, spider, panes);
    }
    panels::spider_hint(canvas, model, panes.hint, panes.history.is_some());
    if let Some(history) = panes.history {
        panels::moves(canvas, spider, history);
    }
    if let Some(debug) = panes.debug {
        draw_debug(canvas, spider, panes, debug);
    }
}

/// Each with how much it is needed, should the header be short of room.
fn facts(model: &Model, canvas: &Canvas) -> Vec<(u8, Span<'static>)> {
    let (spider, theme) = (&model.spider, canvas.theme);
    let (board, visible) = (spider.game.board(), spider.visible());
    let indication = match &spider.indication {
        None => Span::raw("checking"),
        Some(verdict @ Verdict::Winnable(_)) => Span::styled(verdict.name(), theme.good),
        Some(Verdict::Unwinnable) => Span::styled("lost", theme.bad),
        Some(verdict) => Span::raw(verdict.name()),
    };
    let facts = [
        Some((4, visible.variant().to_string().into())),
        spider.game.deal.map(|deal| (3, format!("Deal {deal}").into())),
        Some((9, format!("Stock {}", visible.deals_left()).into())),
        Some((7, format!("Runs {}/{RUNS_TO_WIN}", visible.removed().len()).into())),
        Some((6, format!("Moves {}", board.moves_made()).into())),
        Some((5, format!("Score {}", board.score()).into())),
        Some((2, clock(spider.attempt.time.as_secs()).into())),
        (model.settings.indicator && !visible.is_won()).then_some((8, indication)),
        (!spider.attempt.aids.is_empty()).then(|| (1, Span::styled("assisted", theme.faint))),
    ];
    facts.into_iter().flatten().collect()
}

/// The stock over the first two columns, and a place for a finished run over each of the rest.
fn draw_shelf(canvas: &mut Canvas, spider: &Spider, panes: &SpiderPanes, shelf: Rect) {
    let (visible, theme) = (spider.visible(), canvas.theme);
    let place = |column| Rect { x: panes.x_of(column), width: panes.card_width, ..shelf };
    let stock = place(Column::default());
    canvas.hole(stock, DASHED, theme.faint);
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
            None => canvas.hole(place(column), DASHED, theme.faint),
        }
    }
}

/// The face-down cards show in the tableau. This adds the stock, each card under its column.
fn draw_debug(canvas: &mut Canvas, spider: &Spider, panes: &SpiderPanes, area: Rect) {
    let (board, theme) = (spider.game.board(), canvas.theme);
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

pub fn zoomed(canvas: &Canvas, spider: &Spider, column: Column) -> (String, Vec<Line<'static>>) {
    let pile = spider.visible().pile(column);
    let span = |card: &Card| {
        Span::styled(format!("{:>4} ", card.label()), canvas.theme.on_panel(card.suit))
    };
    let summary = format!("{} face down, then from the deepest:", pile.face_down());
    let rows = pile.face_up().chunks(10).map(|row| row.iter().map(span).collect());
    (
        format!("Column {}", words::digit(column)),
        std::iter::once(summary.into()).chain(rows).collect(),
    )
}
