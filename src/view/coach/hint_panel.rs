//! What a hint or an exercise adds to the panel.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::panel::Contents;
use crate::app::spider::hint::{Content, Plan, SPEEDS};
use crate::app::spider::study::{Exercise, Status};
use crate::app::spider::{Outlook, State, text};
use crate::engine::spider::coach::percent;
use crate::rules::spider::{Move, Visible};
use crate::text::clock;
use crate::view::spider::moves::described;
use crate::view::theme::Theme;
use crate::view::widgets::progress;

/// More than any panel has room for.
const MAX_MOVES_LISTED: usize = 48;
const PROGRESS_WIDTH: u16 = 24;

pub fn add_hint(panel: &mut Contents, state: &State, theme: &Theme) {
    match state.playback() {
        Some(playback) if playback.is_paused => panel.title += " (paused)",
        Some(_) => panel.title += &format!(" (speed {}/{})", state.speed + 1, SPEEDS.len()),
        None => {}
    }
    match state.hint.as_ref().map(|hint| &hint.content) {
        None if state.outlook == Outlook::Stuck => panel.title_style = theme.alarm,
        Some(Content::Thinking { progress: Some(share), .. }) => add_progress(panel, *share, theme),
        Some(Content::Thinking { .. }) if state.waited.as_secs() > 0 => {
            panel.corner = clock(state.waited.as_secs()).into()
        }
        Some(Content::Plan(plan)) => {
            panel.corner = chances(plan, theme);
            if plan.advice().stages.len() > 1 {
                panel.lists.push(stages(plan, theme));
            }
            let counter = format!("▶ {}/{}", plan.done + 1, plan.advice().moves.len());
            panel.lists.push(moves(
                Span::styled(counter, theme.accent),
                state.visible(),
                plan.remaining(),
                theme,
            ));
        }
        _ => {}
    }
}

pub fn add_exercise(panel: &mut Contents, exercise: &Exercise, theme: &Theme) {
    if exercise.is_passed() {
        panel.title_style = theme.good;
    } else if matches!(exercise.status, Status::OutOfReach | Status::Answered(_, Some(_))) {
        panel.title_style = theme.bad;
    }
    if !exercise.shown_way().is_empty() {
        let label = Span::styled("▶ Solution", theme.accent);
        panel.lists.push(moves(label, exercise.visible(), exercise.shown_way(), theme));
    }
}

pub fn add_progress(panel: &mut Contents, share: f32, theme: &Theme) {
    panel.lists.push(vec![Line::from_iter(progress(theme, share, PROGRESS_WIDTH))]);
}

/// A label, then each move of a line with its cards.
pub fn moves(
    label: Span<'static>,
    start: &Visible,
    line: &[Move],
    theme: &Theme,
) -> Vec<Line<'static>> {
    let moves = text::with_cards(start, line).take(MAX_MOVES_LISTED);
    let moves = moves.map(|(next, cards)| described(theme, next, &cards).into());
    std::iter::once(label.into()).chain(moves).collect()
}

/// The chance to win with each of the coach's plans, the one on show marked.
fn chances(plan: &Plan, theme: &Theme) -> Line<'static> {
    let figures = plan.choices().iter().enumerate().filter_map(|(index, advice)| {
        let figure = percent(advice.chance?);
        Some(if index == plan.chosen {
            Span::styled(format!(" [{figure}]"), theme.good)
        } else {
            Span::styled(format!(" {figure}"), theme.faint)
        })
    });
    let label = plan.advice().chance.map(|_| Span::styled("wins", theme.faint));
    label.into_iter().chain(figures).collect()
}

/// The stages from the current one on.
fn stages(plan: &Plan, theme: &Theme) -> Vec<Line<'static>> {
    let current = plan.stage().map_or(0, |(index, _)| index);
    let stages = plan.advice().stages.iter().enumerate().skip(current);
    let line = |(index, caption): (usize, &str)| {
        let style = if index == current { theme.good } else { Style::new() };
        vec![
            Span::styled(format!("{}. ", index + 1), theme.faint),
            Span::styled(caption.to_owned(), style),
        ]
        .into()
    };
    stages.map(|(index, stage)| line((index, &stage.caption))).collect()
}
