//! Spider's hint panel.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use crate::app::shared::notice::Panel;
use crate::app::spider::hint::{Plan, SPEEDS};
use crate::app::spider::{Outlook, text};
use crate::app::{Focus, Model};
use crate::rules::spider::{Card, Move, Visible};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::spider::moves::described;
use crate::view::theme::Theme;

pub fn draw(canvas: &mut Canvas, model: &Model, area: Rect, is_side_pane: bool) {
    let (spider, theme) = (&model.spider, canvas.theme);
    let Panel { title, text } = model.panel(Focus::Spider);
    let title = match spider.playback() {
        Some(playback) if playback.is_paused => format!("{title} (paused)"),
        Some(_) => format!("{title} (speed {}/{})", spider.speed + 1, SPEEDS.len()),
        None => title,
    };
    let title_style = if spider.outlook == Outlook::Stuck && spider.hint.is_none() {
        theme.alarm
    } else {
        theme.accent
    };
    let mut body = panels::body(model, Focus::Spider, text, theme);
    let max_steps = if is_side_pane { area.height } else { area.width / 6 };
    let steps: Vec<Line> = spider
        .plan()
        .map(|plan| steps(theme, spider.visible(), plan, max_steps.into()))
        .unwrap_or_default();
    if is_side_pane {
        let (title, goal) = title
            .split_once(": ")
            .map_or((title.as_str(), None), |(title, goal)| (title, Some(goal)));
        let inner = canvas.section(area, title, title_style);
        let goal = goal.map(|goal| Line::styled(crate::text::capitalised(goal), theme.good));
        return canvas.paragraph(
            inner,
            goal.into_iter().chain([body, Line::default()]).chain(steps).collect(),
        );
    }
    let mut inner = area.inner(Margin::new(1, 0));
    if area.height > 2 {
        inner = canvas.strip(area, &title, title_style);
    } else {
        canvas.fill(area, theme.panel);
        body.spans.insert(0, Span::styled(format!("{title}. "), title_style));
    }
    if !steps.is_empty() {
        inner.height -= 1;
        let spans = steps.into_iter().flat_map(|step| step.spans.into_iter().chain(["   ".into()]));
        canvas.line(Rect { y: inner.bottom(), height: 1, ..inner }, spans.collect());
    }
    canvas.paragraph(inner, vec![body]);
}

/// The next `most` moves of a plan, the first one marked.
fn steps(theme: &Theme, visible: &Visible, plan: &Plan, most: usize) -> Vec<Line<'static>> {
    let moves = text::with_cards(visible, plan.remaining()).take(most);
    let step = |(index, (next, cards)): (usize, (Move, Vec<Card>))| {
        let counter = format!("▶ {}/{} ", plan.done + 1, plan.advice().moves.len());
        (index == 0)
            .then(|| Span::styled(counter, theme.accent))
            .into_iter()
            .chain(described(theme, next, &cards))
            .collect()
    };
    moves.enumerate().map(step).collect()
}
