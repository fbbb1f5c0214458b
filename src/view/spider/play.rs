//! What the game in progress adds to the table: its header, its hint, and the debug view.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::panel::PanelContents;
use super::{chance, plan};
use crate::app::shared::Context;
use crate::app::spider::Play;
use crate::app::spider::layout::{Panes, TableLayout};
use crate::app::spider::play::hint::{HintContent, SPEEDS};
use crate::data::{Settings, Toggle};
use crate::engine::spider::solver::Verdict;
use crate::rules::spider::{Board, RUNS_TO_WIN, Visible};
use crate::text::{clock, counted, spaced};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::theme::Theme;

/// `shown` is the position on the table, which may be a plan's preview.
pub fn draw(
    canvas: &mut Canvas,
    play: &Play,
    shown: &Visible,
    context: &Context,
    panes: &Panes,
    mut panel: PanelContents,
) -> PanelContents {
    let theme = canvas.theme;
    panels::header(canvas, context, "Spider", facts(play, shown, &context.settings, theme));
    if let Some(area) = panes.debug {
        draw_debug(canvas, play.game().board(), &panes.table, area);
    }
    if context.settings[Toggle::Chance] {
        chance::draw_meter(canvas, &play.chances, panes);
    }
    match play.playback() {
        Some(playback) if playback.is_paused => panel.title += " (paused)",
        Some(_) => panel.title += &format!(" (speed {}/{})", play.speed + 1, SPEEDS.len()),
        None => {}
    }
    let seconds = context.progress.time.as_secs();
    match (play.hint.as_ref().map(|hint| &hint.content), context.progress.share) {
        (None, _) if play.is_stuck() => panel.title_style = theme.alarm,
        (Some(HintContent::Thinking(_)), Some(share)) => return panel.with_progress(share, theme),
        (Some(HintContent::Thinking(_)), None) if seconds > 0 => {
            panel.corner = clock(seconds).into()
        }
        (Some(HintContent::Plan(plan)), _) => {
            plan::add_to(&mut panel, plan, play.visible(), panes, theme);
        }
        _ => {}
    }
    panel
}

/// The facts for the header, each with its priority. A narrow header drops the lowest first.
fn facts(
    play: &Play,
    visible: &Visible,
    settings: &Settings,
    theme: &Theme,
) -> Vec<(u8, Line<'static>)> {
    let (board, attempt) = (play.game().board(), &play.playthrough.attempt);
    let fact = |name: &str, value: String| {
        Line::from(vec![Span::styled(format!("{name} "), theme.faint), value.into()])
    };
    let indication = |verdict: Option<&Verdict>| match verdict {
        None => Span::raw("checking"),
        Some(verdict @ Verdict::Winnable(_)) => Span::styled(verdict.name(), theme.good),
        Some(Verdict::Unwinnable) => Span::styled("lost", theme.bad),
        Some(verdict) => Span::raw(verdict.name()),
    };
    let has_indicator = play.has_indicator(settings) && !visible.is_won();
    let shows_figures = settings[Toggle::ClockAndScore];
    let facts = [
        Some((4, visible.variant().to_string().into())),
        match attempt.daily {
            Some(daily) => Some((8, fact("Daily", daily.to_string()))),
            None => play.game().deal.map(|deal| (3, fact("Game", format!("#{deal}")))),
        },
        Some((7, fact("Runs", format!("{}/{RUNS_TO_WIN}", visible.removed().len())))),
        Some((9, fact("Moves", board.moves_made().to_string()))),
        shows_figures.then(|| (6, fact("Score", board.score().to_string()))),
        shows_figures.then(|| (2, clock(attempt.time.as_secs()).into())),
        has_indicator.then(|| {
            (
                8,
                indication(play.findings.winnable.as_ref().map(|standing| &standing.verdict))
                    .into(),
            )
        }),
        (!attempt.aids.is_empty()).then(|| (1, Span::styled("assisted", theme.faint).into())),
    ];
    facts.into_iter().flatten().collect()
}

/// Draws the debug strip: the stock, with each card under the column that it will be dealt to, and
/// the legal moves. The face-down cards are revealed on the table itself.
fn draw_debug(canvas: &mut Canvas, board: &Board, table: &TableLayout, area: Rect) {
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
            let cell = Rect::new(table.x_of(column), y, table.card.width, 1);
            canvas
                .line(cell, Line::styled(format!(" {}", card.label()), theme.suit_ink(card.suit)));
        }
    }
    let moves = board.visible().legal_moves();
    let text = format!("{}: {}", counted(moves.len(), "legal move"), spaced(&moves));
    canvas.paragraph(
        Rect { y: inner.y + rows as u16, height: inner.height - rows as u16, ..inner },
        vec![text.into()],
    );
}
