//! The move list.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::layout::first_listed;
use crate::app::spider::{Entry, TableView, text};
use crate::rules::spider::{Card, Move};
use crate::view::canvas::{Canvas, whole_spans};
use crate::view::theme::Theme;

/// As a dialog.
pub fn draw(canvas: &mut Canvas, view: &TableView, area: Rect) {
    let inner = canvas.pane(area, "Moves", canvas.theme.accent);
    draw_entries(canvas, view, inner);
}

pub(super) fn draw_entries(canvas: &mut Canvas, view: &TableView, inner: Rect) {
    let (cursor, theme) = (view.cursor(), canvas.theme);
    let first = first_listed(cursor, view.length(), inner.height);
    let entries = view.entries(first).zip(first..);
    let lines = entries.map(|(entry, place)| {
        let pointer = Span::styled(if place == cursor { "▶" } else { " " }, theme.accent);
        let Some(Entry { step, number }) = entry else {
            return Line::from(vec![pointer, "     start".into()]);
        };
        let number = Span::styled(format!("{number:>4} "), theme.faint);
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
            .chain(described(theme, step.as_move(), &step.outcome.moved))
            .chain(removed)
            .chain(turned);
        whole_spans(spans, inner.width)
            .map(|span| if place > cursor { span.style(theme.faint) } else { span })
            .collect()
    });
    canvas.lines(inner, lines);
}

/// `9♠-5♠ 3→7`.
pub fn described(theme: &Theme, played: Move, cards: &[Card]) -> Vec<Span<'static>> {
    let Move::Shift { from, to, .. } = played else { return vec!["deal".into()] };
    let cards = cards
        .first()
        .map(|first| Span::styled(text::cards_in_brief(cards) + " ", theme.on_panel(first.suit)));
    cards.into_iter().chain([format!("{from}→{to}").into()]).collect()
}
