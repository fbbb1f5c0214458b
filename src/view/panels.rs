//! What the two games' screens have in common: the header, and the hint panel's paragraph.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::theme::Theme;
use crate::app::{Focus, Model};

/// A game's name and facts. The least needed facts give way until the rest fit.
pub fn header(
    canvas: &mut Canvas,
    area: Rect,
    name: &str,
    has_focus: bool,
    facts: Vec<(u8, impl Into<Line<'static>>)>,
) {
    let theme = canvas.theme;
    let mut facts: Vec<(u8, Line)> = facts.into_iter().map(|it| (it.0, it.1.into())).collect();
    let width = |facts: &[(u8, Line)], gap: usize| {
        name.len() + 2 + facts.iter().map(|(_, fact)| fact.width() + gap).sum::<usize>()
    };
    while width(&facts, 2) > area.width.into()
        && let Some(least) = (0..facts.len()).min_by_key(|&index| facts[index].0)
    {
        facts.remove(least);
    }
    let gap = if width(&facts, 3) <= area.width.into() { "   " } else { "  " };
    let name =
        Span::styled(format!(" {name} "), if has_focus { theme.selected } else { theme.faint });
    let spans = facts.into_iter().flat_map(|(_, fact)| std::iter::once(gap.into()).chain(fact));
    canvas.fill(area, theme.bar);
    canvas.line(area, std::iter::once(name).chain(spans).collect());
}

/// A panel's paragraph, which stands out if it is a refusal.
pub fn body(model: &Model, game: Focus, text: String, theme: &Theme) -> Line<'static> {
    let is_refusal = model.notice_for(game).is_some_and(|notice| notice.is_refusal);
    Line::styled(text, if is_refusal { theme.bad } else { Style::new() })
}
