//! The scrolling pages: help and the records.

use ratatui::text::{Line, Span};

use crate::app::popup::scroll::{self, NAME_WIDTH, ResultMark, Scroll};
use crate::app::shared::{BoxLayout, Context};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::spider::legend;
use crate::view::theme::Theme;

pub fn draw(canvas: &mut Canvas, name: &str, page: &Scroll, frame: &BoxLayout, context: &Context) {
    let (theme, last_top) = (canvas.theme, frame.body.overflow());
    let more = if page.top < last_top { " (more below)" } else { "" };
    canvas.dialog(frame.area, &format!("{name}{more}"), theme.accent);
    let rows = page.rows(context).into_iter().skip(page.top.min(last_top));
    canvas.lines(frame.body.area, rows.map(|line| styled(line, theme)));
    panels::note(canvas, frame, context, String::new());
}

fn styled(line: scroll::ScrollLine, theme: &Theme) -> Line<'static> {
    let name = |name: &str| Span::styled(format!("{name:<NAME_WIDTH$}"), theme.accent);
    match line {
        scroll::ScrollLine::Blank => Line::default(),
        scroll::ScrollLine::Heading(heading) => Line::styled(heading, theme.good),
        scroll::ScrollLine::Text(text) => text.into(),
        scroll::ScrollLine::Entry(key, text) => vec![name(&key), text.into()].into(),
        scroll::ScrollLine::Legend(row) => legend(theme).into_iter().nth(row).unwrap_or_default(),
        scroll::ScrollLine::Results(marks) => [name("Latest")]
            .into_iter()
            .chain(marks.into_iter().map(|kind| mark(kind, theme)))
            .collect(),
        scroll::ScrollLine::MarksKey => marks_key(
            &[
                ResultMark::CleanWin,
                ResultMark::AssistedWin,
                ResultMark::ProgramsWin,
                ResultMark::Loss,
            ],
            theme,
        ),
    }
}

pub fn mark(mark: ResultMark, theme: &Theme) -> Span<'static> {
    match mark {
        ResultMark::CleanWin => Span::styled("★", theme.accent),
        ResultMark::AssistedWin => Span::styled("●", theme.good),
        ResultMark::ProgramsWin => Span::styled("×", theme.faint),
        ResultMark::Loss => Span::styled("·", theme.bad),
        ResultMark::InProgress => Span::styled("›", theme.accent),
    }
}

pub fn marks_key(marks: &[ResultMark], theme: &Theme) -> Line<'static> {
    let meaning = |kind| match kind {
        ResultMark::CleanWin => " clean win  ",
        ResultMark::AssistedWin => " assisted win  ",
        ResultMark::ProgramsWin => " won by the program  ",
        ResultMark::Loss => " loss  ",
        ResultMark::InProgress => " in progress  ",
    };
    let spans = |&kind: &ResultMark| [mark(kind, theme), Span::styled(meaning(kind), theme.faint)];
    marks.iter().flat_map(spans).collect()
}
