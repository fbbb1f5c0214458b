//! Parts that several screens share: a game's header, a panel's text, and a box's list and note.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme::Theme;
use crate::app::shared::{BoxLayout, Context, Panel, Rows};

/// Draws the top row: the game's name, then facts such as the score. Each fact comes with a
/// priority, and the lowest are dropped until the rest fit.
pub fn header(
    canvas: &mut Canvas,
    context: &Context,
    name: &str,
    facts: Vec<(u8, impl Into<Line<'static>>)>,
) {
    let (theme, area) = (canvas.theme, Rect { height: 1, ..context.area.unwrap_or_default() });
    let mut facts: Vec<(u8, Line)> =
        facts.into_iter().map(|(priority, fact)| (priority, fact.into())).collect();
    let width = |facts: &[(u8, Line)], gap: usize| {
        name.len() + 2 + facts.iter().map(|(_, fact)| fact.width() + gap).sum::<usize>()
    };
    while width(&facts, 2) > area.width.into()
        && let Some(least) = (0..facts.len()).min_by_key(|&index| facts[index].0)
    {
        facts.remove(least);
    }
    let gap = if width(&facts, 3) <= area.width.into() { "   " } else { "  " };
    let name = Span::styled(
        format!(" {name} "),
        if context.has_focus { theme.selected } else { theme.faint },
    );
    let spans = facts.into_iter().flat_map(|(_, fact)| std::iter::once(gap.into()).chain(fact));
    canvas.fill(area, theme.bar);
    canvas.line(area, std::iter::once(name).chain(spans).collect());
}

/// A panel's text, highlighted if it says why something was refused.
pub fn body(panel: &Panel, theme: &Theme) -> Line<'static> {
    Line::styled(panel.text.clone(), if panel.is_refusal { theme.bad } else { Style::new() })
}

/// Draws the note at the foot of a box: the current notice if there is one, and otherwise `remark`.
pub fn note(canvas: &mut Canvas, frame: &BoxLayout, context: &Context, remark: String) {
    let note = match context.notice {
        Some(_) => body(&context.with_notice(Panel::new("", "")), canvas.theme),
        None => Line::styled(remark, canvas.theme.faint),
    };
    let area =
        Rect { y: frame.note.y + 1, height: frame.note.height.saturating_sub(1), ..frame.note };
    canvas.paragraph(area, vec![note]);
}

/// Draws the visible rows of a box's list. An arrow in the first or last row shows that there are
/// more rows beyond it.
pub fn list(
    canvas: &mut Canvas,
    rows: &Rows,
    selected: usize,
    row: impl Fn(usize) -> Vec<Span<'static>>,
) {
    for (index, area) in rows.iter() {
        let mut spans = row(index);
        let pointer = if index == selected {
            canvas.fill(area, canvas.theme.selected);
            spans.iter_mut().for_each(|span| span.style = Style::new());
            "▶ "
        } else if index == rows.shown.start && index > 0 {
            "▲ "
        } else if index + 1 == rows.shown.end && index + 1 < rows.count {
            "▼ "
        } else {
            "  "
        };
        spans.insert(0, pointer.into());
        canvas.line(area, spans.into());
    }
}
