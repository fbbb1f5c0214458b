//! Menus, prompts and pages that open over a game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme::Theme;
use crate::app::overlay::{Choice, Overlay, Page, help};
use crate::app::shared::records::Records;
use crate::app::shared::request::Item;
use crate::app::{Model, layout};

const CHART_WIDTH: usize = 40;

pub fn draw(canvas: &mut Canvas, model: &Model) {
    let Some(overlay) = &model.overlay else { return };
    let (area, theme) = (layout::popup(model), canvas.theme);
    let last_scroll = layout::last_scroll(model);
    let scrolled = |title: &str, lines: Vec<Line<'static>>, scroll: usize| {
        let more = if scroll < last_scroll { " (more below)" } else { "" };
        (format!("{title}{more}"), lines.into_iter().skip(scroll.min(last_scroll)).collect())
    };
    let (title, lines): (String, Vec<Line>) = match overlay {
        Overlay::Menu { page, selected } => {
            (page.title().into(), menu(theme, model, page, *selected, area))
        }
        Overlay::Prompt { prompt, text } => {
            let hidden = text.chars().count().saturating_sub(area.width.saturating_sub(5).into());
            let tail: String = text.chars().skip(hidden).collect();
            (
                prompt.title().into(),
                vec![Line::from(vec![tail.into(), Span::styled(" ", theme.selected)])],
            )
        }
        Overlay::Help { scroll } => scrolled(
            "Help",
            help::lines(model.focus, &model.settings.keys)
                .into_iter()
                .map(|line| help_line(theme, line))
                .collect(),
            *scroll,
        ),
        Overlay::Records { scroll } => scrolled("Records", records(theme, &model.records), *scroll),
    };
    let inner = canvas.pane(area, &title, theme.accent);
    canvas.lines(inner, lines);
}

fn menu(
    theme: &Theme,
    model: &Model,
    page: &Page,
    selected: usize,
    area: Rect,
) -> Vec<Line<'static>> {
    let items = page.items(&model.settings);
    let row = |(index, item): (usize, &Item<Choice>)| {
        let value = match item.choice {
            Choice::Adjust(setting) => format!(
                "‹ {} ›",
                model.settings.get(setting).replace("true", "on").replace("false", "off")
            ),
            _ => String::new(),
        };
        let (pointer, style) =
            if index == selected { ('▶', theme.selected) } else { (' ', Style::new()) };
        let width = usize::from(area.width).saturating_sub(7 + value.chars().count());
        Line::styled(format!("{pointer} {:<width$}{value} ", item.label), style)
    };
    let note = Line::styled(
        items.get(selected).map(|item| item.note.clone()).unwrap_or_default(),
        theme.faint,
    );
    std::iter::once(Line::default())
        .chain(items.iter().enumerate().map(row))
        .chain([Line::default(), note])
        .collect()
}

fn help_line(theme: &Theme, line: help::Line) -> Line<'static> {
    match line {
        help::Line::Heading(heading) => Line::styled(heading, theme.good),
        help::Line::Text(text) => text.into(),
        help::Line::Key { keys, description } => {
            vec![Span::styled(format!("{keys:<15} "), theme.accent), description.into()].into()
        }
    }
}

/// The table of figures, then a bar for each category.
fn records(theme: &Theme, records: &Records) -> Vec<Line<'static>> {
    if records.summaries().is_empty() {
        return vec![Line::default(), "No game has ended yet.".into()];
    }
    let summaries = records.summaries();
    let chart = summaries.iter().map(|(category, summary)| {
        let cells = |wins: usize| (wins * CHART_WIDTH).div_ceil(summary.games);
        let (clean, won) = (cells(summary.clean.wins), cells(summary.all.wins));
        Line::from(vec![
            format!("{category:<18}").into(),
            Span::styled("█".repeat(clean), theme.good),
            Span::styled("▒".repeat(won - clean), theme.accent),
            Span::styled("·".repeat(CHART_WIDTH - won), theme.faint),
            format!("{:>4}%", 100 * summary.all.wins / summary.games).into(),
        ])
    });
    let legend = vec![
        Span::styled(format!("{:>19}", "█"), theme.good),
        " clean wins  ".into(),
        Span::styled("▒", theme.accent),
        " assisted  · lost".into(),
    ];
    records
        .table()
        .into_iter()
        .map(Line::from)
        .chain([Line::default()])
        .chain(chart)
        .chain([legend.into()])
        .collect()
}
