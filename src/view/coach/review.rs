//! The review of a game: its graph, its list of decisions, and the two lines of the one on show.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::chance::draw_frame;
use super::hint_panel::{add_progress, moves};
use super::panel::Contents;
use crate::app::layout::{SpiderPanes, first_decision_listed};
use crate::app::spider::study::text::points;
use crate::app::spider::study::{Analysis, ReviewPage};
use crate::app::{Focus, Model};
use crate::engine::Grade;
use crate::engine::spider::coach::{Decision, percent};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::theme::Theme;
use crate::view::widgets::{Bar, chart};

/// A new card that costs this many points is marked as bad luck.
const BAD_LUCK: i64 = -10;
const LIST_HEADING: &str = "Moves    wins   play  luck";

pub fn draw(
    canvas: &mut Canvas,
    model: &Model,
    page: &ReviewPage,
    panes: &SpiderPanes,
    panel: &mut Contents,
) {
    let theme = canvas.theme;
    let name = if page.analysis == Analysis::NotAsked { "Past game" } else { "Review" };
    panels::header(canvas, panes.header, name, model.focus == Focus::Spider, facts(page));
    if let Analysis::Running(share) = page.analysis {
        add_progress(panel, share, theme);
    }
    if let Some(area) = panes.chance {
        draw_graph(canvas, page, area);
    }
    if let Some(area) = panes.history.filter(|_| page.review().is_some()) {
        let inner = canvas.section(area, LIST_HEADING, theme.accent);
        draw_list(canvas, page, inner);
    }
    let Some(decision) = page.decision() else { return };
    if decision.grade != Grade::None {
        panel.title_style = ink(decision, theme);
    }
    for (label, line, is_better) in
        [("You   ", &decision.played, false), ("Better", &decision.better, true)]
    {
        if line.is_empty() {
            continue;
        }
        panel.lists.push(if is_better == page.shows_better {
            let label = Span::styled(format!("▶ {label}"), theme.accent);
            moves(label, page.table(), &line[page.moves_shown..], theme)
        } else {
            moves(Span::styled(format!("  {label}"), theme.faint), &decision.table, line, theme)
        });
    }
}

fn facts(page: &ReviewPage) -> Vec<(u8, String)> {
    let place = match (page.review(), page.index) {
        (None, _) => format!(
            "Move {} of {}",
            page.game.board().moves_made(),
            page.whole_game().board().moves_made()
        ),
        (Some(review), None) => format!("{} decisions", review.steps.len()),
        (Some(review), Some(index)) => format!("Decision {} of {}", index + 1, review.steps.len()),
    };
    let deal = page.game.deal.map(|deal| (2, format!("Deal {deal}")));
    let date =
        page.result.as_ref().and_then(|result| result.date).map(|date| (0, date.to_string()));
    [Some((1, page.table().variant().to_string())), deal, date, Some((3, place))]
        .into_iter()
        .flatten()
        .collect()
}

/// As chess books mark a move.
fn sign(decision: &Decision) -> Option<&'static str> {
    match decision.grade {
        Grade::Blunder => Some("??"),
        Grade::Mistake => Some("?"),
        Grade::Inaccuracy => Some("?!"),
        Grade::None => None,
    }
}

fn ink(decision: &Decision, theme: &Theme) -> Style {
    match decision.grade {
        Grade::Blunder => theme.blunder,
        Grade::Mistake => theme.mistake,
        Grade::Inaccuracy => theme.inaccuracy,
        Grade::None if points(decision.luck) <= BAD_LUCK => theme.luck,
        Grade::None => theme.chance,
    }
}

fn draw_graph(canvas: &mut Canvas, page: &ReviewPage, area: Rect) {
    let theme = canvas.theme;
    let key = vec![Span::styled("? play ", theme.blunder), Span::styled("* luck", theme.luck)];
    let graph = draw_frame(canvas, area, key.into());
    let bar = |decision: &Decision| {
        let is_unlucky = points(decision.luck) <= BAD_LUCK;
        Bar {
            value: decision.chance as f32,
            ink: ink(decision, theme),
            sign: sign(decision).map(|_| '?').or(is_unlucky.then_some('*')),
            priority: 2 * decision.grade as u8 + u8::from(is_unlucky),
        }
    };
    let bars: Vec<Bar> = page.decisions().iter().map(bar).collect();
    chart(canvas, graph, &bars, page.index);
}

/// The list of decisions in a box, for screens with no room for it beside the table.
pub fn draw_dialog(canvas: &mut Canvas, page: &ReviewPage, area: Rect) {
    let inner = canvas.pane(area, LIST_HEADING, canvas.theme.accent);
    draw_list(canvas, page, inner);
}

fn draw_list(canvas: &mut Canvas, page: &ReviewPage, inner: Rect) {
    let theme = canvas.theme;
    let change = |change: f64| match points(change) {
        0 => String::new(),
        points => format!("{points:+}"),
    };
    let line = |(index, decision): (usize, &Decision)| {
        let pointer = if page.index == Some(index) { "▶" } else { " " };
        let range = match decision.last - decision.first {
            0 => decision.first.to_string(),
            _ => format!("{}-{}", decision.first, decision.last),
        };
        let play =
            format!("{:>5} {:<2}", change(-decision.loss), sign(decision).unwrap_or_default());
        Line::from(vec![
            Span::styled(pointer, theme.accent),
            Span::styled(format!("{range:<8}"), theme.faint),
            format!("{:>4}", percent(decision.chance)).into(),
            Span::styled(
                play,
                if decision.grade == Grade::None { theme.faint } else { ink(decision, theme) },
            ),
            Span::styled(format!("{:>5}", change(decision.luck)), theme.luck),
        ])
    };
    let first = first_decision_listed(page, inner.height);
    canvas.lines(inner, page.decisions().iter().enumerate().skip(first).map(line));
}
