//! Lists of moves: the game's history, and a line of play in the hint panel.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::shared::Rows;
use crate::app::spider::{MoveListEntry, TableView, text};
use crate::engine::spider::coach::{self, PlanStep, StepKind};
use crate::rules::spider::{Author, Card, Move, Visible};
use crate::view::canvas::{Canvas, whole_spans};
use crate::view::theme::Theme;

/// A limit on the work of listing a line. No panel has room for this many moves.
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
        let Some(MoveListEntry { step, number, choice }) = view.entry(place) else {
            return Line::from(vec![pointer, "     start".into()]);
        };
        let number = Span::styled(format!("{number:>4}"), theme.faint);
        let fork = Span::styled(if choice.is_some() { "├" } else { " " }, theme.accent);
        let choice =
            choice.map(|(branch, all)| Span::styled(format!(" ({branch}/{all})"), theme.accent));
        let author = (step.author != Author::Player)
            .then(|| Span::styled(format!(" {}", step.author), theme.faint));
        let turned = step.outcome.turned.iter().map(|(_, card)| {
            Span::styled(format!(" +{}", card.label()), theme.suit_ink(card.suit))
        });
        let removed = step
            .outcome
            .removed
            .iter()
            .map(|suit| Span::styled(format!(" run {}", suit.symbol()), theme.good));
        let spans = [pointer, number, fork]
            .into_iter()
            .chain(describe_move(theme, step.as_move(), &step.outcome.moved))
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

/// The items of a list in the hint panel: `label`, and then each step of `line`.
pub fn labelled_steps(
    label: Span<'static>,
    start: &Visible,
    line: &[Move],
    theme: &Theme,
) -> Vec<Line<'static>> {
    [vec![label.into()], steps(start, line, theme)].concat()
}

/// Describes each step of `line`, with its cards. A relay or a swap takes several moves, so if the
/// line starts with one, its first move is listed too: that is the move marked on the table.
pub fn steps(start: &Visible, line: &[Move], theme: &Theme) -> Vec<Line<'static>> {
    let item = |step: &PlanStep| -> Vec<Span<'static>> {
        let moved = describe_move(theme, step.effect, &step.cards);
        match (step.kind, step.effect) {
            (StepKind::Swap, Move::Shift { from, to, .. }) => {
                vec![format!("swap tails of {from} and {to}").into()]
            }
            (StepKind::Relay, _) => [vec!["relay ".into()], moved].concat(),
            _ => moved,
        }
    };
    let steps = coach::steps(start, &line[..line.len().min(MAX_MOVES_LISTED)]);
    let mut items: Vec<Line> = steps.iter().map(|step| item(step).into()).collect();
    if steps.first().is_some_and(|step| step.moves > 1) {
        let first_move = coach::steps(start, &line[..1]).iter().flat_map(item).collect();
        items.insert(1, [vec!["(first ".into()], first_move, vec![")".into()]].concat().into());
    }
    items
}

/// Describes a move in the form `9♠-5♠ 3→7`.
fn describe_move(theme: &Theme, played: Move, cards: &[Card]) -> Vec<Span<'static>> {
    let Move::Shift { from, to, .. } = played else { return vec!["deal".into()] };
    let cards = cards
        .first()
        .map(|first| Span::styled(text::cards_in_brief(cards) + " ", theme.suit_ink(first.suit)));
    cards.into_iter().chain([format!("{from}→{to}").into()]).collect()
}
