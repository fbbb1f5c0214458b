//! The text in a box: the lines of Help and the records, and the note at the foot.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::layout::Popup;
use crate::app::overlay::page::{self, Mark, NAME_WIDTH};
use crate::app::shared::notice::Notice;
use crate::view::canvas::Canvas;
use crate::view::spider::legend;
use crate::view::theme::Theme;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn styled(line: page::Line, theme: &Theme) -> Line<'static> {
    let name = |name: &str| Span::styled(format!("{name:<NAME_WIDTH$}"), theme.accent);
    let mark = |mark| match mark {
        Mark::CleanWin => Span::styled("★", theme.accent),
        Mark::AssistedWin => Span::styled("●", theme.good),
        Mark::Loss => Span::styled("·", theme.bad),
    };
    match line {
        page::Line::Blank => Line::default(),
        page::Line::Heading(heading) => Line::styled(heading, theme.good),
        page::Line::Text(text) => text.into(),
        page::Line::Entry(key, text) => vec![name(&key), text.into()].into(),
        page::Line::Legend(row) => legend(theme).into_iter().nth(row).unwrap_or_default(),
        page::Line::Results(marks) => {
            [name("Latest")].into_iter().chain(marks.into_iter().map(mark)).collect()
        }
        page::Line::MarksKey => {
            let key = [
                (Mark::CleanWin, " clean win   "),
                (Mark::AssistedWin, " assisted win   "),
                (Mark::Loss, " loss"),
            ];
            key.into_iter()
                .flat_map(|(it, meaning)| [mark(it), Span::styled(meaning, theme.faint)])
                .collect()
        }
        page::Line::Trend { name: label, values, remark } => {
            let bars: String =
                values.iter().map(|value| BARS[(value * 7.0).round() as usize]).collect();
            vec![name(label), Span::styled(bars, theme.mistake), format!(" {remark}").into()].into()
        }
    }
}

/// The notice, or with none a remark on what is selected.
pub fn draw_note(canvas: &mut Canvas, popup: &Popup, notice: Option<&Notice>, remark: String) {
    let note = match notice {
        Some(notice) if notice.is_refusal => Line::styled(notice.text.clone(), canvas.theme.bad),
        Some(notice) => Line::styled(notice.text.clone(), Style::new()),
        None => Line::styled(remark, canvas.theme.faint),
    };
    let area =
        Rect { y: popup.note.y + 1, height: popup.note.height.saturating_sub(1), ..popup.note };
    canvas.paragraph(area, vec![note]);
}
