//! The dealer's dodges, one guess at a time.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::hangman::Table;
use crate::text::{counted, spaced};
use crate::view::canvas::Canvas;
use crate::view::theme::Theme;

pub fn draw(canvas: &mut Canvas, table: &Table, area: Rect) {
    let inner = canvas.pane(area, "How the round went", canvas.theme.accent);
    let lines = table.replay.and_then(|turn| lines(canvas.theme, table, turn));
    canvas.paragraph(inner, lines.unwrap_or_else(|| vec!["Thinking...".into()]));
}

fn lines(theme: &Theme, table: &Table, turn: usize) -> Option<Vec<Line<'static>>> {
    let (review, played) = (table.review.as_ref()?, table.game().history.played());
    let (letter, round) = played.get(turn)?;
    let is_the_mistake = review.mistake.is_some_and(|mistake| mistake.turn == turn);
    let heading = format!("Guess {} of {}: {}", turn + 1, played.len(), letter.capital());
    let sample = spaced((0..6).map_while(|index| round.word(index)));
    let more = if round.cheat_list().len() > 6 { " ..." } else { "" };
    Some(vec![
        vec![
            Span::styled(heading, theme.good),
            format!("    {}", spaced(round.shown_text('_').chars())).into(),
        ]
        .into(),
        Line::default(),
        review.dodges.get(turn)?.clone().into(),
        Line::styled(
            format!("{} left: {sample}{more}", counted(round.cheat_list().len(), "word")),
            theme.faint,
        ),
        Line::default(),
        Line::styled(review.verdict.clone(), if is_the_mistake { theme.bad } else { Style::new() }),
    ])
}
