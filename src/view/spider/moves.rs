//! Lists of moves: the game's, and a line in the hint panel.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::shared::Rows;
use crate::app::spider::{Entry, TableView, text};
use crate::rules::spider::{Author, Card, Move, Visible};
use crate::view::canvas::{Canvas, whole_spans};
use crate::view::theme::Theme;

/// More than any panel has room for.
const MAX_MOVES_LISTED: usize = 48;

pub fn title(view: &TableView) -> String {
    match view.line() {
        (_, 1) => "Moves".into(),
        (line, all) => format!("Moves, line {line} of {all}"),
    }
}

pub fn draw(canvas: &mut Canvas, view: &TableView, inner: Rect) {
    let (cursor, theme) = (view.cursor(), canvas.theme);
    let lines = Rows::new(inner, cursor, view.length() + 1).shown.map(|place| {
        let pointer = Span::styled(if place == cursor { "▶" } else { " " }, theme.accent);
        let Some(Entry { step, number, choice }) = view.entry(place) else {
            return Line::from(vec![pointer, "     start".into()]);
        };
        let number = Span::styled(format!("{number:>4}"), theme.faint);
        let fork = Span::styled(if choice.is_some() { "├" } else { " " }, theme.accent);
        let choice = choice.map(|(it, all)| Span::styled(format!(" ({it}/{all})"), theme.accent));
        let author = (step.author != Author::Player)
            .then(|| Span::styled(format!(" {}", step.author), theme.faint));
        let turned = step.outcome.turned.iter().map(|(_, card)| {
            Span::styled(format!(" +{}", card.label()), theme.on_panel(card.suit))
        });
        let removed = step
            .outcome
            .removed
            .iter()
            .map(|suit| Span::styled(format!(" run {}", suit.symbol()), theme.good));
        let spans = [pointer, number, fork]
            .into_iter()
            .chain(described(theme, step.as_move(), &step.outcome.moved))
            .chain(removed)
            .chain(turned)
            .chain(choice)
            .chain(author);
        whole_spans(spans, inner.width)
            .map(|span| if place > cursor { span.style(theme.faint) } else { span })
            .collect()
    });
    canvas.lines(inner, lines);
}

/// A label, then each move of a line with its cards.
pub fn listed(
    label: Span<'static>,
    start: &Visible,
    line: &[Move],
    theme: &Theme,
) -> Vec<Line<'static>> {
    let moves = text::with_cards(start, line).take(MAX_MOVES_LISTED);
    let moves = moves.map(|(next, cards)| described(theme, next, &cards).into());
    std::iter::once(label.into()).chain(moves).collect()
}

/// `9♠-5♠ 3→7`.
fn described(theme: &Theme, played: Move, cards: &[Card]) -> Vec<Span<'static>> {
    let Move::Shift { from, to, .. } = played else { return vec!["deal".into()] };
    let cards = cards
        .first()
        .map(|first| Span::styled(text::cards_in_brief(cards) + " ", theme.on_panel(first.suit)));
    cards.into_iter().chain([format!("{from}→{to}").into()]).collect()
}
