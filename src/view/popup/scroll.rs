//! The scrolling pages: help and the records.

use ratatui::text::{Line, Span};

use crate::app::popup::scroll::{self, Mark, NAME_WIDTH, Scroll};
use crate::app::shared::{Context, Frame};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::spider::legend;
use crate::view::theme::Theme;

pub fn draw(canvas: &mut Canvas, name: &str, page: &Scroll, frame: &Frame, context: &Context) {
    let (theme, last_top) = (canvas.theme, frame.body.overflow());
    let more = if page.top < last_top { " (more below)" } else { "" };
    canvas.dialog(frame.area, &format!("{name}{more}"), theme.accent);
    let rows = page.rows(context).into_iter().skip(page.top.min(last_top));
    canvas.lines(frame.body.area, rows.map(|line| styled(line, theme)));
    panels::note(canvas, frame, context, String::new());
}

fn styled(line: scroll::Line, theme: &Theme) -> Line<'static> {
    let name = |name: &str| Span::styled(format!("{name:<NAME_WIDTH$}"), theme.accent);
    match line {
        scroll::Line::Blank => Line::default(),
        scroll::Line::Heading(heading) => Line::styled(heading, theme.good),
        scroll::Line::Text(text) => text.into(),
        scroll::Line::Entry(key, text) => vec![name(&key), text.into()].into(),
        scroll::Line::Legend(row) => legend(theme).into_iter().nth(row).unwrap_or_default(),
        scroll::Line::Results(marks) => [name("Latest")]
            .into_iter()
            .chain(marks.into_iter().map(|kind| mark(kind, theme)))
            .collect(),
        scroll::Line::MarksKey => {
            marks_key(&[Mark::CleanWin, Mark::AssistedWin, Mark::ProgramsWin, Mark::Loss], theme)
        }
    }
}

pub fn mark(mark: Mark, theme: &Theme) -> Span<'static> {
    match mark {
        Mark::CleanWin => Span::styled("★", theme.accent),
        Mark::AssistedWin => Span::styled("●", theme.good),
        Mark::ProgramsWin => Span::styled("×", theme.faint),
        Mark::Loss => Span::styled("·", theme.bad),
        Mark::InProgress => Span::styled("›", theme.accent),
    }
}

pub fn marks_key(marks: &[Mark], theme: &Theme) -> Line<'static> {
    let meaning = |kind| match kind {
        Mark::CleanWin => " clean win  ",
        Mark::AssistedWin => " assisted win  ",
        Mark::ProgramsWin => " won by the program  ",
        Mark::Loss => " loss  ",
        Mark::InProgress => " in progress  ",
    };
    let spans = |&kind: &Mark| [mark(kind, theme), Span::styled(meaning(kind), theme.faint)];
    marks.iter().flat_map(spans).collect()
}
