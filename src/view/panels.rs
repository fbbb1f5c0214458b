//! The header, the hint panel and the move list.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::paint::Canvas;
use super::theme::Theme;
use crate::app::layout::first_listed;
use crate::app::spider::words::{self, Message};
use crate::app::spider::{Outlook, Plan, SPEEDS, Spider};
use crate::app::{Focus, Model, Tone};
use crate::rules::spider::{Card, Move};

/// A game's name and facts. The least needed facts give way until the rest fit.
pub fn header(
    canvas: &mut Canvas,
    area: Rect,
    name: &str,
    has_focus: bool,
    mut facts: Vec<(u8, Span<'static>)>,
) {
    let theme = canvas.theme;
    let width = |facts: &[(u8, Span)], gap: usize| {
        name.len() + 2 + facts.iter().map(|(_, fact)| fact.width() + gap).sum::<usize>()
    };
    while width(&facts, 2) > area.width.into()
        && let Some(least) = (0..facts.len()).min_by_key(|&index| facts[index].0)
    {
        facts.remove(least);
    }
    let gap = if width(&facts, 3) <= area.width.into() { "   " } else { "  " };
    let name =
        Span::styled(format!(" {name} "), if has_focus { theme.selected } else { theme.faint });
    canvas.fill(area, theme.bar);
    canvas.line(
        area,
        std::iter::once(name)
            .chain(facts.into_iter().flat_map(|(_, fact)| [gap.into(), fact]))
            .collect(),
    );
}

/// The notice, if it is for this game.
pub fn notice(model: &Model, game: Focus, theme: &Theme) -> Option<Line<'static>> {
    let notice = model.notice.as_ref().filter(|_| model.focus == game)?;
    Some(Line::styled(
        notice.text.clone(),
        if notice.tone == Tone::Refusal { theme.bad } else { Style::new() },
    ))
}

pub fn spider_hint(canvas: &mut Canvas, model: &Model, area: Rect, is_side_pane: bool) {
    let (spider, theme) = (&model.spider, canvas.theme);
    let Message { title, text } =
        words::on_screen(model).unwrap_or_else(|| words::last_step(model));
    let title = match spider.autoplay {
        Some(autoplay) if autoplay.is_paused => format!("{title} (paused)"),
        Some(_) => format!("{title} (speed {}/{})", spider.speed + 1, SPEEDS.len()),
        None => title,
    };
    let title_style = if spider.outlook == Outlook::Stuck && spider.counsel.is_none() {
        theme.alarm
    } else {
        theme.accent
    };
    let mut body = notice(model, Focus::Spider, theme).unwrap_or_else(|| text.into());
    let max_steps = if is_side_pane { area.height } else { area.width / 6 };
    let steps: Vec<Line> =
        spider.plan().map(|plan| steps(theme, spider, plan, max_steps.into())).unwrap_or_default();
    if is_side_pane {
        let (title, goal) = title
            .split_once(": ")
            .map_or((title.as_str(), None), |(title, goal)| (title, Some(goal)));
        let inner = canvas.pane(area, title, title_style);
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
fn steps(theme: &Theme, spider: &Spider, plan: &Plan, most: usize) -> Vec<Line<'static>> {
    let moves = words::with_cards(spider.visible(), plan.remaining()).take(most);
    let step = |(index, (next, cards)): (usize, (Move, Vec<Card>))| {
        let counter = format!("▶ {}/{} ", plan.done + 1, plan.advice.moves.len());
        (index == 0)
            .then(|| Span::styled(counter, theme.accent))
            .into_iter()
            .chain(described(theme, next, &cards))
            .collect()
    };
    moves.enumerate().map(step).collect()
}

/// `9♠-5♠ 3→7`, with the keys for the columns.
fn described(theme: &Theme, played: Move, cards: &[Card]) -> Vec<Span<'static>> {
    let Move::Shift { from, to, .. } = played else { return vec!["deal".into()] };
    let cards = cards
        .first()
        .map(|first| Span::styled(words::cards_in_brief(cards) + " ", theme.on_panel(first.suit)));
    cards
        .into_iter()
        .chain([format!("{}→{}", words::digit(from), words::digit(to)).into()])
        .collect()
}

pub fn moves(canvas: &mut Canvas, spider: &Spider, area: Rect) {
    let (history, theme) = (&spider.game.history, canvas.theme);
    let inner = canvas.pane(area, "Moves", theme.accent);
    let first = first_listed(history.cursor(), history.length(), inner.height);
    let mut behind: Vec<_> = history
        .past()
        .map(Some)
        .chain([None])
        .take(history.cursor() + 1 - first.min(history.cursor()))
        .collect();
    behind.reverse();
    let entries = behind.into_iter().chain(history.future().map(Some)).zip(first..);
    let lines = entries.map(|(entry, place)| {
        let pointer = Span::styled(if place == history.cursor() { "▶" } else { " " }, theme.accent);
        let Some((step, board)) = entry else {
            return Line::from(vec![pointer, "     start".into()]);
        };
        let number = Span::styled(format!("{:>4} ", board.moves_made()), theme.faint);
        let turned = step.outcome.turned.iter().map(|(_, card)| {
            Span::styled(format!(" +{}", card.label()), theme.on_panel(card.suit))
        });
        let removed = step
            .outcome
            .removed
            .iter()
            .map(|suit| Span::styled(format!(" run {}", suit.symbol()), theme.good));
        let spans = [pointer, number]
            .into_iter()
            .chain(described(theme, step.gist(), &step.outcome.moved))
            .chain(removed)
            .chain(turned);
        spans
            .map(|span| if place > history.cursor() { span.style(theme.faint) } else { span })
            .collect()
    });
    canvas.lines(inner, lines);
}
