//! Picking a word list, and its preview.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::app::popup::preview::ROWS_SHOWN;
use crate::app::popup::{Picker, Preview, tail};
use crate::app::shared::{Context, Frame};
use crate::data::word_list::Reading;
use crate::text::printable;
use crate::view::canvas::Canvas;
use crate::view::panels;

const COLUMNS_SHOWN: usize = 4;

pub fn draw_picker(canvas: &mut Canvas, picker: &Picker, frame: &Frame, context: &Context) {
    let (theme, rows) = (canvas.theme, picker.rows(context));
    canvas.pane(frame.area, "Word list", theme.accent);
    let line = match picker.text.is_empty() {
        true => {
            Line::styled("Pick one, or type or paste a path or the words themselves.", theme.faint)
        }
        false => vec![
            tail(&picker.text, frame.introduction.width).into(),
            Span::styled(" ", theme.selected),
        ]
        .into(),
    };
    canvas.line(frame.introduction, line);
    panels::list(canvas, &frame.body, picker.selected, |index| {
        vec![rows[index].label.clone().into()]
    });
    panels::note(canvas, frame, context, tail(&rows[picker.selected].note, frame.note.width));
}

pub fn draw_preview(canvas: &mut Canvas, preview: &Preview, frame: &Frame, context: &Context) {
    let name = preview.list.path.file_name().unwrap_or_default().to_string_lossy();
    canvas.pane(frame.area, &printable(&name), canvas.theme.accent);
    if let Some(reading) = &preview.reading {
        draw_sheet(canvas, reading, frame.introduction);
    }
    panels::list(canvas, &frame.body, preview.selected, |index| {
        let row = preview.rows()[index];
        let value = preview.value(row).map(|value| format!("‹ {value} ›"));
        vec![format!("{:<12}{}", row.to_string(), value.unwrap_or_default()).into()]
    });
    panels::note(canvas, frame, context, preview.summary());
}

/// The first rows, with a sign at each cell that is played. The chosen column is always among them.
fn draw_sheet(canvas: &mut Canvas, Reading { rows, layout, words, .. }: &Reading, area: Rect) {
    let theme = canvas.theme;
    let first = layout.column.map_or(0, |column| (column + 1).saturating_sub(COLUMNS_SHOWN));
    let [sheet, kept] = Layout::vertical([Length(ROWS_SHOWN as u16), Fill(1)]).areas(area);
    let columns =
        Layout::horizontal(vec![Fill(1); layout.width.clamp(1, COLUMNS_SHOWN)]).spacing(1);
    let shown = rows.iter().enumerate().skip(layout.heading_rows.saturating_sub(1));
    for ((index, row), line) in shown.zip(sheet.rows()) {
        for ((column, cell), &place) in
            row.iter().enumerate().skip(first).zip(columns.split(line).iter())
        {
            let (sign, style) =
                match (index < layout.heading_rows, layout.column.is_none_or(|it| it == column)) {
                    (true, _) => ("  ", theme.faint.add_modifier(Modifier::UNDERLINED)),
                    (false, true) => ("✓ ", theme.good),
                    (false, false) => ("  ", Style::new()),
                };
            canvas.line(
                place,
                vec![Span::styled(sign, theme.good), Span::styled(cell.clone(), style)].into(),
            );
        }
    }
    canvas.line(kept, vec![Span::styled("Kept: ", theme.faint), words.join(", ").into()].into());
}
