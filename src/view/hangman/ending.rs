//! The end of a round, in the keyboard's place.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::shrinking;
use crate::app::hangman::Table;
use crate::app::hangman::ending::EndingText;
use crate::app::layout::BoardPanes;
use crate::engine::hangman::ending;
use crate::rules::hangman::Status;
use crate::view::canvas::Canvas;

pub fn draw(canvas: &mut Canvas, panes: &BoardPanes, table: &Table) {
    let theme = canvas.theme;
    let Some(EndingText { title, story, score, share }) = EndingText::of(table) else { return };
    let banner = if table.round().status() == Status::Won { theme.selected } else { theme.alarm };
    let [top, rest] = Layout::vertical([Length(1), Fill(1)]).areas(panes.ending);
    canvas.line(top, Line::from(Span::styled(format!("  {title}  "), banner)).centered());
    let mut lines = vec![Line::from(story), Line::styled(score, theme.accent)];
    if let Some(share) = share {
        lines.push(Line::styled(share, theme.good));
    }
    canvas.paragraph(rest, lines.into_iter().map(Line::centered).collect());
    if !table.is_dealer_secret() && !panes.chart.is_empty() {
        let area = Rect { y: panes.chart.y + 1, height: panes.chart.height - 1, ..panes.chart };
        shrinking::draw(canvas, area, &ending(&table.game().history).sizes);
    }
}
