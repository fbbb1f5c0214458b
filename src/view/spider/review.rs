//! The replay of a past game, and the review: its graph, its list of decisions, and the moves of
//! the selected decision.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::chance::draw_frame;
use super::moves::labelled_steps;
use super::panel::PanelContents;
use crate::app::shared::{BoxLayout, Context};
use crate::app::spider::layout::Panes;
use crate::app::spider::review::{SummaryRow, points};
use crate::app::spider::{Replay, Review};
use crate::engine::Grade;
use crate::engine::spider::coach::{Decision, in_a_hundred, percent};
use crate::rules::spider::Game;
use crate::text::counted;
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::widgets::{ChartBar, chart};

/// A new card is marked as bad luck if it changes the chance to win by this many percentage points,
/// or worse.
const BAD_LUCK: i64 = -10;
const LIST_HEADING: &str = "Moves    wins   cost  luck";

pub fn draw_replay(
    canvas: &mut Canvas,
    replay: &Replay,
    context: &Context,
    panel: PanelContents,
) -> PanelContents {
    let [shown, all] = [&replay.shown, &replay.game].map(|game| game.board().moves_made());
    let date = replay.result.as_ref().and_then(|result| result.date);
    let facts = facts(&replay.game, date, format!("Move {shown} of {all}"));
    panels::header(
        canvas,
        context,
        if replay.is_reviewing { "Review" } else { "Past game" },
        facts,
    );
    let share = context.progress.share.unwrap_or_default();
    if replay.is_reviewing { panel.with_progress(share, canvas.theme) } else { panel }
}

pub fn draw(
    canvas: &mut Canvas,
    review: &Review,
    context: &Context,
    panes: &Panes,
    mut panel: PanelContents,
) -> PanelContents {
    let (theme, count) = (canvas.theme, review.decisions().len());
    let place = match review.index {
        None => counted(count, "decision"),
        Some(index) => format!("Decision {} of {count}", index + 1),
    };
    panels::header(canvas, context, "Review", facts(&review.game, review.date, place));
    if let Some(area) = panes.chance {
        draw_graph(canvas, review, area);
    }
    if let Some(area) = panes.history {
        let inner = canvas.section(area, LIST_HEADING, theme.accent);
        draw_list(canvas, review, inner);
    }
    let Some(decision) = review.decision() else { return panel };
    let rest = &review.played()[review.moves_shown..];
    panel.lists.push(labelled_steps(
        Span::styled("▶ Yours", theme.accent),
        &review.position(),
        rest,
        theme,
    ));
    panel.with_fault(decision.fault, theme)
}

/// Draws the box over the table, which holds either the list of decisions or the summary.
pub fn draw_box(canvas: &mut Canvas, review: &Review, frame: &BoxLayout) {
    let theme = canvas.theme;
    if review.shows_list {
        canvas.dialog(frame.area, LIST_HEADING, theme.accent);
        return draw_list(canvas, review, frame.body.area);
    }
    let has_takeaways = !review.analysis.takeaways().is_empty();
    canvas.dialog(
        frame.area,
        if has_takeaways { "Most worth learning" } else { "Review" },
        theme.accent,
    );
    let line = |row: SummaryRow| {
        Line::styled(row.text, if row.is_heading { theme.accent } else { Style::new() })
    };
    canvas.lines(frame.body.area, review.summary().into_iter().map(line));
}

fn facts(game: &Game, date: Option<Date>, place: String) -> Vec<(u8, String)> {
    let variant = Some((1, game.board().visible().variant().to_string()));
    let (deal, date) = (
        game.deal.map(|deal| (2, format!("Game #{deal}"))),
        date.map(|date| (0, date.to_string())),
    );
    [variant, deal, date, Some((3, place))].into_iter().flatten().collect()
}

fn draw_graph(canvas: &mut Canvas, review: &Review, area: Rect) {
    let theme = canvas.theme;
    let key = vec![Span::styled("? play ", theme.blunder), Span::styled("* luck", theme.luck)];
    let graph = draw_frame(canvas, area, key.into());
    let bar = |decision: &Decision| {
        let is_unlucky = points(decision.luck) <= BAD_LUCK;
        ChartBar {
            value: decision.chance as f32,
            ink: theme.grade(decision.grade()).unwrap_or(if is_unlucky {
                theme.luck
            } else {
                theme.chance
            }),
            sign: (decision.grade() > Grade::None).then_some('?').or(is_unlucky.then_some('*')),
            priority: 2 * decision.grade() as u8 + u8::from(is_unlucky),
        }
    };
    let bars: Vec<ChartBar> = review.decisions().iter().map(bar).collect();
    chart(canvas, graph, &bars, review.index);
}

fn draw_list(canvas: &mut Canvas, review: &Review, inner: Rect) {
    let theme = canvas.theme;
    let change = |change: f64| match points(change) {
        0 => String::new(),
        points => format!("{points:+}"),
    };
    let line = |(index, decision): (usize, &Decision)| {
        let pointer = if review.index == Some(index) { "▶" } else { " " };
        let range = match decision.last - decision.first {
            0 => decision.first.to_string(),
            _ => format!("{}-{}", decision.first, decision.last),
        };
        let cost = decision.fault.map(|fault| in_a_hundred(fault.cost).to_string());
        let play = format!("{:>5} {:<2}", cost.unwrap_or_default(), decision.grade().sign());
        Line::from(vec![
            Span::styled(pointer, theme.accent),
            Span::styled(format!("{range:<8}"), theme.faint),
            format!("{:>4}", percent(decision.chance)).into(),
            Span::styled(play, theme.grade(decision.grade()).unwrap_or(theme.faint)),
            Span::styled(format!("{:>5}", change(decision.luck)), theme.luck),
        ])
    };
    let first = review.rows(inner).shown.start;
    canvas.lines(inner, review.decisions().iter().enumerate().skip(first).map(line));
}
