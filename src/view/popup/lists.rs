//! The word list picker, and the preview of a list.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::popup::preview::PreviewRow;
use crate::app::popup::{Picker, Preview, tail};
use crate::app::shared::{BoxLayout, Context};
use crate::text::{counted, without_controls};
use crate::view::canvas::Canvas;
use crate::view::panels;
use crate::view::theme::Theme;

/// In the preview, words are padded to this width so that their clues line up.
const WORD_WIDTH: usize = 20;

pub fn draw_picker(canvas: &mut Canvas, picker: &Picker, frame: &BoxLayout, context: &Context) {
    let (theme, rows) = (canvas.theme, picker.rows(context));
    canvas.dialog(frame.area, "Word list", theme.accent);
    let line = match picker.text.is_empty() {
        true => Line::styled("Pick a list, or type a name, a path or your own words.", theme.faint),
        false => vec![
            tail(&picker.text, frame.introduction.width).into(),
            Span::styled(" ", theme.selected),
        ]
        .into(),
    };
    canvas.line(frame.introduction, line);
    panels::list(canvas, &frame.body, picker.selected, |index| vec![rows[index].label().into()]);
    panels::note(canvas, frame, context, tail(&rows[picker.selected].note(), frame.note.width));
}

pub fn draw_preview(canvas: &mut Canvas, preview: &Preview, frame: &BoxLayout, context: &Context) {
    let (theme, path) = (canvas.theme, &preview.list.path);
    let name = without_controls(&path.file_name().unwrap_or_default().to_string_lossy());
    let title = match preview.list.choice.dropped.len() {
        0 => name,
        dropped => format!("{name}, with {} dropped", counted(dropped, "word")),
    };
    canvas.dialog(frame.area, &title, theme.accent);
    panels::list(canvas, &frame.body, preview.cursor(), |index| {
        let row = preview.row(index);
        let label = match row {
            PreviewRow::Word(index) => return word_row(preview, index, theme),
            PreviewRow::PlayWithClues => "Play with the clues",
            PreviewRow::Play if preview.has_clues() => "Play without the clues",
            PreviewRow::Play => "Play",
            PreviewRow::Sheet => "Sheet",
            PreviewRow::Words => "Words",
            PreviewRow::Clues => "Clues",
            PreviewRow::Heading => "Heading",
            PreviewRow::Language => "Language",
            PreviewRow::Encoding => "Encoding",
        };
        match preview.value(row) {
            Some(value) => vec![
                Span::styled(format!("{label:<10}"), theme.faint),
                format!("‹ {value} ›").into(),
            ],
            None => vec![Span::styled(label, theme.accent)],
        }
    });
    panels::note(canvas, frame, context, preview.summary());
}

/// One word of the list: a sign that shows whether it is kept, doubtful or dropped, then the word,
/// then its clue or a remark.
fn word_row(preview: &Preview, index: usize, theme: &Theme) -> Vec<Span<'static>> {
    let (word, clue) = preview.listing.entry(index);
    let is_in_doubt = preview.reading.as_ref().is_some_and(|reading| reading.doubts_word(word));
    let (sign, style, remark) = match clue {
        _ if preview.is_dropped(word) => ("× ", theme.bad, "dropped"),
        _ if is_in_doubt => ("? ", theme.accent, clue.unwrap_or("unlike the rest")),
        _ => ("✓ ", theme.good, clue.unwrap_or("")),
    };
    let padding = " ".repeat(WORD_WIDTH.saturating_sub(word.width()) + 2);
    vec![
        Span::styled(sign, style),
        format!("{word}{padding}").into(),
        Span::styled(remark.to_owned(), theme.faint),
    ]
}
